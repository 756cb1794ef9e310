/* The commands that only a gate has: a visitor's name and keys, and the host's lists. */
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "cli/commands/gate_commands.h"
#include "cli/output.h"
#include "cli/room_options.h"
#include "host/identity/members.h"
#include "host/results/listings.h"
#include "host/visitor.h"
#include "room/client/anyone.h"
#include "room/secret.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_RECENT = 1000 };

static const struct option_spec json_option[] = {{"json", NULL, N_("print the list as JSON"), 0},
                                                 {0}};

/* Prints a list and releases it, or prints the error if `list` is NULL. */
static int print(const struct args *args, json_t *list, void (*as_text)(FILE *, const json_t *),
                 const struct error *error)
{
    if (!list)
        return cli_fail(error);
    if (args_value(args, "json"))
        output_json(json_incref(list));
    else
        as_text(stdout, list);
    json_decref(list);
    return EXIT_SUCCESS;
}

static int run_scores(const struct args *args)
{
    struct error error;

    return print(args, listings_scores(&error), listings_print_scores, &error);
}

static int run_recent(const struct args *args)
{
    struct error error;

    return print(
        args, listings_recent((int)args_number(args, "limit", 1, MOST_RECENT, LISTED_ROWS), &error),
        listings_print_recent, &error);
}

static int run_who(const struct args *args)
{
    return print(args, listings_who(), listings_print_who, NULL);
}

static int run_name(const struct args *args)
{
    char typed[2 * NAME_SIZE] = "";
    struct error error;

    for (int i = 0; i < args->operand_count; i++)
        text_append(typed, sizeof typed, "%s ", args->operands[i]);
    if (*typed && !members_name(visitor_current()->id, typed, &error))
        return cli_fail(&error);

    struct member member = members_look_up();
    if (!member.known) {
        error_set(&error, _("this host's records cannot be read just now"));
        return cli_fail(&error);
    }
    if (args_value(args, "json"))
        output_json(json_pack("{s:o}", "name", output_optional(member.name)));
    else
        text_print(stdout,
                   *member.name ? _("Your name here is %s.\n")
                                : _("You have no name here yet. To choose one: name NAME\n"),
                   member.name);
    return EXIT_SUCCESS;
}

static int run_link(const struct args *args)
{
    char code[SECRET_SIZE];
    struct error error;

    secret_new_phrase(code);
    if (args->operand_count ? !members_redeem_link(args->operands[0], &error)
                            : !members_offer_link(code, &error))
        return cli_fail(&error);
    if (args->operand_count)
        text_print(stdout, _("The keys are linked.\n"));
    else
        text_print(
            stdout,
            _("Within %1$d minutes, log in with your other key and give this command:\n\n    "
              "link %2$s"),
            LINK_MINUTES, code);
    fputs(args->operand_count ? "" : "\n", stdout);
    return EXIT_SUCCESS;
}

static int run_watchable(const struct args *args)
{
    bool yes = text_same(args->operands[0], "yes");
    struct error error;

    if (!yes && !text_same(args->operands[0], "no"))
        cli_usage(args, _("expected %s"), "yes|no");
    return members_set_watchable(yes, &error) ? EXIT_SUCCESS : cli_fail(&error);
}

static int run_anyone(const struct args *args)
{
    struct error error;
    struct app *app = room_options_app(args, &error);
    struct session *session = app ? anyone_join(app->settings.name, &error) : NULL;

    if (session)
        return room_options_play(app, session);
    if (app)
        app_free(app);
    return cli_fail(&error);
}

const struct subcommand anyone_subcommand = {
    .name = "anyone",
    .summary = N_("play a rated duel with the next person who asks"),
    .run = run_anyone};
const struct subcommand link_subcommand = {.name = "link",
                                           .max_operands = 1,
                                           .summary =
                                               N_("get a code for a second key, or give one"),
                                           .run = run_link};
const struct subcommand name_subcommand = {.name = "name",
                                           .max_operands = INT_MAX,
                                           .summary = N_("show your name, or set it"),
                                           .options = json_option,
                                           .run = run_name};
const struct subcommand recent_subcommand = {
    .name = "recent",
    .summary = N_("list the public matches and runs that have ended"),
    .options = json_option,
    .more_options =
        (const struct option_spec[]){{"limit", "N", N_("list at most N (default: 20)"), 0}, {0}},
    .run = run_recent};
const struct subcommand scores_subcommand = {
    .name = "scores",
    .summary = N_("show the ladder, the best runs and today's daily run"),
    .options = json_option,
    .run = run_scores};
const struct subcommand watchable_subcommand = {
    .name = "watchable",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("say whether your expeditions may be watched"),
    .run = run_watchable};
const struct subcommand who_subcommand = {
    .name = "who", .summary = N_("list who is on"), .options = json_option, .run = run_who};
