#include "support/term/completion.h"

#include "base/text.h"
#include "format/builtin.h"
#include "landscape/landscape.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <stdlib.h>
#include <unistd.h>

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

void assert_shell_completes(int (*shell)(void))
{
    ck_assert_int_eq(symlink(test_binary(), "neodeol"), 0);
    setenv("COMPLETIONS", test_source("data/completion"), 1);
    test_write("match.ndr", "");

    struct pty *pty = pty_run_with(&(struct pty_options){.program = shell}, NULL);
    expect(pty, "", "verify", 3);
    expect(pty, "play ", "--charge-only", 7);
    expect(pty, "export ", "--output", 3);
    expect(pty, "replay ", "match.ndr", 5);
    expect(pty, "map --map=", "dunes", 4);
    expect(pty, "admin ", "broadcast", 6);
    expect(pty, "gate ", "--address", 5);
    expect(pty, "gate ", "--log", 1);
    expect(pty, "play --map ", "pithead", 3);
    expect(pty, "solve --json ", "clockwork", 4);
    for (int i = 0; landscape_at(i); i++)
        expect(pty, "play --map ", landscape_at(i)->name, 2);
    for (int i = 0; builtin_at("rules", i); i++)
        expect(pty, "range --rules ", builtin_at("rules", i)->name, 2);
    for (int i = 0; builtin_at("ai", i); i++)
        expect(pty, "play Ana ai:", builtin_at("ai", i)->name,
               builtin_at("ai", i)->name[1] != '\0');
    pty_free(pty);
}
