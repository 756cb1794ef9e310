/* The game's name, in strata. */
#ifndef PANELS_LOGO_H
#define PANELS_LOGO_H

#include "canvas/canvas.h"

/* Centres the logo at the top of `area`, twice as large if there is room. Returns the rows used. */
int logo_draw(struct canvas *canvas, struct rect area);

#endif
