/*
 * A row at a time from the bottom up, each heavy cell over a light one changes places with it. The
 * rest of the row is then taken in stretches, each an unbroken span of the two liquids. The heavy
 * cells of a stretch change places with the light cells beneath that stretch, both from the left,
 * which flattens a heap. Every exchange takes a heavy cell one row down, so sinking ends.
 */
#include "ground/flow/sink.h"

#include "ground/planes.h"

/* Two liquids, and the row from which the heavy one sinks. */
struct pair {
    struct liquid_layer *heavy, *light;
    int y;
    struct change *change;
};

/* Exchanges the two liquids in some cells of one word, all of which hold one or the other. */
static void exchange(struct pair pair, int strip, int y, uint64_t cells)
{
    pair.change->strips |= flip_liquid(pair.heavy, strip, y, cells);
    flip_liquid(pair.light, strip, y, cells);
}

static int sink_straight(struct pair pair)
{
    int sunk = 0;

    for (unsigned strips = pair.heavy->strips[pair.y] & pair.light->strips[pair.y + 1]; strips;
         strips &= strips - 1) {
        int strip = first_cell(strips), word = plane_word(64 * strip, pair.y);
        uint64_t cells = pair.heavy->plane[word] & pair.light->plane[word + NEXT_ROW];

        exchange(pair, strip, pair.y, cells);
        exchange(pair, strip, pair.y + 1, cells);
        sunk += count_cells(cells);
    }
    return sunk;
}

/* The first column from x on whose bit in a row equals `wanted`, or GRID_WIDTH. */
static int next_column(const uint64_t row[ROW_WORDS], int x, bool wanted)
{
    for (; x < GRID_WIDTH; x = (x | 63) + 1) {
        uint64_t cells = (wanted ? row[x / 64] : ~row[x / 64]) >> x % 64;

        if (cells)
            return x + first_cell(cells);
    }
    return GRID_WIDTH;
}

static int sink_aslant(struct pair pair)
{
    uint64_t heavy[ROW_WORDS], either[ROW_WORDS], outlets[ROW_WORDS];
    int sunk = 0;

    for (int strip = 0; strip < ROW_WORDS; strip++) {
        int word = plane_word(64 * strip, pair.y);

        heavy[strip] = pair.heavy->plane[word];
        either[strip] = heavy[strip] | pair.light->plane[word];
        outlets[strip] = either[strip] & pair.light->plane[word + NEXT_ROW];
    }
    for (int left = 0, end = 0; (left = next_column(either, end, true)) < GRID_WIDTH;) {
        end = next_column(either, left, false);
        for (int from = left, to = left; (from = next_column(heavy, from, true)) < end &&
                                         (to = next_column(outlets, to, true)) < end;
             from++, to++, sunk++) {
            exchange(pair, from / 64, pair.y, UINT64_C(1) << from % 64);
            exchange(pair, to / 64, pair.y + 1, UINT64_C(1) << to % 64);
        }
    }
    return sunk;
}

/* Whether the two liquids lie side by side anywhere in the pair's row. */
static bool lie_side_by_side(struct pair pair)
{
    unsigned light = pair.light->strips[pair.y];

    for (unsigned strips = pair.heavy->strips[pair.y] & (light << 1 | light | light >> 1); strips;
         strips &= strips - 1) {
        int word = plane_word(64 * first_cell(strips), pair.y);
        const uint64_t *own = &pair.light->plane[word];

        if (pair.heavy->plane[word] &
            (*own << 1 | *own >> 1 | own[-NEXT_STRIP] >> 63 | own[NEXT_STRIP] << 63))
            return true;
    }
    return false;
}

/* Whether the light liquid lies on itself anywhere in the pair's row. */
static bool light_is_stacked(struct pair pair)
{
    uint64_t stacked = 0;

    for (unsigned strips = pair.light->strips[pair.y] & pair.light->strips[pair.y + 1]; strips;
         strips &= strips - 1) {
        const uint64_t *own = &pair.light->plane[plane_word(64 * first_cell(strips), pair.y)];

        stacked |= *own & own[NEXT_ROW];
    }
    return stacked != 0;
}

static int sink_row(struct pair pair)
{
    if (!pair.heavy->strips[pair.y] || pair.y == GRID_HEIGHT - 1 || !pair.light->strips[pair.y + 1])
        return 0;

    int sunk = sink_straight(pair);
    /* A heavy cell that is left can reach an outlet only through light cells in its row. */
    if (light_is_stacked(pair) && lie_side_by_side(pair))
        sunk += sink_aslant(pair);
    return sunk;
}

static void sink_pair(struct liquid_layer *heavy, struct liquid_layer *light,
                      const struct rows *rows, struct change *change)
{
    struct rows due = *rows;

    rows_join(&due, &change->rows, ROWS_ABOVE | ROWS_SAME);
    for (int i = ROW_SET_WORDS - 1; i >= 0; i--) {
        while (due.words[i]) {
            int y = 64 * i + last_cell(due.words[i]);
            int cells = sink_row((struct pair){heavy, light, y, change});

            rows_put(&due, y, false);
            if (cells == 0)
                continue;
            rows_add_mask(&due, y - 1, 1);
            rows_add_mask(&change->rows, y, 3);
            change->moves += cells;
        }
    }
}

void sink_liquids(struct ground *ground, const struct rows *rows, struct change *change)
{
    for (int heavy = 0; heavy < LIQUIDS; heavy++)
        for (int light = 0; light < LIQUIDS; light++)
            if (!material_row(liquid_of_layer(heavy))->floats &&
                material_row(liquid_of_layer(light))->floats && ground->liquids[heavy].volume > 0 &&
                ground->liquids[light].volume > 0)
                sink_pair(&ground->liquids[heavy], &ground->liquids[light], rows, change);
}
