/* Codes, tokens and secrets: making them, and reading them as people type them. */
#ifndef ROOM_SECRET_H
#define ROOM_SECRET_H

#include "format/message.h"

void secret_new_code(char code[CODE_SIZE]);
void secret_new_token(char token[TOKEN_SIZE]);
void secret_new_phrase(char secret[SECRET_SIZE]);

/* Ignores letter case and spaces around it. A code that is read is safe as a file's name. */
bool secret_read_code(char code[CODE_SIZE], const char *typed, struct error *error);

/* Ignores letter case, spaces and hyphens, and takes as long however much of it is right. */
bool secret_matches(const char *secret, const char *typed);

#endif
