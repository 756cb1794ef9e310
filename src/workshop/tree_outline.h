/* An opponent's file as rows of an outline, and the changes that can be made at a row. */
#ifndef WORKSHOP_TREE_OUTLINE_H
#define WORKSHOP_TREE_OUTLINE_H

#include "ai/tree.h"

#include <jansson.h>

enum { MAX_OUTLINE_ROWS = 2 * MAX_NODES, OUTLINE_PATH_SIZE = 256 };

enum section { SECTION_TURN, SECTION_SHOP, SECTION_PROMOTION, SECTION_COMMANDER, SECTIONS };

/* A section's heading, or a place for a node. It may be anything that a file can say. */
struct outline_row {
    enum section section;
    int depth, parent; /* a heading has 0 and -1 */
    int order;         /* among its section's nodes, as a loaded tree has them */
    json_t *node;      /* NULL for a heading, and for an empty place */
    json_t *holder;    /* the array or the object that it is in */
    const char *key;   /* its key there, or NULL in an array */
    size_t index;
    bool inherited; /* from the built-in file that this one extends, until it is changed */
    char path[OUTLINE_PATH_SIZE]; /* as mistakes name it */
};

struct tree_outline {
    json_t *file; /* a copy, with the inherited trees written in */
    json_t *original;
    int count;
    struct outline_row rows[MAX_OUTLINE_ROWS];
};

/* Makes the rows of a file. `outline` is all zeroes, or an earlier outline. `whole` is the file
 * with all that it inherits from users' opponents. */
void tree_outline_read(struct tree_outline *outline, json_t *file, const json_t *whole);
void tree_outline_free(struct tree_outline *outline);

/* The kind of a node, or NODE_KINDS for JSON that is no node. */
enum node_kind tree_node_kind(const json_t *node);

/* A leaf's entry in the registry, or NULL. */
const struct leaf *tree_node_leaf(const json_t *node);

/* A new node with no children: of that `kind` or, for a leaf, of that `leaf`. */
json_t *tree_node_new(enum node_kind kind, const struct leaf *leaf);

/*
 * tree_outline_add(), _wrap(), _unwrap(), _delete() and the moves change the outline's copy of the
 * file. Each returns the node that the cursor should follow, or NULL if the change cannot be made
 * at that row. The rows are then stale.
 */

/*
 * Takes `node`, and puts it at `row`: in the place if that is empty, first among the children if
 * the row's node has a list of them, or else after the row's node.
 */
json_t *tree_outline_add(struct tree_outline *outline, int row, json_t *node);
json_t *tree_outline_wrap(struct tree_outline *outline, int row, enum node_kind kind);
json_t *tree_outline_unwrap(struct tree_outline *outline, int row);
json_t *tree_outline_delete(struct tree_outline *outline, int row);

/* Moves a node up (`step` -1) or down (1) among its siblings. */
json_t *tree_outline_move(struct tree_outline *outline, int row, int step);
/* Moves a node out of its parent. */
json_t *tree_outline_move_out(struct tree_outline *outline, int row);
/* Makes a node the last child of the sibling before it. */
json_t *tree_outline_move_in(struct tree_outline *outline, int row);

/* The file after a change to the section `changed`, as a new reference. */
json_t *tree_outline_file(const struct tree_outline *outline, enum section changed);

/* Makes the rows anew from the changed copy, and returns the one that has `node`, or -1. */
int tree_outline_find(struct tree_outline *outline, const json_t *node);

#endif
