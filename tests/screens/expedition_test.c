/* The expedition as a player meets it. */
#include "base/text.h"
#include "game/game.h"
#include "library/scorebook.h"
#include "modes/expedition/results.h"
#include "modes/expedition/run_table.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/term/run_player.h"
#include "support/test.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static struct run_table table(void)
{
    struct run_table table;
    struct error error;

    ck_assert_msg(run_table_read(&table, &error), "%s", error.text);
    return table;
}

START_TEST(a_run_goes_on_exactly_after_a_hang_up_and_cannot_be_taken_over)
{
    duel_settings("speed = 800\n");

    struct pty *pty =
        pty_run("expedition", "--rules", "expedition@1", "--seed", "3", "--record", "run.ndr");
    pty_wait(pty, "Choose a class");
    pty_press(pty, "End");
    pty_wait(pty, " 144"); /* the engineer's hull, with the expedition's */
    pty_press(pty, "Home Enter");
    pty_wait(pty, "Reward: ");
    pty_press(pty, "Tab");
    pty_wait(pty, "Long-haul hull");
    pty_press(pty, "Enter Right Enter");
    pty_wait(pty, "No way leads there");
    pty_press(pty, "Left Enter");
    pty_wait(pty, "Space fire");
    pty_wait(pty, "Outlast the flood for 5 turns");
    pty_press(pty, "n");
    pty_wait(pty, "Outlast the flood for 4 turns");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_free(pty);

    char *before = test_read("run.ndr", NULL);
    pty = pty_run("resume", "run.ndr");
    pty_wait(pty, "Outlast the flood for 4 turns");
    pty_press(pty, "q");
    pty_wait(pty, "What you carry");
    ck_assert(!pty_shows(pty, "Seats"));
    pty_quit(pty);
    assert_file_holds("run.ndr", before);
    free(before);

    pty = pty_run("replay", "run.ndr");
    pty_wait(pty, "Battle 1");
    pty_press(pty, "t");
    pty_wait(pty, "only once it has ended");
    pty_quit(pty);
}
END_TEST

START_TEST(only_the_first_daily_run_counts_and_it_ends_with_lines_to_paste)
{
    glob_t found;

    duel_settings("speed = 800\n");

    struct pty *pty = pty_run("expedition", "--daily", "--class", "sapper");
    run_player_lose(pty);
    pty_wait(pty, "number 1 among your best runs");
    pty_press(pty, "Enter");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    assert_contains(pty_text(pty), "Neodeol daily run");
    assert_contains(pty_text(pty), "I was stopped in battle");
    pty_free(pty);
    ck_assert_int_eq(glob(".local/share/neodeol/runs/*.txt", 0, NULL, &found), 0);

    char *account = test_read(found.gl_pathv[0], NULL);
    assert_contains(account, "The final ground");
    free(account);
    globfree(&found);
    assert_run(test_run("replays"), 0, "lost in battle");

    pty = pty_run(NULL);
    pty_click_on(pty, "Replays");
    pty_wait(pty, "expedition rules");
    ck_assert(!pty_shows(pty, " won"));
    pty_press(pty, "Esc");
    pty_click_on(pty, "Expedition");
    pty_click_on(pty, "Only the first attempt counts");
    run_player_lose(pty);
    pty_wait(pty, "does not count");
    pty_quit(pty);
    ck_assert_int_eq(table().count, 1);
}
END_TEST

START_TEST(a_win_opens_the_next_tier_but_not_on_a_chosen_seed)
{
    char *text = test_read(test_source("tests/data/mode-expedition.ndr"), NULL);

    text[strlen(text) - 1] = '\0';
    strrchr(text, '\n')[1] = '\0'; /* all but its last shot */
    test_write("run.ndr", text);
    free(text);
    if (_i == 0)
        file_swap("run.ndr", "\"tier\":1", "\"tier\":1,\"operation\":\"expedition\"");
    assert_run(test_run("expedition", "--tier", "2"), 2, "not open yet");

    struct game *whole = must_load(test_source("tests/data/mode-expedition.ndr")),
                *game = must_load("run.ndr");
    struct scorebook_news news = {0};
    struct error error;

    ck_assert(game_apply(game, &whole->records[whole->record_count - 1], &error));
    scorebook_count(game, &news);
    ck_assert_int_eq(table().tier, _i == 0 ? 2 : 1);
    ck_assert_int_eq(table().count, _i == 0);
    game_free(game);
    game_free(whole);
}
END_TEST

START_TEST(setting_out_offers_the_run_that_was_left)
{
    struct pty *pty = pty_run("expedition", "--class", "scout");

    pty_wait(pty, "Enter go there");
    pty_press(pty, "Enter");
    pty_wait(pty, "Reward: ");
    pty_quit(pty);
    pty = pty_run("expedition");
    pty_wait(pty, "You have an unfinished run.");
    pty_press(pty, _i == 0 ? "Enter" : "Down Enter");
    pty_wait(pty, _i == 0 ? "Reward: " : "Choose a class");
    pty_quit(pty);
}
END_TEST

START_TEST(a_daily_run_that_is_left_goes_on)
{
    struct pty *pty = pty_run("expedition", "--daily");

    pty_wait(pty, "Choose a class");
    pty_quit(pty);
    pty = pty_run("expedition", "--daily");
    pty_wait(pty, "You go on with the daily run");
    pty_quit(pty);
}
END_TEST

START_TEST(a_home_that_cannot_be_written_is_told_of_with_its_cause)
{
    duel_settings("speed = 800\n");
    test_write(".local", "");

    struct pty *pty = pty_run("expedition", "--daily", "--class", "sapper");
    pty_wait(pty, "not being saved");
    run_player_lose(pty);
    pty_wait(pty, "The result could not be stored");
    pty_press(pty, "Enter");
    pty_wait_exit(pty);
    assert_contains(pty_output(pty), "Not a directory. That is tried again until you quit");
    pty_free(pty);
}
END_TEST

START_TEST(every_tool_takes_a_run_and_an_ended_one_can_be_taken_over)
{
    const char *path = test_source("tests/data/mode-expedition.ndr");

    assert_run(test_run("verify", path), 0, "");
    assert_run(test_run("report", path), 0, "the expedition is won");
    assert_run(test_run("report", "--json", path), 0, "\"battlesWon\"");
    assert_run(test_run("export", path, "--turns", "20-21", "-o", "-"), 0, "\"version\"");
    assert_run(test_run("arena", "--expedition", "--matches", "1", "--json", "ai:1"), 0,
               "\"battlesPerRun\"");

    struct pty *pty = pty_run("replay", "--turn", "20", path);
    pty_wait(pty, "Battle");
    pty_press(pty, "t");
    pty_wait(pty, "counts for nothing");
    pty_press(pty, "Enter");
    pty_wait(pty, "Space fire");
    pty_quit(pty);
}
END_TEST

START_TEST(a_region_is_chosen_and_a_depot_sells_an_upgrade_for_a_slot)
{
    test_write("rich.json",
               "{\"format\": 3, \"extends\": \"expedition@2\", \"economy\": {\"start_gold\": 400},"
               "\"expedition\": {\"slots\": 1, \"upgrades\": [\"oil_shells\"]},"
               "\"events\": {\"depot\": {\"options\": [{\"title\": \"A spark\", \"upgrade\": "
               "\"flint\", \"gold\": -300}, {\"draw\": \"supply\", \"gold\": -200}]}},"
               "\"regions\": {\"barrens\": {\"route\": [[\"depot\"], [\"boss\"]]},"
               "\"pines\": {\"route\": [[\"depot\"], [\"boss\"]]}}}");

    struct pty *pty = pty_run("expedition", "--rules", "rich.json", "--class", "scout");
    pty_wait(pty, "Enter go there");
    ck_assert(pty_shows(pty, "The Barrens") && pty_shows(pty, "The Pines") &&
              pty_shows(pty, "Boss: "));
    pty_press(pty, "Right Enter");
    pty_wait(pty, "A spark (300)");
    pty_wait(pty, "Enter go there");
    pty_press(pty, "Enter");
    pty_wait(pty, "Enter take it");
    ck_assert(pty_shows(pty, "goes with Oil shells") && !pty_shows(pty, "The last battlefield"));
    pty_press(pty, "Enter");
    pty_wait(pty, "Give up an upgrade");
    pty_press(pty, "Esc");
    pty_wait(pty, "400 gold");
    pty_wait(pty, "Move on");
    pty_press(pty, "Enter");
    pty_wait(pty, "Keep them all");
    pty_press(pty, "Enter");
    pty_wait(pty, "sold");
    ck_assert(pty_shows(pty, "100 gold") && pty_shows(pty, "Flint") &&
              !pty_shows(pty, "Oil shells"));
    pty_press(pty, "Down Enter");
    pty_wait(pty, "You cannot afford that.");
    pty_quit(pty);
}
END_TEST

START_TEST(the_field_guide_names_an_attack_whose_title_is_part_of_another)
{
    test_write("more.json", "{\"extends\": \"expedition@2\", \"attacks\": {\"quarry\": "
                            "{\"title\": \"Shell rain\"}, \"hurl\": {\"title\": \"Shell\"}}}");
    assert_run(test_run("expedition", "--guide", "--rules", "more.json"), 0, "Shell rain, Shell,");
}
END_TEST

START_TEST(the_field_guide_tells_of_a_mods_upgrade_on_screen_and_in_print)
{
    test_write("more.json", "{\"extends\": \"expedition@2\", \"upgrades\": {\"bell\": "
                            "{\"blurb\": \"It rings.\", \"family\": \"hull\"}}}");
    assert_run(test_run("expedition", "--guide", "--rules", "more.json"), 0, "It rings.");
    assert_run(test_run("expedition", "--guide"), 0, "Oil and fire: ");

    struct pty *pty = pty_run(NULL);
    pty_click_on(pty, "Expedition");
    pty_click_on(pty, "Field guide");
    pty_wait(pty, "It has ");
    pty_press(pty, "Right");
    pty_wait(pty, "It is offered as");
    pty_click_on(pty, "Materials");
    pty_wait(pty, "Sand runs almost flat.");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_region_is_chosen_and_a_depot_sells_an_upgrade_for_a_slot);
    tcase_add_test(tests, the_field_guide_names_an_attack_whose_title_is_part_of_another);
    tcase_add_test(tests, the_field_guide_tells_of_a_mods_upgrade_on_screen_and_in_print);
    tcase_add_test(tests, a_run_goes_on_exactly_after_a_hang_up_and_cannot_be_taken_over);
    tcase_add_test(tests, only_the_first_daily_run_counts_and_it_ends_with_lines_to_paste);
    tcase_add_loop_test(tests, a_win_opens_the_next_tier_but_not_on_a_chosen_seed, 0, 2);
    tcase_add_loop_test(tests, setting_out_offers_the_run_that_was_left, 0, 2);
    tcase_add_test(tests, a_daily_run_that_is_left_goes_on);
    tcase_add_test(tests, a_home_that_cannot_be_written_is_told_of_with_its_cause);
    tcase_add_test(tests, every_tool_takes_a_run_and_an_ended_one_can_be_taken_over);
}
