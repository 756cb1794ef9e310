#include "format/rules/parts.h"

#include "base/arith.h"
#include "base/text.h"
#include "format/rules/rule_file.h"
#include "sim/match.h"

#include <ctype.h>
#include <string.h>

enum { MAX_RATE = 10000 };

static const char *const uses[] = {
    [ITEM_BY_CHOICE] = "choice",
    [ITEM_BY_ITSELF] = "automatic",
    [ITEM_FUEL] = "fuel",
    [ITEM_FORECAST] = "forecast",
    NULL,
};
static const char *const effects[] = {
    [STATUS_BLOCK] = "block",
    [STATUS_CUSHION] = "cushion",
    [STATUS_BURN] = "burn",
    [STATUS_ARMOUR] = "armour",
    [STATUS_PIN] = "pin",
    [STATUS_JAM] = "jam",
    NULL,
};

static bool needed_flag(struct strict_object *object, const char *key)
{
    return strict_require(object, key) && strict_flag(object, key, false);
}

static struct strict_object needed_member(struct strict_object *file, const char *key)
{
    strict_require(file, key);
    return strict_member(file, key);
}

static void read_round(struct strict_object *file, struct rules *rules)
{
    struct strict_object object = needed_member(file, "round");

    rules->full_hp = strict_needed_number(&object, "hp", 1, MAX_HP);
    rules->max_wind = strict_needed_number(&object, "max_wind", 0, 9);
    rules->turn_cap = strict_needed_number(&object, "turn_cap", MAX_PLAYERS, 120);
    strict_close(&object);
}

static void read_physics(struct strict_object *file, struct physics *physics)
{
    struct strict_object object = needed_member(file, "physics");

    physics->gravity = strict_needed_number(&object, "gravity", 1, 100);
    physics->muzzle_speed = strict_needed_number(&object, "muzzle_speed", 64, 1398);
    physics->wind_pull = strict_needed_number(&object, "wind_pull", 0, 20);
    physics->safe_fall = strict_needed_number(&object, "safe_fall", 0, 1080);
    physics->fall_harm = strict_needed_number(&object, "fall_harm", 0, MAX_HARM);
    physics->buried_cover = strict_needed_number(&object, "buried_cover", 100, 1000);
    physics->burial_harm = strict_needed_number(&object, "burial_harm", 0, MAX_HARM);
    physics->climb = strict_needed_number(&object, "climb", 0, 64);
    physics->follow_ground = needed_flag(&object, "follow_ground");
    physics->dig_out = needed_flag(&object, "dig_out");
    strict_close(&object);
}

static void read_economy(struct strict_object *file, struct economy *economy)
{
    struct strict_object object = needed_member(file, "economy");

    economy->start_gold = strict_needed_number(&object, "start_gold", 0, MAX_GOLD);
    economy->damage_gold = strict_needed_number(&object, "damage_gold", 0, MAX_RATE);
    economy->kill_gold = strict_needed_number(&object, "kill_gold", 0, MAX_GOLD);
    economy->survival_gold = strict_needed_number(&object, "survival_gold", 0, MAX_GOLD);
    economy->trailing_gold = strict_needed_number(&object, "trailing_gold", 0, MAX_GOLD);
    economy->kill_score = strict_needed_number(&object, "kill_score", 0, MAX_RATE);
    economy->survival_score = strict_needed_number(&object, "survival_score", 0, MAX_RATE);
    economy->credit_overkill = needed_flag(&object, "credit_overkill");
    economy->credit_self = needed_flag(&object, "credit_self");
    strict_close(&object);
}

static void read_landscape(struct strict_object *file, struct rules *rules)
{
    char known[BLURB_SIZE] = "";

    if (!strict_text(file, "landscape", rules->landscape, sizeof rules->landscape))
        return;

    const struct landscape *landscape = landscape_find(rules->landscape, NAME_STORED);
    if (landscape) {
        if (edition_is_numbered(landscape->id) || edition_is_numbered(rules->landscape))
            rules->format = RULE_FILE_FORMAT_2;
        return;
    }
    for (int i = 0; landscape_at(i); i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", landscape_at(i)->name);
    field_problem(file->problems, "landscape", "\"%s\" is unknown; there are %s", rules->landscape,
                  known);
}

/* Without a title, "sand_storm" is shown as "Sand storm". */
static void read_title(struct strict_object *object, const char *key, char title[TITLE_SIZE])
{
    if (strict_text(object, "title", title, TITLE_SIZE) && *title)
        return;
    text_format(title, TITLE_SIZE, "%c%s", toupper((unsigned char)*key), key + 1);
    for (char *gap = title; (gap = strchr(gap, '_'));)
        *gap = ' ';
}

static void read_shop_item(struct strict_object *object, struct shop_item *shop_item)
{
    read_title(object, shop_item->key, shop_item->title);
    strict_text(object, "blurb", shop_item->blurb, sizeof shop_item->blurb);
    shop_item->price = strict_number(object, "price", 0, MAX_GOLD, 0);
    shop_item->start = strict_number_or(object, "start", 0, MAX_STOCK, "endless", ENDLESS, 0);
    shop_item->from_round = strict_number(object, "from_round", 1, MAX_ROUNDS, 1);
    shop_item->while_buried = strict_flag(object, "while_buried", true);
    shop_item->windup = strict_number(object, "windup", 0, MAX_TURNS, 0);
    shop_item->cooldown = strict_number(object, "cooldown", 0, MAX_TURNS, 0);
}

static void read_weapon(struct strict_object *object, struct rules *rules, int index)
{
    struct weapon *weapon = &rules->weapons[index];
    const struct shop_item *shop_item = &weapon->shop_item;

    read_shop_item(object, &weapon->shop_item);
    weapon->projectile =
        rule_read_link(object, "projectile", shop_item->key, rules, rules_find_projectile);

    struct strict_object gun = strict_member(object, "gun");
    weapon->gun = rule_read_gun(&gun);
    strict_close(&gun);

    if (index == 0 && (shop_item->start != ENDLESS || shop_item->from_round > 1 ||
                       !shop_item->while_buried || shop_item->windup || shop_item->cooldown))
        problems_add(object->problems, "the first weapon must always be ready: start \"endless\", "
                                       "and no from_round, while_buried, windup or cooldown");
}

static void read_item(struct strict_object *object, struct rules *rules, int index)
{
    struct item *item = &rules->items[index];

    if (rules_find_weapon(rules, item->shop_item.key) >= 0)
        problems_add(object->problems, "a weapon has this key too");
    read_shop_item(object, &item->shop_item);
    item->use = (enum item_use)strict_choice(object, "use", uses, ITEM_BY_CHOICE);
    item->status = -1;
    if (item->use == ITEM_FUEL)
        item->cells = strict_needed_number(object, "cells", 1, GRID_WIDTH);
    if (item->use == ITEM_BY_CHOICE || item->use == ITEM_BY_ITSELF)
        item->status =
            rule_read_link(object, "status", item->shop_item.key, rules, rules_find_status);
    if (item->use != ITEM_BY_CHOICE && item->shop_item.windup)
        field_problem(object->problems, "windup", "only an item used by choice can wind up");
    if (item->use == ITEM_BY_ITSELF && item->status >= 0 &&
        rules->statuses[item->status].effect != STATUS_BLOCK &&
        rules->statuses[item->status].effect != STATUS_CUSHION)
        field_problem(object->problems, "use",
                      "\"automatic\" needs a status that blocks or cushions");
}

static void read_status(struct strict_object *object, struct rules *rules, int index)
{
    struct status *status = &rules->statuses[index];
    int effect = strict_needed_choice(object, "effect", effects);

    read_title(object, status->key, status->title);
    object->vague = effect < 0;
    status->effect = (enum status_effect)max(effect, 0);
    if (effect == STATUS_BURN)
        status->amount = strict_needed_number(object, "amount", 1, MAX_HARM);
    if (effect == STATUS_ARMOUR)
        status->amount = strict_needed_number(object, "amount", 0, MAX_FACTOR);
    status->turns = strict_number_or(object, "turns", 1, MAX_TURNS, "endless", ENDLESS, ENDLESS);
    status->look = rule_read_status_look(object);
}

/* An array of struct rules that the file gives as an object. Every entry begins with its key. */
struct rule_table {
    const char *name;
    void *entries;
    size_t entry_size;
    int limit;
    int *count;
    void (*read)(struct strict_object *object, struct rules *rules, int index);
    const json_t *json;
};

static char *key_at(const struct rule_table *table, int index)
{
    return (char *)table->entries + (size_t)index * table->entry_size;
}

static bool is_key(const char *key)
{
    size_t length = strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_-");

    return length > 0 && length < KEY_SIZE && !key[length];
}

static void list_keys(struct strict_object *file, struct rule_table *table)
{
    const char *key;
    json_t *entry;

    strict_get(file, table->name);
    table->json = field_of_type(file->problems, file->json, table->name, JSON_OBJECT);

    size_t mark = problems_enter_key(file->problems, table->name);
    if (json_object_size(table->json) > (size_t)table->limit)
        problems_add(file->problems, "more than the limit of %d", table->limit);
    json_object_foreach ((json_t *)table->json, key, entry) {
        if (!is_key(key))
            field_problem(file->problems, key,
                          "a key is 1 to %d lower-case letters, digits, _ or -", KEY_SIZE - 1);
        else if (*table->count < table->limit)
            text_format(key_at(table, (*table->count)++), KEY_SIZE, "%s", key);
    }
    problems_leave(file->problems, mark);
}

static void read_entries(struct problems *problems, const struct rule_table *table,
                         struct rules *rules)
{
    size_t mark = problems_enter_key(problems, table->name);

    for (int i = 0; i < *table->count; i++) {
        const char *key = key_at(table, i);
        struct strict_object object = strict_open(problems, json_object_get(table->json, key),
                                                  problems_enter_key(problems, key));

        if (object.json)
            table->read(&object, rules, i);
        strict_close(&object);
    }
    problems_leave(problems, mark);
}

void rule_read_tables(struct strict_object *file, struct rules *rules)
{
    struct rule_table tables[] = {
        {"statuses", rules->statuses, sizeof *rules->statuses, MAX_STATUSES, &rules->status_count,
         read_status, NULL},
        {"weapons", rules->weapons, sizeof *rules->weapons, MAX_WEAPONS, &rules->weapon_count,
         read_weapon, NULL},
        {"items", rules->items, sizeof *rules->items, MAX_ITEMS, &rules->item_count, read_item,
         NULL},
        {"projectiles", rules->projectiles, sizeof *rules->projectiles, MAX_PROJECTILES,
         &rules->projectile_count, rule_read_projectile, NULL},
    };

    read_landscape(file, rules);
    read_round(file, rules);
    read_physics(file, &rules->physics);
    read_economy(file, &rules->economy);
    for (int i = 0; i < COUNT_OF(tables); i++)
        list_keys(file, &tables[i]);
    if (rules->weapon_count == 0)
        field_problem(file->problems, "weapons", "there must be at least one");
    for (int i = 0; i < COUNT_OF(tables); i++)
        read_entries(file->problems, &tables[i], rules);
}
