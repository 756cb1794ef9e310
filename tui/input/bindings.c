#include "input/bindings.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"

#include <string.h>
#include <wctype.h>

/* The keymaps that are used together, besides KEYMAP_GLOBAL. */
static const unsigned keymap_sets[] = {
    KEYMAP_BATTLE | KEYMAP_FIELD | KEYMAP_ROOM | KEYMAP_RANGE | KEYMAP_ORDERS | KEYMAP_HOLD,
    KEYMAP_BATTLE | KEYMAP_FIELD | KEYMAP_ROOM | KEYMAP_DAYS,
    KEYMAP_MENU | KEYMAP_ROUTE,
    KEYMAP_VIEWER | KEYMAP_FIELD,
    KEYMAP_MENU | KEYMAP_FIELD,
    KEYMAP_MENU | KEYMAP_SHOP | KEYMAP_ROOM,
    KEYMAP_MENU | KEYMAP_RESULTS | KEYMAP_ROOM | KEYMAP_DAYS,
    KEYMAP_MENU | KEYMAP_LIBRARY,
    KEYMAP_MENU | KEYMAP_TITLE,
    KEYMAP_MENU | KEYMAP_HELP,
    KEYMAP_MENU | KEYMAP_EDITOR | KEYMAP_MAP_EDITOR,
    KEYMAP_MENU | KEYMAP_EDITOR | KEYMAP_TREE_EDITOR,
};

/* The index of a key in a binding, or -1. */
static int binding_index(const struct binding *binding, const struct key *key)
{
    for (int i = 0; i < binding->count; i++)
        if (binding->keys[i].code == key->code && binding->keys[i].mods == key->mods)
            return i;
    return -1;
}

void binding_remove(struct binding *binding, const struct key *key)
{
    int index = binding_index(binding, key);

    if (index >= 0)
        memmove(&binding->keys[index], &binding->keys[index + 1],
                (size_t)(--binding->count - index) * sizeof *key);
}

bool binding_parse(struct binding *binding, const char *text, struct error *error)
{
    *binding = (struct binding){0};
    if (text_same(text, "none"))
        return true;
    for (const char *end = text + strlen(text); *(text = text_trimmed_start(text, end));) {
        int size = 0;

        for (const char *at = text; *at && !text_is_blank(text_next(&at));)
            size = (int)(at - text);

        bool listed = size > 1 && text[size - 1] == ',' && text[size - 2] != '-'; /* "a, b" */
        char name[2 * KEY_NAME_SIZE];
        struct key key;

        text_format(name, sizeof name, "%.*s", size - listed, text);
        text += size;
        if (!key_parse(&key, name))
            return error_set(error, _("'%s' is not a key (try x, Space, F5 or Ctrl-Left)"), name);
        if (binding_index(binding, &key) >= 0)
            continue;
        if (binding->count == MAX_BOUND)
            return error_set(error, _("an action can have at most %d keys"), MAX_BOUND);
        binding->keys[binding->count++] = key;
    }
    return binding->count > 0 || error_set(error, _("no key is given (write 'none' to have none)"));
}

void binding_format(char text[BOUND_TEXT_SIZE], const struct binding *binding, bool symbols)
{
    text_format(text, BOUND_TEXT_SIZE, "%s", binding->count ? "" : symbols ? _("none") : "none");
    for (int i = 0; i < binding->count; i++) {
        char name[KEY_NAME_SIZE];

        key_name(name, &binding->keys[i], symbols);
        text_append(text, BOUND_TEXT_SIZE, "%s%s", i ? " " : "", name);
    }
}

void bindings_init(struct bindings *bindings)
{
    struct error unused;

    *bindings = (struct bindings){0};
    for (int action = ACTION_NONE + 1; action < ACTIONS; action++)
        binding_parse(&bindings->of[action], action_specs[action].keys, &unused);
}

enum action bindings_find(const struct bindings *bindings, unsigned keymaps, const struct key *key)
{
    enum action found = ACTION_NONE;

    /* The last wins, so that a screen's own keymap comes before a general one. */
    for (enum action action = ACTION_NONE + 1; action < ACTIONS; action++)
        if (action_specs[action].keymap & (keymaps | KEYMAP_GLOBAL) &&
            binding_index(&bindings->of[action], key) >= 0 &&
            bindings->of[action].chosen >= bindings->of[found].chosen)
            found = action;
    return found;
}

struct key bindings_meant(const struct bindings *bindings, unsigned keymaps, struct key key)
{
    if (key.code >= K_ENTER || bindings_find(bindings, keymaps, &key))
        return key;

    uint32_t latin = key.latin ? key.latin : key.code;
    const uint32_t guesses[] = {towlower(key.code), latin};

    for (int i = 0; i < COUNT_OF(guesses); i++) {
        key.code = guesses[i];
        if (bindings_find(bindings, keymaps, &key))
            return key;
    }
    key.code = towlower(latin);
    return key;
}

static bool used_together(enum action a, enum action b)
{
    unsigned both = action_specs[a].keymap | action_specs[b].keymap;

    for (int i = 0; i < COUNT_OF(keymap_sets); i++)
        if ((both & (keymap_sets[i] | KEYMAP_GLOBAL)) == both)
            return true;
    return false;
}

bool bindings_clash(const struct bindings *bindings, enum action action, enum action other,
                    const struct key *key)
{
    return other != action && binding_index(&bindings->of[other], key) >= 0 &&
           used_together(action, other);
}

void bindings_set(struct bindings *bindings, enum action action, const struct binding *binding)
{
    bindings->of[action] = *binding;
    bindings->of[action].chosen = true;
    for (int i = 0; i < binding->count; i++)
        for (enum action other = ACTION_NONE + 1; other < ACTIONS; other++)
            if (bindings_clash(bindings, action, other, &binding->keys[i]))
                binding_remove(&bindings->of[other], &binding->keys[i]);
}
