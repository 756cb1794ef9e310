/* A quick sieve for the places on the ground's surface where one shell might let something go. */
#ifndef SIM_SUPPORTS_THIN_PLACES_H
#define SIM_SUPPORTS_THIN_PLACES_H

#include "landscape/map.h"
#include "sim/supports/miniature.h"

enum {
    THIN_PLACES_APART = 16, /* cells, across or down */
    MAX_THIN_PLACES = (GRID_WIDTH / THIN_PLACES_APART + 1) * (GRID_HEIGHT / THIN_PLACES_APART + 1),
};

/* Lists the thin places of a map, from the bottom up, and returns how many there are. */
int thin_places_find(const struct block_map *map, struct spot places[MAX_THIN_PLACES]);

/* Whether a liquid lies close beside a place, and higher. */
bool thin_place_is_a_dam(const struct block_map *map, struct spot place);

#endif
