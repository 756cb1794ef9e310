/*
 * The inside of the app, for its own files. A file calls only those after it in this list:
 * lifetime.c, loop.c, frame.c, app.c.
 */
#ifndef APP_APP_PRIVATE_H
#define APP_APP_PRIVATE_H

#include "app/app.h"
#include "app/prefs.h"
#include "term/terminal.h"

struct layer {
    struct screen *screen;
    bool closing;
    struct screen *interrupted; /* the screen whose tick opened this one, or NULL */
    int64_t guard_ends;         /* when the screen will take a choice, or 0 if it does */
    int64_t fire_pressed;       /* when it last got a press of a key that fires, or 0 */
};

enum { MAX_BUTTONS = 16 };

/* A hint on the screen, which a click makes do what its key does. */
struct button {
    struct rect place;
    enum action action;
};

struct app_state {
    struct app app; /* first, so that app_state_of() can be a cast */
    struct terminal terminal;
    struct charge charge;
    struct canvas canvas;
    struct mistakes mistakes;
    void (*help)(struct screen *subject);

    struct layer *layers; /* from the bottom up */
    size_t count, capacity;

    struct button buttons[MAX_BUTTONS]; /* of the top screen, as last drawn */
    int button_count;

    struct error notice;
    int64_t notice_ends; /* CLOCK_NEVER while there is none */
    char exit_text[4096];
    struct error failure;
    int status;

    bool running, quitting;
    bool offered_pixels; /* in this run, or found to have been in an earlier one */
    bool needs_tick;     /* the screens are to be ticked at once */
    bool needs_frame;    /* the terminal does not yet show the screens' state */
    bool urgent;         /* a key is the cause of `needs_frame` */
    int64_t due;         /* when the screens are next to be ticked, unless `needs_tick` */
    int64_t last_key;
    int64_t idle_time;    /* milliseconds since `last_key` in which no screen was waiting */
    int64_t idle_time_at; /* when `idle_time` was last brought up to date */
};

static inline struct app_state *app_state_of(const struct app *app)
{
    return (struct app_state *)app;
}

/* The topmost screen that is not closing, or NULL. */
struct screen *app_top_screen(const struct app_state *state);
bool app_screen_fits(const struct app_state *state, const struct screen *screen);
/* Closes and frees the screens that have been popped. */
void app_free_popped(struct app_state *state);
/* Works out the app's size and style afresh, from the settings and the terminal. */
void app_restyle(struct app_state *state);
bool app_can_show_pixels(const struct app_state *state);
/* Gives the terminal back, stops, and takes it again on being continued. */
void app_suspend(struct app_state *state, bool whole_job);
void app_advise_utf8(struct app *app);

/* Notes that the screens from layer `first` up have been opened by the tick of layer `opener`. */
void interruption_begin(struct app_state *state, size_t opener, size_t first, int64_t now);
/* Returns whether a key for the top screen has been dropped, or given to the screen that it
 * interrupted. */
bool interruption_takes_key(struct app_state *state, const struct key *key, enum action action);
/* Lifts the guards that have run out. Returns when the next one will, or CLOCK_NEVER. */
int64_t interruption_tick(struct app_state *state, int64_t now);

/* Draws a frame on the canvas. */
void frame_draw(struct app_state *state, int64_t now);

/* Runs the loop, with the terminal entered, until there is a reason to stop. */
void loop_run(struct app_state *state, int signal_fd);

#endif
