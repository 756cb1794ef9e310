/* An opponent as its file describes it: behaviour trees, aiming errors and lines. */
#ifndef AI_TREE_H
#define AI_TREE_H

#include "sim/rules.h"

enum { MAX_NODES = 512, MAX_NODE_DEPTH = 48, MAX_PARAMS = 10, MAX_WEIGHT = 1000, NO_NODE = -1 };

enum node_kind {
    NODE_SEQUENCE,
    NODE_SELECTOR,
    NODE_WEIGHTED,
    NODE_PARALLEL,
    NODE_NOT,
    NODE_TRY,
    NODE_IF, /* its children are the condition, then what that guards */
    NODE_CONDITION,
    NODE_ACTION,
    NODE_KINDS,
};

/* Whether a node of this kind has a list of children. */
static inline bool node_has_list(enum node_kind kind)
{
    return kind == NODE_SEQUENCE || kind == NODE_SELECTOR || kind == NODE_WEIGHTED ||
           kind == NODE_PARALLEL;
}

static inline bool node_is_leaf(enum node_kind kind)
{
    return kind == NODE_CONDITION || kind == NODE_ACTION;
}

/* The key that makes each kind in a file, then NULL. */
extern const char *const node_keys[NODE_KINDS + 1];

struct leaf;

/* Nodes are stored parents first: a node's first child follows it, and its sibling is `end`. */
struct node {
    enum node_kind kind;
    int end;    /* the index after its last descendant */
    int weight; /* its share of the chance, as the child of a NODE_WEIGHTED */
    int need;   /* how many children of a parallel must succeed */
    const struct leaf *leaf;
    int args[MAX_PARAMS];     /* in the order of the leaf's parameters */
    char shop_item[KEY_SIZE]; /* the argument of its PARAM_SHOP_ITEM, if it has one */
    char label[TITLE_SIZE];
};

/* The most that a shot strays either way, in tenths of a degree and in points of power. */
struct aim_error {
    int angle, power;
};

enum occasion { OCCASION_HIT, OCCASION_MISS, OCCASION_FALL, OCCASION_DEATH, OCCASIONS };

enum { MAX_LINES = 16, LINE_SIZE = 96, MODE_TASTES = 4 };

struct tree {
    char title[TITLE_SIZE];
    char blurb[BLURB_SIZE];
    char tank_class[KEY_SIZE];    /* the class that it takes if the rules have it; or empty */
    struct aim_error error;       /* once it has found the range */
    struct aim_error first_error; /* in a first shot at a target */
    int line_counts[OCCASIONS];
    char lines[OCCASIONS][MAX_LINES][LINE_SIZE];
    int shop_root, promotion_root, turn_root; /* only `turn_root` is never NO_NODE */
    int tastes[MAX_MODES]
              [MODE_TASTES]; /* what each mode reads from the file, by its row in mode_table */
    struct tree *commander;  /* owned, and run from its `turn_root`; or NULL */
    int node_count;
    struct node nodes[MAX_NODES];
};

#endif
