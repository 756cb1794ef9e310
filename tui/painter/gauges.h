/* What a sketch tells of the players, with no font: badges, bars, numbers and aim. */
#ifndef PAINTER_GAUGES_H
#define PAINTER_GAUGES_H

#include "painter/sketch.h"

/* Adds each tank's badge and bar of HP, and the numbers of the harm and healing just done. */
void gauges_sketch(struct sketch *sketch);

/* Adds the protractor of the tank that is aiming, and the trip that it has taken. */
void gauges_sketch_aim(struct sketch *sketch);

/* Adds the signs and digits with which `text` begins, centred on a place and `height` cells high.
 */
void gauges_sketch_number(struct sketch *sketch, struct brush brush, struct place at, double height,
                          const char *text);

#endif
