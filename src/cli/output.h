/* Printing data for people, for scripts and for the shell. Nothing here lets a control through. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "format/replay.h"

#include <stddef.h>

/* Rows of cells, printed in columns as wide as their contents. Starts as zeroes. */
struct sheet {
    char **cells; /* NULL ends a row */
    size_t count, capacity;
};

/* Adds the next cell, or the next few if the text has tabs between them. */
void sheet_add(struct sheet *sheet, const char *format, ...) PRINTF_LIKE(2, 3);
void sheet_end_row(struct sheet *sheet);
/* `aligns` has an 'l' or an 'r' for each column. Frees the sheet. */
void sheet_print(struct sheet *sheet, int indent, const char *aligns);

/* Adds a space and a word to a command, quoted if the shell would change it. */
void output_word(char *command, size_t size, const char *word);

/* Prints a document and releases it. */
void output_json(json_t *json);
/* A string that may be any bytes, such as a path. */
json_t *output_string(const char *text);
/* A string, or null if it is empty. */
json_t *output_optional(const char *text);

/* What `replays` and `report` both say of a match, of a player and of a shot. */
json_t *output_match(const struct header *header, int turns, bool finished);
json_t *output_player(const struct header *header, int slot, int score, bool won);
json_t *output_shot(const struct header *header, const struct note *note, const char *path);

/* The command that opens a replay at a turn. */
enum { COMMAND_SIZE = 8192 };
void output_replay_command(char command[COMMAND_SIZE], const char *path, int turn);

#endif
