/* The charge estimator, on recorded holds and on made-up ones, with a clock of our own. */
#include "input/charge.h"
#include "support/term/holds.h"
#include "support/test.h"

enum { DELAY = 500, INTERVAL = 30, LONG_AFTER = 5000 };

static struct charge charge;
static int64_t now = 1000;
static bool aiming = true;
static int shots, power;

static void pass(int milliseconds)
{
    for (int64_t end = now + milliseconds; now < end; now++) {
        shots += charge_fired(&charge, now, &power);
        charge_gauge(&charge, now);
    }
}

/* As the app and the battle do between them. Returns whether the key may shoot. */
static bool send(struct key key)
{
    key.time = now;

    bool fresh = charge_see(&charge, &key, aiming && (key.code == ' ' || key.code == K_ENTER));
    if (key.code == K_ESCAPE)
        charge_cancel(&charge);
    if (aiming && (key.code == ' ' || key.code == K_MOUSE))
        charge_key(&charge, &key);
    return fresh;
}

static bool tap(uint32_t code)
{
    return send((struct key){.code = code});
}

static void report(uint32_t code, enum key_motion motion)
{
    send((struct key){.code = code, .motion = motion, .exact = true});
}

static void repeat_for(int milliseconds)
{
    for (int i = 0; i < milliseconds / INTERVAL; i++) {
        tap(' ');
        pass(INTERVAL);
    }
}

static void hold(int milliseconds)
{
    tap(' ');
    pass(DELAY);
    repeat_for(milliseconds - DELAY);
}

static void expect_shot(int wanted, int tolerance)
{
    ck_assert_int_eq(shots, 0);
    pass(LONG_AFTER);
    ck_assert_int_eq(shots, 1);
    ck_assert_int_ge(power, wanted - tolerance);
    ck_assert_int_le(power, wanted + tolerance);
    shots = 0;
}

static void expect_nothing(void)
{
    pass(LONG_AFTER);
    ck_assert_int_eq(shots, 0);
    ck_assert(!charge_active(&charge));
}

START_TEST(recorded_holds_never_fire_early_and_are_accurate)
{
    static const struct spread worst[HOLD_LINKS] = {{0, 1},  {4, 15}, {3, 13},
                                                    {7, 21}, {9, 34}, {12, 38}};
    struct hold_score scores[HOLD_LINKS];

    holds_score(test_source("tests/data/holds.jsonl"), scores);
    for (int i = 0; i < HOLD_LINKS; i++) {
        ck_assert_int_ge(scores[i].holds, 18);
        ck_assert_int_eq(scores[i].early, 0);
        ck_assert_int_eq(scores[i].wrong, 0);
        ck_assert_int_eq(scores[i].snaps, 0);
        ck_assert_int_le(scores[i].error.median, worst[i].median);
        ck_assert_int_le(scores[i].error.p95, worst[i].p95);
    }
}
END_TEST

START_TEST(a_full_gauge_waits_for_the_release)
{
    hold(8000);
    ck_assert_int_eq(charge_gauge(&charge, now), CHARGE_FULL);
    expect_shot(CHARGE_FULL, 0);
    report(' ', KEY_PRESSED);
    pass(8000);
    report(' ', KEY_RELEASED);
    expect_shot(CHARGE_FULL, 0);
}
END_TEST

START_TEST(a_lone_tap_waits_for_another)
{
    tap(' ');
    pass(2000);
    ck_assert(charge_wants_tap(&charge, now));
    tap(' ');
    expect_shot(800, 0);

    report(' ', KEY_PRESSED);
    pass(80);
    report(' ', KEY_RELEASED);
    pass(920);
    ck_assert(charge_wants_tap(&charge, now));
    report(' ', KEY_PRESSED);
    expect_shot(400, 0);
}
END_TEST

START_TEST(another_key_stops_the_repeats_but_not_the_charge)
{
    hold(980);
    tap(K_LEFT);
    pass(1020);
    ck_assert(charge_wants_tap(&charge, now));
    tap(' ');
    expect_shot(800, 0);
}
END_TEST

START_TEST(escape_or_losing_focus_cancels_though_repeats_go_on)
{
    static const uint32_t stoppers[] = {K_ESCAPE, K_FOCUS_LOST};

    hold(1000);
    tap(stoppers[_i]);
    repeat_for(2000);
    expect_nothing();

    report(' ', KEY_PRESSED);
    pass(1000);
    tap(stoppers[_i]);
    report(' ', KEY_REPEATED);
    report(' ', KEY_RELEASED);
    expect_nothing();
}
END_TEST

START_TEST(half_a_key_holds_the_shot_back)
{
    hold(1000);
    charge.key_pending = true;
    pass(900);
    charge.key_pending = false;
    tap(K_FOCUS_LOST);
    expect_nothing();
}
END_TEST

START_TEST(a_paste_never_fires)
{
    for (const char *at = "  a b  "; *at; at++) {
        ck_assert(!send((struct key){.code = (uint32_t)*at, .pasted = true}));
        pass(150);
    }
    expect_nothing();
    for (const char *at = "a paste with no brackets "; *at; at++)
        tap((uint32_t)*at);
    ck_assert(!tap(K_ENTER));
    expect_nothing();
}
END_TEST

START_TEST(a_key_held_from_before_the_turn_never_fires)
{
    static const int delays[] = {200, 500, 660, 1000, 2000};

    aiming = false;
    tap(' ');
    aiming = true;
    pass(delays[_i]);
    repeat_for(3000);
    expect_nothing();
    hold(1010);
    expect_shot(400, 8);
}
END_TEST

START_TEST(enter_held_from_before_the_turn_is_not_fresh)
{
    aiming = false;
    ck_assert(tap(K_ENTER));
    aiming = true;
    pass(660);
    for (int i = 0; i < 100; i++) {
        ck_assert(!tap(K_ENTER));
        pass(83);
    }
    pass(400);
    ck_assert(tap(K_ENTER));
}
END_TEST

START_TEST(repeats_that_trail_a_shot_do_not_start_the_next)
{
    hold(1000);
    pass(300);
    ck_assert_int_eq(shots, 1);
    shots = 0;
    repeat_for(1500);
    expect_nothing();
}
END_TEST

START_TEST(the_setting_makes_it_tap_and_tap)
{
    charge.tap_to_fire = true;
    tap(' ');
    pass(450);
    tap(' ');
    expect_shot(180, 0);

    hold(1490);
    pass(1010);
    tap(' ');
    expect_shot(1000, 0);

    report(' ', KEY_PRESSED);
    pass(700);
    report(' ', KEY_RELEASED);
    pass(300);
    report(' ', KEY_PRESSED);
    expect_shot(400, 0);
}
END_TEST

START_TEST(the_mouse_fires_on_release_but_a_click_does_not)
{
    report(K_MOUSE, KEY_PRESSED);
    pass(90);
    report(K_MOUSE, KEY_RELEASED);
    expect_nothing();
    report(K_MOUSE, KEY_PRESSED);
    pass(1500);
    report(K_MOUSE, KEY_RELEASED);
    expect_shot(600, 0);
}
END_TEST

START_TEST(the_rate_is_learned_and_can_be_restored)
{
    hold(1010);
    pass(LONG_AFTER);

    struct repeat_rate rate = repeat_learned(&charge.repeat);
    ck_assert_int_eq(rate.delay, DELAY);
    ck_assert_int_eq(rate.interval, INTERVAL);
    charge = (struct charge){0};
    shots = 0;
    repeat_assume(&charge.repeat, rate);
    hold(DELAY + INTERVAL);
    expect_shot((DELAY + INTERVAL / 2) * CHARGE_PER_SECOND / 1000, 0);
}
END_TEST

START_TEST(a_rate_from_a_faster_keyboard_causes_no_early_shot)
{
    repeat_assume(&charge.repeat, (struct repeat_rate){200, 15});
    tap(' ');
    pass(660);
    for (int i = 0; i < 10; i++) {
        tap(' ');
        pass(100);
    }
    expect_shot(644, 4);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, recorded_holds_never_fire_early_and_are_accurate);
    tcase_add_test(tests, a_full_gauge_waits_for_the_release);
    tcase_add_test(tests, a_lone_tap_waits_for_another);
    tcase_add_test(tests, another_key_stops_the_repeats_but_not_the_charge);
    tcase_add_loop_test(tests, escape_or_losing_focus_cancels_though_repeats_go_on, 0, 2);
    tcase_add_test(tests, half_a_key_holds_the_shot_back);
    tcase_add_test(tests, a_paste_never_fires);
    tcase_add_loop_test(tests, a_key_held_from_before_the_turn_never_fires, 0, 5);
    tcase_add_test(tests, enter_held_from_before_the_turn_is_not_fresh);
    tcase_add_test(tests, repeats_that_trail_a_shot_do_not_start_the_next);
    tcase_add_test(tests, the_setting_makes_it_tap_and_tap);
    tcase_add_test(tests, the_mouse_fires_on_release_but_a_click_does_not);
    tcase_add_test(tests, the_rate_is_learned_and_can_be_restored);
    tcase_add_test(tests, a_rate_from_a_faster_keyboard_causes_no_early_shot);
}
