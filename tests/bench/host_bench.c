/* A public host with many records, and with many rooms that end at once. */
#include "base/text.h"
#include "game/content.h"
#include "host/database.h"
#include "host/identity/admission.h"
#include "host/visitor.h"
#include "library/library.h"
#include "os/clock.h"
#include "os/socket.h"
#include "room/client/session.h"
#include "room/transport/directory.h"
#include "support/figures.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"

#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRIES = 21, LIMIT_MS = 50, ROOMS = 200, KILLED_EVERY = 3, KILL_EVERY_MS = 15 };

static void fill_database(void)
{
    static const char *const statements[] = {
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000) "
        "INSERT INTO visitors (id, name, folded, rating, duels, opponents, best_score, best_run) "
        "SELECT 'v' || i, 'P' || i, 'p' || i, 1000 + i * 7919 % 1000, 9, i % 9, i, 'r' || i FROM n",
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) "
        "INSERT INTO results (id, kind, ended, public_at, bytes, rounds, tier, day) "
        "SELECT 'r' || i, 'run', i, 0, 1, 9, 1, CASE WHEN i > 99000 THEN CAST(strftime('%Y%m%d') "
        "AS INTEGER) END FROM n",
        ("INSERT INTO players (result, slot, visitor, name, ai, score, won) SELECT id, 0, 'v' || "
         "(1 + ended % 10000), 'P', NULL, ended, 0 FROM "
         "results"),
    };
    struct database *database = database_open(0);
    struct error error;

    database_begin(database);
    for (size_t i = 0; i < sizeof statements / sizeof *statements; i++)
        database_run(database, statements[i], "");
    ck_assert_msg(database_close(database, &error), "%s", error.text);
}

static void report(const char *what, struct figures *times)
{
    double median = figures_percentile(times, 50);

    printf("  %-18s %5.1f ms, of at most %d\n", what, median, LIMIT_MS);
    figures_free(times);
    ck_assert(median <= LIMIT_MS);
}

START_TEST(a_large_host_answers_at_once)
{
    struct figures title = {0}, scores = {0}, recent = {0};

    fill_database();
    assert_run(gate_command("ana", "name Ana", "gate"), 0, "Ana");
    for (int i = 0; i < TRIES; i++) {
        int64_t began = clock_ms();
        struct pty *pty = gate_visit("ana", "", "gate");

        pty_wait(pty, "On now");
        figures_add(&title, (double)(clock_ms() - began));
        pty_quit(pty);
        began = clock_ms();
        assert_run(gate_command("ana", "scores", "gate"), 0, "P10000");
        figures_add(&scores, (double)(clock_ms() - began));
        began = clock_ms();
        assert_run(gate_command("ana", "recent", "gate"), 0, "r100000");
        figures_add(&recent, (double)(clock_ms() - began));
    }
    puts("With 10,000 visitors and 100,000 results");
    report("the title screen", &title);
    report("scores", &scores);
    report("recent", &recent);
}
END_TEST

static void step(struct match_source *source)
{
    int64_t next = source->ops->tick(source, clock_ms());

    socket_wait(source->fd, source->wants_write, clock_sooner(next, clock_ms() + 1));
}

/* One visitor opens a room against an idle seat, and on the cue ends the match by their own shot.
 */
static _Noreturn void play(int number, int ready, int cue)
{
    struct visitor visitor = {.rooms = 1, .disk = 1024, .host_rooms = ROOMS, .archive = 1024};
    struct host_request request;
    struct header header;
    struct error error;
    char key[32];

    text_format(key, sizeof key, "ssh-ed25519 key%d", number);
    header_init(&header);
    header.seat_count = 2;
    header.rounds = 1;
    header.no_shop = true;
    content_builtin_opponent(&header.seats[1], "idle");
    ck_assert(content_rules(&header, BRIEF_RULES, &error) == LOOKUP_FOUND &&
              admission_grant(&visitor, key, &error));
    host_request_open(&request, &(struct ssh_target){0},
                      &(struct room_spec){.header = &header, .name = "Ana", .public = true}, false);
    ck_assert_msg(host_request_wait(&request), "%s", request.error.text);

    struct session *session = session_enter_opened(&request, &(struct join_options){.name = "Ana"});
    struct match_source *source = &session->client.source;
    while (!source->game || source->game->match.phase != PHASE_ROUND)
        step(source);
    close(ready);
    ck_assert_int_eq(read(cue, key, 1), 0);
    source->ops->submit(
        source, &(struct record){.kind = &shot_record, .command = {.angle = 900, .power = 1}});
    while (source->game->match.phase != PHASE_OVER)
        step(source);
    _exit(EXIT_SUCCESS);
}

static int count_finished(void)
{
    glob_t found;
    int count = 0;

    ck_assert_int_eq(
        glob(".local/share/neodeol/visitors/*/.local/share/neodeol/replays/*.ndr", 0, NULL, &found),
        0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct library_entry entry = {.path = strdup(found.gl_pathv[i])};

        library_read(&entry);
        count += entry.finished;
        library_free_entry(&entry);
    }
    globfree(&found);
    return count;
}

static int count_stored(const char *sql)
{
    struct database *database = database_open(DATABASE_PATIENTLY);
    int count = (int)database_number(database, sql, "");
    struct error error;

    ck_assert_msg(database_close(database, &error), "%s", error.text);
    return count;
}

START_TEST(rooms_that_end_at_once_are_each_counted_once)
{
    int ready[2], cue[2], killed = 0;
    pid_t players[ROOMS];
    size_t count;
    char nothing;

    child_set_self(test_binary());
    ck_assert(pipe(ready) == 0 && pipe(cue) == 0);
    for (int number = 0; number < ROOMS; number++) {
        if ((players[number] = fork()) == 0) {
            close(cue[1]);
            play(number, ready[1], cue[0]);
        }
    }
    close(ready[1]);
    ck_assert_int_eq(read(ready[0], &nothing, 1), 0);

    struct room *rooms = directory_list(&count);
    ck_assert_uint_eq(count, ROOMS);
    close(cue[1]);
    /* Each is killed a little later, so that they die at every stage of ending. */
    for (size_t i = 0; i < count; i += KILLED_EVERY, killed++) {
        poll(NULL, 0, KILL_EVERY_MS);
        kill(rooms[i].pid, SIGKILL);
    }
    for (int number = 0; number < ROOMS; number++) /* they would reopen their rooms */
        kill(players[number], SIGKILL);
    while (wait(NULL) > 0)
        continue;

    int early = count_stored("SELECT count(*) FROM results");
    free(rooms);
    rooms = directory_list(&count); /* one may have been reopened meanwhile */
    for (size_t i = 0; i < count; i++)
        real_room_stop(&rooms[i], SIGTERM);
    for (int64_t deadline = clock_ms() + 60000;
         clock_ms() < deadline && count_stored("SELECT count(*) FROM results") < count_finished();)
        assert_run(test_run("admin", "stats"), 0, "matches");

    int finished = count_finished();
    printf("%d rooms end at once, and %d referees are killed\n  %d matches finished, of which %d "
           "were counted at once, and %d in the end\n",
           ROOMS, killed, finished, early,
           count_stored("SELECT value FROM counts WHERE name = 'matches'"));
    ck_assert_int_eq(count_stored("SELECT value FROM counts WHERE name = 'matches'"), finished);
    ck_assert_int_eq(count_stored("SELECT count(*) FROM players"), 2LL * finished);
    free(rooms);
}
END_TEST

void add_tests(TCase *tests)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    real_room_prepare(tests);
    tcase_add_test(tests, a_large_host_answers_at_once);
    tcase_add_test(tests, rooms_that_end_at_once_are_each_counted_once);
}
