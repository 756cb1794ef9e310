/* Leagues and their ratings. */
#include "support/test.h"

#include "arena/league.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static struct league league;

static void add_duels(int first, int second, int wins, int losses, int repeats)
{
    static struct arena_totals totals;

    totals.matches = wins + losses;
    totals.repeats = repeats;
    totals.players[0].wins = wins;
    totals.players[1].wins = losses;
    league_add(&league, (struct league_pairing){{first, second}}, &totals);
}

/* With the given draw it is 75 to 25, for which the logistic model has a closed form. */
START_TEST(two_ratings_are_those_of_the_formula)
{
    league.count = 2;
    league.points[0][1] = 74.5;
    league.points[1][0] = 24.5;
    league_rate(&league);
    ck_assert_double_eq_tol(league.players[0].rating, 1500 + 200 * log10(3), 1e-6);
    ck_assert_double_eq_tol(league.players[1].rating, 1500 - 200 * log10(3), 1e-6);
    ck_assert_double_eq_tol(league.players[0].margin,
                            ARENA_Z_95 * 200 / log(10) * sqrt(1.0 / 75 + 1.0 / 25), 1e-6);
}
END_TEST

START_TEST(a_strict_pecking_order_has_finite_ratings_in_that_order)
{
    league.count = MAX_LEAGUE_PLAYERS;
    for (int i = 0; i < league_pairing_count(&league); i++) {
        struct league_pairing pairing = league_pairing(&league, i);

        add_duels(pairing.players[0], pairing.players[1], 400, 0, 0);
    }
    league_rate(&league);
    for (int i = 1; i < league.count; i++) {
        ck_assert_int_eq(league.players[i].losses, 400 * i);
        ck_assert(league.players[i].rating < league.players[i - 1].rating);
        ck_assert(isfinite(league.players[i].margin));
    }
}
END_TEST

START_TEST(repeats_do_not_narrow_an_interval)
{
    league.count = 2;
    add_duels(0, 1, 6, 4, 0);
    league_rate(&league);

    double margin = league.players[0].margin;
    league = (struct league){.count = 2};
    add_duels(0, 1, 12, 8, 10);
    league_rate(&league);
    ck_assert_double_eq_tol(league.players[0].margin, margin, 1e-9);
}
END_TEST

#define LEAGUE "arena", "--league", "--rules", "standard", "--map", "peaks", "--rounds", "1"
#define SEVEN "ai:easy", "ai:hard", "ai:idle", "ai:easy", "ai:easy", "ai:easy", "bot:exit 1"

START_TEST(more_players_than_a_match_has_seats_all_meet)
{
    struct process one = test_run(LEAGUE, "--matches=2", "--json", SEVEN);
    struct process two = test_run(LEAGUE, "--matches=2", "--json", "--jobs=2", SEVEN);
    json_t *json = json_loads(one.out, 0, NULL), *players = json_object_get(json, "players");
    int wins, draws, losses, faults, hard, idle;
    const char *name;

    ck_assert_str_eq(one.out, two.out);
    ck_assert_int_eq(json_unpack(players, "[{}{si}{si}{}{}{ss}{si si si si}!]", "place", &hard,
                                 "place", &idle, "name", &name, "wins", &wins, "draws", &draws,
                                 "losses", &losses, "faults", &faults),
                     0);
    ck_assert_int_lt(hard, idle);
    ck_assert_str_eq(name, "Easy 4");
    ck_assert_int_eq(wins + draws + losses, 12);
    ck_assert_int_ge(faults, 12);
    json_decref(json);
    test_process_free(&one);
    test_process_free(&two);
}
END_TEST

START_TEST(the_same_error_takes_away_a_steady_hand)
{
    double rates[2];

    for (int same = 0; same <= 1; same++) {
        struct process process = test_run(
            "arena", "--rules", "standard", "--map", "peaks", "--rounds", "1", "--no-shop",
            "--matches=8", same ? "--same-error" : "--json", "--json", "ai:hard", "ai:easy");
        json_t *json = json_loads(process.out, 0, NULL);

        ck_assert_int_eq(json_unpack(json, "{s[{sf}]}", "players", "hitRate", &rates[same]), 0);
        json_decref(json);
        test_process_free(&process);
    }
    ck_assert_double_gt(rates[0], rates[1] + 0.2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, two_ratings_are_those_of_the_formula);
    tcase_add_test(tests, a_strict_pecking_order_has_finite_ratings_in_that_order);
    tcase_add_test(tests, repeats_do_not_narrow_an_interval);
    tcase_add_test(tests, more_players_than_a_match_has_seats_all_meet);
    tcase_add_test(tests, the_same_error_takes_away_a_steady_hand);
}
