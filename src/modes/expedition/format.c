#include "modes/expedition/format.h"

#include "base/arith.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/members.h"
#include "format/mode_format.h"
#include "format/rules/parts.h"
#include "modes/expedition/battle_format.h"
#include "modes/expedition/bot_view.h"
#include "modes/expedition/format_lists.h"
#include "modes/expedition/sim/ai.h"
#include "modes/expedition/sim/content.h"

static struct expedition_rules *content_of(struct rules *rules)
{
    return rules->of_modes[mode_index("expedition")];
}

static void read_option(struct members *object, struct rules *rules, void *entry)
{
    struct encounter_option *option = entry;

    if (member_require(object, "title"))
        member_text(object, "title", option->title, sizeof option->title);
    option->hp = member_number(object, "hp", -MAX_HP, MAX_HP, 0);
    option->gold = member_number(object, "gold", -MAX_RATE, MAX_RATE, 0);
    option->experience = member_number(object, "experience", 0, MAX_RATE, 0);
    option->supply = rule_read_optional_link(object, "supply", rules, &shop_item_keys);
    option->count = member_number(object, "count", 1, MAX_STOCK, 1);
    option->upgrade = rule_read_optional_link(object, "upgrade", rules, &upgrade_keys);
    option->prize = rule_read_family(object, "prize");
    option->shop = member_flag(object, "shop", false);
    if (option->shop && option->prize != FAMILY_NONE)
        problems_add(object->problems,
                     _("an option leads to a prize or to the shop, but not to both"));
}

static enum stop_kind read_encounter_kind(struct members *object)
{
    const char *names[STOP_KINDS + 1] = {NULL};
    enum stop_kind kinds[STOP_KINDS];
    int count = 0, usual = 0;

    for (enum stop_kind kind = 0; kind < STOP_KINDS; kind++) {
        if (stop_kind_is_battle(kind))
            continue;
        if (kind == STOP_EVENT)
            usual = count;
        names[count] = stop_kind_names[kind];
        kinds[count++] = kind;
    }
    return kinds[member_choice(object, "kind", names, usual)];
}

static void read_encounter(struct members *object, struct rules *rules, int index)
{
    struct encounter *encounter = &content_of(rules)->encounters[index];

    rule_read_title(object, encounter->key, encounter->title);
    member_text(object, "blurb", encounter->story, sizeof encounter->story);
    encounter->kind = read_encounter_kind(object);
    member_require(object, "options");
    encounter->option_count = list_read(object, "options", MAX_ANSWERS, rules, read_option,
                                        encounter->options, sizeof *encounter->options);
}

static bool has_encounter(const struct rules *rules, enum stop_kind kind)
{
    for (int i = 0; i < expedition_rules(rules)->encounter_count; i++)
        if (expedition_rules(rules)->encounters[i].kind == kind)
            return true;
    return false;
}

static void read_step(struct problems *problems, const json_t *list, const struct rules *rules,
                      const struct region *region, struct step *step)
{
    char names[STOP_ROWS][KEY_SIZE] = {""};

    step->count = list_read_texts(problems, list, STOP_ROWS, *names, sizeof *names);
    for (int row = 0; row < step->count; row++) {
        int kind = 0;

        while (kind < STOP_KINDS && !text_same(stop_kind_names[kind], names[row]))
            kind++;
        if (kind == STOP_KINDS)
            problems_add(problems, _("\"%s\" is not battle, hard, boss, depot, repair or event"),
                         names[row]);
        else if (stop_kind_is_battle((enum stop_kind)kind)
                     ? region->theatre.plan_counts[kind] == 0
                     : !has_encounter(rules, (enum stop_kind)kind))
            problems_add(problems, _("there is nothing of the kind \"%s\" to put here"),
                         names[row]);
        step->kinds[row] = (enum stop_kind)kind;
    }
}

static void read_route(struct members *object, const struct rules *rules, struct region *region)
{
    const json_t *list = member_array(object, "route", MAX_STEPS);
    size_t mark = problems_enter_key(object->problems, "route");

    region->step_count = (int)json_array_size(list);
    for (int i = 0; i < region->step_count; i++) {
        size_t inner = problems_enter_index(object->problems, (size_t)i);

        read_step(object->problems, json_array_get(list, (size_t)i), rules, region,
                  &region->steps[i]);
        problems_leave(object->problems, inner);
    }

    const struct step *last = &region->steps[max(region->step_count - 1, 0)];
    if (last->count != 1 || last->kinds[0] != STOP_BOSS)
        problems_add(object->problems, _("its last step must be [\"boss\"]"));
    problems_leave(object->problems, mark);
}

static void read_region(struct members *object, struct rules *rules, int index)
{
    struct region *region = &content_of(rules)->regions[index];

    rule_read_title(object, region->key, region->title);
    member_text(object, "blurb", region->blurb, sizeof region->blurb);
    region->part = max(member_needed_number(object, "part", 1, MAX_PARTS) - 1, 0);
    region->gold = member_number(object, "gold", 0, MAX_RATE, 0);
    region->repair = member_number(object, "repair", 0, MAX_HP, 0);
    battle_read_theatre(object, rules, &region->theatre);
    read_route(object, rules, region);
}

static void read_tier(struct members *object, struct rules *rules, void *entry)
{
    struct tier *tier = entry;

    if (member_require(object, "blurb"))
        member_text(object, "blurb", tier->blurb, sizeof tier->blurb);
    tier->upgrade = rule_read_optional_link(object, "upgrade", rules, &upgrade_keys);
    tier->enemy_upgrade = rule_read_optional_link(object, "enemy_upgrade", rules, &upgrade_keys);
    tier->repair = member_number(object, "repair", 0, PERCENT, PERCENT);
    tier->gold = member_number(object, "gold", 0, PERCENT, PERCENT);
}

static void check_regions(struct problems *problems, const struct expedition_rules *content)
{
    unsigned parts = 0;

    for (const struct region *region = content->regions;
         region < content->regions + content->region_count; region++) {
        parts |= 1u << region->part;
        battle_check_theatre(problems, &content->battle, &region->theatre, region->key);
    }
    if (parts & (parts + 1))
        problems_add_at(problems, "regions", _("each part up to the last needs a region"));
}

static void check_length(struct problems *problems, const struct expedition_rules *content)
{
    int longest[MAX_PARTS] = {0}, steps = 0;

    for (int i = 0; i < content->region_count; i++) {
        const struct region *region = &content->regions[i];

        longest[region->part] = max(longest[region->part], region->step_count);
    }
    for (int part = 0; part < MAX_PARTS; part++)
        steps += longest[part];
    if (steps > MAX_STOPS)
        problems_add_at(problems, "regions",
                        _("a run could have %1$d steps, and the limit is %2$d"), steps, MAX_STOPS);
}

/* The highest tier adds its upgrades to those that the player and each enemy set out with. */
static void check_upgrades(struct problems *problems, const struct expedition_rules *content)
{
    int of_player = content->upgrade_count, of_enemy = 0;

    for (int i = 0; i < content->battle.enemy_count; i++)
        of_enemy = max(of_enemy, content->battle.enemies[i].upgrade_count);
    for (int i = 0; i < content->tier_count; i++) {
        of_player += content->tiers[i].upgrade >= 0;
        of_enemy += content->tiers[i].enemy_upgrade >= 0;
    }
    if (max(of_player, of_enemy) > MAX_OWNED_UPGRADES)
        problems_add_at(
            problems, "expedition",
            _("at the highest tier a tank would have %1$d upgrades, and the limit is %2$d"),
            max(of_player, of_enemy), MAX_OWNED_UPGRADES);
}

/* The member "expedition". */
static void read_settings(struct members *file, struct rules *rules)
{
    struct expedition_rules *content = content_of(rules);
    struct members object = members_open_member(file, "expedition");

    battle_read_settings(&object, rules);
    content->upgrade_count =
        rule_read_links(&object, "upgrades", MAX_EXTRAS, rules, &upgrade_keys, content->upgrades);
    content->tier_count = list_read(&object, "tiers", MAX_TIERS, rules, read_tier, content->tiers,
                                    sizeof *content->tiers);
    members_close(&object);
    check_regions(file->problems, content);
    check_length(file->problems, content);
    check_upgrades(file->problems, content);
}

static void read_rules(struct members *file, struct rules *rules, void *own)
{
    struct expedition_rules *content = own;
    struct rule_table tables[] = {
        {"events", content->encounters, sizeof *content->encounters, MAX_ENCOUNTERS,
         &content->encounter_count, read_encounter, NULL},
        {"regions", content->regions, sizeof *content->regions, MAX_REGIONS, &content->region_count,
         read_region, NULL},
    };

    battle_read_tables(file, rules);
    rule_read_table_set(file, rules, tables, COUNT_OF(tables));
    read_settings(file, rules);
}

static void list_texts(const void *own, void (*list)(const char *text))
{
    const struct expedition_rules *content = own;

    battle_list_texts(&content->battle, list);
    LIST_EACH(content->regions, content->region_count, title);
    LIST_EACH(content->regions, content->region_count, blurb);
    LIST_EACH(content->tiers, content->tier_count, blurb);
    for (int i = 0; i < content->encounter_count; i++) {
        list(content->encounters[i].title);
        list(content->encounters[i].story);
        LIST_EACH(content->encounters[i].options, content->encounters[i].option_count, title);
    }
}

static void read_tastes(struct members *member, int tastes[MODE_TASTES])
{
    tastes[TASTE_BOLDNESS] = member_number(member, "boldness", 0, PERCENT, 30);
    tastes[TASTE_UPGRADES] = member_flag(member, "upgrades", true);
}

const struct mode_format expedition_format = {
    .tables = (const char *const[]){"attacks", "enemies", "events", "regions", NULL},
    .rules_size = sizeof(struct expedition_rules),
    .read_rules = read_rules,
    .list_texts = list_texts,
    .read_tastes = read_tastes,
    .put_view = expedition_put_view,
};
