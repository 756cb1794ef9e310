/* The machine that a room is on: this one, or one that ssh reaches. */
#ifndef ROOM_TRANSPORT_SSH_TARGET_H
#define ROOM_TRANSPORT_SSH_TARGET_H

#include "format/message.h"
#include "os/child.h"

enum { PROGRAM_SIZE = 512, COMMAND_LINE_SIZE = 1024 };

/* All zeroes is this machine. */
struct ssh_target {
    char host[HOST_SIZE];       /* [user@]machine; an IPv6 address keeps its brackets */
    char program[PROGRAM_SIZE]; /* the path of neodeol there; empty to look in PATH */
};

/* Reads "[user@]host", with or without a colon after it. Empty is this machine. */
bool ssh_target_read_host(struct ssh_target *target, const char *typed, struct error *error);
/* Reads "[[user@]host:]CODE". */
bool ssh_target_read_room(struct ssh_target *target, char code[CODE_SIZE], const char *typed,
                          struct error *error);

/* The host without its user. */
const char *ssh_target_machine(const struct ssh_target *target);

/* Starts `neodeol relay` at the far end. If `interactive`, ssh may question the user. */
bool ssh_target_connect(const struct ssh_target *target, bool interactive, struct child *child,
                        struct error *error);

/*
 * Writes the command by which this user would come to a room, with `verb` as its subcommand, such
 * as "join". `code` may be empty.
 */
void ssh_target_command(char command[COMMAND_LINE_SIZE], const struct ssh_target *target,
                        const char *verb, const char *code);

/* What friends can type to come to a room. */
enum { INVITE_HERE, INVITE_INSTALLED, INVITE_BARE, INVITE_WAYS };
struct invitation {
    const char *when; /* NULL if that way does not apply */
    char command[COMMAND_LINE_SIZE];
};
void ssh_target_invite(struct invitation ways[INVITE_WAYS], const struct ssh_target *target,
                       const char *code);

#endif
