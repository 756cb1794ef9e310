/* The eight rivals: their range-finding, their moves, and whole matches under frontier. */
#include "ai/tree.h"
#include "arena/far_damage.h"
#include "base/arith.h"
#include "game/operation.h"
#include "game/quick_match.h"
#include "game/rival_lines.h"
#include "library/scorebook.h"
#include "sim/ranging.h"
#include "sim/results/ranking.h"
#include "sim/supports/supports.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/trip.h"
#include "support/room/real_room.h"
#include "support/sim/ai_fixture.h"
#include "support/sim/perils.h"
#include "support/sim/survey.h"
#include "support/test.h"

#include <stdlib.h>

enum { TOP = FLAT_MATCH_SURFACE, COLUMN = GRID_WIDTH / 80 };

static int roughness(const struct flat_match *flat, int target_moved)
{
    struct point to = flat->match.tanks[1].at;

    to.x += target_moved * CELL_UNITS;
    return ranging_roughness(&flat->match, 0, flat->match.tanks[0].at, 1, to);
}

static void miss_narrowly(struct flat_match *flat)
{
    flat->match.active = 0;
    flat_match_hit(flat, "shell", 580);
}

START_TEST(each_shot_tightens_the_range_and_a_move_loosens_it_in_proportion)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    for (int shot = 0, before = RANGING_ROUGH + 1; shot < 4; shot++, miss_narrowly(flat)) {
        ck_assert_int_lt(roughness(flat, 0), before);
        before = roughness(flat, 0);
    }

    int found = roughness(flat, 0);
    ck_assert_int_lt(roughness(flat, COLUMN) - found, RANGING_ROUGH / 8);
    ck_assert_int_eq(roughness(flat, 6 * COLUMN) - found, 6 * (roughness(flat, COLUMN) - found));
    flat->match.wind++;
    ck_assert_int_gt(roughness(flat, 0), found);
    flat_match_free(flat);
}
END_TEST

START_TEST(each_rank_is_truer_than_the_last_and_has_its_lines)
{
    struct aim_error worse = ai_fixture_tree((char[]){(char)('1' + _i), 0})->error;
    const struct tree *tree = ai_fixture_tree((char[]){(char)('2' + _i), 0});

    ck_assert(tree->error.power < worse.power && tree->error.angle < worse.angle);
    ck_assert_int_gt(tree->first_error.power, tree->error.power);
    for (int occasion = 0; occasion < OCCASIONS; occasion++)
        ck_assert_int_gt(tree->line_counts[occasion], 0);
}
END_TEST

START_TEST(a_rival_leaves_a_spot_on_which_it_has_been_ranged)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    for (int shot = 0; shot < 3; shot++)
        miss_narrowly(flat);
    ai_fixture_play(ai_fixture_tree("8"), flat);
    ck_assert_int_ge(abs(flat->match.tanks[1].at.x / CELL_UNITS - 500), 4 * COLUMN);
    assert_contains(ai_fixture_reasons(), "HP better");
    flat_match_free(flat);
}
END_TEST

START_TEST(a_rival_fetches_a_crate)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    flat_match_object(flat, "crate", NOBODY, 130);
    ai_fixture_play(ai_fixture_tree("5"), flat);
    ck_assert_ptr_nonnull(flat_match_event(flat, EVENT_PICKUP, 0));
    flat_match_free(flat);
}
END_TEST

START_TEST(every_opponent_gets_out_of_lava)
{
    static const char *const names[] = {"easy", "2", "8"};
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    flat_match_fill(flat, 185, TOP, 215, TOP + 14, EMPTY);
    flat_match_fill(flat, 185, TOP + 4, 215, TOP + 14, LAVA);
    flat_match_place(flat, 0, 200);
    ai_fixture_play(ai_fixture_tree(names[_i]), flat);
    ck_assert_int_eq(tank_liquid(&flat->match, flat->match.tanks[0].at), EMPTY);
    flat_match_free(flat);
}
END_TEST

/* With no aiming error, so that only its choice is tested. */
#define EXACT_TOP                                                                                  \
    "{'extends': '8', 'first_error': {'angle': 0, 'power': 0}, 'error': {'angle': 0, 'power': 0}}"

START_TEST(the_top_rival_breaches_a_dam_when_that_is_worth_more_than_a_hit)
{
    struct flat_match *flat =
        flat_match_duel(FRONTIER(", 'liquids': {'lava_harm': 70}"), "salvager");

    peril_of_lava_dam(flat);
    ai_fixture_play(ai_fixture_tree(EXACT_TOP), flat);
    ck_assert_msg(flat_match_event(flat, EVENT_LAVA, 1), "%s", ai_fixture_reasons());
    flat_match_free(flat);
}
END_TEST

/* With `_i`, the rival is under a long roof, so that only a flat shot can leave. */
START_TEST(the_top_rival_cuts_a_stem_far_from_its_target)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    peril_of_balanced_rock(flat);
    if (_i) {
        flat_match_fill(flat, 40, TOP - 110, 60, TOP - 1, BEDROCK);
        flat_match_fill(flat, 40, TOP - 120, 440, TOP - 111, BEDROCK);
    }
    ai_fixture_play(ai_fixture_tree(EXACT_TOP), flat);
    ck_assert_msg(flat_match_event(flat, EVENT_CRUSHED, 1), "%s", ai_fixture_reasons());
    ck_assert_int_gt(abs(flat->turn.detonations[0].at.x / CELL_UNITS - 500), 50);
    flat_match_free(flat);
}
END_TEST

/* With `_i` the shell strikes the stem, and otherwise the ground by the tank. */
START_TEST(only_a_far_shot_counts_as_far_damage)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");
    struct far_damage far = {0};

    if (_i)
        peril_of_balanced_rock(flat);
    far_damage_prepare(&far, &flat->match);
    ai_fixture_play(ai_fixture_tree(EXACT_TOP), flat);
    far_damage_count(&far, &flat->match, &flat->turn);

    int lost = flat->match.tanks[1].full_hp - flat->match.tanks[1].hp;
    ck_assert_int_gt(lost, 0);
    ck_assert_int_eq(far.dealt[0], _i ? lost : 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(the_top_rival_leaves_the_path_of_a_silo)
{
    static struct supports supports;
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");
    struct match *match = &flat->match;

    peril_of_silo(flat);
    match->active = 1;
    supports_find(&supports, match);

    struct record decision = ai_fixture_decide(ai_fixture_tree("8"), match);
    struct trip trip;
    trip_plan(match, 1, &decision.command, &trip);

    int worst = supports_worst(&supports, match, 1, match->tanks[1].at);
    struct peril before = supports_peril(&supports, match, worst, 1, match->tanks[1].at);
    struct peril after = supports_peril(&supports, match, worst, 1, trip.end);
    ck_assert_int_lt(2 * peril_harm(&after), peril_harm(&before));
    flat_match_free(flat);
}
END_TEST

/* The gallery is closed toward the target, and its mouth is two turns' drive the other way. */
START_TEST(a_rival_drives_out_of_a_gallery_to_find_a_line)
{
    struct flat_match *flat = flat_match_duel(FRONTIER(""), "salvager");

    flat_match_fill(flat, 100, TOP - 40, 260, TOP - 30, BEDROCK);
    flat_match_fill(flat, 250, TOP - 40, 260, TOP - 1, BEDROCK);
    for (int turn = 0; turn < 2; turn++) {
        flat->match.active = 0;
        ai_fixture_play(ai_fixture_tree("5"), flat);
    }
    ck_assert_int_lt(flat->match.tanks[0].at.x / CELL_UNITS, 100);
    flat_match_free(flat);
}
END_TEST

/* A shell that scatters widely could be aimed truly by whoever knew how the dice will fall. */
START_TEST(no_trial_knows_the_dice_of_the_turn)
{
    struct flat_match *flat =
        flat_match_duel(FRONTIER(", 'weapons': {'shell': {'gun': {'scatter': 60}}}"), "salvager");
    struct command first = ai_fixture_decide(ai_fixture_tree(EXACT_TOP), &flat->match).command;

    flat->match.setup.map_seed += 77;

    struct command second = ai_fixture_decide(ai_fixture_tree(EXACT_TOP), &flat->match).command;
    ck_assert(first.angle == second.angle && first.power == second.power);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_skill_and_a_promotion_of_a_mod_are_learnt_by_trying)
{
    struct flat_match *flat = flat_match_duel(
        FRONTIER(", 'classes': {'scout': {'skill': 'zap', 'promotions': [['dud', 'gem']]}},"
                 " 'upgrades': {'dud': {'add': {'damage': -50}}, 'gem': {'add': {'damage': 90}}},"
                 " 'skills': {'zap': {'conditions': [{'is': 'jumped'}], 'active': {'on_begin':"
                 " [{'do': 'blast', 'damage': 60, 'reach': 16000, 'who': 'enemies'}]}}}"),
        "scout");

    flat->match.players[0].experience = _i * flat->rules->experience.levels[0];

    struct record decision = ai_fixture_decide(ai_fixture_tree("2"), &flat->match);
    if (_i)
        ck_assert(decision.kind == &promote_record &&
                  decision.what == rules_find_upgrade(flat->rules, "gem"));
    else
        ck_assert(decision.command.skill && decision.command.jump_count > 0);
    flat_match_free(flat);
}
END_TEST

START_TEST(a_resumed_match_goes_on_the_same)
{
    static struct match match;
    struct game *game = survey_duel("frontier", "lakes@1", 2, "ai:3");

    for (int turn = 1; turn <= game->match.turn; turn += 3) {
        size_t index = game_turn_record(game, turn);
        const struct command *played = &game->records[index].command;

        game_match_before(game, index, &match);

        struct command again = ai_fixture_decide(game_tree(game, 0), &match).command;
        ck_assert(again.angle == played->angle && again.power == played->power &&
                  command_moves_alike(&again, played));
    }
    game_free(game);
}
END_TEST

START_TEST(a_match_stops_once_decided_and_its_lines_are_rare)
{
    int short_matches = 0;

    for (uint32_t seed = 1; seed <= 4; seed++) {
        struct game *game = survey_duel("frontier", "dunes", seed, "ai:2");
        int lines = 0, speaker, wins[2] = {0};

        for (int round = 1; round <= game->match.round; round++) {
            ck_assert(wins[0] < 2 && wins[1] < 2);
            if (game_round_result(game, round)->winner != NOBODY)
                wins[game_round_result(game, round)->winner]++;
        }
        for (int turn = 1; turn <= game->match.turn; turn++)
            lines += rival_line(game, turn, &speaker) != NULL;
        ck_assert(lines >= game->match.round && lines <= game->match.round + game->match.turn / 5);
        ck_assert(ranking_won(&game->match, wins[1] > wins[0]));
        short_matches += game->match.round == 2;
        game_free(game);
    }
    ck_assert_int_gt(short_matches, 0);
}
END_TEST

/* Each seed is played from both seats, so a player who always wins is on the left in half. */
START_TEST(the_arena_tells_how_fair_the_starts_were)
{
    struct process process = test_run("arena", "--json", "--matches", "4", "--rounds", "1",
                                      "--rules", "standard", "ai:hard", "ai:idle");
    json_t *results = json_loads(process.out, 0, NULL);
    double left, opening;
    int wins;

    ck_assert_int_eq(json_unpack(results, "{sF sF s[{si}]}", "leftWinShare", &left,
                                 "worstOpeningShare", &opening, "players", "wins", &wins),
                     0);
    ck_assert_int_eq(wins, 4);
    ck_assert_double_eq(left, 0.5);
    ck_assert(opening > 0 && opening < 1);
    json_decref(results);
    test_process_free(&process);
}
END_TEST

/* The tank on the right starts over a chasm, and so loses whoever drives it. */
START_TEST(the_arena_tells_the_wins_by_spawn)
{
    test_write("m.json", "{\"shapes\": [{\"box\": [0, 400, 300, 140], \"material\": \"bedrock\"}],"
                         "\"spawns\": [{\"x\": 800}, {\"x\": 100}]}");

    struct process process = test_run("arena", "--json", "--matches", "2", "--rounds", "2", "--map",
                                      "m.json", "--rules", "standard", "ai:idle", "ai:idle");
    json_t *results = json_loads(process.out, 0, NULL);
    json_t *expected =
        json_pack("[{si si si sf} {si si si sf}]", "x", 100, "rounds", 4, "wins", 4, "winShare",
                  1.0, "x", 800, "rounds", 4, "wins", 0, "winShare", 0.0);

    ck_assert_msg(json_equal(json_object_get(results, "spawns"), expected), "%.900s", process.out);
    assert_run(test_run("arena", "--matches", "2", "--rounds", "2", "--map", "m.json", "--rules",
                        "standard", "ai:idle", "ai:idle"),
               0, "4 of 4 (100.0%)\n  x 800");
    json_decref(expected);
    json_decref(results);
    test_process_free(&process);
}
END_TEST

START_TEST(the_opponents_of_1_0_play_frontier)
{
    struct process process =
        test_run("arena", "--json", "--matches", "4", "--rounds", "1", "--rules", "frontier",
                 "ai:easy", "ai:normal", "ai:hard", "ai:mole");
    json_t *results = json_loads(process.out, 0, NULL);
    double opener, early, ground;
    int damage;

    ck_assert_int_eq(json_unpack(results, "{sF sF s[{} {} {sF si}]}", "openerWinShare", &opener,
                                 "earlyDeathShare", &early, "players", "groundShare", &ground,
                                 "damage", &damage),
                     0);
    ck_assert(damage > 30 && ground > 0 && ground < 1);
    json_decref(results);
    test_process_free(&process);
}
END_TEST

static void finish_quick_match(bool won, const char *news_wanted, const char *next)
{
    struct header header;
    struct error error;
    struct scorebook_news news = {0};

    quick_match_header(&header, "Ana");

    struct game *game = game_new(&header, &error);
    game->match.players[!won].score = 1;
    scorebook_count(game, &news);
    assert_contains(news.text, news_wanted);
    operation_renew(&header);
    ck_assert_str_eq(header.seats[1].ai, next);
    header_free(&header);
    game_free(game);
}

START_TEST(quick_match_follows_the_players_results)
{
    finish_quick_match(false, "Next is Pip, of rank 1.", "1");
    finish_quick_match(true, "You move up! Next is Bramble", "2");
    finish_quick_match(true, "You move up!", "3");
    finish_quick_match(false, "of rank 2.", "2");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_shot_tightens_the_range_and_a_move_loosens_it_in_proportion);
    tcase_add_loop_test(tests, each_rank_is_truer_than_the_last_and_has_its_lines, 0,
                        RIVAL_RANKS - 1);
    tcase_add_test(tests, a_rival_leaves_a_spot_on_which_it_has_been_ranged);
    tcase_add_test(tests, a_rival_fetches_a_crate);
    tcase_add_loop_test(tests, every_opponent_gets_out_of_lava, 0, 3);
    tcase_add_test(tests, the_top_rival_breaches_a_dam_when_that_is_worth_more_than_a_hit);
    tcase_add_loop_test(tests, the_top_rival_cuts_a_stem_far_from_its_target, 0, 2);
    tcase_add_loop_test(tests, only_a_far_shot_counts_as_far_damage, 0, 2);
    tcase_add_test(tests, the_top_rival_leaves_the_path_of_a_silo);
    tcase_add_test(tests, a_rival_drives_out_of_a_gallery_to_find_a_line);
    tcase_add_test(tests, no_trial_knows_the_dice_of_the_turn);
    tcase_add_loop_test(tests, a_skill_and_a_promotion_of_a_mod_are_learnt_by_trying, 0, 2);
    tcase_add_test(tests, a_resumed_match_goes_on_the_same);
    tcase_add_test(tests, a_match_stops_once_decided_and_its_lines_are_rare);
    tcase_add_test(tests, the_arena_tells_how_fair_the_starts_were);
    tcase_add_test(tests, the_arena_tells_the_wins_by_spawn);
    tcase_add_test(tests, the_opponents_of_1_0_play_frontier);
    tcase_add_test(tests, quick_match_follows_the_players_results);
}
