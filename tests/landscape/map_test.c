/* Landscapes as users meet them: `neodeol map`, --map, and recordings made on each. */
#include "support/sample.h"
#include "support/test.h"

#include "base/arith.h"
#include "base/text.h"
#include "format/map/structure_file.h"
#include "ground/liquid.h"

#include <stdlib.h>
#include <string.h>

static const char *const names[] = {"peaks",   "dunes",    "canyon",   "isles",     "lakes",
                                    "caldera", "opencast", "millrace", "galleries", "oilfield"};

START_TEST(the_grid_is_the_settled_map_a_byte_a_cell)
{
    static struct ground ground;
    struct process process = test_run("map", "--map", names[_i], "--seed", "4294967295", "--grid");

    ck_assert_int_eq(process.status, 0);
    ck_assert_uint_eq(process.out_size, (size_t)GRID_WIDTH * GRID_HEIGHT);
    landscape_make_plain(landscape_find(names[_i], NAME_TYPED), &ground, UINT32_MAX);
    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT; i++)
        if (process.out[i] != (char)(ground_at(&ground, i % GRID_WIDTH, i / GRID_WIDTH) |
                                     liquid_at(&ground, i % GRID_WIDTH, i / GRID_WIDTH)))
            ck_abort_msg("cell %d differs", i);
    test_process_free(&process);
}
END_TEST

START_TEST(a_preview_in_a_pipe_is_plain_text_that_names_its_map)
{
    struct process process = test_run("map", "--seed", "1");

    ck_assert_int_eq(process.status, 0);
    assert_contains(process.out, "⣿⣿⣿");
    assert_contains(process.out, "\ndunes, seed 1\n");
    ck_assert_ptr_null(strchr(process.out, '\033'));
    test_process_free(&process);
}
END_TEST

START_TEST(a_preview_gives_the_edition_of_an_older_landscape)
{
    struct process picked = test_run("map", "--seed", "3");
    struct process newest = test_run("map", "--seed", "3", "--map", "canyon");

    assert_contains(picked.out, "\ncanyon@1, seed 3\n");
    assert_contains(newest.out, "\ncanyon, seed 3\n");
    test_process_free(&picked);
    test_process_free(&newest);
}
END_TEST

START_TEST(an_unknown_map_is_a_usage_error_that_lists_the_known)
{
    struct process process =
        _i ? test_run("map", "--map", "moon") : test_run("play", "--map=moon", "A", "B");

    ck_assert_int_eq(process.status, 2);
    assert_contains(process.err, "moon");
    assert_contains(process.err, "canyon");
    test_process_free(&process);
}
END_TEST

START_TEST(classic_is_played_on_peaks_and_standard_on_the_seeds_pick)
{
    struct game *classic = wild_game("classic", "", 1, 0),
                *standard = wild_game("standard", "", 1, 0);

    ck_assert_str_eq(classic->header.map, "peaks");
    ck_assert_str_eq(standard->header.map, landscape_pick(1)->name);
    game_free(classic);
    game_free(standard);
}
END_TEST

/* Loading checks the ground and the players after every shot. These files never change. */
START_TEST(a_match_recorded_on_each_landscape_still_plays)
{
    char path[64];

    text_format(path, sizeof path, "tests/data/map-%s.ndr", names[_i]);

    struct game *game = must_load(test_source(path));
    ck_assert_str_eq(game->match.setup.landscape->name, names[_i]);
    ck_assert_int_eq(game->match.phase, PHASE_OVER);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_grid_is_the_settled_map_a_byte_a_cell, 0, COUNT_OF(names));
    tcase_add_test(tests, a_preview_in_a_pipe_is_plain_text_that_names_its_map);
    tcase_add_test(tests, a_preview_gives_the_edition_of_an_older_landscape);
    tcase_add_loop_test(tests, an_unknown_map_is_a_usage_error_that_lists_the_known, 0, 2);
    tcase_add_test(tests, classic_is_played_on_peaks_and_standard_on_the_seeds_pick);
    tcase_add_loop_test(tests, a_match_recorded_on_each_landscape_still_plays, 0, COUNT_OF(names));
}
