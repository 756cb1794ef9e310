/* The named conditions and actions that a tree's leaves can be. */
#ifndef AI_REGISTRY_H
#define AI_REGISTRY_H

#include "ai/leaf.h"

/* Looking a leaf up gives NULL if there is no such leaf. Names ignore letter case. */
const struct leaf *registry_at(int index);
const struct leaf *registry_find(const char *name);

/* The registry's parts. Each ends with an entry that has no name. */
extern const struct leaf condition_leaves[], choice_leaves[], aim_leaves[], foresight_leaves[],
    drive_leaves[], position_leaves[], survey_leaves[], class_leaves[], shop_leaves[];

#endif
