/* What is always in view: the rows above the battlefield and those below it. */
#ifndef PANELS_HUD_H
#define PANELS_HUD_H

#include "view/animation/animation.h"

/* What the HUD shows besides the animation's match. The screen fills it in. */
struct hud {
    unsigned mine;         /* a bit for each slot whose anemometer may be read here */
    unsigned away;         /* a bit for each slot whose player has lost the link */
    const char *state;     /* beside whose turn it is: a countdown, "paused"; may be NULL */
    const char *prompt;    /* written on the gauge; may be NULL */
    const char *skill_key; /* the name of the key that uses a skill that is ready; may be NULL */
    const char *inventory_key; /* the name of the key that lists the weapons; may be NULL */
    int player_count;
    int covered_rows;  /* at the foot, under a tray: the field keeps above them */
    bool has_mode_bar; /* the mode draws a row of its own */
    bool no_story;     /* leave the message row blank, for the screen to write in */
    bool no_gauge;     /* leave its row out; the power is then written beside the angle */
};

/*
 * Where each part of the HUD goes. A part other than the field has no height if there is no room
 * for it.
 */
struct hud_layout {
    struct rect title, players, mode_bar, field, message, gauge, weapons, status, hints;
};

struct hud_layout hud_layout(const struct hud *hud, struct rect area);

/* Returns the room for key hints: their own row, or what is left of the status row. */
struct rect hud_draw(const struct hud *hud, const struct animation *animation,
                     struct canvas *canvas, const struct hud_layout *layout);

/* The power that a column of the gauge stands for; below 0 on the label to its left. */
int hud_power_at(const struct hud_layout *layout, int column);

/* A bar of `width` columns, filled for `value` out of `full`. */
void hud_bar(struct canvas *canvas, int x, int y, int width, int value, int full, enum ink ink);

/*
 * The digit key that chooses a weapon for the active player, or 0 if none does. Where the rules
 * limit the kinds carried, only weapons in stock are numbered.
 */
int hud_weapon_digit(const struct match *match, int weapon);

/* Fills a row of the HUD with a text. One that is too long takes the row above as well, unless that
 * would hide a tank. */
void hud_draw_line(struct canvas *canvas, struct rect row, struct pen pen, const char *text);

#endif
