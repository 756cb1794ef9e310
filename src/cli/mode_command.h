/* A mode's own subcommand. */
#ifndef CLI_MODE_COMMAND_H
#define CLI_MODE_COMMAND_H

#include "cli/cli.h"
#include "view/mode_tui.h"

struct mode_command {
    const struct subcommand *subcommand;
    const char *listed_after; /* the name of the shared subcommand that it follows in --help */
    /* The options with which a host's visitors may run it. With none, it is closed to them. */
    const char *visitor_options[MAX_OPTIONS];
    const struct mode_command
        *next; /* the mode's other one, which is closed to visitors; may be NULL */
};

#endif
