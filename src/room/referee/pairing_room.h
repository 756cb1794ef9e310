/* What the room of a pairing does beyond any other: its deadlines, notes and rematch. */
#ifndef ROOM_REFEREE_PAIRING_ROOM_H
#define ROOM_REFEREE_PAIRING_ROOM_H

#include "host/pairing.h"
#include "room/referee/referee.h"

/* All zeroes is a room that is no pairing's, for which the functions below do nothing. */
struct pairing_room {
    struct pairing pairing;
    size_t followed;   /* how many records the game had when the pairing last followed it */
    unsigned seen_end; /* a bit for each slot whose player has been in the room since the end */
};

/*
 * Takes up the pairing with this code for the process's visitor, and gives `config` its game, its
 * seats and its hooks. If it fails because the room is open already, it sets `is_open`.
 */
bool pairing_room_open(struct pairing_room *room, const char *code, struct referee_config *config,
                       bool *is_open, struct error *error);
/* Call it from the referee's hook `changed`. */
void pairing_room_changed(struct pairing_room *room, const struct room_state *state);
/* Call it after the referee's own tick. Returns when next to call either. */
int64_t pairing_room_tick(struct pairing_room *room, struct referee *referee, int64_t now);

#endif
