/* The editor of an opponent's behaviour trees. */
#ifndef SCREENS_WORKSHOP_TREE_EDITOR_H
#define SCREENS_WORKSHOP_TREE_EDITOR_H

#include "format/replay.h"
#include "screens/workshop/editor.h"
#include "workshop/tree_outline.h"

struct tree_editor {
    struct editor editor;
    struct tree_outline outline;
    struct problems mistakes;
    struct menu menu;
    int steps; /* decisions stepped through, so that each has a new field */
};

/* Opens the editor on the file at `path`, and takes `json`, its contents. */
void tree_editor_open(struct app *app, const char *path, json_t *json);

#endif
