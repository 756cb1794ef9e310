#include "format/rule_parts.h"

#include "base/text.h"
#include "sim/arith.h"
#include "sim/match.h"

#include <ctype.h>
#include <string.h>

enum { MAX_STOCK = 999, MAX_RATE = 10000 };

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

static bool needed_flag(struct form *form, const char *key)
{
    return form_require(form, key) && form_flag(form, key, false);
}

static struct form needed_member(struct form *file, const char *key)
{
    form_require(file, key);
    return form_member(file, key);
}

static void read_round(struct form *file, struct rules *rules)
{
    struct form form = needed_member(file, "round");

    rules->full_hp = form_needed_number(&form, "hp", 1, 999);
    rules->max_wind = form_needed_number(&form, "max_wind", 0, 9);
    rules->turn_cap = form_needed_number(&form, "turn_cap", MAX_PLAYERS, 120);
    form_close(&form);
}

static void read_physics(struct form *file, struct physics *physics)
{
    struct form form = needed_member(file, "physics");

    physics->gravity = form_needed_number(&form, "gravity", 1, 100);
    physics->muzzle_speed = form_needed_number(&form, "muzzle_speed", 64, 1398);
    physics->wind_pull = form_needed_number(&form, "wind_pull", 0, 20);
    physics->safe_fall = form_needed_number(&form, "safe_fall", 0, 1080);
    physics->fall_harm = form_needed_number(&form, "fall_harm", 0, MAX_HARM);
    physics->buried_cover = form_needed_number(&form, "buried_cover", 100, 1000);
    physics->burial_harm = form_needed_number(&form, "burial_harm", 0, MAX_HARM);
    physics->climb = form_needed_number(&form, "climb", 0, 64);
    physics->follow_ground = needed_flag(&form, "follow_ground");
    physics->dig_out = needed_flag(&form, "dig_out");
    form_close(&form);
}

static void read_economy(struct form *file, struct economy *economy)
{
    struct form form = needed_member(file, "economy");

    economy->start_gold = form_needed_number(&form, "start_gold", 0, MAX_GOLD);
    economy->damage_gold = form_needed_number(&form, "damage_gold", 0, MAX_RATE);
    economy->kill_gold = form_needed_number(&form, "kill_gold", 0, MAX_GOLD);
    economy->survival_gold = form_needed_number(&form, "survival_gold", 0, MAX_GOLD);
    economy->trailing_gold = form_needed_number(&form, "trailing_gold", 0, MAX_GOLD);
    economy->kill_score = form_needed_number(&form, "kill_score", 0, MAX_RATE);
    economy->survival_score = form_needed_number(&form, "survival_score", 0, MAX_RATE);
    economy->credit_overkill = needed_flag(&form, "credit_overkill");
    economy->credit_self = needed_flag(&form, "credit_self");
    form_close(&form);
}

static void read_landscape(struct form *file, struct rules *rules)
{
    char known[BLURB_SIZE] = "";

    if (!form_text(file, "landscape", rules->landscape, sizeof rules->landscape) ||
        landscape_find(rules->landscape))
        return;
    for (int i = 0; landscape_at(i); i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", landscape_at(i)->name);
    field_problem(file->problems, "landscape", "\"%s\" is unknown; there are %s", rules->landscape,
                  known);
}

/* Without a title, "sand_storm" is shown as "Sand storm". */
static void read_title(struct form *form, const char *key, char title[TITLE_SIZE])
{
    if (form_text(form, "title", title, TITLE_SIZE) && *title)
        return;
    text_format(title, TITLE_SIZE, "%c%s", toupper((unsigned char)*key), key + 1);
    for (char *gap = title; (gap = strchr(gap, '_'));)
        *gap = ' ';
}

static void read_ware(struct form *form, struct ware *ware)
{
    read_title(form, ware->key, ware->title);
    form_text(form, "blurb", ware->blurb, sizeof ware->blurb);
    ware->price = form_number(form, "price", 0, MAX_GOLD, 0);
    ware->start = form_number_or(form, "start", 0, MAX_STOCK, "endless", ENDLESS, 0);
    ware->from_round = form_number(form, "from_round", 1, MAX_ROUNDS, 1);
    ware->while_buried = form_flag(form, "while_buried", true);
    ware->windup = form_number(form, "windup", 0, MAX_TURNS, 0);
    ware->cooldown = form_number(form, "cooldown", 0, MAX_TURNS, 0);
}

static void read_weapon(struct form *form, struct rules *rules, int index)
{
    struct weapon *weapon = &rules->weapons[index];
    const struct ware *ware = &weapon->ware;

    read_ware(form, &weapon->ware);
    weapon->projectile =
        rule_read_link(form, "projectile", ware->key, rules, rules_find_projectile);

    struct form gun = form_member(form, "gun");
    weapon->gun = rule_read_gun(&gun);
    form_close(&gun);

    if (index == 0 && (ware->start != ENDLESS || ware->from_round > 1 || !ware->while_buried ||
                       ware->windup || ware->cooldown))
        problems_add(form->problems, "the first weapon must always be ready: start \"endless\", "
                                     "and no from_round, while_buried, windup or cooldown");
}

static void read_item(struct form *form, struct rules *rules, int index)
{
    struct item *item = &rules->items[index];

    if (rules_find_weapon(rules, item->ware.key) >= 0)
        problems_add(form->problems, "a weapon has this key too");
    read_ware(form, &item->ware);
    item->use = (enum item_use)form_choice(form, "use", uses, ITEM_BY_CHOICE);
    item->status = -1;
    if (item->use == ITEM_FUEL)
        item->cells = form_needed_number(form, "cells", 1, GRID_WIDTH);
    if (item->use == ITEM_BY_CHOICE || item->use == ITEM_BY_ITSELF)
        item->status = rule_read_link(form, "status", item->ware.key, rules, rules_find_status);
    if (item->use != ITEM_BY_CHOICE && item->ware.windup)
        field_problem(form->problems, "windup", "only an item used by choice can wind up");
    if (item->use == ITEM_BY_ITSELF && item->status >= 0 &&
        rules->statuses[item->status].effect != STATUS_BLOCK &&
        rules->statuses[item->status].effect != STATUS_CUSHION)
        field_problem(form->problems, "use",
                      "\"automatic\" needs a status that blocks or cushions");
}

static void read_status(struct form *form, struct rules *rules, int index)
{
    struct status *status = &rules->statuses[index];
    int effect = form_needed_choice(form, "effect", effects);

    read_title(form, status->key, status->title);
    form->vague = effect < 0;
    status->effect = (enum status_effect)max(effect, 0);
    if (effect == STATUS_BURN)
        status->amount = form_needed_number(form, "amount", 1, MAX_HARM);
    if (effect == STATUS_ARMOUR)
        status->amount = form_needed_number(form, "amount", 0, MAX_FACTOR);
    status->turns = form_number_or(form, "turns", 1, MAX_TURNS, "endless", ENDLESS, ENDLESS);
    status->look = rule_read_status_look(form);
}

/* An array of struct rules that the file gives as an object. Every entry begins with its key. */
struct rule_table {
    const char *name;
    void *entries;
    size_t entry_size;
    int limit;
    int *count;
    void (*read)(struct form *form, struct rules *rules, int index);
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

static void list_keys(struct form *file, struct rule_table *table)
{
    const char *key;
    json_t *entry;

    form_get(file, table->name);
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
        struct form form = form_open(problems, json_object_get(table->json, key),
                                     problems_enter_key(problems, key));

        if (form.json)
            table->read(&form, rules, i);
        form_close(&form);
    }
    problems_leave(problems, mark);
}

void rule_read_tables(struct form *file, struct rules *rules)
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
