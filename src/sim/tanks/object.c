#include "sim/tanks/object.h"

#include "base/hash.h"
#include "sim/shop_item.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

/* Stored games depend on both numbers. The first object rolls FIRST_CRATE_DIE for its contents. */
enum { CONTENT_SALT = 0xC4A7, FIRST_CRATE_DIE = 6 };

/* The owner's oldest of this type if they have their most, or else any free place. */
static int place_for(const struct match *match, int type, int owner)
{
    int unused = NOBODY, oldest = NOBODY, owned = 0;

    for (int i = MAX_TANKS - 1; i >= MAX_PLAYERS; i--) {
        const struct tank *object = &match->tanks[i];

        if (!object->alive) {
            unused = unused == NOBODY || object->born <= match->tanks[unused].born ? i : unused;
        } else if (object->type == type && object->owner == owner) {
            owned++;
            oldest = oldest == NOBODY || object->born <= match->tanks[oldest].born ? i : oldest;
        }
    }
    return owned >= match->setup.rules->objects[type].most ? oldest : unused;
}

int object_place(struct match *match, int type, int owner, struct point at)
{
    int index = place_for(match, type, owner);

    if (at.x < 0 || at.x >= MAP_UNITS)
        return NOBODY;
    at = tank_drop(match, tank_surface(match, tank_on_grid(at)));
    if (index == NOBODY || tank_out_of_map(at))
        return NOBODY;

    struct tank *object = &match->tanks[index];
    *object = (struct tank){
        .at = at,
        .alive = true,
        .burier = NO_BLAME,
        .flooder = NO_BLAME,
        .type = type,
        .owner = owner,
        .born = match->turn,
    };
    object->hp = object->full_hp = tank_trait(match, index, TRAIT_HP);
    return index;
}

void object_arrive(struct turn *turn, struct match *match, int type, int owner, struct point at)
{
    int index = object_place(match, type, owner, at);

    if (index == NOBODY)
        return;
    turn->tanks[index] = tank_in_turn_at(match->tanks[index].at);
    harm_report(turn, match, index, (struct blame){owner, NO_WEAPON, NO_KIT},
                (struct event){.kind = EVENT_PLACED});
}

bool object_acts_now(const struct match *match, int tank)
{
    int owner = match->tanks[tank].owner;

    return owner == NOBODY || owner == match->active || !match->tanks[owner].alive;
}

/* Chance is asked only now, so nothing in the match says what a crate holds. */
static void open_crate(struct turn *turn, struct match *match, int slot, int crate)
{
    const struct object_type *type = &match->setup.rules->objects[match->tanks[crate].type];
    uint32_t roll = chance(turn->seed, FIRST_CRATE_DIE + crate - MAX_PLAYERS, CONTENT_SALT, 0) %
                    (uint32_t)type->content_count;
    struct content content = type->contents[roll];

    /* What the player has no room for is paid out instead. */
    if (content.shop_item >= 0 && !shop_item_give(match, slot, content.shop_item, content.count)) {
        content.gold += rules_shop_item(match->setup.rules, content.shop_item)->price;
        content.shop_item = -1;
    }
    total_add(&match->players[slot].gold, content.gold);
    match->tanks[crate].alive = false;
    match->tanks[crate].hp = 0;
    harm_report(turn, match, slot, NO_BLAME,
                (struct event){.kind = EVENT_PICKUP,
                               .what = content.shop_item,
                               .amount = content.shop_item >= 0 ? content.count : 0,
                               .measure = content.gold,
                               .object = crate});
    harm_heal(turn, match, slot, NO_BLAME, content.heal);
    harm_give_experience(turn, match, slot, match->setup.rules->experience.pickup);
}

void object_pick_up(struct turn *turn, struct match *match, int slot, unsigned crates)
{
    for (int crate = MAX_PLAYERS; crate < MAX_TANKS; crate++)
        if (crates >> crate & 1)
            open_crate(turn, match, slot, crate);
}
