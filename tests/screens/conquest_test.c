/* Conquest and breakthrough as a player meets them. */
#include "game/game.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>

#define CONQUEST "--mode", "conquest", "--map", "spillway"

START_TEST(allies_take_orders_and_a_saved_match_goes_on)
{
    duel_settings("speed = 800\ncolours = none\n");

    struct pty *pty = pty_run(DUEL_UNDER("frontier"), CONQUEST, "--teams", "1,1,2", "--classes",
                              "scout,scout,scout", "Ana", "ai:3", "ai:idle");
    pty_wait(pty, "; orders");
    pty_wait(pty, "A 64");
    pty_press(pty, "y Down Enter");
    pty_wait(pty, "Ana asks for an attack on point 2.");
    pty_wait(pty, "takes 2");
    pty_quit(pty);

    pty = pty_run("resume", DUEL_FILE);
    pty_wait(pty, "takes 2");
    pty_wait(pty, "; orders");
    pty_press(pty, "n");
    pty_wait(pty, "Cycle 2/30");
    pty_quit(pty);
    assert_run(test_run("verify", DUEL_FILE), 0, "");
}
END_TEST

/* Returns once Ana is asked how to come back. */
static struct pty *lose_a_tank(void)
{
    duel_settings("speed = 800\n");
    test_write("frail.json", "{\"extends\":\"frontier\",\"opening_status\":null,\"classes\":{"
                             "\"scout\":{\"traits\":{\"hp\":1}}}}");

    struct pty *pty =
        pty_run(DUEL_UNDER("frail.json"), CONQUEST, "--classes", "scout,scout", "Ana", "ai:idle");
    real_room_resign(pty);
    pty_wait(pty, "Come back as what?");
    return pty;
}

START_TEST(a_destroyed_player_chooses_a_class_and_a_place)
{
    struct pty *pty = lose_a_tank();

    pty_wait(pty, "Enter choose");
    pty_press(pty, "Down Enter");
    pty_wait(pty, "Come back where?");
    pty_press(pty, "Enter");
    pty_wait(pty, "A 60");
    pty_wait_gone(pty, "Slam");
    pty_quit(pty);
}
END_TEST

START_TEST(a_typed_shot_is_fired_past_the_question_of_coming_back)
{
    struct pty *pty = lose_a_tank();

    pty_type(pty, ":77.5 640\r");
    pty_wait_gone(pty, "Come back");
    pty_sync(pty);
    pty_quit(pty);

    char *replay = test_read(DUEL_FILE, NULL);
    assert_contains(replay, "\"angle\":775,\"power\":640");
    ck_assert(!strstr(replay, "\"deploy\",\"slot\":0"));
    free(replay);
}
END_TEST

START_TEST(a_replay_shows_tickets_and_can_be_taken_over)
{
    const char *path =
        test_source(_i ? "tests/data/mode-breakthrough.ndr" : "tests/data/mode-conquest.ndr");

    assert_run(test_run("report", path), 0, "Tickets");
    duel_settings("speed = 800\n");

    struct pty *pty = pty_run("replay", "--turn", "20", path);
    pty_wait(pty, "Cycle");
    pty_press(pty, "t");
    pty_wait(pty, "Tinker 2");
    pty_press(pty, "Enter");
    pty_wait(pty, "n no shot");
    pty_quit(pty);
}
END_TEST

START_TEST(a_room_has_the_mode_and_a_spectator)
{
    const char *mode = _i ? "breakthrough" : "conquest";

    real_room_use_home("Ana");
    duel_settings("speed = 800\n");

    struct pty *ana = pty_run("host", "--mode", mode, "--seed", "1", "--aim-time", "0", "--classes",
                              "scout,scout");
    pty_wait(ana, "waiting for a friend");
    pty_wait(ana, mode);

    struct room room = real_room_find();
    real_room_use_home("Bo");
    struct pty *bo = pty_run("join", room.code);
    pty_wait(bo, "Cycle 1/");
    real_room_use_home("Cy");
    struct pty *cy = pty_run("watch", room.code);
    pty_wait(cy, "Cycle 1/");

    for (int i = 0; i < 2; i++) {
        struct pty *next = i == _i ? bo : ana;

        pty_wait(next, "n no shot");
        pty_press(next, "n");
    }
    pty_wait(cy, "Cycle 2/");
    pty_quit(bo);
    pty_quit(cy);
    pty_quit(ana);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, allies_take_orders_and_a_saved_match_goes_on);
    tcase_add_test(tests, a_typed_shot_is_fired_past_the_question_of_coming_back);
    tcase_add_test(tests, a_destroyed_player_chooses_a_class_and_a_place);
    tcase_add_loop_test(tests, a_replay_shows_tickets_and_can_be_taken_over, 0, 2);
    tcase_add_loop_test(tests, a_room_has_the_mode_and_a_spectator, 0, 2);
}
