#include "input/charge.h"

#include "base/arith.h"
#include "os/clock.h"

#include <wctype.h>

enum {
    TAP_MS = 200,    /* a key that is let go sooner was tapped */
    BOUNCE_MS = 100, /* nothing this soon after the press is a repeat or a second tap */
};

static void move_to(struct charge *charge, enum charge_state state, int64_t time)
{
    charge->state = state;
    charge->last = time;
}

static void see_release(struct charge *charge, int64_t time)
{
    if (time - charge->start >= TAP_MS)
        move_to(charge, CHARGE_RELEASED, time);
    else
        charge->state = charge->code == K_MOUSE ? CHARGE_IDLE : CHARGE_RUNNING;
}

/* Whether the key is taken to be down for as long as it repeats. */
static bool goes_by_repeats(const struct charge *charge)
{
    return charge->state == CHARGE_PRESSED || charge->state == CHARGE_REPEATING;
}

bool charge_see(struct charge *charge, const struct key *key, bool would_shoot)
{
    /* Shift may have come or gone since the press. */
    bool ours = key->code == charge->code ||
                (key->code < K_ENTER && towlower(key->code) == towlower(charge->code));

    charge->fresh = repeat_see(&charge->repeat, key, would_shoot);
    if (key->code == K_FOCUS_LOST || key->pasted || repeat_flooded(&charge->repeat))
        charge_cancel(charge);
    else if (key->motion != KEY_RELEASED && !ours && key_on_keyboard(key) &&
             goes_by_repeats(charge))
        charge->state = CHARGE_RUNNING; /* the repeats have stopped, though the key may be down */
    else if (key->motion == KEY_RELEASED && ours &&
             (charge->state == CHARGE_HELD || (goes_by_repeats(charge) && !charge->tap_to_fire)))
        see_release(charge, key->time);
    return charge->fresh;
}

static void begin(struct charge *charge, const struct key *key)
{
    charge->code = key->code;
    charge->start = charge->last = key->time;
    charge->gauge = 0;
    if (key->exact) {
        charge->state = charge->tap_to_fire && key->code != K_MOUSE ? CHARGE_RUNNING : CHARGE_HELD;
    } else {
        charge->state = CHARGE_PRESSED;
        charge->doubtful = repeat_follow(&charge->repeat);
    }
}

/* Where it takes two taps, a key that is held down by mistake must not count as the second. */
static enum charge_state after_tap(const struct charge *charge, int64_t time)
{
    if (charge->state == CHARGE_PRESSED)
        return CHARGE_TAPPED;
    if (charge->state == CHARGE_TAPPED || time - charge->last < repeat_silence(&charge->repeat))
        return CHARGE_RUNNING;
    return CHARGE_RELEASED;
}

/* The key has come again, on a terminal that does not say whether as a repeat or a press. */
static void see_again(struct charge *charge, int64_t time)
{
    if (time - charge->start < BOUNCE_MS) {
        if (charge->doubtful)
            charge_cancel(charge);
    } else if (charge->tap_to_fire) {
        move_to(charge, after_tap(charge, time), time);
    } else {
        move_to(charge, charge_wants_tap(charge, time) ? CHARGE_TAPPED : CHARGE_REPEATING, time);
    }
}

void charge_key(struct charge *charge, const struct key *key)
{
    if (key->motion != KEY_PRESSED || key->pasted)
        return;
    if (charge->state == CHARGE_IDLE) {
        if (charge->fresh)
            begin(charge, key);
        return;
    }
    if (charge->state == CHARGE_RELEASED || key->code != charge->code)
        return;
    if (!key->exact)
        see_again(charge, key->time);
    else if (key->time - charge->start >= BOUNCE_MS)
        move_to(charge, CHARGE_RELEASED, key->time);
}

void charge_cancel(struct charge *charge)
{
    charge->state = CHARGE_IDLE;
}

bool charge_active(const struct charge *charge)
{
    return charge->state != CHARGE_IDLE;
}

bool charge_wants_tap(const struct charge *charge, int64_t now)
{
    if (charge->state == CHARGE_PRESSED)
        return charge->tap_to_fire || now - charge->start > repeat_first_silence(&charge->repeat);
    return charge->state == CHARGE_RUNNING;
}

/* When the key came up, if nothing more is heard of it: on average, halfway to the next repeat. */
static int64_t release_time(const struct charge *charge)
{
    if (charge->state == CHARGE_REPEATING)
        return charge->last - repeat_lateness(&charge->repeat) +
               repeat_interval(&charge->repeat) / 2;
    if (charge->state == CHARGE_TAPPED || charge->state == CHARGE_RELEASED)
        return charge->last;
    return CLOCK_NEVER;
}

int charge_gauge(struct charge *charge, int64_t now)
{
    if (charge->state == CHARGE_IDLE)
        return 0;

    int64_t held = clock_sooner(now, release_time(charge)) - charge->start;
    int64_t power = (held * CHARGE_PER_SECOND + 500) / 1000;

    charge->gauge = max(charge->gauge, power < CHARGE_FULL ? (int)power : CHARGE_FULL);
    return charge->gauge;
}

int64_t charge_deadline(const struct charge *charge)
{
    if (charge->key_pending)
        return CLOCK_NEVER;
    if (charge->state == CHARGE_REPEATING || charge->state == CHARGE_TAPPED)
        return charge->last + repeat_silence(&charge->repeat);
    return charge->state == CHARGE_RELEASED ? charge->last : CLOCK_NEVER;
}

bool charge_fired(struct charge *charge, int64_t now, int *power)
{
    if (now < charge_deadline(charge))
        return false;
    *power = charge_gauge(charge, now);
    charge->state = CHARGE_IDLE;
    return true;
}
