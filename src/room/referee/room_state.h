/* What a room is, beyond its replay. It holds secrets, so it is kept apart, in a private file. */
#ifndef ROOM_REFEREE_ROOM_STATE_H
#define ROOM_REFEREE_ROOM_STATE_H

#include "format/message.h"
#include "os/dirs.h"

/*
 * Whose a seat is. One that has no token is free. `visitor` is who took it, if they came through a
 * gate: their ID for the gate of the room's own account, and UID/ID for another Unix user's gate.
 */
struct claim {
    char token[TOKEN_SIZE];
    char visitor[LABEL_SIZE];
};

enum { MAX_BARRED = 16 };
enum { BOTH_DUELLISTS = 3 }; /* the bits of slots 0 and 1 */

struct room_state {
    char code[CODE_SIZE];
    char secret[SECRET_SIZE]; /* empty unless the room is unlisted */
    int aim_time, shop_time;
    int owner;               /* the slot of whoever runs the room, or NOBODY */
    char opener[LABEL_SIZE]; /* the visitor who first opened it, if that was through a gate */
    struct claim claims[MAX_SEATS];
    int stand_in; /* seconds, or NO_STAND_IN; 0 is the usual */
    bool locked;
    char barred[MAX_BARRED][LABEL_SIZE]; /* those who have been removed, the latest first */
    bool public;                         /* it was opened to have its matches published */
    bool rated;
    unsigned yet_to_fire; /* in a rated duel, a bit for each slot whose player has not fired */
    bool forfeited;       /* the slot `loser` has forfeited, which ends the match */
    int loser;
    bool paired; /* its match is a pairing, which keeps all that the room needs: see host/pairing.h
                  */
    int days;    /* for each turn of a pairing; 0 if the room's own clocks run */
};

/* Whether the host publishes the room's present match. */
bool room_state_is_public(const struct room_state *state);
/* Whether the room is a duel on the host's terms: nobody owns it, and no computer stands in. */
bool room_state_is_fixed(const struct room_state *state);
/* The ID of the visitor of this account's gate who has a seat, or "". */
const char *room_state_visitor(const struct room_state *state, int slot);

void room_state_set_clocks(struct room_state *state, const struct message *message);

/*
 * Writes the state to a file that is named from `header`, so that any copy of the replay leads to
 * it.
 */
bool room_state_save(const struct room_state *state, const struct header *header,
                     const char *replay, struct error *error);
/*
 * Reads the state that was saved for `header`; if there is none it changes nothing. `replay` gets
 * where the referee was recording, or "".
 */
bool room_state_load(struct room_state *state, const struct header *header, char replay[PATH_SIZE]);
void room_state_remove(const struct header *header);

#endif
