/* Frontier as a player meets it: at one keyboard, on the range and in a room. */
#include "game/game.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <stdlib.h>

static struct pty *start(const char *classes, const char *rules)
{
    duel_settings("speed = 800\n");

    struct pty *pty =
        pty_run(DUEL_UNDER(rules), "--map", "lakes", "--classes", classes, "Ana", "Bo");
    pty_wait(pty, "MOVE");
    return pty;
}

static struct command last_command(void)
{
    struct game *game = must_load(DUEL_FILE);
    struct command command = game->records[game->record_count - 1].command;

    game_free(game);
    return command;
}

START_TEST(a_class_is_chosen_and_then_the_shop_shows_the_coming_map)
{
    struct pty *pty = pty_run("play", "--seed", "1", "--record", DUEL_FILE, "Ana", "ai:2");

    pty_wait(pty, "Choose a class");
    pty_press(pty, "End");
    pty_wait(pty, "Its skill is Deploy.");
    pty_wait(pty, "The coming map");
    pty_press(pty, "Enter");
    pty_wait(pty, "before round 1");
    pty_wait(pty, "The coming map");
    pty_press(pty, "Tab");
    pty_wait(pty, "Deploy ready");
    pty_press(pty, "b");
    pty_wait(pty, "Howitzer");
    pty_quit(pty);
}
END_TEST

START_TEST(a_move_is_shown_and_can_be_taken_back_until_the_shot)
{
    struct pty *pty = start("scout,scout", "frontier@1");

    pty_press(pty, "w");
    pty_wait(pty, "Slam needs a jump first.");
    pty_press(pty, "] ] }");
    pty_wait(pty, "Jump to the right.");
    pty_press(pty, "w");
    pty_wait(pty, "✓Slam");
    pty_press(pty, "Backspace");
    pty_wait(pty, "Back where you stood. Slam needs a jump first.");
    pty_press(pty, "[ } { w");
    pty_type(pty, ":135 600\r");
    duel_wait_shots(pty, 1);

    struct command command = last_command();
    ck_assert(command.drive == -4 && command.jump_count == 1 && command.jumps[0].way == 0 &&
              command.skill);
    pty_wait(pty, "Bo's turn");
    pty_type(pty, ":90 1500\r");
    pty_wait(pty, "Slam recovering 2");
    pty_press(pty, "w");
    pty_wait(pty, "Slam is ready again in 2 turns.");
    pty_quit(pty);
}
END_TEST

/* Ana is due two promotions. */
static struct pty *resume_with_promotions(void)
{
    test_write(
        DUEL_FILE,
        "{\"neodeol\":2,\"rules\":\"frontier@1\",\"map\":\"dunes\",\"mapSeed\":1,"
        "\"players\":[{\"name\":\"Ana\",\"start\":{\"experience\":150}},{}]}\n{\"t\":\"round\"}\n");

    return pty_run("resume", DUEL_FILE);
}

static void assert_no_promotion_was_taken(void)
{
    struct game *game = must_load(DUEL_FILE);

    ck_assert_int_eq(game->match.players[0].upgrade_count, 0);
    game_free(game);
}

START_TEST(a_typed_shot_is_fired_past_a_promotion)
{
    struct pty *pty = resume_with_promotions();

    pty_wait(pty, "Enter take it");
    pty_type(pty, ":52.5 640\r");
    pty_wait_gone(pty, "A promotion for Ana");
    pty_sync(pty);
    pty_quit(pty);
    ck_assert_int_eq(last_command().angle, 525);
    ck_assert_int_eq(last_command().power, 640);
    assert_no_promotion_was_taken();
}
END_TEST

START_TEST(a_held_key_takes_no_promotion)
{
    enum { REPEAT_MS = 30, REPEATS = 30 };
    struct pty *pty = resume_with_promotions();

    pty_wait(pty, "A promotion for Ana");
    for (int i = 0; i < REPEATS; i++) {
        pty_press(pty, "Space");
        pty_pass(REPEAT_MS);
    }
    pty_wait(pty, "Enter take it");
    pty_quit(pty);
    assert_no_promotion_was_taken();
}
END_TEST

START_TEST(a_shot_typed_in_the_shop_buys_nothing_and_sets_the_first_aim)
{
    struct pty *pty = pty_run("play", "--rules", "standard", "--seed", "1", "--record", DUEL_FILE,
                              "Ana", "ai:easy");

    pty_wait(pty, "Tab to battle");
    pty_type(pty, ":52.5 640\r");
    pty_wait(pty, "Your next turn will begin with that aim.");
    pty_press(pty, "Tab");
    pty_wait(pty, "52.5");
    pty_quit(pty);

    char *replay = test_read(DUEL_FILE, NULL);
    ck_assert(!strstr(replay, "\"buy\",\"slot\":0") && !strstr(replay, "\"shot\""));
    free(replay);
}
END_TEST

START_TEST(a_promotion_is_offered_on_the_next_turn_and_can_be_put_off)
{
    struct pty *pty = resume_with_promotions();

    pty_wait(pty, "Enter take it");
    pty_press(pty, "Down Enter");
    pty_wait(pty, "Gunsmith");
    pty_wait(pty, "Enter take it");
    pty_press(pty, "Esc");
    pty_wait(pty, "Ana is promoted: Treads.");
    pty_quit(pty);

    struct game *game = must_load(DUEL_FILE);
    ck_assert_int_eq(game->match.players[0].upgrade_count, 1);
    game_free(game);
}
END_TEST

/* Checks that on Bo's row, the figures under Kills to Win add up to the one after them. */
static void assert_parts_add_up(struct pty *pty)
{
    const char *text = strstr(strstr(pty_text(pty), "Survival"), "Bo");
    char *rest = strchr(text, '+');
    long kills = strtol(rest, &rest, 10), damage = strtol(rest, &rest, 10);
    long survival = strtol(rest, &rest, 10), win = strtol(rest, &rest, 10);
    long sum = strtol(rest, &rest, 10);

    ck_assert_int_gt(win, 0);
    ck_assert_int_eq(kills + damage + survival + win, sum);
}

START_TEST(the_parts_of_a_score_add_up)
{
    duel_settings("speed = 800\n");
    test_write("frail.json", "{\"extends\":\"frontier\",\"opening_status\":null,\"classes\":{"
                             "\"scout\":{\"traits\":{\"hp\":1}}}}");

    struct pty *pty = pty_run(DUEL_UNDER("frail.json"), "--rounds", _i ? "3" : "1", "--no-shop",
                              "--classes", "scout,scout", "Ana", "Bo");
    pty_wait(pty, "MOVE");
    pty_type(pty, ":90 1\r");
    pty_wait(pty, _i ? "Round 1 of 3" : "Final standings");
    assert_parts_add_up(pty);
    pty_quit(pty);
}
END_TEST

START_TEST(the_coach_warns_of_the_flood_once)
{
    test_write("wet.json", "{\"extends\": \"frontier\", \"flood\": {\"after\": 1}}");

    struct pty *pty = start("scout,scout", "wet.json");
    pty_wait(pty, "Flood in 2");
    pty_press(pty, "Left");
    pty_wait(pty, "Head for high ground.");
    pty_type(pty, ":90 1500\r");
    pty_wait(pty, "Bo, your turn");
    ck_assert(!pty_shows(pty, "Head for high ground."));
    pty_quit(pty);
}
END_TEST

START_TEST(look_mode_opens_on_the_prop_over_the_enemy)
{
    struct pty *pty = pty_run(DUEL_UNDER("frontier"), "--map", "pithead", "--classes",
                              "scout,scout", "Ana", "Bo");

    pty_wait(pty, "- Flare ready");
    pty_wait(pty, "Bo X ");
    pty_press(pty, "@");
    pty_wait(pty, "Shell here: brings down ");
    pty_wait(pty, "Bo -");
    pty_quit(pty);
}
END_TEST

START_TEST(the_field_makes_room_for_a_tray)
{
    struct pty *pty = pty_run(DUEL_UNDER("party"), "--map", "galleries", "Ana", "Bo");
    int x, ruler_row, tray_row;

    pty_wait(pty, "MOVE");
    pty_press(pty, "*");
    pty_wait(pty, "Weapons and items");
    pty_wait(pty, "│900");
    ck_assert(pty_find(pty, "│900", &x, &ruler_row));
    ck_assert(pty_find(pty, "Weapons and items", &x, &tray_row));
    ck_assert_int_eq(ruler_row, tray_row - 1);
    pty_quit(pty);
}
END_TEST

START_TEST(the_label_of_a_high_trail_keeps_below_the_headlines)
{
    struct pty *pty = start("scout,scout", "frontier");
    int x, label_row, hint_row;

    pty_type(pty, ":88 1500\r");
    pty_wait(pty, "Bo, your turn");
    pty_type(pty, ":92 1500\r");
    pty_wait(pty, "Ana, your turn");
    pty_wait(pty, "88.0° 1500");
    ck_assert(pty_find(pty, "88.0° 1500", &x, &label_row));
    ck_assert(pty_find(pty, "Ana, your turn", &x, &hint_row));
    ck_assert_int_gt(label_row, hint_row);
    pty_quit(pty);
}
END_TEST

START_TEST(water_and_lava_have_glyphs_of_their_own_without_colour)
{
    static const char *const settings[] = {"colours = none\nglyphs = braille\n",
                                           "colours = none\nglyphs = blocks\n",
                                           "colours = none\nglyphs = ascii\n"};

    duel_settings(settings[_i % 3]);

    struct pty *pty = pty_run(DUEL_UNDER("frontier"), "--map", _i < 3 ? "lakes" : "caldera",
                              "--classes", "scout,scout", "Ana", "Bo");
    pty_wait(pty, _i < 3 ? "~~~~~" : "^^^^^");
    ck_assert(!pty_shows(pty, _i < 3 ? "^^^" : "~~~"));
    pty_quit(pty);
}
END_TEST

START_TEST(the_range_has_classes_and_skills)
{
    struct pty *pty = pty_run("range", "--rules", "frontier", "--seed", "1");

    pty_wait(pty, "Choose a class");
    pty_press(pty, "End Enter");
    pty_wait(pty, "Deploy ready");
    pty_press(pty, "w");
    pty_type(pty, ":80 500\r");
    pty_wait(pty, "places a turret");
    pty_quit(pty);
}
END_TEST

START_TEST(a_room_carries_classes_moves_and_skills_with_40_seconds_to_aim)
{
    real_room_use_home("Ana");

    struct pty *ana = pty_run("host", "--rules", "frontier@1", "--seed", "1", "--no-shop");
    pty_wait(ana, "waiting for a friend");

    struct room room = real_room_find();
    ck_assert_int_eq(room.aim_time, 40);
    real_room_use_home("Bo");

    struct pty *bo = pty_run("join", room.code);
    pty_wait(ana, "Choose a class");
    pty_press(ana, "Home Down Enter");
    pty_wait(ana, "Still choosing: Bo");
    pty_wait(bo, "Choose a class");
    pty_press(bo, "End Enter");
    pty_wait(ana, "Slam ready");
    pty_press(ana, "} w");
    pty_wait(bo, "✓Slam");
    pty_type(ana, ":90 1500\r");
    pty_wait(bo, "Ana uses Slam.");
    pty_wait(bo, "Deploy ready");
    pty_quit(ana);
    pty_quit(bo);
}
END_TEST

START_TEST(an_option_that_needs_frontier_brings_it)
{
    assert_run(test_run("arena", "--matches", "1", "--rounds", "1", "--map", "lakes", "ai:easy",
                        "ai:easy"),
               0, "rules frontier");
    assert_run(
        test_run("arena", "--matches", "2", "--classes", "Scout, sapper", "ai:easy", "ai:easy"), 0,
        "wins against other classes");
    assert_run(test_run("arena", "--classes", "scot", "ai:1", "ai:2"), 2,
               "unknown class 'scot': there are salvager,");
    assert_run(test_run("arena", "--rules", "standard", "--classes", "scout", "ai:1", "ai:2"), 2,
               "have no classes");
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, a_class_is_chosen_and_then_the_shop_shows_the_coming_map);
    tcase_add_test(tests, a_move_is_shown_and_can_be_taken_back_until_the_shot);
    tcase_add_test(tests, a_typed_shot_is_fired_past_a_promotion);
    tcase_add_test(tests, a_held_key_takes_no_promotion);
    tcase_add_test(tests, a_shot_typed_in_the_shop_buys_nothing_and_sets_the_first_aim);
    tcase_add_test(tests, a_promotion_is_offered_on_the_next_turn_and_can_be_put_off);
    tcase_add_loop_test(tests, the_parts_of_a_score_add_up, 0, 2);
    tcase_add_test(tests, the_coach_warns_of_the_flood_once);
    tcase_add_test(tests, look_mode_opens_on_the_prop_over_the_enemy);
    tcase_add_test(tests, the_field_makes_room_for_a_tray);
    tcase_add_test(tests, the_label_of_a_high_trail_keeps_below_the_headlines);
    tcase_add_loop_test(tests, water_and_lava_have_glyphs_of_their_own_without_colour, 0, 6);
    tcase_add_test(tests, the_range_has_classes_and_skills);
    tcase_add_test(tests, a_room_carries_classes_moves_and_skills_with_40_seconds_to_aim);
    tcase_add_test(tests, an_option_that_needs_frontier_brings_it);
}
