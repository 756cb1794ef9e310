/* Swatches: square patterns of light and dark that repeat without a seam. */
#ifndef PAINTER_SWATCH_H
#define PAINTER_SWATCH_H

#include "canvas/material_look.h"

enum { SWATCH_SIDE = 256 };

struct swatch {
    int8_t tones[SWATCH_SIDE][SWATCH_SIDE]; /* above 0 is lighter */
};

/* The swatch of a grain. It is made at the first call, and lasts as long as the process. */
const struct swatch *swatch_of(enum grain grain);

/* The tone at any column and row, however far outside the swatch. */
static inline int swatch_at(const struct swatch *swatch, int x, int y)
{
    return swatch->tones[(unsigned)y % SWATCH_SIDE][(unsigned)x % SWATCH_SIDE];
}

/* A smooth random curve in -1..1, which turns about once in each unit of `x`. */
double swatch_wave(double x, int seed);

#endif
