#include "modes/expedition/route/route_map.h"

#include "base/arith.h"
#include "base/text.h"
#include "modes/expedition/narration_run.h"
#include "modes/expedition/sim/state.h"
#include "view/player_style.h"

#include <stdlib.h>

enum { LEAST_GAP = 2, WIDEST_STOP = 12, PAGE_STEPS = 8 };

int route_map_page(const struct match *match, int step, int *first)
{
    int start, count = stops_region(match, step, &start)->step_count;
    int pages = (count + PAGE_STEPS - 1) / PAGE_STEPS, size = (count + pages - 1) / pages;

    *first = step - (step - start) % size;
    return min(size, start + count - *first);
}

bool route_map_is_ahead(const struct match *match, int step, int row)
{
    const struct expedition *run = expedition_of(match);

    if (step <= run->stop_count)
        return step == run->stop_count &&
               stops_are_linked(match, step, run->stops[max(step - 1, 0)].row, row);
    for (int from = 0; from < stops_at_step(match, step - 1); from++)
        if (stops_are_linked(match, step, from, row) && route_map_is_ahead(match, step - 1, from))
            return true;
    return false;
}

struct rect route_map_place(struct rect area, const struct match *match, int step, int row)
{
    int first, count = route_map_page(match, step, &first);
    int pitch = (area.width + LEAST_GAP) / count, width = min(pitch - LEAST_GAP, WIDEST_STOP);
    int left = area.x + (area.width - (count - 1) * pitch - width) / 2;

    return (struct rect){left + (step - first) * pitch,
                         area.y + STOP_ROWS - stops_at_step(match, step) + 2 * row, width, 1};
}

static bool was_entered(const struct match *match, int step, int row)
{
    return step < expedition_of(match)->stop_count && expedition_of(match)->stops[step].row == row;
}

/* How a link is drawn. Where two cross, the one with the higher value is seen. */
enum link { LINK_NONE, LINK_CLOSED, LINK_OPEN, LINK_TAKEN };

/* The link from the row `from` at the step before `step` to the row `to` at `step`. */
static enum link link_of(const struct match *match, int step, int from, int to)
{
    if (!stops_are_linked(match, step, from, to))
        return LINK_NONE;
    if (!was_entered(match, step - 1, from))
        return route_map_is_ahead(match, step - 1, from) ? LINK_OPEN : LINK_CLOSED;
    return was_entered(match, step, to)               ? LINK_TAKEN
           : step == expedition_of(match)->stop_count ? LINK_OPEN
                                                      : LINK_CLOSED;
}

static void draw_link(struct canvas *canvas, struct rect from, struct rect to, enum link link,
                      bool crossed)
{
    int left = from.x + from.width, middle = (left + to.x - 1) / 2;
    struct pen ink = link == LINK_TAKEN ? pen_bold(player_style_ink(0))
                                        : pen(link == LINK_OPEN ? INK_TEXT : INK_FAINT);

    if (from.y == to.y)
        canvas_fill(canvas, (struct rect){left, from.y, to.x - left, 1}, ink, L'─');
    else
        canvas_put(canvas, abs(to.y - from.y) == 1 ? to.x - 1 : middle,
                   abs(to.y - from.y) == 1 ? from.y : (from.y + to.y) / 2, ink,
                   crossed         ? L'╳'
                   : to.y > from.y ? L'╲'
                                   : L'╱');
}

static void draw_links(struct canvas *canvas, struct rect area, const struct match *match, int step)
{
    int before = stops_at_step(match, step - 1), after = stops_at_step(match, step);

    for (int from = 0; from < before; from++) {
        for (int to = 0; to < after; to++) {
            enum link link = link_of(match, step, from, to);
            enum link across =
                before == after && from != to ? link_of(match, step, to, from) : LINK_NONE;

            if (link != LINK_NONE && link >= across)
                draw_link(canvas, route_map_place(area, match, step - 1, from),
                          route_map_place(area, match, step, to), link, link == across);
        }
    }
}

static void draw_stop(struct canvas *canvas, struct rect place, const struct match *match,
                      const struct stop *stop, bool chosen)
{
    static const enum ink inks[STOP_KINDS] = {
        [STOP_BATTLE] = INK_STRONG, [STOP_HARD] = INK_BAD,    [STOP_BOSS] = INK_BAD,
        [STOP_DEPOT] = INK_ACCENT,  [STOP_REPAIR] = INK_GOOD, [STOP_EVENT] = INK_HUE + HUE_ICE - 1,
    };
    static const char *const signs[STOP_KINDS] = {
        [STOP_BATTLE] = "•", [STOP_HARD] = "!",   [STOP_BOSS] = "■",
        [STOP_DEPOT] = "$",  [STOP_REPAIR] = "+", [STOP_EVENT] = "?",
    };
    bool entered = was_entered(match, stop->step, stop->row);
    struct pen pen = pen_on(entered                                            ? player_style_ink(0)
                            : route_map_is_ahead(match, stop->step, stop->row) ? inks[stop->kind]
                                                                               : INK_FAINT,
                            INK_PANEL);
    char text[TITLE_SIZE];

    pen.attrs = chosen ? ATTR_REVERSE | ATTR_BOLD : 0;
    text_format(text, sizeof text, "%s %s", entered ? "✓" : signs[stop->kind],
                narration_stop_word(stop));
    canvas_fill(canvas, place, pen, ' ');
    canvas_fit(canvas, place.x + 1, place.y, place.width - 1, pen,
               text_width(text) + 2 <= place.width ? text : narration_stop_word(stop));
    if (chosen)
        canvas->caret = (struct caret){true, false, place.x, place.y};
}

void route_map_draw(struct canvas *canvas, struct rect area, const struct match *match,
                    const struct stop *chosen)
{
    int first, count = route_map_page(match, chosen->step, &first);
    int start, total = stops_region(match, chosen->step, &start)->step_count;

    if (first > start)
        canvas_put(canvas, area.x, area.y, pen(INK_DIM), L'‹');
    if (first + count < start + total)
        canvas_put(canvas, area.x + area.width - 1, area.y, pen(INK_DIM), L'›');
    for (int step = first; step < first + count; step++) {
        if (step > first)
            draw_links(canvas, area, match, step);
        for (int row = 0; row < stops_at_step(match, step); row++) {
            struct stop stop = stop_at(match, step, row);

            draw_stop(canvas, route_map_place(area, match, step, row), match, &stop,
                      step == chosen->step && row == chosen->row);
        }
    }
}
