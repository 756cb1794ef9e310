/* The inside of the app, for app.c, which screens call, and loop.c and frame.c, which call them. */
#ifndef APP_APP_PRIVATE_H
#define APP_APP_PRIVATE_H

#include "app/app.h"
#include "app/prefs.h"
#include "term/terminal.h"

struct layer {
    struct screen *screen;
    bool closing;
};

enum { MAX_BUTTONS = 16 };

/* A hint on the screen, which a click makes do what its key does. */
struct button {
    struct rect place;
    enum action action;
};

struct host {
    struct app app; /* first, so that each can be had from the other */
    struct terminal terminal;
    struct charge charge;
    struct canvas canvas;
    struct mistakes mistakes;

    struct layer *layers; /* from the bottom up */
    size_t count, capacity;

    struct button buttons[MAX_BUTTONS]; /* of the top screen, as last drawn */
    int button_count;

    struct error notice;
    int64_t notice_ends; /* CLOCK_NEVER while there is none */
    char farewell[4096];
    struct error failure;
    int status;

    bool running, quitting;
    bool stirred; /* the screens are to be ticked at once */
    bool stale;   /* the terminal shows less than they know */
    bool urgent;  /* and a key is the cause */
    int64_t due;  /* when they are to be ticked otherwise */
    int64_t last_key;
};

static inline struct host *host_of(const struct app *app)
{
    return (struct host *)app;
}

/* The topmost screen that is not closing, or NULL. */
struct screen *host_top(const struct host *host);
bool host_fits(const struct host *host, const struct screen *screen);
/* Closes and frees the screens that have been popped. */
void host_sweep(struct host *host);
/* Works out the app's size and style afresh, from the settings and the terminal. */
void host_restyle(struct host *host);
/* Gives the terminal back, stops, and takes it again on being continued. */
void host_suspend(struct host *host, bool whole_job);

/* Draws a frame on the canvas, and returns where the cursor goes. */
struct caret host_draw(struct host *host, int64_t now);

/* Runs the loop, with the terminal entered, until there is a reason to stop. */
void host_loop(struct host *host, int signal_fd);

#endif
