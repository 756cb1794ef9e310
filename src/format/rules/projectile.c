#include "format/rules/parts.h"

#include "base/arith.h"
#include "base/text.h"
#include "sim/trig.h"

enum { MAX_VOLLEY = 64, MAX_BOUNCES = 32, MAX_LIFT = 16384, MAX_DELAY = 600 };

static const char *const motions[] = {
    [MOTION_FLY] = "fly",       [MOTION_BURROW] = "burrow", [MOTION_ROLL] = "roll",
    [MOTION_BOUNCE] = "bounce", [MOTION_LIE] = "lie",       NULL,
};
static const char *const headings[] = {
    [HEADING_DOWN] = "down",
    [HEADING_UP] = "up",
    [HEADING_AHEAD] = "ahead",
    [HEADING_ALONG] = "along",
    NULL,
};
static const char *const verbs[] = {
    [DO_BLAST] = "blast",   [DO_CARVE] = "carve", [DO_PILE] = "pile", [DO_CONVERT] = "convert",
    [DO_STATUS] = "status", [DO_FIRE] = "fire",   [DO_END] = "end",   NULL,
};
static const char *const hook_keys[HOOK_KINDS] = {
    [ON_TICK] = "on_tick",
    [ON_COLLISION] = "on_collision",
    [ON_KILL] = "on_kill",
    [ON_END] = "on_end",
};

int rule_read_link(struct strict_object *object, const char *key, const char *otherwise,
                   const struct rules *rules, int (*find)(const struct rules *, const char *))
{
    char name[KEY_SIZE];
    bool named = strict_get(object, key) || !otherwise;

    if (!named)
        text_format(name, sizeof name, "%s", otherwise);
    else if (!strict_require(object, key) || !strict_text(object, key, name, sizeof name))
        return -1;

    int index = find(rules, name);
    if (index < 0 && object->json)
        field_problem(object->problems, key, "%sthere is no %s \"%s\"",
                      named ? "" : "missing, and ", key, name);
    return index;
}

struct gun rule_read_gun(struct strict_object *object)
{
    struct gun gun = {0};

    gun.count = strict_number(object, "count", 1, MAX_VOLLEY, 1);
    gun.spread = strict_number(object, "spread", -MAX_SPEED, MAX_SPEED, 0);
    gun.delay = strict_number(object, "delay", 0, MAX_DELAY, 0);
    gun.interval = strict_number(object, "interval", 0, MAX_DELAY, 0);
    gun.inherit = strict_number(object, "inherit", -MAX_FACTOR, MAX_FACTOR, PERCENT);
    gun.speed = strict_number(object, "speed", 0, MAX_SPEED, 0);
    gun.angle = strict_number(object, "angle", -ANGLE_MAX, ANGLE_MAX, 0);
    gun.fan = strict_number(object, "fan", -ANGLE_MAX, ANGLE_MAX, 0);
    gun.scatter = strict_number(object, "scatter", 0, MAX_SPEED, 0);
    gun.lift = strict_number(object, "lift", 0, MAX_LIFT, 0);
    gun.next_wave = strict_flag(object, "next_wave", false);
    return gun;
}

/* Bedrock is never made or unmade, so that every map keeps its floor and its anchors. */
static enum material read_material(struct strict_object *object, const char *key,
                                   enum material first)
{
    const char *names[MATERIALS] = {0};

    for (int material = (int)first; material < BEDROCK; material++)
        names[material - (int)first] = material_name((enum material)material);
    return (enum material)((int)first + max(strict_needed_choice(object, key, names), 0));
}

static void read_action(struct strict_object *object, const struct rules *rules,
                        struct hook_action *action)
{
    enum verb verb = action->verb;

    if (verb == DO_BLAST)
        action->damage = strict_needed_number(object, "damage", 1, MAX_HARM);
    if (verb == DO_STATUS)
        action->status = rule_read_link(object, "status", NULL, rules, rules_find_status);
    if (verb == DO_BLAST || verb == DO_STATUS)
        action->reach = strict_needed_number(object, "reach", 1, MAX_REACH);
    if (verb == DO_CARVE || verb == DO_PILE || verb == DO_CONVERT)
        action->radius = strict_needed_number(object, "radius", 1,
                                              verb == DO_PILE ? MAX_PILE_RADIUS : MAX_RADIUS);
    if (verb == DO_PILE)
        action->to = read_material(object, "material", SAND);
    if (verb == DO_CONVERT) {
        action->from = read_material(object, "from", SAND);
        action->to = read_material(object, "to", EMPTY);
    }
    if (verb == DO_FIRE) {
        action->projectile =
            rule_read_link(object, "projectile", NULL, rules, rules_find_projectile);
        action->gun = rule_read_gun(object);
    }
}

static struct hook read_hook(struct strict_object *projectile, const char *key, struct rules *rules)
{
    const json_t *actions = strict_array(projectile, key, MAX_HOOK_ACTIONS);
    size_t mark = problems_enter_key(projectile->problems, key);
    struct hook hook = {.first = rules->action_count};

    if ((size_t)rules->action_count + json_array_size(actions) > MAX_RULE_ACTIONS) {
        problems_add(projectile->problems, "more than the limit of %d actions in one rule set",
                     MAX_RULE_ACTIONS);
        actions = NULL;
    }
    for (size_t i = 0; i < json_array_size(actions); i++) {
        struct strict_object object = strict_element(projectile->problems, actions, i);
        int verb = strict_needed_choice(&object, "do", verbs);
        struct hook_action *action = &rules->actions[hook.first + hook.count++];

        object.vague = verb < 0;
        action->verb = object.vague ? DO_END : (enum verb)verb;
        read_action(&object, rules, action);
        strict_close(&object);
    }
    rules->action_count += hook.count;
    problems_leave(projectile->problems, mark);
    return hook;
}

static bool is_airborne(const struct projectile *projectile)
{
    return projectile->motion == MOTION_FLY || projectile->motion == MOTION_BOUNCE;
}

static void read_motion(struct strict_object *object, struct projectile *projectile)
{
    enum motion motion = projectile->motion;

    if (motion == MOTION_LIE)
        projectile->sense = strict_number(object, "sense", 0, MAX_REACH, 0);
    else
        projectile->hits_tanks = strict_flag(object, "hits_tanks", is_airborne(projectile));
    if (is_airborne(projectile)) {
        projectile->weight = strict_number(object, "weight", 0, MAX_FACTOR, PERCENT);
        projectile->drag = strict_number(object, "drag", 0, MAX_FACTOR, PERCENT);
    }
    if (motion == MOTION_BOUNCE) {
        projectile->bounces = strict_needed_number(object, "bounces", 1, MAX_BOUNCES);
        projectile->rebound = strict_number(object, "rebound", 0, 2 * PERCENT, PERCENT / 2);
    }
    if (motion == MOTION_BURROW || motion == MOTION_ROLL)
        projectile->range = strict_needed_number(object, "range", 0, GRID_WIDTH);
    if (motion == MOTION_BURROW)
        projectile->heading =
            (enum heading)strict_choice(object, "heading", headings, HEADING_DOWN);
}

static void read_timer(struct strict_object *object, struct projectile *projectile)
{
    bool has_hook = json_array_size(strict_get(object, hook_keys[ON_TICK])) > 0;

    projectile->every = strict_number(object, "every", 1, MAX_FLIGHT_TICKS, 0);
    projectile->timer =
        is_airborne(projectile)
            ? strict_number_or(object, "timer", 1, MAX_FLIGHT_TICKS, "apex", TIMER_APEX,
                               projectile->every)
            : strict_number(object, "timer", 1, MAX_FLIGHT_TICKS, projectile->every);
    if (projectile->timer == TIMER_APEX && projectile->every)
        field_problem(object->problems, "every", "needs a timer that is a number, not \"apex\"");
    if (has_hook && !strict_get(object, "timer") && !strict_get(object, "every"))
        field_problem(object->problems, hook_keys[ON_TICK], "never runs without timer or every");
}

void rule_read_projectile(struct strict_object *object, struct rules *rules, int index)
{
    struct projectile *projectile = &rules->projectiles[index];
    int motion =
        strict_choice(object, "motion", motions, strict_get(object, "motion") ? -1 : MOTION_FLY);

    object->vague = motion < 0;
    projectile->motion = (enum motion)max(motion, 0);
    read_motion(object, projectile);
    read_timer(object, projectile);
    for (int kind = 0; kind < HOOK_KINDS; kind++)
        projectile->hooks[kind] = read_hook(object, hook_keys[kind], rules);
    projectile->look = rule_read_projectile_look(object);
}
