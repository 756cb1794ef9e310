/* The ways into a mode from the shared menus and from the map editor. */
#ifndef SCREENS_MENUS_MODE_MENUS_H
#define SCREENS_MENUS_MODE_MENUS_H

#include "app/app.h"
#include "game/game.h"
#include "view/mode_tui.h"

enum mode_place {
    PLACE_TITLE,    /* the title screen, after the trials */
    PLACE_TRIALS,   /* the list of trials, before the operations */
    PLACE_WORKSHOP, /* the top of the workshop */
    PLACE_LOBBY,    /* a key of a room's lobby, which opens the first entry to pass the time */
    MODE_PLACES
};

struct mode_entry {
    const char *label;             /* marked for translation; NULL in a place that shows none */
    const char *blurb;             /* marked for translation; NULL in a place that shows none */
    void (*open)(struct app *app); /* NULL if the mode has no entry in the place */
};

/* Who is given the shots with which a map's goal has been met, as the map's file writes them. */
struct goal_watcher {
    void (*met)(void *context, json_t *solution); /* takes the reference to `solution` */
    void *context;
};

/* The ways of finding out whether a map's goal can be met: the user plays it, or a solver does. */
enum goal_test { GOAL_TEST_PLAY, GOAL_TEST_SOLVE, GOAL_TESTS };

/* Opens a screen that tests the goal of a header's map. `watcher` must outlast the screen. */
typedef bool goal_tester(struct app *app, const struct header *header, struct goal_watcher *watcher,
                         struct error *error);

struct mode_menus {
    struct mode_entry entries[MODE_PLACES];
    /* For each enum goal_test, what opens it. Each may be NULL. */
    goal_tester *test_goal[GOAL_TESTS];
};

/* The entries that modes have in a place, from index 0. Returns NULL past the last. */
const struct mode_entry *mode_menus_entry(enum mode_place place, int index);
int mode_menus_count(enum mode_place place);

/* Opens a test of a map's goal, in the first mode that has that test. */
bool mode_menus_test_goal(struct app *app, enum goal_test test, const struct header *header,
                          struct goal_watcher *watcher, struct error *error);

#endif
