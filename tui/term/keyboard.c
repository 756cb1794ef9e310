/*
 * The only user of libtermkey, which sees nothing but single keys that the key filter has passed.
 */
#include "term/keyboard.h"

#include "base/arith.h"
#include "base/memory.h"
#include "term/graphics.h"
#include "term/kitty.h"
#include "term/layout.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <termkey.h>
#include <wctype.h>

enum { PASTE_BEGINS = 200, PASTE_ENDS = 201, LAST_NUMBERED_KEY = 26 };

/* A paste whose end is lost must not hold the keyboard for ever. */
enum { PASTE_SILENCE_MS = 2000 };

struct keyboard {
    struct key_filter filter;
    TermKey *termkey;
    bool pasting;
    bool kitty;    /* the terminal said that it speaks the protocol */
    bool releases; /* the terminal has reported a release */
};

static const uint32_t symbols[TERMKEY_N_SYMS] = {
    [TERMKEY_SYM_BACKSPACE] = K_BACKSPACE,
    [TERMKEY_SYM_DEL] = K_BACKSPACE,
    [TERMKEY_SYM_TAB] = K_TAB,
    [TERMKEY_SYM_ENTER] = K_ENTER,
    [TERMKEY_SYM_KPENTER] = K_ENTER,
    [TERMKEY_SYM_ESCAPE] = K_ESCAPE,
    [TERMKEY_SYM_SPACE] = ' ',
    [TERMKEY_SYM_UP] = K_UP,
    [TERMKEY_SYM_DOWN] = K_DOWN,
    [TERMKEY_SYM_LEFT] = K_LEFT,
    [TERMKEY_SYM_RIGHT] = K_RIGHT,
    [TERMKEY_SYM_INSERT] = K_INSERT,
    [TERMKEY_SYM_DELETE] = K_DELETE,
    [TERMKEY_SYM_PAGEUP] = K_PAGE_UP,
    [TERMKEY_SYM_PAGEDOWN] = K_PAGE_DOWN,
    [TERMKEY_SYM_HOME] = K_HOME,
    [TERMKEY_SYM_FIND] = K_HOME, /* as tmux, screen and PuTTY send them */
    [TERMKEY_SYM_END] = K_END,
    [TERMKEY_SYM_SELECT] = K_END,
};

/* Given xterm's entry for the mouse, libtermkey reads its reports in the wrong format. */
static const char *hide_mouse(const char *name, const char *value, void *unused)
{
    (void)unused;
    return strcmp(name, "key_mouse") == 0 ? NULL : value;
}

struct keyboard *keyboard_new(const char *type)
{
    struct keyboard *keyboard = xcalloc(1, sizeof *keyboard);

    keyboard->termkey = termkey_new_abstract(type, TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_CONVERTKP |
                                                       TERMKEY_FLAG_NOSTART);
    if (!keyboard->termkey) /* with its own CSI driver to fall back on, only for want of memory */
        abort();
    keyboard->filter.escape_delay = KEY_FILTER_ESCAPE_MS;
    termkey_hook_terminfo_getstr(keyboard->termkey, hide_mouse, NULL);
    termkey_start(keyboard->termkey);
    return keyboard;
}

void keyboard_free(struct keyboard *keyboard)
{
    termkey_destroy(keyboard->termkey);
    free(keyboard);
}

void keyboard_set_escape_delay(struct keyboard *keyboard, int delay)
{
    keyboard->filter.escape_delay = delay;
}

void keyboard_await_answer(struct keyboard *keyboard, bool awaited)
{
    keyboard->filter.answer_awaited = awaited;
}

static bool read_mouse(TermKey *termkey, const TermKeyKey *raw, struct key *key)
{
    static const uint32_t buttons[] = {K_MOUSE,       K_MOUSE,    0,
                                       K_MOUSE_RIGHT, K_WHEEL_UP, K_WHEEL_DOWN};
    TermKeyMouseEvent event;
    int button, line, column;

    termkey_interpret_mouse(termkey, raw, &event, &button, &line, &column);
    if (event == TERMKEY_MOUSE_UNKNOWN || button >= COUNT_OF(buttons))
        return false;
    key->code = buttons[button];
    key->motion = event == TERMKEY_MOUSE_PRESS  ? KEY_PRESSED
                  : event == TERMKEY_MOUSE_DRAG ? KEY_REPEATED
                                                : KEY_RELEASED;
    key->x = max(column - 1, 0);
    key->y = max(line - 1, 0);
    key->exact = true;
    return key->code == K_MOUSE || (key->code && key->motion == KEY_PRESSED);
}

static bool decode(TermKey *termkey, const char *bytes, size_t size, struct key *key)
{
    TermKeyKey raw, extra;
    bool whole = true;

    termkey_push_bytes(termkey, bytes, size);
    if (termkey_getkey_force(termkey, &raw) != TERMKEY_RES_KEY)
        return false;
    while (termkey_getkey_force(termkey, &extra) == TERMKEY_RES_KEY)
        whole = false;
    if (!whole || raw.type == TERMKEY_TYPE_UNKNOWN_CSI)
        return false;
    key->mods |= (unsigned)raw.modifiers & (MOD_SHIFT | MOD_ALT | MOD_CTRL);
    if (raw.type == TERMKEY_TYPE_MOUSE)
        return read_mouse(termkey, &raw, key);
    if (raw.type == TERMKEY_TYPE_UNICODE && raw.code.codepoint < K_ENTER)
        key->code = (uint32_t)raw.code.codepoint;
    if (raw.type == TERMKEY_TYPE_KEYSYM && raw.code.sym > 0 && raw.code.sym < TERMKEY_N_SYMS)
        key->code = symbols[raw.code.sym];
    if (raw.type == TERMKEY_TYPE_FUNCTION && raw.code.number <= K_F12 - K_F1 + 1)
        key->code = K_F1 + (uint32_t)raw.code.number - 1;
    return key->code != 0;
}

static bool read_plain(struct keyboard *keyboard, const struct piece *piece, struct key *key)
{
    /* Terminals differ in which of two controls each of these keys sends. */
    if (piece->size == 1 && (*piece->bytes == '\n' || *piece->bytes == '\b')) {
        key->code = *piece->bytes == '\n' ? K_ENTER : K_BACKSPACE;
        return true;
    }
    return decode(keyboard->termkey, piece->bytes, piece->size, key);
}

/* The sequence is written afresh, without the numbers that libtermkey would misread. */
static bool read_sequence(struct keyboard *keyboard, const struct piece *piece, struct key *key)
{
    int number = piece->fields[0][0], size;
    char plain[PIECE_SIZE];

    if (piece->leader == '<' && toupper(piece->final) == 'M') {
        size = snprintf(plain, sizeof plain, "\033[<%d;%d;%d%c", number, piece->fields[1][0],
                        piece->fields[2][0], piece->final);
        return number < 0x80 && decode(keyboard->termkey, plain, (size_t)size, key);
    }
    if (piece->leader || !kitty_read_state(piece, key))
        return false;
    keyboard->releases |= key->motion == KEY_RELEASED;
    key->exact = keyboard->kitty && (keyboard->releases || piece->final == 'u');
    if (piece->final == 'u')
        return kitty_read_code(piece, key);
    if (piece->final == '~' && number <= LAST_NUMBERED_KEY)
        size = snprintf(plain, sizeof plain, "\033[%d~", number);
    else if (strchr("ABCDFHPQRSZabcd", piece->final))
        size = snprintf(plain, sizeof plain, "\033%c%c", strchr("PQRS", piece->final) ? 'O' : '[',
                        piece->final);
    else
        return false;
    return decode(keyboard->termkey, plain, (size_t)size, key);
}

static bool begins_with(const struct piece *piece, const char *text)
{
    return strncmp(piece->bytes, text, strlen(text)) == 0;
}

/* The answer lists the colours that are set, with colons or semicolons, in one of several forms. */
static bool read_colours(const struct piece *piece, struct input *input)
{
    input->kind = INPUT_TRUE_COLOUR;
    return piece->bytes[1] == 'P' &&
           (strstr(piece->bytes, ":1:2:3") || strstr(piece->bytes, ";1;2;3"));
}

/* The answer is "11;rgb:R/G/B", and the first digit of each is enough to tell light from dark. */
static bool read_background(const struct piece *piece, struct input *input)
{
    static const int weights[] = {3, 6, 1}, middle = 75;
    const char *at = piece->bytes;
    int brightness = 0;

    if (!begins_with(piece, "\033]11;rgb"))
        return false;
    for (int i = 0; i < COUNT_OF(weights); i++) {
        at = strchr(at, i ? '/' : ':');
        if (!at || !isxdigit((unsigned char)*++at))
            return false;
        brightness += weights[i] * (int)strtol((char[]){*at, '\0'}, NULL, 16);
    }
    input->kind = brightness > middle ? INPUT_LIGHT : INPUT_DARK;
    return true;
}

static bool read_string(const struct piece *piece, struct input *input)
{
    if (begins_with(piece, GRAPHICS_ANSWER))
        input->kind = INPUT_GRAPHICS;
    else if (begins_with(piece, "\033P>|") && !begins_with(piece, "\033P>|tmux"))
        input->kind = INPUT_NAMED;
    else
        return read_background(piece, input) || read_colours(piece, input);
    return true;
}

static bool read_csi(struct keyboard *keyboard, const struct piece *piece, struct input *input)
{
    int number = piece->fields[0][0];

    if (piece->final == '~' && (number == PASTE_BEGINS || number == PASTE_ENDS)) {
        keyboard->pasting = number == PASTE_BEGINS;
        return false;
    }
    if (piece->final == 'n' && !piece->leader) {
        input->kind = INPUT_STATUS;
        return true;
    }
    if (piece->final == 'u' && piece->leader == '?') {
        keyboard->kitty = true;
        input->kind = INPUT_KITTY;
        return true;
    }
    if (piece->final == 'R' && piece->fields[1][0] && keyboard->filter.answer_awaited) {
        input->kind = INPUT_WIDE; /* at other times this is F3 with a modifier */
        return number == 1 && piece->fields[1][0] == 3;
    }
    if (piece->final == 'O' && !piece->leader) {
        input->key.code = K_FOCUS_LOST;
        return true;
    }
    return read_sequence(keyboard, piece, &input->key);
}

static bool read_piece(struct keyboard *keyboard, const struct piece *piece, struct input *input)
{
    struct key *key = &input->key;

    *input = (struct input){INPUT_KEY, {.time = piece->time, .pasted = keyboard->pasting}};
    if (piece->kind == PIECE_STRING)
        return read_string(piece, input);
    if (!(piece->kind == PIECE_CSI ? read_csi(keyboard, piece, input)
                                   : read_plain(keyboard, piece, key)))
        return false;
    if (!key->latin && key->code < K_ENTER)
        key->latin = layout_latin(key->code);
    return input->kind != INPUT_KEY || key->code >= K_ENTER || iswprint(key->code);
}

void keyboard_feed(struct keyboard *keyboard, const void *bytes, size_t size, int64_t now)
{
    if (now - keyboard->filter.fed > PASTE_SILENCE_MS)
        keyboard->pasting = false;
    key_filter_feed(&keyboard->filter, bytes, size, now);
}

bool keyboard_next(struct keyboard *keyboard, int64_t now, struct input *input)
{
    struct piece piece;

    while (key_filter_next(&keyboard->filter, now, &piece))
        if (read_piece(keyboard, &piece, input))
            return true;
    return false;
}

int64_t keyboard_deadline(const struct keyboard *keyboard)
{
    return key_filter_deadline(&keyboard->filter);
}
