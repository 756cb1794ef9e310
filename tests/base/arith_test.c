/* The small arithmetic that the frozen rules are written in. */
#include "base/arith.h"
#include "support/test.h"

#include <limits.h>

START_TEST(a_square_root_rounds_down_on_both_sides_of_every_square)
{
    for (int64_t root = 1; root <= INT_MAX; root += 1 + root / 500)
        if (isqrt(root * root - 1) != root - 1 || isqrt(root * root) != root ||
            isqrt(root * root + 2 * root) != root)
            ck_abort_msg("wrong near the square of %d", (int)root);
    ck_assert_int_eq(isqrt(-1), 0);
    ck_assert_int_eq(isqrt(INT64_MAX), INT_MAX);
}
END_TEST

START_TEST(division_rounds_down_by_a_constant_power_of_two_as_by_any_other)
{
    volatile int divisor = 32;

    for (int number = -70; number <= 70; number++)
        ck_assert_int_eq(floor_div(number, 32), floor_div(number, divisor));
    ck_assert_int_eq(floor_div(-1, divisor), -1);
    ck_assert_int_eq(floor_div(-7, 3), -3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_square_root_rounds_down_on_both_sides_of_every_square);
    tcase_add_test(tests, division_rounds_down_by_a_constant_power_of_two_as_by_any_other);
}
