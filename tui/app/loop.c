/* The one poll loop: it waits for signals, keys and deadlines, and draws frames. */
#include "app/app_private.h"

#include "base/arith.h"
#include "base/translate.h"
#include "os/clock.h"
#include "os/signals.h"

#include <poll.h>
#include <unistd.h>

enum {
    IDLE_MS = 29000,   /* so that all is quiet by 30 s */
    BUSY_TICK_MS = 16, /* for a screen that wants frames as fast as they go */
    MAX_WATCHED = 16,
};
enum { WATCH_KEYS, WATCH_SIGNALS, WATCH_SCREENS };

static bool is_literal(const struct screen *screen, const struct key *key)
{
    return screen->grabbing || key->pasted || (screen->typing && key_types(key));
}

static enum action action_of(const struct app_state *state, const struct screen *screen,
                             const struct key *key)
{
    if (is_literal(screen, key))
        return ACTION_NONE;
    return bindings_find(&state->app.bindings, screen->keymaps, key);
}

static bool is_global(enum action action)
{
    return action_specs[action].keymap == KEYMAP_GLOBAL;
}

/*
 * Whether holding an action's key does it only once, where a terminal tells repeats from presses.
 */
static bool acts_once(enum action action)
{
    return is_global(action) || action == ACTION_CHOOSE || action == ACTION_BACK ||
           action == ACTION_MENU || action == ACTION_FIRE || action == ACTION_MIRROR ||
           action == ACTION_PAUSE;
}

static bool is_meant(const struct screen *screen, const struct key *key, enum action action)
{
    if (key->pasted)
        return screen->typing && key_types(key);
    if (key->motion == KEY_RELEASED)
        return action == ACTION_CHARGE || key->code == K_MOUSE;
    return key->code != K_FOCUS_LOST && !(key->motion == KEY_REPEATED && acts_once(action));
}

/* The screen cannot be seen, so its keys do nothing; but the one for going back leaves. */
static void handle_key_unseen(struct app_state *state, struct key key)
{
    const struct bindings *bindings = &state->app.bindings;

    key = bindings_meant(bindings, KEYMAP_MENU, key);
    if (key.code != K_ESCAPE && !key.pasted &&
        bindings_find(bindings, KEYMAP_MENU, &key) == ACTION_BACK)
        state->quitting = true;
}

static bool is_foreign(const struct screen *screen, const struct key *key, enum action action)
{
    return !action && !is_literal(screen, key) && key_types(key) && key->code > '~';
}

static void handle_key(struct app_state *state, struct screen *screen, const struct key *key)
{
    enum action action = action_of(state, screen, key);
    bool shoots = screen->aiming && (action == ACTION_FIRE || action == ACTION_CHARGE);
    bool fresh = charge_see(&state->charge, key, shoots);

    if (!is_meant(screen, key, action))
        return;
    if (shoots && action == ACTION_FIRE && !fresh)
        state->app.fire_ignored_at = key->time;
    else if ((key->code == K_ESCAPE || action == ACTION_UNDO_DRIVE) &&
             charge_active(&state->charge))
        charge_cancel(&state->charge);
    else if (is_global(action))
        app_do(&state->app, action);
    else if (!app_screen_fits(state, screen))
        handle_key_unseen(state, *key);
    else if (is_foreign(screen, key, action))
        app_notify(&state->app, _("%lc is not a key here. Try a Latin layout or input method."),
                   (wint_t)key->code);
    else if (!interruption_takes_key(state, key, action))
        screen->ops->key(screen, key, action);
}

static void press_button(const struct app_state *state, struct key *key)
{
    for (int i = 0; i < state->button_count; i++) {
        const struct button *button = &state->buttons[i];
        const struct key *bound = &state->app.bindings.of[button->action].keys[0];

        if (key->code == K_MOUSE && key->motion == KEY_PRESSED &&
            rect_has(button->place, key->x, key->y)) {
            key->code = bound->code;
            key->mods = bound->mods;
        }
    }
}

static void take_keys(struct app_state *state, int64_t now)
{
    struct key key;

    while (!state->quitting && app_top_screen(state) &&
           terminal_next_key(&state->terminal, now, &key)) {
        struct screen *screen = app_top_screen(state);

        state->last_key = state->idle_time_at = now;
        state->idle_time = 0;
        state->app.idle = false;
        state->needs_tick = state->urgent = true;
        press_button(state, &key);
        if (!is_literal(screen, &key))
            key = bindings_meant(&state->app.bindings, screen->keymaps, key);
        handle_key(state, screen, &key);
        app_free_popped(state);
    }

    bool pending = terminal_deadline(&state->terminal) != CLOCK_NEVER;
    state->needs_tick |= state->charge.key_pending && !pending && charge_active(&state->charge);
    state->charge.key_pending = pending;
}

static void take_signals(struct app_state *state)
{
    unsigned signals = signals_take();

    if (signals & SIGNAL_SUSPEND && !state->app.confined) {
        app_suspend(state, false);
    } else if (signals & SIGNAL_CONTINUE) { /* after SIGSTOP, when a shell has had the terminal */
        charge_cancel(&state->charge);
        terminal_leave(&state->terminal);
        terminal_enter(&state->terminal);
    } else if (signals & SIGNAL_RESIZE) {
        terminal_refresh(&state->terminal);
    }
    if (signals & SIGNAL_RESIZE && state->app.woken)
        state->app.woken(&state->app);
    state->needs_tick = true;
}

static bool is_waiting(const struct app_state *state)
{
    for (size_t i = 0; i < state->count; i++)
        if (state->layers[i].screen->waiting)
            return true;
    return false;
}

static int64_t idle_deadline(const struct app_state *state)
{
    int64_t limit = state->app.idle_limit && !is_waiting(state)
                        ? state->idle_time_at + state->app.idle_limit - state->idle_time
                        : CLOCK_NEVER;

    return state->app.idle ? limit : clock_sooner(limit, state->last_key + IDLE_MS);
}

/* Tells a user once, when no other notice is up, that their terminal can show pixels. */
static void offer_pixels(struct app_state *state)
{
    static const char marker[] = "tips/pixels";
    struct app *app = &state->app;

    terminal_ask_graphics(&state->terminal);
    if (state->offered_pixels || !app_can_show_pixels(state) || state->notice_ends != CLOCK_NEVER)
        return;
    state->offered_pixels = true;
    if (!prefs_is_marked(marker) && app->settings.glyphs <= 1 + GLYPHS_BRAILLE)
        app_notify(app, _("This terminal can show the field in pixels: press %s."),
                   app_key_name(app, ACTION_GLYPHS));
    prefs_mark(marker);
}

static void pass_time(struct app_state *state, int64_t now)
{
    struct app *app = &state->app;
    bool had_ambience = app->ambience;

    if (now >= state->notice_ends) {
        state->notice_ends = CLOCK_NEVER;
        state->needs_frame = true;
    }
    if (now >= idle_deadline(state)) {
        app->idle = now - state->last_key >= IDLE_MS;
        state->needs_tick = true;
    }
    if (!is_waiting(state))
        state->idle_time += now - state->idle_time_at;
    state->idle_time_at = now;
    if (app->idle_limit && state->idle_time >= app->idle_limit) {
        app_print_at_exit(app, _("Closed, as no key has been pressed for a long time."));
        state->quitting = true;
    }
    app_restyle(state);
    state->needs_tick |= now >= state->due || app->ambience != had_ambience;
}

static void tick_screens(struct app_state *state, int64_t now)
{
    const struct screen *top = app_top_screen(state);

    if (top && !app_screen_fits(state, top))
        charge_cancel(&state->charge);
    state->needs_tick = false;
    state->needs_frame = true;
    state->due = CLOCK_NEVER;
    for (size_t i = 0; i < state->count; i++) {
        struct screen *screen = state->layers[i].screen;
        size_t count = state->count;

        if (screen->ops->tick && !state->layers[i].closing)
            state->due = clock_sooner(state->due, screen->ops->tick(screen, now));
        interruption_begin(state, i, count, now);
    }
    state->due = clock_sooner(state->due, interruption_tick(state, now));
    /* A computer player thinks a slice in each tick, so a higher speed setting hurries it too. */
    if (state->due <= now)
        state->due = now + BUSY_TICK_MS * 100 / max(state->app.settings.speed, 100);
    app_free_popped(state);
}

static void show_frame(struct app_state *state, int64_t now)
{
    frame_draw(state, now);
    state->needs_frame = !terminal_show(&state->terminal, &state->canvas, now);
    state->urgent = false;
    if (state->app.style.pixels && state->terminal.too_slow)
        app_notify(&state->app, _("The link is too slow for pixels, so the field is in braille."));
}

static int64_t next_deadline(const struct app_state *state)
{
    int64_t deadline = clock_sooner(state->due, terminal_deadline(&state->terminal));

    deadline = clock_sooner(deadline, clock_sooner(state->notice_ends, idle_deadline(state)));
    if (state->needs_frame)
        deadline = clock_sooner(deadline, terminal_next_frame(&state->terminal, state->urgent));
    return state->needs_tick ? 0 : deadline;
}

static void await_events(struct app_state *state, int signal_fd)
{
    struct pollfd watched[MAX_WATCHED] = {
        [WATCH_KEYS] = {STDIN_FILENO, POLLIN, 0},
        [WATCH_SIGNALS] = {signal_fd, POLLIN, 0},
    };
    nfds_t count = WATCH_SCREENS;

    for (size_t i = 0; i < state->count && count < MAX_WATCHED; i++) {
        const struct screen *screen = state->layers[i].screen;

        if (screen->fd >= 0)
            watched[count++] =
                (struct pollfd){screen->fd, POLLIN | (screen->wants_write ? POLLOUT : 0), 0};
    }
    if (poll(watched, count, clock_timeout(clock_ms(), next_deadline(state))) <= 0)
        return;
    for (nfds_t i = WATCH_SCREENS; i < count; i++)
        state->needs_tick |= watched[i].revents != 0;
    if (watched[WATCH_SIGNALS].revents)
        take_signals(state); /* which may read what there was, so keys wait for the next round */
    else if (watched[WATCH_KEYS].revents)
        terminal_read(&state->terminal, clock_ms());
}

static bool is_over(const struct app_state *state)
{
    return state->quitting || !app_top_screen(state) || state->terminal.gone || signals_ending();
}

void loop_run(struct app_state *state, int signal_fd)
{
    state->last_key = state->idle_time_at = clock_ms();
    app_free_popped(state);
    while (!is_over(state)) {
        int64_t now = clock_ms();

        app_restyle(state);
        take_keys(state, now);
        pass_time(state, now);
        offer_pixels(state);
        if (state->needs_tick && !is_over(state))
            tick_screens(state, now);
        if (is_over(state))
            break;
        terminal_listen(&state->terminal, !app_top_screen(state)->typing,
                        state->app.settings.mouse && !app_top_screen(state)->copyable);
        if (state->needs_frame && !state->needs_tick &&
            clock_ms() >= terminal_next_frame(&state->terminal, state->urgent))
            show_frame(state, now);
        await_events(state, signal_fd);
    }
}
