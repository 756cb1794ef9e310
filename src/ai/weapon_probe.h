/*
 * What weapons and items do, learnt by using each on a dummy on flat soil. No opponent knows a shop
 * item in any other way, so a mod's are as familiar as the built-in ones.
 */
#ifndef AI_WEAPON_PROBE_H
#define AI_WEAPON_PROBE_H

#include "ai/trial.h"

enum { PLAIN_WEAPON = 0, WEAPON_PROBE_OFFSETS = 13 };

enum weapon_kind {
    KIND_ANY,
    KIND_NONE,
    KIND_PLAIN,
    KIND_SPECIAL,
    KIND_WIDE,
    KIND_PINPOINT,
    KIND_DEVASTATING,
    KIND_SCATTERING,
    KIND_BURROWING,
    KIND_ROLLING,
    KIND_PILING,
    KIND_LINGERING,
    WEAPON_KINDS,
};

/* The name in files of each enum weapon_kind, and then NULL. */
extern const char *const weapon_kinds[WEAPON_KINDS + 1];

/* The HP that the dummy lost, by how far it stood beyond where the shot came down. */
struct harm_curve {
    int harm[WEAPON_PROBE_OFFSETS];
};

struct weapon_profile {
    unsigned kinds;          /* a bit for each enum weapon_kind that it is */
    bool follows_plain;      /* it is aimed just as the plain weapon is */
    int lead;                /* how far short of a tank it should come down, in units */
    int power;               /* the power of the shot that reached the dummy */
    int turns;               /* how many turns it takes to fire */
    struct harm_curve blast; /* what a trial flight shows */
    struct harm_curve now;   /* all that the turn did */
    struct harm_curve later; /* what the following turns did */
};

/* A function of the rule set alone, and so kept from one decision to the next. */
struct weapon_profiles {
    uint32_t fingerprint;
    int shop_item, step, work; /* how far the probing has got */
    struct weapon_profile weapons[MAX_WEAPONS];
    /* The HP that each item saves or deals in an exchange of plain shots. */
    int item_gains[MAX_ITEMS];
};

/* Does one slice of the probing, on two scratch matches. Returns false if none was left to do. */
bool weapon_probe_advance(struct weapon_profiles *profiles, struct trial *trial,
                          const struct rules *rules, struct match *field, struct match *copy);

/* The HP lost by a tank that stands `offset` units beyond where the shot came down. */
int harm_curve_at(const struct harm_curve *curve, int offset);

/* The mean harm a turn, in hundredths of an HP, of shots that stray up to `scatter` units. */
int weapon_profile_worth(const struct weapon_profile *profile, int scatter);

#endif
