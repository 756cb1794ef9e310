#include "ai/threat.h"

#include "base/arith.h"

#include <limits.h>

enum { TANK_NEAR = 8 * CELL_UNITS }; /* from its middle: as good as a hit */

static const int elevations[] = {250, 500, 680, 800};

/* The plain shot that comes nearest to a tank. */
static struct command find_line(struct trial *trial, const struct match *field, int victim)
{
    struct point from = field->tanks[field->active].at, mark = trial_mark(field, victim);
    struct command best = {.weapon = PLAIN_WEAPON};
    int least = INT_MAX;

    for (int i = 0; i < COUNT_OF(elevations) && least > TANK_NEAR; i++) {
        struct command command = {.angle = trial_angle(field, from, mark, elevations[i])};
        struct landing landing;

        trial_solve(trial, field, &command, mark);
        trial_fly(trial, field, &command, &landing);
        if (trial_distance(landing.at, mark) < least) {
            least = trial_distance(landing.at, mark);
            best = command;
        }
    }
    return best;
}

/* The best that a player holds of the weapons that are aimed like the plain one. */
static int best_weapon(const struct ai_context *context, const struct match *field, int slot)
{
    const struct weapon_profile *profiles = context->profiles.weapons;
    int best = PLAIN_WEAPON, number;

    for (int weapon = 0; weapon < field->setup.rules->weapon_count; weapon++)
        if (profiles[weapon].follows_plain &&
            match_refusal(field, slot, weapon, &number) == REFUSAL_NONE &&
            weapon_profile_worth(&profiles[weapon], TANK_NEAR) >
                weapon_profile_worth(&profiles[best], TANK_NEAR))
            best = weapon;
    return best;
}

int threat_to_self(struct ai_context *context, struct match *field, int settle_steps)
{
    struct trial *trial = &context->trial;
    int rival = context->blackboard.target;
    struct outcome outcome;

    if (!field->tanks[rival].alive || !field->tanks[context->slot].alive)
        return 0;
    field->active = rival;

    struct command command = find_line(trial, field, context->slot);
    command.weapon = best_weapon(context, field, rival);
    trial_copy(trial, &context->reply, field);
    trial_turn_play(trial, &context->reply, &command, settle_steps, &outcome);

    /* A rival whose shot would hurt it more can always find one that does nothing. */
    const struct losses *mine = &outcome.losses[context->slot];
    int spent = mine->saves * field->setup.rules->full_hp * SAVE_PERCENT / 100;
    int death = mine->dead * context->blackboard.preferences[PREFERENCE_KILL];
    return max(0, losses_harm(mine) + spent + death - losses_harm(&outcome.losses[rival]));
}
