/* A buffer of character cells. All drawing goes here; curses and files are fed from it. */
#ifndef CANVAS_CANVAS_H
#define CANVAS_CANVAS_H

#include "base/error.h"
#include "canvas/ink.h"

#include <stdint.h>
#include <string.h>
#include <wchar.h>

enum { CELL_MARKS = 2 };

struct cell {
    wchar_t code; /* 0 in the right half of a wide character */
    wchar_t marks[CELL_MARKS];
    uint8_t fg, bg;
    uint16_t attrs;           /* wide enough to leave no padding, for cells_identical() */
    int fg_colour, bg_colour; /* unless 0, shown in place of the inks' own: see colour.h */
};

/* Where the terminal's cursor rests. A screen reader follows it even while it is not shown. */
struct caret {
    bool placed, shown;
    int x, y;
};

struct rect {
    int x, y, width, height;
};

/* A frame of pixels under the text: see picture.h. */
struct picture {
    const uint32_t *pixels; /* rows from the top, each pixel 0xFFRRGGBB; NULL for no picture */
    int width, height;
    double block_width; /* the pixels that one column shows; at least 1 */
    struct rect view;   /* the blocks that show */
    bool moving;        /* another frame will follow, so this one may be sent as a draft */
    int column, row;    /* the cell that shows the view's top left block */
};

enum picture_level { PICTURE_MAIN, PICTURE_INSET, PICTURE_LEVELS };

struct canvas {
    int width, height;
    struct style style;
    struct cell *cells;
    struct caret caret;
    struct picture pictures[PICTURE_LEVELS]; /* their pixels belong to whoever drew them */
};

/* How to write. A background of PEN_KEEP leaves each cell the one that it has. */
enum { PEN_KEEP = INKS };
struct pen {
    uint8_t fg, bg, attrs;
};

static inline struct pen pen(int ink)
{
    return (struct pen){(uint8_t)ink, PEN_KEEP, 0};
}

static inline struct pen pen_bold(int ink)
{
    return (struct pen){(uint8_t)ink, PEN_KEEP, ATTR_BOLD};
}

static inline struct pen pen_on(int ink, int background)
{
    return (struct pen){(uint8_t)ink, (uint8_t)background, 0};
}

static inline bool rect_has(struct rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline struct rect canvas_rect(const struct canvas *canvas)
{
    return (struct rect){0, 0, canvas->width, canvas->height};
}

static inline struct cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    return &canvas->cells[y * canvas->width + x];
}

/* What two rectangles have in common; all zeroes if that is nothing. */
struct rect rect_common(struct rect a, struct rect b);

/* Whether two cells have the same background. */
static inline bool cell_same_background(const struct cell *a, const struct cell *b)
{
    return a->bg_colour == b->bg_colour && (a->bg_colour || a->bg == b->bg);
}

/* Whether two runs of cells are the same in every member. It is far quicker than asking of each. */
static inline bool cells_identical(const struct cell a[], const struct cell b[], int count)
{
    return memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

/* Whether two cells have the same background, foreground and attributes. */
static inline bool cell_same_paint(const struct cell *a, const struct cell *b)
{
    return cell_same_background(a, b) && a->fg_colour == b->fg_colour &&
           (a->fg_colour || a->fg == b->fg) && ((a->attrs ^ b->attrs) & ~ATTR_KEEP_CLEAR) == 0;
}

/* Sizes a canvas, which may be all zeroes, and clears it to the sky. */
void canvas_reset(struct canvas *canvas, int width, int height, const struct style *style);
void canvas_free(struct canvas *canvas);

/*
 * Drawing is clipped to the canvas. Callers write Unicode: what the style does not allow is swapped
 * for a stand-in here, and a control never gets through.
 */
void canvas_put(struct canvas *canvas, int x, int y, struct pen pen, wchar_t code);
/* Fills a rectangle with `code`, which must be one column wide. */
void canvas_fill(struct canvas *canvas, struct rect rect, struct pen pen, wchar_t code);

/*
 * canvas_text(), canvas_fit() and canvas_printf() return the column after what they wrote.
 * canvas_fit() cuts the text with an ellipsis at `width` columns.
 */
int canvas_text(struct canvas *canvas, int x, int y, struct pen pen, const char *text);
int canvas_fit(struct canvas *canvas, int x, int y, int width, struct pen pen, const char *text);
int canvas_printf(struct canvas *canvas, int x, int y, struct pen pen, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* Writes text that ends before column `right`, and returns where it begins. */
int canvas_right(struct canvas *canvas, int right, int y, struct pen pen, const char *text);
/* Centres one line on the top row of `area`. */
void canvas_centre(struct canvas *canvas, struct rect area, struct pen pen, const char *text);

/* Draws a border, with a title (or NULL) set into its top. */
void canvas_frame(struct canvas *canvas, struct rect rect, struct pen pen, const char *title);
/* Draws an empty framed panel in the middle of the canvas, and returns the room inside it. */
struct rect canvas_panel(struct canvas *canvas, int width, int height, const char *title);

#endif
