/* A list to choose from, by keys or mouse. Screens embed one; see dialog.h for ready-made ones. */
#ifndef SCREENS_MENU_H
#define SCREENS_MENU_H

#include "screens/app.h"

struct menu {
    int count, cursor;
    int top;          /* the first entry in view */
    struct rect area; /* where it was last drawn, a row an entry */
};

enum menu_result { MENU_NOTHING, MENU_CHOSEN, MENU_LESS, MENU_MORE, MENU_BACK };

/* Moves the cursor, and says what was asked of the entry under it. */
enum menu_result menu_key(struct menu *menu, const struct key *key, enum action action);

/* Scrolls the cursor into `area`, marks its row, and has `draw_entry` fill in each visible row. */
void menu_draw(struct menu *menu, struct canvas *canvas, struct rect area,
               void (*draw_entry)(void *context, struct canvas *canvas, struct rect row, int index),
               void *context);

/* A line of key hints, such as "Enter buy  Esc back", of which as many are drawn as fit. */
struct hint {
    enum action action, also; /* `also` may be ACTION_NONE */
    const char *text;
};
void hints_draw(const struct app *app, struct canvas *canvas, struct rect row,
                const struct hint *hints, int count);

#endif
