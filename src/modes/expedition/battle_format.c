#include "modes/expedition/battle_format.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/mode_format.h"
#include "format/rules/parts.h"
#include "modes/expedition/battle_view.h"
#include "modes/expedition/format_lists.h"

static struct battle_rules *content_of(struct rules *rules)
{
    return &((struct expedition_rules *)rules->of_modes[mode_index("expedition")])->battle;
}

static int find_attack(const struct rules *rules, const char *key)
{
    const struct battle_rules *content = battle_rules(rules);

    return rules_find_in(content->attacks, sizeof *content->attacks, content->attack_count, key);
}

static int find_enemy(const struct rules *rules, const char *key)
{
    const struct battle_rules *content = battle_rules(rules);

    return rules_find_in(content->enemies, sizeof *content->enemies, content->enemy_count, key);
}

static const struct key_table attack_keys = {NC_("rule file", "attack"), find_attack, NULL};
static const struct key_table enemy_keys = {NC_("rule file", "enemy"), find_enemy, NULL};

static void read_attack(struct members *object, struct rules *rules, int index)
{
    struct attack *attack = &content_of(rules)->attacks[index];

    rule_read_title(object, attack->key, attack->title);
    attack->marks = member_number(object, "marks", 1, MAX_MARKS, 1);
    attack->spacing = member_number(object, "spacing", 0, GRID_WIDTH, 0);
    attack->width = member_needed_number(object, "width", 1, GRID_WIDTH);
    attack->aimed = member_flag(object, "aimed", true);
    attack->on_launch = rule_read_hook(object, "on_launch", rules);
    attack->on_strike = rule_read_hook(object, "on_strike", rules);
}

static void read_enemy(struct members *object, struct rules *rules, int index)
{
    struct enemy *enemy = &content_of(rules)->enemies[index];
    char ai[TITLE_SIZE];

    rule_read_title(object, enemy->key, enemy->title);
    member_text(object, "blurb", enemy->blurb, sizeof enemy->blurb);
    enemy->named = member_flag(object, "named", false);
    enemy->tank_class = rule_read_link(object, "class", enemy->key, rules, &class_keys);
    enemy->hp = member_number(object, "hp", 1, MAX_HP, 0);
    enemy->object = rule_read_optional_link(object, "object", rules, &object_keys);
    enemy->upgrade_count =
        rule_read_links(object, "upgrades", MAX_EXTRAS, rules, &upgrade_keys, enemy->upgrades);
    enemy->attack_count =
        rule_read_links(object, "attacks", MAX_EXTRAS, rules, &attack_keys, enemy->attacks);
    if (!member_text(object, "ai", ai, sizeof ai))
        return;
    if (builtin_find("ai", ai))
        text_format(enemy->ai, sizeof enemy->ai, "%s", builtin_find("ai", ai)->name);
    else
        problems_add_at(object->problems, "ai", _("there is no built-in opponent \"%s\""), ai);
}

void battle_read_tables(struct members *file, struct rules *rules)
{
    struct battle_rules *content = content_of(rules);
    struct rule_table tables[] = {
        {"attacks", content->attacks, sizeof *content->attacks, MAX_ATTACKS, &content->attack_count,
         read_attack, NULL},
        {"enemies", content->enemies, sizeof *content->enemies, MAX_ENEMIES, &content->enemy_count,
         read_enemy, NULL},
    };

    rule_read_table_set(file, rules, tables, COUNT_OF(tables));
}

static void read_plan(struct members *object, struct rules *rules, void *entry)
{
    struct battle_plan *plan = entry;

    plan->objective =
        (enum objective)member_choice(object, "aim", objective_names, OBJECTIVE_DESTROY);
    if (plan->objective == OBJECTIVE_OUTLAST || plan->objective == OBJECTIVE_HOLD)
        plan->turns = member_needed_number(object, "turns", 1, MAX_TURNS);
    plan->status = rule_read_optional_link(object, "status", rules, &status_keys);
    plan->enemy_count =
        rule_read_links(object, "enemies", MAX_FOES, rules, &enemy_keys, plan->enemies);
    if (json_array_size(json_object_get(object->json, "enemies")) == 0)
        problems_add_at(object->problems, "enemies", _("expected 1 to %d enemies"), MAX_FOES);
}

static void read_places(struct members *object, struct theatre *theatre)
{
    theatre->landscape_count =
        list_read_member_texts(object, "landscapes", MAX_REGION_LANDSCAPES, *theatre->landscapes,
                               sizeof *theatre->landscapes);
    for (int i = 0; i < theatre->landscape_count; i++)
        if (!landscape_find(theatre->landscapes[i], NAME_STORED))
            problems_add_at(object->problems, "landscapes", _("there is no landscape \"%s\""),
                            theatre->landscapes[i]);
    if (member_text(object, "map", theatre->boss_map, sizeof theatre->boss_map) &&
        !builtin_find("maps", theatre->boss_map))
        problems_add_at(object->problems, "map", _("there is no built-in map \"%s\""),
                        theatre->boss_map);
}

void battle_read_theatre(struct members *object, struct rules *rules, struct theatre *theatre)
{
    theatre->sky = (enum sky)member_choice(object, "sky", sky_names, SKY_DUSK);
    theatre->liquid =
        member_get(object, "liquid") ? rule_read_material(object, "liquid", ACCEPT_LIQUIDS) : WATER;
    theatre->hazard = rule_read_optional_link(object, "hazard", rules, &attack_keys);
    theatre->hazard_every = member_number(object, "hazard_every", 1, MAX_TURNS, 3);
    read_places(object, theatre);
    for (enum grade grade = 0; grade < GRADES; grade++)
        theatre->plan_counts[grade] =
            list_read(object, grade_member(grade), MAX_PLANS_OF_KIND, rules, read_plan,
                      theatre->plans[grade], sizeof **theatre->plans);
}

static bool has_escort(const struct theatre *theatre)
{
    for (int grade = 0; grade < GRADES; grade++)
        for (int i = 0; i < theatre->plan_counts[grade]; i++)
            if (theatre->plans[grade][i].objective == OBJECTIVE_ESCORT)
                return true;
    return false;
}

void battle_check_theatre(struct problems *problems, const struct battle_rules *content,
                          const struct theatre *theatre, const char *key)
{
    if (has_escort(theatre) && (content->convoy < 0 || !*content->enemies[content->convoy].ai))
        problems_add_at(problems, "expedition",
                        _("\"%s\" has an escort, which needs a convoy that has an ai"), key);
}

void battle_read_settings(struct members *object, struct rules *rules)
{
    static const char *const halves[] = {"name_starts", "name_ends"};
    struct battle_rules *content = content_of(rules);

    content->turns = member_number(object, "turns", 1, MAX_TURNS, 15);
    content->convoy = member_get(object, "convoy")
                          ? rule_read_link(object, "convoy", NULL, rules, &enemy_keys)
                          : -1;
    for (int half = 0; half < COUNT_OF(halves); half++)
        if (member_get(object, halves[half]))
            content->syllable_counts[half] = list_read_member_texts(
                object, halves[half], MAX_SYLLABLES, *content->syllables[half], SYLLABLE_SIZE);
}

struct twist battle_read_twist(struct members *owner, const char *key, const struct rules *rules)
{
    struct members object = members_open_member(owner, key);
    struct twist twist;

    twist.enemy = rule_read_optional_link(&object, "enemy", rules, &enemy_keys);
    twist.absent = member_number(&object, "absent", 0, MAX_FOES, 0);
    twist.sooner = member_number(&object, "sooner", -MAX_TURNS, MAX_TURNS, 0);
    twist.status = rule_read_optional_link(&object, "status", rules, &status_keys);
    twist.enemy_status = rule_read_optional_link(&object, "enemy_status", rules, &status_keys);
    twist.enemy_upgrade = rule_read_optional_link(&object, "enemy_upgrade", rules, &upgrade_keys);
    twist.hazard = rule_read_optional_link(&object, "hazard", rules, &attack_keys);
    twist.own_object = rule_read_optional_link(&object, "own_object", rules, &object_keys);
    twist.enemy_object = rule_read_optional_link(&object, "enemy_object", rules, &object_keys);
    twist.ward_hp = member_number(&object, "ward_hp", 1, MAX_FACTOR, PERCENT);
    members_close(&object);
    return twist;
}

void battle_list_texts(const struct battle_rules *content, void (*list)(const char *text))
{
    LIST_EACH(content->attacks, content->attack_count, title);
    LIST_EACH(content->enemies, content->enemy_count, title);
    LIST_EACH(content->enemies, content->enemy_count, blurb);
    for (int half = 0; half < 2; half++)
        for (int i = 0; i < content->syllable_counts[half]; i++)
            list(content->syllables[half][i]);
}
