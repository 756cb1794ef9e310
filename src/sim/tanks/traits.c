#include "sim/tanks/traits.h"

#include "base/arith.h"
#include "sim/tanks/wreck.h"

#include <stddef.h>

const struct trait_range trait_ranges[TRAITS] = {
    [TRAIT_HP] = {1, 999},           [TRAIT_WEIGHT] = {10, 9999},
    [TRAIT_DRIVE] = {0, GRID_WIDTH}, [TRAIT_CLIMB] = {0, 64},
    [TRAIT_JUMPS] = {0, MAX_JUMPS},  [TRAIT_LEAP] = {0, MAX_LEAP},
    [TRAIT_DAMAGE] = {0, 400},       [TRAIT_BLAST_HARM] = {0, 400},
    [TRAIT_GROUND_HARM] = {0, 400},  [TRAIT_WATER_HARM] = {-400, 400},
    [TRAIT_LAVA_HARM] = {-400, 400}, [TRAIT_FIRE_HARM] = {-400, 400},
    [TRAIT_EXPOSURE] = {1, 100},
};

const struct tank_class *tank_class(const struct match *match, int slot)
{
    int index = match->players[slot].tank_class;

    return index >= 0 ? &match->setup.rules->classes[index] : NULL;
}

int tank_kits(const struct match *match, int tank, const struct kit *kits[MAX_KITS])
{
    const struct rules *rules = match->setup.rules;
    int count = 0;

    if (tank >= MAX_PLAYERS) {
        kits[0] = &rules->objects[match->tanks[tank].type].kit;
        return 1;
    }

    const struct player *player = &match->players[tank];
    if (player->tank_class >= 0)
        kits[count++] = &rules->classes[player->tank_class].kit;
    for (int i = 0; i < player->upgrade_count; i++)
        kits[count++] = &rules->upgrades[player->upgrades[i]];
    return count;
}

enum {
    FIRST_CLASS = NO_KIT + 1,
    FIRST_OBJECT = FIRST_CLASS + MAX_CLASSES,
    FIRST_UPGRADE = FIRST_OBJECT + MAX_OBJECT_TYPES,
};

uint16_t tank_kit_number(const struct match *match, int tank, int place)
{
    if (tank >= MAX_PLAYERS)
        return (uint16_t)(FIRST_OBJECT + match->tanks[tank].type);

    const struct player *player = &match->players[tank];
    int upgrade = place - (player->tank_class >= 0);
    return (uint16_t)(upgrade < 0 ? FIRST_CLASS + player->tank_class
                                  : FIRST_UPGRADE + player->upgrades[upgrade]);
}

const struct kit *kit_of_number(const struct rules *rules, int number)
{
    if (number >= FIRST_UPGRADE)
        return &rules->upgrades[number - FIRST_UPGRADE];
    return number >= FIRST_OBJECT ? &rules->objects[number - FIRST_OBJECT].kit
                                  : &rules->classes[number - FIRST_CLASS].kit;
}

int tank_trait(const struct match *match, int tank, enum trait trait)
{
    const struct rules *rules = match->setup.rules;
    const struct kit *kits[MAX_KITS];
    int sum = rules->traits[trait];

    if ((trait == TRAIT_DRIVE || trait == TRAIT_JUMPS) && wreck_fires(match, tank))
        return 0;
    for (int i = tank_kits(match, tank, kits) - 1; i >= 0; i--)
        sum += kits[i]->traits[trait];
    for (int i = 0; i < rules->status_count; i++)
        if (match->tanks[tank].statuses[i])
            sum += rules->statuses[i].traits[trait];
    return clamp(sum, trait_ranges[trait].least, trait_ranges[trait].most);
}

const struct weapon *tank_weapon(const struct match *match, int tank, int weapon)
{
    const struct kit *kits[MAX_KITS];

    for (int i = weapon == 0 ? tank_kits(match, tank, kits) - 1 : -1; i >= 0; i--)
        if (kits[i]->weapon.gun.count > 0)
            return &kits[i]->weapon;
    return &match->setup.rules->weapons[weapon];
}

int tank_skill(const struct match *match, int tank)
{
    const struct kit *kits[MAX_KITS];

    for (int i = wreck_fires(match, tank) ? -1 : tank_kits(match, tank, kits) - 1; i >= 0; i--)
        if (kits[i]->skill >= 0)
            return kits[i]->skill;
    return -1;
}

const struct outline *tank_outline(const struct match *match, int tank)
{
    const struct rules *rules = match->setup.rules;

    if (tank >= MAX_PLAYERS)
        return &rules->objects[match->tanks[tank].type].outline;
    return tank_class(match, tank) ? &tank_class(match, tank)->outline : NULL;
}
