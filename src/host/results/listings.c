#include "host/results/listings.h"

#include "base/text.h"
#include "base/translate.h"
#include "host/quota.h"
#include "host/results/dailies.h"
#include "host/results/ratings.h"
#include "host/results/results.h"
#include "host/rows.h"
#include "os/calendar.h"

#include <stdlib.h>

json_t *listings_ladder(struct database *database, int limit)
{
    return rows_with_flag(
        database_rows(database,
                      "SELECT " VISITOR_NAME " AS name, CAST(round(rating) AS INTEGER) AS "
                      "rating, duels, wins, opponents, opponents < ? AS provisional FROM visitors "
                      "v WHERE duels > 0 AND " NOT_BANNED " ORDER BY opponents >= 5 DESC, "
                      "v.rating DESC, -duels DESC LIMIT ?",
                      "ii", SETTLED_OPPONENTS, limit),
        "provisional");
}

json_t *listings_scores(struct database *database)
{
    int today = (int)calendar_utc_day(calendar_now());
    json_t *runs = database_rows(
        database,
        "SELECT " RUN_COLUMNS
        ", r.id FROM visitors v CROSS JOIN results r ON r.id = v.best_run CROSS JOIN players p ON "
        "p.result = r.id WHERE v.best_run IS NOT NULL AND " NOT_BANNED
        " ORDER BY v.best_score DESC LIMIT ?",
        "i", LISTED_ROWS);

    return json_pack("{s:o, s:o, s:o, s:o}", "ladder", listings_ladder(database, LISTED_ROWS),
                     "expeditions", rows_with_flag(runs, "won"), "daily",
                     dailies_runs(database, today, LISTED_ROWS), "puzzle",
                     dailies_solvers(database, today, LISTED_ROWS));
}

#define RESULT_COLUMNS                                                                             \
    "r.id, kind, utc(ended) AS ended, rules, map, mode, "                                          \
    "rounds, turns, tier, forfeit, void, bytes IS NOT NULL AS archived"

/* Gives each row of RESULT_COLUMNS its players. */
static json_t *with_players(struct database *database, json_t *results)
{
    json_t *result;
    size_t i;

    json_array_foreach (results, i, result) {
        json_t *players = database_rows(
            database,
            "SELECT " PLAYER_NAME " AS name, ai, score, won, CAST(round(change) AS INTEGER) AS "
            "change, v.name IS NOT NULL AND " NOT_BANNED " AS member FROM players p LEFT JOIN "
            "visitors v ON v.id = p.visitor WHERE result = ? ORDER BY slot",
            "s", row_text(result, "id"));

        json_object_set_new(result, "players",
                            rows_with_flag(rows_with_flag(players, "won"), "member"));
    }
    return rows_with_flag(rows_with_flag(results, "archived"), "void");
}

json_t *listings_recent(struct database *database, int limit)
{
    return with_players(database,
                        database_rows(database,
                                      "SELECT " RESULT_COLUMNS " FROM results r WHERE " IS_LISTED
                                      " ORDER BY r.ended DESC, r.rowid DESC LIMIT ?2",
                                      "li", (long long)calendar_now(), limit));
}

json_t *listings_recent_of(struct database *database, const char *visitor, int limit)
{
    return with_players(
        database, database_rows(database,
                                "SELECT " RESULT_COLUMNS " FROM players CROSS JOIN results r ON "
                                "r.id = result WHERE visitor = ?2 AND " IS_LISTED
                                " GROUP BY r.rowid ORDER BY r.ended DESC, r.rowid DESC LIMIT ?3",
                                "lsi", (long long)calendar_now(), visitor, limit));
}

json_t *listings_result(struct database *database, const char *id)
{
    json_t *result = rows_first(with_players(
        database, database_rows(database,
                                "SELECT " RESULT_COLUMNS ", shot_turn AS shotTurn, shot_slot AS "
                                "shotSlot, shot_weapon AS shotWeapon, shot_damage AS shotDamage "
                                "FROM results r WHERE r.id = ?2 AND " IS_LISTED,
                                "ls", (long long)calendar_now(), id)));

    if (!result)
        database_refuse(database, _("no public match has the ID '%.60s' (try: recent)"), id);
    return result;
}

json_t *listings_best_shots(struct database *database, time_t since, int limit)
{
    return database_rows(
        database,
        "SELECT r.id, shot_turn AS turn, shot_weapon AS weapon, shot_damage AS damage, " PLAYER_NAME
        " AS name FROM results r CROSS JOIN players p ON p.result = r.id AND p.slot = "
        "shot_slot LEFT JOIN visitors v ON v.id = p.visitor WHERE ended >= ?2 AND " IS_LISTED
        " AND bytes IS NOT NULL AND NOT void AND " NOT_BANNED
        " ORDER BY shot_damage DESC, ended, r.rowid LIMIT ?3",
        "lli", (long long)calendar_now(), (long long)since, limit);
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
        json_array_append_new(who, json_pack("{s:s, s:o}", "name", *name ? name : GUEST_NAME, "run",
                                             run_of(database, holder->id, live, pending_count)));
    }
    free(quota_holders("guests", &count));
    while (count-- > 0)
        json_array_append_new(who, json_pack("{s:s, s:n}", "name", GUEST_NAME, "run"));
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
                   *row_text(row, "run") ? _("%s, on an expedition that can be watched\n") : "%s\n",
                   row_text(row, "name"));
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
