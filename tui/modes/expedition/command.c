/* The subcommand `expedition`. */
#include "app/app.h"
#include "base/text.h"
#include "base/translate.h"
#include "cli/match_options.h"
#include "cli/mode_command.h"
#include "cli/room_options.h"
#include "format/builtin.h"
#include "game/content.h"
#include "game/roster.h"
#include "modes/expedition/expedition_menu.h"
#include "modes/expedition/field_guide.h"
#include "modes/expedition/mode.h"
#include "modes/expedition/results.h"
#include "modes/expedition/tui.h"
#include "screens/battle/battle.h"
#include "screens/menus/scorebook_notice.h"

#include <stdlib.h>
#include <string.h>

static const struct option_spec options[] = {
    {"seed", "N", N_("the run's seed; such a run is not in the table (default: a new one)"), 0},
    {"daily", NULL, N_("today's run, the same for everyone; the first attempt counts"), 0},
    {"class", "NAME", N_("salvager, scout, howitzer, sapper or engineer (default: choose)"), 0},
    {"tier", "N", N_("how hard, from 1; each win opens the next (default: 1)"), 0},
    {"twist", "N", N_("a twist of the daily run; such a run is not in the table"), 0},
    {"guide", NULL, N_("print the field guide, and play nothing"), 0},
    {"rules", "NAME",
     N_("a mod of the expedition, or expedition@1; such a run is not in the table"), 0},
    {"record", "FILE", N_("record to a new file, instead of the library"), 0},
    {0},
};

/* A run counts for the table unless its seed, a twist, a mod or an older edition was chosen. */
static bool read_options(const struct args *args, struct header *header, struct error *error)
{
    const char *tank_class = args_value(args, "class");

    if (!match_options_read_alone(args, &expedition_mode, header, error))
        return false;
    if (tank_class && !roster_classes(header, tank_class, error))
        cli_usage(args, "%s", error->text);
    if (!header->mod && !args_value(args, "seed") && !header->twist &&
        strcmp(header->rules, builtin_find_typed("rules", "expedition")->id) == 0)
        text_format(header->operation, sizeof header->operation, "%s", expedition_key);
    return true;
}

static bool check_tier(const struct args *args, int tier, struct error *error)
{
    struct run_table table;

    if (tier == 1)
        return true;
    if (!run_table_read(&table, error))
        return false;
    if (tier > table.tier)
        cli_usage(args, _("tier %1$d is not open yet: win a run at tier %2$d first"), tier,
                  table.tier);
    return true;
}

static int print_guide(const struct args *args)
{
    struct header header;
    struct error error;
    const struct rules *rules = match_options_read_alone(args, &expedition_mode, &header, &error)
                                    ? content_borrow_rules(&header, &error)
                                    : NULL;

    header_free(&header);
    if (!rules)
        return cli_fail(&error);
    field_guide_print(stdout, rules);
    content_return_rules(rules);
    return EXIT_SUCCESS;
}

static bool has_no_options(const struct args *args)
{
    for (const struct option_spec *option = options; option->name; option++)
        if (args_value(args, option->name))
            return false;
    return true;
}

static int run(const struct args *args)
{
    bool daily = args_value(args, "daily");
    struct header header;
    struct error error;
    struct app *app = NULL;
    struct scorebook_news news = {0};
    const char *path = args_value(args, "record");

    if (args_value(args, "guide"))
        return print_guide(args);
    if (daily && (args_value(args, "seed") || args_value(args, "tier") ||
                  args_value(args, "twist") || args_value(args, "rules")))
        cli_usage(args, _("--daily goes with none of --seed, --tier, --twist and --rules"));
    scorebook_catch_up(&news);
    if (read_options(args, &header, &error) && check_tier(args, header.tier, &error))
        app = room_options_app(args, &error);
    if (app)
        text_format(header.seats[0].name, NAME_SIZE, "%s", app->settings.name);
    if (app && !(daily ? expedition_menu_daily(app, &header, path, &news, &error)
                       : (has_no_options(args) && expedition_menu_ask_to_resume(app)) ||
                             battle_open_recorded(app, &header, path, &error))) {
        app_free(app);
        app = NULL;
    }
    if (app)
        scorebook_notice(app, &news);
    header_free(&header);
    return app ? app_run(app) : cli_fail(&error);
}

static const struct subcommand subcommand = {
    .name = "expedition",
    .operands = "",
    .summary = N_("set out on a run of about ten battles, with one life"),
    .options = options,
    .run = run,
};

const struct mode_command expedition_command = {
    .subcommand = &subcommand,
    .listed_after = "play",
    .visitor_options = {"seed", "daily", "class", "tier"}};
