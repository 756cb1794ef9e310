/* Ground as lines of text, with a letter for each cell and a count before a letter that repeats. */
#ifndef FORMAT_MAP_ART_H
#define FORMAT_MAP_ART_H

#include "format/problems.h"
#include "landscape/drawing.h"

#include <jansson.h>

/* Fills `names` with what files call each material and LAND, and then NULL. */
void art_list_names(const char *names[LAND + 2]);

/* Whether a character stands for a cell in art. */
bool art_has_letter(char letter);

/*
 * Reads an array of lines, at the current path, into the rows from `top` down. Cells that are not
 * given, or are '?', are left alone. Returns the length of the longest line.
 */
int art_read(struct drawing *drawing, const json_t *lines, int top, struct problems *problems);

/* Returns a new array of lines for the top left `width` by `height` cells of a drawing. */
json_t *art_write(const struct drawing *drawing, int width, int height);

/* The member "painted" that turns one drawing into another, or NULL if they are the same. */
json_t *art_write_changes(const struct drawing *before, const struct drawing *after);

#endif
