/* The natural ground of the landscapes of structures. A released relief must never change. */
#ifndef LANDSCAPE_STRUCTURES_RELIEF_H
#define LANDSCAPE_STRUCTURES_RELIEF_H

#include "landscape/structures/layout.h"

enum { RELIEF_BEDS = 3 };

/* What makes one landscape's ground unlike another's. All lengths are in cells. */
struct relief {
    uint32_t salt;            /* so that one seed lays each landscape out differently */
    int floor;                /* the row of the lowest yard */
    struct size_range hollow; /* how far the map's edges stand above its middle */
    int tilt;                 /* the most by which one edge is raised and the other lowered */
    int jitter;               /* the most by which chance moves one yard's floor */
    int rim;                  /* how far the rock at each edge stands above the yard beside it */
    int bench;                /* the height of the steps in which rock is cut, or 0 for slopes */
    int ceiling;              /* the row of a roof's underside, or 0 for no roof */
    int buried_percent;       /* the chance that a yard has a structure under it */
    int depth;                /* of the loose beds in a yard */
    bool shelved; /* however wide a yard is, the rock under it is no deeper than its beds */
    enum material beds[RELIEF_BEDS]; /* from the top down */
    enum material seams[2];          /* of the lenses that lie in the rock */
};

extern const struct relief opencast_relief, millrace_relief, galleries_relief, oilfield_relief;

/* Paints the natural ground for a layout, and its structures on that. */
void relief_paint(const struct relief *relief, const struct layout *layout, struct ground *ground);
#endif
