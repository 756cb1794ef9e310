/* The library reads and simulates no more than it must. */
#include "base/text.h"
#include "library/listing.h"
#include "library/summary_cache.h"
#include "library/unfinished.h"
#include "os/file.h"
#include "support/sample.h"
#include "support/test.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CACHE ".cache/neodeol/summaries"

/* Waits until every replay is old enough for the cache to keep its summary. */
static void wait_for_stamps(void)
{
    for (bool stamped = false; !stamped;) {
        struct library library;
        struct error error;

        ck_assert(library_find(&library, &error));
        stamped = true;
        for (size_t i = 0; i < library.count; i++)
            stamped &= library.entries[i].stamp != 0;
        library_free(&library);
    }
}

static bool anything(const char *path)
{
    return *path;
}

static int files_read_by_a_search(bool finds)
{
    struct unfinished search;
    int count = 0;

    wait_for_stamps();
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
    test_write(CACHE, "torn");
    ck_assert_int_ge(files_read_by_a_search(true), 1);
}
END_TEST

static int entries_recalled(void)
{
    struct library library;
    struct error error;
    int count = 0;

    ck_assert(library_find(&library, &error));
    library_recall(&library);
    for (size_t i = 0; i < library.count; i++)
        count += library.entries[i].read;
    library_free(&library);
    return count;
}

static void expect_same_entry(const struct library_entry *a, const struct library_entry *b)
{
    ck_assert_str_eq(a->id, b->id);
    ck_assert_pstr_eq(a->problem, b->problem);
    ck_assert(a->began == b->began && a->turns == b->turns && a->rounds == b->rounds &&
              a->finished == b->finished && a->header.mode == b->header.mode);
    ck_assert_mem_eq(a->scores, b->scores, sizeof a->scores);
    if (a->problem)
        return;

    json_t *ours = header_to_json(&a->header, NULL), *theirs = header_to_json(&b->header, NULL);
    ck_assert(json_equal(ours, theirs));
    json_decref(ours);
    json_decref(theirs);
}

/* Lists the library with the cache as it is and with none, and expects the same of both. */
static void expect_cache_to_change_nothing(void)
{
    struct library cached = {0}, fresh = {0};
    struct error error;
    size_t count, fresh_count;

    wait_for_stamps();
    ck_assert(library_list(&cached, &error));
    ck_assert_int_eq(unlink(CACHE), 0);
    ck_assert(library_list(&fresh, &error));
    ck_assert_uint_eq(cached.count, fresh.count);
    for (size_t i = 0; i < cached.count; i++)
        expect_same_entry(&cached.entries[i], &fresh.entries[i]);

    struct listed *hits = listing_best(&cached, &(struct filter){0}, &count);
    struct listed *fresh_hits = listing_best(&fresh, &(struct filter){0}, &fresh_count);
    ck_assert_uint_eq(count, fresh_count);
    ck_assert_uint_gt(count, 0);
    for (size_t i = 0; i < count; i++) {
        const struct note *a = hits[i].note, *b = fresh_hits[i].note;

        ck_assert(a->turn == b->turn && a->slot == b->slot && a->damage == b->damage &&
                  a->collapse == b->collapse && a->kills == b->kills);
        ck_assert_str_eq(a->weapon, b->weapon);
    }
    free(hits);
    free(fresh_hits);
    library_free(&cached);
    library_free(&fresh);
}

START_TEST(whole_unfinished_noteless_and_broken_replays_are_read_once)
{
    sample_store("whole", SAMPLE_LINES);
    sample_store("unfinished", SAMPLE_LINES - 1);
    file_swap(sample_store("noteless", SAMPLE_LINES), "\"note\"", "\"lost\"");
    file_append(sample_store("broken", SAMPLE_LINES), "{\n");
    ck_assert_int_eq(entries_recalled(), 0);
    expect_cache_to_change_nothing();
    ck_assert_int_eq(entries_recalled(), 4);
    expect_cache_to_change_nothing();
}
END_TEST

START_TEST(a_change_that_keeps_the_size_and_the_date_is_seen)
{
    const char *path = sample_store("a", SAMPLE_LINES);
    const struct timespec dates[] = {{.tv_sec = 1000000000}, {.tv_sec = 1000000000}};

    ck_assert_int_eq(utimensat(AT_FDCWD, path, dates, 0), 0);
    expect_cache_to_change_nothing();
    file_swap(path, "\"note\"", "\"lost\"");
    ck_assert_int_eq(utimensat(AT_FDCWD, path, dates, 0), 0);
    wait_for_stamps();
    ck_assert_int_eq(entries_recalled(), 0);
}
END_TEST

START_TEST(a_cache_with_any_byte_damaged_is_ignored)
{
    struct error error;
    size_t size;

    sample_store("a", SAMPLE_LINES);
    expect_cache_to_change_nothing();

    char *bytes = file_read(CACHE, SUMMARY_CACHE_BYTES, &size, &error);
    int fd = open(CACHE, O_WRONLY);
    for (size_t at = 0; at < size; at++) {
        ck_assert_int_eq(pwrite(fd, &(char){(char)(bytes[at] ^ 1)}, 1, (off_t)at), 1);
        ck_assert_int_eq(entries_recalled(), 0);
        ck_assert_int_eq(pwrite(fd, &bytes[at], 1, (off_t)at), 1);
    }
    ck_assert_int_eq(entries_recalled(), 1);
    close(fd);
    free(bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_finished_match_is_read_by_one_search_until_it_changes);
    tcase_add_test(tests, whole_unfinished_noteless_and_broken_replays_are_read_once);
    tcase_add_test(tests, a_change_that_keeps_the_size_and_the_date_is_seen);
    tcase_add_test(tests, a_cache_with_any_byte_damaged_is_ignored);
}
