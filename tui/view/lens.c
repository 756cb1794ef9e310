#include "view/lens.h"

#include "base/text.h"
#include "sim/arith.h"

#include <stdlib.h>

enum { BRAILLE = 0x2800 };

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

struct lens lens_on(struct canvas *canvas, struct rect rect, struct place middle, double scale)
{
    struct place corner = {middle.x - rect.width * DOTS_ACROSS * scale / 2,
                           middle.y - rect.height * DOTS_DOWN * scale / 2};

    return (struct lens){canvas, rect, corner, scale};
}

double lens_whole_scale(struct rect rect)
{
    return fmax((double)GRID_WIDTH / (max(rect.width, 1) * DOTS_ACROSS),
                (double)GRID_HEIGHT / (max(rect.height, 1) * DOTS_DOWN));
}

int lens_column(const struct lens *lens, struct dot dot)
{
    return lens->rect.x + floor_div(dot.x, DOTS_ACROSS);
}

int lens_row(const struct lens *lens, struct dot dot)
{
    return lens->rect.y + floor_div(dot.y, DOTS_DOWN);
}

struct dot lens_middle_dot(const struct lens *lens, int column, int row)
{
    return (struct dot){(column - lens->rect.x) * DOTS_ACROSS + DOTS_ACROSS / 2,
                        (row - lens->rect.y) * DOTS_DOWN + DOTS_DOWN / 2};
}

bool lens_shows(const struct lens *lens, struct dot dot)
{
    return rect_has(lens->rect, lens_column(lens, dot), lens_row(lens, dot));
}

static bool is_braille(wchar_t code)
{
    return (code & ~ALL_DOTS) == BRAILLE;
}

void lens_dots(const struct lens *lens, int column, int row, unsigned dots, enum ink ink,
               enum depth depth)
{
    if (!dots || !rect_has(lens->rect, column, row))
        return;

    struct cell *cell = canvas_at(lens->canvas, column, row);
    bool sky = cell->code == ' ';
    bool specks = is_braille(cell->code) && cell->fg < INK_GROUND;

    if (depth == BEHIND && !sky && !specks)
        return;
    if (specks && cell->fg == ink)
        dots |= (unsigned)cell->code;
    *cell = (struct cell){.code = (wchar_t)(BRAILLE | dots), .fg = (uint8_t)ink, .bg = cell->bg};
}

void lens_plot(const struct lens *lens, struct dot dot, enum ink ink, enum depth depth)
{
    if (dot.x >= 0 && dot.y >= 0)
        lens_dots(lens, lens_column(lens, dot), lens_row(lens, dot),
                  dot_bit(dot.x % DOTS_ACROSS, dot.y % DOTS_DOWN), ink, depth);
}

void lens_line(const struct lens *lens, struct dot from, struct dot to, enum ink ink,
               enum depth depth)
{
    int steps = max(abs(to.x - from.x), abs(to.y - from.y));

    for (int i = 0; i <= steps; i++) {
        double share = (double)i / max(steps, 1);
        struct dot dot = {from.x + (int)lround((to.x - from.x) * share),
                          from.y + (int)lround((to.y - from.y) * share)};

        lens_plot(lens, dot, ink, depth);
    }
}

void lens_glyph(const struct lens *lens, int column, int row, struct pen pen, wchar_t code)
{
    if (rect_has(lens->rect, column, row))
        canvas_put(lens->canvas, column, row, pen, code);
}

void lens_label(const struct lens *lens, int column, int row, struct pen pen, const char *text)
{
    struct rect rect = lens->rect;
    int width = min(text_width(text), rect.width);

    if (rect_has(rect, column, row))
        canvas_fit(lens->canvas, clamp(column - width / 2, rect.x, rect.x + rect.width - width),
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

static int count_dots(unsigned dots)
{
    int count = 0;

    for (; dots; dots &= dots - 1)
        count++;
    return count;
}

/* Each material has a grain of its own, so that colour is never all that tells them apart. */
static wchar_t grain(enum glyphs glyphs, enum material material, int column)
{
    static const wchar_t *const grains[][2] = {
        [GLYPHS_BRAILLE] = {L" ⣿⣛⢕⣷⣿", L" ⣿⣛⢕⣿⣿"},
        [GLYPHS_BLOCKS] = {L" ▒▓░▓█", L" ▒▓░██"},
        [GLYPHS_ASCII] = {L" :=o#@", L" :=o#@"},
    };

    return grains[glyphs][column % 2][material];
}

static wchar_t develop_ground(enum glyphs glyphs, const struct cell *cell, int column)
{
    enum material material = (enum material)(SAND + (cell->fg - INK_GROUND) / INK_GROUND_SHADES);
    unsigned dots = (unsigned)cell->code & ALL_DOTS;

    if (dots == ALL_DOTS)
        return grain(glyphs, material, column);
    if (glyphs == GLYPHS_BRAILLE)
        return cell->code;
    if (glyphs == GLYPHS_BLOCKS)
        return quadrant_glyph(quarters_of(dots));
    return count_dots(dots) > 5 ? grain(glyphs, material, column)
                                : L" '''.(/|.\\)|_\\/-"[quarters_of(dots)];
}

static wchar_t develop_specks(enum glyphs glyphs, const struct cell *cell)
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

void lens_develop(const struct lens *lens)
{
    const struct style *style = &lens->canvas->style;
    enum glyphs glyphs = style->utf8 ? style->glyphs : GLYPHS_ASCII;

    for (int row = lens->rect.y; row < lens->rect.y + lens->rect.height; row++) {
        for (int column = lens->rect.x; column < lens->rect.x + lens->rect.width; column++) {
            struct cell *cell = canvas_at(lens->canvas, column, row);

            if (is_braille(cell->code))
                cell->code = cell->fg >= INK_GROUND ? develop_ground(glyphs, cell, column + row)
                                                    : develop_specks(glyphs, cell);
        }
    }
}
