/* The readers that format/rules/rule_file.c is made of. Each fills in its part of a rule set. */
#ifndef FORMAT_RULES_PARTS_H
#define FORMAT_RULES_PARTS_H

#include "format/strict_object.h"
#include "sim/rules.h"

/* With these bounds and those of sim/rules.h, none of the simulation's sums can overflow. */
enum {
    MAX_HP = 999,
    MAX_STOCK = 999,
    MAX_HARM = 1000,
    MAX_REACH = 16384,
    MAX_TURNS = 99,
    MAX_GOLD = 1000000,
    MAX_FACTOR = 400
};

/* Reads a whole file, which already holds all that it inherits. Leaves the form open. */
void rule_read_tables(struct strict_object *file, struct rules *rules);

/* These two need the key of every table's every entry to be in `rules` already. */
void rule_read_projectile(struct strict_object *object, struct rules *rules, int index);
/* The index of the entry that a member names, or else that `otherwise` does if it isn't NULL. */
int rule_read_link(struct strict_object *object, const char *key, const char *otherwise,
                   const struct rules *rules, int (*find)(const struct rules *, const char *));

struct gun rule_read_gun(struct strict_object *object);

/* Each reads the member "look". */
struct look rule_read_projectile_look(struct strict_object *projectile);
struct look rule_read_status_look(struct strict_object *status);

/* What every fingerprint starts from. Stored replays hold the results, so it never changes. */
#define FINGERPRINT_BASIS 0xFB69B604u

/* Goes on from its base's `hash` over what a file says. `whole` is the file merged with that base.
 */
uint32_t rule_fingerprint(uint32_t hash, const json_t *file, const json_t *whole);

#endif
