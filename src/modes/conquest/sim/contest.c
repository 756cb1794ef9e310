#include "modes/conquest/sim/contest.h"

#include "base/arith.h"
#include "base/hash.h"
#include "modes/conquest/sim/deploy.h"
#include "modes/conquest/sim/flag_sites.h"
#include "sim/field/flag.h"
#include "sim/round.h"
#include "sim/shop_item.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/object.h"
#include "sim/tanks/tank.h"

enum { OPENER_SALT = 0x09E4, SUPPLY_SALT = 0x5991, GUN_OFFSET = 20 * CELL_UNITS };

const char *ticket_cause_name(enum ticket_cause cause)
{
    static const char *const names[TICKET_CAUSES] = {"points", "tanks", "time"};

    return names[cause];
}

const struct event_spec conquest_events[] = {
    [CONQUEST_CAPTURED] = {"captured", ABOUT_FLAG, "point", NULL, NULL, HARMLESS, 0},
    [CONQUEST_NEUTRALISED] = {"neutralised", ABOUT_FLAG, "point", NULL, NULL, HARMLESS, 0},
    [CONQUEST_TICKETS] = {"tickets", ABOUT_MODE, "cause", "lost", "left", HARMLESS, 0},
    [CONQUEST_SUPPLIED] = {"supplied", ABOUT_SHOP_ITEM, "what", NULL, NULL, HARMLESS, 0},
    {0},
};

const char *conquest_event_key(const struct rules *rules, const struct event *event)
{
    (void)rules;
    return ticket_cause_name((enum ticket_cause)event->what);
}

static int list_side(const struct match *match, int side, int slots[MAX_PLAYERS])
{
    int count = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match_side(match, slot) == side)
            slots[count++] = slot;
    return count;
}

int conquest_first_slot(const struct match *match, int side)
{
    int slots[MAX_PLAYERS] = {0};

    list_side(match, side, slots);
    return slots[0];
}

/* How many turns a cycle has: two for each player of the larger side. */
static int cycle_turns(const struct match *match)
{
    int slots[MAX_PLAYERS], count = list_side(match, 0, slots);

    return SIDES * max(count, match->setup.player_count - count);
}

int conquest_cycles(const struct match *match)
{
    return conquest_of(match)->step / cycle_turns(match);
}

/* The sides alternate, and each goes through its players in order. */
static int slot_at(const struct match *match, int step)
{
    int opener = conquest_of(match)->attacker == NOBODY
                     ? (int)(chance(match->setup.map_seed, 0, OPENER_SALT, 0) % SIDES)
                     : conquest_of(match)->attacker;
    int slots[MAX_PLAYERS] = {0}, count = list_side(match, (opener + step) % SIDES, slots);

    return slots[step / SIDES % max(count, 1)];
}

int conquest_held(const struct match *match, int side)
{
    int value = 0;

    for (int i = 0; i < match->flag_count; i++)
        value += flag_counts_for(&match->flags[i], side) ? match->flags[i].value : 0;
    return value;
}

int conquest_drain(const struct match *match, int side)
{
    if (conquest_of(match)->attacker != NOBODY)
        return side == conquest_of(match)->attacker ? conquest_rules(match)->time_drain : 0;
    return max(conquest_held(match, !side) - conquest_held(match, side), 0) *
           conquest_rules(match)->flag_drain;
}

bool conquest_is_open(const struct match *match, int flag)
{
    return conquest_of(match)->attacker == NOBODY || flag == conquest_of(match)->objective;
}

bool conquest_is_obstructed(const struct match *match, int flag)
{
    return match->flags[flag].blocked && conquest_of(match)->attacker == NOBODY;
}

void conquest_survey(struct match *match, int attacker, int flags)
{
    const struct map *map = match->setup.map;
    struct flag_site chosen[MAX_FLAGS];
    struct spot bases[SIDES];
    bool drawn = map && map->flag_count > 0 && map->base_count == SIDES;

    *conquest_to_change(match) = (struct conquest){.attacker = attacker};
    if (!drawn) {
        int radius = conquest_rules(match)->radius;
        struct layout layout;

        round_lay_road(match);
        flags = round_layout(match, &layout)
                    ? flag_sites_along(&layout, flags, radius, chosen, bases)
                    : flag_sites_choose(&match->ground, match->setup.map_seed, flags, radius,
                                        chosen, bases);
    }
    for (int i = 0; i < (drawn ? map->flag_count : flags); i++)
        flag_plant(match, drawn ? &map->flags[i] : &chosen[i]);
    for (int side = 0; side < SIDES; side++) {
        conquest_to_change(match)->bases[side] =
            (drawn ? map->bases : bases)[attacker == NOBODY ? side : side != attacker];
        conquest_to_change(match)->tickets[side] =
            attacker == !side ? 0 : conquest_rules(match)->tickets;
    }
}

int conquest_open_round(struct match *match)
{
    for (int slot = 0; slot < match->setup.player_count; slot++)
        match->tanks[slot].alive = false;
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        deploy_at_start(match, slot);
        match->spawns[slot] = match->tanks[slot].at.x / CELL_UNITS;
    }
    return slot_at(match, 0);
}

static void report(struct turn *turn, const struct match *match, int side, struct event event)
{
    event.kind = EVENT_OF_MODE;
    harm_report(turn, match, conquest_first_slot(match, side), NO_BLAME, event);
}

/* Defenders have no tickets to lose. */
static void take_tickets(struct turn *turn, struct match *match, int side, enum ticket_cause cause,
                         int count)
{
    int *tickets = &conquest_to_change(match)->tickets[side];

    count = min(count, *tickets);
    *tickets -= count;
    if (count != 0)
        report(turn, match, side,
               (struct event){.mode_kind = CONQUEST_TICKETS,
                              .what = (int)cause,
                              .amount = count,
                              .measure = *tickets});
}

/*
 * Counts the new wrecks. A tank that lost the ground from under it as it arrived comes back at
 * once, and costs no tickets.
 */
static void count_wrecks(struct turn *turn, struct match *match)
{
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        const struct tank *tank = &match->tanks[slot];
        bool excused = tank->sheltered && slot != turn->slot;

        if (tank->alive || conquest_of(match)->waits[slot] > 0)
            continue;
        conquest_to_change(match)->waits[slot] = 1 + (excused ? 0 : conquest_rules(match)->sit_out);
        take_tickets(turn, match, match_side(match, slot), TICKETS_TANKS,
                     excused ? 0 : conquest_rules(match)->tank_tickets);
    }
}

static struct tank *gun_of(struct match *match, const struct flag *flag)
{
    for (struct tank *object = match->tanks + MAX_PLAYERS; object < match->tanks + MAX_TANKS;
         object++)
        if (object->alive && object->type == conquest_rules(match)->gun &&
            object->owner == conquest_first_slot(match, flag->owner) &&
            flag_reaches(flag, object->at))
            return object;
    return NULL;
}

static void lose_flag(struct turn *turn, struct match *match, struct flag *flag)
{
    struct tank *gun = flag->asset == ASSET_GUN ? gun_of(match, flag) : NULL;

    if (gun)
        *gun = (struct tank){.born = gun->born};
    report(turn, match, flag->owner,
           (struct event){.mode_kind = CONQUEST_NEUTRALISED, .what = (int)(flag - match->flags)});
    flag->owner = NOBODY;
}

static void win_flag(struct turn *turn, struct match *match, int index, int side)
{
    struct conquest *conquest = conquest_to_change(match);

    match->flags[index].owner = side;
    report(turn, match, side, (struct event){.mode_kind = CONQUEST_CAPTURED, .what = index});
    if (conquest->orders[side].kind == ORDER_ATTACK && conquest->orders[side].flag == index)
        conquest->orders[side].kind = ORDER_NONE;
    if (side == conquest->attacker) {
        conquest->objective++;
        conquest->orders[!side].kind = ORDER_NONE;
        take_tickets(turn, match, side, TICKETS_FLAGS, -conquest_rules(match)->flag_tickets);
    }
}

static void capture(struct turn *turn, struct match *match, int index)
{
    struct flag *flag = &match->flags[index];
    int lead = flag_tanks(match, flag, 0) - flag_tanks(match, flag, 1), side = lead < 0;

    flag->capture = clamp(flag->capture + lead * FLAG_TAKEN * conquest_rules(match)->capture /
                                              PERCENT / cycle_turns(match),
                          -FLAG_TAKEN, FLAG_TAKEN);
    if (flag->owner != NOBODY && (flag->owner ? flag->capture >= 0 : flag->capture <= 0))
        lose_flag(turn, match, flag);
    if (lead != 0 && flag->owner != side && flag->capture == (side ? -FLAG_TAKEN : FLAG_TAKEN))
        win_flag(turn, match, index, side);
}

static void supply(struct turn *turn, struct match *match, int flag, int side)
{
    const struct rules *rules = match->setup.rules;
    int sold[MAX_WEAPONS], count = 0, slots[MAX_PLAYERS];

    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        if (rules->weapons[weapon].shop_item.price > 0)
            sold[count++] = weapon;
    if (count == 0)
        return;
    int weapon = sold[chance(turn->seed, flag, SUPPLY_SALT, 0) % (uint32_t)count];

    for (int i = list_side(match, side, slots) - 1; i >= 0; i--)
        shop_item_give(match, slots[i], weapon, 1);
    report(turn, match, side,
           (struct event){.mode_kind = CONQUEST_SUPPLIED, .what = weapon, .amount = 1});
}

static void end_cycle(struct turn *turn, struct match *match)
{
    const struct conquest_rules *rules = conquest_rules(match);

    flags_float(match, rules->buoyancy);
    for (int side = 0; side < SIDES; side++)
        take_tickets(turn, match, side,
                     conquest_of(match)->attacker == NOBODY ? TICKETS_FLAGS : TICKETS_TIME,
                     conquest_drain(match, side));
    for (int i = 0; i < match->flag_count && conquest_cycles(match) % rules->supply_every == 0;
         i++) {
        const struct flag *flag = &match->flags[i];
        struct point beside = {flag->at.x + (flag->at.x < MAP_UNITS / 2 ? -GUN_OFFSET : GUN_OFFSET),
                               flag->at.y};

        if (flag->owner == NOBODY || flag->blocked)
            continue;
        if (flag->asset == ASSET_SUPPLIES)
            supply(turn, match, i, flag->owner);
        if (flag->asset == ASSET_GUN && rules->gun >= 0 && !gun_of(match, flag))
            object_arrive(turn, match, rules->gun, conquest_first_slot(match, flag->owner), beside);
    }
}

void conquest_end_turn(struct turn *turn, struct match *match)
{
    struct conquest *conquest = conquest_to_change(match);
    int objective = conquest->objective;

    count_wrecks(turn, match);
    for (int i = 0; i < match->flag_count && conquest->objective == objective; i++)
        if (conquest_is_open(match, i) && !conquest_is_obstructed(match, i))
            capture(turn, match, i);
    do {
        conquest->next = slot_at(match, ++conquest->step);
        if (conquest->step % cycle_turns(match) == 0)
            end_cycle(turn, match);
    } while (conquest->waits[conquest->next] > 0 && --conquest->waits[conquest->next] > 0);
}

int conquest_next_player(struct match *match)
{
    int slot = conquest_of(match)->next;

    conquest_to_change(match)->may_deploy = !match->tanks[slot].alive;
    match->tanks[slot].sheltered = false;
    if (conquest_of(match)->may_deploy)
        deploy_again(match, slot, AT_BASE);
    return slot;
}

bool conquest_takes_turns(const struct match *match, int slot)
{
    return slot < match->setup.player_count;
}

uint32_t conquest_hash(uint32_t hash, const struct match *match)
{
    const struct conquest *conquest = conquest_of(match);
    const int numbers[] = {conquest->tickets[0], conquest->tickets[1], conquest->step,
                           conquest->objective};

    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = fnv_word(hash, (uint32_t)numbers[i]);
    for (int slot = 0; slot < match->setup.player_count; slot++)
        hash = fnv_word(hash, (uint32_t)(2 * conquest->waits[slot] + match->tanks[slot].sheltered));
    for (const struct flag *flag = match->flags; flag < match->flags + match->flag_count; flag++)
        hash = fnv_word(fnv_word(fnv_word(hash, (uint32_t)flag->at.y), (uint32_t)flag->owner),
                        (uint32_t)flag->capture);
    return hash;
}

void conquest_pay(struct match *match, int side, int score)
{
    int slots[MAX_PLAYERS], count = list_side(match, side, slots);

    for (int i = 0; i < count; i++) {
        struct player *player = &match->players[slots[i]];
        struct reward *reward = &match->result.rewards[slots[i]];

        *reward = (struct reward){.kills = player->kills,
                                  .win_score = score / count + (i < score % count)};
        total_add(&player->score, reward->win_score);
        reward->score = player->score;
        player->kills = player->damage_done = 0;
    }
}
