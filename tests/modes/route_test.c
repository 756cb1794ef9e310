/* What lies between the battles of the expedition's second edition. */
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "format/rules/rule_file.h"
#include "modes/expedition/harm_tally.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/battle/battlefield.h"
#include "modes/expedition/sim/build.h"
#include "modes/expedition/sim/choices.h"
#include "sim/tanks/promotion.h"
#include "sim/tanks/traits.h"
#include "support/sample.h"
#include "support/sim/flat_match.h"
#include "support/sim/site_battle.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char six_upgrades[] =
    "'upgrades': ['keel', 'salvage', 'grudge', 'stakes', 'coaxial', 'flint']";

struct departure {
    uint32_t seed;
    int tier, twist;
    const char *tank_class;
    const char *mod; /* the members of a mod of the second edition, or NULL */
};

static struct game *set_out(struct departure departure)
{
    char mod[2048];
    struct header header;
    struct error error;

    expedition_header(&header, "Ana");
    header.map_seed = departure.seed;
    header.tier = departure.tier ? departure.tier : 1;
    header.twist = departure.twist;
    seat_set_class(&header.seats[0], departure.tank_class ? departure.tank_class : "salvager");
    if (departure.mod) {
        text_format(mod, sizeof mod, "{'format': 3, 'extends': 'expedition@2', %s}", departure.mod);
        header.mod = flat_match_json(mod);
    }

    struct game *game = game_new(&header, &error);
    ck_assert_msg(game, "%s", error.text);
    header_free(&header);
    return game;
}

static bool try_record(struct game *game, struct record record)
{
    struct error error;

    return game_apply(game, &record, &error);
}

static bool choose(struct game *game, int choice)
{
    return try_record(game, (struct record){&choose_record, .what = choice});
}

static int upgrade(const struct game *game, const char *key)
{
    int index = upgrade_keys.find(game->rules, key);

    ck_assert_int_ge(index, 0);
    return index;
}

static bool swap(struct game *game, int choice, const char *given_up)
{
    return try_record(
        game, (struct record){&swap_record, .what = choice, .where = upgrade(game, given_up)});
}

/*
 * Enters the first stop of a run, which is the only workshop and has the members `event`. A battle
 * follows, and then another. `settings` has members of "expedition".
 */
static struct game *enter_event(const char *event, const char *settings, int tier)
{
    char mod[1024];

    text_format(mod, sizeof mod,
                "'events': {'workshop': {%s}}, 'expedition': {%s}, 'regions': {'pines': null, "
                "'barrens': {'route': [['repair'], ['battle'], ['battle'], ['boss']]}}",
                event, settings);

    struct game *game = set_out((struct departure){.seed = 1, .tier = tier, .mod = mod});
    ck_assert(choose(game, 0));
    return game;
}

START_TEST(each_part_begins_with_a_choice_of_two_regions)
{
    struct game *game = set_out((struct departure){.seed = 7});
    const struct match *match = &game->match;
    int first;

    ck_assert_int_ge(expedition_rules(game->rules)->region_count, 5);
    for (int part = 0; part < stops_part_count(game->rules); part++)
        ck_assert_ptr_ne(stops_offered_region(match, part, 0),
                         stops_offered_region(match, part, 1));
    ck_assert_int_eq(expedition_of(match)->stage, STAGE_REGION);
    ck_assert(!choose(game, NO_CHOICE) && !choose(game, 2));
    ck_assert(choose(game, _i));
    ck_assert_ptr_eq(stops_region(match, 0, &first), stops_offered_region(match, 0, _i));
    ck_assert_int_eq(expedition_of(match)->stage, STAGE_ROUTE);

    expedition_to_change(&game->match)->stop_count = stops_region(match, 0, &first)->step_count;
    choice_go_on(&game->match, FAMILY_NONE);
    ck_assert_int_eq(expedition_of(match)->stage, STAGE_REGION);
    game_free(game);
}
END_TEST

START_TEST(a_full_build_takes_an_upgrade_only_for_another)
{
    struct game *game =
        enter_event("'options': [{'title': 'a', 'prize': 'rare'}]", six_upgrades, 1);
    const struct match *match = &game->match;
    int hull = match->tanks[PLAYER].full_hp;

    ck_assert(!swap(game, 0, "keel")); /* the answer itself needs no slot */
    ck_assert(choose(game, 0));

    int wanted = offers_now(match).of[1].upgrade;
    ck_assert(!choose(game, 1) && !swap(game, 1, "pyre") && !swap(game, 1, "long_haul"));
    ck_assert(swap(game, 1, "keel"));
    ck_assert_int_eq(build_of(match).count, 6);
    ck_assert(build_holds(match, wanted) && !build_holds(match, upgrade(game, "keel")));
    ck_assert_int_eq(match->tanks[PLAYER].full_hp,
                     hull - 25 + game->rules->upgrades[wanted].traits[TRAIT_HP]);
    game_free(game);
}
END_TEST

START_TEST(a_trailer_makes_room_in_a_full_build)
{
    struct game *game = enter_event(
        "'options': [{'title': 'a', 'upgrade': 'trailer', 'prize': 'rare'}]", six_upgrades, 1);

    ck_assert(choose(game, 0) && choose(game, 0));
    ck_assert_int_eq(build_of(&game->match).count, 7);
    ck_assert_int_eq(build_slots(&game->match), 7);
    game_free(game);
}
END_TEST

START_TEST(at_the_last_tier_a_full_build_can_only_leave_a_prize)
{
    struct game *game =
        enter_event("'options': [{'title': 'a', 'prize': 'rare'}]", six_upgrades, 6);
    int gold = game->match.players[PLAYER].gold;

    ck_assert(choose(game, 0));
    ck_assert(!choose(game, 0) && !swap(game, 0, "keel"));
    game->match.tanks[PLAYER].hp = 1;
    ck_assert(choose(game, NO_CHOICE));
    ck_assert_int_eq(game->match.players[PLAYER].gold, gold + expedition_rules(game->rules)->scrap);
    ck_assert_int_eq(game->match.tanks[PLAYER].hp, 1 + expedition_rules(game->rules)->scrap_hull);
    game_free(game);
}
END_TEST

START_TEST(nothing_is_offered_that_would_do_nothing)
{
    static const struct {
        const char *tank_class, *held, *key;
        bool offered;
    } cases[] = {
        {"salvager", "long_haul", "crouch", true},   {"salvager", "keel", "crouch", false},
        {"scout", "keel", "stilts", false},          {"salvager", "keel", "outriggers", true},
        {"salvager", "keel", "keel", false},         {"salvager", "keel", "frost", false},
        {"salvager", "rainmaker", "frost", true},    {"scout", "long_haul", "gunsmith", false},
        {"engineer", "long_haul", "gunsmith", true},
    };
    struct game *game = set_out((struct departure){.tank_class = cases[_i].tank_class});
    int deck[MAX_UPGRADES];
    bool found = false;

    promotion_grant(&game->match, PLAYER, upgrade(game, cases[_i].held));
    for (int i = build_deck(&game->match, 1, deck) - 1; i >= 0; i--)
        found |= deck[i] == upgrade(game, cases[_i].key);
    ck_assert(found == cases[_i].offered);
    game_free(game);
}
END_TEST

START_TEST(a_common_prize_offers_something_that_goes_with_the_build)
{
    struct game *game = enter_event("'options': [{'title': 'a', 'prize': 'tracks'}]",
                                    "'upgrades': ['rainmaker']", 1);

    ck_assert(choose(game, 0));

    struct options prizes = offers_now(&game->match);
    ck_assert_int_eq(prizes.count, 3);
    ck_assert_int_eq(game->rules->upgrades[prizes.of[0].upgrade].family, FAMILY_TRACKS);
    ck_assert_int_eq(build_partner(&game->match, prizes.of[2].upgrade), upgrade(game, "rainmaker"));
    game_free(game);
}
END_TEST

/* A tank with every upgrade that it could be offered and that lessens a harm, and every status. */
START_TEST(no_stack_gives_immunity)
{
    static const enum trait harms[] = {TRAIT_BLAST_HARM, TRAIT_GROUND_HARM, TRAIT_WATER_HARM,
                                       TRAIT_LAVA_HARM, TRAIT_FIRE_HARM};
    static const char *const classes[] = {"salvager", "scout", "howitzer", "sapper", "engineer"};
    struct game *game = set_out((struct departure){.tank_class = classes[_i]});
    const struct rules *rules = game->rules;
    const struct status *hardened = &rules->statuses[status_keys.find(rules, "hardened")];
    int deck[MAX_UPGRADES], count = build_deck(&game->match, 1, deck);

    for (int i = 0; i < COUNT_OF(harms); i++) {
        int least = tank_trait(&game->match, PLAYER, harms[i]) + hardened->traits[harms[i]];

        for (int j = 0; j < count; j++)
            least += min(rules->upgrades[deck[j]].traits[harms[i]], 0);
        ck_assert_int_ge(least, 25);
    }
    game_free(game);
}
END_TEST

/* The HP that two enemies lose to three shells at the nearer, from a tank with these upgrades. */
static int harm_with(const char *first, const char *second, enum material ground)
{
    enum { HULL = 900, TARGET = 330 };
    struct flat_match *flat = flat_match_new(
        "{'format': 3, 'extends': 'expedition@2', 'drops': [], 'flood': null}", "011", ground);
    struct match *match = &flat->match;

    for (int slot = 0; slot < 3; slot++) {
        class_choose(match, slot, class_keys.find(flat->rules, "salvager"));
        flat_match_place(flat, slot, slot == 0 ? 100 : TARGET + (slot - 1) * 150);
        match->tanks[slot].hp = match->tanks[slot].full_hp = HULL;
    }
    promotion_grant(match, PLAYER, upgrade_keys.find(flat->rules, first));
    promotion_grant(match, PLAYER, upgrade_keys.find(flat->rules, second));
    for (int shots = 0; shots < 3;) {
        shots += match->active == PLAYER;
        if (match->active == PLAYER)
            flat_match_hit(flat, "shell", match->tanks[1].at.x / CELL_UNITS - 8);
        else
            flat_match_pass(flat, 0);
    }

    int harm = 2 * HULL - match->tanks[1].hp - match->tanks[2].hp;
    flat_match_free(flat);
    return harm;
}

START_TEST(upgrades_that_go_together_do_more_than_their_sum)
{
    static const char *const pairs[][2] = {
        {"oil_shells", "flint"},         {"flint", "flashpoint"},
        {"wet_shells", "lightning_rod"}, {"rainmaker", "thunderhead"},
        {"wet_shells", "frost"},         {"stakes", "watchtower"},
        {"scree_shells", "gravedigger"}, {"deep_charge", "cracking"},
    };
    static const char idle[] = "spare_plate";
    const char *source = pairs[_i][0], *user = pairs[_i][1];
    /* Soil would slump on the target, and burial puts out the fire that Flashpoint needs. */
    enum material ground = strcmp(user, "flashpoint") == 0 ? ROCK : SOIL;

    ck_assert_int_gt(harm_with(source, user, ground) + harm_with(idle, idle, ground),
                     harm_with(source, idle, ground) + harm_with(idle, user, ground));
}
END_TEST

START_TEST(a_depot_sells_each_ware_once_from_one_purse)
{
    struct game *game = set_out((struct departure){
        .seed = 3,
        .mod = "'economy': {'start_gold': 700}, 'regions': {'pines': null, 'barrens': {'route': "
               "[['depot'], ['boss']]}}"});
    struct match *match = &game->match;
    struct stop depot = stop_at(match, 0, 0);
    struct options seen = offers_answers(match, &depot);
    enum { UPGRADE = 0, RARE = 3, SUPPLY = 4, PATCH = 7 };

    ck_assert(choose(game, 0));
    ck_assert(!choose(game, PATCH)); /* the hull is whole */
    match->tanks[PLAYER].hp = 50;
    ck_assert(choose(game, PATCH) && !choose(game, PATCH));
    ck_assert_int_eq(match->tanks[PLAYER].hp, 50 + seen.of[PATCH].hp);
    ck_assert(choose(game, UPGRADE) && build_holds(match, seen.of[UPGRADE].upgrade));
    ck_assert(!choose(game, RARE) && choose(game, SUPPLY));
    ck_assert_int_ge(match_stock(match, PLAYER, seen.of[SUPPLY].supply), seen.of[SUPPLY].count);

    int spent = -seen.of[PATCH].gold - seen.of[UPGRADE].gold - seen.of[SUPPLY].gold;
    ck_assert(expedition_of(match)->spent == spent && match->players[PLAYER].gold == 700 - spent);
    ck_assert(choose(game, NO_CHOICE));
    ck_assert_int_eq(expedition_of(match)->stage, STAGE_ROUTE);
    game_free(game);
}
END_TEST

START_TEST(not_even_a_miser_has_gold_for_a_whole_depot)
{
    struct game *game = enter_event("'options': [{'title': 'a', 'gold': 10000}]", "", 1);
    const struct expedition_rules *content = expedition_rules(game->rules);
    int depots = 0;

    ck_assert(choose(game, 0));
    ck_assert_int_eq(game->match.players[PLAYER].gold, content->purse);
    for (int i = 0; i < content->region_count * content->encounter_count; i++) {
        const struct encounter *event = &content->encounters[i / content->region_count];
        const struct region *region = &content->regions[i % content->region_count];
        int price = 0;

        for (int ware = 0; ware < event->option_count; ware++)
            price -= offers_terms(&game->match, region, &event->options[ware]).gold;
        depots += event->kind == STOP_DEPOT;
        ck_assert(event->kind != STOP_DEPOT || price > content->purse);
    }
    ck_assert_int_gt(depots, 0);
    game_free(game);
}
END_TEST

START_TEST(an_answer_costs_neither_the_last_hope_nor_a_curse_that_is_not_there)
{
    struct game *game = enter_event(
        "'unavoidable': true, 'options': [{'title': 'a', 'hope': -2}, {'title': 'b', 'cure': "
        "'leak'}, {'title': 'c', 'hope': -1, 'cure': 'rust'}]",
        "'hope': 2, 'upgrades': ['rust']", 1);
    int hull = game->match.tanks[PLAYER].full_hp;

    ck_assert(!choose(game, 0) && !choose(game, 1) && !choose(game, NO_CHOICE));
    ck_assert(choose(game, 2));
    ck_assert_int_eq(expedition_of(&game->match)->hope, 1);
    ck_assert_int_eq(game->match.tanks[PLAYER].full_hp, hull + 20);
    game_free(game);
}
END_TEST

static int count_butts(const struct match *match, int step)
{
    struct match *field = xcalloc(1, sizeof *field);
    int count = 0;

    *field = *match;
    battlefield_preview(field, step, 0);
    for (int tank = MAX_PLAYERS; tank < MAX_TANKS; tank++)
        count += field->tanks[tank].alive &&
                 field->tanks[tank].type == rules_find_object(match->setup.rules, "water_butt");
    free(field);
    return count;
}

START_TEST(an_answer_changes_the_next_battle_and_no_other)
{
    struct game *game = enter_event(
        "'options': [{'title': 'a', 'blurb': 'b', 'twist': {'enemy_object': 'water_butt'}}]", "",
        1);

    ck_assert_int_eq(count_butts(&game->match, 1), 0);
    ck_assert(choose(game, 0));
    ck_assert_int_gt(count_butts(&game->match, 1), 0);
    ck_assert_int_eq(count_butts(&game->match, 2), 0);
    game_free(game);
}
END_TEST

/* The hit is made by taking the ground from under the target. */
START_TEST(one_shot_settles_an_event_and_counts_as_no_battle)
{
    struct game *game = enter_event(
        "'options': [{'title': 'a', 'shoot': true}], 'shot': {'aim': 'topple', 'limit': 1, 'site': "
        "'paddock', 'enemies': ['staff_car']}, 'hit': {'gold': 70, 'prize': 'rare'}, 'miss': "
        "{'hope': -1, 'hp': -999}",
        "'hope': 4", 1);
    struct match *match = &game->match;
    int gold = match->players[PLAYER].gold;
    bool hit = _i == 1;

    ck_assert(choose(game, 0) && try_record(game, (struct record){.kind = &round_record}));
    if (hit)
        ground_carve(&match->ground, match->tanks[1].at.x / CELL_UNITS,
                     match->tanks[1].at.y / CELL_UNITS + 20, 90);
    while (match->phase == PHASE_ROUND)
        ck_assert(try_record(game, (struct record){&shot_record, .command.hold = true}));
    ck_assert_int_eq(expedition_of(match)->stops[0].turns, 1);
    ck_assert_int_eq(expedition_of(match)->stage, hit ? STAGE_PRIZE : STAGE_ROUTE);
    ck_assert_int_eq(match->players[PLAYER].gold, gold + 70 * hit);
    ck_assert_int_eq(expedition_of(match)->hope, 4 - !hit);
    ck_assert(hit || match->tanks[PLAYER].hp == 1);
    ck_assert_int_eq(expedition_battles_won(match), 0);
    ck_assert_int_eq(stops_battle_number(match), 0);
    game_free(game);
}
END_TEST

START_TEST(the_tally_tells_an_upgrades_harm_from_the_shells)
{
    struct game *game = set_out((struct departure){
        .seed = 1,
        .mod =
            "'upgrades': {'aura': {'on_turn': [{'do': 'blast', 'damage': 5, 'reach': 512, 'who': "
            "'enemies'}, {'do': 'blast', 'damage': 3, 'reach': 512, 'who': 'self'}]}}, "
            "'expedition': {'upgrades': ['aura'], 'region_choices': 1}"});
    struct harm_tally tally;

    ck_assert(choose(game, 0) && try_record(game, (struct record){.kind = &round_record}));
    game->match.tanks[1].at = game->match.tanks[PLAYER].at;
    ck_assert(try_record(game, (struct record){&shot_record, .command.hold = true}));
    harm_tally_count(&tally, game);
    ck_assert_int_eq(tally.count, 1);
    ck_assert_str_eq(tally.sources[0].title, "Aura");
    ck_assert_int_gt(tally.sources[0].by_cause[CAUSE_BLAST], 0);
    ck_assert_int_eq(tally.suffered[CAUSE_BLAST], 3);
    game_free(game);
}
END_TEST

START_TEST(a_fall_is_credited_to_what_dug_the_pit_and_not_to_a_nearer_spark)
{
    struct game *game =
        site_battle_begin("'enemies': ['pillbox']",
                          ", 'expedition': {'upgrades': ['pit', 'spark']}, 'upgrades': {"
                          "'pit': {'on_turn': [{'do': 'carve', 'radius': 90}]}, "
                          "'spark': {'on_turn': [{'do': 'fire', 'projectile': 'spark', 'inherit': "
                          "0, 'speed': 960}]}}, "
                          "'projectiles': {'spark': {'timer': 1, 'hits_tanks': false, 'on_tick': "
                          "[{'do': 'end'}], 'on_end': [{'do': 'carve', 'radius': 2}]}}");
    struct harm_tally tally;

    game->match.tanks[1].at = game->match.tanks[PLAYER].at;
    game->match.tanks[1].at.x += 24 * CELL_UNITS;
    site_battle_hold(game);
    harm_tally_count(&tally, game);
    ck_assert_int_eq(tally.count, 1);
    ck_assert_str_eq(tally.sources[0].title, "Pit");
    game_free(game);
}
END_TEST

START_TEST(a_third_of_the_events_change_a_battle_or_take_one_shot)
{
    struct game *game = set_out((struct departure){0});
    const struct expedition_rules *content = expedition_rules(game->rules);
    int events = 0, on_the_field = 0;

    for (const struct encounter *event = content->encounters;
         event < content->encounters + content->encounter_count; event++) {
        bool changes = false;

        for (int i = 0; i < event->option_count; i++)
            changes |= event->options[i].has_twist || event->options[i].shoot;
        events += event->kind == STOP_EVENT;
        on_the_field += changes;
    }
    ck_assert_int_ge(events, 20);
    ck_assert_int_ge(3 * on_the_field, events);
    game_free(game);
}
END_TEST

START_TEST(a_twist_is_kept_in_the_header_and_changes_the_run)
{
    struct game *game = set_out((struct departure){.seed = 1, .twist = 2});
    json_t *json = header_to_json(&game->header, game->rules);
    struct header header;
    struct error error;

    ck_assert(promotion_owns(&game->match, PLAYER, upgrade(game, "thin_air")));
    ck_assert_int_eq(build_of(&game->match).count, 0);
    ck_assert(header_from_json(&header, json, &error));
    ck_assert_int_eq(header.twist, 2);
    header.twist = expedition_rules(game->rules)->daily_count + 1;
    ck_assert_ptr_null(game_new(&header, &error));
    assert_contains(error.text, "no twist");
    header_free(&header);
    json_decref(json);
    game_free(game);
}
END_TEST

START_TEST(a_mistake_in_an_event_or_a_combination_is_named)
{
    static const char *const cases[][2] = {
        {"'events': {'x': {'options': [{'title': 'a', 'shoot': true}]}}", "$.events.x.shot"},
        {"'events': {'x': {'options': [{'title': 'a', 'twist': {}}]}}", "options[0].blurb"},
        {"'events': {'x': {'options': [{'draw': 'rare', 'upgrade': 'keel'}]}}", "already names"},
        {"'events': {'depot': {'options': [{'title': 'a', 'prize': 'rare'}]}}", "depot.stays_open"},
        {"'combinations': {'x': {'sources': ['moon']}}", "x.sources[0]: there is no upgrade"},
        {"'expedition': {'slots': 0}", "$.expedition.slots"},
    };
    char text[256];

    text_format(text, sizeof text, "{'extends': 'expedition@2', %s}", cases[_i][0]);
    assert_mod_refused(flat_match_json(text), cases[_i][1]);
}
END_TEST

START_TEST(only_the_first_step_has_opening_battles_and_every_stop_forks)
{
    struct game *game = set_out((struct departure){.seed = (uint32_t)_i});
    const struct match *match = &game->match;

    for (int step = 0; step < stops_step_count(match); step++) {
        for (int row = 0; row < stops_at_step(match, step); row++) {
            const struct battle_plan *plan = stop_at(match, step, row).plan;

            ck_assert((plan && plan->opening) == (step == 0));
            ck_assert(stops_are_linked(match, step, row, 1) &&
                      stops_are_linked(match, step, 1, row));
        }
    }
    game_free(game);
}
END_TEST

START_TEST(the_recorded_run_is_still_won)
{
    struct game *game = must_load(test_source("tests/data/mode-expedition@2.ndr"));

    ck_assert(expedition_of(&game->match)->won);
    ck_assert_int_eq(build_of(&game->match).count, build_slots(&game->match));
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_recorded_run_is_still_won);
    tcase_add_loop_test(tests, only_the_first_step_has_opening_battles_and_every_stop_forks, 0, 4);
    tcase_add_loop_test(tests, each_part_begins_with_a_choice_of_two_regions, 0, 2);
    tcase_add_test(tests, a_full_build_takes_an_upgrade_only_for_another);
    tcase_add_test(tests, a_trailer_makes_room_in_a_full_build);
    tcase_add_test(tests, at_the_last_tier_a_full_build_can_only_leave_a_prize);
    tcase_add_loop_test(tests, nothing_is_offered_that_would_do_nothing, 0, 9);
    tcase_add_test(tests, a_common_prize_offers_something_that_goes_with_the_build);
    tcase_add_loop_test(tests, no_stack_gives_immunity, 0, 5);
    tcase_add_loop_test(tests, upgrades_that_go_together_do_more_than_their_sum, 0, 8);
    tcase_add_test(tests, a_depot_sells_each_ware_once_from_one_purse);
    tcase_add_test(tests, not_even_a_miser_has_gold_for_a_whole_depot);
    tcase_add_test(tests, an_answer_costs_neither_the_last_hope_nor_a_curse_that_is_not_there);
    tcase_add_test(tests, an_answer_changes_the_next_battle_and_no_other);
    tcase_add_loop_test(tests, one_shot_settles_an_event_and_counts_as_no_battle, 0, 2);
    tcase_add_test(tests, the_tally_tells_an_upgrades_harm_from_the_shells);
    tcase_add_test(tests, a_fall_is_credited_to_what_dug_the_pit_and_not_to_a_nearer_spark);
    tcase_add_test(tests, a_third_of_the_events_change_a_battle_or_take_one_shot);
    tcase_add_test(tests, a_twist_is_kept_in_the_header_and_changes_the_run);
    tcase_add_loop_test(tests, a_mistake_in_an_event_or_a_combination_is_named, 0, 6);
}
