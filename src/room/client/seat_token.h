/*
 * Seat tokens, with which a player comes back to a seat in a room. Each is kept in a private file.
 * A client locks the file of the token that it is using, which tells a player coming back from a
 * friend on the same account.
 */
#ifndef ROOM_CLIENT_SEAT_TOKEN_H
#define ROOM_CLIENT_SEAT_TOKEN_H

#include "os/append_file.h"
#include "room/private_store.h"
#include "room/transport/ssh_target.h"

/* A token goes only to the room that gave it: the same code, machine and Unix user. */
struct seat_token {
    const struct ssh_target *target;
    char code[CODE_SIZE], account[LABEL_SIZE];
    char name[NAME_SIZE]; /* as the player gave it, before the room numbered it */

    char file[PRIVATE_STORE_NAME_SIZE]; /* empty unless it is kept */
    struct append_file lock;
};

/*
 * Finds a token that is surely this player's, and a spare that may be, for when no seat is free.
 * Either may be empty. `named` is whether the player chose the name for this very occasion.
 */
void seat_token_find(const struct seat_token *seat_token, bool named, char token[TOKEN_SIZE],
                     char spare[TOKEN_SIZE]);

/*
 * Whether this user has an unused token for a room with this code. If so, `target` is set to the
 * room's machine.
 */
bool seat_token_recall(const char *code, struct ssh_target *target);

/* The room has closed. Its tokens are kept in case it is reopened, but are not recalled. */
void seat_token_note_closed(const char *code);

/* Writes `token` to a file and locks that, releasing any token that was kept before. */
bool seat_token_keep(struct seat_token *seat_token, const char *token, struct error *error);
/* Unlocks the token. `forget` deletes it too, for a seat that is given up for good. */
void seat_token_release(struct seat_token *seat_token, bool forget);

#endif
