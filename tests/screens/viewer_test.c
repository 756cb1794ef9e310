/* Watching, seeking and taking over, and the library's screen. */
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/term/pty.h"
#include "support/test.h"

#include "base/arith.h"
#include "library/store.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define FILE_NAME "three.ndr"

/* Paused at the start of turn 1, and at the usual speed. */
static struct pty *watch_sample(void)
{
    duel_settings("speed = 100\n");
    sample_write(FILE_NAME, SAMPLE_LINES);

    struct pty *pty = pty_run("replay", FILE_NAME);
    pty_wait(pty, "pause");
    pty_press(pty, "Space Home");
    pty_wait(pty, "paused");
    pty_wait(pty, "turn 1/19");
    return pty;
}

START_TEST(keys_go_by_turns_rounds_numbers_and_highlights)
{
    static const char *const steps[][2] = {
        {"Right Right", "turn 3/19"},
        {"Left", "turn 2/19"},
        {"Down", "turn 8/19"},
        {"1 2 Enter", "turn 12/19"},
        {"Up", "turn 8/19"},
        {"Up", "turn 1/19"},
        {"Tab", "turn 4/19"},
        {"", "a kill"},
        {"Tab", "a big fall"},
        {": 2 0 Enter", "1 to 19"},
        {"Esc End", "Ana wins"},
        {"+", "2×"},
        {"- -", "0.5×"},
    };
    struct pty *pty = watch_sample();

    for (int i = 0; i < COUNT_OF(steps); i++) {
        pty_press(pty, steps[i][0]);
        pty_wait(pty, steps[i][1]);
    }
    pty_quit(pty);
}
END_TEST

START_TEST(the_collapse_can_be_taken_a_step_at_a_time)
{
    struct pty *pty = watch_sample();

    pty_press(pty, "5 Enter . . .");
    pty_wait(pty, "step 2");
    pty_press(pty, ".");
    pty_wait(pty, "step 3");
    pty_quit(pty);
}
END_TEST

START_TEST(it_opens_the_latest_match_where_it_is_told_and_stays_at_the_end)
{
    sample_store("three", SAMPLE_LINES);

    struct pty *pty = pty_run("replay", "--turn", "18", "--speed", "8");
    pty_wait(pty, "8×");
    pty_wait(pty, "Ana wins the match");
    pty_press(pty, "Space Left");
    pty_wait(pty, "Ana's turn");
    pty_quit(pty);
}
END_TEST

static int replay_from_stdin(void)
{
    dup2(open(FILE_NAME, O_RDONLY), STDIN_FILENO);
    return execl(test_binary(), "neodeol", "replay", "-", (char *)NULL);
}

START_TEST(a_replay_on_standard_input_still_takes_keys)
{
    sample_write(FILE_NAME, SAMPLE_LINES);

    struct pty *pty = pty_run_with(&(struct pty_options){.program = replay_from_stdin}, NULL);
    pty_wait(pty, "/19");
    pty_press(pty, "End");
    pty_wait(pty, "Ana wins the match");
    pty_quit(pty);
}
END_TEST

START_TEST(it_works_at_any_size)
{
    struct pty *pty = watch_sample();

    pty_press(pty, "Space");
    for (int size = 1; size < 24; size += 2) {
        pty_resize(pty, 3 * size - 2, size);
        pty_press(pty, size % 4 == 1 ? "Right #" : "Esc");
        pty_sync(pty);
        ck_assert(!pty_shows(pty, "Needs"));
    }
    pty_press(pty, "End");
    pty_wait(pty, "Ana wins the match");
    pty_quit(pty);
}
END_TEST

START_TEST(taking_over_goes_on_as_any_player_in_a_new_file)
{
    struct pty *pty = watch_sample();

    pty_press(pty, "3 Enter");
    pty_wait(pty, "turn 3/19");
    pty_press(pty, "Enter");
    pty_wait(pty, "Take over from turn 3");
    pty_press(pty, "Enter");
    pty_wait(pty, "pin");
    pty_type(pty, ":90 1500\r");
    pty_wait(pty, "Cy fires");
    pty_quit(pty);

    char *path = latest_replay(true), *original = sample_text(SAMPLE_LINES);
    struct game *game = must_load(path), *sample = sample_load();

    ck_assert_int_eq(game_recap(game, 2)->command.angle, game_recap(sample, 2)->command.angle);
    ck_assert_int_eq(game_recap(game, 3)->command.power, 1500);
    ck_assert_str_eq(game->ai[0], "normal");
    ck_assert_str_eq(game->ai[2], "");
    assert_file_holds(FILE_NAME, original);
    game_free(game);
    game_free(sample);
    free(original);
    free(path);
}
END_TEST

static struct pty *open_library(void)
{
    struct pty *pty = pty_run(NULL);

    pty_click_on(pty, "Replays");
    pty_wait(pty, "Ana, Bo, Cy");
    return pty;
}

START_TEST(the_best_shot_opens_at_its_turn)
{
    sample_store("three", SAMPLE_LINES);

    struct pty *pty = open_library();
    pty_press(pty, "Tab");
    pty_wait(pty, "85");
    pty_press(pty, "Enter");
    pty_wait(pty, "turn 5/19");
    pty_quit(pty);
}
END_TEST

START_TEST(a_replay_is_named_verified_and_deleted)
{
    char *path = strdup(sample_store("three", SAMPLE_LINES));
    struct pty *pty = open_library();

    pty_press(pty, "n");
    pty_wait(pty, "Enter accepts");
    pty_type(pty, "Tea %s/../\r");
    pty_wait_gone(pty, "Enter accepts");
    pty_wait(pty, "Tea %s/../");
    pty_press(pty, "Right");
    pty_click_on(pty, "Verify");
    pty_wait(pty, "Verified");

    struct game *game = must_load(path);
    ck_assert_str_eq(game->header.title, "Tea %s/../");
    pty_press(pty, "Esc Delete");
    pty_wait(pty, "for good?");
    ck_assert_int_eq(access(path, F_OK), 0);
    pty_press(pty, "y");
    pty_wait(pty, "will be kept here");
    ck_assert_int_ne(access(path, F_OK), 0);
    pty_quit(pty);
    game_free(game);
    free(path);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, keys_go_by_turns_rounds_numbers_and_highlights);
    tcase_add_test(tests, the_collapse_can_be_taken_a_step_at_a_time);
    tcase_add_test(tests, it_opens_the_latest_match_where_it_is_told_and_stays_at_the_end);
    tcase_add_test(tests, a_replay_on_standard_input_still_takes_keys);
    tcase_add_test(tests, it_works_at_any_size);
    tcase_add_test(tests, taking_over_goes_on_as_any_player_in_a_new_file);
    tcase_add_test(tests, the_best_shot_opens_at_its_turn);
    tcase_add_test(tests, a_replay_is_named_verified_and_deleted);
}
