#include "host/results/profile.h"

#include "base/text.h"
#include "base/translate.h"
#include "host/identity/members.h"
#include "host/results/listings.h"
#include "host/results/ratings.h"
#include "host/rows.h"
#include "host/visitor.h"
#include "os/calendar.h"

#include <string.h>

/* The visitor's rating before the first of their latest duels, and then after each of them. */
static json_t *read_ratings(struct database *database, const char *id)
{
    static const char sql[] =
        "SELECT CAST(round(p.rating) AS INTEGER) AS before, "
        "CAST(round(p.rating + change) AS INTEGER) AS after "
        "FROM players p CROSS JOIN results r ON r.id = result "
        "WHERE visitor = ? AND change IS NOT NULL ORDER BY ended DESC, r.rowid DESC LIMIT ?";
    json_t *duels = database_rows(database, sql, "si", id, PROFILE_RATINGS);
    json_t *ratings = json_array();

    for (size_t i = json_array_size(duels); i-- > 0;) {
        if (json_array_size(ratings) == 0)
            json_array_append(ratings, json_object_get(json_array_get(duels, i), "before"));
        json_array_append(ratings, json_object_get(json_array_get(duels, i), "after"));
    }
    json_decref(duels);
    return ratings;
}

static json_t *read_totals(struct database *database, const char *id)
{
    return rows_first(database_rows(
        database,
        "SELECT count(*) - count(tier) AS matches, ifnull(sum(won AND tier IS NULL), 0) AS "
        "matchesWon, count(tier) AS runs, (SELECT count(*) FROM solvers WHERE visitor = ?2) AS "
        "puzzles FROM players CROSS JOIN results r ON r.id = result WHERE visitor = ?2 AND "
        "public_at <= ?1 AND NOT void",
        "ls", (long long)calendar_now(), id));
}

/* How this process's visitor has fared against the visitor `id`. Partners who won do not count. */
static json_t *read_score_against(struct database *database, const char *id)
{
    if (!visitor_is_member() || strcmp(visitor_current()->id, id) == 0)
        return NULL;
    return rows_first(database_rows(
        database,
        "SELECT ifnull(sum(mine.won > theirs.won), 0) AS wins, "
        "ifnull(sum(mine.won < theirs.won), 0) AS losses, "
        "ifnull(sum(NOT EXISTS (SELECT 1 FROM players WHERE result = r.id AND won)), 0) AS draws "
        "FROM players mine CROSS JOIN players theirs ON theirs.result = mine.result "
        "CROSS JOIN results r ON r.id = mine.result "
        "WHERE mine.visitor = ?2 AND +theirs.visitor = ?3 AND public_at <= ?1 AND NOT void",
        "lss", (long long)calendar_now(), visitor_current()->id, id));
}

json_t *profile_of(struct database *database, const char *id)
{
    json_t *profile = rows_first(rows_with_flag(
        database_rows(database,
                      "SELECT " VISITOR_NAME " AS name, CAST(round(rating) AS INTEGER) AS "
                      "rating, CAST(round(deviation) AS INTEGER) AS deviation, opponents < ? AS "
                      "provisional, duels, wins, best_score AS bestScore, best_run AS bestRun FROM "
                      "visitors v WHERE id = ? AND " NOT_BANNED,
                      "is", SETTLED_OPPONENTS, id),
        "provisional"));
    if (!profile)
        return NULL;
    json_object_update_new(profile, read_totals(database, id));
    json_object_update_new(profile,
                           json_pack("{s:o, s:o?, s:o}", "ratings", read_ratings(database, id),
                                     "against", read_score_against(database, id), "recent",
                                     listings_recent_of(database, id, LISTED_ROWS)));
    return profile;
}

json_t *profile_read(struct database *database, const char *name)
{
    char id[LABEL_SIZE];

    if (*name || !visitor_is_member())
        members_find(database, id, name);
    else
        text_format(id, sizeof id, "%s", visitor_current()->id);

    json_t *profile = profile_of(database, id);
    if (!profile)
        database_refuse(database, _("no player here is called '%.60s'"), name);
    return profile;
}
