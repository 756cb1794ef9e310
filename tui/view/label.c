#include "view/label.h"

#include "base/arith.h"
#include "base/text.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_ROWS_UP = 6, MOST_ROWS_DOWN = 5 };

/* What counts against a place: each row and column that it is off, and each cell that it hides. */
enum { ROW_COST = 9, COLUMN_COST = 2, GROUND_COST = 3, FIGHT_COST = 8, NO_ROOM = INT_MAX };

/* Dust, smoke and trails cost nothing, so that no label hops about as they drift. */
static int cost_of_hiding(const struct cell *cell)
{
    enum material material = ink_material(cell->fg);

    if (cell->fg >= INK_GROUND)
        return material_is_liquid(material) || material_row(material)->beam ? FIGHT_COST
                                                                            : GROUND_COST;
    return cell->code != ' ' && ink_writes(cell->fg) && cell->fg < INK_TRAIL ? FIGHT_COST : 0;
}

static int cost_of_place(const struct viewport *viewport, int left, int width, int row)
{
    int cost = 0;

    if (!rect_has(viewport->rect, left, row) || row < viewport->rect.y + viewport->headline_rows)
        return NO_ROOM;
    for (int column = left - 1; column <= left + width; column++) {
        if (!rect_has(viewport->rect, column, row))
            continue;

        const struct cell *cell = canvas_at(viewport->canvas, column, row);
        if (cell->attrs & ATTR_KEEP_CLEAR || rect_has(viewport->covered, column, row))
            return NO_ROOM;
        cost += column >= left && column < left + width ? cost_of_hiding(cell) : 0;
    }
    return cost;
}

/* Moves `place` to where it costs least, on its own row if `level`. Returns false for nowhere. */
static bool find_place(const struct viewport *viewport, struct rect *place, bool level)
{
    struct rect rect = viewport->rect, wanted = *place;
    int least = NO_ROOM, reach = level ? rect.width : wanted.width / 2 + 2;
    int up = level ? 0 : MOST_ROWS_UP, down = level ? 0 : MOST_ROWS_DOWN;
    int last = min(wanted.x + reach, rect.x + rect.width - wanted.width);

    for (int row = wanted.y - up; row <= wanted.y + down; row++) {
        for (int left = max(wanted.x - reach, rect.x); left <= last; left++) {
            int away =
                ROW_COST * abs(row - wanted.y) + (level ? 0 : COLUMN_COST * abs(left - wanted.x));
            int cost = away < least ? cost_of_place(viewport, left, wanted.width, row) : NO_ROOM;

            if (cost < least - away) {
                least = cost + away;
                *place = (struct rect){left, row, wanted.width, 1};
            }
        }
    }
    return least != NO_ROOM;
}

static void write_label(const struct viewport *viewport, struct dot near,
                        const struct label_part parts[], int count, bool level)
{
    struct rect rect = viewport->rect, place = {0};

    for (int i = 0; i < count; i++)
        place.width = min(place.width + text_width(parts[i].text), rect.width);
    place.x = clamp(viewport_column(viewport, near) - place.width / 2, rect.x,
                    rect.x + rect.width - place.width);
    place.y = clamp(viewport_row(viewport, near), rect.y, rect.y + rect.height - 1);
    if (!find_place(viewport, &place, level))
        return;
    for (int side = 0; side < 2 && viewport->canvas->style.glyphs == GLYPHS_ASCII; side++)
        viewport_glyph(viewport, side ? place.x + place.width : place.x - 1, place.y, pen(INK_TEXT),
                       ' '); /* or the ground's letters would run into it */
    for (int i = 0, x = place.x; i < count; i++) {
        struct pen kept = parts[i].pen;

        kept.attrs |= ATTR_KEEP_CLEAR;
        x = canvas_fit(viewport->canvas, x, place.y, place.x + place.width - x, kept,
                       parts[i].text);
    }
}

void label_write_parts(const struct viewport *viewport, struct dot near,
                       const struct label_part parts[], int count)
{
    write_label(viewport, near, parts, count, false);
}

void label_write_level(const struct viewport *viewport, struct dot dot, struct pen pen,
                       const char *text)
{
    if (viewport_shows(viewport, (struct dot){0, dot.y}))
        write_label(viewport, dot, &(struct label_part){pen, text}, 1, true);
}
