/*
 * The gate, given what sshd would give it. Each name stands for a real key, made when first used.
 */
#ifndef SUPPORT_ROOM_GATE_H
#define SUPPORT_ROOM_GATE_H

#include "support/term/pty.h"
#include "support/test.h"

#include <jansson.h>

/* Ends the program as skipped unless ssh-keygen is there. */
void gate_require(void);

void gate_ask(const char *who, const char *words);
/* What follows `words` is the program's arguments: "gate", and any options. */
#define gate_command(who, words, ...) (gate_ask(who, words), test_run(__VA_ARGS__))
#define gate_visit(who, words, ...) (gate_ask(who, words), pty_run(__VA_ARGS__))
/* What the program printed, as JSON. It must have succeeded, and its result is freed. */
json_t *gate_json(struct process process);

#define GATE_DATABASE ".local/share/neodeol/host/host.db"

#endif
