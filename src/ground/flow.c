#include "ground/flow.h"

#include "ground/level.h"
#include "ground/liquid.h"
#include "ground/planes.h"

#include <string.h>

/* One liquid during one step. */
struct stream {
    struct flow *flow;
    struct ground *ground;
    enum material liquid;
    struct liquid_layer *layer;
    int moved;
};

static void disturb_rows(struct flow *flow, int first, int last)
{
    int top = max(first - 1, 0), bottom = min(last + 1, GRID_HEIGHT - 1);

    for (int i = 0; i < LIQUIDS; i++) {
        flow->restless[i] = true;
        memset(&flow->disturbed[i][top], true, (size_t)bottom + 1 - (size_t)top);
    }
}

/* For a change that may be to a liquid, or beside one. */
static void disturb(struct flow *flow, int first, int last)
{
    disturb_rows(flow, first, last);
    for (int i = 0; i < LIQUIDS; i++)
        flow->uneven[i] = true;
}

void flow_begin(struct flow *flow)
{
    disturb(flow, 0, GRID_HEIGHT - 1);
    memset(&flow->covered, 0xFF, sizeof flow->covered);
}

static bool fill_if_free(struct stream *stream, int x, int y)
{
    struct ground *ground = stream->ground;

    if (!ground_contains(x, y) || !(free_cells(ground, plane_word(x, y)) >> x % 64 & 1))
        return false;
    set_cells(ground, plane_word(x, y), UINT64_C(1) << x % 64, stream->liquid);
    ground->height = max(ground->height, GRID_HEIGHT - y);
    disturb(stream->flow, y, y);
    return true;
}

/* It looks first where the ground can have come from, since trading places leaves no hole. */
static void displace_cell(struct stream *stream, int x, int y)
{
    if (fill_if_free(stream, x, y - 1) || fill_if_free(stream, x - 1, y - 1) ||
        fill_if_free(stream, x + 1, y - 1) || fill_if_free(stream, x - 1, y) ||
        fill_if_free(stream, x + 1, y))
        return;
    while (y >= 0 && !fill_if_free(stream, x, y))
        y--;
}

static void displace_row(struct stream *stream, int y)
{
    for (unsigned strips = stream->layer->strips[y]; strips; strips &= strips - 1) {
        int x = 64 * first_cell(strips), word = plane_word(x, y);
        uint64_t covered = stream->layer->plane[word] & ground_filled_cells(stream->ground, word);

        if (covered)
            replace_liquid(stream->ground, word, stream->layer->plane[word] & ~covered,
                           stream->liquid);
        for (; covered; covered &= covered - 1, stream->moved++)
            displace_cell(stream, x + first_cell(covered), y);
    }
}

static bool is_walled(const struct ground *ground, int y)
{
    return y >= GRID_HEIGHT - ground->flood_height;
}

/* The cells of a word from which liquid could fall. */
static uint64_t over_nothing(const struct ground *ground, int word, int y)
{
    return y == GRID_HEIGHT - 1 && is_walled(ground, y) ? 0 : free_cells(ground, word + NEXT_ROW);
}

static void fall(struct stream *stream, int y)
{
    struct liquid_layer *layer = stream->layer;

    for (unsigned strips = layer->strips[y]; strips; strips &= strips - 1) {
        int strip = first_cell(strips), word = plane_word(64 * strip, y);
        uint64_t falling = layer->plane[word] & ~layer->plane[word + NEXT_ROW];

        if (falling)
            falling &= over_nothing(stream->ground, word, y);
        if (!falling)
            continue;
        put_liquid(layer, strip, y, layer->plane[word] & ~falling);
        if (y + 1 < GRID_HEIGHT)
            put_liquid(layer, strip, y + 1, layer->plane[word + NEXT_ROW] | falling);
        else
            layer->volume -= count_cells(falling);
        stream->moved += count_cells(falling);
    }
}

enum { NO_DROP = 2 * GRID_WIDTH };

/* The first column from x, going one way, that is not free or, if `or_drop`, is over nothing. */
static int first_stop(const struct ground *ground, int x, int y, int way, bool or_drop)
{
    while (x >= 0 && x < GRID_WIDTH) {
        int word = plane_word(x, y), left = x - x % 64;
        uint64_t stops = ~free_cells(ground, word) | (or_drop ? over_nothing(ground, word, y) : 0);

        stops &= way > 0 ? ALL_CELLS << x % 64 : ALL_CELLS >> (63 - x % 64);
        if (stops)
            return left + (way > 0 ? first_cell(stops) : 63 - __builtin_clzll(stops));
        x = way > 0 ? left + 64 : left - 1;
    }
    return x;
}

/* How far it is from the end of a run to the first place from which liquid could fall. */
static int drop_distance(const struct ground *ground, int end, int y, int way)
{
    int x = first_stop(ground, end + way, y, way, true);
    bool drops = ground_contains(x, y) ? free_cells(ground, plane_word(x, y)) >> x % 64 & 1
                                       : !is_walled(ground, y);

    return drops ? (x - end) * way : NO_DROP;
}

/* Moves the run left..right toward the nearer drop. Returns the last column that is dealt with. */
static int shift_run(struct stream *stream, int left, int right, int y)
{
    struct ground *ground = stream->ground;
    int to_left = drop_distance(ground, left, y, -1), to_right = drop_distance(ground, right, y, 1);
    int way = to_right < to_left ? 1 : -1, end = way > 0 ? right : left;

    if (min(to_left, to_right) == NO_DROP)
        return right;

    /* A short run stops over the drop; a long one overhangs it, so that a lake drains quickly. */
    int stop = first_stop(ground, end + way, y, way, false);
    int room =
        ground_contains(stop, y) || is_walled(ground, y) ? (stop - end) * way - 1 : FLOW_SHIFT;
    int by = way * min(min(FLOW_SHIFT, room), min(to_left, to_right) + (right - left) / 2);

    level_set_run(ground, stream->liquid, y, left, right, false);
    level_set_run(ground, stream->liquid, y, left + by, right + by, true);
    stream->moved += min(right - left + 1, by * way);
    return right + max(by, 0);
}

/* The first column from x whose cell is standing liquid or, if not `standing`, is not. */
static int first_standing(const struct stream *stream, int x, int y, bool standing)
{
    for (; x < GRID_WIDTH; x = (x | 63) + 1) {
        unsigned strips = (unsigned)stream->layer->strips[y] >> x / 64;

        if (standing && !(strips & 1)) {
            if (!strips)
                break;
            x = x - x % 64 + 64 * first_cell(strips);
        }

        int word = plane_word(x, y);
        uint64_t cells = stream->layer->plane[word] & ~over_nothing(stream->ground, word, y);

        cells = (standing ? cells : ~cells) >> x % 64;
        if (cells)
            return x + first_cell(cells);
    }
    return GRID_WIDTH;
}

/* Whether any liquid in the row has a free cell beside it. Most rows of a lake have none. */
static bool has_open_end(const struct stream *stream, int y)
{
    const uint64_t *plane = stream->layer->plane;

    for (unsigned strips = stream->layer->strips[y]; strips; strips &= strips - 1) {
        int word = plane_word(64 * first_cell(strips), y);
        uint64_t cells = plane[word], ends = (cells << 1 | cells >> 1) & ~cells;

        if ((ends && ends & free_cells(stream->ground, word)) ||
            (cells & ~(plane[word - NEXT_STRIP] >> 63) & 1 &&
             free_cells(stream->ground, word - NEXT_STRIP) >> 63) ||
            (cells >> 63 & ~plane[word + NEXT_STRIP] &&
             free_cells(stream->ground, word + NEXT_STRIP) & 1))
            return true;
    }
    return false;
}

static void spread(struct stream *stream, int y)
{
    if (!has_open_end(stream, y))
        return;
    for (int x = 0; (x = first_standing(stream, x, y, true)) < GRID_WIDTH;)
        x = shift_run(stream, x, first_standing(stream, x, y, false) - 1, y) + 1;
}

static void flow_rows(struct stream *stream)
{
    bool *disturbed = stream->flow->disturbed[liquid_layer_of(stream->liquid)];

    stream->flow->restless[liquid_layer_of(stream->liquid)] = false;
    for (int y = GRID_HEIGHT - 1, top = ground_skyline(stream->ground); y >= top; y--) {
        int before = stream->moved;

        if (!disturbed[y] || !stream->layer->strips[y])
            continue;
        disturbed[y] = false;
        fall(stream, y);
        spread(stream, y);
        if (stream->moved > before)
            disturb(stream->flow, y, y);
    }
}

static void level(struct stream *stream)
{
    struct rows changed = {0};
    int moved = level_liquid(stream->ground, stream->liquid, &changed);

    stream->flow->uneven[liquid_layer_of(stream->liquid)] = false;
    for (int y = 0; (y = rows_next(&changed, y)) < GRID_HEIGHT; y++)
        disturb(stream->flow, y, y);
    stream->moved += moved;
}

/* Hardens a liquid wherever it touches the one that quenches it. Returns how many cells turned. */
static int quench(struct flow *flow, struct ground *ground, struct stepper *stepper,
                  enum material liquid)
{
    const struct material_row *row = material_row(liquid);
    const struct liquid_layer *cold = &ground->liquids[liquid_layer_of(row->quenched_by)];
    const struct liquid_layer *hot = &ground->liquids[liquid_layer_of(liquid)];
    int turned = 0;

    for (int y = ground_skyline(ground); y < GRID_HEIGHT; y++) {
        unsigned near = cold->strips[max(y - 1, 0)] | cold->strips[y] |
                        cold->strips[min(y + 1, GRID_HEIGHT - 1)];

        near |= near << 1 | near >> 1;
        for (unsigned strips = hot->strips[y] & near; strips; strips &= strips - 1) {
            int left = 64 * first_cell(strips), word = plane_word(left, y);

            for (uint64_t wet; (wet = hot->plane[word] & next_to(cold->plane, word));) {
                turned += ground_convert(ground, left + first_cell(wet), y, FLOW_QUENCH_RADIUS,
                                         liquid, row->hardens_to);
                disturb(flow, y - FLOW_QUENCH_RADIUS, y + FLOW_QUENCH_RADIUS);
            }
        }
    }
    if (turned > 0)
        stepper_take_changes(stepper, ground);
    return turned;
}

/* Notes where the stepper's step may have changed the ground, if any liquid lies in those rows. */
static void follow_stepper(struct flow *flow, const struct ground *ground,
                           const struct stepper *stepper)
{
    for (int i = 0; i < stepper_block_count(stepper); i++) {
        struct word_run run = stepper_block(stepper, i);
        unsigned wet = 0;

        for (int y = max(run.first - 1, 0); y <= min(run.last + 1, GRID_HEIGHT - 1); y++)
            wet |= wet_strips(ground, y);
        /* Far along a row, it can only have opened or closed a way to a drop. */
        if (!(wet << 1 >> run.x / 64 & 7)) {
            if (wet)
                disturb_rows(flow, run.first, run.last);
            continue;
        }
        disturb(flow, run.first, run.last);
        for (int y = run.first; y <= min(run.last + 1, GRID_HEIGHT - 1); y++)
            rows_add(&flow->covered, y);
    }
}

int flow_step(struct flow *flow, struct ground *ground, struct stepper *stepper, int step)
{
    struct stream streams[LIQUIDS];
    int moved = 0;

    follow_stepper(flow, ground, stepper);
    for (int i = 0; i < LIQUIDS; i++) {
        streams[i] = (struct stream){flow, ground, liquid_of_layer(i), &ground->liquids[i], 0};
        for (int y = 0; (y = rows_next(&flow->covered, y)) < GRID_HEIGHT; y++)
            displace_row(&streams[i], y);
    }
    flow->covered = (struct rows){0};
    for (int i = 0; i < LIQUIDS; i++) {
        const struct material_row *row = material_row(liquid_of_layer(i));

        if (ground->liquids[i].volume > 0 && flow->restless[i] && step % row->flow_period == 0)
            flow_rows(&streams[i]);
        if (ground->liquids[i].volume > 0 && flow->uneven[i] && step % row->level_period == 0)
            level(&streams[i]);
        moved += streams[i].moved;
    }
    for (int i = 0; i < LIQUIDS && (moved > 0 || step == 0); i++) {
        enum material liquid = liquid_of_layer(i), quencher = material_row(liquid)->quenched_by;

        if (quencher != EMPTY && liquid_volume(ground, liquid) > 0 &&
            liquid_volume(ground, quencher) > 0)
            moved += quench(flow, ground, stepper, liquid);
    }
    return moved;
}
