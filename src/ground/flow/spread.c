/*
 * In a row, every cell over a free one falls. Then each span, from the left, shifts toward the
 * nearer drop: a free cell over a free one, or the side of the map, with only free cells on the
 * way.
 *
 * A span can shift only if it has a free cell beside it, so the spans are found from those open
 * ends, and the middle of a lake is never read. Shifting a span by n cells is emptying n at its
 * back and filling n at its front, however long it is.
 */
#include "ground/flow/spread.h"

#include "ground/planes.h"

#define PART static inline __attribute__((always_inline))

enum { NO_DROP = 2 * GRID_WIDTH, LEFTWARD = -1, RIGHTWARD = 1 };

/* One row while it spreads. */
struct row {
    struct basin basin;
    int y;
    bool walled;        /* the flood keeps liquid from leaving the map at this height */
    uint64_t unfloored; /* all ones, or zero for a walled row at the bottom of the map */
    unsigned changed;   /* a bit for each strip in or beside which a cell has changed */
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

        row->changed |= basin_flip(row->basin, strip, row->y, falling);
        row->moves += count_cells(falling);
        if (row->y + 1 < GRID_HEIGHT)
            basin_flip(row->basin, strip, row->y + 1, falling);
        else
            layer->volume -= count_cells(falling);
    }
}

/* Gives a if `mask` is all ones and b if it is zero, where a branch would be a coin's toss. */
PART int choose(int mask, int a, int b)
{
    return (a & mask) | (b & ~mask);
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

/* One word of the row. It may lie in the spare strip on either side of the grid. */
struct stretch {
    int x;                     /* its first column */
    uint64_t wet, open, drops; /* the cells that hold the liquid, are free, and are over nothing */
};

PART struct stretch stretch_at(const struct row *row, int x)
{
    int word = plane_word(x, row->y);
    bool is_wall = row->walled && (x < 0 || x >= GRID_WIDTH);

    return (struct stretch){x, row->basin.layer->plane[word], is_wall ? 0 : free_in(row, word),
                            over_nothing(row, word)};
}

/* One side of a span. */
struct side {
    int end;      /* the span's last column on that side */
    int distance; /* in columns from `end` to the first drop, or NO_DROP */
    int room;     /* the free cells in a row beyond `end`, up to SPREAD_MOST_SHIFT */
};

/* Looks one way along the span that holds column x, which lies in `stretch`, and beyond its end. */
PART struct side look_along(const struct row *row, struct stretch stretch, int x, int way)
{
    uint64_t dry = ~stretch.wet & cells_from(x, way), stops;

    for (; !dry; dry = ~stretch.wet)
        stretch = stretch_at(row, stretch.x + 64 * way);

    int end = stretch.x + first_met(dry, way) - way;
    uint64_t ahead = cells_from(end + way, way);
    for (; !(stops = (~stretch.open | stretch.drops) & ahead); ahead = ALL_CELLS)
        stretch = stretch_at(row, stretch.x + 64 * way);

    int stop = first_met(stops, way);
    int distance = max((stretch.x + stop - end) * way, (int)(~stretch.open >> stop & 1) * NO_DROP);
    uint64_t blocked = ~stretch.open & ahead, last = way == RIGHTWARD ? LAST_CELL : 1;
    int edge = stretch.x + first_met(last, way);
    if (!blocked & ((edge - end) * way < SPREAD_MOST_SHIFT)) {
        stretch = stretch_at(row, stretch.x + 64 * way);
        blocked = ~stretch.open;
    }

    int room = (stretch.x + first_met(blocked | last, way) - end) * way - (blocked != 0);
    return (struct side){end, distance, min(room, SPREAD_MOST_SHIFT)};
}

/* Fills `count` free cells from column x on, or empties as many full ones. They must exist. */
PART void flip_span(struct row *row, int x, int count)
{
    uint64_t cells = (UINT64_C(1) << count) - 1, spilt = cells >> 1 >> (~x & 63);

    row->changed |= basin_flip(row->basin, x >> 6, row->y, cells << (x & 63));
    if (spilt)
        row->changed |= basin_flip(row->basin, (x >> 6) + 1, row->y, spilt);
}

/* Moves `count` cells from column `back` on to `front` on. What leaves the map is lost. */
PART void move_cells(struct row *row, int likely_x, int back, int front, int count)
{
    row->moves += count;
    if (min(back, front) >= likely_x && max(back, front) + count <= likely_x + 64) {
        uint64_t cells = (UINT64_C(1) << count) - 1;

        row->changed |= basin_flip(row->basin, likely_x >> 6, row->y,
                                   cells << (back & 63) | cells << (front & 63));
        return;
    }

    int kept = max(min(front + count, GRID_WIDTH) - max(front, 0), 0);
    flip_span(row, back, count);
    flip_span(row, clamp(front, 0, GRID_WIDTH - 1), kept);
    row->basin.layer->volume -= count - kept;
}

/*
 * Moves the span that holds column x toward the nearer drop. The columns before `next` are dealt
 * with, and no part of it. Returns the first column that is then yet to be dealt with.
 */
PART int shift_span(struct row *row, int strip_x, int x, int next)
{
    struct stretch stretch = stretch_at(row, strip_x);
    struct side left = look_along(row, stretch, x, LEFTWARD);
    struct side right = look_along(row, stretch, x, RIGHTWARD);

    if (left.end < next)
        left = (struct side){next, NO_DROP, 0};
    if (min(left.distance, right.distance) == NO_DROP)
        return right.end + 1;

    bool goes_right = right.distance < left.distance;
    if (row->basin.ground->even_split && right.distance == left.distance)
        goes_right = basin_turns_right(row->basin, left.end, row->y);

    /* A short span stops over the drop; a long one overhangs it, so that a lake drains quickly. */
    int rightward = -(int)goes_right;
    int by = min(choose(rightward, right.room, left.room),
                 min(left.distance, right.distance) + (right.end - left.end) / 2);
    int count = min(right.end - left.end + 1, by), tail = right.end - count + 1;

    move_cells(row, strip_x, choose(rightward, left.end, tail),
               choose(rightward, tail + by, left.end - by), count);
    return right.end + 1 + (by & rightward);
}

/* Shifts the spans that have an open end in `strips`. Returns the strips that had such an end. */
PART unsigned shift_spans(struct row *row, unsigned strips)
{
    unsigned open_strips = 0;
    int next = 0; /* the first column that is yet to be dealt with */

    for (; strips; strips &= strips - 1) {
        int x = 64 * first_cell(strips), word = plane_word(x, row->y);
        uint64_t open = free_in(row, word);
        uint64_t ends =
            row->basin.layer->plane[word] & (open << 1 | stretch_at(row, x - 64).open >> 63 |
                                             open >> 1 | stretch_at(row, x + 64).open << 63);

        open_strips |= strips & -strips & -(unsigned)(ends != 0);
        while ((ends &= -(uint64_t)(next < x + 64) << (max(next - x, 0) & 63)))
            next = shift_span(row, x, x + first_cell(ends), next);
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

    unsigned fallen = row.changed, open = shift_spans(&row, (*watched | fallen) & wet[y]);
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
            int place = last_cell(due) & 63;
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
