/* Data as JSON, for scripts. Control characters are never printed as they are. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/cli.h"
#include "format/replay.h"

/* The options of a subcommand that prints a list, and takes only --json. */
extern const struct option_spec output_list_options[];

/* Prints a document and releases it. */
void output_json(json_t *json);
/* A JSON string from text that may be any bytes, such as a path. */
json_t *output_string(const char *text);
/* A string, or null if it is empty. */
json_t *output_optional(const char *text);

/* What `replays` and `report` both say of a match, of a player and of a shot. */
json_t *output_match(const struct header *header, int turns, bool finished);
json_t *output_player(const struct header *header, int slot, int score, bool won);
json_t *output_shot(const struct header *header, const struct note *note, const char *path);

#endif
