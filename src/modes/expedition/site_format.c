#include "modes/expedition/site_format.h"

#include "base/arith.h"
#include "base/translate.h"
#include "format/rules/parts.h"
#include "modes/expedition/format_lists.h"
#include "modes/expedition/sim/battle/site.h"

#include <string.h>

enum { MAX_SHARE = 100, MAX_YARD_RISE = 160 };

static const char *const role_names[ROLES] = {
    [ROLE_GAP] = "gap",     [ROLE_PLAYER] = "player", [ROLE_WARD] = "ward",
    [ROLE_ENEMY] = "enemy", [ROLE_CHIEF] = "chief",   [ROLE_FLAG] = "flag",
    [ROLE_PRIZE] = "prize",
};

static int find_role(const struct rules *rules, const char *key)
{
    (void)rules;
    for (int role = 0; role < ROLES; role++)
        if (strcmp(role_names[role], key) == 0)
            return role;
    return -1;
}

static void read_plot(struct members *object, bool is_knoll, struct site_plot *plot)
{
    static const struct key_table role_keys = {NC_("rule file", "role"), find_role, NULL};
    int roles[MAX_HOLDINGS];

    plot->role_count = rule_read_links(object, "holds", MAX_HOLDINGS, NULL, &role_keys, roles);
    for (int i = 0; i < plot->role_count; i++)
        plot->roles[i] = (enum role)roles[i];
    if (is_knoll) {
        if (member_require(object, "knoll"))
            member_text(object, "knoll", plot->structure, sizeof plot->structure);
        plot->turned = member_flag(object, "turned", false);
        return;
    }
    plot->share = member_needed_number(object, "yard", 0, MAX_SHARE);
    plot->lift = list_read_range(object, "rise", (struct size_range){0, MAX_YARD_RISE},
                                 (struct size_range){0, 0});
    member_text(object, "under", plot->structure, sizeof plot->structure);
    member_text(object, "over", plot->hung, sizeof plot->hung);
}

void site_read(struct members *object, struct site *site)
{
    const json_t *list = member_array(object, "plots", MAX_PLOTS);
    size_t mark = problems_enter_key(object->problems, "plots");

    for (size_t i = 0; i < json_array_size(list); i++) {
        struct members entry = members_open_element(object->problems, list, i);

        read_plot(&entry, i % 2, &site->plots[site->plot_count++]);
        members_close(&entry);
    }
    if (site->plot_count % 2 == 0)
        problems_add(object->problems,
                     _("expected yards and knolls by turns, with a yard at each end"));
    problems_leave(object->problems, mark);
}

static int find_loose_material(const struct rules *rules, const char *key)
{
    static const enum material loose[] = {SAND, SOIL, SCREE};

    (void)rules;
    for (int i = 0; i < COUNT_OF(loose); i++)
        if (strcmp(material_row(loose[i])->name, key) == 0)
            return (int)loose[i];
    return -1;
}

/* Reads a member that lists up to `count` loose materials. The last fills any places that are left.
 */
static void read_beds(struct members *object, const char *key, enum material beds[], int count)
{
    static const struct key_table loose_keys = {NC_("rule file", "loose material"),
                                                find_loose_material, NULL};
    int listed[RELIEF_BEDS] = {SOIL};
    int last = max(rule_read_links(object, key, count, NULL, &loose_keys, listed) - 1, 0);

    for (int i = 0; i < count; i++)
        beds[i] = (enum material)listed[min(i, last)];
}

void site_read_relief(struct members *region, struct relief *relief)
{
    enum { HIGHEST_FLOOR = 400, LOWEST_FLOOR = 480, MOST = 80, CEILING = 150, DEEPEST_BED = 520 };
    struct members object = members_open_member(region, "relief");

    relief->floor = member_number(&object, "floor", HIGHEST_FLOOR, LOWEST_FLOOR, 450);
    relief->hollow = list_read_range(&object, "hollow", (struct size_range){-MOST, MOST},
                                     (struct size_range){0, 0});
    relief->tilt = member_number(&object, "tilt", 0, MOST / 2, 0);
    relief->jitter = member_number(&object, "jitter", 0, MOST / 2, 0);
    relief->rim = member_number(&object, "rim", 0, MOST, 40);
    relief->bench = member_number(&object, "bench", 0, MOST, 0);
    relief->ceiling = member_flag(&object, "roofed", false) ? CEILING : 0;
    relief->depth = member_number(&object, "depth", 1, min(MOST, DEEPEST_BED - relief->floor), 40);
    relief->shelved = true;
    read_beds(&object, "beds", relief->beds, COUNT_OF(relief->beds));
    read_beds(&object, "seams", relief->seams, COUNT_OF(relief->seams));
    members_close(&object);
}

static void check_word(struct problems *problems, const struct rules *rules,
                       const struct theatre *theatre, const char *word, enum berth berth)
{
    int structures[MAX_POOL_SIZE], count = site_structures(rules, theatre, word, structures);

    if (count == 0 && (*word || berth == BERTH_KNOLL))
        problems_add_at(problems, "site",
                        _("its \"%s\" is neither a structure nor among the region's works"), word);
    for (int i = 0; i < count; i++)
        if (rules->structures.all[structures[i]].berth != berth)
            problems_add_at(problems, "site", _("the structure \"%s\" has another berth"),
                            rules->structures.all[structures[i]].key);
}

void site_check(struct problems *problems, const struct rules *rules, const struct theatre *theatre,
                const struct battle_plan *plan)
{
    const struct site *site = &battle_rules(rules)->sites[plan->site];
    bool lacks[ROLES] = {
        [ROLE_PLAYER] = true,
        [ROLE_ENEMY] = true,
        [ROLE_WARD] = plan->ward_count > 0 || plan->objective == OBJECTIVE_ESCORT,
        [ROLE_FLAG] = objective_has_flag(plan->objective),
    };

    for (int goal = 0; goal < battle_rules(rules)->goal_count; goal++)
        lacks[ROLE_PRIZE] |=
            plan->goals >> goal & 1 && battle_rules(rules)->goals[goal].object >= 0;
    for (int i = 0; i < site->plot_count; i++) {
        const struct site_plot *plot = &site->plots[i];

        check_word(problems, rules, theatre, plot->structure, i % 2 ? BERTH_KNOLL : BERTH_BURIED);
        if (!theatre || theatre->relief.ceiling)
            check_word(problems, rules, theatre, plot->hung, BERTH_ROOF);
        for (int j = 0; j < plot->role_count; j++)
            lacks[plot->roles[j]] = false;
    }
    for (int role = 0; role < ROLES; role++)
        if (lacks[role])
            problems_add_at(problems, "site", _("none of its plots holds \"%s\""),
                            role_names[role]);
}
