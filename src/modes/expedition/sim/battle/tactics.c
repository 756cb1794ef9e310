#include "modes/expedition/sim/battle/tactics.h"

#include "modes/expedition/sim/battle/threats.h"
#include "modes/expedition/sim/stops.h"

/* The player goes for the battle's flag, unless a convoy is there to do so. */
struct task battle_task(const struct match *match, int slot)
{
    const struct battle_plan *plan = stop_current(match).plan;
    int goer = plan->objective == OBJECTIVE_ESCORT ? plan->enemy_count + 1 : 0;

    return (struct task){match->flag_count > 0 && slot == goer ? TASK_TAKE : TASK_NONE, 0, false};
}

int battle_danger(const struct match *match, struct point at)
{
    enum { VALUE_OF_MARKS = 22 * VALUE_PER_HP };

    return threats_cover(match, at) ? VALUE_OF_MARKS : 0;
}
