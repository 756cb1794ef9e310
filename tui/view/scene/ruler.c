#include "view/scene/ruler.h"

#include "base/text.h"
#include "base/translate.h"

enum { LEAST_COLUMNS = 8 };

static bool hides_nothing(const struct viewport *viewport, int left, int width, int row)
{
    for (int column = left; column < left + width; column++) {
        if (!rect_has(viewport->rect, column, row - 1))
            return false;
        const struct cell *cell = canvas_at(viewport->canvas, column, row),
                          *above = canvas_at(viewport->canvas, column, row - 1);
        bool deep = cell->fg >= INK_GROUND && above->fg >= INK_GROUND && cell->bg == INK_EARTH;

        if (!deep && (cell->code != ' ' || cell->attrs & ATTR_KEEP_CLEAR))
            return false;
    }
    return true;
}

void ruler_draw(const struct viewport *viewport)
{
    int row = viewport->rect.y + viewport->rect.height - 1, step = 25;
    bool first = true;

    while (step < LEAST_COLUMNS * DOTS_ACROSS * viewport->scale)
        step *= 2;
    for (int x = step; x < GRID_WIDTH; x += step) {
        int column = viewport_column(viewport, viewport_dot(viewport, (struct place){x, 0}));
        char text[32] = "│";

        text_append(text, sizeof text, first ? _("%d m") : "%d", x);
        if (hides_nothing(viewport, column, text_width(text), row)) {
            canvas_text(viewport->canvas, column, row, pen(INK_DIM), text);
            first = false;
        }
    }
}
