/* Opponent files: neodeol-ai(5). */
#ifndef FORMAT_OPPONENT_H
#define FORMAT_OPPONENT_H

#include "ai/mind.h"
#include "format/problems.h"

#include <jansson.h>

/* Returns NULL if there is any mistake, having reported them all. */
struct brain *opponent_load(const json_t *json, struct problems *problems);
/* Returns NULL if no built-in opponent has this name; builtin_at("ai", i) lists them. */
struct brain *opponent_builtin(const char *name);
void opponent_free(struct brain *brain);

/* How the file introduces itself: a name for the screen, and one line on how it fights. */
const char *opponent_title(const struct brain *brain);
const char *opponent_blurb(const struct brain *brain);

#endif
