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

/* Reads the constants and switches of a file that already holds all that it inherits. */
void rule_read_sections(struct members *file, struct rules *rules);
/* Reads the shared tables of a file that holds all that it inherits, after rule_read_sections(). */
void rule_read_tables(struct members *file, struct rules *rules);

/*
 * A table: an object in the file, and an array of `limit` entries in the rule set. The struct of
 * every entry begins with its key.
 */
struct rule_table {
    const char *name;
    void *entries;
    size_t entry_size;
    int limit;
    int *count;
    void (*read)(struct members *object, struct rules *rules, int index);
    const json_t *json;
};

/*
 * Reads `count` tables. It lists the keys of them all first, so that entries can name one another.
 */
void rule_read_table_set(struct members *file, struct rules *rules, struct rule_table tables[],
                         int count);

/* Reads the member "title". Without one, the `key` "sand_storm" gives the title "Sand storm". */
void rule_read_title(struct members *object, const char *key, char title[TITLE_SIZE]);

enum { ACCEPT_EMPTY = 1, ACCEPT_SOLIDS = 2, ACCEPT_LIQUIDS = 4 };

/* Reads the name of a material that the flags in `accepted` allow. It is never a permanent one. */
enum material rule_read_material(struct members *object, const char *key, unsigned accepted);

/* Reads the member "add": amounts to add to a tank's traits. */
void rule_read_additions(struct members *object, int traits[TRAITS]);

/*
 * The readers of one entry of a table, for struct rule_table. They need the keys of all tables'
 * entries to be in `rules` already.
 */
void rule_read_projectile(struct members *object, struct rules *rules, int index);
void rule_read_class(struct members *object, struct rules *rules, int index);
void rule_read_upgrade(struct members *object, struct rules *rules, int index);
void rule_read_object(struct members *object, struct rules *rules, int index);
void rule_read_skill(struct members *object, struct rules *rules, int index);
/* Reads a skill's member "conditions". */
void rule_read_skill_conditions(struct members *object, const struct rules *rules,
                                struct skill *skill);
/* Reads an action's members "if" and "chance". */
void rule_read_action_conditions(struct members *object, const struct rules *rules,
                                 struct hook_action *action);
/* Reads the member `key` of `owner` as a hook, and appends its actions to those of `rules`. */
struct hook rule_read_hook(struct members *owner, const char *key, struct rules *rules);
/*
 * The index in `table` of the entry that the member `key` names, or -1 after a mistake. An absent
 * member names `otherwise`; if that is NULL, the member is required.
 */
int rule_read_link(struct members *object, const char *key, const char *otherwise,
                   const struct rules *rules, const struct key_table *table);
/* The index in `table` of the entry that the member `key` names, or -1 if it is absent or wrong. */
int rule_read_optional_link(struct members *object, const char *key, const struct rules *rules,
                            const struct key_table *table);

/*
 * Reads the member "stock" into `stock`, and marks in `given` each shop item that it names. `given`
 * may be NULL. If `endless` is true, a count may be the word "endless".
 */
void rule_read_stock(struct members *object, const struct rules *rules, bool endless,
                     int stock[MAX_SHOP_ITEMS], bool given[MAX_SHOP_ITEMS]);
/*
 * Reads a `list` of keys of `table`, which is at the current path, into `links` as indexes. `links`
 * has room for all. Returns how many were right.
 */
int rule_read_link_list(struct problems *problems, const json_t *list, const struct rules *rules,
                        const struct key_table *table, int links[]);

/*
 * Reads a member that lists at most `limit` keys of `table` into `links`, as indexes. Returns how
 * many were right.
 */
int rule_read_links(struct members *object, const char *key, int limit, const struct rules *rules,
                    const struct key_table *table, int links[]);
/* The words for the families of upgrades, and then NULL. */
extern const char *const family_names[FAMILIES + 1];
/* Reads a member that names a family of upgrades. Returns FAMILY_NONE if it is absent. */
enum family rule_read_family(struct members *object, const char *key);
/* Reads the member "gun". */
struct gun rule_read_gun_member(struct members *object);

/* Reads a projectile's member "look". */
struct look rule_read_projectile_look(struct members *projectile);
/* Reads a status's member "look". */
struct look rule_read_status_look(struct members *status);
/* Reads the member "outline" of a class or an object. */
struct outline rule_read_outline(struct members *kit);

/* Whether the member `key` of a rule file is a table, be it shared or a mode's. */
bool rule_names_table(const char *key);
/* Whether a member called `key`, which is no entry of a table, can change how the rules play. */
bool rule_affects_play(const char *key);

/* What every fingerprint starts from. Stored replays hold the results, so it never changes. */
#define FINGERPRINT_BASIS 0xFB69B604u

/*
 * The fingerprint of a `file` in metres, given `hash`, that of its base. `whole` is the file merged
 * over its base.
 */
uint32_t rule_fingerprint(uint32_t hash, const json_t *file, const json_t *whole);

#endif
