/* The commands that print what a host shows everyone. */
#ifndef CLI_COMMANDS_GATE_GATE_PAGES_H
#define CLI_COMMANDS_GATE_GATE_PAGES_H

#include "cli/cli.h"
#include "host/pages/page.h"

extern const struct subcommand dailies_subcommand, player_subcommand, recent_subcommand,
    scores_subcommand, who_subcommand;

/* Prints a page as text or, with --json, its data. If `key` is NULL, --limit is the key. */
bool gate_pages_print(const struct args *args, enum page_kind kind, const char *key,
                      struct error *error);

#endif
