#include "ai/blackboard.h"

#include "base/arith.h"
#include "base/hash.h"
#include "sim/trig.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

/* These keep the opponents' chances apart from the rules' own, and from each other. */
#define SALT_DRAW 0xA1D4A3u
#define SALT_ERROR 0xA1E440u

enum { GOLDEN_SECTION = 618 }; /* in thousandths: steps of this size cover a range most evenly */

static const int plain_preferences[PREFERENCES] = {
    [PREFERENCE_BLAST] = 100, [PREFERENCE_FALL] = 100,  [PREFERENCE_BURIAL] = 100,
    [PREFERENCE_KILL] = 30,   [PREFERENCE_OTHERS] = 90, [PREFERENCE_CAUTION] = 200,
};

static int nearest_opponent(const struct ai_context *context)
{
    int nearest = context->slot, least = INT_MAX;

    for (int slot = 0; slot < context->match->setup.player_count; slot++) {
        int distance = trial_distance(context_tank(context)->at, context->match->tanks[slot].at);

        if (context_is_opponent(context, slot) && distance < least) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}

void blackboard_reset(struct ai_context *context)
{
    struct blackboard *blackboard = &context->blackboard;

    memset(blackboard, 0, offsetof(struct blackboard, plans));
    memcpy(blackboard->preferences, plain_preferences, sizeof blackboard->preferences);
    blackboard->target = nearest_opponent(context);
    blackboard->weapons = 1u << max(PLAIN_WEAPON, match_winding(context->match, context->slot));
}

const struct tank *context_tank(const struct ai_context *context)
{
    return &context->match->tanks[context->slot];
}

const struct player *context_player(const struct ai_context *context)
{
    return &context->match->players[context->slot];
}

bool context_is_opponent(const struct ai_context *context, int slot)
{
    return context->match->tanks[slot].alive && slot != context->slot &&
           !match_allied(context->match, context->slot, slot);
}

bool context_can_use(const struct ai_context *context, int shop_item)
{
    int number;

    return match_refusal(context->match, context->slot, shop_item, &number) == REFUSAL_NONE;
}

int context_rounds_left(const struct ai_context *context)
{
    return context->match->setup.rounds - context->match->round;
}

/* Gold tells one purchase from the next within a visit to the shop. */
int context_draw(const struct ai_context *context, const struct call *call, int bound)
{
    const struct match *match = context->match;
    int node = (int)(call->node - context->tree->nodes);
    int gold = match->phase == PHASE_SHOP ? context_player(context)->gold : -1;

    return (int)(chance(match->setup.map_seed ^ SALT_DRAW, match->turn,
                        node * MAX_PLAYERS + context->slot, gold) %
                 (uint32_t)bound);
}

uint32_t context_weapons_of_kind(const struct ai_context *context, const struct call *call)
{
    uint32_t weapons = 0;

    for (int weapon = 0; weapon < context->match->setup.rules->weapon_count; weapon++) {
        unsigned kinds = context->profiles.weapons[weapon].kinds;

        if (kinds >> call_arg(call, "kind") & 1 && !(kinds >> call_arg(call, "except") & 1))
            weapons |= 1u << weapon;
    }
    return weapons;
}

struct command context_misfire(const struct ai_context *context, struct command command, int i,
                               int samples)
{
    int angle_share = (500 + i * GOLDEN_SECTION) % 1000;
    int power_share = (2 * i + 1) * 1000 / (2 * samples);

    command.angle += context->tree->angle_error * (angle_share - 500) / 500;
    command.power += context->tree->power_error * (power_share - 500) / 500;
    command.angle = clamp(command.angle, 0, ANGLE_MAX);
    command.power = clamp(command.power, 0, POWER_MAX);
    return command;
}

static int stray(const struct ai_context *context, int which, int most)
{
    const struct match *match = context->match;
    uint32_t draw = chance(match->setup.map_seed ^ SALT_ERROR, match->turn, context->slot, which);

    return (int)(draw % (uint32_t)(2 * most + 1)) - most;
}

void context_fire(struct ai_context *context, struct command command)
{
    const struct tree *tree = context->tree;
    struct blackboard *blackboard = &context->blackboard;

    command.angle = clamp(command.angle + stray(context, 0, tree->angle_error), 0, ANGLE_MAX);
    command.power = clamp(command.power + stray(context, 1, tree->power_error), 0, POWER_MAX);
    command.use = blackboard->use;
    blackboard->decision = (struct decision){.kind = DECISION_SHOOT, .command = command};
    blackboard->decided = true;
}
