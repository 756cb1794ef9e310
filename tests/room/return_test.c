/* A room's match belongs to its room, however its players come back. */
#include "base/text.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static struct room room;

static struct pty *enter(const char *home, const char *verb)
{
    real_room_use_home(home);
    return pty_run(verb, room.code);
}

/* Ana has fired, and Bo, whose turn it is, has left. The home is Bo's. */
static struct pty *play_until_bo_leaves(void)
{
    room = real_room_host(BRIEF);

    struct pty *ana = enter("Ana", "join");
    pty_wait(ana, "you, host");

    struct pty *bo = enter("Bo", "join");
    real_room_miss(ana);
    pty_wait(bo, "Space fire");
    pty_quit(bo);
    return ana;
}

enum { BY_CONTINUE, BY_RESUME, BY_THE_LIST, BY_THE_LIBRARY, WAYS };

START_TEST(every_way_back_leads_to_the_players_own_seat)
{
    struct pty *ana = play_until_bo_leaves();
    struct pty *bo = _i == BY_RESUME ? pty_run("resume")
                                     : pty_start(&(struct pty_options){0}, (const char *[]){NULL});

    if (_i == BY_CONTINUE)
        pty_click_on(bo, "Continue");
    if (_i == BY_THE_LIST) {
        pty_click_on(bo, "Rooms");
        pty_click_on(bo, room.code);
        pty_wait(bo, "return to your seat");
        pty_press(bo, "Enter");
    }
    if (_i == BY_THE_LIBRARY) {
        pty_click_on(bo, "Replays");
        pty_wait(bo, "unfinished");
        pty_press(bo, "Right");
        pty_click_on(bo, "Resume");
    }
    real_room_resign(bo);
    pty_wait(ana, "rematch");
    pty_quit(bo);
    pty_quit(ana);
}
END_TEST

START_TEST(a_spectator_has_nothing_to_resume)
{
    struct pty *ana = play_until_bo_leaves(), *cy = enter("Cy", "watch");

    pty_wait(cy, "Turn 2");
    pty_quit(cy);

    char *path = latest_replay(false);
    assert_run(test_run("resume"), 1, "no unfinished match");
    assert_run(test_run("resume", path), 1, "belongs to room");
    free(path);
    pty_quit(ana);
}
END_TEST

START_TEST(a_room_that_has_gone_is_offered_once_with_the_way_to_reopen_it)
{
    pty_quit(play_until_bo_leaves());
    real_room_stop(&room, SIGKILL);

    struct pty *bo = pty_run("resume");
    ck_assert_int_eq(pty_wait_exit(bo), 1);
    assert_contains(pty_output(bo), "to reopen it: neodeol host --resume");
    assert_run(test_run("resume"), 1, "no unfinished match");
    pty_free(bo);
}
END_TEST

START_TEST(a_newcomer_on_a_shared_account_ejects_nobody)
{
    struct pty *ana = play_until_bo_leaves(), *bo = enter("Bo", "join");

    pty_wait(bo, "Space fire");

    struct pty *cy = enter("Bo", "join");
    ck_assert_int_eq(pty_wait_exit(cy), 1);
    assert_contains(pty_output(cy), "the room is full");
    real_room_resign(bo);
    pty_wait(ana, "rematch");
    pty_free(cy);
    pty_quit(bo);
    pty_quit(ana);
}
END_TEST

static struct pty *visit(const char *key, const char *verb, const char *operand)
{
    char text[256];

    text_format(text, sizeof text, "publickey ssh-ed25519 %s\n", key);
    test_write(key, text);
    setenv("SSH_USER_AUTH", key, 1);
    text_format(text, sizeof text, "%s %s", verb, operand);
    setenv("SSH_ORIGINAL_COMMAND", text, 1);
    return pty_run("gate");
}

START_TEST(an_adjourned_match_on_a_gate_gets_one_room_and_its_seats_follow_keys)
{
    struct pty *ana =
        visit("ana", "host", "--rules standard --seed 1 --rounds 1 --no-shop --aim-time 0");

    pty_wait(ana, "you, host");
    room = real_room_find();

    struct pty *bo = visit("bo", "join", room.code), *cy = visit("cy", "watch", room.code);
    real_room_miss(ana);
    pty_wait(bo, "Space fire");
    pty_wait(cy, "Turn 2");
    pty_press(ana, "Esc");
    pty_click_on(ana, "Adjourn");
    pty_wait(ana, "Adjourn?");
    pty_press(ana, "y");
    ck_assert(pty_wait_exit(ana) == 0 && pty_wait_exit(bo) == 0 && pty_wait_exit(cy) == 0);
    assert_contains(pty_output(cy), "once a player has reopened it");

    assert_contains(pty_output(bo), "to come back: ");

    struct pty *list = visit("bo", "replays", "--json");
    ck_assert_int_eq(pty_wait_exit(list), 0);

    char *id = real_room_word_after(pty_output(list), "\"id\": \"");
    id[strcspn(id, "\"")] = '\0';
    pty_free(list);
    pty_free(ana);
    pty_free(bo);
    pty_free(cy);
    cy = visit("cy", "host --resume", id);
    ck_assert_int_eq(pty_wait_exit(cy), 1);
    assert_contains(pty_output(cy), "only its players");
    bo = visit("bo", "host --resume", id);
    pty_wait(bo, room.code);
    ana = visit("ana", "host --resume", id);
    pty_wait(bo, "Space fire");
    ck_assert_uint_eq(real_room_count(), 1);
    real_room_miss(bo);
    pty_wait(ana, "Turn 3");
    pty_free(cy);
    pty_quit(bo);
    pty_quit(ana);
    free(id);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_loop_test(tests, every_way_back_leads_to_the_players_own_seat, 0, WAYS);
    tcase_add_test(tests, a_spectator_has_nothing_to_resume);
    tcase_add_test(tests, a_room_that_has_gone_is_offered_once_with_the_way_to_reopen_it);
    tcase_add_test(tests, a_newcomer_on_a_shared_account_ejects_nobody);
    tcase_add_test(tests, an_adjourned_match_on_a_gate_gets_one_room_and_its_seats_follow_keys);
}
