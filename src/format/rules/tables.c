#include "format/rules/parts.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "sim/match.h"

#include <string.h>

static const char *const uses[] = {
    [ITEM_BY_CHOICE] = "choice",
    [ITEM_BY_ITSELF] = "automatic",
    [ITEM_FUEL] = "fuel",
    [ITEM_FORECAST] = "forecast",
    NULL,
};
static const char *const effects[] = {
    [STATUS_BLOCK] = "block",   [STATUS_CUSHION] = "cushion",
    [STATUS_BURN] = "burn",     [STATUS_ARMOUR] = "armour",
    [STATUS_PIN] = "pin",       [STATUS_JAM] = "jam",
    [STATUS_TRAITS] = "traits", NULL,
};

static void read_shop_item(struct members *object, struct shop_item *shop_item)
{
    rule_read_title(object, shop_item->key, shop_item->title);
    member_text(object, "blurb", shop_item->blurb, sizeof shop_item->blurb);
    shop_item->price = member_number(object, "price", 0, MAX_GOLD, 0);
    shop_item->start = member_number_or(object, "start", 0, MAX_STOCK, "endless", ENDLESS, 0);
    shop_item->from_round = member_number(object, "from_round", 1, MAX_ROUNDS, 1);
    shop_item->while_buried = member_flag(object, "while_buried", true);
    shop_item->windup = member_number(object, "windup", 0, MAX_TURNS, 0);
    shop_item->cooldown = member_number(object, "cooldown", 0, MAX_TURNS, 0);
}

static void read_weapon(struct members *object, struct rules *rules, int index)
{
    struct weapon *weapon = &rules->weapons[index];
    const struct shop_item *shop_item = &weapon->shop_item;

    read_shop_item(object, &weapon->shop_item);
    weapon->projectile =
        rule_read_link(object, "projectile", shop_item->key, rules, &projectile_keys);
    weapon->gun = rule_read_gun_member(object);
    if (index == 0 && (shop_item->start != ENDLESS || shop_item->from_round > 1 ||
                       !shop_item->while_buried || shop_item->windup || shop_item->cooldown))
        problems_add(object->problems,
                     _("the first weapon must always be ready: start \"endless\", "
                       "and no from_round, while_buried, windup or cooldown"));
}

static void read_item(struct members *object, struct rules *rules, int index)
{
    struct item *item = &rules->items[index];

    if (rules_find_weapon(rules, item->shop_item.key) >= 0)
        problems_add(object->problems, _("a weapon has this key too"));
    read_shop_item(object, &item->shop_item);
    item->use = (enum item_use)member_choice(object, "use", uses, ITEM_BY_CHOICE);
    item->status = -1;
    if (item->use == ITEM_FUEL)
        item->cells = member_needed_number(object, "cells", 1, GRID_WIDTH);
    if (item->use == ITEM_BY_CHOICE || item->use == ITEM_BY_ITSELF)
        item->status = rule_read_link(object, "status", item->shop_item.key, rules, &status_keys);
    if (item->use != ITEM_BY_CHOICE && item->shop_item.windup)
        problems_add_at(object->problems, "windup", _("only an item used by choice can wind up"));
    if (item->use == ITEM_BY_ITSELF && item->status >= 0 &&
        rules->statuses[item->status].effect != STATUS_BLOCK &&
        rules->statuses[item->status].effect != STATUS_CUSHION)
        problems_add_at(object->problems, "use",
                        _("\"automatic\" needs a status that blocks or cushions"));
}

static void read_status(struct members *object, struct rules *rules, int index)
{
    struct status *status = &rules->statuses[index];
    int effect = member_needed_choice(object, "effect", effects);

    rule_read_title(object, status->key, status->title);
    object->vague = effect < 0;
    status->effect = (enum status_effect)max(effect, 0);
    if (effect == STATUS_BURN)
        status->amount = member_needed_number(object, "amount", 1, MAX_HARM);
    if (effect == STATUS_ARMOUR)
        status->amount = member_needed_number(object, "amount", 0, MAX_FACTOR);
    if (effect == STATUS_TRAITS)
        rule_read_additions(object, status->traits);
    status->turns = member_number_or(object, "turns", 1, MAX_TURNS, "endless", ENDLESS, ENDLESS);
    status->doused = member_flag(object, "doused", false);
    status->look = rule_read_status_look(object);
}

static char *key_at(const struct rule_table *table, int index)
{
    return (char *)table->entries + (size_t)index * table->entry_size;
}

static bool is_key(const char *key)
{
    size_t length = strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_-");

    return length > 0 && length < KEY_SIZE && !key[length];
}

static void list_keys(struct members *file, struct rule_table *table)
{
    const char *key;
    json_t *entry;

    table->json = member_object(file, table->name);

    size_t mark = problems_enter_key(file->problems, table->name);
    if (json_object_size(table->json) > (size_t)table->limit)
        problems_add(file->problems, _("more than the limit of %d"), table->limit);
    json_object_foreach ((json_t *)table->json, key, entry) {
        if (!is_key(key))
            problems_add_at(file->problems, key,
                            _("a key is 1 to %d lower-case letters, digits, _ or -"), KEY_SIZE - 1);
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
        struct members object = members_open(problems, json_object_get(table->json, key),
                                             problems_enter_key(problems, key));

        if (object.json)
            table->read(&object, rules, i);
        members_close(&object);
    }
    problems_leave(problems, mark);
}

void rule_read_table_set(struct members *file, struct rules *rules, struct rule_table tables[],
                         int count)
{
    for (int i = 0; i < count; i++)
        list_keys(file, &tables[i]);
    for (int i = 0; i < count; i++)
        read_entries(file->problems, &tables[i], rules);
}

static void read_drops(struct members *file, struct rules *rules)
{
    static const char *const places[] = {"between", "near", NULL};
    const json_t *drops = member_array(file, "drops", MAX_DROPS);
    size_t mark = problems_enter_key(file->problems, "drops");

    for (size_t i = 0; i < json_array_size(drops); i++) {
        struct members object = members_open_element(file->problems, drops, i);
        struct drop *drop = &rules->drops[rules->drop_count++];

        drop->object = rule_read_link(&object, "object", NULL, rules, &object_keys);
        drop->start = member_number(&object, "start", 0, MAX_OBJECTS, 0);
        drop->every = member_number(&object, "every", 0, MAX_TURNS, 0);
        drop->near_tank = member_choice(&object, "where", places, 0);
        members_close(&object);
    }
    problems_leave(file->problems, mark);
}

static bool has_playable_class(const struct rules *rules)
{
    for (int i = 0; i < rules->class_count; i++)
        if (rules->classes[i].playable)
            return true;
    return false;
}

void rule_read_tables(struct members *file, struct rules *rules)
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
        {"skills", rules->skills, sizeof *rules->skills, MAX_SKILLS, &rules->skill_count,
         rule_read_skill, NULL},
        {"upgrades", rules->upgrades, sizeof *rules->upgrades, MAX_UPGRADES, &rules->upgrade_count,
         rule_read_upgrade, NULL},
        {"classes", rules->classes, sizeof *rules->classes, MAX_CLASSES, &rules->class_count,
         rule_read_class, NULL},
        {"objects", rules->objects, sizeof *rules->objects, MAX_OBJECT_TYPES, &rules->object_count,
         rule_read_object, NULL},
    };

    rule_read_table_set(file, rules, tables, COUNT_OF(tables));
    if (rules->weapon_count == 0)
        problems_add_at(file->problems, "weapons", _("there must be at least one"));
    if (rules->class_count > 0 && !has_playable_class(rules))
        problems_add_at(file->problems, "classes", _("at least one must be playable"));
    rules->on_turn = rule_read_hook(file, "on_turn", rules);
    rules->opening_status = rule_read_optional_link(file, "opening_status", rules, &status_keys);
    rules->wreck_weapon = rule_read_optional_link(file, "wreck_weapon", rules, &weapon_keys);
    read_drops(file, rules);
    rules->projectiles[PROJECTILE_OF_BLASTS].look.impact = IMPACT_SHOCK;
    rules->projectiles[PROJECTILE_OF_OTHER_ACTIONS].look.impact = IMPACT_NONE;
}
