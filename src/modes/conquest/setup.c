#include "modes/conquest/setup.h"

#include "base/arith.h"
#include "base/translate.h"
#include "game/mode_game.h"
#include "modes/conquest/sim/contest.h"

static bool check_setup(const struct setup *setup, struct error *error)
{
    int sizes[MAX_SEATS] = {0}, teams = 0, largest = 0;

    for (int slot = 0; slot < setup->player_count; slot++) {
        teams += sizes[setup->teams[slot]]++ == 0;
        largest = max(largest, sizes[setup->teams[slot]]);
    }
    if (teams != SIDES || largest > MAX_SIDE_PLAYERS)
        return error_set(error, _("%1$s is for two teams of 1 to %2$d"), setup->mode->name,
                         MAX_SIDE_PLAYERS);
    return setup->rules->traits[TRAIT_DRIVE] > 0 ||
           error_set(error, _("%s needs rules in which tanks drive, such as frontier"),
                     setup->mode->name);
}

const struct mode_game conquest_game = {.check_setup = check_setup};
