/* The conditions of skills and of actions. */
#include "format/rules/parts.h"

#include "base/arith.h"
#include "base/translate.h"

enum { MAX_WITHIN = 64 }; /* cells */

#define SKILL_KINDS                                                                                \
    [CONDITION_JUMPED] = "jumped", [CONDITION_MOVED] = "moved", [CONDITION_ON] = "on",             \
    [CONDITION_IN] = "in", [CONDITION_AFTER_WEAPON] = "after_weapon",                              \
    [CONDITION_AFTER_SKILL] = "after_skill"

static const char *const skill_kinds[] = {SKILL_KINDS, NULL};
static const char *const action_kinds[] = {
    SKILL_KINDS,
    [CONDITION_NEAR] = "near",
    [CONDITION_HAS] = "has",
    [CONDITION_BURIED] = "buried",
    [CONDITION_HURT] = "hurt",
    NULL,
};
static const char *const about_words[] = {
    [ABOUT_SELF] = "self", [ABOUT_TARGET] = "target", [ABOUT_PLACE] = "place", NULL};

static bool is_about_material(enum condition_kind kind)
{
    return kind == CONDITION_ON || kind == CONDITION_IN || kind == CONDITION_NEAR;
}

static struct condition read_condition(struct members *object, const struct rules *rules,
                                       const char *const kinds[])
{
    int kind = member_needed_choice(object, "is", kinds);
    struct condition condition = {.kind = (enum condition_kind)max(kind, 0)};

    object->vague = kind < 0;
    condition.negated = member_flag(object, "not", false);
    if (is_about_material(condition.kind))
        condition.what =
            (int)rule_read_material(object, "material", ACCEPT_SOLIDS | ACCEPT_LIQUIDS);
    if (kind == CONDITION_NEAR)
        condition.within = member_needed_number(object, "within", 1, MAX_WITHIN);
    if (kind == CONDITION_AFTER_WEAPON)
        condition.what = rule_read_link(object, "weapon", NULL, rules, &weapon_keys);
    if (kind == CONDITION_AFTER_SKILL)
        condition.what = rule_read_link(object, "skill", NULL, rules, &skill_keys);
    if (kind == CONDITION_HAS)
        condition.what = rule_read_link(object, "status", NULL, rules, &status_keys);
    if (kind == CONDITION_HURT)
        condition.what = member_number(object, "below", 1, PERCENT, PERCENT / 2);
    return condition;
}

void rule_read_skill_conditions(struct members *object, const struct rules *rules,
                                struct skill *skill)
{
    const json_t *list = member_array(object, "conditions", MAX_CONDITIONS);
    size_t mark = problems_enter_key(object->problems, "conditions");

    for (size_t i = 0; i < json_array_size(list); i++) {
        struct members entry = members_open_element(object->problems, list, i);

        skill->conditions[skill->condition_count++] = read_condition(&entry, rules, skill_kinds);
        members_close(&entry);
    }
    problems_leave(object->problems, mark);
}

static enum about usually_about(enum condition_kind kind)
{
    if (is_about_material(kind))
        return ABOUT_PLACE;
    return kind == CONDITION_HAS || kind == CONDITION_BURIED || kind == CONDITION_HURT
               ? ABOUT_TARGET
               : ABOUT_SELF;
}

/* Reads one of an action's conditions from an `entry` that has been opened, and closes that. */
static void add_condition(struct members entry, const struct rules *rules,
                          struct hook_action *action)
{
    struct condition condition = read_condition(&entry, rules, action_kinds);

    condition.about =
        (enum about)member_choice(&entry, "of", about_words, (int)usually_about(condition.kind));
    if (condition.about == ABOUT_PLACE && !is_about_material(condition.kind) && !entry.vague)
        problems_add_at(entry.problems, "of", _("this condition is about a tank: self or target"));
    action->conditions[action->condition_count++] = condition;
    members_close(&entry);
}

void rule_read_action_conditions(struct members *object, const struct rules *rules,
                                 struct hook_action *action)
{
    const json_t *given = member_get(object, "if");

    action->chance = member_number(object, "chance", 1, PERCENT, 0);
    if (!json_is_array(given)) {
        if (given)
            add_condition(members_open_member(object, "if"), rules, action);
        return;
    }

    const json_t *list = member_array(object, "if", MAX_ACTION_CONDITIONS);
    size_t mark = problems_enter_key(object->problems, "if");
    for (size_t i = 0; i < json_array_size(list); i++)
        add_condition(members_open_element(object->problems, list, i), rules, action);
    problems_leave(object->problems, mark);
}
