#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Only a hang takes this long, even under sanitizers on a busy machine. */
enum { TIMEOUT_SECONDS = 600 };

void test_add(TCase *tests, const TTest *test, int first, int end)
{
    const char *wanted = getenv("NEODEOL_TESTS");

    if (!wanted || strstr(test->name, wanted))
        _tcase_add_test(tests, test, 0, 0, first, end);
}

int main(int argc, char **argv)
{
    Suite *suite = suite_create(argc > 0 ? argv[0] : "neodeol");
    TCase *tests = tcase_create("all");

    tcase_add_checked_fixture(tests, test_enter_home, test_leave_home);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
