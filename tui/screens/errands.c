#include "screens/errands.h"

#include "base/text.h"
#include "game/library.h"
#include "game/reader.h"
#include "game/store.h"
#include "os/clock.h"
#include "os/file.h"
#include "screens/account.h"
#include "screens/asciicast.h"
#include "screens/screens.h"
#include "view/hud.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SLICE_MS = 30, PROGRESS_WIDTH = 40 };

/* The screen that shows an export's progress. */
struct exporting {
    struct screen screen;
    char path[PATH_SIZE];
    FILE *out; /* NULL once it is all written */
    struct game *game;
    struct camcorder *camcorder;
};

/* No shell has seen what was typed, so "~/" is still to be expanded. */
static bool typed_path(char path[PATH_SIZE], const char *text, struct error *error)
{
    const char *home = strncmp(text, "~/", 2) == 0 ? getenv("HOME") : NULL;

    if (!*text || strcmp(text, "-") == 0)
        return error_set(error, "type the name of a file");
    text_format(path, PATH_SIZE, "%s%s", home ? home : "", text + (home != NULL));
    return true;
}

static void ask_path(struct errands *errands, const char *label, const char *suffix,
                     bool (*entered)(void *context, const char *text, struct error *error))
{
    const char *slash = strrchr(errands->path, '/'), *name = slash ? slash + 1 : errands->path;
    char suggestion[NAME_SIZE], text[NAME_SIZE];

    text_format(suggestion, sizeof suggestion, "%.*s%s", (int)strcspn(name, "."), name, suffix);
    text_clean(text, sizeof text, suggestion);
    dialog_prompt(
        errands->app,
        &(struct prompt){.label = label, .text = text, .entered = entered, .context = errands});
}

static struct game *load(const struct errands *errands, bool to_resume)
{
    struct error notice, error;
    struct game *game = (to_resume ? store_resume : store_load)(errands->path, &notice, &error);

    if (!game)
        dialog_page(errands->app, "It cannot be opened", library_brief(error.text));
    else if (*notice.text)
        app_notify(errands->app, "The file's last line was torn, and has been dropped.");
    return game;
}

static void watch(struct errands *errands)
{
    struct game *game = load(errands, false);

    if (game)
        viewer_open(errands->app, game, errands->turn, errands->app->settings.speed);
}

static void resume(struct errands *errands)
{
    struct game *game = load(errands, true);

    if (game) {
        store_sync(game);
        battle_open(errands->app, table_local(game));
    }
}

static void report(struct errands *errands)
{
    struct game *game = load(errands, false);
    struct account account;
    char *text = NULL;
    size_t size;
    FILE *out = game ? open_memstream(&text, &size) : NULL;

    if (out) {
        account_gather(&account, game, library_brief(errands->path));
        account_print(&account, out);
        fclose(out);
        dialog_page(errands->app, "Report", text);
    }
    free(text);
    game_free(game);
}

static void verify(struct errands *errands)
{
    struct reader reader;
    struct error verdict;
    struct game *game = reader_open(&reader, errands->path, &verdict)
                            ? reader_play(&reader, NULL, NULL, &verdict)
                            : NULL;

    if (game)
        text_format(verdict.text, sizeof verdict.text,
                    "It plays again as it was recorded.\nTurns: %d, of which %d had a checksum.",
                    game->match.turn, reader.checked_turns);
    dialog_page(errands->app, game ? "Verified" : "Not verified", library_brief(verdict.text));
    game_free(game);
    reader_close(&reader);
}

static void finish_export(struct exporting *exporting)
{
    bool written = !ferror(exporting->out);
    struct error error;

    if (fclose(exporting->out) == 0 && written) {
        app_notify(exporting->screen.app, "Exported to %s", exporting->path);
    } else {
        file_error(&error, exporting->path);
        app_notify(exporting->screen.app, "%s", error.text);
        unlink(exporting->path);
    }
    exporting->out = NULL;
    app_pop(&exporting->screen);
}

static int64_t tick_export(struct screen *screen, int64_t now)
{
    struct exporting *exporting = (struct exporting *)screen;

    for (int64_t end = clock_ms() + SLICE_MS; exporting->out && clock_ms() < end;)
        if (!asciicast_frame(exporting->camcorder))
            finish_export(exporting);
    return now;
}

static void on_export_key(struct screen *screen, const struct key *key, enum action action)
{
    (void)key;
    if (action == ACTION_BACK)
        app_pop(screen);
}

static void draw_export(struct screen *screen, struct canvas *canvas, int64_t now)
{
    const struct exporting *exporting = (struct exporting *)screen;
    struct rect room = canvas_panel(canvas, PROGRESS_WIDTH, 2, "Exporting");

    (void)now;
    hud_bar(canvas, room.x, room.y, room.width, asciicast_turn(exporting->camcorder),
            exporting->game->match.turn, INK_ACCENT);
    canvas_printf(canvas, room.x, room.y + 1, pen(INK_DIM), "%s cancels",
                  app_key_name(screen->app, ACTION_BACK));
}

static void close_export(struct screen *screen)
{
    struct exporting *exporting = (struct exporting *)screen;

    if (exporting->out) {
        fclose(exporting->out);
        unlink(exporting->path);
    }
    asciicast_free(exporting->camcorder);
    game_free(exporting->game);
}

static bool export_to(void *context, const char *text, struct error *error)
{
    static const struct screen_ops ops = {on_export_key, tick_export, draw_export, close_export};
    struct errands *errands = context;
    struct filming filming = asciicast_defaults;
    struct error notice;
    char path[PATH_SIZE];

    struct game *game =
        typed_path(path, text, error) ? store_load(errands->path, &notice, error) : NULL;
    if (!game)
        return false;

    FILE *out = fopen(path, "wx");
    if (!out) {
        file_error(error, path);
        game_free(game);
        return false;
    }
    if (errands->turn)
        filming.first = filming.last = errands->turn;

    struct exporting *exporting = app_push(errands->app, &ops, sizeof *exporting);
    exporting->screen.keymaps = KEYMAP_MENU;
    exporting->screen.overlay = true;
    memcpy(exporting->path, path, sizeof path);
    exporting->out = out;
    exporting->game = game;
    exporting->camcorder = asciicast_begin(out, game, &filming);
    return true;
}

static void ask_export(struct errands *errands)
{
    ask_path(errands, "Export to", ".cast", export_to);
}

static bool copy_to(void *context, const char *text, struct error *error)
{
    struct errands *errands = context;
    struct error notice;
    char path[PATH_SIZE];

    struct game *game =
        typed_path(path, text, error) ? store_load(errands->path, &notice, error) : NULL;
    bool ok = game && store_record(game, path, error);
    if (ok)
        app_notify(errands->app, "Saved as %s", path);
    game_free(game);
    return ok;
}

static void ask_copy(struct errands *errands)
{
    ask_path(errands, "Save a copy as", ".ndr", copy_to);
}

int errands_offer(const struct errands *errands, bool finished, struct choice choices[ERRANDS])
{
    const struct choice all[ERRANDS] = {
        {"Watch", "and take over, if you like", ERRAND_WATCH, false},
        {"Resume", finished ? "it is finished" : "play on in the same file", ERRAND_RESUME,
         finished},
        {"Report", "standings, accuracy, best shots", ERRAND_REPORT, false},
        {"Verify", "simulate it again", ERRAND_VERIFY, false},
        {"Export…", errands->turn ? "this shot, for asciinema" : "for asciinema", ERRAND_EXPORT,
         false},
        {"Save a copy…", "to send to a friend", ERRAND_COPY, false},
    };

    memcpy(choices, all, sizeof all);
    return errands->app->confined ? ERRAND_EXPORT : ERRANDS;
}

void errands_run(struct errands *errands, enum errand errand)
{
    static void (*const runs[ERRANDS])(struct errands *) = {
        [ERRAND_WATCH] = watch,   [ERRAND_RESUME] = resume,     [ERRAND_REPORT] = report,
        [ERRAND_VERIFY] = verify, [ERRAND_EXPORT] = ask_export, [ERRAND_COPY] = ask_copy,
    };

    runs[errand](errands);
}

static void errand_chosen(void *context, int value)
{
    errands_run(context, (enum errand)value);
}

static bool file_entered(void *context, const char *text, struct error *error)
{
    struct errands *errands = context;
    struct choice choices[ERRANDS];

    if (!typed_path(errands->path, text, error))
        return false;
    if (access(errands->path, R_OK) != 0)
        return file_error(error, errands->path);
    errands->turn = 0;
    dialog_choose(errands->app, text, NULL, choices, errands_offer(errands, false, choices), 0,
                  errand_chosen, errands);
    return true;
}

void errands_ask_file(struct errands *errands)
{
    dialog_prompt(
        errands->app,
        &(struct prompt){.label = "Open the replay", .entered = file_entered, .context = errands});
}
