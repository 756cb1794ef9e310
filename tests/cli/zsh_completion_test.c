/* Tab in zsh. */
#include "support/term/completion.h"
#include "support/test.h"

#include <stdlib.h>
#include <unistd.h>

static int run_zsh(void)
{
    execlp("zsh", "zsh", "-d", "-i", (char *)NULL);
    return EXIT_FAILURE;
}

START_TEST(zsh_completes_subcommands_options_names_and_files)
{
    test_write(".zshrc", "PATH=$PWD:$PATH PS1='ready> '; bindkey -e; fpath+=($COMPLETIONS)\n"
                         "autoload compinit; compinit -u -D\n");
    assert_shell_completes(run_zsh);
}
END_TEST

void add_tests(TCase *tests)
{
    test_require_program("zsh");
    tcase_add_test(tests, zsh_completes_subcommands_options_names_and_files);
}
