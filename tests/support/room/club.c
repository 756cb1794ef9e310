#include "support/room/club.h"

#include "base/memory.h"
#include "base/text.h"
#include "host/identity/members.h"
#include "host/results/results.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "os/file.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <stdlib.h>

/* `names` ends with NULL. */
static void store(const char *id, enum pending_kind kind, const char *const names[],
                  struct library_entry *replay)
{
    struct pending_result pending = {.kind = kind, .forfeit = NOBODY};
    struct database *database = database_open(DATABASE_PATIENTLY);
    struct error error;

    text_format(pending.id, sizeof pending.id, "%s", id);
    replay->header.seat_count = 0;
    for (int slot = 0; names[slot]; slot++) {
        members_find(database, pending.visitors[slot], names[slot]);
        ck_assert_msg(*pending.visitors[slot], "nobody is called %s", names[slot]);
        text_format(replay->header.seats[slot].name, NAME_SIZE, "%s", names[slot]);
        replay->header.seat_count++;
    }
    ck_assert_msg(database_close(database, &error), "%s", error.text);
    ck_assert(results_store(&pending, replay, DATABASE_PATIENTLY));
}

void club_store_duel(const char *id, const char *winner, const char *loser)
{
    struct library_entry replay = {.finished = true, .scores = {10, 0}};

    header_init(&replay.header);
    store(id, PENDING_RATED, (const char *const[]){winner, loser, NULL}, &replay);
}

void club_store_run(const char *id, enum pending_kind kind, const char *name, int score)
{
    struct library_entry replay = {.finished = true, .scores = {score}, .began = calendar_now()};

    header_init(&replay.header);
    replay.header.tier = 1;
    store(id, kind, (const char *const[]){name, NULL}, &replay);
}

void club_store_sample(const char *id, enum pending_kind kind)
{
    char path[PATH_SIZE];
    struct error error;

    ck_assert(results_archive_path(path, id) && file_make_parents(path, &error));
    sample_write(path, SAMPLE_LINES);

    struct library_entry replay = {.path = xstrdup(path)};
    library_read(&replay);
    store(id, kind, (const char *const[]){"Ana", "Bo", "Cy", NULL}, &replay);
    library_free_entry(&replay);
}

void club_run_sql(const char *const statements[], int count)
{
    struct database *database = database_open(0);
    struct error error;

    database_begin(database);
    for (int i = 0; i < count; i++)
        database_run(database, statements[i], "");
    ck_assert_msg(database_close(database, &error), "%s", error.text);
}

void club_set_days(int days)
{
    char seconds[32];

    text_format(seconds, sizeof seconds, "%d", days * DAY_SECONDS);
    test_write(real_room_path("clock"), seconds);
    setenv("NEODEOL_CLOCK", real_room_path("clock"), 1);
}

void club_await(bool (*holds)(const void *context), const void *context, const char *what)
{
    enum { PATIENCE_MS = 60000, LOOK_MS = 20 };

    for (int64_t deadline = clock_ms() + PATIENCE_MS; !holds(context); pty_pass(LOOK_MS))
        ck_assert_msg(clock_ms() < deadline, "time ran out while waiting for: %s", what);
}
