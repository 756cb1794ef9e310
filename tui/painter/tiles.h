/* The tiles into which the painter divides the field, to repaint only some of them. */
#ifndef PAINTER_TILES_H
#define PAINTER_TILES_H

#include "base/arith.h"
#include "canvas/canvas.h"
#include "ground/ground.h"

enum {
    TILE_WIDTH = 64,
    TILE_HEIGHT = 36,
    TILES_ACROSS = GRID_WIDTH / TILE_WIDTH,
    TILES_DOWN = GRID_HEIGHT / TILE_HEIGHT,
    TILES = TILES_ACROSS * TILES_DOWN,
    FIELD_PIXELS = GRID_WIDTH * GRID_HEIGHT,
};

/* The cells of a tile. Tiles are numbered in reading order. */
static inline struct rect tile_rect(int tile)
{
    return (struct rect){tile % TILES_ACROSS * TILE_WIDTH, tile / TILES_ACROSS * TILE_HEIGHT,
                         TILE_WIDTH, TILE_HEIGHT};
}

/* The columns and rows of tiles that a rectangle of cells touches. Empty if it is off the grid. */
static inline struct rect tiles_under(struct rect cells)
{
    int left = max(floor_div(cells.x, TILE_WIDTH), 0),
        top = max(floor_div(cells.y, TILE_HEIGHT), 0);
    int right = min(floor_div(cells.x + cells.width - 1, TILE_WIDTH), TILES_ACROSS - 1);
    int bottom = min(floor_div(cells.y + cells.height - 1, TILE_HEIGHT), TILES_DOWN - 1);

    return (struct rect){left, top, max(right - left + 1, 0), max(bottom - top + 1, 0)};
}

/* Sets `marked` for each tile that a rectangle of cells touches. */
static inline void tiles_mark(bool marked[TILES], struct rect cells)
{
    struct rect tiles = tiles_under(cells);

    for (int y = tiles.y; y < tiles.y + tiles.height; y++)
        for (int x = tiles.x; x < tiles.x + tiles.width; x++)
            marked[y * TILES_ACROSS + x] = true;
}

#endif
