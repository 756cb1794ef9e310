#include "modes/expedition/sim/battle/gait.h"

#include "base/arith.h"
#include "base/hash.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/battle/gunnery.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

#include <limits.h>
#include <stdlib.h>

enum { ROAM_SALT = 0xE680 };

/* The cells that a move keeps from other tanks, and from the map's sides. */
enum { ELBOW_ROOM = 30, MARGIN = 45 };

/* What a place costs, as the cells of a way that would be as bad. */
enum {
    COST_OF_LIQUID = 4000,
    COST_OF_CROWDING = 200,
    COST_OF_STIRRING = 12, /* so that a tank stays where the player has found its range */
    WANDERLUST = 64,
};

static int cells_across(struct point a, struct point b)
{
    return abs(a.x - b.x) / CELL_UNITS;
}

static int cells_to_a_victim(const struct match *match, int slot, struct point at)
{
    const struct enemy *enemy = battle_unit(match, slot);
    const struct attack *attack = &battle_rules(match->setup.rules)->attacks[enemy->attacks[0]];
    int least = GRID_WIDTH;

    for (int victim = 0; enemy->attack_count > 0 && victim < match->setup.player_count; victim++)
        if (victim != slot && gunnery_may_choose(match, slot, attack, victim))
            least = min(least, cells_across(at, match->tanks[victim].at));
    return least;
}

/* Progress counts only up to most of a drive, so the convoy jumps only what it cannot drive over.
 */
static int cost_to_convoy(const struct match *match, int slot, struct point at)
{
    enum { COST_PER_CELL = 4 };
    struct point flag = match->flags[0].at;
    int nearest =
        cells_across(match->tanks[slot].at, flag) - tank_trait(match, slot, TRAIT_DRIVE) * 3 / 4;

    return COST_PER_CELL * max(cells_across(at, flag), nearest);
}

static int cost_by_gait(const struct match *match, int slot, struct point at)
{
    const struct enemy *enemy = battle_unit(match, slot);
    bool stays = at.x == match->tanks[slot].at.x;
    int whim =
        (int)(chance(match->setup.map_seed, match->turn, ROAM_SALT + slot, at.x) % WANDERLUST);

    if (slot == battle_of(match)->convoy)
        return cost_to_convoy(match, slot, at);
    int too_near = enemy->keeps - cells_to_a_victim(match, slot, at);
    if (enemy->gait == GAIT_ROAM || battle_of(match)->units[slot].stymied)
        return stays ? 2 * WANDERLUST : whim + (enemy->gait == GAIT_ROAM ? max(too_near, 0) : 0);
    if (enemy->gait == GAIT_ADVANCE)
        return abs(too_near);
    return enemy->gait == GAIT_CLIMB ? at.y / CELL_UNITS + 2 * max(too_near, 0) : 0;
}

static int cost_of_place(const struct match *match, int slot, struct point at)
{
    int cost = cost_by_gait(match, slot, at);

    if (hazard_harm(match, slot, tank_liquid(match, at)) > 0)
        cost += COST_OF_LIQUID;
    if (at.x != match->tanks[slot].at.x && min(at.x, MAP_UNITS - at.x) < MARGIN * CELL_UNITS)
        return cost + COST_OF_CROWDING;
    for (int other = 0; other < MAX_TANKS; other++)
        if (other != slot && match->tanks[other].alive &&
            tank_distance(match->tanks[other].at, tank_middle(at)) < ELBOW_ROOM * CELL_UNITS)
            return cost + (other < MAX_PLAYERS ? COST_OF_CROWDING : 0);
    return cost;
}

/*
 * The move `index` toward `way`: drives from the longest, and then jumps before a drive, after one,
 * and after backing off. Returns false past the last.
 */
static bool move_at(const struct match *match, int slot, int way, int index,
                    struct command *command)
{
    enum { DRIVES = 3, WAYS_TO_JUMP = 3, RUN_UP = 20 /* cells */ };
    int cells = tank_trait(match, slot, TRAIT_DRIVE), jumps = (index - DRIVES) / WAYS_TO_JUMP + 1;
    int rest = max(cells - jumps * match->setup.rules->moving.jump_cost, 0);

    *command = (struct command){0};
    if (index < DRIVES) {
        command->drive = way * cells * (DRIVES - index) / DRIVES;
        return true;
    }
    if (jumps > tank_trait(match, slot, TRAIT_JUMPS))
        return false;

    const int before[WAYS_TO_JUMP] = {0, rest, -min(RUN_UP, rest)};
    command->drive = way * before[(index - DRIVES) % WAYS_TO_JUMP];
    command->jump_count = jumps;
    for (int i = 0; i < jumps; i++)
        command->jumps[i].way = way;
    command->jumps[jumps - 1].drive = way * (rest - abs(command->drive));
    return true;
}

static bool is_harmless(const struct match *match, int slot, const struct trip *trip)
{
    return trip->harm == 0 && !trip->out_of_map && hazard_harm(match, slot, trip->burnt_by) <= 0;
}

void gait_plan(const struct match *match, int slot, struct trip *trip)
{
    int least = cost_of_place(match, slot, match->tanks[slot].at) - COST_OF_STIRRING;
    struct command best = {0}, command;

    for (int way = -1; way <= 1 && trip_can_move(match, slot); way += 2) {
        for (int i = 0; move_at(match, slot, way, i, &command); i++) {
            trip_plan(match, slot, &command, trip);

            int cost =
                is_harmless(match, slot, trip) ? cost_of_place(match, slot, trip->end) : INT_MAX;
            if (cost < least) {
                least = cost;
                best = command;
            }
        }
    }
    trip_plan(match, slot, &best, trip);
}
