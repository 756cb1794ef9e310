#include "os/child.h"

#include "base/arith.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/socket.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_NOT_RUN = 127 };

static const char *self = PACKAGE;

void child_set_self(const char *program)
{
    static char absolute[PATH_SIZE];

    self = program;
    if (*program != '/' && strchr(program, '/') && getcwd(absolute, sizeof absolute)) {
        text_append(absolute, sizeof absolute, "/%s", program);
        self = absolute;
    }
}

const char *child_self(void)
{
    return self;
}

static void close_the_rest(void)
{
#ifdef HAVE_CLOSEFROM
    closefrom(STDERR_FILENO + 1);
#else
    DIR *open_now = opendir("/dev/fd");
    long highest = open_now ? 0 : sysconf(_SC_OPEN_MAX); /* which may be a billion */

    for (const struct dirent *entry; open_now && (entry = readdir(open_now));) {
        long fd = strtol(entry->d_name, NULL, 10);

        highest = fd > highest ? fd : highest;
    }
    if (open_now)
        closedir(open_now);
    for (long fd = highest; fd > STDERR_FILENO; fd--)
        close((int)fd);
#endif
}

void child_keep_only(int input, int output, int errors)
{
    int kept[] = {input, output, errors};

    /* Any of the three may have the number that another is about to get. */
    for (int i = 0; i < COUNT_OF(kept); i++)
        kept[i] = fcntl(kept[i], F_DUPFD, STDERR_FILENO + 1);
    for (int i = 0; i < COUNT_OF(kept); i++)
        dup2(kept[i], i);
    close_the_rest();
}

void child_exec(const char *const argv[])
{
    sigset_t none;

    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execvp(argv[0], (char *const *)argv);
    dprintf(STDERR_FILENO, "%s: %s\n", argv[0], strerror(errno));
    _exit(EXIT_NOT_RUN);
}

static _Noreturn void become_child(const char *const argv[], enum child_mode mode, int fd,
                                   int stderr_fd)
{
    if (mode != CHILD_INTERACTIVE)
        setsid();
    if (mode == CHILD_DETACHED && fork() != 0)
        _exit(0);

    /* Its stderr stays non-blocking: nobody reads that until it has ended. */
    fcntl(fd, F_SETFL, 0);
    child_keep_only(fd, fd, stderr_fd);
    child_exec(argv);
}

int child_reap(pid_t pid)
{
    int status = 0;

    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

bool child_start(struct child *child, const char *const argv[], enum child_mode mode,
                 struct error *error)
{
    int stdio[2] = {-1, -1}, stderr_fd[2] = {-1, -1};
    pid_t pid = socket_pair(stdio) && socket_pair(stderr_fd) ? fork() : -1;

    if (pid == 0)
        become_child(argv, mode, stdio[1], stderr_fd[1]);
    if (pid < 0)
        file_error(error, argv[0]);
    close(stdio[1]);
    close(stderr_fd[1]);
    if (pid > 0 && mode == CHILD_DETACHED)
        child_reap(pid);
    *child = (struct child){pid > 0 && mode != CHILD_DETACHED ? pid : 0, stdio[0], stderr_fd[0]};
    if (pid < 0)
        child_end(child);
    return pid > 0;
}

void child_end(struct child *child)
{
    if (child->fd >= 0)
        close(child->fd);
    if (child->stderr_fd >= 0)
        close(child->stderr_fd);
    if (child->pid > 0) {
        kill(child->pid, SIGKILL);
        child_reap(child->pid);
    }
    *child = (struct child){0, -1, -1};
}

void child_first_line(char *line, size_t size, const char *const argv[])
{
    enum { PATIENCE_MS = 5000 };
    int64_t deadline = clock_ms() + PATIENCE_MS;
    struct child child;
    struct error ignored;
    size_t used = 0;

    *line = '\0';
    if (!child_start(&child, argv, CHILD_SILENT, &ignored))
        return;
    while (!strchr(line, '\n') && used + 1 < size && socket_wait(child.fd, false, deadline)) {
        ssize_t got = socket_read(child.fd, line + used, size - used - 1);

        if (got < 0)
            break;
        line[used += (size_t)got] = '\0';
    }
    child_end(&child);
}
