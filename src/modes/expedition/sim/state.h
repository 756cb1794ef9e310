/* The state of an expedition, which lasts the whole run. */
#ifndef MODES_EXPEDITION_SIM_STATE_H
#define MODES_EXPEDITION_SIM_STATE_H

#include "modes/expedition/sim/battle/state.h"
#include "modes/expedition/sim/content.h"

/* What an expedition waits for between battles. The numbers are hashed, so they never change. */
enum stage {
    STAGE_ROUTE = 0,
    STAGE_BATTLE = 1,
    STAGE_ENCOUNTER = 2,
    STAGE_SHOP = 3,
    STAGE_PRIZE = 4
};

/* What came of one stop on the route. */
struct stop_outcome {
    int row;
    int option, upgrade; /* the answer and the prize that were chosen; each may be -1 */
    bool won;
    int hp; /* the player's HP on leaving the stop */
};

struct expedition {
    uint32_t seed; /* the seed of the whole run; the setup has that of the current battle */
    enum stage stage;
    int stop_count; /* how many stops have been entered */
    struct stop_outcome stops[MAX_STOPS];
    enum family prize; /* the family of the prize that is on offer */
    bool over, won;
    struct battle_state battle;
};

_Static_assert(sizeof(struct expedition) <= MODE_STATE_SIZE, "raise MODE_STATE_SIZE");

static inline const struct expedition *expedition_of(const struct match *match)
{
    return (const struct expedition *)match->mode_state;
}

static inline struct expedition *expedition_to_change(struct match *match)
{
    return (struct expedition *)match->mode_state;
}

static inline const struct battle_state *battle_of(const struct match *match)
{
    return &expedition_of(match)->battle;
}

static inline struct battle_state *battle_to_change(struct match *match)
{
    return &expedition_to_change(match)->battle;
}

#endif
