#include "landscape/map.h"

#include "base/arith.h"
#include "ground/liquid.h"

static bool would_fall_or_slide(const struct ground *ground, int x, int y)
{
    for (int side = x - 1; side <= x + 1; side++)
        if (!ground_filled(ground, side, y + 1) && (side == x || !ground_filled(ground, side, y)))
            return true;
    return false;
}

static bool solids_rest(const struct ground *ground)
{
    for (int y = ground_skyline(ground); y < GRID_HEIGHT; y++) {
        uint8_t ids[GRID_WIDTH];

        ground_read_row(ground, y, ids);
        for (int x = 0; x < GRID_WIDTH; x++)
            if (material_is_loose((enum material)ids[x]) && would_fall_or_slide(ground, x, y))
                return false;
    }
    return true;
}

/* Whether the liquids are at rest. It spoils `ground`, by fixing all that is solid. */
static bool liquids_rest(struct ground *ground)
{
    if (!ground_has_liquid(ground))
        return true;
    for (enum material from = 0; from < MATERIALS; from++)
        if (material_is_solid(from))
            ground_convert(ground, GRID_WIDTH / 2, GRID_HEIGHT / 2, GRID_WIDTH, from, BEDROCK);
    return !landscape_settle(ground, 0).flowed;
}

static void snap_necks(const struct map *map, struct ground *ground, int neck)
{
    *ground = map->ground;
    ground->neck = neck;
    ground->unanchored = true;
    ground_anchor(ground);
    ground->awake = (struct rows){0};
}

void map_make(const struct map *map, struct ground *ground, int neck)
{
    snap_necks(map, ground, neck);
    bool rests = solids_rest(ground) && liquids_rest(ground);

    snap_necks(map, ground, neck);
    if (!rests)
        landscape_settle(ground, 0);
}

struct fall map_fall(const struct map *map, const struct ground *rested)
{
    struct fall fall = {0};

    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint8_t drawn[GRID_WIDTH], settled[GRID_WIDTH];

        ground_read_row(&map->ground, y, drawn);
        ground_read_row(rested, y, settled);
        for (int x = 0; x < GRID_WIDTH; x++) {
            fall.drawn += drawn[x] != EMPTY;
            if (drawn[x] != settled[x] && drawn[x] != EMPTY && fall.moved++ == 0)
                fall.first = (struct spot){x, y};
        }
    }
    return fall;
}

int spot_row(const struct ground *ground, struct spot spot)
{
    int y = max(spot.y, 0);

    while (y > 0 && ground_filled(ground, spot.x, y))
        y--;
    while (y < GRID_HEIGHT && !ground_filled(ground, spot.x, y))
        y++;
    return y;
}
