/* The screens of an expedition between its battles. */
#ifndef MODES_EXPEDITION_RUN_SCREENS_H
#define MODES_EXPEDITION_RUN_SCREENS_H

#include "app/menu.h"
#include "modes/expedition/sim/state.h"
#include "screens/battle/visit.h"

/* Opens the choice of the next stop. */
void route_choice_open(struct battle *battle);
/* Opens the choice of an answer to an encounter, or of a prize. */
void stop_choice_open(struct battle *battle); /* of an answer, or of a prize */
/* Opens the account of a run that has ended. */
void run_end_open(struct battle *battle);

/*
 * Opens a screen for choosing a stop, an answer or a prize. It lasts as long as the run's present
 * stage.
 */
void *run_visit_open(struct battle *battle, const struct screen_ops *ops, size_t size);
/* Handles an action that every screen of run_visit_open() has. Returns false for any other. */
bool run_visit_key(struct visit *visit, enum action action);
void run_visit_choose(struct visit *visit, int choice);
/* Draws the heading, the hull, the gold and the hints. Returns the room between them. */
struct rect run_visit_draw(struct visit *visit, struct canvas *canvas, const struct region *region,
                           const struct hint hints[], int count, int64_t now);

#endif
