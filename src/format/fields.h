/*
 * Reading the members of a JSON object. A member that is absent gives `otherwise`; one that is
 * wrong is reported at its path and gives `otherwise` too, so that reading goes on to the next.
 */
#ifndef FORMAT_FIELDS_H
#define FORMAT_FIELDS_H

#include "format/problems.h"

#include <jansson.h>

/* Parses a whole JSON file's text. The error is "NAME:LINE:COLUMN: cause". */
json_t *fields_parse(const char *name, const char *text, size_t size, struct error *error);

/* Reads and parses a file of at most `limit` bytes. */
json_t *fields_read(const char *path, size_t limit, struct error *error);

/*
 * Why a text could not be parsed: a slip that people make, by name, or else the parser's words,
 * which are translated in `cause`.
 */
const char *fields_explain(const char *text, size_t size, json_error_t *cause);

/* Reports a mistake in one member of the object at the current path. */
void field_problem(struct problems *problems, const char *key, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Reports a value that is no object, and each key that is not in a NULL-terminated list. */
bool fields_expect(struct problems *problems, const json_t *object, const char *const known[]);
/* Reports a member that is absent. */
bool field_required(struct problems *problems, const json_t *object, const char *key);

long long field_number(struct problems *problems, const json_t *object, const char *key,
                       long long min, long long max, long long otherwise);
bool field_flag(struct problems *problems, const json_t *object, const char *key, bool otherwise);
/* Copies a string, cleaned and without blanks around it. Leaves `out` alone if there is none. */
bool field_text(struct problems *problems, const json_t *object, const char *key, char *out,
                size_t size);
/* The same for a value at the current path. */
bool element_text(struct problems *problems, const json_t *value, char *out, size_t size);

/* The index of a string in a NULL-terminated list, by text_same(). */
int field_choice(struct problems *problems, const json_t *object, const char *key,
                 const char *const choices[], int otherwise);
/* NULL unless the member is there and of that type, JSON_OBJECT or JSON_ARRAY. */
json_t *field_of_type(struct problems *problems, const json_t *object, const char *key,
                      json_type type);

#endif
