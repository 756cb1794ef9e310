/* The marks of an attack that is about to fall. */
#ifndef MODES_EXPEDITION_MARKS_H
#define MODES_EXPEDITION_MARKS_H

#include "sim/match.h"
#include "view/scene/marks.h"

void marks_of_threat(const struct match *match, struct field_marks *marks);

#endif
