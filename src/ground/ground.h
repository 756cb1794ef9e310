/* The grid of cells, and what changes it at a stroke. Settling is in settle.h. */
#ifndef GROUND_GROUND_H
#define GROUND_GROUND_H

#include "ground/material.h"

enum {
    GRID_WIDTH = 960,
    GRID_HEIGHT = 540,
    ROW_WORDS = GRID_WIDTH / 64,
    ROW_SET_WORDS = (GRID_HEIGHT + 63) / 64,
    CELL_UNITS = 32, /* tanks and shells move in units */
    PIXEL_UNITS = 16,
};

enum {
    NECK_MOST = 32,  /* the greatest `neck` that a ground may have, in cells */
    WAKE_MARGIN = 2, /* rows that are woken above and below a change */
};

/* A set of rows, a bit each. */
struct rows {
    uint64_t words[ROW_SET_WORDS];
};

static inline bool rows_has(const struct rows *rows, int y)
{
    return rows->words[(unsigned)y / 64] >> (unsigned)y % 64 & 1;
}

/*
 * A plane has a bit for each cell, the leftmost lowest in its word. It holds each strip of 64
 * columns from top to bottom, so that a vector of words is several rows of one strip. Spare rows
 * lie above and below, and a spare strip on each side. They stay zero, so every word of the grid
 * has neighbours that can be read.
 */
enum {
    SPARE_ROWS = 2,
    NEXT_ROW = 1,                              /* from a word to the word below it */
    NEXT_STRIP = GRID_HEIGHT + 2 * SPARE_ROWS, /* from a word to the word on its right */
    PLANE_WORDS = (ROW_WORDS + 2) * NEXT_STRIP
};

/* Three planes hold the code of each cell's solid. The codes with the last bit set are rigid. */
enum { SOLID_PLANES = 3, RIGID_PLANE = 2 };

/* The index, in any plane, of the word that holds cell (x, y). */
static inline int plane_word(int x, int y)
{
    return (int)((unsigned)(x + 64) / 64) * NEXT_STRIP + y + SPARE_ROWS;
}

/* The words of rows first..last in the strip whose first column is x. */
struct word_span {
    int x, first, last;
};

/* The cells that hold one liquid. No cell holds two. */
struct liquid_layer {
    uint64_t plane[PLANE_WORDS];
    uint16_t strips[GRID_HEIGHT]; /* for each row, a bit for each strip that holds any */
    int volume;                   /* in cells */
};

/* What fire has done, in cells. A function that takes one adds to it. */
struct fire_tally {
    int lit;
    int lit_by_lava; /* of the cells that were lit, those that lava itself touched */
    int doused;
};

/* A plain value: assignment copies it, and all zeroes is an empty grid. */
struct ground {
    uint64_t planes[SOLID_PLANES][PLANE_WORDS]; /* plane n holds bit n of each cell's code */
    struct liquid_layer liquids[LIQUIDS];
    struct rows awake;            /* the rows in which the next settling begins */
    struct fire_tally fire_tally; /* of the latest settling */
    int neck;         /* rigid ground that hangs by at most `neck` cells is not anchored */
    int roll_after;   /* steps of a settling after which loose ground rolls; 0 for never */
    int flood_height; /* how many rows, from the bottom, keep their liquid as if walled */
    int height;       /* how many rows, from the bottom, may hold anything */
    bool unanchored;  /* rigid ground, or what holds it, has changed since the last anchoring */
    bool even_split;  /* liquid between two drops that are equally near goes by chance, not left */
    bool may_have_timber; /* false only if no cell holds timber, burning or not */
    bool timber_may_burn; /* false only if no cell holds burning timber */
};

/*
 * Does what assignment does, but skips each liquid that neither ground holds. So `to` must already
 * be a ground, if only one of zeroes.
 */
void ground_copy(struct ground *to, const struct ground *from);
/* Sets a ground, which must already be one, to zeroes. It skips each liquid that is absent. */
void ground_clear(struct ground *ground);

static inline bool ground_contains(int x, int y)
{
    return x >= 0 && x < GRID_WIDTH && y >= 0 && y < GRID_HEIGHT;
}

/* The solid in a cell. Gives EMPTY for a cell of liquid, and outside the grid. */
static inline enum material ground_at(const struct ground *ground, int x, int y)
{
    if (!ground_contains(x, y))
        return EMPTY;
    int code = 0;
    for (int plane = 0; plane < SOLID_PLANES; plane++)
        code |= (int)(ground->planes[plane][plane_word(x, y)] >> x % 64 & 1) << plane;
    return material_of_code(code);
}

/* The 64 cells of a plane from column x on, which may be up to 64 columns left of the grid. */
static inline uint64_t plane_cells_from(const uint64_t *plane, int x, int y)
{
    const uint64_t *word = &plane[plane_word(x, y)];
    int shift = (x + 64) % 64;

    return word[0] >> shift | word[NEXT_STRIP] << 1 << (63 - shift);
}

/* The cells of one word that hold a solid. */
static inline uint64_t ground_filled_cells(const struct ground *ground, int word)
{
    return ground->planes[0][word] | ground->planes[1][word] | ground->planes[2][word];
}

static inline bool ground_filled(const struct ground *ground, int x, int y)
{
    return ground_contains(x, y) && (ground_filled_cells(ground, plane_word(x, y)) >> x % 64 & 1);
}

static inline bool ground_has_liquid(const struct ground *ground)
{
    for (int layer = 0; layer < LIQUIDS; layer++)
        if (ground->liquids[layer].volume > 0)
            return true;
    return false;
}

/* A row above which no cell holds anything. */
static inline int ground_skyline(const struct ground *ground)
{
    return GRID_HEIGHT - ground->height;
}

/* The first filled row of a column, or GRID_HEIGHT if it has none. */
int ground_top(const struct ground *ground, int x);

/* Fills `tops` with ground_top() of every column, much faster than asking for each. */
void ground_tops(const struct ground *ground, int tops[GRID_WIDTH]);

/* Paints columns left..right of rows first..last, as far as they are in the grid. Wakes nothing. */
void ground_set_box(struct ground *ground, int left, int right, int first, int last,
                    enum material material);

static inline void ground_set_column(struct ground *ground, int x, int first, int last,
                                     enum material material)
{
    ground_set_box(ground, x, x, first, last, material);
}

/* Paints a solid into rows tops[x]..ends[x] - 1 of every column x, far faster than one by one. */
void ground_set_band(struct ground *ground, const int tops[GRID_WIDTH], const int ends[GRID_WIDTH],
                     enum material solid);

static inline void ground_set(struct ground *ground, int x, int y, enum material material)
{
    ground_set_box(ground, x, x, y, y, material);
}

/* Wakes those of the rows first..last that exist. */
void ground_wake(struct ground *ground, int first, int last);

/* Fills `ids` with the materials of row y. Unlike ground_at(), it gives liquids too. */
void ground_read_row(const struct ground *ground, int y, uint8_t ids[GRID_WIDTH]);

/*
 * Sets bit x % 64 of differs[x / 64] for each cell of row y in which two grounds hold different
 * solids or liquids. Returns whether there is any such cell.
 */
bool ground_diff_row(const struct ground *a, const struct ground *b, int y,
                     uint64_t differs[restrict ROW_WORDS]);

/*
 * Whether two grounds' solids differ in the strip whose first column is x. Only if they do is
 * `differs` set, to the cells that differ in each row.
 */
bool ground_diff_solid_strip(const struct ground *a, const struct ground *b, int x,
                             uint64_t differs[restrict GRID_HEIGHT]);

/*
 * Turns one material into another within `radius` cells of (x, y), and wakes the rows around that
 * disc. Returns how many cells changed. A solid that is put where liquid lies displaces the liquid
 * when the ground next settles.
 */
int ground_convert(struct ground *ground, int x, int y, int radius, enum material from,
                   enum material to);

/* Converts the empty cells of a disc to a material. Returns how many cells it filled. */
int ground_pile(struct ground *ground, int x, int y, int radius, enum material material);

/* A straight bar with square ends. Its measures are in cells. */
struct bar {
    int x, y;     /* a cell on its middle line */
    int dx, dy;   /* its direction, at any scale up to 4,096; not both 0 */
    int from, to; /* where it starts and where it ends, along that direction from (x, y) */
    int thickness;
};

/* Fills the empty cells of a bar with a solid, and wakes the rows around. Returns how many. */
int ground_build(struct ground *ground, struct bar bar, enum material solid);

/*
 * Removes each solid within its blast share of `radius` cells from (x, y), and wakes the rows
 * around the blast. Returns how many cells it removed.
 */
int ground_carve(struct ground *ground, int x, int y, int radius);

/* Crumbles all rigid ground that is not firmly anchored. Returns how many cells crumbled. */
int ground_anchor(struct ground *ground);

/* The FNV-1a hash of the number of every cell's material, liquids included, in reading order. */
uint32_t ground_checksum(const struct ground *ground);

/* How many cells hold a solid. */
int ground_mass(const struct ground *ground);

#endif
