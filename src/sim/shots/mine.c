#include "sim/shots/mine.h"

#include "base/arith.h"
#include "sim/shots/shot.h"
#include "sim/tanks/tank.h"

static bool tripped(const struct match *match, const struct mine *mine)
{
    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive && tank_trips(match, slot, match->tanks[slot].at, mine))
            return true;
    return false;
}

/* Runs a hook, and then ON_END if that was the mine's last. Returns whether it still lies. */
static bool survives(struct turn *turn, const struct match *match, const struct mine *mine,
                     enum hook_kind kind)
{
    struct missile missile = shot_of_mine(turn, mine);

    if (shot_run_hook(turn, match, &missile, kind) && kind == ON_TICK)
        return true;
    shot_run_hook(turn, match, &missile, ON_END);
    return false;
}

void mines_tick(struct turn *turn, struct match *match)
{
    const struct rules *rules = match->setup.rules;
    int kept = 0;

    for (int i = 0; i < match->mine_count; i++) {
        struct mine mine = match->mines[i];
        bool lies = true;

        mine.age++;
        if (tripped(match, &mine))
            lies = survives(turn, match, &mine, ON_COLLISION);
        else if (shot_timer_due(&rules->projectiles[mine.projectile], mine.age))
            lies = survives(turn, match, &mine, ON_TICK);
        if (lies)
            match->mines[kept++] = mine;
    }
    match->mine_count = kept;
}

static bool blasts(const struct rules *rules, const struct detonation *detonation, struct point at)
{
    int64_t dx = detonation->at.x - at.x, dy = detonation->at.y - at.y;

    /* A mine whose timer makes blasts is not set off by its own. */
    if (rules->projectiles[detonation->projectile].motion == MOTION_LIE && dx == 0 && dy == 0)
        return false;
    for (int i = 0; i < detonation->hook.count; i++) {
        const struct hook_action *action = detonation_action(rules, detonation, i);

        if (action && action->verb == DO_BLAST &&
            dx * dx + dy * dy < (int64_t)action->reach * action->reach)
            return true;
    }
    return false;
}

void mines_shake(struct turn *turn, struct match *match, int first_detonation)
{
    int kept = 0;

    if (turn->wave == MAX_WAVES)
        return;
    for (int i = 0; i < match->mine_count; i++) {
        struct mine mine = match->mines[i];
        bool shaken = false;

        for (int j = first_detonation; j < turn->landed && !shaken; j++)
            shaken = blasts(match->setup.rules, &turn->detonations[j], mine.at);
        if (!shaken || survives(turn, match, &mine, ON_COLLISION))
            match->mines[kept++] = mine;
    }
    match->mine_count = kept;
}

void mines_lay(struct turn *turn, struct match *match)
{
    for (int i = 0; i < turn->laid_count && match->mine_count < MAX_MINES; i++)
        match->mines[match->mine_count++] = turn->laid[i];
    turn->laid_count = 0;
}

void mines_reseat(struct match *match)
{
    int kept = 0;

    for (int i = 0; i < match->mine_count; i++) {
        struct mine mine = match->mines[i];
        int column = floor_div(mine.at.x, CELL_UNITS);
        int row = max(floor_div(mine.at.y, CELL_UNITS), -1);

        while (row < GRID_HEIGHT && !ground_filled(&match->ground, column, row) &&
               !ground_filled(&match->ground, column, row + 1))
            row++;
        mine.at.y = row * CELL_UNITS + CELL_UNITS / 2;
        if (row < GRID_HEIGHT)
            match->mines[kept++] = mine;
    }
    match->mine_count = kept;
}
