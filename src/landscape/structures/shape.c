#include "landscape/structures/shape.h"

int formula_value(struct formula formula, const int sizes[MAX_SIZES])
{
    int value = formula.constant;

    for (int i = 0; i < MAX_SIZES; i++)
        value += formula.times[i] * sizes[i];
    return value;
}

/* The place of the top left corner of a cell, which a flip turns into a top right one. */
static struct spot pose_corner(const struct pose *pose, const struct formula at[2])
{
    int x = formula_value(at[0], pose->sizes), y = formula_value(at[1], pose->sizes);

    return (struct spot){pose->origin.x + (pose->flipped ? -x : x), pose->origin.y + y};
}

struct spot pose_cell(const struct pose *pose, const struct formula at[2])
{
    struct spot corner = pose_corner(pose, at);

    return (struct spot){corner.x - pose->flipped, corner.y};
}

bool shapes_are_too_many(const struct drawing *drawing)
{
    return drawing->work > (int64_t)MAX_COVERINGS * GRID_WIDTH * GRID_HEIGHT;
}

static void draw_box(struct drawing *drawing, const struct shape *shape,
                     const struct formula numbers[], const struct pose *pose)
{
    struct spot corner = pose_corner(pose, numbers);
    int width = formula_value(numbers[2], pose->sizes);

    corner.x -= pose->flipped ? width : 0;
    drawing_box(drawing, corner, width, formula_value(numbers[3], pose->sizes), shape->pigment);
}

static void draw_disc(struct drawing *drawing, const struct shape *shape,
                      const struct formula numbers[], const struct pose *pose)
{
    struct spot middle = pose_cell(pose, numbers);

    drawing_line(drawing, middle, middle, formula_value(numbers[2], pose->sizes), shape->pigment);
}

static void draw_line(struct drawing *drawing, const struct shape *shape,
                      const struct formula numbers[], const struct pose *pose)
{
    for (int i = 2; i < shape->number_count && !shapes_are_too_many(drawing); i += 2)
        drawing_line(drawing, pose_cell(pose, &numbers[i - 2]), pose_cell(pose, &numbers[i]),
                     shape->radius, shape->pigment);
}

static void draw_polygon(struct drawing *drawing, const struct shape *shape,
                         const struct formula numbers[], const struct pose *pose)
{
    struct spot corners[MAX_CORNERS];

    for (int i = 0; i < shape->number_count; i += 2)
        corners[i / 2] = pose_corner(pose, &numbers[i]);
    drawing_polygon(drawing, corners, shape->number_count / 2, shape->pigment);
}

static void draw_fill(struct drawing *drawing, const struct shape *shape,
                      const struct formula numbers[], const struct pose *pose)
{
    struct spot spot = pose_cell(pose, numbers);

    if (ground_contains(spot.x, spot.y))
        drawing_fill(drawing, spot, shape->pigment.material);
}

void shape_draw(struct drawing *drawing, const struct shape *shape, const struct formula numbers[],
                const struct pose *pose)
{
    static void (*const drawers[SHAPE_KINDS])(struct drawing *, const struct shape *,
                                              const struct formula[], const struct pose *) = {
        [SHAPE_BOX] = draw_box,         [SHAPE_DISC] = draw_disc, [SHAPE_LINE] = draw_line,
        [SHAPE_POLYGON] = draw_polygon, [SHAPE_FILL] = draw_fill,
    };
    struct pose side = *pose;

    for (int i = 0; i <= shape->mirrored && !shapes_are_too_many(drawing); i++) {
        drawers[shape->kind](drawing, shape, numbers, &side);
        side.flipped = !side.flipped;
    }
}
