#include "arena/arena.h"

#include "arena/far_damage.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/computers.h"
#include "library/store.h"
#include "os/clock.h"
#include "os/dirs.h"
#include "os/file.h"
#include "sim/results/ranking.h"
#include "sim/trig.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

enum { BUCKETS_PER_DOUBLING = 16, MAX_COPIES = 9999 };
#define NS_PER_US 1e3
#define NS_PER_MS 1e6

static void timing_add(struct timing *timing, int64_t ns)
{
    int bucket = (int)ceil(BUCKETS_PER_DOUBLING * log2(fmax((double)ns / NS_PER_US, 1)));

    timing->buckets[min(bucket, TIMING_BUCKETS - 1)]++;
    timing->count++;
    timing->total_ns += ns;
    if (ns > timing->worst_ns)
        timing->worst_ns = ns;
}

double timing_percentile_ms(const struct timing *timing, int percent)
{
    int64_t seen = 0;
    int bucket = 0;

    while ((seen += timing->buckets[bucket]) * 100 < timing->count * percent)
        bucket++;
    return fmin(NS_PER_US * exp2((double)bucket / BUCKETS_PER_DOUBLING), (double)timing->worst_ns) /
           NS_PER_MS;
}

static void timing_merge(struct timing *sum, const struct timing *part)
{
    sum->count += part->count;
    sum->total_ns += part->total_ns;
    if (part->worst_ns > sum->worst_ns)
        sum->worst_ns = part->worst_ns;
    for (int i = 0; i < TIMING_BUCKETS; i++)
        sum->buckets[i] += part->buckets[i];
}

static void shooting_merge(struct shooting *sum, const struct shooting *part)
{
    sum->shots += part->shots;
    sum->hits += part->hits;
    sum->damage += part->damage;
    sum->later_damage += part->later_damage;
}

static void player_merge(struct arena_player *sum, const struct arena_player *part)
{
    sum->wins += part->wins;
    sum->faults += part->faults;
    sum->rounds_won += part->rounds_won;
    sum->score += part->score;
    sum->kills += part->kills;
    sum->own_goals += part->own_goals;
    sum->drives += part->drives;
    sum->jumps += part->jumps;
    sum->skills_used += part->skills_used;
    sum->crates += part->crates;
    sum->items_used += part->items_used;
    sum->elevations += part->elevations;
    sum->far_damage += part->far_damage;
    for (int cause = 0; cause < CAUSES; cause++)
        sum->dealt[cause] += part->dealt[cause];
    shooting_merge(&sum->all, &part->all);
    shooting_merge(&sum->first, &part->first);
    for (int weapon = 0; weapon < MAX_WEAPONS; weapon++)
        shooting_merge(&sum->weapons[weapon], &part->weapons[weapon]);
    timing_merge(&sum->aiming, &part->aiming);
    timing_merge(&sum->shopping, &part->shopping);
}

static bool is_repeat(const struct arena_totals *sum, uint32_t digest)
{
    for (int i = 0; i < MAX_SEATS && i < sum->matches; i++)
        if (sum->digests[i] == digest)
            return true;
    return false;
}

void arena_totals_merge(struct arena_totals *sum, const struct arena_totals *part)
{
    sum->repeats += is_repeat(sum, part->digests[0]);
    sum->digests[sum->matches % MAX_SEATS] = part->digests[0];
    sum->capped_matches += part->capped_matches;
    sum->matches += part->matches;
    sum->draws += part->draws;
    sum->rounds += part->rounds;
    sum->capped_rounds += part->capped_rounds;
    sum->turns += part->turns;
    sum->opener_wins += part->opener_wins;
    sum->worst_opening = max(sum->worst_opening, part->worst_opening);
    sum->early_deaths += part->early_deaths;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        sum->spawns[i].rounds += part->spawns[i].rounds;
        sum->spawns[i].wins += part->spawns[i].wins;
        sum->spawns[i].columns += part->spawns[i].columns;
    }
    for (int i = 0; i < MAX_CLASSES; i++) {
        sum->classes[i].seats += part->classes[i].seats;
        sum->classes[i].wins += part->classes[i].wins;
    }
    for (int i = 0; i < MAX_SEATS; i++)
        player_merge(&sum->players[i], &part->players[i]);
}

void arena_mode_totals_merge(void *sum, const void *part, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(int64_t)) {
        int64_t a, b;

        memcpy(&a, (const char *)sum + at, sizeof a);
        memcpy(&b, (const char *)part + at, sizeof b);
        a += b;
        memcpy((char *)sum + at, &a, sizeof a);
    }
}

void arena_interval(double rate, double trials, double *low, double *high)
{
    const double z = ARENA_Z_95, n = trials, p = rate;
    double middle = p + z * z / (2 * n), reach = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n));

    *low = fmax(0, (middle - reach) / (1 + z * z / n));
    *high = fmin(1, (middle + reach) / (1 + z * z / n));
}

void arena_win_interval(const struct arena_totals *totals, int64_t wins, int64_t played,
                        double *low, double *high)
{
    double distinct = 1 - (double)totals->repeats / (double)totals->matches;

    arena_interval((double)wins / (double)played, (double)played * distinct, low, high);
}

/* One match in play. */
struct arena_match {
    struct game *game;
    struct computers *computers;
    struct arena_totals *totals;
    int rotation; /* the player in slot 0 */
    FILE *explanation;
    struct far_damage *far;
    struct starts *starts;
};

static struct arena_player *player_in(const struct arena_match *played, int slot)
{
    return &played->totals->players[(slot + played->rotation) % played->game->header.seat_count];
}

static void explain(const struct arena_match *played, const struct record *record, int slot)
{
    const struct game *game = played->game;
    const struct record_kind *kind = record->kind;
    const struct command *command = &record->command;
    const char *name = game->header.seats[slot].name, *reason;
    FILE *out = played->explanation;
    int depth;

    if (record->kind == &shot_record && game->turn->command.hold)
        text_print(out, _("round %1$d, turn %2$d: %3$s does not fire\n"), game->match.round,
                   game->match.turn, name);
    else if (record->kind == &shot_record)
        text_print(out,
                   _("round %1$d, turn %2$d: %3$s fires %4$s at %5$d.%6$d degrees, power %7$d: "
                     "%8$d damage\n"),
                   game->match.round, game->match.turn, name,
                   game->rules->weapons[command->weapon].shop_item.key, command->angle / 10,
                   command->angle % 10, command->power, stats_shot(game, game->match.turn).damage);
    else if (kind->explained)
        text_print(out, _(kind->explained), name,
                   kind->what.keys && record->what >= 0
                       ? kind->what.keys->key(game->rules, record->what)
                       : "");
    for (int i = 0; (reason = computers_reason(played->computers, i, &depth)); i++)
        fprintf(out, "%*s%s\n", 2 * depth + 2, "", reason);
}

static void count_shot(const struct game *game, struct arena_player *listed)
{
    int angle = game->turn->command.angle;
    bool held = game->turn->command.hold;

    listed->skills_used += game->turn->command.skill;
    listed->elevations += held ? 0 : min(angle, ANGLE_MAX - angle);
    if (!held && listed->first.shots == 0) {
        int damage = stats_shot(game, game->match.turn).damage;

        listed->first = (struct shooting){1, damage > 0, damage, 0};
    }
    for (int i = 0; i < game->turn->event_count; i++) {
        listed->drives += game->turn->events[i].kind == EVENT_MOVE;
        listed->jumps += game->turn->events[i].kind == EVENT_JUMP;
        listed->crates += game->turn->events[i].kind == EVENT_PICKUP &&
                          game->turn->events[i].slot == game->turn->slot;
        listed->items_used += game->turn->events[i].kind == EVENT_SHIELD;
    }
}

/* Tells on standard error of a bot that has failed, after what that bot wrote there itself. */
static void count_fault(const struct arena_match *played)
{
    struct error fault;
    int slot = computers_take_fault(played->computers, played->game, &fault);

    if (slot == NOBODY)
        return;
    player_in(played, slot)->faults++;
    error_prefix(&fault, _("seed %lu"), (unsigned long)played->game->header.map_seed);
    fprintf(stderr, "%s: %s\n", PACKAGE, fault.text);
}

static bool play_record(const struct arena_match *played, struct error *error)
{
    int64_t began = clock_ns(), cpu_began = clock_cpu_ns();
    struct record record;

    while (!computers_tick(played->computers, played->game, &record))
        continue;

    int slot = record.kind == &shot_record ? played->game->match.active : record.slot;
    bool is_bot = slot < MAX_SEATS && played->game->header.seats[slot].bot;
    int64_t took = is_bot ? clock_ns() - began : clock_cpu_ns() - cpu_began;

    count_fault(played);
    far_damage_prepare(played->far, &played->game->match);
    if (record.kind == &shot_record)
        starts_prepare(played->starts, &played->game->match);
    if (!game_apply(played->game, &record, error))
        return false;
    if (record.kind == &shot_record) {
        far_damage_count(played->far, &played->game->match, played->game->turn);
        starts_count(played->starts, &played->game->match, played->game->turn);
    }
    if (record.kind == &round_record || slot >= played->game->header.seat_count)
        return true;

    struct arena_player *listed = player_in(played, slot);
    timing_add(record.kind == &shot_record ? &listed->aiming : &listed->shopping, took);
    if (record.kind == &shot_record)
        count_shot(played->game, listed);
    if (played->explanation)
        explain(played, &record, slot);
    return true;
}

static void count_player(struct arena_player *listed, const struct player_stats *player)
{
    listed->rounds_won = player->rounds_won;
    listed->kills = player->kills;
    listed->own_goals = player->own_goals;
    listed->all = (struct shooting){player->shots, player->hits, stats_total(player->dealt), 0};
    for (int cause = 0; cause < CAUSES; cause++)
        listed->dealt[cause] = player->dealt[cause];
    for (int i = 0; i < MAX_WEAPONS; i++) {
        const struct weapon_stats *weapon = &player->weapons[i];

        listed->weapons[i] =
            (struct shooting){weapon->shots, weapon->hits, weapon->damage, weapon->later_damage};
    }
}

static void count_class(struct arena_totals *totals, const struct match *match, int slot, bool won)
{
    int own = match->players[slot].tank_class;
    bool mixed = false;

    for (int other = 0; other < slot; other++)
        if (match_allied(match, slot, other) && match->players[other].tank_class == own)
            return;
    for (int other = 0; other < match->setup.player_count; other++)
        mixed |= match_opposed(match, slot, other) && match->players[other].tank_class != own;
    if (mixed) {
        totals->classes[own].seats++;
        totals->classes[own].wins += won;
    }
}

static void count_match(const struct arena_match *played)
{
    struct arena_totals *totals = played->totals;
    const struct match *match = &played->game->match;
    unsigned leaders = ranking_of_match(match).leaders;
    int count = match->setup.player_count;
    struct stats stats;

    stats_gather(&stats, played->game);
    totals->matches = 1;
    totals->digests[0] = stats_digest(played->game);
    totals->capped_matches = stats.capped_rounds > 0;

    totals->rounds = stats.rounds;
    totals->capped_rounds = stats.capped_rounds;
    totals->turns = stats.turns;
    totals->opener_wins = stats.opener_wins;
    memcpy(totals->spawns, played->starts->spawns, sizeof totals->spawns);
    totals->worst_opening = played->starts->worst_opening;
    totals->early_deaths = stats.early_deaths;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            if (leaders >> a & leaders >> b & 1 && !match_allied(match, a, b))
                totals->draws = 1;
    for (int slot = 0; slot < count; slot++) {
        struct arena_player *listed = player_in(played, slot);

        count_player(listed, &stats.players[slot]);
        listed->far_damage = played->far->dealt[slot];
        listed->score = match->players[slot].score;
        listed->wins = !totals->draws && leaders >> slot & 1;
        count_class(totals, match, slot, listed->wins);
    }
}

/* Keeps a replay in a directory, and never writes over an earlier one. */
static bool keep_replay(struct game *game, const char *dir, int rotation, struct error *error)
{
    char stem[PATH_SIZE], path[PATH_SIZE];

    text_format(stem, sizeof stem, "%s/seed-%lu-%d", dir, (unsigned long)game->header.map_seed,
                rotation + 1);
    text_format(path, sizeof path, "%s.ndr", stem);
    for (int copy = 2; access(path, F_OK) == 0 && copy <= MAX_COPIES; copy++)
        text_format(path, sizeof path, "%s.%d.ndr", stem, copy);
    return file_make_parents(path, error) && store_record(game, path, error) &&
           !store_trouble(game, error);
}

bool arena_play(const struct arena *arena, int index, struct arena_totals *totals,
                void *mode_totals, FILE *explanation, struct error *error)
{
    struct header header = arena->header; /* borrows its JSON, which game_new() copies */
    const struct mode_arena *mode = mode_arena(header.mode);
    int count = header.seat_count, rotation = index % count;
    struct far_damage far = {0};
    struct starts starts = {0};
    struct arena_match played = {.computers = arena->computers,
                                 .far = &far,
                                 .starts = &starts,
                                 .totals = totals,
                                 .rotation = rotation,
                                 .explanation = explanation};
    struct bot_options bots = arena->bots;
    bool ok = true;

    memset(totals, 0, sizeof *totals);
    memset(mode_totals, 0, mode->totals_size);
    header.map_seed += (uint32_t)(index / count);
    for (int slot = 0; slot < count; slot++) {
        header.seats[slot] = arena->header.seats[(slot + rotation) % count];
        bots.commands[slot] = arena->bots.commands[(slot + rotation) % count];
    }
    if (!(played.game = game_new(&header, error)))
        return false;
    game_spare_memory(played.game);
    if (explanation)
        text_print(explanation, _("match %1$d: seed %2$lu on %3$s\n"), index + 1,
                   (unsigned long)header.map_seed, played.game->header.map);

    computers_seat_bots(played.computers, &bots);
    if (arena->same_error)
        computers_use_same_error(played.computers);
    while (ok && computers_due(played.game))
        ok = play_record(&played, error);
    computers_follow(played.computers, played.game);
    if (ok && !mode->stands_alone)
        count_match(&played);
    if (ok && mode->count)
        mode->count(mode_totals, played.game);
    if (ok && arena->record_dir)
        ok = keep_replay(played.game, arena->record_dir, rotation, error);
    computers_end_game(played.computers);
    game_free(played.game);
    return ok;
}
