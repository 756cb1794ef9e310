/* How much light of each kind reaches each patch of the field. */
#ifndef PAINTER_LIGHTING_H
#define PAINTER_LIGHTING_H

#include "painter/tiles.h"
#include "view/animation/ground_age.h"

/* A patch's lights are each from 0 to 255. They are packed in one word, to be blended at once. */
enum light {
    LIGHT_SUN,   /* from low on the left; it goes a few cells into the ground */
    LIGHT_SKY,   /* from above; it fades with depth in ground and in liquid */
    LIGHT_GLOW,  /* from materials that glow */
    LIGHT_FRESH, /* no light, but the brightness of ground that was lately cut or moved */
};

enum { LIGHT_BITS = 16 };

/* How many cells of a patch are of each sort. */
struct patch_contents {
    uint8_t solid, wet, glowing;
};

struct lighting {
    struct patch_contents patches[PATCHES_DOWN]
                                 [PATCHES_ACROSS]; /* for the caller to keep up to date */
    uint64_t lights[PATCHES_DOWN][PATCHES_ACROSS];
    uint16_t glow[PATCHES_DOWN][PATCHES_ACROSS];
};

/* Works out the lights from the patches, and sets `stale` for each tile whose light changes. */
void lighting_update(struct lighting *lighting, const struct ground_age *ground_age,
                     bool stale[TILES]);

/* Fills `lights` with those of TILE_WIDTH cells from (x, y) on, blended between the patches. */
void lighting_row(const struct lighting *lighting, int x, int y, uint64_t lights[TILE_WIDTH]);

static inline int lighting_part(uint64_t lights, enum light light)
{
    return (int)(lights >> light * LIGHT_BITS & 0xFF);
}

#endif
