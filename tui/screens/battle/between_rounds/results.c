#include "screens/battle/between_rounds/results.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "game/quick_match.h"
#include "library/stats.h"
#include "os/clock.h"
#include "panels/standings.h"
#include "screens/battle/battle_actions.h"
#include "screens/battle/by_days.h"
#include "screens/battle/mode_battle.h"
#include "screens/field/clip.h"
#include "screens/field/mode_field.h"
#include "sim/results/resignation.h"
#include "sim/shop_item.h"

#include <string.h>

enum {
    LINGER_MS = 5000, /* when others are waiting, or nobody here is playing */
    MAX_COLUMNS = MAX_MODE_COLUMNS + 1,
};

struct table {
    struct column columns[MAX_COLUMNS];
    int count;
};

struct results {
    struct screen screen;
    struct battle *battle;
    struct round_result rounds[MAX_ROUNDS];
    struct stats stats;
    bool final; /* the standings of the whole match are showing */
    int64_t opened;
};

static const struct match *match_of(const struct results *results)
{
    return &results->battle->field.animation->match;
}

static bool can_rematch(const struct results *results)
{
    const struct match_source *source = results->battle->source;

    return match_of(results)->phase == PHASE_OVER && (!source->shared || source->ops->rematch);
}

static void go_on(struct results *results, int64_t now)
{
    if (match_of(results)->phase != PHASE_OVER)
        app_pop(&results->screen);
    else if (results->final)
        app_pop(&results->battle->screen);
    results->final = match_of(results)->phase == PHASE_OVER;
    results->opened = now;
}

/* Saves the best shot of the round or, from the final standings, of the match. */
static void save_best_shot(const struct results *results)
{
    const struct match *match = match_of(results);
    struct game *game = results->battle->source->game;
    int best = clip_best_turn(game, results->final ? 1 : match->turn - match->result.turns + 1,
                              min(match->turn, game->match.turn));

    clip_save(results->screen.app, game, best, best);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct results *results = (struct results *)screen;
    bool clicked = key->code == K_MOUSE && key->motion == KEY_PRESSED;

    if (action == ACTION_REMATCH && can_rematch(results))
        battle_rematch(results->battle);
    else if (action == ACTION_SAVE_BEST)
        save_best_shot(results);
    else if (action == ACTION_CHAT || action == ACTION_TEAM_CHAT || action == ACTION_LOG ||
             action == ACTION_NEXT_MATCH)
        battle_do(results->battle, action);
    else if (action == ACTION_BACK || ((action == ACTION_CHOOSE || clicked) && !results->final))
        go_on(results, key->time);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct results *results = (struct results *)screen;
    const struct match_source *source = results->battle->source;

    if (results->final || (source->mine && !source->shared))
        return CLOCK_NEVER;
    if (now < results->opened + LINGER_MS)
        return results->opened + LINGER_MS;
    if (!app_has_focus(screen))
        return CLOCK_NEVER;
    go_on(results, now);
    return now;
}

/* Appends an empty column, and returns it. */
static struct column *add_column(struct table *table, const char *title)
{
    table->columns[table->count] = (struct column){.title = title};
    return &table->columns[table->count++];
}

/* Adds a column for each part of the scores in `rewards`, which has an element for each slot. */
static void list_parts(struct table *table, const struct match *match, const struct reward *rewards)
{
    struct column *kills = add_column(table, _("Kills")), *damage = add_column(table, _("Damage"));
    struct column *survival = add_column(table, _("Survival"));
    struct column *win = match->setup.rules->economy.win_score ? add_column(table, _("Win")) : NULL;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        const struct reward *reward = &rewards[slot];

        if (reward->kills)
            standings_cell(kills, slot, "(%d) %+d", reward->kills, reward->kill_score);
        else
            standings_cell(kills, slot, "%+d", reward->kill_score);
        standings_cell(damage, slot, "%+d", reward->damage_score);
        standings_cell(survival, slot, "%+d", reward->survival_score);
        if (win)
            standings_cell(win, slot, "%+d", reward->win_score);
    }
}

static void list_scores(struct table *table, const struct match *match)
{
    struct column *score = add_column(table, _("Score"));

    score->strong = true;
    for (int slot = 0; slot < match->setup.player_count; slot++)
        standings_cell(score, slot, "%d", match->players[slot].score);
}

static void list_round(const struct results *results, struct table *table)
{
    const struct match *match = match_of(results);

    list_parts(table, match, match->result.rewards);

    struct column *sum = add_column(table, _("Round"));
    list_scores(table, match);

    struct column *gold = match->setup.no_shop ? NULL : add_column(table, _("Gold"));
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        const struct reward *reward = &match->result.rewards[slot];

        standings_cell(sum, slot, "%+d",
                       reward->kill_score + reward->damage_score + reward->survival_score +
                           reward->win_score);
        if (gold)
            standings_cell(gold, slot, "%d", match->players[slot].gold);
    }
}

static void list_match(const struct results *results, struct table *table)
{
    const struct match *match = match_of(results);
    struct column *rounds = add_column(table, _("Rounds")), *hits = add_column(table, _("Hits"));
    struct reward sums[MAX_PLAYERS] = {0};

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        const struct player_stats *stats = &results->stats.players[slot];

        for (int round = 0; round < match->round; round++) {
            const struct reward *reward = &results->rounds[round].rewards[slot];

            total_add(&sums[slot].kills, reward->kills);
            total_add(&sums[slot].kill_score, reward->kill_score);
            total_add(&sums[slot].damage_score, reward->damage_score);
            total_add(&sums[slot].survival_score, reward->survival_score);
            total_add(&sums[slot].win_score, reward->win_score);
        }
        standings_cell(rounds, slot, _("%d won"), stats->rounds_won);
        standings_cell(hits, slot, "%d/%d", stats->hits, stats->shots);
    }
    list_parts(table, match, sums);
    list_scores(table, match);
}

/* Where more than two play, only those who have won are named, so that their names fit. */
static void draw_wins(const struct results *results, struct canvas *canvas, struct rect row)
{
    const struct battle *battle = results->battle;
    int count = match_of(results)->setup.player_count;
    int x = canvas_text(canvas, row.x, row.y, pen(INK_DIM), _("Wins so far  "));
    int least = count > MIN_PLAYERS, named = 0;

    for (int slot = 0; slot < count; slot++)
        named += battle->wins[slot] >= least;

    int room = (row.x + row.width - x) / max(named, 1) - 5;
    for (int slot = 0; slot < count; slot++) {
        if (battle->wins[slot] < least)
            continue;
        x = player_style_draw(canvas, x, row.y, room, &battle->field.animation->names,
                              match_of(results), slot);
        x = canvas_printf(canvas, x + 1, row.y, pen_bold(INK_STRONG), "%d", battle->wins[slot]) + 2;
    }
}

/* Takes the place of the wins so far, after a rated duel. */
static void draw_ratings(const struct results *results, struct canvas *canvas, struct rect row)
{
    const struct battle *battle = results->battle;
    int count = match_of(results)->setup.player_count;

    if (match_of(results)->turn < count)
        canvas_text(canvas, row.x, row.y, pen(INK_DIM),
                    _("A player has fired no shot, so no rating changes."));
    if (!battle->source->ratings[0])
        return;

    int x = canvas_text(canvas, row.x, row.y, pen(INK_DIM), _("Ratings  "));
    int room = (row.x + row.width - x) / count - 14;

    for (int slot = 0; slot < count; slot++) {
        int change = battle->source->rating_changes[slot];

        x = player_style_draw(canvas, x, row.y, room, &battle->field.animation->names,
                              match_of(results), slot);
        x = canvas_printf(canvas, x + 1, row.y, pen_bold(INK_STRONG), "%d",
                          battle->source->ratings[slot]);
        x = canvas_printf(canvas, x + 1, row.y,
                          pen(change > 0   ? INK_GOOD
                              : change < 0 ? INK_BAD
                                           : INK_DIM),
                          "(%+d)", change) +
            2;
    }
}

/*
 * The rematch of a challenge is on the same terms. That of any other rated duel is not rated, and a
 * quick match goes on to another rival.
 */
static const char *rematch_hint(const struct match_source *source)
{
    if (source->challenge && source->rated)
        return N_("rated rematch");
    if (strcmp(source->game->header.operation, quick_match_key) == 0)
        return N_("next rival");
    return source->challenge || source->rated ? N_("unrated rematch") : N_("rematch");
}

static void draw_hints(const struct results *results, struct canvas *canvas, struct rect row)
{
    struct hint hints[8];
    int count = 0;

    if (!results->final)
        hints[count++] = (struct hint){
            ACTION_CHOOSE, ACTION_NONE,
            match_of(results)->phase == PHASE_OVER ? N_("final standings") : N_("go on")};
    if (can_rematch(results))
        hints[count++] =
            (struct hint){ACTION_REMATCH, ACTION_NONE, rematch_hint(results->battle->source)};
    if (by_days_may_move_on(results->battle) && results->battle->source->matches_waiting)
        hints[count++] = by_days_move_on_hint(results->battle);
    if (results->final)
        hints[count++] = (struct hint){ACTION_BACK, ACTION_NONE, N_("leave")};
    if (results->battle->source->shared)
        hints[count++] = (struct hint){ACTION_CHAT, ACTION_NONE, N_("chat")};
    hints[count++] = (struct hint){ACTION_SAVE_BEST, ACTION_NONE, N_("GIF")};
    hints[count++] = (struct hint){ACTION_LOG, ACTION_NONE, N_("log")};
    hints[count++] = (struct hint){ACTION_HELP, ACTION_NONE, N_("help")};
    hints_draw(results->screen.app, canvas, row, hints, count);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    const struct results *results = (struct results *)screen;
    const struct battle *battle = results->battle;
    const struct match *match = match_of(results);
    const struct player_names *names = &battle->field.animation->names;
    const struct mode_field *hooks = mode_field(match->setup.mode);
    int players = match->setup.player_count, late = game_lost_on_time(battle->source->game);
    int width = clamp(canvas->width - 20, APP_MIN_WIDTH - 4, 90);
    int news_rows =
        results->final && *battle->scorebook.text ? prose_height(battle->scorebook.text, width) : 0;
    bool rated = results->final && battle->source->rated;
    int notes = (rated || (results->final && battle->matches > 0)) + news_rows;
    /* One round's scores draw no line. */
    bool charted = match->turn > 0 && (hooks->draw_chart || match->round > 1);
    int chart = charted ? clamp(canvas->height / 3, 7 + hooks->chart_notes, 14) : 0;
    struct table table = {.count = 0};
    char line[NARRATION_SIZE];
    struct rect room;

    (void)now;
    if (battle->between_rounds != screen)
        return;
    if (charted &&
        battle->scorebook.trouble) /* the chart gives way, so that the cause is seen whole */
        chart = clamp(canvas->height - players - notes - 8, 3, chart);
    text_format(line, sizeof line, results->final ? _("Final standings") : _("Round %1$d of %2$d"),
                match->round, match->setup.rounds);
    room = canvas_panel(canvas, width, players + chart + notes + 6, line);
    if (results->final && late != NOBODY)
        text_format(line, sizeof line, _("%s wins on time."), names->names[!late]);
    else if (results->final)
        narration_match(line, names, match);
    else
        narration_round(line, names, match, match->round, &match->result);
    canvas_centre(canvas, room, pen_bold(INK_ACCENT), line);
    room.y += 2;
    if (battle_hooks(battle)->list_columns) {
        table.count = battle_hooks(battle)->list_columns(table.columns, match, &results->stats);
        list_scores(&table, match);
    } else {
        (results->final ? list_match : list_round)(results, &table);
    }
    standings_draw(canvas, room, names, match, table.columns, table.count);
    room.y += players + 2;
    if (charted && hooks->draw_chart)
        hooks->draw_chart(canvas, (struct rect){room.x, room.y, room.width, chart},
                          battle->source->game, match->turn);
    else if (charted)
        standings_chart(canvas, (struct rect){room.x, room.y, room.width, chart}, match,
                        results->rounds);
    room = (struct rect){room.x, room.y + chart, room.width, 1};
    if (rated || (results->final && battle->matches > 0)) {
        (rated ? draw_ratings : draw_wins)(results, canvas, room);
        room.y++;
    }
    prose_draw(canvas, (struct rect){room.x, room.y, room.width, news_rows},
               pen(battle->scorebook.trouble ? INK_BAD : INK_GOOD), battle->scorebook.text, 0);
    room.y += news_rows;
    draw_hints(results, canvas, (struct rect){room.x, room.y + 1, room.width, 1});
}

static void close_results(struct screen *screen)
{
    struct battle *battle = ((struct results *)screen)->battle;

    if (battle->between_rounds == screen)
        battle->between_rounds = NULL;
}

void results_open(struct battle *battle)
{
    static const struct screen_ops ops = {key, tick, draw, close_results};
    struct results *results = app_push(battle->screen.app, &ops, sizeof *results);
    const struct game *game = battle->source->game;

    results->screen.keymaps = KEYMAP_MENU | KEYMAP_RESULTS | KEYMAP_FIELD |
                              (battle->source->shared ? KEYMAP_ROOM : 0) |
                              (battle->source->ops->next_match ? KEYMAP_DAYS : 0);
    results->screen.overlay = true;
    results->screen.help = N_("A round scores points for each kill, one for each HP of damage, and "
                              "some for surviving. Under some rules winning it outweighs all of "
                              "those. The chart follows the totals over the rounds.");
    results->battle = battle;
    results->opened = clock_ms();
    /* The table of a match's only round would be that of the match. */
    results->final = resignation_ended(match_of(results)) ||
                     (match_of(results)->phase == PHASE_OVER && match_of(results)->round == 1);
    for (int round = 1; round <= match_of(results)->round; round++)
        results->rounds[round - 1] = *game_round_result(game, round);
    stats_gather(&results->stats, game);
    battle->between_rounds = &results->screen;
}
