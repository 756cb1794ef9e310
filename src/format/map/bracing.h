/* Making land of any shape stand. */
#ifndef FORMAT_MAP_BRACING_H
#define FORMAT_MAP_BRACING_H

#include "landscape/drawing.h"

enum { BRACED_NECK = 10 }; /* cells: the neck of frontier, the strictest of the built-in rules */

/*
 * Takes a drawing of EMPTY and LAND. If its strata would stand where necks of BRACED_NECK snap, it
 * stays as it is. Otherwise it gets its strata, with what rock and bedrock it takes to hold them.
 */
void bracing_add(struct drawing *drawing);

#endif
