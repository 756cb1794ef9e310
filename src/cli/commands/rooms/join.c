#include "cli/room_options.h"

#include "base/translate.h"

static const struct option_spec options[] = {
    ROOM_OPTION_NAME, ROOM_OPTION_PROGRAM, BOT_OPTION_COMMAND, BOT_OPTION_TIME, {0}};

static int run(const struct args *args)
{
    return room_options_enter(args, false);
}

const struct subcommand join_subcommand = {
    .name = "join",
    .operands = "[[USER@]HOST:]CODE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("take a seat in a room, or return to yours"),
    .options = options,
    .run = run,
};
