/* What an expedition's enemies are about to do, as marks and labels on the field. */
#ifndef MODES_EXPEDITION_MARKS_H
#define MODES_EXPEDITION_MARKS_H

#include "view/mode_view.h"

/* The mode's `add_marks`. */
void marks_of_battle(const struct animation *animation, struct field_marks *marks);
/* The mode's `word_tank`. */
bool marks_word_tank(struct tank_words *words, const struct animation *animation, int slot);

#endif
