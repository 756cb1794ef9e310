/* The supports that are found in the ground, against what breaking them really does. */
#include "ground/fire.h"
#include "sim/supports/supports.h"
#include "sim/tanks/tank.h"
#include "support/sim/perils.h"
#include "support/test.h"

#include <stdlib.h>

enum { TOP = FLAT_MATCH_SURFACE, VICTIM = 1 };

static struct supports supports;

/* The peril of the support that most threatens the victim, which there must be. */
static struct peril worst_peril(const struct match *match, const struct collapse **collapse)
{
    struct point at = match->tanks[VICTIM].at;

    supports_find(&supports, match);

    int worst = supports_worst(&supports, match, VICTIM, at);
    ck_assert_int_ne(worst, NO_SUPPORT);
    *collapse = &supports.list[worst];
    return supports_peril(&supports, match, worst, VICTIM, at);
}

/* Cuts the real ground, and returns what the turn then takes from the victim. */
static int harm_of_cutting(struct flat_match *flat, struct spot at)
{
    int hp = flat->match.tanks[VICTIM].hp;

    turn_begin(&flat->turn, &flat->match, &(struct command){.angle = 1350, .power = POWER_MAX});
    ground_carve(&flat->match.ground, at.x, at.y, CUT_RADIUS);
    ground_anchor(&flat->match.ground);
    while (turn_advance(&flat->turn, &flat->match))
        continue;
    return hp - flat->match.tanks[VICTIM].hp;
}

START_TEST(plain_ground_has_no_support)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    flat_match_fill(flat, 600, TOP - 90, 800, TOP - 1, ROCK);
    supports_find(&supports, &flat->match);
    ck_assert_int_eq(supports.count, 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(what_is_foreseen_is_about_what_happens)
{
    static const struct {
        void (*build)(struct flat_match *flat);
        enum material load;
    } cases[] = {{peril_of_balanced_rock, ROCK},
                 {peril_of_silo, SAND},
                 {peril_of_perch, ROCK},
                 {peril_of_lava_dam, LAVA}};
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");
    const struct collapse *collapse;

    cases[_i].build(flat);

    struct peril peril = worst_peril(&flat->match, &collapse);
    int real = harm_of_cutting(flat, collapse->at);

    ck_assert_int_eq(collapse->load, cases[_i].load);
    ck_assert_msg(real >= 10 && abs(peril_harm(&peril) - real) <= real / 3,
                  "foresaw %d, and %d came of a cut at %d, %d", peril_harm(&peril), real,
                  collapse->at.x, collapse->at.y);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_place_out_of_the_path_is_safe)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    peril_of_balanced_rock(flat);
    supports_find(&supports, &flat->match);
    ck_assert_int_gt(supports.count, 0);
    ck_assert_int_eq(supports_worst(&supports, &flat->match, VICTIM,
                                    (struct point){300 * CELL_UNITS, TOP * CELL_UNITS}),
                     NO_SUPPORT);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_chain_of_barrels_reaches_a_stem)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    peril_of_balanced_rock(flat);
    for (int i = 0; i < 3; i++)
        flat_match_object(flat, "barrel", NOBODY, 700)->at =
            (struct point){(PERIL_STEM + 14 + 35 * i) * CELL_UNITS, TOP * CELL_UNITS};
    supports_find(&supports, &flat->match);

    const struct cut *cut =
        supports_cut_at(&supports, (struct spot){PERIL_STEM + 100, TOP}, CUT_RADIUS);
    ck_assert_ptr_nonnull(cut);
    ck_assert_int_ne(cut->support, NO_SUPPORT);
    ck_assert_int_gt(cut->perils[VICTIM].burial, 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_prop_that_burns_is_about_to_go)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");
    const struct collapse *collapse;

    peril_of_balanced_rock(flat);
    flat_match_fill(flat, PERIL_STEM - 7, TOP - 110, PERIL_STEM + 7, TOP - 1, TIMBER);
    if (_i)
        fire_light(&flat->match.ground, PERIL_STEM, TOP - 10, 8);
    worst_peril(&flat->match, &collapse);
    ck_assert_int_eq(supports_is_alight(&supports, (int)(collapse - supports.list)), _i);
    flat_match_free(flat);
}
END_TEST

/* A comb has more thin places, and more supports, than there is room for. */
START_TEST(a_crowded_map_keeps_the_supports_nearest_to_the_tanks)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");
    const struct collapse *collapse;

    for (int x = 0; x < GRID_WIDTH; x += 32)
        if (abs(x - 200) > 30 && abs(x - 520) > 110)
            flat_match_fill(flat, x, 20, x + 13, TOP - 1, ROCK);
    peril_of_balanced_rock(flat);
    ck_assert_int_gt(worst_peril(&flat->match, &collapse).burial, 0);
    ck_assert_int_eq(supports.cut_count, MAX_CUTS);
    flat_match_free(flat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, plain_ground_has_no_support);
    tcase_add_loop_test(tests, what_is_foreseen_is_about_what_happens, 0, 4);
    tcase_add_test(tests, a_place_out_of_the_path_is_safe);
    tcase_add_test(tests, a_chain_of_barrels_reaches_a_stem);
    tcase_add_loop_test(tests, a_prop_that_burns_is_about_to_go, 0, 2);
    tcase_add_test(tests, a_crowded_map_keeps_the_supports_nearest_to_the_tanks);
}
