#include "sim/shots/wave.h"

#include <stdlib.h>

#include "base/arith.h"
#include "ground/fire.h"
#include "sim/field/burning.h"
#include "sim/shots/mine.h"
#include "sim/shots/shot.h"
#include "sim/tanks/arc.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/object.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

enum {
    PILE_WEIGHT = 4, /* in MAX_EARTHWORK: every cell that is added may have far to fall */
    MAX_THROW = ARC_MAX_SPEED / 2,
};

/* The bar that an action builds at cell (x, y), for a projectile that came at `velocity`. */
static struct bar bar_of(const struct hook_action *action, int x, int y, struct velocity velocity)
{
    enum { SCALE = 1024 };
    struct bar bar = {x, y, 0, -1, -action->thickness, action->length, action->thickness};
    int speed = max(abs(velocity.x), abs(velocity.y));

    if (action->bearing == BEARING_LEVEL) {
        bar.dx = velocity.x > 0 ? -1 : 1;
        bar.dy = 0;
    } else if (action->bearing == BEARING_ALONG && speed > 0) {
        bar.dx = -velocity.x * SCALE / speed;
        bar.dy = -velocity.y * SCALE / speed;
    }
    if (action->centred) {
        bar.from = -action->length / 2;
        bar.to = bar.from + action->length;
    }
    return bar;
}

static void work_ground(struct turn *turn, struct match *match, const struct hook_action *action,
                        const struct detonation *detonation)
{
    struct ground *ground = &match->ground;
    int x = clamp(floor_div(detonation->at.x, CELL_UNITS), 0, GRID_WIDTH - 1);
    int y = clamp(floor_div(detonation->at.y, CELL_UNITS), 0, GRID_HEIGHT - 1);
    bool adds = action->verb == DO_PILE || action->verb == DO_POUR;
    int work = action->radius * action->radius * (adds ? PILE_WEIGHT : 1) +
               action->length * action->thickness;
    int lit = 0;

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
    } else if (action->verb == DO_POUR) {
        liquid_pour(ground, x, y, action->radius, action->to);
    } else if (action->verb == DO_DRAIN) {
        liquid_drain(ground, x, y, action->radius, action->from);
    } else if (action->verb == DO_BUILD) {
        turn->filled +=
            ground_build(ground, bar_of(action, x, y, detonation->velocity), action->to);
    } else if (action->verb == DO_IGNITE) {
        lit = fire_light(ground, x, y, action->radius);
    }
    if (lit > 0 || material_row(action->to)->alight)
        burning_claim(turn, match, detonation->blame, lit);
}

/* A blast or a push weakens evenly from its centre to its reach. */
static int strength_at(const struct hook_action *action, int distance)
{
    return distance < action->reach ? action->amount * (action->reach - distance) / action->reach
                                    : 0;
}

/* Whether the action of a detonation's hook that has this `index` is meant for a tank. */
static bool touches(const struct match *match, const struct detonation *detonation, int index,
                    int tank)
{
    if (detonation->spared[index] >> tank & 1)
        return false;
    switch (match->setup.rules->actions[detonation->hook.first + index].who) {
    case WHO_OTHERS:
        return tank != detonation->source;
    case WHO_ENEMIES:
        return !match_allied(match, tank, detonation->blame.by);
    case WHO_ALLIES:
        return match_allied(match, tank, detonation->blame.by);
    case WHO_SELF:
        return tank == detonation->source;
    case WHO_ALL:
        break;
    }
    return true;
}

/* What a blast does to a tank standing at `at`, before any defence but its exposure. */
static int blast_harm(const struct match *match, const struct detonation *detonation,
                      const struct hook_action *blast, int tank, struct point at)
{
    int distance = tank_distance(at, detonation->at);
    int harm =
        distance < blast->reach
            ? strength_at(blast, distance * PERCENT / tank_trait(match, tank, TRAIT_EXPOSURE))
            : 0;
    int cut = match->setup.rules->liquids.blast_cut;

    if (harm > 0 && detonation->source != NOBODY)
        harm = harm * tank_trait(match, detonation->source, TRAIT_DAMAGE) / PERCENT;
    if (harm > 0 && cut > 0 &&
        (hazard_of(tank_liquid(match, at))->cushions ||
         hazard_of(liquid_at(&match->ground, floor_div(detonation->at.x, CELL_UNITS),
                             floor_div(detonation->at.y, CELL_UNITS) - 1))
             ->cushions))
        harm = harm * (PERCENT - cut) / PERCENT;
    return harm;
}

/* Away from the detonation, or toward it at a speed below 0, and always as much up as sideways. */
static void push(struct turn *turn, const struct match *match, const struct detonation *detonation,
                 int tank, int speed)
{
    struct tank_in_turn *pushed = &turn->tanks[tank];
    int dx = match->tanks[tank].at.x - detonation->at.x;

    if (speed == 0 || match->tanks[tank].buried)
        return;
    speed = speed * PERCENT / tank_trait(match, tank, TRAIT_WEIGHT);
    dx = clamp(dx, -TANK_HALF_WIDTH, TANK_HALF_WIDTH);
    pushed->velocity.x =
        clamp(pushed->velocity.x + speed * dx / TANK_HALF_WIDTH, -MAX_THROW, MAX_THROW);
    pushed->velocity.y = max(pushed->velocity.y - abs(speed), -MAX_THROW);
    pushed->thrower = detonation->blame;
}

/* A kill is known only once its wave has landed, so what it sets off belongs to the next. */
static void run_kill_hook(struct turn *turn, const struct match *match,
                          const struct detonation *detonation, struct point wreck)
{
    struct point at = tank_middle(wreck);
    struct missile missile = {
        .projectile = detonation->projectile,
        .blame = detonation->blame,
        .source = detonation->source,
        .wave = turn->wave,
        .leg = -1,
        .at = at,
        .clear = at,
        .velocity = detonation->velocity,
    };

    shot_run_hook(turn, match, &missile, ON_KILL);
}

static void blast(struct turn *turn, struct match *match, const struct detonation *detonation,
                  const struct hook_action *action, int tank)
{
    const struct rules *rules = match->setup.rules;
    struct point at = match->tanks[tank].at;
    int harm = blast_harm(match, detonation, action, tank, at);

    if (harm == 0)
        return;
    turn->hits++;
    push(turn, match, detonation, tank, harm * rules->moving.knockback / PERCENT);
    if (harm_hit(turn, match, tank, detonation->blame, harm, tank_distance(at, detonation->at)))
        run_kill_hook(turn, match, detonation, at);
}

static void strike(struct turn *turn, struct match *match, const struct detonation *detonation,
                   const struct hook_action *action, int tank)
{
    struct tank *struck = &match->tanks[tank];
    int distance = tank_distance(struck->at, detonation->at);

    if (action->verb == DO_BLAST) {
        blast(turn, match, detonation, action, tank);
        return;
    }
    if (distance >= action->reach)
        return;
    turn->hits++;
    if (action->verb == DO_PUSH) {
        push(turn, match, detonation, tank, strength_at(action, distance));
    } else if (action->verb == DO_HEAL) {
        harm_heal(turn, match, tank, detonation->blame, action->amount);
    } else {
        struck->statuses[action->status] = match->setup.rules->statuses[action->status].turns;
        struck->givers[action->status] = detonation->blame;
        harm_report(turn, match, tank, detonation->blame,
                    (struct event){.kind = EVENT_STATUS, .what = action->status});
    }
}

/* The tank arrives on the first ground at or below the point, unharmed by the way down. */
static void teleport(struct turn *turn, struct match *match, const struct detonation *detonation)
{
    int tank = detonation->source;
    struct point at = tank_drop(match, tank_surface(match, tank_on_grid(detonation->at)));

    if (tank == NOBODY || !match->tanks[tank].alive || tank_out_of_map(at))
        return;
    match->tanks[tank].at = turn->tanks[tank].rested = at;
    match->tanks[tank].buried = false;
    harm_report(turn, match, tank, NO_BLAME, (struct event){.kind = EVENT_TELEPORTED});
}

static void work_tanks(struct turn *turn, struct match *match, const struct detonation *detonation)
{
    for (int i = 0; i < detonation->hook.count; i++) {
        const struct hook_action *action = detonation_action(match->setup.rules, detonation, i);

        if (!action)
            continue;
        if (action->verb == DO_TELEPORT)
            teleport(turn, match, detonation);
        if (action->verb == DO_PLACE)
            object_arrive(turn, match, action->object, detonation->blame.by, detonation->at);
        for (int tank = 0; action->reach && tank < MAX_TANKS; tank++)
            if (match->tanks[tank].alive && turn->hits < MAX_HITS &&
                touches(match, detonation, i, tank))
                strike(turn, match, detonation, action, tank);
    }
}

/* The detonation, from `first` on, at which the turn's shot first goes off; or else -1. */
static int find_impact(const struct turn *turn, int first)
{
    for (int i = first; i < turn->landed && !turn->shot_has_landed; i++) {
        const struct detonation *detonation = &turn->detonations[i];

        if (detonation->source == turn->slot && detonation->blame.weapon != NO_WEAPON &&
            detonation->leg >= 0)
            return i;
    }
    return -1;
}

void wave_land(struct turn *turn, struct match *match)
{
    int first = turn->landed;

    turn->landed = turn->detonation_count;
    turn->wave++;

    /* Conditions ask what the shot lands on, so their hooks run before its crater is there. */
    int impact = find_impact(turn, first);
    if (impact >= 0) {
        turn->shot_has_landed = true;
        shot_run_impact(turn, match, turn->detonations[impact].at, true);
    }
    for (int i = first; i < turn->landed; i++) {
        const struct detonation *detonation = &turn->detonations[i];

        for (int j = 0; j < detonation->hook.count; j++) {
            const struct hook_action *action = detonation_action(match->setup.rules, detonation, j);

            if (action)
                work_ground(turn, match, action, detonation);
        }
    }

    int turned = ground_anchor(&match->ground);
    if (turned)
        harm_report(turn, match, NOBODY, NO_BLAME,
                    (struct event){.kind = EVENT_CONV, .amount = turned});
    for (int i = first; i < turn->landed; i++) {
        work_tanks(turn, match, &turn->detonations[i]);
        if (i == impact)
            shot_run_impact(turn, match, turn->detonations[i].at, false);
    }
    /* Objects go at once, so that a barrel's blast is part of the same collapse. */
    for (int tank = MAX_PLAYERS; tank < MAX_TANKS; tank++)
        if (match->tanks[tank].alive)
            harm_check_death(turn, match, tank);
    mines_shake(turn, match, first);
    mines_lay(turn, match);
}

int wave_foresee(const struct match *match, const struct detonation *detonation, int tank,
                 struct point at)
{
    const struct rules *rules = match->setup.rules;
    int harm = 0;

    if (at.x - detonation->at.x >= detonation->reach ||
        detonation->at.x - at.x >= detonation->reach)
        return 0;

    int distance = tank_distance(at, detonation->at);
    for (int i = 0; i < detonation->hook.count; i++) {
        const struct hook_action *action = &rules->actions[detonation->hook.first + i];
        const struct status *status = &rules->statuses[action->status];

        if (!touches(match, detonation, i, tank))
            continue;
        if (action->verb == DO_BLAST)
            harm += blast_harm(match, detonation, action, tank, at);
        if (action->verb == DO_STATUS && distance < action->reach && status->effect == STATUS_BURN)
            harm += status->amount * max(status->turns, 1);
    }
    return harm;
}
