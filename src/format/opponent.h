/* Opponent files: neodeol-ai(5). */
#ifndef FORMAT_OPPONENT_H
#define FORMAT_OPPONENT_H

#include "ai/runner.h"
#include "format/problems.h"

#include <jansson.h>

/* Returns NULL if there is any mistake, having reported them all. */
struct tree *opponent_load(const json_t *json, struct problems *problems);
/* Returns NULL if no built-in opponent has this name; builtin_at("ai", i) lists them. */
struct tree *opponent_builtin(const char *name);
void opponent_free(struct tree *tree);

/* Whether a file, right or wrong, is meant as an opponent and not as a rule set. */
bool opponent_recognise(const json_t *json);

/* How the file introduces itself, if it does: a name, and one line on how it fights. */
const char *opponent_title(const struct tree *tree);
const char *opponent_blurb(const struct tree *tree);

/* The key of the class that it takes, or "". */
const char *opponent_class(const struct tree *tree);

/* Whether it names a weapon or an item that these rules lack. That is legal, but seldom meant. */
bool opponent_warning(const struct tree *tree, const struct rules *rules, struct error *warning);

#endif
