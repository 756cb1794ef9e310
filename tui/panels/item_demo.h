/* A shop item or a class at work on a small map, played by the real simulation. */
#ifndef PANELS_ITEM_DEMO_H
#define PANELS_ITEM_DEMO_H

#include "view/display.h"

struct item_demo;

struct item_demo *item_demo_new(const struct rules *rules);
void item_demo_free(struct item_demo *demo);

/* Sets the scene afresh, and starts the shot. `tank_class` is -1 under rules that have none. */
void item_demo_begin(struct item_demo *demo, int tank_class, int shop_item);

/* Like item_demo_begin(), with a tank that drives, jumps, uses its skill and fires its own gun. */
void item_demo_begin_class(struct item_demo *demo, int tank_class);

/* Returns whether there is more to see. */
bool item_demo_advance(struct item_demo *demo, double milliseconds);
void item_demo_finish(struct item_demo *demo);

void item_demo_draw(struct item_demo *demo, struct canvas *canvas, struct rect rect);

/*
 * Writes the most harm that one of the shot's blasts can do, how far any reaches, and the ground
 * moved.
 */
void item_demo_describe(const struct item_demo *demo, char line[NARRATION_SIZE]);

#endif
