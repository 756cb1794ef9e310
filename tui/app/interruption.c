/* Keeps a screen that opens by itself from taking keys that were meant for the one below it. */
#include "app/app_private.h"

#include "os/clock.h"

enum { GUARD_MS = 400 };

static struct layer *top_layer(const struct app_state *state)
{
    struct layer *layer = state->layers;

    while (layer->screen != app_top_screen(state))
        layer++;
    return layer;
}

void interruption_begin(struct app_state *state, size_t opener, size_t first, int64_t now)
{
    const struct layer *below = &state->layers[opener];
    bool busy = below->screen->aiming || now < below->fire_pressed + GUARD_MS;

    for (struct layer *layer = state->layers + first; layer < state->layers + state->count;
         layer++) {
        layer->interrupted = below->screen;
        layer->guard_ends = busy || layer->screen->weighty ? now + GUARD_MS : 0;
    }
}

bool interruption_takes_key(struct app_state *state, const struct key *key, enum action action)
{
    struct layer *top = top_layer(state);
    struct screen *below = top->interrupted;

    if (action == ACTION_FIRE || action == ACTION_CHARGE)
        top->fire_pressed = key->time;
    if (key->time < top->guard_ends && (action == ACTION_CHOOSE || key->code == K_MOUSE)) {
        top->guard_ends = key->time + GUARD_MS;
        return true;
    }
    if (!below || action != ACTION_NONE || top->screen->typing ||
        bindings_find(&state->app.bindings, below->keymaps, key) != ACTION_TYPE_SHOT)
        return false;
    below->ops->key(below, key, ACTION_TYPE_SHOT);
    return true;
}

int64_t interruption_tick(struct app_state *state, int64_t now)
{
    int64_t due = CLOCK_NEVER;

    for (struct layer *layer = state->layers; layer < state->layers + state->count; layer++) {
        if (now < layer->guard_ends)
            due = clock_sooner(due, layer->guard_ends);
        else
            layer->guard_ends = 0;
    }
    return due;
}

bool app_is_guarded(const struct app *app)
{
    const struct app_state *state = app_state_of(app);

    return app_top_screen(state) && top_layer(state)->guard_ends != 0;
}

void app_pop_above(struct screen *screen)
{
    const struct app_state *state = app_state_of(screen->app);

    for (size_t i = 0; i + 1 < state->count; i++)
        if (state->layers[i].screen == screen)
            app_pop(state->layers[i + 1].screen);
}
