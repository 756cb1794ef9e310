/* A room's match has the same ID in every library, so that nobody gets it twice. */
#ifndef ROOM_REPLAY_ID_H
#define ROOM_REPLAY_ID_H

#include "library/library.h"

void room_replay_id(char id[ID_SIZE], const char *code, const struct header *header);

#endif
