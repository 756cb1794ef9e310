/* When the scope has something to show, and where it hides nothing. */
#ifndef VIEW_SCENE_SCOPE_H
#define VIEW_SCENE_SCOPE_H

#include "view/animation/animation.h"

/*
 * Chooses the scope's rectangle in a field whose land has been drawn. `*corner` is where the scope
 * last was, which it leaves only if it must. Returns false if it is to stay shut.
 */
bool scope_place(const struct animation *animation, const struct viewport *field, int *corner,
                 struct rect *rect);

#endif
