/* Names for the 16 colours that every colour terminal has, for the tables of inks. */
#ifndef CANVAS_BASIC_COLOURS_H
#define CANVAS_BASIC_COLOURS_H

#include "canvas/colour.h"

/* BRIGHT + a colour is its bright form. */
enum { NONE = COLOUR_DEFAULT, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT };

#endif
