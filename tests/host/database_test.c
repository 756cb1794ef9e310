/* A host's database. */
#include "host/database.h"
#include "host/results/results.h"
#include "support/sample.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *const first[] = {"CREATE TABLE t (a); INSERT INTO t VALUES (7)", NULL};

static long long ask(const char *const steps[], const char *sql, bool succeeds, const char *trouble)
{
    struct database *database = database_open_at("test.db", steps, 0);
    long long number = database_number(database, sql, "");
    struct error error = {""};

    ck_assert_msg(database_close(database, &error) == succeeds, "%s", error.text);
    assert_contains(error.text, trouble);
    return number;
}

START_TEST(a_later_step_keeps_what_is_stored_and_a_failed_one_changes_nothing)
{
    const char *const broken[] = {first[0], "UPDATE t SET a = 8; SELECT nonsense", NULL};
    const char *const second[] = {first[0], "ALTER TABLE t ADD b DEFAULT 2", NULL};

    ck_assert_int_eq(ask(first, "SELECT a FROM t", true, ""), 7);
    ask(broken, "SELECT a FROM t", false, "nonsense");
    ck_assert_int_eq(ask(second, "SELECT a * b FROM t", true, ""), 14);
    ask(first, "SELECT a FROM t", false, "of version 2");
}
END_TEST

/* The file is a dump of a database that release 1.2 made. It is never changed. */
START_TEST(the_records_of_release_1_2_open_whole)
{
    char *dump = test_read(test_source("tests/data/host-1.sql"), NULL);

    ask((const char *const[]){dump, NULL}, "SELECT 1", true, "");
    free(dump);
    ck_assert_int_eq(
        ask(database_steps,
            "SELECT round(visitors.rating) > 1500 FROM visitors JOIN players ON visitor = id "
            "WHERE folded = 'ana' AND won",
            true, ""),
        1);
    ck_assert_int_eq(ask(database_steps,
                         "SELECT count(*) FROM visitors WHERE rating IN (1484, 1516) AND deviation "
                         "= 292 AND rated_at = 1798523771",
                         true, ""),
                     2);
    ck_assert_int_eq(
        ask(database_steps, "SELECT value FROM counts WHERE name = 'matches'", true, ""), 1);
}
END_TEST

START_TEST(the_log_stays_short_through_visits_that_never_overlap)
{
    struct error error;
    struct stat log;

    for (int visit = 0; visit < 250; visit++) {
        struct database *database = database_open_at("visits.db", database_steps, 0);

        database_count(database, "visits", 1);
        ck_assert_msg(database_close(database, &error), "%s", error.text);
    }
    ck_assert(stat("visits.db-wal", &log) == 0 && log.st_size < 500 << 10);
}
END_TEST

enum { WRITERS = 4, WRITES = 100 };

static int write_and_checkpoint(void)
{
    struct error error;
    bool ok = true;

    for (int i = 0; ok && i < WRITES; i++) {
        struct database *database = database_open_at("test.db", first, 10 * DATABASE_PATIENTLY);

        database_run(database, "UPDATE t SET a = a + 1", "");
        if (i % 10 == 0)
            database_checkpoint(database);
        ok = database_close(database, &error);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

START_TEST(processes_that_write_and_checkpoint_at_once_lose_nothing)
{
    int status;

    for (int i = 0; i < WRITERS; i++)
        if (fork() == 0)
            _exit(write_and_checkpoint());
    for (int i = 0; i < WRITERS; i++)
        ck_assert(wait(&status) > 0 && status == 0);
    ck_assert_int_eq(ask(first, "SELECT a FROM t", true, ""), 7 + WRITERS * WRITES);
}
END_TEST

/* The lock is what keeps one process from checkpointing while another writes. */
START_TEST(nothing_writes_or_checkpoints_without_the_lock_and_reading_needs_none)
{
    struct error error;

    ask(first, "SELECT a FROM t", true, "");

    int lock = append_file_await("test.db-lock");
    ck_assert_int_eq(ask(first, "SELECT a FROM t", true, ""), 7);
    ask(first, "UPDATE t SET a = 8", false, "locked");
    ask(first, "VACUUM", false, "locked");

    struct database *database = database_open_at("test.db", first, 0);
    (_i ? database_checkpoint : database_begin)(database);
    ck_assert(!database_close(database, &error));
    close(lock);

    database = database_open_at("test.db", first, 0);
    database_run(database, "UPDATE t SET a = 8", "");
    ck_assert(append_file_is_held("test.db-lock"));
    ck_assert(database_close(database, &error) && !append_file_is_held("test.db-lock"));
}
END_TEST

START_TEST(friends_matches_that_release_1_2_published_become_private)
{
    char *dump = test_read(test_source("tests/data/host-1.sql"), NULL);

    ask((const char *const[]){dump, NULL},
        "INSERT INTO results (id, kind, ended, public_at, bytes) VALUES "
        "('friends', 'match', 1, 0, 9), ('ranked', 'run', 1, 0, 9), ('today', 'daily', 1, 5, 9)",
        true, "");
    free(dump);
    ck_assert_int_eq(
        ask(database_steps, "SELECT count(*) FROM results WHERE public_at IS NOT NULL", true, ""),
        3);
    ck_assert_int_eq(
        ask(database_steps, "SELECT public_at IS NULL FROM results WHERE id = 'friends'", true, ""),
        1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(
        tests, nothing_writes_or_checkpoints_without_the_lock_and_reading_needs_none, 0, 2);
    tcase_add_test(tests, processes_that_write_and_checkpoint_at_once_lose_nothing);
    tcase_add_test(tests, the_log_stays_short_through_visits_that_never_overlap);
    tcase_add_test(tests, a_later_step_keeps_what_is_stored_and_a_failed_one_changes_nothing);
    tcase_add_test(tests, the_records_of_release_1_2_open_whole);
    tcase_add_test(tests, friends_matches_that_release_1_2_published_become_private);
}
