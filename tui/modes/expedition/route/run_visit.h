/* What the screens between an expedition's battles share. */
#ifndef MODES_EXPEDITION_ROUTE_RUN_VISIT_H
#define MODES_EXPEDITION_ROUTE_RUN_VISIT_H

#include "app/menu.h"
#include "modes/expedition/sim/state.h"
#include "screens/battle/between_rounds/visit.h"

/* Opens a screen of `size` bytes that begins with a struct visit. */
void *run_visit_open(struct battle *battle, const struct screen_ops *ops, size_t size);

static inline const struct match *run_visit_match(const struct visit *visit)
{
    return &visit->battle->source->game->match;
}

/* Handles an action that every screen of run_visit_open() has. Returns false for any other. */
bool run_visit_key(struct visit *visit, enum action action);
/* Submits the choice of a region or a stop, and closes the screen. */
void run_visit_choose(struct visit *visit, int choice);

/*
 * Draws the heading, the run's meters, and the screen's own `count` hints before those that every
 * screen has. Returns the room between them.
 */
struct rect run_visit_draw(struct visit *visit, struct canvas *canvas, const struct region *region,
                           const struct hint hints[], int count, int64_t now);

#endif
