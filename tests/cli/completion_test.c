/* Tab in real shells. */
#include "support/term/pty.h"
#include "support/test.h"

#include "base/text.h"
#include "format/builtin.h"
#include "landscape/landscape.h"

#include <stdlib.h>
#include <unistd.h>

enum { NOT_INSTALLED = 127 };

static int run_bash(void)
{
    execlp("bash", "bash", "--noprofile", "--rcfile", "rc", "-i", (char *)NULL);
    return NOT_INSTALLED;
}

static int run_zsh(void)
{
    execlp("zsh", "zsh", "-d", "-i", (char *)NULL);
    return NOT_INSTALLED;
}

static struct pty *start_shell(int (*shell)(void))
{
    ck_assert_int_eq(symlink(test_binary(), "neodeol"), 0);
    setenv("COMPLETIONS", test_source("data/completion"), 1);
    test_write("rc", "PATH=$PWD:$PATH PS1='ready> '; . \"$COMPLETIONS/neodeol\"\n");
    test_write(".zshrc", "PATH=$PWD:$PATH PS1='ready> '; bindkey -e; fpath+=($COMPLETIONS)\n"
                         "autoload compinit; compinit -u -D\n");
    test_write("match.ndr", "");
    return pty_run_with(&(struct pty_options){.program = shell}, NULL);
}

static void expect(struct pty *pty, const char *before, const char *word, int untyped)
{
    char line[128];

    pty_wait(pty, "ready> ");
    text_format(line, sizeof line, "neodeol %s%.*s\t", before, (int)strlen(word) - untyped, word);
    pty_type(pty, line);
    text_format(line, sizeof line, "ready> neodeol %s%s", before, word);
    pty_wait(pty, line);
    pty_press(pty, "Ctrl-U");
    pty_wait_gone(pty, line);
}

START_TEST(subcommands_options_names_and_files_are_completed)
{
    struct pty *pty = start_shell(_i ? run_zsh : run_bash);

    expect(pty, "", "verify", 3);
    expect(pty, "play ", "--charge-only", 7);
    expect(pty, "export ", "--output", 3);
    expect(pty, "replay ", "match.ndr", 5);
    expect(pty, "map --map=", "dunes", 4);
    for (int i = 0; landscape_at(i); i++)
        expect(pty, "play --map ", landscape_at(i)->name, 2);
    for (int i = 0; builtin_at("rules", i); i++)
        expect(pty, "range --rules ", builtin_at("rules", i)->name, 2);
    for (int i = 0; builtin_at("ai", i); i++)
        expect(pty, "play Ana ai:", builtin_at("ai", i)->name,
               builtin_at("ai", i)->name[1] != '\0');
    pty_free(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    if (system("bash -c : && zsh -fc :") != 0) /* NOLINT(cert-env33-c): it is the question */
        test_skip("these tests need bash and zsh");
    tcase_add_loop_test(tests, subcommands_options_names_and_files_are_completed, 0, 2);
}
