#include "ai/registry.h"

#include "base/arith.h"
#include "base/text_fold.h"

#include <stddef.h>

static const struct leaf *const parts[] = {
    condition_leaves, choice_leaves, aim_leaves,   foresight_leaves, drive_leaves,
    position_leaves,  survey_leaves, class_leaves, shop_leaves,      commander_leaves,
};

const struct leaf *registry_at(int index)
{
    for (int i = 0; i < COUNT_OF(parts); i++)
        for (const struct leaf *leaf = parts[i]; leaf->name; leaf++)
            if (index-- == 0)
                return leaf;
    return NULL;
}

const struct leaf *registry_find(const char *name)
{
    const struct leaf *leaf;

    for (int i = 0; (leaf = registry_at(i)); i++)
        if (text_same(leaf->name, name))
            break;
    return leaf;
}
