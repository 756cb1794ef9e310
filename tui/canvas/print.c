#include "canvas/print.h"

#include "canvas/colour.h"
#include "canvas/glyph.h"
#include "canvas/paint.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const struct paint plain = {-1, -1, 0};

/* Writes a separator and a number from 0 up. fprintf() would take a tenth of an asciicast's time.
 */
static void print_parameter(FILE *out, char separator, int number)
{
    if (number >= 10)
        print_parameter(out, separator, number / 10);
    else
        putc_unlocked(separator, out);
    putc_unlocked('0' + number % 10, out);
}

static void print_colour(FILE *out, int base, int colour)
{
    if (colour >= PALETTE_COLOURS) {
        fprintf(out, ";%d;2;%d;%d;%d", base + 8, colour >> 16, colour >> 8 & 0xFF, colour & 0xFF);
    } else if (colour >= 16) {
        print_parameter(out, ';', base + 8);
        print_parameter(out, ';', 5);
        print_parameter(out, ';', colour);
    } else if (colour >= 0) {
        print_parameter(out, ';', colour < 8 ? base + colour : base + 60 + colour - 8);
    }
}

static void change_paint(FILE *out, struct paint *current, struct paint wanted)
{
    if (wanted.fg == current->fg && wanted.bg == current->bg && wanted.attrs == current->attrs)
        return;
    fputs("\033[0", out);
    if (wanted.attrs)
        fprintf(out, "%s%s%s%s", wanted.attrs & ATTR_BOLD ? ";1" : "",
                wanted.attrs & ATTR_DIM ? ";2" : "", wanted.attrs & ATTR_UNDERLINE ? ";4" : "",
                wanted.attrs & ATTR_REVERSE ? ";7" : "");
    print_colour(out, 30, wanted.fg);
    print_colour(out, 40, wanted.bg);
    fputc('m', out);
    *current = wanted;
}

static void print_code(FILE *out, wchar_t code)
{
    char bytes[MB_LEN_MAX];

    for (int i = 0, count = wctomb(bytes, code); i < count; i++)
        putc_unlocked(bytes[i], out);
}

static void print_cell(FILE *out, const struct style *style, const struct cell *cell,
                       struct paint *current)
{
    if (!cell->code)
        return;
    if (style->colours)
        change_paint(out, current, paint_of(style, cell));
    print_code(out, cell->code);
    for (int i = 0; i < CELL_MARKS && cell->marks[i]; i++)
        print_code(out, cell->marks[i]);
}

void print_canvas(FILE *out, const struct canvas *canvas)
{
    struct paint current = plain;

    for (int y = 0; y < canvas->height; y++) {
        int width = canvas->width;

        while (!canvas->style.colours && width > 0 && canvas_at(canvas, width - 1, y)->code == ' ')
            width--;
        for (int x = 0; x < width; x++)
            print_cell(out, &canvas->style, canvas_at(canvas, x, y), &current);
        change_paint(out, &current, plain);
        fputc('\n', out);
    }
}

static bool same_cell(const struct cell *a, const struct cell *b)
{
    return a->code == b->code && cell_same_paint(a, b) &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}

void print_changes(FILE *out, const struct canvas *before, const struct canvas *after)
{
    struct paint current = plain;

    for (int y = 0; y < after->height; y++) {
        int cursor = -1;

        if (before &&
            cells_identical(canvas_at(before, 0, y), canvas_at(after, 0, y), after->width))
            continue;
        for (int x = 0; x < after->width; x++) {
            const struct cell *cell = canvas_at(after, x, y);

            if (!cell->code || (before && same_cell(cell, canvas_at(before, x, y))))
                continue;
            if (x != cursor) {
                putc_unlocked('\033', out);
                print_parameter(out, '[', y + 1);
                print_parameter(out, ';', x + 1);
                putc_unlocked('H', out);
            }
            print_cell(out, &after->style, cell, &current);
            cursor = x + glyph_width(cell->code);
        }
    }
    change_paint(out, &current, plain);
}
