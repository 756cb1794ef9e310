/* A public host with many records and waiting matches, and with referees that are killed. */
#include "base/arith.h"
#include "base/hash.h"
#include "base/text.h"
#include "game/content.h"
#include "host/database.h"
#include "host/identity/admission.h"
#include "host/identity/members.h"
#include "host/results/deadlines.h"
#include "host/visitor.h"
#include "library/library.h"
#include "os/clock.h"
#include "os/socket.h"
#include "room/challenges/challenges.h"
#include "room/client/session.h"
#include "room/transport/directory.h"
#include "sim/results/resignation.h"
#include "support/figures.h"
#include "support/room/club.h"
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
enum { WAITING_MATCHES = 5000, OPENING_LIMIT_MS = 200, TURNS_PLAYED = 13 };
enum { DUELS = 20, PAIRING_KILL_MS = 40 };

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

    club_run_sql(statements, COUNT_OF(statements));
}

static void pair(char code[CODE_SIZE], const char *challenger, const char *accepter)
{
    struct error error;

    ck_assert_msg(
        challenges_offer(challenger, accepter, (struct challenge_terms){true, 3}, code, &error) &&
            challenges_accept(challenger, accepter, code, &error),
        "%s", error.text);
}

/* What a player of a pairing does next. Its shots are lobs, which seldom end the match. */
static struct record next_move(const struct game *game, int slot)
{
    if (game->match.phase == PHASE_SHOP)
        return (struct record){.kind = &leave_record, .slot = slot};
    return (struct record){
        .kind = &shot_record,
        .slot = slot,
        .command = {.angle = slot ? 700 : 1100, .power = 500 + 10 * game->match.turn}};
}

/* Plays turns of a pairing until it waits for its accepter. Deletes it if it ends before that. */
static bool play_turns(struct pairing *pairing, const char *code)
{
    struct error error;
    struct game *game = deadlines_resume(pairing, code, &error);

    ck_assert_msg(game, "%s", error.text);
    while (game->match.phase != PHASE_OVER && game->match.turn < TURNS_PLAYED) {
        unsigned due = game_due_slots(game);
        struct record record =
            due ? next_move(game, !(due & 1)) : (struct record){.kind = &round_record};

        ck_assert_msg(game_apply(game, &record, &error), "%s", error.text);
    }

    bool waits = game->match.phase != PHASE_OVER;
    if (waits)
        deadlines_follow(pairing, game, 0);
    else
        pairing_remove(pairing);
    game_free(game);
    return waits;
}

/*
 * Ana gets as many of the matches as a visitor may have, and `codes` gets their rooms. The others
 * are copies of her last, between other visitors.
 */
static void fill_pairings(char codes[MAX_PAIRINGS][CODE_SIZE])
{
    char ana[LABEL_SIZE], name[NAME_SIZE], other[LABEL_SIZE], played[PATH_SIZE], copy[PATH_SIZE];
    struct pairing pairing;
    struct error error;

    ck_assert(challenges_find_visitor(ana, name, "Ana", &error));
    for (int i = 0, waits; i < MAX_PAIRINGS; i += waits) {
        text_format(other, sizeof other, "v%d", i + 1);
        pair(codes[i], other, ana);
        waits = play_turns(&pairing, codes[i]);
    }
    pairing_journal_path(played, pairing.code);
    for (int i = MAX_PAIRINGS; i < WAITING_MATCHES; i++) {
        text_format(pairing.code, sizeof pairing.code, "%05d", i);
        for (int slot = 0; slot < PAIRED_SLOTS; slot++)
            text_format(pairing.visitors[slot], LABEL_SIZE, "v%d", 2 * i + slot);
        ck_assert(pairing_journal_path(copy, pairing.code) && link(played, copy) == 0 &&
                  pairing_write(&pairing, &error));
    }
    deadlines_settle_all();
}

/* Prints the median, frees the times, and returns whether that is within `limit` milliseconds. */
static bool report(const char *what, struct figures *times, int limit)
{
    double median = figures_percentile(times, 50);

    printf("  %-18s %5.1f ms, of at most %d\n", what, median, limit);
    figures_free(times);
    return median <= limit;
}

START_TEST(a_large_host_answers_at_once)
{
    struct figures title = {0}, scores = {0}, recent = {0}, turns = {0}, opening = {0};
    char codes[MAX_PAIRINGS][CODE_SIZE], join[LABEL_SIZE];

    fill_database();
    assert_run(gate_command("ana", "name Ana", "gate"), 0, "Ana");
    fill_pairings(codes);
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
        began = clock_ms();
        assert_run(gate_command("ana", "turns --json", "gate"), 0, "your-turn");
        figures_add(&turns, (double)(clock_ms() - began));
    }
    for (int i = 0; i < MAX_PAIRINGS; i++) {
        text_format(join, sizeof join, "join %s", codes[i]);

        int64_t began = clock_ms();
        struct pty *pty = gate_visit("ana", join, "gate");

        pty_wait(pty, "public");
        figures_add(&opening, (double)(clock_ms() - began));
        pty_quit(pty);
    }
    puts("With 10,000 visitors, 100,000 results and 5,000 waiting matches");

    bool quick = report("the title screen", &title, LIMIT_MS);
    quick &= report("scores", &scores, LIMIT_MS);
    quick &= report("recent", &recent, LIMIT_MS);
    quick &= report("turns", &turns, LIMIT_MS);
    quick &= report("opening a match", &opening, OPENING_LIMIT_MS);
    ck_assert(quick);
}
END_TEST

static void step(struct match_source *source)
{
    int64_t next = source->ops->tick(source, clock_ms());

    socket_wait(source->fd, source->wants_write, clock_sooner(next, clock_ms() + 1));
}

/* Makes this process the visitor with this number. */
static void become(int number)
{
    struct visitor visitor = {.rooms = 1, .disk = 1024, .host_rooms = ROOMS, .archive = 1024};
    char key[32];
    struct error error;

    text_format(key, sizeof key, "ssh-ed25519 key%d", number);
    ck_assert_msg(admission_grant(&visitor, key, &error), "%s", error.text);
}

/* One visitor opens a room against an idle seat, and on the cue ends the match by their own shot.
 */
static _Noreturn void play(int number, int ready, int cue)
{
    struct host_request request;
    struct header header;
    struct error error;
    char nothing;

    become(number);
    header_init(&header);
    header.seat_count = 2;
    header.rounds = 1;
    header.no_shop = true;
    content_builtin_opponent(&header.seats[1], "idle");
    ck_assert(content_rules(&header, BRIEF_RULES, &error) == LOOKUP_FOUND);
    host_request_open(&request, &(struct ssh_target){0},
                      &(struct room_spec){.header = &header, .name = "Ana", .public = true}, false);
    ck_assert_msg(host_request_wait(&request), "%s", request.error.text);

    struct session *session = session_enter_opened(&request, &(struct join_options){.name = "Ana"});
    struct match_source *source = &session->client.source;
    while (!source->game || source->game->match.phase != PHASE_ROUND)
        step(source);
    close(ready);
    ck_assert_int_eq(read(cue, &nothing, 1), 0);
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
    /* The players pass no gate, which would have made the database. */
    ck_assert_int_eq(count_stored("SELECT count(*) FROM results"), 0);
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

/*
 * Comes into a pairing's room, makes a move if one is due, and leaves. `seen` is how many records
 * the player has ever been sent, of which the match must still have each. Returns whether it is
 * over.
 */
static bool visit(const char *code, size_t *seen)
{
    struct session *session =
        session_join(&(struct ssh_target){0}, code, &(struct join_options){.name = ""});
    struct client *client = &session->client;
    struct match_source *source = &client->source;
    bool moved = false, over = false;

    while (!source->ended && !over && !(moved && client->pending_count == 0)) {
        step(source);
        if (client->sync != SYNC_LIVE)
            continue;
        if (source->game->record_count < *seen)
            _exit(EXIT_FAILURE);
        *seen = source->game->record_count;
        source->ops->shown(source, *seen);
        over = source->game->match.phase == PHASE_OVER;
        if (!moved && client_is_awaited(client)) {
            struct record move =
                source->game->match.turn < TURNS_PLAYED
                    ? next_move(source->game, client->slot)
                    : (struct record){.kind = &resign_record, .slot = client->slot};

            source->ops->submit(source, &move);
            moved = true;
        }
    }
    session_free(session);
    return over;
}

static _Noreturn void correspond(int number, const char *code)
{
    size_t seen = 0;

    become(number);
    while (!visit(code, &seen))
        continue;
    _exit(EXIT_SUCCESS);
}

/* Gives the visitor with this number a name, and writes their ID. */
static void enrol(char id[LABEL_SIZE], int number)
{
    char name[NAME_SIZE];
    struct error error;

    text_format(name, sizeof name, "Player %c%c", 'a' + number / 8, 'a' + number % 8);
    if (fork() == 0) {
        become(number);
        _exit(members_name(visitor_current()->id, name, &error) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    wait(NULL);
    ck_assert_msg(challenges_find_visitor(id, (char[NAME_SIZE]){0}, name, &error), "%s",
                  error.text);
}

static bool kill_a_referee(int draw)
{
    size_t count;
    struct room *rooms = directory_list(&count);
    bool killed = count > 0 && kill(rooms[chance(1, draw, 0, 0) % count].pid, SIGKILL) == 0;

    free(rooms);
    return killed;
}

START_TEST(matches_by_days_lose_no_move_and_count_once_while_referees_are_killed)
{
    char ids[PAIRED_SLOTS][LABEL_SIZE], codes[DUELS][CODE_SIZE];
    int killed = 0, lost = 0, status;

    child_set_self(test_binary());
    signal(SIGPIPE, SIG_IGN);
    for (int duel = 0; duel < DUELS; duel++) {
        enrol(ids[CHALLENGER], 2 * duel);
        enrol(ids[ACCEPTER], 2 * duel + 1);
        pair(codes[duel], ids[CHALLENGER], ids[ACCEPTER]);
    }
    for (int number = 0; number < 2 * DUELS; number++)
        if (fork() == 0)
            correspond(number, codes[number / 2]);
    for (int playing = 2 * DUELS, draw = 0; playing > 0; draw++) {
        poll(NULL, 0, PAIRING_KILL_MS);
        killed += kill_a_referee(draw);
        for (; playing > 0 && waitpid(-1, &status, WNOHANG) > 0; playing--)
            lost += status != 0;
    }
    for (int64_t deadline = clock_ms() + 60000;
         clock_ms() < deadline && count_stored("SELECT count(*) FROM results") < DUELS;)
        assert_run(test_run("admin", "stats"), 0, "matches");

    int counted = count_stored("SELECT value FROM counts WHERE name = 'matches'");
    printf("%d matches by days are played while %d referees are killed\n  %d players lost a move, "
           "and %d results were counted\n",
           DUELS, killed, lost, counted);
    ck_assert_int_eq(lost, 0);
    ck_assert_int_eq(counted, DUELS);
    ck_assert_int_eq(count_stored("SELECT count(*) FROM visitors WHERE duels = 1"), 2LL * DUELS);
}
END_TEST

void add_tests(TCase *tests)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    real_room_prepare(tests);
    tcase_add_test(tests, a_large_host_answers_at_once);
    tcase_add_test(tests, rooms_that_end_at_once_are_each_counted_once);
    tcase_add_test(tests, matches_by_days_lose_no_move_and_count_once_while_referees_are_killed);
}
