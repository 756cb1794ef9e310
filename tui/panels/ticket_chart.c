#include "panels/ticket_chart.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "sim/modes/front.h"
#include "view/player_style.h"

enum { AXIS = 5 };

void ticket_chart_draw(struct canvas *canvas, struct rect room, const struct match *match,
                       int *const tickets[SIDES], int turns)
{
    int most = 1, rows = room.height - 1, columns = room.width - AXIS;
    char text[64];

    for (int turn = 0; turn < turns; turn++)
        most = max(most, max(tickets[0][turn], tickets[1][turn]));
    canvas_printf(canvas, room.x, room.y, pen(INK_DIM), "%*d", AXIS - 1, most);
    canvas_printf(canvas, room.x, room.y + rows - 1, pen(INK_DIM), "%*d", AXIS - 1, 0);
    text_format(text, sizeof text, Q_("tickets over %d turn", "tickets over %d turns", turns),
                turns);
    canvas_centre(canvas, (struct rect){room.x, room.y + rows, room.width, 1}, pen(INK_DIM), text);
    for (int x = 0; x < columns && turns > 0; x++) {
        int ys[SIDES];

        for (int side = 0; side < SIDES; side++) {
            int slot = front_first_slot(match, side);

            ys[side] =
                room.y + rows - 1 -
                (tickets[side][x * (turns - 1) / max(columns - 1, 1)] * (rows - 1) + most - 1) /
                    most;
            canvas_put(canvas, room.x + AXIS + x, ys[side], pen(player_style_ink(slot)),
                       'A' + match->setup.teams[slot]);
        }
        if (ys[0] == ys[1])
            canvas_put(canvas, room.x + AXIS + x, ys[0], pen(INK_TEXT), '=');
    }
}
