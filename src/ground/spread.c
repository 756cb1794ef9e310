/*
 * In a row, every cell over a free one falls. Then each run, from the left, shifts toward the
 * nearer drop: a free cell over a free one, or the side of the map, with only free cells on the way.
 *
 * A run can shift only if it has a free cell beside it, so the runs are found from those open ends,
 * and the middle of a lake is never read. Shifting a run by n cells is emptying n at its back and
 * filling n at its front, however long it is.
 */
#include "ground/spread.h"

#include "ground/planes.h"

#define PART static inline __attribute__((always_inline))

enum { NO_DROP = 2 * GRID_WIDTH, LEFTWARD = -1, RIGHTWARD = 1 };

/* One row while it spreads. */
struct row {
    struct basin basin;
    int y;
    bool walled;      /* the flood keeps liquid from leaving the map at this height */
    uint64_t unfloored; /* all ones, or zero for a walled row at the bottom of the map */
    unsigned changed; /* a bit for each strip in or beside which a cell has changed */
    int moves;
};

PART uint64_t free_in(const struct row *row, int word)
{
    return basin_free_cells(row->basin, word);
}

/* The cells of a word from which liquid could fall. */
PART uint64_t over_nothing(const struct row *row, int word)
{
    return free_in(row, word + NEXT_ROW) & row->unfloored;
}

PART void fall(struct row *row, unsigned strips)
{
    struct liquid_layer *layer = row->basin.layer;

    for (; strips; strips &= strips - 1) {
        int strip = first_cell(strips), word = plane_word(64 * strip, row->y);
        uint64_t falling = layer->plane[word] & over_nothing(row, word);

        row->changed |= flip_liquid(layer, strip, row->y, falling);
        row->moves += count_cells(falling);
        if (row->y + 1 < GRID_HEIGHT)
            flip_liquid(layer, strip, row->y + 1, falling);
        else
            layer->volume -= count_cells(falling);
    }
}

/* The cells of a word from column x on, going one way. */
PART uint64_t cells_from(int x, int way)
{
    return way == RIGHTWARD ? ALL_CELLS << (x & 63) : ALL_CELLS >> (~x & 63);
}

/* The place in its word of the first of `cells` that is met going one way. */
PART int first_met(uint64_t cells, int way)
{
    return way == RIGHTWARD ? first_cell(cells) : last_cell(cells);
}

/* The last column, going one way, of the run that holds column x. */
PART int end_of_run(const struct row *row, int x, int way)
{
    const uint64_t *word = &row->basin.layer->plane[plane_word(x, row->y)];
    uint64_t dry = ~*word & cells_from(x, way);

    for (x &= -64; !dry; x += 64 * way)
        dry = ~*(word += way * NEXT_STRIP);
    return x + first_met(dry, way) - way;
}

/* How many columns it is from the end of a run to the first drop on one side, or NO_DROP. */
PART int drop_distance(const struct row *row, int end, int way)
{
    uint64_t ahead = cells_from(end, way) ^ UINT64_C(1) << (end & 63);

    for (int x = end & -64; x >= 0 && x < GRID_WIDTH; x += 64 * way, ahead = ALL_CELLS) {
        int word = plane_word(x, row->y);
        uint64_t open = free_in(row, word), stops = (~open | over_nothing(row, word)) & ahead;

        if (stops) {
            int stop = first_met(stops, way);

            return max((x + stop - end) * way, (int)(~open >> stop & 1) * NO_DROP);
        }
    }
    return row->walled ? NO_DROP : way == RIGHTWARD ? GRID_WIDTH - end : end + 1;
}

/* How many cells, up to SPREAD_MOST_SHIFT, are free on one side of the end of a run. */
PART int room_beside(const struct row *row, int end, int way)
{
    int x = end - SPREAD_MOST_SHIFT, word = plane_word(x, row->y), skipped = x & 63;
    uint64_t blocked =
        ~(free_in(row, word) >> skipped | free_in(row, word + NEXT_STRIP) << 1 << (63 - skipped));
    uint64_t limit = UINT64_C(1) << SPREAD_MOST_SHIFT;
    int on_right = first_cell(blocked >> (SPREAD_MOST_SHIFT + 1) | limit);
    int on_left = SPREAD_MOST_SHIFT - last_cell((blocked & (limit - 1)) << 1 | 1);

    if (row->walled) {
        on_right = min(on_right, GRID_WIDTH - 1 - end);
        on_left = min(on_left, end);
    }
    return way == RIGHTWARD ? on_right : on_left;
}

/* Fills `count` free cells from column x on, or empties as many full ones. They must exist. */
PART void flip_span(struct row *row, int x, int count)
{
    uint64_t cells = (UINT64_C(1) << count) - 1, spilt = cells >> 1 >> (~x & 63);

    row->changed |= flip_liquid(row->basin.layer, x >> 6, row->y, cells << (x & 63));
    if (spilt)
        row->changed |= flip_liquid(row->basin.layer, (x >> 6) + 1, row->y, spilt);
}

/* Moves the run left..right toward the nearer drop. Returns the last column that is dealt with. */
PART int shift_run(struct row *row, int left, int right)
{
    int to_left = drop_distance(row, left, LEFTWARD);
    int to_right = drop_distance(row, right, RIGHTWARD);

    if (min(to_left, to_right) == NO_DROP)
        return right;

    /* A short run stops over the drop; a long one overhangs it, so that a lake drains quickly. */
    bool rightward = to_right < to_left;
    int by = min(room_beside(row, rightward ? right : left, rightward ? RIGHTWARD : LEFTWARD),
                 min(to_left, to_right) + (right - left) / 2);
    int count = min(right - left + 1, by);
    int front = rightward ? right + by - count + 1 : left - by;

    flip_span(row, rightward ? left : right - count + 1, count);
    row->moves += count;
    if (front < 0 || front + count > GRID_WIDTH) {
        int kept = max(min(front + count, GRID_WIDTH) - max(front, 0), 0);

        row->basin.layer->volume -= count - kept;
        front = clamp(front, 0, GRID_WIDTH - 1);
        count = kept;
    }
    flip_span(row, front, count);
    return rightward ? right + by : right;
}

/* Shifts the runs that have an open end in `strips`. Returns the strips that had such an end. */
PART unsigned shift_runs(struct row *row, unsigned strips)
{
    unsigned open_strips = 0;
    int next = 0; /* the first column that is yet to be dealt with */

    for (; strips; strips &= strips - 1) {
        int x = 64 * first_cell(strips), word = plane_word(x, row->y);
        uint64_t open = free_in(row, word);
        uint64_t ends = row->basin.layer->plane[word] &
                        (open << 1 | free_in(row, word - NEXT_STRIP) >> 63 | open >> 1 |
                         free_in(row, word + NEXT_STRIP) << 63);

        open_strips |= strips & -strips & -(unsigned)(ends != 0);
        while ((ends &= -(uint64_t)(next < x + 64) << (max(next - x, 0) & 63))) {
            int end = x + first_cell(ends);

            next = 1 + shift_run(row, max(end_of_run(row, end, LEFTWARD), next),
                                 end_of_run(row, end, RIGHTWARD));
        }
    }
    return open_strips;
}

/* What the spreading of one row has done, each 1 or 0. */
struct outcome {
    uint64_t moved, fell;
    uint64_t due_above; /* the row above may now be able to move */
    uint64_t due_again; /* the row itself may be able to move in the next step */
};

/* Spreads row y, and adds its moves and strips to `change`. */
PART struct outcome spread_row(struct stream *stream, struct basin basin, int y,
                               struct change *change)
{
    bool walled = y >= GRID_HEIGHT - basin.ground->flood_height;
    struct row row = {basin, y, walled, walled && y == GRID_HEIGHT - 1 ? 0 : ALL_CELLS, 0, 0};
    uint16_t *watched = &stream->watched_strips[y + 1];
    const uint16_t *wet = basin.layer->strips;

    fall(&row, *watched & wet[y]);

    unsigned fallen = row.changed, open = shift_runs(&row, (*watched | fallen) & wet[y]);
    rows_put(&stream->open, y, open);
    watched[-1] |= row.changed;
    watched[0] = (uint16_t)(row.changed | open);
    watched[1] |= fallen;
    change->strips |= row.changed;
    change->moves += row.moves;

    uint64_t moved = row.moves > 0;
    return (struct outcome){moved, fallen != 0, moved & (y > 0 && (watched[-1] & wet[y - 1])),
                            moved & ((watched[0] & wet[y]) != 0)};
}

void spread_liquid(struct stream *stream, struct basin basin, struct change *change)
{
    struct rows fell = {0};
    uint64_t carried = 0; /* the last row of the next word, if the row below has made it due */

    for (int i = ROW_SET_WORDS - 1; i >= 0; i--) {
        uint64_t due = stream->due.words[i] | carried;

        stream->due.words[i] = carried = 0;
        while (due) {
            int place = last_cell(due);
            struct outcome outcome = spread_row(stream, basin, 64 * i + place, change);

            change->rows.words[i] |= outcome.moved << place;
            fell.words[i] |= outcome.fell << place;
            stream->due.words[i] |= outcome.due_again << place;
            due = (due ^ UINT64_C(1) << place) | outcome.due_above << place >> 1;
            carried = outcome.due_above << place << 63;
        }
    }
    rows_join(&stream->due, &fell, ROWS_BELOW);
    rows_join(&change->rows, &fell, ROWS_BELOW);
}
