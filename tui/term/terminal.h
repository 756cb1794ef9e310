/* The terminal as a whole: its modes, its keys, and frames at the pace that its link allows. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/keyboard.h"
#include "term/mosaic.h"
#include "term/output.h"
#include "term/pace.h"

/* Other modules read a terminal, and change it only through the functions below. */
struct terminal {
    struct output_kind kind;
    int width, height;
    /* What is known of the terminal so far. Its answers to queries may change these. */
    bool light; /* its background is light */
    bool true_colour;
    bool ambiguous_wide; /* it gives two columns to characters of ambiguous width */
    bool utf8, console;  /* it speaks UTF-8; it is the Linux console */
    bool palette_only;   /* curses cannot send 24-bit colour, whatever the terminal has */
    bool graphics;       /* it can show pictures */
    bool too_slow;       /* its link has not kept up with pictures; see terminal_retry_pictures() */
    bool gone;
    struct mosaic mosaic;
    struct pace pace;
    struct keyboard *keyboard;
    int64_t entered;
    bool speaks_kitty, kitty_on, mouse_on;
    bool named, asked_graphics; /* it has given its name; it has had GRAPHICS_QUERY */
};

/* Checks that standard input and output are a terminal that will do. It is not touched yet. */
bool terminal_find(struct terminal *terminal, bool utf8, struct error *error);

/*
 * Takes the screen over. terminal_leave() gives it back as it was found. Both may be called again.
 */
void terminal_enter(struct terminal *terminal);
void terminal_leave(struct terminal *terminal);
void terminal_free(struct terminal *terminal);
/* Gives the screen back from a signal handler. */
void terminal_rescue(void);

/* Takes the size afresh, and has the next frame drawn from nothing. */
void terminal_refresh(struct terminal *terminal);
/*
 * Turns the reports of key releases and of the mouse on or off. Releases get in the way of typing
 * text.
 */
void terminal_listen(struct terminal *terminal, bool releases, bool mouse);
/* Asks whether the terminal can show pictures, once its other answers have shown that to be safe.
 */
void terminal_ask_graphics(struct terminal *terminal);

/* Read when standard input is ready. Then, and by terminal_deadline(), take all the keys. */
void terminal_read(struct terminal *terminal, int64_t now);
bool terminal_next_key(struct terminal *terminal, int64_t now, struct key *key);
int64_t terminal_deadline(const struct terminal *terminal);

int64_t terminal_next_frame(const struct terminal *terminal, bool urgent);
/*
 * Sends a frame. Returns false if the link could take only a part, so that another frame is needed.
 */
bool terminal_show(struct terminal *terminal, const struct canvas *canvas, int64_t now);
/* Forgets that the link was too slow for pictures. */
void terminal_retry_pictures(struct terminal *terminal);

#endif
