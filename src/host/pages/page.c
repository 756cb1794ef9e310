#include "host/pages/page.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/text_table.h"

#include <stdlib.h>
#include <string.h>

void page_add_fact(struct page *page, const char *label, const char *format, ...)
{
    struct page_fact *fact = &page->facts[page->fact_count++];
    va_list args;

    fact->label = label;
    va_start(args, format);
    text_vformat(fact->value, sizeof fact->value, format, args);
    va_end(args);
}

struct page_table *page_add_table(struct page *page, const char *title, const char *styles,
                                  const char *headings, const char *if_empty)
{
    struct page_table *table = &page->tables[page->table_count++];

    *table = (struct page_table){.title = title, .styles = styles, .if_empty = if_empty};
    page_add_row(table);
    page_add_cells(table, "%s", headings);
    return table;
}

void page_add_row(struct page_table *table)
{
    table->rows = xreserve(table->rows, &table->capacity, table->count + 1, sizeof *table->rows);
    table->rows[table->count++] = (struct page_row){0};
}

void page_add_cells(struct page_table *table, const char *format, ...)
{
    struct page_row *row = &table->rows[table->count - 1];
    char text[PAGE_TEXT_SIZE];
    va_list args;

    va_start(args, format);
    text_vformat(text, sizeof text, format, args);
    va_end(args);
    for (char *cell = text, *tab; cell && table->styles[row->count]; cell = tab) {
        if ((tab = strchr(cell, '\t')))
            *tab++ = '\0';
        row->cells[row->count++].text = xstrdup(cell);
    }
}

void page_link_cell(struct page_table *table, enum page_kind kind, const char *key)
{
    struct page_row *row = &table->rows[table->count - 1];

    if (*key)
        row->cells[row->count - 1].link = (struct page_link){kind, key};
}

void page_free(struct page *page)
{
    for (struct page_table *table = page->tables; table < page->tables + page->table_count;
         table++) {
        for (size_t row = 0; row < table->count; row++)
            for (int column = 0; column < table->rows[row].count; column++)
                free(table->rows[row].cells[column].text);
        free(table->rows);
    }
    json_decref(page->data);
    *page = (struct page){0};
}

struct page_link page_row_link(const struct page_row *row)
{
    for (int column = row->count - 1; column >= 0; column--)
        if (row->cells[column].link.kind)
            return row->cells[column].link;
    return (struct page_link){PAGE_NONE, ""};
}

void page_rating_range(const struct page *page, int *lowest, int *highest)
{
    *lowest = *highest = page->ratings[0];
    for (int i = 1; i < page->rating_count; i++) {
        *lowest = min(*lowest, page->ratings[i]);
        *highest = max(*highest, page->ratings[i]);
    }
}

static void print_table(FILE *out, const struct page_table *table)
{
    struct text_table text = {0};
    char aligns[PAGE_COLUMNS + 1] = "";
    int indent = table->title ? 2 : 0;

    if (table->title)
        fprintf(out, "%s\n", table->title);
    if (table->count == 1) {
        fprintf(out, "%*s%s\n", indent, "", table->if_empty);
        return;
    }
    for (int column = 0; table->styles[column]; column++)
        aligns[column] = table->styles[column] == STYLE_NUMBER ? 'r' : 'l';
    for (const struct page_row *row = table->rows; row < table->rows + table->count; row++) {
        for (int column = 0; column < row->count; column++)
            text_table_add(&text, "%s", row->cells[column].text);
        text_table_end_row(&text);
    }
    text_table_print(&text, out, indent, aligns);
}

void page_print(FILE *out, const struct page *page)
{
    struct text_table facts = {0};

    if (page->fact_count > 0)
        fprintf(out, "%s%s%s\n", page->title, *page->subtitle ? ": " : "", page->subtitle);
    for (int i = 0; i < page->fact_count; i++) {
        text_table_add(&facts, "%s\t%s", page->facts[i].label, page->facts[i].value);
        text_table_end_row(&facts);
    }
    text_table_print(&facts, out, 2, "ll");
    for (int i = 0; i < page->table_count; i++) {
        if (i > 0 || page->fact_count > 0)
            fputc('\n', out);
        print_table(out, &page->tables[i]);
    }
}
