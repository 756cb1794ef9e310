/*
 * A body is all the liquid of one kind that is joined side by side or stacked. Levelling moves
 * cells from the body's top row to the lowest row that has free cells directly on the body, so it
 * must know which spans belong together.
 *
 * It walks down the rows, and gives each span a label. A span with no liquid over it is a peak, and
 * starts a new label. Any other span takes the label of the span above, and where it lies under
 * several, their labels are united, with the earliest as the root. The root of a body is therefore
 * the first peak of its top row. In most rows of a lake each span just continues one of the row
 * above, and the labels stay as they are. The walk skips those rows: it visits only the forks,
 * where spans start, end, split or join, and the shores, where a free cell lies on the liquid.
 */
#include "ground/flow/level.h"

#include "ground/planes.h"

/* The columns left..right of row y, with the index of a peak in the same body. */
struct labelled_span {
    int16_t y, left, right, label;
};

/* What is known of a body. It has the index of its root among the peaks. */
struct body {
    int16_t supply;   /* cells in its top row, and later how many of them are yet to be taken */
    int16_t room;     /* free cells on it in `room_row`, and later how many are yet to be filled */
    int16_t room_row; /* the lowest row, below its top one, that has free cells on it */
};

struct survey {
    struct labelled_span peaks[MAX_SPANS], shores[MAX_SPANS]; /* each in reading order */
    struct body bodies[MAX_SPANS];
    int peak_count, shore_count;
};

static int root_of(struct survey *survey, int label)
{
    struct labelled_span *peaks = survey->peaks;

    while (peaks[label].label != label)
        label = peaks[label].label = peaks[peaks[label].label].label;
    return label;
}

static int unite(struct survey *survey, int a, int b)
{
    a = root_of(survey, a);
    b = root_of(survey, b);
    return survey->peaks[a].label = survey->peaks[b].label = (int16_t)min(a, b);
}

/* A bit for each strip that holds any of a liquid. */
static unsigned wet_strips(const struct liquid_layer *layer)
{
    enum { WHOLE_VECTORS = GRID_HEIGHT / 8 * 8 }; /* rows that the compiler can take as vectors */
    uint16_t wet = 0;

    for (int y = 0; y < WHOLE_VECTORS; y++)
        wet |= layer->strips[y];
    for (int y = WHOLE_VECTORS; y < GRID_HEIGHT; y++)
        wet |= layer->strips[y];
    return wet;
}

/*
 * Finds the exposed rows that may lie two rows or more below the top of their body. Returns whether
 * there are any. A body cannot cross a strip that has no liquid, so such a row needs liquid in each
 * of the two rows above it, in the same group of wet strips.
 */
static bool find_shore_rows(struct stream *stream, struct basin basin, struct rows *shores)
{
    const struct liquid_layer *layer = basin.layer;
    unsigned wet = wet_strips(layer);
    bool any = false;

    FOR_EACH_ROW (y, &stream->exposed) {
        unsigned exposed = 0;

        for (unsigned strips = layer->strips[y]; strips; strips &= strips - 1) {
            int word = plane_word(64 * first_cell(strips), y);
            bool bare = layer->plane[word] & basin_free_cells(basin, word - NEXT_ROW);

            exposed |= strips & -strips & -(unsigned)bare;
        }

        uint64_t group = fill_spans(exposed, wet);
        bool deep = y >= 2 && (layer->strips[y - 1] & group) && (layer->strips[y - 2] & group);
        rows_put(&stream->exposed, y, exposed);
        rows_put(shores, y, deep);
        any |= deep;
    }
    return any;
}

/* Whether each span of row y overlaps the span of the same index in the row above, and no other. */
static bool continues_row_above(const struct spans *spans, int y)
{
    const uint16_t *own = spans_edges(spans, y), *above = spans_edges(spans, y - 1);
    int count = 2 * spans_in_row(spans, y), reach = 0;
    bool continues = true;

    if (spans_in_row(spans, y) != spans_in_row(spans, y - 1))
        return false;
    for (int i = 0; i < count; i += 2) {
        continues &= max(own[i], above[i]) < min(own[i + 1], above[i + 1]);
        continues &= min(own[i], above[i]) >= reach;
        reach = max(own[i + 1], above[i + 1]);
    }
    return continues;
}

/* Fills `labels` for the spans of row y, given `labels_above` for the spans of the row above. */
static void label_row(struct survey *survey, const struct spans *spans, int y,
                      const int16_t *labels_above, int16_t *labels)
{
    const uint16_t *own = spans_edges(spans, y), *above = spans_edges(spans, y - 1);
    int count_above = spans_in_row(spans, y - 1);

    for (int i = 0, j = 0; i < spans_in_row(spans, y); i++) {
        int left = own[2 * i], end = own[2 * i + 1], label;

        while (j < count_above && above[2 * j + 1] <= left)
            j++;
        if (j < count_above && above[2 * j] < end) {
            /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): that row is labelled */
            for (label = labels_above[j]; j + 1 < count_above && above[2 * j + 2] < end;)
                label = unite(survey, label, labels_above[++j]);
        } else {
            label = survey->peak_count++;
            survey->peaks[label] = (struct labelled_span){(int16_t)y, (int16_t)left,
                                                          (int16_t)(end - 1), (int16_t)label};
            survey->bodies[label] = (struct body){0};
        }
        labels[i] = (int16_t)label;
    }
}

/* Lists all the peaks, and the spans of `shore_rows`. */
static void find_bodies(struct survey *survey, struct spans *spans, const struct rows *shore_rows)
{
    int16_t labels[2][MAX_ROW_SPANS];
    struct rows visited = *shore_rows;
    int latest = 0;

    survey->peak_count = survey->shore_count = 0;
    rows_join(&visited, &spans->forks, ROWS_SAME);
    FOR_EACH_ROW (y, &visited) {
        if (continues_row_above(spans, y)) {
            rows_put(&spans->forks, y, false);
        } else {
            label_row(survey, spans, y, labels[latest], labels[!latest]);
            latest = !latest;
        }

        const uint16_t *edges = spans_edges(spans, y);
        for (int i = 0; rows_has(shore_rows, y) && i < spans_in_row(spans, y); i++)
            survey->shores[survey->shore_count++] =
                (struct labelled_span){(int16_t)y, (int16_t)edges[2 * i],
                                       (int16_t)(edges[2 * i + 1] - 1), labels[latest][i]};
    }
}

/* The free cells directly on a span, in the word whose first column is x. */
static uint64_t cells_on(struct basin basin, const struct labelled_span *span, int x)
{
    return span_cells(x, span->left, span->right) &
           basin_free_cells(basin, plane_word(x, span->y - 1));
}

/* Finds each body's room, and labels each shore with its root. Returns whether any has room. */
static bool measure_room(struct survey *survey, struct basin basin)
{
    bool any = false;

    for (int i = survey->shore_count - 1; i >= 0; i--) {
        struct labelled_span *shore = &survey->shores[i];
        int root = root_of(survey, shore->label), row = shore->y - 1;
        struct body *body = &survey->bodies[root];

        shore->label = (int16_t)root;
        if (row <= survey->peaks[root].y || (body->room > 0 && row != body->room_row))
            continue;
        for (int x = shore->left & -64; x <= shore->right; x += 64)
            body->room += count_cells(cells_on(basin, shore, x));
        body->room_row = (int16_t)row;
        any |= body->room > 0;
    }
    return any;
}

/* Sets each body's supply and room to the lesser of the two, and labels each peak with its root. */
static void measure_supply(struct survey *survey)
{
    for (int i = 0; i < survey->peak_count; i++) {
        struct labelled_span *peak = &survey->peaks[i];

        peak->label = (int16_t)root_of(survey, i);
        if (peak->y == survey->peaks[peak->label].y)
            survey->bodies[peak->label].supply += peak->right - peak->left + 1;
    }
    for (struct body *body = survey->bodies; body < survey->bodies + survey->peak_count; body++)
        body->supply = body->room = (int16_t)min(body->supply, body->room);
}

static void flip_cells(struct basin basin, int x, int y, uint64_t cells, struct change *change)
{
    change->strips |= basin_flip(basin, x / 64, y, cells);
    rows_add(&change->rows, y);
}

/* Fills as much of one shore as its body has room for, beginning at its left end or its right. */
static void fill_shore(struct body *body, const struct labelled_span *shore, bool from_right,
                       struct basin basin, struct change *change)
{
    int first = shore->left / 64, last = shore->right / 64;

    for (int i = 0; body->room > 0 && i <= last - first; i++) {
        int x = 64 * (from_right ? last - i : first + i);
        uint64_t cells = cells_on(basin, shore, x), unfilled = cells;

        for (; unfilled && body->room > 0; body->room--)
            unfilled ^= UINT64_C(1) << (from_right ? last_cell(unfilled) : first_cell(unfilled));
        flip_cells(basin, x, body->room_row, cells ^ unfilled, change);
    }
}

static void fill_shores(struct survey *survey, struct basin basin, struct change *change)
{
    bool from_right = basin_turns_right(basin, 0, 0);

    for (int i = 0; i < survey->shore_count; i++) {
        const struct labelled_span *shore =
            &survey->shores[from_right ? survey->shore_count - 1 - i : i];
        struct body *body = &survey->bodies[shore->label];

        if (shore->y - 1 == body->room_row)
            fill_shore(body, shore, from_right, basin, change);
    }
}

static void drain_peaks(struct survey *survey, struct basin basin, struct change *change)
{
    for (int i = 0; i < survey->peak_count; i++) {
        const struct labelled_span *peak = &survey->peaks[i];
        struct body *body = &survey->bodies[peak->label];
        int taken = min(body->supply, peak->right - peak->left + 1), last = peak->left + taken - 1;

        for (int x = peak->left & -64; taken > 0 && x <= last; x += 64)
            flip_cells(basin, x, peak->y, span_cells(x, peak->left, last), change);
        body->supply -= taken;
        change->moves += taken;
    }
}

void level_liquid(struct stream *stream, struct basin basin, struct change *change)
{
    struct rows shore_rows = {0};
    struct survey survey;

    stream->uneven = false;
    if (!find_shore_rows(stream, basin, &shore_rows))
        return;
    if (!spans_update(&stream->spans, basin.layer))
        return;
    find_bodies(&survey, &stream->spans, &shore_rows);
    if (!measure_room(&survey, basin))
        return;
    measure_supply(&survey);

    /* All the filling comes first, so that no body fills a cell that another has just left. */
    fill_shores(&survey, basin, change);
    drain_peaks(&survey, basin, change);
}
