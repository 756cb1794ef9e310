#include "modes/expedition/sim/build.h"

#include "base/hash.h"
#include "modes/expedition/sim/state.h"
#include "sim/tanks/promotion.h"
#include "sim/tanks/traits.h"

#include <stddef.h>

enum { OFFER_SALT = 0xE610 };

static bool lists(const int list[], int count, int upgrade)
{
    for (int i = 0; i < count; i++)
        if (list[i] == upgrade)
            return true;
    return false;
}

static bool takes_slot(const struct match *match, int upgrade)
{
    return match->setup.rules->upgrades[upgrade].family != FAMILY_NONE;
}

struct build build_of(const struct match *match)
{
    const struct player *player = &match->players[PLAYER];
    struct build build = {0};

    for (int i = 0; i < player->upgrade_count; i++)
        if (takes_slot(match, player->upgrades[i]))
            build.upgrades[build.count++] = player->upgrades[i];
    return build;
}

bool build_is_trailer(const struct rules *rules, int upgrade)
{
    for (int i = 0; i < expedition_rules(rules)->trailer_count; i++)
        if (expedition_rules(rules)->trailers[i] == upgrade)
            return true;
    return false;
}

int build_slots(const struct match *match)
{
    const struct player *player = &match->players[PLAYER];
    int slots = expedition_rules(match->setup.rules)->slots;

    for (int i = 0; slots > 0 && i < player->upgrade_count; i++)
        slots += build_is_trailer(match->setup.rules, player->upgrades[i]);
    return slots;
}

bool build_holds(const struct match *match, int upgrade)
{
    return promotion_owns(match, PLAYER, upgrade) && takes_slot(match, upgrade);
}

bool build_has_room(const struct match *match, int upgrade)
{
    int slots = build_slots(match);

    return match->players[PLAYER].upgrade_count < MAX_OWNED_UPGRADES &&
           (slots == 0 || !takes_slot(match, upgrade) || build_of(match).count < slots);
}

bool build_is_special_to(const struct tank_class *tank_class, int upgrade)
{
    for (int level = 0; tank_class->playable && level < MAX_LEVELS; level++)
        if (lists(tank_class->promotions[level].upgrades, tank_class->promotions[level].count,
                  upgrade))
            return true;
    return false;
}

static bool suits_class(const struct match *match, int upgrade)
{
    const struct rules *rules = match->setup.rules;
    bool reserved = false;

    for (int i = 0; i < rules->class_count; i++) {
        if (!build_is_special_to(&rules->classes[i], upgrade))
            continue;
        if (i == match->players[PLAYER].tank_class)
            return true;
        reserved = true;
    }
    return !reserved;
}

/* The sum is taken over the kits, since a tank keeps the last battle's statuses until the next. */
static bool could_jump_with(const struct match *match, const struct kit *kit)
{
    const struct kit *kits[MAX_KITS];
    int jumps = match->setup.rules->traits[TRAIT_JUMPS] + kit->traits[TRAIT_JUMPS];

    for (int i = tank_kits(match, PLAYER, kits) - 1; i >= 0; i--)
        jumps += kits[i]->traits[TRAIT_JUMPS];
    return jumps > 0;
}

static bool is_for_jumping(const struct kit *kit)
{
    return kit->hooks[KIT_ON_LAND].count > 0 || kit->traits[TRAIT_JUMPS] > 0 ||
           kit->traits[TRAIT_LEAP] > 0;
}

/* A dependant of several combinations needs one of the other upgrades of any of them. */
static bool has_what_it_needs(const struct match *match, int upgrade)
{
    const struct expedition_rules *content = expedition_rules(match->setup.rules);
    bool depends = false;

    for (const struct combination *combination = content->combinations;
         combination < content->combinations + content->combination_count; combination++) {
        if (!lists(combination->dependants, combination->dependant_count, upgrade))
            continue;
        depends = true;
        for (int i = 0; i < combination->source_count; i++)
            if (promotion_owns(match, PLAYER, combination->sources[i]))
                return true;
    }
    return !depends;
}

bool build_would_gain(const struct match *match, int upgrade)
{
    const struct kit *kit = &match->setup.rules->upgrades[upgrade];

    if (promotion_owns(match, PLAYER, upgrade))
        return false;
    return !expedition_rules(match->setup.rules)->fitting_offers ||
           (suits_class(match, upgrade) && has_what_it_needs(match, upgrade) &&
            (!is_for_jumping(kit) || could_jump_with(match, kit)));
}

static bool feeds(const struct combination *combination, int source, int user)
{
    return lists(combination->sources, combination->source_count, source) &&
           (lists(combination->users, combination->user_count, user) ||
            lists(combination->dependants, combination->dependant_count, user));
}

const struct combination *build_combination(const struct rules *rules, int upgrade, int other)
{
    const struct expedition_rules *content = expedition_rules(rules);

    for (const struct combination *combination = content->combinations;
         upgrade != other && combination < content->combinations + content->combination_count;
         combination++)
        if (feeds(combination, upgrade, other) || feeds(combination, other, upgrade))
            return combination;
    return NULL;
}

int build_partner(const struct match *match, int upgrade)
{
    struct build build = build_of(match);

    for (int i = 0; i < build.count; i++)
        if (build_combination(match->setup.rules, upgrade, build.upgrades[i]))
            return build.upgrades[i];
    return -1;
}

int build_deck(const struct match *match, uint32_t seed, int deck[MAX_UPGRADES])
{
    int all = match->setup.rules->upgrade_count, count = 0;

    for (int i = 0; i < all; i++)
        deck[i] = i;
    shuffle(deck, all, seed, OFFER_SALT, 0);
    for (int i = 0; i < all; i++)
        if (takes_slot(match, deck[i]) && build_would_gain(match, deck[i]))
            deck[count++] = deck[i];
    return count;
}
