/*
 * The player's build: the upgrades that fill the tank's slots. Only an upgrade that has a family
 * takes a slot. An `upgrade` here is an index in rules.upgrades.
 */
#ifndef MODES_EXPEDITION_SIM_BUILD_H
#define MODES_EXPEDITION_SIM_BUILD_H

#include "modes/expedition/sim/content.h"

struct build {
    int count;
    int upgrades[MAX_OWNED_UPGRADES]; /* in the order gained */
};

struct build build_of(const struct match *match);
/* Whether an upgrade adds a slot. */
bool build_is_trailer(const struct rules *rules, int upgrade);
/* How many slots the player has, or 0 for no limit. */
int build_slots(const struct match *match);
/* Whether the player holds an upgrade in a slot. `upgrade` may be any number. */
bool build_holds(const struct match *match, int upgrade);
/* Whether the player can take an upgrade without giving one up. */
bool build_has_room(const struct match *match, int upgrade);

/*
 * Whether an upgrade may be offered: the player lacks it and, where the rules ask for fitting
 * offers, it would do something for the tank as that now is.
 */
bool build_would_gain(const struct match *match, int upgrade);

/* Whether an upgrade is among a playable class's promotions. It then fits only such classes. */
bool build_is_special_to(const struct tank_class *tank_class, int upgrade);

/* The combination that has two different upgrades, or NULL. */
const struct combination *build_combination(const struct rules *rules, int upgrade, int other);
/* The first upgrade in the player's slots that combines with `upgrade`, or -1. */
int build_partner(const struct match *match, int upgrade);

/* Fills `deck` with the upgrades that may be offered, shuffled by `seed`. Returns their count. */
int build_deck(const struct match *match, uint32_t seed, int deck[MAX_UPGRADES]);

#endif
