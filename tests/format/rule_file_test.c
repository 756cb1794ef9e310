/* Rule files: inheritance, fingerprints, mistakes, and `neodeol check`. */
#include "base/arith.h"
#include "format/builtin.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "os/file.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Replays hold these. If one changes, every replay of that rule set is refused. */
static const struct {
    const char *name;
    uint32_t fingerprint;
} pinned[] = {{"standard", 0x7D63743A},     {"classic", 0xF7412FDA},     {"arsenal", 0x6516EE2E},
              {"frontier@1", 0x6FA87D6D},   {"frontier@2", 0x67F7E294},  {"party@1", 0x7F06FC9F},
              {"expedition@1", 0xB7A62A4E}, {"expedition@2", 0x81272967}};

START_TEST(built_in_fingerprints_are_pinned)
{
    struct rules *rules = rule_file_builtin(pinned[_i].name);
    int editions = 0;

    for (const struct builtin *file = builtin_files; file->name; file++)
        editions += strcmp(file->folder, "rules") == 0;
    ck_assert_int_eq(editions, COUNT_OF(pinned));
    ck_assert_uint_eq(rules->fingerprint, pinned[_i].fingerprint);
    free(rules);
}
END_TEST

static uint32_t fingerprint(const char *mod)
{
    struct rules *rules = flat_match_rules(mod);
    uint32_t hash = rules->fingerprint;

    free(rules);
    return hash;
}

START_TEST(a_fingerprint_covers_play_and_nothing_else)
{
    static const char *const others[] = {
        "{}",
        "{'physics': {'gravity': 7, 'climb': 3}}",
        "{'physics': {'gravity': 3, 'climb': 6}}",
        "{'physics': {'gravity': 6, 'climb': 3}, 'extends': 'classic'}",
        "{'weapons': {'nuke': null}}",
        "{'weapons': {'bomblet': {}, 'digger_down': {}}}",
        "{'weapons': {'digger_down': {}, 'bomblet': {}}}",
        "{'projectiles': {'shell': {'on_end': []}}}",
        "{'projectiles': {'look': {'weight': 1}}}",
        "{'projectiles': {'look': {'weight': 2}}}",
        "{'physics': {'gravity': 6, 'climb': 3}}",
    };

    ck_assert_uint_eq(fingerprint("{'physics': {'gravity': 6, 'climb': 3}}"),
                      fingerprint("{'name': 'moon', 'format': 1, 'extends': 'standard',"
                                  " 'physics': {'climb': 3, 'gravity': 6},"
                                  " 'weapons': {'nuke': {'title': 'Big one', 'blurb': 'Duck.'}},"
                                  " 'projectiles': {'nuke': {'look': {'hue': 'ice'}}}}"));
    for (int i = 0; i < COUNT_OF(others); i++)
        for (int j = 0; j < i; j++)
            ck_assert_msg(fingerprint(others[i]) != fingerprint(others[j]), "%d is %d", i, j);
}
END_TEST

START_TEST(a_mod_changes_only_what_it_names)
{
    struct rules *rules = flat_match_rules(
        "{'extends': {'physics': {'gravity': 6}, 'blurb': 'Moon.'},"
        " 'weapons': {'cluster': null, 'digger': {'price': 1},"
        "             'twin_shell': {'projectile': ' SHELL ', 'gun': {'count': 2}}}}");

    ck_assert_int_eq(rules->physics.gravity, 6);
    ck_assert_int_eq(rules->physics.muzzle_speed, 624);
    ck_assert_str_eq(rules->blurb, "");
    ck_assert_int_eq(rules->weapon_count, 8);
    ck_assert_str_eq(rules->weapons[2].shop_item.key, "digger");
    ck_assert_int_eq(rules->weapons[2].shop_item.price, 1);
    ck_assert_int_eq(rules->weapons[2].shop_item.start, 2);
    ck_assert_str_eq(rules->weapons[7].shop_item.title, "Twin shell");
    free(rules);
}
END_TEST

#define HOOK(action) "{'projectiles': {'p': {'on_end': [" action "]}}}"

static const char *const mistakes[][2] = {
    {"[]", "$: expected an object"},
    {"{'format': 4, 'x': 1}", "$.format: needs a newer Neodeol"},
    {"{'extends': 'other'}", "$.extends: \"other\" is no built-in"},
    {"{'extends': 3}", "$.extends: expected the name"},
    {"{'extends': {'round': {'hp': 0}}}", "$.round.hp: expected a whole number from 1"},
    {"{'extends': []}", "$.extends: expected the name"},
    {"{'extends': ['arsenal', 'frontier']}", "$.extends[1]: frontier@1 cannot be added to classic"},
    {"{'physics': {'safe_fall': 1.5}}",
     "$.physics.safe_fall: expected a whole number from 0 to 1080"},
    {"{'format': 3, 'physics': {'safe_fall': 541}}", "safe_fall: expected metres, from 0 to 540"},
    {"{'Physics': {}}", "$.Physics: unknown key; expected physics"},
    {"{'physics': {'gravity': 9.8}}", "$.physics.gravity: expected a whole number"},
    {"{'physics': {'gravity': 4294967308}}", "$.physics.gravity: expected a whole number"},
    {"{'physics': {'gravity': null}}", "$.physics.gravity: missing"},
    {"{'physics': []}", "$.physics: expected an object"},
    {"{'landscape': 'moon'}", "$.landscape: \"moon\" is unknown; there are peaks"},
    {"{'weapons': {'nuek': null}}", "$.weapons.nuek: null removes what is inherited"},
    {"{'weapons': {'Nuke': {}}}", "$.weapons.Nuke: a key is 1 to 23 lower-case"},
    {"{'weapons': {'w': {}}}", "$.weapons.w.projectile: missing, and there is no projectile \"w\""},
    {"{'weapons': {'shell': null}}", "$.weapons.breaker: the first weapon must always be ready"},
    {"{'weapons': {'nuke': {'start': -1}}}", "$.weapons.nuke.start: expected \"endless\" or"},
    {"{'weapons': {'nuke': {'gun': {'count': 65}}}}", "$.weapons.nuke.gun.count: expected"},
    {"{'items': {'nuke': {'use': 'forecast'}}}", "$.items.nuke: a weapon has this key too"},
    {"{'items': {'fuel': {'windup': 1}}}", "$.items.fuel.windup: only an item used by choice"},
    {"{'statuses': {'parachute': {'effect': 'jam'}}}", "$.items.parachute.use: \"automatic\""},
    {"{'statuses': {'s': {'effect': 'burn'}}}", "$.statuses.s.amount: missing"},
    {"{'statuses': {'s': {'effect': 'brun', 'amount': 1}}}", "$.statuses.s.effect: \"brun\" is"},
    {"{'projectiles': {'p': {'range': 3}}}", "$.projectiles.p.range: unknown key"},
    {"{'projectiles': {'p': {'motion': 'burow', 'range': 3}}}", "$.projectiles.p.motion: \"burow"},
    {"{'projectiles': {'p': {'on_tick': [{'do': 'end'}]}}}", "$.projectiles.p.on_tick: never runs"},
    {"{'projectiles': {'p': {'timer': 'apex', 'every': 2}}}", "$.projectiles.p.every: needs"},
    {"{'projectiles': {'p': {'look': {'glyphs': '💣'}}}}", "look.glyphs: U+1F4A3 is not a letter"},
    {"{'projectiles': {'p': {'look': {'ascii': 'é'}}}}", "look.ascii: expected an ASCII"},
    {"{'projectiles': {'p': {'look': {'parts': [{}]}}}}", "look.parts[0].glyph: missing"},
    {HOOK("{'do': 'end'}, {'do': 'boom', 'size': 3}"), "on_end[1].do: \"boom\" is unknown"},
    {HOOK("{'do': 'carve', 'radius': 161}"), "on_end[0].radius: expected a whole number from 1"},
    {HOOK("{'do': 'pile', 'radius': 1, 'material': 'bedrock'}"),
     "expected sand, soil, scree, rock, timber or"},
    {HOOK("{'do': 'fire', 'projectile': 'q'}"), "on_end[0].projectile: there is no projectile"},
    {HOOK("1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,"
          "1,1,1,1,1"),
     "$.projectiles.p.on_end: more than the limit of 48"},
};

START_TEST(one_mistake_gets_one_report_at_its_path)
{
    struct problems problems = {0};
    struct error error;
    json_t *json = flat_match_json(mistakes[_i][0]);

    ck_assert_ptr_null(rule_file_load(json, &problems));

    size_t count = problems.count;
    problems_finish(&problems, &error);
    assert_contains(error.text, mistakes[_i][1]);
    ck_assert_msg(count == 1, "%s", error.text);
    json_decref(json);
}
END_TEST

static void expect_check(const char *path, int status, const char *part)
{
    struct process process = test_run("check", path);

    assert_contains(status ? process.err : process.out, part);
    ck_assert_int_eq(process.status, status);
    ck_assert_ptr_null(strchr(process.err, '\033'));
    test_process_free(&process);
}

START_TEST(check_lists_every_mistake)
{
    test_write("m.json", "{\"round\": {\"hp\": 0}, \"\\u001b[2J\": 1,"
                         " \"weapons\": {\"nuke\": {\"prise\": 1}}}");
    expect_check("m.json", 1, "m.json: $.round.hp: expected");
    expect_check("m.json", 1, "m.json: $.weapons.nuke.prise: unknown key");
    expect_check("m.json", 1, "m.json: $.?[2J: unknown key");
    test_write("m.json", "{\n  \"round\": {,}\n}");
    expect_check("m.json", 1, "m.json:2:");
    expect_check("absent.json", 1, "absent.json: No such file");
}
END_TEST

START_TEST(check_tells_opponents_from_rule_sets)
{
    test_write("m.json", "\xEF\xBB\xBF{\r\n\"extends\": \"Arsenal\"\r\n}\r\n");
    expect_check("m.json", 0, "ok: rule set m, 17 weapons");
    test_write("o.json", "{\"extends\": \"hard\", \"title\": \"Rex\"}");
    expect_check("o.json", 0, "ok: opponent Rex");
    test_write("o.json", "{\"extends\": \"hard\", \"turn\": {\"do\": \"dance\"}}");
    expect_check("o.json", 1, "o.json: $.turn.do: ");
}
END_TEST

START_TEST(a_mod_extends_files_beside_it_and_in_the_data_directory)
{
    struct header header;
    struct error error;

    ck_assert(file_make_parents(".local/share/neodeol/rules/", &error));
    ck_assert(file_make_parents("mods/", &error));
    test_write(".local/share/neodeol/rules/moon.json", "{\"physics\": {\"gravity\": 2}}");
    test_write("mods/rich.json", "{\"extends\": \"moon\", \"economy\": {\"start_gold\": 9}}");
    test_write("mods/classic.json", "{\"extends\": \"rich.json\"}");
    header_init(&header);
    ck_assert_int_eq(content_rules(&header, "nowhere", &error), LOOKUP_UNKNOWN);
    ck_assert_int_eq(content_rules(&header, "moon", &error), LOOKUP_FOUND);
    ck_assert_int_eq(content_rules(&header, "mods/classic.json", &error), LOOKUP_FOUND);
    ck_assert_str_eq(header.rules, "classic-custom");

    struct problems problems = {0};
    struct rules *rules = rule_file_load(header.mod, &problems);
    ck_assert_int_eq(rules->physics.gravity, 2);
    ck_assert_int_eq(rules->economy.start_gold, 9);
    free(rules);
    header_free(&header);

    test_write("mods/rich.json", "{\"economy\": {\"start_gold\": -9}}");
    expect_check("mods/classic.json", 1, "$.extends: mods/rich.json: $.economy.start_gold");
    test_write("mods/rich.json", "{\"extends\": \"classic.json\"}");
    expect_check("mods/classic.json", 1, "in a circle");
}
END_TEST

/*
 * Writes to `path` the first example at or after `text`, and returns where it ends, or NULL if
 * there is none. An example begins and ends with a brace on a line of its own.
 */
static const char *copy_example(const char *text, const char *path)
{
    const char *start = strstr(text, "\n{\n"), *end = start ? strstr(start, "\n}\n") + 2 : NULL;

    if (end)
        file_put(path, start, (size_t)(end - start));
    return end;
}

START_TEST(every_example_in_the_manuals_passes_check)
{
    static const char *const pages[] = {"man/neodeol-rules.5", "man/neodeol-ai.5",
                                        "man/neodeol-map.5"};
    char *manual = test_read(test_source(pages[_i]), NULL);
    int count = 0;

    for (const char *at = manual; (at = copy_example(at, "example.json")); count++)
        assert_run(test_run("check", "example.json"), 0, "ok");
    ck_assert_int_gt(count, 0);
    free(manual);
}
END_TEST

START_TEST(the_manuals_weapon_is_used_by_the_computer_and_replays_without_its_file)
{
    char *manual = test_read(test_source("man/neodeol-rules.5"), NULL);

    copy_example(strstr(manual, ".Ss A first weapon"), "fountain.json");
    free(manual);
    test_write("only.json",
               "{\"extends\": \"fountain.json\", \"weapons\": {\"shell\": null,"
               " \"breaker\": null, \"cluster\": null, \"digger\": null,"
               " \"roller\": null, \"shaped\": null, \"nuke\": null,"
               " \"mound\": {\"start\": \"endless\"}}, \"round\": {\"turn_cap\": 12}}");

    struct process process =
        test_run("arena", "--matches", "1", "--rounds", "1", "--seed", "3", "--rules", "only.json",
                 "--record", "out", "ai:hard", "ai:hard");
    ck_assert_msg(process.status == 0, "%s", process.err);
    test_process_free(&process);
    ck_assert(remove("fountain.json") == 0 && remove("only.json") == 0);

    glob_t found;
    ck_assert_int_eq(glob("out/*", 0, NULL, &found), 0);
    process = test_run("trace", found.gl_pathv[0]);
    ck_assert_int_eq(process.status, 0);
    assert_contains(process.out, "\"weapon\":\"fountain\"");
    assert_contains(process.out, "\"status\":\"alight\"");
    test_process_free(&process);
    globfree(&found);
}
END_TEST

/* Sets some numbers to the ends of their ranges, found by trying: what loads must also play. */
static void stretch(json_t *root, json_t *json, uint32_t *random)
{
    static const int extremes[] = {1000000, 16384, 2048, 1800, 1398, 1000, 999, 960, 600, 400,
                                   200,     160,   128,  100,  99,   64,   32,  20,  9};
    const char *key;
    json_t *child;
    size_t index;

    json_object_foreach (json, key, child)
        stretch(root, child, random);
    json_array_foreach (json, index, child)
        stretch(root, child, random);
    if (!json_is_integer(json) || test_random(random, 8))
        return;

    json_int_t before = json_integer_value(json);
    int first = test_random(random, 3) ? 0 : COUNT_OF(extremes);
    for (int i = first; i < COUNT_OF(extremes) + 2; i++) {
        struct problems problems = {0};
        struct error error;

        json_integer_set(json, i < COUNT_OF(extremes) ? extremes[i] : i - COUNT_OF(extremes));
        free(rule_file_load(root, &problems));
        if (problems_finish(&problems, &error))
            return;
    }
    json_integer_set(json, before);
}

START_TEST(rules_at_their_extremes_still_play)
{
    uint32_t random = (uint32_t)_i + 1;
    json_t *mod = json_loads(builtin_find("rules", "arsenal")->text, 0, NULL);
    json_t *base = json_loads(builtin_find("rules", "classic")->text, 0, NULL);
    struct flat_match *flat = flat_match_new("{}", "012", SOIL);
    struct problems problems = {0};

    stretch(base, base, &random);
    json_object_set_new(mod, "extends", base);
    stretch(mod, json_object_get(mod, "projectiles"), &random);
    free(flat->rules);
    flat->match.setup.rules = flat->rules = rule_file_load(mod, &problems);
    for (int weapon = 0; weapon < flat->rules->weapon_count; weapon++) {
        if (flat->match.phase == PHASE_SHOP)
            match_begin_round(&flat->match);
        flat->match.players[flat->match.active].ammo[weapon] = 1;
        flat_match_play(flat, (struct command){.angle = test_random(&random, 1801),
                                               .power = test_random(&random, 900),
                                               .weapon = weapon});
        for (int slot = 0; slot < 3; slot++)
            ck_assert_int_eq(flat->match.tanks[slot].alive, flat->match.tanks[slot].hp > 0);
    }
    flat_match_free(flat);
    json_decref(mod);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, built_in_fingerprints_are_pinned, 0, COUNT_OF(pinned));
    tcase_add_test(tests, a_fingerprint_covers_play_and_nothing_else);
    tcase_add_test(tests, a_mod_changes_only_what_it_names);
    tcase_add_loop_test(tests, one_mistake_gets_one_report_at_its_path, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, check_lists_every_mistake);
    tcase_add_test(tests, check_tells_opponents_from_rule_sets);
    tcase_add_test(tests, a_mod_extends_files_beside_it_and_in_the_data_directory);
    tcase_add_loop_test(tests, every_example_in_the_manuals_passes_check, 0, 3);
    tcase_add_test(tests, the_manuals_weapon_is_used_by_the_computer_and_replays_without_its_file);
    tcase_add_loop_test(tests, rules_at_their_extremes_still_play, 0, 4);
}
