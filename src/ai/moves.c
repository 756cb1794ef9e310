#include "ai/moves.h"

#include "base/arith.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "sim/tanks/trip.h"

#include <stdlib.h>

enum { SAME_PLACE = 8 * CELL_UNITS, DRIVES = 3, FUEL_CELLS = 42 };

int moves_liquid_harm(const struct match *match, int slot, struct point at)
{
    return hazard_harm(match, slot, tank_liquid(match, at));
}

void moves_add(const struct match *match, int slot, struct moves *moves, struct command command)
{
    struct trip trip;

    if (moves->count == MAX_MOVES)
        return;
    trip_plan(match, slot, &command, &trip);
    for (int i = 0; i < moves->count; i++)
        if (trip.out_of_map ||
            abs(moves->list[i].end.x - trip.end.x) + abs(moves->list[i].end.y - trip.end.y) <
                SAME_PLACE)
            return;

    int harm = trip.harm + moves_liquid_harm(match, slot, trip.end) +
               hazard_harm(match, slot, trip.burnt_by);
    command.jump_count = trip.jumps;
    moves->list[moves->count++] = (struct move){command, trip.end, harm, trip.crates, 0};
}

/* If a wall stops a drive of `cells` one way, adds a jump from just before it, and a drive beyond.
 */
static void add_jump_at_a_wall(const struct match *match, int slot, int way, int cells,
                               struct moves *moves)
{
    enum { RUN_UP = 12 };
    struct trip trip;

    trip_plan(match, slot, &(struct command){.drive = way * max(cells, 0)}, &trip);
    if (trip.cells >= cells)
        return;

    int before = trip.cells - RUN_UP;
    moves_add(match, slot, moves,
              (struct command){.drive = way * before,
                               .jump_count = 1,
                               .jumps = {{way, way * max(cells - abs(before), 0)}}});
}

void moves_list(const struct match *match, int slot, struct moves *moves)
{
    int jumps = tank_trait(match, slot, TRAIT_JUMPS), cost = match->setup.rules->moving.jump_cost;
    int cells =
        tank_trait(match, slot, TRAIT_DRIVE) ? tank_trait(match, slot, TRAIT_DRIVE) : FUEL_CELLS;

    moves->count = 0;
    moves_add(match, slot, moves, (struct command){0});
    for (int way = -1; way <= 1 && trip_can_move(match, slot); way += 2) {
        struct command hop = {.jump_count = 1, .jumps = {{way, 0}, {way, 0}, {way, 0}}};
        struct command before = hop, after = hop, most = hop;

        for (int i = 1; i <= DRIVES; i++)
            moves_add(match, slot, moves, (struct command){.drive = way * cells * i / DRIVES});
        if (jumps == 0)
            continue;
        before.drive = after.jumps[0].drive = way * max(cells - cost, 0);
        most.jump_count = jumps;
        most.jumps[jumps - 1].drive = way * max(cells - jumps * cost, 0);
        moves_add(match, slot, moves, hop);
        moves_add(match, slot, moves, before);
        moves_add(match, slot, moves, after);
        moves_add(match, slot, moves, most);
        add_jump_at_a_wall(match, slot, way, cells - cost, moves);
    }
}

void moves_add_run_ups(const struct match *match, int slot, int way, struct moves *moves)
{
    static const int run_ups[] = {-32, -20, -12, -6, 6, 12, 20, 32};

    for (int i = 0; i < COUNT_OF(run_ups) && tank_trait(match, slot, TRAIT_JUMPS) > 0; i++) {
        int rest = tank_trait(match, slot, TRAIT_DRIVE) - abs(run_ups[i]) -
                   match->setup.rules->moving.jump_cost;

        moves_add(match, slot, moves,
                  (struct command){.drive = way * run_ups[i],
                                   .jump_count = 1,
                                   .jumps = {{way, way * max(rest, 0)}}});
    }
}

bool moves_find_furthest(const struct match *match, int slot, int way, struct point *end)
{
    struct point from = match->tanks[slot].at, best = from;
    struct moves moves;

    moves_list(match, slot, &moves);
    for (const struct move *move = moves.list; move < moves.list + moves.count; move++)
        if (move->harm <= 0 && (move->end.x - best.x) * way > 0)
            best = move->end;
    *end = best;
    return abs(best.x - from.x) >= 2 * TANK_HALF_WIDTH;
}

bool moves_find_escape(const struct match *match, int slot, struct command *command)
{
    const struct move *best = NULL;
    struct moves moves;

    if (moves_liquid_harm(match, slot, match->tanks[slot].at) <= 0)
        return false;
    moves_list(match, slot, &moves);
    for (const struct move *move = moves.list; move < moves.list + moves.count; move++)
        if (moves_liquid_harm(match, slot, move->end) <= 0 && (!best || move->harm < best->harm))
            best = move;
    if (best)
        *command = best->command;
    return best != NULL;
}
