#include "format/rules/parts.h"

#include "base/arith.h"
#include "base/translate.h"

static const char *const condition_kinds[] = {
    [CONDITION_JUMPED] = "jumped",
    [CONDITION_MOVED] = "moved",
    [CONDITION_ON] = "on",
    [CONDITION_IN] = "in",
    [CONDITION_AFTER_WEAPON] = "after_weapon",
    [CONDITION_AFTER_SKILL] = "after_skill",
    NULL,
};
static const char *const phase_keys[SKILL_PHASES] = {
    [SKILL_STARTUP] = "startup",
    [SKILL_ACTIVE] = "active",
    [SKILL_RECOVERY] = "recovery",
    [SKILL_COOLDOWN] = "cooldown",
};

static struct condition read_condition(struct members *object, const struct rules *rules)
{
    int kind = member_needed_choice(object, "is", condition_kinds);
    struct condition condition = {.kind = (enum condition_kind)max(kind, 0)};

    object->vague = kind < 0;
    condition.negated = member_flag(object, "not", false);
    if (kind == CONDITION_ON || kind == CONDITION_IN)
        condition.what =
            (int)rule_read_material(object, "material", ACCEPT_SOLIDS | ACCEPT_LIQUIDS);
    if (kind == CONDITION_AFTER_WEAPON)
        condition.what = rule_read_link(object, "weapon", NULL, rules, &weapon_keys);
    if (kind == CONDITION_AFTER_SKILL)
        condition.what = rule_read_link(object, "skill", NULL, rules, &skill_keys);
    return condition;
}

static void read_conditions(struct members *object, const struct rules *rules, struct skill *skill)
{
    const json_t *list = member_array(object, "conditions", MAX_CONDITIONS);
    size_t mark = problems_enter_key(object->problems, "conditions");

    for (size_t i = 0; i < json_array_size(list); i++) {
        struct members entry = members_open_element(object->problems, list, i);

        skill->conditions[skill->condition_count++] = read_condition(&entry, rules);
        members_close(&entry);
    }
    problems_leave(object->problems, mark);
}

void rule_read_skill(struct members *object, struct rules *rules, int index)
{
    struct skill *skill = &rules->skills[index];

    rule_read_title(object, skill->key, skill->title);
    member_text(object, "blurb", skill->blurb, sizeof skill->blurb);
    read_conditions(object, rules, skill);
    skill->phases[SKILL_READY].status = -1;
    for (enum skill_phase i = SKILL_STARTUP; i != SKILL_READY; i = skill_phase_after(i)) {
        struct members entry = members_open_member(object, phase_keys[i]);
        struct skill_phase_rules *phase = &skill->phases[i];

        phase->turns = member_number(&entry, "turns", 0, MAX_TURNS, 0);
        phase->status = rule_read_optional_link(&entry, "status", rules, &status_keys);
        phase->hook = rule_read_hook(&entry, "on_begin", rules);
        if (phase->status >= 0 && phase->turns == 0)
            problems_add_at(entry.problems, "status", _("needs a phase of at least one turn"));
        members_close(&entry);
    }
}
