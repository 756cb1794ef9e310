#include "term/key.h"

#include "base/arith.h"
#include "base/text.h"

#include <string.h>
#include <strings.h>
#include <wctype.h>

/* The first name of each key is the one that is written. */
static const struct {
    uint32_t code;
    const char *name, *symbol;
} names[] = {
    {' ', "Space", NULL},
    {';', "Semicolon", ";"},
    {K_ENTER, "Enter", NULL},
    {K_ESCAPE, "Esc", NULL},
    {K_TAB, "Tab", NULL},
    {K_BACKSPACE, "Backspace", "Bksp"},
    {K_DELETE, "Delete", "Del"},
    {K_INSERT, "Insert", "Ins"},
    {K_LEFT, "Left", "←"},
    {K_RIGHT, "Right", "→"},
    {K_UP, "Up", "↑"},
    {K_DOWN, "Down", "↓"},
    {K_HOME, "Home", NULL},
    {K_END, "End", NULL},
    {K_PAGE_UP, "PageUp", "PgUp"},
    {K_PAGE_DOWN, "PageDown", "PgDn"},
    {K_ENTER, "Return", NULL},
    {K_ESCAPE, "Escape", NULL},
    {'#', "Hash", "#"},
};

static const struct {
    unsigned bit;
    const char *name;
} modifiers[] = {{MOD_CTRL, "Ctrl"}, {MOD_ALT, "Alt"}, {MOD_SHIFT, "Shift"}};

static unsigned take_modifier(const char **name)
{
    for (int i = 0; i < COUNT_OF(modifiers); i++) {
        size_t size = strlen(modifiers[i].name);
        const char *text = *name;

        if (strncasecmp(text, modifiers[i].name, size) == 0 &&
            (text[size] == '-' || text[size] == '+')) {
            *name += size + 1;
            return modifiers[i].bit;
        }
    }
    return 0;
}

static uint32_t parse_code(const char *name)
{
    const char *rest = name;
    wchar_t code = text_next(&rest);
    long long number;

    if (!*rest && (code != '?' || *name == '?'))
        return iswgraph((wint_t)code) ? (uint32_t)code : 0;
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(name, names[i].name) == 0 ||
            (names[i].symbol && strcasecmp(name, names[i].symbol) == 0))
            return names[i].code;
    if ((code == 'F' || code == 'f') && text_to_number(rest, 1, K_F12 - K_F1 + 1, &number))
        return K_F1 + (uint32_t)number - 1;
    return 0;
}

bool key_parse(struct key *key, const char *name)
{
    *key = (struct key){0};
    for (unsigned bit; (bit = take_modifier(&name));)
        key->mods |= bit;
    key->code = parse_code(name);
    if (key->code >= K_ENTER)
        return true;

    /* Terminals cannot tell Ctrl-L from Ctrl-l, and what Shift does to a symbol is the layout's. */
    if (key->mods & MOD_SHIFT && !iswalpha(key->code))
        return false;
    if (key->mods & MOD_CTRL)
        key->code = towlower(key->code);
    else if (key->mods & MOD_SHIFT)
        key->code = towupper(key->code);
    key->mods &= ~(unsigned)MOD_SHIFT;
    return key->code != 0;
}

void key_name(char name[KEY_NAME_SIZE], const struct key *key, bool symbols)
{
    *name = '\0';
    for (int i = 0; i < COUNT_OF(modifiers); i++)
        if (key->mods & modifiers[i].bit)
            text_append(name, KEY_NAME_SIZE, "%s-", modifiers[i].name);
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i].code == key->code) {
            text_append(name, KEY_NAME_SIZE, "%s",
                        symbols && names[i].symbol ? names[i].symbol : names[i].name);
            return;
        }
    }
    if (key->code >= K_F1)
        text_append(name, KEY_NAME_SIZE, "F%u", key->code - K_F1 + 1);
    else
        text_append(name, KEY_NAME_SIZE, "%lc",
                    key->mods & MOD_CTRL ? towupper(key->code) : (wint_t)key->code);
}
