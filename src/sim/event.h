/* Events: what happens in a turn, with one row of facts for each kind. */
#ifndef SIM_EVENT_H
#define SIM_EVENT_H

#include <stdbool.h>

/* How a tank came to harm. */
enum cause {
    CAUSE_BLAST,
    CAUSE_FALL,
    CAUSE_BURIAL,
    CAUSE_STATUS,
    CAUSE_CRUSHING,
    CAUSE_WATER,
    CAUSE_LAVA,
    CAUSE_FIRE,
    CAUSES,
    HARMLESS = CAUSES
};

static inline bool cause_is_ground(enum cause cause)
{
    return cause != HARMLESS && cause != CAUSE_BLAST && cause != CAUSE_STATUS;
}

/* What an event's `what` stands for. */
enum event_subject {
    ABOUT_NOTHING,
    ABOUT_SHOP_ITEM, /* a weapon or an item of the rules, or -1 for none */
    ABOUT_STATUS,    /* an index in rules.statuses */
    ABOUT_SKILL,     /* an index in rules.skills */
    ABOUT_OBJECT,    /* an index in rules.objects */
    ABOUT_FLAG,      /* an index in match.flags */
    ABOUT_LIQUID,    /* an enum material */
    ABOUT_MODE,      /* something of the mode's own: see `event_key` in struct mode */
};

enum {
    BLAMED = 1 << 0,  /* a trace says who did it, under "by" */
    SUMMED = 1 << 1,  /* several that befall one tank in a turn are told as one, with their sum */
    BLOW = 1 << 2,    /* a shot that does this to another tank has not missed */
    UNAIMED = 1 << 3, /* the turn has detonations that were aimed at no tank, and so miss none */
};

/*
 * Every kind of event. A row gives the end of its enumerator's name, and then the members of struct
 * event_spec. docs/reports.md says what each kind and each key means. The last row stands for all
 * that a mode adds: see mode_event_spec().
 */
#define EVENT_TABLE(ROW)                                                                           \
    ROW(MOVE, "move", ABOUT_NOTHING, NULL, "cells", NULL, HARMLESS, 0)                             \
    ROW(JUMP, "jump", ABOUT_NOTHING, NULL, "jumps", NULL, HARMLESS, 0)                             \
    ROW(TELEPORTED, "teleported", ABOUT_NOTHING, NULL, NULL, NULL, HARMLESS, 0)                    \
    ROW(SHIELD, "shield", ABOUT_STATUS, NULL, NULL, NULL, HARMLESS, 0)                             \
    ROW(WINDUP, "windup", ABOUT_SHOP_ITEM, "what", "turns", NULL, HARMLESS, 0)                     \
    ROW(FIRE, "fire", ABOUT_SHOP_ITEM, "weapon", "power", "angle", HARMLESS, 0)                    \
    ROW(SKILL, "skill", ABOUT_SKILL, "what", "phase", NULL, HARMLESS, 0)                           \
    ROW(DAMAGE, "damage", ABOUT_NOTHING, NULL, "dmg", "distPx", CAUSE_BLAST,                       \
        BLAMED | SUMMED | BLOW)                                                                    \
    ROW(BLOCKED, "blocked", ABOUT_STATUS, NULL, NULL, NULL, HARMLESS, BLOW)                        \
    ROW(THROWN, "thrown", ABOUT_NOTHING, NULL, NULL, "distPx", HARMLESS, BLAMED | BLOW)            \
    ROW(STATUS, "status", ABOUT_STATUS, "status", NULL, NULL, HARMLESS, BLAMED | BLOW)             \
    ROW(STATUSHARM, "statusharm", ABOUT_STATUS, "status", "dmg", NULL, CAUSE_STATUS,               \
        BLAMED | SUMMED)                                                                           \
    ROW(FALLDAMAGE, "falldamage", ABOUT_NOTHING, NULL, "dmg", "fallPx", CAUSE_FALL,                \
        BLAMED | SUMMED | BLOW)                                                                    \
    ROW(PARACHUTE, "parachute", ABOUT_STATUS, NULL, NULL, "fallPx", HARMLESS, BLOW)                \
    ROW(OUTOFMAP, "outofmap", ABOUT_NOTHING, NULL, NULL, NULL, CAUSE_FALL, SUMMED)                 \
    ROW(BURIED, "buried", ABOUT_NOTHING, NULL, "dmg", "pct", CAUSE_BURIAL, BLAMED | SUMMED | BLOW) \
    ROW(UNBURIED, "unburied", ABOUT_NOTHING, NULL, NULL, NULL, HARMLESS, 0)                        \
    ROW(CRUSHED, "crushed", ABOUT_NOTHING, NULL, "dmg", "fallPx", CAUSE_CRUSHING,                  \
        BLAMED | SUMMED | BLOW)                                                                    \
    ROW(SUBMERGED, "submerged", ABOUT_NOTHING, NULL, NULL, NULL, HARMLESS, BLAMED | BLOW)          \
    ROW(DROWNING, "drowning", ABOUT_NOTHING, NULL, "dmg", NULL, CAUSE_WATER, BLAMED | SUMMED)      \
    ROW(LAVA, "lava", ABOUT_NOTHING, NULL, "dmg", NULL, CAUSE_LAVA, BLAMED | SUMMED | BLOW)        \
    ROW(BURNED, "burned", ABOUT_NOTHING, NULL, "dmg", NULL, CAUSE_FIRE, BLAMED | SUMMED | BLOW)    \
    ROW(HEALED, "healed", ABOUT_NOTHING, NULL, "hp", NULL, HARMLESS, BLAMED | SUMMED)              \
    ROW(DEAD, "dead", ABOUT_NOTHING, NULL, NULL, NULL, HARMLESS, BLAMED | BLOW)                    \
    ROW(ARRIVED, "arrived", ABOUT_NOTHING, NULL, "hp", NULL, HARMLESS, 0)                          \
    ROW(PICKUP, "pickup", ABOUT_SHOP_ITEM, "what", "count", "gold", HARMLESS, 0)                   \
    ROW(PROMOTABLE, "promotable", ABOUT_NOTHING, NULL, NULL, NULL, HARMLESS, 0)                    \
    ROW(CONV, "conv", ABOUT_NOTHING, NULL, "cells", NULL, HARMLESS, SUMMED)                        \
    ROW(IGNITED, "ignited", ABOUT_NOTHING, NULL, "cells", NULL, HARMLESS, BLAMED | SUMMED)         \
    ROW(DOUSED, "doused", ABOUT_NOTHING, NULL, "cells", NULL, HARMLESS, SUMMED)                    \
    ROW(BURNTTHROUGH, "burntthrough", ABOUT_NOTHING, NULL, "cells", NULL, HARMLESS, SUMMED)        \
    ROW(SETTLECAP, "settlecap", ABOUT_NOTHING, NULL, NULL, NULL, HARMLESS, 0)                      \
    ROW(FLOOD, "flood", ABOUT_LIQUID, "what", "turns", NULL, HARMLESS, 0)                          \
    ROW(PLACED, "placed", ABOUT_OBJECT, "what", NULL, NULL, HARMLESS, BLAMED)                      \
    ROW(OBJECTHARM, "objectharm", ABOUT_OBJECT, "what", "dmg", NULL, HARMLESS, BLAMED | SUMMED)    \
    ROW(OBJECTDEAD, "objectdead", ABOUT_OBJECT, "what", NULL, NULL, HARMLESS, BLAMED)              \
    ROW(OF_MODE, NULL, ABOUT_NOTHING, NULL, NULL, NULL, HARMLESS, 0)

#define EVENT_ENUMERATOR(kind, ...) EVENT_##kind,
enum event_kind { EVENT_TABLE(EVENT_ENUMERATOR) };
#undef EVENT_ENUMERATOR

struct event_spec {
    const char *name;           /* in a trace */
    enum event_subject subject; /* what the `what` of such an event stands for */
    const char *what_key;       /* the key of `what` in a trace, or NULL to leave it out */
    const char *amount_key;     /* the key of `amount` in a trace, or NULL to leave it out */
    const char *measure_key;    /* the key of `measure` in a trace, or NULL to leave it out */
    enum cause cause;           /* of the harm that it does to a player's tank, or HARMLESS */
    unsigned flags;             /* any of BLAMED, SUMMED, BLOW and UNAIMED */
};

const struct event_spec *event_spec(enum event_kind kind);

struct event {
    enum event_kind kind;
    int mode_kind;       /* of an EVENT_OF_MODE: the index in its mode's `events` */
    int slot;            /* whom it happened to, or NOBODY */
    int by;              /* who is blamed, or NOBODY */
    int what;            /* see the `subject` of its kind */
    int amount, measure; /* see the keys of its kind; the `amount` of any harm is in HP */
    int lost;            /* the HP that the tank really lost by it */
    int weapon;          /* that began the harm, perhaps turns ago; or NO_WEAPON */
    int kit;             /* whose hook or mount began the harm, as in struct blame */
    int object;          /* in match.tanks: the object it befell or the crate opened; otherwise 0 */
};

/* Whether the ground did the harm: by a fall, crushing, burial, water, lava or fire. */
static inline bool event_is_ground(enum event_kind kind)
{
    return cause_is_ground(event_spec(kind)->cause);
}

#endif
