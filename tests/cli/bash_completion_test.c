/* Tab in bash. */
#include "support/term/completion.h"
#include "support/test.h"

#include <stdlib.h>
#include <unistd.h>

static int run_bash(void)
{
    execlp("bash", "bash", "--noprofile", "--rcfile", "rc", "-i", (char *)NULL);
    return EXIT_FAILURE;
}

START_TEST(bash_completes_subcommands_options_names_and_files)
{
    test_write("rc", "PATH=$PWD:$PATH PS1='ready> '; . \"$COMPLETIONS/neodeol\"\n");
    assert_shell_completes(run_bash);
}
END_TEST

void add_tests(TCase *tests)
{
    test_require_program("bash");
    tcase_add_test(tests, bash_completes_subcommands_options_names_and_files);
}
