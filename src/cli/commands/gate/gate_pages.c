/* The gate's commands for what a host shows everyone. */
#include "cli/commands/gate/gate_pages.h"

#include "base/text.h"
#include "base/translate.h"
#include "cli/output.h"
#include "host/pages/public_pages.h"
#include "host/results/listings.h"

#include <limits.h>
#include <stdlib.h>

static const struct option_spec limit_option[] = {
    {"limit", "N", N_("list at most N (default: 20)"), 0}, {0}};

bool gate_pages_print(const struct args *args, enum page_kind kind, const char *key,
                      struct error *error)
{
    char limit[16];
    struct page page;

    text_format(limit, sizeof limit, "%lld",
                args_number(args, "limit", 1, MOST_LISTED_ROWS, LISTED_ROWS));
    if (!public_pages_load(&page, (struct page_link){kind, key ? key : limit}, error))
        return false;
    if (args_value(args, "json"))
        output_json(json_incref(page.data));
    else
        page_print(stdout, &page);
    page_free(&page);
    return true;
}

static int print(const struct args *args, enum page_kind kind, const char *key)
{
    struct error error;

    return gate_pages_print(args, kind, key, &error) ? EXIT_SUCCESS : cli_fail(&error);
}

static int run_scores(const struct args *args)
{
    return print(args, PAGE_SCORES, "");
}

static int run_recent(const struct args *args)
{
    return print(args, PAGE_RECENT, NULL);
}

static int run_dailies(const struct args *args)
{
    return args->operand_count ? print(args, PAGE_DAY, args->operands[0])
                               : print(args, PAGE_DAYS, NULL);
}

static int run_player(const struct args *args)
{
    char name[2 * NAME_SIZE];

    args_join_operands(args, 0, name, sizeof name);
    return print(args, PAGE_PLAYER, name);
}

static int run_who(const struct args *args)
{
    json_t *who = listings_who();

    if (args_value(args, "json"))
        output_json(json_incref(who));
    else
        listings_print_who(stdout, who);
    json_decref(who);
    return EXIT_SUCCESS;
}

const struct subcommand dailies_subcommand = {
    .name = "dailies",
    .max_operands = 1,
    .summary = N_("list the past dailies, or show one day's tables"),
    .options = output_list_options,
    .more_options = limit_option,
    .run = run_dailies};
const struct subcommand player_subcommand = {
    .name = "player",
    .max_operands = INT_MAX,
    .summary = N_("show a player's record, and your score against them"),
    .options = output_list_options,
    .run = run_player};
const struct subcommand recent_subcommand = {
    .name = "recent",
    .summary = N_("list the public matches and runs that have ended"),
    .options = output_list_options,
    .more_options = limit_option,
    .run = run_recent};
const struct subcommand scores_subcommand = {
    .name = "scores",
    .summary = N_("show the ladder, the best runs and today's dailies"),
    .options = output_list_options,
    .run = run_scores};
const struct subcommand who_subcommand = {
    .name = "who", .summary = N_("list who is on"), .options = output_list_options, .run = run_who};
