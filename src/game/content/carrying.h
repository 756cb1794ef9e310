/* Writing into a rule file the users' maps and opponents that it names. */
#ifndef GAME_CONTENT_CARRYING_H
#define GAME_CONTENT_CARRYING_H

#include "format/problems.h"

#include <jansson.h>

/*
 * Has the rule `file` that came from `path` carry each map and opponent that it names and that is
 * not built in. Returns false if one is missing or wrong, having reported them all.
 */
bool carrying_gather(json_t *file, const char *path, struct problems *problems);

#endif
