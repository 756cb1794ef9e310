#include "view/viewport.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/text.h"
#include "canvas/material_look.h"

#include <stdlib.h>

/* The dots of each row of a braille pattern. */
enum { ROW_1 = 0x09, ROW_2 = 0x12, ROW_3 = 0x24, ROW_4 = 0xC0, LEFT_DOTS = 0x47 };

struct dot dot_toward(struct dot from, int angle, double distance)
{
    return (struct dot){from.x + (int)lround(cos(radians(angle)) * distance),
                        from.y - (int)lround(sin(radians(angle)) * distance)};
}

double noise(int a, int b, int c)
{
    return chance(0x76696577, a, b, c) / (UINT32_MAX + 1.0);
}

struct viewport viewport_on(struct canvas *canvas, struct rect rect, struct place middle,
                            double scale)
{
    struct place corner = {middle.x - rect.width * DOTS_ACROSS * scale / 2,
                           middle.y - rect.height * DOTS_DOWN * scale / 2};

    return (struct viewport){canvas, rect, corner, .scale = scale};
}

bool viewport_same_view(const struct viewport *a, const struct viewport *b)
{
    return a->rect.width == b->rect.width && a->rect.height == b->rect.height &&
           a->corner.x == b->corner.x && a->corner.y == b->corner.y && a->scale == b->scale;
}

double viewport_whole_scale(struct rect rect)
{
    return fmax((double)GRID_WIDTH / (max(rect.width, 1) * DOTS_ACROSS),
                (double)GRID_HEIGHT / (max(rect.height, 1) * DOTS_DOWN));
}

int viewport_column(const struct viewport *viewport, struct dot dot)
{
    return viewport->rect.x + floor_div(dot.x, DOTS_ACROSS);
}

int viewport_row(const struct viewport *viewport, struct dot dot)
{
    return viewport->rect.y + floor_div(dot.y, DOTS_DOWN);
}

struct dot viewport_middle_dot(const struct viewport *viewport, int column, int row)
{
    return (struct dot){(column - viewport->rect.x) * DOTS_ACROSS + DOTS_ACROSS / 2,
                        (row - viewport->rect.y) * DOTS_DOWN + DOTS_DOWN / 2};
}

bool viewport_shows(const struct viewport *viewport, struct dot dot)
{
    return rect_has(viewport->rect, viewport_column(viewport, dot), viewport_row(viewport, dot));
}

/* Part of a label, or half of a wide character. */
static bool is_lettered(const struct cell *cell)
{
    return cell->attrs & ATTR_KEEP_CLEAR || !cell->code ||
           (cell->code > '~' && !glyph_is_braille(cell->code) && text_code_width(cell->code) == 2);
}

void viewport_dots(const struct viewport *viewport, int column, int row, unsigned dots,
                   enum ink ink, enum depth depth)
{
    if (!dots || !rect_has(viewport->rect, column, row))
        return;

    struct cell *cell = canvas_at(viewport->canvas, column, row);
    bool sky = cell->code == ' ';
    bool loose_dots = glyph_is_braille(cell->code) && cell->fg < INK_GROUND;

    if ((depth == BEHIND && !sky && !loose_dots) || is_lettered(cell))
        return;
    if (loose_dots && cell->fg == ink)
        dots |= (unsigned)cell->code;
    *cell = (struct cell){.code = (wchar_t)(BRAILLE | dots),
                          .fg = (uint8_t)ink,
                          .bg = cell->bg,
                          .bg_colour = cell->bg_colour};
}

void viewport_plot(const struct viewport *viewport, struct dot dot, enum ink ink, enum depth depth)
{
    if (dot.x >= 0 && dot.y >= 0)
        viewport_dots(viewport, viewport_column(viewport, dot), viewport_row(viewport, dot),
                      dot_bit(dot.x % DOTS_ACROSS, dot.y % DOTS_DOWN), ink, depth);
}

void viewport_line(const struct viewport *viewport, struct dot from, struct dot to, enum ink ink,
                   enum depth depth)
{
    int steps = max(abs(to.x - from.x), abs(to.y - from.y));

    for (int i = 0; i <= steps; i++) {
        double share = (double)i / max(steps, 1);
        struct dot dot = {from.x + (int)lround((to.x - from.x) * share),
                          from.y + (int)lround((to.y - from.y) * share)};

        viewport_plot(viewport, dot, ink, depth);
    }
}

void viewport_glyph(const struct viewport *viewport, int column, int row, struct pen pen,
                    wchar_t code)
{
    if (rect_has(viewport->rect, column, row))
        canvas_put(viewport->canvas, column, row, pen, code);
}

void viewport_label(const struct viewport *viewport, int column, int row, struct pen pen,
                    const char *text)
{
    struct rect rect = viewport->rect;
    int width = min(text_width(text), rect.width);

    if (rect_has(rect, column, row))
        canvas_fit(viewport->canvas, clamp(column - width / 2, rect.x, rect.x + rect.width - width),
                   row, width, pen, text);
}

wchar_t quadrant_glyph(unsigned quarters)
{
    return L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[quarters];
}

static unsigned quarters_of(unsigned dots)
{
    unsigned upper = dots & (ROW_1 | ROW_2), lower = dots & (ROW_3 | ROW_4);

    return (upper & LEFT_DOTS ? 1 : 0) | (upper & ~LEFT_DOTS ? 2 : 0) |
           (lower & LEFT_DOTS ? 4 : 0) | (lower & ~LEFT_DOTS ? 8 : 0);
}

int count_dots(unsigned dots)
{
    int count = 0;

    for (; dots; dots &= dots - 1)
        count++;
    return count;
}

/* Each material has a texture of its own, so that colour is never all that tells them apart. */
static wchar_t texture(enum glyphs glyphs, enum material material, int column)
{
    return material_look(material)->textures[glyphs][column % 2];
}

static wchar_t convert_ground(enum glyphs glyphs, bool coloured, const struct cell *cell,
                              int column)
{
    enum material material = ink_material(cell->fg);
    unsigned dots = (unsigned)cell->code & ALL_DOTS;

    if (dots == ALL_DOTS && material_look(material)->smooth && coloured && glyphs == GLYPHS_BRAILLE)
        return noise(column, 0, 1) < 0.25 ? L'⠤' : L' '; /* its colour says enough */
    if (dots == ALL_DOTS || (glyphs == GLYPHS_ASCII && material_row(material)->beam) ||
        (material_row(material)->floats && !material_row(material)->alight &&
         count_dots(dots) > 1) ||
        ((material_is_liquid(material) || material_row(material)->alight) &&
         (!coloured || glyphs == GLYPHS_ASCII)))
        return texture(glyphs, material, column);
    if (material_is_liquid(material) && (dots & ROW_4) == ROW_4 && count_dots(dots) <= 4)
        return L'▄'; /* a line of dots is too faint for a pool that can drown a tank */
    if (glyphs == GLYPHS_BRAILLE && !material_look(material)->blocky)
        return cell->code;
    if (glyphs != GLYPHS_ASCII)
        return quadrant_glyph(quarters_of(dots));
    return count_dots(dots) > 5 ? texture(glyphs, material, column)
                                : L" '''.(/|.\\)|_\\/-"[quarters_of(dots)];
}

static wchar_t convert_dots(enum glyphs glyphs, const struct cell *cell)
{
    unsigned dots = (unsigned)cell->code & ALL_DOTS;
    int count = count_dots(dots);

    if (glyphs == GLYPHS_BRAILLE)
        return cell->code;
    if (count <= 2)
        return dots & (ROW_3 | ROW_4) ? '.' : glyphs == GLYPHS_BLOCKS ? L'·' : '\'';
    if (glyphs == GLYPHS_BLOCKS)
        return quadrant_glyph(quarters_of(dots));
    return count <= 4 ? '+' : '*';
}

static wchar_t convert(enum glyphs glyphs, bool coloured, const struct cell *cell, int column)
{
    return cell->fg >= INK_GROUND ? convert_ground(glyphs, coloured, cell, column)
                                  : convert_dots(glyphs, cell);
}

/* For a font that lacks the block `code`: an edge is in dots or ASCII, and the inside is filled. */
static wchar_t convert_plainly(const struct style *style, const struct cell *cell, wchar_t code)
{
    if (style->glyphs == GLYPHS_BRAILLE && material_look(ink_material(cell->fg))->blocky)
        return cell->code;
    return cell->code == (BRAILLE | ALL_DOTS) ? glyph_printable(style, code)
                                              : convert(GLYPHS_ASCII, false, cell, 0);
}

void viewport_convert_glyphs(const struct viewport *viewport)
{
    const struct style *style = &viewport->canvas->style;
    enum glyphs glyphs = style->utf8 ? style->glyphs : GLYPHS_ASCII;

    for (int row = viewport->rect.y; row < viewport->rect.y + viewport->rect.height; row++) {
        for (int column = viewport->rect.x; column < viewport->rect.x + viewport->rect.width;
             column++) {
            struct cell *cell = canvas_at(viewport->canvas, column, row);

            if (!glyph_is_braille(cell->code))
                continue;

            wchar_t code = convert(glyphs, style->colours >= 256, cell, column + row * 241);
            cell->code = glyph_available(style, code) ? code : convert_plainly(style, cell, code);
        }
    }
}
