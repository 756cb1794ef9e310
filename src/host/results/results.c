#include "host/results/results.h"

#include "host/log.h"
#include "host/visitor.h"
#include "library/listing.h"
#include "os/calendar.h"
#include "sim/mode.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DAY_SECONDS = 86400, ELO_STEP = 32, ELO_SCALE = 400 };

bool results_archive_path(char path[PATH_SIZE], const char *id)
{
    struct error ignored;

    return visitor_host_path(path, &ignored, "host/archive/%s.ndr", id);
}

void results_drop_replay(struct database *database, const char *id)
{
    char path[PATH_SIZE];

    database_count(database, "archiveBytes",
                   -database_number(database, "SELECT bytes FROM results WHERE id = ?", "s", id));
    if (database_run(database, "UPDATE results SET bytes = NULL WHERE id = ?", "s", id) &&
        results_archive_path(path, id))
        unlink(path);
}

static void keep_within_limit(struct database *database)
{
    const struct visitor *visitor = visitor_current();
    char id[ID_SIZE] = "?";

    while (visitor && *id &&
           database_number(database, "SELECT value FROM counts WHERE name = 'archiveBytes'", "") >
               (long long)visitor->archive << 20) {
        database_text(database, id, sizeof id,
                      "SELECT id FROM results WHERE bytes IS NOT NULL ORDER BY ended LIMIT 1", "");
        results_drop_replay(database, id);
    }
}

/* A duellist, as they stood before the duel. */
struct duellist {
    double rating;
    int duels;
    bool settled;
    bool proven; /* they first came over a day ago, and have been in a rated duel */
};

static struct duellist look_up_duellist(struct database *database, const char *id)
{
    json_t *rows = database_rows(database,
                                 "SELECT rating, duels, opponents >= ? AS settled, duels > 0 AND "
                                 "ifnull(first_seen <= ?, 0) AS proven FROM visitors WHERE id = ?",
                                 "ils", SETTLED_OPPONENTS, (long long)time(NULL) - DAY_SECONDS, id);
    struct duellist duellist = {0};
    int settled = 0, proven = 0;

    json_unpack(rows, "[{sF si si si}]", "rating", &duellist.rating, "duels", &duellist.duels,
                "settled", &settled, "proven", &proven);
    duellist.settled = settled;
    duellist.proven = proven;
    json_decref(rows);
    return duellist;
}

/*
 * Keys cost nothing, so rating is gained only from a proven opponent who played the duel out, from
 * a settled one, and in a player's first duel. Only a proven opponent who played it out brings a
 * rating nearer to being settled. Rating is lost to anyone.
 */
static void rate(struct database *database, const struct host_entry *entry, unsigned winners)
{
    const struct duellist sides[] = {look_up_duellist(database, entry->visitors[0]),
                                     look_up_duellist(database, entry->visitors[1])};

    for (int slot = 0; slot < 2; slot++) {
        const struct duellist *own = &sides[slot], *other = &sides[!slot];
        double expected = 1 / (1 + pow(10, (other->rating - own->rating) / ELO_SCALE));
        double change = ELO_STEP * ((winners ? winners >> slot & 1 : 0.5) - expected);
        bool tested = other->proven && entry->forfeit == NOBODY;
        bool is_new =
            tested && database_run(database, "INSERT OR IGNORE INTO meetings VALUES (?, ?)", "ss",
                                   entry->visitors[slot], entry->visitors[!slot]);

        if (!tested && !other->settled && own->duels > 0)
            change = fmin(change, 0);
        database_run(database,
                     "UPDATE visitors SET rating = rating + ?, duels = duels + 1, wins = wins + ?, "
                     "opponents = opponents + ? WHERE id = ?",
                     "fiis", change, (int)(winners >> slot & 1), is_new, entry->visitors[slot]);
    }
}

/* The day on whose table a run stands, or 0. Only a visitor's first daily run of a day does. */
static int table_day(struct database *database, const struct host_entry *entry, time_t began)
{
    int day = (int)calendar_utc_day(began);

    return entry->kind == ENTRY_DAILY &&
                   !database_number(database,
                                    "SELECT count(*) FROM players CROSS JOIN results ON id = "
                                    "result WHERE visitor = ? AND day = ?",
                                    "si", entry->visitors[0], day)
               ? day
               : 0;
}

static void describe(struct database *database, const struct host_entry *entry,
                     const struct library_entry *replay)
{
    const struct header *header = &replay->header;
    unsigned winners = entry->is_void             ? 0
                       : entry->forfeit == NOBODY ? listing_ranking(replay).winners
                                                  : 1u << !entry->forfeit;
    bool daily = entry->kind == ENTRY_DAILY;
    char path[PATH_SIZE];
    struct stat info;
    long long bytes =
        results_archive_path(path, entry->id) && stat(path, &info) == 0 ? info.st_size : 0;

    database_run(
        database,
        "UPDATE results SET public_at = ?, bytes = nullif(?, 0), rules = ?, map = ?, mode "
        "= ?, rounds = ?, turns = ?, tier = nullif(?, 0), day = nullif(?, 0), forfeit = "
        "nullif(?, -1), void = ? WHERE id = ?",
        "llsssiiiiiis", daily ? ((long long)replay->began / DAY_SECONDS + 1) * DAY_SECONDS : 0LL,
        bytes, header->rules, header->mode->set_field ? NULL : header->map, header->mode->name,
        replay->rounds, replay->turns, header->tier, table_day(database, entry, replay->began),
        entry->forfeit, entry->is_void, entry->id);
    for (int slot = 0; slot < header->seat_count; slot++) {
        database_run(database, "INSERT OR IGNORE INTO visitors (id) SELECT ?1 WHERE ?1 != ''", "s",
                     entry->visitors[slot]);
        database_run(database,
                     "INSERT INTO players VALUES (?, ?, nullif(?, ''), ?, nullif(?, ''), ?, ?)",
                     "sisssii", entry->id, slot, entry->visitors[slot], header->seats[slot].name,
                     header->seats[slot].ai, replay->scores[slot], (int)(winners >> slot & 1));
    }
    if (entry->kind == ENTRY_RATED && !entry->is_void)
        rate(database, entry, winners);
    if (entry->kind == ENTRY_RUN)
        database_run(database,
                     "UPDATE visitors SET best_score = ?1, best_run = ?2 WHERE id = ?3 AND "
                     "ifnull(best_score, -1) < ?1",
                     "iss", replay->scores[0], entry->id, entry->visitors[0]);
    database_count(database, "archiveBytes", bytes);
    keep_within_limit(database);
}

static void log_result(const struct host_entry *entry, const struct library_entry *replay)
{
    json_t *players = json_array();

    for (int slot = 0; replay && slot < replay->header.seat_count; slot++)
        json_array_append_new(
            players, json_pack("{s:s, s:s, s:i}", "visitor", entry->visitors[slot], "name",
                               replay->header.seats[slot].name, "score", replay->scores[slot]));
    log_event("match", json_pack("{s:s, s:s, s:o}", "id", entry->id, "kind",
                                 entry_kinds[entry->kind], "players", players));
}

bool results_store(const struct host_entry *entry, const struct library_entry *replay, int patience)
{
    struct database *database = database_open(patience);
    struct error ignored;

    database_begin(database);

    bool is_new =
        database_run(database, "INSERT OR IGNORE INTO results (id, kind, ended) VALUES (?, ?, ?)",
                     "ssl", entry->id, entry_kinds[entry->kind], (long long)time(NULL));
    if (is_new)
        database_count(database,
                       entry->kind == ENTRY_RUN || entry->kind == ENTRY_DAILY ? "runs" : "matches",
                       1);
    if (is_new && replay && entry->kind != ENTRY_PRIVATE)
        describe(database, entry, replay);
    if (!database_close(database, &ignored))
        return false;
    if (is_new)
        log_result(entry, replay);
    return true;
}
