#include "cli/replay_operand.h"
#include "library/store.h"
#include "screens/battle/battle.h"
#include "screens/menus/help.h"

#include <string.h>

static int run(const struct args *args)
{
    char path[PATH_SIZE];
    struct error notice, error;

    if (!replay_operand_or_latest(path, args, true, &error))
        return cli_fail(&error);

    bool piped = strcmp(path, "-") == 0;
    struct game *game = (piped ? store_load : store_resume)(path, &notice, &error);
    if (!game)
        return cli_fail(&error);

    replay_operand_regain_terminal(path);
    struct app *app = app_new(args->utf8, help_toggle, &error);
    if (!app) {
        game_free(game);
        return cli_fail(&error);
    }

    struct match_source *source = local_source_open(game);
    replay_operand_notice(&notice);
    if (*notice.text)
        match_source_notice(source, "", "The file's last line was torn, and has been dropped.");
    if (piped)
        store_begin(game, NULL, &error);
    else
        store_sync(game);
    battle_open(app, source);
    return app_run(app);
}

const struct subcommand resume_subcommand = {
    .name = "resume",
    .operands = "[FILE]",
    .max_operands = 1,
    .summary = "go on with the latest unfinished match, or the one in a file",
    .run = run,
};
