/* The grid of cells, and what changes it at a stroke. Settling is in settle.h. */
#ifndef SIM_GROUND_H
#define SIM_GROUND_H

#include <stdbool.h>
#include <stdint.h>

enum {
    GRID_WIDTH = 960,
    GRID_HEIGHT = 540,
    ROW_WORDS = GRID_WIDTH / 64,
    CELL_UNITS = 32, /* tanks and shells move in units */
    PIXEL_UNITS = 16,
};

enum material { EMPTY, SAND, SOIL, SCREE, ROCK, BEDROCK, MATERIALS };

/* A set of rows, a bit each. */
struct rows {
    uint64_t words[(GRID_HEIGHT + 63) / 64];
};

static inline bool rows_has(const struct rows *rows, int y)
{
    return rows->words[y / 64] >> y % 64 & 1;
}

/* A plain value: assignment copies it, and all zeroes is an empty grid. */
struct ground {
    uint64_t planes[3][GRID_HEIGHT][ROW_WORDS];
    struct rows awake;
};

/* Everything outside the grid is empty. */
static inline enum material ground_at(const struct ground *ground, int x, int y)
{
    if (x < 0 || x >= GRID_WIDTH || y < 0 || y >= GRID_HEIGHT)
        return EMPTY;
    int id = 0;
    for (int plane = 0; plane < 3; plane++)
        id |= (int)(ground->planes[plane][y][x / 64] >> x % 64 & 1) << plane;
    return (enum material)id;
}

static inline bool ground_filled(const struct ground *ground, int x, int y)
{
    return ground_at(ground, x, y) != EMPTY;
}

const char *material_name(enum material material);

/* The first filled row of a column, or GRID_HEIGHT if it has none. */
int ground_top(const struct ground *ground, int x);
/* No row above this one holds anything. */
int ground_skyline(const struct ground *ground);

void ground_set(struct ground *ground, int x, int y, enum material material);
void ground_read_row(const struct ground *ground, int y, uint8_t materials[GRID_WIDTH]);

/* Sets bit x % 64 of word x / 64 where row y differs between the two, and says if any does. */
bool ground_diff_row(const struct ground *a, const struct ground *b, int y,
                     uint64_t differs[ROW_WORDS]);

/* Each works on a disc, wakes the rows around it and returns how many cells it changed. */
int ground_carve(struct ground *ground, int x, int y, int radius);
int ground_pile(struct ground *ground, int x, int y, int radius, enum material material);
int ground_convert(struct ground *ground, int x, int y, int radius, enum material from,
                   enum material to);

/* Turns rock that is not joined to bedrock into scree, and returns how many cells turned. */
int ground_anchor(struct ground *ground);

uint32_t ground_checksum(const struct ground *ground);
int ground_mass(const struct ground *ground);

#endif
