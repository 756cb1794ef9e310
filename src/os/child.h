/* Other programs, with a socket for their stdin and stdout. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include "base/error.h"

#include <sys/types.h>

/*
 * Notes the name by which this program was run, so that it can run itself from any working
 * directory. The text must last.
 */
void child_set_self(const char *program);
const char *child_self(void);

enum child_mode {
    CHILD_INTERACTIVE, /* it may ask the user questions on the terminal */
    CHILD_SILENT,      /* it has no terminal */
    CHILD_DETACHED,    /* it has no terminal, and lives on after this process */
};

/* A program that has been started. Both descriptors are non-blocking. */
struct child {
    pid_t pid;     /* 0 if there is nothing to end */
    int fd;        /* its stdin and stdout */
    int stderr_fd; /* its stderr */
};

/* Starts the program `argv[0]`. If that cannot be run, the child says so on its stderr. */
bool child_start(struct child *child, const char *const argv[], enum child_mode mode,
                 struct error *error);

/* Closes the descriptors. Unless it is detached, the child is ended and waited for. */
void child_end(struct child *child);

/* Runs a program with no input, and gives the start of what it prints; or nothing. */
void child_first_line(char *line, size_t size, const char *const argv[]);

/* After a fork: makes these the three standard descriptors, and closes every other. */
void child_keep_only(int input, int output, int errors);
/* After a fork: becomes the program `argv[0]` or, having said on stderr why it cannot, exits. */
_Noreturn void child_exec(const char *const argv[]);
/* Waits for a child to end, and returns its status as waitpid() gives it. */
int child_reap(pid_t pid);

#endif
