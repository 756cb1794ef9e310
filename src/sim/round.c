#include "sim/round.h"

#include "base/arith.h"
#include "base/hash.h"
#include "landscape/spawn.h"
#include "sim/mode.h"
#include "sim/tanks/tank.h"
#include "sim/teams.h"

enum { WIND_SALT = 0x5715, WIND_ODDS = 20, WIND_CHANGES = 4 };

static int draw_wind(const struct match *match, int turn)
{
    int roll = (int)(chance(match->setup.map_seed ^ WIND_SALT, turn, match->wind, 0) % WIND_ODDS);
    int change = (roll >= WIND_ODDS - WIND_CHANGES) - (roll < WIND_CHANGES);

    return clamp(match->wind + change, -match->setup.rules->max_wind, match->setup.rules->max_wind);
}

int match_next_wind(const struct match *match)
{
    return draw_wind(match, match->turn + 2);
}

int match_turn_cap(const struct match *match)
{
    int firsts[MAX_PLAYERS], cap = match->setup.rules->turn_cap;

    return cap - cap % teams_list(match, firsts);
}

static void pass_turn(struct match *match, int slot)
{
    match->active = slot;
    match->wind = draw_wind(match, match->turn + 1);
}

static void place_tank(struct match *match, int slot, int column)
{
    int top = min(ground_top(&match->ground, column), GRID_HEIGHT - 1);
    struct point at = {column * CELL_UNITS, top * CELL_UNITS};

    match->tanks[slot] = match_new_tank(match, slot);
    match->tanks[slot].at = tank_reseat(match, at, false);
}

void match_begin_round(struct match *match)
{
    int count = match->setup.player_count, past_rounds = match->round++;

    match->phase = PHASE_ROUND;
    match->round_turn = 0;
    spawn_points(&match->ground, match->setup.map_seed, count, match->spawns);
    for (int slot = 0; slot < count; slot++)
        place_tank(match, slot, match->spawns[(slot + past_rounds) % count]);
    pass_turn(match, match->setup.mode->open_round(match));
}

enum ending round_close_turn(struct match *match)
{
    const struct mode *mode = match->setup.mode;
    struct round_result result = mode->judge(match);

    if (result.ending == ENDING_NONE) {
        pass_turn(match, mode->next_player(match));
        return ENDING_NONE;
    }
    match->result = result;
    mode->score(match);
    match->mine_count = 0;
    match->phase = match->round < match->setup.rounds ? PHASE_SHOP : PHASE_OVER;
    return result.ending;
}
