/* The marks of an attack that is about to fall. */
#ifndef MODES_EXPEDITION_MARKS_H
#define MODES_EXPEDITION_MARKS_H

#include "sim/match.h"
#include "view/scene/marks.h"

void marks_of_threat(const struct animation *animation, struct field_marks *marks);

#endif
