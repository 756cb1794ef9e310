#include "support/figures.h"
#include "support/sim/survey.h"
#include "support/test.h"

#include "base/arith.h"
#include "base/hash.h"
#include "format/map/structure_file.h"
#include "landscape/spawn.h"

#include <stdlib.h>

enum { SEEDS = 60, FAIR_SEEDS = 400, BREAKER_RADIUS = 60 };

/* The least medians, in percent, and a hash of the first SEEDS maps. A released hash never changes.
 */
static const struct promise {
    const char *name;
    int loose_surface, loose_mass;
    uint32_t hash;
} promises[] = {
    {"peaks", 0, 0, 0x13A61071},
    {"dunes", 85, 35, 0x6AAA01E3},
    {"canyon", 50, 20, 0xB443981E},
    {"isles", 85, 30, 0x2A006976},
};

enum { FIRST_NEW = 1, LANDSCAPES = COUNT_OF(promises) };

static struct ground ground;
static struct settling settling;

/* Small seeds as people type them, and then seeds from all over the range. */
static uint32_t seed_at(int index)
{
    return index < SEEDS / 2 ? (uint32_t)index : chance(0, index, 0, 0);
}

static void make(const char *name, int index)
{
    landscape_make_plain(landscape_find(name, NAME_STORED), &ground, seed_at(index));
}

START_TEST(every_landscape_is_listed_and_found_in_any_case)
{
    for (int i = 0; i < LANDSCAPES; i++)
        ck_assert_ptr_eq(landscape_find(promises[i].name, NAME_TYPED), landscape_at(i));
    ck_assert_str_eq(landscape_at(LANDSCAPES)->name, "lakes"); /* see reservoir_test.c */
    ck_assert_ptr_eq(landscape_find("DuNes", NAME_STORED), landscape_find("dunes", NAME_STORED));
    ck_assert_ptr_null(landscape_find("dune", NAME_STORED));
    ck_assert_ptr_null(landscape_find("dunes2", NAME_STORED));
    ck_assert_ptr_null(landscape_find("", NAME_STORED));
}
END_TEST

START_TEST(a_seed_picks_evenly_among_the_new_landscapes)
{
    int picks[LANDSCAPES] = {0};
    char first[13] = "";

    for (uint32_t seed = 0; seed < 900; seed++)
        for (int i = 0; i < LANDSCAPES; i++)
            picks[i] += landscape_pick(seed) == landscape_find(promises[i].name, NAME_STORED);
    ck_assert_int_eq(picks[0], 0);
    for (int i = FIRST_NEW; i < LANDSCAPES; i++)
        ck_assert_int_gt(picks[i], 250);
    for (uint32_t seed = 0; seed < sizeof first - 1; seed++)
        first[seed] = landscape_pick(seed)->name[0];
    ck_assert_str_eq(first, "cddccddcdcid");
}
END_TEST

START_TEST(maps_and_spawn_points_are_frozen)
{
    uint32_t hash = FNV_OFFSET;

    for (int i = 0; i < SEEDS; i++) {
        int columns[MAX_SEATS], count = MIN_PLAYERS + i % (MAX_SEATS - 1);

        make(promises[_i].name, i);
        spawn_points(&ground, seed_at(i), count, columns);
        hash = fnv_word(hash, ground_checksum(&ground));
        for (int point = 0; point < count; point++)
            hash = fnv_word(hash, (uint32_t)columns[point]);
    }
    ck_assert_msg(hash == promises[_i].hash, "%s is now 0x%08X", promises[_i].name, hash);
}
END_TEST

START_TEST(enough_is_loose_and_enough_is_bedrock)
{
    struct figures surfaces = {0}, masses = {0};

    for (int i = 0; i < SEEDS; i++) {
        make(promises[_i].name, i);
        figures_add(&surfaces, survey_loose_surface(&ground));
        figures_add(&masses, survey_loose_mass(&ground));
        ck_assert_int_ge(survey_bedrock(&ground), 30);
    }
    ck_assert_double_ge(figures_percentile(&surfaces, 50), promises[_i].loose_surface);
    ck_assert_double_ge(figures_percentile(&masses, 50), promises[_i].loose_mass);
    ck_assert_double_le(figures_percentile(&masses, 100), 45);
    figures_free(&surfaces);
    figures_free(&masses);
}
END_TEST

/* Under any ground seed, too: otherwise the first shot would set far hillsides creeping. */
START_TEST(a_raw_map_is_already_at_rest)
{
    for (int i = 0; i < SEEDS; i++) {
        landscape_find(promises[_i].name, NAME_STORED)->paint(&ground, seed_at(i));
        ck_assert_int_eq(ground_anchor(&ground), 0);
        for (uint32_t seed = 0; seed < 8; seed++) {
            ground_wake(&ground, 0, GRID_HEIGHT - 1);
            settle_begin(&settling, &ground, seed_at(i) + seed);
            ck_assert(!settle_step(&settling, &ground));
        }
    }
}
END_TEST

START_TEST(skylines_differ_from_seed_to_seed)
{
    int tops[2][GRID_WIDTH] = {{0}};
    struct figures gaps = {0};

    make(promises[_i].name, SEEDS);
    ground_tops(&ground, tops[1]);
    for (int i = 0; i < SEEDS; i++) {
        int gap = 0;

        make(promises[_i].name, i);
        ground_tops(&ground, tops[i % 2]);
        for (int x = 0; x < GRID_WIDTH; x++)
            gap += abs(tops[0][x] - tops[1][x]);
        figures_add(&gaps, (double)gap / GRID_WIDTH);
    }
    /* At 80 columns a row of the screen is 24 cells. */
    ck_assert_double_ge(figures_percentile(&gaps, 50), 24);
    figures_free(&gaps);
}
END_TEST

START_TEST(no_skyline_has_teeth)
{
    enum { DOT = 6 };

    for (int i = 0; i < SEEDS; i++) {
        int tops[GRID_WIDTH];

        make(promises[_i].name, i);
        ground_tops(&ground, tops);
        for (int x = DOT / 2; x < GRID_WIDTH - DOT / 2; x++) {
            int left = tops[x - DOT / 2] - tops[x], right = tops[x + DOT / 2] - tops[x];

            ck_assert_msg(min(left, right) <= DOT && max(left, right) >= -DOT, "seed %u, column %d",
                          seed_at(i), x);
        }
    }
}
END_TEST

START_TEST(everyone_starts_level_and_in_reach)
{
    for (int i = 0; i < test_count(FAIR_SEEDS); i++) {
        const char *fault =
            survey_unfair_start(landscape_find(promises[_i].name, NAME_STORED), seed_at(i));

        ck_assert_msg(!fault, "%s, seed %u: %s", promises[_i].name, seed_at(i), fault);
    }
}
END_TEST

START_TEST(all_four_provinces_of_the_dunes_show_at_the_surface)
{
    for (int i = 0; i < SEEDS; i++) {
        int columns[MATERIALS] = {0}, shelf = 0;

        make("dunes", i);
        for (int x = 0; x < GRID_WIDTH; x++) {
            int top = ground_top(&ground, x);

            columns[ground_at(&ground, x, top)]++;
            shelf += ground_at(&ground, x, top + 24) == ROCK;
        }
        ck_assert_int_ge(columns[SAND], 250);
        ck_assert_int_ge(columns[SOIL], 100);
        ck_assert_int_ge(columns[SCREE], 40);
        ck_assert_int_ge(shelf, 80);
    }
}
END_TEST

/* The first cell from (x, y) in a direction that is filled, or that is not. */
static struct point seek(struct point at, int dx, int dy, bool filled)
{
    while (ground_contains(at.x, at.y) && ground_filled(&ground, at.x, at.y) != filled)
        at = (struct point){at.x + dx, at.y + dy};
    return at;
}

/* Finds a cell in the window of an arch: one with a roof above it all the way from leg to leg. */
static struct point find_window(void)
{
    for (int x = 0; x < GRID_WIDTH; x++) {
        struct point roof = seek((struct point){x, ground_top(&ground, x)}, 0, 1, false);
        struct point floor = seek(roof, 0, 1, true);
        struct point at = {x, floor.y - 32};
        int left = seek(at, -1, 0, true).x, right = seek(at, 1, 0, true).x, open = 0;

        for (int column = left; column <= right; column++)
            open += ground_top(&ground, column) > at.y;
        if (floor.y - roof.y > 48 && left >= 0 && right < GRID_WIDTH && open == 0)
            return at;
    }
    ck_abort_msg("there is no arch");
    return (struct point){0, 0};
}

START_TEST(either_leg_of_an_arch_brings_its_half_down)
{
    for (int i = 0; i < SEEDS; i++) {
        for (int side = -1; side <= 1; side += 2) {
            make("canyon", i);

            struct point window = find_window();
            struct point face = seek(seek(window, side, 0, true), side, 0, false);
            int crown = (seek(window, -1, 0, true).x + seek(window, 1, 0, true).x) / 2;
            int haunch = (crown + 2 * face.x) / 3, top = ground_top(&ground, haunch);

            ck_assert_int_eq(ground_at(&ground, crown, ground_top(&ground, crown)), SAND);
            ground_carve(&ground, face.x, face.y, BREAKER_RADIUS);
            ck_assert_msg(ground_anchor(&ground) > 800, "seed %u, side %d", seed_at(i), side);
            settle_begin(&settling, &ground, 1);
            settle_finish(&settling, &ground);
            ck_assert_int_gt(ground_top(&ground, haunch), top + 40);
        }
    }
}
END_TEST

START_TEST(nothing_lies_between_or_beneath_the_isles)
{
    for (int i = 0; i < SEEDS; i++) {
        int tops[GRID_WIDTH], isles = 0;

        make("isles", i);
        ground_tops(&ground, tops);
        for (int x = 1; x < GRID_WIDTH; x++) {
            isles += tops[x] < GRID_HEIGHT && tops[x - 1] == GRID_HEIGHT;
            ck_assert(!ground_filled(&ground, x, GRID_HEIGHT - 1));
        }
        ck_assert(isles >= 2 && isles <= 4);
    }
}
END_TEST

START_TEST(the_median_shot_of_a_duel_on_dunes_settles_for_300_steps)
{
    struct figures steps = {0};

    for (uint32_t seed = 1; seed <= 6; seed++) {
        struct game *game = survey_duel("standard", "dunes", seed, "ai:normal");

        for (int turn = 1; turn <= game->match.turn; turn++)
            if (game_recap(game, turn)->detonations > 0)
                figures_add(&steps, game_recap(game, turn)->steps);
        game_free(game);
    }
    ck_assert_double_ge(figures_percentile(&steps, 50), 300);
    figures_free(&steps);
}
END_TEST

/* The worst that five rounds can do: nothing is left but bedrock. */
START_TEST(bedrock_alone_has_a_shape_and_room_for_six)
{
    for (int i = 0; i < SEEDS; i++) {
        int columns[MAX_SEATS], tops[GRID_WIDTH], highest = GRID_HEIGHT, lowest = 0;

        make(promises[_i].name, i);
        ground_carve(&ground, GRID_WIDTH / 2, GRID_HEIGHT / 2, 2 * GRID_WIDTH);
        ground_tops(&ground, tops);
        for (int x = 40; x < GRID_WIDTH - 40; x++) {
            highest = min(highest, tops[x]);
            lowest = max(lowest, tops[x]);
        }
        ck_assert_int_ge(lowest - highest, 48);
        spawn_points(&ground, seed_at(i), MAX_SEATS, columns);
        for (int point = 0; point < MAX_SEATS; point++)
            ck_assert_int_lt(tops[columns[point]], 528);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_landscape_is_listed_and_found_in_any_case);
    tcase_add_test(tests, a_seed_picks_evenly_among_the_new_landscapes);
    tcase_add_loop_test(tests, maps_and_spawn_points_are_frozen, 0, LANDSCAPES);
    tcase_add_loop_test(tests, enough_is_loose_and_enough_is_bedrock, FIRST_NEW, LANDSCAPES);
    tcase_add_loop_test(tests, a_raw_map_is_already_at_rest, FIRST_NEW, LANDSCAPES);
    tcase_add_loop_test(tests, skylines_differ_from_seed_to_seed, FIRST_NEW, LANDSCAPES);
    tcase_add_loop_test(tests, no_skyline_has_teeth, FIRST_NEW, LANDSCAPES);
    tcase_add_loop_test(tests, everyone_starts_level_and_in_reach, FIRST_NEW, LANDSCAPES);
    tcase_add_loop_test(tests, bedrock_alone_has_a_shape_and_room_for_six, FIRST_NEW, LANDSCAPES);
    tcase_add_test(tests, all_four_provinces_of_the_dunes_show_at_the_surface);
    tcase_add_test(tests, either_leg_of_an_arch_brings_its_half_down);
    tcase_add_test(tests, nothing_lies_between_or_beneath_the_isles);
    tcase_add_test(tests, the_median_shot_of_a_duel_on_dunes_settles_for_300_steps);
}
