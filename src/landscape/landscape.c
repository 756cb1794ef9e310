#include "landscape/landscape.h"

#include "base/arith.h"
#include "base/hash.h"
#include "landscape/terrain.h"

#include <stddef.h>

/* A seed picks among the PICKED after peaks. Adding to them would change what every seed gives. */
enum { PICKED = 3, PICK_SALT = 0x1A2D };

static const struct landscape landscapes[] = {
    {"peaks", "Bare rock summits over thin soil: the original", peaks_paint},
    {"dunes", "Deep, loose beds that slide at every shot", dunes_paint},
    {"canyon", "Mesas and arches that fall when a leg is cut", canyon_paint},
    {"isles", "Islands in the air, and a long way down", isles_paint},
};

const struct landscape *landscape_at(int index)
{
    return index >= 0 && index < COUNT_OF(landscapes) ? &landscapes[index] : NULL;
}

/* Not strcasecmp(), whose answer depends on the locale. */
static bool is_named(const struct landscape *landscape, const char *name)
{
    for (const char *own = landscape->name; *own; own++, name++)
        if (*name != *own && *name != *own - 'a' + 'A')
            return false;
    return *name == '\0';
}

const struct landscape *landscape_find(const char *name)
{
    for (int i = 0; i < COUNT_OF(landscapes); i++)
        if (is_named(&landscapes[i], name))
            return &landscapes[i];
    return NULL;
}

const struct landscape *landscape_pick(uint32_t seed)
{
    return &landscapes[1 + chance(seed, 0, PICK_SALT, 0) % PICKED];
}

void landscape_settle(struct ground *ground, uint32_t seed, struct settling *settling)
{
    ground_anchor(ground);
    ground_wake(ground, 0, GRID_HEIGHT - 1);
    settle_begin(settling, ground, seed);
    settle_finish(settling, ground);
}

void landscape_make(const struct landscape *landscape, struct ground *ground, uint32_t seed)
{
    struct settling settling;

    landscape->paint(ground, seed);
    landscape_settle(ground, seed, &settling);
}
