#include "sim/shots/wave.h"

#include "base/arith.h"
#include "sim/shots/mine.h"
#include "sim/shots/shot.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/tank.h"

enum { PILE_WEIGHT = 4 }; /* in MAX_EARTHWORK: every cell of a pile may have far to fall */

static void work_ground(struct turn *turn, struct ground *ground, const struct hook_action *action,
                        struct point at)
{
    int x = clamp(floor_div(at.x, CELL_UNITS), 0, GRID_WIDTH - 1);
    int y = clamp(floor_div(at.y, CELL_UNITS), 0, GRID_HEIGHT - 1);
    int work = action->radius * action->radius * (action->verb == DO_PILE ? PILE_WEIGHT : 1);

    if (turn->earthwork + work > MAX_EARTHWORK)
        return;
    turn->earthwork += work;
    if (action->verb == DO_CARVE) {
        turn->removed += ground_carve(ground, x, y, action->radius);
    } else if (action->verb == DO_PILE) {
        turn->filled += ground_pile(ground, x, y, action->radius, action->to);
    } else if (action->verb == DO_CONVERT) {
        int cells = ground_convert(ground, x, y, action->radius, action->from, action->to);

        turn->removed += action->to == EMPTY ? cells : 0;
    }
}

static int blast_harm(const struct hook_action *blast, int distance)
{
    return distance < blast->reach ? blast->damage * (blast->reach - distance) / blast->reach : 0;
}

/* A kill is known only once its wave has landed, so what it sets off belongs to the next. */
static void run_kill_hook(struct turn *turn, const struct rules *rules,
                          const struct detonation *detonation, struct point wreck)
{
    struct point at = {wreck.x, wreck.y - TANK_HEIGHT / 2};
    struct missile missile = {
        .projectile = detonation->projectile,
        .owner = detonation->owner,
        .wave = turn->wave,
        .leg = -1,
        .at = at,
        .clear = at,
        .velocity = detonation->velocity,
    };

    shot_run_hook(turn, rules, &missile, ON_KILL);
}

static void strike(struct turn *turn, struct match *match, const struct detonation *detonation,
                   const struct hook_action *action, int slot)
{
    const struct rules *rules = match->setup.rules;
    struct tank *tank = &match->tanks[slot];
    int distance = tank_distance(tank->at, detonation->at);

    if (action->verb == DO_STATUS && distance < action->reach) {
        turn->hits++;
        tank->statuses[action->status] = rules->statuses[action->status].turns;
        tank->givers[action->status] = detonation->owner;
        harm_report(turn, (struct event){.kind = EVENT_STATUS,
                                         .slot = slot,
                                         .by = detonation->owner,
                                         .what = action->status});
    } else if (action->verb == DO_BLAST && blast_harm(action, distance) > 0) {
        turn->hits++;
        if (harm_hit(turn, match, slot, detonation->owner, blast_harm(action, distance), distance))
            run_kill_hook(turn, rules, detonation, tank->at);
    }
}

static void deal_hits(struct turn *turn, struct match *match, const struct detonation *detonation)
{
    for (int i = 0; i < detonation->hook.count; i++) {
        const struct hook_action *action = &match->setup.rules->actions[detonation->hook.first + i];

        for (int slot = 0; action->reach && slot < match->setup.player_count; slot++)
            if (match->tanks[slot].alive && turn->hits < MAX_HITS)
                strike(turn, match, detonation, action, slot);
    }
}

void wave_land(struct turn *turn, struct match *match)
{
    const struct hook_action *actions = match->setup.rules->actions;
    int first = turn->landed;

    turn->landed = turn->detonation_count;
    turn->wave++;
    for (int i = first; i < turn->landed; i++) {
        const struct detonation *detonation = &turn->detonations[i];

        for (int j = 0; j < detonation->hook.count; j++)
            work_ground(turn, &match->ground, &actions[detonation->hook.first + j], detonation->at);
    }

    int turned = ground_anchor(&match->ground);
    if (turned)
        harm_report(turn, (struct event){
                              .kind = EVENT_CONV, .slot = NOBODY, .by = NOBODY, .amount = turned});
    for (int i = first; i < turn->landed; i++)
        deal_hits(turn, match, &turn->detonations[i]);
    mines_shake(turn, match, first);
    mines_lay(turn, match);
}

int wave_foresee(const struct rules *rules, const struct detonation *detonation, struct point at)
{
    int harm = 0;

    if (at.x - detonation->at.x >= detonation->reach ||
        detonation->at.x - at.x >= detonation->reach)
        return 0;

    int distance = tank_distance(at, detonation->at);
    for (int i = 0; i < detonation->hook.count; i++) {
        const struct hook_action *action = &rules->actions[detonation->hook.first + i];
        const struct status *status = &rules->statuses[action->status];

        if (action->verb == DO_BLAST)
            harm += blast_harm(action, distance);
        if (action->verb == DO_STATUS && distance < action->reach && status->effect == STATUS_BURN)
            harm += status->amount * max(status->turns, 1);
    }
    return harm;
}
