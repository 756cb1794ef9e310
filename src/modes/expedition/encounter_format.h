/* The reader of an expedition's encounters, which rule files call events. */
#ifndef MODES_EXPEDITION_ENCOUNTER_FORMAT_H
#define MODES_EXPEDITION_ENCOUNTER_FORMAT_H

#include "format/members.h"
#include "modes/expedition/sim/content.h"

/* Reads one entry of the table "events", after battle_read_tables(). */
void encounter_read(struct members *object, struct rules *rules, struct encounter *encounter);
/* Calls `list` with each text of an encounter that players see. */
void encounter_list_texts(const struct encounter *encounter, void (*list)(const char *text));

#endif
