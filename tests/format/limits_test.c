/*
 * The limits on what a mod may define. Built-in content uses at most a quarter of each, leaving out
 * those that are the shape of a screen or of the field, such as an event's three answers
 * and the objects that stand on the field.
 */
#include "ai/tree.h"
#include "base/arith.h"
#include "base/text.h"
#include "format/builtin.h"
#include "format/map/map_file.h"
#include "format/map/map_ground.h"
#include "format/opponent.h"
#include "format/rules/rule_file.h"
#include "game/computers.h"
#include "game/content.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/stops.h"
#include "support/sim/flat_match.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define assert_roomy(file, count, limit)                                                           \
    ck_assert_msg(4 * (int)(count) <= (limit), "%s uses %d of %s, which is %d", (file)->id,        \
                  (int)(count), #limit, limit)

/* The length of the longest list under a key, at any depth. A key that ends in * is a prefix. */
static int longest(json_t *json, const char *wanted)
{
    size_t length = strcspn(wanted, "*"), i;
    const char *key;
    json_t *value;
    int most = 0;

    json_object_foreach (json, key, value) {
        if (strncmp(key, wanted, length + !wanted[length]) == 0)
            most = max(most, (int)json_array_size(value));
        most = max(most, longest(value, wanted));
    }
    json_array_foreach (json, i, value)
        most = max(most, longest(value, wanted));
    return most;
}

static void check_expedition(const struct builtin *file, json_t *json, const struct rules *rules)
{
    const struct expedition_rules *content = expedition_rules(rules);

    assert_roomy(file, content->battle.attack_count, MAX_ATTACKS);
    assert_roomy(file, content->battle.enemy_count, MAX_ENEMIES);
    assert_roomy(file, content->battle.goal_count, MAX_GOALS);
    assert_roomy(file, content->battle.site_count, MAX_SITES);
    assert_roomy(file, longest(json, "reserves"), MAX_RESERVES);
    assert_roomy(file, content->encounter_count, MAX_ENCOUNTERS);
    assert_roomy(file, content->region_count, MAX_REGIONS);
    assert_roomy(file, content->tier_count, MAX_TIERS);
    assert_roomy(file, stops_part_count(rules), MAX_PARTS);
    assert_roomy(file, stops_part_count(rules) * longest(json, "route"), MAX_STOPS);
    assert_roomy(file, longest(json, "route"), MAX_STEPS);
    assert_roomy(file, longest(json, "battles"), MAX_PLANS_OF_KIND);
    assert_roomy(file, longest(json, "hard"), MAX_PLANS_OF_KIND);
    assert_roomy(file, longest(json, "bosses"), MAX_PLANS_OF_KIND);
    assert_roomy(file, longest(json, "landscapes"), MAX_REGION_LANDSCAPES);
    assert_roomy(file, longest(json, "upgrades"), MAX_EXTRAS);
    assert_roomy(file, longest(json, "attacks"), MAX_EXTRAS);
    assert_roomy(file, longest(json, "name_*"), MAX_SYLLABLES);
    for (int i = 0; i < content->battle.attack_count; i++)
        assert_roomy(file, content->battle.attacks[i].marks, MAX_MARKS);
}

static void check_rules(const struct builtin *file, json_t *json)
{
    struct rules *rules = rule_file_builtin(file->id);

    assert_roomy(file, file->size, MAX_RULE_BYTES);
    assert_roomy(file, rules->weapon_count, MAX_WEAPONS);
    assert_roomy(file, rules->item_count, MAX_ITEMS);
    assert_roomy(file, rules->status_count, MAX_STATUSES);
    assert_roomy(file, rules->projectile_count, MAX_PROJECTILES);
    assert_roomy(file, rules->action_count, MAX_RULE_ACTIONS);
    assert_roomy(file, rules->class_count, MAX_CLASSES);
    assert_roomy(file, rules->upgrade_count, MAX_UPGRADES);
    assert_roomy(file, rules->skill_count, MAX_SKILLS);
    assert_roomy(file, rules->object_count, MAX_OBJECT_TYPES);
    assert_roomy(file, rules->drop_count, MAX_DROPS);
    assert_roomy(file, rules->landscape_count, MAX_LANDSCAPES);
    assert_roomy(file, rules->experience.level_count, MAX_LEVELS);
    assert_roomy(file, longest(json, "on_*"), MAX_HOOK_ACTIONS);
    assert_roomy(file, longest(json, "mounts"), MAX_MOUNTS);
    assert_roomy(file, longest(json, "conditions"), MAX_CONDITIONS);
    assert_roomy(file, longest(json, "contents"), MAX_CONTENTS);
    assert_roomy(file, longest(json, "parts"), LOOK_MAX_PARTS);
    for (int i = 0; i < rules->projectile_count; i++)
        assert_roomy(file, rules->projectiles[i].look.frames, LOOK_MAX_FRAMES);
    check_expedition(file, json, rules);
    free(rules);
}

static int depth_of(const struct tree *tree, int node)
{
    int depth = 1;

    for (int parent = 0; parent < node; parent++)
        depth += tree->nodes[parent].end > node;
    return depth;
}

static void check_opponent(const struct builtin *file)
{
    struct tree *opponent = opponent_builtin(file->id);

    assert_roomy(file, file->size, MAX_OPPONENT_BYTES);
    for (int occasion = 0; occasion < OCCASIONS; occasion++)
        assert_roomy(file, opponent->line_counts[occasion], MAX_LINES);
    for (const struct tree *tree = opponent; tree; tree = tree->commander) {
        assert_roomy(file, tree->node_count, MAX_NODES);
        for (int node = 0; node < tree->node_count; node++)
            assert_roomy(file, depth_of(tree, node), MAX_NODE_DEPTH);
    }
    opponent_free(opponent);
}

static void check_map(const struct builtin *file, json_t *json)
{
    assert_roomy(file, file->size, MAP_MAX_PACKED);
    assert_roomy(file, longest(json, "shapes"), MAX_SHAPES);
    assert_roomy(file, longest(json, "polygon"), MAX_CORNERS);
}

START_TEST(built_in_content_uses_at_most_a_quarter_of_each_limit)
{
    for (const struct builtin *file = builtin_files; file->name; file++) {
        json_t *json = builtin_parse(file);

        if (strcmp(file->folder, "rules") == 0)
            check_rules(file, json);
        else if (strcmp(file->folder, "ai") == 0)
            check_opponent(file);
        else
            check_map(file, json);
        json_decref(json);
    }
}
END_TEST

/* Gives a mod a table of `count` copies of an entry, whose keys are the table's initial and 1, 2...
 */
static void add_table(json_t *mod, const char *table, int count, const char *entry)
{
    json_t *entries = json_object();

    for (int i = 1; i <= count; i++) {
        char key[KEY_SIZE];

        text_format(key, sizeof key, "%c%d", *table, i);
        json_object_set_new(entries, key, flat_match_json(entry));
    }
    json_object_set_new(mod, table, entries);
}

/* The expedition's rules, with every table full. Its last weapon is the strongest. */
static json_t *full_mod(void)
{
    struct rules *base = rule_file_builtin("expedition@1");
    const struct expedition_rules *content = expedition_rules(base);
    json_t *mod =
        flat_match_json("{'extends': 'expedition@1', 'shop': {'offers': 0, 'carried': 0}}");

    add_table(mod, "weapons", MAX_WEAPONS - base->weapon_count - 1,
              "{'projectile': 'p1', 'price': 1}");
    add_table(mod, "items", MAX_ITEMS - base->item_count, "{'status': 's1', 'price': 1}");
    add_table(mod, "statuses", MAX_STATUSES - base->status_count - 1, "{'effect': 'block'}");
    add_table(mod, "projectiles", MAX_PROJECTILES - base->projectile_count - 1, "{}");
    add_table(mod, "classes", MAX_CLASSES - base->class_count, "{}");
    add_table(mod, "upgrades", MAX_UPGRADES - base->upgrade_count, "{'family': 'hull'}");
    add_table(mod, "skills", MAX_SKILLS - base->skill_count, "{}");
    add_table(mod, "objects", MAX_OBJECT_TYPES - base->object_count, "{}");
    add_table(mod, "attacks", MAX_ATTACKS - content->battle.attack_count, "{'width': 9}");
    add_table(mod, "enemies", MAX_ENEMIES - content->battle.enemy_count, "{'class': 'c1'}");
    add_table(mod, "events", MAX_ENCOUNTERS - content->encounter_count,
              "{'options': [{'title': 'Go on'}]}");
    add_table(mod, "regions", MAX_REGIONS - content->region_count,
              "{'part': 2, 'landscapes': ['dunes'], 'route': [['boss']], 'bosses': [{'enemies': "
              "['e1']}]}");

    json_t *last = flat_match_json(
        "{'weapons': {'last': {'title': 'Last word', 'projectile': 'last', 'price': 1}}, "
        "'statuses': {'last': {'effect': 'burn', 'amount': 1, 'turns': 99}}, "
        "'projectiles': {'last': {'on_end': [{'do': 'blast', 'damage': 60, 'reach': 4000}, "
        "{'do': 'status', 'status': 'last', 'reach': 4000}]}}}");
    json_object_update_recursive(mod, last);
    json_decref(last);
    free(base);
    return mod;
}

START_TEST(a_computer_fires_the_last_weapon_of_a_mod_at_the_limits)
{
    struct computers *computers = computers_new();
    struct header header;
    struct record record;
    struct error error;

    header_init(&header);
    header.mod = full_mod();
    header.no_shop = true;
    for (; header.seat_count < 2; header.seat_count++) {
        content_builtin_opponent(&header.seats[header.seat_count], "hard");
        header.seats[header.seat_count].start =
            flat_match_json("{'class': 'c100', 'stock': {'last': 9, 'i30': 2}}");
    }

    struct game *game = game_new(&header, &error);
    ck_assert_msg(game, "%s", error.text);
    const struct tank *tanks = game->match.tanks;
    ck_assert_int_eq(match_stock(&game->match, 0, MAX_SHOP_ITEMS - 1), 2);
    while (!tanks[0].statuses[MAX_STATUSES - 1] && !tanks[1].statuses[MAX_STATUSES - 1]) {
        ck_assert_int_lt(game->match.turn, 12);
        if (computers_tick(computers, game, &record))
            ck_assert_msg(game_apply(game, &record, &error), "%s", error.text);
    }
    ck_assert_int_eq(game->turn->command.weapon, MAX_WEAPONS - 1);
    ck_assert_int_eq(tanks[!game->turn->slot].givers[MAX_STATUSES - 1].weapon, MAX_WEAPONS - 1);
    header_free(&header);
    computers_free(computers);
    game_free(game);
}
END_TEST

START_TEST(the_longest_lists_scroll_to_their_ends)
{
    json_t *mod = full_mod();

    ck_assert_int_eq(json_dump_file(mod, "full.json", 0), 0);
    json_decref(mod);

    struct pty *pty = pty_run("play", "--rules", "./full.json", "Ana", "ai:idle");
    pty_wait(pty, "Choose a class");
    pty_press(pty, "End");
    pty_wait(pty, "242");
    pty_press(pty, "Enter");
    pty_wait_gone(pty, "242");
    pty_press(pty, "End");
    pty_wait(pty, "30");
    pty_quit(pty);
}
END_TEST

START_TEST(an_expedition_that_outgrows_a_match_is_refused)
{
    json_t *mod = flat_match_json("{'extends': 'expedition@1', 'expedition': {'tiers': []}, "
                                  "'regions': {'barrens': {'route': []}}}");
    json_t *tiers = json_object_get(json_object_get(mod, "expedition"), "tiers");
    json_t *regions = json_object_get(mod, "regions");
    json_t *route = json_object_get(json_object_get(regions, "barrens"), "route");

    add_table(mod, "upgrades", 1, "{}");
    for (int i = 0; i < MAX_TIERS; i++)
        json_array_append_new(tiers, flat_match_json("{'blurb': 'More', 'enemy_upgrade': 'u1'}"));
    for (int i = 0; i < MAX_STEPS; i++)
        json_array_append_new(route, json_pack("[s]", "boss"));
    for (int part = 2; part <= 3; part++)
        json_object_set_new(regions, part == 2 ? "second" : "third",
                            json_pack("{s:i, s:O, s:[s], s:[{s:[s]}]}", "part", part, "route",
                                      route, "landscapes", "dunes", "bosses", "enemies",
                                      "crawler"));
    ck_assert_int_eq(json_dump_file(mod, "long.json", 0), 0);
    json_decref(mod);

    struct process check = test_run("check", "long.json");
    ck_assert_int_eq(check.status, 1);
    assert_contains(check.err, "a run could have 120 steps, and the limit is 96");
    assert_contains(check.err, "would have 43 upgrades, and the limit is 24");
    test_process_free(&check);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, built_in_content_uses_at_most_a_quarter_of_each_limit);
    tcase_add_test(tests, a_computer_fires_the_last_weapon_of_a_mod_at_the_limits);
    tcase_add_test(tests, the_longest_lists_scroll_to_their_ends);
    tcase_add_test(tests, an_expedition_that_outgrows_a_match_is_refused);
}
