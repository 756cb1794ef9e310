/*
 * A page of what a host shows everyone: a title, some facts and some tables, whose cells may lead
 * to other pages. It is laid out once, and then printed as text, browsed on a screen or written as
 * HTML. All its text is plain, and in the reader's language.
 */
#ifndef HOST_PAGES_PAGE_H
#define HOST_PAGES_PAGE_H

#include "base/error.h"
#include "host/results/profile.h"

#include <stdio.h>

enum { PAGE_COLUMNS = 7, PAGE_TABLES = 4, PAGE_FACTS = 8, PAGE_TEXT_SIZE = 1024 };

/* Each kind's comment says what the `key` is that picks one page of it. */
enum page_kind {
    PAGE_NONE,
    PAGE_SCORES, /* no key */
    PAGE_LADDER, /* how many players to list, or "" for MOST_LISTED_ROWS */
    PAGE_RECENT, /* how many results to list, or "" for the usual number */
    PAGE_DAYS,   /* how many days to list, or "" for all */
    PAGE_DAY,    /* the date */
    PAGE_PLAYER, /* the name, or "" for the reader */
    PAGE_RESULT, /* the ID */
    PAGE_KINDS,
};

struct page_link {
    enum page_kind kind;
    const char *key;
};

/* How a column is shown. */
enum page_style {
    STYLE_TEXT = 'l',
    STYLE_NUMBER = 'r',
    STYLE_REMARK = 'd', /* faintly, and a narrow screen may leave it out */
    STYLE_ID = 'i',     /* only where a reader has to type it, as there are no links to follow */
};

struct page_cell {
    char *text;
    struct page_link link;
};

struct page_row {
    struct page_cell cells[PAGE_COLUMNS];
    int count;
};

struct page_table {
    const char *title;  /* may be NULL */
    const char *styles; /* an enum page_style for each column */
    const char *if_empty;
    struct page_link more; /* a page that goes on from this table */
    const char *more_label;
    struct page_row *rows; /* the first has the headings */
    size_t count, capacity;
};

/* All zeroes is an empty page. */
struct page {
    char title[PAGE_TEXT_SIZE], subtitle[PAGE_TEXT_SIZE];
    struct page_fact {
        const char *label;
        char value[PAGE_TEXT_SIZE];
    } facts[PAGE_FACTS];
    int fact_count;
    int ratings[PROFILE_RATINGS + 1], rating_count; /* a player's, to draw; the oldest first */
    struct page_table tables[PAGE_TABLES];
    int table_count;
    json_t *data; /* what the page was laid out from, which owns the keys of its links */
};

void page_add_fact(struct page *page, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);
/* `headings` has tabs between them, and is copied. The other texts must outlive the page. */
struct page_table *page_add_table(struct page *page, const char *title, const char *styles,
                                  const char *headings, const char *if_empty);
void page_add_row(struct page_table *table);
/* Adds the next cell of a table's last row, or the next few if the text has tabs between them. */
void page_add_cells(struct page_table *table, const char *format, ...) PRINTF_LIKE(2, 3);
/* Makes the cell that was added last lead to another page, unless `key` is empty. */
void page_link_cell(struct page_table *table, enum page_kind kind, const char *key);
void page_free(struct page *page);

/* Where a row as a whole leads, which is where the last of its links does. */
struct page_link page_row_link(const struct page_row *row);
/* Finds the lowest and the highest of a page's ratings, of which it must have one. */
void page_rating_range(const struct page *page, int *lowest, int *highest);

void page_print(FILE *out, const struct page *page);

#endif
