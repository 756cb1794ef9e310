#include "app/app_private.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/colour.h"
#include "os/clock.h"
#include "os/signals.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOTICE_MS = 2000, NOTICE_MS_PER_COLUMN = 50 };

static int choose_colours(const struct app_state *state)
{
    static const int counts[] = {[COLOURS_256] = 256, [COLOURS_16] = 16, [COLOURS_8] = 8, 0};
    const char *no_color = getenv("NO_COLOR");
    int most = state->terminal.kind.colours;
    int richest = most > 0 && !state->terminal.palette_only ? TRUE_COLOURS : most;

    if (state->app.settings.colours == COLOURS_AUTO)
        return no_color && *no_color ? 0 : state->terminal.true_colour ? richest : most;
    if (state->app.settings.colours == COLOURS_TRUE)
        return richest;
    return min(counts[state->app.settings.colours], most);
}

static enum glyphs choose_glyphs(const struct app_state *state)
{
    if (!state->app.style.utf8)
        return GLYPHS_ASCII;
    if (state->app.settings.glyphs && state->app.settings.glyphs != GLYPHS_AS_PIXELS)
        return (enum glyphs)(state->app.settings.glyphs - 1);
    return state->terminal.console ? GLYPHS_BLOCKS : GLYPHS_BRAILLE;
}

bool app_can_show_pixels(const struct app_state *state)
{
    const struct style *style = &state->app.style;

    return state->terminal.graphics && style->utf8 && style->colours >= PALETTE_COLOURS;
}

/* Whoever asks for braille on the console has a font of their own. */
static enum repertoire choose_repertoire(const struct terminal *terminal, enum glyphs glyphs)
{
    if (terminal->console && glyphs != GLYPHS_BRAILLE)
        return REPERTOIRE_CONSOLE;
    return terminal->ambiguous_wide ? REPERTOIRE_NARROW : REPERTOIRE_FULL;
}

void app_restyle(struct app_state *state)
{
    struct app *app = &state->app;
    const struct settings *settings = &app->settings;
    struct style before = app->style;

    app->width = state->terminal.width;
    app->height = state->terminal.height;
    app->style.glyphs = choose_glyphs(state);
    app->style.repertoire = choose_repertoire(&state->terminal, app->style.glyphs);
    app->style.colours = choose_colours(state);
    app->style.light = settings->background == BACKGROUND_AUTO
                           ? state->terminal.light
                           : settings->background == BACKGROUND_LIGHT;
    app->style.pixels = settings->glyphs == GLYPHS_AS_PIXELS && app_can_show_pixels(state) &&
                        !state->terminal.too_slow;
    state->needs_tick |= app->style.light != before.light || app->style.colours != before.colours ||
                         app->style.pixels != before.pixels;

    /* Rows that were drawn before the terminal's widths were known have wrapped. */
    if (app->style.repertoire != before.repertoire && state->running) {
        terminal_refresh(&state->terminal);
        state->needs_tick = true;
    }
    /* The Linux console has few letters, unless its user knows better. */
    translate_choose(app->style.utf8 && (settings->language || !state->terminal.console)
                         ? settings_language(settings)
                         : "en");
    app->style.still = settings->reduced_motion;
    app->ambience = !app->idle && !app->style.still && !pace_slow(&state->terminal.pace);
    state->charge.repeat.remote = pace_distant(&state->terminal.pace);
    state->charge.tap_to_fire = settings->tap_to_fire;
}

static void note_stack_change(struct app_state *state)
{
    state->needs_tick = true;
    state->button_count = 0;
    charge_cancel(&state->charge);
}

void *app_push(struct app *app, const struct screen_ops *ops, size_t size)
{
    struct app_state *state = app_state_of(app);
    struct screen *screen = xcalloc(1, size);

    *screen = (struct screen){.ops = ops, .app = app, .fd = -1};
    state->layers =
        xreserve(state->layers, &state->capacity, state->count + 1, sizeof *state->layers);
    state->layers[state->count++] = (struct layer){.screen = screen};
    note_stack_change(state);
    return screen;
}

void app_pop(struct screen *screen)
{
    struct app_state *state = app_state_of(screen->app);
    bool found = false;

    for (size_t i = 0; i < state->count; i++) {
        found |= state->layers[i].screen == screen;
        state->layers[i].closing |= found;
    }
    note_stack_change(state);
}

void app_free_popped(struct app_state *state)
{
    for (size_t i = state->count; i-- > 0;) {
        struct screen *screen = state->layers[i].screen;

        if (!state->layers[i].closing)
            continue;
        memmove(&state->layers[i], &state->layers[i + 1],
                (--state->count - i) * sizeof *state->layers);
        for (struct layer *layer = state->layers; layer < state->layers + state->count; layer++)
            if (layer->interrupted == screen)
                layer->interrupted = NULL;
        if (screen->ops->close)
            screen->ops->close(screen);
        free(screen);
        i = state->count; /* closing may have pushed or popped others */
    }
}

struct screen *app_top_screen(const struct app_state *state)
{
    for (size_t i = state->count; i-- > 0;)
        if (!state->layers[i].closing)
            return state->layers[i].screen;
    return NULL;
}

bool app_screen_fits(const struct app_state *state, const struct screen *screen)
{
    bool copes = false;

    /* An overlay is no use without what lies under it. */
    for (size_t i = 0; i < state->count; i++) {
        const struct screen *layer = state->layers[i].screen;

        copes = layer->any_size && (copes || !layer->overlay);
        if (layer == screen)
            break;
    }
    return copes || (state->app.width >= APP_MIN_WIDTH && state->app.height >= APP_MIN_HEIGHT);
}

bool app_has_focus(const struct screen *screen)
{
    const struct app_state *state = app_state_of(screen->app);

    return screen == app_top_screen(state) && app_screen_fits(state, screen);
}

void app_suspend(struct app_state *state, bool whole_job)
{
    charge_cancel(&state->charge);
    terminal_leave(&state->terminal);
    signals_suspend(whole_job);
    if (!signals_ending())
        terminal_enter(&state->terminal);
    state->needs_tick = true;
}

void app_advise_utf8(struct app *app)
{
    app_notify(app, _("Drawing in ASCII. For braille, use a UTF-8 locale: LC_ALL=C.UTF-8 neodeol"));
}

/* Pixels come after braille, where the terminal can show them. */
static void cycle_glyphs(struct app *app)
{
    static const char *const names[] = {N_("braille"), N_("blocks"), "ASCII", N_("pixels")};

    if (!app->style.utf8) {
        app_advise_utf8(app);
        return;
    }

    if (app->style.glyphs == GLYPHS_BRAILLE && !app->style.pixels &&
        app_can_show_pixels(app_state_of(app)))
        app->settings.glyphs = GLYPHS_AS_PIXELS;
    else
        app->settings.glyphs = 1 + ((int)app->style.glyphs + 1) % (GLYPHS_ASCII + 1);
    app_notify(app, _("Drawing in %s"), _(names[app->settings.glyphs - 1]));
    app_keep_setting(app, SETTING_GLYPHS);
}

void app_do(struct app *app, enum action action)
{
    struct app_state *state = app_state_of(app);

    if (action == ACTION_HELP && app_has_focus(app_top_screen(state)))
        state->help(app_top_screen(state));
    else if (action == ACTION_GLYPHS)
        cycle_glyphs(app);
    else if (action == ACTION_REDRAW)
        terminal_refresh(&state->terminal);
    else if (action == ACTION_SUSPEND && app->confined)
        app_notify(app, _("There is no shell here to suspend to."));
    else if (action == ACTION_SUSPEND)
        app_suspend(state, true);
    else if (action == ACTION_QUIT)
        state->quitting = true;
}

void app_add_button(const struct app *app, struct rect place, enum action action)
{
    struct app_state *state = app_state_of(app);

    if (state->button_count < MAX_BUTTONS && app->bindings.of[action].count > 0)
        state->buttons[state->button_count++] = (struct button){place, action};
}

void app_keep_setting(struct app *app, enum setting setting)
{
    struct error error;

    if (setting == SETTING_GLYPHS)
        terminal_retry_pictures(&app_state_of(app)->terminal);
    app_restyle(app_state_of(app));
    if (!prefs_save_setting(&app->settings, setting, &error))
        app_notify(app, _("Changed for this run only: %s"), error.text);
}

void app_keep_bindings(struct app *app, const struct bindings *bindings)
{
    struct error error;

    if (!prefs_save_bindings(&app->bindings, bindings, &error))
        app_notify(app, _("Changed for this run only: %s"), error.text);
    app->bindings = *bindings;
}

PRINTF_LIKE(2, 0) static void format_line(struct error *line, const char *format, va_list args)
{
    char text[2 * sizeof line->text];

    text_vformat(text, sizeof text, format, args);
    text_clean(line->text, sizeof line->text, text);
}

void app_notify(struct app *app, const char *format, ...)
{
    struct app_state *state = app_state_of(app);
    va_list args;

    va_start(args, format);
    format_line(&state->notice, format, args);
    va_end(args);
    state->notice_ends =
        clock_ms() + NOTICE_MS + NOTICE_MS_PER_COLUMN * text_width(state->notice.text);
    state->needs_frame = true;
}

void app_print_at_exit(struct app *app, const char *format, ...)
{
    struct app_state *state = app_state_of(app);
    struct error line;
    va_list args;

    va_start(args, format);
    format_line(&line, format, args);
    va_end(args);
    text_append(state->exit_text, sizeof state->exit_text, "%s\n", line.text);
}

void app_fail(struct app *app, const struct error *error)
{
    app_state_of(app)->failure = *error;
    app_state_of(app)->status = EXIT_FAILURE;
}

void app_bell(struct app *app)
{
    if (app->settings.bell && app_state_of(app)->running)
        output_bell();
}

static const char *name_key(const struct app *app, enum action action, int index)
{
    static char names[ACTIONS][KEY_NAME_SIZE];
    const struct binding *binding = &app->bindings.of[action];

    if (index >= binding->count)
        return NULL;
    key_name(names[action], &binding->keys[index], true);
    return names[action];
}

const char *app_key_name(const struct app *app, enum action action)
{
    const char *name = name_key(app, action, 0);

    return name ? name : _("(no key)");
}

const char *app_prompt_key_name(const struct app *app, enum action action)
{
    return name_key(app, action, app->bindings.of[action].keys[0].code == K_ESCAPE);
}
