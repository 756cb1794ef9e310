/* The kinds of member that a replay's header and its records both have. */
#ifndef FORMAT_REPLAY_VALUES_H
#define FORMAT_REPLAY_VALUES_H

#include "format/members.h"
#include "sim/command.h"

#include <stdint.h>

/*
 * Copies a string member into `out`, cleaned. Format 1 sets no limit on a name, so one that is too
 * long for `size` bytes is cut rather than refused.
 */
void member_read_label(struct members *object, const char *key, char *out, size_t size);

/* Reads a member of 8 hexadecimal digits into `hash`. Returns whether it was present and right. */
bool member_read_hash(struct members *object, const char *key, uint32_t *hash);
void member_put_hash(json_t *object, const char *key, uint32_t hash);

/* Sets the member `key`, unless `text` is empty. */
void member_put_text(json_t *object, const char *key, const char *text);
/* Sets the member `key`, unless `number` is 0. */
void member_put_number(json_t *object, const char *key, int number);
/* Sets the member `key`, unless `flag` is false. */
void member_put_flag(json_t *object, const char *key, bool flag);

/*
 * Reads a number of a command; absent is 0. Any whole number is valid, because the rules replace or
 * limit one that is out of range.
 */
int member_read_amount(struct members *object, const char *key);

/* Reads the member "jumps" into `jumps`, and returns how many there are. */
int member_read_jumps(struct members *object, struct jump jumps[MAX_JUMPS]);
/* A new reference to the value of the member "jumps", or NULL if `count` is 0. */
json_t *member_jumps(const struct jump jumps[], int count);

#endif
