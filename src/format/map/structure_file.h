/* Reading structures: those that are built in, and those of a rule file. See neodeol-map(5). */
#ifndef FORMAT_MAP_STRUCTURE_FILE_H
#define FORMAT_MAP_STRUCTURE_FILE_H

#include "format/members.h"
#include "landscape/structures/structure.h"

/* Adds the structures in the member "structures" of `file`. One whose key is taken replaces that.
 */
void structures_read(struct structures *structures, struct members *file);

/* Adds the structures of every file in data/structures, unless there are any already. */
void structures_read_builtin(struct structures *structures);

/* Makes the ground of a landscape as no rule set alters it: with built-in structures, and no neck.
 */
void landscape_make_plain(const struct landscape *landscape, struct ground *ground, uint32_t seed);

#endif
