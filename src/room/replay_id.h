/* A room's match has the same ID in every library, so that nobody gets it twice. */
#ifndef ROOM_REPLAY_ID_H
#define ROOM_REPLAY_ID_H

#include "format/message.h"
#include "library/library.h"

void room_replay_id(char id[ID_SIZE], const char *code, const struct header *header);

/* Whether a path is of such a replay in the library, and of which room. */
bool room_replay_code(char code[CODE_SIZE], const char *path);

#endif
