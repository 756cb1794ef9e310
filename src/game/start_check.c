#include "game/start_check.h"

#include "base/memory.h"
#include "base/translate.h"
#include "landscape/spaces.h"
#include "sim/mode.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>

static int space_of(const struct spaces *spaces, const struct tank *tank)
{
    return spaces_at(spaces, tank->at.x / CELL_UNITS, tank->at.y / CELL_UNITS - HULL_ROWS);
}

/* What is wrong with where a player starts, as a sentence that takes a number and a column; or
 * NULL. */
static const char *fault_of(const struct match *match, const struct spaces *spaces, int slot)
{
    const struct tank *tank = &match->tanks[slot];

    if (tank_out_of_map(tank->at))
        return _("player %1$d would start over nothing, at x = %2$d");
    if (tank->at.y < SPAWN_HEADROOM * CELL_UNITS)
        return _("player %1$d would start on the roof of the map, at x = %2$d");
    if (tank_liquid(match, tank->at) != EMPTY)
        return _("player %1$d would start in a liquid, at x = %2$d");
    if (space_of(spaces, tank) != space_of(spaces, &match->tanks[0]))
        return _("player %1$d would start walled off from player 1 by bedrock, at x = %2$d");
    return NULL;
}

bool start_check(const struct match *match, struct error *error)
{
    if (!match->setup.rules->safe_starts || !match->setup.map || match->setup.mode->set_field)
        return true;
    if (match->setup.mode->bare && match->setup.map->goal.shots > 0)
        return true; /* whoever set the goal means its tanks to stand exactly there */

    struct match *begun = xcalloc(1, sizeof *begun);
    struct spaces *spaces = xcalloc(1, sizeof *spaces);
    bool ok = true;

    match_copy(begun, match);
    match_begin_round(begun);
    spaces_find_diggable(spaces, &begun->ground);
    for (int slot = 0; ok && slot < begun->setup.player_count; slot++) {
        const char *fault = fault_of(begun, spaces, slot);

        ok = !fault || error_set(error, fault, slot + 1, begun->tanks[slot].at.x / CELL_UNITS);
    }
    free(spaces);
    free(begun);
    return ok;
}
