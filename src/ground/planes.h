/* Sixty-four cells at a time: what the code that works on the ground's planes shares. */
#ifndef GROUND_PLANES_H
#define GROUND_PLANES_H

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

/* The cells of one word that are made of a material. */
static inline uint64_t cells_of(const struct ground *ground, int word, enum material material)
{
    uint64_t cells = ALL_CELLS;

    for (int plane = 0; plane < 3; plane++)
        cells &= material >> plane & 1 ? ground->planes[plane][word] : ~ground->planes[plane][word];
    return cells;
}

static inline void set_cells(struct ground *ground, int word, uint64_t cells,
                             enum material material)
{
    for (int plane = 0; plane < 3; plane++) {
        uint64_t others = ground->planes[plane][word] & ~cells;

        ground->planes[plane][word] = material >> plane & 1 ? others | cells : others;
    }
}

static inline void rows_add(struct rows *rows, int y)
{
    rows->words[(unsigned)y / 64] |= UINT64_C(1) << (unsigned)y % 64;
}

#endif
