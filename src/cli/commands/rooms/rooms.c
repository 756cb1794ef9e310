#include "base/text_table.h"
#include "base/translate.h"
#include "cli/output.h"
#include "cli/room_options.h"
#include "host/visitor.h"
#include "room/room_summary.h"

#include <stdlib.h>

static const struct option_spec options[] = {
    {"json", NULL, N_("print the list as JSON"), 0},
    ROOM_OPTION_PROGRAM,
    {0},
};

static void print_json(const struct room *rooms, size_t count)
{
    json_t *json = json_array();

    for (size_t i = 0; i < count; i++)
        json_array_append_new(json, message_room_to_json(&rooms[i]));
    output_json(json);
}

static void print_table(const struct room *rooms, size_t count)
{
    struct text_table table = {0};
    bool accounts = !visitor_current(); /* all of a gate's rooms are its own account's */

    text_table_add(&table, accounts ? _("CODE\tSTATE\tPLAYERS\tWATCHING\tMATCH\tOWNER")
                                    : _("CODE\tSTATE\tPLAYERS\tWATCHING\tMATCH"));
    text_table_end_row(&table);
    for (const struct room *room = rooms; room < rooms + count; room++) {
        char state[ROOM_SUMMARY_SIZE], players[ROOM_SUMMARY_SIZE], match[ROOM_SUMMARY_SIZE];

        room_summary_state(state, room);
        room_summary_players(players, room);
        room_summary_match(match, room);
        text_table_add(&table, "%s\t%s\t%s\t%d\t%s\t%s", room->code, state,
                       *players ? players : "-", room->watchers, match,
                       accounts ? room->account : "");
        text_table_end_row(&table);
    }
    text_table_print(&table, stdout, 0, "lllrll");
}

static int run(const struct args *args)
{
    struct ssh_target target =
        room_options_target(args, args->operand_count ? args->operands[0] : NULL);
    struct host_request request;

    host_request_list(&request, &target, true);
    if (!host_request_wait(&request))
        cli_fail(&request.error);
    else if (args_value(args, "json"))
        print_json(request.rooms, request.room_count);
    else if (request.room_count > 0)
        print_table(request.rooms, request.room_count);
    else
        puts(_("No room is open."));
    host_request_end(&request);
    return request.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct subcommand rooms_subcommand = {
    .name = "rooms",
    .operands = "[[USER@]HOST:]",
    .max_operands = 1,
    .summary = N_("list the open rooms, here or on another machine"),
    .options = options,
    .run = run,
};
