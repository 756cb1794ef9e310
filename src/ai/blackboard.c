#include "ai/blackboard.h"

#include "base/arith.h"
#include "base/hash.h"
#include "sim/ranging.h"
#include "sim/trig.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

/* Salts that keep the opponents' dice apart from the rules' own, and from each other. */
#define SALT_DRAW 0xA1D4A3u
#define SALT_ERROR 0xA1E440u

/* What scatter, creep and crates are drawn from in trials, so that no trial foretells the real
 * ones. */
#define TRIAL_SEED 0xA17E57u

enum { GOLDEN_SECTION = 618 }; /* in thousandths: steps of this size cover a range most evenly */

static const int plain_preferences[PREFERENCES] = {
    [PREFERENCE_BLAST] = 100, [PREFERENCE_FALL] = 100,  [PREFERENCE_BURIAL] = 100,
    [PREFERENCE_KILL] = 30,   [PREFERENCE_OTHERS] = 90, [PREFERENCE_CAUTION] = 200,
};

static int nearest_opponent(const struct ai_context *context)
{
    int nearest = context->slot, least = INT_MAX;

    for (int slot = 0; slot < context->match->setup.player_count; slot++) {
        int distance = point_distance(context_tank(context)->at, context->match->tanks[slot].at);

        if (context_is_opponent(context, slot) && distance < least) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}

void context_begin(struct ai_context *context, const struct match *match, int slot)
{
    struct blackboard *blackboard = &context->blackboard;

    context->match = match;
    context->seed = match->setup.map_seed;
    context->slot = slot;
    if (match->phase == PHASE_ROUND) {
        match_copy(&context->known, match);
        context->known.setup.map_seed = TRIAL_SEED + (context->seed == TRIAL_SEED);
        context->match = &context->known;
    }
    trial_begin(&context->trial, context->match);
    memset(blackboard, 0, offsetof(struct blackboard, plans));
    memcpy(blackboard->preferences, plain_preferences, sizeof blackboard->preferences);
    blackboard->target = nearest_opponent(context);
    blackboard->weapons = (struct weapon_set){0};
    blackboard->weapons.has[max(PLAIN_WEAPON, match_winding(context->match, context->slot))] = true;
    if (context->match->phase == PHASE_ROUND)
        moves_find_escape(context->match, context->slot, &blackboard->move);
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
    return context->match->tanks[slot].alive && !context->match->tanks[slot].sheltered &&
           slot != context->slot && !match_allied(context->match, context->slot, slot);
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

/* The step between the dice of one node and the next. Every opponent's choices depend on it. */
enum { DRAW_STRIDE = 6 };

/* Gold tells one purchase from the next within a visit to the shop. */
int context_draw(const struct ai_context *context, const struct call *call, int bound)
{
    const struct match *match = context->match;
    int node = (int)(call->node - context->tree->nodes);
    int gold = match->phase == PHASE_SHOP ? context_player(context)->gold : -1;

    return (int)(chance(context->seed ^ SALT_DRAW, match->turn, node * DRAW_STRIDE + context->slot,
                        gold) %
                 (uint32_t)bound);
}

struct weapon_set context_weapons_of_kind(const struct ai_context *context, const struct call *call)
{
    struct weapon_set weapons = {0};

    for (int weapon = 0; weapon < context->match->setup.rules->weapon_count; weapon++) {
        unsigned kinds = context->profiles.weapons[weapon].kinds;

        if (kinds >> call_arg(call, "kind") & 1 && !(kinds >> call_arg(call, "except") & 1))
            weapons.has[weapon] = true;
    }
    return weapons;
}

struct aim_error context_error(const struct ai_context *context, int roughness)
{
    struct aim_error least = context->tree->error, most = context->tree->first_error;

    return (struct aim_error){least.angle + (most.angle - least.angle) * roughness / RANGING_ROUGH,
                              least.power + (most.power - least.power) * roughness / RANGING_ROUGH};
}

/* At a middling range a point of power moves a shot by about a cell, and a degree by about five. */
int context_scatter(const struct ai_context *context, int roughness)
{
    struct aim_error error = context_error(context, roughness);

    return (error.power + error.angle / 2) * CELL_UNITS;
}

struct point context_move_end(const struct ai_context *context, const struct command *command)
{
    return trial_trip_end(&context->trial, context->match, command);
}

struct aim_error context_error_of(const struct ai_context *context, const struct command *command)
{
    int target = context->blackboard.target;

    return context_error(context, ranging_roughness(context->match, context->slot,
                                                    context_move_end(context, command), target,
                                                    context->match->tanks[target].at));
}

struct command command_misfired(struct command command, struct aim_error error, int i, int samples)
{
    int angle_share = (500 + i * GOLDEN_SECTION) % 1000;
    int power_share = (2 * i + 1) * 1000 / (2 * samples);

    command.angle += error.angle * (angle_share - 500) / 500;
    command.power += error.power * (power_share - 500) / 500;
    command.angle = clamp(command.angle, 0, ANGLE_MAX);
    command.power = clamp(command.power, 0, POWER_MAX);
    return command;
}

struct command context_misfire(const struct ai_context *context, struct command command, int i,
                               int samples)
{
    return command_misfired(command, context_error_of(context, &command), i, samples);
}

static int stray(const struct ai_context *context, int which, int most)
{
    const struct match *match = context->match;
    uint32_t draw = chance(context->seed ^ SALT_ERROR, match->turn, context->slot, which);

    return (int)(draw % (uint32_t)(2 * most + 1)) - most;
}

void context_decide(struct ai_context *context, struct record record)
{
    record.slot = context->slot;
    context->blackboard.decision = record;
    context->blackboard.decided = true;
}

void context_fire(struct ai_context *context, struct command command)
{
    struct aim_error error = context_error_of(context, &command);
    struct blackboard *blackboard = &context->blackboard;

    command.angle = clamp(command.angle + stray(context, 0, error.angle), 0, ANGLE_MAX);
    command.power = clamp(command.power + stray(context, 1, error.power), 0, POWER_MAX);
    command.use = blackboard->use;
    context_decide(context, (struct record){.kind = &shot_record, .command = command});
}
