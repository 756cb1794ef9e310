#include "room/transport/relay.h"
#include "base/translate.h"
#include "cli/cli.h"
#include "room/client/reopen.h"

#include <stdlib.h>

static int run(const struct args *args)
{
    (void)args;
    return relay_serve(reopen_room) ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct subcommand relay_subcommand = {
    .name = "relay",
    .operands = "",
    .summary = N_("(run by ssh) speak the room protocol on stdin and stdout"),
    .run = run,
};
