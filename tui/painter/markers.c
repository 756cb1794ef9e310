#include "painter/markers.h"

#include "painter/gauges.h"
#include "sim/trig.h"
#include "view/mode_view.h"
#include "view/scene/flags.h"
#include "view/scene/marks.h"

static void sketch_flag(struct sketch *sketch, int number)
{
    enum { POLE = 34, FLY = 19, HOIST = 12, FOLDS = 5 };
    const struct match *match = &sketch->animation->match;
    const struct flag *flag = &match->flags[number];
    struct place foot = place_of(flag->at), top = {foot.x, foot.y - POLE}, cloth[2 * FOLDS];
    uint32_t colour = sketch_ink(sketch, flags_ink(match, flag->owner));
    double way = match->wind < 0 ? -1 : 1, droop = flag->blocked ? 14 : 1;

    for (int angle = 0; angle <= ANGLE_MAX && flags_ringed(match, number); angle += 50)
        sketch_line(sketch, (struct brush){colour, 0.6, COVER_SOLIDS},
                    place_toward(foot, radians(angle - 10), flag->radius),
                    place_toward(foot, radians(angle + 10), flag->radius), 0.6);
    for (int i = 0; i < FOLDS; i++) {
        double out = i / (FOLDS - 1.0);

        cloth[i] = (struct place){top.x + way * out * (FLY - droop * 0.7),
                                  top.y + 1.5 + out * droop + 1.4 * sin(out * 6)};
        cloth[2 * FOLDS - 1 - i] = (struct place){cloth[i].x, cloth[i].y + HOIST};
    }
    sketch_polygon(sketch, brush_of(RGB_SHADOW), cloth, COUNT_OF(cloth), 0.8);
    sketch_polygon(sketch, brush_of(rgb_blend(colour, RGB_SHADOW, flag->blocked * 0.5)), cloth,
                   COUNT_OF(cloth), 0);
    sketch_line(sketch, brush_of(RGB_SHADOW), foot, top, 1.4);
    sketch_line(sketch, brush_of(0xD8D0C8), foot, top, 0.7);
    sketch_disc(sketch, brush_of(0xFFD870), top, 1.7);
    if (mode_view(match->setup.mode)->numbers_flags && !flag->blocked)
        gauges_sketch_number(sketch, brush_of(RGB_SHADOW), (struct place){cloth[2].x, top.y + 8}, 7,
                             (char[]){(char)('1' + number), '\0'});
}

/* Tints each run of blocks in each row. */
static void sketch_blocks(struct sketch *sketch, struct brush brush, const struct blocks *blocks)
{
    for (int row = 0; row < BLOCK_ROWS; row++) {
        for (int first = 0, end = 0; first < BLOCK_COLUMNS; first = ++end) {
            while (blocks_have(blocks, end, row))
                end++;
            if (end > first)
                sketch_box(sketch, brush, (struct place){first * BLOCK_SIDE, row * BLOCK_SIDE},
                           (struct place){end * BLOCK_SIDE, (row + 1) * BLOCK_SIDE});
        }
    }
}

static void sketch_tint(struct sketch *sketch, const struct field_mark *mark, bool on_air)
{
    struct brush brush = {sketch_ink(sketch, mark->ink), field_mark_strength(mark, on_air) / 100.0,
                          on_air                     ? COVER_MATTER
                          : mark->shape == MARK_TINT ? COVER_FLUIDS
                                                     : COVER_AIR};

    if (mark->shape == MARK_TINT)
        sketch_line(sketch, brush, mark->from, mark->to, mark->radius);
    else if (mark->shape == MARK_BLOCKS)
        sketch_blocks(sketch, brush, mark->blocks);
    else if (on_air)
        sketch_box(sketch, brush, (struct place){0, mark->from.y},
                   (struct place){GRID_WIDTH, GRID_HEIGHT});
}

/* Signs and labels are left to the text that lies over the picture. */
static void sketch_mark(struct sketch *sketch, const struct field_mark *mark)
{
    struct brush brush = {sketch_ink(sketch, mark->ink), 0.9, COVER_SOLIDS};
    struct place tip = mark->from;
    struct place arrow[] = {{tip.x, tip.y + 9}, {tip.x - 6, tip.y - 2}, {tip.x + 6, tip.y - 2}};

    switch (mark->shape) {
    case MARK_LINE:
        sketch_line(sketch, brush, mark->from, mark->to, 0.8);
        break;
    case MARK_DASHES:
        sketch_dashes(sketch, brush, mark->from, mark->to, 7);
        break;
    case MARK_ARROW:
        sketch_polygon(sketch, brush_of(brush.colour), arrow, COUNT_OF(arrow), 0.5);
        break;
    case MARK_TINT:
    case MARK_LEVEL:
    case MARK_BLOCKS:
        sketch_tint(sketch, mark, true);
        sketch_tint(sketch, mark, false);
        break;
    case MARK_SIGN:
    case MARK_LABEL:
        break;
    }
}

void markers_sketch(struct sketch *sketch)
{
    struct field_marks marks;

    field_marks_list(sketch->animation, &marks);
    for (int i = 0; i < marks.count; i++)
        sketch_mark(sketch, &marks.marks[i]);
    for (int flag = 0; flag < sketch->animation->match.flag_count; flag++)
        sketch_flag(sketch, flag);
}
