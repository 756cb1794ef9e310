#include "os/coprocess.h"

#include "base/arith.h"
#include "os/child.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/socket.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { PIPE_INPUT, PIPE_OUTPUT, PIPE_ERRORS, PIPE_LIFELINE, PIPES };

static const char shell[] = "/bin/sh";

/* The keeper's standard input is the lifeline, and its standard output the command's errors. */
static _Noreturn void keep(pid_t group)
{
    struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {STDOUT_FILENO, POLLIN, 0}};
    char bytes[4096];
    ssize_t room = COPROCESS_MAX_LOG;

    for (;;) {
        poll(watched, COUNT_OF(watched), -1);

        bool ending = watched[0].revents;
        if (ending)
            kill(-group, SIGKILL);

        ssize_t got = socket_read(STDOUT_FILENO, bytes, sizeof bytes);
        if (got > 0 && room > 0) {
            file_write_all(STDERR_FILENO, bytes, (size_t)got);
            room -= got;
        } else if (ending) {
            _exit(0);
        } else if (got < 0) {
            watched[1].fd = -1;
        }
    }
}

/* The keeper takes no signal but SIGKILL, so that what ends the game does not end it first. */
static pid_t start_keeper(pid_t group, int lifeline, int errors, int log)
{
    sigset_t all, before;

    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);

    pid_t pid = fork();
    if (pid == 0) {
        setsid();
        child_keep_only(lifeline, socket_adopt(errors), log);
        keep(group);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return pid;
}

static pid_t start_shell(const char *command, int pipes[PIPES][2])
{
    pid_t pid = fork();

    if (pid == 0) {
        setsid();
        signal(SIGPIPE, SIG_DFL);
        child_keep_only(pipes[PIPE_INPUT][READ_END], pipes[PIPE_OUTPUT][WRITE_END],
                        pipes[PIPE_ERRORS][WRITE_END]);
        child_exec((const char *const[]){shell, "-c", command, NULL});
    }
    return pid;
}

static void close_pipes(int pipes[][2], int count)
{
    for (int i = 0; i < count; i++) {
        close(pipes[i][READ_END]);
        close(pipes[i][WRITE_END]);
    }
}

bool coprocess_start(struct coprocess *process, const char *command, int log, struct error *error)
{
    int pipes[PIPES][2], made = 0;

    while (made < PIPES && pipe(pipes[made]) == 0)
        made++;

    pid_t pid = made == PIPES ? start_shell(command, pipes) : -1;
    if (pid < 0) {
        file_error(error, shell);
        close_pipes(pipes, made);
        return false;
    }
    *process = (struct coprocess){
        .pid = pid,
        .keeper =
            start_keeper(pid, pipes[PIPE_LIFELINE][READ_END], pipes[PIPE_ERRORS][READ_END], log),
        .input = socket_adopt(pipes[PIPE_INPUT][WRITE_END]),
        .output = socket_adopt(pipes[PIPE_OUTPUT][READ_END]),
        .unread = pipes[PIPE_INPUT][READ_END],
        .lifeline = socket_adopt(pipes[PIPE_LIFELINE][WRITE_END]),
    };
    bool kept = process->keeper > 0 || file_error(error, shell);

    fcntl(process->unread, F_SETFD, FD_CLOEXEC);
    close(pipes[PIPE_OUTPUT][WRITE_END]);
    close(pipes[PIPE_LIFELINE][READ_END]);
    close_pipes(&pipes[PIPE_ERRORS], 1);
    if (!kept)
        coprocess_end(process, 0);
    return kept;
}

size_t coprocess_write(struct coprocess *process, const void *bytes, size_t size)
{
    ssize_t wrote = write(process->input, bytes, size);

    return wrote > 0 ? (size_t)wrote : 0;
}

void coprocess_close_input(struct coprocess *process)
{
    if (process->pid && process->input >= 0)
        close(process->input);
    process->input = -1;
}

/* The child is left unreaped, so that the number of its group cannot go to another process. */
static bool has_exited(pid_t pid)
{
    siginfo_t info = {0};

    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == pid;
}

int coprocess_end(struct coprocess *process, int patience)
{
    int64_t deadline = clock_ms() + patience;
    bool exited;

    if (!process->pid)
        return -1;
    coprocess_close_input(process);
    while (!(exited = has_exited(process->pid)) && clock_ms() < deadline)
        poll(NULL, 0, 1);
    kill(process->pid, SIGKILL); /* which may have yet to make its group */
    kill(-process->pid, SIGKILL);
    close(process->lifeline);
    close(process->output);
    close(process->unread);
    if (process->keeper > 0)
        child_reap(process->keeper);

    int status = child_reap(process->pid);
    *process = (struct coprocess){0};
    return exited ? status : -1;
}
