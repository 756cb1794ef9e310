#include "landscape/landscape.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/translate.h"
#include "landscape/structures/relief.h"
#include "landscape/terrain.h"

#include <stddef.h>
#include <stdlib.h>

const char *const sky_names[] = {"dusk",  "amber", "rose", "dawn", "rain", "ember",
                                 "night", "chalk", "mist", "lamp", "smog", NULL};

enum { PICK_SALT = 0x1A2D };

static const char peaks_blurb[] = N_("Bare rock summits over thin soil: the original");
static const char canyon_blurb[] = N_("Mesas and arches that fall when a leg is cut");

static const struct landscape landscapes[] = {
    {"peaks", "peaks", peaks_blurb, SKY_DUSK, .paint = peaks_paint},
    {"peaks", "peaks@2", peaks_blurb, SKY_DUSK, .paint = peaks_paint, .stilled = true},
    {"dunes", "dunes", N_("Deep, loose beds that slide at every shot"), SKY_AMBER,
     .paint = dunes_paint},
    {"canyon", "canyon", canyon_blurb, SKY_ROSE, .paint = canyon_paint},
    {"canyon", "canyon@2", canyon_blurb, SKY_ROSE, .paint = canyon_paint_thick, .stilled = true},
    {"isles", "isles", N_("Islands in the air, and a long way down"), SKY_DAWN,
     .paint = isles_paint},
    {"lakes", "lakes@1", N_("Water behind thin dams, above the only dry ground"), SKY_RAIN,
     .paint = lakes_paint},
    {"caldera", "caldera@1", N_("Craters of lava, with walls that one shell can open"), SKY_EMBER,
     .paint = caldera_paint},
    {"opencast", "opencast@1", N_("A stepped quarry of hoppers, cranes and kilns"), SKY_CHALK,
     .relief = &opencast_relief},
    {"millrace", "millrace@1", N_("A valley of mills, with water above every yard"), SKY_MIST,
     .relief = &millrace_relief},
    {"galleries", "galleries@1", N_("Down a mine, with ore and water in the roof"), SKY_LAMP,
     .relief = &galleries_relief},
    {"oilfield", "oilfield@1", N_("Derricks, tanks and flares, waiting for a spark"), SKY_SMOG,
     .relief = &oilfield_relief},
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
    /* A change to this list would change what every seed gives. */
    static const char *const picked[] = {"dunes", "canyon", "isles"};

    return landscape_find(picked[chance(seed, 0, PICK_SALT, 0) % COUNT_OF(picked)], NAME_STORED);
}

void landscape_paint(const struct landscape *landscape, const struct structures *structures,
                     struct ground *ground, uint32_t seed)
{
    struct layout layout;

    if (landscape->paint) {
        landscape->paint(ground, seed);
        return;
    }
    layout_plan(&layout, landscape, structures, seed);
    relief_paint(landscape->relief, &layout, ground);
}

struct coming_to_rest landscape_settle(struct ground *ground, uint32_t seed)
{
    struct settling *settling = xcalloc(1, sizeof *settling); /* a stack would keep its megabyte */

    ground_anchor(ground);
    ground_wake(ground, 0, GRID_HEIGHT - 1);
    settle_begin(settling, ground, seed);
    settle_finish(settling, ground);

    struct coming_to_rest rest = {settling->steps, settling->forced, settling->flowed > 0};
    free(settling);
    return rest;
}

/* Whether the loose cell at (x, y) has room to creep toward a drop. */
static bool could_creep(const struct ground *ground, int x, int y)
{
    for (int way = -1; way <= 1; way += 2)
        if (!ground_filled(ground, x + way, y) && !ground_filled(ground, x + 2 * way, y) &&
            !ground_filled(ground, x + 2 * way, y + 1))
            return true;
    return false;
}

/* Settled soil may still creep under another turn's seed. Scree in its place never does. */
static void still_soil(struct ground *ground)
{
    for (int y = ground_skyline(ground); y < GRID_HEIGHT; y++) {
        uint8_t ids[GRID_WIDTH];

        ground_read_row(ground, y, ids);
        for (int x = 0; x < GRID_WIDTH; x++)
            if (ids[x] == SOIL && could_creep(ground, x, y))
                ground_set(ground, x, y, SCREE);
    }
}

int landscape_drop_row(const struct landscape *landscape)
{
    enum { CLEARANCE = 80 }; /* rows under a ceiling, in which things may hang */

    return landscape && landscape->relief && landscape->relief->ceiling
               ? landscape->relief->ceiling + CLEARANCE
               : 0;
}

void landscape_build(const struct landscape *landscape, const struct structures *structures,
                     struct ground *ground, uint32_t seed, int neck)
{
    landscape_paint(landscape, structures, ground, seed);
    ground->neck = neck;
    landscape_settle(ground, seed);
    if (landscape->stilled)
        still_soil(ground);
}

void landscape_build_layout(const struct relief *relief, const struct layout *layout,
                            struct ground *ground, int neck)
{
    relief_paint(relief, layout, ground);
    ground->neck = neck;
    landscape_settle(ground, layout->seed);
}
