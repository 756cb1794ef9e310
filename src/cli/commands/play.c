#include "base/translate.h"
#include "cli/match_options.h"
#include "library/store.h"
#include "screens/battle/battle.h"
#include "screens/battle/recorded_source.h"
#include "screens/menus/help.h"

#include <limits.h>

static const struct option_spec options[] = {
    {"record", "FILE", N_("record to a new file, instead of the library"), 0},
    {0},
};

static int run(const struct args *args)
{
    struct header header;
    struct error error;
    struct app *app;
    bool opened;

    if (!match_options_read(args, 0, 0, &header, &error))
        return cli_fail(&error);
    app = app_new(args->utf8, help_toggle, &error);
    opened = app && battle_open_recorded(app, &header, args_value(args, "record"), &error);
    header_free(&header);
    if (opened)
        return app_run(app);
    if (app)
        app_free(app);
    return cli_fail(&error);
}

const struct subcommand play_subcommand = {
    .name = "play",
    .operands = "PLAYER...",
    .max_operands = INT_MAX,
    .summary = N_("play a match of 2 to 6, each a name or ai:easy, ai:normal, ai:hard"),
    .options = options,
    .more_options = match_options,
    .run = run,
};
