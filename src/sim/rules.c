#include "sim/rules.h"

#include <stddef.h>
#include <strings.h>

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
static int find(const void *table, size_t entry_size, int count, const char *key)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp((const char *)table + (size_t)i * entry_size, key) == 0)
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
    return find(rules->weapons, sizeof *rules->weapons, rules->weapon_count, key);
}

int rules_find_item(const struct rules *rules, const char *key)
{
    return find(rules->items, sizeof *rules->items, rules->item_count, key);
}

int rules_find_status(const struct rules *rules, const char *key)
{
    return find(rules->statuses, sizeof *rules->statuses, rules->status_count, key);
}

int rules_find_projectile(const struct rules *rules, const char *key)
{
    return find(rules->projectiles, sizeof *rules->projectiles, rules->projectile_count, key);
}

int rules_find_class(const struct rules *rules, const char *key)
{
    return find(rules->classes, sizeof *rules->classes, rules->class_count, key);
}

int rules_find_upgrade(const struct rules *rules, const char *key)
{
    return find(rules->upgrades, sizeof *rules->upgrades, rules->upgrade_count, key);
}

int rules_find_skill(const struct rules *rules, const char *key)
{
    return find(rules->skills, sizeof *rules->skills, rules->skill_count, key);
}

int rules_find_object(const struct rules *rules, const char *key)
{
    return find(rules->objects, sizeof *rules->objects, rules->object_count, key);
}

int rules_find_attack(const struct rules *rules, const char *key)
{
    const struct expedition_rules *content = &rules->expedition;

    return find(content->attacks, sizeof *content->attacks, content->attack_count, key);
}

int rules_find_enemy(const struct rules *rules, const char *key)
{
    const struct expedition_rules *content = &rules->expedition;

    return find(content->enemies, sizeof *content->enemies, content->enemy_count, key);
}
