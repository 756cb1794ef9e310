#include "canvas/picture.h"

#include <math.h>

struct rect picture_lattice(const struct picture *picture)
{
    const double rounding = 1e-6;

    return (struct rect){0, 0, (int)(picture->width / picture->block_width + rounding),
                         (int)(picture->height / (2 * picture->block_width) + rounding)};
}

struct rect picture_pixels(const struct picture *picture, struct rect blocks)
{
    double width = picture->block_width;
    int rows_up = picture_lattice(picture).height - blocks.y;
    int left = (int)lround(blocks.x * width), top = (int)lround(rows_up * 2 * width);

    return (struct rect){left, picture->height - top,
                         (int)lround((blocks.x + blocks.width) * width) - left,
                         top - (int)lround((rows_up - blocks.height) * 2 * width)};
}

struct rect picture_cells(const struct picture *picture, struct rect blocks)
{
    blocks.x += picture->column - picture->view.x;
    blocks.y += picture->row - picture->view.y;
    return blocks;
}

/* The colour in the middle of a block, which text on that block must stand out from. */
static int colour_of_block(const struct picture *picture, struct rect block)
{
    struct rect pixels = picture_pixels(picture, block);
    int x = pixels.x + (pixels.width - 1) / 2, y = pixels.y + (pixels.height - 1) / 2;

    return colour_exact((int)(picture->pixels[y * picture->width + x] % TRUE_COLOURS));
}

void picture_lay(struct canvas *canvas, enum picture_level level, struct picture picture)
{
    struct rect on_canvas = {picture.view.x - picture.column, picture.view.y - picture.row,
                             canvas->width, canvas->height};
    struct rect view = rect_common(rect_common(picture.view, on_canvas), picture_lattice(&picture));
    struct rect cells = picture_cells(&picture, view);

    for (int above = level; above < PICTURE_LEVELS; above++)
        canvas->pictures[above] = (struct picture){0};
    if (view.width == 0)
        return;
    picture.view = view;
    picture.column = cells.x;
    picture.row = cells.y;
    canvas->pictures[level] = picture;
    for (int y = 0; y < view.height; y++) {
        for (int x = 0; x < view.width; x++) {
            struct cell *cell = canvas_at(canvas, cells.x + x, cells.y + y);
            struct pen empty = {cell->fg >= INK_GROUND ? cell->fg : INK_PICTURE, INK_PICTURE,
                                cell->attrs & ATTR_KEEP_CLEAR};
            int colour = colour_of_block(&picture, (struct rect){view.x + x, view.y + y, 1, 1});

            canvas_put(canvas, cells.x + x, cells.y + y, empty, ' ');
            cell->bg_colour =
                canvas->style.colours == TRUE_COLOURS ? colour : colour_nearest(colour);
        }
    }
}
