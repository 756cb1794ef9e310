/* A ware at work on a small proving ground, played by the real simulation. */
#ifndef VIEW_SHOWCASE_H
#define VIEW_SHOWCASE_H

#include "view/display.h"

struct showcase;

struct showcase *showcase_new(const struct rules *rules);
void showcase_free(struct showcase *showcase);

/* Sets the scene afresh, and starts the shot. */
void showcase_begin(struct showcase *showcase, int ware);

/* Returns whether there is more to see. */
bool showcase_advance(struct showcase *showcase, double milliseconds);
void showcase_finish(struct showcase *showcase);

void showcase_draw(struct showcase *showcase, struct canvas *canvas, struct rect rect);

/* The most that one of the shot's blasts can do, how far any reaches, and the ground moved. */
void showcase_describe(const struct showcase *showcase, char line[STORY_SIZE]);

#endif
