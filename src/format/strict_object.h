/*
 * Reading a JSON object whose keys depend on what it holds. This is format/fields.h with a memory:
 * closing one reports every key that nobody asked for.
 */
#ifndef FORMAT_STRICT_OBJECT_H
#define FORMAT_STRICT_OBJECT_H

#include "format/fields.h"

enum { STRICT_MAX_KEYS = 40 };

struct strict_object {
    struct problems *problems;
    const json_t *json; /* NULL reads as an empty object */
    size_t mark;
    const char *asked[STRICT_MAX_KEYS + 1];
    int asked_count;
    bool vague; /* set when a mistake leaves no telling which keys belong */
};

/* Opens the value at the current path. Closing it returns the path to `mark`. */
struct strict_object strict_open(struct problems *problems, const json_t *json, size_t mark);
struct strict_object strict_member(struct strict_object *parent, const char *key);
struct strict_object strict_element(struct problems *problems, const json_t *array, size_t index);
void strict_close(struct strict_object *object);

/* Counts a key as known, and gives its value or NULL. */
json_t *strict_get(struct strict_object *object, const char *key);

/* As their namesakes in format/fields.h. */
int strict_number(struct strict_object *object, const char *key, int min, int max, int otherwise);
bool strict_flag(struct strict_object *object, const char *key, bool otherwise);
bool strict_text(struct strict_object *object, const char *key, char *out, size_t size);
int strict_choice(struct strict_object *object, const char *key, const char *const choices[],
                  int otherwise);

/* These report a member that is absent, unless the whole object is. A bad choice gives -1. */
bool strict_require(struct strict_object *object, const char *key);
int strict_needed_number(struct strict_object *object, const char *key, int min, int max);
int strict_needed_choice(struct strict_object *object, const char *key,
                         const char *const choices[]);

/* A number, or one word that stands for the value `meaning`. */
int strict_number_or(struct strict_object *object, const char *key, int min, int max,
                     const char *word, int meaning, int otherwise);

/* An array of at most `limit` elements, or NULL. */
json_t *strict_array(struct strict_object *object, const char *key, size_t limit);

#endif
