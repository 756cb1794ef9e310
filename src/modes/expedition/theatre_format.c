#include "modes/expedition/theatre_format.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/rules/carried.h"
#include "format/rules/parts.h"
#include "modes/expedition/battle_format.h"
#include "modes/expedition/battle_view.h"
#include "modes/expedition/format_lists.h"
#include "modes/expedition/site_format.h"

static int find_goal(const struct rules *rules, const char *key)
{
    const struct battle_rules *content = battle_rules(rules);

    return rules_find_in(content->goals, sizeof *content->goals, content->goal_count, key);
}

static int find_site(const struct rules *rules, const char *key)
{
    const struct battle_rules *content = battle_rules(rules);

    return rules_find_in(content->sites, sizeof *content->sites, content->site_count, key);
}

static int find_structure(const struct rules *rules, const char *key)
{
    return structures_find(&rules->structures, key);
}

static const struct key_table goal_keys = {NC_("rule file", "goal"), find_goal, NULL};
static const struct key_table site_keys = {NC_("rule file", "site"), find_site, NULL};
static const struct key_table structure_keys = {NC_("rule file", "structure"), find_structure,
                                                NULL};

/* Reads a member that lists enemies and, if there is a `theatre`, its squads. Returns how many. */
static int read_tanks(struct members *object, const char *key, int limit, const struct rules *rules,
                      const struct theatre *theatre, int entries[])
{
    const json_t *list = member_array(object, key, (size_t)limit);
    size_t mark = problems_enter_key(object->problems, key);

    for (size_t i = 0; i < json_array_size(list); i++) {
        size_t inner = problems_enter_index(object->problems, i);
        char name[KEY_SIZE];

        if (element_text(object->problems, json_array_get(list, i), name, sizeof name)) {
            int squad = theatre ? pools_find(&theatre->squads, text_fold(name).text) : -1;

            entries[i] =
                squad >= 0 ? MAX_ENEMIES + squad : enemy_keys.find(rules, text_fold(name).text);
            if (entries[i] < 0)
                problems_add(object->problems, _("there is no %1$s \"%2$s\""), _(enemy_keys.entry),
                             name);
        }
        problems_leave(object->problems, inner);
    }
    problems_leave(object->problems, mark);
    return (int)json_array_size(list);
}

static void read_on_site(struct members *object, const struct rules *rules,
                         const struct theatre *theatre, struct battle_plan *plan)
{
    plan->ward_count = read_tanks(object, "wards", MAX_WARDS, rules, theatre, plan->wards);
    plan->reserve_count =
        read_tanks(object, "reserves", MAX_RESERVES, rules, theatre, plan->reserves);
    plan->every = member_number(object, "every", 1, MAX_TURNS, 2);
    plan->crowd = member_number(object, "crowd", 1, MAX_FOES, 4);
    if (plan->objective == OBJECTIVE_DESTROY)
        plan->spared = member_number(object, "spared", 0, max(plan->enemy_count - 1, 0), 0);
    plan->goals = member_get(object, "goals") ? list_read_set(object, "goals", rules, &goal_keys)
                  : theatre                   ? theatre->goals
                                              : 0;
    if (plan->enemy_count + plan->ward_count > MAX_FOES)
        problems_add(object->problems, _("more than the limit of %d enemies and wards together"),
                     MAX_FOES);
    if (plan->site >= 0)
        site_check(object->problems, rules, theatre, plan);
}

static void check_unaimed_enemy(struct problems *problems, const struct battle_rules *content,
                                const struct enemy *enemy)
{
    for (int i = 0; i < enemy->attack_count; i++) {
        const struct attack *attack = &content->attacks[enemy->attacks[i]];

        if (attack->projectile >= 0) {
            problems_add_at(problems, "enemies",
                            _("the attack \"%1$s\" of \"%2$s\" is a shot, which needs a site"),
                            attack->key, enemy->key);
            return;
        }
    }
}

/* With no site the first enemy makes its attacks, but nothing aims a shot for it. */
static void check_off_site(struct problems *problems, const struct battle_rules *content,
                           const struct theatre *theatre, const struct battle_plan *plan)
{
    int first = plan->enemy_count > 0 ? plan->enemies[0] : -1;

    if (first >= MAX_ENEMIES) {
        const struct pool *squad = &theatre->squads.all[first - MAX_ENEMIES];

        for (int i = 0; i < squad->count; i++)
            check_unaimed_enemy(problems, content, &content->enemies[squad->members[i]]);
    } else if (first >= 0) {
        check_unaimed_enemy(problems, content, &content->enemies[first]);
    }
}

static void read_plan(struct members *object, const struct rules *rules,
                      const struct theatre *theatre, struct battle_plan *plan)
{
    enum objective objective =
        (enum objective)member_choice(object, "aim", objective_names, OBJECTIVE_DESTROY);
    bool needs_chief = objective == OBJECTIVE_TOPPLE || objective == OBJECTIVE_BOSS;

    plan->objective = objective;
    if (objective == OBJECTIVE_OUTLAST || objective == OBJECTIVE_HOLD ||
        objective == OBJECTIVE_DEFEND)
        plan->turns = member_needed_number(object, "turns", 1, MAX_TURNS);
    plan->limit = member_number(object, "limit", 1, MAX_TURNS, 0);
    plan->opening = member_flag(object, "opening", false);
    plan->status = rule_read_optional_link(object, "status", rules, &status_keys);
    plan->enemy_count = read_tanks(object, "enemies", MAX_FOES, rules, theatre, plan->enemies);
    if (json_array_size(json_object_get(object->json, "enemies")) == 0)
        problems_add_at(object->problems, "enemies", _("expected 1 to %d enemies"), MAX_FOES);
    if (needs_chief || objective == OBJECTIVE_CROSS || objective == OBJECTIVE_HOLD)
        plan->chief_count =
            member_number(object, "chiefs", needs_chief, max(plan->enemy_count, 1), needs_chief);
    plan->site = rule_read_optional_link(object, "site", rules, &site_keys);
    if (member_get(object, "site"))
        read_on_site(object, rules, theatre, plan);
    else if (!theatre || (theatre->landscape_count == 0 && !*theatre->map))
        problems_add(object->problems,
                     _("a battle needs a site, or a region that has landscapes or a map"));
    else
        check_off_site(object->problems, battle_rules(rules), theatre, plan);
    if (objective == OBJECTIVE_DEFEND && plan->ward_count == 0)
        problems_add_at(object->problems, "aim", _("\"defend\" needs a site and a ward"));
}

void battle_read_plan(struct members *object, struct rules *rules, struct battle_plan *plan)
{
    read_plan(object, rules, NULL, plan);
    if (plan->objective == OBJECTIVE_ESCORT)
        problems_add_at(object->problems, "aim", _("only a region's battle can be an escort"));
}

static void read_plans(struct members *object, const struct rules *rules, struct theatre *theatre,
                       enum grade grade)
{
    const json_t *list = member_array(object, grade_member(grade), MAX_PLANS_OF_KIND);
    size_t mark = problems_enter_key(object->problems, grade_member(grade));

    for (size_t i = 0; i < json_array_size(list); i++) {
        struct members entry = members_open_element(object->problems, list, i);

        read_plan(&entry, rules, theatre, &theatre->plans[grade][theatre->plan_counts[grade]++]);
        members_close(&entry);
    }
    problems_leave(object->problems, mark);
}

/* Reads the member `key`, each of whose members lists keys of `table`. */
static void read_pools(struct members *owner, const char *key, const struct rules *rules,
                       const struct key_table *table, struct pools *pools)
{
    struct members object = members_open_member(owner, key);
    const char *name;
    json_t *list;

    object.vague = true;
    if (json_object_size(object.json) > MAX_POOLS)
        problems_add(object.problems, _("more than the limit of %d"), MAX_POOLS);
    json_object_foreach ((json_t *)object.json, name, list) {
        if (pools->count == MAX_POOLS)
            break;

        struct pool *pool = &pools->all[pools->count++];
        text_format(pool->key, sizeof pool->key, "%s", name);
        pool->count = rule_read_links(&object, name, MAX_POOL_SIZE, rules, table, pool->members);
        if (json_is_array(list) && json_array_size(list) == 0)
            problems_add_at(object.problems, name, _("expected a list of 1 to %d strings"),
                            MAX_POOL_SIZE);
    }
    members_close(&object);
}

static void read_places(struct members *object, struct theatre *theatre)
{
    if (member_get(object, "landscapes"))
        theatre->landscape_count =
            list_read_member_texts(object, "landscapes", MAX_REGION_LANDSCAPES,
                                   *theatre->landscapes, sizeof *theatre->landscapes);
    for (int i = 0; i < theatre->landscape_count; i++)
        if (!landscape_find(theatre->landscapes[i], NAME_STORED))
            problems_add_at(object->problems, "landscapes", _("there is no landscape \"%s\""),
                            theatre->landscapes[i]);
    if (member_text(object, "map", theatre->map, sizeof theatre->map) &&
        !builtin_find("maps", theatre->map) && !carried_is_key(theatre->map))
        problems_add_at(object->problems, "map", _("there is no map \"%s\""), theatre->map);
}

/* Whether a region has battles, but none that would be fought on its map. */
static bool leaves_its_map_unused(const struct theatre *theatre)
{
    for (enum grade grade = 0; grade < GRADES; grade++)
        for (int i = 0; i < theatre->plan_counts[grade]; i++)
            if (theatre->plans[grade][i].site < 0 &&
                (grade == GRADE_BOSS || theatre->landscape_count == 0))
                return false;
    return theatre->plan_counts[GRADE_BOSS] > 0;
}

void battle_read_theatre(struct members *object, struct rules *rules, struct theatre *theatre)
{
    theatre->sky = (enum sky)member_choice(object, "sky", sky_names, SKY_DUSK);
    theatre->liquid =
        member_get(object, "liquid") ? rule_read_material(object, "liquid", ACCEPT_LIQUIDS) : WATER;
    theatre->hazard = battle_read_hazard(object, rules);
    theatre->hazard_every = member_number(object, "hazard_every", 1, MAX_TURNS, 3);
    theatre->enemy_upgrade = rule_read_optional_link(object, "enemy_upgrade", rules, &upgrade_keys);
    read_places(object, theatre);
    site_read_relief(object, &theatre->relief);
    read_pools(object, "squads", rules, &enemy_keys, &theatre->squads);
    read_pools(object, "works", rules, &structure_keys, &theatre->works);
    theatre->goals = list_read_set(object, "goals", rules, &goal_keys);
    for (enum grade grade = 0; grade < GRADES; grade++)
        read_plans(object, rules, theatre, grade);
    if (*theatre->map && leaves_its_map_unused(theatre))
        problems_add_at(object->problems, "map",
                        _("no battle uses this: one with no site does, if it is a boss's or the "
                          "region has no landscapes"));
}

static bool has_convoy_for(const struct battle_rules *content, const struct battle_plan *plan)
{
    return plan->objective != OBJECTIVE_ESCORT ||
           (content->convoy >= 0 && (plan->site >= 0 || *content->enemies[content->convoy].ai));
}

void battle_check_theatre(struct problems *problems, const struct battle_rules *content,
                          const struct theatre *theatre, const char *key)
{
    bool served = true;

    for (int grade = 0; grade < GRADES; grade++)
        for (int i = 0; i < theatre->plan_counts[grade]; i++)
            served &= has_convoy_for(content, &theatre->plans[grade][i]);
    if (!served)
        problems_add_at(problems, "expedition",
                        _("\"%s\" has an escort, which needs a convoy that has an ai"), key);
}
