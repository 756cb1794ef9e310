/* Codes, tokens and secrets: making them, and reading them as people type them. */
#ifndef ROOM_SECRET_H
#define ROOM_SECRET_H

#include "format/message.h"

void secret_new_code(char code[CODE_SIZE]);
void secret_new_token(char token[TOKEN_SIZE]);
void secret_new_phrase(char secret[SECRET_SIZE]);

/*
 * Reads a room's code, ignoring letter case and spaces around it. The result is safe as a file's
 * name.
 */
bool secret_read_code(char code[CODE_SIZE], const char *typed, struct error *error);

/*
 * Whether `typed` is the secret, ignoring letter case, spaces and hyphens. It takes as long however
 * much of it is right.
 */
bool secret_matches(const char *secret, const char *typed);

#endif
