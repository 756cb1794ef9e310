#include "modes/conquest/ticket_chart.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "view/scene/flags.h"
#include "view/viewport.h"

enum { AXIS = 5, LETTERS = 3 };

/* Draws one side's tickets, and returns where the line ends. */
static struct dot draw_line(const struct viewport *viewport, const int tickets[], int turns,
                            int most, enum ink ink)
{
    int across = viewport->rect.width * DOTS_ACROSS - 1,
        down = viewport->rect.height * DOTS_DOWN - 1;
    struct dot end = {0, down - tickets[0] * down / most};

    for (int turn = 0; turn < turns; turn++) {
        struct dot next = {turn * across / max(turns - 1, 1), down - tickets[turn] * down / most};

        viewport_line(viewport, end, next, ink, IN_FRONT);
        end = next;
    }
    return end;
}

void ticket_chart_draw(struct canvas *canvas, struct rect room, const struct match *match,
                       int *const tickets[SIDES], int turns)
{
    struct viewport viewport = {
        .canvas = canvas,
        .rect = {room.x + AXIS, room.y, room.width - AXIS - LETTERS, room.height - 1}};
    struct rect base = {viewport.rect.x, room.y + viewport.rect.height, viewport.rect.width, 1};
    int most = 1, rows[SIDES];
    char text[128], label[sizeof text + 2];

    for (int turn = 0; turn < turns; turn++)
        most = max(most, max(tickets[0][turn], tickets[1][turn]));
    for (int side = 0; side < SIDES; side++) {
        rows[side] = viewport_row(
            &viewport, draw_line(&viewport, tickets[side], turns, most, flags_ink(match, side)));
        canvas_put(canvas, base.x + base.width + 1 + (side && rows[0] == rows[1]), rows[side],
                   pen_bold(flags_ink(match, side)), flags_letter(match, side));
    }
    viewport_convert_glyphs(&viewport);
    canvas_fill(canvas, (struct rect){base.x - 1, room.y, 1, viewport.rect.height}, pen(INK_FAINT),
                L'│');
    canvas_fill(canvas, base, pen(INK_FAINT), L'─');
    canvas_put(canvas, base.x - 1, base.y, pen(INK_FAINT), L'╰');
    canvas_printf(canvas, room.x, room.y, pen(INK_DIM), "%*d", AXIS - 1, most);
    canvas_printf(canvas, room.x, base.y - 1, pen(INK_DIM), "%*d", AXIS - 1, 0);
    text_format(text, sizeof text, Q_("tickets over %d turn", "tickets over %d turns", turns),
                turns);
    text_format(label, sizeof label, " %s ", text);
    canvas_centre(canvas, base, pen(INK_DIM), label);
}
