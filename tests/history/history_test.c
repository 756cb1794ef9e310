/* Seeking in a game, cutting it short, and writing it down. */
#include "support/test.h"

#include "history/history.h"
#include "library/stats.h"
#include "library/store.h"
#include "support/sample.h"

#include <unistd.h>

enum { TURNS = 60, MOST_RECORDS = 400, TIGHT_BUDGET = 30000 };

static uint64_t digest(const struct match *match)
{
    return (uint64_t)ground_checksum(&match->ground) << 32 | match_state_hash(match);
}

START_TEST(a_seek_gives_the_match_that_was_there_whatever_the_budget)
{
    static const size_t budgets[] = {HISTORY_BUDGET, TIGHT_BUDGET, 0};
    static uint64_t digests[MOST_RECORDS];
    static struct match match;

    test_write("nukes.json", ENDLESS_NUKES);

    struct game *played = wild_game("./nukes.json", "dunes", 5, TURNS);
    struct error error;
    struct game *game = game_new(&played->header, &error);
    uint32_t state = 1;

    history_set_budget(game->history, budgets[_i]);
    ck_assert_uint_lt(played->record_count, MOST_RECORDS);
    for (size_t i = 0; i < played->record_count; i++) {
        digests[i] = digest(&game->match);
        ck_assert(game_apply(game, &played->records[i], &error));
    }
    ck_assert_uint_gt(history_bytes(played->history), TIGHT_BUDGET);
    ck_assert_uint_le(history_bytes(game->history), budgets[_i]);
    for (int i = 0; i < 40; i++) {
        size_t index = (size_t)test_random(&state, (int)game->record_count);

        game_match_before(game, index, &match);
        ck_assert_uint_eq(digest(&match), digests[index]);
    }
    game_free(played);
    game_free(game);
}

START_TEST(a_game_that_is_cut_plays_on_as_it_did)
{
    struct game *game = sample_load(), *sample = sample_load();
    struct error error;

    for (int turn = SAMPLE_TURNS; turn >= 1; turn -= 6) {
        game_cut(game, game_turn_record(game, turn));
        ck_assert_int_eq(game->match.turn, turn - 1);
        while (game->record_count < sample->record_count)
            ck_assert_msg(game_apply(game, &sample->records[game->record_count], &error), "%s",
                          error.text);
        ck_assert_uint_eq(digest(&game->match), digest(&sample->match));
    }
    ck_assert_str_eq(game->header.date, "");
    game_free(sample);
    game_free(game);
}

START_TEST(any_game_is_read_back_as_it_was_written)
{
    static const char *const rules[] = {"classic", "standard", "arsenal", "./nukes.json"};

    test_write("nukes.json", ENDLESS_NUKES);

    struct game *game = wild_game(rules[_i], "", 40 + (uint32_t)_i, TURNS);
    struct error error;

    ck_assert(game_apply(game, &(struct record){&seat_record, .slot = 2, .ai = "hard"}, &error));
    ck_assert(store_record(game, "a.ndr", &error));

    unlink("nukes.json");
    struct game *read = must_load("a.ndr");
    ck_assert_uint_eq(read->record_count, game->record_count);
    ck_assert_uint_eq(digest(&read->match), digest(&game->match));
    ck_assert_str_eq(read->ai[2], "hard");
    game_free(read);
    game_free(game);
}

START_TEST(highlights_are_kills_big_falls_and_large_collapses)
{
    struct game *game = sample_load();
    char found[SAMPLE_TURNS + 1] = "";

    for (int turn = 1; turn <= SAMPLE_TURNS; turn++)
        found[turn - 1] = ".CFK"[stats_highlight(game_recap(game, turn))];
    ck_assert_str_eq(found, "...KF.K..C..K.....K");
    game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_seek_gives_the_match_that_was_there_whatever_the_budget, 0, 3);
    tcase_add_test(tests, a_game_that_is_cut_plays_on_as_it_did);
    tcase_add_loop_test(tests, any_game_is_read_back_as_it_was_written, 0, 4);
    tcase_add_test(tests, highlights_are_kills_big_falls_and_large_collapses);
}
