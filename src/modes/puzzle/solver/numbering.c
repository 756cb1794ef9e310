#include "modes/puzzle/solver/numbering.h"

#include "base/memory.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

struct numbering_slot {
    uint32_t key;
    int ordinal; /* 1 + the key's number, or 0 in a free slot */
};

static struct numbering_slot *slot_of(const struct numbering *numbering, uint32_t key)
{
    size_t mask = numbering->capacity - 1, index = key & mask;

    while (numbering->slots[index].ordinal && numbering->slots[index].key != key)
        index = (index + 1) & mask;
    return &numbering->slots[index];
}

static void grow(struct numbering *numbering)
{
    struct numbering old = *numbering;

    numbering->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    numbering->slots = xcalloc(numbering->capacity, sizeof *numbering->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].ordinal)
            *slot_of(numbering, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

int numbering_of(struct numbering *numbering, uint32_t key)
{
    if (2 * (size_t)numbering->count >= numbering->capacity)
        grow(numbering);

    struct numbering_slot *slot = slot_of(numbering, key);
    if (!slot->ordinal)
        *slot = (struct numbering_slot){key, ++numbering->count};
    return slot->ordinal - 1;
}

void numbering_free(struct numbering *numbering)
{
    free(numbering->slots);
    *numbering = (struct numbering){0};
}
