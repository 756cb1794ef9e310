/* Sixty-four cells at a time: what the code that works on the ground's planes shares. */
#ifndef GROUND_PLANES_H
#define GROUND_PLANES_H

#include "base/arith.h"
#include "ground/ground.h"

#define ALL_CELLS UINT64_MAX

/* The inverse of plane_word(): the row of a word, and the column of its first cell. */
static inline int word_y(int word)
{
    return (int)((unsigned)word % NEXT_STRIP) - SPARE_ROWS;
}

static inline int word_x(int word)
{
    return (int)((unsigned)word / NEXT_STRIP) * 64 - 64;
}

/* The place of the lowest bit that is set. There must be one. */
static inline int first_cell(uint64_t cells)
{
    return __builtin_ctzll(cells);
}

static inline int count_cells(uint64_t cells)
{
    cells -= cells >> 1 & 0x5555555555555555u;
    cells = (cells & 0x3333333333333333u) + (cells >> 2 & 0x3333333333333333u);
    cells = (cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0Fu;
    return (int)(cells * 0x0101010101010101u >> 56);
}

/* The cells of one word that are made of a material, which may be a liquid. */
static inline uint64_t cells_of(const struct ground *ground, int word, enum material material)
{
    uint64_t cells = ALL_CELLS;

    if (material >= WATER)
        return ground->liquids[material - WATER].plane[word];
    for (int plane = 0; plane < 3; plane++)
        cells &= material >> plane & 1 ? ground->planes[plane][word] : ~ground->planes[plane][word];
    return cells;
}

/* The cells of one word that lie beside, above or below a cell of a plane. */
static inline uint64_t next_to(const uint64_t *plane, int word)
{
    return plane[word] << 1 | plane[word] >> 1 | plane[word - NEXT_STRIP] >> 63 |
           plane[word + NEXT_STRIP] << 63 | plane[word - NEXT_ROW] | plane[word + NEXT_ROW];
}

/* Those that hold neither ground nor liquid. */
static inline uint64_t free_cells(const struct ground *ground, int word)
{
    return ~(ground_filled_cells(ground, word) | ground->liquids[0].plane[word] |
             ground->liquids[1].plane[word]);
}

/* One plane of a word's material numbers, with those of the liquids among them. */
static inline uint64_t id_bits(const struct ground *ground, int word, int plane)
{
    uint64_t water = plane > 0 ? cells_of(ground, word, WATER) : 0;

    return ground->planes[plane][word] |
           ((water | cells_of(ground, word, LAVA)) & ~ground_filled_cells(ground, word));
}

/* Those of the columns left..right that lie in the word whose first column is x. */
static inline uint64_t span_cells(int x, int left, int right)
{
    return ALL_CELLS << max(left - x, 0) & ALL_CELLS >> max(x + 63 - right, 0);
}

/* Makes these the cells that a liquid holds in one word. It leaves the volume to the caller. */
static inline void put_liquid(struct liquid_layer *layer, int strip, int y, uint64_t cells)
{
    layer->plane[plane_word(64 * strip, y)] = cells;
    layer->strips[y] = (uint16_t)((layer->strips[y] & ~(1u << strip)) | (unsigned)!!cells << strip);
}

static inline void replace_liquid(struct ground *ground, int word, uint64_t cells,
                                  enum material liquid)
{
    struct liquid_layer *layer = &ground->liquids[liquid - WATER];

    layer->volume += count_cells(cells) - count_cells(layer->plane[word]);
    put_liquid(layer, word_x(word) / 64, word_y(word), cells);
}

/* A liquid goes only into those of the cells that are free. */
static inline void set_cells(struct ground *ground, int word, uint64_t cells,
                             enum material material)
{
    if (material >= WATER) {
        cells &= free_cells(ground, word);
        replace_liquid(ground, word, cells_of(ground, word, material) | cells, material);
        return;
    }
    for (int plane = 0; plane < 3; plane++) {
        uint64_t others = ground->planes[plane][word] & ~cells;

        ground->planes[plane][word] = material >> plane & 1 ? others | cells : others;
    }
}

static inline void rows_add(struct rows *rows, int y)
{
    rows->words[(unsigned)y / 64] |= UINT64_C(1) << (unsigned)y % 64;
}

/* The first row of the set from y on, or GRID_HEIGHT. */
static inline int rows_next(const struct rows *rows, int y)
{
    for (; y < GRID_HEIGHT; y = (y | 63) + 1)
        if (rows->words[y / 64] >> y % 64)
            return min(y + first_cell(rows->words[y / 64] >> y % 64), GRID_HEIGHT);
    return GRID_HEIGHT;
}

#endif
