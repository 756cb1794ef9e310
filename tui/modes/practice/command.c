/* The subcommand `range`. */
#include "base/translate.h"
#include "cli/match_options.h"
#include "cli/mode_command.h"
#include "modes/practice/range.h"
#include "modes/practice/tui.h"
#include "os/entropy.h"
#include "screens/battle/battle.h"
#include "screens/menus/help.h"

static const struct option_spec options[] = {
    MATCH_OPTION_RULES,
    MATCH_OPTION_MAP,
    {"seed", "N", N_("the map's seed, 0 to 4294967295 (default: a new one)"), 0},
    {"dummies", "N", N_("how many targets, 1 to 5 (default: 3)"), 0},
    {0},
};

static int run(const struct args *args)
{
    const char *rules[MAX_GIVEN_OPTIONS + 1];

    args_values(args, "rules", rules);

    struct range_options range = {
        .rules = rules,
        .map = args_value(args, "map"),
        .map_seed = (uint32_t)args_number(args, "seed", 0, UINT32_MAX, entropy_seed()),
        .dummies = (int)args_number(args, "dummies", 1, MAX_SEATS - 1, RANGE_DUMMIES),
        .player = "Gunner",
    };
    struct match_source *source;
    struct error error;
    enum lookup lookup = range_open_with(&source, &range, &error);

    if (lookup == LOOKUP_UNKNOWN)
        cli_usage(args, "%s", error.text);
    if (lookup == LOOKUP_BROKEN)
        return cli_fail(&error);

    struct app *app = app_new(args->utf8, help_toggle, &error);
    if (!app) {
        source->ops->close(source);
        return cli_fail(&error);
    }
    battle_open(app, source);
    return app_run(app);
}

static const struct subcommand subcommand = {
    .name = "range",
    .operands = "",
    .summary = N_("practise on dummies, with endless ammunition and undo"),
    .options = options,
    .run = run,
};

const struct mode_command practice_command = {.subcommand = &subcommand, .listed_after = "resume"};
