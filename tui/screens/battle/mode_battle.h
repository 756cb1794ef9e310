/* What a mode adds to the battle screen. */
#ifndef SCREENS_BATTLE_MODE_BATTLE_H
#define SCREENS_BATTLE_MODE_BATTLE_H

#include "app/menu.h"
#include "library/stats.h"
#include "panels/standings.h"
#include "screens/battle/battle_state.h"
#include "view/mode_tui.h"

enum { MAX_MODE_HINTS = 4, MAX_MODE_COLUMNS = 6 };

struct mode_battle {
    size_t state_size; /* of what `mode_state` in struct battle points to, which starts as zeroes */
    unsigned keymaps;  /* that the screen listens to, besides its own */

    bool skips_results;  /* rounds follow one another with no results, and no shot is shown again */
    bool endless;        /* nothing is won or lost, so the menu does not offer to give up */
    bool fixed_seats;    /* the menu does not offer to change who plays a seat */
    bool tanks_return;   /* a destroyed tank comes back, so its player cannot skip the round */
    bool keeps_last_try; /* when the source starts the game again, the aim and the trails stay */

    /* The title of a shop that does not lead straight to the next round, and so shows no coming
     * map; marked for translation. NULL for the usual shop. */
    const char *shop_title;
    /* What spectators read between rounds, in place of who is still shopping; marked for
     * translation. May be NULL. */
    const char *wait_text;

    /*
     * Lists the hints of the mode's keys for a player who aims. Returns their count. May be NULL.
     */
    int (*list_hints)(const struct battle *battle, struct hint hints[MAX_MODE_HINTS]);
    /* A hint that is shown only if all the others fit. Its text is NULL for none. */
    struct hint last_hint;
    /* Takes a key of a player who aims. Returns false if it is not the mode's own. May be NULL. */
    bool (*take_action)(struct battle *battle, enum action action);
    /* Whether the mode has just put the active tank in a new place. May be NULL. */
    bool (*has_placed)(const struct match *match);

    /* Called when the screen has jumped to the present of its source's game. May be NULL. */
    void (*jumped)(struct battle *battle);
    /* Called on each tick on which the animation is idle and no results are due. May be NULL. */
    void (*idle)(struct battle *battle);
    /* Called when the source cannot go on, before the screen closes. May be NULL. */
    void (*source_ended)(struct battle *battle);

    /* Asks the player who aims a question, if one is due. Returns whether it did. May be NULL. */
    bool (*ask)(struct battle *battle);
    /* Opens a screen in place of a slot's shop. Returns whether it did. May be NULL. */
    bool (*open_visit)(struct battle *battle, int slot);
    /*
     * Shows a moment again in place of the round's best shot. Returns whether it did. May be NULL.
     */
    bool (*open_moment)(struct battle *battle);
    /*
     * Shows how a round ended, in place of the usual results. Returns whether it did. May be NULL.
     */
    bool (*open_results)(struct battle *battle);
    /* Fills in the columns that stand before the score in the usual results, which start as zeroes.
     * Returns their count. May be NULL. */
    int (*list_columns)(struct column columns[MAX_MODE_COLUMNS], const struct match *match,
                        const struct stats *stats);
};

/* A mode's table, or one with nothing in it. */
static inline const struct mode_battle *mode_battle(const struct mode *mode)
{
    static const struct mode_battle none;

    return mode_tui(mode)->battle ? mode_tui(mode)->battle : &none;
}

/* The table of the mode that a battle screen is playing. */
static inline const struct mode_battle *battle_hooks(const struct battle *battle)
{
    return mode_battle(battle->source->game->header.mode);
}

#endif
