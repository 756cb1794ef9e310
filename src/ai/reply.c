#include "ai/reply.h"

#include "ai/line.h"
#include "base/arith.h"

#include <limits.h>

enum { TANK_NEAR = 8 * CELL_UNITS }; /* a shot this near a tank's middle is as good as a hit */

int reply_best_weapon(const struct ai_context *context, const struct match *field, int slot)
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

int reply_harm(struct ai_context *context, struct match *field, int settle_steps)
{
    struct trial *trial = &context->trial;
    int rival = context->blackboard.target;
    struct outcome outcome;

    if (!field->tanks[rival].alive || !field->tanks[context->slot].alive)
        return 0;
    field->active = rival;

    struct command command = {.weapon = PLAIN_WEAPON};
    line_find_through(trial, field, &command, trial_mark(field, context->slot));
    command.weapon = reply_best_weapon(context, field, rival);
    trial_copy(trial, &context->reply, field);
    trial_turn_play(trial, &context->reply, &command, settle_steps, &outcome);

    /* A rival whose shot would hurt it more can always find one that does nothing. */
    const struct losses *mine = &outcome.losses[context->slot];
    int spent = mine->saves * field->setup.rules->traits[TRAIT_HP] * SAVE_PERCENT / 100;
    int death = mine->dead * context->blackboard.preferences[PREFERENCE_KILL];
    return max(0, losses_harm(mine) + spent + death - losses_harm(&outcome.losses[rival]));
}
