#include "support/term/job.h"

#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_DESCRIPTORS = 256 };

void job_open(struct job *job)
{
    *job = (struct job){.master = posix_openpt(O_RDWR | O_NOCTTY)};
    ck_assert(job->master >= 0 && grantpt(job->master) == 0 && unlockpt(job->master) == 0);
    job->slave = open(ptsname(job->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert_int_ge(job->slave, 0);
    fcntl(job->master, F_SETFL, O_NONBLOCK);
    fcntl(job->master, F_SETFD, FD_CLOEXEC);
}

static void report(int fd, int number)
{
    if (write(fd, &number, sizeof number) != sizeof number)
        _exit(EXIT_FAILURE);
}

/* A job with no parent in its session could not be stopped. Only the job returns from here. */
static void be_shell(int terminal, int reports)
{
    static const int usual[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU};
    int status;

    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(terminal, fd);
    for (int fd = STDERR_FILENO + 1; fd < MAX_DESCRIPTORS; fd++)
        if (fd != reports)
            close(fd);
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);

    pid_t pid = fork();
    if (pid == 0) {
        close(reports);
        setpgid(0, 0);
        tcsetpgrp(STDIN_FILENO, getpid());
        for (size_t i = 0; i < sizeof usual / sizeof *usual; i++)
            signal(usual[i], SIG_DFL);
        return;
    }
    report(reports, pid);
    while (waitpid(pid, &status, WUNTRACED) == pid)
        report(reports, status);
    _exit(EXIT_SUCCESS);
}

bool job_fork(struct job *job)
{
    int ends[2], pid;

    ck_assert_int_eq(pipe(ends), 0);
    fflush(NULL);
    job->shell = fork();
    if (job->shell == 0) {
        be_shell(job->slave, ends[1]);
        return true;
    }
    close(ends[1]);
    job->reports = ends[0];
    fcntl(job->reports, F_SETFD, FD_CLOEXEC);
    ck_assert(read(job->reports, &pid, sizeof pid) == sizeof pid && pid > 0);
    job->pid = pid;
    return false;
}

void job_hear(struct job *job)
{
    int status;

    ck_assert(read(job->reports, &status, sizeof status) == sizeof status);
    job->stopped = WIFSTOPPED(status);
    job->ended = !job->stopped;
    job->status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void job_hang_up(struct job *job)
{
    if (job->master >= 0)
        close(job->master);
    job->master = -1;
}

void job_close(struct job *job)
{
    if (!job->ended)
        kill(job->pid, SIGKILL);
    job_hang_up(job);
    waitpid(job->shell, NULL, 0);
    close(job->slave);
    close(job->reports);
}
