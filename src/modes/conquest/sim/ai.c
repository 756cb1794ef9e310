#include "modes/conquest/sim/ai.h"

#include "ai/mode_ai.h"
#include "ai/task.h"
#include "base/translate.h"
#include "modes/conquest/sim/commander.h"
#include "modes/conquest/sim/contest.h"
#include "modes/conquest/sim/deploy.h"

#include <limits.h>
#include <stdlib.h>

/* Deploys at the site nearest to a flag that the player's side does not own. */
static void choose_site(struct ai_context *context)
{
    const struct match *match = context->match;
    int best = AT_BASE, least = INT_MAX, side = match_side(match, context->slot);

    for (int site = AT_BASE; site < match->flag_count; site++) {
        for (int i = 0; i < match->flag_count && deploy_site_is_offered(match, site); i++) {
            int distance =
                abs(deploy_spot(match, context->slot, site).x - match->flags[i].at.x / CELL_UNITS);

            if (conquest_is_open(match, i) &&
                (conquest_of(match)->attacker != NOBODY || match->flags[i].owner != side) &&
                distance < least) {
                least = distance;
                best = site;
            }
        }
    }
    context_decide(context, (struct record){.kind = &deploy_record,
                                            .what = context_player(context)->tank_class,
                                            .where = best});
}

/* The nearest enemy who is at any flag matters more than a nearer one who is not. */
static void target_contender(struct ai_context *context)
{
    const struct match *match = context->match;
    int least = INT_MAX;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        int distance = cells_between(match->tanks[slot].at, context_tank(context)->at);

        for (int i = 0; i < match->flag_count && context_is_opponent(context, slot); i++) {
            if (conquest_is_open(match, i) && distance < least &&
                cells_between(match->tanks[slot].at, match->flags[i].at) <
                    match->flags[i].radius + AT_THE_FLAG) {
                least = distance;
                context->blackboard.target = slot;
            }
        }
    }
}

static const char *decide(struct ai_context *context)
{
    if (context->match->phase != PHASE_ROUND)
        return NULL;
    if (conquest_of(context->match)->may_deploy) {
        choose_site(context);
        return _("deploys");
    }
    if (context->blackboard.task.kind != TASK_NONE)
        target_contender(context);
    return NULL;
}

const struct mode_ai conquest_ai = {
    .leaves = commander_leaves, .commanded = true, .decide = decide};

/* Breakthrough lists no leaves, since conquest_ai has registered the commander's. */
const struct mode_ai breakthrough_ai = {.commanded = true, .decide = decide};
