/* Colour, hints, look mode and the end of a round, as a player sees them. */
#include "base/arith.h"
#include "ground/ground.h"
#include "os/file.h"
#include "os/png_file.h"
#include "support/room/real_room.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <stdlib.h>

#define DUEL "play", "--seed", "1", "--no-shop", "--classes", "scout,sapper", "Ana", "Bo"

static bool has_rgb(struct pty *pty, const void *context)
{
    (void)context;
    return strstr(pty_output(pty), "\033[38;2;");
}

START_TEST(true_colour_is_used_when_the_terminal_says_or_the_user_does)
{
    struct error error;

    if (_i == 0)
        setenv("COLORTERM", "truecolor", 1);
    if (_i == 1)
        file_replace(".config/neodeol/settings.ini", "colours = true\n", strlen("colours = true\n"),
                     &error);
    struct pty *pty = pty_run_with(&(struct pty_options){.mute = true}, DUEL);

    pty_wait(pty, "ANGLE");
    if (_i == 2) /* as a terminal answers through SSH */
        pty_type(pty, "\033P1$r0;48:2::1:2:3m\033\\");
    if (_i < 3)
        pty_wait_until(pty, has_rgb, NULL, "24-bit colour");
    else
        ck_assert(!has_rgb(pty, NULL));
    pty_quit(pty);
}
END_TEST

START_TEST(items_push_no_hint_off)
{
    test_write("rich.json", "{\"extends\": \"frontier\", \"items\": {\"shield\": {\"start\": 9}, "
                            "\"parachute\": {\"start\": 9}}}");
    struct pty *pty = pty_run(DUEL, "--rules", "rich.json");

    pty_wait(pty, "Space fire");
    pty_wait(pty, "[] drive");
    pty_wait(pty, "Tab weapon");
    pty_wait(pty, "×9");
    pty_wait(pty, " m");
    pty_press(pty, "?");
    pty_wait(pty, "scroll");
    pty_press(pty, "End");
    pty_wait(pty, "Scree holds a steep slope.");
    pty_quit(pty);
}
END_TEST

START_TEST(look_mode_goes_to_a_dam_and_tries_the_weapon_there)
{
    struct pty *pty =
        _i ? pty_run("range", "--rules", "arsenal", "--map", "dam", "--dummies", "2")
           : pty_run("play", "--map", "dam", "--no-shop", "--classes", "scout,scout", "Ana", "Bo");

    /* Under frontier the dam threatens Bo, so the cursor starts on it. */
    pty_wait(pty, _i ? "ANGLE" : "Bo X ");
    pty_press(pty, _i ? "x ]" : "x");
    pty_wait(pty, "next support");
    pty_wait(pty, "This dam holds back");
    pty_wait(pty, _i ? "here: brings nothing down" : "lets out water");
    pty_quit(pty);
}
END_TEST

START_TEST(a_round_ends_with_its_best_shot_and_a_win)
{
    test_write("frail.json",
               "{\"extends\": \"frontier\", \"round\": {\"hp\": 1}, \"classes\": null}");
    struct pty *pty = pty_run("play", "--map", "ledge", "--rules", "frail.json", "--rounds", "1",
                              "--no-shop", "Ana", "Bo");

    pty_wait(pty, "ANGLE");
    pty_type(pty, ":45 855\r");
    pty_wait(pty, "The best shot again: Ana");
    pty_wait(pty, "Ana wins the match.");
    pty_wait(pty, "Final standings");
    pty_quit(pty);
}
END_TEST

START_TEST(a_turn_is_exported_as_a_picture)
{
    struct pixels first, last;
    struct error error;

    assert_run(test_run("export", test_source("tests/data/map-lakes.ndr"), "--png", "--turns", "1",
                        "-o", "first.png"),
               0, "");
    assert_run(test_run("export", "--png", "last.png", test_source("tests/data/map-lakes.ndr")), 0,
               "");
    ck_assert(png_file_read(&first, "first.png", 2000, 2000, &error));
    ck_assert(png_file_read(&last, "last.png", 2000, 2000, &error));
    ck_assert(first.width == GRID_WIDTH && first.height == GRID_HEIGHT);
    ck_assert(memcmp(first.colours, last.colours, sizeof(uint32_t) * GRID_WIDTH * GRID_HEIGHT) !=
              0);
    free(first.colours);
    free(last.colours);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, true_colour_is_used_when_the_terminal_says_or_the_user_does, 0, 4);
    tcase_add_test(tests, items_push_no_hint_off);
    tcase_add_loop_test(tests, look_mode_goes_to_a_dam_and_tries_the_weapon_there, 0, 2);
    tcase_add_test(tests, a_round_ends_with_its_best_shot_and_a_win);
    tcase_add_test(tests, a_turn_is_exported_as_a_picture);
}
