/* An expedition, in words. Each function leaves its line empty if there is nothing to tell. */
#ifndef MODES_EXPEDITION_NARRATION_RUN_H
#define MODES_EXPEDITION_NARRATION_RUN_H

#include "game/game.h"
#include "modes/expedition/sim/stops.h"
#include "view/narration/narration.h"

/* One word for the route's map: "Depot", "Convoy". */
const char *narration_stop_word(const struct stop *stop);
/* A prize of a family other than FAMILY_NONE: "a rare upgrade". */
const char *narration_family(enum family family);
/* What an option gives and costs: "-20 hull, +900 gold". */
void narration_terms(char line[NARRATION_SIZE], const struct rules *rules,
                     const struct encounter_option *option);
/* What winning the battle at a stop gives, as narration_terms() lists it. */
void narration_reward(char line[NARRATION_SIZE], const struct match *match,
                      const struct stop *stop);
/* An option's title or, if it has none, the name of what it gives. */
void narration_option_title(char line[NARRATION_SIZE], const struct rules *rules,
                            const struct encounter_option *option);
/* Writes what a weapon or an item does into the `size` bytes of `text`. */
void narration_shop_item(char *text, size_t size, const struct rules *rules, int shop_item);
/* Writes all that an option at a stop does into the `size` bytes of `text`, in sentences. */
void narration_option(char *text, size_t size, const struct match *match, const struct stop *stop,
                      const struct encounter_option *option);
/* Writes who the boss at a stop is, and what it does, into the `size` bytes of `text`. */
void narration_boss(char *text, size_t size, const struct rules *rules, const struct stop *stop);
/* Tells how a run that is over ended. */
void narration_run_end(char line[NARRATION_SIZE], const struct game *game);

#endif
