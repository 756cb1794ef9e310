#include "sim/supports/miniature.h"

#include "ground/planes.h"

#include <string.h>

enum {
    TOP_ROW = GRID_HEIGHT - BLOCK_ROWS, /* a miniature lies in the bottom left corner of its grid */
    MOST_STEPS = 1200,                  /* by then only the last of a liquid is still trickling */
    SEED = 1, /* no turn's: soil creeps alike in every settling, so what rested stays */

    WORK_MAKING = 200,
    WORK_COPYING = 40,
    STEPS_PER_WORK = 2,
    WET_STEPS_PER_WORK = 1,
    MOVES_PER_WORK = 64,
};

int blocks_shared(const struct blocks *a, const struct blocks *b)
{
    int count = 0;

    for (int row = 0; row < BLOCK_ROWS; row++)
        for (int i = 0; i < BLOCK_ROW_WORDS; i++)
            if (a->words[row][i])
                count += count_cells(a->words[row][i] & b->words[row][i]);
    return count;
}

enum material block_map_liquid(const struct block_map *map, int column, int row)
{
    for (int layer = 0; layer < LIQUIDS; layer++)
        if (blocks_have(&map->liquids[layer], column, row))
            return liquid_of_layer(layer);
    return EMPTY;
}

/*
 * Gives each material the blocks that it fills in one strip and one row of blocks, as cells of the
 * miniature's word. All rigid ground becomes bedrock. Any other block is what its middle cell is.
 */
static void shrink(const struct ground *ground, int strip, int row, uint64_t cells[MATERIALS])
{
    int word = plane_word(64 * strip, BLOCK_SIDE * row), place = strip * STRIP_BLOCKS % 64;
    uint64_t rigid = 0;

    for (int down = 0; down < BLOCK_SIDE; down++)
        rigid |= ground->planes[RIGID_PLANE][word + down * NEXT_ROW];
    rigid |= rigid >> 1;
    rigid |= rigid >> 2;
    UNROLLED
    for (enum material material = 0; material < MATERIALS; material++) {
        uint64_t middles =
            cells_of(ground, word + BLOCK_SIDE / 2 * NEXT_ROW, material) >> BLOCK_SIDE / 2;

        cells[material] = every_fourth_cell(material == BEDROCK ? rigid : middles & ~rigid)
                          << place;
    }
}

static int word_of_blocks(int strip, int row)
{
    return plane_word(strip * STRIP_BLOCKS, TOP_ROW + row);
}

static void read_map(const struct ground *small, struct block_map *map)
{
    for (int i = 0; i < BLOCK_ROW_WORDS; i++) {
        uint64_t inside = span_cells(64 * i, 0, BLOCK_COLUMNS - 1);

        for (int row = 0; row < BLOCK_ROWS; row++) {
            int word = plane_word(64 * i, TOP_ROW + row);

            map->solid.words[row][i] = ground_filled_cells(small, word) & inside;
            map->rigid.words[row][i] = small->planes[RIGID_PLANE][word] & inside;
            for (int layer = 0; layer < LIQUIDS; layer++)
                map->liquids[layer].words[row][i] = small->liquids[layer].plane[word] & inside;
        }
    }
}

static void bring_to_rest(struct miniature *miniature, struct ground *small)
{
    struct settling *settling = &miniature->settling;

    settle_begin(settling, small, SEED);
    while (settle_step(settling, small) && settling->steps < MOST_STEPS)
        continue;
    miniature->work +=
        settling->steps / (ground_has_liquid(small) ? WET_STEPS_PER_WORK : STEPS_PER_WORK) +
        (settling->moved + settling->flowed) / MOVES_PER_WORK;
}

void miniature_make(struct miniature *miniature, const struct ground *ground)
{
    struct ground *small = &miniature->at_rest;

    ground_clear(small);
    small->height = BLOCK_ROWS;
    for (int strip = 0; strip < ROW_WORDS; strip++) {
        for (int row = ground_skyline(ground) / BLOCK_SIDE; row < BLOCK_ROWS; row++) {
            uint64_t cells[MATERIALS];

            shrink(ground, strip, row, cells);
            for (enum material material = 0; material < MATERIALS; material++)
                if (material != EMPTY && cells[material])
                    set_cells(small, word_of_blocks(strip, row), cells[material], material);
        }
    }

    /* A flood is held in by the sides of the map, and the miniature's right side is not the grid's.
     */
    small->flood_height = ground->flood_height / BLOCK_SIDE;
    ground_set_column(small, BLOCK_COLUMNS, GRID_HEIGHT - small->flood_height, GRID_HEIGHT - 1,
                      BEDROCK);
    small->unanchored = false;
    ground_wake(small, TOP_ROW, GRID_HEIGHT - 1);
    miniature->work = WORK_MAKING;
    bring_to_rest(miniature, small);
    read_map(small, &miniature->before);
}

static bool solids_differ(const struct ground *a, const struct ground *b, int strip, int row)
{
    int word = plane_word(64 * strip, BLOCK_SIDE * row);
    uint64_t differing = 0;

    for (int plane = 0; plane < SOLID_PLANES; plane++)
        for (int down = 0; down < BLOCK_SIDE; down++)
            differing |= a->planes[plane][word + down] ^ b->planes[plane][word + down];
    return differing != 0;
}

/* Repaints the blocks of one strip and one row that a change to the ground's solids has altered. */
static void repaint(struct ground *small, const struct ground *ground, const struct ground *changed,
                    int strip, int row)
{
    uint64_t before[MATERIALS], after[MATERIALS];

    shrink(ground, strip, row, before);
    shrink(changed, strip, row, after);
    for (enum material material = 0; material < MATERIALS; material++)
        if (!material_is_liquid(material))
            set_solid_cells(small, word_of_blocks(strip, row), after[material] & ~before[material],
                            material);
    ground_wake(small, TOP_ROW + row - 1, TOP_ROW + row + 1);
}

/* `begun` is the map after the change and before its settling: what was blasted has not moved. */
static void compare(const struct block_map *before, const struct block_map *begun,
                    struct shift *shift)
{
    const struct block_map *after = &shift->after;

    for (int row = 0; row < BLOCK_ROWS; row++) {
        for (int i = 0; i < BLOCK_ROW_WORDS; i++) {
            uint64_t crumbled = before->rigid.words[row][i] & ~begun->rigid.words[row][i];
            uint64_t left = begun->solid.words[row][i] & (crumbled | ~after->solid.words[row][i]);
            uint64_t reached = after->solid.words[row][i] & ~before->solid.words[row][i];

            for (int layer = 0; layer < LIQUIDS; layer++) {
                uint64_t was = before->liquids[layer].words[row][i];
                uint64_t is = after->liquids[layer].words[row][i];

                left |= was & ~is;
                reached |= is & ~was;
            }
            shift->removed.words[row][i] =
                before->solid.words[row][i] & ~begun->solid.words[row][i];
            shift->left.words[row][i] = left;
            shift->reached.words[row][i] = reached;
        }
    }
}

void miniature_settle(struct miniature *miniature, const struct ground *ground,
                      const struct ground *changed, struct shift *shift)
{
    struct ground *small = &miniature->moving;
    struct block_map begun;

    ground_copy(small, &miniature->at_rest);
    for (int strip = 0; strip < ROW_WORDS; strip++)
        for (int row = ground_skyline(ground) / BLOCK_SIDE; row < BLOCK_ROWS; row++)
            if (solids_differ(ground, changed, strip, row))
                repaint(small, ground, changed, strip, row);
    miniature->work += WORK_COPYING;
    read_map(small, &begun);
    bring_to_rest(miniature, small);
    read_map(small, &shift->after);
    compare(&miniature->before, &begun, shift);
}
