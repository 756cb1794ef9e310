#include "view/flags.h"

void flags_draw(const struct match *match, const struct viewport *viewport)
{
    for (const struct flag *flag = match->flags; flag < match->flags + match->flag_count; flag++) {
        struct dot foot = viewport_dot(viewport, place_of(flag->at));
        int column = viewport_column(viewport, foot),
            row = viewport_row(viewport, (struct dot){foot.x, foot.y - 2});

        for (int angle = 0; angle <= 1800; angle += 150)
            viewport_plot(viewport, dot_toward(foot, angle, flag->radius / viewport->scale),
                          INK_DIM, BEHIND);
        viewport_glyph(viewport, column, row, pen(INK_TEXT), L'│');
        viewport_glyph(viewport, column, row - 1, pen_bold(INK_ACCENT), L'▶');
    }
}
