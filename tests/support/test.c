#include "support/test.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 64, EXIT_SKIPPED = 77 };

/* Short, and so not under TMPDIR, because the path of a Unix socket must be. */
static char home[sizeof "/tmp/neodeol.XXXXXX"];

static void require(bool ok, const char *what)
{
    if (!ok) {
        perror(what);
        abort();
    }
}

void test_enter_home(void)
{
    static const char *const personal[] = {
        "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR",
        "NO_COLOR",        "COLORFGBG",     "COLORTERM",      "SSH_CONNECTION", "SSH_CLIENT",
        "SSH_TTY",         "SSH_AUTH_SOCK", "NEODEOL_SSH",    "TMUX",           "LINES",
        "COLUMNS",         "LC_ALL",        "LANGUAGE",       "LC_MESSAGES",    "LC_CTYPE",
        "ESCDELAY",
    };
    char rooms[PATH_MAX];

    text_format(home, sizeof home, "/tmp/neodeol.XXXXXX");
    require(mkdtemp(home) && chdir(home) == 0, home);
    for (int i = 0; i < COUNT_OF(personal); i++)
        unsetenv(personal[i]);
    text_format(rooms, sizeof rooms, "%s/rooms", home);
    setenv("HOME", home, 1);
    setenv("NEODEOL_ROOMS", rooms, 1);
    setenv("LANG", "C.UTF-8", 1);
    text_init();
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *place)
{
    (void)info, (void)kind, (void)place;
    remove(path);
    return 0;
}

void test_leave_home(void)
{
    nftw(home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static const char *from_makefile(const char *variable)
{
    const char *value = getenv(variable);

    if (!value) {
        fprintf(stderr, "%s is not set: run this through make\n", variable);
        abort();
    }
    return value;
}

void test_skip(const char *why)
{
    const char *forbidden = getenv("NEODEOL_NO_SKIP");
    bool fails = forbidden && *forbidden;

    printf("%s: %s\n", fails ? "Failed, as NEODEOL_NO_SKIP is set" : "Skipped", why);
    fflush(stdout);
    _exit(fails ? EXIT_FAILURE : EXIT_SKIPPED);
}

void test_require_program(const char *name)
{
    char text[128];

    text_format(text, sizeof text, "command -v %s >/dev/null", name);
    if (system(text) == 0) /* NOLINT(cert-env33-c): the shell's search is the question */
        return;
    text_format(text, sizeof text, "these tests need %s", name);
    test_skip(text);
}

const char *test_binary(void)
{
    return from_makefile("NEODEOL_BINARY");
}

const char *test_source(const char *relative)
{
    static char path[PATH_MAX];

    text_format(path, sizeof path, "%s/%s", from_makefile("NEODEOL_SOURCE"), relative);
    return path;
}

static char *read_and_close(FILE *file, size_t *size)
{
    struct stat info;

    require(fstat(fileno(file), &info) == 0, "fstat");
    char *bytes = xcalloc((size_t)info.st_size + 1, 1);
    rewind(file);
    size_t got = fread(bytes, 1, (size_t)info.st_size, file);
    if (size)
        *size = got;
    fclose(file);
    return bytes;
}

char *test_read(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");

    require(file != NULL, path);
    return read_and_close(file, size);
}

void test_write(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");

    require(file && fputs(text, file) >= 0 && fclose(file) == 0, path);
}

struct process test_run_with(const char *input, const char *const argv[])
{
    const char *words[MAX_ARGUMENTS + 2] = {test_binary()};
    FILE *out = tmpfile(), *err = tmpfile();
    struct process process;
    int status;

    require(out && err, "tmpfile");
    for (int i = 0; i < MAX_ARGUMENTS && argv[i]; i++)
        words[i + 1] = argv[i];

    pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) {
        dup2(open(input ? input : "/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execv(words[0], (char *const *)words);
        _exit(127);
    }
    require(waitpid(child, &status, 0) == child, "waitpid");
    process.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    process.out = read_and_close(out, &process.out_size);
    process.err = read_and_close(err, NULL);
    return process;
}

void test_process_free(struct process *process)
{
    free(process->out);
    free(process->err);
}

int test_random(uint32_t *state, int bound)
{
    *state = chance(*state, 1, 2, 3);
    return (int)(*state % (uint32_t)bound);
}

int test_count(int usual)
{
    return getenv("NEODEOL_BRIEF") ? (usual + 4) / 5 : usual;
}
