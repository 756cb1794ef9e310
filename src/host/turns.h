/* Notes in visitors' homes of the rooms that are waiting for them. */
#ifndef HOST_TURNS_H
#define HOST_TURNS_H

#include "format/message.h"

enum { MAX_WAITING_TURNS = 8 };

struct waiting_turn {
    char code[CODE_SIZE];
    char players[2 * NAME_SIZE];
};

/* `players` says who is in the match, or is NULL once it no longer waits for this visitor. */
void turns_note(const char *id, const char *code, const char *players);
/* This visitor's. Returns how many there are. */
int turns_list(struct waiting_turn turns[MAX_WAITING_TURNS]);

#endif
