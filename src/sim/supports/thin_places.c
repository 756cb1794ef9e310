/*
 * A walk round a place, just outside what a shell cuts from rock, tells a support from a hillside.
 * On a hillside the walk passes once through the ground and once through the air. Round a stem, a
 * prop, a wall or a roof it meets one of them twice.
 */
#include "sim/supports/thin_places.h"

#include "base/arith.h"

#include <stdlib.h>

enum {
    RING = 7,      /* blocks from a place to the square that is walked round it */
    THIN_DAM = 11, /* blocks that a shell takes out of loose ground, with what then slides */
};

static bool is_air(const struct block_map *map, int column, int row)
{
    return column >= 0 && column < BLOCK_COLUMNS && row < BLOCK_ROWS &&
           !blocks_have(&map->solid, column, row) && block_map_liquid(map, column, row) == EMPTY;
}

static bool is_exposed(const struct block_map *map, int column, int row)
{
    return blocks_have(&map->solid, column, row) &&
           (is_air(map, column, row - 1) || is_air(map, column - 1, row) ||
            is_air(map, column + 1, row) || is_air(map, column, row + 1));
}

/* The offset of a block on the square walk, clockwise from its top left corner. */
static struct spot ring_offset(int step)
{
    int side = step / (2 * RING) % 4, along = step % (2 * RING) - RING;
    const struct spot offsets[] = {{along, -RING}, {RING, along}, {-along, RING}, {-RING, -along}};

    return offsets[side];
}

/* Whether the walk round a block enters rigid ground twice or the air twice. */
static bool is_slender(const struct block_map *map, int column, int row)
{
    int into_rigid = 0, into_air = 0;
    bool was_rigid = true, was_air = true;

    for (int step = 0; step <= 4 * 2 * RING; step++) {
        struct spot offset = ring_offset(step);
        bool rigid = blocks_have(&map->rigid, column + offset.x, row + offset.y);
        bool air = is_air(map, column + offset.x, row + offset.y);

        into_rigid += rigid && !was_rigid;
        into_air += air && !was_air;
        was_rigid = rigid;
        was_air = air;
    }
    return (into_rigid > 1 && blocks_have(&map->rigid, column, row)) || into_air > 1;
}

bool thin_place_is_a_dam(const struct block_map *map, struct spot place)
{
    for (int across = -THIN_DAM; across <= THIN_DAM; across++)
        if (block_map_liquid(map, place.x / BLOCK_SIDE + across, place.y / BLOCK_SIDE - 1) != EMPTY)
            return true;
    return false;
}

/* Whether a block is rigid, and has loose ground close beside it and higher. */
static bool is_retaining_wall(const struct block_map *map, int column, int row)
{
    for (int x = column - RING + 1; x < column + RING; x++)
        if (blocks_have(&map->solid, x, row - RING / 2) &&
            !blocks_have(&map->rigid, x, row - RING / 2))
            return blocks_have(&map->rigid, column, row);
    return false;
}

static bool is_crowded(const struct spot places[], int count, struct spot place)
{
    for (int i = count - 1; i >= 0 && places[i].y - place.y < THIN_PLACES_APART; i--)
        if (abs(places[i].x - place.x) < THIN_PLACES_APART)
            return true;
    return false;
}

int thin_places_find(const struct block_map *map, struct spot places[MAX_THIN_PLACES])
{
    int count = 0;

    for (int row = BLOCK_ROWS - 1; row >= 0; row--) {
        for (int column = 0; column < BLOCK_COLUMNS; column++) {
            struct spot place = {column * BLOCK_SIDE + BLOCK_SIDE / 2,
                                 row * BLOCK_SIDE + BLOCK_SIDE / 2};

            if (is_exposed(map, column, row) && !is_crowded(places, count, place) &&
                (thin_place_is_a_dam(map, place) || is_retaining_wall(map, column, row) ||
                 is_slender(map, column, row)))
                places[count++] = place;
        }
    }
    return count;
}
