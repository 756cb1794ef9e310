#include "panels/map_preview.h"

#include "base/arith.h"
#include "base/translate.h"
#include "view/player_style.h"
#include "view/scene/flags.h"
#include "view/scene/land.h"

void map_preview_draw(struct canvas *canvas, struct rect frame, const struct match *match,
                      const char *title)
{
    struct viewport viewport = land_preview(
        canvas, (struct rect){frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2},
        &match->ground, match_sky(match));

    player_style_use_teams(&canvas->style, match);

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        struct dot dot = viewport_dot(&viewport, place_of(match->tanks[slot].at));

        dot.y -= DOTS_DOWN / 2;
        viewport_label(&viewport, viewport_column(&viewport, dot), viewport_row(&viewport, dot),
                       pen_bold(player_style_ink(slot)),
                       match->round > 0 && !match->tanks[slot].alive ? "x"
                                                                     : player_style_shape(slot));
    }
    flags_draw(match, &viewport);
    viewport_convert_glyphs(&viewport);
    canvas_frame(canvas, frame, pen(INK_FAINT), title);
}

int map_preview_draw_coming(struct canvas *canvas, struct rect area, int list_rows,
                            const struct match *coming)
{
    enum { LEAST_ROWS = 8 };
    int rows = min(map_preview_rows(area.width), max(area.height - list_rows, LEAST_ROWS));

    map_preview_draw(canvas, (struct rect){area.x, area.y + area.height - rows, area.width, rows},
                     coming, _("The coming map"));
    return rows;
}
