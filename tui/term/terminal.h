/* The terminal as a whole: its modes, its keys, and frames at the pace that its link allows. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/keyboard.h"
#include "term/output.h"
#include "term/pace.h"

/* Others only read this. */
struct terminal {
    struct output_kind kind;
    int width, height;
    /* As far as is known: answers may change these. */
    bool light; /* its background is */
    bool true_colour;
    bool ambiguous_wide; /* it gives two columns to characters of ambiguous width */
    bool utf8, console;  /* the latter is the Linux console */
    bool palette_only;   /* curses cannot send 24-bit colour, whatever the terminal has */
    bool gone;
    struct pace pace;
    struct keyboard *keyboard;
    int64_t entered;
    bool speaks_kitty, kitty_on, mouse_on;
};

/* Checks that standard input and output are a terminal that will do. It is not touched yet. */
bool terminal_find(struct terminal *terminal, bool utf8, struct error *error);

/* Takes the screen over, and gives it back as it was found. Both may be called again. */
void terminal_enter(struct terminal *terminal);
void terminal_leave(struct terminal *terminal);
void terminal_free(struct terminal *terminal);
/* Gives the screen back from a signal handler. */
void terminal_rescue(void);

/* Takes the size afresh, and has the next frame drawn from nothing. */
void terminal_refresh(struct terminal *terminal);
/* Key releases are for playing, and get in the way of typing text. */
void terminal_listen(struct terminal *terminal, bool releases, bool mouse);

/* Read when standard input is ready. Then, and by terminal_deadline(), take all the keys. */
void terminal_read(struct terminal *terminal, int64_t now);
bool terminal_next_key(struct terminal *terminal, int64_t now, struct key *key);
int64_t terminal_deadline(const struct terminal *terminal);

int64_t terminal_next_frame(const struct terminal *terminal, bool urgent);
/* Returns false if the link could take only a part, so that another frame is needed. */
bool terminal_show(struct terminal *terminal, const struct canvas *canvas, int64_t now);

#endif
