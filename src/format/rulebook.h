/* Rule files: neodeol-rules(5). Rule sets are allocated, and the caller free()s them. */
#ifndef FORMAT_RULEBOOK_H
#define FORMAT_RULEBOOK_H

#include "format/problems.h"
#include "sim/rules.h"

#include <jansson.h>

/* Returns NULL if no built-in rule set has this name; builtin_at("rules", i) lists them. */
struct rules *rulebook_builtin(const char *name);

/* Loads a mod that is whole: it extends nothing but a built-in set. NULL on any mistake. */
struct rules *rulebook_load(const json_t *mod, struct problems *problems);

#endif
