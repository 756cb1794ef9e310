#include "host/results/ratings.h"

#include "host/results/glicko.h"
#include "host/rows.h"
#include "os/calendar.h"

#include <math.h>

/* Each duel is a rating period of its own, and so is each week without one. */
enum { IDLE_PERIOD_SECONDS = 7 * DAY_SECONDS };

/*
 * A standing is a JSON object with the columns "rating", "deviation", "volatility" and "rated_at",
 * which `visitors` has for now, and `players` for just before a duel. A duellist is a standing with
 * the other columns of this query.
 */
#define DUELLISTS                                                                                  \
    "SELECT result, slot, visitor, won, may_gain, ended, rating, deviation, volatility, rated_at " \
    "FROM results CROSS JOIN players ON result = id WHERE rating IS NOT NULL AND "

/* A duellist's ID. It is NULL once they have been forgotten, and no object has that for a key. */
static const char *visitor_of(const json_t *duellist)
{
    return json_string_value(json_object_get(duellist, "visitor"));
}

static struct glicko strength_at(const json_t *standing, double time)
{
    struct glicko strength = {row_real(standing, "rating"), row_real(standing, "deviation"),
                              row_real(standing, "volatility")};

    return glicko_rest(strength,
                       fmax(time - row_real(standing, "rated_at"), 0) / IDLE_PERIOD_SECONDS);
}

/* The standing of the duellist `own` after a duel, as a new reference. */
static json_t *standing_after(const json_t *own, const json_t *other)
{
    double ended = row_real(own, "ended");
    struct glicko before = strength_at(own, ended);
    struct glicko_game game = {strength_at(other, ended),
                               (1 + row_real(own, "won") - row_real(other, "won")) / 2};
    struct glicko after = glicko_play(before, &game, 1);

    if (after.rating > before.rating && !row_number(own, "may_gain"))
        after = before;
    return json_pack("{sf sf sf sf}", "rating", after.rating, "deviation", after.deviation,
                     "volatility", after.volatility, "rated_at", ended);
}

/*
 * Rates one duel. `standings` has, by visitor, those that differ from what the database says, and
 * gets the standings of both duellists after the duel.
 */
static void rate(struct database *database, json_t *const duellists[2], json_t *standings)
{
    for (int slot = 0; slot < 2; slot++)
        json_object_update(duellists[slot],
                           json_object_get(standings, visitor_of(duellists[slot])));
    for (int slot = 0; slot < 2; slot++) {
        const json_t *own = duellists[slot];
        json_t *after = standing_after(own, duellists[!slot]);

        database_run(database,
                     "UPDATE players SET rating = ?1, deviation = ?, volatility = ?, rated_at = ?, "
                     "change = ? - ?1 WHERE result = ? AND slot = ?",
                     "fffffsi", row_real(own, "rating"), row_real(own, "deviation"),
                     row_real(own, "volatility"), row_real(own, "rated_at"),
                     row_real(after, "rating"), row_text(own, "result"), slot);
        json_object_set_new(standings, visitor_of(own), after);
    }
}

/* Makes `standings` the visitors' own, and releases it. */
static void store_standings(struct database *database, json_t *standings)
{
    const char *visitor;
    const json_t *standing;

    json_object_foreach (standings, visitor, standing)
        database_run(database,
                     "UPDATE visitors SET rating = ?, deviation = ?, volatility = ?, rated_at = ? "
                     "WHERE id = ?",
                     "ffffs", row_real(standing, "rating"), row_real(standing, "deviation"),
                     row_real(standing, "volatility"), row_real(standing, "rated_at"), visitor);
    json_decref(standings);
}

/*
 * Keys cost nothing, so an opponent is proven only if they first came over a day ago and have been
 * in a rated duel. A player is `tested` by a proven opponent who played the duel out. Rating is
 * gained only then, from a settled opponent, and in a player's first duel. It is lost to anyone.
 */
static void note_standings(struct database *database, const char *result)
{
    database_run(
        database,
        "UPDATE players SET rating = own.rating, deviation = own.deviation, volatility = "
        "own.volatility, rated_at = own.rated_at, tested = other.tests, may_gain = other.tests OR "
        "other.settled OR own.duels = 0 FROM visitors own, "
        "(SELECT slot, opponents >= ?2 AS settled, forfeit IS NULL AND duels > 0 AND "
        " ifnull(first_seen <= ended - ?3, 0) AS tests FROM results r CROSS JOIN players ON result "
        " = r.id CROSS JOIN visitors v ON v.id = visitor WHERE r.id = ?1) other "
        "WHERE result = ?1 AND own.id = visitor AND other.slot != players.slot",
        "sii", result, SETTLED_OPPONENTS, DAY_SECONDS);
}

/*
 * Adds a duel to its players' totals if `step` is 1, or takes it out of them if `step` is -1. A
 * meeting, which brings a rating nearer to being settled, lasts while any duel in which that
 * opponent tested the player stands.
 */
static void add_to_totals(struct database *database, const char *result, int step)
{
    json_t *rows = database_rows(
               database,
               "SELECT own.visitor, own.won, own.tested, other.visitor AS opponent FROM players "
               "own JOIN players other USING (result) WHERE result = ? AND own.slot != other.slot",
               "s", result),
           *row;
    size_t i;

    json_array_foreach (rows, i, row) {
        const char *visitor = visitor_of(row),
                   *opponent = json_string_value(json_object_get(row, "opponent"));
        int meetings =
            !row_number(row, "tested")
                ? 0
                : database_run(database,
                               step > 0 ? "INSERT OR IGNORE INTO meetings VALUES (?, ?)"
                                        : "DELETE FROM meetings WHERE visitor = ?1 AND opponent = "
                                          "?2 AND NOT EXISTS (SELECT 1 FROM players own CROSS JOIN "
                                          "players other USING (result) CROSS JOIN results ON id = "
                                          "result WHERE own.visitor = ?1 AND other.visitor = ?2 "
                                          "AND ifnull(own.tested, kind = 'rated') AND NOT void)",
                               "ss", visitor, opponent);

        database_run(database,
                     "UPDATE visitors SET duels = duels + ?1, wins = wins + ?1 * ?, opponents = "
                     "opponents + ?1 * ? WHERE id = ?",
                     "iiis", step, row_number(row, "won"), meetings, visitor);
    }
    json_decref(rows);
}

void ratings_count(struct database *database, const char *result)
{
    note_standings(database, result);

    json_t *rows = database_rows(database, DUELLISTS "id = ? ORDER BY slot", "s", result);
    json_t *standings = json_object();

    if (json_array_size(rows) == 2)
        rate(database, (json_t *[]){json_array_get(rows, 0), json_array_get(rows, 1)}, standings);
    store_standings(database, standings);
    add_to_totals(database, result, 1);
    json_decref(rows);
}

void ratings_take_back(struct database *database, const char *result)
{
    json_t *before = database_rows(database,
                                   "SELECT visitor, rating, deviation, volatility, rated_at FROM "
                                   "players WHERE result = ? AND rating IS NOT NULL",
                                   "s", result);
    json_t *later = database_rows(database,
                                  DUELLISTS "NOT void AND results.rowid > (SELECT rowid FROM "
                                            "results WHERE id = ?) ORDER BY results.rowid, slot",
                                  "s", result);
    json_t *standings = json_object(), *row;
    size_t i;

    json_array_foreach (before, i, row)
        json_object_set(standings, visitor_of(row), row);
    for (i = 0; i + 1 < json_array_size(later); i += 2) {
        json_t *const duellists[] = {json_array_get(later, i), json_array_get(later, i + 1)};

        if (json_object_get(standings, visitor_of(duellists[0])) ||
            json_object_get(standings, visitor_of(duellists[1])))
            rate(database, duellists, standings);
    }
    store_standings(database, standings);
    add_to_totals(database, result, -1);
    database_run(database, "UPDATE players SET change = NULL WHERE result = ?", "s", result);
    json_decref(before);
    json_decref(later);
}

bool ratings_look_up(struct rating_change changes[2], const char *result)
{
    struct database *database = database_open(DATABASE_BRIEFLY);
    json_t *rows = database_rows(
        database,
        "SELECT rating + change AS rating, change FROM players WHERE result = ? ORDER BY slot", "s",
        result);
    bool counted = json_array_size(rows) > 0;
    struct error ignored;

    for (size_t slot = 0; slot < 2; slot++)
        changes[slot] =
            (struct rating_change){(int)lround(row_real(json_array_get(rows, slot), "rating")),
                                   (int)lround(row_real(json_array_get(rows, slot), "change"))};
    json_decref(rows);
    return database_close(database, &ignored) && counted;
}
