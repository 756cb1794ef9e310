/*
 * A viewport shows part of the grid in a rectangle of a canvas, 2 by 4 square dots to a screen
 * cell. Scenes are drawn in braille, and viewport_convert_glyphs() then turns that into what the
 * style allows.
 */
#ifndef VIEW_VIEWPORT_H
#define VIEW_VIEWPORT_H

#include "canvas/canvas.h"
#include "canvas/glyph.h"
#include "sim/match.h"

#include <math.h>

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

/* A place on the grid, in cells. */
struct place {
    double x, y;
};

/* A dot, counted from the viewport's top left corner; it may lie outside. */
struct dot {
    int x, y;
};

struct viewport {
    struct canvas *canvas;
    struct rect rect;
    struct place corner; /* what the top left of the rectangle shows */
    double scale;        /* grid cells to a dot */
    int headline_rows;   /* at the top, which headlines will cover: labels keep off them */
    struct rect covered; /* by the scope: labels keep off it */
};

static inline struct place place_of(struct point point)
{
    return (struct place){(double)point.x / CELL_UNITS, (double)point.y / CELL_UNITS};
}

static inline struct place place_of_spot(struct spot spot)
{
    return (struct place){spot.x, spot.y};
}

/* What hypot() gives, without its slow care for numbers far larger than any on a screen. */
static inline double vector_length(double x, double y)
{
    return sqrt(x * x + y * y);
}

static inline struct place place_between(struct place a, struct place b, double share)
{
    return (struct place){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static inline double radians(int tenths_of_a_degree)
{
    return tenths_of_a_degree * M_PI / 1800;
}

static inline struct dot viewport_dot(const struct viewport *viewport, struct place place)
{
    return (struct dot){(int)floor((place.x - viewport->corner.x) / viewport->scale),
                        (int)floor((place.y - viewport->corner.y) / viewport->scale)};
}

/* The middle of a dot. */
static inline struct place viewport_place(const struct viewport *viewport, struct dot dot)
{
    return (struct place){viewport->corner.x + (dot.x + 0.5) * viewport->scale,
                          viewport->corner.y + (dot.y + 0.5) * viewport->scale};
}

/* The bit of a braille pattern for the dot x across and y down in its cell. */
static inline unsigned dot_bit(int x, int y)
{
    return y == 3 ? 0x40u << x : 1u << (y + 3 * x);
}

int count_dots(unsigned dots);

/* The dot `distance` dots from another, at an angle in tenths of a degree. */
struct dot dot_toward(struct dot from, int angle, double distance);

/* A pseudo-random number in 0..1 that depends on nothing but its arguments. */
double noise(int a, int b, int c);

/* A viewport with `middle` in the middle. */
struct viewport viewport_on(struct canvas *canvas, struct rect rect, struct place middle,
                            double scale);
/* Whether two viewports are of one size, and show the same part of the grid. */
bool viewport_same_view(const struct viewport *a, const struct viewport *b);
/* The scale at which the whole map fits. */
double viewport_whole_scale(struct rect rect);

/* The canvas's column that has a dot. */
int viewport_column(const struct viewport *viewport, struct dot dot);
/* The canvas's row that has a dot. */
int viewport_row(const struct viewport *viewport, struct dot dot);
/* The dot in the middle of a cell of the canvas. */
struct dot viewport_middle_dot(const struct viewport *viewport, int column, int row);
bool viewport_shows(const struct viewport *viewport, struct dot dot);

/*
 * A cell has one colour. Dots that are BEHIND give way to ground and to glyphs; those IN_FRONT do
 * not.
 */
enum depth { BEHIND, IN_FRONT };

/* All drawing is clipped to the viewport. */
void viewport_dots(const struct viewport *viewport, int column, int row, unsigned dots,
                   enum ink ink, enum depth depth);
void viewport_plot(const struct viewport *viewport, struct dot dot, enum ink ink, enum depth depth);
void viewport_line(const struct viewport *viewport, struct dot from, struct dot to, enum ink ink,
                   enum depth depth);
void viewport_glyph(const struct viewport *viewport, int column, int row, struct pen pen,
                    wchar_t code);
/* Centres text on a column, moving it sideways to stay inside. */
void viewport_label(const struct viewport *viewport, int column, int row, struct pen pen,
                    const char *text);

/* The block glyph with these quarters: 1 and 2 above, 4 and 8 below, left first. */
wchar_t quadrant_glyph(unsigned quarters);

void viewport_convert_glyphs(const struct viewport *viewport);

#endif
