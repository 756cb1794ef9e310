/*
 * The tokens that this user has been given, a private file each. A client locks the one that it is
 * using, which tells a player coming back from a friend on the same account.
 */
#ifndef ROOM_TICKET_H
#define ROOM_TICKET_H

#include "os/ledger.h"
#include "room/drawer.h"
#include "room/route.h"

/* A token goes only to the room that gave it: the same code, machine and Unix user. */
struct ticket {
    const struct route *route;
    char code[CODE_SIZE], owner[LABEL_SIZE];
    char name[NAME_SIZE]; /* as the player gave it, before the room told twins apart */

    char file[DRAWER_NAME_SIZE]; /* empty unless it is kept */
    struct ledger lock;
};

/*
 * Finds a token that is surely this player's, and a spare that may be, for when no seat is free.
 * Either may be empty. `named` is whether the player chose the name for this very occasion.
 */
void ticket_find(const struct ticket *ticket, bool named, char token[TOKEN_SIZE],
                 char spare[TOKEN_SIZE]);

bool ticket_keep(struct ticket *ticket, const char *token, struct error *error);
/* Unlocks it; a seat that is given up for good need not be remembered. */
void ticket_release(struct ticket *ticket, bool forget);

#endif
