/* Parsing JSON that people have written, with errors that name the place and the slip. */
#ifndef FORMAT_PARSE_H
#define FORMAT_PARSE_H

#include "format/problems.h"

#include <jansson.h>

/*
 * Parses `size` bytes of text, which may begin with a byte order mark. Returns a new reference, or
 * NULL with the error "NAME:LINE:COLUMN: cause".
 */
json_t *parse_text(const char *name, const char *text, size_t size, struct error *error);

/* Reads and parses a file of at most `limit` bytes. Returns a new reference, or NULL. */
json_t *parse_file(const char *path, size_t limit, struct error *error);

/*
 * Says, in the user's language, why Jansson refused `text` with `cause`. A common slip, such as a
 * trailing comma, is named as that. The result may point into `cause`.
 */
const char *parse_explain(const char *text, size_t size, json_error_t *cause);

/*
 * Returns the `file` from `path` if reading it found no `problems`. Otherwise it releases the file,
 * and returns NULL. It finishes `problems`.
 */
json_t *parse_unless_mistaken(json_t *file, const char *path, struct problems *problems,
                              struct error *error);

#endif
