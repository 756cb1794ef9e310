/*
 * How the liquids follow a step of the ground, for any width of vector. Each path's file includes
 * this, having defined what lanes.h asks for.
 *
 * A grain moves at most one column aside and one row down, and the liquid that it displaces nearly
 * always at most one row up. So all that a block's moves bear on lies between the row above the
 * block and the row below it, in its own strip, or in the next if a grain was at the border. Those
 * of these areas that are wet are listed, and read twice: to find the liquid that ground has
 * entered, and once that is displaced, to find the liquid that touches a free cell.
 */
#include "ground/flow/flow.h"
#include "ground/paths/stepper_passes.h"

PART lanes load_free(const struct stepper *stepper, const struct flow *flow, int word)
{
    return ~(load(&stepper->filled[word]) | load(&flow->wet[word]));
}

/* Sets one strip's bit in the strip masks of a window's rows. */
PART void mark_strip(uint16_t *masks, int strip)
{
    for (int lane = 0; lane < LANES; lane++)
        masks[lane] |= (uint16_t)(1u << strip);
}

/* Notes where ground lies in liquid, in a block and the row below it. */
PART void note_covered(const struct stepper *stepper, const struct ground *ground,
                       struct flow *flow, int block)
{
    const uint64_t *filled = &stepper->filled[block];

    UNROLLED
    for (int layer = 0; layer < LIQUIDS; layer++) {
        const uint64_t *wet = &ground->liquids[layer].plane[block];
        uint16_t *strips = &flow->streams[layer].covered_strips[word_y(block) + SPARE_ROWS];

        if (ground->liquids[layer].volume == 0)
            continue;
        rows_add_mask(&flow->streams[layer].covered, word_y(block),
                      lanes_set(load(wet) & load(filled)) |
                          (unsigned)((wet[LANES] & filled[LANES]) != 0) << LANES);
        mark_strip(strips, word_x(block) / 64);
        strips[LANES] |= 1u << word_x(block) / 64;
    }
}

/* Notes where liquid touches a free cell, in the window of LANES rows of one strip from row y. */
PART void note_due(const struct stepper *stepper, const struct ground *ground, struct flow *flow,
                   int strip, int y)
{
    int word = plane_word(64 * strip, y);
    lanes open = load_free(stepper, flow, word);
    lanes above = load_free(stepper, flow, word - NEXT_ROW);
    lanes outlets = load_free(stepper, flow, word + NEXT_ROW) | open << 1 | open >> 1 |
                    load_free(stepper, flow, word - NEXT_STRIP) >> 63 |
                    load_free(stepper, flow, word + NEXT_STRIP) << 63;

    UNROLLED
    for (int layer = 0; layer < LIQUIDS; layer++) {
        struct stream *stream = &flow->streams[layer];

        if (ground->liquids[layer].volume == 0)
            continue;

        lanes cells = load(&ground->liquids[layer].plane[word]);
        if (!lanes_set(cells & (above | outlets)))
            continue;
        rows_add_mask(&stream->due, y, lanes_set(cells & outlets));
        rows_add_mask(&stream->exposed, y, lanes_set(cells & above));
        mark_strip(&stream->watched_strips[y + 1], strip);
        stream->uneven = true;
    }
}

/* The cells of the block at one place in the stepper's list that asked to move. */
PART lanes movers(struct stepper *stepper, int index)
{
    lanes cells = {0};

    UNROLLED
    for (enum move move = 0; move < (int)MOVE_KINDS; move++)
        cells |= load(moves_of(stepper, index, move));
    return cells;
}

/* Lists a block in `wet_blocks` if liquid lies in it or in the row above or below it. */
PART void list_if_wet(struct stepper *stepper, const struct flow *flow, int block)
{
    lanes wet = load(&flow->wet[block - NEXT_ROW]) | load(&flow->wet[block + NEXT_ROW]);

    if (LANES == 1)
        wet |= load(&flow->wet[block]);
    stepper->wet_blocks[stepper->wet_count] = (uint16_t)block;
    stepper->wet_count += lanes_set(wet) != 0;
}

/* The first row of the window that lies dy rows below a block, or as near as the grid allows. */
PART int window_row(int block, int dy)
{
    return clamp(word_y(block) + dy, 0, GRID_HEIGHT - LANES);
}

static WIDE void find_covered(struct stepper *stepper, const struct ground *ground,
                              struct flow *flow)
{
    struct rows left = {0}, reached = {0};

    stepper->wet_count = 0;
    for (int i = 0, mobile = stepper->mobile; i < mobile; i++) {
        int block = stepper->list[i];
        lanes cells = movers(stepper, i);

        rows_add_mask(&left, word_y(block), lanes_set(cells));
        list_if_wet(stepper, flow, block);
        if (lanes_set(cells << 63) && word_x(block) > 0)
            list_if_wet(stepper, flow, block - NEXT_STRIP);
        if (lanes_set(cells >> 63) && word_x(block) + 64 < GRID_WIDTH)
            list_if_wet(stepper, flow, block + NEXT_STRIP);
    }
    for (int i = 0, count = stepper->wet_count; i < count; i++)
        note_covered(stepper, ground, flow, stepper->wet_blocks[i]);

    /* A cell that ground has left may be a drop, or the way to one, for a distant span. */
    rows_join(&reached, &left, ROWS_ABOVE | ROWS_SAME);
    for (int layer = 0; layer < LIQUIDS; layer++)
        for (int i = 0; ground->liquids[layer].volume > 0 && i < ROW_SET_WORDS; i++)
            flow->streams[layer].due.words[i] |=
                reached.words[i] & flow->streams[layer].open.words[i];
}

static WIDE void find_due(struct stepper *stepper, const struct ground *ground, struct flow *flow)
{
    for (int i = 0, count = stepper->wet_count; i < count; i++) {
        int block = stepper->wet_blocks[i];

        UNROLLED
        for (int dy = -1; dy <= 1; dy += LANES > 1 ? 2 : 1)
            note_due(stepper, ground, flow, word_x(block) / 64, window_row(block, dy));
    }
}
