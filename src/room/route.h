/* The way to a machine's rooms: here, or through ssh. */
#ifndef ROOM_ROUTE_H
#define ROOM_ROUTE_H

#include "format/message.h"
#include "os/child.h"

enum { HOST_SIZE = 256, PROGRAM_SIZE = 512, COMMAND_LINE_SIZE = 1024 };

/* All zeroes is this machine. */
struct route {
    char host[HOST_SIZE];       /* [user@]machine; an IPv6 address keeps its brackets */
    char program[PROGRAM_SIZE]; /* the path of neodeol there; empty to look in PATH */
};

/* Reads "[user@]host", with or without a colon after it. Empty is this machine. */
bool route_read_host(struct route *route, const char *typed, struct error *error);
/* Reads "[[user@]host:]CODE". */
bool route_read_room(struct route *route, char code[CODE_SIZE], const char *typed,
                     struct error *error);

/* The host without its user. */
const char *route_machine(const struct route *route);

/* Starts `neodeol relay` at the far end. If `asking`, ssh may question the user. */
bool route_dial(const struct route *route, bool asking, struct child *child, struct error *error);

/* The command by which this user would `verb` that room again. `code` may be empty. */
void route_command(char command[COMMAND_LINE_SIZE], const struct route *route, const char *verb,
                   const char *code);

/* What friends can type to come to a room. */
enum { INVITE_HERE, INVITE_INSTALLED, INVITE_BARE, INVITE_WAYS };
struct invitation {
    const char *when; /* NULL if that way is closed */
    char command[COMMAND_LINE_SIZE];
};
void route_invite(struct invitation ways[INVITE_WAYS], const struct route *route, const char *code);

#endif
