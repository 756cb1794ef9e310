/* Turns a terminal's bytes into keys and answers to queries. It does no I/O. */
#ifndef TERM_KEYBOARD_H
#define TERM_KEYBOARD_H

#include "term/key.h"
#include "term/key_filter.h"

enum input_kind {
    INPUT_KEY,
    INPUT_STATUS, /* a status query was answered */
    INPUT_KITTY,  /* the terminal speaks the kitty protocol */
    INPUT_DARK,   /* the terminal's background is dark */
    INPUT_LIGHT,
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

/* A lone Esc is a key after this many milliseconds, or much later while an answer is awaited. */
void keyboard_set_escape_delay(struct keyboard *keyboard, int delay);
void keyboard_await_answer(struct keyboard *keyboard, bool awaited);

/* Feed at most KEY_FILTER_FEED_SIZE bytes, then take all that they make. */
void keyboard_feed(struct keyboard *keyboard, const void *bytes, size_t size, int64_t now);
bool keyboard_next(struct keyboard *keyboard, int64_t now, struct input *input);
int64_t keyboard_deadline(const struct keyboard *keyboard);

#endif
