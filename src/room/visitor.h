/*
 * Someone who came through a gate. They share a Unix user with every other visitor, and are told
 * apart by their SSH key. Each has a home of their own, and limits.
 */
#ifndef ROOM_VISITOR_H
#define ROOM_VISITOR_H

#include "format/message.h"
#include "os/append_file.h"
#include "os/dirs.h"

struct visitor {
    char id[LABEL_SIZE];
    int idle;                     /* seconds */
    int rooms;                    /* open at once */
    int disk;                     /* KiB of replays */
    char address[HOST_SIZE];      /* of the gate, for invitations; may be empty */
    char rooms_folder[PATH_SIZE]; /* where the gate keeps the state of every visitor's rooms */
};

/* The key that sshd says was used, as "TYPE BASE64", to free(). */
char *visitor_key(struct error *error);

/*
 * Finds or makes the home that belongs to a key, and fills in `id`. From then on this process, and
 * the programs that it starts, have that home and are that visitor.
 */
bool visitor_admit(struct visitor *visitor, const char *key, struct error *error);

/* NULL outside a gate. */
const struct visitor *visitor_current(void);

/* The path of one of the visitor's own replays, which is all that they can name. */
bool visitor_replay(char path[PATH_SIZE], const char *id, struct error *error);

/* Counts one more of `things` against the visitor's `limit`, until the lock is closed. */
bool visitor_take_quota(struct append_file *lock, const char *things, int limit,
                        struct error *error);

#endif
