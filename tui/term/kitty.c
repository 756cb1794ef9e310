#include "term/kitty.h"

#include "base/arith.h"

#include <string.h>
#include <wctype.h>

enum { CAPS_LOCK = 64, NUM_LOCK = 128 };
enum { FIRST_PRIVATE = 0xE000, LAST_PRIVATE = 0xF8FF, FIRST_KEYPAD = 57399 };

/* The fields of a CSI u, and the parts of its key and of its state. */
enum { FIELD_KEY, FIELD_STATE, FIELD_TEXT };
enum { PART_CODE, PART_SHIFTED, PART_LATIN };
enum { PART_MODIFIERS, PART_MOTION };

/* clang-format off */
static const uint32_t keypad[] = {
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '/', '*', '-', '+', K_ENTER, '=', ',',
    K_LEFT, K_RIGHT, K_UP, K_DOWN, K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END, K_INSERT, K_DELETE,
};
/* clang-format on */

bool kitty_read_state(const struct piece *piece, struct key *key)
{
    const int *state = piece->fields[FIELD_STATE];
    unsigned held = (unsigned)max(state[PART_MODIFIERS] - 1, 0) & ~(unsigned)(CAPS_LOCK | NUM_LOCK);

    key->mods = held & (MOD_SHIFT | MOD_ALT | MOD_CTRL);
    key->motion = (enum key_motion)clamp(state[PART_MOTION] - 1, KEY_PRESSED, KEY_RELEASED);
    return key->mods == held || key->motion == KEY_RELEASED;
}

static uint32_t special_key(int code)
{
    if (code >= FIRST_KEYPAD && code < FIRST_KEYPAD + COUNT_OF(keypad))
        return keypad[code - FIRST_KEYPAD];
    return code == '\r'     ? K_ENTER
           : code == '\033' ? K_ESCAPE
           : code == '\t'   ? K_TAB
           : code == '\177' ? K_BACKSPACE
                            : 0;
}

/* For a terminal that does not say what Shift makes of a key, the US layout is the best guess. */
static uint32_t guess_shifted(int code)
{
    static const char plain[] = "`1234567890-=[]\\;',./", shifted[] = "~!@#$%^&*()_+{}|:\"<>?";
    const char *found = code < 0x80 ? strchr(plain, code) : NULL;

    return found ? (uint32_t)shifted[found - plain] : towupper((wint_t)code);
}

bool kitty_read_code(const struct piece *piece, struct key *key)
{
    const int *codes = piece->fields[FIELD_KEY];
    int code = codes[PART_CODE], text = piece->fields[FIELD_TEXT][0];

    key->code = special_key(code);
    if (key->code >= K_ENTER)
        return true;
    if (code >= 0x80 && codes[PART_LATIN])
        key->latin =
            key->mods & MOD_SHIFT ? guess_shifted(codes[PART_LATIN]) : (uint32_t)codes[PART_LATIN];
    if (text) /* but Caps Lock must not turn h into H, which is another action */
        key->code = key->mods & MOD_SHIFT ? towupper((wint_t)text) : towlower((wint_t)text);
    else if (key->mods & MOD_CTRL)
        key->code = (uint32_t)(codes[PART_LATIN] && code >= 0x80 ? codes[PART_LATIN] : code);
    else if (key->mods & MOD_SHIFT)
        key->code = codes[PART_SHIFTED] ? (uint32_t)codes[PART_SHIFTED] : guess_shifted(code);
    else if (!key->code)
        key->code = (uint32_t)code;
    key->mods &= ~(unsigned)MOD_SHIFT;
    return key->code < FIRST_PRIVATE || key->code > LAST_PRIVATE;
}
