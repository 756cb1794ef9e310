#include "format/rule_parts.h"

#include "base/text.h"
#include "sim/arith.h"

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

int rule_read_link(struct form *form, const char *key, const char *otherwise,
                   const struct rules *rules, int (*find)(const struct rules *, const char *))
{
    char name[KEY_SIZE];
    bool named = form_get(form, key) || !otherwise;

    if (!named)
        text_format(name, sizeof name, "%s", otherwise);
    else if (!form_require(form, key) || !form_text(form, key, name, sizeof name))
        return -1;

    int index = find(rules, name);
    if (index < 0 && form->json)
        field_problem(form->problems, key, "%sthere is no %s \"%s\"", named ? "" : "missing, and ",
                      key, name);
    return index;
}

struct gun rule_read_gun(struct form *form)
{
    struct gun gun = {0};

    gun.count = form_number(form, "count", 1, MAX_VOLLEY, 1);
    gun.spread = form_number(form, "spread", -MAX_SPEED, MAX_SPEED, 0);
    gun.delay = form_number(form, "delay", 0, MAX_DELAY, 0);
    gun.interval = form_number(form, "interval", 0, MAX_DELAY, 0);
    gun.inherit = form_number(form, "inherit", -MAX_FACTOR, MAX_FACTOR, PERCENT);
    gun.speed = form_number(form, "speed", 0, MAX_SPEED, 0);
    gun.angle = form_number(form, "angle", -ANGLE_MAX, ANGLE_MAX, 0);
    gun.fan = form_number(form, "fan", -ANGLE_MAX, ANGLE_MAX, 0);
    gun.scatter = form_number(form, "scatter", 0, MAX_SPEED, 0);
    gun.lift = form_number(form, "lift", 0, MAX_LIFT, 0);
    gun.next_wave = form_flag(form, "next_wave", false);
    return gun;
}

/* Bedrock is never made or unmade, so that every map keeps its floor and its anchors. */
static enum material read_material(struct form *form, const char *key, enum material first)
{
    const char *names[MATERIALS] = {0};

    for (int material = (int)first; material < BEDROCK; material++)
        names[material - (int)first] = material_name((enum material)material);
    return (enum material)((int)first + max(form_needed_choice(form, key, names), 0));
}

static void read_action(struct form *form, const struct rules *rules, struct hook_action *action)
{
    enum verb verb = action->verb;

    if (verb == DO_BLAST)
        action->damage = form_needed_number(form, "damage", 1, MAX_HARM);
    if (verb == DO_STATUS)
        action->status = rule_read_link(form, "status", NULL, rules, rules_find_status);
    if (verb == DO_BLAST || verb == DO_STATUS)
        action->reach = form_needed_number(form, "reach", 1, MAX_REACH);
    if (verb == DO_CARVE || verb == DO_PILE || verb == DO_CONVERT)
        action->radius =
            form_needed_number(form, "radius", 1, verb == DO_PILE ? MAX_PILE_RADIUS : MAX_RADIUS);
    if (verb == DO_PILE)
        action->to = read_material(form, "material", SAND);
    if (verb == DO_CONVERT) {
        action->from = read_material(form, "from", SAND);
        action->to = read_material(form, "to", EMPTY);
    }
    if (verb == DO_FIRE) {
        action->projectile = rule_read_link(form, "projectile", NULL, rules, rules_find_projectile);
        action->gun = rule_read_gun(form);
    }
}

static struct hook read_hook(struct form *projectile, const char *key, struct rules *rules)
{
    const json_t *actions = form_array(projectile, key, MAX_HOOK_ACTIONS);
    size_t mark = problems_enter_key(projectile->problems, key);
    struct hook hook = {.first = rules->action_count};

    if ((size_t)rules->action_count + json_array_size(actions) > MAX_RULE_ACTIONS) {
        problems_add(projectile->problems, "more than the limit of %d actions in one rule set",
                     MAX_RULE_ACTIONS);
        actions = NULL;
    }
    for (size_t i = 0; i < json_array_size(actions); i++) {
        struct form form = form_element(projectile->problems, actions, i);
        int verb = form_needed_choice(&form, "do", verbs);
        struct hook_action *action = &rules->actions[hook.first + hook.count++];

        form.vague = verb < 0;
        action->verb = form.vague ? DO_END : (enum verb)verb;
        read_action(&form, rules, action);
        form_close(&form);
    }
    rules->action_count += hook.count;
    problems_leave(projectile->problems, mark);
    return hook;
}

static bool is_airborne(const struct projectile *projectile)
{
    return projectile->motion == MOTION_FLY || projectile->motion == MOTION_BOUNCE;
}

static void read_motion(struct form *form, struct projectile *projectile)
{
    enum motion motion = projectile->motion;

    if (motion == MOTION_LIE)
        projectile->sense = form_number(form, "sense", 0, MAX_REACH, 0);
    else
        projectile->hits_tanks = form_flag(form, "hits_tanks", is_airborne(projectile));
    if (is_airborne(projectile)) {
        projectile->weight = form_number(form, "weight", 0, MAX_FACTOR, PERCENT);
        projectile->drag = form_number(form, "drag", 0, MAX_FACTOR, PERCENT);
    }
    if (motion == MOTION_BOUNCE) {
        projectile->bounces = form_needed_number(form, "bounces", 1, MAX_BOUNCES);
        projectile->rebound = form_number(form, "rebound", 0, 2 * PERCENT, PERCENT / 2);
    }
    if (motion == MOTION_BURROW || motion == MOTION_ROLL)
        projectile->range = form_needed_number(form, "range", 0, GRID_WIDTH);
    if (motion == MOTION_BURROW)
        projectile->heading = (enum heading)form_choice(form, "heading", headings, HEADING_DOWN);
}

static void read_timer(struct form *form, struct projectile *projectile)
{
    bool has_hook = json_array_size(form_get(form, hook_keys[ON_TICK])) > 0;

    projectile->every = form_number(form, "every", 1, MAX_FLIGHT_TICKS, 0);
    projectile->timer = is_airborne(projectile)
                            ? form_number_or(form, "timer", 1, MAX_FLIGHT_TICKS, "apex", TIMER_APEX,
                                             projectile->every)
                            : form_number(form, "timer", 1, MAX_FLIGHT_TICKS, projectile->every);
    if (projectile->timer == TIMER_APEX && projectile->every)
        field_problem(form->problems, "every", "needs a timer that is a number, not \"apex\"");
    if (has_hook && !form_get(form, "timer") && !form_get(form, "every"))
        field_problem(form->problems, hook_keys[ON_TICK], "never runs without timer or every");
}

void rule_read_projectile(struct form *form, struct rules *rules, int index)
{
    struct projectile *projectile = &rules->projectiles[index];
    int motion = form_choice(form, "motion", motions, form_get(form, "motion") ? -1 : MOTION_FLY);

    form->vague = motion < 0;
    projectile->motion = (enum motion)max(motion, 0);
    read_motion(form, projectile);
    read_timer(form, projectile);
    for (int kind = 0; kind < HOOK_KINDS; kind++)
        projectile->hooks[kind] = read_hook(form, hook_keys[kind], rules);
    projectile->look = rule_read_projectile_look(form);
}
