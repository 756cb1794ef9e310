/* Giving up: what it does to a match, a replay, a room and the records. */
#include "base/arith.h"
#include "game/content.h"
#include "sim/mode.h"
#include "sim/results/ranking.h"
#include "sim/results/resignation.h"
#include "support/room/fake_room.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/test.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void apply(struct game *game, const struct record_kind *kind, int slot)
{
    struct error error;

    ck_assert_msg(game_apply(game, &(struct record){.kind = kind, .slot = slot}, &error), "%s",
                  error.text);
}

/* `seats` has a letter for each seat, which names its team: a capital for a person. */
static struct game *game_of(const char *mode, const char *seats)
{
    struct header header;
    struct error error;

    header_init(&header);
    header.mode = mode_find(mode);
    content_builtin_rules(&header, "frontier");
    for (const char *letter = seats; *letter; letter++) {
        struct seat *seat = &header.seats[header.seat_count++];

        if (islower(*letter))
            content_builtin_opponent(seat, "idle");
        seat->team = tolower(*letter) - 'a' + 1;
    }

    struct game *game = game_new(&header, &error);
    ck_assert_msg(game, "%s", error.text);
    header_free(&header);
    return game;
}

static const struct {
    const char *mode, *seats;
    unsigned winners;
} ended[] = {
    {"last-standing", "AB", 0x2},   {"last-standing", "Ab", 0x2}, {"last-standing", "Abc", 0},
    {"last-standing", "AaBb", 0xC}, {"conquest", "Aabb", 0xC},    {"breakthrough", "AB", 0x2},
};

START_TEST(the_last_person_of_a_side_loses_the_match_for_it_in_the_shop_or_in_a_round)
{
    struct game *game = game_of(ended[_i / 2].mode, ended[_i / 2].seats);

    if (_i % 2)
        apply(game, &round_record, 0);
    apply(game, &resign_record, 0);
    ck_assert_int_eq(game->match.phase, PHASE_OVER);
    ck_assert_uint_eq(ranking_of_match(&game->match).winners, ended[_i / 2].winners);
    game_free(game);
}

START_TEST(the_computer_drives_on_while_others_play_and_the_seat_stays_its_own)
{
    struct game *game = game_of("last-standing", "ABC");
    struct error error;

    apply(game, &round_record, 0);
    apply(game, &resign_record, 1);
    ck_assert(game->match.phase == PHASE_ROUND && game->trees[1]);
    ck_assert(!game_apply(game, &(struct record){.kind = &seat_record, .slot = 1}, &error));
    ck_assert(!game_apply(game, &(struct record){.kind = &resign_record, .slot = 1}, &error));
    apply(game, &resign_record, 0);
    ck_assert_uint_eq(ranking_of_match(&game->match).winners, 1 << 2);
    game_cut(game, 1);
    ck_assert(!game->match.resigned && !game->trees[1]);
    game_free(game);
}

START_TEST(a_leader_who_gives_up_has_lost_in_the_replay_and_the_listing)
{
    const char *path = sample_store("three", SAMPLE_LINES - 2);

    file_append(path, "{\"t\":\"resign\",\"slot\":2}\n{\"t\":\"resign\",\"slot\":0}\n");
    assert_run(test_run("verify", "three"), 0, ", finished");
    for (int run = 0; run < 2; run++)
        assert_run(test_run("replays"), 0, "Bo won");
    assert_run(test_run("report", "three"), 0, "Bo wins by resignation.");
    file_append(path, "{\"t\":\"round\"}\n");
    assert_run(test_run("verify", "three"), 1, "after the end of the match");
}

START_TEST(in_a_room_a_player_gives_up_out_of_turn_and_only_for_themselves)
{
    struct fake_client *ana, *bo;
    struct fake_room *fake = fake_room_duel(&ana, &bo);

    fake_room_submit(fake, bo, (struct record){.kind = &resign_record, .slot = 0});
    assert_told(bo, FAULT_REFUSED);
    fake_room_submit(fake, bo,
                     (struct record){.kind = &resign_record, .slot = 1, .what = RESIGNED_ON_TIME});
    assert_told(bo, FAULT_REFUSED);
    fake_room_submit(fake, bo, (struct record){.kind = &resign_record, .slot = 1});
    ck_assert(ranking_won(&ana->client.source.game->match, 0));
    ck_assert_int_eq(fake_room_countdown(fake, ana), -1);
    assert_in_step(fake, bo);
    fake_room_close(fake);
}

START_TEST(at_one_keyboard_the_menu_asks_who_gives_up)
{
    struct pty *pty = duel_start(NULL);

    real_room_give_up(pty, 2);
    pty_wait(pty, "Ana wins by resignation.");
    pty_quit(pty);
    assert_run(test_run("verify", DUEL_FILE), 0, "0 turns, finished");
    assert_run(test_run("report", DUEL_FILE), 0, "Ana wins");
    pty = pty_run("replay", DUEL_FILE);
    pty_wait(pty, "Ana wins by resignation.");
    pty_quit(pty);
}

START_TEST(a_basket_is_left_behind_in_the_shop)
{
    struct pty *pty =
        pty_run("play", "--rules", "standard", "--record", DUEL_FILE, "Ana", "ai:idle");

    pty_wait(pty, "browse");
    pty_press(pty, "Enter");
    real_room_give_up(pty, 1);
    pty_wait(pty, "wins by resignation.");
    pty_quit(pty);
    assert_run(test_run("verify", DUEL_FILE), 0, "0 turns, finished");
}

START_TEST(an_abandoned_run_is_over_and_counted)
{
    struct pty *pty = pty_run("expedition");

    pty_wait(pty, "Choose a class");
    if (_i == 1) {
        pty_press(pty, "Enter");
        pty_wait_gone(pty, "Choose a class");
    }
    real_room_give_up(pty, 1);
    pty_wait(pty, "You abandoned the run.");
    pty_wait(pty, "number 1 among your best runs");
    pty_quit(pty);

    char *path = latest_replay(false);
    assert_run(test_run("report", path), 0, "You abandoned the run.");
    assert_run(test_run("replays"), 0, "gave up");
    free(path);
}

START_TEST(a_puzzle_that_was_given_up_can_be_tried_again)
{
    struct pty *pty = pty_run("puzzle", "ledge");

    pty_wait(pty, "Space fire");
    real_room_give_up(pty, 1);
    pty_wait(pty, "you gave up");
    pty_press(pty, "Enter");
    pty_wait(pty, "Space fire");
    pty_quit(pty);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests,
                        the_last_person_of_a_side_loses_the_match_for_it_in_the_shop_or_in_a_round,
                        0, 2 * COUNT_OF(ended));
    tcase_add_test(tests, the_computer_drives_on_while_others_play_and_the_seat_stays_its_own);
    tcase_add_test(tests, a_leader_who_gives_up_has_lost_in_the_replay_and_the_listing);
    tcase_add_test(tests, in_a_room_a_player_gives_up_out_of_turn_and_only_for_themselves);
    tcase_add_test(tests, at_one_keyboard_the_menu_asks_who_gives_up);
    tcase_add_test(tests, a_basket_is_left_behind_in_the_shop);
    tcase_add_loop_test(tests, an_abandoned_run_is_over_and_counted, 0, 2);
    tcase_add_test(tests, a_puzzle_that_was_given_up_can_be_tried_again);
}
