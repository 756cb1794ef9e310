#include "format/rules/parts.h"

#include "base/translate.h"

static const char *const phase_keys[SKILL_PHASES] = {
    [SKILL_STARTUP] = "startup",
    [SKILL_ACTIVE] = "active",
    [SKILL_RECOVERY] = "recovery",
    [SKILL_COOLDOWN] = "cooldown",
};

void rule_read_skill(struct members *object, struct rules *rules, int index)
{
    struct skill *skill = &rules->skills[index];

    rule_read_title(object, skill->key, skill->title);
    member_text(object, "blurb", skill->blurb, sizeof skill->blurb);
    rule_read_skill_conditions(object, rules, skill);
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
