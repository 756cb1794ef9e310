/*
 * A sketch lists the strokes of one frame, from back to front. It is made anew for each frame,
 * and a tile needs repainting only if the strokes that touch it have changed.
 */
#ifndef PAINTER_SKETCH_H
#define PAINTER_SKETCH_H

#include "painter/rgb.h"
#include "painter/stroke.h"
#include "view/animation/animation.h"

struct sketch {
    const struct animation *animation;
    struct style style; /* gives the inks their colours */
    double clock;       /* in milliseconds, for smoke and flames; it stops while the field rests */
    struct stroke *strokes;
    size_t count, capacity;
};

/* How a stroke is laid on. */
struct brush {
    uint32_t colour; /* 0xRRGGBB */
    double opacity;  /* from 0 to 1 */
    enum cover hidden_by;
};

/* A billow of smoke, dust or fire. */
struct puff {
    struct place at;
    double radius;
    uint32_t shade;  /* the colour of its dark side */
    double wear;     /* from 0 while it is whole to 1 when it has all blown away */
    int seed;        /* picks its ragged edge */
    bool from_below; /* it is lit by a fire under it, and not by the sun */
};

static inline struct brush brush_of(uint32_t colour)
{
    return (struct brush){colour, 1, COVER_NONE};
}

/* The place `distance` cells from another, at an angle in radians anticlockwise from the right. */
static inline struct place place_toward(struct place from, double angle, double distance)
{
    return (struct place){from.x + cos(angle) * distance, from.y - sin(angle) * distance};
}

/* An ink as 0xRRGGBB. */
uint32_t sketch_ink(const struct sketch *sketch, enum ink ink);

/* Adds a stroke whose box, colour, opacity and cover are yet to be set. */
void sketch_add(struct sketch *sketch, struct brush brush, struct stroke stroke);

/* These functions each add one stroke, as enum stroke_kind describes it. Lengths are in cells. */
void sketch_line(struct sketch *sketch, struct brush brush, struct place from, struct place to,
                 double radius);
void sketch_disc(struct sketch *sketch, struct brush brush, struct place at, double radius);
void sketch_ring(struct sketch *sketch, struct brush brush, struct place at, double radius,
                 double width);
void sketch_polygon(struct sketch *sketch, struct brush brush, const struct place corners[],
                    int count, double radius);
void sketch_box(struct sketch *sketch, struct brush brush, struct place low, struct place high);
void sketch_halo(struct sketch *sketch, struct brush brush, struct place at, double radius);
void sketch_light(struct sketch *sketch, struct brush brush, struct place at, double radius);
void sketch_puff(struct sketch *sketch, struct brush brush, struct puff puff);

/* Adds a dashed line, whose dashes and gaps are each `dash` cells long. */
void sketch_dashes(struct sketch *sketch, struct brush brush, struct place from, struct place to,
                   double dash);

/* Gives each tile a hash of the strokes that touch it. */
void sketch_sign_tiles(const struct sketch *sketch, uint64_t signatures[TILES]);

#endif
