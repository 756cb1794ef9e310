/*
 * The app owns the terminal, the one poll loop and a stack of screens. After anything wakes it, it
 * hands keys to the top screen, ticks every screen, and draws a frame if the link can take one.
 */
#ifndef APP_APP_H
#define APP_APP_H

#include "canvas/canvas.h"
#include "format/settings.h"
#include "input/bindings.h"
#include "input/charge.h"

enum { APP_MIN_WIDTH = 80, APP_MIN_HEIGHT = 24 };

struct app;
struct screen;

struct screen_ops {
    /*
     * Takes a key. `action` is ACTION_NONE for a key that is not bound. Only ACTION_CHARGE and
     * K_MOUSE are ever released. Global actions do not get here.
     */
    void (*key)(struct screen *screen, const struct key *key, enum action action);
    /* Lets time pass. Returns when the screen next needs a frame, or CLOCK_NEVER. May be NULL. */
    int64_t (*tick)(struct screen *screen, int64_t now);
    void (*draw)(struct screen *screen, struct canvas *canvas, int64_t now);
    /* Releases what the screen holds; the app then frees the screen itself. May be NULL. */
    void (*close)(struct screen *screen);
};

/* The first member of each screen's own struct. A screen may change these members at any time. */
struct screen {
    const struct screen_ops *ops;
    struct app *app;
    unsigned keymaps;
    const char *help; /* a paragraph for the help screen, or NULL */
    bool overlay;     /* the screen below is drawn first */
    bool any_size;    /* it copes below APP_MIN_WIDTH by APP_MIN_HEIGHT */
    bool typing;      /* keys that type, pasted ones too, are text and never actions */
    bool aiming;      /* ACTION_FIRE would shoot, so it gets here only from a fresh press */
    bool grabbing;    /* every key comes as ACTION_NONE, even a global one */
    bool copyable;    /* the mouse is left to the terminal, for selecting text */
    bool waiting;     /* the user only watches, or waits for others, and so is not being idle */
    bool weighty;     /* ACTION_CHOOSE cannot be undone; see app_is_guarded() */
    int tray_rows;    /* how many rows at the foot its tray covers; tray_draw() sets it */
    int fd;           /* a descriptor that wakes the loop when it is ready, or -1 */
    bool wants_write;
};

/* What screens may read of the app. Set `confined` before app_run(). */
struct app {
    struct settings settings;
    struct bindings bindings;
    struct style style;
    struct charge *charge;
    int width, height;
    bool ambience; /* false on a slow link, with reduced motion, and after 30 s with no key */
    bool idle;     /* 30 s have passed with no key */
    int64_t fire_ignored_at; /* when ACTION_FIRE was last taken for the repeat of an older press */
    bool confined;           /* a visitor's: no suspending, no paths, no other programs */
    /* If set, it is asked before `settings.name` changes, and may refuse. */
    bool (*claim_name)(const char *name, struct error *error);
    /* If set, it is called at each SIGWINCH, by which another process can ask for attention. */
    void (*woken)(struct app *app);
    /* The app ends after this many ms with no key and no screen `waiting`; 0 for never. */
    int64_t idle_limit;
};

/*
 * Checks that there is a usable terminal and reads the settings. The screen is not touched yet.
 * `help` is called with the top screen when the user asks for help.
 */
struct app *app_new(bool utf8, void (*help)(struct screen *subject), struct error *error);

/* Runs until no screen is left or the user quits, then frees the app. Returns an exit status. */
int app_run(struct app *app);
/* Frees an app that will not be run after all. */
void app_free(struct app *app);

/* Allocates `size` zeroed bytes that begin with a struct screen, and puts that on top. */
void *app_push(struct app *app, const struct screen_ops *ops, size_t size);
/* Closes a screen and all above it, once the call in progress has returned. */
void app_pop(struct screen *screen);
/* Closes all the screens above `screen`, once the call in progress has returned. */
void app_pop_above(struct screen *screen);
/* Whether a screen gets the keys: it is on top, and the terminal is large enough. */
bool app_has_focus(const struct screen *screen);

/*
 * Whether the top screen is guarded against stray keys. A screen that another pushes from its tick
 * has opened by itself, and the keys that come next may be meant for the screen that it
 * interrupted. ACTION_TYPE_SHOT goes to the interrupted screen. ACTION_CHOOSE and clicks are
 * dropped until they pause, if the new screen is weighty, or if it interrupted aiming or a series
 * of presses.
 */
bool app_is_guarded(const struct app *app);

/* Does what the key of a global action does. */
void app_do(struct app *app, enum action action);

/* While drawing: makes a click on `place` act as the key of `action`. */
void app_add_button(const struct app *app, struct rect place, enum action action);

/* Puts a change that was made to `settings` into effect, and into the user's file. */
void app_keep_setting(struct app *app, enum setting setting);
/* Adopts other bindings, and writes those that differ to the user's file. */
void app_keep_bindings(struct app *app, const struct bindings *bindings);

/* Shows one line over whatever is on screen, for a few seconds. */
void app_notify(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* The first row of `canvas` under the line that app_notify() shows, or 0 while there is none. */
int app_row_under_notice(struct app *app, const struct canvas *canvas);
/* How many rows at the foot of the terminal the top screen covers with a tray. */
int app_tray_rows(struct app *app);
/* Keeps a line to print on stdout once the terminal is restored. */
void app_print_at_exit(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* Keeps an error to print on stderr once the terminal is restored, and makes the exit status 1. */
void app_fail(struct app *app, const struct error *error);
void app_bell(struct app *app);

/* The name of an action's first key as bound, short enough for a hint: "←", "Space". */
const char *app_key_name(const struct app *app, enum action action);
/*
 * Like app_key_name(), but passes over Esc, which tmux and screen hold back. NULL if no key is
 * left.
 */
const char *app_prompt_key_name(const struct app *app, enum action action);

#endif
