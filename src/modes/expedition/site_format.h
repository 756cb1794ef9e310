/* The readers of the ground of an expedition's battles: sites, and the reliefs of regions. */
#ifndef MODES_EXPEDITION_SITE_FORMAT_H
#define MODES_EXPEDITION_SITE_FORMAT_H

#include "format/members.h"
#include "modes/expedition/sim/content.h"

/* Reads an entry of the table "sites". What its words stand for is left to site_check(). */
void site_read(struct members *object, struct site *site);
/* Reads the member "relief" of a region. */
void site_read_relief(struct members *region, struct relief *relief);

/*
 * Reports what a battle needs and its site lacks, and each word of the site that stands for no
 * structure that fits. `theatre` is the battle's region, or NULL if it has none.
 */
void site_check(struct problems *problems, const struct rules *rules, const struct theatre *theatre,
                const struct battle_plan *plan);

#endif
