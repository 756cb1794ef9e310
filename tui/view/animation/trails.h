/* The paths of the last few shots, which fade. */
#ifndef VIEW_ANIMATION_TRAILS_H
#define VIEW_ANIMATION_TRAILS_H

#include "sim/turn.h"
#include "view/viewport.h"

enum { TRAIL_MARKS = 2048 };

struct mark {
    float x, y;
    int16_t wave, tick;
    bool joined; /* to the mark before it */
};

enum { TRAILS_KEPT = 6, TRAIL_FADED = 4 }; /* shots */

struct shot_path {
    int slot, angle, power;
    int count;
    struct mark marks[TRAIL_MARKS];
};

/* Enough for every player's last shot. */
struct trails {
    struct shot_path ring[TRAILS_KEPT];
    int shots;     /* ever begun; they are kept in a ring */
    bool only_own; /* no trail is shown but the last of whoever has the turn */
};

void trails_clear(struct trails *trails);
void trails_begin(struct trails *trails, const struct turn *turn);
/* Takes back the trail that was begun last. */
void trails_drop_newest(struct trails *trails);
void trails_add_wave(struct trails *trails, const struct turn *turn);

/*
 * How far the trail of shot number `shot` has faded. It is 0 for the newest and for the last of the
 * slot `own`, unless `only_own` hides the newest, and from TRAIL_FADED up it is not shown.
 */
int trails_fading(const struct trails *trails, int shot, int own);

/* Visits a place every `gap` cells along a path, but goes no further than `tick` of `wave`. */
void trails_walk(const struct shot_path *path, int wave, double tick, double gap,
                 void (*visit)(void *context, struct place at), void *context);

/*
 * Draws the trails, the newest only as far as `tick` of `wave`. The last trail of the slot `own`
 * stays clear; the others fade, and are left out of a close-up.
 */
void trails_draw(const struct trails *trails, const struct viewport *viewport, int wave,
                 double tick, int own);
/* Writes a player's last angle and power high on its trail. */
void trails_label(const struct trails *trails, const struct viewport *viewport, int slot);

#endif
