/* A room in words, for lists and for its lobby. */
#ifndef ROOM_POSTER_H
#define ROOM_POSTER_H

#include "format/message.h"

enum { POSTER_SIZE = MAX_PLAYERS * (NAME_SIZE + 2) };

int poster_open_seats(const struct room *room);

/* "2 seats open", "round 3 of 5", "finished". */
void poster_state(char out[POSTER_SIZE], const struct room *room);
/* "Ana, Bo, Hard". */
void poster_players(char out[POSTER_SIZE], const struct room *room);
/* "standard, dunes, 5 rounds", and whatever else is out of the ordinary. */
void poster_match(char out[POSTER_SIZE], const struct room *room);

#endif
