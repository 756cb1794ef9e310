/* The panel of a public host on the title screen: its message, who is on, and what is waiting. */
#ifndef SCREENS_TITLE_HOST_PANEL_H
#define SCREENS_TITLE_HOST_PANEL_H

#include "app/menu.h"
#include "host/results/turns.h"

enum { HOST_PANEL_ROOMS = 4, HOST_PANEL_TEXT = 1024 };

/* All zeroes is one that has yet to be refreshed. */
struct host_panel {
    struct menu menu;
    char message[HOST_PANEL_TEXT], who[HOST_PANEL_TEXT];
    int turn_count, room_count;
    struct waiting_turn turns[MAX_WAITING_TURNS], rooms[HOST_PANEL_ROOMS];
    char waiting[NAME_SIZE]; /* for anyone to play; or empty */
};

/* Reads what the panel shows. The rooms are asked only if `rooms_too`, as that takes longer. */
void host_panel_refresh(struct host_panel *panel, bool rooms_too);
void host_panel_choose(struct host_panel *panel, struct app *app);
/* Draws the panel upward from the bottom of `area`. */
void host_panel_draw(struct host_panel *panel, struct canvas *canvas, struct rect area);
const char *host_panel_blurb(const struct host_panel *panel);

#endif
