/* Flames and smoke in a sketch. They move with the sketch's clock, and lean with the wind. */
#ifndef PAINTER_FIRES_H
#define PAINTER_FIRES_H

#include "painter/sketch.h"
#include "painter/terrain.h"

/* Adds flames and smoke wherever ground or liquid that is alight meets the air. */
void fires_sketch(struct sketch *sketch, const struct terrain *terrain);

/* Adds one tongue of flame, up to `height` cells high. */
void fires_sketch_flame(struct sketch *sketch, struct place root, double height);

/* Adds a plume of smoke. Plumes with different `seed`s billow differently. */
void fires_sketch_smoke(struct sketch *sketch, struct place vent, int seed);

#endif
