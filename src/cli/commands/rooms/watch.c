#include "cli/room_options.h"

#include "base/translate.h"

static const struct option_spec options[] = {ROOM_OPTION_NAME, ROOM_OPTION_PROGRAM, {0}};

static int run(const struct args *args)
{
    return room_options_enter(args, true);
}

const struct subcommand watch_subcommand = {
    .name = "watch",
    .operands = "[[USER@]HOST:]CODE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("watch the match in a room"),
    .options = options,
    .run = run,
};
