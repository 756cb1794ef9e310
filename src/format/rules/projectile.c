#include "format/rules/parts.h"

#include "base/arith.h"
#include "base/translate.h"
#include "format/rules/metres.h"

enum { MAX_BOUNCES = 32, MAX_CLIMB = 64, USUAL_CLIMB = 8 };

static const char *const motions[] = {
    [MOTION_FLY] = "fly",
    [MOTION_BURROW] = "burrow",
    [MOTION_ROLL] = "roll",
    [MOTION_BOUNCE] = "bounce",
    [MOTION_LIE] = "lie",
    [MOTION_WALK] = "walk",
    NULL,
};
static const char *const headings[] = {
    [HEADING_DOWN] = "down",
    [HEADING_UP] = "up",
    [HEADING_AHEAD] = "ahead",
    [HEADING_ALONG] = "along",
    NULL,
};
static const char *const hook_keys[HOOK_KINDS] = {
    [ON_TICK] = "on_tick",
    [ON_COLLISION] = "on_collision",
    [ON_KILL] = "on_kill",
    [ON_END] = "on_end",
};

static bool is_airborne(const struct projectile *projectile)
{
    return projectile->motion == MOTION_FLY || projectile->motion == MOTION_BOUNCE ||
           projectile->motion == MOTION_WALK;
}

static void read_motion(struct members *object, struct projectile *projectile)
{
    enum motion motion = projectile->motion;

    if (motion == MOTION_LIE)
        projectile->sense = member_metres(object, "sense");
    else
        projectile->hits_tanks = member_flag(object, "hits_tanks", is_airborne(projectile));
    if (motion != MOTION_LIE)
        projectile->fuse = member_number(object, "fuse", 1, MAX_FLIGHT_TICKS - 1, 0);
    if (is_airborne(projectile)) {
        projectile->weight = member_number(object, "weight", 0, MAX_FACTOR, PERCENT);
        projectile->drag = member_number(object, "drag", 0, MAX_FACTOR, PERCENT);
    }
    if (motion == MOTION_BOUNCE) {
        projectile->bounces = member_needed_number(object, "bounces", 1, MAX_BOUNCES);
        projectile->rebound = member_number(object, "rebound", 0, 2 * PERCENT, PERCENT / 2);
    }
    if (motion == MOTION_BURROW || motion == MOTION_ROLL || motion == MOTION_WALK)
        projectile->range = member_needed_number(object, "range", 0, GRID_WIDTH);
    if (motion == MOTION_WALK) {
        projectile->climb = member_number(object, "climb", 0, MAX_CLIMB, USUAL_CLIMB);
        projectile->reversals = member_number(object, "reversals", 0, MAX_BOUNCES, 0);
    }
    if (motion == MOTION_BURROW)
        projectile->heading =
            (enum heading)member_choice(object, "heading", headings, HEADING_DOWN);
}

static void read_timer(struct members *object, struct projectile *projectile)
{
    bool has_hook = json_array_size(member_get(object, hook_keys[ON_TICK])) > 0;

    projectile->every = member_number(object, "every", 1, MAX_FLIGHT_TICKS, 0);
    projectile->timer =
        is_airborne(projectile)
            ? member_number_or(object, "timer", 1, MAX_FLIGHT_TICKS, "apex", TIMER_APEX,
                               projectile->every)
            : member_number(object, "timer", 1, MAX_FLIGHT_TICKS, projectile->every);
    if (projectile->timer == TIMER_APEX && projectile->every)
        problems_add_at(object->problems, "every",
                        _("needs a timer that is a number, not \"apex\""));
    if (has_hook && !member_get(object, "timer") && !member_get(object, "every"))
        problems_add_at(object->problems, hook_keys[ON_TICK],
                        _("never runs without timer or every"));
}

void rule_read_projectile(struct members *object, struct rules *rules, int index)
{
    struct projectile *projectile = &rules->projectiles[index];
    int motion =
        member_choice(object, "motion", motions, member_get(object, "motion") ? -1 : MOTION_FLY);

    object->vague = motion < 0;
    projectile->motion = (enum motion)max(motion, 0);
    read_motion(object, projectile);
    read_timer(object, projectile);
    for (int kind = 0; kind < HOOK_KINDS; kind++)
        projectile->hooks[kind] = rule_read_hook(object, hook_keys[kind], rules);
    projectile->look = rule_read_projectile_look(object);
}
