#include "sim/tanks/aftermath.h"

#include "base/arith.h"
#include "ground/planes.h"
#include "sim/field/burning.h"
#include "sim/mode.h"
#include "sim/shots/mine.h"
#include "sim/shots/shot.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/object.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

#include <limits.h>
#include <stdlib.h>

void aftermath_prepare(struct turn *turn, const struct match *match)
{
    if (!match->setup.rules->ground.crush_harm)
        return;
    for (int word = 0; word < PLANE_WORDS; word++)
        turn->unsettled[word] = ground_filled_cells(&match->ground, word);
    for (int tank = 0; tank < MAX_TANKS; tank++)
        if (match->tanks[tank].alive)
            turn->tanks[tank].load = tank_load(&match->ground, match->tanks[tank].at);
}

/*
 * Whoever threw the tank, or else caused the nearest detonation: the shooter, or a mine's owner.
 * A throw or a crater under the rules' `blame_radius` counts only if there is no greater one.
 * Once the turn's fire has burnt, its lighter stands in for the detonations that came before.
 */
static struct blame culprit_for(const struct turn *turn, const struct match *match, int tank)
{
    enum { SECOND_RANK = 4 * MAP_UNITS }; /* added to the distance of a cause that is too slight */
    int least = match->setup.rules->ground.blame_radius;
    int thrown = abs(match->tanks[tank].at.x - turn->tanks[tank].rested.x) / CELL_UNITS;
    struct blame culprit = turn->tanks[tank].thrower;
    int nearest = culprit.by == NOBODY ? INT_MAX : thrown < least ? SECOND_RANK : 0;

    if (turn->has_burnt)
        burning_find_lighter(&turn->burnt, turn->tanks[tank].rested, &culprit, &nearest);
    for (int i = turn->first_after_burning; i < turn->detonation_count; i++) {
        int distance = tank_distance(turn->tanks[tank].rested, turn->detonations[i].at) +
                       (turn->detonations[i].radius < least ? SECOND_RANK : 0);

        if (distance < nearest) {
            nearest = distance;
            culprit = turn->detonations[i].blame;
        }
    }
    return culprit;
}

/* Counts the cells that settling has taken from the row `y`, between two columns inclusive. */
static int cells_taken(const struct turn *turn, const struct ground *ground, int y, int left,
                       int right)
{
    int count = 0;

    for (int x = left; x <= right; x = (x | 63) + 1) {
        int word = plane_word(x, y);
        uint64_t taken = turn->unsettled[word] & ~ground_filled_cells(ground, word);

        if (taken)
            count += __builtin_popcountll(taken & span_cells(x - x % 64, x, right));
    }
    return count;
}

/* The rows by which ground fell to the row `roof` of a tank that stands in `column`. */
static int height_of_fall(const struct turn *turn, const struct match *match, int column, int roof)
{
    const struct ground_rules *rules = &match->setup.rules->ground;
    int left = max(column - rules->crush_reach, 0);
    int right = min(column + rules->crush_reach, GRID_WIDTH - 1);

    for (int y = 0; y < min(roof, GRID_HEIGHT); y++)
        if (cells_taken(turn, &match->ground, y, left, right) >= rules->crush_width)
            return roof - y;
    return 0;
}

static void crush(struct turn *turn, struct match *match, int tank, struct blame culprit)
{
    int rate = match->setup.rules->ground.crush_harm;
    struct point at = match->tanks[tank].at;
    int cells = rate ? tank_load(&match->ground, at) - turn->tanks[tank].load : 0;

    if (cells <= 0)
        return;

    /* From the top of the hull where it stood, since ground that fell with it did not land on it.
     */
    int roof = (min(at.y, turn->tanks[tank].rested.y) - TANK_HEIGHT) / CELL_UNITS;
    int rows = height_of_fall(turn, match, at.x / CELL_UNITS, roof);
    int harm = tank_crush_harm(match, tank, cells, rows);
    if (harm > 0)
        harm_deal(turn, match, tank, culprit,
                  (struct event){.kind = EVENT_CRUSHED,
                                 .amount = harm,
                                 .measure = rows * CELL_UNITS / PIXEL_UNITS});
}

static void bury(struct turn *turn, struct match *match, int tank, struct blame culprit)
{
    const struct rules *rules = match->setup.rules;
    struct tank *buried = &match->tanks[tank];
    int cover = tank_cover(&match->ground, buried->at);
    bool was_buried = buried->buried;

    buried->buried = cover >= rules->physics.buried_cover;
    if (!buried->buried) {
        buried->burier = NO_BLAME;
        if (was_buried)
            harm_report(turn, match, tank, NO_BLAME, (struct event){.kind = EVENT_UNBURIED});
        return;
    }
    if (!was_buried)
        buried->burier = culprit;
    else if (rules->ground.dig_first || turn->aftermaths > 0)
        return;
    harm_deal(turn, match, tank, buried->burier,
              (struct event){.kind = EVENT_BURIED,
                             .amount = tank_ground_harm(match, tank, rules->physics.burial_harm),
                             .measure = cover / 10});
    if (!was_buried && tank < MAX_PLAYERS && match_opposed(match, tank, culprit.by))
        shot_run_kits(turn, match, culprit.by, KIT_ON_BURY, tank_middle(buried->at));
}

static void suffer_liquid(struct turn *turn, struct match *match, int tank, struct blame blame,
                          enum material liquid, int most)
{
    int harm = hazard_harm(match, tank, liquid);

    if (harm < 0)
        harm_heal(turn, match, tank, NO_BLAME, -harm);
    else if (min(harm, most) > 0)
        harm_deal(turn, match, tank, blame,
                  (struct event){.kind = hazard_of(liquid)->event, .amount = min(harm, most)});
}

void aftermath_first_burn(struct turn *turn, struct match *match, int tank, struct blame blame,
                          enum material liquid)
{
    struct blame lighter = NO_BLAME;
    int distance = INT_MAX;

    if (material_row(liquid)->alight)
        burning_find_lighter(&match->lighters, match->tanks[tank].at, &lighter, &distance);
    if (lighter.by != NOBODY)
        blame = lighter;
    turn->tanks[tank].liquid = liquid;
    match->tanks[tank].flooder = blame;
    suffer_liquid(turn, match, tank, blame, liquid,
                  tank < MAX_PLAYERS ? match->tanks[tank].hp - 1 : INT_MAX);
}

/* Whether the tank has had its chance to flee: it has spent a whole turn of its own in a liquid. */
static bool has_stayed(const struct turn *turn, const struct match *match, int tank)
{
    if (turn->aftermaths > 0)
        return false;
    if (tank >= MAX_PLAYERS)
        return object_acts_now(match, tank);
    return tank == turn->slot ? turn->began_in == turn->tanks[tank].liquid
                              : !match->setup.mode->takes_turns(match, tank);
}

static void meet_liquid(struct turn *turn, struct match *match, int tank, struct blame culprit)
{
    enum material liquid = tank_liquid(match, match->tanks[tank].at);
    struct blame *flooder = &match->tanks[tank].flooder;

    /* A rising flood is nobody's doing. */
    if (match->tanks[tank].at.y > match->flood_row * CELL_UNITS &&
        turn->tanks[tank].rested.y > match->flood_row * CELL_UNITS)
        culprit = NO_BLAME;
    if (liquid == EMPTY) {
        *flooder = NO_BLAME;
    } else if (liquid == turn->tanks[tank].liquid) {
        if (has_stayed(turn, match, tank))
            suffer_liquid(turn, match, tank, *flooder, liquid, INT_MAX);
    } else if (hazard_of(liquid)->burns) {
        aftermath_first_burn(turn, match, tank, culprit, liquid);
    } else {
        *flooder = culprit;
        if (match->setup.rules->liquids.drown_harm &&
            tank_trait(match, tank, hazard_of(liquid)->trait) > 0)
            harm_report(turn, match, tank, culprit, (struct event){.kind = EVENT_SUBMERGED});
    }
    turn->tanks[tank].liquid = liquid;
}

void aftermath_douse(struct match *match, int tank)
{
    const struct rules *rules = match->setup.rules;
    struct tank *doused = &match->tanks[tank];

    for (int i = 0; i < rules->status_count; i++)
        if (doused->statuses[i] && rules->statuses[i].doused &&
            (doused->buried || tank_liquid(match, doused->at) == WATER))
            doused->statuses[i] = 0;
}

static void come_to_rest(struct turn *turn, struct match *match, int tank)
{
    struct tank *resting = &match->tanks[tank];
    struct blame culprit = culprit_for(turn, match, tank);

    resting->at = tank_reseat(match, resting->at, resting->buried);

    int fall_px = max(0, resting->at.y - turn->tanks[tank].rested.y) / PIXEL_UNITS;
    harm_fall(turn, match, tank, culprit, fall_px,
              tank_fall_harm(match, tank, resting->at, fall_px));
    crush(turn, match, tank, culprit);
    bury(turn, match, tank, culprit);
    meet_liquid(turn, match, tank, culprit);
    aftermath_douse(match, tank);
    turn->tanks[tank].rested = resting->at;
    turn->tanks[tank].thrower = NO_BLAME;
    harm_check_death(turn, match, tank);
}

void aftermath_apply(struct turn *turn, struct match *match)
{
    for (int tank = 0; tank < MAX_TANKS; tank++)
        if (match->tanks[tank].alive)
            come_to_rest(turn, match, tank);
    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive)
            object_pick_up(turn, match, slot, tank_touched_crates(match, match->tanks[slot].at));
    mines_reseat(match);
    if (turn->settling.forced)
        harm_report(turn, match, NOBODY, NO_BLAME, (struct event){.kind = EVENT_SETTLECAP});
    turn->aftermaths++;
}
