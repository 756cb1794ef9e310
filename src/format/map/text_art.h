/* A file of plain text as a map: lines of art, with no JSON round them. */
#ifndef FORMAT_MAP_TEXT_ART_H
#define FORMAT_MAP_TEXT_ART_H

#include "base/error.h"

#include <jansson.h>

/* Whether a text of `size` bytes and a NUL is meant as art, and not as JSON, right or wrong. */
bool text_art_detect(const char *text, size_t size);

/* A map file that has the text as its art, or NULL. The error is "NAME:LINE:COLUMN: cause". */
json_t *text_art_read(const char *name, const char *text, struct error *error);

#endif
