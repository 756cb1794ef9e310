/* Turns a terminal's bytes into keys and answers to queries. It does no I/O. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "term/key.h"
#include "term/key_filter.h"

enum input_kind {
    INPUT_KEY,
    INPUT_STATUS,      /* a status query was answered */
    INPUT_KITTY,       /* the terminal speaks the kitty protocol */
    INPUT_NAMED,       /* the terminal has given its name, which is not tmux */
    INPUT_GRAPHICS,    /* the terminal speaks the kitty graphics protocol */
    INPUT_DARK,        /* the terminal's background is dark */
    INPUT_LIGHT,       /* the terminal's background is light */
    INPUT_TRUE_COLOUR, /* the terminal has kept a 24-bit colour as it was given */
    INPUT_WIDE,        /* one character has moved the cursor two columns from the corner */
};

struct input {
    enum input_kind kind;
    struct key key;
};

struct keyboard;

/* `type` is the terminal's name in terminfo. */
struct keyboard *keyboard_new(const char *type);
void keyboard_free(struct keyboard *keyboard);

/* Sets the milliseconds after which a lone Esc counts as a key. */
void keyboard_set_escape_delay(struct keyboard *keyboard, int delay);
/* Says whether a query is unanswered. While one is, a lone Esc waits much longer to be a key. */
void keyboard_await_answer(struct keyboard *keyboard, bool awaited);

/*
 * Feeds at most KEY_FILTER_FEED_SIZE bytes. Call keyboard_next() until it fails before feeding
 * more.
 */
void keyboard_feed(struct keyboard *keyboard, const void *bytes, size_t size, int64_t now);
bool keyboard_next(struct keyboard *keyboard, int64_t now, struct input *input);
/* When keyboard_next() may have input even if no more bytes come, or CLOCK_NEVER. */
int64_t keyboard_deadline(const struct keyboard *keyboard);

#endif
