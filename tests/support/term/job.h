/* A process in the foreground of a new terminal, under a shell that reports what becomes of it. */
#ifndef SUPPORT_TERM_JOB_H
#define SUPPORT_TERM_JOB_H

#include <stdbool.h>
#include <sys/types.h>

struct job {
    int master, slave;
    int reports; /* readable when job_hear() has something to hear */
    pid_t shell, pid;
    bool stopped, ended;
    int status; /* 128 + N after signal N */
};

/* Makes the terminal. */
void job_open(struct job *job);
/* Like fork(): returns true in the new process. */
bool job_fork(struct job *job);
void job_hear(struct job *job);
void job_hang_up(struct job *job);
/* Kills the process if it is still there. */
void job_close(struct job *job);

#endif
