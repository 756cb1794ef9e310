/* An expedition's battles on sites: enemies that show their shots, wards, reserves and bosses. */
#include "base/arith.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/battle/forecast.h"
#include "modes/expedition/sim/battle/goals.h"
#include "modes/expedition/sim/choices.h"
#include "sim/field/flag.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "support/sim/flat_match.h"
#include "support/sim/site_battle.h"
#include "support/test.h"

#include <stdlib.h>

static struct forecast foresee(const struct game *game)
{
    struct forecast forecast;

    forecast_make(&forecast, &game->match,
                  game->match.active == PLAYER ? &(struct command){0} : NULL);
    return forecast;
}

static int column_of(const struct game *game, int slot)
{
    return game->match.tanks[slot].at.x / CELL_UNITS;
}

static int row_of(const struct game *game, int slot)
{
    return game->match.tanks[slot].at.y / CELL_UNITS;
}

static void put_at(struct game *game, int slot, int column)
{
    game->match.tanks[slot].at =
        (struct point){column * CELL_UNITS, ground_top(&game->match.ground, column) * CELL_UNITS};
}

static int lost_by(const struct game *game, int slot)
{
    return game->match.tanks[slot].full_hp - game->match.tanks[slot].hp;
}

/* Leaves a tank for the next turn to destroy. */
static void doom(struct game *game, int slot)
{
    game->match.tanks[slot].hp = 0;
}

static bool has_happened(const struct game *game, enum event_kind kind, int slot)
{
    return recap_has_event(game_recap(game, game->match.turn), kind, slot);
}

START_TEST(all_enemies_fire_in_one_turn_and_each_at_a_victim_of_its_own)
{
    struct game *game = site_battle_begin("'enemies': ['lobber', 'lobber'], 'wards': ['hut']", "");
    const struct battle_state *battle = battle_of(&game->match);

    ck_assert_int_eq(battle->threat_count, 2);
    ck_assert_int_ne(battle->threats[0].victim, battle->threats[1].victim);
    site_battle_wait(game);
    ck_assert_int_eq(game->match.active, PLAYER);
    ck_assert_int_ge(lost_by(game, PLAYER), 10);
    ck_assert_int_ge(lost_by(game, 3), 10);
    ck_assert_int_eq(battle->threat_count, 2);
    game_free(game);
}
END_TEST

START_TEST(an_enemy_that_is_moved_fires_the_same_shot_from_where_it_now_is)
{
    struct game *game = site_battle_begin("'enemies': ['pillbox']", "");
    int marked = foresee(game).blows[0].at.x / CELL_UNITS;

    put_at(game, 1, column_of(game, 1) + 70);
    ck_assert_int_le(abs(foresee(game).blows[0].at.x / CELL_UNITS - (marked + 70)), 20);
    site_battle_wait(game);
    ck_assert_int_eq(lost_by(game, PLAYER), 0);
    game_free(game);
}
END_TEST

START_TEST(a_shot_can_be_sent_into_a_friend_and_that_meets_a_goal)
{
    struct game *game =
        site_battle_begin("'enemies': ['lobber', 'dummy'], 'goals': ['crossfire']", "");
    int player = column_of(game, PLAYER);

    put_at(game, PLAYER, player < GRID_WIDTH / 2 ? player - 120 : player + 120);
    put_at(game, 2, player);
    ck_assert(!battle_report(&game->match).bonus_met);
    site_battle_wait(game);
    ck_assert_int_ge(lost_by(game, 2), 10);
    ck_assert(battle_report(&game->match).bonus_met);
    game_free(game);
}
END_TEST

START_TEST(a_near_miss_harms_only_what_is_exposed)
{
    static const char *const exposures[] = {", 'classes': {'house': {'traits': {'exposure': 100}}}",
                                            ", 'classes': {'house': {'traits': {'exposure': 10}}}"};
    struct game *game =
        site_battle_begin("'enemies': ['pillbox'], 'wards': ['hut']", exposures[_i]);

    put_at(game, 2, foresee(game).blows[0].at.x / CELL_UNITS + 36);
    ck_assert_int_eq(foresee(game).harm[2] > 0, _i == 0);
    game_free(game);
}
END_TEST

START_TEST(the_forecast_counts_what_the_players_own_turn_will_cost)
{
    struct game *game = site_battle_begin("'enemies': ['dummy']", "");

    ck_assert_int_eq(foresee(game).harm[PLAYER], 0);
    game->match.tanks[PLAYER].statuses[rules_find_status(game->rules, "burning")] = 2;

    int foreseen = foresee(game).harm[PLAYER];
    site_battle_wait(game);
    ck_assert_int_gt(foreseen, 0);
    ck_assert_int_eq(game->match.tanks[PLAYER].full_hp - game->match.tanks[PLAYER].hp, foreseen);
    game_free(game);
}
END_TEST

START_TEST(a_roof_in_the_way_takes_the_shot)
{
    struct game *game = site_battle_begin("'enemies': ['pillbox']", "");
    int x = column_of(game, PLAYER), y = row_of(game, PLAYER);

    ck_assert_int_gt(foresee(game).harm[PLAYER], 0);
    ground_set_box(&game->match.ground, x - 120, x + 120, y - 90, y - 60, BEDROCK);
    ck_assert_int_eq(foresee(game).harm[PLAYER], 0);
    site_battle_wait(game);
    ck_assert_int_eq(lost_by(game, PLAYER), 0);
    game_free(game);
}
END_TEST

START_TEST(a_buried_enemy_spends_its_turn_on_digging_out)
{
    struct game *game = site_battle_begin("'enemies': ['lobber', 'lobber']", "");
    int slot = 1 + _i, x = column_of(game, slot), y = row_of(game, slot);

    ground_set_box(&game->match.ground, x - 50, x + 50, y - 14, y + 6, SOIL);
    site_battle_hold(game);
    ck_assert(game->match.tanks[slot].buried);
    ck_assert_int_eq(battle_of(&game->match)->threat_count, 1);
    ck_assert_int_ne(battle_of(&game->match)->threats[0].by, slot);
    site_battle_volley(game);
    ck_assert(has_happened(game, EVENT_UNBURIED, slot));
    ck_assert_int_eq(battle_of(&game->match)->threat_count, 2);
    game_free(game);
}
END_TEST

START_TEST(one_that_learns_is_silenced_by_every_other_burial)
{
    struct game *game = site_battle_begin("'enemies': ['lobber']",
                                          ", 'enemies': {'lobber': {'learns': true, 'hp': 900}}");

    for (int turn = 0; turn < 3; turn++) {
        int x = column_of(game, 1), y = row_of(game, 1);

        ground_set_box(&game->match.ground, x - 50, x + 50, y - 14, y + 6, SOIL);
        site_battle_hold(game);
        ck_assert(game->match.tanks[1].buried);
        ck_assert_int_eq(battle_of(&game->match)->threat_count, turn % 2);
        site_battle_volley(game);
    }
    game_free(game);
}
END_TEST

START_TEST(every_enemy_burns_once_between_two_turns_of_the_player)
{
    struct game *game = site_battle_begin("'enemies': ['dummy', 'dummy']", "");
    int burning = status_keys.find(game->rules, "burning");

    game->match.tanks[1].statuses[burning] = game->match.tanks[2].statuses[burning] = 2;
    site_battle_wait(game);
    ck_assert_int_eq(lost_by(game, 1), game->rules->statuses[burning].amount);
    ck_assert_int_eq(lost_by(game, 2), game->rules->statuses[burning].amount);
    game_free(game);
}
END_TEST

START_TEST(nothing_but_the_shots_that_were_shown_can_be_played_in_the_enemys_turn)
{
    struct game *game = site_battle_begin("'enemies': ['lobber']", "");
    struct error error;

    site_battle_hold(game);
    ck_assert(!game_apply(game, &(struct record){.kind = &shot_record}, &error));
    assert_contains(error.text, "fire as one");
    ck_assert(!game_apply(
        game, &(struct record){&shot_record, .command = {.hold = true, .drive = 9}}, &error));
    game_free(game);
}
END_TEST

START_TEST(a_reinforcement_is_announced_a_turn_ahead_and_must_be_destroyed_too)
{
    struct game *game =
        site_battle_begin("'enemies': ['dummy', 'dummy'], 'reserves': ['pillbox'], 'every': 2", "");
    const struct coming *coming = &battle_of(&game->match)->coming;

    ck_assert(!coming->announced);
    doom(game, 1);
    doom(game, 2);
    site_battle_wait(game);
    ck_assert(coming->announced);
    ck_assert_int_eq(battle_enemy_count(&game->match), 0);

    int column = coming->at.x;
    site_battle_wait(game);
    ck_assert_str_eq(battle_unit(&game->match, 3)->key, "pillbox");
    ck_assert_int_eq(column_of(game, 3), column);
    ck_assert_int_eq(lost_by(game, PLAYER), 0);
    ck_assert_int_eq(battle_of(&game->match)->threats[0].by, 3);
    doom(game, 3);
    site_battle_hold(game);
    ck_assert_int_eq(game->match.result.ending, ENDING_GOAL);
    game_free(game);
}
END_TEST

START_TEST(the_last_enemy_gives_up_once_no_more_are_to_come)
{
    struct game *game = site_battle_begin(
        "'enemies': ['dummy', 'dummy'], 'reserves': ['pillbox'], 'every': 2, 'spared': 1", "");

    doom(game, 1);
    site_battle_wait(game);
    site_battle_wait(game);
    ck_assert_int_eq(game->match.phase, PHASE_ROUND);
    ck_assert_int_eq(battle_enemy_count(&game->match), 2);
    doom(game, 2);
    site_battle_hold(game);
    ck_assert_int_eq(game->match.result.winner, PLAYER);
    ck_assert(game->match.tanks[3].alive && has_happened(game, EVENT_OF_MODE, 3));
    game_free(game);
}
END_TEST

START_TEST(endless_reserves_outlast_the_slots)
{
    struct game *game = site_battle_begin("'aim': 'defend', 'turns': 30, 'wards': ['hut'], "
                                          "'enemies': ['dummy'], 'reserves': ['dummy'], 'every': 1",
                                          "");

    while (game->match.phase == PHASE_ROUND) {
        ck_assert_int_eq(battle_enemy_count(&game->match), 1);
        for (int slot = FIRST_ENEMY; slot < MAX_PLAYERS; slot++)
            if (battle_is_enemy(&game->match, slot))
                doom(game, slot);
        site_battle_wait(game);
    }
    ck_assert_int_eq(game->match.result.ending, ENDING_GOAL);
    ck_assert_int_eq(battle_report(&game->match).turns, 30);
    ck_assert_int_eq(battle_report(&game->match).wards, 1);
    game_free(game);
}
END_TEST

START_TEST(each_ward_that_is_lost_costs_hope_and_the_last_loses_the_battle)
{
    struct game *game = site_battle_begin(
        "'aim': 'defend', 'turns': 9, 'wards': ['hut', 'hut'], 'enemies': ['dummy']", "");

    doom(game, 2);
    site_battle_wait(game);
    ck_assert_int_eq(battle_hope(&game->match), 4);
    ck_assert_int_eq(game->match.phase, PHASE_ROUND);
    doom(game, 3);
    site_battle_hold(game);
    ck_assert_int_eq(game->match.result.ending, ENDING_FAILED);
    ck_assert_int_eq(battle_report(&game->match).wards_lost, 2);
    ck_assert_int_eq(battle_hope(&game->match), 3);
    ck_assert_int_eq(game->match.phase, PHASE_SHOP);
    game_free(game);
}
END_TEST

START_TEST(harm_to_a_ward_comes_out_of_the_pay)
{
    struct game *game = site_battle_begin("'enemies': ['dummy'], 'wards': ['hut', 'hut']",
                                          ", 'regions': {'barrens': {'gold': 200}}");
    int gold = game->match.players[PLAYER].gold;

    game->match.tanks[2].hp /= 2;
    doom(game, 1);
    site_battle_hold(game);
    ck_assert_int_eq(game->match.players[PLAYER].gold, gold + 150);
    game_free(game);
}
END_TEST

START_TEST(the_last_hope_ends_the_run_at_once)
{
    struct game *game = site_battle_begin("'wards': ['hut', 'hut'], 'enemies': ['dummy']",
                                          ", 'expedition': {'hope': 1}");

    doom(game, 2);
    site_battle_hold(game);
    ck_assert_int_eq(game->match.phase, PHASE_OVER);
    game_free(game);
}
END_TEST

START_TEST(a_flag_is_held_only_by_whoever_is_there_after_the_enemy_has_fired)
{
    struct game *game = site_battle_begin("'aim': 'hold', 'turns': 2, 'enemies': ['dummy']", "");

    put_at(game, PLAYER, game->match.flags[0].at.x / CELL_UNITS);
    site_battle_wait(game);
    site_battle_hold(game);
    ck_assert_int_eq(battle_of(&game->match)->held, 1);
    site_battle_volley(game);
    ck_assert_int_eq(game->match.result.ending, ENDING_GOAL);
    game_free(game);
}
END_TEST

START_TEST(a_flag_is_not_reached_while_its_sentry_stands)
{
    struct game *game =
        site_battle_begin("'aim': 'cross', 'chiefs': 1, 'enemies': ['dummy', 'dummy']", "");

    put_at(game, PLAYER, game->match.flags[0].at.x / CELL_UNITS);
    site_battle_wait(game);
    ck_assert_int_eq(game->match.phase, PHASE_ROUND);
    doom(game, 1);
    site_battle_hold(game);
    ck_assert_int_eq(game->match.result.ending, ENDING_GOAL);
    game_free(game);
}
END_TEST

START_TEST(the_convoy_drives_to_the_flag_by_itself_and_jumps_a_wall)
{
    struct game *game = site_battle_begin("'aim': 'escort', 'enemies': ['dummy']", "");
    int wall = (column_of(game, PLAYER) + game->match.flags[0].at.x / CELL_UNITS) / 2;
    int y = ground_top(&game->match.ground, wall);

    ground_set_box(&game->match.ground, wall - 4, wall + 4, y - 46, y + 6, BEDROCK);
    while (game->match.phase == PHASE_ROUND)
        site_battle_wait(game);
    ck_assert_int_eq(game->match.result.ending, ENDING_GOAL);
    ck_assert(flag_reaches(&game->match.flags[0], game->match.tanks[2].at));
    game_free(game);
}
END_TEST

/* It has 100 HP once the region's upgrade has taken 5. */
#define CHANGING_BOSS                                                                              \
    ", 'statuses': {'doom': {'effect': 'burn', 'amount': 90}}, 'enemies': {'boss': {'class': "     \
    "'pillbox', 'hp': 105, 'attacks': ['lob'], 'most_harm': 30, 'becomes': 'lobber', "             \
    "'on_change': [{'do': 'place', 'object': 'crate'}]}}"

START_TEST(a_boss_loses_only_so_much_in_a_turn_and_changes_at_half_in_place_of_firing)
{
    struct game *game = site_battle_begin("'aim': 'boss', 'enemies': ['boss']", CHANGING_BOSS);
    const struct match *match = &game->match;

    game->match.tanks[1].statuses[status_keys.find(game->rules, "doom")] = 2;
    site_battle_wait(game);
    ck_assert_int_eq(match->tanks[1].hp, 70);
    site_battle_wait(game);
    ck_assert_int_eq(match->tanks[1].hp, 50);
    ck_assert_int_eq(battle_of(match)->threat_count, 0);

    int lost = lost_by(game, PLAYER);
    site_battle_wait(game);
    ck_assert_int_eq(lost_by(game, PLAYER), lost);
    ck_assert(has_happened(game, EVENT_PLACED, NOBODY));
    ck_assert_str_eq(battle_unit(match, 1)->key, "lobber");
    ck_assert_int_eq(match->players[1].tank_class, rules_find_class(game->rules, "lobber"));
    ck_assert_int_eq(battle_of(match)->threat_count, 1);
    game_free(game);
}
END_TEST

START_TEST(a_goal_of_at_most_so_much_is_lost_for_good)
{
    struct game *game = site_battle_begin("'enemies': ['lobber'], 'goals': ['unscathed']", "");

    ck_assert(goals_are_met(&game->match));
    site_battle_wait(game);
    ck_assert_int_eq(battle_of(&game->match)->goal_count, lost_by(game, PLAYER));
    ck_assert(!goals_are_met(&game->match) && goals_are_lost(&game->match));
    game_free(game);
}
END_TEST

START_TEST(a_goal_is_lost_with_its_crate)
{
    struct game *game = site_battle_begin(
        "'enemies': ['dummy'], 'goals': ['salvage']",
        ", 'sites': {'level': {'plots': [{'yard': 1, 'holds': ['player', 'prize', 'enemy']}]}}");

    ck_assert(!goals_are_lost(&game->match));
    doom(game, MAX_PLAYERS);
    site_battle_wait(game);
    ck_assert(goals_are_lost(&game->match));
    game_free(game);
}
END_TEST

START_TEST(a_twist_changes_who_comes_and_when)
{
    struct game *game = site_battle_set_out(
        site_battle_mod(
            "'enemies': ['dummy', 'dummy'], 'wards': ['hut'], 'reserves': ['dummy'], 'every': 3",
            ", 'expedition': {'tiers': [{'blurb': 'All', 'twist': {'absent': 1, 'enemy': 'mole', "
            "'sooner': 2, 'enemy_status': 'shield', 'ward_hp': 50, 'own_object': 'turret', "
            "'flood': 3}}]}"),
        1);
    const struct match *match = &game->match;

    game->match.setup.tier = 2;
    site_battle_apply(game, (struct record){.kind = &choose_record});
    site_battle_apply(game, (struct record){.kind = &round_record});
    ck_assert_str_eq(battle_unit(match, 2)->key, "mole");
    ck_assert_int_eq(2 * match->tanks[3].full_hp,
                     game->rules->traits[TRAIT_HP] + tank_class(match, 3)->kit.traits[TRAIT_HP]);
    ck_assert_int_eq(match->flood.liquid, WATER);
    ck_assert(match->tanks[MAX_PLAYERS].alive && match->tanks[MAX_PLAYERS].owner == PLAYER);
    site_battle_wait(game);
    ck_assert(match_shielded(match, 4));
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, all_enemies_fire_in_one_turn_and_each_at_a_victim_of_its_own);
    tcase_add_test(tests, an_enemy_that_is_moved_fires_the_same_shot_from_where_it_now_is);
    tcase_add_test(tests, a_shot_can_be_sent_into_a_friend_and_that_meets_a_goal);
    tcase_add_loop_test(tests, a_near_miss_harms_only_what_is_exposed, 0, 2);
    tcase_add_test(tests, the_forecast_counts_what_the_players_own_turn_will_cost);
    tcase_add_test(tests, a_roof_in_the_way_takes_the_shot);
    tcase_add_loop_test(tests, a_buried_enemy_spends_its_turn_on_digging_out, 0, 2);
    tcase_add_test(tests, one_that_learns_is_silenced_by_every_other_burial);
    tcase_add_test(tests, every_enemy_burns_once_between_two_turns_of_the_player);
    tcase_add_test(tests, nothing_but_the_shots_that_were_shown_can_be_played_in_the_enemys_turn);
    tcase_add_test(tests, a_reinforcement_is_announced_a_turn_ahead_and_must_be_destroyed_too);
    tcase_add_test(tests, the_last_enemy_gives_up_once_no_more_are_to_come);
    tcase_add_test(tests, endless_reserves_outlast_the_slots);
    tcase_add_test(tests, each_ward_that_is_lost_costs_hope_and_the_last_loses_the_battle);
    tcase_add_test(tests, harm_to_a_ward_comes_out_of_the_pay);
    tcase_add_test(tests, the_last_hope_ends_the_run_at_once);
    tcase_add_test(tests, a_flag_is_held_only_by_whoever_is_there_after_the_enemy_has_fired);
    tcase_add_test(tests, a_flag_is_not_reached_while_its_sentry_stands);
    tcase_add_test(tests, the_convoy_drives_to_the_flag_by_itself_and_jumps_a_wall);
    tcase_add_test(tests,
                   a_boss_loses_only_so_much_in_a_turn_and_changes_at_half_in_place_of_firing);
    tcase_add_test(tests, a_goal_is_lost_with_its_crate);
    tcase_add_test(tests, a_goal_of_at_most_so_much_is_lost_for_good);
    tcase_add_test(tests, a_twist_changes_who_comes_and_when);
}
