#include "host/results/results.h"

#include "base/translate.h"
#include "host/log.h"
#include "host/results/events.h"
#include "host/results/ratings.h"
#include "host/rows.h"
#include "host/visitor.h"
#include "library/listing.h"
#include "os/calendar.h"
#include "sim/mode.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

    while (visitor_is_member() && *id &&
           database_number(database, "SELECT value FROM counts WHERE name = 'archiveBytes'", "") >
               (long long)visitor->archive << 20) {
        database_text(database, id, sizeof id,
                      "SELECT id FROM results WHERE bytes IS NOT NULL ORDER BY ended LIMIT 1", "");
        results_drop_replay(database, id);
    }
}

/* The day on whose table a run stands, or 0. Only a visitor's first daily run of a day does. */
static int table_day(struct database *database, const struct pending_result *pending, time_t began)
{
    int day = (int)calendar_utc_day(began);

    return pending->kind == PENDING_DAILY &&
                   !database_number(database,
                                    "SELECT count(*) FROM players CROSS JOIN results ON id = "
                                    "result WHERE visitor = ? AND day = ?",
                                    "si", pending->visitors[0], day)
               ? day
               : 0;
}

/* A daily run is secret until its day has ended. Any other result is public from time 0. */
static time_t public_at(const struct pending_result *pending, const struct library_entry *replay)
{
    return pending->kind == PENDING_DAILY ? (replay->began / DAY_SECONDS + 1) * DAY_SECONDS : 0;
}

static void keep_best_shot(struct database *database, const char *id,
                           const struct library_entry *replay)
{
    const struct note *best = NULL;

    for (size_t i = 0; i < replay->hit_count; i++) {
        const struct note *hit = &replay->hits[i];

        if (hit->slot < replay->header.seat_count && !*replay->header.seats[hit->slot].ai &&
            (!best || hit->damage > best->damage))
            best = hit;
    }
    if (best)
        database_run(
            database,
            "UPDATE results SET shot_turn = ?, shot_slot = ?, shot_weapon = ?, shot_damage "
            "= ? WHERE id = ?",
            "iisis", best->turn, best->slot, best->weapon, best->damage, id);
}

static void describe(struct database *database, const struct pending_result *pending,
                     const struct library_entry *replay)
{
    const struct header *header = &replay->header;
    unsigned winners = pending->is_void             ? 0
                       : pending->forfeit == NOBODY ? listing_ranking(replay).winners
                                                    : 1u << !pending->forfeit;
    char path[PATH_SIZE];
    struct stat info;
    long long bytes =
        results_archive_path(path, pending->id) && stat(path, &info) == 0 ? info.st_size : 0;

    database_run(database,
                 "UPDATE results SET public_at = ?, bytes = nullif(?, 0), rules = ?, map = ?, mode "
                 "= ?, rounds = ?, turns = ?, tier = nullif(?, 0), day = nullif(?, 0), forfeit = "
                 "nullif(?, -1), void = ? WHERE id = ?",
                 "llsssiiiiiis", (long long)public_at(pending, replay), bytes, header->rules,
                 header->mode->set_field ? NULL : header->map, header->mode->name, replay->rounds,
                 replay->turns, header->tier, table_day(database, pending, replay->began),
                 pending->forfeit, pending->is_void, pending->id);
    for (int slot = 0; slot < header->seat_count; slot++) {
        database_run(database, "INSERT OR IGNORE INTO visitors (id) SELECT ?1 WHERE ?1 != ''", "s",
                     pending->visitors[slot]);
        database_run(database,
                     "INSERT INTO players (result, slot, visitor, name, ai, score, won) VALUES (?, "
                     "?, nullif(?, ''), ?, nullif(?, ''), ?, ?)",
                     "sisssii", pending->id, slot, pending->visitors[slot],
                     header->seats[slot].name, header->seats[slot].ai, replay->scores[slot],
                     (int)(winners >> slot & 1));
    }
    keep_best_shot(database, pending->id, replay);
    if (pending->kind == PENDING_RATED && !pending->is_void)
        ratings_count(database, pending->id);
    if (pending->kind == PENDING_RUN)
        database_run(database,
                     "UPDATE visitors SET best_score = ?1, best_run = ?2 WHERE id = ?3 AND "
                     "ifnull(best_score, -1) < ?1",
                     "iss", replay->scores[0], pending->id, pending->visitors[0]);
    database_count(database, "archiveBytes", bytes);
    keep_within_limit(database);
}

static void log_result(const struct pending_result *pending, const struct library_entry *replay)
{
    json_t *players = json_array();

    for (int slot = 0; replay && slot < replay->header.seat_count; slot++)
        json_array_append_new(
            players, json_pack("{s:s, s:s, s:i}", "visitor", pending->visitors[slot], "name",
                               replay->header.seats[slot].name, "score", replay->scores[slot]));
    log_event("match", json_pack("{s:s, s:s, s:o}", "id", pending->id, "kind",
                                 pending_kinds[pending->kind], "players", players));
}

bool results_store(const struct pending_result *pending, const struct library_entry *replay,
                   int patience)
{
    struct database *database = database_open(patience);
    struct error ignored;

    database_begin(database);

    bool is_new =
        database_run(database, "INSERT OR IGNORE INTO results (id, kind, ended) VALUES (?, ?, ?)",
                     "ssl", pending->id, pending_kinds[pending->kind], (long long)calendar_now());
    if (is_new)
        database_count(
            database,
            pending->kind == PENDING_RUN || pending->kind == PENDING_DAILY ? "runs" : "matches", 1);

    bool is_published = is_new && replay && pending->kind != PENDING_PRIVATE;
    if (is_published)
        describe(database, pending, replay);
    if (!database_close(database, &ignored))
        return false;
    if (is_new)
        log_result(pending, replay);
    if (is_published)
        events_result(pending->id, public_at(pending, replay));
    return true;
}

void results_void(struct database *database, const char *id)
{
    json_t *result = rows_first(database_rows(
        database, "SELECT kind, void FROM results WHERE id = ? AND public_at IS NOT NULL", "s",
        id));

    if (!result)
        database_refuse(database, _("no public match has the ID '%.60s' (try: recent)"), id);
    if (row_number(result, "void"))
        database_refuse(database, _("that result is void already"));
    database_run(database, "UPDATE results SET void = 1 WHERE id = ?", "s", id);
    if (!database_failed(database) &&
        strcmp(row_text(result, "kind"), pending_kinds[PENDING_RATED]) == 0)
        ratings_take_back(database, id);
    database_run(database, "UPDATE players SET won = 0 WHERE result = ?", "s", id);
    database_run(
        database,
        "UPDATE visitors SET (best_score, best_run) = (SELECT score, result FROM players "
        "CROSS JOIN results r ON r.id = result WHERE visitor = visitors.id AND kind = 'run' "
        "AND NOT void ORDER BY score DESC, ended LIMIT 1) WHERE best_run = ?",
        "s", id);
    json_decref(result);
}
