#include "sim/field/arrival.h"

#include "sim/ranging.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/placing.h"
#include "sim/tanks/tank.h"

static bool had_part(const struct turn *turn, int slot)
{
    for (int i = 0; i < turn->event_count; i++)
        if (turn->events[i].slot == slot || turn->events[i].by == slot)
            return true;
    return slot == turn->slot;
}

static int take_slot(const struct turn *turn, struct match *match, int team)
{
    if (match->setup.player_count < MAX_PLAYERS)
        return match->setup.player_count++;
    for (int slot = match->seat_count; slot < MAX_PLAYERS; slot++)
        if (!match->tanks[slot].alive && match->setup.teams[slot] == team && !had_part(turn, slot))
            return slot;
    return NOBODY;
}

int arrival_bring(struct turn *turn, struct match *match, const struct arrival *arrival)
{
    int slot = take_slot(turn, match, arrival->team);

    if (slot == NOBODY)
        return NOBODY;
    match->setup.starts[slot] = arrival->start;
    match->setup.teams[slot] = arrival->team;
    match_init_player(match, slot);
    place_tank_near(match, slot, arrival->near);
    ranging_forget(match, slot);

    const struct tank *tank = &match->tanks[slot];
    match->spawns[slot] = tank->at.x / CELL_UNITS;
    turn->tanks[slot] = tank_in_turn_at(tank->at);
    harm_report(turn, match, slot, NO_BLAME,
                (struct event){.kind = EVENT_ARRIVED, .amount = tank->hp});
    return slot;
}
