/* Where tanks come onto a conquest, and what people ask of their allies there. */
#ifndef MODES_CONQUEST_SIM_DEPLOY_H
#define MODES_CONQUEST_SIM_DEPLOY_H

#include "modes/conquest/sim/state.h"

/* A site is where a tank comes onto the field: the index of a flag, or AT_BASE. */
enum { AT_BASE = -1 }; /* a site is that, or a flag */

/* Stands a player's tank where it begins a round, with the rules' opening status. */
void deploy_at_start(struct match *match, int slot);

/* Stands a new tank for a player near a site, sheltered until its next turn. */
void deploy_again(struct match *match, int slot, int site);

/* Where a site is for the side of `slot`. */
struct spot deploy_spot(const struct match *match, int slot, int site);

/* Whether the active player may now choose `site`, which may be any number. */
bool deploy_site_is_offered(const struct match *match, int site);
/* Whether the active player may now choose `tank_class`, which may be any number. */
bool deploy_class_is_offered(const struct match *match, int tank_class);

/* A player who has just come back takes the class `what`, and goes to the site `where`. */
extern const struct record_kind deploy_record;
/* A player gives their side the enum order_kind `what`, about the flag `where`. */
extern const struct record_kind order_record;
/* The kinds of record for a deployment and for an order, and then NULL. */
extern const struct record_kind *const conquest_records[];

#endif
