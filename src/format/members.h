/*
 * Reading the members of a JSON object. A member that is absent gives the default, `otherwise`. A
 * member that is wrong is reported at its path and gives the default too, so that one reading finds
 * every mistake in a file.
 *
 * A reader remembers each key that it is asked for. One that was opened must be closed, which
 * reports all other keys as unknown. One from members_of() is never closed, and ignores them.
 */
#ifndef FORMAT_MEMBERS_H
#define FORMAT_MEMBERS_H

#include "format/problems.h"

#include <jansson.h>
#include <stdint.h>

enum { MAX_ASKED_KEYS = 64 };

/* A reader of one object. It borrows `problems`, `json` and each key that it is given. */
struct members {
    struct problems *problems;
    const json_t *json; /* NULL reads as an empty object */
    size_t mark;        /* what members_close() gives to problems_leave() */
    const char *asked[MAX_ASKED_KEYS + 1];
    int asked_count;
    bool vague; /* a mistake hides which keys belong, so members_close() reports none */
};

/* A reader that ignores unknown keys. A `json` that is no object reads as an empty object. */
struct members members_of(struct problems *problems, const json_t *json);
/* Opens `json`, which is at the current path. Closing the reader returns the path to `mark`. */
struct members members_open(struct problems *problems, const json_t *json, size_t mark);
/* Opens the member `key` of `parent`, and adds that key to the path. */
struct members members_open_member(struct members *parent, const char *key);
/* Opens the element `index` of `array`, and adds that index to the path. */
struct members members_open_element(struct problems *problems, const json_t *array, size_t index);
/* Reports each key of the object that nobody has asked for, and restores the path. */
void members_close(struct members *object);

/*
 * Reports each key of `json` that is not in the NULL-terminated list `known`. Returns false, and
 * reports that instead, if `json` is no object.
 */
bool members_expect(struct problems *problems, const json_t *json, const char *const known[]);

/* The value of a member, borrowed, or NULL if it is absent. */
json_t *member_get(struct members *object, const char *key);
/* Returns whether a member is present. Reports it as missing, unless the whole object is absent. */
bool member_require(struct members *object, const char *key);

/* A whole number from `min` to `max`. */
int member_number(struct members *object, const char *key, int min, int max, int otherwise);
/* A whole number from `min` to `max` that must be present. After a mistake it is `min`. */
int member_needed_number(struct members *object, const char *key, int min, int max);
/* A whole number from `min` to `max`, or the string `word`, which gives `meaning`. */
int member_number_or(struct members *object, const char *key, int min, int max, const char *word,
                     int meaning, int otherwise);
/* A whole number from 0 to UINT32_MAX, such as a seed. The default is 0. */
uint32_t member_uint32(struct members *object, const char *key);
bool member_flag(struct members *object, const char *key, bool otherwise);

/*
 * Copies a string into the `size` bytes of `out`, cleaned and without blanks around it. Returns
 * whether it did. If the member is absent or no string, `out` is left alone.
 */
bool member_text(struct members *object, const char *key, char *out, size_t size);
/* Copies `value`, which is at the current path, as member_text() copies a member. */
bool element_text(struct problems *problems, const json_t *value, char *out, size_t size);

/* The index of a string in the NULL-terminated list `choices`, compared by text_same(). */
int member_choice(struct members *object, const char *key, const char *const choices[],
                  int otherwise);
/* The index in `choices` of a string that must be present. After a mistake it is -1. */
int member_needed_choice(struct members *object, const char *key, const char *const choices[]);

/* A member that is an array of at most `limit` elements, borrowed; or else NULL. */
json_t *member_array(struct members *object, const char *key, size_t limit);
/* A member that is an object, borrowed; or else NULL. */
json_t *member_object(struct members *object, const char *key);

#endif
