/* The readers of what a rule file says of an expedition's battles. */
#ifndef MODES_EXPEDITION_BATTLE_FORMAT_H
#define MODES_EXPEDITION_BATTLE_FORMAT_H

#include "format/members.h"
#include "modes/expedition/sim/content.h"

/* Reads the tables that battles are made of. The other readers here need them. */
void battle_read_tables(struct members *file, struct rules *rules);
/* Reads the members of a region that are about its battles. */
void battle_read_theatre(struct members *object, struct rules *rules, struct theatre *theatre);
/* Reads the members of "expedition" that are about battles. */
void battle_read_settings(struct members *object, struct rules *rules);
/* Reports what the battles of the region `key` need and the settings lack. */
void battle_check_theatre(struct problems *problems, const struct battle_rules *content,
                          const struct theatre *theatre, const char *key);
/* Reads the member `key` of `owner` as a twist. An absent one changes nothing. */
struct twist battle_read_twist(struct members *owner, const char *key, const struct rules *rules);

/* Calls `list` with each text of the battles that players see. */
void battle_list_texts(const struct battle_rules *content, void (*list)(const char *text));

#endif
