/* The unfinished match of a host that ran release 1.2, restored under another account and home. */
#include "support/release.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define JOIN "join " RELEASE_HOST_CODE
#define STATE ".local/state/neodeol/visitors-rooms/00000001192453AE"
#define HOST_FOLDER ".local/share/neodeol/host/"
#define ENTRY HOST_FOLDER "closed/" RELEASE_HOST_CODE
#define ANAS_REPLAY                                                                                \
    ".local/share/neodeol/visitors/749de668-0/.local/share/neodeol/replays/" RELEASE_HOST_MATCH    \
    ".ndr"

static void restore(void)
{
    release_unpack("host.tar.gz");
    assert_run(test_run("admin", "unban", "eve"), 0, "");
}

static void assert_has_no_seat(const char *who, const char *words)
{
    struct pty *pty = gate_visit(who, words, "gate");

    ck_assert_int_eq(pty_wait_exit(pty), 1);
    assert_contains(pty_text(pty), "the room is full");
    pty_free(pty);
}

/* The backup has everything; or only the data directory; or not even its list of closed rooms. */
START_TEST(its_players_and_nobody_else_get_their_seats)
{
    ck_assert(_i < 1 || unlink(STATE) == 0);
    ck_assert(_i < 2 || unlink(ENTRY) == 0);

    struct pty *bo = gate_visit("bo", _i < 2 ? JOIN : "host --resume " RELEASE_HOST_MATCH, "gate");
    real_room_miss(bo);
    assert_has_no_seat("eve", JOIN " --name Ana");

    struct pty *ana = gate_visit("ana-laptop", JOIN, "gate");
    real_room_miss(ana);
    pty_wait(bo, "Space fire");
    pty_quit(ana);
    pty_quit(bo);
    assert_run(gate_command("ana", "report " RELEASE_HOST_MATCH, "gate"), 0, "3 turns");
}
END_TEST

START_TEST(a_seat_of_another_unix_users_visitor_goes_to_none_of_ours)
{
    file_swap(STATE, "65534/835250b2-0", "4242/80a4671c-0"); /* Eve's ID, at another gate */

    struct pty *ana = gate_visit("ana", JOIN, "gate");
    pty_wait(ana, "보라's turn");
    assert_has_no_seat("eve", JOIN);
    pty_quit(ana);
}
END_TEST

START_TEST(whoever_was_removed_stays_out)
{
    file_swap(STATE, "\"barred\":[]", "\"barred\":[\"65534/80a4671c-0\"]");

    struct pty *ana = gate_visit("ana", JOIN, "gate");
    pty_wait(ana, "보라's turn");

    struct pty *eve = gate_visit("eve", "watch " RELEASE_HOST_CODE, "gate");
    ck_assert_int_eq(pty_wait_exit(eve), 1);
    assert_contains(pty_text(eve), "has removed you");
    pty_free(eve);
    pty_quit(ana);
}
END_TEST

START_TEST(the_match_is_private_and_its_state_now_names_no_account)
{
    struct pty *bo = gate_visit("bo", JOIN, "gate");

    pty_wait(bo, "Space fire");
    ck_assert(!real_room_find().public);
    pty_quit(bo);

    char *state = test_read(STATE, NULL);
    assert_contains(state, "\"visitor\":\"835250b2-0\"");
    free(state);
}
END_TEST

START_TEST(a_friends_match_that_was_yet_to_be_counted_is_not_published)
{
    static const char archived[] = HOST_FOLDER "archive/" RELEASE_HOST_MATCH ".ndr";

    file_swap(ENTRY, "\"ended\":false", "\"ended\":true");
    ck_assert(rename(ENTRY, HOST_FOLDER "playing/" RELEASE_HOST_MATCH) == 0 &&
              link(ANAS_REPLAY, archived) == 0);

    struct process recent = gate_command("eve", "recent", "gate");
    ck_assert_ptr_null(strstr(recent.out, RELEASE_HOST_MATCH));
    assert_run(recent, 0, RELEASE_HOST_DUEL);
    assert_run(test_run("admin", "stats", "--json"), 0, "\"matches\": 2");
    ck_assert_int_ne(access(archived, F_OK), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_checked_fixture(tests, restore, NULL);
    tcase_add_loop_test(tests, its_players_and_nobody_else_get_their_seats, 0, 3);
    tcase_add_test(tests, a_seat_of_another_unix_users_visitor_goes_to_none_of_ours);
    tcase_add_test(tests, whoever_was_removed_stays_out);
    tcase_add_test(tests, the_match_is_private_and_its_state_now_names_no_account);
    tcase_add_test(tests, a_friends_match_that_was_yet_to_be_counted_is_not_published);
}
