/* Notes in visitors' homes of the rooms that are waiting for them. */
#ifndef HOST_RESULTS_TURNS_H
#define HOST_RESULTS_TURNS_H

#include "format/message.h"

enum { MAX_WAITING_TURNS = 8 };

struct waiting_turn {
    char code[CODE_SIZE];
    char players[2 * NAME_SIZE];
};

/*
 * Notes in the home of the visitor `id` that the room `code` waits for them. `players` says who is
 * in the match; NULL removes the note.
 */
void turns_note(const char *id, const char *code, const char *players);
/* Lists the rooms that wait for this visitor, and returns how many there are. */
int turns_list(struct waiting_turn turns[MAX_WAITING_TURNS]);

#endif
