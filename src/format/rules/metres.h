/*
 * Distances in rule files. Since format 3 every one is in metres. Formats 1 and 2 gave some in
 * 32nds or halves of a metre, and only this module knows which.
 */
#ifndef FORMAT_RULES_METRES_H
#define FORMAT_RULES_METRES_H

#include "format/members.h"

enum { METRES_FORMAT = 3 }; /* the first format in which every distance is in metres */

/*
 * Rewrites in metres the distances of a `file` whose format is older than METRES_FORMAT, and
 * reports those that its own format does not allow. What the file extends is left alone.
 */
void metres_from_old_format(json_t *file, struct problems *problems);

/*
 * Rewrites the distances of a `file` that is in metres as the whole numbers that the simulation
 * uses, which are those of the older formats.
 */
void metres_to_steps(json_t *file);

/*
 * Reads the member `key`, a distance that may have a fraction: "reach", "sense", "lift" or
 * "safe_fall". Returns it in the simulation's steps, which are pixels for "safe_fall" and otherwise
 * units. An absent member gives the least that is allowed.
 */
int member_metres(struct members *object, const char *key);

/* Warns of each reach in a `file` of an older format that is so short that metres were meant. */
void metres_warn_of_old_format(const json_t *file, struct problems *warnings);

#endif
