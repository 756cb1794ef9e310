/* Rule files: neodeol-rules(5). Rule sets are allocated, and the caller free()s them. */
#ifndef FORMAT_RULES_RULE_FILE_H
#define FORMAT_RULES_RULE_FILE_H

#include "format/problems.h"
#include "sim/rules.h"

#include <jansson.h>

enum {
    RULE_FILE_FORMAT = 3, /* the newest */
    RULE_FILE_MAX_LAYERS = 8,              /* mods that each extend the next */
};

/* Returns NULL if this stored name is of no built-in set; builtin_at("rules", i) lists them. */
struct rules *rule_file_builtin(const char *name);

/*
 * Loads a mod that is whole: what it extends is a built-in set's name, or another whole mod written
 * out in place. Returns NULL if there is any mistake, having reported them all.
 */
struct rules *rule_file_load(const json_t *mod, struct problems *problems);

#endif
