#include "landscape/landscape.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/translate.h"
#include "landscape/terrain.h"

#include <stddef.h>

const char *const sky_names[] = {"dusk", "amber", "rose", "dawn", "rain", "ember", "night", NULL};

/* A seed picks among the PICKED after peaks. Adding to them would change what every seed gives. */
enum { PICKED = 3, PICK_SALT = 0x1A2D };

static const struct landscape landscapes[] = {
    {"peaks", "peaks", N_("Bare rock summits over thin soil: the original"), peaks_paint, SKY_DUSK},
    {"dunes", "dunes", N_("Deep, loose beds that slide at every shot"), dunes_paint, SKY_AMBER},
    {"canyon", "canyon", N_("Mesas and arches that fall when a leg is cut"), canyon_paint,
     SKY_ROSE},
    {"isles", "isles", N_("Islands in the air, and a long way down"), isles_paint, SKY_DAWN},
    {"lakes", "lakes@1", N_("Water behind thin dams, above the only dry ground"), lakes_paint,
     SKY_RAIN},
    {"caldera", "caldera@1", N_("Craters of lava, with walls that one shell can open"),
     caldera_paint, SKY_EMBER},
};

const struct landscape *landscape_find(const char *name, enum name_origin origin)
{
    const struct landscape *found = NULL;
    int newest = 0;

    for (int i = 0; i < COUNT_OF(landscapes); i++) {
        int edition = edition_match(landscapes[i].id, name, origin);

        if (edition > newest) {
            newest = edition;
            found = &landscapes[i];
        }
    }
    return found;
}

const struct landscape *landscape_at(int index)
{
    for (int i = 0; i < COUNT_OF(landscapes); i++)
        if (landscape_find(landscapes[i].name, NAME_TYPED) == &landscapes[i] && index-- == 0)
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

void landscape_make(const struct landscape *landscape, struct ground *ground, uint32_t seed,
                    int neck)
{
    struct settling settling;

    landscape->paint(ground, seed);
    ground->neck = neck;
    landscape_settle(ground, seed, &settling);
}
