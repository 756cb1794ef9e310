#include "sim/modes/front.h"

#include "base/arith.h"
#include "base/hash.h"
#include "landscape/front.h"
#include "sim/flag.h"
#include "sim/modes/deploy.h"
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

const struct front_rules *front_rules(const struct match *match)
{
    return &match->setup.rules
                ->fronts[match->front.attacker == NOBODY ? FRONT_CONQUEST : FRONT_BREAKTHROUGH];
}

static int list_side(const struct match *match, int side, int slots[MAX_PLAYERS])
{
    int count = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match_side(match, slot) == side)
            slots[count++] = slot;
    return count;
}

int front_first_slot(const struct match *match, int side)
{
    int slots[MAX_PLAYERS] = {0};

    list_side(match, side, slots);
    return slots[0];
}

int front_cycle_turns(const struct match *match)
{
    int slots[MAX_PLAYERS], count = list_side(match, 0, slots);

    return SIDES * max(count, match->setup.player_count - count);
}

int front_cycles(const struct match *match)
{
    return match->front.step / front_cycle_turns(match);
}

/* The sides alternate, and each goes through its players in order. */
static int slot_at(const struct match *match, int step)
{
    int opener = match->front.attacker == NOBODY
                     ? (int)(chance(match->setup.map_seed, 0, OPENER_SALT, 0) % SIDES)
                     : match->front.attacker;
    int slots[MAX_PLAYERS] = {0}, count = list_side(match, (opener + step) % SIDES, slots);

    return slots[step / SIDES % max(count, 1)];
}

int front_held(const struct match *match, int side)
{
    int value = 0;

    for (int i = 0; i < match->flag_count; i++)
        value += flag_counts_for(&match->flags[i], side) ? match->flags[i].value : 0;
    return value;
}

int front_drain(const struct match *match, int side)
{
    if (match->front.attacker != NOBODY)
        return side == match->front.attacker ? front_rules(match)->time_drain : 0;
    return max(front_held(match, !side) - front_held(match, side), 0) *
           front_rules(match)->point_drain;
}

bool front_is_open(const struct match *match, int flag)
{
    return match->front.attacker == NOBODY || flag == match->front.objective;
}

bool front_is_obstructed(const struct match *match, int flag)
{
    return match->flags[flag].blocked && match->front.attacker == NOBODY;
}

void front_survey(struct match *match, int attacker, int points)
{
    const struct map *map = match->setup.map;
    struct map_point chosen[MAX_POINTS];
    struct spot bases[SIDES];
    bool drawn = map && map->point_count > 0 && map->base_count == SIDES;

    match->front = (struct front){.attacker = attacker};
    if (!drawn) {
        front_lay_road(&match->ground);
        points = front_choose(&match->ground, match->setup.map_seed, points,
                              front_rules(match)->radius, chosen, bases);
    }
    for (int i = 0; i < (drawn ? map->point_count : points); i++)
        flag_plant(match, drawn ? &map->points[i] : &chosen[i]);
    for (int side = 0; side < SIDES; side++) {
        match->front.bases[side] =
            (drawn ? map->bases : bases)[attacker == NOBODY ? side : side != attacker];
        match->front.tickets[side] = attacker == !side ? 0 : front_rules(match)->tickets;
    }
}

int front_open_round(struct match *match)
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
    harm_report(turn, match, front_first_slot(match, side), NO_BLAME, event);
}

/* Defenders have no tickets to lose. */
static void take_tickets(struct turn *turn, struct match *match, int side, enum ticket_cause cause,
                         int count)
{
    int *tickets = &match->front.tickets[side];

    count = min(count, *tickets);
    *tickets -= count;
    if (count != 0)
        report(
            turn, match, side,
            (struct event){
                .kind = EVENT_TICKETS, .what = (int)cause, .amount = count, .measure = *tickets});
}

/* One that lost the ground from under it as it arrived comes back at once, and for nothing. */
static void count_wrecks(struct turn *turn, struct match *match)
{
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        const struct tank *tank = &match->tanks[slot];
        bool excused = tank->sheltered && slot != turn->slot;

        if (tank->alive || match->front.waits[slot] > 0)
            continue;
        match->front.waits[slot] = 1 + (excused ? 0 : front_rules(match)->sit_out);
        take_tickets(turn, match, match_side(match, slot), TICKETS_TANKS,
                     excused ? 0 : front_rules(match)->tank_tickets);
    }
}

static struct tank *gun_of(struct match *match, const struct flag *flag)
{
    for (struct tank *object = match->tanks + MAX_PLAYERS; object < match->tanks + MAX_TANKS;
         object++)
        if (object->alive && object->type == front_rules(match)->gun &&
            object->owner == front_first_slot(match, flag->owner) && flag_reaches(flag, object->at))
            return object;
    return NULL;
}

static void lose_flag(struct turn *turn, struct match *match, struct flag *flag)
{
    struct tank *gun = flag->asset == ASSET_GUN ? gun_of(match, flag) : NULL;

    if (gun)
        *gun = (struct tank){.born = gun->born};
    report(turn, match, flag->owner,
           (struct event){.kind = EVENT_NEUTRALISED, .what = (int)(flag - match->flags)});
    flag->owner = NOBODY;
}

static void win_flag(struct turn *turn, struct match *match, int index, int side)
{
    struct front *front = &match->front;

    match->flags[index].owner = side;
    report(turn, match, side, (struct event){.kind = EVENT_CAPTURED, .what = index});
    if (front->orders[side].kind == ORDER_ATTACK && front->orders[side].flag == index)
        front->orders[side].kind = ORDER_NONE;
    if (side == front->attacker) {
        front->objective++;
        front->orders[!side].kind = ORDER_NONE;
        take_tickets(turn, match, side, TICKETS_POINTS, -front_rules(match)->point_tickets);
    }
}

static void capture(struct turn *turn, struct match *match, int index)
{
    struct flag *flag = &match->flags[index];
    int lead = flag_tanks(match, flag, 0) - flag_tanks(match, flag, 1), side = lead < 0;

    flag->capture = clamp(flag->capture + lead * FLAG_TAKEN * front_rules(match)->capture /
                                              PERCENT / front_cycle_turns(match),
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
    report(turn, match, side, (struct event){.kind = EVENT_SUPPLIED, .what = weapon, .amount = 1});
}

static void end_cycle(struct turn *turn, struct match *match)
{
    const struct front_rules *rules = front_rules(match);

    for (int side = 0; side < SIDES; side++)
        take_tickets(turn, match, side,
                     match->front.attacker == NOBODY ? TICKETS_POINTS : TICKETS_TIME,
                     front_drain(match, side));
    for (int i = 0; i < match->flag_count && front_cycles(match) % rules->supply_every == 0; i++) {
        const struct flag *flag = &match->flags[i];
        struct point beside = {flag->at.x + (flag->at.x < MAP_UNITS / 2 ? -GUN_OFFSET : GUN_OFFSET),
                               flag->at.y};

        if (flag->owner == NOBODY || flag->blocked)
            continue;
        if (flag->asset == ASSET_SUPPLIES)
            supply(turn, match, i, flag->owner);
        if (flag->asset == ASSET_GUN && rules->gun >= 0 && !gun_of(match, flag))
            object_arrive(turn, match, rules->gun, front_first_slot(match, flag->owner), beside);
    }
}

void front_end_turn(struct turn *turn, struct match *match)
{
    struct front *front = &match->front;
    int objective = front->objective;

    count_wrecks(turn, match);
    for (int i = 0; i < match->flag_count && front->objective == objective; i++)
        if (front_is_open(match, i) && !front_is_obstructed(match, i))
            capture(turn, match, i);
    do {
        front->next = slot_at(match, ++front->step);
        if (front->step % front_cycle_turns(match) == 0)
            end_cycle(turn, match);
    } while (front->waits[front->next] > 0 && --front->waits[front->next] > 0);
}

int front_next_player(struct match *match)
{
    int slot = match->front.next;

    match->front.may_deploy = !match->tanks[slot].alive;
    match->tanks[slot].sheltered = false;
    if (match->front.may_deploy)
        deploy_again(match, slot, AT_BASE);
    return slot;
}

bool front_takes_turns(const struct match *match, int slot)
{
    return slot < match->setup.player_count;
}

uint32_t front_hash(uint32_t hash, const struct match *match)
{
    const struct front *front = &match->front;
    const int numbers[] = {front->tickets[0], front->tickets[1], front->step, front->objective};

    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = fnv_word(hash, (uint32_t)numbers[i]);
    for (int slot = 0; slot < match->setup.player_count; slot++)
        hash = fnv_word(hash, (uint32_t)(2 * front->waits[slot] + match->tanks[slot].sheltered));
    for (const struct flag *flag = match->flags; flag < match->flags + match->flag_count; flag++)
        hash = fnv_word(fnv_word(fnv_word(hash, (uint32_t)flag->at.y), (uint32_t)flag->owner),
                        (uint32_t)flag->capture);
    return hash;
}

void front_pay(struct match *match, int side, int score)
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
