/* Strokes: the few smooth-edged shapes of which everything on the field is painted. */
#ifndef PAINTER_STROKE_H
#define PAINTER_STROKE_H

#include "painter/tiles.h"

enum { STROKE_CORNERS = 10, MASK_COLUMNS = 14, MASK_ROWS = 4 };

enum stroke_kind {
    STROKE_LINE,    /* `radius` round the line between two points; a disc if they are one */
    STROKE_RING,    /* a circle of `radius` round the first point, `width` wide */
    STROKE_POLYGON, /* through `count` points, and grown by `radius` */
    STROKE_HALO,    /* a disc of `radius` that fades toward its edge */
    STROKE_LIGHT,   /* brightens what lies within `radius`, and the ground most */
    STROKE_PUFF,    /* a billow of `radius`, in `colour` toward the second point, else in `shade` */
    STROKE_BOX,     /* the upright rectangle between two points, with hard edges */
    STROKE_HULL,    /* a bevelled plate in the shape of `mask` */
};

/* What a stroke leaves unpainted. */
enum cover {
    COVER_NONE,
    COVER_SOLIDS,
    COVER_FLUIDS, /* air and liquids */
    COVER_MATTER, /* solids and liquids */
    COVER_AIR,
};

struct vertex {
    float x, y; /* in cells */
};

/* A stroke has no padding, so two that are alike have the same bytes. Colours are 0xRRGGBB. */
struct stroke {
    struct rect box; /* outside which it paints nothing; see stroke_bound() */
    enum stroke_kind kind;
    enum cover hidden_by;
    uint32_t colour, shade;
    float opacity; /* from 0 to 1 */
    float radius, width;
    float wear; /* of a puff: from 0 while it is whole to 1 when it has all blown away */
    int seed;   /* of a puff: picks its ragged edge */
    int count;
    /*
     * A hull's first point is its top left corner. Its second is the step from one column of the
     * mask to the next, and its third the step from row to row.
     */
    struct vertex points[STROKE_CORNERS];
    uint16_t mask[MASK_ROWS]; /* from the top, with the lowest bit leftmost */
};

/* A tile that is being painted. */
struct sheet {
    struct rect rect;
    uint32_t pixels[TILE_HEIGHT][TILE_WIDTH];
    const uint8_t *materials[TILE_HEIGHT]; /* of the cells in each row */
};

/* Sets a stroke's `box` from its other members. */
void stroke_bound(struct stroke *stroke);

/* Paints as much of a stroke as lies on a sheet. */
void stroke_paint(const struct stroke *stroke, struct sheet *sheet);

#endif
