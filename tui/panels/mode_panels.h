/* What a mode adds to the HUD. */
#ifndef PANELS_MODE_PANELS_H
#define PANELS_MODE_PANELS_H

#include "view/animation/animation.h"
#include "view/mode_tui.h"

enum { PROGRESS_SIZE = 128 };

struct mode_panels {
    /* Says how far the match has come, in place of its round and its turn. May be NULL. */
    void (*describe_progress)(char text[PROGRESS_SIZE], const struct animation *animation);
    /* Whether `draw_players` draws one row in place of the usual players. May be NULL. */
    bool (*replaces_players)(const struct match *match);
    void (*draw_players)(struct canvas *canvas, struct rect row, const struct animation *animation);
    /* Draws a row of the mode's own below the players, once a round has begun. May be NULL. */
    void (*draw_bar)(struct canvas *canvas, struct rect row, const struct match *match);
};

/* A mode's table, or one with nothing in it. */
static inline const struct mode_panels *mode_panels(const struct mode *mode)
{
    static const struct mode_panels none;

    return mode_tui(mode)->panels ? mode_tui(mode)->panels : &none;
}

static inline bool mode_panels_replace_players(const struct match *match)
{
    const struct mode_panels *panels = mode_panels(match->setup.mode);

    return panels->replaces_players && panels->replaces_players(match);
}

#endif
