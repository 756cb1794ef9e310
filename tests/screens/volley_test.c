/* An expedition's battle on a site, as a player meets it. */
#include "support/sim/site_battle.h"
#include "support/term/duel.h"
#include "support/test.h"

#include "base/text.h"

static struct pty *begin(const char *plan)
{
    json_t *mod = site_battle_mod(plan, "");

    ck_assert_int_eq(json_dump_file(mod, "level.json", 0), 0);
    json_decref(mod);
    duel_settings("speed = 800\n");

    struct pty *pty =
        pty_run("expedition", "--rules", "./level.json", "--seed", "1", "--class", "salvager");
    pty_wait(pty, "Reward: ");
    return pty;
}

START_TEST(the_harm_that_is_shown_follows_the_tank_as_it_drives)
{
    struct pty *pty = begin("'enemies': ['lobber'], 'goals': ['bury']");

    pty_wait(pty, "Bonus: Bury an enemy.");
    pty_press(pty, "Enter");
    pty_wait(pty, "Lobber 13");
    pty_wait(pty, "↑■");
    pty_wait(pty, "● Player -2");
    pty_press(pty, "}");
    pty_wait_gone(pty, "● Player -2");
    pty_wait(pty, "↑■");
    pty_press(pty, "Backspace");
    pty_wait(pty, "● Player -2");
    pty_quit(pty);
}
END_TEST

START_TEST(a_ward_shows_its_harm_and_a_reinforcement_is_told_of_before_it_comes)
{
    struct pty *pty = begin("'aim': 'defend', 'turns': 5, 'enemies': ['wrecker', 'dummy'], "
                            "'wards': ['hut'], 'reserves': ['mole']");

    pty_press(pty, "Enter");
    pty_wait(pty, "Guard the village for 5 turns.");
    pty_wait(pty, "Hope 5");
    pty_wait(pty, "⌂ 60 -");
    pty_press(pty, "n");
    pty_wait(pty, "Guard the village for 4 turns.");
    pty_wait(pty, "+Mole: Its charge burrows");
    pty_press(pty, "n");
    pty_wait(pty, "Mole 15");
    pty_quit(pty);
}
END_TEST

START_TEST(look_mode_describes_an_enemy_and_leaves_the_weapon_in_hand)
{
    struct pty *pty = begin("'enemies': ['lobber']");

    pty_press(pty, "Enter");
    pty_wait(pty, "Shell ∞");
    pty_press(pty, "@ Enter");
    pty_wait(pty, "Lobber's tank, 13 HP. It lobs a plain shell");
    pty_wait(pty, "Shell here:");
    pty_press(pty, "Tab");
    pty_wait_gone(pty, "Shell here:");
    pty_wait(pty, " here:");
    pty_press(pty, "@");
    pty_wait(pty, "POWER");
    pty_wait(pty, "Shell ∞");
    pty_quit(pty);
}
END_TEST

START_TEST(a_tank_that_would_be_destroyed_is_told_so)
{
    struct pty *pty = begin("'enemies': ['lobber', 'lobber', 'lobber']");

    pty_press(pty, "Enter");
    pty_wait(pty, "Turn 1/");
    for (int turn = 2; !pty_shows(pty, "†"); turn++) {
        char next[16];

        text_format(next, sizeof next, "Turn %d/", turn);
        pty_press(pty, "n");
        pty_wait(pty, next);
        pty_wait(pty, "Destroy every enemy");
    }
    pty_wait(pty, "Here you will be destroyed");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_tank_that_would_be_destroyed_is_told_so);
    tcase_add_test(tests, look_mode_describes_an_enemy_and_leaves_the_weapon_in_hand);
    tcase_add_test(tests, the_harm_that_is_shown_follows_the_tank_as_it_drives);
    tcase_add_test(tests, a_ward_shows_its_harm_and_a_reinforcement_is_told_of_before_it_comes);
}
