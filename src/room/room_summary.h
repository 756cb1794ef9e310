/* A room in words, for lists and for its lobby. */
#ifndef ROOM_ROOM_SUMMARY_H
#define ROOM_ROOM_SUMMARY_H

#include "format/message.h"

enum { ROOM_SUMMARY_SIZE = MAX_PLAYERS * (NAME_SIZE + 2) };

int room_summary_open_seats(const struct room *room);

/* "2 seats open", "round 3 of 5", "finished". */
void room_summary_state(char out[ROOM_SUMMARY_SIZE], const struct room *room);
/* "Ana, Bo, Hard". */
void room_summary_players(char out[ROOM_SUMMARY_SIZE], const struct room *room);
/* "standard, dunes, 5 rounds", and whatever else is out of the ordinary. */
void room_summary_match(char out[ROOM_SUMMARY_SIZE], const struct room *room);

#endif
