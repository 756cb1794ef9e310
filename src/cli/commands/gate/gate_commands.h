/* What a gate's visitor may ask for. No word of theirs reaches a shell, or is taken as a path. */
#ifndef CLI_COMMANDS_GATE_GATE_COMMANDS_H
#define CLI_COMMANDS_GATE_GATE_COMMANDS_H

#include "cli/cli.h"

/* Carries out `said`, the command line that a visitor sent. Returns an exit status. */
int gate_commands_run(const struct args *gate, const char *said);

/* These exist only on a gate. */
extern const struct subcommand anyone_subcommand, close_subcommand, download_subcommand,
    keys_subcommand, link_subcommand, name_subcommand, unlink_subcommand, watchable_subcommand;
extern const struct subcommand accept_subcommand, challenge_subcommand, challenges_subcommand,
    decline_subcommand, notes_subcommand, turns_subcommand;

#endif
