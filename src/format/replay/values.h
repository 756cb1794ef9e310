/* The kinds of member that a replay's header and its records both have. */
#ifndef FORMAT_REPLAY_VALUES_H
#define FORMAT_REPLAY_VALUES_H

#include "format/members.h"
#include "sim/command.h"

#include <stdint.h>

/* Format 1 sets no limit on a name, so one that is too long is cut rather than refused. */
void member_read_label(struct members *object, const char *key, char *out, size_t size);

/* Returns whether there is one. */
bool member_read_hash(struct members *object, const char *key, uint32_t *hash);
void member_put_hash(json_t *object, const char *key, uint32_t hash);

/* Each of these leaves out a member that has its default. */
void member_put_text(json_t *object, const char *key, const char *text);
void member_put_number(json_t *object, const char *key, int number);
void member_put_flag(json_t *object, const char *key, bool flag);

/* Any whole number is valid in a command: the rules replace or limit one that is out of range. */
int member_read_amount(struct members *object, const char *key);

/* The member "jumps". Reading returns how many there are; writing gives NULL for none. */
int member_read_jumps(struct members *object, struct jump jumps[MAX_JUMPS]);
json_t *member_jumps(const struct jump jumps[], int count);

#endif
