/* Keys and drawing in terminals that are not set up as ours are. */
#include "base/arith.h"
#include "canvas/colour.h"
#include "support/term/duel.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <ctype.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

START_TEST(backspace_cancels_a_charge_and_the_gauge_says_so)
{
    struct pty *pty = duel_start(&(struct pty_options){.kitty = true});

    pty_type(pty, "\033[32u");
    pty_wait(pty, "cancels");
    ck_assert(!pty_shows(pty, "Esc cancels"));
    pty_press(pty, "Backspace");
    pty_wait_gone(pty, "cancels");
    pty_type(pty, "\033[32;1:3u");
    duel_expect_shots(pty, 0);
    pty_quit(pty);
}
END_TEST

START_TEST(an_answer_that_comes_in_two_parts_is_not_typed)
{
    struct pty *pty = duel_start(NULL);

    pty_type(pty, "\033");
    pty_pass(80);
    pty_type(pty, "]11;rgb:1e1e/1e1e/1e1e\033\\");
    pty_sync(pty);

    char *settings = access(SETTINGS_FILE, F_OK) == 0 ? test_read(SETTINGS_FILE, NULL) : NULL;
    ck_assert(!settings || !strstr(settings, "\nglyphs = blocks"));
    free(settings);
    pty_quit(pty);
}
END_TEST

START_TEST(escdelay_is_how_long_a_sequence_may_pause)
{
    setenv("ESCDELAY", "5000", 1);

    struct pty *pty = duel_start(NULL);
    int pin = duel_gauge(pty);

    pty_type(pty, "\033");
    pty_pass(200);
    pty_type(pty, "[A");
    pty_sync(pty);
    ck_assert(!pty_shows(pty, "Paused") && duel_gauge(pty) > pin);
    pty_quit(pty);
}
END_TEST

START_TEST(the_menu_key_works_with_caps_lock_and_in_other_layouts)
{
    static const char *const keys[] = {"Q", "ㅂ", "й", "\033[1081::113u"};
    struct pty *pty = duel_start(&(struct pty_options){.kitty = _i == 3});

    pty_type(pty, keys[_i]);
    pty_wait(pty, "Paused");
    pty_quit(pty);
}
END_TEST

START_TEST(a_letter_of_no_known_layout_gets_a_hint)
{
    struct pty *pty = duel_start(NULL);

    pty_type(pty, "あ");
    pty_wait(pty, "is not a key here");
    pty_quit(pty);
}
END_TEST

START_TEST(the_notice_of_a_small_terminal_says_how_to_leave)
{
    const struct pty_options small = {.width = 70, .height = 20};
    struct pty *pty = pty_run_with(&small, DUEL, "Ana", "Bo");

    pty_wait(pty, "q quits");
    pty_press(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
}
END_TEST

START_TEST(suspending_leaves_the_palette_alone)
{
    struct pty *pty = duel_start(NULL);

    pty_press(pty, "Ctrl-Z");
    pty_wait_stopped(pty);
    kill(pty_pid(pty), SIGCONT);
    pty_wait(pty, "Ana's turn");
    pty_press(pty, "Ctrl-C");
    pty_wait_exit(pty);
    ck_assert(!strstr(pty_output(pty), "\033]104"));
    pty_free(pty);
}
END_TEST

START_TEST(a_locale_that_names_utf8_is_believed)
{
    setenv("LC_CTYPE", _i ? "UTF-8" : "xx_XX.utf8", 1);

    struct pty *pty = pty_run(DUEL, "민수", "Bo");
    pty_wait(pty, "● 민");
    pty_quit(pty);
}
END_TEST

START_TEST(the_linux_console_gets_no_quadrant_or_eighth_block)
{
    struct pty *pty = duel_start(&(struct pty_options){.term = "linux", .mute = true});

    pty_type(pty, ":45 600\r");
    pty_wait(pty, "Bo's turn");
    for (const unsigned char *at = (const unsigned char *)pty_output(pty); *at; at++)
        if (at[0] == 0xE2 && at[1] == 0x96 && at[2] < 0xA0) /* U+2580 to U+259F */
            ck_assert_msg(strchr("\x80\x84\x88\x8C\x90\x91\x92\x93", at[2]), "it drew %.3s", at);
    pty_quit(pty);
}
END_TEST

START_TEST(where_ambiguous_characters_are_wide_none_is_drawn)
{
    struct pty *pty = duel_start(&(struct pty_options){.mute = true});

    pty_wait(pty, "●");
    pty_type(pty, "\033[1;3R");
    pty_wait(pty, "<> aim");
    ck_assert(pty_shows(pty, "WIND") && !strpbrk(pty_text(pty), "\xC2\xC3"));
    ck_assert(!pty_shows(pty, "─") && !pty_shows(pty, "█") && !pty_shows(pty, "←"));
    pty_quit(pty);
}
END_TEST

static int rgb_or(int colour, int otherwise)
{
    return colour < 0 ? otherwise : colour_rgb(colour);
}

START_TEST(text_on_a_white_background_has_enough_contrast)
{
    const struct pty_options white = {.light = true};
    struct pty *pty = _i ? pty_start(&white, (const char *[]){NULL}) : duel_start(&white);

    pty_wait(pty, "help");
    pty_sync(pty);
    for (int i = 0; i < 80 * 24; i++) {
        struct pty_cell cell = pty_cell(pty, i % 80, i / 80);

        if (cell.code < 128 && isalnum((int)cell.code))
            ck_assert_msg(colour_contrast(rgb_or(cell.fg, 0), rgb_or(cell.bg, 0xFFFFFF)) >= 4.5,
                          "%c at %d is %d on %d", cell.code, i, cell.fg, cell.bg);
    }
    pty_quit(pty);
}
END_TEST

static bool cursor_is_in_row(struct pty *pty, const void *row)
{
    return pty_cursor_row(pty) == *(const int *)row;
}

START_TEST(the_cursor_rests_on_the_chosen_entry)
{
    struct pty *pty = pty_start(&(struct pty_options){0}, (const char *[]){NULL});
    int x, y;

    pty_wait(pty, "Quick match");
    pty_press(pty, "Down");
    pty_wait(pty, "Learn what the ground");
    ck_assert(pty_find(pty, "Puzzles and trials", &x, &y));
    pty_wait_until(pty, cursor_is_in_row, &y, "the cursor");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, backspace_cancels_a_charge_and_the_gauge_says_so);
    tcase_add_test(tests, an_answer_that_comes_in_two_parts_is_not_typed);
    tcase_add_test(tests, escdelay_is_how_long_a_sequence_may_pause);
    tcase_add_loop_test(tests, the_menu_key_works_with_caps_lock_and_in_other_layouts, 0, 4);
    tcase_add_test(tests, a_letter_of_no_known_layout_gets_a_hint);
    tcase_add_test(tests, the_notice_of_a_small_terminal_says_how_to_leave);
    tcase_add_test(tests, suspending_leaves_the_palette_alone);
    tcase_add_loop_test(tests, a_locale_that_names_utf8_is_believed, 0, 2);
    tcase_add_test(tests, the_linux_console_gets_no_quadrant_or_eighth_block);
    tcase_add_loop_test(tests, text_on_a_white_background_has_enough_contrast, 0, 2);
    tcase_add_test(tests, where_ambiguous_characters_are_wide_none_is_drawn);
    tcase_add_test(tests, the_cursor_rests_on_the_chosen_entry);
}
