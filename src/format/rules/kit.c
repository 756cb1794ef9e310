/* Classes, upgrades and objects, each of which is a kit and a little more. */
#include "format/rules/parts.h"

#include "base/text_fold.h"
#include "base/translate.h"
#include "sim/tanks/traits.h"

static const char *const trait_keys[TRAITS] = {
    [TRAIT_HP] = "hp",
    [TRAIT_WEIGHT] = "weight",
    [TRAIT_DRIVE] = "drive",
    [TRAIT_CLIMB] = "climb",
    [TRAIT_JUMPS] = "jumps",
    [TRAIT_LEAP] = "leap",
    [TRAIT_DAMAGE] = "damage",
    [TRAIT_BLAST_HARM] = "blast_harm",
    [TRAIT_GROUND_HARM] = "ground_harm",
    [TRAIT_WATER_HARM] = "water_harm",
    [TRAIT_LAVA_HARM] = "lava_harm",
    [TRAIT_FIRE_HARM] = "fire_harm",
    [TRAIT_EXPOSURE] = "exposure",
};
static const char *const hook_keys[KIT_HOOKS] = {
    [KIT_ON_TURN] = "on_turn",   [KIT_ON_HIT] = "on_hit",   [KIT_ON_KILL] = "on_kill",
    [KIT_ON_DEATH] = "on_death", [KIT_ON_LAND] = "on_land", [KIT_ON_IMPACT] = "on_impact",
    [KIT_ON_BURY] = "on_bury",
};

void rule_read_additions(struct members *object, int traits[TRAITS])
{
    struct members add = members_open_member(object, "add");

    for (int trait = 0; trait < TRAITS; trait++) {
        int span = trait_ranges[trait].most - trait_ranges[trait].least;

        traits[trait] = member_number(&add, trait_keys[trait], -span, span, 0);
    }
    members_close(&add);
}

/*
 * Reads the member "traits" of a class or an object. The file gives whole values, and the kit
 * stores how far each is from the rule set's.
 */
static void read_own_traits(struct members *object, const struct rules *rules, struct kit *kit)
{
    struct members traits = members_open_member(object, "traits");

    for (int trait = 0; trait < TRAITS; trait++)
        kit->traits[trait] = member_number(&traits, trait_keys[trait], trait_ranges[trait].least,
                                           trait_ranges[trait].most, rules->traits[trait]) -
                             rules->traits[trait];
    members_close(&traits);
}

static void read_mounts(struct members *object, struct rules *rules, struct kit *kit)
{
    const json_t *mounts = member_array(object, "mounts", MAX_MOUNTS);
    size_t mark = problems_enter_key(object->problems, "mounts");

    for (size_t i = 0; i < json_array_size(mounts); i++) {
        struct members entry = members_open_element(object->problems, mounts, i);
        struct mount *mount = &kit->mounts[kit->mount_count++];

        mount->projectile = rule_read_link(&entry, "projectile", NULL, rules, &projectile_keys);
        mount->gun = rule_read_gun_member(&entry);
        members_close(&entry);
    }
    problems_leave(object->problems, mark);
}

static void read_kit(struct members *object, struct rules *rules, struct kit *kit)
{
    kit->skill = -1;
    rule_read_title(object, kit->key, kit->title);
    member_text(object, "blurb", kit->blurb, sizeof kit->blurb);
    read_mounts(object, rules, kit);
    for (int kind = 0; kind < KIT_HOOKS; kind++)
        kit->hooks[kind] = rule_read_hook(object, hook_keys[kind], rules);
}

/* Reads a kit's member "weapon", which is priced and stocked as the rule set's first weapon is. */
static void read_weapon(struct members *object, struct rules *rules, struct weapon *weapon)
{
    struct members entry = members_open_member(object, "weapon");

    if (entry.json) {
        weapon->shop_item = rules->weapons[0].shop_item;
        member_text(&entry, "title", weapon->shop_item.title, TITLE_SIZE);
        member_text(&entry, "blurb", weapon->shop_item.blurb, BLURB_SIZE);
        weapon->projectile = rule_read_link(&entry, "projectile", NULL, rules, &projectile_keys);
        weapon->gun = rule_read_gun_member(&entry);
    }
    members_close(&entry);
}

void rule_read_stock(struct members *object, const struct rules *rules, bool endless,
                     int stock[MAX_SHOP_ITEMS], bool given[MAX_SHOP_ITEMS])
{
    struct members entries = members_open_member(object, "stock");
    const char *key;
    json_t *count;

    entries.vague = true;
    json_object_foreach ((json_t *)entries.json, key, count) {
        int shop_item = rules_find_shop_item(rules, text_fold(key).text);

        if (shop_item <= 0) {
            problems_add_at(entries.problems, key, "%s",
                            shop_item ? _("the rules have no such weapon or item")
                                      : _("the first weapon is always endless"));
            continue;
        }

        struct members entry = members_of(entries.problems, entries.json);
        if (given)
            given[shop_item] = true;
        stock[shop_item] = endless
                               ? member_number_or(&entry, key, 0, MAX_STOCK, "endless", ENDLESS, 0)
                               : member_number(&entry, key, 0, MAX_STOCK, 0);
    }
    members_close(&entries);
}

static void read_players_kit(struct members *object, struct rules *rules, struct kit *kit)
{
    read_kit(object, rules, kit);
    read_weapon(object, rules, &kit->weapon);
    kit->skill = rule_read_optional_link(object, "skill", rules, &skill_keys);
    rule_read_stock(object, rules, false, kit->stock, NULL);
}

/*
 * Reports an upgrade that one class is offered twice. The game tells which promotions a player has
 * taken by the upgrades that they have, so each must be unique.
 */
static void check_offered_once(struct problems *problems, const struct rules *rules,
                               const struct offer *offer, bool offered[MAX_UPGRADES])
{
    for (int i = 0; i < offer->count; i++) {
        if (offered[offer->upgrades[i]])
            problems_add(problems, _("this class is offered \"%s\" twice"),
                         rules->upgrades[offer->upgrades[i]].key);
        offered[offer->upgrades[i]] = true;
    }
}

static void read_promotions(struct members *object, const struct rules *rules,
                            struct offer promotions[MAX_LEVELS])
{
    const json_t *levels = member_array(object, "promotions", MAX_LEVELS);
    size_t mark = problems_enter_key(object->problems, "promotions");
    bool offered[MAX_UPGRADES] = {false};

    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *list = json_array_get(levels, i);
        size_t inner = problems_enter_index(object->problems, i);

        if (json_array_size(list) < 1 || json_array_size(list) > MAX_CHOICES)
            problems_add(object->problems, _("expected a list of 1 to %d upgrades"), MAX_CHOICES);
        else
            promotions[i].count = rule_read_link_list(object->problems, list, rules, &upgrade_keys,
                                                      promotions[i].upgrades);
        check_offered_once(object->problems, rules, &promotions[i], offered);
        problems_leave(object->problems, inner);
    }
    problems_leave(object->problems, mark);
}

void rule_read_class(struct members *object, struct rules *rules, int index)
{
    struct tank_class *tank_class = &rules->classes[index];

    read_players_kit(object, rules, &tank_class->kit);
    read_own_traits(object, rules, &tank_class->kit);
    read_promotions(object, rules, tank_class->promotions);
    tank_class->playable = member_flag(object, "playable", true);
    tank_class->outline = rule_read_outline(object);
}

void rule_read_upgrade(struct members *object, struct rules *rules, int index)
{
    read_players_kit(object, rules, &rules->upgrades[index]);
    rule_read_additions(object, rules->upgrades[index].traits);
    rules->upgrades[index].family = rule_read_family(object, "family");
}

static void read_contents(struct members *object, const struct rules *rules,
                          struct object_type *type)
{
    const json_t *contents = member_array(object, "contents", MAX_CONTENTS);
    size_t mark = problems_enter_key(object->problems, "contents");

    for (size_t i = 0; i < json_array_size(contents); i++) {
        struct members entry = members_open_element(object->problems, contents, i);
        struct content *content = &type->contents[type->content_count++];

        content->shop_item = rule_read_optional_link(&entry, "supply", rules, &shop_item_keys);
        content->count = member_number(&entry, "count", 1, MAX_STOCK, 1);
        content->heal = member_number(&entry, "hp", 0, MAX_HP, 0);
        content->gold = member_number(&entry, "gold", 0, MAX_GOLD, 0);
        members_close(&entry);
    }
    problems_leave(object->problems, mark);
}

void rule_read_object(struct members *object, struct rules *rules, int index)
{
    struct object_type *type = &rules->objects[index];

    read_kit(object, rules, &type->kit);
    read_own_traits(object, rules, &type->kit);
    read_contents(object, rules, type);
    type->most = member_number(object, "most", 1, MAX_OBJECTS, MAX_OBJECTS);
    type->outline = rule_read_outline(object);
}
