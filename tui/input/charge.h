/* Charging a shot by holding a key or a button: from the times of keys, it decides when to fire. */
#ifndef INPUT_CHARGE_H
#define INPUT_CHARGE_H

#include "input/repeat.h"

#include <stdbool.h>

enum { CHARGE_PER_SECOND = 400, CHARGE_FULL = 1500 };

/* The app has one. It lasts the whole run, since it learns the player's key repeat. */
struct charge {
    struct repeat repeat;
    bool tap_to_fire;
    bool key_pending; /* a key has come in part, and may prove to be Esc */
    /* The rest is private. All zeroes is ready for use. */
    enum charge_state {
        CHARGE_IDLE,
        CHARGE_HELD,      /* until a release is reported */
        CHARGE_PRESSED,   /* and no repeat has come yet */
        CHARGE_REPEATING, /* until they stop */
        CHARGE_RUNNING,   /* until a tap */
        CHARGE_TAPPED,    /* unless that proves to be the first of some repeats */
        CHARGE_RELEASED,
    } state;
    uint32_t code;
    int64_t start, last;
    int gauge;
    bool doubtful; /* see repeat_follow() */
    bool fresh;    /* the last key seen may start a shot */
};

/*
 * The app shows the charge every key first. Returns whether the key may start a shot, as
 * repeat_see() does. Losing focus cancels the charge.
 */
bool charge_see(struct charge *charge, const struct key *key, bool would_shoot);

/*
 * A screen that wants a shot passes on the keys that are bound to ACTION_CHARGE, and K_MOUSE, with
 * their repeats and releases. It may or may not start a charge. A mere click fires nothing.
 */
void charge_key(struct charge *charge, const struct key *key);
void charge_cancel(struct charge *charge);

bool charge_active(const struct charge *charge);
/* Whether it will take a second tap to fire, which the gauge should say. */
bool charge_wants_tap(const struct charge *charge, int64_t now);
/* What the gauge shows. It never falls during one charge. */
int charge_gauge(struct charge *charge, int64_t now);

/* Returns true, once, when the shot is to be fired. Call after keys, and by charge_deadline(). */
bool charge_fired(struct charge *charge, int64_t now, int *power);
int64_t charge_deadline(const struct charge *charge);

#endif
