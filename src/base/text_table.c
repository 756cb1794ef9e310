#include "base/text_table.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COLUMNS = 16, GUTTER = 2, ROW_SIZE = 8192 };

static void add_cell(struct text_table *table, char *cell)
{
    table->cells = xreserve(table->cells, &table->capacity, table->count + 1, sizeof(char *));
    table->cells[table->count++] = cell;
}

void text_table_add(struct text_table *table, const char *format, ...)
{
    char text[ROW_SIZE], clean[ROW_SIZE];
    va_list args;

    va_start(args, format);
    text_vformat(text, sizeof text, format, args);
    va_end(args);
    for (char *cell = text, *tab; cell; cell = tab ? tab + 1 : NULL) {
        tab = strchr(cell, '\t');
        if (tab)
            *tab = '\0';
        text_clean(clean, sizeof clean, cell);
        add_cell(table, xstrdup(clean));
    }
}

void text_table_end_row(struct text_table *table)
{
    add_cell(table, NULL);
}

void text_table_print(struct text_table *table, FILE *out, int indent, const char *aligns)
{
    int widths[MAX_COLUMNS] = {0}, column = 0, owed = indent;

    for (size_t i = 0; i < table->count; column = table->cells[i++] ? column + 1 : 0)
        if (table->cells[i] && text_width(table->cells[i]) > widths[column])
            widths[column] = text_width(table->cells[i]);

    /* Padding is held back until something follows it, so that no line ends in spaces. */
    for (size_t i = 0; i < table->count; i++) {
        char *cell = table->cells[i];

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
    free(table->cells);
    *table = (struct text_table){0};
}
