#include "base/translate.h"
#include "cli/replay_operand.h"
#include "screens/menus/help.h"
#include "screens/replay/viewer.h"

#include <limits.h>

static int run(const struct args *args)
{
    int turn = (int)args_number(args, "turn", 0, INT_MAX, 0);
    int speed = replay_operand_speed(args);
    char path[PATH_SIZE];
    struct error error;

    struct game *game = replay_operand_or_latest(path, args, false, &error)
                            ? replay_operand_load(path, &error)
                            : NULL;
    if (!game)
        return cli_fail(&error);

    replay_operand_regain_terminal(path);
    struct app *app = replay_operand_has_turn(path, game, turn, &error)
                          ? app_new(args->utf8, help_toggle, &error)
                          : NULL;
    if (!app) {
        game_free(game);
        return cli_fail(&error);
    }
    viewer_open(app, game, turn, speed ? speed : app->settings.speed);
    return app_run(app);
}

const struct subcommand replay_subcommand = {
    .name = "replay",
    .operands = "[FILE]",
    .max_operands = 1,
    .summary = N_("watch the latest match, or the one in a file, and take it over"),
    .options =
        (const struct option_spec[]){
            {"turn", "N", N_("start at this turn"), 0},
            {"speed", "X", N_("start at this speed, 0.1 to 64 (default: 1)"), 0},
            {0},
        },
    .run = run,
};
