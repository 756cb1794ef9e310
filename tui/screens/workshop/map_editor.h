/* The map editor. */
#ifndef SCREENS_WORKSHOP_MAP_EDITOR_H
#define SCREENS_WORKSHOP_MAP_EDITOR_H

#include "screens/menus/mode_menus.h"
#include "screens/workshop/editor.h"
#include "sim/rules.h"
#include "view/scene/land.h"
#include "workshop/map_draft.h"

enum tool { TOOL_BRUSH, TOOL_FILL, TOOL_SPAWN, TOOL_OBJECT, TOOL_FLAG, TOOL_BASE, TOOLS };

struct tool_info {
    const char *name;    /* not yet translated */
    bool paints;         /* it lays a material, and places no mark */
    enum mark_kind mark; /* what it places, unless it paints */
};

extern const struct tool_info map_tools[TOOLS];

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
    struct goal_watcher goal_watcher; /* of the test in which the goal is being played */
};

/* Opens the editor on the file at `path`, and takes `json`, its contents. */
void map_editor_open(struct app *app, const char *path, json_t *json);

#endif
