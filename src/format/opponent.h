/* Opponent files: neodeol-ai(5). */
#ifndef FORMAT_OPPONENT_H
#define FORMAT_OPPONENT_H

#include "ai/runner.h"
#include "format/problems.h"

#include <jansson.h>

/* Six opponents, a mod and a map must fit in the one line of a replay's header. */
enum { MAX_OPPONENT_BYTES = 100 * 1024 };
/* The largest aiming errors that a file may give, in tenths of a degree and in points of power. */
enum { MAX_ANGLE_ERROR = 450, MAX_POWER_ERROR = 500 };

/*
 * Loads an opponent's file, for opponent_free(). After any mistake it returns NULL, having reported
 * every one to `problems`.
 */
struct tree *opponent_load(const json_t *json, struct problems *problems);
/* Reports every mistake in an opponent's file. */
void opponent_check(const json_t *json, struct problems *problems);
/* Returns NULL if no built-in opponent has this name; builtin_at("ai", i) lists them. */
struct tree *opponent_builtin(const char *name);
void opponent_free(struct tree *tree);

/* Whether a file, right or wrong, is meant as an opponent and not as a rule set. */
bool opponent_recognise(const json_t *json);

/* The name that the file gives its opponent, or "". */
const char *opponent_title(const struct tree *tree);
/* The file's one line on how its opponent fights, or "". */
const char *opponent_blurb(const struct tree *tree);

/* The key of the class that the opponent takes, or "". */
const char *opponent_class(const struct tree *tree);

/*
 * Returns true, with a warning, if `tree` names a weapon or an item that `rules` lack. That is
 * legal, but seldom meant.
 */
bool opponent_warning(const struct tree *tree, const struct rules *rules, struct error *warning);

#endif
