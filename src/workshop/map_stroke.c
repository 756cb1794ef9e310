#include "workshop/map_stroke.h"

#include "base/arith.h"
#include "base/memory.h"
#include "landscape/strata.h"

#include <stdlib.h>
#include <string.h>

enum {
    HALF_WIDTH = GRID_WIDTH / 2,
    HILLS_SEED = 0x4111,
    HILLS_WAVE = 70, /* columns from one turn of a skyline to the next */
    HILLS_JOIN = 40, /* columns in which a skyline grows rough, from each of its ends */
    KNOLL_GRADE = 3, /* rows that a knoll's side drops in a column */
    KNOLL_WAVE = 9,  /* columns from one ledge of a knoll's side to the next */
    KNOLL_LEDGE = 8, /* rows by which a ledge stands out */
};

/* A fill goes by what the user sees: in LAND it takes one bed of the strata, and not all. */
static void draw_fill(struct drawing *drawing, const struct map_stroke *stroke)
{
    struct drawing *seen = xcalloc(1, sizeof *seen);

    memcpy(seen->cells, drawing->cells, sizeof seen->cells);
    strata_lay(seen);

    int count = drawing_fill(seen, stroke->from, stroke->material);
    for (int i = 0; i < count; i++)
        drawing->cells[seen->queue[i] / GRID_WIDTH][seen->queue[i] % GRID_WIDTH] =
            (uint8_t)stroke->material;
    free(seen);
}

/* A skyline ends exactly at its two spots, so that the next one can go on from there. */
static void draw_hills(struct drawing *drawing, const struct map_stroke *stroke)
{
    struct spot left = stroke->from.x < stroke->to.x ? stroke->from : stroke->to;
    struct spot right = stroke->from.x < stroke->to.x ? stroke->to : stroke->from;
    int length = right.x - left.x;

    for (int x = left.x; length > 0 && x <= right.x; x++) {
        int rough = terrain_rough(HILLS_SEED + (uint32_t)left.y, x, HILLS_WAVE, stroke->radius);
        int top = terrain_ease(left.y * FINE, right.y * FINE, x - left.x, length) +
                  terrain_ease(0, rough, min(x - left.x, right.x - x), HILLS_JOIN);

        for (int y = 0; y < GRID_HEIGHT; y++)
            drawing->cells[y][x] = y * FINE < top ? EMPTY : LAND;
    }
}

static bool is_open(int kind)
{
    return kind == EMPTY || drawn_form(kind) == FORM_LIQUID;
}

/* Whether rock may take the place of a cell of ground in the row `y`. */
static bool gives_way_to_rock(int kind, int y)
{
    return kind == LAND ? y < GRID_HEIGHT - STRATA_BEDROCK_ROWS
                        : kind == ROCK || drawn_form(kind) == FORM_LOOSE;
}

/* Makes the column `x` rock from the row `top` through the first ground below it, if any. */
static void lay_footing(struct drawing *drawing, int x, int top)
{
    int y = max(top, 0);

    while (y < GRID_HEIGHT && is_open(drawing->cells[y][x]))
        y++;
    if (y >= GRID_HEIGHT)
        return;
    while (y < GRID_HEIGHT && gives_way_to_rock(drawing->cells[y][x], y))
        y++;
    drawing_box(drawing, (struct spot){x, top}, 1, y - top, (struct pigment){ROCK, ANY_MATERIAL});
}

static void draw_knoll(struct drawing *drawing, const struct structure *structure,
                       const struct pose *pose)
{
    int one = pose_cell(pose, (struct formula[]){structure->left, {0}}).x;
    int other = pose_cell(pose, (struct formula[]){structure->right, {0}}).x;

    for (int x = 0; x < GRID_WIDTH; x++) {
        int drop = KNOLL_GRADE * max(max(min(one, other) - x, x - max(one, other)), 0);
        int ledge = terrain_wave(HILLS_SEED, x, KNOLL_WAVE, min(drop, KNOLL_LEDGE)) / FINE;

        lay_footing(drawing, x, pose->origin.y + drop + ledge);
    }
}

struct pose map_stroke_pose(const struct map_stroke *stamp)
{
    struct pose pose = {.origin = stamp->from, .flipped = stamp->flipped};

    for (int i = 0; i < MAX_SIZES; i++) {
        struct size_range range = stamp->structure->sizes[i];

        pose.sizes[i] = range.least + (range.most - range.least) * stamp->size / (STAMP_SIZES - 1);
    }
    return pose;
}

static void draw_stamp(struct drawing *drawing, const struct map_stroke *stamp)
{
    struct pose pose = map_stroke_pose(stamp);

    if (stamp->structure->berth == BERTH_KNOLL)
        draw_knoll(drawing, stamp->structure, &pose);
    structure_draw(drawing, stamp->structure, &pose);
}

static void draw_once(struct drawing *drawing, const struct map_stroke *stroke)
{
    struct spot from = stroke->from, to = stroke->to;
    struct pigment pigment = {stroke->material, ANY_MATERIAL};

    drawing->work = 0;
    switch (stroke->kind) {
    case MAP_STROKE_LINE:
        drawing_line(drawing, from, to, stroke->radius, pigment);
        break;
    case MAP_STROKE_BOX:
        drawing_box(drawing, (struct spot){min(from.x, to.x), min(from.y, to.y)},
                    abs(to.x - from.x) + 1, abs(to.y - from.y) + 1, pigment);
        break;
    case MAP_STROKE_FILL:
        draw_fill(drawing, stroke);
        break;
    case MAP_STROKE_HILLS:
        draw_hills(drawing, stroke);
        break;
    case MAP_STROKE_STAMP:
        draw_stamp(drawing, stroke);
        break;
    }
}

static void flip(struct drawing *drawing)
{
    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint8_t *row = drawing->cells[y];

        for (int left = 0, right = GRID_WIDTH - 1; left < right; left++, right--) {
            uint8_t kind = row[left];

            row[left] = row[right];
            row[right] = kind;
        }
    }
}

/* Draws a stroke on only that half of the map in which it begins. */
static void draw_in_half(struct drawing *drawing, const struct map_stroke *stroke)
{
    uint8_t(*spared)[HALF_WIDTH] = xcalloc(GRID_HEIGHT, sizeof *spared);
    int first = stroke->from.x < HALF_WIDTH ? HALF_WIDTH : 0;

    for (int y = 0; y < GRID_HEIGHT; y++)
        memcpy(spared[y], &drawing->cells[y][first], HALF_WIDTH);
    draw_once(drawing, stroke);
    for (int y = 0; y < GRID_HEIGHT; y++)
        memcpy(&drawing->cells[y][first], spared[y], HALF_WIDTH);
    free(spared);
}

/* Flipping the drawing, and not the stroke, makes the reflection exact to the cell. */
void map_stroke_draw(struct drawing *drawing, const struct map_stroke *stroke)
{
    if (!stroke->mirrored) {
        draw_once(drawing, stroke);
        return;
    }
    for (int half = 0; half < 2; half++) {
        draw_in_half(drawing, stroke);
        flip(drawing);
    }
}
