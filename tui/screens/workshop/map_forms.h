/* The map editor's forms. Each function takes the `editor` of a struct map_editor. */
#ifndef SCREENS_WORKSHOP_MAP_FORMS_H
#define SCREENS_WORKSHOP_MAP_FORMS_H

#include "screens/workshop/editor.h"

/* The map's title, sky, wind and landscape. */
void map_forms_open_properties(struct editor *editor);

/* What makes the map a puzzle. */
void map_forms_open_goal(struct editor *editor);

/* The members of the editor's `edited` mark. */
void map_forms_open_mark(struct editor *editor);

/* Offers the rule sets, whose structures, objects, classes and weapons the editor then offers. */
void map_forms_open_rules(struct editor *editor);

#endif
