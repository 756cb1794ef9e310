#include "modes/expedition/battle_format.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/mode_format.h"
#include "format/rules/carried.h"
#include "format/rules/parts.h"
#include "modes/expedition/format_lists.h"
#include "modes/expedition/site_format.h"

#include <string.h>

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

const struct key_table attack_keys = {NC_("rule file", "attack"), find_attack, NULL};
const struct key_table enemy_keys = {NC_("rule file", "enemy"), find_enemy, NULL};

static void read_shot(struct members *object, struct rules *rules, struct attack *attack)
{
    static const char *const focuses[] = {
        [FOCUS_HULL] = "hull", [FOCUS_TIMBER] = "timber", [FOCUS_ROOF] = "roof", NULL};

    attack->projectile = rule_read_link(object, "projectile", NULL, rules, &projectile_keys);
    attack->gun = rule_read_gun_member(object);
    attack->focus = (enum focus)member_choice(object, "focus", focuses, FOCUS_HULL);
    attack->beyond = member_number(object, "beyond", -GRID_WIDTH, GRID_WIDTH, 0);
    attack->elevation = list_read_range(object, "elevation", (struct size_range){0, 89},
                                        (struct size_range){25, 87});
    if (attack->projectile >= 0 && rules->projectiles[attack->projectile].motion != MOTION_FLY &&
        rules->projectiles[attack->projectile].motion != MOTION_BOUNCE)
        problems_add_at(object->problems, "projectile", _("an enemy can aim only one that flies"));
}

static void read_marks(struct members *object, struct rules *rules, struct attack *attack)
{
    attack->projectile = -1;
    attack->marks = member_number(object, "marks", 0, MAX_MARKS, 1);
    attack->spacing = member_number(object, "spacing", 0, GRID_WIDTH, 0);
    if (attack->marks > 0)
        attack->width = member_needed_number(object, "width", 1, GRID_WIDTH);
    attack->aimed = member_flag(object, "aimed", true);
    attack->on_strike = rule_read_hook(object, "on_strike", rules);
}

static void read_attack(struct members *object, struct rules *rules, int index)
{
    static const char *const victims[] = {[VICTIM_ANY] = "any",
                                          [VICTIM_PLAYER] = "player",
                                          [VICTIM_WARD] = "ward",
                                          [VICTIM_SAME] = "same",
                                          [VICTIM_ALLY] = "ally",
                                          [VICTIM_SELF] = "self",
                                          NULL};
    struct attack *attack = &content_of(rules)->attacks[index];

    rule_read_title(object, attack->key, attack->title);
    attack->victim = (enum victim)member_choice(object, "at", victims, VICTIM_ANY);
    attack->within = member_number(object, "within", 1, 2 * GRID_WIDTH, 2 * GRID_WIDTH);
    attack->on_launch = rule_read_hook(object, "on_launch", rules);
    (member_get(object, "projectile") ? read_shot : read_marks)(object, rules, attack);
}

static void read_conduct(struct members *object, struct rules *rules, struct enemy *enemy)
{
    static const char *const gaits[] = {[GAIT_STAY] = "stay",
                                        [GAIT_ADVANCE] = "advance",
                                        [GAIT_CLIMB] = "climb",
                                        [GAIT_ROAM] = "roam",
                                        NULL};

    enemy->salvo = member_number(object, "salvo", 1, MAX_SALVO, 1);
    enemy->gait = (enum gait)member_choice(object, "gait", gaits, GAIT_STAY);
    if (enemy->gait != GAIT_STAY)
        enemy->keeps = member_number(object, "keeps", 0, GRID_WIDTH, 0);
    enemy->most_harm = member_number(object, "most_harm", 1, MAX_HP, 0);
    enemy->learns = member_flag(object, "learns", false);
    enemy->becomes = rule_read_optional_link(object, "becomes", rules, &enemy_keys);
    enemy->on_change = rule_read_hook(object, "on_change", rules);
    member_text(object, "change", enemy->change, sizeof enemy->change);
}

static void read_enemy(struct members *object, struct rules *rules, int index)
{
    struct enemy *enemy = &content_of(rules)->enemies[index];
    char ai[TITLE_SIZE];

    rule_read_title(object, enemy->key, enemy->title);
    enemy->named = member_flag(object, "named", false);
    enemy->tank_class = rule_read_link(object, "class", enemy->key, rules, &class_keys);
    if (!member_text(object, "blurb", enemy->blurb, sizeof enemy->blurb) && enemy->tank_class >= 0)
        text_format(enemy->blurb, sizeof enemy->blurb, "%s",
                    rules->classes[enemy->tank_class].kit.blurb);
    enemy->hp = member_number(object, "hp", 1, MAX_HP, 0);
    enemy->object = rule_read_optional_link(object, "object", rules, &object_keys);
    enemy->upgrade_count =
        rule_read_links(object, "upgrades", MAX_EXTRAS, rules, &upgrade_keys, enemy->upgrades);
    enemy->attack_count =
        rule_read_links(object, "attacks", MAX_EXTRAS, rules, &attack_keys, enemy->attacks);
    read_conduct(object, rules, enemy);
    if (!member_text(object, "ai", ai, sizeof ai))
        return;
    if (builtin_find("ai", ai))
        text_format(enemy->ai, sizeof enemy->ai, "%s", builtin_find("ai", ai)->name);
    else if (carried_is_key(ai))
        text_format(enemy->ai, sizeof enemy->ai, "%s", ai);
    else
        problems_add_at(object->problems, "ai", _("there is no opponent \"%s\""), ai);
}

static int find_event(const struct rules *rules, const char *key)
{
    (void)rules;
    for (int kind = 0; kind < EVENT_OF_MODE; kind++)
        if (strcmp(event_spec((enum event_kind)kind)->name, key) == 0)
            return kind;
    return -1;
}

static void read_goal(struct members *object, struct rules *rules, int index)
{
    static const struct key_table event_keys = {NC_("rule file", "event of a turn"), find_event,
                                                NULL};
    static const char *const parties[] = {[PARTY_ANY] = "any",
                                          [PARTY_PLAYER] = "player",
                                          [PARTY_ENEMY] = "enemy",
                                          [PARTY_WARD] = "ward",
                                          NULL};
    static const char *const measures[] = {
        [MEASURE_TANKS] = "tanks", [MEASURE_HP] = "hp", [MEASURE_KILLS] = "kills", NULL};
    struct battle_goal *goal = &content_of(rules)->goals[index];

    if (member_require(object, "blurb"))
        member_text(object, "blurb", goal->blurb, sizeof goal->blurb);
    member_require(object, "events");
    goal->events = list_read_set(object, "events", rules, &event_keys);
    goal->to = (enum party)member_choice(object, "to", parties, PARTY_ENEMY);
    goal->by = (enum party)member_choice(object, "by", parties, PARTY_ANY);
    goal->measure = (enum measure)member_choice(object, "count", measures, MEASURE_TANKS);
    goal->at_most = member_get(object, "at_most");
    goal->number = goal->at_most ? member_number(object, "at_most", 0, MAX_HP, 0)
                                 : member_number(object, "at_least", 1, MAX_HP, 1);
    goal->at_once = member_flag(object, "at_once", false);
    goal->object = rule_read_optional_link(object, "object", rules, &object_keys);
}

static void read_site(struct members *object, struct rules *rules, int index)
{
    site_read(object, &content_of(rules)->sites[index]);
}

void battle_read_tables(struct members *file, struct rules *rules)
{
    struct battle_rules *content = content_of(rules);
    struct rule_table tables[] = {
        {"attacks", content->attacks, sizeof *content->attacks, MAX_ATTACKS, &content->attack_count,
         read_attack, NULL},
        {"enemies", content->enemies, sizeof *content->enemies, MAX_ENEMIES, &content->enemy_count,
         read_enemy, NULL},
        {"goals", content->goals, sizeof *content->goals, MAX_GOALS, &content->goal_count,
         read_goal, NULL},
        {"sites", content->sites, sizeof *content->sites, MAX_SITES, &content->site_count,
         read_site, NULL},
    };

    rule_read_table_set(file, rules, tables, COUNT_OF(tables));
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

int battle_read_hazard(struct members *object, const struct rules *rules)
{
    int hazard = rule_read_optional_link(object, "hazard", rules, &attack_keys);

    if (hazard >= 0 && battle_rules(rules)->attacks[hazard].projectile >= 0)
        problems_add_at(object->problems, "hazard",
                        _("the attack \"%s\" is a shot, which needs an enemy to fire it"),
                        battle_rules(rules)->attacks[hazard].key);
    return hazard;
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
    twist.hazard = battle_read_hazard(&object, rules);
    twist.own_object = rule_read_optional_link(&object, "own_object", rules, &object_keys);
    twist.enemy_object = rule_read_optional_link(&object, "enemy_object", rules, &object_keys);
    twist.flood = member_number(&object, "flood", 1, MAX_TURNS, 0);
    twist.ward_hp = member_number(&object, "ward_hp", 1, MOST_WARD_HP, PERCENT);
    members_close(&object);
    return twist;
}

void battle_list_texts(const struct battle_rules *content, void (*list)(const char *text))
{
    LIST_EACH(content->attacks, content->attack_count, title);
    LIST_EACH(content->enemies, content->enemy_count, title);
    LIST_EACH(content->enemies, content->enemy_count, blurb);
    LIST_EACH(content->enemies, content->enemy_count, change);
    LIST_EACH(content->goals, content->goal_count, blurb);
    for (int half = 0; half < 2; half++)
        for (int i = 0; i < content->syllable_counts[half]; i++)
            list(content->syllables[half][i]);
}
