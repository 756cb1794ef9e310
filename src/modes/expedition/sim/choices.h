/* What the player of an expedition chooses between battles: a region, a stop, or an option. */
#ifndef MODES_EXPEDITION_SIM_CHOICES_H
#define MODES_EXPEDITION_SIM_CHOICES_H

#include "modes/expedition/sim/offers.h"
#include "sim/record.h"

/* The choice of a player who goes on without an answer, or without a prize. */
enum { NO_CHOICE = -1 };

/* What stands between the player and an option. */
enum hindrance {
    HINDRANCE_NONE,
    HINDRANCE_SWAP,    /* it can be had only by giving up an upgrade */
    HINDRANCE_GONE,    /* it has been taken, or there was nothing to draw for it */
    HINDRANCE_COST,    /* it costs more gold than the player has, or the last HP or hope */
    HINDRANCE_NO_GAIN, /* it would do nothing for the player */
    HINDRANCE_NO_SWAP, /* it needs an upgrade given up, and the player can give up none */
};

/* The hindrance to the option `choice` of `options`, which must be those of offers_now(). */
enum hindrance choice_hindrance(const struct match *match, const struct options *options,
                                int choice);
/* Whether `choice`, which may be any number, is now a region, a stop or an option to be had. */
bool choice_is_offered(const struct match *match, int choice);

/* The player takes the region, the stop or the option `what`. */
extern const struct record_kind choose_record;
/* The player takes the option `what`, and gives up the upgrade `where` for it. */
extern const struct record_kind swap_record;

/* What the player gets for going on now without any of the options. */
struct encounter_option choice_scrap(const struct match *match);
/* Gives the player what an option holds, and takes what it costs. */
void choice_grant(struct match *match, const struct encounter_option *option);
/* Opens the choice of the next stop or, where a part with several regions begins, of a region. */
void choice_open_route(struct match *match);
/* Leaves the current stop, for a prize of the family `prize` or, with FAMILY_NONE, for the route.
 */
void choice_go_on(struct match *match, enum family prize);

#endif
