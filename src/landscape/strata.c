#include "landscape/strata.h"

#include "base/arith.h"
#include "landscape/terrain.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    MARKED = DRAWN_KINDS, /* land of a piece that has been looked at */
    CORE_RADIUS = 9,
    BEDS_DEPTH = 64,
    OUTCROP_REACH =
        7, /* columns of rock to each side of a cell that would not stay if loose, or holds rock */
    STRATA_SEED = 0x57A7,
};

static int kind_at(const struct drawing *drawing, int x, int y)
{
    return ground_contains(x, y) ? drawing->cells[y][x] : EMPTY;
}

static bool is_open(const struct drawing *drawing, int x, int y)
{
    int kind = kind_at(drawing, x, y);

    return kind == EMPTY || drawn_form(kind) == FORM_LIQUID;
}

/* Whether a loose cell would go down at this many columns to either side. */
static bool has_way_down(const struct drawing *drawing, int x, int y, int columns)
{
    for (int way = -1; way <= 1; way += 2)
        if (is_open(drawing, x + way, y) && is_open(drawing, x + way * columns, y) &&
            is_open(drawing, x + way * columns, y + 1))
            return true;
    return is_open(drawing, x, y + 1);
}

static int depth_below(const struct drawing *drawing, int x, int y)
{
    int rows = 0;

    while (kind_at(drawing, x, y + rows) == MARKED)
        rows++;
    return rows;
}

/* A piece that reaches no bedrock gets a core of it, where it is thick and near its middle. */
static void anchor_piece(struct drawing *drawing, struct spot start)
{
    int count = drawing_fill(drawing, start, MARKED), thickest = 0, best = INT_MIN;
    struct spot core = start;
    int64_t middle = 0;

    for (int i = 0; i < count; i++)
        middle += drawing->queue[i] % GRID_WIDTH;
    middle /= max(count, 1);
    for (int i = 0; i < count; i++) {
        int x = drawing->queue[i] % GRID_WIDTH, y = drawing->queue[i] / GRID_WIDTH;
        int rows = kind_at(drawing, x, y - 1) == MARKED ? 0 : depth_below(drawing, x, y);

        if (y >= GRID_HEIGHT - STRATA_BEDROCK_ROWS || kind_at(drawing, x, y + 1) == BEDROCK)
            return;
        int worth = 4 * rows - abs(x - (int)middle);

        if (rows > 0 && worth > best) {
            best = worth;
            thickest = rows;
            core = (struct spot){x, y + rows * 3 / 4};
        }
    }
    drawing_line(drawing, core, core, min(thickest / 6, CORE_RADIUS),
                 (struct pigment){BEDROCK, MARKED});
}

/* One column's stretch of land, from the row `top` to just above `bottom`. Depths are in rows. */
struct column {
    int top, bottom;
    int beds; /* the depth at which the loose beds end */
    int sand; /* the depth at which the sand begins */
};

static struct column column_from(const struct drawing *drawing, int x, int y)
{
    int thickness = depth_below(drawing, x, y);

    return (struct column){
        y, y + thickness,
        min(BEDS_DEPTH + terrain_wave(STRATA_SEED, x, 90, 20) / FINE, thickness * 2 / 5),
        14 + terrain_wave(STRATA_SEED + 1, x, 60, 7) / FINE};
}

static enum material bed_at(const struct drawing *drawing, int x, int y,
                            const struct column *column, bool firm)
{
    int depth = y - column->top, beds = column->beds;

    if (y >= GRID_HEIGHT - STRATA_BEDROCK_ROWS)
        return BEDROCK;
    if (firm || depth >= beds)
        return ROCK;
    if (depth > beds * 4 / 5 || has_way_down(drawing, x, y, 2))
        return SCREE;
    return depth >= column->sand && depth < column->sand + beds / 5 ? SAND : SOIL;
}

/* Under a cell that has to be rock, the rock widens downward, so that it hangs by no neck. */
static void spread_outcrops(const struct drawing *drawing, int y, bool firm[GRID_WIDTH])
{
    bool above[GRID_WIDTH];

    memcpy(above, firm, sizeof above);
    for (int x = 0; x < GRID_WIDTH; x++)
        firm[x] =
            drawing->cells[y][x] == MARKED &&
            (above[x] || (y % 2 && (above[max(x - 1, 0)] || above[min(x + 1, GRID_WIDTH - 1)])));
    for (int x = 0; x < GRID_WIDTH; x++)
        if (drawing->cells[y][x] == MARKED &&
            (has_way_down(drawing, x, y, 1) || kind_at(drawing, x - 1, y) == ROCK ||
             kind_at(drawing, x + 1, y) == ROCK))
            for (int near = max(x - OUTCROP_REACH, 0);
                 near <= min(x + OUTCROP_REACH, GRID_WIDTH - 1); near++)
                firm[near] = true;
}

/*
 * Each piece of land is first anchored to bedrock, so that its rock will stand. Then the rows are
 * laid from the top. A cell gets the bed that suits its depth in its column of land, unless it is
 * `firm`: near a cell that would slide if it were loose, or under one that is firm. Those are rock,
 * which walls the loose beds in.
 */
void strata_lay(struct drawing *drawing)
{
    struct column columns[GRID_WIDTH] = {{0}};
    bool firm[GRID_WIDTH] = {false};

    for (int y = 0; y < GRID_HEIGHT; y++)
        for (const uint8_t *land; (land = memchr(drawing->cells[y], LAND, GRID_WIDTH));)
            anchor_piece(drawing, (struct spot){(int)(land - drawing->cells[y]), y});
    for (int y = 0; y < GRID_HEIGHT; y++) {
        if (!memchr(drawing->cells[y], MARKED, GRID_WIDTH)) {
            memset(firm, 0, sizeof firm);
            continue;
        }
        spread_outcrops(drawing, y, firm);
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (drawing->cells[y][x] != MARKED)
                continue;
            if (y >= columns[x].bottom)
                columns[x] = column_from(drawing, x, y);
            drawing->cells[y][x] = (uint8_t)bed_at(drawing, x, y, &columns[x], firm[x]);
        }
    }
}
