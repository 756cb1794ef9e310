#include "view/scene/weak_spots.h"

#include "canvas/colour.h"
#include "canvas/material_look.h"

enum { TINT = 0xFFD060 };

static wchar_t mark_for(enum material held)
{
    return material_is_liquid(held) ? 'D' : 'X';
}

/* Whether the middle of a character cell shows any of a set of blocks. */
static bool shows(const struct blocks *blocks, const struct viewport *viewport, int column, int row)
{
    struct dot middle = viewport_middle_dot(viewport, column, row);

    for (int y = -DOTS_DOWN / 2; y < DOTS_DOWN / 2; y++) {
        struct place place = viewport_place(viewport, (struct dot){middle.x, middle.y + y});

        if (blocks_have(blocks, (int)floor(place.x / BLOCK_SIDE), (int)floor(place.y / BLOCK_SIDE)))
            return true;
    }
    return false;
}

static void tint(struct cell *cell, const struct style *style, bool strong)
{
    const struct material_look *look = material_look(ink_material(cell->fg));

    if (cell->fg < INK_GROUND)
        return;
    cell->fg = look->hue && !look->glow ? INK_HUE + look->hue - 1 : INK_ACCENT;
    cell->fg_colour = 0;
    if (cell->code == ' ')
        cell->code = '~';
    if (strong && style->colours == TRUE_COLOURS)
        cell->bg_colour = colour_exact(colour_mix(cell->bg_colour, TINT, 30));
    else
        cell->attrs |= strong ? ATTR_REVERSE : style->colours == 0 ? ATTR_BOLD : 0;
}

void weak_spots_tint(const struct blocks *blocks, const struct viewport *viewport, bool strong)
{
    struct rect rect = viewport->rect;

    for (int row = rect.y; row < rect.y + rect.height; row++)
        for (int column = rect.x; column < rect.x + rect.width; column++)
            if (shows(blocks, viewport, column, row))
                tint(canvas_at(viewport->canvas, column, row), &viewport->canvas->style, strong);
}

void weak_spots_draw(const struct supports *supports, const struct viewport *viewport, int chosen)
{
    if (chosen != NO_SUPPORT)
        weak_spots_tint(&supports->list[chosen].shift.left, viewport, true);
    for (int i = 0; i < supports->count; i++)
        weak_spots_tint(&supports->list[i].shift.left, viewport, false);
    for (int i = 0; i < supports->count; i++) {
        struct spot at = supports->list[i].at;
        struct dot dot = viewport_dot(viewport, (struct place){at.x, at.y});

        viewport_glyph(viewport, viewport_column(viewport, dot), viewport_row(viewport, dot),
                       (struct pen){INK_BAD, INK_SKY, ATTR_BOLD | ATTR_REVERSE},
                       mark_for(supports->list[i].load));
    }
}
