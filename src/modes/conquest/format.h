/* The member "conquest" of a rule file. */
#ifndef MODES_CONQUEST_FORMAT_H
#define MODES_CONQUEST_FORMAT_H

#include <stdbool.h>

extern const struct mode_format conquest_format;

struct conquest_rules;
struct rules;
struct members;

/* Reads the member `key` over the defaults in `conquest`. Its keys depend on `has_attacker`. */
void conquest_read_rules(struct members *file, const char *key, struct rules *rules,
                         struct conquest_rules *conquest, bool has_attacker);

#endif
