/* The operator of a public host. */
#include "host/admin/admin.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "cli/commands/commands.h"
#include "cli/commands/gate/gate_pages.h"
#include "cli/output.h"
#include "host/admin/backup.h"
#include "host/admin/delivery.h"
#include "host/broadcast.h"
#include "host/last_gate.h"
#include "host/log.h"
#include "host/site/site.h"
#include "room/client/room_closing.h"
#include "screens/field/clip.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SITE_CLIP_WIDTH = 640 }; /* pixels */

static bool list_visitors(const struct args *args, struct error *error)
{
    json_t *visitors = admin_visitors(error), *row;
    struct text_table table = {0};
    size_t i;

    if (!visitors)
        return false;
    if (args_value(args, "json")) {
        output_json(visitors);
        return true;
    }
    if (json_array_size(visitors) == 0)
        text_print(stderr, _("Nobody has visited. Is this the gate's account?\n"));
    text_table_add(&table, "%s\t%s\t%s\t%s", _("NAME"), _("VISITS"), _("LAST SEEN"),
                   _("FINGERPRINT"));
    text_table_end_row(&table);
    json_array_foreach (visitors, i, row) {
        const char *name = json_string_value(json_object_get(row, "name")),
                   *seen = json_string_value(json_object_get(row, "lastSeen"));
        json_t *fingerprint;
        size_t j;

        json_array_foreach (json_object_get(row, "fingerprints"), j, fingerprint) {
            text_table_add(&table, "%s\t%" JSON_INTEGER_FORMAT "\t%.10s\t%s\t%s", name ? name : "-",
                           json_integer_value(json_object_get(row, "visits")), seen ? seen : "-",
                           json_string_value(fingerprint),
                           json_is_true(json_object_get(row, "banned")) ? _("banned") : "");
            text_table_end_row(&table);
        }
    }
    text_table_print(&table, stdout, 0, "lrlll");
    json_decref(visitors);
    return true;
}

static bool print_counts(const struct args *args, struct error *error)
{
    json_t *counts = admin_counts(error), *value;
    const char *key;

    if (!counts)
        return false;
    if (args_value(args, "json")) {
        output_json(counts);
        return true;
    }
    json_object_foreach (counts, key, value)
        printf("%-13s %" JSON_INTEGER_FORMAT "\n", key, json_integer_value(value));
    json_decref(counts);
    return true;
}

static bool ban(const struct args *args, struct error *error)
{
    return admin_ban(args->operands[1], true, error);
}

static bool unban(const struct args *args, struct error *error)
{
    return admin_ban(args->operands[1], false, error);
}

static bool rename_visitor(const struct args *args, struct error *error)
{
    return admin_rename(args->operands[1], args->operands[2], error);
}

static bool back_up(const struct args *args, struct error *error)
{
    return (args_value(args, "whole") ? backup_whole : backup_database)(args->operands[1], error);
}

static bool restore(const struct args *args, struct error *error)
{
    return backup_restore(args->operands[1], error);
}

static bool rebuild(const struct args *args, struct error *error)
{
    (void)args;
    return admin_rebuild(error);
}

static bool close_room(const struct args *args, struct error *error)
{
    return room_close(args->operands[1], error);
}

static bool print_scores(const struct args *args, struct error *error)
{
    admin_catch_up();
    return gate_pages_print(args, PAGE_SCORES, "", error);
}

static bool print_recent(const struct args *args, struct error *error)
{
    admin_catch_up();
    return gate_pages_print(args, PAGE_RECENT, NULL, error);
}

static bool film_shot(struct game *game, int turn, const char *path, struct error *error)
{
    struct clip_options clip = clip_of_turns(turn, turn);

    clip.width = SITE_CLIP_WIDTH;
    return clip_write(game, clip, path, IF_EXISTS_REFUSE, error);
}

static bool write_site(const struct args *args, struct error *error)
{
    const struct visitor *gate = last_gate_options();
    const char *typed = args_value(args, "title");
    char title[TITLE_SIZE], address[2 * HOST_SIZE] = "";
    struct staging_counts counts;

    text_trim(title, sizeof title, typed ? typed : "");
    if (gate->port)
        text_format(address, sizeof address, "-p %d ", gate->port);
    text_append(address, sizeof address, "%s", gate->address);
    admin_catch_up();
    if (!site_write(args->operands[1], &(struct site_options){*title ? title : "Neodeol", address},
                    film_shot, &counts, error))
        return false;
    if (args_value(args, "json"))
        output_json(json_pack("{s:i, s:i, s:i}", "written", counts.written, "kept", counts.kept,
                              "removed", counts.removed));
    else
        text_print(stdout, _("Files written: %1$d. Kept as they were: %2$d. Removed: %3$d.\n"),
                   counts.written, counts.kept, counts.removed);
    return true;
}

static bool forget(const struct args *args, struct error *error)
{
    return admin_forget(args->operands[1], room_close, error) &&
           (site_renew_all(film_shot, error) ||
            error_prefix(error, _("they are forgotten, but a site still has them")));
}

static bool void_result(const struct args *args, struct error *error)
{
    return admin_void(args->operands[1], error);
}

static bool broadcast(const struct args *args, struct error *error)
{
    char line[2 * BROADCAST_BYTES];

    args_join_operands(args, 1, line, sizeof line);
    return broadcast_send(line, error);
}

static bool deliver_events(const struct args *args, struct error *error)
{
    (void)args;
    return delivery_run(error);
}

/* How much the log says of a deed. One that only reads is not logged. */
enum logged { UNLOGGED, LOGGED_WHOLE, LOGGED_BY_NAME };

enum { ANY_COUNT = -1 };

static const struct deed {
    const char *name, *operands;
    int count; /* of its operands, or ANY_COUNT for one or more */
    enum logged logged;
    bool (*run)(const struct args *args, struct error *error);
    const char *help;
} deeds[] = {
    {"visitors", "", 0, UNLOGGED, list_visitors, N_("list the visitors")},
    {"stats", "", 0, UNLOGGED, print_counts, N_("count visits, matches, runs and desyncs")},
    {"scores", "", 0, UNLOGGED, print_scores, N_("print the ladder and the other tables")},
    {"recent", "", 0, UNLOGGED, print_recent, N_("list the public results")},
    {"site", "FOLDER", 1, LOGGED_WHOLE, write_site,
     N_("write the web site, or bring it up to date")},
    {"broadcast", "TEXT", ANY_COUNT, LOGGED_WHOLE, broadcast,
     N_("show a line to everyone who is on")},
    {"void", "ID", 1, LOGGED_WHOLE, void_result, N_("make a public result count for nothing")},
    {"ban", "WHO", 1, LOGGED_WHOLE, ban, N_("ban a visitor; WHO is a name or a key's fingerprint")},
    {"unban", "WHO", 1, LOGGED_WHOLE, unban, N_("lift a ban")},
    {"rename", "WHO NEW-NAME", 2, LOGGED_WHOLE, rename_visitor, N_("give a visitor another name")},
    {"forget", "WHO", 1, LOGGED_BY_NAME, forget, N_("delete all that is stored about a visitor")},
    {"close", "CODE", 1, LOGGED_WHOLE, close_room, N_("close a room")},
    {"events", "", 0, UNLOGGED, deliver_events, N_("deliver the events that are due")},
    {"backup", "FILE", 1, LOGGED_WHOLE, back_up, N_("copy the database, or with --whole the host")},
    {"restore", "FOLDER", 1, LOGGED_WHOLE, restore, N_("put a whole backup in place")},
    {"rebuild", "", 0, LOGGED_WHOLE, rebuild, N_("make a new database in place of a lost one")},
};

static void print_deeds(void)
{
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        char form[64];

        text_format(form, sizeof form, "%s %s", deeds[i].name, deeds[i].operands);
        cli_help_row(form, _(deeds[i].help));
    }
}

static int carry_out(const struct deed *deed, const struct args *args)
{
    char command[sizeof(struct error)];
    struct error error;

    if (deed->count == ANY_COUNT ? args->operand_count == 1
                                 : args->operand_count != 1 + deed->count)
        cli_usage(args, _("expected %1$s %2$s"), deed->name, deed->operands);

    bool ok = deed->run(args, &error);
    args_join_operands(args, 0, command, sizeof command);
    if (deed->logged == LOGGED_WHOLE)
        log_operator(command, ok ? NULL : error.text);
    if (deed->logged == LOGGED_BY_NAME)
        log_operator(deed->name, ok ? NULL : "it failed");
    return ok ? EXIT_SUCCESS : cli_fail(&error);
}

static int run(const struct args *args)
{
    for (int i = 0; i < COUNT_OF(deeds); i++)
        if (strcmp(args->operands[0], deeds[i].name) == 0)
            return carry_out(&deeds[i], args);
    cli_usage(args, _("unknown subcommand '%s'"), args->operands[0]);
}

const struct subcommand admin_subcommand = {
    .name = "admin",
    .operands = "COMMAND [ARGUMENT...]",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = N_("look after a public host, as its account: neodeol-host(7)"),
    .print_operands = print_deeds,
    .options =
        (const struct option_spec[]){
            {"json", NULL, N_("print the list as JSON"), 0},
            {"limit", "N", N_("with recent, list at most N (default: 20)"), 0},
            {"title", "TEXT", N_("the name of the site (default: Neodeol)"), 0},
            {"whole", NULL, N_("back up the whole host into a new folder"), 0},
            {0}},
    .run = run,
};
