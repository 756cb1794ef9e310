#include "base/translate.h"
#include "cli/bot_options.h"
#include "cli/match_options.h"
#include "library/store.h"
#include "screens/battle/battle.h"
#include "screens/battle/recorded_source.h"
#include "screens/menus/help.h"

#include <limits.h>

static const struct option_spec options[] = {
    {"record", "FILE", N_("record to a new file, instead of the library"), 0},
    {"aim-time", "SECONDS", N_("for a shot (default: no limit)"), 0},
    BOT_OPTION_TIME,
    {0},
};

static int run(const struct args *args)
{
    struct header header;
    struct error error;
    int aim_time = (int)args_number(args, "aim-time", 0, MAX_TURN_SECONDS, 0);

    if (!match_options_read(args, 0, 0, &header, &error))
        return cli_fail(&error);
    header.aim_time = aim_time;

    struct bot_options bots = bot_options_seat_operands(args, &header);
    struct app *app =
        bot_options_open_log(&bots, &error) ? app_new(args->utf8, help_toggle, &error) : NULL;
    struct match_source *source =
        app ? battle_open_recorded(app, &header, args_value(args, "record"), &error) : NULL;

    header_free(&header);
    if (source) {
        source->bot_options = &bots;
        return app_run(app);
    }
    if (app)
        app_free(app);
    return cli_fail(&error);
}

const struct subcommand play_subcommand = {
    .name = "play",
    .operands = "PLAYER...",
    .max_operands = INT_MAX,
    .summary = N_("play a match of 2 to 6, each a person's name or a computer player"),
    .print_operands = match_options_print_players,
    .options = options,
    .more_options = match_options,
    .run = run,
};
