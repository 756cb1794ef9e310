/* The field guide: a rule set's enemies, upgrades, ammunition and materials, from its data. */
#ifndef MODES_EXPEDITION_FIELD_GUIDE_H
#define MODES_EXPEDITION_FIELD_GUIDE_H

#include "app/app.h"
#include "sim/rules.h"

#include <stdio.h>

/* Opens the guide. It keeps nothing of `rules`. */
void field_guide_open(struct app *app, const struct rules *rules);
/* Prints the whole guide as plain text. */
void field_guide_print(FILE *out, const struct rules *rules);

#endif
