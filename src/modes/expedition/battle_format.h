/* The readers of what an expedition's battles are made of: attacks, enemies, goals and twists. */
#ifndef MODES_EXPEDITION_BATTLE_FORMAT_H
#define MODES_EXPEDITION_BATTLE_FORMAT_H

#include "format/members.h"
#include "modes/expedition/sim/content.h"

extern const struct key_table attack_keys, enemy_keys;

/* Reads the tables that battles are made of. All other readers of battles need them. */
void battle_read_tables(struct members *file, struct rules *rules);
/* Reads the members of "expedition" that are about battles. */
void battle_read_settings(struct members *object, struct rules *rules);
/* Reads the member "hazard": an attack that comes by itself. Returns its index, or -1. */
int battle_read_hazard(struct members *object, const struct rules *rules);
/* Reads the member `key` of `owner` as a twist. An absent one changes nothing. */
struct twist battle_read_twist(struct members *owner, const char *key, const struct rules *rules);

/* Calls `list` with each text of the battles that players see. */
void battle_list_texts(const struct battle_rules *content, void (*list)(const char *text));

#endif
