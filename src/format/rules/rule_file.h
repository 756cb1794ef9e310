/*
 * Rule files: neodeol-rules(5). Rule sets are allocated, and the caller free()s them. Reading the
 * built-in structures takes longer than a short rule file, so a set has them only if it builds any
 * itself. For other ground, add them with structures_read_builtin().
 */
#ifndef FORMAT_RULES_RULE_FILE_H
#define FORMAT_RULES_RULE_FILE_H

#include "format/problems.h"
#include "sim/rules.h"

#include <jansson.h>

enum {
    RULE_FILE_FORMAT = 3,     /* the newest; every earlier format is read too */
    RULE_FILE_MAX_LAYERS = 8, /* the longest chain of mods that extend one another */
    RULE_FILE_MAX_FILES = 32, /* in one rule set, the built-in ones among them */
    MAX_RULE_BYTES =
        160 * 1024, /* of one file, and of a mod with all that it extends and carries */
};

/*
 * Loads the built-in set with a stored `name`, or returns NULL. builtin_at("rules", i) lists them.
 */
struct rules *rule_file_builtin(const char *name);

/*
 * Loads a mod that is whole: what it extends is a built-in set's name, or another whole mod written
 * out in place, or a list of those. Returns NULL if there is any mistake, having reported them all.
 */
struct rules *rule_file_load(const json_t *mod, struct problems *problems);

/*
 * Lists what is allowed in a whole mod that loads, but may not be meant: above all, where files
 * that do not extend one another disagree.
 */
void rule_file_warn(const json_t *mod, struct problems *warnings);

/* Rewrites a file that loads in the newest format, which changes neither its play nor its
 * fingerprint. */
void rule_file_upgrade(json_t *file);

#endif
