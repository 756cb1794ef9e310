/*
 * The users' maps and opponents that a whole mod carries. Wherever a rule file has the member "map"
 * or "ai", the value is the name of a built-in file, or a key of that file's member "carried". A
 * key ends in a hash of what it stands for, so files that are merged cannot mean different things
 * by one key, and the fingerprint covers what is carried.
 */
#ifndef FORMAT_RULES_CARRIED_H
#define FORMAT_RULES_CARRIED_H

#include "format/members.h"

/* `folder` is "maps" or "ai". `name` is a string in the rule file, which the visitor may change. */
typedef void carried_visitor(void *context, const char *folder, json_t *name,
                             struct problems *problems);

/* Calls `visit`, at the right path, wherever one rule `file` names a map or an opponent. */
void carried_visit_names(json_t *file, carried_visitor *visit, void *context,
                         struct problems *problems);

/* Has a rule `file` carry a `whole` map or opponent, and changes the string `name` to its key. */
void carried_add(json_t *file, json_t *name, json_t *whole);

/* Whether a name is one that carried_add() makes. */
bool carried_is_key(const char *name);

/* Reports each key that a rule `file` uses but does not carry. */
void carried_check(const json_t *file, struct problems *problems);

/* What a whole `mod`, which may be NULL, or a base of it carries under `key`, borrowed; or NULL. */
json_t *carried_find(const json_t *mod, const char *key);

#endif
