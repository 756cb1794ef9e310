/* The library reads and simulates no more than it must. */
#include "base/text.h"
#include "library/note_cache.h"
#include "library/unfinished.h"
#include "support/sample.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static bool anything(const char *path)
{
    return *path;
}

static int files_read_by_a_search(bool finds)
{
    struct unfinished search;
    int count = 0;

    unfinished_begin(&search, anything);
    while (unfinished_step(&search))
        count++;
    ck_assert_int_eq(search.found != NULL, finds);
    unfinished_end(&search);
    return count;
}

START_TEST(a_finished_match_is_read_by_one_search_until_it_changes)
{
    sample_store("a", SAMPLE_LINES);
    sample_store("b", SAMPLE_LINES);
    ck_assert_int_eq(files_read_by_a_search(false), 2);
    ck_assert_int_eq(files_read_by_a_search(false), 0);
    sample_store("a", SAMPLE_LINES - 1);
    ck_assert_int_eq(files_read_by_a_search(true), 1);
    test_write(".cache/neodeol/finished", "torn");
    ck_assert_int_ge(files_read_by_a_search(true), 1);
}
END_TEST

static int turns_listed(json_t *planted)
{
    struct library library = {0};
    struct error error;

    ck_assert(library_list(&library, &error));

    int turns = library.entries->turns;
    if (planted)
        note_cache_put(library.entries, planted);
    json_decref(planted);
    library_free(&library);
    return turns;
}

/* What is planted in the cache shows in the next listing, so that one did not simulate. */
START_TEST(a_replay_without_notes_is_simulated_once)
{
    const char *path = sample_store("a", SAMPLE_LINES);

    file_swap(path, "\"note\"", "\"lost\"");
    ck_assert_int_eq(turns_listed(NULL), SAMPLE_TURNS);
    ck_assert_int_eq(turns_listed(json_pack("[{s{si}}]", "note", "slot", 0)), SAMPLE_TURNS);
    ck_assert_int_eq(turns_listed(NULL), 1);
    file_append(path, "\n");
    ck_assert_int_eq(turns_listed(NULL), SAMPLE_TURNS);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_finished_match_is_read_by_one_search_until_it_changes);
    tcase_add_test(tests, a_replay_without_notes_is_simulated_once);
}
