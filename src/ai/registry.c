#include "ai/registry.h"

#include "ai/mode_ai.h"
#include "base/arith.h"
#include "base/text_fold.h"

#include <stddef.h>

static const struct leaf *const parts[] = {
    condition_leaves, choice_leaves, aim_leaves,   foresight_leaves, drive_leaves,
    position_leaves,  survey_leaves, class_leaves, shop_leaves,
};

/* The leaf at `*index` of a list. If the list is shorter, it returns NULL and takes its length off.
 */
static const struct leaf *pick(const struct leaf *list, int *index)
{
    for (const struct leaf *leaf = list; leaf && leaf->name; leaf++)
        if ((*index)-- == 0)
            return leaf;
    return NULL;
}

const struct leaf *registry_at(int index)
{
    const struct leaf *leaf = NULL;

    for (int i = 0; !leaf && i < COUNT_OF(parts); i++)
        leaf = pick(parts[i], &index);
    for (int i = 0; !leaf && mode_table[i]; i++)
        leaf = pick(mode_ai(mode_table[i])->leaves, &index);
    return leaf;
}

const struct leaf *registry_find(const char *name)
{
    const struct leaf *leaf;

    for (int i = 0; (leaf = registry_at(i)); i++)
        if (text_same(leaf->name, name))
            break;
    return leaf;
}
