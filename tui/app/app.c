#include "app/app_private.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/signals.h"
#include "screens/screens.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOTICE_MS = 2000, NOTICE_MS_PER_COLUMN = 50, EXIT_SIGNALLED = 128 };

static const char braille_advice[] = "Drawing in ASCII. For braille, use a UTF-8 locale: "
                                     "LC_ALL=C.UTF-8 neodeol";

static int choose_colours(const struct host *host)
{
    static const int counts[] = {[COLOURS_256] = 256, [COLOURS_16] = 16, [COLOURS_8] = 8, 0};
    const char *no_color = getenv("NO_COLOR");
    int most = host->terminal.kind.colours;

    if (host->app.settings.colours == COLOURS_AUTO)
        return no_color && *no_color ? 0 : most;
    return min(counts[host->app.settings.colours], most);
}

static enum glyphs choose_glyphs(const struct host *host)
{
    if (!host->app.style.utf8)
        return GLYPHS_ASCII;
    if (host->app.settings.glyphs)
        return (enum glyphs)(host->app.settings.glyphs - 1);
    /* The fonts of the Linux console have no braille. */
    return strcmp(host->terminal.kind.type, "linux") == 0 ? GLYPHS_BLOCKS : GLYPHS_BRAILLE;
}

void host_restyle(struct host *host)
{
    struct app *app = &host->app;
    const struct settings *settings = &app->settings;

    app->width = host->terminal.width;
    app->height = host->terminal.height;
    app->style.glyphs = choose_glyphs(host);
    app->style.colours = choose_colours(host);
    app->style.light = settings->background == BACKGROUND_AUTO
                           ? host->terminal.light
                           : settings->background == BACKGROUND_LIGHT;
    app->style.still = settings->reduced_motion;
    app->ambience = !app->idle && !app->style.still && !pace_slow(&host->terminal.pace);
    host->charge.repeat.remote = pace_distant(&host->terminal.pace);
    host->charge.tap_to_fire = settings->tap_to_fire;
}

static void name_after_login(struct settings *settings)
{
    const char *login = getenv("USER");
    struct error unused;

    if (!*settings->name && !(login && setting_parse(settings, SETTING_NAME, login, &unused)))
        text_format(settings->name, sizeof settings->name, "Player");
}

struct app *app_new(bool utf8, struct error *error)
{
    struct host *host = xcalloc(1, sizeof *host);
    struct app *app = &host->app;

    if (!terminal_find(&host->terminal, error)) {
        free(host);
        return NULL;
    }
    prefs_load(&app->settings, &app->bindings, &host->mistakes);
    name_after_login(&app->settings);
    app->style.utf8 = utf8;
    app->charge = &host->charge;
    host->notice_ends = CLOCK_NEVER;
    host_restyle(host);
    return app;
}

static void close_all(struct host *host)
{
    while (host->count > 0) {
        app_pop(host->layers[0].screen);
        host_sweep(host);
    }
}

void app_free(struct app *app)
{
    struct host *host = host_of(app);

    close_all(host);
    terminal_free(&host->terminal);
    canvas_free(&host->canvas);
    free(host->layers);
    free(host);
}

static void greet(struct host *host)
{
    const struct mistakes *mistakes = &host->mistakes;

    if (mistakes->count == 1)
        app_notify(&host->app, "%s", mistakes->first[0].text);
    else if (mistakes->count > 1)
        app_notify(&host->app, "%s (and %d more, listed on leaving)", mistakes->first[0].text,
                   mistakes->count - 1);
    else if (!host->app.style.utf8 && host->app.settings.glyphs != 1 + GLYPHS_ASCII)
        app_notify(&host->app, "%s", braille_advice);
}

static void take_leave(const struct host *host)
{
    for (int i = 0; i < min(host->mistakes.count, MISTAKES_KEPT); i++)
        fprintf(stderr, "neodeol: %s\n", host->mistakes.first[i].text);
    if (host->mistakes.count > MISTAKES_KEPT)
        fprintf(stderr, "neodeol: and %d more mistakes\n", host->mistakes.count - MISTAKES_KEPT);
    fputs(host->farewell, stdout);
    if (*host->failure.text)
        fprintf(stderr, "neodeol: %s\n", host->failure.text);
}

int app_run(struct app *app)
{
    struct host *host = host_of(app);
    struct repeat_rate known = prefs_load_repeat();
    int signal_fd = signals_open(terminal_rescue);

    repeat_teach(&host->charge.repeat, known);
    greet(host);
    terminal_enter(&host->terminal);
    host->running = true;
    host_loop(host, signal_fd);
    host->running = false;
    close_all(host);
    terminal_leave(&host->terminal);

    int ending = host->terminal.gone ? SIGHUP : signals_ending();
    int status = ending ? EXIT_SIGNALLED + ending : host->status;
    struct repeat_rate learned = repeat_learned(&host->charge.repeat);

    signals_close();
    if (learned.interval != known.interval)
        prefs_save_repeat(learned);
    take_leave(host);
    app_free(app);
    return status;
}

static void restack(struct host *host)
{
    host->stirred = true;
    host->button_count = 0;
    charge_cancel(&host->charge);
}

void *app_push(struct app *app, const struct screen_ops *ops, size_t size)
{
    struct host *host = host_of(app);
    struct screen *screen = xcalloc(1, size);

    *screen = (struct screen){.ops = ops, .app = app, .fd = -1};
    host->layers = xreserve(host->layers, &host->capacity, host->count + 1, sizeof *host->layers);
    host->layers[host->count++] = (struct layer){.screen = screen};
    restack(host);
    return screen;
}

void app_pop(struct screen *screen)
{
    struct host *host = host_of(screen->app);
    bool found = false;

    for (size_t i = 0; i < host->count; i++) {
        found |= host->layers[i].screen == screen;
        host->layers[i].closing |= found;
    }
    restack(host);
}

void host_sweep(struct host *host)
{
    for (size_t i = host->count; i-- > 0;) {
        struct screen *screen = host->layers[i].screen;

        if (!host->layers[i].closing)
            continue;
        memmove(&host->layers[i], &host->layers[i + 1], (--host->count - i) * sizeof *host->layers);
        if (screen->ops->close)
            screen->ops->close(screen);
        free(screen);
        i = host->count; /* closing may have pushed or popped others */
    }
}

struct screen *host_top(const struct host *host)
{
    for (size_t i = host->count; i-- > 0;)
        if (!host->layers[i].closing)
            return host->layers[i].screen;
    return NULL;
}

bool host_fits(const struct host *host, const struct screen *screen)
{
    bool copes = false;

    /* An overlay is no use without what lies under it. */
    for (size_t i = 0; i < host->count; i++) {
        const struct screen *layer = host->layers[i].screen;

        copes = layer->any_size && (copes || !layer->overlay);
        if (layer == screen)
            break;
    }
    return copes || (host->app.width >= APP_MIN_WIDTH && host->app.height >= APP_MIN_HEIGHT);
}

bool app_has_focus(const struct screen *screen)
{
    const struct host *host = host_of(screen->app);

    return screen == host_top(host) && host_fits(host, screen);
}

void host_suspend(struct host *host, bool whole_job)
{
    charge_cancel(&host->charge);
    terminal_leave(&host->terminal);
    signals_suspend(whole_job);
    if (!signals_ending())
        terminal_enter(&host->terminal);
    host->stirred = true;
}

static void cycle_glyphs(struct app *app)
{
    static const char *const names[] = {"braille", "blocks", "ASCII"};

    if (!app->style.utf8) {
        app_notify(app, "%s", braille_advice);
        return;
    }

    int next = ((int)app->style.glyphs + 1) % COUNT_OF(names);
    app->settings.glyphs = 1 + next;
    app_notify(app, "Drawing in %s", names[next]);
    app_keep_setting(app, SETTING_GLYPHS);
}

void app_do(struct app *app, enum action action)
{
    struct host *host = host_of(app);

    if (action == ACTION_HELP && app_has_focus(host_top(host)))
        help_toggle(host_top(host));
    else if (action == ACTION_GLYPHS)
        cycle_glyphs(app);
    else if (action == ACTION_REDRAW)
        terminal_refresh(&host->terminal);
    else if (action == ACTION_SUSPEND && !app->confined)
        host_suspend(host, true);
    else if (action == ACTION_QUIT)
        host->quitting = true;
}

void app_offer(const struct app *app, struct rect place, enum action action)
{
    struct host *host = host_of(app);

    if (host->button_count < MAX_BUTTONS && app->bindings.of[action].count > 0)
        host->buttons[host->button_count++] = (struct button){place, action};
}

void app_keep_setting(struct app *app, enum setting setting)
{
    struct error error;

    host_restyle(host_of(app));
    if (!prefs_save_setting(&app->settings, setting, &error))
        app_notify(app, "Changed for this run only: %s", error.text);
}

void app_keep_bindings(struct app *app, const struct bindings *bindings)
{
    struct error error;

    if (!prefs_save_bindings(&app->bindings, bindings, &error))
        app_notify(app, "Changed for this run only: %s", error.text);
    app->bindings = *bindings;
}

PRINTF_LIKE(2, 0) static void format_line(struct error *line, const char *format, va_list args)
{
    char text[2 * sizeof line->text];

    vsnprintf(text, sizeof text, format, args);
    text_clean(line->text, sizeof line->text, text);
}

void app_notify(struct app *app, const char *format, ...)
{
    struct host *host = host_of(app);
    va_list args;

    va_start(args, format);
    format_line(&host->notice, format, args);
    va_end(args);
    host->notice_ends =
        clock_ms() + NOTICE_MS + NOTICE_MS_PER_COLUMN * text_width(host->notice.text);
    host->stale = true;
}

void app_farewell(struct app *app, const char *format, ...)
{
    struct host *host = host_of(app);
    struct error line;
    va_list args;

    va_start(args, format);
    format_line(&line, format, args);
    va_end(args);
    text_append(host->farewell, sizeof host->farewell, "%s\n", line.text);
}

void app_fail(struct app *app, const struct error *error)
{
    host_of(app)->failure = *error;
    host_of(app)->status = EXIT_FAILURE;
}

void app_bell(struct app *app)
{
    if (app->settings.bell && host_of(app)->running)
        output_bell();
}

const char *app_key_name(const struct app *app, enum action action)
{
    static char names[ACTIONS][KEY_NAME_SIZE];
    const struct binding *binding = &app->bindings.of[action];

    if (binding->count == 0)
        return "(no key)";
    key_name(names[action], &binding->keys[0], true);
    return names[action];
}
