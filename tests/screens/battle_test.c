/* A match as its players see it, from the first shop to the rematch. */
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/term/scripted_player.h"
#include "support/test.h"

#include "base/arith.h"
#include "base/text.h"
#include "os/file.h"
#include "sim/results/ranking.h"

#include <stdlib.h>

#define FAST "speed = 800\n"

START_TEST(a_match_is_played_with_keys_and_replays_to_the_same_result)
{
    duel_settings(FAST);

    struct pty *pty = pty_run("play", "--rules", "standard", "--seed", "4", "--rounds", "2",
                              "--record", DUEL_FILE, "Ana", "Bo", "ai:easy");
    pty_wait(pty, "Shop");
    scripted_player_play_out(pty, DUEL_FILE);
    assert_unbroken_course(DUEL_FILE);

    struct game *game = must_load(DUEL_FILE);
    int winner = __builtin_ctz(ranking_of_match(&game->match).leaders);
    char verdict[NAME_SIZE + 32], score[16];

    text_format(verdict, sizeof verdict, "%s wins the match", game->header.seats[winner].name);
    text_format(score, sizeof score, " %d ", game->match.players[winner].score);
    pty_wait(pty, verdict);
    pty_wait(pty, score);
    pty_press(pty, "Esc");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    assert_contains(pty_output(pty), "The replay is in " DUEL_FILE);
    pty_free(pty);

    pty = pty_run("replay", "--speed", "64", DUEL_FILE);
    pty_wait(pty, verdict);
    pty_press(pty, "#");
    pty_wait(pty, "Scoreboard");
    pty_wait(pty, score);
    pty_quit(pty);
    game_free(game);
}
END_TEST

START_TEST(all_that_a_player_needs_is_in_view)
{
    static const char *const texts[] = {
        "Ana's turn", "● Ana",   "■ Bo",     " 100",  "WIND",   "Round 1/5",     "Turn 1",
        "ANGLE",      "Shell ∞", "no items", "POWER", "? help", "Round 1 begins"};
    static const struct pty_options sizes[] = {
        {0}, {.width = 120, .height = 35}, {.width = 200, .height = 55}};
    struct pty *pty = duel_start(&sizes[_i]);

    for (int i = 0; i < COUNT_OF(texts); i++)
        pty_wait(pty, texts[i]);
    pty_quit(pty);
}
END_TEST

START_TEST(a_barrel_starts_clear_of_the_structure_before_it)
{
    struct pty *pty = pty_run("play", "--rules", "frontier@2", "--map", "opencast@1", "--seed", "5",
                              "--no-shop", "--classes", "sapper,scout", "Ana", "ai:idle");

    pty_wait(pty, "ANGLE 120.0°");
    pty_quit(pty);
}
END_TEST

START_TEST(the_shop_takes_one_player_at_a_time_and_undoes_until_done)
{
    struct pty *pty =
        pty_run("play", "--rules", "standard", "--seed", "1", "--record", DUEL_FILE, "Ana", "Bo");

    pty_wait(pty, "● Ana");
    pty_wait(pty, "1500 gold");
    pty_click_on(pty, "Nuke");
    pty_wait(pty, "more gold than you have");
    pty_click_on(pty, "Roller");
    pty_wait(pty, "Bought: Roller");
    pty_click_on(pty, "Shield");
    pty_press(pty, "Backspace");
    pty_wait(pty, "Put back: Shield");
    pty_press(pty, "Tab");
    pty_wait(pty, "■ Bo");
    pty_wait(pty, "1500 gold");
    pty_press(pty, "Backspace");
    pty_wait(pty, "nothing to put back");
    pty_press(pty, "Tab");
    pty_wait(pty, "Ana, your turn");
    pty_press(pty, "5");
    pty_wait(pty, "Roller ×");
    pty_quit(pty);

    char *text = test_read(DUEL_FILE, NULL);
    assert_contains(text, "\"slot\":0,\"what\":\"roller\"");
    ck_assert_ptr_null(strstr(text, "shield"));
    free(text);
}
END_TEST

START_TEST(the_log_lists_the_events_and_the_cursor_names_the_ground)
{
    sample_write(DUEL_FILE, SAMPLE_FIRST_SHOT_LINE + 4);

    struct pty *pty = pty_run("resume", DUEL_FILE);
    pty_wait(pty, "ANGLE");
    pty_press(pty, "\"");
    pty_wait(pty, "Message log");
    pty_wait(pty, "ledge gives way");
    pty_wait(pty, "Ana fires a cluster. Angle 139.8°, power 853");
    pty_press(pty, "Esc @");
    pty_wait(pty, "'s tank, ");
    pty_click(pty, 40, 20);
    pty_wait(pty, "Here is bedrock");
    pty_wait(pty, "m deep");
    pty_quit(pty);
}
END_TEST

START_TEST(a_miss_says_how_far_off_it_fell)
{
    struct pty *pty = duel_start(NULL);

    pty_type(pty, ":120 250\r");
    pty_wait(pty, " m short");
    pty_wait(pty, "Bo's turn");
    pty_type(pty, ":135 1500\r");
    pty_wait(pty, "off the map to the left");
    pty_quit(pty);
}
END_TEST

START_TEST(a_short_trail_is_labelled_clear_of_the_tanks_name)
{
    struct pty_options tall = {.width = 80, .height = 33};
    struct pty *pty = pty_run_with(&tall, "range", "--rules", "arsenal", "--seed", "4");

    pty_wait(pty, "ANGLE");
    pty_type(pty, ":50 560\r");
    pty_wait(pty, "50.0° 560");
    ck_assert(pty_shows(pty, "●A Gunner"));
    pty_quit(pty);
}
END_TEST

START_TEST(zooming_fills_the_screen_with_the_active_tank)
{
    struct pty *pty = duel_start(NULL);

    pty_wait(pty, "│800");
    ck_assert(!pty_shows(pty, "tilt"));
    pty_press(pty, "|");
    pty_wait_gone(pty, "│800");
    pty_press(pty, "| |");
    pty_wait(pty, "│800");
    pty_quit(pty);
}
END_TEST

START_TEST(hints_lead_through_the_first_shots_and_never_come_again)
{
    duel_settings(FAST);

    struct pty *pty = duel_start(NULL);
    pty_wait(pty, "turn your barrel");
    pty_press(pty, "End");
    pty_wait(pty, "A round can be skipped");
    ck_assert_msg(pty_shows(pty, "turn your barrel"), "a notice hides the hint");
    pty_press(pty, "Left");
    pty_wait(pty, "move the pin");
    pty_press(pty, "Up");
    pty_wait(pty, "Hold Space");
    pty_type(pty, ":20 1400\r");
    pty_wait(pty, "Bo's turn");
    pty_wait(pty, "Hold Space"); /* since Bo has no trail yet */
    pty_type(pty, ":160 1400\r");
    pty_wait(pty, "Your last trail");
    pty_type(pty, ":20 1400\r");
    duel_wait_shots(pty, 3);
    pty_quit(pty);

    pty = pty_run("resume", DUEL_FILE);
    pty_wait(pty, "pin  ");
    ck_assert(!pty_shows(pty, "turn your barrel"));
    pty_quit(pty);
}
END_TEST

START_TEST(a_seat_goes_to_the_computer_and_comes_back)
{
    duel_settings(FAST);

    struct pty *pty = duel_start(NULL);
    pty_press(pty, "Esc");
    pty_click_on(pty, "Seats");
    pty_click_on(pty, "a person");
    pty_click_on(pty, "hard");
    pty_wait(pty, "Bo's turn");
    ck_assert_int_eq(duel_shots(), 1);
    pty_press(pty, "Esc");
    pty_click_on(pty, "Seats");
    pty_click_on(pty, "hard");
    pty_click_on(pty, "A person");
    pty_wait(pty, "played by a person");
    pty_type(pty, ":160 1400\r");
    pty_wait(pty, "Ana, your turn");
    duel_expect_shots(pty, 2);
    pty_quit(pty);
}
END_TEST

START_TEST(a_menu_pauses_the_match_and_leaving_asks_first)
{
    struct pty *pty = pty_run(DUEL, "ai:hard", "ai:hard");

    pty_wait(pty, "ANGLE");
    pty_press(pty, "Esc");
    pty_wait(pty, "Paused");

    int shots = duel_shots();
    pty_click_on(pty, "Leave");
    pty_wait(pty, "Leave the match?");
    duel_expect_shots(pty, shots);
    pty_press(pty, "n");
    duel_wait_shots(pty, shots + 1);
    pty_press(pty, "Esc End Enter y");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    assert_contains(pty_output(pty), "neodeol resume");
    pty_free(pty);
}
END_TEST

START_TEST(with_no_person_left_a_key_skips_the_round_and_another_rematches)
{
    duel_settings("speed = 25\n");

    struct pty *pty = pty_run(DUEL, "--rounds", "1", "ai:normal", "ai:normal", "ai:easy");
    pty_wait(pty, "skip the round");
    pty_press(pty, "End");
    pty_wait(pty, "Final standings");
    pty_press(pty, "Tab");
    pty_wait(pty, "Turn 1/");
    pty_press(pty, "End");
    pty_wait(pty, "Wins so far");
    pty_quit(pty);
}
END_TEST

START_TEST(a_seat_goes_to_an_opponent_of_the_users_own)
{
    static const char steep[] =
        "{\"format\": 3, \"turn\": {\"sequence\": [{\"do\": \"aim\", \"low\": 77,"
        " \"high\": 77, \"angles\": 1}, {\"do\": \"fire\"}]}}";
    struct error error;

    duel_settings(FAST);
    ck_assert(file_replace(".local/share/neodeol/ai/steep.json", steep, sizeof steep - 1, &error));

    struct pty *pty = duel_start(NULL);
    pty_press(pty, "Esc");
    pty_click_on(pty, "Seats");
    pty_click_on(pty, "a person");
    pty_press(pty, "End");
    pty_click_on(pty, "steep");
    pty_wait(pty, "Bo's turn");
    pty_quit(pty);

    struct game *game = must_load(DUEL_FILE);
    ck_assert_int_eq(game_recap(game, 1)->command.angle, 890); /* 77° on a slope of 14° */
    game_free(game);
}
END_TEST

START_TEST(a_key_shows_the_computers_reasons)
{
    struct pty *pty = pty_run(DUEL, "ai:hard", "Bo");

    pty_wait(pty, "Bo's turn");
    pty_press(pty, "!");
    pty_wait(pty, "The computer's reasons");
    ck_assert(!pty_shows(pty, "yet to decide"));
    pty_quit(pty);
}
END_TEST

START_TEST(allies_are_known_by_a_letter)
{
    struct pty *pty = pty_run(DUEL, "--teams", "1,2,1", "Ana", "Bo", "Cy");

    pty_wait(pty, "●A Ana");
    pty_wait(pty, "■B Bo");
    pty_wait(pty, "▲A Cy");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_match_is_played_with_keys_and_replays_to_the_same_result);
    tcase_add_loop_test(tests, all_that_a_player_needs_is_in_view, 0, 3);
    tcase_add_test(tests, a_barrel_starts_clear_of_the_structure_before_it);
    tcase_add_test(tests, the_shop_takes_one_player_at_a_time_and_undoes_until_done);
    tcase_add_test(tests, the_log_lists_the_events_and_the_cursor_names_the_ground);
    tcase_add_test(tests, a_miss_says_how_far_off_it_fell);
    tcase_add_test(tests, a_short_trail_is_labelled_clear_of_the_tanks_name);
    tcase_add_test(tests, zooming_fills_the_screen_with_the_active_tank);
    tcase_add_test(tests, hints_lead_through_the_first_shots_and_never_come_again);
    tcase_add_test(tests, a_seat_goes_to_the_computer_and_comes_back);
    tcase_add_test(tests, a_menu_pauses_the_match_and_leaving_asks_first);
    tcase_add_test(tests, with_no_person_left_a_key_skips_the_round_and_another_rematches);
    tcase_add_test(tests, a_seat_goes_to_an_opponent_of_the_users_own);
    tcase_add_test(tests, a_key_shows_the_computers_reasons);
    tcase_add_test(tests, allies_are_known_by_a_letter);
}
