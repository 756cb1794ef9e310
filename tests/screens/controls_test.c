/* Aiming and firing as a player does it: keys and the mouse in, shots in the recording out. */
#include "base/arith.h"
#include "base/text.h"
#include "input/charge.h"
#include "support/term/duel.h"
#include "support/test.h"

#include <stdlib.h>

#define SPACE_DOWN "\033[32;;32u"
#define SPACE_HELD "\033[32;1:2;32u"
#define SPACE_UP "\033[32;1:3u"

enum { FIRST_PIN = 600 };

static const struct pty_options kitty = {.kitty = true};

static bool gauge_is(struct pty *pty, const void *power)
{
    return duel_gauge(pty) == *(const int *)power;
}

static void wait_gauge(struct pty *pty, int power)
{
    pty_wait_until(pty, gauge_is, &power, "a figure on the gauge");
}

static bool is_charged(struct pty *pty, const void *power)
{
    return duel_gauge(pty) != FIRST_PIN && duel_gauge(pty) >= *(const int *)power;
}

static int wait_charged(struct pty *pty, int power)
{
    pty_wait_until(pty, is_charged, &power, "the gauge to rise");
    return duel_gauge(pty);
}

static void expect_angle(struct pty *pty, const char *keys, const char *angle)
{
    char text[32];

    text_format(text, sizeof text, "ANGLE %s°", angle);
    pty_press(pty, keys);
    pty_wait(pty, text);
}

START_TEST(keys_turn_the_barrel_and_move_the_pin)
{
    struct pty *pty = duel_start(NULL);

    expect_angle(pty, ": 5 0 Enter", "50.0");
    expect_angle(pty, "Left", "50.5");
    expect_angle(pty, ", Shift-Left H", "50.8");
    expect_angle(pty, "Right", "50.3");
    expect_angle(pty, ".", "50.2");
    expect_angle(pty, "h", "50.7");
    expect_angle(pty, "/", "129.3");
    expect_angle(pty, "l", "128.8");
    pty_press(pty, "Up");
    wait_gauge(pty, FIRST_PIN + 5);
    pty_press(pty, "PageDown j");
    wait_gauge(pty, FIRST_PIN - 50);
    duel_expect_shots(pty, 0);
    pty_press(pty, "Enter");
    duel_wait_shots(pty, 1);
    ck_assert_int_eq(duel_last("angle"), 1288);
    ck_assert_int_eq(duel_last("power"), FIRST_PIN - 50);
    pty_quit(pty);
}
END_TEST

START_TEST(a_held_arrow_turns_faster)
{
    struct pty *pty = duel_start(NULL);
    int presses = 0;

    expect_angle(pty, ": 0 Enter", "0.0");
    for (; !pty_shows(pty, "ANGLE 180.0"); presses++) {
        pty_press(pty, "Left");
        pty_pass(10);
    }
    ck_assert_int_lt(presses, 360);
    pty_quit(pty);
}
END_TEST

START_TEST(each_player_keeps_their_angle_and_pin)
{
    duel_settings("speed = 800\n");

    struct pty *pty = duel_start(NULL);
    pty_type(pty, ":20 1400\r");
    pty_wait(pty, "Bo's turn");
    pty_type(pty, ":165.5 1300\r");
    pty_wait(pty, "Ana's turn");
    ck_assert_int_eq(duel_last("angle"), 1655);
    ck_assert_int_eq(duel_last("power"), 1300);
    pty_wait(pty, "ANGLE 20.0°");
    wait_gauge(pty, 1400);
    pty_quit(pty);
}
END_TEST

START_TEST(a_drive_shows_its_cost_and_can_be_taken_back)
{
    struct pty *pty =
        pty_run("play", "--rules", "standard", "--seed", "1", "--record", DUEL_FILE, "Ana", "Bo");

    pty_click_on(pty, "Fuel");
    pty_click_on(pty, "Done");
    pty_sync(pty);
    pty_press(pty, "Tab");
    pty_wait(pty, "ANGLE");
    pty_press(pty, "[ [");
    pty_wait(pty, " fuel.");
    pty_press(pty, "Backspace");
    pty_wait(pty, "Back where you stood");
    pty_press(pty, "a Enter");
    duel_wait_shots(pty, 1);
    ck_assert_int_eq(duel_last("drive"), -2);
    pty_quit(pty);
}
END_TEST

START_TEST(repeats_charge_and_their_end_fires_and_their_rate_is_kept)
{
    setenv("SSH_CONNECTION", "far", 1); /* for the patience that a busy machine needs too */

    struct pty *pty = duel_start(NULL);
    pty_type(pty, " ");

    int least = wait_charged(pty, 160);
    for (int i = 0; i < 12; i++) {
        pty_type(pty, " ");
        pty_pass(30);
    }
    duel_wait_shots(pty, 1);
    ck_assert_int_gt(duel_last("power"), least);
    pty_quit(pty);

    char *kept = test_read(".local/state/neodeol/repeat.ini", NULL);
    assert_contains(kept, "interval = ");
    free(kept);
}
END_TEST

START_TEST(a_lone_tap_says_so_and_escape_cancels)
{
    struct pty *pty = duel_start(NULL);

    pty_type(pty, " ");
    pty_wait(pty, "tap again to fire");
    pty_type(pty, "\033");
    pty_wait_gone(pty, "tap again to fire");
    duel_expect_shots(pty, 0);
    ck_assert_int_eq(duel_gauge(pty), FIRST_PIN);
    pty_quit(pty);
}
END_TEST

START_TEST(a_real_release_fires_and_neither_the_pin_nor_the_top_does)
{
    struct pty *pty = duel_start(&kitty);

    pty_sync(pty);
    assert_contains(pty_output(pty), "\033[>31u");
    pty_type(pty, SPACE_DOWN SPACE_HELD);
    wait_gauge(pty, CHARGE_FULL);
    duel_expect_shots(pty, 0);
    pty_type(pty, SPACE_UP);
    duel_wait_shots(pty, 1);
    ck_assert_int_eq(duel_last("power"), CHARGE_FULL);
    pty_quit(pty);
}
END_TEST

START_TEST(losing_focus_cancels)
{
    struct pty *pty = duel_start(&kitty);

    pty_type(pty, SPACE_DOWN);
    wait_charged(pty, 100);
    pty_type(pty, "\033[O" SPACE_UP);
    duel_expect_shots(pty, 0);
    ck_assert_int_eq(duel_gauge(pty), FIRST_PIN);
    pty_quit(pty);
}
END_TEST

START_TEST(the_kitty_protocol_is_off_for_typing)
{
    struct pty *pty = duel_start(&kitty);

    pty_sync(pty);
    pty_type(pty, "\033[59:58;2;58u");
    pty_wait(pty, "Angle and power");
    ck_assert_ptr_null(strstr(strstr(pty_output(pty), "\033[<u"), "\033[>"));
    pty_quit(pty);
}
END_TEST

static const char *const harmless[] = {
    "\033[200~ a b \r\r \033[201~",
    "?     ",
    "?\r\r\r\r",
    ":45\r\r\r\r",
    ("?\033[32u" SPACE_HELD SPACE_HELD SPACE_UP),
    "?\033[13u\033[13;1:2u",
};

START_TEST(a_paste_or_a_key_that_closed_a_screen_starts_nothing)
{
    struct pty *pty = duel_start(&kitty);

    pty_type(pty, harmless[_i]);
    duel_expect_shots(pty, 0);
    ck_assert_int_eq(duel_gauge(pty), FIRST_PIN);
    pty_quit(pty);
}
END_TEST

START_TEST(the_mouse_aims_sets_the_pin_and_charges)
{
    struct pty *pty = duel_start(NULL);
    int x, y;

    ck_assert(pty_find(pty, "POWER", &x, &y));
    expect_angle(pty, ": 9 0 Enter", "90.0");
    pty_click(pty, 78, 8);
    pty_wait_gone(pty, "ANGLE 90.0");
    pty_type(pty, "\033[<0;10;10M\033[<0;10;10m\033[<64;10;10M");
    wait_gauge(pty, FIRST_PIN + 5);
    pty_click(pty, 12, y);
    duel_expect_shots(pty, 0);
    ck_assert_int_lt(duel_gauge(pty), 200);
    pty_type(pty, "\033[<0;10;6M");

    int least = wait_charged(pty, 250);
    pty_type(pty, "\033[<0;10;6m");
    duel_wait_shots(pty, 1);
    ck_assert_int_ge(duel_last("power"), least);
    ck_assert_int_gt(duel_last("angle"), 900);
    pty_quit(pty);
}
END_TEST

START_TEST(charge_only_leaves_just_the_charge)
{
    duel_settings("tap-to-fire = yes\n");

    struct pty *pty = pty_run(DUEL, "--charge-only", "Ana", "Bo");
    pty_wait(pty, "ANGLE");
    pty_press(pty, "Enter");
    pty_wait(pty, "only a charge");
    pty_type(pty, ":45\r");
    duel_expect_shots(pty, 0);
    pty_type(pty, " ");
    wait_charged(pty, 100);
    pty_type(pty, " ");
    duel_wait_shots(pty, 1);
    pty_quit(pty);
}
END_TEST

START_TEST(a_mistake_is_told_and_the_other_keys_apply_and_show_in_help)
{
    duel_settings("[keys]\nfire = Ctrl-Banana\nmirror = w Insert\n");

    struct pty *pty = duel_start(NULL);
    pty_wait(pty, "settings.ini:2:");
    expect_angle(pty, ": 3 0 Enter m w", "150.0");
    pty_press(pty, "?");
    pty_wait(pty, "w Ins ");
    pty_press(pty, "Ctrl-C");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    assert_contains(pty_output(pty), "settings.ini:2: 'Ctrl-Banana' is not a key");
    pty_free(pty);
}
END_TEST

START_TEST(the_settings_screen_changes_the_game_and_the_file)
{
    duel_settings("; mine\nspeed = 50 ; slow\n");

    struct pty *pty = duel_start(NULL);
    pty_press(pty, "? Tab Enter Enter Ctrl-U Z o ë Enter");
    pty_click_on(pty, "Speed");
    pty_click_on(pty, "Keys…");
    pty_wait(pty, "redraw");
    pty_press(pty, "PageDown Down Down");
    pty_click_on(pty, "mirror the angle");
    pty_click_on(pty, "Use another key");
    pty_wait(pty, "Press a key");
    pty_press(pty, "F2");
    pty_wait(pty, "Taken from");
    expect_angle(pty, "Esc Esc : 3 0 Enter F2", "150.0");
    pty_quit(pty);

    char *text = test_read(SETTINGS_FILE, NULL);
    ck_assert_str_eq(text, "; mine\nspeed = 75% ; slow\nname = Zoë\n\n"
                           "[keys]\nglyphs = g\nmirror = F2\n");
    free(text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, keys_turn_the_barrel_and_move_the_pin);
    tcase_add_test(tests, a_held_arrow_turns_faster);
    tcase_add_test(tests, each_player_keeps_their_angle_and_pin);
    tcase_add_test(tests, a_drive_shows_its_cost_and_can_be_taken_back);
    tcase_add_test(tests, repeats_charge_and_their_end_fires_and_their_rate_is_kept);
    tcase_add_test(tests, a_lone_tap_says_so_and_escape_cancels);
    tcase_add_test(tests, a_real_release_fires_and_neither_the_pin_nor_the_top_does);
    tcase_add_test(tests, losing_focus_cancels);
    tcase_add_test(tests, the_kitty_protocol_is_off_for_typing);
    tcase_add_loop_test(tests, a_paste_or_a_key_that_closed_a_screen_starts_nothing, 0,
                        COUNT_OF(harmless));
    tcase_add_test(tests, the_mouse_aims_sets_the_pin_and_charges);
    tcase_add_test(tests, charge_only_leaves_just_the_charge);
    tcase_add_test(tests, a_mistake_is_told_and_the_other_keys_apply_and_show_in_help);
    tcase_add_test(tests, the_settings_screen_changes_the_game_and_the_file);
}
