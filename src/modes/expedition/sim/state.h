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
    STAGE_PRIZE = 4,
    STAGE_REGION = 5
};

/* What came of one stop on the route. */
struct stop_outcome {
    int8_t row;
    int8_t option;    /* the last answer that was chosen, or -1 */
    uint8_t answered; /* 0 until an answer is chosen; then 1 + the index of the encounter */
    bool won;         /* it was a battle, and was won */
    int16_t upgrade;  /* the last upgrade that was gained there, or -1 */
    int16_t hp;       /* the player's HP on leaving the stop */
    int16_t turns;    /* how many turns the player took in its battle */
};

struct expedition {
    uint32_t seed; /* the seed of the whole run; the setup has that of the current battle */
    enum stage stage;
    int stop_count; /* how many stops have been entered */
    struct stop_outcome stops[MAX_STOPS];
    enum family prize;         /* the family of the prize that is on offer */
    int8_t regions[MAX_PARTS]; /* which of the regions on offer was chosen for each part */
    int drawn[MAX_ANSWERS]; /* the upgrade or shop item drawn for each answer at this stop, or -1 */
    unsigned taken;         /* a bit for each answer at this stop that has been taken */
    int hope;               /* during a battle, as it stood when that began */
    int spent;              /* the gold that options have cost */
    int wards_lost;         /* in all the battles that have ended */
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

/* Whether the rules have hope, and the run has lost the last of it. */
static inline bool expedition_is_hopeless(const struct match *match)
{
    return expedition_rules(match->setup.rules)->hope > 0 && expedition_of(match)->hope == 0;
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
