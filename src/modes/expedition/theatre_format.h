/* The readers of the battles that a region lists, and of what it builds them from. */
#ifndef MODES_EXPEDITION_THEATRE_FORMAT_H
#define MODES_EXPEDITION_THEATRE_FORMAT_H

#include "format/members.h"
#include "modes/expedition/sim/content.h"

/* Reads the members of a region that are about its battles. */
void battle_read_theatre(struct members *object, struct rules *rules, struct theatre *theatre);
/* Reports what the battles of the region `key` need and the settings lack. */
void battle_check_theatre(struct problems *problems, const struct battle_rules *content,
                          const struct theatre *theatre, const char *key);

/* Reads a battle that may be fought in any region, and so names no squad and no works. */
void battle_read_plan(struct members *object, struct rules *rules, struct battle_plan *plan);

#endif
