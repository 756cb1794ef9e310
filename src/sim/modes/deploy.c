#include "sim/modes/deploy.h"

#include "base/arith.h"
#include "base/translate.h"
#include "sim/flag.h"
#include "sim/mode.h"
#include "sim/round.h"
#include "sim/tanks/route.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>

enum { STEP = 8, MARGIN = 10, ELBOW_ROOM = 30, WAY_OUT = 40 }; /* in cells */

static bool has_room(const struct match *match, int slot)
{
    for (int other = 0; other < MAX_TANKS; other++)
        if (other != slot && match->tanks[other].alive &&
            tank_distance(match->tanks[other].at, match->tanks[slot].at) < ELBOW_ROOM * CELL_UNITS)
            return false;
    return true;
}

static bool has_way_out(const struct match *match, int slot)
{
    int way = match->tanks[slot].at.x < MAP_UNITS / 2 ? 1 : -1;
    struct route route;

    route_plan(match, slot, &(struct command){.drive = way * WAY_OUT}, &route);
    return (route.cells == WAY_OUT || route.drive_left == 0) && !route.out_of_map &&
           !route.touches_lava;
}

void deploy_near(struct match *match, int slot, struct spot spot)
{
    for (int demands = 2; demands >= 0; demands--) {
        for (int i = 0; i < 2 * GRID_WIDTH / STEP; i++) {
            int x = spot.x + (i % 2 == (spot.x < GRID_WIDTH / 2) ? -1 : 1) * ((i + 1) / 2 * STEP);

            if (x < MARGIN || x >= GRID_WIDTH - MARGIN)
                continue;
            round_place_tank(match, slot, (struct spot){x, spot.y});
            struct point at = match->tanks[slot].at;

            if (!tank_out_of_map(at) && (demands < 1 || tank_liquid(match, at) == EMPTY) &&
                (demands < 2 || (has_room(match, slot) && has_way_out(match, slot))))
                return;
        }
    }
}

struct spot deploy_spot(const struct match *match, int slot, int site)
{
    if (site == AT_BASE)
        return match->front.bases[match_side(match, slot)];
    struct point at = match->flags[site].at;

    return (struct spot){at.x / CELL_UNITS, at.y / CELL_UNITS - FLAG_HEIGHT};
}

/* Defenders begin one point behind the first objective, from which they fall back. */
void deploy_at_start(struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    bool defends = match->front.attacker == !match_side(match, slot);

    deploy_near(match, slot,
                deploy_spot(match, slot, defends && match->flag_count > 1 ? 1 : AT_BASE));
    if (rules->opening_status >= 0)
        match->tanks[slot].statuses[rules->opening_status] =
            rules->statuses[rules->opening_status].turns;
}

void deploy_again(struct match *match, int slot, int site)
{
    deploy_near(match, slot, deploy_spot(match, slot, site));
    match->tanks[slot].sheltered = true;
    for (int other = 0; other < MAX_PLAYERS; other++)
        match->rangings[slot][other] = match->rangings[other][slot] = (struct ranging){0};
}

/* Nobody comes in on a point that is being fought over, or defends one from inside it. */
bool deploy_site_is_offered(const struct match *match, int site)
{
    if (match->phase != PHASE_ROUND || !match->front.may_deploy || site < AT_BASE ||
        site >= match->flag_count)
        return false;
    int side = match_side(match, match->active);

    return site == AT_BASE || (flag_counts_for(&match->flags[site], side) &&
                               flag_tanks(match, &match->flags[site], !side) == 0 &&
                               (match->front.attacker == NOBODY || site != match->front.objective));
}

bool deploy_class_is_offered(const struct match *match, int tank_class)
{
    const struct rules *rules = match->setup.rules;

    return tank_class == match->players[match->active].tank_class ||
           (tank_class >= 0 && tank_class < rules->class_count &&
            rules->classes[tank_class].playable);
}

static const char *refuse_deployment(const struct match *match, const struct record *record)
{
    return record->slot == match->active && deploy_site_is_offered(match, record->where) &&
                   deploy_class_is_offered(match, record->what)
               ? NULL
               : N_("a deployment that this player is not offered now");
}

static bool deploy(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    match->players[match->active].tank_class = record->what;
    match->front.may_deploy = false;
    deploy_again(match, match->active, record->where);
    return true;
}

const struct record_kind deploy_record = {
    .name = "deploy",
    .called = N_("a deployment"),
    .explained = N_("%s comes back\n"),
    .moment = IN_TURN,
    .what = {"what", .keys = &class_keys, .optional = true},
    .where = {"point", .count = MAX_POINTS},
    .refusal = refuse_deployment,
    .apply = deploy,
};

static const char *refuse_order(const struct match *match, const struct record *record)
{
    bool has_flag = record->where >= 0 && record->where < match->flag_count;

    return record->slot == match->active && (record->what == ORDER_NONE || has_flag)
               ? NULL
               : N_("an order that this player cannot give now");
}

static bool give_order(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    match->front.orders[match_side(match, record->slot)] =
        (struct order){(enum order_kind)record->what, record->where};
    return true;
}

static const char *const order_words[] = {
    [ORDER_NONE] = "none", [ORDER_ATTACK] = "attack", [ORDER_DEFEND] = "defend", NULL};

const struct record_kind order_record = {
    .name = "order",
    .called = N_("an order"),
    .moment = IN_TURN,
    .what = {"what", .words = order_words},
    .where = {"point", .count = MAX_POINTS},
    .refusal = refuse_order,
    .apply = give_order,
};

const struct record_kind *const front_records[] = {&deploy_record, &order_record, NULL};
