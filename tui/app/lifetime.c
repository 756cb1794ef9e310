/* An app's life: it is made, takes the terminal, runs the loop and gives the terminal back. */
#include "app/app_private.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/clock.h"
#include "os/signals.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_SIGNALLED = 128 };

static void name_after_login(struct settings *settings)
{
    const char *login = getenv("USER");
    struct error unused;

    if (!*settings->name && !(login && setting_parse(settings, SETTING_NAME, login, &unused)))
        text_format(settings->name, sizeof settings->name, "Player");
}

struct app *app_new(bool utf8, void (*help)(struct screen *subject), struct error *error)
{
    struct app_state *state = xcalloc(1, sizeof *state);
    struct app *app = &state->app;

    memory_keep_freed(false);
    if (!terminal_find(&state->terminal, utf8, error)) {
        free(state);
        return NULL;
    }
    prefs_load(&app->settings, &app->bindings, &state->mistakes);
    name_after_login(&app->settings);
    app->style.utf8 = utf8;
    state->help = help;
    app->charge = &state->charge;
    state->notice_ends = CLOCK_NEVER;
    app_restyle(state);
    return app;
}

static void close_all(struct app_state *state)
{
    while (state->count > 0) {
        app_pop(state->layers[0].screen);
        app_free_popped(state);
    }
}

void app_free(struct app *app)
{
    struct app_state *state = app_state_of(app);

    close_all(state);
    terminal_free(&state->terminal);
    canvas_free(&state->canvas);
    free(state->layers);
    free(state);
}

static void notify_at_start(struct app_state *state)
{
    const struct mistakes *mistakes = &state->mistakes;

    if (mistakes->count == 1)
        app_notify(&state->app, "%s", mistakes->first[0].text);
    else if (mistakes->count > 1)
        app_notify(&state->app, _("%1$s (and %2$d more, listed on leaving)"),
                   mistakes->first[0].text, mistakes->count - 1);
    else if (!state->app.style.utf8 && state->app.settings.glyphs != 1 + GLYPHS_ASCII)
        app_advise_utf8(&state->app);
}

static void print_exit_messages(const struct app_state *state)
{
    for (int i = 0; i < min(state->mistakes.count, MISTAKES_KEPT); i++)
        fprintf(stderr, "neodeol: %s\n", state->mistakes.first[i].text);
    if (state->mistakes.count > MISTAKES_KEPT)
        text_print(stderr, _("neodeol: and %d more mistakes\n"),
                   state->mistakes.count - MISTAKES_KEPT);
    fputs(state->exit_text, stdout);
    if (*state->failure.text)
        fprintf(stderr, "neodeol: %s\n", state->failure.text);
}

int app_run(struct app *app)
{
    struct app_state *state = app_state_of(app);
    struct repeat_rate known = prefs_load_repeat();
    int signal_fd = signals_open(terminal_rescue);

    repeat_assume(&state->charge.repeat, known);
    notify_at_start(state);
    terminal_enter(&state->terminal);
    state->running = true;
    loop_run(state, signal_fd);
    state->running = false;
    close_all(state);
    terminal_leave(&state->terminal);

    int ending = state->terminal.gone ? SIGHUP : signals_ending();
    int status = ending ? EXIT_SIGNALLED + ending : state->status;
    struct repeat_rate learned = repeat_learned(&state->charge.repeat);

    signals_close();
    if (learned.interval != known.interval)
        prefs_save_repeat(learned);
    print_exit_messages(state);
    app_free(app);
    return status;
}
