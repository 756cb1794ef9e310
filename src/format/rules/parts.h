/* The readers that format/rules/rule_file.c is made of. Each fills in its part of a rule set. */
#ifndef FORMAT_RULES_PARTS_H
#define FORMAT_RULES_PARTS_H

#include "format/members.h"
#include "sim/rules.h"

/* With these bounds and those of sim/rules.h, none of the simulation's sums can overflow. */
enum {
    MAX_HP = 999,
    MAX_STOCK = 999,
    MAX_HARM = 1000,
    MAX_REACH = 16384,
    MAX_TURNS = 99,
    MAX_GOLD = 1000000,
    MAX_FACTOR = 400,
    MAX_RATE = 10000,
};

/* Both read from a whole file, which already holds all that it inherits. Sections come first. */
void rule_read_sections(struct members *file, struct rules *rules);
void rule_read_tables(struct members *file, struct rules *rules);

/* An array in a rule set that the file gives as an object. Every entry begins with its key. */
struct rule_table {
    const char *name;
    void *entries;
    size_t entry_size;
    int limit;
    int *count;
    void (*read)(struct members *object, struct rules *rules, int index);
    const json_t *json;
};

/* Reads tables. It lists the keys of them all first, so that their entries can name one another. */
void rule_read_table_set(struct members *file, struct rules *rules, struct rule_table tables[],
                         int count);

/* Without a title, "sand_storm" is shown as "Sand storm". */
void rule_read_title(struct members *object, const char *key, char title[TITLE_SIZE]);

enum { ACCEPT_EMPTY = 1, ACCEPT_SOLIDS = 2, ACCEPT_LIQUIDS = 4 };

/* Reads the name of a material that the flags in `accepted` allow. It is never a permanent one. */
enum material rule_read_material(struct members *object, const char *key, unsigned accepted);

/* Reads the member "add": amounts to add to a tank's traits. */
void rule_read_additions(struct members *object, int traits[TRAITS]);

/* These need the key of every table's every entry to be in `rules` already. */
void rule_read_projectile(struct members *object, struct rules *rules, int index);
void rule_read_class(struct members *object, struct rules *rules, int index);
void rule_read_upgrade(struct members *object, struct rules *rules, int index);
void rule_read_object(struct members *object, struct rules *rules, int index);
void rule_read_skill(struct members *object, struct rules *rules, int index);
struct hook rule_read_hook(struct members *owner, const char *key, struct rules *rules);
/* The index of the entry that a member names, or else that `otherwise` does if it isn't NULL. */
int rule_read_link(struct members *object, const char *key, const char *otherwise,
                   const struct rules *rules, const struct key_table *table);
/* The same for a member that may be absent, which gives -1. */
int rule_read_optional_link(struct members *object, const char *key, const struct rules *rules,
                            const struct key_table *table);

/* Reads the member "stock", and returns a bit for each shop item that it gives. */
uint64_t rule_read_stock(struct members *object, const struct rules *rules, bool endless,
                         int stock[MAX_SHOP_ITEMS]);
/* Reads a list of keys, for all of which `upgrades` has room. Returns how many were good. */
int rule_read_upgrades(struct problems *problems, const json_t *list, const struct rules *rules,
                       int upgrades[]);

/* Reads a member that lists at most `limit` keys of a table. Returns how many were good. */
int rule_read_links(struct members *object, const char *key, int limit, const struct rules *rules,
                    const struct key_table *table, int links[]);
/* FAMILY_NONE if the member is absent. */
enum family rule_read_family(struct members *object, const char *key);
struct gun rule_read_gun(struct members *object);
/* Reads the member "gun". */
struct gun rule_read_gun_member(struct members *object);

/* The first two read the member "look", and the last "outline". */
struct look rule_read_projectile_look(struct members *projectile);
struct look rule_read_status_look(struct members *status);
struct outline rule_read_outline(struct members *kit);

/* What every fingerprint starts from. Stored replays hold the results, so it never changes. */
#define FINGERPRINT_BASIS 0xFB69B604u

/* Goes on from its base's `hash` over what a file says. `whole` is the two of them merged. */
uint32_t rule_fingerprint(uint32_t hash, const json_t *file, const json_t *whole);

#endif
