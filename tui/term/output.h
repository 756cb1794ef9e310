/*
 * The screen, through curses, which also owns the terminal line's settings. A process has one
 * screen.
 */
#ifndef TERM_OUTPUT_H
#define TERM_OUTPUT_H

#include "canvas/canvas.h"

enum { OUTPUT_TYPE_SIZE = 64 };

/* What terminfo knows. */
struct output_kind {
    char type[OUTPUT_TYPE_SIZE]; /* the entry to use, which need not be TERM */
    int colours;                 /* 256, 16, 8 or 0 */
    bool direct;                 /* TERM says that it has 24-bit colour */
    char reset[128];             /* undoes all that curses does to the screen */
};

/* Finds an entry that will do for TERM, touching nothing. */
bool output_identify(struct output_kind *kind, const char *term, struct error *error);

/*
 * Starts curses, and returns whether it can send 24-bit colour. It cannot where it ignores
 * TERMINFO, as some systems have it do for root, and so never sees what description.h describes.
 */
bool output_open(const struct output_kind *kind);
/* The line is raw after output_open() or output_resume(), and the screen blank after
 * output_clear(). */
void output_resume(void);
void output_clear(int width, int height);
void output_suspend(void);
void output_close(void);

/*
 * Prepares about `budget` bytes of the changes that lead to `canvas`, for output_flush() to send.
 * Returns an estimate of their size, and sets `*whole` to whether they are all the changes.
 */
size_t output_prepare(const struct canvas *canvas, size_t budget, bool *whole);
void output_flush(void);
void output_bell(void);

#endif
