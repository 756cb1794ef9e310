#include "host/admin/forget.h"

#include "base/arith.h"
#include "host/log.h"
#include "host/pairing.h"
#include "host/pending_result.h"
#include "host/results/results.h"
#include "host/results/turns.h"
#include "host/visitor.h"
#include "host/visitor_home.h"
#include "library/reader.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"

#include <ctype.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* How long to wait for a player's game to let go of a replay, and how often to look, in ms. */
enum { PATIENCE_MS = 5000, LOOK_MS = 20 };

/*
 * What may name a visitor in a host's files. Each set is a JSON object, of which only the keys
 * matter.
 */
struct traces {
    const char *id;
    json_t *names;        /* all that the visitor has had, less those that are now another's */
    json_t *fingerprints; /* of their keys */
    json_t *folders;      /* the IDs of their home and their keys */
    json_t *logs;         /* the paths of the host's logs */
};

/* The texts of a query's column `text`, as a set. The query's one parameter is `id`. */
static json_t *read_set(struct database *database, const char *sql, const char *id)
{
    json_t *rows = database_rows(database, sql, "s", id), *set = json_object(), *row;
    size_t i;

    json_array_foreach (rows, i, row)
        json_object_set_new(set, json_string_value(json_object_get(row, "text")), json_true());
    json_decref(rows);
    return set;
}

static bool find_traces(struct traces *traces, struct error *error)
{
    struct database *database = database_open(DATABASE_PATIENTLY);
    const char *id = traces->id;
    char usual_log[PATH_SIZE];

    traces->names = read_set(database,
                             "SELECT name AS text FROM visitors WHERE id = ?1 UNION "
                             "SELECT name FROM former_names WHERE visitor = ?1 UNION "
                             "SELECT name FROM players WHERE visitor = ?1 EXCEPT "
                             "SELECT name FROM visitors WHERE id != ?1",
                             id);
    json_object_del(traces->names, GUEST_NAME);
    traces->fingerprints =
        read_set(database, "SELECT fingerprint AS text FROM keys WHERE visitor = ?", id);
    traces->folders =
        read_set(database, "SELECT id AS text FROM keys WHERE visitor = ?1 UNION SELECT ?1", id);
    traces->logs = read_set(database, "SELECT path AS text FROM logs", id);
    if (dirs_path(usual_log, DIR_STATE, "gate.log", error))
        json_object_set_new(traces->logs, usual_log, json_true());
    return database_close(database, error);
}

static bool has_member_in(const json_t *set, const json_t *object, const char *key)
{
    return json_object_get(set, json_string_value(json_object_get(object, key)));
}

static bool drop_closed_match(void *context, const char *path, struct error *error)
{
    const struct traces *traces = context;
    struct pending_result pending;

    (void)error;
    if (pending_find_closed(&pending, file_base_name(path)) &&
        pending_has_visitor(&pending, traces->id)) {
        for (int slot = 0; slot < MAX_SEATS; slot++)
            turns_note(pending.visitors[slot], pending.code, NULL);
        pending_forget_closed(pending.code);
    }
    return true;
}

/* Changes a replay's header. Returns whether it named the visitor. */
static bool unname_seats(void *context, json_t *header)
{
    const struct traces *traces = context;
    bool named = false;
    json_t *seat;
    size_t slot;

    json_array_foreach (json_object_get(header, "players"), slot, seat) {
        if (has_member_in(traces->names, seat, "name") &&
            json_string_length(json_object_get(seat, "ai")) == 0) {
            json_object_set_new(seat, "name", json_string(GUEST_NAME));
            named = true;
        }
    }
    return named;
}

static bool names_visitor(struct traces *traces, const char *path)
{
    struct reader reader;
    struct header header;
    struct error ignored;
    json_t *json = NULL;

    if (!reader_open(&reader, path, &ignored))
        return false;
    if (reader_header(&reader, &header, &json, &ignored))
        header_free(&header);

    bool named = unname_seats(traces, json);
    json_decref(json);
    reader_close(&reader);
    return named;
}

static bool unname_replay(void *context, const char *path, struct error *error)
{
    int64_t deadline = clock_ms() + PATIENCE_MS;

    if (!strstr(file_base_name(path), ".ndr") || !names_visitor(context, path))
        return true;
    while (append_file_is_held(path) && clock_ms() < deadline)
        poll(NULL, 0, LOOK_MS);
    return library_edit_header(path, unname_seats, context, error) ||
           error_prefix(error, "%s", path);
}

static bool walk(const char *folder, folder_visitor *visit, struct traces *traces,
                 struct error *error)
{
    char path[PATH_SIZE];

    return visitor_host_path(path, error, "%s", folder) && folder_walk(path, visit, traces, error);
}

/* Whether `text` has one of a set of texts, in any letter case, and not inside a longer word. */
static bool mentions(const char *text, json_t *set)
{
    const char *word;
    const json_t *ignored;

    json_object_foreach (set, word, ignored)
        for (const char *at = text; *at; at++)
            if (strncasecmp(at, word, strlen(word)) == 0 &&
                (at == text || !isalnum((unsigned char)at[-1])) &&
                !isalnum((unsigned char)at[strlen(word)]))
                return true;
    return false;
}

/* Cleans a file of another visitor's home: a replay, or a note that says who waits for a turn. */
static bool unname_file(void *context, const char *path, struct error *error)
{
    static const char turns[] = "/turns/";
    const struct traces *traces = context;
    size_t size;

    if (strncmp(file_base_name(path) - strlen(turns), turns, strlen(turns)) != 0)
        return unname_replay(context, path, error);

    char *players = file_read(path, PATH_SIZE, &size, error);
    if (players && mentions(players, traces->names))
        unlink(path);
    free(players);
    return true;
}

/* Drops the visitor's own lines, and blanks what others said of them. */
static bool edit_log_line(void *context, json_t *details)
{
    static const char *const free_texts[] = {"command", "reason"};
    const struct traces *traces = context;
    json_t *player;
    size_t slot;

    for (int i = 0; i < COUNT_OF(free_texts); i++) {
        const char *text = json_string_value(json_object_get(details, free_texts[i]));

        if (text && (mentions(text, traces->names) || mentions(text, traces->fingerprints)))
            json_object_set_new(details, free_texts[i], json_string("(forgotten)"));
    }
    json_array_foreach (json_object_get(details, "players"), slot, player)
        if (has_member_in(traces->folders, player, "visitor") ||
            has_member_in(traces->names, player, "name"))
            json_object_update_new(player, json_pack("{ss ss}", "visitor", "", "name", GUEST_NAME));
    return !has_member_in(traces->folders, details, "visitor") &&
           !has_member_in(traces->fingerprints, details, "fingerprint");
}

static void drop_pairings(const char *id)
{
    size_t count;
    struct pairing *pairings = pairing_list(NULL, &count);

    for (size_t i = 0; i < count; i++)
        if (pairing_slot_of(&pairings[i], id) != NOBODY)
            pairing_remove(&pairings[i]);
    free(pairings);
}

static bool forget_files(struct traces *traces, struct error *error)
{
    const char *key;
    const json_t *ignored;
    bool ok = walk("host/closed", drop_closed_match, traces, error);

    drop_pairings(traces->id);
    json_object_foreach (traces->folders, key, ignored)
        ok = ok && visitor_home_remove(key, error);
    json_object_foreach (traces->logs, key, ignored)
        ok = ok && log_rewrite(key, edit_log_line, traces, error);
    return ok && walk("visitors", unname_file, traces, error) &&
           walk("host/archive", unname_replay, traces, error);
}

static bool forget_rows(const char *id, struct error *error)
{
    static const char *const statements[] = {
        ("UPDATE results SET public_at = NULL, day = NULL WHERE tier > 0 AND id IN (SELECT result "
         "FROM players WHERE visitor = ?1)"),
        ("UPDATE players SET visitor = NULL, name = '" GUEST_NAME "' WHERE visitor = ?1"),
        "DELETE FROM meetings WHERE visitor = ?1 OR opponent = ?1",
        "DELETE FROM links WHERE visitor = ?1",
        "DELETE FROM former_names WHERE visitor = ?1",
        "DELETE FROM keys WHERE visitor = ?1",
        "DELETE FROM visitors WHERE id = ?1",
    };
    struct database *database = database_open(DATABASE_PATIENTLY);
    const json_t *ignored;
    const char *result;

    database_begin(database);

    json_t *results =
        read_set(database, "SELECT result AS text FROM players WHERE visitor = ?", id);
    json_object_foreach (results, result, ignored)
        results_drop_replay(database, result);
    json_decref(results);
    for (int i = 0; i < COUNT_OF(statements); i++)
        database_run(database, statements[i], "s", id);
    database_commit(database);

    /* Old copies of the rows are in the write-ahead log, and may be in the spare room of pages. */
    database_run(database, "VACUUM", "");
    database_checkpoint(database);
    return database_close(database, error);
}

bool forget_visitor(const char *id, struct error *error)
{
    struct traces traces = {.id = id};
    bool ok = find_traces(&traces, error) && forget_files(&traces, error) && forget_rows(id, error);

    json_decref(traces.names);
    json_decref(traces.fingerprints);
    json_decref(traces.folders);
    json_decref(traces.logs);
    return ok;
}
