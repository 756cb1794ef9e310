/* The title screen and what it leads to. */
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/term/scripted_player.h"
#include "support/test.h"

#include "base/arith.h"
#include "game/operation.h"
#include "game/quick_match.h"
#include "library/stats.h"
#include "library/store.h"
#include "modes/last_standing/mode.h"
#include "sim/results/ranking.h"
#include "sim/tanks/traits.h"

#include <stdlib.h>

#define TALLIES_FILE ".local/share/neodeol/records.json"

static struct pty *open_title(void)
{
    struct pty *pty = pty_run(NULL);

    pty_wait(pty, "Quick match");
    return pty;
}

static struct game *load_latest(void)
{
    char *path = latest_replay(false);

    ck_assert_ptr_nonnull(path);

    struct game *game = must_load(path);
    free(path);
    return game;
}

static void store_tally(const char *key, struct tally tally)
{
    struct error error;

    ck_assert_msg(tally_write(&tally, key, "id", &error), "%s", error.text);
}

START_TEST(one_key_starts_a_quick_match_which_can_be_continued)
{
    duel_settings("name = Ana\n");
    store_tally("quick", (struct tally){.played = 1});

    struct pty *pty = open_title();
    ck_assert(!pty_shows(pty, "Continue"));
    pty_press(pty, "Tab");
    pty_wait(pty, "Choose a class");
    pty_press(pty, "Tab");
    pty_wait(pty, "Shop");
    pty_press(pty, "Tab");
    pty_wait(pty, "Ana's turn");
    pty_wait(pty, "■ Pip");
    pty_press(pty, "Esc End Enter y");
    pty_click_on(pty, "Continue");
    pty_wait(pty, "Ana's turn");
    pty_quit(pty);
}
END_TEST

START_TEST(each_operation_is_open_and_has_its_opponents)
{
    static const struct {
        const char *entry, *ai;
        int seats;
    } expected[] = {
        {"one easy", "easy", 2}, {"two normal", "normal", 3}, {"three hard", "hard", 4}};
    struct pty *pty = open_title();

    pty_click_on(pty, "Puzzles and trials");
    pty_click_on(pty, expected[_i].entry);
    pty_wait(pty, "Shop");
    pty_quit(pty);

    struct game *game = load_latest();
    ck_assert_int_eq(game->header.seat_count, expected[_i].seats);
    for (int slot = 0; slot < expected[_i].seats; slot++)
        ck_assert_str_eq(game->ai[slot], slot ? expected[_i].ai : "");
    game_free(game);
}
END_TEST

START_TEST(the_daily_battle_is_listed_only_for_its_records)
{
    struct pty *pty = open_title();

    pty_click_on(pty, "Puzzles and trials");
    pty_wait(pty, "three hard");
    ck_assert(!pty_shows(pty, "Daily battle"));
    pty_press(pty, "Esc");
    pty_wait_gone(pty, "three hard");
    store_tally("daily", (struct tally){.played = 4, .won = 3, .best = 900});
    pty_press(pty, "Enter");
    pty_wait(pty, "won 3 of 4, best 900");
    pty_quit(pty);
}
END_TEST

START_TEST(the_first_match_opens_at_once_and_leads_on_to_the_puzzles)
{
    struct pty *pty = open_title();

    pty_wait(pty, "start here");
    pty_press(pty, "Enter");
    pty_wait(pty, "Pip stands under a tower");
    pty_type(pty, ":80\r");
    pty_wait(pty, "too steep");
    pty_type(pty, ":45 450\r");
    pty_wait(pty, "fell short of the prop");
    pty_type(pty, ":45 500\r");
    pty_wait(pty, "an angle of 25° and a power of 1050");
    pty_type(pty, ":25 1050\r");
    pty_wait(pty, "Final standings");

    struct game *game = load_latest();
    ck_assert_int_ge(stats_shot(game, 5).collapse, 40);
    game_free(game);
    pty_press(pty, "Esc");
    pty_wait(pty, "Learn what the ground can do");
    pty_press(pty, "Tab");
    pty_wait(pty, "Choose a class");
    pty_quit(pty);
}
END_TEST

static void take_turn(struct game *game, struct command command)
{
    struct error error;

    ck_assert_msg(
        game_apply(game, &(struct record){.kind = &shot_record, .command = command}, &error), "%s",
        error.text);
}

/* The player drives as far as can be in every turn, to the left, not at all or to the right. */
START_TEST(the_shot_that_the_coach_gives_brings_the_tower_down)
{
    struct command sure = {.angle = FIRST_SURE_ANGLE, .power = FIRST_SURE_POWER};
    struct header header;
    struct error error;

    quick_match_header(&header, "Ana");

    struct game *game = game_new(&header, &error);
    ck_assert(game_apply(game, &(struct record){.kind = &round_record}, &error));
    sure.drive = (_i - 1) * tank_trait(&game->match, 0, TRAIT_DRIVE);
    for (int shot = 0; shot < 2; shot++) {
        take_turn(game, (struct command){.angle = 1200, .power = 1500, .drive = sure.drive});
        take_turn(game, (struct command){.angle = 1120, .power = 1500});
    }
    take_turn(game, sure);
    ck_assert_int_ge(stats_shot(game, 5).collapse, 30);
    game_free(game);
    header_free(&header);
}
END_TEST

START_TEST(a_shared_lead_is_no_win)
{
    static struct match match = {
        .setup = {.mode = &last_standing_mode, .player_count = 3, .teams = {0, 1, 2}}};

    match.players[0].score = match.players[2].score = 500;
    ck_assert(!ranking_won(&match, 0));
    match.players[0].score++;
    ck_assert(ranking_won(&match, 0));
    ck_assert(!ranking_won(&match, 2));
}
END_TEST

/* Leaves in the library a Novice that lacks just its last shot. Returns the path, to free(). */
static char *store_nearly_won_novice(void)
{
    static struct match next;
    static struct turn turn;
    struct header header;
    struct error error;

    operation_header(&header, &operations[0], "Ana");
    header.map_seed = 4;

    struct game *game = game_new(&header, &error);
    ck_assert(store_record(game, NULL, &error));
    for (;;) {
        struct record record = scripted_player_record(game);

        next = game->match;
        if (record.kind == &shot_record)
            turn_play(&turn, &next, &record.command);
        if (next.phase == PHASE_OVER)
            break;
        ck_assert(game_apply(game, &record, &error));
    }
    ck_assert(ranking_won(&next, 0));
    header_free(&header);
    game_free(game);
    return latest_replay(true);
}

static struct pty *finish_novice(const char *records)
{
    char *path = store_nearly_won_novice();

    duel_settings("speed = 800\n");
    test_write(TALLIES_FILE, records);

    struct pty *pty = open_title();
    pty_press(pty, "Enter");
    scripted_player_play_out(pty, path);
    free(path);
    return pty;
}

START_TEST(a_win_goes_into_the_tallies)
{
    struct pty *pty =
        finish_novice("{\"format\": 1, \"novice\": {\"played\": 2, \"won\": 0, \"best\": 7}}");

    pty_wait(pty, "Novice: won 1 of 3. A new best score");
    pty_press(pty, "Esc");
    pty_click_on(pty, "Puzzles and trials");
    pty_wait(pty, "won 1 of 3, best");
    pty_quit(pty);
}
END_TEST

START_TEST(records_of_a_later_release_are_told_of_and_left_alone)
{
    struct pty *pty = finish_novice("{\"format\": 2}");

    pty_wait(pty, "The result could not be stored");
    pty_quit(pty);
    assert_file_holds(TALLIES_FILE, "{\"format\": 2}");
}
END_TEST

static void type_into(struct pty *pty, const char *row, const char *text)
{
    pty_click_on(pty, row);
    pty_wait(pty, "Enter accepts");
    pty_press(pty, "Ctrl-U");
    pty_type(pty, text);
    pty_press(pty, "Enter");
    pty_wait_gone(pty, "Enter accepts");
}

START_TEST(the_set_up_screen_makes_a_match_and_remembers_its_roster)
{
    struct pty *pty = open_title();

    pty_click_on(pty, "Custom match");
    type_into(pty, "person", "Zoë");
    type_into(pty, "computer", "Bo");
    pty_click_on(pty, "Add a player");
    pty_wait(pty, "▲ person");
    type_into(pty, "Seed", "77");
    type_into(pty, "Rounds", "4");
    pty_click_on(pty, "Start");
    pty_wait(pty, "Choose a class");
    pty_press(pty, "Enter");
    pty_wait(pty, "before round 1 of 4");
    pty_quit(pty);

    struct game *game = load_latest();
    ck_assert_uint_eq(game->header.map_seed, 77);
    ck_assert_int_eq(game->header.seat_count, 3);
    ck_assert_str_eq(game->header.seats[1].name, "Bo");
    game_free(game);

    pty = open_title();
    pty_click_on(pty, "Custom match");
    pty_wait(pty, "Zoë");
    pty_wait(pty, "Bo");
    pty_quit(pty);
}
END_TEST

START_TEST(every_screen_behind_the_title_has_help_and_a_way_back)
{
    static const char *const entries[] = {"Puzzles and trials", "Custom match", "Rooms", "Replays",
                                          "Workshop",           "Settings"};
    struct pty *pty = open_title();

    for (int i = 0; i < COUNT_OF(entries); i++) {
        pty_click_on(pty, entries[i]);
        pty_press(pty, "?");
        pty_wait(pty, "go back");
        pty_press(pty, "Esc Esc");
        pty_wait_gone(pty, "go back");
        pty_wait(pty, "Quick match");
    }
    pty_press(pty, "Esc");
    pty_wait(pty, "Quit the game?");
    pty_press(pty, "y");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, one_key_starts_a_quick_match_which_can_be_continued);
    tcase_add_loop_test(tests, each_operation_is_open_and_has_its_opponents, 0, 3);
    tcase_add_test(tests, the_daily_battle_is_listed_only_for_its_records);
    tcase_add_test(tests, the_first_match_opens_at_once_and_leads_on_to_the_puzzles);
    tcase_add_loop_test(tests, the_shot_that_the_coach_gives_brings_the_tower_down, 0, 3);
    tcase_add_test(tests, a_shared_lead_is_no_win);
    tcase_add_test(tests, a_win_goes_into_the_tallies);
    tcase_add_test(tests, records_of_a_later_release_are_told_of_and_left_alone);
    tcase_add_test(tests, the_set_up_screen_makes_a_match_and_remembers_its_roster);
    tcase_add_test(tests, every_screen_behind_the_title_has_help_and_a_way_back);
}
