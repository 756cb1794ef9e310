/* The map editor's picture. */
#ifndef SCREENS_WORKSHOP_MAP_EDITOR_DRAW_H
#define SCREENS_WORKSHOP_MAP_EDITOR_DRAW_H

#include "screens/workshop/map_editor.h"

void map_editor_draw(struct screen *screen, struct canvas *canvas, int64_t now);

#endif
