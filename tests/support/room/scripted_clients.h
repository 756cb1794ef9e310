/* Four scripted players in one real room, at a human pace, whose links drop at random. */
#ifndef SUPPORT_ROOM_SCRIPTED_CLIENTS_H
#define SUPPORT_ROOM_SCRIPTED_CLIENTS_H

#include "room/client/session.h"

enum { SCRIPTED_CLIENTS_SIZE = 4, SCRIPTED_CLIENTS_MAX_RELAYS = 512 };

/* Plain data, to pass between processes. */
struct scripted_totals {
    int commands, shots, drops;
    int lost;    /* shots that were not played as given, once */
    int desyncs; /* rebuilds, and clients that ended unlike the referee */
    int relay_count;
    double relays[SCRIPTED_CLIENTS_MAX_RELAYS]; /* ms from giving a command to its reaching another
                                                   player */
};

struct scripted_clients;

/* Opens a room with no clocks, and returns once all are seated. */
struct scripted_clients *scripted_clients_new(uint32_t seed);
pid_t scripted_clients_referee(const struct scripted_clients *clients);

/* Plays until clock_ms() reaches `until`, and then until every command has reached everyone. */
void scripted_clients_play(struct scripted_clients *clients, int64_t until);
/* Compares everyone's match with the referee's file, and adjourns. */
struct scripted_totals scripted_clients_end(struct scripted_clients *clients);

#endif
