#include "host/results/dailies.h"

#include "base/text_fold.h"
#include "base/translate.h"
#include "host/results/listings.h"
#include "host/rows.h"
#include "host/visitor.h"
#include "os/calendar.h"

json_t *dailies_runs(struct database *database, int day, int limit)
{
    return rows_with_flag(
        database_rows(database,
                      "SELECT " RUN_COLUMNS ", CASE WHEN public_at <= ? THEN r.id END AS id FROM "
                      "results r CROSS JOIN players p ON p.result = r.id CROSS JOIN visitors v ON "
                      "v.id = p.visitor WHERE r.day = ? AND NOT void AND " NOT_BANNED
                      " ORDER BY p.score DESC, r.ended LIMIT ?",
                      "lii", (long long)calendar_now(), day, limit),
        "won");
}

json_t *dailies_solvers(struct database *database, int day, int limit)
{
    static const char sql[] =
        "SELECT " VISITOR_NAME " AS name, tries, utc(solved) AS solved "
        "FROM solvers s CROSS JOIN visitors v ON v.id = s.visitor "
        "WHERE day = ? AND " NOT_BANNED " ORDER BY tries, s.solved, s.rowid LIMIT ?";

    return database_rows(database, sql, "ii", day, limit);
}

static json_t *day_to_json(int day)
{
    return json_sprintf("%04d-%02d-%02d", day / 10000, day / 100 % 100, day % 100);
}

/* Returns 0 for a text that is no day. */
static int read_day(struct database *database, const char *typed)
{
    if (text_same(typed, "today") || text_same(typed, "yesterday"))
        return (int)calendar_utc_day(calendar_now() -
                                     (text_same(typed, "today") ? 0 : DAY_SECONDS));
    return (int)database_number(
        database, "SELECT CAST(strftime('%Y%m%d', ?1) AS INTEGER) WHERE date(?1, '+0 days') = ?1",
        "s", typed);
}

json_t *dailies_day(struct database *database, const char *typed)
{
    int day = read_day(database, typed);

    if (!day)
        database_refuse(database, _("a day is YYYY-MM-DD, today or yesterday, not '%.60s'"), typed);
    return json_pack("{s:o, s:o, s:o}", "day", day_to_json(day), "daily",
                     dailies_runs(database, day, MOST_LISTED_ROWS), "puzzle",
                     dailies_solvers(database, day, MOST_LISTED_ROWS));
}

json_t *dailies_days(struct database *database, int limit)
{
    json_t *days = database_rows(
               database,
               "SELECT day FROM results WHERE day IS NOT NULL UNION SELECT day FROM solvers ORDER "
               "BY day DESC LIMIT ?",
               "i", limit),
           *row;
    size_t i;

    json_array_foreach (days, i, row) {
        int day = row_number(row, "day");

        json_object_update_new(row, json_pack("{s:o, s:o?, s:o?}", "day", day_to_json(day), "daily",
                                              rows_first(dailies_runs(database, day, 1)), "puzzle",
                                              rows_first(dailies_solvers(database, day, 1))));
    }
    return days;
}

bool dailies_note_solved(int day, int tries, struct error *error)
{
    time_t now = calendar_now();

    if (!visitor_is_member() || day != (int)calendar_utc_day(now))
        return true;

    struct database *database = database_open(DATABASE_PATIENTLY);
    database_run(database, "INSERT OR IGNORE INTO solvers VALUES (?, ?, ?, ?)", "isil", day,
                 visitor_current()->id, tries, (long long)now);
    return database_close(database, error);
}
