/*
 * The real binary in a pseudo-terminal, as a job of a small shell, with libvterm for a screen.
 * Waiting on one pty serves all that are open. A wait that lasts too long fails the test, and
 * shows the screen.
 */
#ifndef SUPPORT_TERM_PTY_H
#define SUPPORT_TERM_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/* All zeroes is an xterm-256color of 80 by 24. The rest of the environment is the test's. */
struct pty_options {
    int width, height;
    const char *term;     /* "" leaves TERM unset */
    bool kitty;           /* says that it speaks the kitty keyboard protocol */
    bool graphics;        /* says that it speaks the kitty graphics protocol */
    const char *name;     /* what it says that it is called, or NULL if it does not say */
    bool light;           /* says that its background is white */
    bool mute;            /* answers no query */
    int rate;             /* bytes a second that reach the screen, as over SSH; 0 for no limit */
    int (*program)(void); /* runs in place of the binary */
};

struct pty;

struct pty *pty_start(const struct pty_options *options, const char *const argv[]);
#define pty_run_with(options, ...) pty_start(options, (const char *const[]){__VA_ARGS__, NULL})
#define pty_run(...) pty_run_with(&(struct pty_options){0}, __VA_ARGS__)

/* Waits for the end, and returns the exit status, or 128 + N. The screen can still be read. */
int pty_wait_exit(struct pty *pty);
/* Frees a pty, killing its program if that is still going. */
void pty_free(struct pty *pty);
/* Presses Ctrl-C, checks that it ends well, and frees it. */
void pty_quit(struct pty *pty);

/* Sends bytes as they are. */
void pty_type(struct pty *pty, const char *bytes);
/* Sends keys by name, such as "Left Left Ctrl-L x Enter". */
void pty_press(struct pty *pty, const char *names);
/* Clicks a cell, counted from 0. */
void pty_click(struct pty *pty, int x, int y);
/* Waits until a text shows, and clicks the first place where it does. */
void pty_click_on(struct pty *pty, const char *text);
void pty_resize(struct pty *pty, int width, int height);
/* Closes the terminal, as when a link is lost. The shell passes no SIGHUP on. */
void pty_hang_up(struct pty *pty);
pid_t pty_pid(const struct pty *pty);

void pty_wait(struct pty *pty, const char *text);
void pty_wait_gone(struct pty *pty, const char *text);
void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, const void *context),
                    const void *context, const char *what);
void pty_wait_stopped(struct pty *pty);
/* Presses Ctrl-L and waits for the frame: all keys before it have then had their effect. */
void pty_sync(struct pty *pty);
/* Lets time go by, for tests of timing itself. */
void pty_pass(int milliseconds);

/* The screen, with a newline after each row. It lasts until the next call for this pty. */
const char *pty_text(struct pty *pty);
bool pty_shows(struct pty *pty, const char *text);
/* The cell where a text first begins. */
bool pty_find(struct pty *pty, const char *text, int *x, int *y);

struct pty_cell {
    uint32_t code;
    int fg, bg; /* the terminal's numbers, or -1 for its default */
    bool reverse;
};
struct pty_cell pty_cell(struct pty *pty, int x, int y);

int pty_cursor_row(struct pty *pty);
/* The images that the terminal holds: see images.h. */
const struct images *pty_images(const struct pty *pty);

/* Every byte that the program has written, with a NUL after them. */
const char *pty_output(const struct pty *pty);
struct pty_traffic {
    size_t written, shown; /* in bytes; they differ only on a slow link */
    int frames;            /* that have been shown whole */
};
struct pty_traffic pty_traffic(const struct pty *pty);

/* What is not as it was found (a mode, an image, the line's settings, input left unread), or NULL.
 */
const char *pty_left_behind(struct pty *pty);

#endif
