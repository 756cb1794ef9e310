/* Places, order and winners, with and without teams. */
#include "sim/results/ranking.h"
#include "support/test.h"

START_TEST(equal_sides_share_a_place_and_nobody_wins)
{
    struct ranking ranking = ranking_of(4, (int[]){0, 1, 2, 3}, (int[]){10, 30, 30, 20}, 0);

    ck_assert_mem_eq(ranking.places, ((int[]){4, 1, 1, 3}), sizeof(int[4]));
    ck_assert_mem_eq(ranking.order, ((int[]){1, 2, 3, 0}), sizeof(int[4]));
    ck_assert_uint_eq(ranking.leaders, 1 << 1 | 1 << 2);
    ck_assert_uint_eq(ranking.winners, 0);
}
END_TEST

START_TEST(a_team_wins_by_its_sum_and_is_listed_together)
{
    struct ranking ranking = ranking_of(4, (int[]){1, 0, 1, 2}, (int[]){20, 45, 30, -5}, 0);

    ck_assert_mem_eq(ranking.side_scores, ((int[]){50, 45, 50, -5}), sizeof(int[4]));
    ck_assert_mem_eq(ranking.places, ((int[]){1, 2, 1, 3}), sizeof(int[4]));
    ck_assert_mem_eq(ranking.order, ((int[]){2, 0, 1, 3}), sizeof(int[4]));
    ck_assert_uint_eq(ranking.winners, 1 << 0 | 1 << 2);
}
END_TEST

START_TEST(whoever_gives_up_wins_nothing_and_a_side_that_has_comes_last)
{
    struct ranking ranking =
        ranking_of(4, (int[]){0, 1, 1, 2}, (int[]){90, 20, 10, 0}, 1 << 0 | 1 << 1);

    ck_assert_mem_eq(ranking.places, ((int[]){3, 1, 1, 2}), sizeof(int[4]));
    ck_assert_mem_eq(ranking.order, ((int[]){1, 2, 3, 0}), sizeof(int[4]));
    ck_assert_uint_eq(ranking.winners, 1 << 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, whoever_gives_up_wins_nothing_and_a_side_that_has_comes_last);
    tcase_add_test(tests, equal_sides_share_a_place_and_nobody_wins);
    tcase_add_test(tests, a_team_wins_by_its_sum_and_is_listed_together);
}
