/* Hooks, their actions, and the guns that those fire. */
#include "format/rules/parts.h"

#include "base/translate.h"
#include "format/rules/metres.h"
#include "sim/trig.h"

enum { MAX_VOLLEY = 64, MAX_DELAY = 600, MAX_PUSH = 400 };
enum { MAX_BAR_LENGTH = 256, LEAST_BAR_THICKNESS = 3, MAX_BAR_THICKNESS = 32 }; /* cells */

static const char *const verbs[] = {
    [DO_BLAST] = "blast",   [DO_CARVE] = "carve",
    [DO_PILE] = "pile",     [DO_CONVERT] = "convert",
    [DO_STATUS] = "status", [DO_FIRE] = "fire",
    [DO_END] = "end",       [DO_POUR] = "pour",
    [DO_DRAIN] = "drain",   [DO_PUSH] = "push",
    [DO_HEAL] = "heal",     [DO_TELEPORT] = "teleport",
    [DO_PLACE] = "place",   [DO_IGNITE] = "ignite",
    [DO_BUILD] = "build",   NULL,
};
static const char *const whos[] = {
    [WHO_ALL] = "all",       [WHO_OTHERS] = "others", [WHO_ENEMIES] = "enemies",
    [WHO_ALLIES] = "allies", [WHO_SELF] = "self",     NULL,
};

/* Reads the keys of a gun from `object` itself. */
static struct gun read_gun(struct members *object)
{
    struct gun gun = {0};

    gun.count = member_number(object, "count", 1, MAX_VOLLEY, 1);
    gun.spread = member_number(object, "spread", -MAX_SPEED, MAX_SPEED, 0);
    gun.delay = member_number(object, "delay", 0, MAX_DELAY, 0);
    gun.interval = member_number(object, "interval", 0, MAX_DELAY, 0);
    gun.inherit = member_number(object, "inherit", -MAX_FACTOR, MAX_FACTOR, PERCENT);
    gun.speed = member_number(object, "speed", 0, MAX_SPEED, 0);
    gun.angle = member_number(object, "angle", -ANGLE_MAX, ANGLE_MAX, 0);
    gun.fan = member_number(object, "fan", -ANGLE_MAX, ANGLE_MAX, 0);
    gun.scatter = member_number(object, "scatter", 0, MAX_SPEED, 0);
    gun.lift = member_metres(object, "lift");
    gun.next_wave = member_flag(object, "next_wave", false);
    gun.aim_range = member_number(object, "aim_within", 1, 2 * GRID_WIDTH, 0);
    return gun;
}

struct gun rule_read_gun_member(struct members *object)
{
    struct members member = members_open_member(object, "gun");
    struct gun gun = read_gun(&member);

    members_close(&member);
    return gun;
}

static void read_work_on_tanks(struct members *object, struct rules *rules,
                               struct hook_action *action)
{
    if (action->verb == DO_BLAST)
        action->amount = member_needed_number(object, "damage", 1, MAX_HARM);
    if (action->verb == DO_STATUS)
        action->status = rule_read_link(object, "status", NULL, rules, &status_keys);
    if (action->verb == DO_PUSH)
        action->amount = member_needed_number(object, "speed", -MAX_PUSH, MAX_PUSH);
    if (action->verb == DO_HEAL)
        action->amount = member_needed_number(object, "hp", 1, MAX_HP);
    member_require(object, "reach");
    action->reach = member_metres(object, "reach");
    action->who = (enum who)member_choice(object, "who", whos, WHO_ALL);
}

static void read_work_on_ground(struct members *object, struct hook_action *action)
{
    bool adds = action->verb == DO_PILE || action->verb == DO_POUR;

    action->radius = member_needed_number(object, "radius", 1, adds ? MAX_PILE_RADIUS : MAX_RADIUS);
    if (action->verb == DO_PILE)
        action->to = rule_read_material(object, "material", ACCEPT_SOLIDS);
    if (action->verb == DO_POUR)
        action->to = rule_read_material(object, "liquid", ACCEPT_LIQUIDS);
    if (action->verb == DO_DRAIN)
        action->from = rule_read_material(object, "liquid", ACCEPT_LIQUIDS);
    if (action->verb == DO_CONVERT) {
        action->from = rule_read_material(object, "from", ACCEPT_SOLIDS | ACCEPT_LIQUIDS);
        action->to =
            rule_read_material(object, "to", ACCEPT_EMPTY | ACCEPT_SOLIDS | ACCEPT_LIQUIDS);
    }
}

static void read_bar(struct members *object, struct hook_action *action)
{
    static const char *const bearings[] = {
        [BEARING_UPRIGHT] = "upright", [BEARING_LEVEL] = "level", [BEARING_ALONG] = "along", NULL};

    action->length = member_needed_number(object, "length", 1, MAX_BAR_LENGTH);
    action->thickness =
        member_needed_number(object, "thickness", LEAST_BAR_THICKNESS, MAX_BAR_THICKNESS);
    action->bearing = (enum bearing)member_choice(object, "direction", bearings, BEARING_UPRIGHT);
    action->centred = member_flag(object, "centred", false);
    action->to = member_get(object, "material")
                     ? rule_read_material(object, "material", ACCEPT_SOLIDS)
                     : TIMBER;
}

static void read_action(struct members *object, struct rules *rules, struct hook_action *action)
{
    switch (action->verb) {
    case DO_BLAST:
    case DO_STATUS:
    case DO_PUSH:
    case DO_HEAL:
        read_work_on_tanks(object, rules, action);
        break;
    case DO_CARVE:
    case DO_PILE:
    case DO_CONVERT:
    case DO_POUR:
    case DO_DRAIN:
    case DO_IGNITE:
        read_work_on_ground(object, action);
        break;
    case DO_BUILD:
        read_bar(object, action);
        break;
    case DO_FIRE:
        action->projectile = rule_read_link(object, "projectile", NULL, rules, &projectile_keys);
        action->gun = read_gun(object);
        break;
    case DO_PLACE:
        action->object = rule_read_link(object, "object", NULL, rules, &object_keys);
        break;
    case DO_TELEPORT:
    case DO_END:
        break;
    }
}

struct hook rule_read_hook(struct members *owner, const char *key, struct rules *rules)
{
    const json_t *actions = member_array(owner, key, MAX_HOOK_ACTIONS);
    size_t mark = problems_enter_key(owner->problems, key);
    struct hook hook = {.first = rules->action_count};

    if ((size_t)rules->action_count + json_array_size(actions) > MAX_RULE_ACTIONS) {
        problems_add(owner->problems, _("more than the limit of %d actions in one rule set"),
                     MAX_RULE_ACTIONS);
        actions = NULL;
    }
    for (size_t i = 0; i < json_array_size(actions); i++) {
        struct members object = members_open_element(owner->problems, actions, i);
        int verb = member_needed_choice(&object, "do", verbs);
        struct hook_action *action = &rules->actions[hook.first + hook.count++];

        object.vague = verb < 0;
        action->verb = object.vague ? DO_END : (enum verb)verb;
        read_action(&object, rules, action);
        rule_read_action_conditions(&object, rules, action);
        members_close(&object);
    }
    rules->action_count += hook.count;
    problems_leave(owner->problems, mark);
    return hook;
}
