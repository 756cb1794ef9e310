/* A room in words, for lists and for its lobby. */
#ifndef ROOM_ROOM_SUMMARY_H
#define ROOM_ROOM_SUMMARY_H

#include "format/message.h"

enum { ROOM_SUMMARY_SIZE = MAX_SEATS * (NAME_SIZE + 2) };

int room_summary_open_seats(const struct room *room);

/* Writes how far a room has got, such as "2 seats open", "round 3 of 5" or "finished". */
void room_summary_state(char out[ROOM_SUMMARY_SIZE], const struct room *room);
/* Writes who is in a room, such as "Ana, Bo, Hard". */
void room_summary_players(char out[ROOM_SUMMARY_SIZE], const struct room *room);
/* Writes what a room plays, such as "standard, dunes, 5 rounds", and whatever else is unusual. */
void room_summary_match(char out[ROOM_SUMMARY_SIZE], const struct room *room);

#endif
