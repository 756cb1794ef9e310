#include "base/translate.h"
#include "cli/bot_options.h"
#include "cli/replay_operand.h"
#include "cli/room_options.h"
#include "library/library.h"
#include "library/store.h"
#include "room/client/room_match.h"
#include "room/replay_id.h"
#include "screens/battle/battle.h"
#include "screens/battle/recorded_source.h"
#include "screens/menus/help.h"

#include <string.h>

static int return_to_room(const struct args *args, const char *path, const char *code)
{
    struct error error;

    if (!room_match_can_continue(path)) {
        error_set(&error,
                  _("that match belongs to room %s, where no seat is waiting for you; "
                    "host --resume reopens it, and replay can take it over"),
                  code);
        return cli_fail(&error);
    }

    struct bot_options bot;
    struct app *app = room_options_bot(args, &bot, &error) ? room_options_app(args, &error) : NULL;
    if (!app)
        return cli_fail(&error);

    struct session *session = room_match_return(
        path, &(struct join_options){.name = app->settings.name, .interactive = true, .bot = &bot});
    if (session)
        return room_options_play(app, session);
    app_free(app);
    error_set(&error, _("your seat in room %s has just been taken up from another terminal"), code);
    return cli_fail(&error);
}

/* Gives the commands of --bot to the seats that bots had, in order. */
static bool read_bots(const struct args *args, const struct game *game, struct bot_options *options,
                      struct error *error)
{
    int count = 0;

    *options = bot_options_read(args);
    for (int slot = 0; slot < game->header.seat_count; slot++)
        if (game->header.seats[slot].bot && *game->header.seats[slot].ai)
            options->commands[slot] = bot_options_command(args, count++);
    if (bot_options_command(args, count))
        return error_set(error, _("--bot is given more often than this match has bots (%d)"),
                         count);
    return bot_options_open_log(options, error);
}

static int run(const struct args *args)
{
    char path[PATH_SIZE], code[CODE_SIZE];
    struct error notice, error;

    if (!replay_operand_or_latest(path, args, true, &error))
        return cli_fail(&error);
    if (room_replay_code(code, path))
        return return_to_room(args, path, code);

    bool piped = strcmp(path, "-") == 0;
    struct game *game = (piped ? store_load : store_resume)(path, &notice, &error);
    if (!game)
        return cli_fail(&error);

    replay_operand_regain_terminal(path);

    struct bot_options bots;
    struct app *app =
        read_bots(args, game, &bots, &error) ? app_new(args->utf8, help_toggle, &error) : NULL;
    if (!app) {
        game_free(game);
        return cli_fail(&error);
    }

    struct match_source *source = recorded_source_resume(app, game);
    source->bot_options = &bots;
    replay_operand_notice(&notice);
    if (*notice.text)
        match_source_notice(source, "", library_brief(notice.text));
    if (piped)
        store_begin(game, NULL, &error);
    else
        store_sync(game);
    battle_open(app, source);
    return app_run(app);
}

static const struct option_spec options[] = {BOT_OPTION_COMMAND, BOT_OPTION_TIME, {0}};

const struct subcommand resume_subcommand = {
    .name = "resume",
    .operands = "[FILE]",
    .max_operands = 1,
    .summary = N_("go on with the latest unfinished match, or the one in a file"),
    .options = options,
    .run = run,
};
