/* Which keys do which actions. */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include "base/error.h"
#include "input/action.h"
#include "term/key.h"

enum { MAX_BOUND = 6, BOUND_TEXT_SIZE = MAX_BOUND * KEY_NAME_SIZE };

struct binding {
    int count;
    struct key keys[MAX_BOUND];
    bool chosen; /* the user chose these keys, so they win over any default */
};

/* The keys of every action. No key does two things on one screen. */
struct bindings {
    struct binding of[ACTIONS];
};

void bindings_init(struct bindings *bindings);

/* What a key does on a screen that listens to `keymaps`, or ACTION_NONE. */
enum action bindings_find(const struct bindings *bindings, unsigned keymaps, const struct key *key);

/*
 * The key that was meant. One that does nothing on that screen may be the right key in another
 * layout, or with Caps Lock on.
 */
struct key bindings_meant(const struct bindings *bindings, unsigned keymaps, struct key key);

/* Whether `other` has this key, on some screen that has `action` too. */
bool bindings_clash(const struct bindings *bindings, enum action action, enum action other,
                    const struct key *key);

/* Gives an action just these keys, and takes them from any that would clash. */
void bindings_set(struct bindings *bindings, enum action action, const struct binding *binding);

/* Reads key names with spaces between, or "none". binding_format() writes them. */
bool binding_parse(struct binding *binding, const char *text, struct error *error);
void binding_format(char text[BOUND_TEXT_SIZE], const struct binding *binding, bool symbols);

void binding_remove(struct binding *binding, const struct key *key);

#endif
