/* Packs as a user makes, checks, installs, updates and removes them. */
#include "base/arith.h"
#include "base/text.h"
#include "format/builtin.h"
#include "format/opponent.h"
#include "format/pack/pack_file.h"
#include "os/file.h"
#include "os/folder.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/sim/flat_match.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HOME_DATA ".local/share/neodeol/"
#define FLAT "'shapes': [{'box': [0, 500, 960, 40], 'material': 'bedrock'}]"
#define PUZZLE(members) "{" FLAT ", 'spawns': [{'x': 99}, {'x': 600}], 'puzzle': {" members "}}"

/* Writes JSON in which ' stands for ", and makes the folders above it. */
static void write_json(const char *path, const char *text)
{
    json_t *json = flat_match_json(text);
    struct error error;

    ck_assert(file_make_parents(path, &error));
    ck_assert_int_eq(json_dump_file(json, path, 0), 0);
    json_decref(json);
}

static void make_pack(const char *version)
{
    char label[128];

    text_format(label, sizeof label, "{'title': 'Ours', 'version': '%s', 'puzzles': ['Zed']}",
                version);
    write_json("ours/pack.json", label);
    write_json("ours/rules/zap.json",
               "{'extends': 'classic', 'round': {'turn_cap': 6},"
               " 'weapons': {'zapper': {'projectile': 'shell', 'start': 1}}}");
    write_json("ours/ai/elder.json",
               "{'extends': 'easy', 'title': 'Elder', 'error': {'angle': 7}}");
    write_json("ours/ai/rex.json", "{'extends': 'elder', 'title': 'Rex'}");
    write_json("ours/maps/dunes.json", "{'title': 'Flat dunes', " FLAT "}");
    write_json("ours/maps/ace.json", PUZZLE("'rules': 'zap', 'stock': {'zapper': 1}"));
    write_json("ours/maps/zed.json", PUZZLE(""));
    test_write("ours/maps/hill.txt", "    \n ## \n####\n");
    assert_run(test_run("pack", "ours", "-o", "ours.pack", "--force"), 0,
               "rule sets: 1, maps: 2, puzzles: 2, opponents: 2");

    struct error error;
    ck_assert(folder_remove("ours", &error));
}

START_TEST(an_installed_pack_plays_and_its_replays_outlast_it)
{
    make_pack("1");
    assert_run(test_run("install", "ours.pack"), 0, "neodeol puzzle zed");
    assert_run(test_run("show"), 0, "ours:dunes");
    assert_run(test_run("show", "ai:rex"), 0, "\"angle\": 7");
    assert_run(test_run("arena", "--matches", "1", "--rounds", "1", "--rules", "zap", "--map",
                        "ours:dunes", "--record", "out", "ai:rex", "ai:ours:elder"),
               0, "Rex");

    struct process list = test_run("puzzle", "--list");
    assert_contains(list.out, "Ours");
    assert_contains(list.out, "zed");
    assert_contains(strstr(list.out, "zed"), "ace");
    test_process_free(&list);

    assert_run(test_run("uninstall", "Ours"), 0, "Removed ours");
    assert_run(test_run("map", "--map", "hill"), 2, "unknown landscape or map");
    assert_run(test_run("uninstall", "ours"), 2, "no pack called");
    assert_run(test_run("verify", "out/seed-1-1.ndr"), 0, "");
}
END_TEST

START_TEST(installing_replaces_nothing_unasked)
{
    write_json(HOME_DATA "ai/rex.json", "{'extends': 'easy', 'title': 'My own'}");
    make_pack("1");
    assert_run(test_run("install", "ours.pack"), 0, "Installed Ours");
    assert_run(test_run("install", "ours.pack"), 0, "installed already");
    assert_run(test_run("show", "ours"), 0, "ai:ours:rex");
    assert_run(
        test_run("arena", "--matches", "1", "--rounds", "1", "--rules", "zap", "ai:rex", "ai:easy"),
        0, "My own");
    make_pack("2");
    assert_run(test_run("install", "ours.pack"), 1, "version 1 of ours is installed; --force");
    assert_run(test_run("show", "ours"), 0, "Ours 1");
    assert_run(test_run("install", "--force", "ours.pack"), 0, "Updated Ours");
    assert_run(test_run("show", "ours"), 0, "Ours 2");
}
END_TEST

START_TEST(a_users_files_build_on_an_installed_pack)
{
    make_pack("1");
    assert_run(test_run("install", "ours.pack"), 0, "");
    write_json("more.json", "{'extends': 'zap', 'weapons': {'zapper': {'price': 5}}}");
    write_json("heir.json", "{'extends': 'rex', 'title': 'Heir'}");
    write_json("next.json", PUZZLE("'rules': 'more.json', 'stock': {'zapper': 2}"));
    assert_run(test_run("check", "more.json", "heir.json", "next.json"), 0, "ok: puzzle");
}
END_TEST

START_TEST(a_packed_puzzle_keeps_the_builtin_rules_that_it_names)
{
    write_json("ours/rules/frontier.json",
               "{'extends': 'classic', 'weapons': {'zapper': {'projectile': 'shell'}}}");
    write_json("ours/maps/ace.json", PUZZLE("'rules': 'frontier'"));
    assert_run(test_run("pack", "ours"), 0, "puzzles: 1");
    assert_run(test_run("install", "ours.pack"), 0, "");
    assert_run(test_run("show", "ace"), 0, "\"rules\": \"frontier@1\"");
}
END_TEST

START_TEST(packing_names_each_file_that_is_wrong_and_writes_nothing)
{
    assert_run(test_run("pack", "absent"), 1, "absent: No such file");
    write_json("bad/pack.json", "{}");
    assert_run(test_run("pack", "bad"), 1, "a pack holds 1 to 100 files, not 0");
    write_json("bad/pack.json", "{'puzzles': ['nowhere']}");
    write_json("bad/rules/r.json", "{'round': {'hp': 0}}");
    write_json("bad/maps/p.json", PUZZLE("'rules': 'lost'"));
    test_write("bad/maps/notes.doc", "");
    assert_run(test_run("pack", "bad"), 1, "bad/rules/r.json: $.round.hp: expected");
    assert_run(test_run("pack", "bad"), 1, "bad/maps/p.json: $.puzzle.rules: unknown rules 'lost'");
    assert_run(test_run("pack", "bad"), 1, "bad/pack.json: $.puzzles[0]: the folder maps has no");
    assert_run(test_run("pack", "bad"), 1, "bad/maps/notes.doc: this is left out");
    ck_assert_int_ne(access("bad.pack", F_OK), 0);
}
END_TEST

#define PACK(members) "{'pack': 1, 'name': 'p', " members "}"
#define EASY "{'extends': 'easy'}"

/* The files real.json and real.png exist, and no pack may read them. */
static const char *const refused[][2] = {
    {"{'title': 'T'}", "this is no pack"},
    {"{'pack': 2}", "needs a newer version"},
    {"{'pack': 1, 'name': '../p', 'ai': {'a': " EASY "}}", "$.name: a name has"},
    {PACK("'ai': {'../a': " EASY "}"), "$.ai.../a: a name has"},
    {PACK("'ai': {'a\\u001b[2J': " EASY "}"), "a name has"},
    {PACK("'ai': {'a': " EASY ", 'A': " EASY "}"), "$.ai.A: another file has this name"},
    {PACK("'ai': {'a': " EASY "}, 'bots': {}"), "$.bots: unknown key"},
    {PACK("'rules': {'r': {'extends': 'real.json'}}"), "$.rules.r.extends: \"real.json\" is no"},
    {PACK("'rules': {'r': {'on_turn': [], 'x': {'map': 'm#0123ABCD'}}}"), "does not carry"},
    {PACK("'maps': {'m': {'ground': {'picture': 'real.png'}}}"), "$.maps.m.ground.picture"},
    {PACK("'maps': {'m': " PUZZLE("'rules': 'real.json'") "}"), "$.maps.m.puzzle.rules: expected"},
};

START_TEST(a_pack_that_is_wrong_or_names_a_file_is_not_installed)
{
    write_json("real.json", "{}");
    assert_run(test_run("map", "--png", "real.png"), 0, "");
    write_json("p.pack", refused[_i][0]);
    assert_run(test_run("check", "p.pack"), 1, refused[_i][1]);
    assert_run(test_run("install", "p.pack"), 1, refused[_i][1]);
    ck_assert_int_ne(access(HOME_DATA "packs", F_OK), 0);
}
END_TEST

START_TEST(showing_a_packs_file_escapes_what_a_terminal_would_obey)
{
    write_json("ours/ai/rex.json", "{'extends': 'easy', 'title': '\\u009b2J \\u202e \\u00e9'}");
    assert_run(test_run("pack", "ours"), 0, "opponents: 1");
    assert_run(test_run("install", "ours.pack"), 0, "");
    assert_run(test_run("show", "ai:rex"), 0, "\"\\u009B2J \\u202E \u00e9\"");
}
END_TEST

START_TEST(a_damaged_pack_is_shown_and_can_be_removed)
{
    make_pack("1");
    assert_run(test_run("install", "ours.pack"), 0, "");
    test_write(HOME_DATA "packs/ours.pack", "{\"pack\": 1,");
    assert_run(test_run("show"), 0, "ours.pack:1:");
    assert_run(test_run("uninstall", "ours"), 0, "Removed");
    ck_assert_int_eq(truncate("ours.pack", PACK_MAX_BYTES + 1), 0);
    assert_run(test_run("install", "ours.pack"), 1, "larger than the limit");
}
END_TEST

START_TEST(a_gate_offers_the_packs_in_its_content)
{
    static const char *const places[] = {"ours.pack", ".", "club"};
    struct error error;

    make_pack("1");
    ck_assert(folder_copy_file("ours.pack", "club/packs/ours.pack", &error));
    test_write("key", "publickey ssh-ed25519 AAAA\n");
    setenv("SSH_USER_AUTH", "key", 1);
    setenv("SSH_ORIGINAL_COMMAND", "host --rules zap --map nowhere ai:rex", 1);
    assert_run(test_run("gate", "--content", places[_i]), 2, "zed, ace");
    setenv("SSH_ORIGINAL_COMMAND", "install ours.pack", 1);
    assert_run(test_run("gate", "--content", places[_i]), 2, "runs only the game");
}
END_TEST

START_TEST(a_region_has_a_users_map_and_opponent_and_its_replay_carries_them)
{
    static const char *const editions[] = {"expedition@1", "expedition@2"};
    json_t *base = builtin_parse(builtin_find("rules", editions[_i])), *region;
    json_t *mod = flat_match_json(
        "{'expedition': {'turns': 1}, 'enemies': {'chief': {'class': 'scout', 'ai': 'rex'}},"
        " 'regions': {'home': {'part': 1, 'route': [['boss']], 'map': '../maps/pit.json',"
        " 'bosses': [{'aim': 'boss', 'enemies': ['chief']}]}}}");
    struct error error;
    const char *key;

    json_object_set_new(mod, "extends", json_string(editions[_i]));
    json_object_foreach (json_object_get(base, "regions"), key, region)
        json_object_set_new(json_object_get(mod, "regions"), key, json_null());
    write_json("my/ai/rex.json", "{'extends': '1', 'title': 'Rex'}");
    write_json("my/maps/pit.json", "{'title': 'Pit', " FLAT "}");
    ck_assert(file_make_parents("my/rules/", &error));
    json_dump_file(mod, "my/rules/run.json", 0);
    assert_run(test_run("arena", "--expedition", "--matches", "1", "--rules", "my/rules/run.json",
                        "--record", "out", "ai:1"),
               0, "");
    ck_assert(folder_remove("my", &error));

    glob_t found;
    ck_assert_int_eq(glob("out/*.ndr", 0, NULL, &found), 0);

    struct game *game = must_load(found.gl_pathv[0]);
    ck_assert_str_eq(game->match.setup.map->title, "Pit");
    ck_assert_str_eq(opponent_title(game_tree(game, 1)), "Rex");
    game_free(game);
    globfree(&found);
    json_decref(mod);
    json_decref(base);
}
END_TEST

START_TEST(a_region_with_no_landscapes_has_every_battle_on_its_map)
{
    json_t *base = builtin_parse(builtin_find("rules", "expedition@1")), *region;
    json_t *mod = flat_match_json(
        "{'extends': 'expedition@1', 'expedition': {'turns': 1},"
        " 'enemies': {'chief': {'class': 'scout', 'ai': '1'}},"
        " 'regions': {'home': {'part': 1, 'route': [['battle'], ['boss']], 'map': 'pit',"
        " 'battles': [{'enemies': ['chief']}], 'bosses': [{'aim': 'boss', 'enemies': "
        "['chief']}]}}}");
    struct error error;
    const char *key;
    glob_t found;

    json_object_foreach (json_object_get(base, "regions"), key, region)
        json_object_set_new(json_object_get(mod, "regions"), key, json_null());
    write_json("pit.json", "{'title': 'Pit', " FLAT "}");
    json_dump_file(mod, "run.json", 0);
    assert_run(test_run("arena", "--expedition", "--matches", "1", "--rules", "run.json",
                        "--record", "out", "ai:idle"),
               0, "");
    ck_assert_int_eq(glob("out/*.ndr", 0, NULL, &found), 0);

    struct game *game = must_load(found.gl_pathv[0]);
    struct game *first = game_new(&game->header, &error);

    for (size_t i = 0; first->match.phase != PHASE_ROUND; i++) {
        struct record record = game->records[i];

        ck_assert(game_apply(first, &record, &error));
    }
    ck_assert_str_eq(first->match.setup.map->title, "Pit");
    game_free(first);
    game_free(game);
    globfree(&found);
    json_decref(mod);
    json_decref(base);
}
END_TEST

START_TEST(a_room_carries_a_packs_files_to_a_friend_who_lacks_it)
{
    make_pack("1");
    write_json("frail.json", "{'extends': 'classic', 'round': {'hp': 7}}");
    assert_run(test_run("install", "ours.pack"), 0, "");

    struct room room = real_room_host(NO_CLOCK, "--rules", "zap", "--rules", "frail.json", "--map",
                                      "hill", "--seats", "2", "ai:rex");
    real_room_use_home("Bo");

    struct pty *bo = pty_run("join", room.code, "--name", "Bo");
    pty_wait(bo, "Rex");
    pty_wait(bo, "Space fire");
    pty_press(bo, "*");
    pty_wait(bo, "Zapper");
    pty_free(bo);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, a_region_with_no_landscapes_has_every_battle_on_its_map);
    tcase_add_test(tests, a_room_carries_a_packs_files_to_a_friend_who_lacks_it);
    tcase_add_test(tests, an_installed_pack_plays_and_its_replays_outlast_it);
    tcase_add_test(tests, installing_replaces_nothing_unasked);
    tcase_add_test(tests, a_users_files_build_on_an_installed_pack);
    tcase_add_test(tests, a_packed_puzzle_keeps_the_builtin_rules_that_it_names);
    tcase_add_test(tests, packing_names_each_file_that_is_wrong_and_writes_nothing);
    tcase_add_loop_test(tests, a_pack_that_is_wrong_or_names_a_file_is_not_installed, 0,
                        COUNT_OF(refused));
    tcase_add_loop_test(tests, a_region_has_a_users_map_and_opponent_and_its_replay_carries_them, 0,
                        2);
    tcase_add_test(tests, showing_a_packs_file_escapes_what_a_terminal_would_obey);
    tcase_add_test(tests, a_damaged_pack_is_shown_and_can_be_removed);
    tcase_add_loop_test(tests, a_gate_offers_the_packs_in_its_content, 0, 3);
}
