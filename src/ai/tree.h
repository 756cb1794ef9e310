/* An opponent as its file describes it: two behaviour trees and an aiming error. */
#ifndef AI_TREE_H
#define AI_TREE_H

#include "sim/rules.h"

enum { MAX_NODES = 256, MAX_NODE_DEPTH = 16, MAX_PARAMS = 10, MAX_WEIGHT = 1000, NO_NODE = -1 };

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

/* The key that makes each kind in a file, then NULL. */
extern const char *const node_keys[NODE_KINDS + 1];

struct leaf;

/* Nodes are stored parents first: a node's first child follows it, and its sibling is `end`. */
struct node {
    enum node_kind kind;
    int end;
    int weight; /* as the child of a weighted selector */
    int need;   /* how many children of a parallel must succeed */
    const struct leaf *leaf;
    int args[MAX_PARAMS];     /* in the order of the leaf's parameters */
    char shop_item[KEY_SIZE]; /* the argument of its PARAM_SHOP_ITEM, if it has one */
    char label[TITLE_SIZE];
};

struct tree {
    char title[TITLE_SIZE];
    char blurb[BLURB_SIZE];
    int angle_error, power_error; /* the most that a shot strays, either way */
    int shop_root, turn_root;     /* the shop's may be NO_NODE */
    int node_count;
    struct node nodes[MAX_NODES];
};

#endif
