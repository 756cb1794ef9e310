/*
 * Wearing rock down and growing it back, with which anchor.c finds necks, for any width of vector.
 * Each path's file includes this, having defined what lanes.h asks for.
 */
#include "ground/paths/lanes.h"

static WIDE void wear(uint64_t *restrict to, const uint64_t *restrict from, int top, bool corners)
{
    int first = min(top, GRID_HEIGHT - LANES);

    for (int x = 0; x < GRID_WIDTH; x += 64) {
        /* The last window overlaps the one before it, so that none leaves the grid. */
        for (int y = first; y < GRID_HEIGHT; y += LANES) {
            int word = plane_word(x, min(y, GRID_HEIGHT - LANES));
            const uint64_t *own = &from[word];
            lanes stacked = load(own - NEXT_ROW) & load(own) & load(own + NEXT_ROW);
            lanes left = load(own - NEXT_STRIP), right = load(own + NEXT_STRIP);
            lanes across = corners ? stacked : load(own);

            if (corners) {
                left &= load(own - NEXT_STRIP - NEXT_ROW) & load(own - NEXT_STRIP + NEXT_ROW);
                right &= load(own + NEXT_STRIP - NEXT_ROW) & load(own + NEXT_STRIP + NEXT_ROW);
            }
            store(&to[word], stacked & (across << 1 | left >> 63) & (across >> 1 | right << 63));
        }
    }
}

/* Lists the blocks, from row `top` down, that have rock which is not held and yet could be. */
PART int list_reachable(uint16_t *blocks, const uint64_t *held, const uint64_t *rock, int top,
                        int steps)
{
    enum { STRIP = NEXT_STRIP / LANES, BLOCKS = PLANE_WORDS / LANES };
    int first = plane_word(0, top) % NEXT_STRIP / LANES, reach = (steps + LANES - 1) / LANES;
    uint16_t holding[BLOCKS + 1] = {0}; /* how many of the blocks before each hold anything */
    int count = 0;

    for (int block = 0; block < BLOCKS; block++)
        holding[block + 1] = holding[block] + (lanes_set(load(&held[LANES * block])) != 0);
    for (int strip = 1; strip <= ROW_WORDS; strip++) {
        for (int row = first; row <= (SPARE_ROWS + GRID_HEIGHT - 1) / LANES; row++) {
            int from = max(row - reach, 0), to = min(row + reach + 1, STRIP), near = 0;
            int word = LANES * (strip * STRIP + row);

            for (int side = strip - 1; side <= strip + 1; side++)
                near += holding[side * STRIP + to] - holding[side * STRIP + from];
            blocks[count] = (uint16_t)word;
            count += near > 0 && lanes_set(load(&held[word]) ^ load(&rock[word]));
        }
    }
    return count;
}

static WIDE void grow_back(uint64_t *held, const uint64_t *rock, int top, int steps)
{
    uint16_t blocks[PLANE_WORDS / LANES];
    lanes grown[PLANE_WORDS / LANES];
    int count = list_reachable(blocks, held, rock, top, steps);

    for (int step = 0; step < steps; step++) {
        int kept = 0;

        for (int i = 0; i < count; i++) {
            const uint64_t *own = &held[blocks[i]];

            grown[i] = load(&rock[blocks[i]]) & (load(own) | aside(own, -1) | aside(own, 1) |
                                                 load(own - NEXT_ROW) | load(own + NEXT_ROW));
        }
        for (int i = 0; i < count; i++) {
            uint16_t block = blocks[i];

            store(&held[block], grown[i]);
            blocks[kept] = block;
            kept += lanes_set(grown[i] ^ load(&rock[block])) != 0;
        }
        count = kept;
    }
}
