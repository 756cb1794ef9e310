#include "host/results/listings.h"

#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "host/identity/bans.h"
#include "host/quota.h"
#include "host/results/ratings.h"
#include "host/results/results.h"
#include "host/visitor.h"
#include "os/calendar.h"

#include <stdlib.h>
#include <string.h>

static const char *text_of(const json_t *row, const char *key)
{
    const char *text = json_string_value(json_object_get(row, key));

    return text ? text : "";
}

static int number_of(const json_t *row, const char *key)
{
    return (int)json_integer_value(json_object_get(row, key));
}

/* Turns the member `key` of each row from a number into true or false, which SQLite lacks. */
static json_t *with_flag(json_t *rows, const char *key)
{
    json_t *row;
    size_t i;

    json_array_foreach (rows, i, row)
        json_object_set_new(row, key, json_boolean(number_of(row, key)));
    return rows;
}

#define NOT_BANNED "NOT " VISITOR_IS_BANNED("v.id")
#define RUN_COLUMNS "ifnull(v.name, 'Guest') AS name, p.score, r.tier, r.rounds AS battles, p.won"

json_t *listings_scores(struct error *error)
{
    struct database *database = database_open(DATABASE_BRIEFLY);
    json_t *ladder = database_rows(
        database,
        "SELECT ifnull(name, 'Guest') AS name, CAST(round(rating) AS INTEGER) AS "
        "rating, duels, wins, opponents, opponents < ? AS provisional FROM visitors v "
        "WHERE duels > 0 AND " NOT_BANNED " ORDER BY opponents >= 5 DESC, "
        "v.rating DESC, -duels DESC LIMIT ?",
        "ii", SETTLED_OPPONENTS, LISTED_ROWS);
    json_t *runs = database_rows(
        database,
        "SELECT " RUN_COLUMNS
        ", r.id FROM visitors v CROSS JOIN results r ON r.id = v.best_run CROSS JOIN players p ON "
        "p.result = r.id WHERE v.best_run IS NOT NULL AND " NOT_BANNED
        " ORDER BY v.best_score DESC LIMIT ?",
        "i", LISTED_ROWS);
    json_t *daily = database_rows(
        database,
        "SELECT " RUN_COLUMNS
        " FROM results r CROSS JOIN players p ON p.result = r.id CROSS JOIN visitors v ON v.id = "
        "p.visitor WHERE r.day = ? AND " NOT_BANNED " ORDER BY p.score DESC, r.ended LIMIT ?",
        "ii", (int)calendar_utc_day(calendar_now()), LISTED_ROWS);

    return database_close_with(database,
                               json_pack("{s:o, s:o, s:o}", "ladder",
                                         with_flag(ladder, "provisional"), "expeditions",
                                         with_flag(runs, "won"), "daily", with_flag(daily, "won")),
                               error);
}

static void print_rows(FILE *out, const char *title, struct text_table *table, const json_t *rows)
{
    fprintf(out, "%s\n", title);
    if (json_array_size(rows) == 0)
        fprintf(out, "  %s\n", _("Nobody is here yet."));
    text_table_print(table, out, 2, "rlrrrll");
}

static void print_runs(FILE *out, const char *title, const json_t *rows)
{
    struct text_table table = {0};
    const json_t *row;
    size_t i;

    json_array_foreach (rows, i, row) {
        if (i == 0) {
            text_table_add(&table, "#\t%s\t%s\t%s\t%s", _("player"), _("score"), _("tier"),
                           _("battles"));
            text_table_end_row(&table);
        }
        text_table_add(&table, "%zu\t%s\t%d\t%d\t%d\t%s\t%s", i + 1, text_of(row, "name"),
                       number_of(row, "score"), number_of(row, "tier"), number_of(row, "battles"),
                       json_is_true(json_object_get(row, "won")) ? _("won") : "",
                       text_of(row, "id"));
        text_table_end_row(&table);
    }
    fputc('\n', out);
    print_rows(out, title, &table, rows);
}

void listings_print_scores(FILE *out, const json_t *scores)
{
    const json_t *ladder = json_object_get(scores, "ladder"), *row;
    struct text_table table = {0};
    size_t i;

    json_array_foreach (ladder, i, row) {
        bool provisional = json_is_true(json_object_get(row, "provisional"));

        if (i == 0) {
            text_table_add(&table, "#\t%s\t%s\t%s\t%s", _("player"), _("rating"), _("duels"),
                           _("wins"));
            text_table_end_row(&table);
        }
        text_table_add(&table, provisional ? "-" : "%zu", i + 1);
        text_table_add(&table, "%s\t%d\t%d\t%d\t%s", text_of(row, "name"), number_of(row, "rating"),
                       number_of(row, "duels"), number_of(row, "wins"),
                       provisional ? _("provisional") : "");
        text_table_end_row(&table);
    }
    print_rows(out, _("The ladder"), &table, ladder);
    print_runs(out, _("The best expeditions"), json_object_get(scores, "expeditions"));
    print_runs(out, _("Today's daily run"), json_object_get(scores, "daily"));
}

json_t *listings_recent(int limit, struct error *error)
{
    struct database *database = database_open(DATABASE_BRIEFLY);
    json_t *rows = database_rows(
               database,
               "SELECT id, kind, strftime('%Y-%m-%dT%H:%M:%SZ', ended, 'unixepoch') AS ended, "
               "rules, map, mode, rounds, turns, tier, forfeit, void, bytes IS NOT NULL AS "
               "archived FROM "
               "results WHERE public_at <= ? AND (tier IS NULL OR NOT " VISITOR_IS_BANNED(
                   "(SELECT visitor FROM players WHERE result = results.id)") ") ORDER BY "
                                                                              "results.ended DESC, "
                                                                              "rowid DESC LIMIT ?",
               "li", (long long)calendar_now(), limit),
           *row;
    size_t i;

    json_array_foreach (rows, i, row)
        json_object_set_new(
            row, "players",
            with_flag(database_rows(
                          database,
                          "SELECT CASE WHEN " NOT_BANNED
                          " THEN ifnull(v.name, p.name) ELSE 'Guest' END AS name, ai, score, won "
                          "FROM players p "
                          "LEFT JOIN visitors v ON v.id = p.visitor WHERE result = ? ORDER BY slot",
                          "s", text_of(row, "id")),
                      "won"));
    return database_close_with(database, with_flag(with_flag(rows, "archived"), "void"), error);
}

void listings_describe(char players[LISTED_TEXT_SIZE], char outcome[LISTED_TEXT_SIZE],
                       const json_t *result)
{
    const json_t *seats = json_object_get(result, "players"), *seat;
    char winners[LISTED_TEXT_SIZE] = "";
    size_t i;

    *players = '\0';
    json_array_foreach (seats, i, seat) {
        text_append(players, LISTED_TEXT_SIZE, "%s%s", i ? ", " : "", text_of(seat, "name"));
        if (json_is_true(json_object_get(seat, "won")))
            text_append(winners, sizeof winners, "%s%s", *winners ? ", " : "",
                        text_of(seat, "name"));
    }
    if (number_of(result, "tier") > 0)
        text_format(outcome, LISTED_TEXT_SIZE,
                    *winners ? _("an expedition won, for %d") : _("an expedition lost, for %d"),
                    number_of(json_array_get(seats, 0), "score"));
    else if (json_is_true(json_object_get(result, "void")))
        text_format(outcome, LISTED_TEXT_SIZE, "%s", _("a void duel"));
    else
        text_format(outcome, LISTED_TEXT_SIZE,
                    !*winners                                             ? _("a draw")
                    : json_is_integer(json_object_get(result, "forfeit")) ? _("%s won by forfeit")
                    : strcmp(text_of(result, "kind"), pending_kinds[PENDING_RATED]) == 0
                        ? _("%s won a rated duel")
                        : _("%s won"),
                    winners);
}

void listings_print_recent(FILE *out, const json_t *recent)
{
    char players[LISTED_TEXT_SIZE], outcome[LISTED_TEXT_SIZE];
    struct text_table table = {0};
    const json_t *row;
    size_t i;

    if (json_array_size(recent) == 0)
        text_table_add(&table, "%s", _("Nothing has been played here yet."));
    else
        text_table_add(&table, _("ID\tPLAYERS\tRESULT"));
    text_table_end_row(&table);
    json_array_foreach (recent, i, row) {
        listings_describe(players, outcome, row);
        text_table_add(&table, "%s\t%s\t%s\t%s", text_of(row, "id"), players, outcome,
                       json_is_true(json_object_get(row, "archived")) ? ""
                                                                      : _("no replay is kept"));
        text_table_end_row(&table);
    }
    text_table_print(&table, out, 0, "llll");
}

static json_t *run_of(struct database *database, const char *id, const struct pending_result *live,
                      size_t count)
{
    for (const struct pending_result *pending = live; pending < live + count; pending++)
        if (pending->kind == PENDING_RUN && pending_has_visitor(pending, id) &&
            database_number(database, "SELECT watchable FROM visitors WHERE id = ?", "s", id))
            return json_string(pending->id);
    return json_null();
}

json_t *listings_who(void)
{
    struct database *database = database_open(DATABASE_BRIEFLY);
    size_t count, pending_count;
    struct quota_holder *holders = quota_holders("connections", &count);
    struct pending_result *live = pending_list_live(&pending_count);
    json_t *who = json_array(), *seen = json_object();
    char name[NAME_SIZE];
    struct error ignored;

    for (const struct quota_holder *holder = holders; holder < holders + count; holder++) {
        if (json_object_get(seen, holder->id))
            continue;
        json_object_set_new(seen, holder->id, json_true());
        database_text(database, name, sizeof name, "SELECT name FROM visitors WHERE id = ?", "s",
                      holder->id);
        json_array_append_new(who, json_pack("{s:s, s:o}", "name", *name ? name : "Guest", "run",
                                             run_of(database, holder->id, live, pending_count)));
    }
    database_close(database, &ignored);
    json_decref(seen);
    free(live);
    free(holders);
    return who;
}

void listings_print_who(FILE *out, const json_t *who)
{
    const json_t *row;
    size_t i;

    json_array_foreach (who, i, row)
        text_print(out,
                   *text_of(row, "run") ? _("%s, on an expedition that can be watched\n") : "%s\n",
                   text_of(row, "name"));
}

bool listings_find_replay(char path[PATH_SIZE], const char *id)
{
    struct database *database = database_open(DATABASE_BRIEFLY);
    bool found = database_number(
        database,
        "SELECT count(*) FROM results WHERE id = ? AND public_at <= ? AND bytes IS NOT NULL", "sl",
        id, (long long)calendar_now());
    struct error ignored;

    database_close(database, &ignored);
    return found && results_archive_path(path, id);
}
