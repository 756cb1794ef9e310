/* A rule set: immutable tables that hold no pointers and no state. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "sim/look.h"

#include <stdbool.h>

enum {
    MAX_WEAPONS = 32,
    MAX_ITEMS = 16,
    MAX_STATUSES = 16,
    MAX_PROJECTILES = 96,
    KEY_SIZE = 24,
    TITLE_SIZE = 48,
    BLURB_SIZE = 160,
    POWER_MAX = 1500,
    ENDLESS = -1, /* ammunition */
};

/* What weapons and items have in common: the shop sells them. */
struct ware {
    char key[KEY_SIZE];     /* in files */
    char title[TITLE_SIZE]; /* on screen */
    char blurb[BLURB_SIZE];
    int price; /* 0 if it is not sold */
    int start; /* how many a player begins with, or ENDLESS */
};

struct projectile {
    char key[KEY_SIZE];
    struct look look;
};

struct weapon {
    struct ware ware;
    int projectile; /* what leaves the muzzle */
};

enum item_use {
    ITEM_BY_CHOICE, /* named in a command, like the shield */
    ITEM_BY_ITSELF, /* spent when it is needed, like the parachute */
    ITEM_FUEL,
    ITEM_FORECAST,
};

struct item {
    struct ware ware;
    enum item_use use;
    int status; /* what it gives the tank, or -1 */
};

struct status {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    struct look look;
};

struct rules {
    char name[KEY_SIZE];
    char landscape[KEY_SIZE]; /* for new matches; empty if the seed picks */
    uint32_t fingerprint;
    int full_hp, max_wind;
    int weapon_count, item_count, status_count, projectile_count;
    struct weapon weapons[MAX_WEAPONS]; /* the first is endless and can always fire */
    struct item items[MAX_ITEMS];
    struct status statuses[MAX_STATUSES];
    struct projectile projectiles[MAX_PROJECTILES];
};

/* Wares are numbered through the weapons and on through the items. */
int rules_ware_count(const struct rules *rules);
const struct ware *rules_ware(const struct rules *rules, int ware);

/* Each returns -1 for an unknown key. */
int rules_find_ware(const struct rules *rules, const char *key);
int rules_find_weapon(const struct rules *rules, const char *key);
int rules_find_item(const struct rules *rules, const char *key);

#endif
