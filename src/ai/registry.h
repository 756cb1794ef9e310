/* The named conditions and actions that a tree's leaves can be. */
#ifndef AI_REGISTRY_H
#define AI_REGISTRY_H

#include "ai/leaf.h"

/* The leaves of the registry and of every mode, from index 0. Returns NULL past the last. */
const struct leaf *registry_at(int index);
/* The leaf of a name in any letter case, or NULL. */
const struct leaf *registry_find(const char *name);

/* The registry's parts. Each ends with an entry that has no name. */
extern const struct leaf condition_leaves[], choice_leaves[], aim_leaves[], foresight_leaves[],
    drive_leaves[], position_leaves[], survey_leaves[], class_leaves[], shop_leaves[];

#endif
