#include "view/scene/marks.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/glyph.h"
#include "canvas/material_look.h"
#include "sim/field/flood.h"
#include "view/label.h"
#include "view/mode_view.h"

#include <stdlib.h>

enum { DASH = 4 /* dots */ };

/*
 * A flood rises in every turn, so its mark is at the level of a few rises hence: about where it
 * will stand when the active player next moves.
 */
static void add_flood(const struct match *match, struct field_marks *marks)
{
    enum { LEAST_RISES = 3 };
    const struct flood *flood = &match->flood;
    int dry = max(flood->dry_turns - match->round_turn, 0), living = 0;

    for (int slot = 0; slot < match->seat_count; slot++)
        living += match->tanks[slot].alive;
    if (flood->liquid == EMPTY || dry > flood->warning + living)
        return;

    int rises = max(living, LEAST_RISES), next = flood_next_row(match);
    int row = flood->top ? flood->top : next - (rises - 1) * flood->rise;
    struct field_mark level = {MARK_LEVEL, ink_of_material(flood->liquid, SHADE_OUTLINE),
                               .from = {0, row}, .faint = true};
    enum ink ink = blast_ink(material_look(flood->liquid)->hue, NOBODY);

    if (flood->top)
        rises = (max(next - row, 0) + flood->rise - 1) / max(flood->rise, 1) + 1;
    if (mode_view(match->setup.mode)->side_at_play) /* then a player counts only their own turns */
        rises = (rises + 1) / 2;
    if (row >= match->flood_row)
        return;
    if (dry > 0) /* the HUD counts the turns until the flood, so the mark has no count of its own */
        text_format(level.text, sizeof level.text, _("%s will rise to here"),
                    _(material_look(flood->liquid)->name));
    else
        text_format(level.text, sizeof level.text,
                    Q_("%1$s to here in %2$d turn", "%1$s to here in %2$d turns", rises),
                    _(material_look(flood->liquid)->name), rises);
    field_marks_add(marks, level);
    field_marks_add(marks,
                    (struct field_mark){MARK_DASHES, ink, {0, row}, .to = {GRID_WIDTH, row}});
}

void field_marks_list(const struct animation *animation, struct field_marks *marks)
{
    const struct match *match = &animation->match;

    marks->count = 0;
    if (!animation_fired(animation) && match->phase == PHASE_ROUND)
        add_flood(match, marks);
    if (mode_view(match->setup.mode)->add_marks)
        mode_view(match->setup.mode)->add_marks(animation, marks);
    for (int i = 0; i < animation->marks.count; i++)
        field_marks_add(marks, animation->marks.marks[i]);
}

static void draw_line(const struct field_mark *mark, const struct viewport *viewport)
{
    struct dot from = viewport_dot(viewport, mark->from), to = viewport_dot(viewport, mark->to);
    int steps = max(max(abs(to.x - from.x), abs(to.y - from.y)), 1);

    for (int i = 0; i <= steps; i++)
        if (mark->shape == MARK_LINE || i / DASH % 2 == 0)
            viewport_plot(viewport,
                          (struct dot){from.x + (to.x - from.x) * i / steps,
                                       from.y + (to.y - from.y) * i / steps},
                          mark->ink, BEHIND);
}

void field_marks_draw_lines(const struct field_marks *marks, const struct viewport *viewport)
{
    for (const struct field_mark *mark = marks->marks; mark < marks->marks + marks->count; mark++)
        if (mark->shape == MARK_LINE || mark->shape == MARK_DASHES)
            draw_line(mark, viewport);
}

static double distance_to_line(struct place at, struct place from, struct place to)
{
    double dx = to.x - from.x, dy = to.y - from.y;
    double along = ((at.x - from.x) * dx + (at.y - from.y) * dy) / fmax(dx * dx + dy * dy, 1);
    struct place nearest = place_between(from, to, fmin(fmax(along, 0), 1));

    return hypot(at.x - nearest.x, at.y - nearest.y);
}

/* Whether a set of blocks has at least half of the dots down the middle of a screen cell. */
static bool blocks_fill(const struct blocks *blocks, const struct viewport *viewport,
                        struct dot middle)
{
    int dots = 0;

    for (int y = -DOTS_DOWN / 2; y < DOTS_DOWN / 2; y++) {
        struct place place = viewport_place(viewport, (struct dot){middle.x, middle.y + y});

        dots +=
            blocks_have(blocks, (int)floor(place.x / BLOCK_SIDE), (int)floor(place.y / BLOCK_SIDE));
    }
    return dots >= DOTS_DOWN / 2;
}

static bool tints(const struct field_mark *mark, const struct viewport *viewport, int column,
                  int row)
{
    struct dot middle = viewport_middle_dot(viewport, column, row);
    struct place at = viewport_place(viewport, middle);

    if (mark->shape == MARK_LEVEL)
        return canvas_at(viewport->canvas, column, row)->bg == INK_SKY && at.y >= mark->from.y &&
               at.y < GRID_HEIGHT;
    if (mark->shape == MARK_BLOCKS)
        return blocks_fill(mark->blocks, viewport, middle);

    const struct cell *cell = canvas_at(viewport->canvas, column, row);
    return !material_is_liquid(ink_material(cell->fg)) &&
           !material_is_liquid(ink_material(cell->bg)) &&
           distance_to_line(at, mark->from, mark->to) <= mark->radius + viewport->scale;
}

static int tinted(const struct style *style, int colour, enum ink own, enum ink tint, int percent)
{
    int rgb = colour_rgb(colour ? colour : ink_colour(style, own));

    if (style->colours == TRUE_COLOURS)
        return colour_exact(colour_mix(rgb, colour_rgb(ink_colour(style, tint)), percent));

    /* The palette has few dark colours, and a weak tint would only be rounded to another grey. */
    enum { FIRST_GREY = 232, CUBE_GREY = 59, STRONGEST = 60 };
    int tint_rgb = colour_rgb(ink_colour(style, tint)), shown;

    percent = max(percent, 40);
    do {
        shown = colour_nearest(colour_mix(rgb, tint_rgb, percent));
    } while ((shown >= FIRST_GREY || shown == CUBE_GREY) && (percent += 5) <= STRONGEST);
    return shown;
}

/* Without backgrounds of its own, a terminal shows a tint as reversed ground and hatched air. */
static void tint_cell(struct cell *cell, const struct style *style, const struct field_mark *mark,
                      bool on_air)
{
    bool level = mark->shape == MARK_LEVEL; /* which tints only the air behind a cell's dots */
    int percent = field_mark_strength(mark, on_air || level);

    if (style->colours == PALETTE_COLOURS && on_air && mark->shape == MARK_TINT && mark->faint)
        return; /* the palette could not make it fainter than the core */
    if (style->colours >= PALETTE_COLOURS) {
        cell->bg_colour = tinted(style, cell->bg_colour, cell->bg, mark->ink, percent);
        if ((!on_air && !level) || cell->fg == INK_SKY)
            cell->fg_colour = tinted(style, cell->fg_colour, cell->fg, mark->ink, percent);
    } else if (!on_air && !level) {
        cell->fg = (uint8_t)mark->ink;
        cell->attrs |= mark->faint ? ATTR_BOLD : ATTR_REVERSE;
        if (cell->code == L'█' && !mark->faint) /* which would be a hole, reversed */
            cell->code = L'▒';
    } else if (cell->code == ' ') {
        cell->fg = (uint8_t)mark->ink;
        cell->code = glyph_printable(style, mark->faint ? L'╱' : L'╳');
        cell->attrs |= mark->faint ? ATTR_DIM : 0;
    }
}

/* A screen cell takes the tint of the last mark that covers it. */
void field_marks_tint(const struct field_marks *marks, const struct viewport *viewport)
{
    const struct field_mark *washes[MAX_FIELD_MARKS];
    struct rect rect = viewport->rect;
    int count = 0;

    for (const struct field_mark *mark = marks->marks; mark < marks->marks + marks->count; mark++)
        if (mark->shape == MARK_TINT || mark->shape == MARK_LEVEL || mark->shape == MARK_BLOCKS)
            washes[count++] = mark;
    for (int row = rect.y; count > 0 && row < rect.y + rect.height; row++) {
        for (int column = rect.x; column < rect.x + rect.width; column++) {
            struct cell *cell = canvas_at(viewport->canvas, column, row);
            bool on_air = cell->fg < INK_GROUND;
            int last = count - 1;

            while (last >= 0 && !tints(washes[last], viewport, column, row))
                last--;
            if (last >= 0)
                tint_cell(cell, &viewport->canvas->style, washes[last], on_air);
        }
    }
}

/* A sign goes under a tank that it would hide, and comes up from just below the view. */
static int row_of_sign(const struct viewport *viewport, int column, int row)
{
    int last = viewport->rect.y + viewport->rect.height - 1;

    while (rect_has(viewport->rect, column, row) &&
           canvas_at(viewport->canvas, column, row)->attrs & ATTR_KEEP_CLEAR)
        row++;
    return row <= last + 2 ? min(row, last) : row;
}

/* A sign for a place above the view, or under the headlines, stands at the top and points up. */
static void draw_sign(const struct viewport *viewport, int column, int row, struct pen pen,
                      const char *text)
{
    int top = viewport->rect.y + viewport->headline_rows;
    int shown = row_of_sign(viewport, column, max(row, top));

    viewport_label(viewport, column, shown, (struct pen){pen.fg, INK_SKY, pen.attrs | ATTR_REVERSE},
                   text);
    if (row < top)
        viewport_glyph(viewport, column + 1, shown, pen, L'↑');
}

void field_marks_draw_signs(const struct field_marks *marks, const struct viewport *viewport)
{
    for (const struct field_mark *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
        struct dot dot = viewport_dot(viewport, mark->from);
        int column = viewport_column(viewport, dot), row = viewport_row(viewport, dot);
        struct pen pen = {(uint8_t)mark->ink, PEN_KEEP, ATTR_BOLD | ATTR_KEEP_CLEAR};

        if (mark->shape == MARK_ARROW)
            viewport_glyph(viewport, column, max(row, viewport->rect.y + viewport->headline_rows),
                           pen, L'▼');
        if (mark->shape == MARK_SIGN)
            draw_sign(viewport, column, row, pen, mark->text);
    }
}

void field_marks_draw_labels(const struct field_marks *marks, const struct viewport *viewport)
{
    for (const struct field_mark *mark = marks->marks; mark < marks->marks + marks->count; mark++)
        if (mark->shape == MARK_LEVEL)
            label_write_level(viewport, viewport_dot(viewport, mark->from), pen_bold(INK_STRONG),
                              mark->text);
        else if (mark->shape == MARK_LABEL)
            label_write(
                viewport, viewport_dot(viewport, mark->from),
                (struct pen){(uint8_t)mark->ink, mark->plated ? INK_BAR : PEN_KEEP, ATTR_BOLD},
                mark->text);
}
