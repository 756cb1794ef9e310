/* A room's seats: who is in each, their names, and who acts as the room's owner. */
#ifndef ROOM_REFEREE_SEATS_H
#define ROOM_REFEREE_SEATS_H

#include "room/referee/referee_private.h"

/* What a computer player is called in place of a title that is a visitor's name. */
#define COMPUTER_NAME "Computer"

enum presence seats_presence(const struct referee *referee, int slot);
int seats_count(const struct referee *referee, enum presence presence);
int seats_players_here(const struct referee *referee);
/* The slot of whoever acts as the room's owner now, or NOBODY. */
int seats_owner(const struct referee *referee);

/* Names a seat, adding a number to the name if another seat has it. */
void seats_set_name(struct header *header, int slot, const char *name);
/* Frees a seat. Only for a match that has not begun. */
void seats_vacate(struct referee *referee, int slot);
/* Takes away the seats that are free. Only for a match that has not begun. */
void seats_remove_open(struct referee *referee);

#endif
