/* What the built-in battles of expedition@2 promise, on every site of every region. */
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "format/builtin.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "modes/expedition/sim/battle/battlefield.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/battle/forecast.h"
#include "modes/expedition/sim/battle/volley.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/tank.h"
#include "support/sim/site_battle.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { REGIONS = 6 };

/* Calls `check` with a match in which each battle of a region has just begun, on several seeds. */
static void try_each_battle(int region, int seeds,
                            void (*check)(struct match *match, const char *name))
{
    struct game *game = site_battle_set_out(NULL, 1);
    struct region *regions = (struct region *)expedition_rules(game->rules)->regions;
    struct theatre *own = xcalloc(1, sizeof *own);
    struct match *match = xcalloc(1, sizeof *match);
    char name[TITLE_SIZE];

    *own = regions[region].theatre;
    for (int i = 0; i < GRADES * MAX_PLANS_OF_KIND * seeds; i++) {
        int grade = i % GRADES, plan = i / GRADES % MAX_PLANS_OF_KIND;

        if (plan >= own->plan_counts[grade])
            continue;
        for (struct region *first = regions; first < regions + REGIONS; first++) {
            first->theatre = *own;
            first->theatre.plan_counts[GRADE_COMMON] = 1;
            first->theatre.plans[GRADE_COMMON][0] = own->plans[grade][plan];
            first->steps[0] = (struct step){1, {STOP_BATTLE}};
        }
        *match = game->match;
        expedition_to_change(match)->seed = (uint32_t)i;
        battlefield_preview(match, 0, 0);
        text_format(name, sizeof name, "%s.%s[%d], seed %d", regions[region].key,
                    grade_member((enum grade)grade), plan, i);
        check(match, name);
    }
    free(match);
    free(own);
    game_free(game);
}

static void check_start(struct match *match, const char *name)
{
    struct turn *turn = xcalloc(1, sizeof *turn);
    int count = match->setup.player_count, hp = 0, roof = battle_of(match)->sky_row;

    for (int slot = 0; slot < count; slot++) {
        struct point at = match->tanks[slot].at;

        ck_assert_msg(at.y / CELL_UNITS > roof && !tank_out_of_map(at), "%s: %d is off the field",
                      name, slot);
        for (int other = 0; other < slot; other++)
            ck_assert_msg(tank_distance(match->tanks[other].at, tank_middle(at)) >
                              2 * TANK_HALF_WIDTH,
                          "%s: %d and %d overlap", name, other, slot);
        ck_assert_msg(hazard_harm(match, slot, tank_liquid(match, at)) <= 0,
                      "%s: %d is in a liquid", name, slot);
        hp += match->tanks[slot].hp;
    }
    ck_assert_msg(battle_of(match)->threat_count > 0, "%s: nobody has a shot", name);
    ck_assert_msg(battle_report(match).wards > 0 && battle_report(match).has_bonus,
                  "%s has no ward or no goal", name);
    turn_play(turn, match, &(struct command){.hold = true});
    for (int slot = 0; slot < count; slot++)
        hp -= match->tanks[slot].hp;
    ck_assert_msg(hp == 0 && turn->settling.moved < 100, "%s is not at rest", name);
    free(turn);
}

START_TEST(every_battle_begins_at_rest_with_all_safe_and_a_shot_shown)
{
    try_each_battle(_i, test_count(3), check_start);
}
END_TEST

static void check_forecasts(struct match *match, const char *name)
{
    struct turn *turn = xcalloc(1, sizeof *turn);
    struct forecast *forecast = xcalloc(1, sizeof *forecast);

    while (match->phase == PHASE_ROUND && battle_of(match)->turns < 3) {
        int count = match->setup.player_count, hps[MAX_PLAYERS];

        turn_play(turn, match, &(struct command){.hold = true});
        if (match->phase != PHASE_ROUND)
            break;
        forecast_make(forecast, match, NULL);
        for (int slot = 0; slot < count; slot++)
            hps[slot] = match->tanks[slot].hp - forecast->harm[slot];

        struct command command = volley_command(match);
        turn_play(turn, match, &command);
        for (int slot = 0; slot < count; slot++)
            ck_assert_msg(match->tanks[slot].hp == hps[slot], "%s: slot %d", name, slot);
    }
    free(forecast);
    free(turn);
}

START_TEST(the_forecast_is_what_happens)
{
    try_each_battle(_i, 1, check_forecasts);
}
END_TEST

START_TEST(there_are_many_enemies_and_each_region_has_a_boss_with_two_phases)
{
    struct rules *rules = rule_file_builtin("expedition@2");
    const struct expedition_rules *content = expedition_rules(rules);
    bool fielded[MAX_ENEMIES] = {false};
    int kinds = 0;

    ck_assert_int_eq(content->region_count, REGIONS);
    for (const struct region *region = content->regions; region < content->regions + REGIONS;
         region++) {
        const struct pools *squads = &region->theatre.squads;
        const struct enemy *boss =
            &content->battle.enemies[region->theatre.plans[GRADE_BOSS][0].enemies[0]];
        int hp = rules->traits[TRAIT_HP] + rules->classes[boss->tank_class].kit.traits[TRAIT_HP];

        ck_assert_int_ge(boss->becomes, 0);
        ck_assert_int_gt(boss->on_change.count, 0);
        ck_assert_int_gt(
            hp, 3 * max(boss->most_harm, content->battle.enemies[boss->becomes].most_harm));
        for (const struct pool *squad = squads->all; squad < squads->all + squads->count; squad++)
            for (int i = 0; i < squad->count; i++)
                fielded[squad->members[i]] =
                    content->battle.enemies[squad->members[i]].attack_count > 0;
    }
    for (int i = 0; i < MAX_ENEMIES; i++)
        kinds += fielded[i];
    ck_assert_int_ge(kinds, 14);
    ck_assert_int_eq(rules->experience.level_count, 0);
    free(rules);
}
END_TEST

START_TEST(the_whole_of_the_rules_as_shown_fits_in_a_mod)
{
    char *text = builtin_text(builtin_find("rules", "expedition@2"));

    assert_contains(text, "\"sites\"");
    ck_assert_uint_le(strlen(text), MAX_RULE_BYTES);
    free(text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_battle_begins_at_rest_with_all_safe_and_a_shot_shown, 0,
                        REGIONS);
    tcase_add_loop_test(tests, the_forecast_is_what_happens, 0, REGIONS);
    tcase_add_test(tests, there_are_many_enemies_and_each_region_has_a_boss_with_two_phases);
    tcase_add_test(tests, the_whole_of_the_rules_as_shown_fits_in_a_mod);
}
