/* The panel of a public host on the title screen: its message, who is on, and what is waiting. */
#ifndef SCREENS_TITLE_HOST_PANEL_H
#define SCREENS_TITLE_HOST_PANEL_H

#include "app/menu.h"
#include "format/message.h"

enum { HOST_PANEL_ROWS = 16, HOST_PANEL_TEXT = 1024 };

/* A row of the panel's menu. It leads into the room `code`, or else calls `choose`. */
struct host_row {
    char label[3 * NAME_SIZE], note[2 * NAME_SIZE];
    const char *blurb;
    bool pressing; /* it is a match that waits for the visitor */
    char code[CODE_SIZE];
    void (*choose)(struct app *app);
};

/* All zeroes is one that has yet to be refreshed. */
struct host_panel {
    struct menu menu;
    char message[HOST_PANEL_TEXT], who[HOST_PANEL_TEXT];
    struct host_row rows[HOST_PANEL_ROWS];
};

/* Reads what the panel shows. The rooms are asked only if `rooms_too`, as that takes longer. */
void host_panel_refresh(struct host_panel *panel, bool rooms_too);
void host_panel_choose(struct host_panel *panel, struct app *app);
/* Draws the panel upward from the bottom of `area`. */
void host_panel_draw(struct host_panel *panel, struct canvas *canvas, struct rect area);
const char *host_panel_blurb(const struct host_panel *panel);

#endif
