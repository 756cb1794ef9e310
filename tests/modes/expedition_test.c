/* The expedition's route, battles and choices. */
#include "base/memory.h"
#include "base/text.h"
#include "format/rules/rule_file.h"
#include "game/computers.h"
#include "game/content.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/battle/battlefield.h"
#include "modes/expedition/sim/battle/threats.h"
#include "modes/expedition/sim/choices.h"
#include "modes/expedition/sim/clauses.h"
#include "sim/field/flag.h"
#include "sim/tanks/promotion.h"
#include "sim/tanks/tank.h"
#include "sim/turn.h"
#include "support/sample.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const struct record pass = {.kind = &shot_record, .command.hold = true};

/* `region` has members that replace those of the first region. */
static struct game *set_out(uint32_t seed, int tier, const char *region)
{
    char mod[1024];
    struct header header;
    struct error error;

    expedition_header(&header, "Ana");
    text_format(header.rules, sizeof header.rules, "expedition@1");
    header.map_seed = seed;
    header.tier = tier;
    seat_set_class(&header.seats[0], "salvager");
    text_format(mod, sizeof mod,
                "{'extends': 'expedition@1', 'drops': [], 'enemies': {'dummy': {'class': "
                "'crawler', 'ai': 'idle'}}, 'regions': {'barrens': {%s}}}",
                region);
    header.mod = *region ? flat_match_json(mod) : NULL;

    struct game *game = game_new(&header, &error);
    ck_assert_msg(game, "%s", error.text);
    header_free(&header);
    return game;
}

static void apply(struct game *game, struct record record)
{
    struct error error;

    ck_assert_msg(game_apply(game, &record, &error), "%s", error.text);
}

static void choose(struct game *game, int choice)
{
    apply(game, (struct record){.kind = &choose_record, .what = choice});
}

static struct game *begin_battle(const char *battle)
{
    char region[512];

    text_format(region, sizeof region,
                "'hazard': null, 'landscapes': ['dunes'], 'route': [['battle'], ['battle'], "
                "['boss']], 'battles': [{%s}]",
                battle);

    struct game *game = set_out(1, 1, region);
    choose(game, 0);
    apply(game, (struct record){.kind = &round_record});
    return game;
}

/* The player does nothing, and the computer plays the rest. Returns the player's turns. */
static int wait_it_out(struct game *game)
{
    struct computers *computers = computers_new();
    struct record record;

    while (game->match.phase == PHASE_ROUND) {
        if (game->match.active == 0)
            apply(game, pass);
        else if (computers_tick(computers, game, &record))
            apply(game, record);
    }
    computers_free(computers);
    return battle_of(&game->match)->turns;
}

START_TEST(every_stop_can_be_reached_and_every_battle_begins_with_all_alive_and_dry)
{
    struct game *game = set_out(100 + (uint32_t)_i, 1, "");
    struct match *field = xcalloc(1, sizeof *field);
    const struct match *match = &game->match;

    for (int step = 0; step < stops_step_count(match); step++) {
        for (int row = 0; row < stops_at_step(match, step); row++) {
            int ways = step == 0;

            for (int from = 0; step > 0 && from < stops_at_step(match, step - 1); from++)
                ways += stops_are_linked(match, step, from, row);
            ck_assert_int_gt(ways, 0);
            if (stop_at(match, step, row).encounter)
                continue;
            *field = *match;
            battlefield_preview(field, step, row);
            for (int slot = 0; slot < field->setup.player_count; slot++)
                ck_assert_msg(field->tanks[slot].alive && !tank_out_of_map(field->tanks[slot].at) &&
                                  tank_liquid(field, field->tanks[slot].at) == EMPTY,
                              "step %d, row %d, slot %d", step, row, slot);
        }
    }
    free(field);
    game_free(game);
}
END_TEST

START_TEST(the_preview_is_the_battle)
{
    struct game *game = set_out(5, 1, "");
    struct match *field = xcalloc(1, sizeof *field);

    *field = game->match;
    battlefield_preview(field, 0, 2);
    choose(game, 2);
    apply(game, (struct record){.kind = &round_record});
    ck_assert_uint_eq(ground_checksum(&field->ground), ground_checksum(&game->match.ground));
    ck_assert_mem_eq(field->tanks, game->match.tanks, sizeof field->tanks);
    free(field);
    game_free(game);
}
END_TEST

START_TEST(each_aim_is_met_in_its_own_way)
{
    static const struct {
        const char *battle;
        bool at_flag, won;
        int turns;
    } cases[] = {
        {"'enemies': ['dummy']", false, false, 15},
        {"'aim': 'outlast', 'turns': 3, 'enemies': ['dummy']", false, true, 3},
        {"'aim': 'hold', 'turns': 4, 'enemies': ['dummy']", true, true, 4},
        {"'aim': 'cross', 'enemies': ['dummy']", true, true, 1},
        {"'aim': 'escort', 'enemies': ['dummy']", false, true, 0},
    };
    struct game *game = begin_battle(cases[_i].battle);

    if (cases[_i].at_flag)
        game->match.tanks[0].at = tank_reseat(&game->match, game->match.flags[0].at, false);

    int turns = wait_it_out(game);
    ck_assert(cases[_i].turns == 0 || turns == cases[_i].turns);
    ck_assert(expedition_of(&game->match)->stops[0].won == cases[_i].won);
    ck_assert_int_eq(expedition_of(&game->match)->stage, cases[_i].won ? STAGE_PRIZE : STAGE_ROUTE);
    game_free(game);
}
END_TEST

START_TEST(a_mast_falls_with_its_tower_and_what_is_carried_goes_on)
{
    struct game *game = begin_battle("'aim': 'topple', 'enemies': ['mast', 'dummy']");
    struct match *match = &game->match;
    struct point mast = match->tanks[1].at;

    match->tanks[0].hp = 77;
    ground_carve(&match->ground, mast.x / CELL_UNITS, mast.y / CELL_UNITS + 55, 60);
    apply(game, pass);
    ck_assert_int_eq(expedition_of(match)->stage, STAGE_PRIZE);

    struct options offer = offers_now(match);
    ck_assert_int_eq(offer.count, MAX_CHOICES);
    ck_assert_int_eq(game->rules->upgrades[offer.of[2].upgrade].family, stop_current(match).prize);
    choose(game, 2);

    int hp = match->tanks[0].hp, gold = match->players[0].gold;
    ck_assert_int_lt(hp, 100);
    choose(game, 0);
    apply(game, (struct record){.kind = &round_record});
    ck_assert(match->tanks[0].hp == hp && match->players[0].gold == gold &&
              promotion_owns(match, 0, offer.of[2].upgrade));
    ck_assert_ptr_null(promotion_due(match, 0));
    game_free(game);
}
END_TEST

START_TEST(a_boss_strikes_where_it_marked_unless_it_is_buried)
{
    struct game *game = set_out(1, 1, "'route': [['boss']]");
    struct match *match = &game->match;

    choose(game, 0);
    apply(game, (struct record){.kind = &round_record});
    ck_assert(threats_cover(match, match->tanks[0].at));
    if (_i == 2)
        ground_set_box(&match->ground, match->spawns[1] - 30, match->spawns[1] + 30,
                       match->tanks[1].at.y / CELL_UNITS - 30, match->tanks[1].at.y / CELL_UNITS,
                       ROCK);
    apply(game, (struct record){.kind = &shot_record,
                                .command = {.hold = true, .drive = _i == 1 ? -70 : 0}});
    apply(game, pass);
    ck_assert((match->tanks[0].hp < match->tanks[0].full_hp) == (_i == 0));
    ck_assert_int_eq(game_recap(game, 2)->target, NOBODY); /* so it is not told as a miss */
    game_free(game);
}
END_TEST

START_TEST(nothing_is_chosen_that_is_not_offered)
{
    struct game *game = set_out(1, 1, "'route': [['repair'], ['depot'], ['boss']]");
    struct error error;

    ck_assert(!game_apply(game, &(struct record){.kind = &round_record}, &error));
    ck_assert(!game_apply(game, &(struct record){.kind = &buy_record, .what = 1}, &error));
    ck_assert(!game_apply(game, &(struct record){.kind = &choose_record, .what = 1}, &error));
    game->match.tanks[0].hp = 10;
    choose(game, 0);
    choose(game, 0);
    ck_assert_int_gt(game->match.tanks[0].hp, 10);
    choose(game, 0);
    ck_assert(!choice_is_offered(&game->match, 2)); /* it costs more than there is */
    choose(game, 0);
    apply(game, (struct record){.kind = &leave_record});
    ck_assert_int_eq(expedition_of(&game->match)->stage, STAGE_ROUTE);
    game_free(game);
}
END_TEST

START_TEST(each_tier_keeps_the_rules_below_it)
{
    struct game *first = set_out(1, 1, ""), *last = set_out(1, 6, "");
    struct match *match = &last->match;

    ck_assert_int_lt(clauses_repair(match, 30), 30);
    ck_assert_int_lt(stop_at(match, 0, 0).gold, stop_at(&first->match, 0, 0).gold);
    ck_assert_int_lt(match->tanks[0].hp, first->match.tanks[0].hp);
    battlefield_preview(match, 0, 0);
    battlefield_preview(&first->match, 0, 0);
    ck_assert_int_eq(match->tanks[1].hp, first->match.tanks[1].hp + 8);
    game_free(first);
    game_free(last);
}
END_TEST

START_TEST(a_mistake_in_a_region_is_named)
{
    static const char *const cases[][2] = {
        {"{'route': [['battle']]}", "$.regions.fens.route: its last step"},
        {"{'route': [['picnic'], ['boss']]}", "$.regions.fens.route[0]: \"picnic\" is not"},
        {"{'hard': [{'enemies': ['dragon']}]}",
         "$.regions.fens.hard[0].enemies[0]: there is no enemy"},
        {"{'part': 5}", "each part up to the last"},
        {"{'map': 'moon'}", "$.regions.fens.map"},
    };
    char text[256];

    text_format(text, sizeof text, "{'extends': 'expedition', 'regions': {'fens': %s}}",
                cases[_i][0]);
    assert_mod_refused(flat_match_json(text), cases[_i][1]);
}
END_TEST

START_TEST(there_are_upgrades_of_every_family_and_the_recorded_run_still_plays)
{
    struct game *game = must_load(test_source("tests/data/mode-expedition.ndr"));
    int counts[FAMILIES] = {0};

    ck_assert(expedition_of(&game->match)->won);
    for (int i = 0; i < game->rules->upgrade_count; i++)
        counts[game->rules->upgrades[i].family]++;
    for (int family = FAMILY_SHELLS; family < FAMILIES; family++)
        ck_assert_int_ge(counts[family], 7);
    ck_assert_int_ge(game->rules->upgrade_count - counts[FAMILY_NONE], 36);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests,
                        every_stop_can_be_reached_and_every_battle_begins_with_all_alive_and_dry, 0,
                        test_count(5));
    tcase_add_test(tests, the_preview_is_the_battle);
    tcase_add_loop_test(tests, each_aim_is_met_in_its_own_way, 0, 5);
    tcase_add_test(tests, a_mast_falls_with_its_tower_and_what_is_carried_goes_on);
    tcase_add_loop_test(tests, a_boss_strikes_where_it_marked_unless_it_is_buried, 0, 3);
    tcase_add_test(tests, nothing_is_chosen_that_is_not_offered);
    tcase_add_test(tests, each_tier_keeps_the_rules_below_it);
    tcase_add_loop_test(tests, a_mistake_in_a_region_is_named, 0, 5);
    tcase_add_test(tests, there_are_upgrades_of_every_family_and_the_recorded_run_still_plays);
}
