/* Actions with a condition or a chance, and shells that rest or walk. */
#include "base/arith.h"
#include "ground/liquid.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <stdlib.h>

#define WEAPON(projectiles)                                                                        \
    FRONTIER_2(                                                                                    \
        ", 'format': 3, 'weapons': {'w': {'start': 'endless'}}, 'projectiles': {" projectiles "}")
#define ON_END(actions) WEAPON("'w': {'on_end': [" actions "]}")
#define BLAST "'do': 'blast', 'damage': 20, 'reach': 500"

enum { FOE = 1, FOE_COLUMN = 250, POND = 400 };

static bool was_hit(const struct flat_match *flat, int slot)
{
    return flat_match_event(flat, EVENT_DAMAGE, slot);
}

START_TEST(an_action_asks_what_the_shell_lands_in_or_on)
{
    static const struct {
        const char *mod;
        enum material material;
    } cases[] = {
        {ON_END("{" BLAST ", 'if': {'is': 'in', 'material': 'water'}}"), WATER},
        {ON_END("{'do': 'carve', 'radius': 60}, {" BLAST
                ", 'if': [{'is': 'on', 'material': 'timber'},"
                " {'is': 'moved', 'not': true}]}"),
         TIMBER},
        {ON_END("{" BLAST ", 'if': {'is': 'near', 'material': 'oil', 'within': 40}}"), OIL},
        {FRONTIER_2(", 'format': 3, 'weapons': {'w': {'start': 9}},"
                    " 'projectiles': {'w': {'on_end': [{'do': 'carve', 'radius': 60}]}},"
                    " 'classes': {'salvager': {'on_impact': [{" BLAST ","
                    " 'if': {'is': 'on', 'material': 'timber'}}]}}"),
         TIMBER},
    };

    for (int prepared = 0; prepared <= 1; prepared++) {
        struct flat_match *flat = flat_match_duel(cases[_i].mod, "salvager");

        if (prepared && material_is_liquid(cases[_i].material))
            liquid_pour(&flat->match.ground, POND, FLAT_MATCH_SURFACE, 20, cases[_i].material);
        else if (prepared)
            flat_match_fill(flat, POND - 30, FLAT_MATCH_SURFACE, POND + 30, FLAT_MATCH_SURFACE + 6,
                            cases[_i].material);
        flat_match_hit(flat, "w", POND);
        ck_assert_int_eq(was_hit(flat, FOE), prepared);
        flat_match_free(flat);
    }
}
END_TEST

START_TEST(a_condition_on_the_target_spares_the_tanks_that_fail_it)
{
    struct flat_match *flat = flat_match_new(
        ON_END("{" BLAST ", 'if': {'is': 'has', 'status': 'burning'}},"
               " {'do': 'pile', 'radius': 9, 'material': 'sand', 'if': {'is': 'hurt'}}"),
        "123", ROCK);

    flat->match.tanks[2].statuses[rules_find_status(flat->rules, "burning")] = 2;
    flat_match_hit(flat, "w", FOE_COLUMN);
    ck_assert(!was_hit(flat, 0) && !was_hit(flat, FOE) && was_hit(flat, 2));
    ck_assert_int_eq(flat_match_cells(flat, SAND), 0);

    flat->match.active = 0;
    flat->match.tanks[FOE].hp = 10;
    flat_match_hit(flat, "w", FOE_COLUMN);
    ck_assert_int_gt(flat_match_cells(flat, SAND), 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(the_seed_throws_the_dice_and_a_trial_does_not_see_them)
{
    enum { THROWS = 200 };
    struct flat_match *flat = flat_match_duel(ON_END("{" BLAST ", 'chance': 30}"), "salvager");
    struct command shot = {
        .angle = 600, .power = 500, .weapon = rules_find_weapon(flat->rules, "w")};
    int harm[MAX_PLAYERS], happened = 0;

    for (uint32_t seed = 0; seed < THROWS; seed++) {
        flat->match.setup.map_seed = seed;
        turn_try(&flat->turn, &flat->match, &shot, harm);
        ck_assert_int_eq(flat->turn.detonation_count, 0);
        turn_begin(&flat->turn, &flat->match, &shot);
        happened += flat->turn.detonation_count;
    }
    ck_assert_int_lt(abs(happened - THROWS * 30 / PERCENT), THROWS / 10);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_shell_rests_until_its_fuse_ends)
{
    static const char *const mods[] = {
        WEAPON("'w': {'fuse': 200, 'on_end': [{" BLAST "}]}"),
        WEAPON("'w': {'motion': 'bounce', 'bounces': 3, 'fuse': 200, 'on_end': [{" BLAST "}]}"),
        WEAPON("'w': {'motion': 'walk', 'range': 40, 'fuse': 200, 'on_end': [{" BLAST "}]}"),
    };
    struct flat_match *flat = flat_match_duel(mods[_i], "salvager");
    const struct turn *turn = &flat->turn;

    flat_match_fire(flat, "w", 700, 250);
    ck_assert_int_eq(turn->detonation_count, 1);
    ck_assert_int_eq(turn->detonations[0].tick, 199);
    ck_assert_int_eq(turn->legs[0].count, 200);
    ck_assert_mem_eq(&turn->points[150], &turn->detonations[0].at, sizeof(struct point));
    flat_match_free(flat);
}
END_TEST

START_TEST(a_walker_climbs_steps_turns_at_walls_and_ends_at_a_tank)
{
    static const struct {
        int wall, column; /* the height of a wall at column 280, and where the walker ends */
    } cases[] = {{8, 494}, {9, 206}};
    struct flat_match *flat = flat_match_duel(
        WEAPON("'w': {'motion': 'walk', 'range': 400, 'reversals': 1, 'on_end': [{" BLAST "}]}"),
        "salvager");

    flat_match_fill(flat, 280, FLAT_MATCH_SURFACE - cases[_i].wall, 300, FLAT_MATCH_SURFACE, ROCK);
    flat_match_fire(flat, "w", 450, 150);
    ck_assert_int_le(abs(flat->turn.detonations[0].at.x / CELL_UNITS - cases[_i].column), 1);
    flat_match_free(flat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_action_asks_what_the_shell_lands_in_or_on, 0, 4);
    tcase_add_test(tests, a_condition_on_the_target_spares_the_tanks_that_fail_it);
    tcase_add_test(tests, the_seed_throws_the_dice_and_a_trial_does_not_see_them);
    tcase_add_loop_test(tests, a_shell_rests_until_its_fuse_ends, 0, 3);
    tcase_add_loop_test(tests, a_walker_climbs_steps_turns_at_walls_and_ends_at_a_tank, 0, 2);
}
