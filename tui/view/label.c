#include "view/label.h"

#include "base/arith.h"
#include "base/text.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_ROWS_UP = 6, MOST_ROWS_DOWN = 5, MARGIN = 2 /* columns kept clear on each side */ };

/* What counts against a place: each row and column that it is off, and each cell that it hides. */
enum { ROW_COST = 9, COLUMN_COST = 2, GROUND_COST = 3, FIGHT_COST = 8, NO_ROOM = INT_MAX };

/* The rows, and the first columns, at which a label is tried. */
struct search {
    struct rect wanted;
    int top, bottom;
    int reach;      /* in columns, to either side */
    int second_row; /* is nearly as good as the wanted one */
    bool level;     /* any column is as good as the wanted one */
    bool close;     /* the label must be across `column`, and over no other tank or label */
    int column;
    int most_hidden; /* the greatest cost of what the label may hide, or 0 for any */
};

/* Dust, smoke, trails and dotted lines cost nothing, so that no label hops about to avoid them. */
static int cost_of_hiding(const struct cell *cell)
{
    enum material material = ink_material(cell->fg);

    if (cell->fg >= INK_GROUND)
        return material_is_liquid(material) || material_row(material)->beam ? FIGHT_COST
                                                                            : GROUND_COST;
    if (glyph_is_braille(cell->code) && count_dots(cell->code & 0xFF) <= 2)
        return 0;
    return cell->code != ' ' && ink_writes(cell->fg) && cell->fg < INK_TRAIL ? FIGHT_COST : 0;
}

static int cost_of_place(const struct viewport *viewport, int left, int width, int row)
{
    int cost = 0;

    /* The last row is the ruler's, and a long message may cover it. */
    if (!rect_has(viewport->rect, left, row + 1) ||
        row < viewport->rect.y + viewport->headline_rows)
        return NO_ROOM;
    for (int column = left - MARGIN; column < left + width + MARGIN; column++) {
        if (!rect_has(viewport->rect, column, row))
            continue;

        const struct cell *cell = canvas_at(viewport->canvas, column, row);
        if (cell->attrs & ATTR_KEEP_CLEAR || rect_has(viewport->covered, column, row))
            return NO_ROOM;
        cost += column >= left && column < left + width ? cost_of_hiding(cell) : 0;
    }
    return cost;
}

/* Whether a label at a place would be taken for that of the tank in `column`, and of no other. */
static bool is_close(const struct viewport *viewport, struct rect place, int column)
{
    enum { HALF_TANK = 3 /* columns */ };

    for (int x = place.x; x < place.x + place.width; x++)
        if (abs(x - column) > HALF_TANK && rect_has(viewport->rect, x, place.y + 1) &&
            canvas_at(viewport->canvas, x, place.y + 1)->attrs & ATTR_KEEP_CLEAR)
            return false;
    return column >= place.x - 1 && column <= place.x + place.width;
}

/* Where a label costs least. The place has no height if there is no room. */
static struct rect find_place(const struct viewport *viewport, struct search search)
{
    struct rect rect = viewport->rect, wanted = search.wanted, place = {0};
    int least = NO_ROOM, last = min(wanted.x + search.reach, rect.x + rect.width - wanted.width);

    for (int row = search.top; row <= search.bottom; row++) {
        for (int left = max(wanted.x - search.reach, rect.x); left <= last; left++) {
            int away = ROW_COST * min(abs(row - wanted.y), abs(row - search.second_row) + 1) +
                       (search.level ? 0 : COLUMN_COST * abs(left - wanted.x));
            int cost = away < least ? cost_of_place(viewport, left, wanted.width, row) : NO_ROOM;
            struct rect tried = {left, row, wanted.width, 1};

            if (cost < least - away && (!search.most_hidden || cost <= search.most_hidden) &&
                (!search.close || is_close(viewport, tried, search.column))) {
                least = cost + away;
                place = tried;
            }
        }
    }
    return place;
}

/* A search all round a dot, for a label of `width` columns. */
static struct search search_near(const struct viewport *viewport, struct dot near, int width)
{
    struct rect rect = viewport->rect, wanted = {.width = min(width, rect.width), .height = 1};

    wanted.x = clamp(viewport_column(viewport, near) - wanted.width / 2, rect.x,
                     rect.x + rect.width - wanted.width);
    wanted.y = clamp(viewport_row(viewport, near), rect.y, rect.y + rect.height - 1);
    return (struct search){wanted,
                           wanted.y - MOST_ROWS_UP,
                           wanted.y + MOST_ROWS_DOWN,
                           .reach = wanted.width / 2 + 2,
                           .second_row = wanted.y,
                           .column = viewport_column(viewport, near)};
}

static int width_of(const struct label_part parts[], int count, enum label_need last)
{
    int width = 0;

    for (int i = 0; i < count; i++)
        width += parts[i].need <= last ? text_width(parts[i].text) : 0;
    return width;
}

/* Writes a label, without the parts that are needed less than `last`. Returns false if there is no
 * room. */
static bool write_label(const struct viewport *viewport, struct search search,
                        const struct label_part parts[], int count, enum label_need last)
{
    struct rect place = find_place(viewport, search);

    if (place.height == 0)
        return false;
    for (int side = 0; side < 2 && viewport->canvas->style.glyphs == GLYPHS_ASCII; side++)
        viewport_glyph(viewport, side ? place.x + place.width : place.x - 1, place.y, pen(INK_TEXT),
                       ' '); /* or the ground's letters would run into it */
    for (int i = 0, x = place.x; i < count; i++) {
        struct pen kept = parts[i].pen;

        kept.attrs |= ATTR_KEEP_CLEAR;
        if (parts[i].need <= last)
            x = canvas_fit(viewport->canvas, x, place.y, place.x + place.width - x, kept,
                           parts[i].text);
    }
    return true;
}

void label_write(const struct viewport *viewport, struct dot near, struct pen pen, const char *text)
{
    write_label(viewport, search_near(viewport, near, text_width(text)),
                &(struct label_part){text, .pen = pen}, 1, LABEL_NEEDED);
}

void label_write_for_tank(const struct viewport *viewport, struct label_anchor anchor,
                          const struct label_part parts[], int count)
{
    static const struct {
        enum label_need last;
        bool close;
    } tries[] = {
        {LABEL_SPARE, true}, {LABEL_USEFUL, true}, {LABEL_NEEDED, true}, {LABEL_NEEDED, false}};

    for (int i = 0; i < COUNT_OF(tries); i++) {
        struct search search =
            search_near(viewport, anchor.above, width_of(parts, count, tries[i].last));

        search.second_row = anchor.row_below;
        search.most_hidden = tries[i].last == LABEL_SPARE ? 2 * FIGHT_COST : 0;
        search.close = tries[i].close;
        if (search.close) {
            search.top = search.wanted.y - 1;
            search.bottom = anchor.row_below;
        }
        if (write_label(viewport, search, parts, count, tries[i].last))
            return;
    }
}

void label_write_level(const struct viewport *viewport, struct dot dot, struct pen pen,
                       const char *text)
{
    struct search search = search_near(viewport, dot, text_width(text));

    search.top = search.bottom = search.wanted.y;
    search.reach = viewport->rect.width;
    search.level = true;
    if (viewport_shows(viewport, (struct dot){0, dot.y}))
        write_label(viewport, search, &(struct label_part){text, .pen = pen}, 1, LABEL_NEEDED);
}
