/* What an installed pack holds, for its user to read. */
#ifndef WORKSHOP_PACK_LISTING_H
#define WORKSHOP_PACK_LISTING_H

#include "game/packs.h"

#include <stdio.h>

/* Prints a pack's label, and a line for each of its files with the name that reaches it. */
void pack_listing_print(const struct pack *pack, FILE *out);

/* Prints a command that plays with each kind of file in a pack. */
void pack_listing_suggest(const struct pack *pack, FILE *out);

#endif
