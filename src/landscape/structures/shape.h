/*
 * The shapes of neodeol-map(5), of which maps and structures are drawn. Replays carry shapes and
 * not their results, so what a shape draws must never change.
 */
#ifndef LANDSCAPE_STRUCTURES_SHAPE_H
#define LANDSCAPE_STRUCTURES_SHAPE_H

#include "landscape/drawing.h"

enum {
    MAX_SIZES = 6,
    MAX_CORNERS = 256,
    MAX_SHAPE_NUMBERS = 2 * MAX_CORNERS,
    MAX_COVERINGS = 100, /* how many times over the shapes of one drawing may cover the grid */
};

/* A number of cells: `constant`, plus each size of a structure multiplied by its `times`. */
struct formula {
    int16_t constant;
    int8_t times[MAX_SIZES];
};

/* Where shapes are drawn, and at what sizes. All zeroes draws them as a map gives them. */
struct pose {
    struct spot origin; /* the place in the grid of the shapes' 0, 0 */
    bool flipped;       /* the shapes' x runs leftward */
    int sizes[MAX_SIZES];
};

enum shape_kind { SHAPE_BOX, SHAPE_DISC, SHAPE_LINE, SHAPE_POLYGON, SHAPE_FILL, SHAPE_KINDS };

/* A shape's numbers are kept apart from it, as formulas in the order in which files give them. */
struct shape {
    enum shape_kind kind;
    struct pigment pigment;
    int number_count;
    int radius;    /* of a line, in cells */
    bool mirrored; /* it is drawn on both sides of the origin */
};

int formula_value(struct formula formula, const int sizes[MAX_SIZES]);

/* The cell of the grid at which a pose puts the cell whose x and y are the formulas `at`. */
struct spot pose_cell(const struct pose *pose, const struct formula at[2]);

/* Whether a drawing's shapes have gone past MAX_COVERINGS. Nothing more is then drawn on it. */
bool shapes_are_too_many(const struct drawing *drawing);

/* Draws a shape with its `numbers`. A fill that begins outside the grid draws nothing. */
void shape_draw(struct drawing *drawing, const struct shape *shape, const struct formula numbers[],
                const struct pose *pose);

#endif
