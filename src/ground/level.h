/* Levelling: the pressure that brings all the surfaces of one body of liquid to one height. */
#ifndef GROUND_LEVEL_H
#define GROUND_LEVEL_H

#include "ground/ground.h"

/* In each body, moves its highest cells to the lowest free ones on it. Returns how many moved. */
int level_liquid(struct ground *ground, enum material liquid, struct rows *changed);

/* Fills, or empties of one liquid, those of the columns left..right of a row that exist. */
void level_set_run(struct ground *ground, enum material liquid, int y, int left, int right,
                   bool full);

#endif
