/*
 * Charging a shot by holding a key or a button: from the times of keys, it decides when to fire.
 *
 * Power is the time for which the key was down. The mouse, and a terminal that speaks the kitty
 * protocol, report the release, so that time is known. Other terminals send only the same key again
 * and again. There the key is taken to be down while its repeats go on, and to be up once none has
 * come for repeat_silence(). The power is then reckoned back to the likeliest moment of release,
 * half an interval after the last repeat was due, so that neither the wait nor a slow link adds to
 * it.
 *
 * A key that is let go at once, or never repeats, cannot be timed in that way. Its gauge goes on
 * rising, and a second tap fires.
 */
#ifndef INPUT_CHARGE_H
#define INPUT_CHARGE_H

#include "input/repeat.h"

#include <stdbool.h>

enum { CHARGE_PER_SECOND = 400, CHARGE_FULL = 1500 };

/*
 * The app has one charge, which lasts as long as the app does, since it learns the player's key
 * repeat.
 */
struct charge {
    struct repeat repeat;
    bool tap_to_fire;
    bool key_pending; /* a key has come in part, and may prove to be Esc */
    /* The rest is private. All zeroes is ready for use. */
    enum charge_state {
        CHARGE_IDLE,
        CHARGE_HELD,      /* down until a release is reported */
        CHARGE_PRESSED,   /* pressed, and no repeat has come yet */
        CHARGE_REPEATING, /* down until the repeats stop */
        CHARGE_RUNNING,   /* the gauge rises until a tap */
        CHARGE_TAPPED,    /* tapped again, unless that proves to be the first of some repeats */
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
 * Starts or continues a charge. A screen that wants a shot passes on the keys that are bound to
 * ACTION_CHARGE, and K_MOUSE, with their repeats and releases. A mere click fires nothing.
 */
void charge_key(struct charge *charge, const struct key *key);
void charge_cancel(struct charge *charge);

bool charge_active(const struct charge *charge);
/* Whether it will take a second tap to fire, which the gauge should say. */
bool charge_wants_tap(const struct charge *charge, int64_t now);
/* The power that the gauge shows, up to CHARGE_FULL. It never falls during one charge. */
int charge_gauge(struct charge *charge, int64_t now);

/* Returns true, once, when the shot is to be fired. Call after keys, and by charge_deadline(). */
bool charge_fired(struct charge *charge, int64_t now, int *power);
int64_t charge_deadline(const struct charge *charge);

#endif
