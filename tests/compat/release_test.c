/* What release 1.0 stored and printed, in tests/data/release-1.0, against today's binary. */
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "format/rules/rule_file.h"
#include "library/reader.h"
#include "os/dirs.h"
#include "os/file.h"
#include "support/json_compare.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define SAVE_ID "20261226-094825-a31ce2"
#define FINISHED_ID "20261226-095002-adf1b4"
#define DATA_DIR ".local/share/neodeol/"
#define SAVE_FILE DATA_DIR "replays/" SAVE_ID ".ndr"
#define SETTINGS_FILE ".config/neodeol/settings.ini"
#define SETUP_FILE ".local/state/neodeol/setup.json"

enum { MAX_WORDS = 20 };

/* The result lasts until the next call. */
static const char *stored(const char *name)
{
    char relative[PATH_SIZE];

    text_format(relative, sizeof relative, "tests/data/release-1.0/%s", name);
    return test_source(relative);
}

static void install(const char *name, const char *path)
{
    struct error error;
    size_t size;
    char *bytes = test_read(stored(name), &size);

    ck_assert_msg(file_replace(path, bytes, size, &error), "%s", error.text);
    free(bytes);
}

static void install_library(void)
{
    install("library/" SAVE_ID ".ndr", SAVE_FILE);
    install("library/" FINISHED_ID ".ndr", DATA_DIR "replays/" FINISHED_ID ".ndr");
}

static void install_mod_and_opponent(void)
{
    install("siege.json", DATA_DIR "rules/siege.json");
    install("sapper.json", DATA_DIR "ai/sapper.json");
}

/* Copies the first lines of a stored replay to a file of the same name. */
static void install_start(const char *name, int lines)
{
    char *text = test_read(stored(name), NULL), *end = text;

    while (lines-- > 0)
        end += strcspn(end, "\n") + 1;
    file_put(name, text, (size_t)(end - text));
    free(text);
}

/* Sets every number and string to null under a member that differs from run to run. */
static void erase_varying(json_t *json, bool varies)
{
    static const char *const varying[] = {"timing", "code", "owner", "pid"};
    const char *key;
    json_t *value;
    size_t index;

    json_array_foreach (json, index, value)
        erase_varying(value, varies);
    json_object_foreach (json, key, value) {
        bool erased = varies;

        for (int i = 0; i < COUNT_OF(varying); i++)
            erased |= strcmp(key, varying[i]) == 0;
        if (erased && (json_is_number(value) || json_is_string(value)))
            json_object_set_new(json, key, json_null());
        else
            erase_varying(value, erased);
    }
}

/* The outputs were recorded with HOME set to ".". */
static void replace_home_with_dot(char *text)
{
    const char *home = getenv("HOME");

    ck_assert_ptr_nonnull(home);
    for (char *at = text; (at = strstr(at, home));) {
        const char *rest = at + strlen(home);

        *at++ = '.';
        memmove(at, rest, strlen(rest) + 1);
    }
}

static void assert_prints(const char *const argv[], int status, const char *name)
{
    struct process process = test_run_with(NULL, argv);
    size_t size;
    char *recorded = test_read(stored(name), &size);

    ck_assert_msg(process.status == status, "status %d, after:\n%.1500s", process.status,
                  process.err);
    replace_home_with_dot(process.out);

    json_t *now = parse_json(process.out, strlen(process.out)), *then = parse_json(recorded, size);
    erase_varying(now, false);
    erase_varying(then, false);
    assert_json_includes(now, then, name);
    json_decref(now);
    json_decref(then);
    free(recorded);
    test_process_free(&process);
}

/* Neither the mod nor the opponent is installed: the replays carry them. */
START_TEST(every_replay_verifies_and_damage_is_reported_the_same)
{
    enum { TORN_BYTES = 20 };
    size_t size;
    char *whole = test_read(stored("opponent.ndr"), &size);

    install_library();
    install("mod.ndr", "mod.ndr");
    install("opponent.ndr", "opponent.ndr");
    install("seat-change.ndr", "seat-change.ndr");
    file_put("torn.ndr", whole, size - TORN_BYTES);
    install("seat-change.ndr", "altered.ndr");
    file_swap("altered.ndr", "\"power\":199", "\"power\":299");
    assert_prints((const char *[]){"verify", "--json", "mod.ndr", "opponent.ndr", "seat-change.ndr",
                                   SAVE_ID, FINISHED_ID, "torn.ndr", "altered.ndr", NULL},
                  1, "output/verify.json");
    free(whole);
}
END_TEST

static const struct {
    const char *name, *argv[MAX_WORDS];
} outputs[] = {
    {"output/replays.json", {"replays", "--json"}},
    {"output/replays-best.json", {"replays", "--json", "--best", "--limit", "5"}},
    {"output/report.json", {"report", "--json", "mod.ndr"}},
    {"output/report-unfinished.json", {"report", "--json", SAVE_ID}},
    {"output/arena.json",
     {"arena", "--json", "--matches", "2", "--seed", "1", "--rounds", "1", "--rules", "siege",
      "--teams", "1,2,1,2", "ai:sapper", "ai:normal", "ai:easy", "ai:hard"}},
};

START_TEST(json_output_keeps_its_members_and_values)
{
    install_library();
    install_mod_and_opponent();
    install("mod.ndr", "mod.ndr");
    assert_prints(outputs[_i].argv, 0, outputs[_i].name);
}
END_TEST

START_TEST(the_list_of_rooms_keeps_its_members_and_values)
{
    install_mod_and_opponent();
    real_room_host("--detach", "--seed", "3", "--rules", "siege", "--rounds", "2", "--seats", "3",
                   "--teams", "1,2,2", "ai:sapper");
    assert_prints((const char *[]){"rooms", "--json", NULL}, 0, "output/rooms.json");
}
END_TEST

static const struct {
    const char *replay, *trace;
} traces[] = {
    {"mod.ndr", "output/trace-mod.jsonl.gz"},
    {"seat-change.ndr", "output/trace-seat-change.jsonl.gz"},
};

START_TEST(a_trace_keeps_its_members_and_values)
{
    struct process process = test_run("trace", stored(traces[_i].replay));
    json_t *now = parse_json_lines(process.out, process.out_size),
           *then = read_json_lines(stored(traces[_i].trace));

    ck_assert_int_eq(process.status, 0);
    ck_assert_uint_gt(json_array_size(then), 0);
    assert_json_includes(now, then, traces[_i].trace);
    json_decref(now);
    json_decref(then);
    test_process_free(&process);
}
END_TEST

/* Compares a replay with the first lines of a stored one, but for the date. */
static void assert_same_replay(const char *path, const char *name, size_t lines)
{
    json_t *now = read_json_lines(path), *then = read_json_lines(stored(name));

    ck_assert_uint_ge(json_array_size(then), lines);
    while (json_array_size(then) > lines)
        json_array_remove(then, lines);
    json_object_del(json_array_get(then, 0), "date");
    json_object_del(json_array_get(then, 0), "neodeol");
    if (json_object_get(json_array_get(then, 0), "mod"))
        rule_file_upgrade(json_object_get(json_array_get(then, 0), "mod"));
    assert_json_includes(now, then, name);
    json_decref(now);
    json_decref(then);
}

START_TEST(the_mod_and_the_opponent_give_the_same_match_again)
{
    enum { LINES = 40 };

    install_mod_and_opponent();
    assert_run(test_run("check", stored("siege.json")), 0, "fingerprint 307EE37C");
    assert_run(test_run("check", stored("sapper.json")), 0, "ok");
    assert_run(test_run("arena", "--matches", "3", "--rounds", "2", "--rules", "siege", "--teams",
                        "1,2,1,2", "--record", "arena", "ai:sapper", "ai:sapper", "ai:sapper",
                        "ai:hard"),
               0, "Sapper");
    assert_same_replay("arena/seed-1-3.ndr", "mod.ndr", LINES);
}
END_TEST

static const struct {
    const char *rules, *map, *fingerprint;
} rule_sets[] = {
    {"classic", "peaks", "F7412FDA"},
    {"standard", "dunes", "7D63743A"},
    {"arsenal", "canyon", "6516EE2E"},
    {"siege", "isles", "307EE37C"},
};

START_TEST(a_new_match_under_old_rules_has_the_same_fingerprint)
{
    char map[KEY_SIZE];

    text_format(map, sizeof map, "%s@1", rule_sets[_i].map);
    install_mod_and_opponent();

    struct pty *pty = pty_run("play", "--rules", rule_sets[_i].rules, "--map", map, "--no-shop",
                              "--record", "new.ndr", "Ana", "ai:easy");
    pty_wait(pty, "ANGLE");
    pty_quit(pty);

    json_t *lines = read_json_lines("new.ndr");
    json_t *header = json_pack("{ss ss ss}", "rules", rule_sets[_i].rules, "map", rule_sets[_i].map,
                               "fingerprint", rule_sets[_i].fingerprint);
    assert_json_includes(json_array_get(lines, 0), header, "header");
    json_decref(header);
    json_decref(lines);
}
END_TEST

struct length {
    const char *path;
    size_t lines;
};

static bool has_length(struct pty *pty, const void *context)
{
    const struct length *length = context;
    json_t *lines = read_json_lines(length->path);
    bool reached = json_array_size(lines) >= length->lines;

    (void)pty;
    json_decref(lines);
    return reached;
}

static void wait_for_lines(struct pty *pty, const char *path, size_t lines)
{
    pty_wait_until(pty, has_length, &(struct length){path, lines}, "a line of the replay");
}

START_TEST(the_save_resumes_and_its_wind_up_ends_in_the_same_shot)
{
    enum { LINES = 14 };

    install_library();

    struct pty *pty = pty_run("resume");
    pty_wait(pty, "Zoë's turn");
    pty_wait(pty, "Turn 5/24");
    pty_wait(pty, "Bombard");
    pty_type(pty, ":60 400\r");
    wait_for_lines(pty, SAVE_FILE, LINES + 1);
    pty_quit(pty);

    char *before = test_read(stored("library/" SAVE_ID ".ndr"), NULL);
    char *after = test_read(SAVE_FILE, NULL);
    ck_assert_msg(strncmp(after, before, strlen(before)) == 0, "the saved lines have changed");

    /* The checks are those that release 1.0 writes for this shot. */
    json_t *lines = read_json_lines(SAVE_FILE);
    json_t *shot =
        json_pack("{ss ss ss}", "weapon", "bombard", "checksum", "22CD5D90", "state", "0400E05E");
    assert_json_includes(json_array_get(lines, LINES), shot, "shot");
    assert_run(test_run("verify", SAVE_ID), 0, "ok");
    json_decref(shot);
    json_decref(lines);
    free(before);
    free(after);
}
END_TEST

/* When a replay is cut to `lines` lines, the computer fires once, and then a person is to play. */
static const struct {
    const char *name, *next_turn;
    int lines;
} cuts[] = {
    {"opponent.ndr", "Ana's turn", 10},
    {"seat-change.ndr", "Easy's turn", 8},
};

START_TEST(a_resumed_seat_is_played_by_the_same_opponent)
{
    const char *name = cuts[_i].name;
    size_t lines = (size_t)cuts[_i].lines + 1;

    install_start(name, cuts[_i].lines);

    struct pty *pty = pty_run("resume", name);
    wait_for_lines(pty, name, lines);
    pty_wait(pty, cuts[_i].next_turn);
    pty_wait(pty, "Space fire");
    pty_quit(pty);
    assert_same_replay(name, name, lines);
}
END_TEST

static struct pty *open_from_title(const char *entry)
{
    struct pty *pty = pty_run(NULL);

    pty_click_on(pty, entry);
    return pty;
}

/* Waits for a label, and checks that its row goes on to show a value. */
static void assert_row(struct pty *pty, const char *label, const char *value)
{
    pty_wait(pty, label);
    pty_sync(pty);

    char *row = xstrdup(strstr(pty_text(pty), label));
    row[strcspn(row, "\n")] = '\0';
    assert_contains(row + strlen(label), value);
    free(row);
}

START_TEST(the_settings_are_shown)
{
    install("settings.ini", SETTINGS_FILE);

    struct pty *pty = open_from_title("Settings");
    assert_row(pty, "Name", "Zoë");
    assert_row(pty, "Glyphs", "blocks");
    assert_row(pty, "Colours", "16 in use");
    assert_row(pty, "Background", "light");
    assert_row(pty, "Speed", "400%");
    assert_row(pty, "Reduced motion", "yes");
    assert_row(pty, "Tap to fire", "yes");
    assert_row(pty, "Bell", "no");
    ck_assert_ptr_null(strstr(pty_output(pty), "settings.ini:"));
    pty_quit(pty);
}
END_TEST

START_TEST(the_key_bindings_take_effect)
{
    install("settings.ini", SETTINGS_FILE);

    struct pty *pty = pty_run("play", "--rules", "standard", "--seed", "1", "--no-shop", "--record",
                              "keys.ndr", "Ana", "Bo");
    pty_wait(pty, "ANGLE");
    pty_type(pty, ":70\r");
    pty_wait(pty, "ANGLE 70.0°");
    pty_press(pty, "m w"); /* `mirror` has no key, and `aim-left` has one that is now `skill`'s */
    pty_wait(pty, "ANGLE 70.5°");
    pty_press(pty, "Alt-v");
    pty_wait(pty, "Weapons and items");
    pty_press(pty, "Esc");
    pty_wait_gone(pty, "Weapons and items");
    pty_press(pty, "?");
    assert_row(pty, " F ", "fire at the pin");
    pty_quit(pty);
}
END_TEST

/* Release 1.0 loaded these, since it had no such names built in. */
START_TEST(a_users_own_file_wins_over_a_later_built_in_name)
{
    install("siege.json", DATA_DIR "rules/frontier.json");
    install("sapper.json", DATA_DIR "ai/1.json");

    struct process process = test_run("arena", "--matches", "1", "--rounds", "1", "--rules",
                                      "frontier", "ai:1", "ai:easy");
    assert_contains(process.out, "rules siege");
    assert_contains(process.out, "Sapper");
    test_process_free(&process);
    assert_run(test_run("arena", "--matches", "1", "--rounds", "1", "ai:1", "ai:easy"), 0,
               "rules frontier");
}
END_TEST

START_TEST(the_records_are_shown)
{
    install("records.json", DATA_DIR "records.json");

    struct pty *pty = open_from_title("Puzzles and trials");
    assert_row(pty, "Novice", "won 1 of 1, best 1250");
    pty_quit(pty);
}
END_TEST

START_TEST(the_library_is_listed_and_its_gzipped_match_plays)
{
    install_library();

    struct pty *pty = open_from_title("Replays");
    assert_row(pty, "First win", "Zoë won 1250-164");
    assert_row(pty, "Zoë and 3 more", "unfinished: round 1 of 3");
    pty_quit(pty);

    pty = pty_run("replay", "--turn", "27", FINISHED_ID);
    pty_wait(pty, "Zoë destroys Easy");
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *name;
    struct {
        const char *label, *value;
    } rows[6];
} setups[] = {
    {"setup.json",
     {{"● person", "Zoë"},
      {"■ computer", "Sapper"},
      {"Teams", "A B B A"},
      {"Rules", "siege"},
      {"Map", "dunes"},
      {"Rounds", "3"}}},
    {"setup-any-map.json",
     {{"● person", "Ana"},
      {"■ computer", "Mole"},
      {"Rules", "standard"},
      {"Map", "any"},
      {"Shop", "closed"},
      {"Firing", "charge only"}}},
};

START_TEST(the_last_set_up_is_shown_and_starts)
{
    install(setups[_i].name, SETUP_FILE);

    struct pty *pty = open_from_title("Custom match");
    for (int row = 0; row < COUNT_OF(setups[_i].rows); row++)
        assert_row(pty, setups[_i].rows[row].label, setups[_i].rows[row].value);
    pty_click_on(pty, "Start");
    pty_wait(pty, _i ? "Round 1/5" : "before round 1 of 3");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, every_replay_verifies_and_damage_is_reported_the_same);
    tcase_add_loop_test(tests, json_output_keeps_its_members_and_values, 0, COUNT_OF(outputs));
    tcase_add_test(tests, the_list_of_rooms_keeps_its_members_and_values);
    tcase_add_loop_test(tests, a_trace_keeps_its_members_and_values, 0, COUNT_OF(traces));
    tcase_add_test(tests, the_mod_and_the_opponent_give_the_same_match_again);
    tcase_add_loop_test(tests, a_new_match_under_old_rules_has_the_same_fingerprint, 0,
                        COUNT_OF(rule_sets));
    tcase_add_test(tests, the_save_resumes_and_its_wind_up_ends_in_the_same_shot);
    tcase_add_loop_test(tests, a_resumed_seat_is_played_by_the_same_opponent, 0, COUNT_OF(cuts));
    tcase_add_test(tests, the_settings_are_shown);
    tcase_add_test(tests, the_key_bindings_take_effect);
    tcase_add_test(tests, a_users_own_file_wins_over_a_later_built_in_name);
    tcase_add_test(tests, the_records_are_shown);
    tcase_add_test(tests, the_library_is_listed_and_its_gzipped_match_plays);
    tcase_add_loop_test(tests, the_last_set_up_is_shown_and_starts, 0, COUNT_OF(setups));
}
