#include "sim/recap.h"

#include "sim/tanks/tank.h"

static bool died_this_turn(const struct turn *turn, int slot)
{
    for (int i = 0; i < turn->event_count; i++)
        if (turn->events[i].kind == EVENT_DEAD && turn->events[i].slot == slot)
            return true;
    return false;
}

static void find_target(struct recap *recap, const struct turn *turn, const struct match *match)
{
    int64_t nearest = INT64_MAX;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        struct point tank = match->tanks[slot].at;
        int away = tank.x >= match->tanks[turn->slot].at.x ? 1 : -1;

        if (slot == turn->slot || match_allied(match, slot, turn->slot) ||
            !(match->tanks[slot].alive || died_this_turn(turn, slot)))
            continue;
        for (int i = 0; i < turn->detonation_count; i++) {
            int64_t dx = turn->detonations[i].at.x - tank.x;
            int64_t dy = turn->detonations[i].at.y - (tank.y - TANK_HEIGHT / 2);

            if (dx * dx + dy * dy < nearest) {
                nearest = dx * dx + dy * dy;
                recap->target = slot;
                recap->long_px = (int)(dx * away / PIXEL_UNITS);
            }
        }
    }
}

void recap_turn(struct recap *recap, const struct turn *turn, const struct match *match)
{
    *recap = (struct recap){
        .turn = match->turn,
        .round = match->round,
        .round_turn = match->round_turn,
        .slot = turn->slot,
        .wind = turn->wind,
        .command = turn->command,
        .detonations = turn->detonation_count,
        .target = NOBODY,
        .removed = turn->removed,
        .filled = turn->filled,
        .steps = turn->settling.steps,
        .moved = turn->settling.moved,
        .ending = turn->ending,
        .events = turn->events,
        .event_count = turn->event_count,
    };
    if (turn->point_count > 0)
        recap->end = turn->points[turn->point_count - 1];
    find_target(recap, turn, match);
}
