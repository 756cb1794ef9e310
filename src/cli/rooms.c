#include "base/sheet.h"
#include "cli/output.h"
#include "cli/room_options.h"
#include "room/poster.h"

#include <stdlib.h>

static const struct option_spec options[] = {
    {"json", NULL, "print the list as JSON", 0},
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
    struct sheet sheet = {0};

    sheet_add(&sheet, "CODE\tSTATE\tPLAYERS\tWATCHING\tMATCH\tOWNER");
    sheet_end_row(&sheet);
    for (const struct room *room = rooms; room < rooms + count; room++) {
        char state[POSTER_SIZE], players[POSTER_SIZE], match[POSTER_SIZE];

        poster_state(state, room);
        poster_players(players, room);
        poster_match(match, room);
        sheet_add(&sheet, "%s\t%s\t%s\t%d\t%s\t%s", room->code, state, *players ? players : "-",
                  room->watchers, match, room->owner);
        sheet_end_row(&sheet);
    }
    sheet_print(&sheet, stdout, 0, "lllrll");
}

static int run(const struct args *args)
{
    struct route route = room_options_route(args, args->operand_count ? args->operands[0] : NULL);
    struct errand errand;

    errand_list(&errand, &route, true);
    if (!errand_wait(&errand))
        cli_fail(&errand.error);
    else if (args_value(args, "json"))
        print_json(errand.rooms, errand.room_count);
    else if (errand.room_count > 0)
        print_table(errand.rooms, errand.room_count);
    else
        puts("No room is open.");
    errand_end(&errand);
    return errand.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct subcommand rooms_subcommand = {
    .name = "rooms",
    .operands = "[[USER@]HOST:]",
    .max_operands = 1,
    .summary = "list the open rooms, here or on another machine",
    .options = options,
    .run = run,
};
