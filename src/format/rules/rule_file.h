/* Rule files: neodeol-rules(5). Rule sets are allocated, and the caller free()s them. */
#ifndef FORMAT_RULES_RULE_FILE_H
#define FORMAT_RULES_RULE_FILE_H

#include "format/problems.h"
#include "sim/rules.h"

#include <jansson.h>

enum {
    RULE_FILE_FORMAT = 3,     /* the newest; every earlier format is read too */
    RULE_FILE_MAX_LAYERS = 8, /* the longest chain of mods that extend one another */
};

/*
 * Loads the built-in set with a stored `name`, or returns NULL. builtin_at("rules", i) lists them.
 */
struct rules *rule_file_builtin(const char *name);

/*
 * Loads a mod that is whole: what it extends is a built-in set's name, or another whole mod written
 * out in place. Returns NULL if there is any mistake, having reported them all.
 */
struct rules *rule_file_load(const json_t *mod, struct problems *problems);

#endif
