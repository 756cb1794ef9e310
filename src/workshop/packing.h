/* Making a pack from a folder: see neodeol-pack(5). */
#ifndef WORKSHOP_PACKING_H
#define WORKSHOP_PACKING_H

#include "format/problems.h"

#include <jansson.h>

/*
 * Makes each file in the folders "rules", "maps" and "ai" of `folder` whole, and returns them as a
 * pack; or NULL after any mistake. Each of `mistakes` and `warnings` begins with its file's path.
 */
json_t *packing_gather(const char *folder, struct problems *mistakes, struct problems *warnings);

#endif
