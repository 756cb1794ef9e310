/* What is built in or installed, as files that a user can read, copy and change. */
#ifndef WORKSHOP_CATALOGUE_H
#define WORKSHOP_CATALOGUE_H

#include "base/error.h"

#include <jansson.h>

enum file_kind { FILE_RULES, FILE_MAP, FILE_OPPONENT };

/* The kind of file that some JSON is meant to be, whether or not it has mistakes. */
enum file_kind catalogue_kind(const json_t *json);

/* The kind of the files in a `folder`, which is "rules", "maps" or "ai". */
enum file_kind catalogue_kind_in(const char *folder);

/* The most bytes that a file of a kind may have. */
size_t catalogue_limit(enum file_kind kind);

/* Parses a file of any kind, or a PNG as a map. */
json_t *catalogue_read(const char *path, struct error *error);

/*
 * The text, to free(), of a rule set, a landscape, a map, a puzzle or an opponent ("ai:NAME"). For
 * a class or a weapon it is a mod that restates that class or weapon. NULL if the name is unknown.
 */
char *catalogue_text(const char *name);

/* What a new map or opponent starts as. */
json_t *catalogue_new(enum file_kind kind);

/* A copy of a built-in map or opponent, to json_decref(). `name` is as for catalogue_text(). */
json_t *catalogue_copy(const char *name, struct error *error);

#endif
