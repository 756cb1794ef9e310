/*
 * The painter draws an animation's field with a pixel for each cell of the grid. A frame depends
 * only on the animation and the options, so frames may be asked for at any moments, in any order.
 * The painter keeps its last frame, and repaints only the tiles in which the next one may differ.
 *
 * It paints three layers: the backdrop (backdrop.h), the ground (terrain.h), and a sketch of
 * everything else (sketch.h).
 */
#ifndef PAINTER_PAINTER_H
#define PAINTER_PAINTER_H

#include "painter/tiles.h"
#include "view/animation/animation.h"

struct painter_options {
    bool gauges; /* each tank has its badge and its bar of HP, and harm shows as a number */
    bool aiming; /* the tank whose turn it is has its protractor, its trip and its last trail */
    bool still;  /* reduced motion: no blasts, dust, tails or recoil */
};

struct painting {
    const uint32_t *pixels; /* GRID_HEIGHT rows of GRID_WIDTH, from the top, each 0xFFRRGGBB */
    /*
     * The smallest rectangle in each tile that holds the pixels which differ from the frame before,
     * in reading order. A painter's first frame differs everywhere, and a field at rest nowhere.
     */
    struct rect changes[TILES];
    int change_count;
};

struct painter *painter_new(void);
/* `painter` may be NULL. */
void painter_free(struct painter *painter);

/* Paints the present moment. The painting is the painter's, and holds until its next frame. */
const struct painting *painter_paint(struct painter *painter, const struct animation *animation,
                                     struct painter_options options);

#endif
