/* Everything that a terminal can send, as one small value that holds no type of a library. */
#ifndef TERM_KEY_H
#define TERM_KEY_H

#include <stdbool.h>
#include <stdint.h>

/* A key's code is the character that it types, or one of these. */
enum {
    K_ENTER = 0x110000,
    K_ESCAPE,
    K_TAB,
    K_BACKSPACE,
    K_DELETE,
    K_INSERT,
    K_LEFT,
    K_RIGHT,
    K_UP,
    K_DOWN,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_F1,
    K_F12 = K_F1 + 11,
    K_MOUSE, /* the left button; KEY_REPEATED is a drag */
    K_MOUSE_RIGHT,
    K_WHEEL_UP,
    K_WHEEL_DOWN,
    K_FOCUS_LOST,
};

/* Shift is reported only with keys that type nothing: Shift-a is 'A'. */
enum { MOD_SHIFT = 1, MOD_ALT = 2, MOD_CTRL = 4 };

/* Without the kitty protocol, only the mouse ever repeats or is released. */
enum key_motion { KEY_PRESSED, KEY_REPEATED, KEY_RELEASED };

struct key {
    uint32_t code;
    uint32_t latin; /* what the same key types in the US layout, if that is known to differ */
    unsigned mods;
    enum key_motion motion;
    int x, y;     /* the mouse's cell, from 0 */
    int64_t time; /* when it arrived */
    bool exact;   /* its repeats and its release will be reported as such */
    bool pasted;
};

enum { KEY_NAME_SIZE = 32 };

/* Whether a key types a character. */
static inline bool key_types(const struct key *key)
{
    return key->code < K_ENTER && !key->mods;
}

/* Whether a key is on the keyboard, and is not the mouse or a change of focus. */
static inline bool key_on_keyboard(const struct key *key)
{
    return key->code < K_MOUSE;
}

/* Reads a name such as "x", "Space" or "Ctrl-Left". Case matters only in a lone letter. */
bool key_parse(struct key *key, const char *name);
/* Writes the name that key_parse() reads or, with `symbols`, one that has arrows for words. */
void key_name(char name[KEY_NAME_SIZE], const struct key *key, bool symbols);

#endif
