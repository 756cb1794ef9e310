#include "library/stats.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/translate.h"

enum {
    BIG_FALL_PX = 60,
    BIG_COLLAPSE_MOVES = 25000, /* about one turn in fifteen between computer players */
};

const char *cause_name(enum cause cause)
{
    static const char *const names[CAUSES] = {N_("blast"),  N_("fall"),     N_("burial"),
                                              N_("status"), N_("crushing"), N_("water"),
                                              N_("lava"),   N_("burning")};

    return names[cause];
}

bool cause_is_listed(const struct rules *rules, enum cause cause)
{
    bool more = rules->ground.crush_harm || rules->liquids.drown_harm || rules->liquids.lava_harm;

    if (cause == CAUSE_FIRE)
        return rules->fire.harm > 0;
    return more || (cause != CAUSE_CRUSHING && cause != CAUSE_WATER && cause != CAUSE_LAVA);
}

static bool opposed(const struct game *game, int a, int b)
{
    return a != NOBODY && b != NOBODY && a != b && !match_allied(&game->match, a, b);
}

/*
 * Whether an event's harm is left over from an earlier turn, and not the doing of this turn's shot.
 */
static bool is_lingering(const struct game *game, const struct recap *recap,
                         const struct event *event)
{
    if (event->by != recap->slot || event->weapon != recap->command.weapon)
        return true;
    if (event->kind == EVENT_STATUSHARM)
        return !recap_has_event(recap, EVENT_STATUS, event->slot);
    return event->kind == EVENT_BURIED && recap->round_turn > 1 &&
           recap_has_event(game_recap(game, recap->turn - 1), EVENT_BURIED, event->slot);
}

struct note stats_shot(const struct game *game, int turn)
{
    const struct recap *recap = game_recap(game, turn);
    struct note note = {.turn = turn, .slot = recap->slot, .ends_round = recap->ending};
    unsigned harmed = 0;

    text_format(note.weapon, sizeof note.weapon, "%s",
                game->rules->weapons[recap->command.weapon].shop_item.key);
    for (int i = 0; i < recap->event_count; i++) {
        const struct event *event = &recap->events[i];
        enum cause cause = event_spec(event->kind)->cause;

        if (event->by != recap->slot || !opposed(game, event->by, event->slot))
            continue;
        note.kills += event->kind == EVENT_DEAD && harmed >> event->slot & 1;
        if (cause == HARMLESS || is_lingering(game, recap, event))
            continue;
        harmed |= 1u << event->slot;
        note.damage += event->lost;
        note.collapse += cause_is_ground(cause) ? event->lost : 0;
    }
    for (int slot = 0; note.ends_round && slot < game->header.seat_count; slot++)
        note.scores[slot] = game_round_result(game, recap->round)->rewards[slot].score;
    note.ends_early = turn == game->match.turn && game->match.phase == PHASE_OVER &&
                      game->match.round < game->header.rounds;
    return note;
}

static void count_event(struct stats *stats, const struct game *game, const struct recap *recap,
                        const struct event *event)
{
    enum cause cause = event_spec(event->kind)->cause;

    if (event->kind == EVENT_DEAD) {
        stats->players[event->slot].deaths++;
        if (opposed(game, event->by, event->slot))
            stats->players[event->by].kills++;
    }
    if (cause == HARMLESS)
        return;
    stats->players[event->slot].taken[cause] += event->lost;
    if (opposed(game, event->by, event->slot) && event->weapon != NO_WEAPON &&
        is_lingering(game, recap, event))
        stats->players[event->by].weapons[event->weapon].later_damage += event->lost;
    if (opposed(game, event->by, event->slot))
        stats->players[event->by].dealt[cause] += event->lost;
    else if (event->by != NOBODY)
        stats->players[event->by].own_goals += event->lost;
}

static void count_shot(struct player_stats *player, int weapon, const struct note *note)
{
    player->shots++;
    player->hits += note->damage > 0;
    player->weapons[weapon].shots++;
    player->weapons[weapon].hits += note->damage > 0;
    player->weapons[weapon].damage += note->damage;
    if (note->damage > player->best.damage)
        player->best = *note;
}

static bool had_early_death(const struct game *game, int first_turn, int last_turn)
{
    unsigned played = 0;

    for (int turn = first_turn; turn <= last_turn; turn++) {
        const struct recap *recap = game_recap(game, turn);

        played |= 1u << recap->slot;
        for (int slot = 0; slot < game->header.seat_count; slot++)
            if (!(played >> slot & 1) && recap_has_event(recap, EVENT_DEAD, slot))
                return true;
    }
    return false;
}

static void count_round(struct stats *stats, const struct game *game, const struct recap *last)
{
    const struct round_result *result = game_round_result(game, last->round);
    int first_turn = last->turn - last->round_turn + 1;

    stats->early_deaths += had_early_death(game, first_turn, last->turn);
    stats->opener_wins +=
        match_allied(&game->match, game_recap(game, first_turn)->slot, result->winner);
    stats->rounds++;
    stats->capped_rounds += result->ending == ENDING_TURNCAP;
    for (int slot = 0; result->winner != NOBODY && slot < game->header.seat_count; slot++)
        stats->players[slot].rounds_won += !opposed(game, slot, result->winner);
}

void stats_gather(struct stats *stats, const struct game *game)
{
    *stats = (struct stats){.turns = game->match.turn};
    for (int turn = 1; turn <= stats->turns; turn++) {
        const struct recap *recap = game_recap(game, turn);
        struct note note = stats_shot(game, turn);

        if (recap_has_event(recap, EVENT_FIRE, recap->slot))
            count_shot(&stats->players[recap->slot], recap->command.weapon, &note);
        for (int i = 0; i < recap->event_count; i++)
            count_event(stats, game, recap, &recap->events[i]);
        if (recap->ending != ENDING_NONE)
            count_round(stats, game, recap);
    }
}

uint32_t stats_digest(const struct game *game)
{
    const struct match *match = &game->match;
    uint32_t digest = fnv_word(ground_checksum(&match->ground), match->setup.map_seed);

    for (int turn = 1; turn <= match->turn; turn++) {
        const struct command *command = &game_recap(game, turn)->command;

        digest = fnv_word(fnv_word(digest, (uint32_t)command->angle), (uint32_t)command->power);
    }
    for (int slot = 0; slot < match->setup.player_count; slot++)
        digest = fnv_word(digest, (uint32_t)match->players[slot].score);
    return digest;
}

int stats_total(const int by_cause[CAUSES])
{
    int total = 0;

    for (int cause = 0; cause < CAUSES; cause++)
        total += by_cause[cause];
    return total;
}

int stats_best_shots(const struct game *game, struct note *best, int limit)
{
    int count = 0;

    for (int turn = 1; turn <= game->match.turn; turn++) {
        struct note note = stats_shot(game, turn);
        int place = count;

        if (note.damage == 0)
            continue;
        for (; place > 0 && best[place - 1].damage < note.damage; place--)
            if (place < limit)
                best[place] = best[place - 1];
        if (place < limit)
            best[place] = note;
        count += count < limit;
    }
    return count;
}

enum highlight stats_event_highlight(const struct event *event)
{
    bool fell = event->kind == EVENT_FALLDAMAGE || event->kind == EVENT_PARACHUTE;

    if (event->kind == EVENT_DEAD)
        return HIGHLIGHT_KILL;
    return fell && event->measure >= BIG_FALL_PX ? HIGHLIGHT_FALL : HIGHLIGHT_NONE;
}

enum highlight stats_highlight(const struct recap *recap)
{
    enum highlight found = recap->moved >= BIG_COLLAPSE_MOVES ? HIGHLIGHT_COLLAPSE : HIGHLIGHT_NONE;

    for (int i = 0; i < recap->event_count && found != HIGHLIGHT_KILL; i++)
        if (stats_event_highlight(&recap->events[i]) != HIGHLIGHT_NONE)
            found = stats_event_highlight(&recap->events[i]);
    return found;
}
