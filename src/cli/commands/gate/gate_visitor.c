/* The commands that only a gate has: a visitor's name, keys, rooms and files. */
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "cli/commands/gate/gate_commands.h"
#include "cli/output.h"
#include "cli/room_options.h"
#include "game/own_files.h"
#include "game/roster.h"
#include "host/identity/keys.h"
#include "host/identity/members.h"
#include "host/rows.h"
#include "host/visitor.h"
#include "os/file.h"
#include "room/client/anyone.h"
#include "room/client/room_closing.h"
#include "room/secret.h"
#include "workshop/catalogue.h"

#include <limits.h>
#include <stdlib.h>

static int run_name(const struct args *args)
{
    char typed[2 * NAME_SIZE];
    struct error error;

    args_join_operands(args, 0, typed, sizeof typed);
    if (args->operand_count > 0 && !members_name(visitor_current()->id, typed, &error))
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

static int run_keys(const struct args *args)
{
    struct error error;
    json_t *keys = keys_list(&error), *key;
    size_t i;

    if (!keys)
        return cli_fail(&error);
    if (args_value(args, "json")) {
        output_json(keys);
        return EXIT_SUCCESS;
    }
    json_array_foreach (keys, i, key)
        text_print(stdout, row_flag(key, "inUse") ? _("%s  in use\n") : "%s\n",
                   row_text(key, "fingerprint"));
    json_decref(keys);
    return EXIT_SUCCESS;
}

static int run_unlink(const struct args *args)
{
    struct error error;

    if (!keys_unlink(args->operands[0], &error))
        return cli_fail(&error);
    puts(_("That key is no longer yours."));
    return EXIT_SUCCESS;
}

static int run_close(const struct args *args)
{
    struct error error;

    if (!room_close(args->operands[0], &error))
        return cli_fail(&error);
    puts(_("The room is closed."));
    return EXIT_SUCCESS;
}

/* Adds the names of the visitor's own files in `folder` to an array, each after `prefix`. */
static void list_made(json_t *names, const char *folder, const char *prefix)
{
    struct name_list list;
    char path[PATH_SIZE];

    own_files_list(&list, folder);
    for (int i = 0; i < list.count; i++)
        if (own_file_find(path, folder, list.names[i]))
            json_array_append_new(names, json_sprintf("%s%s", prefix, list.names[i]));
}

static int print_made(const struct args *args)
{
    json_t *names = json_array(), *name;
    size_t i;

    list_made(names, "maps", "");
    list_made(names, "ai", "ai:");
    if (args_value(args, "json")) {
        output_json(names);
        return EXIT_SUCCESS;
    }
    if (json_array_size(names) == 0)
        puts(_("You have made nothing in the Workshop yet."));
    json_array_foreach (names, i, name)
        puts(json_string_value(name));
    json_decref(names);
    return EXIT_SUCCESS;
}

static int run_download(const struct args *args)
{
    char name[TITLE_SIZE], path[PATH_SIZE];
    struct error error;
    size_t size;

    if (args->operand_count == 0)
        return print_made(args);
    args_join_operands(args, 0, name, sizeof name);

    const char *opponent = roster_opponent_name(name);
    char *text =
        own_file_find(path, opponent ? "ai" : "maps", opponent ? opponent : name)
            ? file_read(path, catalogue_limit(opponent ? FILE_OPPONENT : FILE_MAP), &size, &error)
            : NULL;
    if (!text) {
        error_set(&error, _("you have made nothing called '%.60s' (try: download)"), name);
        return cli_fail(&error);
    }
    fwrite(text, 1, size, stdout);
    free(text);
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
                                           .options = output_list_options,
                                           .run = run_name};
const struct subcommand close_subcommand = {.name = "close",
                                            .min_operands = 1,
                                            .max_operands = 1,
                                            .summary = N_("close a room that you opened"),
                                            .run = run_close};
const struct subcommand download_subcommand = {
    .name = "download",
    .max_operands = INT_MAX,
    .summary = N_("list what you made in the Workshop, or print one file"),
    .options = output_list_options,
    .run = run_download};
const struct subcommand keys_subcommand = {.name = "keys",
                                           .summary = N_("list your keys"),
                                           .options = output_list_options,
                                           .run = run_keys};
const struct subcommand unlink_subcommand = {.name = "unlink",
                                             .min_operands = 1,
                                             .max_operands = 1,
                                             .summary = N_("take one of your keys away"),
                                             .run = run_unlink};
const struct subcommand watchable_subcommand = {
    .name = "watchable",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("say whether your expeditions may be watched"),
    .run = run_watchable};
