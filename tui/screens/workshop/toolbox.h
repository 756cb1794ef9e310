/* The map editor's tools, what is chosen for each, and the two rows that show them. */
#ifndef SCREENS_WORKSHOP_TOOLBOX_H
#define SCREENS_WORKSHOP_TOOLBOX_H

#include "app/app.h"
#include "workshop/map_draft.h"

enum tool {
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_BOX,
    TOOL_FILL,
    TOOL_HILLS,
    TOOL_STAMP,
    TOOL_SPAWN,
    TOOL_OBJECT,
    TOOL_FLAG,
    TOOL_BASE,
    TOOLS
};

/* The list from which a tool takes what it lays or places. */
enum shelf { SHELF_NONE, SHELF_MATERIALS, SHELF_STRUCTURES, SHELF_OBJECTS, SHELVES };

struct tool_info {
    const char *name;   /* not yet translated */
    const char *advice; /* shown in place of a shelf; not yet translated */
    enum shelf shelf;
    enum map_stroke_kind stroke; /* what it draws, if it paints */
    enum mark_kind mark;         /* what it places, unless it paints */
    bool paints;                 /* it changes the ground, and places no mark */
    bool spans;                  /* it is used at two spots */
    bool sized;                  /* toolbox_resize() changes what it does */
};

enum { TOOLBOX_ROWS = 2, MAX_SHELF = MAX_STRUCTURES };

struct toolbox {
    enum tool tool;
    int chosen[SHELVES]; /* the index of an entry on each shelf */
    bool alight;         /* the chosen material is a fuel, and is laid burning */
    int radii[TOOLS];    /* in cells, as struct map_stroke has them */
    int stamp_size;
    bool flipped, mirrored;
    struct rect tool_places[TOOLS], entry_places[MAX_SHELF], mirror_place; /* as last drawn */
};

void toolbox_init(struct toolbox *toolbox);
const struct tool_info *toolbox_tool(const struct toolbox *toolbox);

/* Brings the choices within the shelves of `rules`, which may have fewer entries than the last. */
void toolbox_fit(struct toolbox *toolbox, const struct rules *rules);

/* Makes the tool larger if `way` is 1, or smaller if it is -1. */
void toolbox_resize(struct toolbox *toolbox, int way);

/* Chooses the next entry of the tool's shelf if `way` is 1, or the previous one if it is -1. */
void toolbox_step(struct toolbox *toolbox, const struct rules *rules, int way);

/*
 * Chooses the entry that a key types, or whatever is under a click. Choosing a fuel that is chosen
 * already sets it alight, or puts it out.
 */
void toolbox_choose(struct toolbox *toolbox, const struct rules *rules, struct app *app,
                    const struct key *key);

/* What the tool draws between two spots. It must be one that paints. */
struct map_stroke toolbox_stroke(const struct toolbox *toolbox, const struct rules *rules,
                                 struct spot from, struct spot to);

/* The key of the chosen type of object, or NULL if the rules have none. */
const char *toolbox_object(const struct toolbox *toolbox, const struct rules *rules);

/* Draws TOOLBOX_ROWS rows from the row `y` down. */
void toolbox_draw(struct toolbox *toolbox, const struct rules *rules, const struct app *app,
                  struct canvas *canvas, int y);

#endif
