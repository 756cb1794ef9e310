#include "modes/expedition/marks.h"

#include "base/arith.h"
#include "modes/expedition/sim/state.h"

enum { DASH = 3, HEIGHT = 60 /* cells above the ground */ };

/* A dashed edge on each side of what it will harm, and an arrow over its middle. */
void marks_draw(const struct match *match, const struct viewport *viewport)
{
    const struct threat *threat = &expedition_of(match)->threat;
    int reach = expedition_rules(match->setup.rules)->attacks[threat->attack].width / 2;

    for (int i = 0; i < threat->count; i++) {
        int top = GRID_HEIGHT;

        for (int way = -1; way <= 1; way++)
            top = min(top, ground_top(&match->ground,
                                      clamp(threat->columns[i] + way * reach, 0, GRID_WIDTH - 1)));

        struct dot left =
            viewport_dot(viewport, (struct place){threat->columns[i] - reach, top - HEIGHT});
        struct dot right =
            viewport_dot(viewport, (struct place){threat->columns[i] + reach, GRID_HEIGHT});
        left.y = max(left.y, 2 * DOTS_DOWN);
        for (int x = left.x; x <= right.x; x++)
            viewport_plot(viewport, (struct dot){x, left.y}, INK_BAD, BEHIND);
        for (int way = -1; way <= 1; way += 2) {
            int x = clamp(threat->columns[i] + way * reach, 0, GRID_WIDTH - 1);
            struct dot foot =
                viewport_dot(viewport, (struct place){x, ground_top(&match->ground, x)});

            for (int y = left.y; y < foot.y; y++)
                if (y % (DASH + 1) < DASH)
                    viewport_plot(viewport, (struct dot){foot.x, y}, INK_BAD, BEHIND);
        }

        struct dot middle = {(left.x + right.x) / 2, left.y};
        viewport_glyph(viewport, viewport_column(viewport, middle), viewport_row(viewport, middle),
                       pen_bold(INK_BAD), L'▼');
    }
}
