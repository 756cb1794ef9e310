#include "sim/match.h"

#include "base/arith.h"
#include "sim/deal.h"
#include "sim/mode.h"
#include "sim/shop_item.h"
#include "sim/tanks/traits.h"
#include "sim/trig.h"

#include <stddef.h>
#include <string.h>

enum { FIRST_ANGLE = 450, FIRST_POWER = 600 };

struct tank match_new_tank(const struct match *match, int slot)
{
    int usual = tank_trait(match, slot, TRAIT_HP), given = match->setup.starts[slot].hp;

    return (struct tank){
        .hp = given ? given : usual,
        .full_hp = max(usual, given),
        .alive = true,
        .burier = NO_BLAME,
        .flooder = NO_BLAME,
        .last_weapon = -1,
        .last_skill = -1,
    };
}

void match_init_player(struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    const struct start *start = &match->setup.starts[slot];

    match->players[slot] = (struct player){
        .gold = start->has_gold ? start->gold : rules->economy.start_gold,
        .angle = slot % 2 ? ANGLE_MAX - FIRST_ANGLE : FIRST_ANGLE,
        .power = FIRST_POWER,
        .tank_class = start->has_class ? start->tank_class : deal_class(&match->setup, slot, 0),
        .experience = start->experience,
        .upgrade_count = start->upgrade_count,
    };
    memcpy(match->players[slot].upgrades, start->upgrades, sizeof start->upgrades);
    for (int i = 0; i < rules_shop_item_count(rules); i++)
        shop_item_set_stock(match, slot, i,
                            start->stocked[i] ? start->stock[i] : rules_shop_item(rules, i)->start);
}

void match_init_on_ground(struct match *match, const struct setup *setup)
{
    struct setup kept = *setup; /* which may be the match's own */

    memset(match, 0, offsetof(struct match, ground));
    match->setup = kept;
    rules_govern_ground(kept.rules, &match->ground);
    match->phase = PHASE_SHOP;
    match->seat_count = kept.player_count;
    match->result.winner = NOBODY;
    match->flood_row = GRID_HEIGHT;
    for (int slot = 0; slot < kept.player_count; slot++) {
        match_init_player(match, slot);
        match->tanks[slot] = match_new_tank(match, slot);
    }
    if (kept.mode->open_match)
        kept.mode->open_match(match);
}

void match_init(struct match *match, const struct setup *setup)
{
    setup_make_ground(setup, setup->map_seed, &match->ground);
    match_init_on_ground(match, setup);
}

void match_copy(struct match *to, const struct match *from)
{
    memcpy(to, from, offsetof(struct match, ground));
    ground_copy(&to->ground, &from->ground);
}

void setup_make_ground(const struct setup *setup, uint32_t seed, struct ground *ground)
{
    if (setup->map)
        map_make(setup->map, ground, setup->rules->ground.neck);
    else
        landscape_build(setup->landscape, &setup->rules->structures, ground, seed,
                        setup->rules->ground.neck);
    rules_govern_ground(setup->rules, ground);
}

enum sky match_sky(const struct match *match)
{
    const struct setup *setup = &match->setup;

    if (setup->mode->sky)
        return setup->mode->sky(match);
    return setup->map ? setup->map->sky : setup->landscape ? setup->landscape->sky : SKY_DUSK;
}
