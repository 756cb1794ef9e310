/* What a room on a public host tells the host: its result, its faults, and whose turn it is. */
#ifndef ROOM_REFEREE_HOSTING_H
#define ROOM_REFEREE_HOSTING_H

#include "host/pending_result.h"
#include "room/referee/referee.h"

/* It starts as hosting_init() leaves it. Outside a gate, the functions below do nothing. */
struct hosting {
    struct pending_result pending;
    struct append_file lock;
    char players[2 * NAME_SIZE];
    unsigned awaited; /* the seats whose visitors have been told that it is their turn */
    unsigned aware;   /* the seats whose players saw their turn come, or have had an event for it */
    char unsettled[ID_SIZE]; /* an ended match that could not be counted yet */
    int64_t next_try;
    bool paired; /* a pairing itself says whose turn it is */
    struct referee_faults counted;
};

void hosting_init(struct hosting *hosting);
/*
 * Call it from the referee's hook `changed`. `replay` is where the match is being recorded, or "".
 */
void hosting_changed(struct hosting *hosting, const struct room_state *state,
                     const struct game *game, const char *replay);
/* Returns when next to call. */
int64_t hosting_tick(struct hosting *hosting, struct referee *referee, int64_t now);
/* Call it after the replay has been closed. A room that was `shut` does not reopen by itself. */
void hosting_end(struct hosting *hosting, struct referee_faults faults, bool shut);

#endif
