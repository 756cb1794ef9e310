/* The map editor. */
#ifndef SCREENS_WORKSHOP_MAP_EDITOR_H
#define SCREENS_WORKSHOP_MAP_EDITOR_H

#include "screens/menus/mode_menus.h"
#include "screens/workshop/editor.h"
#include "screens/workshop/toolbox.h"
#include "view/scene/land.h"
#include "workshop/map_draft.h"

enum { ZOOM_LEVELS = 4 };

struct map_editor {
    struct editor editor;
    struct map_draft map;
    struct toolbox toolbox;
    struct spot cursor;
    int zoom;
    bool pen_down;          /* moving paints */
    bool dragging;          /* the mouse is down, and its stroke is not yet a version */
    bool anchored;          /* a line, a box or hills have been begun */
    struct spot anchor;     /* where they were begun */
    struct map_mark edited; /* by the form that is open */

    struct ground preview; /* the ground as it would be after the stroke that is under way */
    bool preview_is_fresh;
    struct land land;                 /* as it was last drawn */
    struct viewport viewport;         /* as it was last drawn */
    struct goal_watcher goal_watcher; /* of the test in which the goal is being played */
};

/* What the chosen tool, if it changes the ground, would draw from the anchor to the cursor. */
static inline struct map_stroke map_editor_stroke(const struct map_editor *self)
{
    return toolbox_stroke(&self->toolbox, self->map.rules,
                          self->anchored ? self->anchor : self->cursor, self->cursor);
}

/* Opens the editor on the file at `path`, and takes `json`, its contents. */
void map_editor_open(struct app *app, const char *path, json_t *json);

#endif
