/*
 * Reading a JSON object whose keys depend on what it holds. This is format/fields.h with a memory:
 * closing a form reports every key that nobody asked for.
 */
#ifndef FORMAT_FORM_H
#define FORMAT_FORM_H

#include "format/fields.h"

enum { FORM_MAX_KEYS = 24 };

struct form {
    struct problems *problems;
    const json_t *json; /* NULL reads as an empty object */
    size_t mark;
    const char *asked[FORM_MAX_KEYS + 1];
    int asked_count;
    bool vague; /* set when a mistake leaves no telling which keys belong */
};

/* Opens the value at the current path. Closing it returns the path to `mark`. */
struct form form_open(struct problems *problems, const json_t *json, size_t mark);
struct form form_member(struct form *parent, const char *key);
struct form form_element(struct problems *problems, const json_t *array, size_t index);
void form_close(struct form *form);

/* Counts a key as known, and gives its value or NULL. */
json_t *form_get(struct form *form, const char *key);

/* As their namesakes in format/fields.h. */
int form_number(struct form *form, const char *key, int min, int max, int otherwise);
bool form_flag(struct form *form, const char *key, bool otherwise);
bool form_text(struct form *form, const char *key, char *out, size_t size);
int form_choice(struct form *form, const char *key, const char *const choices[], int otherwise);

/* These report a member that is absent, unless the whole form is. A bad choice gives -1. */
bool form_require(struct form *form, const char *key);
int form_needed_number(struct form *form, const char *key, int min, int max);
int form_needed_choice(struct form *form, const char *key, const char *const choices[]);

/* A number, or one word that stands for the value `meaning`. */
int form_number_or(struct form *form, const char *key, int min, int max, const char *word,
                   int meaning, int otherwise);

/* An array of at most `limit` elements, or NULL. */
json_t *form_array(struct form *form, const char *key, size_t limit);

#endif
