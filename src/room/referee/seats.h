/* A room's seats: who is in each, their names, and who acts as host. */
#ifndef ROOM_REFEREE_SEATS_H
#define ROOM_REFEREE_SEATS_H

#include "room/referee/referee_private.h"

enum presence seats_presence(const struct referee *referee, int slot);
int seats_count(const struct referee *referee, enum presence presence);
int seats_players_here(const struct referee *referee);
/* A slot, or NOBODY. */
int seats_host(const struct referee *referee);

/* Adds a number to the name if another seat has it. */
void seats_set_name(struct header *header, int slot, const char *name);
/* These two are only for a match that has not begun. */
void seats_vacate(struct referee *referee, int slot);
void seats_remove_open(struct referee *referee);

#endif
