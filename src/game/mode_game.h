/* What a mode adds to setting up a game, and to its seats. */
#ifndef GAME_MODE_GAME_H
#define GAME_MODE_GAME_H

#include "format/problems.h"
#include "game/invocation.h"
#include "sim/mode.h"

struct mode_game {
    /* Fails, and says why, if a match cannot be played with this set-up. May be NULL. */
    bool (*check_setup)(const struct setup *setup, struct error *error);
    /* The highest tier that these rules have. It is needed in a mode that has tiers. */
    int (*top_tier)(const struct rules *rules);
    /* How many twists these rules have. It is needed in a mode that has tiers. */
    int (*twist_count)(const struct rules *rules);
    /* The most rounds that a match under `rules` can have, where that may be more than the mode's
     * `rounds`. May be NULL. */
    int (*most_rounds)(const struct rules *rules);
    /* Gives the seats of a header whatever starts its map has for them. May be NULL. */
    void (*fill_starts)(struct header *header);
    /* Reports what is doubtful or wrong in the part of a map that is for this mode. `whole` is the
     * map's file. May be NULL. */
    void (*check_map)(const struct map *map, const json_t *whole, struct problems *warnings,
                      struct problems *mistakes);
    /* The ID of the built-in map to load at an index of setup.mode_maps: "" for none there, and
     * NULL past the last. May be NULL. */
    const char *(*map_id)(const struct rules *rules, int index);
    /* The built-in opponent that plays a slot which has no seat, in a round. May be NULL. */
    const char *(*opponent)(const struct match *match, int slot);
    /* Appends to "neodeol" the words that start the same match, in place of those of the subcommand
     * play. May be NULL. */
    void (*invocation)(char command[COMMAND_SIZE], const struct header *header);
};

/* A mode's table, or one with nothing in it. */
static inline const struct mode_game *mode_game(const struct mode *mode)
{
    static const struct mode_game none;

    return mode->game ? mode->game : &none;
}

#endif
