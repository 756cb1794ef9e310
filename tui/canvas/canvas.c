#include "canvas/canvas.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "canvas/glyph.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct rect rect_common(struct rect a, struct rect b)
{
    int x = max(a.x, b.x), y = max(a.y, b.y);
    int width = min(a.x + a.width, b.x + b.width) - x;
    int height = min(a.y + a.height, b.y + b.height) - y;

    return width > 0 && height > 0 ? (struct rect){x, y, width, height} : (struct rect){0};
}

void canvas_reset(struct canvas *canvas, int width, int height, const struct style *style)
{
    if (!canvas->cells || width * height != canvas->width * canvas->height) {
        free(canvas->cells);
        canvas->cells = xcalloc((size_t)width * (size_t)height, sizeof *canvas->cells);
    }
    canvas->width = width;
    canvas->height = height;
    canvas->style = *style;
    canvas->caret = (struct caret){0};
    memset(canvas->pictures, 0, sizeof canvas->pictures);
    for (int i = 0; i < width * height; i++)
        canvas->cells[i] = (struct cell){.code = ' ', .fg = INK_TEXT, .bg = INK_SKY};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){0};
}

/* Sets the cells of row y from `left` to just before `right`, of which there is at least one. */
static inline void set_cells(struct canvas *canvas, int left, int right, int y, struct pen pen,
                             wchar_t code)
{
    struct cell *cell = canvas_at(canvas, left, y), *end = cell + (right - left);

    /* Half of a wide character cannot be shown, so its other half goes too. */
    if (code && !cell->code)
        cell[-1] = (struct cell){
            .code = ' ', .fg = cell[-1].fg, .bg = cell[-1].bg, .bg_colour = cell[-1].bg_colour};
    if (right < canvas->width && !end->code)
        end->code = ' ';

    struct cell written = {.code = code, .fg = pen.fg, .bg = pen.bg, .attrs = pen.attrs};
    if (pen.bg != PEN_KEEP) {
        while (cell < end)
            *cell++ = written;
    }
    for (; cell < end; cell++) {
        written.bg = cell->bg;
        written.bg_colour = cell->bg_colour;
        *cell = written;
    }
}

static void set_cell(struct canvas *canvas, int x, int y, struct pen pen, wchar_t code)
{
    set_cells(canvas, x, x + 1, y, pen, code);
}

void canvas_put(struct canvas *canvas, int x, int y, struct pen pen, wchar_t code)
{
    if (!rect_has(canvas_rect(canvas), x, y))
        return;
    code = glyph_printable(&canvas->style, code);

    bool wide = glyph_width(code) == 2;
    if (wide && x + 1 == canvas->width) {
        set_cell(canvas, x, y, pen, ' ');
        return;
    }
    set_cell(canvas, x, y, pen, code);
    if (wide)
        set_cell(canvas, x + 1, y, pen, 0);
}

void canvas_fill(struct canvas *canvas, struct rect rect, struct pen pen, wchar_t code)
{
    int right = min(rect.x + rect.width, canvas->width);
    int bottom = min(rect.y + rect.height, canvas->height);

    code = glyph_printable(&canvas->style, code);
    for (int y = max(rect.y, 0); y < bottom && max(rect.x, 0) < right; y++)
        set_cells(canvas, max(rect.x, 0), right, y, pen, code);
}

/*
 * Terminals disagree on the width of emoji that are joined (U+200D) or selected (U+FE0F), so those
 * code points are left out.
 */
static bool upsets_width(wchar_t code)
{
    return code == 0x200D || code == 0xFE0F;
}

static void add_mark(struct canvas *canvas, int x, int y, wchar_t mark)
{
    if (!canvas->style.utf8 || upsets_width(mark) || !rect_has(canvas_rect(canvas), x, y))
        return;

    wchar_t *marks = canvas_at(canvas, x, y)->marks;
    for (int i = 0; i < CELL_MARKS; i++) {
        if (!marks[i]) {
            marks[i] = mark;
            return;
        }
    }
}

static int put_span(struct canvas *canvas, int x, int y, struct pen pen, const char *text,
                    size_t size)
{
    int base = -1;

    for (const char *end = text + size; text < end;) {
        wchar_t code = text_next(&text);
        int width = text_code_width(code);

        if (width == 0) {
            add_mark(canvas, base, y, code);
            continue;
        }
        if (width == 2) /* in case it comes out as a narrow '?' */
            canvas_put(canvas, x + 1, y, pen, '?');
        canvas_put(canvas, x, y, pen, code);
        base = x;
        x += width;
    }
    return x;
}

int canvas_text(struct canvas *canvas, int x, int y, struct pen pen, const char *text)
{
    return put_span(canvas, x, y, pen, text, strlen(text));
}

int canvas_fit(struct canvas *canvas, int x, int y, int width, struct pen pen, const char *text)
{
    if (width <= 0)
        return x;
    if (!text[text_fit(text, width)])
        return canvas_text(canvas, x, y, pen, text);
    x = put_span(canvas, x, y, pen, text, text_fit(text, width - 1));
    canvas_put(canvas, x, y, pen, L'…');
    return x + 1;
}

int canvas_printf(struct canvas *canvas, int x, int y, struct pen pen, const char *format, ...)
{
    char text[1024];
    va_list args;

    va_start(args, format);
    text_vformat(text, sizeof text, format, args);
    va_end(args);
    return canvas_text(canvas, x, y, pen, text);
}

int canvas_right(struct canvas *canvas, int right, int y, struct pen pen, const char *text)
{
    int x = right - text_width(text);

    canvas_text(canvas, x, y, pen, text);
    return x;
}

void canvas_centre(struct canvas *canvas, struct rect area, struct pen pen, const char *text)
{
    int margin = max(0, (area.width - text_width(text)) / 2);

    canvas_fit(canvas, area.x + margin, area.y, area.width - margin, pen, text);
}

void canvas_frame(struct canvas *canvas, struct rect rect, struct pen pen, const char *title)
{
    int right = rect.x + rect.width - 1, bottom = rect.y + rect.height - 1;

    canvas_fill(canvas, (struct rect){rect.x, rect.y, rect.width, 1}, pen, L'─');
    canvas_fill(canvas, (struct rect){rect.x, bottom, rect.width, 1}, pen, L'─');
    canvas_fill(canvas, (struct rect){rect.x, rect.y, 1, rect.height}, pen, L'│');
    canvas_fill(canvas, (struct rect){right, rect.y, 1, rect.height}, pen, L'│');
    canvas_put(canvas, rect.x, rect.y, pen, L'╭');
    canvas_put(canvas, right, rect.y, pen, L'╮');
    canvas_put(canvas, rect.x, bottom, pen, L'╰');
    canvas_put(canvas, right, bottom, pen, L'╯');
    if (title) {
        struct pen heading = {INK_ACCENT, pen.bg, ATTR_BOLD};
        int end = canvas_fit(canvas, rect.x + 3, rect.y, rect.width - 6, heading, title);

        canvas_put(canvas, rect.x + 2, rect.y, pen, ' ');
        canvas_put(canvas, end, rect.y, pen, ' ');
    }
}

struct rect canvas_panel(struct canvas *canvas, int width, int height, const char *title)
{
    struct rect rect = {.width = min(width + 4, canvas->width),
                        .height = min(height + 2, canvas->height)};

    rect.x = (canvas->width - rect.width) / 2;
    rect.y = (canvas->height - rect.height) / 2;
    canvas_fill(canvas, rect, pen_on(INK_TEXT, INK_PANEL), ' ');
    canvas_frame(canvas, rect, pen(INK_FAINT), title);
    return (struct rect){rect.x + 2, rect.y + 1, rect.width - 4, rect.height - 2};
}
