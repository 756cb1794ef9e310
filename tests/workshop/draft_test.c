/* The versions of a file that is being edited. */
#include "support/test.h"
#include "workshop/draft.h"

START_TEST(the_last_200_changes_can_be_undone_and_redone)
{
    struct draft draft;
    int undone = 0, redone = 0;

    draft_init(&draft, "o.json", FILE_OPPONENT, json_integer(0));
    for (int change = 1; change <= 250; change++)
        draft_change(&draft, json_integer(change));
    while (draft_step(&draft, -1))
        undone++;
    ck_assert_int_eq(undone, 200);
    ck_assert_int_eq(json_integer_value(draft_json(&draft)), 50);
    while (draft_step(&draft, 1))
        redone++;
    ck_assert_int_eq(redone, 200);
    draft_free(&draft);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_last_200_changes_can_be_undone_and_redone);
}
