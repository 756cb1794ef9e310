/* The static site, and the pages, of a host with many records. */
#include "base/arith.h"
#include "support/room/club.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"

#include <stdio.h>
#include <sys/resource.h>

/* 10,000 visitors, of whom one has played a tenth of the 100,000 rated duels. */
static void fill_database(void)
{
    static const char *const statements[] = {
        "WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 10000) "
        "INSERT INTO visitors (id, name, folded, rating, duels, opponents) "
        "SELECT 'v' || i, 'P' || i, 'p' || i, 1000 + i * 7919 % 1000, 20, 9 FROM n",
        "WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 100000) "
        "INSERT INTO results (id, kind, ended, public_at, rules, map, rounds, turns) "
        "SELECT 'r' || i, 'rated', i, 0, 'frontier@2', 'opencast@1', 1, 12 FROM n",
        ("INSERT INTO players (result, slot, visitor, name, score, won, rating, change) "
         "SELECT id, 0, 'v' || (1 + ended % 5000), 'P', 300, 1, 1500, 9 FROM results UNION ALL "
         "SELECT id, 1, 'v' || CASE ended % 10 WHEN 0 THEN 10000 ELSE 5001 + ended % 4999 END, "
         "'P', 100, 0, 1500, -9 FROM results"),
    };

    club_run_sql(statements, COUNT_OF(statements));
}

/* The processor time that this process's children have taken, in seconds. */
static double children_time(void)
{
    struct rusage usage;

    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void time_site(const char *what, const char *expected)
{
    double before = children_time();

    assert_run(test_run("admin", "site", "www"), 0, expected);
    printf("  %-30s %6.2f s\n", what, children_time() - before);
}

static void time_command(const char *words)
{
    double before = children_time();

    assert_run(gate_command("ana", words, "gate"), 0, "Rated duels won");
    printf("  %-30s %6.0f ms\n", words, 1000 * (children_time() - before));
}

START_TEST(a_large_site_is_written_once_and_then_kept_up)
{
    fill_database();
    assert_run(gate_command("ana", "name Ana", "gate"), 0, "Ana");
    puts("Processor time with 10,000 visitors and 100,000 rated duels");
    time_command("player P1");
    time_command("player P10000");
    time_site("admin site, the first time", "Kept as they were: 0.");
    time_site("again, with nothing new", "written: 0.");
    club_store_duel("new", "P1", "P2");
    time_site("again, after one duel", "written: 7.");
}
END_TEST

void add_tests(TCase *tests)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    gate_require();
    tcase_add_test(tests, a_large_site_is_written_once_and_then_kept_up);
}
