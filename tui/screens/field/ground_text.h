/* A field as plain text, with a digit for each tank and a line that names them. */
#ifndef SCREENS_FIELD_GROUND_TEXT_H
#define SCREENS_FIELD_GROUND_TEXT_H

#include "sim/match.h"
#include "view/player_style.h"

#include <stdio.h>

enum { GROUND_TEXT_WIDTH = 72 };

void ground_text_print(FILE *out, const struct match *match, const struct player_names *names);

#endif
