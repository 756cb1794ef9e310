/* One use of a tool that changes a map's ground. */
#ifndef WORKSHOP_MAP_STROKE_H
#define WORKSHOP_MAP_STROKE_H

#include "landscape/structures/structure.h"

enum map_stroke_kind {
    MAP_STROKE_LINE,  /* from `from` to `to`, with round ends */
    MAP_STROKE_BOX,   /* with `from` and `to` at opposite corners */
    MAP_STROKE_FILL,  /* as drawing_fill() does at `from` */
    MAP_STROKE_HILLS, /* a skyline from `from` to `to`, with only LAND below it and air above it */
    MAP_STROKE_STAMP, /* a structure with its origin at `from` */
};

enum { STAMP_SIZES = 5 };

struct map_stroke {
    enum map_stroke_kind kind;
    struct spot from, to;
    int material; /* of a line, a box or a fill; it may be LAND */
    int radius;   /* in cells: half a line's width, or how far hills stray from a smooth slope */
    const struct structure *structure; /* of a stamp */
    int size;      /* of a stamp: 0 for its structure's least sizes, to STAMP_SIZES - 1 */
    bool flipped;  /* a stamp's right side faces left */
    bool mirrored; /* it keeps to the half that has `from`, and is reflected in the other */
};

/* The cell that lies opposite `spot`, across the middle of the map. */
static inline struct spot spot_mirrored(struct spot spot)
{
    return (struct spot){GRID_WIDTH - 1 - spot.x, spot.y};
}

/* Whether the two spots are in the same half of the map, the left or the right. */
static inline bool spots_share_a_half(struct spot a, struct spot b)
{
    return (a.x < GRID_WIDTH / 2) == (b.x < GRID_WIDTH / 2);
}

/* Where and at what sizes a stamp draws its structure. */
struct pose map_stroke_pose(const struct map_stroke *stamp);

/*
 * Draws a stroke, leaving any LAND for strata_lay(). A structure that belongs on a knoll gets one
 * of rock, down to the bedrock, so that it stands wherever there is ground below it.
 */
void map_stroke_draw(struct drawing *drawing, const struct map_stroke *stroke);

#endif
