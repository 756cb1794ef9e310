/* A mode that shared code has never heard of works everywhere. See hill.h. */
#include "base/text.h"
#include "support/room/real_room.h"
#include "support/term/duel.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define HILL "--mode", "hill", "--rounds", "1"
#define CLAIM "y"

static void use_the_game_with_the_hill(void)
{
    char binary[4096];

    text_format(binary, sizeof binary, "%.*s/tests/neodeol-hill",
                (int)(strrchr(test_binary(), '/') - test_binary()), test_binary());
    setenv("NEODEOL_BINARY", binary, 1);
}

START_TEST(the_game_itself_has_no_such_mode)
{
    assert_run(test_run("arena", HILL, "ai:1", "ai:1"), 2, "hill");
}
END_TEST

START_TEST(it_is_played_saved_resumed_and_traced)
{
    use_the_game_with_the_hill();

    struct pty *pty =
        pty_run(DUEL_UNDER("frontier"), HILL, "--classes", "scout,scout", "Ana", "ai:idle");
    pty_wait(pty, "Reigns: 0 0");
    pty_wait(pty, "Space fire");
    pty_press(pty, CLAIM);
    pty_wait(pty, "Reigns: 0* 0");
    real_room_miss(pty);
    pty_wait(pty, "Reigns: 1 1*");
    pty_quit(pty);

    pty = pty_run("resume", DUEL_FILE);
    pty_wait(pty, "Reigns: 1 1*");
    real_room_miss(pty);
    pty_wait(pty, "Reigns: 1 3*");
    pty_wait(pty, "reigns: 3.");
    pty_quit(pty);

    assert_run(test_run("verify", DUEL_FILE), 0, "");
    assert_run(test_run("trace", DUEL_FILE), 0, "reigned");
    assert_run(test_run("report", DUEL_FILE), 0, "wins round 1.");
}
END_TEST

/* Each claims the hill on every turn, so whoever goes first has won after five. */
START_TEST(computers_play_it_in_the_arena)
{
    use_the_game_with_the_hill();
    assert_run(test_run("arena", HILL, "--matches", "2", "--explain", "ai:idle", "ai:idle"), 0,
               "claims the hill");
}
END_TEST

START_TEST(a_room_relays_its_records)
{
    use_the_game_with_the_hill();

    struct pty *ana = pty_run("host", "--rules", "standard", "--mode", "hill", NO_CLOCK);
    pty_wait(ana, "waiting for a friend");

    struct room room = real_room_find();
    real_room_use_home("Bo");
    struct pty *bo = pty_run("join", room.code);
    pty_wait(ana, "Space fire");
    pty_press(ana, CLAIM);
    pty_wait(bo, "Reigns: 0* 0");
    real_room_miss(ana);
    pty_wait(bo, "Space fire");
    pty_press(bo, CLAIM);
    pty_wait(ana, "Reigns: 1 0*");
    pty_quit(bo);
    pty_quit(ana);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, the_game_itself_has_no_such_mode);
    tcase_add_test(tests, it_is_played_saved_resumed_and_traced);
    tcase_add_test(tests, computers_play_it_in_the_arena);
    tcase_add_test(tests, a_room_relays_its_records);
}
