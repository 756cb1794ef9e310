#include "screens/replay/report.h"

#include "base/arith.h"
#include "base/edition.h"
#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "canvas/print.h"
#include "format/translations.h"
#include "library/listing.h"
#include "os/calendar.h"
#include "screens/field/ground_text.h"
#include "screens/field/mode_field.h"
#include "view/narration/narration.h"
#include "view/scene/land.h"

#include <inttypes.h>

enum { INDENT = 2 };

void report_gather(struct report *report, const struct game *game, const char *path)
{
    *report = (struct report){.game = game, .path = path};
    stats_gather(&report->stats, game);
    report->best_count = stats_best_shots(game, report->best, BEST_SHOTS);
    report->over = game->match.phase == PHASE_OVER;
    invocation_play(report->again, game);
    report->ranking = ranking_of_match(&game->match);
    for (int slot = 0; slot < game->header.seat_count; slot++)
        text_format(report->names.names[slot], PLAYER_NAME_SIZE, "%s",
                    translations_seat(&game->header.seats[slot]).text);
}

static void print_heading(const struct report *report, FILE *out)
{
    const struct header *header = &report->game->header;
    const struct match *match = &report->game->match;
    char text[LISTING_SIZE], line[NARRATION_SIZE];
    time_t began;

    listing_players(text, header);
    text_print(out, _("Neodeol: %1$s%2$s%3$s\n"), header->title, *header->title ? ": " : "", text);
    if (calendar_parse(header->date, &began)) {
        calendar_format(text, began);
        fprintf(out, "%s, ", text);
    }
    text_print(out,
               Q_("%1$s, seed %2$lu, %3$s rules, %4$d turn\n\n",
                  "%1$s, seed %2$lu, %3$s rules, %4$d turns\n\n", match->turn),
               D_(edition_name(header->map).text), (unsigned long)header->map_seed,
               D_(edition_name(header->rules).text), match->turn);
    narration_match(line, &report->names, match);
    if (report->over)
        fprintf(out, "%s\n", line);
    else
        text_print(out, _("Unfinished, with %1$d of %2$d rounds played.\n"), report->stats.rounds,
                   header->rounds);
}

static void begin_table(struct text_table *table, FILE *out, const char *title, const char *columns)
{
    fprintf(out, "\n%s\n", title);
    text_table_add(table, "%s", columns);
    text_table_end_row(table);
}

static void print_standings(const struct report *report, FILE *out)
{
    const struct match *match = &report->game->match;
    struct text_table table = {0};

    begin_table(&table, out, _("Standings"), _("#\tplayer\tscore\trounds won\tkills\tdeaths"));
    for (int i = 0; i < match->setup.player_count; i++) {
        int slot = report->ranking.order[i];
        const struct player_stats *player = &report->stats.players[slot];
        const struct seat *seat =
            slot < match->seat_count ? &report->game->header.seats[slot] : NULL;
        char kind[TITLE_SIZE + sizeof " (ai:)"] = "";

        if (seat && *seat->ai)
            text_format(kind, sizeof kind, seat->bot ? " (bot)" : " (ai:%s)", seat->ai);
        text_table_add(&table, "%d\t%s%s\t%d\t%d\t%d\t%d", report->ranking.places[slot],
                       report->names.names[slot], kind, match->players[slot].score,
                       player->rounds_won, player->kills, player->deaths);
        if (match_has_teams(match))
            text_table_add(&table, _("team %1$c: %2$d"), 'A' + match->setup.teams[slot],
                           report->ranking.side_scores[slot]);
        text_table_end_row(&table);
    }
    text_table_print(&table, out, INDENT, "rlrrrrl");
}

static void print_accuracy(const struct report *report, FILE *out)
{
    const struct rules *rules = report->game->rules;
    struct text_table table = {0};

    begin_table(&table, out, _("Accuracy"), _("player\tshots\thits\taccuracy\tdeadliest weapon"));
    for (int i = 0; i < report->game->header.seat_count; i++) {
        const struct player_stats *player = &report->stats.players[report->ranking.order[i]];
        int best = 0;

        for (int weapon = 1; weapon < rules->weapon_count; weapon++)
            if (player->weapons[weapon].damage > player->weapons[best].damage)
                best = weapon;
        text_table_add(&table, "%s\t%d\t%d\t%d%%", report->names.names[report->ranking.order[i]],
                       player->shots, player->hits,
                       (100 * player->hits + player->shots / 2) / max(player->shots, 1));
        if (player->hits > 0)
            text_table_add(&table, _("%1$s (%2$d damage)"), D_(rules->weapons[best].shop_item.key),
                           player->weapons[best].damage);
        text_table_end_row(&table);
    }
    text_table_print(&table, out, INDENT, "lrrrl");
}

/* With all the causes of frontier, the sums do not fit beside them. */
static void print_damage(const struct report *report, FILE *out, const char *title, bool causes,
                         bool sums)
{
    struct text_table table = {0};
    char columns[LISTING_SIZE];

    text_format(columns, sizeof columns, "%s", _("player"));
    for (enum cause cause = 0; cause < CAUSES; cause++)
        if (causes && cause_is_listed(report->game->rules, cause))
            text_append(columns, sizeof columns, "\t%s", _(cause_name(cause)));
    text_append(columns, sizeof columns, "%s", sums ? _("\ttotal\tto own side\ttaken") : "");
    begin_table(&table, out, title, columns);
    for (int i = 0; i < report->game->header.seat_count; i++) {
        const struct player_stats *player = &report->stats.players[report->ranking.order[i]];

        text_table_add(&table, "%s", report->names.names[report->ranking.order[i]]);
        for (enum cause cause = 0; cause < CAUSES; cause++)
            if (causes && cause_is_listed(report->game->rules, cause))
                text_table_add(&table, "%d", player->dealt[cause]);
        if (sums)
            text_table_add(&table, "%d\t%d\t%d", stats_total(player->dealt), player->own_goals,
                           stats_total(player->taken));
        text_table_end_row(&table);
    }
    text_table_print(&table, out, INDENT, "lrrrrrrrrrrr");
}

static void print_best(const struct report *report, FILE *out)
{
    char command[COMMAND_SIZE];
    struct text_table table = {0};

    if (report->best_count == 0) {
        text_print(out, _("\nBest shots\n  No shot has damaged an opponent.\n"));
        return;
    }
    begin_table(&table, out, _("Best shots"),
                _("turn\tplayer\tweapon\tangle\tpower\twind\tdamage\tby collapse\tkills"));
    for (const struct note *note = report->best; note < report->best + report->best_count; note++) {
        const struct recap *recap = game_recap(report->game, note->turn);

        text_table_add(&table, "%d\t%s\t%s\t%.1f\t%d\t%+d\t%d\t%d\t%d", note->turn,
                       report->names.names[note->slot], D_(note->weapon),
                       recap->command.angle / 10.0, recap->command.power, recap->wind, note->damage,
                       note->collapse, note->kills);
        text_table_end_row(&table);
    }
    text_table_print(&table, out, INDENT, "rllrrrrrr");
    invocation_replay(command, report->path, report->best[0].turn);
    text_print(out, _("\n  To watch the best: %s\n"), command);
}

static void add_event_row(struct text_table *table, int turn, const char *line)
{
    text_table_add(table, "%d\t%s", turn, line);
    text_table_end_row(table);
}

static void print_events(const struct report *report, FILE *out)
{
    const struct game *game = report->game;
    char line[NARRATION_SIZE];
    struct text_table table = {0};

    for (int turn = 1; turn <= game->match.turn; turn++) {
        const struct recap *recap = game_recap(game, turn);
        struct event sums[MAX_EVENTS];
        int count = recap_sum_events(recap->events, recap->event_count, sums);

        for (int i = 0; i < count; i++) {
            if (stats_event_highlight(&sums[i]) == HIGHLIGHT_NONE)
                continue;
            narration_event(line, &report->names, &game->match, recap, &sums[i]);
            add_event_row(&table, turn, line);
        }
        if (recap->ending != ENDING_NONE) {
            narration_round(line, &report->names, &game->match, recap->round,
                            game_round_result(game, recap->round));
            add_event_row(&table, turn, line);
        }
    }
    if (table.count > 0)
        text_print(out, _("\nHow it went, by turn\n"));
    text_table_print(&table, out, INDENT, "rl");
}

static void print_chart(const struct report *report, FILE *out)
{
    const struct mode_field *hooks = mode_field(report->game->header.mode);
    struct canvas canvas = {0};

    canvas_reset(&canvas, GROUND_TEXT_WIDTH, 14,
                 &(struct style){.glyphs = GLYPHS_ASCII, .utf8 = true});
    hooks->draw_chart(&canvas, canvas_rect(&canvas), report->game, report->game->match.turn);
    fprintf(out, "\n%s\n", _(hooks->chart_title));
    print_canvas(out, &canvas);
    canvas_free(&canvas);
}

void report_print(const struct report *report, FILE *out)
{
    const struct mode_field *hooks = mode_field(report->game->header.mode);
    /* With a column for every cause, the sums need a table of their own. */
    bool wide = cause_is_listed(report->game->rules, CAUSE_LAVA);

    if (hooks->print_account) {
        hooks->print_account(out, report->game);
        return;
    }
    print_heading(report, out);
    print_standings(report, out);
    if (hooks->draw_chart)
        print_chart(report, out);
    print_accuracy(report, out);
    print_damage(report, out, _("Damage to opponents, by cause"), true, !wide);
    if (wide)
        print_damage(report, out, _("Damage in all"), false, true);
    print_best(report, out);
    print_events(report, out);
    ground_text_print(out, &report->game->match, &report->names);
    fprintf(out, "\n%s\n  %s\n",
            report->game->header.mod ? _("To play this map again, with its rule file installed")
                                     : _("To play this map again"),
            report->again);
}
