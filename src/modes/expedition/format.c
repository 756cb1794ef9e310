#include "modes/expedition/format.h"

#include "base/arith.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/map/structure_file.h"
#include "format/members.h"
#include "format/mode_format.h"
#include "format/rules/parts.h"
#include "modes/expedition/battle_format.h"
#include "modes/expedition/bot_view.h"
#include "modes/expedition/encounter_format.h"
#include "modes/expedition/format_lists.h"
#include "modes/expedition/sim/ai.h"
#include "modes/expedition/sim/content.h"
#include "modes/expedition/theatre_format.h"
#include "sim/shop_item.h"

static struct expedition_rules *content_of(struct rules *rules)
{
    return rules->of_modes[mode_index("expedition")];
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
    region->bonus = member_number(object, "bonus", 0, MAX_RATE, 0);
    region->supplies = member_number(object, "supplies", 1, MAX_STOCK, 1);
    region->hope = member_number(object, "hope", 0, MAX_HOPE, 0);
    region->prices = member_number(object, "prices", 1, MAX_FACTOR, PERCENT);
    battle_read_theatre(object, rules, &region->theatre);
    read_route(object, rules, region);
}

static void read_clause(struct members *object, struct rules *rules, struct clause *clause)
{
    if (member_require(object, "blurb"))
        member_text(object, "blurb", clause->blurb, sizeof clause->blurb);
    clause->upgrade = rule_read_optional_link(object, "upgrade", rules, &upgrade_keys);
    clause->repair = member_number(object, "repair", 0, PERCENT, PERCENT);
    clause->gold = member_number(object, "gold", 0, PERCENT, PERCENT);
    clause->bolted = member_flag(object, "bolted", false);
    clause->twist = battle_read_twist(object, "twist", rules);
}

static void read_tier(struct members *object, struct rules *rules, void *entry)
{
    struct clause *tier = entry;

    read_clause(object, rules, tier);
    tier->enemy_upgrade = rule_read_optional_link(object, "enemy_upgrade", rules, &upgrade_keys);
}

static void read_daily(struct members *object, struct rules *rules, void *entry)
{
    struct clause *daily = entry;

    if (member_require(object, "title"))
        member_text(object, "title", daily->title, sizeof daily->title);
    read_clause(object, rules, daily);
}

static void read_encounter(struct members *object, struct rules *rules, int index)
{
    encounter_read(object, rules, &content_of(rules)->encounters[index]);
}

static void read_combination(struct members *object, struct rules *rules, int index)
{
    struct combination *entry = &content_of(rules)->combinations[index];

    rule_read_title(object, entry->key, entry->title);
    member_text(object, "blurb", entry->blurb, sizeof entry->blurb);
    member_require(object, "sources");
    entry->source_count =
        rule_read_links(object, "sources", MAX_COMBINED, rules, &upgrade_keys, entry->sources);
    entry->user_count =
        rule_read_links(object, "users", MAX_COMBINED, rules, &upgrade_keys, entry->users);
    entry->dependant_count = rule_read_links(object, "dependants", MAX_COMBINED, rules,
                                             &upgrade_keys, entry->dependants);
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
    content->daily_count = list_read(&object, "dailies", MAX_DAILIES, rules, read_daily,
                                     content->dailies, sizeof *content->dailies);
    content->slots = member_number(&object, "slots", 1, MAX_SLOTS, 0);
    content->trailer_count =
        rule_read_links(&object, "trailers", MAX_TRAILERS, rules, &upgrade_keys, content->trailers);
    content->fitting_offers = member_flag(&object, "fitting_offers", false);
    content->purse = member_number(&object, "purse", 1, MAX_GOLD, MAX_TOTAL);
    content->scrap = member_number(&object, "scrap", 0, MAX_RATE, 0);
    content->scrap_hull = member_number(&object, "scrap_hull", 0, MAX_HP, 0);
    content->ward_share = member_number(&object, "ward_share", 0, PERCENT, 0);
    content->forks = member_flag(&object, "forks", false);
    content->hope = member_number(&object, "hope", 1, MAX_HOPE, 0);
    content->region_choices = member_number(&object, "region_choices", 1, MAX_REGION_CHOICES, 1);
    members_close(&object);
    check_regions(file->problems, content);
    check_length(file->problems, content);
    check_upgrades(file->problems, content);
}

static void read_rules(struct members *file, struct rules *rules, void *own)
{
    struct expedition_rules *content = own;
    struct rule_table tables[] = {
        {"combinations", content->combinations, sizeof *content->combinations, MAX_COMBINATIONS,
         &content->combination_count, read_combination, NULL},
        {"events", content->encounters, sizeof *content->encounters, MAX_ENCOUNTERS,
         &content->encounter_count, read_encounter, NULL},
        {"regions", content->regions, sizeof *content->regions, MAX_REGIONS, &content->region_count,
         read_region, NULL},
    };

    if (json_object_get(file->json, "regions"))
        structures_read_builtin(&rules->structures);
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
    LIST_EACH(content->dailies, content->daily_count, title);
    LIST_EACH(content->dailies, content->daily_count, blurb);
    LIST_EACH(content->combinations, content->combination_count, title);
    LIST_EACH(content->combinations, content->combination_count, blurb);
    for (int i = 0; i < content->encounter_count; i++)
        encounter_list_texts(&content->encounters[i], list);
}

static void read_tastes(struct members *member, int tastes[MODE_TASTES])
{
    tastes[TASTE_BOLDNESS] = member_number(member, "boldness", 0, PERCENT, 30);
    tastes[TASTE_UPGRADES] = member_flag(member, "upgrades", true);
}

const struct mode_format expedition_format = {
    .tables = (const char *const[]){"attacks", "combinations", "enemies", "goals", "sites",
                                    "events", "regions", NULL},
    .rules_size = sizeof(struct expedition_rules),
    .read_rules = read_rules,
    .list_texts = list_texts,
    .read_tastes = read_tastes,
    .put_view = expedition_put_view,
};
