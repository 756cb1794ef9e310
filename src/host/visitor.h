/*
 * Someone who came through a gate. They share a Unix user with every other visitor, and are told
 * apart by their SSH key. Each has a home of their own, and limits.
 */
#ifndef HOST_VISITOR_H
#define HOST_VISITOR_H

#include "format/message.h"
#include "os/dirs.h"

/* How the ID of a guest begins: see identity/guests.h. */
#define GUEST_PREFIX "guest-"
/* What a guest is called, and so is a member who has no name, or is banned or forgotten. */
#define GUEST_NAME "Guest"

struct visitor {
    char id[LABEL_SIZE];
    int idle;                /* the seconds for which they may be idle */
    int rooms;               /* how many they may have open at once */
    int disk;                /* the KiB of replays that they may keep */
    char address[HOST_SIZE]; /* of the gate, for invitations; may be empty */
    int port;                /* of that address, or 0 for the usual */
    int host_rooms, archive; /* for the whole host: rooms open at once, and MiB of replays */
    char key_id[LABEL_SIZE]; /* of this key's own folder, which may name another as its home */
    char fingerprint[LABEL_SIZE];
    char data[PATH_SIZE]; /* the account's own data directory; empty under a gate of release 1.1 or
                             before */
    char log[PATH_SIZE], motd[PATH_SIZE]; /* either may be empty */
    char on_event[PATH_SIZE];             /* the operator's shell command for events, or empty */
    char rooms_folder[PATH_SIZE]; /* where the gate keeps the state of every visitor's rooms */
};

/* From now on this process, and the programs that it starts, are that visitor with that home. */
void visitor_become(const struct visitor *visitor, const char *home);
/* Undoes visitor_become(), even if it was a parent process that called it. */
void visitor_leave(void);
/* The visitor whom this process serves, or NULL outside a gate. */
const struct visitor *visitor_current(void);

/* The path of one of the visitor's own replays, which is all that they can name. */
bool visitor_replay(char path[PATH_SIZE], const char *id, struct error *error);

/* Whether this process serves a visitor of a gate that keeps a database. */
bool visitor_is_hosted(void);
/* Whether this process serves a guest, for whom the host keeps nothing. */
bool visitor_is_guest(void);
/* Whether this process serves a visitor who is hosted and is no guest. */
bool visitor_is_member(void);
bool visitor_id_is_guest(const char *id);
/*
 * A path under the data directory of the gate's account, from a visitor's process or from its own.
 */
bool visitor_host_path(char path[PATH_SIZE], struct error *error, const char *format, ...)
    PRINTF_LIKE(3, 4);
/*
 * Rewrites a stored path of a file in a visitor's home, so that it lies under the data directory
 * that the gate's account has now. The host may have been restored elsewhere since the path was
 * stored.
 */
void visitor_rebase(char path[PATH_SIZE]);

#endif
