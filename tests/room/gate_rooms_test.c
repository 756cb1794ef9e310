/* The rooms of a gate: which are published, who is idle in them, and which count as open. */
#include "base/text.h"
#include "os/file.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/term/run_player.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#define GATE "gate", "--content", "club"
#define HOST "host --rules brief --seed 1 --rounds 1 --no-shop --aim-time 0"
#define NOTICE "is public: anyone can see"

enum { PAST_IDLE_MS = 1500 }; /* well over the limit that these tests give to --idle */

/* The gate takes any text for a key, so ssh-keygen is not needed. */
static void prepare(void)
{
    struct error error;

    ck_assert(file_make_parents("club/rules/x", &error) &&
              rename(BRIEF_RULES, "club/rules/brief.json") == 0);
    test_write("ana.pub", "ssh-ed25519 ana \n");
    test_write("bo.pub", "ssh-ed25519 bo \n");
    test_write("cy.pub", "ssh-ed25519 cy \n");
    assert_run(gate_command("ana", "name Ana", GATE), 0, "Ana");
    assert_run(gate_command("bo", "name Bo", GATE), 0, "Bo");
}

/* A command and the code of the one open room. The result lasts until the next call. */
static const char *in_the_room(const char *command)
{
    static char words[64];

    text_format(words, sizeof words, "%s %s", command, real_room_find().code);
    return words;
}

static bool is_counted(struct pty *pty, const void *context)
{
    json_t *counts = gate_json(test_run("admin", "stats", "--json"));
    bool counted = json_integer_value(json_object_get(counts, "matches")) > 0;

    (void)pty, (void)context;
    json_decref(counts);
    return counted;
}

START_TEST(a_match_is_published_only_if_everyone_in_it_is_told)
{
    bool public = _i;
    struct pty *ana = gate_visit("ana", public ? HOST " --public" : HOST, GATE);

    pty_wait(ana, "waiting for a friend");
    ck_assert(pty_shows(ana, NOTICE) == public);
    assert_run(gate_command("cy", "rooms --json", GATE), 0,
               public ? "\"public\": true" : "\"public\": false");

    /* The last to come never sees the lobby. */
    struct pty *bo = gate_visit("bo", in_the_room("join"), GATE);
    pty_wait(bo, public ? NOTICE : "Ana's turn");
    real_room_miss(ana);
    pty_wait(bo, public ? " public  Space fire" : "Space fire");
    real_room_resign(bo);
    pty_wait_until(ana, is_counted, NULL, "the result");
    ck_assert(!strstr(pty_output(bo), "public") == !public);
    pty_quit(ana);
    pty_quit(bo);
    assert_run(gate_command("cy", "recent", GATE), 0, public ? "Ana won" : "Nothing");
}
END_TEST

START_TEST(a_room_is_not_public_where_that_cannot_be)
{
    assert_run(gate_command("ana", "host --public --unlisted", GATE), 2, "cannot be both");
    assert_run(gate_command("ana", "host --public --resume x", GATE), 2, "for a new match");
    assert_run(test_run("host", "--public"), 1, "only a public host");
    ck_assert_uint_eq(real_room_count(), 0);
}
END_TEST

static void assert_stays(struct pty *pty)
{
    pty_sync(pty);
    ck_assert_ptr_null(strstr(pty_output(pty), "no key has been pressed"));
}

START_TEST(only_the_player_who_keeps_the_others_waiting_is_idle)
{
    struct pty *ana = gate_visit("ana", HOST, GATE);

    pty_wait(ana, "waiting for a friend");

    struct pty *cy = gate_visit("cy", in_the_room("watch"), GATE, "--idle", "1"),
               *bo = gate_visit("bo", in_the_room("join"), GATE, "--idle", "1");
    pty_wait(bo, "Ana's turn");
    pty_wait(cy, "Ana's turn");
    pty_pass(PAST_IDLE_MS);
    assert_stays(bo);
    real_room_miss(ana);
    ck_assert_int_eq(pty_wait_exit(bo), 0);
    assert_contains(pty_output(bo), "no key has been pressed");
    assert_stays(cy);
    pty_free(bo);
    pty_quit(cy);
    pty_quit(ana);
}
END_TEST

START_TEST(waiting_in_a_lobby_and_watching_a_run_are_not_idle)
{
    struct pty *ana = gate_visit("ana", "expedition --class scout", GATE);

    run_player_set_out(ana);

    struct pty *watcher = gate_visit("cy", "watch ana", GATE, "--idle", "1"),
               *dueller = gate_visit("bo", "anyone", GATE, "--idle", "1"),
               *host = gate_visit("cy", HOST, GATE, "--idle", "1");
    pty_wait(watcher, "Ana's turn");
    pty_wait(dueller, "Waiting for an opponent");
    pty_wait(host, "waiting for a friend");
    pty_pass(PAST_IDLE_MS);
    assert_stays(watcher);
    assert_stays(dueller);
    assert_stays(host);
    pty_quit(watcher);
    pty_quit(dueller);
    pty_quit(host);
    pty_quit(ana);
}
END_TEST

START_TEST(a_finished_room_counts_only_until_its_players_have_left)
{
    const char *limit = _i ? "--max-rooms" : "--rooms";

    for (int match = 0; match < 3; match++) {
        struct pty *ana = gate_visit("ana", HOST " --seats 2 ai:idle", GATE, limit, "1");

        real_room_resign(ana);
        pty_wait(ana, "rematch");
        assert_run(gate_command("ana", "host", GATE, limit, "1"), 1, "rooms");
        pty_quit(ana);
        /* The first list that a referee answers after the player has left may show it closing. */
        real_room_count();
        ck_assert_uint_eq(real_room_count(), 1);
    }
}
END_TEST

/* Has Cy open a room through `relay`, with a header that he wrote himself. */
static void open_as_cy(const char *players, bool resume)
{
    char request[512];

    text_format(
        request, sizeof request,
        "{\"t\":\"open\",\"protocol\":1,\"oldest\":1,\"version\":\"1.0.0\",\"aimTime\":0,"
        "\"shopTime\":0,\"fingerprint\":%lu,\"resume\":%s,\"count\":0,\"header\":{\"neodeol\":1,"
        "\"rules\":\"classic\",\"mapSeed\":1,\"date\":\"2026-03-14T12:00:00Z\",\"players\":%s}}\n",
        0xF7412FDAul, resume ? "true" : "false", players);
    test_write("request", request);
    gate_ask("cy", "relay");
    assert_run(test_run_with("request", (const char *[]){GATE, NULL}), 0, "\"opened\"");
}

START_TEST(a_resumed_match_seats_nobody_under_anothers_name)
{
    open_as_cy("[{\"name\":\"Ana\"},{\"name\":\"Bo\"}]", true);

    struct pty *cy = gate_visit("cy", in_the_room("join"), GATE);
    ck_assert_int_eq(pty_wait_exit(cy), 1);
    assert_contains(pty_text(cy), "other visitors' names");
    pty_free(cy);

    struct pty *bo = gate_visit("bo", in_the_room("join"), GATE);
    pty_wait(bo, "Bo");

    struct room room = real_room_find();
    real_room_stop(&room, SIGKILL);
    pty_free(bo);
}
END_TEST

START_TEST(a_computer_player_cannot_be_given_a_visitors_name)
{
    open_as_cy("[{\"name\":\"Cy\"},{\"name\":\"Ana\",\"ai\":\"easy\"}]", _i);

    struct room room = real_room_find();
    ck_assert_str_eq(room.seats[1].name, "Computer");
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_checked_fixture(tests, prepare, NULL);
    tcase_add_loop_test(tests, a_match_is_published_only_if_everyone_in_it_is_told, 0, 2);
    tcase_add_test(tests, a_room_is_not_public_where_that_cannot_be);
    tcase_add_test(tests, only_the_player_who_keeps_the_others_waiting_is_idle);
    tcase_add_test(tests, waiting_in_a_lobby_and_watching_a_run_are_not_idle);
    tcase_add_loop_test(tests, a_finished_room_counts_only_until_its_players_have_left, 0, 2);
    tcase_add_test(tests, a_resumed_match_seats_nobody_under_anothers_name);
    tcase_add_loop_test(tests, a_computer_player_cannot_be_given_a_visitors_name, 0, 2);
}
