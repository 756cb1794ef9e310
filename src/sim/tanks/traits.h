/*
 * What a tank is, given its class, its upgrades and its statuses. A parameter `tank` is any index
 * in match.tanks.
 */
#ifndef SIM_TANKS_TRAITS_H
#define SIM_TANKS_TRAITS_H

#include "sim/match.h"

enum { MAX_KITS = 1 + MAX_OWNED_UPGRADES };

/* The least and the most that each trait can come to. */
extern const struct trait_range {
    int least, most;
} trait_ranges[TRAITS];

/* A player's class, or NULL. */
const struct tank_class *tank_class(const struct match *match, int slot);

/* Lists a tank's class or type of object, and then its upgrades. Returns how many kits that is. */
int tank_kits(const struct match *match, int tank, const struct kit *kits[MAX_KITS]);

/* A number other than NO_KIT for the kit at `place` of those that tank_kits() lists. */
uint16_t tank_kit_number(const struct match *match, int tank, int place);
/* The kit that a number from tank_kit_number() stands for. */
const struct kit *kit_of_number(const struct rules *rules, int number);

int tank_trait(const struct match *match, int tank, enum trait trait);

/* A weapon as this tank fires it: a kit may have replaced the first. */
const struct weapon *tank_weapon(const struct match *match, int tank, int weapon);

/* A tank's skill, as an index in rules.skills, or -1. */
int tank_skill(const struct match *match, int tank);

/* The shape that a tank is drawn in, or NULL for a player with no class. */
const struct outline *tank_outline(const struct match *match, int tank);

#endif
