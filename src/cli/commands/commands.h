/* The subcommands. Each is defined by the file of its name, here or in a folder below. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/cli.h"

extern const struct subcommand admin_subcommand;
extern const struct subcommand arena_subcommand;
extern const struct subcommand check_subcommand;
extern const struct subcommand edit_subcommand;
extern const struct subcommand export_subcommand;
extern const struct subcommand gate_subcommand;
extern const struct subcommand host_subcommand;
extern const struct subcommand install_subcommand;
extern const struct subcommand join_subcommand;
extern const struct subcommand map_subcommand;
extern const struct subcommand pack_subcommand;
extern const struct subcommand play_subcommand;
extern const struct subcommand referee_subcommand;
extern const struct subcommand relay_subcommand;
extern const struct subcommand replay_subcommand;
extern const struct subcommand replays_subcommand;
extern const struct subcommand report_subcommand;
extern const struct subcommand resume_subcommand;
extern const struct subcommand rooms_subcommand;
extern const struct subcommand show_subcommand;
extern const struct subcommand trace_subcommand;
extern const struct subcommand uninstall_subcommand; /* in install.c */
extern const struct subcommand verify_subcommand;
extern const struct subcommand watch_subcommand;

#endif
