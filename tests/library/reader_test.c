/* Replays as people pass them round: saved oddly, damaged, or made to do harm. */
#include "support/test.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "library/reader.h"
#include "library/store.h"
#include "support/sample.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HEADER_WITH(more)                                                                          \
    "{\"neodeol\":1,\"rules\":\"classic\",\"mapSeed\":22" more                                     \
    ",\"players\":[{\"name\":\"Ana\"},{\"name\":\"Bo\",\"ai\":\"normal\"}]}\n"
#define HEADER HEADER_WITH("")
#define ROUND "{\"t\":\"round\"}\n"
#define SHOT "{\"t\":\"shot\",\"angle\":450,\"power\":600,\"weapon\":\"shell\"}\n"

static void assert_refused(const char *subcommand, const char *place, const char *cause)
{
    bool exporting = strcmp(subcommand, "export") == 0;
    struct process process = test_run(subcommand, "a.ndr", exporting ? "-oa.cast" : NULL);

    ck_assert_int_eq(process.status, 1);
    assert_contains(process.err, place);
    assert_contains(process.err, cause);
    ck_assert_str_eq(strchr(process.err, '\n'), "\n");
    ck_assert_str_eq(process.out, "");
    test_process_free(&process);
}

static const struct {
    const char *text, *place, *cause;
} bad_files[] = {
    {"", "a.ndr:1: ", "empty"},
    {"\n \r\n", "a.ndr:1: ", "empty"},
    {"PK\3\4 zip", "a.ndr:1: ", "not a Neodeol replay"},
    {"[1]\n", "a.ndr:1: ", "not a Neodeol replay"},
    {"\xFF\xFE{", "a.ndr:1: ", "UTF-16"},
    {"{\"neodeol\":1}\r{\"t\":\"round\"}\r", "a.ndr:1: ", "LF or CRLF"},
    {"{\"neodeol\":5}\n", "a.ndr:1: ", "format 5 needs a newer Neodeol"},
    {"{\"neodeol\":1,\"rules\":\"odd\",\"mapSeed\":1,\"players\":[{},{}]}\n",
     "a.ndr:1: ", "unknown rules \"odd\""},
    {"{\"neodeol\":1,\"rules\":\"classic\",\"mapSeed\":1,\"players\":[{}]}\n",
     "a.ndr:1: ", "2 to 6 players"},
    {"{\"neodeol\":1,\"rules\":\"classic\",\"mapSeed\":-1,\"players\":[{},{}]}\n",
     "a.ndr:1: ", "mapSeed"},
    {"{\"neodeol\":1,\"rules\":\"classic\",\"mapSeed\":1,\"players\":[{\"team\":1},{\"team\":1}]}",
     "a.ndr:1: ", "two sides"},
    {HEADER_WITH(",\"rounds\":100"), "a.ndr:1: ", "99"},
    {HEADER_WITH(",\"map\":\"moon\""), "a.ndr:1: ", "unknown landscape \"moon\""},
    {HEADER_WITH(",\"fingerprint\":\"00000000\""), "a.ndr:1: ", "other rules"},
    {HEADER_WITH(",\"mod\":{\"weapons\":3}"), "a.ndr:1: ", "in its rules"},
    {HEADER_WITH(",\"noShop\":true") "{\"t\":\"buy\",\"slot\":0,\"what\":\"fuel\"}\n",
     "a.ndr:2: ", "no shop"},
    {HEADER SHOT, "a.ndr:2: ", "a shot outside a round"},
    {HEADER HEADER, "a.ndr:2: ", "a second header"},
    {HEADER "\n\n" ROUND ROUND, "a.ndr:5: ", "a new round during a round"},
    {HEADER ROUND "{\"t\":\"buy\",\"slot\":0,\"what\":\"fuel\"}\n", "a.ndr:3: ", "during a round"},
    {HEADER "{\"t\":\"buy\",\"slot\":2,\"what\":\"fuel\"}\n", "a.ndr:2: ", "slot 2"},
    {HEADER "{\"t\":\"dance\"}\n", "a.ndr:2: ", "dance"},
    {HEADER "7\n", "a.ndr:2: ", "expected a JSON object"},
    {HEADER "{\"t\":\"round\",\"t\":\"round\"}", "a.ndr:2: ", "duplicate"},
    {HEADER "{\"t\":\"rou\n" ROUND, "a.ndr:2: ", "not valid JSON"},
    {HEADER "{\"t\":\"rou\n", "a.ndr:2: ", "not valid JSON"},
    {HEADER ROUND "{\"t\":\"shot\",\"angle\":4.5,\"power\":1,\"weapon\":\"shell\"}\n",
     "a.ndr:3: ", "angle"},
    {HEADER ROUND "{\"t\":\"shot\",\"angle\":4,\"weapon\":\"shell\"}", "a.ndr:3: ", "power"},
    {HEADER ROUND "{\"t\":\"shot\",\"angle\":4,\"power\":1,\"weapon\":\"\",\"checksum\":\"x\"}\n",
     "a.ndr:3: ", "hexadecimal"},
};

START_TEST(a_bad_file_gets_one_line_with_its_place_and_cause)
{
    test_write("a.ndr", bad_files[_i].text);
    assert_refused("verify", bad_files[_i].place, bad_files[_i].cause);
}

START_TEST(every_subcommand_refuses_alike_and_changes_nothing)
{
    static const char *const subcommands[] = {"report", "export", "replay", "resume"};
    static const char text[] = HEADER ROUND ROUND "{\"t\":\"to";

    test_write("a.ndr", text);
    for (int i = 0; i < COUNT_OF(subcommands); i++)
        assert_refused(subcommands[i], "a.ndr:3: ", "during a round");
    assert_file_holds("a.ndr", text);
    ck_assert_int_ne(access("a.cast", F_OK), 0);
}

START_TEST(nothing_follows_the_end_of_a_match)
{
    sample_write("a.ndr", SAMPLE_LINES);
    file_append("a.ndr", ROUND);
    assert_refused("verify", "a.ndr:32: ", "after the end");
}

START_TEST(the_first_turn_that_disagrees_is_named)
{
    sample_write("a.ndr", SAMPLE_LINES);
    file_swap("a.ndr", "\"angle\":708", "\"angle\":718");
    assert_refused("verify", "a.ndr:13: turn 5 ", "checksum");

    /* A purchase leaves the ground alone, so only the state hash can tell that one is missing. */
    sample_write("a.ndr", SAMPLE_LINES);
    file_swap("a.ndr", "{\"t\":\"buy\",\"slot\":1,\"what\":\"breaker\"}", "");
    assert_refused("verify", "a.ndr:9: turn 1 ", "state hash");
}

static void assert_is_the_sample(const char *path)
{
    struct error notice, error;
    struct game *game = store_load(path, &notice, &error);

    ck_assert_msg(game, "%s", error.text);
    ck_assert_str_eq(notice.text, "");
    ck_assert_int_eq(game->match.phase, PHASE_OVER);
    ck_assert_uint_eq(ground_checksum(&game->match.ground), 0x2588589B);
    game_free(game);
}

START_TEST(how_a_file_was_saved_changes_nothing)
{
    static const struct {
        const char *start, *between, *end;
    } habits[] = {
        {"", "\r\n", "\r\n"},         {"", "\n", ""},     {"\n", "\n\n \t\n", "\n\n"},
        {"\xEF\xBB\xBF", "\r\n", ""}, {" ", "  \n", " "},
    };

    for (int i = 0; i < COUNT_OF(habits); i++) {
        char *text = sample_text(SAMPLE_LINES), *rest;

        test_write("a.ndr", habits[i].start);
        for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
            file_append("a.ndr", line == text ? "" : habits[i].between);
            file_append("a.ndr", line);
        }
        file_append("a.ndr", habits[i].end);
        assert_is_the_sample("a.ndr");
        file_gzip("a.ndr");
        assert_is_the_sample("a.ndr");
        free(text);
    }
}

START_TEST(the_least_that_format_1_allows_is_enough)
{
    test_write("a.ndr",
               HEADER "{\"t\":\"buy\",\"slot\":1,\"what\":\"moon\",\"new\":[]}\n" ROUND SHOT);

    struct game *game = must_load("a.ndr");
    ck_assert_int_eq(game->header.rounds, 5);
    ck_assert_str_eq(game->header.map, "peaks");
    ck_assert_int_eq(game->match.turn, 1);
    game_free(game);
}

START_TEST(a_torn_line_is_dropped_with_a_notice)
{
    test_write("a.ndr", HEADER ROUND SHOT "{\"t\":\"shot\",\"ang");

    struct process process = test_run("verify", "a.ndr");
    ck_assert_int_eq(process.status, 0);
    assert_contains(process.out, "ok, 1 turn, unfinished");
    assert_contains(process.err, "a.ndr:4: the last line is torn");
    test_process_free(&process);
}

START_TEST(damaged_gzip_is_refused)
{
    size_t size;

    sample_write("a.ndr", SAMPLE_LINES);
    file_gzip("a.ndr");

    char *packed = test_read("a.ndr", &size);
    file_append("a.ndr", ROUND);
    assert_refused("verify", "a.ndr:32: ", "follows the gzip data");
    file_put("a.ndr", packed, size - 20);
    assert_refused("verify", "a.ndr:", "ends early");
    packed[size - 6] ^= 1;
    file_put("a.ndr", packed, size);
    assert_refused("verify", "a.ndr:", "damaged");
    free(packed);
}

static void write_repeated(const char *head, const char *piece, size_t count, const char *tail)
{
    size_t length = strlen(piece);
    char *text = xcalloc(count * length + 1, 1);

    for (size_t i = 0; i < count * length; i++)
        text[i] = piece[i % length];
    test_write("a.ndr", head);
    file_append("a.ndr", text);
    file_append("a.ndr", tail);
    free(text);
}

START_TEST(each_limit_is_named_packed_or_not)
{
    static const struct {
        const char *head, *piece;
        size_t count;
        const char *place, *cause;
    } excesses[] = {
        {HEADER "\"", "x", REPLAY_MAX_LINE, "a.ndr:2: ", "limit of 1 MiB"},
        {HEADER, "\n", REPLAY_MAX_BYTES, "a.ndr:", "limit of 16 MiB"},
        {HEADER "[", "{},", REPLAY_MAX_VALUES, "a.ndr:2: ", "limit of 100000 values"},
        {HEADER, ROUND, MAX_RECORDS + 1, "a.ndr:100002: ", "limit of 100000 commands"},
        {HEADER, "[", 50000, "a.ndr:2: ", "depth"},
    };

    write_repeated(excesses[_i].head, excesses[_i].piece, excesses[_i].count, "\n");
    assert_refused("verify", excesses[_i].place, excesses[_i].cause);
    file_gzip("a.ndr");
    assert_refused("verify", excesses[_i].place, excesses[_i].cause);
}

START_TEST(a_line_at_the_limit_is_read)
{
    static const char head[] = "{\"t\":\"round\",\"pad\":\"";

    write_repeated(HEADER "{\"t\":\"round\",\"pad\":\"", "x", REPLAY_MAX_LINE - strlen(head) - 2,
                   "\"}\r\n");

    struct game *game = must_load("a.ndr");
    ck_assert_int_eq(game->match.round, 1);
    game_free(game);
}

START_TEST(an_endless_stream_is_refused)
{
    struct process process = test_run_with("/dev/zero", (const char *const[]){"verify", "-", NULL});

    ck_assert_int_eq(process.status, 1);
    assert_contains(process.err, "stdin:1: ");
    assert_contains(process.err, "limit");
    test_process_free(&process);
}

static void assert_harmless(struct process process)
{
    static const char right_to_left[] = {'\xE2', '\x80', '\xAE', 0};
    static const char *const controls[] = {"\033]",       "\a",     "\r",     "\b",   "\xC2\x9B",
                                           right_to_left, "u001b]", "u001B]", "u0007"};

    for (int i = 0; i < COUNT_OF(controls); i++)
        ck_assert_msg(!strstr(process.out, controls[i]) && !strstr(process.err, controls[i]),
                      "control %d got through", i);
    ck_assert(strstr(process.out, "Zed") || strstr(process.err, "Zed"));
    test_process_free(&process);
}

START_TEST(controls_in_names_reach_no_output)
{
#define NASTY "\"Zed\\u001b]0;x\\u0007\\r\\b\\u009b\\u202e\\u0000%s%n\""
    const char *path = sample_store("Zed\033]0;\a", SAMPLE_LINES);

    file_swap(path, "\"Ana\"", NASTY ",\"ai\":" NASTY);
    file_swap(path, "\"date\"", "\"title\":" NASTY ",\"date\"");
    assert_harmless(test_run("replays"));
    assert_harmless(test_run("replays", "--json"));
    assert_harmless(test_run("replays", "--best"));
    assert_harmless(test_run("verify", path));
    assert_harmless(test_run("report", path));
    assert_harmless(test_run("report", "--json", path));
    assert_harmless(test_run("export", "--turns=1", "--speed=64", "-o-", path));
    file_swap(path, "\"classic\"", "\"Zed\\u001b]0;\\u0007\"");
    assert_harmless(test_run("verify", path));
    assert_harmless(test_run("replays"));
}

/* The fuzzer's seeds, and whatever it has found. */
START_TEST(the_fuzzers_files_load_or_are_refused)
{
    DIR *folder = opendir(test_source("tests/fuzz/replay"));
    int count = 0;

    ck_assert_ptr_nonnull(folder);
    for (const struct dirent *file; (file = readdir(folder));) {
        char relative[512];

        if (file->d_name[0] == '.')
            continue;
        text_format(relative, sizeof relative, "tests/fuzz/replay/%s", file->d_name);

        struct process process = test_run("report", test_source(relative));
        ck_assert_msg(process.status == (strncmp(file->d_name, "bad-", 4) == 0), "%s: %s", relative,
                      process.err);
        test_process_free(&process);
        count++;
    }
    closedir(folder);
    ck_assert_int_gt(count, 0);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_bad_file_gets_one_line_with_its_place_and_cause, 0,
                        COUNT_OF(bad_files));
    tcase_add_test(tests, every_subcommand_refuses_alike_and_changes_nothing);
    tcase_add_test(tests, nothing_follows_the_end_of_a_match);
    tcase_add_test(tests, the_first_turn_that_disagrees_is_named);
    tcase_add_test(tests, how_a_file_was_saved_changes_nothing);
    tcase_add_test(tests, the_least_that_format_1_allows_is_enough);
    tcase_add_test(tests, a_torn_line_is_dropped_with_a_notice);
    tcase_add_test(tests, damaged_gzip_is_refused);
    tcase_add_loop_test(tests, each_limit_is_named_packed_or_not, 0, 5);
    tcase_add_test(tests, a_line_at_the_limit_is_read);
    tcase_add_test(tests, an_endless_stream_is_refused);
    tcase_add_test(tests, controls_in_names_reach_no_output);
    tcase_add_test(tests, the_fuzzers_files_load_or_are_refused);
}
