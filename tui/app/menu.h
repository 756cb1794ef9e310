/* A list to choose from, by keys or mouse. Screens embed one; see dialog.h for ready-made ones. */
#ifndef APP_MENU_H
#define APP_MENU_H

#include "app/app.h"

enum { MENU_INDENT = 2 }; /* the columns before each entry, for the cursor */

struct menu {
    int count, cursor;
    int columns;      /* if above 1, entries fill this number of columns, one after another */
    int top;          /* the first entry in view */
    struct rect area; /* where it was last drawn, a row an entry */
    bool idle;        /* something else has the keys, so no cursor is shown */
    bool pressed;     /* the mouse went down on the cursor's entry */
};

enum menu_result { MENU_NOTHING, MENU_CHOSEN, MENU_LESS, MENU_MORE, MENU_BACK };

/* Moves the cursor, and says what was asked of the entry under it. */
enum menu_result menu_key(struct menu *menu, const struct key *key, enum action action);

/* Scrolls the cursor into `area`, marks its row, and has `draw_entry` fill in each visible row. */
void menu_draw(struct menu *menu, struct canvas *canvas, struct rect area,
               void (*draw_entry)(void *context, struct canvas *canvas, struct rect row, int index),
               void *context);

/* The scrolling of rows that are only read. All zeroes shows the first row. */
struct scroll {
    int top;
    int count, height; /* as last drawn */
};

/* Scrolls by a key. Returns false for a key that means the reader is done. */
bool scroll_key(struct scroll *scroll, const struct key *key, enum action action);
/* Keeps `top` within bounds, and marks beside `area` where there is more. */
void scroll_draw(struct scroll *scroll, struct canvas *canvas, struct rect area, int count);

static inline struct rect last_row(struct rect area)
{
    return (struct rect){area.x, area.y + area.height - 1, area.width, 1};
}

/* A line of key hints, such as "Enter buy  Esc back", as many as fit. They can be clicked. */
struct hint {
    enum action action, also; /* `also` may be ACTION_NONE */
    const char *text;
};
void hints_draw(const struct app *app, struct canvas *canvas, struct rect row,
                const struct hint *hints, int count);

/* The columns that hints_draw() needs to show all `count` hints. */
int hints_width(const struct app *app, const struct hint *hints, int count);

/* A tray lies across the bottom of the screen, over a battle's gauges, and leaves its field in
 * view. */
enum { TRAY_ROWS = 4 }; /* the fewest rows under its title */

/* Draws an empty tray with a title and hints. Returns the room under them, of at least `rows` rows.
 */
struct rect tray_draw(struct screen *screen, struct canvas *canvas, int rows, const char *title,
                      const struct hint *hints, int count);

#endif
