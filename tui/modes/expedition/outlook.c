#include "modes/expedition/outlook.h"

#include "modes/expedition/sim/battle/flow.h"

#include <string.h>

/* What a forecast was made from. The state's hash stands for the ground too, since it has the turn.
 */
struct moment {
    uint32_t state, seed, rules;
    struct point player; /* where the planned move ends */
    int jumps;
    unsigned use;
};

const struct forecast *outlook_of(const struct animation *animation)
{
    static struct forecast forecast;
    static struct moment last;
    const struct match *match = &animation->match;
    const struct trip *trip = &animation->trip;
    bool players_turn = match->active == PLAYER, fired = animation_fired(animation);

    if (match->phase != PHASE_ROUND || !battle_of(match)->on_site || !match->tanks[PLAYER].alive ||
        (fired && !(players_turn && animation->state == ANIMATION_PAUSE)))
        return NULL;

    bool moves = players_turn && trip->count > 0 && !trip->out_of_map;
    struct moment moment = {match_state_hash(match),
                            match->setup.map_seed,
                            match->setup.rules->fingerprint,
                            moves ? trip->end : match->tanks[PLAYER].at,
                            trip->jumps,
                            animation->aim.use};
    if (memcmp(&moment, &last, sizeof moment) != 0)
        forecast_make(&forecast, match, players_turn && !fired ? &animation->aim : NULL);
    last = moment;
    return &forecast;
}
