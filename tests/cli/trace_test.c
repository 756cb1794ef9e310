/* What `trace` says of the stored recordings, and of whatever else a turn can hold. */
#include "support/test.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "format/trace.h"
#include "sim/mode.h"
#include "support/json_compare.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static glob_t recordings;

/* The lines of a recording's trace, as an array. */
static json_t *trace_of(const char *path)
{
    struct process process = test_run("trace", path);

    ck_assert_msg(process.status == 0, "%s: exit %d: %s", path, process.status, process.err);

    json_t *lines = parse_json_lines(process.out, process.out_size);
    test_process_free(&process);
    return lines;
}

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));

    return text ? text : "";
}

static int number_of(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

/* Checks that a row of the manual which names `name` also names each of the object's keys. */
static void assert_documented(const char *manual, const char *name, json_t *object)
{
    char quoted[KEY_SIZE + 3], row[1024];
    const char *key, *found;
    json_t *value;

    text_format(quoted, sizeof quoted, "`%s`", name);
    for (found = manual; (found = strstr(found, "\n| ")); found++) {
        text_format(row, sizeof row, "%.*s", (int)strcspn(found + 3, "|"), found + 3);
        if (strstr(row, quoted))
            break;
    }
    ck_assert_msg(found, "the manual has no row for %s", quoted);
    text_format(row, sizeof row, "`t` `slot` %.*s", (int)strcspn(found + 1, "\n"), found + 1);
    json_object_foreach (object, key, value) {
        text_format(quoted, sizeof quoted, "`%s`", key);
        assert_contains(row, quoted);
    }
}

static void assert_shot_is_documented(const char *manual, json_t *shot)
{
    json_t *outcome = json_object_get(shot, "outcome"), *event;
    bool capped = false;
    size_t i;

    assert_documented(manual, "shot", shot);
    json_array_foreach (json_object_get(shot, "events"), i, event) {
        assert_documented(strstr(manual, "## Events"), text_of(event, "t"), event);
        capped |= strcmp(text_of(event, "t"), "settlecap") == 0;
    }
    ck_assert(capped == json_is_true(json_object_get(json_object_get(shot, "settle"), "forced")));
    if (!json_is_null(outcome)) {
        json_t *reason = json_pack("{sn}", text_of(outcome, "reason"));

        assert_documented(manual, "outcome", reason);
        json_decref(reason);
    }
}

START_TEST(every_recording_is_traced_as_the_manual_says)
{
    char *manual = test_read(test_source("docs/reports.md"), NULL);
    json_t *lines = trace_of(recordings.gl_pathv[_i]), *line;
    size_t i;

    ck_assert_str_eq(text_of(json_array_get(lines, 0), "t"), "map");
    json_array_foreach (lines, i, line)
        if (strcmp(text_of(line, "t"), "shot") == 0)
            assert_shot_is_documented(manual, line);
    json_decref(lines);
    free(manual);
}

START_TEST(the_modes_have_their_own_reasons_and_subjects)
{
    static const struct {
        const char *file, *parts[6];
    } cases[] = {
        {"tests/data/mode-conquest.ndr",
         {"\"reason\":\"goal\"", "\"spawns\":[94,70,866,842]", "\"cause\":\"tanks\"",
          "{\"t\":\"captured\",\"slot\":0,\"point\":1}",
          "{\"t\":\"supplied\",\"slot\":0,\"what\":\"mine\"}"}},
        {"tests/data/mode-expedition.ndr", {"\"reason\":\"goal\"", "\"what\":\"lightning\""}},
    };
    struct process process = test_run("trace", test_source(cases[_i].file));

    for (const char *const *part = cases[_i].parts; *part; part++)
        assert_contains(process.out, *part);
    test_process_free(&process);
}

START_TEST(a_turn_reports_all_of_its_settlings)
{
    json_t *lines = trace_of(test_source("tests/data/settle-cap.ndr")), *line, *settle = NULL;
    size_t i;

    json_array_foreach (lines, i, line)
        if (number_of(line, "turn") == 30)
            settle = json_object_get(line, "settle");
    ck_assert_int_eq(number_of(settle, "steps"), SETTLE_MAX_STEPS + 7007);
    ck_assert(json_is_true(json_object_get(settle, "forced")));
    json_decref(lines);
}

START_TEST(a_projectile_that_lies_and_a_lost_convoy_have_names)
{
    struct match *match = xcalloc(1, sizeof *match);
    struct turn *turn = xcalloc(1, sizeof *turn);

    turn->leg_count = 2;
    turn->legs[1].motion = MOTION_LIE;
    turn->ending = ENDING_FAILED;

    json_t *shot = trace_shot(match, turn, 0);
    ck_assert_str_eq(text_of(json_array_get(json_object_get(shot, "legs"), 1), "kind"), "lie");
    ck_assert_str_eq(text_of(json_object_get(shot, "outcome"), "reason"), "failed");
    json_decref(shot);
    free(turn);
    free(match);
}

static void assert_kind_is_documented(const char *manual, const struct event_spec *spec)
{
    const char *const keys[] = {spec->what_key, spec->amount_key, spec->measure_key,
                                spec->flags & BLAMED ? "by" : NULL};
    json_t *event = json_object();

    for (int key = 0; key < COUNT_OF(keys); key++)
        if (keys[key])
            json_object_set_new(event, keys[key], json_null());
    assert_documented(strstr(manual, "## Events"), spec->name, event);
    json_decref(event);
}

START_TEST(the_manual_has_every_kind_of_event)
{
#define KIND(kind, ...) EVENT_##kind,
    static const enum event_kind kinds[] = {EVENT_TABLE(KIND)};
    char *manual = test_read(test_source("docs/reports.md"), NULL);

    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (kinds[i] != EVENT_OF_MODE)
            assert_kind_is_documented(manual, event_spec(kinds[i]));
    for (int i = 0; mode_table[i]; i++)
        for (const struct event_spec *spec = mode_table[i]->events; spec && spec->name; spec++)
            assert_kind_is_documented(manual, spec);
    free(manual);
}

START_TEST(a_full_trace_adds_paths_and_the_field_to_the_same_lines)
{
    struct process plain = test_run("trace", test_source("tests/data/mode-conquest.ndr"));
    struct process full = test_run("trace", "--full", test_source("tests/data/mode-conquest.ndr"));
    json_t *line = json_loads(strstr(full.out, "{\"t\":\"shot\""), JSON_DISABLE_EOF_CHECK, NULL);
    json_t *legs = json_object_get(line, "legs"), *leg;
    size_t i;

    ck_assert_uint_ge(json_array_size(json_object_get(line, "flags")), 3);
    ck_assert_uint_gt(json_array_size(json_object_get(line, "objects")), 0);
    ck_assert_uint_gt(json_array_size(legs), 0);
    json_array_foreach (legs, i, leg)
        ck_assert_int_eq((json_int_t)json_array_size(json_object_get(leg, "path")),
                         json_integer_value(json_object_get(leg, "n")) + 1);
    ck_assert(!strstr(plain.out, "\"path\"") && !strstr(plain.out, "\"objects\""));
    json_decref(line);
    test_process_free(&plain);
    test_process_free(&full);
}
END_TEST

void add_tests(TCase *tests)
{
    static const char *const patterns[] = {"tests/data/*.ndr*", "tests/data/*/*.ndr*",
                                           "tests/data/*/*/*.ndr*"};

    for (int i = 0; i < COUNT_OF(patterns); i++)
        glob(test_source(patterns[i]), i ? GLOB_APPEND : 0, NULL, &recordings);
    if (recordings.gl_pathc == 0)
        abort();
    tcase_add_loop_test(tests, every_recording_is_traced_as_the_manual_says, 0,
                        (int)recordings.gl_pathc);
    tcase_add_loop_test(tests, the_modes_have_their_own_reasons_and_subjects, 0, 2);
    tcase_add_test(tests, a_turn_reports_all_of_its_settlings);
    tcase_add_test(tests, a_projectile_that_lies_and_a_lost_convoy_have_names);
    tcase_add_test(tests, a_full_trace_adds_paths_and_the_field_to_the_same_lines);
    tcase_add_test(tests, the_manual_has_every_kind_of_event);
}
