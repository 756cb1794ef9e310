#include "canvas/prose.h"

#include "base/arith.h"
#include "base/text.h"

#include <string.h>

enum { ROW_SIZE = 2048 };

/* Copies the next row of `text` into `row`, and returns the text that is left. */
static const char *take_row(char row[ROW_SIZE], const char *text, int width)
{
    text_format(row, ROW_SIZE, "%.*s", (int)strcspn(text, "\n"), text);

    size_t size = text_fit(row, max(width, 2)), space = size;
    if (!row[size] && size > 0)
        return text + size + (text[size] == '\n');
    while (space > 0 && row[space] != ' ')
        space--;
    size = space > 0 ? space : size;
    row[size] = '\0';
    return size > 0 ? text + size + strspn(text + size, " ") : text + 1;
}

int prose_width(const char *text)
{
    char row[ROW_SIZE];
    int width = 0;

    while (text && *text) {
        text = take_row(row, text, ROW_SIZE);
        width = max(width, text_width(row));
    }
    return width;
}

int prose_height(const char *text, int width)
{
    char row[ROW_SIZE];
    int rows = 0;

    for (; text && *text; rows++)
        text = take_row(row, text, width);
    return rows;
}

int prose_draw(struct canvas *canvas, struct rect area, struct pen pen, const char *text, int top)
{
    char row[ROW_SIZE];
    int y = -top;

    for (; text && *text && y < area.height; y++) {
        text = take_row(row, text, area.width);
        if (y >= 0)
            canvas_fit(canvas, area.x, area.y + y, area.width, pen, row);
    }
    return max(y, 0);
}

void prose_write(struct canvas *canvas, struct rect *room, struct pen pen, const char *text)
{
    int rows = prose_draw(canvas, *room, pen, text, 0);

    room->y += rows;
    room->height -= rows;
}

void prose_draw_centred(struct canvas *canvas, struct rect area, struct pen pen, const char *text)
{
    char row[ROW_SIZE];

    for (int y = area.y; *text; y++) {
        text = take_row(row, text, area.width - 2);
        canvas_printf(canvas, area.x + (area.width - text_width(row) - 2) / 2, y, pen, " %s ", row);
    }
}
