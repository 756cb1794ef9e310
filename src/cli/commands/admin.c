/* The operator of a public host. */
#include "host/admin/admin.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "cli/commands/commands.h"
#include "cli/output.h"
#include "host/admin/backup.h"
#include "os/clock.h"
#include "room/secret.h"
#include "room/transport/directory.h"
#include "room/transport/link.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static bool shut_room(const char *typed, struct error *error)
{
    enum { PATIENCE_MS = 10000 };
    char code[CODE_SIZE], account[LABEL_SIZE];
    struct message answer;
    struct wire wire = {0};

    directory_user_name(account, geteuid());

    int fd = secret_read_code(code, typed, error) ? directory_connect(code, account, error) : -1;
    if (fd < 0)
        return false;
    wire_send(&wire, &(struct message){.kind = MESSAGE_SHUT});

    bool ok = link_await(&wire, fd, WIRE_SHORT_LINE, clock_ms() + PATIENCE_MS, &answer, error);
    if (ok) {
        ok = answer.fault == FAULT_CLOSED ||
             error_set(error, _("room %s is of an older release: end its referee with kill"), code);
        message_free(&answer);
    }
    wire_clear(&wire);
    close(fd);
    return ok;
}

static bool close_room(const struct args *args, struct error *error)
{
    return shut_room(args->operands[1], error);
}

static bool forget(const struct args *args, struct error *error)
{
    return admin_forget(args->operands[1], shut_room, error);
}

static const struct {
    const char *name, *operands;
    int count;
    bool (*run)(const struct args *args, struct error *error);
} deeds[] = {
    {"visitors", "", 0, list_visitors},
    {"stats", "", 0, print_counts},
    {"ban", "NAME|FINGERPRINT", 1, ban},
    {"unban", "NAME|FINGERPRINT", 1, unban},
    {"rename", "NAME|FINGERPRINT NEW-NAME", 2, rename_visitor},
    {"forget", "NAME|FINGERPRINT", 1, forget},
    {"close", "CODE", 1, close_room},
    {"backup", "FILE", 1, back_up},
    {"restore", "FOLDER", 1, restore},
    {"rebuild", "", 0, rebuild},
};

static int run(const struct args *args)
{
    struct error error;

    for (int i = 0; i < COUNT_OF(deeds); i++) {
        if (strcmp(args->operands[0], deeds[i].name) != 0)
            continue;
        if (args->operand_count != 1 + deeds[i].count)
            cli_usage(args, _("expected %1$s %2$s"), deeds[i].name, deeds[i].operands);
        return deeds[i].run(args, &error) ? EXIT_SUCCESS : cli_fail(&error);
    }
    cli_usage(args, _("expected %s"), args->subcommand->operands);
}

const struct subcommand admin_subcommand = {
    .name = "admin",
    .operands = "visitors|stats|ban|unban|rename|forget|close|backup|restore|rebuild [ARGUMENT...]",
    .min_operands = 1,
    .max_operands = 3,
    .summary = N_("look after a public host, as its account: neodeol-host(7)"),
    .options =
        (const struct option_spec[]){
            {"json", NULL, N_("print visitors or stats as JSON"), 0},
            {"whole", NULL, N_("back up the whole host into a new folder"), 0},
            {0}},
    .run = run,
};
