/* What the player of an expedition chooses between battles: a stop, an answer or a prize. */
#ifndef MODES_EXPEDITION_SIM_CHOICES_H
#define MODES_EXPEDITION_SIM_CHOICES_H

#include "modes/expedition/sim/stops.h"
#include "sim/record.h"

/* The choice of a player who goes on without an answer, or without a prize. */
enum { NO_CHOICE = -1 }; /* of an answer or of a prize: the player goes on without */

/*
 * Whether `choice`, which may be any number, is now a stop that can be reached, an answer that can
 * be paid for, or a prize on offer.
 */
bool choice_is_offered(const struct match *match, int choice);
/* The player takes the stop, the answer or the prize `what`. */
extern const struct record_kind choose_record;
/* The upgrades that the player may choose from in STAGE_PRIZE. */
struct offer choice_prizes(const struct match *match);
/* The answer at `index` of an encounter, with its repair as the run's tier leaves it. */
struct encounter_option choice_answer(const struct match *match, const struct encounter *encounter,
                                      int index);

/*
 * Goes on from a battle or the shop, to a prize of the family `prize` or, with FAMILY_NONE, to the
 * route.
 */
void choice_go_on(struct match *match, enum family prize);

#endif
