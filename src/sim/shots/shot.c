#include "sim/shots/shot.h"

#include <stdlib.h>

#include "base/arith.h"
#include "base/hash.h"
#include "sim/shots/judgement.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "sim/trig.h"

enum {
    POWER_SCALE = 1024,
    SCATTER_SALT = 0x5CA7,
    SKY_SALT = 0x5C1E,
    LEAST_LOB = 1024, /* units: an aimed shot rises even at a target beside it */
};

/* The i-th of `count` values, `gap` apart and centred on 0. */
static int centred(int i, int count, int gap)
{
    return (2 * i - (count - 1)) * gap / 2;
}

static int scatter(const struct turn *turn, const struct gun *gun, int axis)
{
    uint32_t roll = chance(turn->seed, turn->missile_count, SCATTER_SALT, axis);

    return (int)(roll % (uint32_t)(2 * gun->scatter + 1)) - gun->scatter;
}

static struct velocity launch_velocity(const struct turn *turn, const struct gun *gun,
                                       struct velocity parent, int i)
{
    int angle = gun->angle + centred(i, gun->count, gun->fan);
    int forward = floor_div(gun->speed * cosine(angle), TRIG_ONE);
    int x = floor_div(parent.x * gun->inherit, PERCENT) + (parent.x < 0 ? -forward : forward) +
            centred(i, gun->count, gun->spread) + scatter(turn, gun, 0);
    int y = floor_div(parent.y * gun->inherit, PERCENT) -
            floor_div(gun->speed * sine(angle), TRIG_ONE) + scatter(turn, gun, 1);

    return (struct velocity){clamp(x, -MAX_SPEED, MAX_SPEED), clamp(y, -MAX_SPEED, MAX_SPEED)};
}

void shot_list_targets(struct turn *turn, const struct match *match)
{
    turn->target_count = 0;
    for (int tank = 0; tank < MAX_TANKS; tank++) {
        struct target target = {tank_middle(match->tanks[tank].at), 0};

        if (!match->tanks[tank].alive)
            continue;
        for (int slot = 0; slot < match->setup.player_count; slot++)
            target.enemy_of |= (unsigned)match_opposed(match, slot, tank) << slot;
        turn->targets[turn->target_count++] = target;
    }
}

/*
 * The nearest target in range. A missile that nobody owns takes anything that is owned as its
 * enemy.
 */
static const struct target *nearest_target(const struct turn *turn, const struct missile *missile,
                                           int range)
{
    unsigned wanted = missile->blame.by == NOBODY ? ~0u : 1u << missile->blame.by;
    const struct target *nearest = NULL;
    int least = range * CELL_UNITS + 1;

    for (int i = 0; i < turn->target_count; i++) {
        int distance = point_distance(turn->targets[i].at, missile->clear);

        if (turn->targets[i].enemy_of & wanted && distance < least) {
            least = distance;
            nearest = &turn->targets[i];
        }
    }
    return nearest;
}

/* The lob that would come down on `to` in still, open air. */
static struct velocity lob(struct point from, struct point to, int gravity)
{
    int dx = to.x - from.x, dy = to.y - from.y;
    int ticks =
        isqrt(2 * ((int64_t)abs(dx) * 3 / 2 + (int64_t)abs(dy) * 2 + LEAST_LOB) / max(gravity, 1));

    return (struct velocity){dx / ticks, dy / ticks - gravity * (ticks + 1) / 2};
}

static void launch(struct turn *turn, const struct rules *rules, const struct missile *parent,
                   int projectile, const struct gun *gun)
{
    struct velocity velocity = parent->velocity;
    struct missile child = {
        .projectile = projectile,
        .blame = parent->blame,
        .source = parent->source,
        .wave = parent->wave + gun->next_wave,
        .depth = parent->depth + 1,
        .leg = gun->next_wave ? -1 : parent->leg,
        .start = gun->delay + (gun->next_wave ? 0 : parent->start + parent->age),
        .at = {parent->at.x, parent->at.y - gun->lift},
        .clear = {parent->clear.x, parent->clear.y - gun->lift},
    };

    if (child.wave >= MAX_WAVES || child.depth > MAX_DEPTH)
        return;
    if (gun->aim_range) {
        const struct target *target = nearest_target(turn, &child, gun->aim_range);

        if (!target)
            return;
        velocity = lob(child.clear, target->at,
                       rules->physics.gravity * rules->projectiles[projectile].weight / PERCENT);
    }
    for (int i = 0; i < gun->count; i++, child.start += gun->interval) {
        if (turn->missile_count == MAX_LEGS || child.start > MAX_WAVE_TICKS)
            return;
        child.velocity = launch_velocity(turn, gun, velocity, i);
        turn->missiles[turn->missile_count++] = child;
    }
}

struct missile shot_charge(const struct match *match, int slot, struct point at, int angle,
                           int power)
{
    struct muzzle muzzle = tank_muzzle(match, at, angle);
    int speed = power * match->setup.rules->physics.muzzle_speed / POWER_SCALE;

    return (struct missile){
        .blame = {slot, NO_WEAPON, NO_KIT},
        .source = slot,
        .leg = -1,
        .at = muzzle.at,
        .clear = muzzle.at,
        .velocity = {floor_div(speed * cosine(muzzle.angle), TRIG_ONE),
                     -floor_div(speed * sine(muzzle.angle), TRIG_ONE)},
    };
}

static struct missile charge_of(const struct turn *turn, const struct match *match, struct point at)
{
    return shot_charge(match, turn->slot, at, turn->command.angle, turn->command.power);
}

void shot_fire_charge(struct turn *turn, const struct rules *rules, const struct missile *charge,
                      int projectile, const struct gun *gun)
{
    launch(turn, rules, charge, projectile, gun);
}

void shot_fire(struct turn *turn, const struct match *match, struct point at)
{
    const struct weapon *weapon = tank_weapon(match, turn->slot, turn->command.weapon);
    struct missile charge = charge_of(turn, match, at);

    charge.blame.weapon = turn->command.weapon;
    launch(turn, match->setup.rules, &charge, weapon->projectile, &weapon->gun);
}

/*
 * Runs a hook on a missile. A hook that is no projectile's comes with PROJECTILE_OF_OTHER_ACTIONS.
 * Returns false if the hook ended the missile.
 */
static bool run_actions(struct turn *turn, const struct match *match, const struct missile *missile,
                        struct hook hook)
{
    const struct rules *rules = match->setup.rules;
    bool detonates = false, goes_on = true;

    if (hook.count == 0)
        return true;

    struct detonation made = {
        .at = missile->at,
        .projectile = missile->projectile,
        .leg = missile->leg,
        .wave = missile->wave,
        .tick = max(0, missile->start + missile->age - 1),
        .blame = missile->blame,
        .source = missile->source,
        .hook = hook,
        .velocity = missile->velocity,
    };
    for (int i = 0; i < hook.count; i++) {
        const struct hook_action *action = &rules->actions[hook.first + i];

        made.spared[i] = judgement_of(turn, match, missile, action);
        if (made.spared[i] == ACTION_SKIPPED)
            continue;
        if (action->verb == DO_FIRE) {
            launch(turn, rules, missile, action->projectile, &action->gun);
        } else if (action->verb == DO_END) {
            goes_on = false;
        } else {
            detonates = true;
            made.radius = max(made.radius, action->radius);
            made.reach = max(made.reach, action->reach);
        }
        if (action->verb == DO_BLAST && made.projectile == PROJECTILE_OF_OTHER_ACTIONS)
            made.projectile = PROJECTILE_OF_BLASTS;
    }
    if (detonates && turn->detonation_count < MAX_DETONATIONS && missile->wave < MAX_WAVES)
        turn->detonations[turn->detonation_count++] = made;
    return goes_on;
}

bool shot_run_hook(struct turn *turn, const struct match *match, const struct missile *missile,
                   enum hook_kind kind)
{
    return run_actions(turn, match, missile,
                       match->setup.rules->projectiles[missile->projectile].hooks[kind]);
}

/* Runs a hook that belongs to no projectile. */
static void run_other_hook(struct turn *turn, const struct match *match, struct missile missile,
                           struct hook hook)
{
    missile.projectile = PROJECTILE_OF_OTHER_ACTIONS;
    run_actions(turn, match, &missile, hook);
}

void shot_run_aimed(struct turn *turn, const struct match *match, struct point at, struct hook hook)
{
    struct missile charge = charge_of(turn, match, at);

    charge.at = tank_middle(at);
    run_other_hook(turn, match, charge, hook);
}

/* A missile to run a hook on, whose projectiles start clear of a hull with its middle at `at`. */
static struct missile missile_at(const struct turn *turn, int source, struct blame blame,
                                 struct point at)
{
    return (struct missile){
        .blame = blame,
        .source = source,
        .wave = turn->wave,
        .leg = -1,
        .at = at,
        .clear = {at.x, at.y - TANK_HEIGHT},
    };
}

void shot_run_kits(struct turn *turn, const struct match *match, int tank, enum kit_hook kind,
                   struct point at)
{
    const struct rules *rules = match->setup.rules;
    struct blame blame = {match_owner(match, tank), NO_WEAPON, NO_KIT};
    const struct kit *kits[MAX_KITS];
    int count = tank_kits(match, tank, kits);

    if (blame.by == NOBODY)
        blame = turn->tanks[tank].killer;

    struct missile missile = missile_at(turn, tank, blame, at);
    for (int i = 0; i < count; i++) {
        missile.blame.kit = tank_kit_number(match, tank, i);
        run_other_hook(turn, match, missile, kits[i]->hooks[kind]);
        for (int j = 0; kind == KIT_ON_TURN && j < kits[i]->mount_count; j++)
            launch(turn, rules, &missile, kits[i]->mounts[j].projectile, &kits[i]->mounts[j].gun);
    }
}

static bool has_conditions(const struct rules *rules, struct hook hook)
{
    for (int i = hook.first; i < hook.first + hook.count; i++)
        if (rules->actions[i].condition_count > 0)
            return true;
    return false;
}

void shot_run_impact(struct turn *turn, const struct match *match, struct point at,
                     bool with_conditions)
{
    struct missile missile =
        missile_at(turn, turn->slot, (struct blame){turn->slot, NO_WEAPON, NO_KIT}, at);
    const struct kit *kits[MAX_KITS];
    int count = tank_kits(match, turn->slot, kits);

    for (int i = 0; i < count; i++) {
        missile.blame.kit = tank_kit_number(match, turn->slot, i);
        if (has_conditions(match->setup.rules, kits[i]->hooks[KIT_ON_IMPACT]) == with_conditions)
            run_other_hook(turn, match, missile, kits[i]->hooks[KIT_ON_IMPACT]);
    }
}

void shot_run_hook_at(struct turn *turn, const struct match *match, struct hook hook, int tank,
                      struct point at)
{
    run_other_hook(turn, match, missile_at(turn, tank, (struct blame){tank, NO_WEAPON, NO_KIT}, at),
                   hook);
}

void shot_run_match_hook(struct turn *turn, const struct match *match)
{
    struct point sky = {(int)(chance(turn->seed, 0, SKY_SALT, 0) % MAP_UNITS), 0};

    shot_run_hook_at(turn, match, match->setup.rules->on_turn, NOBODY, sky);
}

bool shot_timer_due(const struct projectile *projectile, int age)
{
    if (projectile->timer <= TIMER_NONE || age < projectile->timer)
        return false;
    return projectile->every ? (age - projectile->timer) % projectile->every == 0
                             : age == projectile->timer;
}

struct missile shot_of_mine(const struct turn *turn, const struct mine *mine)
{
    return (struct missile){
        .projectile = mine->projectile,
        .blame = {mine->owner, mine->weapon, mine->kit},
        .source = mine->owner,
        .wave = turn->wave,
        .leg = -1,
        .at = mine->at,
        .clear = mine->at,
    };
}

/* Adds the point that a missile has reached to its leg, which begins with its first move. */
static void extend_leg(struct turn *turn, struct missile *missile, const struct leg *blank)
{
    if (missile->age == 1) {
        missile->leg = turn->leg_count++;
        turn->legs[missile->leg] = *blank;
    }
    turn->legs[missile->leg].count++;
    turn->points[turn->point_count++] = missile->at;
}

/* Runs the hooks that a tick calls for, short of ON_END. Returns false if the missile has ended. */
static bool react(struct turn *turn, const struct match *match, const struct missile *missile,
                  enum progress progress, bool *rising)
{
    const struct projectile *kind = &match->setup.rules->projectiles[missile->projectile];

    if (progress == PROGRESS_SPENT)
        return false;
    if (progress != PROGRESS_MOVED) {
        if (!shot_run_hook(turn, match, missile, ON_COLLISION) || progress != PROGRESS_BOUNCED)
            return false;
        *rising = !missile->resting;
    }

    bool at_apex = *rising && missile->velocity.y >= 0;
    if (at_apex)
        *rising = false;
    if (kind->timer == TIMER_APEX ? at_apex : shot_timer_due(kind, missile->age))
        return shot_run_hook(turn, match, missile, ON_TICK);
    return true;
}

/* How many ticks a projectile of this age can take before the one in which its timer is due. */
static int ticks_before_timer(const struct projectile *kind, int age)
{
    if (age < kind->timer)
        return kind->timer - age - 1;
    if (kind->timer > TIMER_NONE && kind->every)
        return kind->every - 1 - (age - kind->timer) % kind->every;
    return MAX_FLIGHT_TICKS;
}

/* Hurries a missile through the open air ahead of it, for as long as no hook can run. */
static void coast(struct turn *turn, const struct flight_space *space, struct missile *missile,
                  bool rising)
{
    const struct projectile *kind = &space->rules->projectiles[missile->projectile];
    int most = min(ticks_before_timer(kind, missile->age), MAX_PATH_POINTS - turn->point_count);
    int count = motion_coast(missile, space, &turn->points[turn->point_count], most,
                             rising && kind->timer == TIMER_APEX);

    turn->legs[missile->leg].count += count;
    turn->point_count += count;
}

static void travel(struct turn *turn, const struct flight_space *space, struct missile *missile)
{
    const struct leg blank = {
        .projectile = missile->projectile,
        .owner = missile->blame.by,
        .motion = space->rules->projectiles[missile->projectile].motion,
        .wave = missile->wave,
        .start = missile->start,
        .from = missile->at,
        .first = turn->point_count,
    };
    bool rising = true;

    while (turn->point_count < MAX_PATH_POINTS) {
        enum progress progress = motion_tick(missile, space);

        if (progress != PROGRESS_BLOCKED && progress != PROGRESS_SPENT)
            extend_leg(turn, missile, &blank);
        if (progress == PROGRESS_LOST)
            return;
        if (!react(turn, space->match, missile, progress, &rising)) {
            shot_run_hook(turn, space->match, missile, ON_END);
            return;
        }
        coast(turn, space, missile, rising);
    }
}

void shot_fly_wave(struct turn *turn, const struct flight_space *space)
{
    /* The list grows as it is walked: those launched on the way take their place at its end. */
    for (int i = 0; i < turn->missile_count; i++) {
        struct missile missile = turn->missiles[i];

        if (missile.wave != turn->wave)
            continue;
        motion_begin(&missile, space->rules);
        if (space->rules->projectiles[missile.projectile].motion != MOTION_LIE)
            travel(turn, space, &missile);
        else if (turn->laid_count < MAX_MINES)
            turn->laid[turn->laid_count++] =
                (struct mine){missile.at, missile.projectile,   missile.blame.by,
                              0,          missile.blame.weapon, missile.blame.kit};
    }
}

bool shot_wave_pending(const struct turn *turn)
{
    for (int i = 0; i < turn->missile_count; i++)
        if (turn->missiles[i].wave >= turn->wave)
            return true;
    return turn->landed < turn->detonation_count;
}
