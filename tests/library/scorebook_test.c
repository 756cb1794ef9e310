/* Results are counted exactly once, sooner or later, and a daily run is begun once. */
#include "base/arith.h"
#include "base/text.h"
#include "format/tally.h"
#include "library/scorebook.h"
#include "library/store.h"
#include "modes/expedition/daily_run.h"
#include "modes/expedition/results.h"
#include "modes/puzzle/puzzle.h"
#include "os/file.h"
#include "support/sample.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define RECORDS_FILE ".local/share/neodeol/records.json"
#define RUNS_FILE ".local/share/neodeol/expeditions.json"

enum { PROCESSES = 4, DAILY_SEED = 20270102 };

static void put(const char *path, const char *text)
{
    struct error error;

    ck_assert(file_replace(path, text, strlen(text), &error));
}

static int played(const char *key)
{
    struct tally tally;
    struct error error;

    ck_assert_msg(tally_read(&tally, key, &error), "%s", error.text);
    return tally.played;
}

static struct run_table table(void)
{
    struct run_table table;
    struct error error;

    ck_assert_msg(run_table_read(&table, &error), "%s", error.text);
    return table;
}

/* A finished recording of tests/data, labelled as the operation `key`. */
static struct game *finished(const char *name, const char *key)
{
    struct game *game = must_load(test_source(name));

    text_format(game->header.operation, sizeof game->header.operation, "%s", key);
    return game;
}

static struct game *won_run(void)
{
    return finished("tests/data/mode-expedition.ndr", expedition_key);
}

static void fill_disk(bool full)
{
    struct rlimit limit;

    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static const char *const damaged[] = {"", "{\"tier\": 3, \"novice\": [", "[]",
                                      "{\"runs\": 1, \"novice\": 1}"};

START_TEST(a_damaged_file_is_set_aside_and_the_result_is_counted)
{
    struct game *run = won_run(), *match = finished("tests/data/three.ndr", "novice");
    struct scorebook_news news = {0};

    put(RUNS_FILE, damaged[_i]);
    put(RECORDS_FILE, damaged[_i]);
    scorebook_count(run, &news);
    scorebook_count(match, &news);
    assert_contains(news.text, "expeditions.json.damaged. It is number 1");
    assert_contains(news.text, "Tier 2 is now open");
    assert_contains(news.text, "records.json.damaged. Novice: won");
    assert_file_holds(RUNS_FILE ".damaged", damaged[_i]);
    assert_file_holds(RECORDS_FILE ".damaged", damaged[_i]);
    ck_assert(table().tier == 2 && table().count == 1 && played("novice") == 1);
    game_free(run);
    game_free(match);
}
END_TEST

START_TEST(a_damaged_table_is_made_again_from_the_library)
{
    struct game *run = won_run();
    struct scorebook_news news = {0};
    struct run_table again;
    struct error error;

    ck_assert(store_record(run, NULL, &error));
    put(RUNS_FILE, "");
    ck_assert(expedition_read_table(&again, run->header.map_seed + 1, &news, &error));
    ck_assert(again.tier == 2 && again.count == 1);
    game_free(run);
}
END_TEST

START_TEST(a_later_releases_file_is_left_alone_and_the_result_waits)
{
    struct game *match = finished("tests/data/three.ndr", "quick");
    struct scorebook_news news = {0};

    put(RECORDS_FILE, "{\"format\": 9}");
    scorebook_count(match, &news);
    scorebook_catch_up(&news);
    assert_contains(news.text, "could not be stored");
    assert_file_holds(RECORDS_FILE, "{\"format\": 9}");
    unlink(RECORDS_FILE);
    test_process_free((struct process[]){test_run("puzzle", "--list")});
    ck_assert_int_eq(played("quick"), 1);
    game_free(match);
}
END_TEST

START_TEST(after_a_full_disk_another_process_counts_from_the_replay)
{
    struct game *run = won_run();
    struct scorebook_news news = {0};
    struct error error;

    ck_assert(store_record(run, "run.ndr", &error));
    fill_disk(true);
    scorebook_count(run, &news);
    fill_disk(false);
    assert_contains(news.text, "expeditions.json: File too large. It will be counted");
    ck_assert_int_eq(table().tier, 1);

    struct process second = test_run("expedition", "--tier", "2");
    assert_contains(second.err, "terminal"); /* and not that the tier is closed */
    ck_assert(table().tier == 2 && table().count == 1);
    test_process_free(&second);
    game_free(run);
}
END_TEST

START_TEST(an_attempt_at_a_puzzle_waits_for_room_on_the_disk_or_for_the_file)
{
    struct scorebook_news news = {0};
    struct tally tally;
    struct name_list list;
    struct header header;
    struct error error;

    puzzle_list(&list);
    header_init(&header);
    ck_assert_int_eq(puzzle_find(&header, list.names[0], &error), LOOKUP_FOUND);
    struct game *game = puzzle_game(&header, "Ana", &error);

    ck_assert(puzzle_play_solution(game, &error));
    put(RECORDS_FILE, "{\"format\": 9}");
    scorebook_count_attempt(game, &news);
    unlink(RECORDS_FILE);
    fill_disk(true);
    scorebook_count_attempt(game, &news);
    fill_disk(false);
    game_free(game);
    scorebook_catch_up(&news);
    scorebook_catch_up(&news);
    ck_assert(puzzle_tally(&tally, &header, &error));
    ck_assert(tally.played == 2 && tally.won == 2);
    header_free(&header);
}
END_TEST

START_TEST(a_process_that_dies_after_the_last_shot_loses_nothing)
{
    struct game *whole = sample_load();
    struct scorebook_news news = {0};
    struct error notice, error;

    sample_write("a.ndr", SAMPLE_LINES - 1);
    file_swap("a.ndr", "\"players\"", "\"operation\":\"novice\",\"players\"");
    struct game *game = store_resume("a.ndr", &notice, &error);

    scorebook_expect(game);
    scorebook_catch_up(&news);
    ck_assert(game_apply(game, &whole->records[whole->record_count - 1], &error));
    game_free(game);
    ck_assert_int_eq(played("novice"), 0);
    scorebook_catch_up(&news);
    assert_contains(news.text, "An earlier result has now been stored. Novice");
    ck_assert_int_eq(played("novice"), 1);
    game_free(whole);
}
END_TEST

/* Returns how many of the children ended with status 0. */
static int await_children(void)
{
    int status, succeeded = 0;

    while (wait(&status) > 0)
        succeeded += WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return succeeded;
}

START_TEST(processes_at_once_count_each_match_once)
{
    struct game *match = finished("tests/data/three.ndr", "novice");
    struct scorebook_news news = {0};

    for (int i = 0; i < PROCESSES; i++) {
        if (fork() != 0)
            continue;
        scorebook_count(match, &news);
        match->header.map_seed += (uint32_t)i + 1;
        scorebook_count(match, &news);
        _exit(news.trouble);
    }
    ck_assert_int_eq(await_children(), PROCESSES);
    ck_assert_int_eq(played("novice"), 1 + PROCESSES);
    game_free(match);
}
END_TEST

static struct game *open_daily(const char *path, struct scorebook_news *news, struct error *error)
{
    struct header header;

    expedition_header(&header, "Ana");
    header.map_seed = DAILY_SEED;
    struct game *game = daily_run_open(&header, path, news, error);

    header_free(&header);
    return game;
}

START_TEST(a_second_daily_run_goes_on_with_the_first)
{
    struct scorebook_news news = {0};
    struct error error;
    struct game *game = open_daily(_i ? "daily.ndr" : NULL, &news, &error);
    char *first = realpath(store_path(game), NULL);

    ck_assert(!open_daily(NULL, &news, &error));
    assert_contains(error.text, "being played in another process");
    game_free(game);
    put(RUNS_FILE, "");
    game = open_daily(NULL, &news, &error);
    assert_contains(news.text, "You go on with");
    ck_assert_str_eq(store_path(game), first);
    ck_assert(expedition_counts(&game->header));
    game_free(game);
    free(first);
}
END_TEST

START_TEST(deleting_a_daily_run_gives_no_new_attempt)
{
    struct scorebook_news news = {0};
    struct error error;
    struct game *game = open_daily(NULL, &news, &error);

    unlink(store_path(game));
    game_free(game);
    game = open_daily(NULL, &news, &error);
    ck_assert(!expedition_counts(&game->header));
    game_free(game);
}
END_TEST

START_TEST(daily_runs_that_start_together_are_one_run)
{
    struct scorebook_news news = {0};
    struct error error;

    for (int i = 0; i < PROCESSES; i++)
        if (fork() == 0)
            _exit(!open_daily(NULL, &news, &error) || *news.text);
    ck_assert_int_eq(await_children(), 1);
}
END_TEST

START_TEST(damaged_records_are_made_again_from_the_library)
{
    static const char *const ids[] = {"first", "copy-of-first", "second", "last"};
    static const char *const dates[] = {"03-11", "03-11", "03-12", "03-13"};
    struct scorebook_news news = {0};
    const char *path = NULL;

    for (int i = 0; i < COUNT_OF(ids); i++) {
        path = sample_store(ids[i], SAMPLE_LINES);
        file_swap(path, "\"date\"", "\"operation\":\"novice\",\"date\"");
        file_swap(path, "03-14", dates[i]);
    }
    struct game *last = must_load(path);

    put(RECORDS_FILE, "");
    scorebook_count(last, &news);
    assert_contains(news.text, " of 3. ");
    ck_assert_int_eq(played("novice"), 3);
    game_free(last);
}
END_TEST

static bool has_opened_tier_2(struct pty *pty, const void *context)
{
    (void)context;
    return pty_shows(pty, "Enter") && table().tier == 2;
}

START_TEST(resuming_a_won_run_that_was_never_counted_counts_it_once)
{
    struct game *run = won_run();
    struct error error;

    ck_assert(store_copy(run, "run.ndr", &error));
    game_free(run);
    for (int attempt = 0; attempt < 2; attempt++) {
        struct pty *pty = pty_run("resume", "run.ndr");

        pty_wait_until(pty, has_opened_tier_2, NULL, "the run to be counted");
        pty_free(pty);
    }
    test_process_free((struct process[]){test_run("puzzle", "--list")});
    ck_assert_int_eq(table().count, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_damaged_file_is_set_aside_and_the_result_is_counted, 0,
                        COUNT_OF(damaged));
    tcase_add_test(tests, a_damaged_table_is_made_again_from_the_library);
    tcase_add_test(tests, a_later_releases_file_is_left_alone_and_the_result_waits);
    tcase_add_test(tests, after_a_full_disk_another_process_counts_from_the_replay);
    tcase_add_test(tests, an_attempt_at_a_puzzle_waits_for_room_on_the_disk_or_for_the_file);
    tcase_add_test(tests, a_process_that_dies_after_the_last_shot_loses_nothing);
    tcase_add_test(tests, processes_at_once_count_each_match_once);
    tcase_add_loop_test(tests, a_second_daily_run_goes_on_with_the_first, 0, 2);
    tcase_add_test(tests, deleting_a_daily_run_gives_no_new_attempt);
    tcase_add_test(tests, daily_runs_that_start_together_are_one_run);
    tcase_add_test(tests, damaged_records_are_made_again_from_the_library);
    tcase_add_test(tests, resuming_a_won_run_that_was_never_counted_counts_it_once);
}
