/* JSON as people write it: whatever fits on one line stays on one. */
#ifndef FORMAT_JSON_LAYOUT_H
#define FORMAT_JSON_LAYOUT_H

#include <jansson.h>

/* Returns `json` as text with a final newline, to free(). It is safe to print on a terminal. */
char *json_layout(const json_t *json);

#endif
