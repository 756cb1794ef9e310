#include "sim/shots/shot.h"

#include "base/arith.h"
#include "base/hash.h"
#include "sim/tanks/tank.h"
#include "sim/trig.h"

enum {
    POWER_SCALE = 1024,
    SCATTER_SALT = 0x5CA7,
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

static void launch(struct turn *turn, const struct missile *parent, int projectile,
                   const struct gun *gun)
{
    struct missile child = {
        .projectile = projectile,
        .owner = parent->owner,
        .wave = parent->wave + gun->next_wave,
        .depth = parent->depth + 1,
        .leg = gun->next_wave ? -1 : parent->leg,
        .start = gun->delay + (gun->next_wave ? 0 : parent->start + parent->age),
        .at = {parent->at.x, parent->at.y - gun->lift},
        .clear = {parent->clear.x, parent->clear.y - gun->lift},
    };

    if (child.wave >= MAX_WAVES || child.depth > MAX_DEPTH)
        return;
    for (int i = 0; i < gun->count; i++, child.start += gun->interval) {
        if (turn->missile_count == MAX_LEGS || child.start > MAX_WAVE_TICKS)
            return;
        child.velocity = launch_velocity(turn, gun, parent->velocity, i);
        turn->missiles[turn->missile_count++] = child;
    }
}

void shot_fire(struct turn *turn, const struct match *match, struct point at)
{
    const struct rules *rules = match->setup.rules;
    const struct weapon *weapon = &rules->weapons[turn->command.weapon];
    struct muzzle muzzle = tank_muzzle(&match->ground, at, turn->command.angle);
    int speed = turn->command.power * rules->physics.muzzle_speed / POWER_SCALE;
    struct missile charge = {
        .owner = turn->slot,
        .leg = -1,
        .at = muzzle.at,
        .clear = muzzle.at,
        .velocity = {floor_div(speed * cosine(muzzle.angle), TRIG_ONE),
                     -floor_div(speed * sine(muzzle.angle), TRIG_ONE)},
    };

    launch(turn, &charge, weapon->projectile, &weapon->gun);
}

static void detonate(struct turn *turn, const struct missile *missile, struct hook hook, int radius,
                     int reach)
{
    if (turn->detonation_count == MAX_DETONATIONS || missile->wave >= MAX_WAVES)
        return;
    turn->detonations[turn->detonation_count++] = (struct detonation){
        .at = missile->at,
        .projectile = missile->projectile,
        .leg = missile->leg,
        .wave = missile->wave,
        .tick = max(0, missile->start + missile->age - 1),
        .radius = radius,
        .reach = reach,
        .owner = missile->owner,
        .hook = hook,
        .velocity = missile->velocity,
    };
}

bool shot_run_hook(struct turn *turn, const struct rules *rules, const struct missile *missile,
                   enum hook_kind kind)
{
    struct hook hook = rules->projectiles[missile->projectile].hooks[kind];
    bool detonates = false, goes_on = true;
    int radius = 0, reach = 0;

    for (int i = 0; i < hook.count; i++) {
        const struct hook_action *action = &rules->actions[hook.first + i];

        if (action->verb == DO_FIRE) {
            launch(turn, missile, action->projectile, &action->gun);
        } else if (action->verb == DO_END) {
            goes_on = false;
        } else {
            detonates = true;
            radius = max(radius, action->radius);
            reach = max(reach, action->reach);
        }
    }
    if (detonates)
        detonate(turn, missile, hook, radius, reach);
    return goes_on;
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
        .owner = mine->owner,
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
static bool react(struct turn *turn, const struct rules *rules, const struct missile *missile,
                  enum progress progress, bool *rising)
{
    const struct projectile *kind = &rules->projectiles[missile->projectile];

    if (progress == PROGRESS_SPENT)
        return false;
    if (progress != PROGRESS_MOVED) {
        if (!shot_run_hook(turn, rules, missile, ON_COLLISION) || progress != PROGRESS_BOUNCED)
            return false;
        *rising = true;
    }

    bool at_apex = *rising && missile->velocity.y >= 0;
    if (at_apex)
        *rising = false;
    if (kind->timer == TIMER_APEX ? at_apex : shot_timer_due(kind, missile->age))
        return shot_run_hook(turn, rules, missile, ON_TICK);
    return true;
}

static void travel(struct turn *turn, const struct flight_space *space, struct missile *missile)
{
    const struct leg blank = {
        .projectile = missile->projectile,
        .owner = missile->owner,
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
        if (!react(turn, space->rules, missile, progress, &rising)) {
            shot_run_hook(turn, space->rules, missile, ON_END);
            return;
        }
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
                (struct mine){missile.at, missile.projectile, missile.owner, 0};
    }
}

bool shot_wave_pending(const struct turn *turn)
{
    for (int i = 0; i < turn->missile_count; i++)
        if (turn->missiles[i].wave >= turn->wave)
            return true;
    return turn->landed < turn->detonation_count;
}
