/* What docs/landscapes.md promises of lakes and caldera, and of spawns under frontier. */
#include "base/arith.h"
#include "base/hash.h"
#include "format/rules/rule_file.h"
#include "ground/liquid.h"
#include "landscape/landscape.h"
#include "modes/last_standing/mode.h"
#include "sim/tanks/tank.h"
#include "sim/turn.h"
#include "support/figures.h"
#include "support/sim/survey.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 60, MOST_STEPS = 1500 };

/* A hash of the first SEEDS maps and their spawns. A released one never changes. */
static const struct {
    const char *id;
    enum material liquid;
    uint32_t hash;
} maps[] = {{"lakes@1", WATER, 0xA2A89B95}, {"caldera@1", LAVA, 0xDF6BBBED}};

static struct match match;
static struct turn turn;

START_TEST(maps_are_frozen_wet_and_at_rest)
{
    struct rules *rules = rule_file_builtin("frontier@1");
    struct figures shares = {0};
    uint32_t hash = FNV_OFFSET;

    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        survey_begin_duel(&match, rules, maps[_i].id, seed);
        hash = fnv_word(fnv_word(hash, ground_checksum(&match.ground)),
                        (uint32_t)(match.spawns[0] * GRID_WIDTH + match.spawns[1]));
        figures_add(&shares, survey_liquid(&match.ground));
        ck_assert_int_gt(liquid_volume(&match.ground, maps[_i].liquid), 0);
        match.ground.unanchored = true;
        ck_assert_int_eq(ground_anchor(&match.ground), 0);
        ground_wake(&match.ground, 0, GRID_HEIGHT - 1);
        settle_begin(&turn.settling, &match.ground, seed + 1);
        settle_finish(&turn.settling, &match.ground);
        ck_assert_msg(turn.settling.moved + turn.settling.flowed == 0, "seed %u moves", seed);
    }
    ck_assert_double_ge(figures_percentile(&shares, 50), 200);
    ck_assert_msg(hash == maps[_i].hash, "%s is now 0x%08X", maps[_i].id, hash);
    figures_free(&shares);
    free(rules);
}
END_TEST

START_TEST(on_four_maps_in_five_one_shell_floods_a_spawn)
{
    struct rules *rules = rule_file_builtin("frontier@1");
    int seeds = test_count(SEEDS), flooded = 0, most_steps = 0;

    for (int seed = 0; seed < seeds; seed++) {
        struct command command;

        survey_begin_duel(&match, rules, maps[_i].id, (uint32_t)seed);
        if (!survey_find_breach(&match, &command))
            continue;
        most_steps = max(most_steps, survey_run_on(&match, &command));
        flooded++;
    }
    ck_assert_int_ge(5 * flooded, seeds == SEEDS ? 4 * seeds : 1);
    ck_assert_int_le(most_steps, MOST_STEPS);
    free(rules);
}
END_TEST

static void assert_safe(int slot)
{
    int column = match.tanks[slot].at.x / CELL_UNITS;

    for (int x = column - 12; x <= column + 12; x++) {
        int top = ground_top(&match.ground, x);

        ck_assert_msg(top < GRID_HEIGHT && liquid_at(&match.ground, x, top - 1) == EMPTY,
                      "%s, seed %u, slot %d of %d", match.setup.landscape->name,
                      match.setup.map_seed, slot, match.setup.player_count);
    }
}

START_TEST(spawns_are_apart_and_safe_with_teams_on_their_own_sides)
{
    struct rules *rules = rule_file_builtin("frontier@1");

    for (int seed = 0; seed < test_count(40); seed++) {
        int count = MIN_PLAYERS + seed % 5, changes = 0;

        match_init(&match, &(struct setup){.mode = &last_standing_mode,
                                           .rules = rules,
                                           .landscape = landscape_at(_i),
                                           .map_seed = (uint32_t)seed,
                                           .rounds = 1,
                                           .player_count = count,
                                           .teams = {0, 1, 0, 1, 0, 1}});
        match_begin_round(&match);
        for (int a = 0; a < count; a++) {
            assert_safe(a);
            for (int b = 0; b < a; b++)
                ck_assert_int_ge(abs(match.tanks[a].at.x - match.tanks[b].at.x),
                                 MAP_UNITS / 2 / count);
            for (int b = 1; a % 2 == 0 && b < count; b += 2)
                changes += (match.tanks[a].at.x < match.tanks[b].at.x) !=
                           (match.tanks[0].at.x < match.tanks[1].at.x);
        }
        ck_assert_int_eq(changes, 0);
    }
    free(rules);
}
END_TEST

START_TEST(the_grid_gives_6_for_water_and_7_for_lava)
{
    struct process process =
        test_run("map", "--grid", "--seed", "1", "--map", _i ? "caldera" : "lakes");

    ck_assert_uint_eq(process.out_size, (size_t)GRID_WIDTH * GRID_HEIGHT);
    ck_assert_ptr_nonnull(memchr(process.out, 6 + _i, process.out_size));
    ck_assert_ptr_null(memchr(process.out, 7 - _i, process.out_size));
    test_process_free(&process);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, maps_are_frozen_wet_and_at_rest, 0, COUNT_OF(maps));
    tcase_add_loop_test(tests, on_four_maps_in_five_one_shell_floods_a_spawn, 0, COUNT_OF(maps));
    tcase_add_loop_test(tests, spawns_are_apart_and_safe_with_teams_on_their_own_sides, 0, 6);
    tcase_add_loop_test(tests, the_grid_gives_6_for_water_and_7_for_lava, 0, COUNT_OF(maps));
}
