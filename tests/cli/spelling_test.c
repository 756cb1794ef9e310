/* A name means the same however it is spelt: in any case, width or composition, or among blanks. */
#include "format/inifile.h"
#include "format/map/map_file.h"
#include "format/settings.h"
#include "format/tally.h"
#include "game/content.h"
#include "os/dirs.h"
#include "os/file.h"
#include "support/room/real_room.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* 지도 and 민 as a Mac saves them. */
#define MAC_JIDO "\u110C\u1175\u1103\u1169"
#define MAC_MIN "\u1106\u1175\u11AB"
#define ARENA "arena", "--matches", "1", "--rounds", "1"

static void write_own(const char *name, const char *text)
{
    char path[PATH_SIZE];
    struct error error;

    ck_assert(dirs_path(path, DIR_DATA, name, &error) && file_make_parents(path, &error));
    test_write(path, text);
}

START_TEST(own_files_are_found_by_name)
{
    static const char *const spellings[][2] = {
        {MAC_JIDO, "지도"}, {"지도", MAC_JIDO}, {"Été", "e\u0301TÉ\u00A0"}, {"hill ", "ＨＩＬＬ"}};
    static const char *const files[][2] = {
        {"maps", "{\"ground\": {\"landscape\": \"dunes\"}}"},
        {"rules", "{\"name\": \"mine\"}"},
        {"ai", "{\"extends\": \"easy\", \"title\": \"Mine\"}"},
    };
    const char *typed = spellings[_i][1];
    char text[PATH_SIZE];

    for (int i = 0; i < 3; i++) {
        snprintf(text, sizeof text, "%s/%s.json", files[i][0], spellings[_i][0]);
        write_own(text, files[i][1]);
    }
    snprintf(text, sizeof text, "\u00A0AI：%s", typed);
    assert_run(test_run(ARENA, "--map", typed, "--rules", typed, text, "ai:easy "), 0, "Mine");
}
END_TEST

START_TEST(a_path_is_found_in_another_spelling_but_its_own_comes_first)
{
    struct error error;
    char path[PATH_SIZE] = "./지도/민.json";

    ck_assert(file_make_parents(MAC_JIDO "/", &error));
    test_write(MAC_JIDO "/" MAC_MIN ".JSON", "{}");
    ck_assert(file_find(path));
    test_write("mod.json", "{\"extends\": \"지도/민.json \"}");
    assert_run(test_run("check", "mod.json"), 0, "ok");
    test_write("MOD.json", "{\"name\": \"loud\"}");
    assert_run(test_run("check", "MOD.json"), 0, "loud");
    strcpy(path, "지도/수.json");
    ck_assert(!file_find(path));
    ck_assert_str_eq(path, "지도/수.json");
}
END_TEST

START_TEST(what_is_extended_keeps_its_fingerprint_in_any_spelling)
{
    static const char *const mods[] = {"{\"extends\": \"standard \"}",
                                       "{\"extends\": \"\u00A0Standard\\t\"}",
                                       "{\"extends\": \"ｓｔａｎｄａｒｄ\"}"};

    test_write("mod.json", "{\"extends\": \"standard\"}");

    struct process clean = test_run("check", "mod.json");
    assert_contains(clean.out, "fingerprint");
    test_write("mod.json", mods[_i]);
    assert_run(test_run("check", "mod.json"), 0, clean.out);
    test_process_free(&clean);
}
END_TEST

START_TEST(values_in_files_are_read_in_any_spelling)
{
    static const char *const files[] = {
        "{\"weapons\": {\"x\": {\"projectile\": \"ＳＨＥＬＬ\u00A0\", \"start\": \"Endless \"}}}",
        "{\"extends\": \"Easy\u3000\", \"turn\": {\"do\": \"\u00A0ＦＩＲＥ\"}}",
        "{\"ground\": {\"landscape\": \"Dunes\u00A0\"}}",
    };

    test_write("file.json", files[_i]);
    assert_run(test_run("check", "file.json"), 0, "ok");
}
END_TEST

static void take_setting(void *settings, const struct ini_entry *entry)
{
    enum setting setting;
    struct error error;

    ck_assert_msg(entry->name, "%s", entry->value);
    ck_assert_msg(setting_find(entry->name, &setting, &error) &&
                      setting_parse(settings, setting, entry->value, &error),
                  "%s", error.text);
}

START_TEST(settings_are_read_among_blanks_of_any_kind)
{
    struct settings settings;

    settings_init(&settings);
    inifile_read("\u00A0\n\u3000; a comment\n\u00A0name\u00A0=\u00A0" MAC_MIN "\u00A0; mine\n"
                 "ＢＥＬＬ = ｎｏ\u3000\nspeed = 200\u00A0%\n",
                 take_setting, &settings);
    ck_assert_str_eq(settings.name, "민");
    ck_assert(!settings.bell);
    ck_assert_int_eq(settings.speed, 200);
}
END_TEST

START_TEST(the_library_is_searched_by_a_name_in_any_spelling)
{
    write_own("replays/20261225-174021-abcd.ndr",
              "{\"neodeol\": 1, \"rules\": \"standard\", \"mapSeed\": 1, \"players\": "
              "[{\"name\": \"" MAC_MIN "\"}, {\"name\": \"Bo\"}]}\n{\"t\": \"round\"}\n");
    assert_run(test_run("replays", "--player", "민\u00A0"), 0, "민");
    assert_run(test_run("replays", "--player", "ｂｏ"), 0, "민");
}
END_TEST

/* A room's state is filed under the bytes of its players' names. */
START_TEST(a_stored_name_is_shown_composed_and_kept_as_it_is)
{
    test_write("m.ndr", "{\"neodeol\": 1, \"rules\": \"standard\", \"mapSeed\": 1, \"players\": "
                        "[{\"name\": \"" MAC_MIN "\"}, {\"name\": \"Bo\"}]}\n");
    assert_run(test_run("report", "m.ndr"), 0, "민 v Bo");
    assert_run(test_run("report", "--json", "m.ndr"), 0, MAC_MIN);
}
END_TEST

START_TEST(a_puzzle_stays_solved_under_its_composed_name)
{
    struct tally tally;
    struct error error;

    write_own("records.json", "{\"puzzle:" MAC_JIDO ":0123ABCD\": {\"played\": 2, \"won\": 1}}");
    ck_assert(tally_read(&tally, "puzzle:지도 연습:0123ABCD", &error));
    ck_assert_int_eq(tally.won, 1);
    ck_assert(tally_read(&tally, "puzzle:지도:FFFFFFFF", &error));
    ck_assert_int_eq(tally.won, 0);
}
END_TEST

START_TEST(a_map_is_found_and_its_objects_are_placed_in_any_spelling)
{
    struct header header;
    struct error error;

    test_write(MAC_JIDO ".json", "{\"ground\": {\"landscape\": \"dunes\"}, \"objects\": "
                                 "[{\"type\": \"barrel\u00A0\", \"x\": 50}]}");
    header_init(&header);
    ck_assert_msg(content_map(&header, "지도.json", &error) == LOOKUP_FOUND, "%s", error.text);
    ck_assert_str_eq(header.map, "지도");

    char *embedded = json_dumps(header.map_file, 0);
    assert_contains(embedded, "\"barrel\"");
    free(embedded);
    header_free(&header);
}
END_TEST

START_TEST(a_stored_map_places_only_the_objects_that_it_did)
{
    json_t *stored =
        json_loads("{\"ground\": {\"landscape\": \"dunes\"}, \"objects\": [{\"type\": "
                   "\" barrel \", \"x\": 50}, {\"type\": \"barrel\u00A0\", \"x\": 90}]}",
                   0, NULL);
    struct problems problems = {0};
    struct map *map = map_file_load(stored, &problems);

    ck_assert_str_eq(map->objects[0].type, "barrel");
    ck_assert_str_eq(map->objects[1].type, "barrel\u00A0");
    free(map);
    json_decref(stored);
}
END_TEST

START_TEST(a_zero_in_a_text_is_named)
{
    test_write("file.json", "{\"title\": \"a\\u0000\"}");
    assert_run(test_run("check", "file.json"), 1, "file.json:1:19: a text cannot have");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stored_name_is_shown_composed_and_kept_as_it_is);
    tcase_add_test(tests, a_puzzle_stays_solved_under_its_composed_name);
    tcase_add_test(tests, a_map_is_found_and_its_objects_are_placed_in_any_spelling);
    tcase_add_test(tests, a_stored_map_places_only_the_objects_that_it_did);
    tcase_add_test(tests, a_zero_in_a_text_is_named);
    tcase_add_loop_test(tests, own_files_are_found_by_name, 0, 4);
    tcase_add_test(tests, a_path_is_found_in_another_spelling_but_its_own_comes_first);
    tcase_add_loop_test(tests, what_is_extended_keeps_its_fingerprint_in_any_spelling, 0, 3);
    tcase_add_loop_test(tests, values_in_files_are_read_in_any_spelling, 0, 3);
    tcase_add_test(tests, settings_are_read_among_blanks_of_any_kind);
    tcase_add_test(tests, the_library_is_searched_by_a_name_in_any_spelling);
}
