/* What the choice of class and the shop share: one player's time between two rounds. */
#ifndef SCREENS_BATTLE_BETWEEN_ROUNDS_VISIT_H
#define SCREENS_BATTLE_BETWEEN_ROUNDS_VISIT_H

#include "panels/item_demo.h"
#include "screens/battle/battle_state.h"

/* The first member of each screen's own struct. */
struct visit {
    struct screen screen;
    struct battle *battle;
    int slot;
    struct item_demo *demo;
    int64_t last_key, last_frame;
};

/* Puts a screen of `size` bytes on top. Its `close` is to be visit_close(). */
void *visit_open(struct battle *battle, int slot, const struct screen_ops *ops, size_t size);
void visit_close(struct screen *screen);

/* Whether the round still waits for this player at this keyboard. */
bool visit_is_awaited(const struct visit *visit);

/* When a room's clock is so nearly out that what has been chosen must be sent; or CLOCK_NEVER. */
int64_t visit_last_call(const struct visit *visit);

/* Tells the source that the player is ready for the round, and closes the screen. */
void visit_leave(struct visit *visit);

/* When the cursor will have rested long enough for a new demonstration to start. */
int64_t visit_rests_at(const struct visit *visit);

/* Lets the demonstration run, from its start if `begun`. Returns when it next needs a frame. */
int64_t visit_run_demo(struct visit *visit, bool begun, int64_t now);

/* Draws the player's name, a title and any clock across the top. Returns the room below them. */
struct rect visit_draw_heading(const struct visit *visit, struct canvas *canvas, const char *title,
                               int64_t now);

/* The width of the list at the left of `area`: `least` columns, or half of a wide area. */
static inline int visit_list_width(struct rect area, int least)
{
    enum { WIDE = 110 };

    return area.width >= WIDE ? area.width / 2 : least;
}

/*
 * Draws the demonstration in a frame, leaving `text_rows` rows of `area` below it. Returns those
 * rows.
 */
struct rect visit_draw_demo(struct visit *visit, struct canvas *canvas, struct rect area,
                            int text_rows, const char *title);

#endif
