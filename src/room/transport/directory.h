/*
 * Where a machine's rooms are: a socket each, named by its code, in a folder per Unix user, in a
 * directory that all users share. Anybody can put anything there, so no link is followed, and
 * nothing is sent to a socket until the kernel says that the folder's user is listening on it. For
 * a gate's visitor there are only the rooms of the gate's own account.
 */
#ifndef ROOM_TRANSPORT_DIRECTORY_H
#define ROOM_TRANSPORT_DIRECTORY_H

#include "format/message.h"

#include <sys/types.h>

/* A room's listening socket, and its entry in the folder. */
struct room_socket {
    int listener, folder;
    char code[CODE_SIZE];
};

/* Listens under the preferred code if nobody else does, or else under a new one. */
bool directory_open(struct room_socket *socket, const char *preferred, struct error *error);
/* Stops listening, and removes the socket from its folder. It may be called again. */
void directory_close(struct room_socket *socket);

/*
 * Returns a socket to a room, or -1. If `account` is not empty the room must be that Unix user's;
 * if it is empty, it gets the user's name. errno is EAGAIN if the room is only too busy.
 */
int directory_connect(const char *code, char account[LABEL_SIZE], struct error *error);
bool directory_is_open(const char *code);

/* Asks every room about itself. The result, sorted by code, is to free(). */
struct room *directory_list(size_t *count);

void directory_user_name(char name[LABEL_SIZE], uid_t user);

#endif
