/* A leaf of a tree, which is a condition or an action, and one call of it. */
#ifndef AI_LEAF_H
#define AI_LEAF_H

#include "ai/tree.h"

enum node_status {
    UNASKED,
    FAILED,
    SUCCEEDED,
    RUNNING,
    BUSY, /* running, with a trial under way: no other leaf may have a step first */
};

enum param_type { PARAM_NUMBER, PARAM_CHOICE, PARAM_SHOP_ITEM };

struct param {
    const char *name;
    enum param_type type;
    int otherwise;              /* the argument where a file gives none */
    int min, max;               /* the range of a PARAM_NUMBER */
    const char *const *choices; /* the words of a PARAM_CHOICE, ending in NULL */
    bool required;
};

/* clang-format off */
#define NUMBER_PARAM(name, otherwise, low, high) {name, PARAM_NUMBER, otherwise, low, .max = (high)}
#define CHOICE_PARAM(name, otherwise, names) {name, PARAM_CHOICE, otherwise, .choices = (names)}
#define SHOP_ITEM_PARAM(name, needed) {name, PARAM_SHOP_ITEM, .required = (needed)}
/* clang-format on */

enum { NOTE_SIZE = 96 };

/* What one node remembers during one decision. */
struct call {
    const struct node *node;
    enum node_status status;
    int step;             /* how often a leaf has answered RUNNING */
    int work;             /* the work that a leaf has done before this step: see trial.h */
    int cursor;           /* for the node to use as it likes; it starts at 0 */
    char note[NOTE_SIZE]; /* what it found, for whoever asks why */
};

enum tree_kind {
    TREE_SHOP = 1,
    TREE_TURN = 2,
    TREE_PROMOTION = 4,
    TREE_COMMANDER = 8,
    TREE_ANY = 15
};

struct ai_context;

struct leaf {
    const char *name, *help;
    enum node_kind kind;
    enum tree_kind trees; /* a bit for each kind of tree that it may stand in */
    /* Does a millisecond's work at most, and is called again for as long as it is running. */
    enum node_status (*run)(struct ai_context *context, struct call *call);
    struct param params[MAX_PARAMS];
};

int leaf_param_count(const struct leaf *leaf);

/* The argument for the leaf's parameter `name`. For a PARAM_CHOICE it is the index of the word. */
int call_arg(const struct call *call, const char *name);

/* Adds `text` to a call's note, or nothing if it does not fit. */
void call_say(struct call *call, const char *text);
/* Adds `clause` to a call's note, with `number` in place of its %d and `key` in place of any %s. */
void call_say_number(struct call *call, const char *clause, int number, const char *key);

static inline enum node_status status_of(bool success)
{
    return success ? SUCCEEDED : FAILED;
}

#endif
