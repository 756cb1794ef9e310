/* What a host's tables make of results. */
#include "base/text.h"
#include "host/admin/admin.h"
#include "host/identity/members.h"
#include "host/pages/public_pages.h"
#include "host/results/glicko.h"
#include "host/results/ratings.h"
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

static char *printed(enum page_kind kind, const char *key)
{
    static char text[4096];
    FILE *out = fmemopen(text, sizeof text, "w");
    struct page page;
    struct error error;

    ck_assert_msg(public_pages_load(&page, (struct page_link){kind, key}, &error), "%s",
                  error.text);
    page_print(out, &page);
    fclose(out);
    page_free(&page);
    return text;
}

/* The printed tables, with each run of spaces made one. The text lasts until the next call. */
static const char *tables(void)
{
    char *text = printed(PAGE_SCORES, ""), *end = text;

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
    assert_contains(tables(), " - ana 1662 1 1 provisional\n - bo 1338 1 0 provisional\n");
    beat_five(DAY, 1, NOBODY);
    assert_contains(tables(), " 1 ana 1914 6 6\n");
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
    assert_contains(tables(), "wins\n - bo 1662 1 1 provisional\n - ana 1662 5 5 provisional\n");
}
END_TEST

START_TEST(a_settled_player_gains_nothing_from_new_keys_and_pays_for_leaving)
{
    enter("ana", DAY, 0);
    enter("bo", DAY, 1);
    beat_five(DAY, 1, NOBODY);
    assert_contains(tables(), " 1 ana 1886 5 5\n");
    beat_five(0, 0, NOBODY);
    assert_contains(tables(), " 1 ana 1886 10 10\n");
    store((struct pending_result){.kind = PENDING_RATED, .visitors = {"ana", "bo"}, .forfeit = 0});
    assert_contains(tables(), " 1 ana 1762 11 10\n");
    assert_contains(tables(), " - bo 1883 2 1");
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

    const char *recent = printed(PAGE_RECENT, "");
    assert_contains(recent, "Guest (+162), key-0 (-162)");
    ck_assert_msg(!strstr(recent, "ana") && !strstr(recent, "expedition"), "%s", recent);
    ck_assert(admin_ban("ana", false, &error));
    assert_contains(tables(), " 1 ana 1886");
    for (int table = 0; table < 2; table++) /* the best runs, and the daily run */
        assert_contains(strstr(tables(), table ? "daily run" : "expeditions"),
                        "battles\n 1 ana 10 ");
}
END_TEST

START_TEST(a_void_duel_has_no_winner_and_changes_no_rating)
{

    enter("ana", DAY, 0);
    enter("bo", DAY, 0);
    store((struct pending_result){
        .kind = PENDING_RATED, .visitors = {"ana", "bo"}, .forfeit = 1, .is_void = true});
    assert_contains(tables(), "The ladder\n Nobody");
    assert_contains(printed(PAGE_RECENT, "1"), "a void duel");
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

START_TEST(the_example_of_glickmans_paper_comes_out)
{
    const struct glicko_game games[] = {
        {{1400, 30, 0.06}, 1}, {{1550, 100, 0.06}, 0}, {{1700, 300, 0.06}, 0}};
    struct glicko player = glicko_play((struct glicko){1500, 200, 0.06}, games, 3);

    ck_assert_double_eq_tol(player.rating, 1464.06, 0.02);
    ck_assert_double_eq_tol(player.deviation, 151.52, 0.01);
    ck_assert_double_eq_tol(player.volatility, 0.05999, 0.00001);
    ck_assert_double_eq_tol(glicko_rest(player, 52).deviation, 169.1, 0.1);
    ck_assert_double_eq(glicko_rest(player, 10000).deviation, 350);
}
END_TEST

/* Six proven players meet in 40 duels, but for number `skipped`. Their names begin with `club`. */
static void play_season(char club, int skipped)
{
    for (int i = 0; i < 6; i++)
        enter((char[]){club, (char)('0' + i), '\0'}, DAY, 1);
    for (int i = 0; i < 40; i++) {
        int winner = i * i % 7 % 6, loser = (winner + 1 + i % 5) % 6;
        struct pending_result duel = {.kind = PENDING_RATED, .forfeit = NOBODY};

        text_format(duel.id, sizeof duel.id, "%c-%d", club, i);
        text_format(duel.visitors[0], LABEL_SIZE, "%c%d", club, winner);
        text_format(duel.visitors[1], LABEL_SIZE, "%c%d", club, loser);
        if (i != skipped)
            store(duel);
    }
}

START_TEST(a_duel_that_is_taken_back_leaves_the_ratings_as_if_it_had_never_been)
{
    static const char differing[] =
        "SELECT count(*) FROM visitors a JOIN visitors b ON a.id LIKE 'a%' AND b.id = 'b' || "
        "substr(a.id, 2) WHERE abs(a.rating - b.rating) + abs(a.deviation - b.deviation) > 0.01 OR "
        "a.duels != b.duels OR a.wins != b.wins OR a.opponents != b.opponents";
    char id[ID_SIZE];
    struct error error;

    play_season('a', NOBODY);
    play_season('b', 13 * _i);
    text_format(id, sizeof id, "a-%d", 13 * _i);

    struct database *database = database_open(0);
    ck_assert_int_ge(database_number(database, differing, ""), 2);
    database_run(database, "UPDATE results SET void = 1 WHERE id = ?", "s", id);
    ratings_take_back(database, id);
    ck_assert_int_eq(database_number(database, differing, ""), 0);
    ck_assert_msg(database_close(database, &error), "%s", error.text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_example_of_glickmans_paper_comes_out);
    tcase_add_loop_test(tests, a_duel_that_is_taken_back_leaves_the_ratings_as_if_it_had_never_been,
                        0, 4);
    tcase_add_test(tests, a_duel_counts_once_and_five_proven_opponents_settle_a_rating);
    tcase_add_loop_test(tests, keys_that_left_or_are_new_make_nobody_settled_or_first, 0, 4);
    tcase_add_test(tests, a_settled_player_gains_nothing_from_new_keys_and_pays_for_leaving);
    tcase_add_test(tests, a_banned_visitor_is_off_every_table_until_the_ban_ends);
    tcase_add_test(tests, a_void_duel_has_no_winner_and_changes_no_rating);
    tcase_add_test(tests, of_two_daily_runs_one_is_on_the_table);
}
