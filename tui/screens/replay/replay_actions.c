#include "screens/replay/replay_actions.h"

#include "base/text.h"
#include "base/translate.h"
#include "host/secrets.h"
#include "library/library.h"
#include "library/reader.h"
#include "library/store.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/output_file.h"
#include "panels/hud.h"
#include "screens/battle/battle.h"
#include "screens/field/clip.h"
#include "screens/replay/asciicast.h"
#include "screens/replay/report.h"
#include "screens/replay/viewer.h"
#include "screens/room/lobby.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SLICE_MS = 30, PROGRESS_WIDTH = 40 };

/* The screen that shows an export's progress. */
struct exporting {
    struct screen screen;
    struct output_file file;
    struct game *game;
    struct asciicast *asciicast;
};

/* No shell has seen what was typed, so "~/" is still to be expanded. */
static bool typed_path(char path[PATH_SIZE], const char *text, struct error *error)
{
    const char *home = strncmp(text, "~/", 2) == 0 ? getenv("HOME") : NULL;

    if (!*text || strcmp(text, "-") == 0)
        return error_set(error, _("type the name of a file"));
    text_format(path, PATH_SIZE, "%s%s", home ? home : "", text + (home != NULL));
    return true;
}

static void ask_path(struct replay_actions *actions, const char *label, const char *suffix,
                     bool (*entered)(void *context, const char *text, struct error *error))
{
    const char *slash = strrchr(actions->path, '/'), *name = slash ? slash + 1 : actions->path;
    char suggestion[NAME_SIZE], text[NAME_SIZE];

    text_format(suggestion, sizeof suggestion, "%.*s%s", (int)strcspn(name, "."), name, suffix);
    text_clean(text, sizeof text, suggestion);
    dialog_prompt(
        actions->app,
        &(struct prompt){.label = label, .text = text, .entered = entered, .context = actions});
}

static struct game *load(const struct replay_actions *actions, bool to_resume)
{
    struct error notice, error;
    struct game *game = NULL;

    if (to_resume)
        game = store_resume(actions->path, &notice, &error);
    else if (secrets_may_open(actions->path, false, &error))
        game = store_load(actions->path, &notice, &error);
    if (!game)
        dialog_page(actions->app, _("It cannot be opened"), library_brief(error.text));
    else if (*notice.text)
        app_notify(actions->app, "%s", library_brief(notice.text));
    return game;
}

static void watch(struct replay_actions *actions)
{
    struct game *game = load(actions, false);

    if (game)
        viewer_open(actions->app, game, actions->turn, actions->app->settings.speed);
}

static void resume(struct replay_actions *actions)
{
    if (lobby_return(actions->app, actions->path))
        return;

    struct game *game = load(actions, true);
    if (game) {
        store_sync(game);
        battle_open_saved(actions->app, game);
    }
}

static void report(struct replay_actions *actions)
{
    struct game *game = load(actions, false);
    struct report report;
    char *text = NULL;
    size_t size;
    FILE *out = game ? open_memstream(&text, &size) : NULL;

    if (out) {
        report_gather(&report, game, library_brief(actions->path));
        report_print(&report, out);
        fclose(out);
        dialog_page(actions->app, _("Report"), text);
    }
    free(text);
    game_free(game);
}

static void verify(struct replay_actions *actions)
{
    struct reader reader;
    struct error verdict;
    struct game *game = reader_open(&reader, actions->path, &verdict)
                            ? reader_play_through(&reader, NULL, NULL, &verdict)
                            : NULL;

    if (game)
        text_format(
            verdict.text, sizeof verdict.text,
            _("It plays again as it was recorded.\nTurns: %1$d, of which %2$d had a checksum."),
            game->match.turn, reader.checked_turns);
    dialog_page(actions->app, game ? _("Verified") : _("Not verified"),
                library_brief(verdict.text));
    game_free(game);
    reader_close(&reader);
}

static void finish_export(struct exporting *exporting)
{
    struct error error;

    if (output_file_commit(&exporting->file, &error))
        app_notify(exporting->screen.app, _("Exported to %s"), exporting->file.path);
    else
        app_notify(exporting->screen.app, "%s", error.text);
    app_pop(&exporting->screen);
}

static int64_t tick_export(struct screen *screen, int64_t now)
{
    struct exporting *exporting = (struct exporting *)screen;

    for (int64_t end = clock_ms() + SLICE_MS; exporting->file.stream && clock_ms() < end;)
        if (!asciicast_frame(exporting->asciicast))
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
    struct rect room = canvas_panel(canvas, PROGRESS_WIDTH, 2, _("Exporting"));

    (void)now;
    hud_bar(canvas, room.x, room.y, room.width, asciicast_turn(exporting->asciicast),
            exporting->game->match.turn, INK_ACCENT);
    canvas_printf(canvas, room.x, room.y + 1, pen(INK_DIM), _("%s cancels"),
                  app_key_name(screen->app, ACTION_BACK));
}

static void close_export(struct screen *screen)
{
    struct exporting *exporting = (struct exporting *)screen;

    output_file_discard(&exporting->file);
    asciicast_free(exporting->asciicast);
    game_free(exporting->game);
}

static bool photograph(const struct replay_actions *actions, struct game *game, const char *path,
                       struct error *error)
{
    int shot = actions->turn ? actions->turn : clip_best_turn(game, 1, game->match.turn);
    bool ok = output_file_has_ending(path, ".gif")
                  ? clip_write(game, clip_of_turns(shot, shot), path, IF_EXISTS_REFUSE, error)
                  : clip_write_still(game, actions->turn ? shot : game->match.turn, path,
                                     IF_EXISTS_REFUSE, error);

    if (ok)
        app_notify(actions->app, _("Exported to %s"), path);
    game_free(game);
    return ok;
}

static bool export_to(void *context, const char *text, struct error *error)
{
    static const struct screen_ops ops = {on_export_key, tick_export, draw_export, close_export};
    struct replay_actions *actions = context;
    struct asciicast_options options = asciicast_defaults;
    struct output_file file;
    struct error notice;
    char path[PATH_SIZE];

    struct game *game =
        typed_path(path, text, error) ? store_load(actions->path, &notice, error) : NULL;
    if (!game)
        return false;
    if (output_file_has_ending(path, ".png") || output_file_has_ending(path, ".gif"))
        return photograph(actions, game, path, error);
    if (!output_file_open(&file, path, ".cast", IF_EXISTS_REFUSE, error)) {
        game_free(game);
        return false;
    }
    if (actions->turn)
        options.first = options.last = actions->turn;

    struct exporting *exporting = app_push(actions->app, &ops, sizeof *exporting);
    exporting->screen.keymaps = KEYMAP_MENU;
    exporting->screen.overlay = true;
    exporting->file = file;
    exporting->game = game;
    exporting->asciicast = asciicast_begin(file.stream, game, &options);
    return true;
}

static void ask_export(struct replay_actions *actions)
{
    ask_path(actions, _("Export to"), ".cast", export_to);
}

static bool copy_to(void *context, const char *text, struct error *error)
{
    struct replay_actions *actions = context;
    struct error notice;
    char path[PATH_SIZE];

    struct game *game =
        typed_path(path, text, error) ? store_load(actions->path, &notice, error) : NULL;
    bool ok = game && store_record(game, path, error);
    if (ok)
        app_notify(actions->app, _("Saved as %s"), path);
    game_free(game);
    return ok;
}

static void ask_copy(struct replay_actions *actions)
{
    ask_path(actions, _("Save a copy as"), ".ndr", copy_to);
}

int replay_actions_offer(const struct replay_actions *actions, bool finished,
                         struct choice choices[REPLAY_ACTIONS])
{
    const struct choice all[REPLAY_ACTIONS] = {
        {_("Watch"), _("and take over, if you like"), REPLAY_ACTION_WATCH, false},
        {_("Resume"), finished ? _("it is finished") : _("play on in the same file"),
         REPLAY_ACTION_RESUME, finished},
        {_("Report"), _("standings, accuracy, best shots"), REPLAY_ACTION_REPORT, false},
        {_("Verify"), _("simulate it again"), REPLAY_ACTION_VERIFY, false},
        {_("Export…"),
         actions->turn ? _("this shot, as .cast, .gif or .png") : _("as .cast, .gif or .png"),
         REPLAY_ACTION_EXPORT, false},
        {_("Save a copy…"), _("to send to a friend"), REPLAY_ACTION_COPY, false},
    };

    memcpy(choices, all, sizeof all);
    return actions->app->confined ? REPLAY_ACTION_EXPORT : REPLAY_ACTIONS;
}

void replay_actions_run(struct replay_actions *actions, enum replay_action action)
{
    static void (*const runs[REPLAY_ACTIONS])(struct replay_actions *) = {
        [REPLAY_ACTION_WATCH] = watch,       [REPLAY_ACTION_RESUME] = resume,
        [REPLAY_ACTION_REPORT] = report,     [REPLAY_ACTION_VERIFY] = verify,
        [REPLAY_ACTION_EXPORT] = ask_export, [REPLAY_ACTION_COPY] = ask_copy,
    };

    runs[action](actions);
}

static void replay_action_chosen(void *context, int value)
{
    replay_actions_run(context, (enum replay_action)value);
}

static bool file_entered(void *context, const char *text, struct error *error)
{
    struct replay_actions *actions = context;
    struct choice choices[REPLAY_ACTIONS];

    if (!typed_path(actions->path, text, error))
        return false;
    if (access(actions->path, R_OK) != 0)
        return file_error(error, actions->path);
    actions->turn = 0;
    dialog_choose(actions->app, text, NULL, choices, replay_actions_offer(actions, false, choices),
                  0, replay_action_chosen, actions);
    return true;
}

void replay_actions_ask_file(struct replay_actions *actions)
{
    dialog_prompt(actions->app, &(struct prompt){.label = _("Open the replay"),
                                                 .entered = file_entered,
                                                 .context = actions});
}
