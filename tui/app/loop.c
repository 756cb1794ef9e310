/* The one poll loop: signals, keys and time go in, and frames come out. */
#include "app/app_private.h"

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

static enum action action_of(const struct host *host, const struct screen *screen,
                             const struct key *key)
{
    if (screen->grabbing || key->pasted || (screen->typing && key_types(key)))
        return ACTION_NONE;
    return bindings_find(&host->app.bindings, screen->keymaps, key);
}

static bool is_global(enum action action)
{
    return action_specs[action].keymap == KEYMAP_GLOBAL;
}

/* Where a terminal tells repeats from presses, holding a key does these only once. */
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

static void handle_key(struct host *host, struct screen *screen, const struct key *key)
{
    enum action action = action_of(host, screen, key);
    bool shoots = screen->aiming && (action == ACTION_FIRE || action == ACTION_CHARGE);
    bool fresh = charge_see(&host->charge, key, shoots);

    if (!is_meant(screen, key, action))
        return;
    if (shoots && action == ACTION_FIRE && !fresh)
        host->app.doubted = key->time;
    else if (key->code == K_ESCAPE && charge_active(&host->charge))
        charge_cancel(&host->charge);
    else if (is_global(action))
        app_do(&host->app, action);
    else if (host_fits(host, screen))
        screen->ops->key(screen, key, action);
}

static void press_button(const struct host *host, struct key *key)
{
    for (int i = 0; i < host->button_count; i++) {
        const struct button *button = &host->buttons[i];
        const struct key *bound = &host->app.bindings.of[button->action].keys[0];

        if (key->code == K_MOUSE && key->motion == KEY_PRESSED &&
            rect_has(button->place, key->x, key->y)) {
            key->code = bound->code;
            key->mods = bound->mods;
        }
    }
}

static void take_keys(struct host *host, int64_t now)
{
    struct key key;

    while (!host->quitting && host_top(host) && terminal_next_key(&host->terminal, now, &key)) {
        host->last_key = now;
        host->app.idle = false;
        host->stirred = host->urgent = true;
        press_button(host, &key);
        handle_key(host, host_top(host), &key);
        host_sweep(host);
    }

    bool pending = terminal_deadline(&host->terminal) != CLOCK_NEVER;
    host->stirred |= host->charge.key_pending && !pending && charge_active(&host->charge);
    host->charge.key_pending = pending;
}

static void take_signals(struct host *host)
{
    unsigned signals = signals_take();

    if (signals & SIGNAL_SUSPEND && !host->app.confined) {
        host_suspend(host, false);
    } else if (signals & SIGNAL_CONTINUE) { /* after SIGSTOP, when a shell has had the terminal */
        charge_cancel(&host->charge);
        terminal_leave(&host->terminal);
        terminal_enter(&host->terminal);
    } else if (signals & SIGNAL_RESIZE) {
        terminal_refresh(&host->terminal);
    }
    host->stirred = true;
}

static int64_t idle_deadline(const struct host *host)
{
    int64_t limit = host->app.idle_limit ? host->last_key + host->app.idle_limit : CLOCK_NEVER;

    return host->app.idle ? limit : clock_sooner(limit, host->last_key + IDLE_MS);
}

static void pass_time(struct host *host, int64_t now)
{
    struct app *app = &host->app;
    bool was_light = app->style.light, had_ambience = app->ambience;

    if (now >= host->notice_ends) {
        host->notice_ends = CLOCK_NEVER;
        host->stale = true;
    }
    if (now >= idle_deadline(host)) {
        app->idle = now - host->last_key >= IDLE_MS;
        host->stirred = true;
    }
    if (app->idle_limit && now - host->last_key >= app->idle_limit) {
        app_farewell(app, "Closed, as no key has been pressed for a long time.");
        host->quitting = true;
    }
    host_restyle(host);
    host->stirred |=
        now >= host->due || app->style.light != was_light || app->ambience != had_ambience;
}

static void tick_screens(struct host *host, int64_t now)
{
    const struct screen *top = host_top(host);

    if (top && !host_fits(host, top))
        charge_cancel(&host->charge);
    host->stirred = false;
    host->stale = true;
    host->due = CLOCK_NEVER;
    for (size_t i = 0; i < host->count; i++) {
        struct screen *screen = host->layers[i].screen;

        if (screen->ops->tick && !host->layers[i].closing)
            host->due = clock_sooner(host->due, screen->ops->tick(screen, now));
    }
    if (host->due <= now)
        host->due = now + BUSY_TICK_MS;
    host_sweep(host);
}

static void show_frame(struct host *host, int64_t now)
{
    struct caret caret = host_draw(host, now);

    host->stale = !terminal_show(&host->terminal, &host->canvas, caret, now);
    host->urgent = false;
}

static int64_t next_deadline(const struct host *host)
{
    int64_t deadline = clock_sooner(host->due, terminal_deadline(&host->terminal));

    deadline = clock_sooner(deadline, clock_sooner(host->notice_ends, idle_deadline(host)));
    if (host->stale)
        deadline = clock_sooner(deadline, terminal_next_frame(&host->terminal, host->urgent));
    return host->stirred ? 0 : deadline;
}

static void await_news(struct host *host, int signal_fd)
{
    struct pollfd watched[MAX_WATCHED] = {
        [WATCH_KEYS] = {STDIN_FILENO, POLLIN, 0},
        [WATCH_SIGNALS] = {signal_fd, POLLIN, 0},
    };
    nfds_t count = WATCH_SCREENS;

    for (size_t i = 0; i < host->count && count < MAX_WATCHED; i++) {
        const struct screen *screen = host->layers[i].screen;

        if (screen->fd >= 0)
            watched[count++] =
                (struct pollfd){screen->fd, POLLIN | (screen->wants_write ? POLLOUT : 0), 0};
    }
    if (poll(watched, count, clock_timeout(clock_ms(), next_deadline(host))) <= 0)
        return;
    for (nfds_t i = WATCH_SCREENS; i < count; i++)
        host->stirred |= watched[i].revents != 0;
    if (watched[WATCH_SIGNALS].revents)
        take_signals(host); /* which may read what there was, so keys wait for the next round */
    else if (watched[WATCH_KEYS].revents)
        terminal_read(&host->terminal, clock_ms());
}

static bool is_over(const struct host *host)
{
    return host->quitting || !host_top(host) || host->terminal.gone || signals_ending();
}

void host_loop(struct host *host, int signal_fd)
{
    host->last_key = clock_ms();
    host_sweep(host);
    while (!is_over(host)) {
        int64_t now = clock_ms();

        host_restyle(host);
        take_keys(host, now);
        pass_time(host, now);
        if (host->stirred && !is_over(host))
            tick_screens(host, now);
        if (is_over(host))
            break;
        terminal_listen(&host->terminal, !host_top(host)->typing,
                        host->app.settings.mouse && !host_top(host)->copyable);
        if (host->stale && !host->stirred &&
            clock_ms() >= terminal_next_frame(&host->terminal, host->urgent))
            show_frame(host, now);
        await_news(host, signal_fd);
    }
}
