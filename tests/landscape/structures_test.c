/* Structures, the landscapes that are built of them, and what docs/landscapes.md promises of those.
 */
#include "base/arith.h"
#include "base/hash.h"
#include "base/text.h"
#include "format/builtin.h"
#include "format/map/structure_file.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "landscape/structures/relief.h"
#include "modes/breakthrough/mode.h"
#include "modes/conquest/mode.h"
#include "modes/last_standing/mode.h"
#include "os/file.h"
#include "sim/round.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/trip.h"
#include "sim/turn.h"
#include "support/sim/flat_match.h"
#include "support/sim/survey.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 60, STARTS = 20 };

static const char *const built[] = {"opencast@1", "millrace@1", "galleries@1", "oilfield@1"};

static struct match match;
static struct turn turn;
static struct ground ground;

static struct rules *newest_frontier(void)
{
    return rule_file_builtin(builtin_find_typed("rules", "frontier")->id);
}

/* Small seeds as people type them, and then seeds from all over the range. */
static uint32_t seed_at(int index)
{
    return index % 2 ? (uint32_t)index : chance(0, index, 0, 0);
}

static void begin(const struct mode *mode, const struct rules *rules, const char *landscape,
                  uint32_t seed, int players)
{
    struct setup setup = {.mode = mode,
                          .rules = rules,
                          .landscape = landscape_find(landscape, NAME_STORED),
                          .map_seed = seed,
                          .rounds = 2,
                          .player_count = players};

    for (int slot = 0; slot < players; slot++) {
        setup.teams[slot] = slot;
        setup.starts[slot].has_class = true;
    }
    match_init(&match, &setup);
    match_begin_round(&match);
}

/* Whether nothing crumbles, and nothing moves under any of several turns' seeds. */
static bool is_at_rest(struct ground *tried)
{
    uint32_t checksum = ground_checksum(tried);

    for (uint32_t seed = 1; seed <= 4; seed++) {
        tried->unanchored = true;
        landscape_settle(tried, seed);
    }
    return ground_checksum(tried) == checksum;
}

START_TEST(the_built_in_structures_have_no_mistakes)
{
    static struct structures structures;
    struct problems problems = {0};
    struct error error;

    for (int i = 0; builtin_at("structures", i); i++) {
        json_t *json = builtin_parse(builtin_at("structures", i));
        struct members file = members_open(&problems, json, 0);

        structures_read(&structures, &file);
        members_close(&file);
        json_decref(json);
    }
    ck_assert_msg(problems_finish(&problems, &error), "%s", error.text);
    ck_assert_int_ge(structures.count, 20);
}
END_TEST

START_TEST(every_newest_landscape_is_at_rest_with_necks)
{
    struct rules *rules = newest_frontier();

    for (int i = 0; i < test_count(SEEDS); i++) {
        landscape_build(landscape_at(_i), &rules->structures, &ground, seed_at(i),
                        rules->ground.neck);
        ck_assert_msg(is_at_rest(&ground), "%s, seed %u", landscape_at(_i)->id, seed_at(i));
    }
    free(rules);
}
END_TEST

START_TEST(every_structure_stands_as_it_was_drawn)
{
    const struct landscape *landscape = landscape_find(built[_i], NAME_STORED);
    struct rules *rules = newest_frontier();

    for (int i = 0; i < test_count(SEEDS); i++) {
        landscape_paint(landscape, &rules->structures, &ground, seed_at(i));
        ground.neck = rules->ground.neck;
        ck_assert_msg(is_at_rest(&ground), "%s, seed %u", built[_i], seed_at(i));
        ck_assert_int_le(survey_bedrock(&ground), 15);
    }
    free(rules);
}
END_TEST

START_TEST(layouts_differ_and_use_every_structure)
{
    const struct landscape *landscape = landscape_find(built[_i], NAME_STORED);
    struct rules *rules = newest_frontier();
    const struct structures *structures = &rules->structures;
    bool used[MAX_STRUCTURES] = {false};
    uint32_t orders[SEEDS];
    int repeats = 0;

    for (int i = 0; i < SEEDS; i++) {
        struct layout layout;
        struct spot duel[2];

        layout_plan(&layout, landscape, structures, seed_at(i));
        ck_assert_int_ge(layout.knoll_count, 3);
        ck_assert(layout_starts(&layout, 2, duel) && duel[1].x - duel[0].x < 700);
        orders[i] = FNV_OFFSET;
        for (int j = 0; j < layout.building_count; j++) {
            ptrdiff_t index = layout.buildings[j].structure - structures->all;

            used[index] = true;
            orders[i] = fnv_word(orders[i], (uint32_t)index);
        }
        for (int j = 0; j < i; j++)
            repeats += orders[j] == orders[i];
    }
    ck_assert_int_le(repeats, SEEDS / 10);
    for (int i = 0; i < structures->count; i++)
        ck_assert_msg(used[i] == structure_appears_on(&structures->all[i], landscape), "%s",
                      structures->all[i].key);
    free(rules);
}
END_TEST

START_TEST(two_to_six_tanks_start_dry_clear_and_apart)
{
    struct rules *rules = newest_frontier();

    for (int i = 0; i < test_count(5 * STARTS); i++) {
        int players = MIN_PLAYERS + i % 5;
        struct spot starts[MAX_SEATS];

        begin(&last_standing_mode, rules, built[_i], seed_at(i), players);
        ck_assert_msg(round_suggested_starts(&match, starts), "seed %u", seed_at(i));
        for (int slot = 0; slot < players; slot++) {
            struct point at = match.tanks[slot].at;

            ck_assert_msg(tank_has_footing(&match, at) && tank_liquid(&match, at) == EMPTY &&
                              tank_cover(&match.ground, at) < 400,
                          "seed %u, slot %d of %d", seed_at(i), slot, players);
            ck_assert_msg(slot == 0 || starts[slot].x - starts[slot - 1].x >= 120 / players + 40,
                          "seed %u, %d players", seed_at(i), players);
        }
    }
    free(rules);
}
END_TEST

/* Whether any of a fan of plain shells would harm the other tank of a duel. */
static bool can_hit_the_other(void)
{
    for (int angle = 50; angle < 1750; angle += 10) {
        for (int power = 300; power <= POWER_MAX; power += 12) {
            int harm[MAX_PLAYERS];

            turn_try(&turn, &match, &(struct command){.angle = angle, .power = power}, harm);
            if (harm[!match.active] > 0)
                return true;
        }
    }
    return false;
}

START_TEST(each_tank_of_a_duel_can_hit_the_other)
{
    struct rules *rules = newest_frontier();

    for (int i = 0; i < test_count(STARTS); i++) {
        begin(&last_standing_mode, rules, built[_i], seed_at(i), 2);
        match.wind = 0;
        for (match.active = 0; match.active < 2; match.active++)
            ck_assert_msg(can_hit_the_other(), "%s, seed %u", built[_i], seed_at(i));
    }
    free(rules);
}
END_TEST

START_TEST(the_road_leads_under_every_structure_and_leaves_it_standing)
{
    struct rules *rules = newest_frontier();

    rules->drop_count = 0;
    for (int i = 0; i < test_count(STARTS); i++) {
        struct layout layout;
        struct trip trip;

        begin(i % 4 ? &conquest_mode : &breakthrough_mode, rules, built[_i], seed_at(i), 2);
        ck_assert(round_layout(&match, &layout));
        relief_paint(match.setup.landscape->relief, &layout, &ground);
        ck_assert_msg(ground_checksum(&ground) == ground_checksum(&match.ground), "seed %u",
                      seed_at(i));
        ck_assert_int_ge(match.flag_count, 3);
        for (int flag = 0; flag < match.flag_count; flag++)
            ck_assert(!match.flags[flag].blocked);

        struct tank *tank = &match.tanks[0];
        int goal = match.tanks[1].at.x, way = sign(goal - tank->at.x);

        for (; abs(goal - tank->at.x) > 40 * CELL_UNITS; tank->at = trip.end) {
            trip_plan(&match, 0, &(struct command){.drive = 20 * way}, &trip);
            ck_assert_msg(trip.cells == 20 && trip.harm == 0, "%s, seed %u, column %d", built[_i],
                          seed_at(i), tank->at.x / CELL_UNITS);
        }
    }
    free(rules);
}
END_TEST

/* A mod whose one structure, "post", has these members and appears on every seed of millrace. */
#define POST(members)                                                                              \
    "{'extends': 'frontier@1', 'structures': {'post': {'landscapes': ['millrace'], " members "}}}"

START_TEST(a_mod_builds_its_own_structure_with_what_it_holds)
{
    struct rules *rules = flat_match_rules(POST(
        "'weight': 9, 'sizes': {'tall': [20, 40]}, 'left': -10, 'right': '2 * tall - 10', "
        "'shapes': [{'box': [4, '-tall', 2, 'tall'], 'material': 'bedrock', 'mirrored': true}],"
        "'objects': [{'type': 'crate', 'x': 0, 'y': -2}]"));
    int found = 0;

    for (uint32_t seed = 1; seed <= 10; seed++) {
        struct layout layout;

        begin(&last_standing_mode, rules, "millrace", seed, 2);
        ck_assert(round_layout(&match, &layout));
        for (int i = 0; i < layout.knoll_count; i++) {
            const struct pose *pose = &layout.buildings[i].pose;
            int crates = 0;

            if (strcmp(layout.buildings[i].structure->key, "post") != 0)
                continue;
            ck_assert_int_eq(layout.knolls[i].right - layout.knolls[i].left, 2 * pose->sizes[0]);
            for (int x = -6; x < 6; x++)
                ck_assert_int_eq(ground_top(&match.ground, pose->origin.x + x),
                                 pose->origin.y - (x < -4 || x >= 4 ? pose->sizes[0] : 0));
            for (int tank = MAX_PLAYERS; tank < MAX_TANKS; tank++)
                crates += match.tanks[tank].alive &&
                          abs(match.tanks[tank].at.x / CELL_UNITS - pose->origin.x) <= 1;
            ck_assert_int_ge(crates, 1);
            found++;
        }
    }
    ck_assert_int_ge(found, 8);
    free(rules);
}
END_TEST

START_TEST(a_landscape_with_nothing_to_build_is_still_played)
{
    struct rules *rules = newest_frontier();

    for (int i = 0; i < rules->structures.count; i++)
        rules->structures.all[i].weight = 0;
    begin(&conquest_mode, rules, built[_i], 1, 2);
    ck_assert_int_ge(match.flag_count, 3);
    ck_assert(tank_has_footing(&match, match.tanks[0].at));
    free(rules);
}
END_TEST

#define SIZED "'sizes': {'w': [10, 30]}, 'left': 0, 'right': 9, "

static const struct {
    const char *mod, *message;
} mistakes[] = {
    {POST("'left': 0"), "$.structures.post.right: "},
    {POST("'left': 0, 'right': 9, 'sizes': {'w': [5, 4]}"), "sizes.w: expected [least, most]"},
    {POST("'left': 0, 'right': 9, 'sizes': {'W': [4, 5]}"), "sizes.W: a size's name is"},
    {POST(SIZED "'rise': 'h'"), "rise: expected a whole number from 0 to 100, or a sum"},
    {POST(SIZED "'rise': 'w*2'"), "rise: expected a whole number"},
    {POST(SIZED "'rise': 'w+'"), "rise: expected a whole number"},
    {POST(SIZED "'rise': '99999999999w'"), "rise: expected a whole number"},
    {POST(SIZED "'shapes': [{'material': 'rock', 'disc': [0, 0, '20-w']}]"),
     "shapes[0].disc[2]: it can come to anything from -10 to 10, but must be from 0 to 1920"},
    {"{'structures': {'post': {'landscapes': ['dunes'], 'left': 0, 'right': 9}}}",
     "landscapes[0]: \"dunes\" is no landscape of structures; those are opencast, "},
};

START_TEST(a_mistake_in_a_structure_is_named_with_its_place)
{
    json_t *mod = flat_match_json(mistakes[_i].mod);
    struct problems problems = {0};
    struct error error;

    ck_assert_ptr_null(rule_file_load(mod, &problems));
    ck_assert(!problems_finish(&problems, &error));
    assert_contains(error.text, mistakes[_i].message);
    json_decref(mod);
}
END_TEST

START_TEST(a_users_map_wins_over_a_landscape_of_structures)
{
    static const char path[] = ".local/share/neodeol/maps/oilfield.json";
    struct error error;

    ck_assert(file_make_parents(path, &error));
    test_write(path, "{\"ground\": {\"art\": [\" \", \"b\"]}}");

    struct process own = test_run("map", "--map", "oilfield", "--grid");
    struct process pinned = test_run("map", "--map", "oilfield@1", "--grid");

    ck_assert_ptr_null(memchr(own.out, ROCK, own.out_size));
    ck_assert_ptr_nonnull(memchr(own.out, BEDROCK, own.out_size));
    ck_assert_ptr_nonnull(memchr(pinned.out, ROCK, pinned.out_size));
    test_process_free(&own);
    test_process_free(&pinned);
}
END_TEST

START_TEST(rules_that_build_nothing_get_the_structures_of_a_chosen_landscape)
{
    struct header header;
    struct error error;

    header_init(&header);
    content_builtin_rules(&header, "standard");
    for (int pass = 0; pass < 2; pass++) {
        text_format(header.map, sizeof header.map, "%s", pass ? "opencast@1" : "dunes@1");

        const struct rules *rules = content_borrow_rules(&header, &error);
        ck_assert_ptr_eq(rules, content_builtin_set("standard"));
        content_return_rules(rules);
    }

    const struct landscape *opencast = landscape_find(header.map, NAME_STORED);
    landscape_make_plain(opencast, &ground, 1);

    uint32_t expected = ground_checksum(&ground);
    landscape_build(opencast, &content_builtin_set("standard")->structures, &ground, 1, 0);
    ck_assert_uint_eq(ground_checksum(&ground), expected);
    header_free(&header);
}
END_TEST

void add_tests(TCase *tests)
{
    int landscapes = 0;

    while (landscape_at(landscapes))
        landscapes++;
    tcase_add_test(tests, the_built_in_structures_have_no_mistakes);
    tcase_add_loop_test(tests, every_newest_landscape_is_at_rest_with_necks, 0, landscapes);
    tcase_add_loop_test(tests, every_structure_stands_as_it_was_drawn, 0, COUNT_OF(built));
    tcase_add_loop_test(tests, layouts_differ_and_use_every_structure, 0, COUNT_OF(built));
    tcase_add_loop_test(tests, two_to_six_tanks_start_dry_clear_and_apart, 0, COUNT_OF(built));
    tcase_add_loop_test(tests, each_tank_of_a_duel_can_hit_the_other, 0, COUNT_OF(built));
    tcase_add_loop_test(tests, the_road_leads_under_every_structure_and_leaves_it_standing, 0,
                        COUNT_OF(built));
    tcase_add_test(tests, a_mod_builds_its_own_structure_with_what_it_holds);
    tcase_add_loop_test(tests, a_landscape_with_nothing_to_build_is_still_played, 0,
                        COUNT_OF(built));
    tcase_add_loop_test(tests, a_mistake_in_a_structure_is_named_with_its_place, 0,
                        COUNT_OF(mistakes));
    tcase_add_test(tests, rules_that_build_nothing_get_the_structures_of_a_chosen_landscape);
    tcase_add_test(tests, a_users_map_wins_over_a_landscape_of_structures);
}
