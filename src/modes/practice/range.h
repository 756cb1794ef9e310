/*
 * The practice range: a match source in which one player shoots at dummies that never shoot back,
 * with no end of ammunition. It offers undo and reload, and records nothing.
 */
#ifndef MODES_PRACTICE_RANGE_H
#define MODES_PRACTICE_RANGE_H

#include "game/content.h"
#include "game/match_source.h"

enum { RANGE_DUMMIES = 3 };

struct range_options {
    const char *const *rules; /* names or paths, ending in NULL; with none, the usual rules */
    const char *player;
    const char *map; /* a map's name or path, or NULL for the rule set's choice */
    uint32_t map_seed;
    int dummies;
};

/* Sets `*source` only if the rules are found. */
enum lookup range_open_with(struct match_source **source, const struct range_options *options,
                            struct error *error);

/* Opens a range on a new map, as range_open_with() does. Returns NULL on failure. */
struct match_source *range_open(const char *rules, const char *player, struct error *error);

#endif
