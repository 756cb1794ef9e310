/* Charging a shot by holding a key or a button: times in, decisions out. */
#ifndef INPUT_CHARGE_H
#define INPUT_CHARGE_H

#include "term/key.h"

#include <stdbool.h>

enum { CHARGE_PER_SECOND = 400 };

/* The app has one. It lasts the whole run, since it learns the player's key repeat. */
struct charge;

/*
 * The app shows the charge every key. A screen that wants a shot passes on those that are bound to
 * ACTION_CHARGE, and K_MOUSE, with their repeats and releases. It may or may not start a charge.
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
