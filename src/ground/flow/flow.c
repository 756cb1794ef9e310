/*
 * A step of the liquids has these parts. Liquid that ground has entered is displaced to a free cell
 * nearby. Each liquid then spreads (spread.c) and is levelled (level.c), in the steps that its
 * periods name. A liquid that touches the one that quenches it hardens. Last, water puts fire out,
 * heavy liquids sink through oil (sink.c), and fuel catches (../fire.c).
 *
 * The rules look at every cell in every step, but nearly all of a lake is at rest. So each liquid
 * has a stream, which remembers the few places where a part may find work. They all start out as
 * everywhere. A place is dropped once it has been looked at in vain, and comes back only when a
 * cell that bears on it changes: by the stepper, which flow_passes.h follows, or by a liquid.
 */
#include "ground/flow/flow.h"

#include "ground/fire.h"
#include "ground/flow/level.h"
#include "ground/flow/sink.h"
#include "ground/flow/spread.h"
#include "ground/liquid.h"
#include "ground/planes.h"

#include <string.h>

/* Brings some rows of the plane `wet` up to date. */
static void read_wet_rows(struct flow *flow, const struct ground *ground, const struct rows *rows)
{
    FOR_EACH_ROW (y, rows)
        for (int x = 0; x < GRID_WIDTH; x += 64)
            flow->wet[plane_word(x, y)] = wet_cells(ground, plane_word(x, y));
}

void flow_begin(struct flow *flow, const struct ground *ground)
{
    flow->unquenched = flow->unfired = (struct rows){0};
    if (!ground_has_liquid(ground))
        return;
    memset(flow->wet, 0, sizeof flow->wet);
    for (int layer = 0; layer < LIQUIDS; layer++) {
        struct stream *stream = &flow->streams[layer];

        spans_reset(&stream->spans, &ground->liquids[layer]);
        stream->covered = stream->due = stream->spans.stale;
        rows_join(&stream->due, &stream->covered, ROWS_ABOVE); /* liquid may be displaced there */
        stream->open = stream->exposed = stream->due;
        memset(stream->covered_strips, 0xFF, sizeof stream->covered_strips);
        memset(stream->watched_strips, 0xFF, sizeof stream->watched_strips);
        stream->uneven = true;
        rows_join(&flow->unquenched, &stream->spans.stale, ROWS_SAME);
        FOR_EACH_ROW (y, &stream->spans.stale) {
            for (unsigned strips = ground->liquids[layer].strips[y]; strips; strips &= strips - 1) {
                int word = plane_word(64 * first_cell(strips), y);

                flow->wet[word] |= ground->liquids[layer].plane[word];
            }
        }
    }
}

/* Has a stream look again at all that a change to any liquid may bear on. */
static void disturb(struct stream *stream, const struct change *change)
{
    rows_join(&stream->due, &change->rows, ROWS_ABOVE | ROWS_SAME);
    rows_join(&stream->exposed, &change->rows, ROWS_SAME | ROWS_BELOW);
    FOR_EACH_ROW (y, &change->rows) {
        stream->watched_strips[y] |= change->strips;
        stream->watched_strips[y + 1] |= change->strips;
    }
    stream->uneven = true;
}

/* Notes that the liquid of one layer has entered or left some rows. */
static void note_rows(struct flow *flow, int layer, const struct rows *rows)
{
    rows_join(&flow->streams[layer].spans.stale, rows, ROWS_SAME);
    rows_join(&flow->unquenched, rows, ROWS_SAME);
    flow->streams[layer].uneven = true;
}

/* Tells the other liquids of a change to the liquid of one layer. */
static void disturb_others(struct flow *flow, const struct ground *ground, int layer,
                           const struct change *change)
{
    for (int other = 0; other < LIQUIDS; other++)
        if (other != layer && ground->liquids[other].volume > 0)
            disturb(&flow->streams[other], change);
}

/* Puts liquid into a cell if that is free, and has the stream look at it. Says whether it was. */
static bool fill_if_free(struct stream *stream, struct basin basin, int x, int y,
                         struct change *change)
{
    if (!ground_contains(x, y) || !(basin_free_cells(basin, plane_word(x, y)) >> x % 64 & 1))
        return false;
    stream->watched_strips[y + 1] |= basin_flip(basin, x / 64, y, UINT64_C(1) << x % 64);
    rows_add(&stream->due, y);
    rows_add(&stream->exposed, y);
    rows_add(&change->rows, y);
    return true;
}

/* Finds a place for a covered cell, first where the ground came from, which leaves no hole. */
static void displace_cell(struct stream *stream, struct basin basin, int x, int y,
                          struct change *change)
{
    static const struct {
        int dx, dy;
    } places[] = {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}};

    for (int i = 0; i < COUNT_OF(places); i++)
        if (fill_if_free(stream, basin, x + places[i].dx, y + places[i].dy, change))
            return;

    /* The spare row above the grid is free, and ends this loop. */
    int word = plane_word(x, y);
    while (!(basin_free_cells(basin, word) & UINT64_C(1) << x % 64))
        word -= NEXT_ROW;
    basin.layer->volume -= !fill_if_free(stream, basin, x, word_y(word), change);
}

/*
 * Does what displace_cell() does to the `covered` cells of one word, from the left, for as long as
 * each finds a place beside it in the same strip. Returns the cells that it has not dealt with.
 */
static uint64_t displace_nearby(struct basin basin, int strip, int y, uint64_t covered,
                                struct change *change)
{
    int word = plane_word(64 * strip, y);
    uint64_t open_above = y > 0 ? basin_free_cells(basin, word - NEXT_ROW) : 0;
    uint64_t open_beside = basin_free_cells(basin, word), risen = 0, shifted = 0;

    for (; covered; covered &= covered - 1, change->moves++) {
        uint64_t cell = covered & -covered, sides = cell >> 1 | cell << 1;
        uint64_t up = open_above & ~risen & cell ? cell : open_above & ~risen & sides;
        uint64_t aside = open_beside & ~shifted & sides & -(uint64_t)!up;

        if (!(up | aside) || cell & (1 | LAST_CELL))
            break;
        risen |= up & -up;
        shifted |= aside & -aside;
    }
    basin_flip(basin, strip, y, shifted);
    if (y > 0) {
        basin_flip(basin, strip, y - 1, risen);
        rows_add_mask(&change->rows, y - 1, risen != 0);
    }
    return covered;
}

/* Moves each cell of a liquid that ground covers, in reading order, or `destroys` it. */
static void displace(struct stream *stream, struct basin basin, bool destroys,
                     struct change *change)
{
    FOR_EACH_ROW (y, &stream->covered) {
        unsigned strips = stream->covered_strips[y + SPARE_ROWS] & basin.layer->strips[y];

        stream->covered_strips[y + SPARE_ROWS] = 0;
        for (; strips; strips &= strips - 1) {
            int strip = first_cell(strips), word = plane_word(64 * strip, y);
            uint64_t covered = basin.layer->plane[word] & basin.filled[word];

            basin_flip(basin, strip, y, covered);
            if (destroys) {
                basin.layer->volume -= count_cells(covered);
                change->moves += count_cells(covered);
                continue;
            }
            covered = displace_nearby(basin, strip, y, covered, change);
            for (; covered; covered &= covered - 1, change->moves++)
                displace_cell(stream, basin, 64 * strip + first_cell(covered), y, change);
        }
    }
    rows_join(&change->rows, &stream->covered, ROWS_SAME);
    stream->covered = (struct rows){0};
    basin.ground->height = max(basin.ground->height, GRID_HEIGHT - rows_first(&change->rows));
}

/* Hardens a liquid wherever it touches the one that quenches it. Returns how many cells turned. */
static int quench(struct flow *flow, struct ground *ground, enum material liquid)
{
    const struct material_row *row = material_row(liquid);
    const struct liquid_layer *cold = &ground->liquids[liquid_layer_of(row->quenched_by)];
    const struct liquid_layer *hot = &ground->liquids[liquid_layer_of(liquid)];
    struct rows rows = {0};
    int turned = 0;

    rows_join(&rows, &flow->unquenched, ROWS_ABOVE | ROWS_SAME | ROWS_BELOW);
    FOR_EACH_ROW (y, &rows) {
        unsigned near = cold->strips[max(y - 1, 0)] | cold->strips[y] |
                        cold->strips[min(y + 1, GRID_HEIGHT - 1)];

        near |= near << 1 | near >> 1;
        for (unsigned strips = hot->strips[y] & near; strips; strips &= strips - 1) {
            int left = 64 * first_cell(strips), word = plane_word(left, y);

            for (uint64_t wet; (wet = hot->plane[word] & next_to(cold->plane, word));)
                turned += ground_convert(ground, left + first_cell(wet), y, FLOW_QUENCH_RADIUS,
                                         liquid, row->hardens_to);
        }
    }
    return turned;
}

static int quench_all(struct flow *flow, struct ground *ground, struct stepper *stepper)
{
    int turned = 0;

    UNROLLED
    for (int layer = 0; layer < LIQUIDS; layer++) {
        enum material liquid = liquid_of_layer(layer), cold = material_row(liquid)->quenched_by;

        if (cold != EMPTY && liquid_volume(ground, liquid) > 0 && liquid_volume(ground, cold) > 0)
            turned += quench(flow, ground, liquid);
    }
    if (turned > 0) {
        /* Hardening has woken the rows that it changed. It frees no cell, so nothing is due. */
        for (int layer = 0; layer < LIQUIDS; layer++)
            note_rows(flow, layer, &ground->awake);
        read_wet_rows(flow, ground, &ground->awake);
        stepper_take_changes(stepper, ground);
    }
    rows_join(&flow->unfired, &flow->unquenched, ROWS_SAME);
    flow->unquenched = (struct rows){0};
    return turned;
}

/* Douses fire, sinks liquids and lets fuel catch. Returns how many cells changed. */
static int tend_fuel(struct flow *flow, struct ground *ground)
{
    struct fire_tally *tally = &ground->fire_tally;
    int before = tally->lit + tally->doused;
    struct change change = {0};
    struct rows near = {0};

    rows_join(&near, &flow->unfired, ROWS_ABOVE | ROWS_SAME | ROWS_BELOW);
    fire_douse(ground, &near, &change.rows, tally);
    sink_liquids(ground, &near, &change);
    rows_join(&near, &change.rows, ROWS_ABOVE | ROWS_SAME | ROWS_BELOW);
    fire_catch(ground, &near, &change.rows, tally);
    if (tally->lit + tally->doused > before) {
        change.moves += tally->lit + tally->doused - before;
        change.strips = ALL_STRIPS;
    }
    flow->unfired = change.rows;
    for (int layer = 0; change.moves > 0 && layer < LIQUIDS; layer++) {
        note_rows(flow, layer, &change.rows);
        if (ground->liquids[layer].volume > 0)
            disturb(&flow->streams[layer], &change);
    }
    return change.moves;
}

/* Spreads and levels the liquid of one layer, if this step is one of those in which it does. */
static inline int move_liquid(struct flow *flow, struct basin basin, int layer, int step)
{
    const struct material_row *row = material_row(liquid_of_layer(layer));
    struct stream *stream = &flow->streams[layer];
    int moves = 0;

    if (step % row->flow_period == 0 && rows_any(&stream->due)) {
        struct change change = {0};

        spread_liquid(stream, basin, &change);
        if (change.moves > 0) {
            note_rows(flow, layer, &change.rows);
            rows_join(&stream->exposed, &change.rows, ROWS_SAME | ROWS_BELOW);
            disturb_others(flow, basin.ground, layer, &change);
            moves += change.moves;
        }
    }
    if (step % row->level_period == 0 && stream->uneven) {
        struct change change = {0};

        level_liquid(stream, basin, &change);
        if (change.moves > 0) {
            note_rows(flow, layer, &change.rows);
            disturb(stream, &change);
            disturb_others(flow, basin.ground, layer, &change);
            moves += change.moves;
        }
    }
    return moves;
}

int flow_step(struct flow *flow, struct ground *ground, struct stepper *stepper, int step)
{
    struct basin basin = {ground, stepper->filled, flow->wet, NULL, stepper->seed, step};
    int moves = 0;

    stepper->path->find_covered(stepper, ground, flow);
    for (int layer = 0; layer < LIQUIDS; layer++) {
        if (ground->liquids[layer].volume > 0 && rows_any(&flow->streams[layer].covered)) {
            struct change change = {0};

            basin.layer = &ground->liquids[layer];
            displace(&flow->streams[layer], basin, material_row(liquid_of_layer(layer))->alight,
                     &change);
            note_rows(flow, layer, &change.rows);
            moves += change.moves;
        }
    }
    stepper->path->find_due(stepper, ground, flow);
    UNROLLED
    for (int layer = 0; layer < LIQUIDS; layer++) {
        basin.layer = &ground->liquids[layer];
        if (basin.layer->volume > 0)
            moves += move_liquid(flow, basin, layer, step);
    }
    if (moves > 0 || step == 0 || rows_any(&flow->unfired)) {
        moves += quench_all(flow, ground, stepper);
        if (fire_has_fuel(ground))
            moves += tend_fuel(flow, ground);
        else
            flow->unfired = (struct rows){0};
    }
    return moves;
}
