#include "sim/field/flag.h"

#include "ground/liquid.h"
#include "sim/tanks/tank.h"

const char *const asset_names[ASSETS + 1] = {
    [ASSET_NONE] = "none",
    [ASSET_SUPPLIES] = "supplies",
    [ASSET_FORECAST] = "forecast",
    [ASSET_GUN] = "gun",
};

void flag_plant(struct match *match, const struct flag_site *site)
{
    match->flags[match->flag_count++] = (struct flag){
        .at = {site->at.x * CELL_UNITS, spot_row(&match->ground, site->at) * CELL_UNITS},
        .radius = site->radius,
        .value = site->value,
        .asset = site->asset,
        .owner = NOBODY,
    };
    flags_rest(match);
}

void flags_rest(struct match *match)
{
    const struct ground *ground = &match->ground;

    for (struct flag *flag = match->flags; flag < match->flags + match->flag_count; flag++) {
        int x = flag->at.x / CELL_UNITS, y = flag->at.y / CELL_UNITS;

        while (y < GRID_HEIGHT && !ground_filled(ground, x, y) &&
               !(flag->afloat && liquid_at(ground, x, y) != EMPTY))
            y++;
        flag->at.y = y * CELL_UNITS;
        flag->blocked = y == GRID_HEIGHT || ground_filled(ground, x, y - FLAG_HEIGHT) ||
                        liquid_at(ground, x, y - FLAG_HEIGHT) != EMPTY;
    }
}

void flags_float(struct match *match, int cells)
{
    for (struct flag *flag = match->flags; flag < match->flags + match->flag_count; flag++) {
        int x = flag->at.x / CELL_UNITS, y = flag->at.y / CELL_UNITS, risen = 0;

        while (risen < cells && liquid_at(&match->ground, x, y - risen - 1) != EMPTY)
            risen++;
        flag->at.y -= risen * CELL_UNITS;
        flag->afloat |= risen > 0;
    }
    flags_rest(match);
}

bool flag_reaches(const struct flag *flag, struct point at)
{
    return tank_distance(at, flag->at) <= flag->radius * CELL_UNITS;
}

int flag_tanks(const struct match *match, const struct flag *flag, int side)
{
    int count = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        const struct tank *tank = &match->tanks[slot];

        count += tank->alive && !tank->buried && match_side(match, slot) == side &&
                 flag_reaches(flag, tank->at);
    }
    return count;
}
