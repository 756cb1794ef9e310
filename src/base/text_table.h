/*
 * Rows of cells, printed in columns as wide as their contents. Control characters are never
 * printed.
 */
#ifndef BASE_TEXT_TABLE_H
#define BASE_TEXT_TABLE_H

#include "base/error.h"

#include <stdio.h>

/* All zeroes is an empty table. */
struct text_table {
    char **cells; /* NULL ends a row */
    size_t count, capacity;
};

/* Adds the next cell, or the next few if the text has tabs between them. */
void text_table_add(struct text_table *table, const char *format, ...) PRINTF_LIKE(2, 3);
void text_table_end_row(struct text_table *table);
/*
 * Prints the table, `indent` columns in, and frees it. `aligns` has an 'l' or an 'r' for each
 * column.
 */
void text_table_print(struct text_table *table, FILE *out, int indent, const char *aligns);

#endif
