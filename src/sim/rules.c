#include "sim/rules.h"

#include "base/translate.h"

#include <stddef.h>
#include <strings.h>

void rules_govern_ground(const struct rules *rules, struct ground *ground)
{
    ground->neck = rules->ground.neck;
    ground->roll_after = rules->ground.roll_after;
    ground->even_split = rules->liquids.even_split;
}

int rules_shop_item_count(const struct rules *rules)
{
    return rules->weapon_count + rules->item_count;
}

const struct shop_item *rules_shop_item(const struct rules *rules, int shop_item)
{
    if (shop_item < rules->weapon_count)
        return &rules->weapons[shop_item].shop_item;
    return &rules->items[shop_item - rules->weapon_count].shop_item;
}

/*
 * Every table's entries begin with their key. Only letter case is ignored, since what a replay with
 * any other spelling of a key means is frozen. Whoever reads a user's new text folds it first.
 */
int rules_find_in(const void *entries, size_t entry_size, int count, const char *key)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp((const char *)entries + (size_t)i * entry_size, key) == 0)
            return i;
    return -1;
}

int rules_find_shop_item(const struct rules *rules, const char *key)
{
    int item = rules_find_item(rules, key);

    return item >= 0 ? rules->weapon_count + item : rules_find_weapon(rules, key);
}

int rules_find_weapon(const struct rules *rules, const char *key)
{
    return rules_find_in(rules->weapons, sizeof *rules->weapons, rules->weapon_count, key);
}

int rules_find_item(const struct rules *rules, const char *key)
{
    return rules_find_in(rules->items, sizeof *rules->items, rules->item_count, key);
}

int rules_find_status(const struct rules *rules, const char *key)
{
    return rules_find_in(rules->statuses, sizeof *rules->statuses, rules->status_count, key);
}

int rules_find_projectile(const struct rules *rules, const char *key)
{
    return rules_find_in(rules->projectiles, sizeof *rules->projectiles, rules->projectile_count,
                         key);
}

int rules_find_class(const struct rules *rules, const char *key)
{
    return rules_find_in(rules->classes, sizeof *rules->classes, rules->class_count, key);
}

int rules_find_upgrade(const struct rules *rules, const char *key)
{
    return rules_find_in(rules->upgrades, sizeof *rules->upgrades, rules->upgrade_count, key);
}

int rules_find_skill(const struct rules *rules, const char *key)
{
    return rules_find_in(rules->skills, sizeof *rules->skills, rules->skill_count, key);
}

int rules_find_object(const struct rules *rules, const char *key)
{
    return rules_find_in(rules->objects, sizeof *rules->objects, rules->object_count, key);
}

static const char *shop_item_key(const struct rules *rules, int index)
{
    return index < rules_shop_item_count(rules) ? rules_shop_item(rules, index)->key : "";
}

static const char *class_key(const struct rules *rules, int index)
{
    return rules->classes[index].kit.key;
}

static const char *upgrade_key(const struct rules *rules, int index)
{
    return rules->upgrades[index].key;
}

const struct key_table class_keys = {NC_("rule file", "class"), rules_find_class, class_key};
const struct key_table object_keys = {NC_("rule file", "object"), rules_find_object, NULL};
const struct key_table projectile_keys = {NC_("rule file", "projectile"), rules_find_projectile,
                                          NULL};
const struct key_table shop_item_keys = {N_("weapon or item"), rules_find_shop_item, shop_item_key};
const struct key_table skill_keys = {NC_("rule file", "skill"), rules_find_skill, NULL};
const struct key_table status_keys = {NC_("rule file", "status"), rules_find_status, NULL};
const struct key_table upgrade_keys = {NC_("rule file", "upgrade"), rules_find_upgrade,
                                       upgrade_key};
const struct key_table weapon_keys = {NC_("rule file", "weapon"), rules_find_weapon, NULL};
