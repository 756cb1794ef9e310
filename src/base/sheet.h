/* Rows of cells, printed in columns as wide as their contents. No control gets through. */
#ifndef BASE_SHEET_H
#define BASE_SHEET_H

#include "base/error.h"

#include <stdio.h>

/* Starts as zeroes. */
struct sheet {
    char **cells; /* NULL ends a row */
    size_t count, capacity;
};

/* Adds the next cell, or the next few if the text has tabs between them. */
void sheet_add(struct sheet *sheet, const char *format, ...) PRINTF_LIKE(2, 3);
void sheet_end_row(struct sheet *sheet);
/* `aligns` has an 'l' or an 'r' for each column. Frees the sheet. */
void sheet_print(struct sheet *sheet, FILE *out, int indent, const char *aligns);

#endif
