/* replays, verify, report and export, with no terminal. */
#include "support/test.h"

#include "base/arith.h"
#include "support/json_compare.h"
#include "support/sample.h"

#include <stdlib.h>
#include <string.h>
#include <vterm.h>

/* Checks that a run went well, and returns what it printed, to free(). */
static char *printed(struct process process)
{
    ck_assert_msg(process.status == 0, "exit %d: %s", process.status, process.err);
    free(process.err);
    return process.out;
}

static json_t *parsed(struct process process)
{
    json_t *json = json_loads(process.out, 0, NULL);

    ck_assert_msg(json, "not JSON: %.500s%s", process.out, process.err);
    test_process_free(&process);
    return json;
}

static const char *text_at(const json_t *array, size_t index, const char *key)
{
    return json_string_value(json_object_get(json_array_get(array, index), key));
}

static json_int_t number_at(const json_t *array, size_t index, const char *key)
{
    return json_integer_value(json_object_get(json_array_get(array, index), key));
}

static size_t count_of(struct process process)
{
    json_t *json = parsed(process);
    size_t count = json_array_size(json);

    json_decref(json);
    return count;
}

/* "old" is the sample. "new" is its first four turns, a month later, with Éva for Ana. */
static void fill_library(void)
{
    setenv("TZ", "UTC", 1);

    const char *path = sample_store("new", 12);
    file_swap(path, "2026-03-14", "2026-04-14");
    file_swap(path, "Ana", "Éva");
    file_gzip(sample_store("old", SAMPLE_LINES));
}

START_TEST(replays_lists_the_newest_match_first)
{
    fill_library();

    char *out = printed(test_run("replays"));
    ck_assert_str_eq(out,
                     "DATE              PLAYERS      MAP    RESULT                    ID   NAME\n"
                     "2026-04-14 12:00  Éva, Bo, Cy  peaks  unfinished: round 1 of 2  new\n"
                     "2026-03-14 12:00  Ana, Bo, Cy  peaks  Ana won 727-289           old\n");
    free(out);
}

START_TEST(replays_filters_by_date_and_player)
{
    fill_library();
    ck_assert_uint_eq(count_of(test_run("replays", "--json", "--since", "2026-03-14")), 2);
    ck_assert_uint_eq(count_of(test_run("replays", "--json", "--since", "2026-03-15")), 1);
    ck_assert_uint_eq(count_of(test_run("replays", "--json", "--player", "bo")), 2);
    ck_assert_uint_eq(count_of(test_run("replays", "--json", "--player", " éVA")), 1);
    ck_assert_uint_eq(count_of(test_run("replays", "--json", "--player", "An")), 0);
    ck_assert_uint_eq(count_of(test_run("replays", "--json", "--best", "--player", "Bo")), 2);
    ck_assert_uint_eq(count_of(test_run("replays", "--json", "--best", "--since=2026-04-01")), 2);
}

START_TEST(best_shots_count_collapse_and_say_how_to_watch)
{
    fill_library();

    json_t *best = parsed(test_run("replays", "--best", "--json"));
    ck_assert_str_eq(text_at(best, 0, "player"), "Cy");
    ck_assert_int_eq(number_at(best, 0, "damage"), 52 + 33);
    ck_assert_int_eq(number_at(best, 0, "collapse"), 33);
    assert_contains(text_at(best, 0, "command"), "neodeol replay --turn 5 /");
    assert_contains(text_at(best, 0, "command"), "/old.ndr");
    for (size_t i = 1; i < json_array_size(best); i++)
        ck_assert_int_le(number_at(best, i, "damage"), number_at(best, i - 1, "damage"));
    json_decref(best);
}

START_TEST(a_replay_without_notes_is_listed_alike)
{
    const char *path = sample_store("a", SAMPLE_LINES);
    char *with = printed(test_run("replays", "--best"));

    for (int turn = 0; turn < SAMPLE_TURNS; turn++)
        file_swap(path, "\"note\"", "\"gone\"");

    char *without = printed(test_run("replays", "--best"));
    ck_assert_str_eq(with, without);
    free(with);
    free(without);
}

START_TEST(one_bad_file_does_not_hide_the_rest)
{
    ck_assert_uint_eq(count_of(test_run("replays", "--json")), 0);
    fill_library();
    file_append(sample_store("bad", 3), "nonsense\n");

    struct process process = test_run("replays", "--json");
    assert_contains(process.err, "bad:4: not valid JSON");
    ck_assert_uint_eq(count_of(process), 2);
}

START_TEST(verify_goes_through_every_file)
{
    fill_library();
    sample_write("a.ndr", SAMPLE_LINES);
    file_swap("a.ndr", "B9FF4F50", "B9FF4F51");

    struct process process = test_run("verify", "--json", "a.ndr", "missing.ndr", "old");
    ck_assert_int_eq(process.status, 1);

    json_t *results = parsed(process);
    ck_assert_int_eq(number_at(results, 0, "turn"), 9);
    ck_assert_int_eq(number_at(results, 0, "line"), 21);
    assert_contains(text_at(results, 1, "error"), "missing.ndr: No such file");
    ck_assert_int_eq(number_at(results, 2, "checked"), SAMPLE_TURNS);
    json_decref(results);
}

START_TEST(the_report_tells_the_match)
{
    sample_write("it's.ndr", SAMPLE_LINES);
    file_swap("it's.ndr", "\"Bo\"", "\"$(Bo)\"");

    char *out = printed(test_run("report", "it's.ndr"));
    assert_contains(out, "Ana wins the match.");
    assert_contains(out, "  2  Cy        289           1      1       1\n");
    assert_contains(out, "  Cy          5     3       60%");
    assert_contains(out, "  Cy        106    33       0       0    139            0    140\n");
    assert_contains(out, "neodeol replay --turn 5 'it'\\''s.ndr'\n");
    assert_contains(out, "########");
    assert_contains(
        out, "neodeol play --seed 22 --map peaks@1 --rules classic --rounds 2 Ana '$(Bo)' Cy\n");
    free(out);
}

START_TEST(the_report_reads_stdin_and_prints_json)
{
    sample_write("a.ndr", SAMPLE_LINES);

    json_t *report =
        parsed(test_run_with("a.ndr", (const char *[]){"report", "--json", "-", NULL}));
    const json_t *players = json_object_get(report, "players");
    ck_assert_int_eq(number_at(players, 0, "score"), 727);
    ck_assert_int_eq(number_at(players, 1, "place"), 3);
    ck_assert_int_eq(number_at(players, 2, "hits"), 3);
    ck_assert_int_eq(number_at(json_object_get(report, "best"), 0, "turn"), 5);
    json_decref(report);
}

START_TEST(a_report_has_all_that_the_list_has)
{
    static const char *const recordings[] = {"tests/data/mode-conquest.ndr",
                                             "tests/data/mode-expedition.ndr"};

    fill_library();
    for (int i = 0; i < COUNT_OF(recordings); i++) {
        size_t size;
        char *bytes = test_read(test_source(recordings[i]), &size);
        FILE *copy = fopen(sample_store(i ? "run" : "conquest", 1), "w");

        ck_assert(fwrite(bytes, 1, size, copy) == size && fclose(copy) == 0);
        free(bytes);
    }

    json_t *list = parsed(test_run("replays", "--json"));
    ck_assert_uint_eq(json_array_size(list), 4);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *report = parsed(test_run("report", "--json", text_at(list, i, "path")));

        assert_json_includes(report, json_array_get(list, i), text_at(list, i, "id"));
        json_decref(report);
    }
    json_decref(list);
}

START_TEST(a_match_with_no_turns_has_a_report_and_a_film)
{
    sample_write("a.ndr", 1);
    free(printed(test_run("report", "a.ndr")));
    free(printed(test_run("export", "a.ndr", "-o", "a.cast")));
}

/* Plays an asciicast into `screens`, each frame after the last, and returns its length. */
static double play_cast(const char *path, int width, int height, char *screens, size_t size)
{
    char *cast = test_read(path, NULL), *rest;
    json_t *header = json_loads(strtok_r(cast, "\n", &rest), 0, NULL);
    VTerm *terminal = vterm_new(height, width);
    VTermScreen *screen = vterm_obtain_screen(terminal);
    int version, columns, rows;
    double last = 0;
    size_t used = 0;

    ck_assert_int_eq(json_unpack(header, "{s:i, s:i, s:i}", "version", &version, "width", &columns,
                                 "height", &rows),
                     0);
    ck_assert(version == 2 && columns == width && rows == height);
    vterm_set_utf8(terminal, 1);
    vterm_screen_reset(screen, 1);
    for (const char *line; (line = strtok_r(NULL, "\n", &rest));) {
        json_t *event = json_loads(line, 0, NULL);
        const char *kind, *text;
        double time;

        ck_assert_int_eq(json_unpack(event, "[f, s, s!]", &time, &kind, &text), 0);
        ck_assert(time >= last && strcmp(kind, "o") == 0);
        last = time;
        vterm_input_write(terminal, text, strlen(text));
        used += vterm_screen_get_text(screen, screens + used, size - used - 1,
                                      (VTermRect){0, height, 0, width});
        ck_assert_uint_lt(used, size - 1);
        json_decref(event);
    }
    screens[used] = '\0';
    vterm_free(terminal);
    json_decref(header);
    free(cast);
    return last;
}

START_TEST(export_films_the_turns_that_were_asked_for)
{
    static char screens[8 << 20];

    sample_write("a.ndr", SAMPLE_LINES);
    free(printed(test_run("export", "a.ndr", "-o", "a.cast", "--turns", "4-5", "--size=100x30")));

    double seconds = play_cast("a.cast", 100, 30, screens, sizeof screens);
    ck_assert(seconds > 6 && seconds < 30);
    assert_contains(screens, "Ana destroys Bo!");
    assert_contains(screens, "52 damage");
    assert_contains(screens, "⣿");
    ck_assert(!strstr(screens, "turn 3/19") && !strstr(screens, "turn 7/19"));

    free(printed(test_run("export", "a.ndr", "-o", "a.cast", "--speed", "64", "--force")));
    play_cast("a.cast", 80, 24, screens, sizeof screens);
    assert_contains(screens, "Cy wins round 1.");
    assert_contains(screens, "Ana wins the match.");
}

START_TEST(an_asciicast_has_true_colour_only_on_request)
{
    sample_write("a.ndr", SAMPLE_LINES);
    free(printed(test_run("export", "a.ndr", "-o", "few.cast", "--turns", "1")));
    free(printed(test_run("export", "a.ndr", "-o", "true.cast", "--turns", "1", "--true-colour")));

    char *few = test_read("few.cast", NULL), *all = test_read("true.cast", NULL);
    ck_assert(strstr(few, ";48;5;") && !strstr(few, ";48;2;"));
    assert_contains(all, ";48;2;");
    free(few);
    free(all);
}
END_TEST

/* The last line could not be played, so the export would fail if it were simulated. */
START_TEST(export_simulates_no_turn_after_the_last_that_was_asked_for)
{
    static char screens[8 << 20];

    sample_write("a.ndr", SAMPLE_LINES);
    file_append("a.ndr", "{\"t\":\"shot\"}\n");
    free(printed(test_run("export", "a.ndr", "-o", "a.cast", "--turns", "1")));
    play_cast("a.cast", 80, 24, screens, sizeof screens);
    assert_contains(screens, "turn 1/20");
    ck_assert(!strstr(screens, "The recording ends"));

    struct process whole = test_run("export", "a.ndr", "-o", "b.cast");
    ck_assert_int_eq(whole.status, 1);
    test_process_free(&whole);
}
END_TEST

START_TEST(mistakes_get_one_line_and_the_right_status)
{
    static const struct {
        const char *argv[6];
        int status;
        const char *cause;
    } cases[] = {
        {{"replays", "--since", "2026-02-30"}, 2, "YYYY-MM-DD"},
        {{"verify"}, 2, "FILE"},
        {{"report", "."}, 1, "directory"},
        {{"export", "a.ndr"}, 2, "-o"},
        {{"export", "a.ndr", "-ob", "--turns=5-4"}, 2, "--turns"},
        {{"export", "a.ndr", "-ob", "--turns=0-4"}, 2, "--turns"},
        {{"export", "a.ndr", "-ob", "--turns=20-"}, 1, "no turn 20"},
        {{"export", "a.ndr", "-ob", "--size=80"}, 2, "--size"},
        {{"export", "a.ndr", "-ob", "--size=99999x24"}, 2, "--size"},
        {{"export", "a.ndr", "-o", "./a.ndr"}, 1, "is an input"},
        {{"export", "a.ndr", "-o", "no/b"}, 1, "no/b: No such file"},
        {{"replay"}, 1, "no match"},
        {{"replay", "a.ndr", "--speed=0"}, 2, "--speed"},
        {{"replay", "a.ndr", "--turn=20"}, 1, "no turn 20"},
        {{"replay", "a.ndr"}, 1, "terminal"},
        {{"resume"}, 1, "no unfinished match"},
    };

    sample_write("a.ndr", SAMPLE_LINES);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct process process = test_run_with(NULL, cases[i].argv);

        assert_contains(process.err, cases[i].cause);
        ck_assert_int_eq(process.status, cases[i].status);
        ck_assert_str_eq(strchr(process.err, '\n'), "\n");
        test_process_free(&process);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, replays_lists_the_newest_match_first);
    tcase_add_test(tests, replays_filters_by_date_and_player);
    tcase_add_test(tests, best_shots_count_collapse_and_say_how_to_watch);
    tcase_add_test(tests, a_replay_without_notes_is_listed_alike);
    tcase_add_test(tests, one_bad_file_does_not_hide_the_rest);
    tcase_add_test(tests, verify_goes_through_every_file);
    tcase_add_test(tests, the_report_tells_the_match);
    tcase_add_test(tests, the_report_reads_stdin_and_prints_json);
    tcase_add_test(tests, a_report_has_all_that_the_list_has);
    tcase_add_test(tests, a_match_with_no_turns_has_a_report_and_a_film);
    tcase_add_test(tests, export_films_the_turns_that_were_asked_for);
    tcase_add_test(tests, an_asciicast_has_true_colour_only_on_request);
    tcase_add_test(tests, export_simulates_no_turn_after_the_last_that_was_asked_for);
    tcase_add_test(tests, mistakes_get_one_line_and_the_right_status);
}
