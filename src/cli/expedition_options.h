/* The options that describe an expedition, for `expedition` and for `arena`. */
#ifndef CLI_EXPEDITION_OPTIONS_H
#define CLI_EXPEDITION_OPTIONS_H

#include "cli/cli.h"
#include "format/replay.h"

/* Makes a header from --seed, --rules, --tier and a class. Fails as match_options_read() does. */
bool expedition_options_read(const struct args *args, const char *tank_class, struct header *header,
                             struct error *error);

#endif
