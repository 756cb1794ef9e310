#include "modes/expedition/format.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/members.h"
#include "format/mode_format.h"
#include "format/rules/parts.h"
#include "modes/expedition/bot_view.h"
#include "modes/expedition/sim/ai.h"
#include "modes/expedition/sim/content.h"

static struct expedition_rules *content_of(struct rules *rules)
{
    return rules->of_modes[mode_index("expedition")];
}

static int find_attack(const struct rules *rules, const char *key)
{
    const struct expedition_rules *content = expedition_rules(rules);

    return rules_find_in(content->attacks, sizeof *content->attacks, content->attack_count, key);
}

static int find_enemy(const struct rules *rules, const char *key)
{
    const struct expedition_rules *content = expedition_rules(rules);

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

/* Has `read` read each of the objects that a member lists. Returns how many there are. */
static int read_list(struct members *object, const char *key, int limit, struct rules *rules,
                     void (*read)(struct members *, struct rules *, void *), void *entries,
                     size_t entry_size)
{
    const json_t *list = member_array(object, key, (size_t)limit);
    size_t mark = problems_enter_key(object->problems, key);

    for (size_t i = 0; i < json_array_size(list); i++) {
        struct members entry = members_open_element(object->problems, list, i);

        read(&entry, rules, (char *)entries + i * entry_size);
        members_close(&entry);
    }
    problems_leave(object->problems, mark);
    return (int)json_array_size(list);
}

/* Reads a list of 1 to `limit` texts at the current path, into an array of strings of one size. */
static int read_texts(struct problems *problems, const json_t *list, int limit, char *texts,
                      size_t size)
{
    size_t count = json_array_size(list);

    if (count < 1 || count > (size_t)limit) {
        problems_add(problems, _("expected a list of 1 to %d strings"), limit);
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        size_t mark = problems_enter_index(problems, i);

        element_text(problems, json_array_get(list, i), texts + i * size, size);
        problems_leave(problems, mark);
    }
    return (int)count;
}

static int read_member_texts(struct members *object, const char *key, int limit, char *texts,
                             size_t size)
{
    const json_t *list = member_get(object, key);
    size_t mark = problems_enter_key(object->problems, key);
    int count = read_texts(object->problems, list, limit, texts, size);

    problems_leave(object->problems, mark);
    return count;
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
        if (stop_kind_battles(kind))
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
    encounter->option_count = read_list(object, "options", MAX_ANSWERS, rules, read_option,
                                        encounter->options, sizeof *encounter->options);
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

    step->count = read_texts(problems, list, STOP_ROWS, *names, sizeof *names);
    for (int row = 0; row < step->count; row++) {
        int kind = 0;

        while (kind < STOP_KINDS && !text_same(stop_kind_names[kind], names[row]))
            kind++;
        if (kind == STOP_KINDS)
            problems_add(problems, _("\"%s\" is not battle, hard, boss, depot, repair or event"),
                         names[row]);
        else if (stop_kind_battles((enum stop_kind)kind)
                     ? region->plan_counts[kind] == 0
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

static void read_places(struct members *object, struct region *region)
{
    region->landscape_count = read_member_texts(object, "landscapes", MAX_REGION_LANDSCAPES,
                                                *region->landscapes, sizeof *region->landscapes);
    for (int i = 0; i < region->landscape_count; i++)
        if (!landscape_find(region->landscapes[i], NAME_STORED))
            problems_add_at(object->problems, "landscapes", _("there is no landscape \"%s\""),
                            region->landscapes[i]);
    if (member_text(object, "map", region->boss_map, sizeof region->boss_map) &&
        !builtin_find("maps", region->boss_map))
        problems_add_at(object->problems, "map", _("there is no built-in map \"%s\""),
                        region->boss_map);
}

static void read_region(struct members *object, struct rules *rules, int index)
{
    struct region *region = &content_of(rules)->regions[index];

    rule_read_title(object, region->key, region->title);
    member_text(object, "blurb", region->blurb, sizeof region->blurb);
    region->part = max(member_needed_number(object, "part", 1, MAX_PARTS) - 1, 0);
    region->sky = (enum sky)member_choice(object, "sky", sky_names, SKY_DUSK);
    region->liquid =
        member_get(object, "liquid") ? rule_read_material(object, "liquid", ACCEPT_LIQUIDS) : WATER;
    region->hazard = rule_read_optional_link(object, "hazard", rules, &attack_keys);
    region->hazard_every = member_number(object, "hazard_every", 1, MAX_TURNS, 3);
    region->gold = member_number(object, "gold", 0, MAX_RATE, 0);
    region->repair = member_number(object, "repair", 0, MAX_HP, 0);
    read_places(object, region);
    for (enum stop_kind kind = 0; kind < STOP_KINDS; kind++)
        if (stop_kind_battles(kind))
            region->plan_counts[kind] =
                read_list(object, stop_kind_battles(kind), MAX_PLANS_OF_KIND, rules, read_plan,
                          region->plans[kind], sizeof **region->plans);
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

static bool has_escort(const struct region *region)
{
    for (int kind = 0; kind < STOP_KINDS; kind++)
        for (int i = 0; i < region->plan_counts[kind]; i++)
            if (region->plans[kind][i].objective == OBJECTIVE_ESCORT)
                return true;
    return false;
}

static void check_regions(struct problems *problems, const struct expedition_rules *content)
{
    unsigned parts = 0;

    for (const struct region *region = content->regions;
         region < content->regions + content->region_count; region++) {
        parts |= 1u << region->part;
        if (has_escort(region) && (content->convoy < 0 || !*content->enemies[content->convoy].ai))
            problems_add_at(problems, "expedition",
                            _("\"%s\" has an escort, which needs a convoy that has an ai"),
                            region->key);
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

    for (int i = 0; i < content->enemy_count; i++)
        of_enemy = max(of_enemy, content->enemies[i].upgrade_count);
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
    static const char *const halves[] = {"name_starts", "name_ends"};
    struct expedition_rules *content = content_of(rules);
    struct members object = members_open_member(file, "expedition");

    content->turns = member_number(&object, "turns", 1, MAX_TURNS, 15);
    content->convoy = member_get(&object, "convoy")
                          ? rule_read_link(&object, "convoy", NULL, rules, &enemy_keys)
                          : -1;
    content->upgrade_count =
        rule_read_links(&object, "upgrades", MAX_EXTRAS, rules, &upgrade_keys, content->upgrades);
    content->tier_count = read_list(&object, "tiers", MAX_TIERS, rules, read_tier, content->tiers,
                                    sizeof *content->tiers);
    for (int half = 0; half < COUNT_OF(halves); half++)
        if (member_get(&object, halves[half]))
            content->syllable_counts[half] = read_member_texts(
                &object, halves[half], MAX_SYLLABLES, *content->syllables[half], SYLLABLE_SIZE);
    members_close(&object);
    check_regions(file->problems, content);
    check_length(file->problems, content);
    check_upgrades(file->problems, content);
}

static void read_rules(struct members *file, struct rules *rules, void *own)
{
    struct expedition_rules *content = own;
    struct rule_table tables[] = {
        {"attacks", content->attacks, sizeof *content->attacks, MAX_ATTACKS, &content->attack_count,
         read_attack, NULL},
        {"enemies", content->enemies, sizeof *content->enemies, MAX_ENEMIES, &content->enemy_count,
         read_enemy, NULL},
        {"events", content->encounters, sizeof *content->encounters, MAX_ENCOUNTERS,
         &content->encounter_count, read_encounter, NULL},
        {"regions", content->regions, sizeof *content->regions, MAX_REGIONS, &content->region_count,
         read_region, NULL},
    };

    rule_read_table_set(file, rules, tables, COUNT_OF(tables));
    read_settings(file, rules);
}

static void list_texts(const void *own, void (*list)(const char *text))
{
    const struct expedition_rules *content = own;

    LIST_EACH(content->attacks, content->attack_count, title);
    LIST_EACH(content->enemies, content->enemy_count, title);
    LIST_EACH(content->enemies, content->enemy_count, blurb);
    LIST_EACH(content->regions, content->region_count, title);
    LIST_EACH(content->regions, content->region_count, blurb);
    LIST_EACH(content->tiers, content->tier_count, blurb);
    for (int i = 0; i < content->encounter_count; i++) {
        list(content->encounters[i].title);
        list(content->encounters[i].story);
        LIST_EACH(content->encounters[i].options, content->encounters[i].option_count, title);
    }
    for (int half = 0; half < 2; half++)
        for (int i = 0; i < content->syllable_counts[half]; i++)
            list(content->syllables[half][i]);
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
