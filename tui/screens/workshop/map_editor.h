/* The map editor. */
#ifndef SCREENS_WORKSHOP_MAP_EDITOR_H
#define SCREENS_WORKSHOP_MAP_EDITOR_H

#include "screens/workshop/editor.h"
#include "sim/rules.h"
#include "view/land.h"
#include "workshop/map_draft.h"

/* The tools that place marks follow in the order of enum mark_kind. */
enum tool { TOOL_BRUSH, TOOL_FILL, TOOL_MARK, TOOLS = TOOL_MARK + MARK_KINDS };

enum { OBJECT_CHOICES = 3, ZOOM_LEVELS = 4 };

struct map_editor {
    struct editor editor;
    struct map_draft map;
    struct spot cursor;
    enum tool tool;
    enum material material;
    int object, radius, zoom;
    bool pen_down;          /* moving paints */
    bool painting;          /* the mouse is down, and its stroke is not yet a version */
    struct map_mark edited; /* by the form that is open */
    const char *landscapes[MAX_LANDSCAPES + 1];

    /* As it was last drawn. */
    struct land land;
    struct viewport viewport;
    struct rect tool_places[TOOLS], choice_places[MATERIALS];
};

/* Takes `json`. */
void map_editor_open(struct app *app, const char *path, json_t *json);

#endif
