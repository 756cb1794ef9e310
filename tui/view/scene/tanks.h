/* Tanks and objects: a few solid glyphs from afar, and their true shape in dots from close by. */
#ifndef VIEW_SCENE_TANKS_H
#define VIEW_SCENE_TANKS_H

#include "view/animation/animation.h"
#include "view/label.h"

/* Draws the tanks and objects. `frames` counts the frames of ambience, which move the smoke. */
void tanks_draw(const struct animation *animation, const struct viewport *viewport, int frames);
/* Finds where a tank's label belongs. Returns false if the tank is out of view. */
bool tanks_label_anchor(const struct animation *animation, const struct viewport *viewport,
                        int slot, struct label_anchor *anchor);

/* A glyph of a large outline, or of a plain tank's if `outline` is NULL or has no large one. */
uint32_t tanks_large_glyph(const struct outline *outline, int row, int column);

/* The dot that a tank's barrel turns about. */
struct dot tanks_pivot(const struct animation *animation, const struct viewport *viewport,
                       int slot);

#endif
