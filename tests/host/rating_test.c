/* What a host's tables make of results. */
#include "base/text.h"
#include "host/admin/admin.h"
#include "host/identity/members.h"
#include "host/results/listings.h"
#include "host/results/results.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { DAY = 86400 };

/* Enters a visitor whose ID is their name, who first came `age` seconds ago. */
static void enter(const char *name, int age, int duels)
{
    struct database *database = database_open(0);
    struct error error;

    members_enter(database, name, name, "");
    database_run(
        database,
        "UPDATE visitors SET name = id, folded = id, first_seen = ?, duels = ? WHERE id = ?", "lis",
        (long long)time(NULL) - age, duels, name);
    ck_assert_msg(database_close(database, &error), "%s", error.text);
}

/* Stores a result in which the first seat scored most. Its ID is new, unless `pending` has one. */
static void store(struct pending_result pending)
{
    static int number;
    struct library_entry replay = {.finished = true, .scores = {10, 0}, .began = time(NULL)};

    header_init(&replay.header);
    replay.header.seat_count = pending.kind == PENDING_RATED ? 2 : 1;
    replay.header.tier = pending.kind != PENDING_RATED;
    if (!*pending.id)
        text_format(pending.id, sizeof pending.id, "result-%d", number++);
    ck_assert(results_store(&pending, &replay, 0));
}

/* Ana beats five new visitors, who first came `age` seconds ago and have had `duels` duels. */
static void beat_five(int age, int duels, int forfeit)
{
    static int number;

    for (int i = 0; i < 5; i++) {
        struct pending_result pending = {
            .kind = PENDING_RATED, .visitors = {"ana"}, .forfeit = forfeit};

        text_format(pending.visitors[1], LABEL_SIZE, "key-%d", number++);
        enter(pending.visitors[1], age, duels);
        store(pending);
    }
}

static char *printed(json_t *list, void (*print)(FILE *, const json_t *))
{
    static char text[4096];
    FILE *out = fmemopen(text, sizeof text, "w");

    print(out, list);
    fclose(out);
    json_decref(list);
    return text;
}

/* The printed tables, with each run of spaces made one. The text lasts until the next call. */
static const char *tables(void)
{
    struct error error;
    char *text = printed(listings_scores(&error), listings_print_scores), *end = text;

    for (const char *c = text; *c; c++)
        if (*c != ' ' || c[1] != ' ')
            *end++ = *c;
    *end = '\0';
    return text;
}

START_TEST(a_duel_counts_once_and_five_proven_opponents_settle_a_rating)
{
    const struct pending_result duel = {"once", PENDING_RATED, .visitors = {"ana", "bo"},
                                        .forfeit = NOBODY};

    enter("ana", 0, 0);
    enter("bo", 0, 0);
    store(duel);
    store(duel);
    assert_contains(tables(), " - ana 1516 1 1 provisional\n - bo 1484 1 0 provisional\n");
    beat_five(DAY, 1, NOBODY);
    assert_contains(tables(), " 1 ana 1586 6 6\n");
}
END_TEST

START_TEST(keys_that_left_or_are_new_make_nobody_settled_or_first)
{
    static const int farms[][3] = {{0, 0, 1}, {0, 1, NOBODY}, {DAY, 0, NOBODY}, {DAY, 1, 1}};

    enter("ana", DAY, 0);
    enter("bo", 0, 0);
    enter("cy", 0, 0);
    beat_five(farms[_i][0], farms[_i][1], farms[_i][2]);
    store((struct pending_result){
        .kind = PENDING_RATED, .visitors = {"bo", "cy"}, .forfeit = NOBODY});
    assert_contains(tables(), "wins\n - bo 1516 1 1 provisional\n - ana 1516 5 5 provisional\n");
}
END_TEST

START_TEST(a_settled_player_gains_nothing_from_new_keys_and_pays_for_leaving)
{
    enter("ana", DAY, 0);
    enter("bo", DAY, 1);
    beat_five(DAY, 1, NOBODY);
    assert_contains(tables(), " 1 ana 1573 5 5\n");
    beat_five(0, 0, NOBODY);
    assert_contains(tables(), " 1 ana 1573 10 10\n");
    store((struct pending_result){.kind = PENDING_RATED, .visitors = {"ana", "bo"}, .forfeit = 0});
    assert_contains(tables(), " 1 ana 1554 11 10\n");
    assert_contains(tables(), " - bo 1519 2 1");
}
END_TEST

START_TEST(a_banned_visitor_is_off_every_table_until_the_ban_ends)
{
    struct error error;

    enter("ana", 0, 0);
    beat_five(DAY, 1, NOBODY);
    store((struct pending_result){.kind = PENDING_RUN, .visitors = {"ana"}, .forfeit = NOBODY});
    store((struct pending_result){.kind = PENDING_DAILY, .visitors = {"ana"}, .forfeit = NOBODY});
    ck_assert(admin_ban("ana", true, &error));
    ck_assert_msg(!strstr(tables(), "ana"), "%s", tables());

    const char *recent = printed(listings_recent(LISTED_ROWS, &error), listings_print_recent);
    assert_contains(recent, "Guest, key-0");
    ck_assert_msg(!strstr(recent, "ana") && !strstr(recent, "expedition"), "%s", recent);
    ck_assert(admin_ban("ana", false, &error));
    ck_assert(strstr(tables(), " 1 ana 1573") && !strstr(tables(), "Nobody"));
}
END_TEST

START_TEST(a_void_duel_has_no_winner_and_changes_no_rating)
{
    struct error error;

    enter("ana", DAY, 0);
    enter("bo", DAY, 0);
    store((struct pending_result){
        .kind = PENDING_RATED, .visitors = {"ana", "bo"}, .forfeit = 1, .is_void = true});
    assert_contains(tables(), "The ladder\n Nobody");
    assert_contains(printed(listings_recent(1, &error), listings_print_recent), "a void duel");
}
END_TEST

START_TEST(of_two_daily_runs_one_is_on_the_table)
{
    enter("ana", 0, 0);
    for (int i = 0; i < 2; i++)
        store(
            (struct pending_result){.kind = PENDING_DAILY, .visitors = {"ana"}, .forfeit = NOBODY});
    ck_assert_msg(strstr(tables(), " 1 ana") && !strstr(tables(), " 2 ana"), "%s", tables());
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_duel_counts_once_and_five_proven_opponents_settle_a_rating);
    tcase_add_loop_test(tests, keys_that_left_or_are_new_make_nobody_settled_or_first, 0, 4);
    tcase_add_test(tests, a_settled_player_gains_nothing_from_new_keys_and_pays_for_leaving);
    tcase_add_test(tests, a_banned_visitor_is_off_every_table_until_the_ban_ends);
    tcase_add_test(tests, a_void_duel_has_no_winner_and_changes_no_rating);
    tcase_add_test(tests, of_two_daily_runs_one_is_on_the_table);
}
