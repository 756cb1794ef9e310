#include "support/test.h"

#include "base/text.h"

START_TEST(cleaning_defuses_controls_and_bad_bytes)
{
    char out[64];

    text_clean(out, sizeof out, "a\033[2J\n\xc2\x9b\xff 한");
    ck_assert_str_eq(out, "a?[2J??? 한");
}
END_TEST

START_TEST(text_is_cut_between_characters)
{
    char out[8];

    ck_assert_int_eq(text_width("한글e\u0301"), 5);
    ck_assert_uint_eq(text_fit("한글", 3), strlen("한"));
    ck_assert_uint_eq(text_fit("e\u0301x", 1), strlen("e\u0301"));
    ck_assert_uint_eq(text_fit("a👩\u200D🚀", 4), 1);
    text_clean(out, sizeof out, "한글이");
    ck_assert_str_eq(out, "한글");
    text_format(out, sizeof out, "%s", "한글이");
    ck_assert_str_eq(out, "한글");
}
END_TEST

START_TEST(numbers_are_whole_and_in_range)
{
    long long number = 0;

    ck_assert(text_to_number(" 42 ", 0, 99, &number));
    ck_assert_int_eq(number, 42);
    ck_assert(!text_to_number("100", 0, 99, &number));
    ck_assert(!text_to_number("4x", 0, 99, &number));
    ck_assert(!text_to_number("", 0, 99, &number));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, cleaning_defuses_controls_and_bad_bytes);
    tcase_add_test(tests, text_is_cut_between_characters);
    tcase_add_test(tests, numbers_are_whole_and_in_range);
}
