#include "support/test.h"

#include "base/text.h"
#include "base/text_fold.h"

#include <stdlib.h>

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

START_TEST(a_character_is_what_a_reader_sees_as_one)
{
    static const char *const characters[] = {"🇰🇷", "👍🏽", "👩\u200D🚀", "\u1112\u1161\u11AB",
                                             "กำ", "a\u200D"};
    char text[64];

    text_format(text, sizeof text, "%1$s%1$s", characters[_i]);
    ck_assert_str_eq(text_skip_character(text), characters[_i]);
}
END_TEST

START_TEST(trimming_composes_and_drops_blanks_of_any_kind)
{
    char out[8];

    ck_assert(text_trim(out, sizeof out, "\u00A0\t\u1112\u1161\u11AB e\u0301\u3000\u200B\r"));
    ck_assert_str_eq(out, "한 é");
    ck_assert(text_trim(out, sizeof out, " \u00A0"));
    ck_assert_str_eq(out, "");
    ck_assert(!text_trim(out, sizeof out, "12345678"));
}
END_TEST

START_TEST(names_are_the_same_in_any_spelling)
{
    static const char *const twins[][2] = {
        {"Ana Lee", "\u00A0ANA \u3000lee\t"},
        {"Ana", "Ａｎ\u200Bａ"},
        {"Élan", "e\u0301LAN"},
        {"ガパ", "ｶﾞﾊﾟ"},
        {"ㄱㅏㅣ", "ﾡￂￜ"},
        {"Σ", "ς"},
        {"Straße", "STRASSE"},
        {"한", "\u1112\u1161\u11AB"},
        {"ệ", "e\u0302\u0323"},
        {"Caf\xE9", "caf\xE9"},
    };

    ck_assert(text_same(twins[_i][0], twins[_i][1]));
    ck_assert(!text_same(twins[_i][0], "Elan") && !text_same(twins[_i][0], "caf\xE8"));
}
END_TEST

START_TEST(a_heap_of_marks_is_cut_to_fit)
{
    enum { PAIRS = 250000 };
    char *text = calloc(4 * PAIRS + 1, 1), out[64];

    for (size_t i = 0; i < PAIRS; i++)
        memcpy(text + 4 * i, "\u0301\u0323", 5);
    ck_assert(!text_trim(out, sizeof out, text));
    ck_assert_uint_lt(strlen(text_fold(text).text), sizeof(struct folded));
    free(text);
}
END_TEST

START_TEST(numbers_are_whole_and_in_range)
{
    long long number = 0;

    ck_assert(text_to_number("\u00A042 ", 0, 99, &number));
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
    tcase_add_loop_test(tests, a_character_is_what_a_reader_sees_as_one, 0, 6);
    tcase_add_test(tests, trimming_composes_and_drops_blanks_of_any_kind);
    tcase_add_loop_test(tests, names_are_the_same_in_any_spelling, 0, 10);
    tcase_add_test(tests, a_heap_of_marks_is_cut_to_fit);
    tcase_add_test(tests, numbers_are_whole_and_in_range);
}
