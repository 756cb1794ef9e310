#include "base/sheet.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COLUMNS = 16, GUTTER = 2, ROW_SIZE = 8192 };

static void add_cell(struct sheet *sheet, char *cell)
{
    sheet->cells = xreserve(sheet->cells, &sheet->capacity, sheet->count + 1, sizeof(char *));
    sheet->cells[sheet->count++] = cell;
}

void sheet_add(struct sheet *sheet, const char *format, ...)
{
    char text[ROW_SIZE], clean[ROW_SIZE];
    va_list args;

    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    for (char *cell = text, *tab; cell; cell = tab ? tab + 1 : NULL) {
        tab = strchr(cell, '\t');
        if (tab)
            *tab = '\0';
        text_clean(clean, sizeof clean, cell);
        add_cell(sheet, xstrdup(clean));
    }
}

void sheet_end_row(struct sheet *sheet)
{
    add_cell(sheet, NULL);
}

void sheet_print(struct sheet *sheet, FILE *out, int indent, const char *aligns)
{
    int widths[MAX_COLUMNS] = {0}, column = 0, owed = indent;

    for (size_t i = 0; i < sheet->count; column = sheet->cells[i++] ? column + 1 : 0)
        if (sheet->cells[i] && text_width(sheet->cells[i]) > widths[column])
            widths[column] = text_width(sheet->cells[i]);

    /* Spaces are owed until something follows them, so that no line ends in any. */
    for (size_t i = 0; i < sheet->count; i++) {
        char *cell = sheet->cells[i];

        if (!cell) {
            fputc('\n', out);
            column = 0;
            owed = indent;
            continue;
        }

        int slack = widths[column] - text_width(cell);
        int before = aligns[column++] == 'r' ? slack : 0;
        if (*cell)
            fprintf(out, "%*s%s", owed + before, "", cell);
        owed = (*cell ? slack - before : owed + slack) + GUTTER;
        free(cell);
    }
    free(sheet->cells);
    *sheet = (struct sheet){0};
}
