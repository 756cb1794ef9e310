/* Where tanks come onto a conquest, and what people ask of their allies there. */
#ifndef MODES_CONQUEST_SIM_DEPLOY_H
#define MODES_CONQUEST_SIM_DEPLOY_H

#include "modes/conquest/sim/state.h"

enum { AT_BASE = -1 }; /* a site is that, or a flag */

void deploy_at_start(struct match *match, int slot);

/* A whole tank, sheltered until its next turn. */
void deploy_again(struct match *match, int slot, int site);

/* The place of a site. */
struct spot deploy_spot(const struct match *match, int slot, int site);

/* Whether the active player may now choose this site, and this class. Any number is safe to ask
 * about. */
bool deploy_site_is_offered(const struct match *match, int site);
bool deploy_class_is_offered(const struct match *match, int tank_class);

/* A player who has just come back takes the class `what`, and goes to the site `where`. */
extern const struct record_kind deploy_record;
/* A player gives their side the enum order_kind `what`, about the flag `where`. */
extern const struct record_kind order_record;
/* The kinds of record for a deployment and for an order, and then NULL. */
extern const struct record_kind *const conquest_records[];

#endif
