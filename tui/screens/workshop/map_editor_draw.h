/* The map editor's picture. */
#ifndef SCREENS_WORKSHOP_MAP_EDITOR_DRAW_H
#define SCREENS_WORKSHOP_MAP_EDITOR_DRAW_H

#include "screens/workshop/map_editor.h"

/* The keys of the objects that can be placed. */
extern const char *const map_editor_objects[OBJECT_CHOICES];

void map_editor_draw(struct screen *screen, struct canvas *canvas, int64_t now);

#endif
