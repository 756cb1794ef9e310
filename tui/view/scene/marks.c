#include "view/scene/marks.h"

#include "base/arith.h"
#include "canvas/material_look.h"
#include "sim/flood.h"
#include "view/mode_view.h"

#include <stdlib.h>

enum { DASH = 4 /* dots */ };

void field_marks_list(const struct animation *animation, struct field_marks *marks)
{
    const struct match *match = &animation->match;

    marks->count = 0;
    if (!animation_fired(animation) && match->phase == PHASE_ROUND &&
        flood_turns_left(match) >= 0) {
        enum ink ink = blast_ink(material_look(match->flood.liquid)->hue, NOBODY);
        int row = match->flood.top ? match->flood.top : flood_next_row(match);

        field_marks_add(marks, (struct field_mark){MARK_DASHES, ink, {0, row}, {GRID_WIDTH, row}});
    }
    if (mode_view(match->setup.mode)->add_marks)
        mode_view(match->setup.mode)->add_marks(match, marks);
}

static void draw_mark(const struct field_mark *mark, const struct viewport *viewport)
{
    struct dot from = viewport_dot(viewport, mark->from), to = viewport_dot(viewport, mark->to);
    int steps = max(max(abs(to.x - from.x), abs(to.y - from.y)), 1);

    if (mark->shape == MARK_ARROW) {
        viewport_glyph(
            viewport, viewport_column(viewport, from),
            max(viewport_row(viewport, from), viewport->rect.y + viewport->headline_rows),
            pen_bold(mark->ink), L'▼');
        return;
    }
    for (int i = 0; i <= steps; i++)
        if (mark->shape == MARK_LINE || i / DASH % 2 == 0)
            viewport_plot(viewport,
                          (struct dot){from.x + (to.x - from.x) * i / steps,
                                       from.y + (to.y - from.y) * i / steps},
                          mark->ink, BEHIND);
}

void field_marks_draw(const struct animation *animation, const struct viewport *viewport)
{
    struct field_marks marks;

    field_marks_list(animation, &marks);
    for (int i = 0; i < marks.count; i++)
        draw_mark(&marks.marks[i], viewport);
}
