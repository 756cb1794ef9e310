/* With description.c, the only user of ncursesw. */
#define NCURSES_WIDECHAR 1

#include "term/output.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/colour.h"
#include "canvas/paint.h"
#include "term/description.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* About what curses sends, in bytes. */
enum {
    COST_OF_FRAME = 24,
    COST_OF_MOVE = 7,
    COST_OF_PAINT = 22,
    COST_OF_RGB = 7,
    COST_OF_SYMBOL = 3
};

enum { LONGEST_GAP = 8 }; /* in cells */

/* Curses keeps a byte of buffer for each cell of its first size, and writes when that is full. */
enum { BUFFER_COLUMNS = 250, BUFFER_ROWS = 100 };

static SCREEN *session;
static struct canvas shown; /* what curses has been told */
static struct caret shown_caret;
static int next_row; /* where a frame that ran out of budget goes on */
static bool out_of_pairs;

/* What was last used in this frame. */
struct last_paint {
    struct paint paint;
    attr_t attrs;
    short pair;
    bool set;
};

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);

    return value && !strchr(value, '$') ? value : ""; /* a delay can be sent only by curses */
}

/* An entry for direct colour numbers its colours differently, and its terminal has the 256 too. */
static bool load_entry(struct output_kind *kind, const char *type, bool *too_simple)
{
    int status = 0;

    if (strlen(type) >= sizeof kind->type || setupterm(type, STDOUT_FILENO, &status) != OK) {
        *too_simple = status == 1; /* known, as a printer */
        return false;
    }

    int colours = tigetnum("colors");
    *too_simple = !tigetstr("cup");
    kind->direct |= colours > 256;
    kind->colours = colours >= 256 ? 256 : colours >= 16 ? 16 : colours >= 8 ? 8 : 0;
    text_format(kind->type, sizeof kind->type, "%s", type);
    text_format(kind->reset, sizeof kind->reset, "\033[m%s%s", capability("cnorm"),
                capability("rmcup"));
    del_curterm(cur_term);
    return !*too_simple && colours <= 256;
}

bool output_identify(struct output_kind *kind, const char *term, struct error *error)
{
    const char *const types[] = {term, "xterm-256color", "xterm", "vt100"};

    if (!term || !*term)
        return error_set(error, _("TERM is not set: try TERM=xterm-256color"));
    for (int i = 0; i < COUNT_OF(types); i++) {
        bool too_simple;

        if (load_entry(kind, types[i], &too_simple))
            return true;
        if (too_simple || strcmp(term, "dumb") == 0)
            return error_set(error, _("this terminal cannot move its cursor (TERM is '%s')"), term);
    }
    return error_set(error, _("terminfo has no entry for '%s', nor for xterm"), term);
}

static SCREEN *start_curses(const char *type)
{
    char *own = getenv("TERMINFO") ? xstrdup(getenv("TERMINFO")) : NULL;

    setupterm(type, STDOUT_FILENO, &(int){0});
    char *description = description_make(type);

    del_curterm(cur_term);
    setenv("TERMINFO", description, 1);
    SCREEN *screen = newterm(type, stdout, stdin);

    if (own)
        setenv("TERMINFO", own, 1);
    else
        unsetenv("TERMINFO");
    free(description);
    free(own);
    return screen;
}

/* Left to itself, curses would ask terminfo, which may not know, or a terminal, which may lie. */
static void declare_size(int width, int height)
{
    char number[16];

    text_format(number, sizeof number, "%d", width);
    setenv("COLUMNS", number, 1);
    text_format(number, sizeof number, "%d", height);
    setenv("LINES", number, 1);
}

bool output_open(const struct output_kind *kind)
{
    declare_size(BUFFER_COLUMNS, BUFFER_ROWS); /* until output_clear() */
    session = start_curses(kind->type);
    if (!session) /* the entry has been loaded once, so only for want of memory */
        abort();
    raw();
    noecho();
    nonl();
    typeahead(-1);
    idcok(stdscr, FALSE);
    start_color();
    use_default_colors();
    endwin(); /* until it has been suspended once, curses writes after each move of the cursor */
    return COLORS == TRUE_COLOURS;
}

void output_resume(void)
{
    reset_prog_mode();
}

void output_clear(int width, int height)
{
    declare_size(width, height);
    resize_term(height, width);
    erase();
    clearok(curscr, TRUE);
    leaveok(stdscr, TRUE);
    refresh();
    curs_set(0);
    shown_caret = (struct caret){0};
    canvas_free(&shown);
}

void output_suspend(void)
{
    endwin();
}

void output_close(void)
{
    delscreen(session);
    canvas_free(&shown);
}

static bool is_blank(const struct cell *cell)
{
    return cell->code == ' ' && !cell->marks[0] && !(cell->attrs & (ATTR_REVERSE | ATTR_UNDERLINE));
}

/* The backing of a label depends on its ink, under its spaces too. */
static bool takes_any_ink(const struct cell *cell)
{
    return is_blank(cell) && !(cell->attrs & ATTR_KEEP_CLEAR);
}

static bool is_bare_picture(const struct cell *cell)
{
    return cell->bg == INK_PICTURE && is_blank(cell) &&
           (takes_any_ink(cell) || cell->fg == INK_PICTURE);
}

static bool looks_the_same(const struct cell *a, const struct cell *b)
{
    if (is_bare_picture(a) && is_bare_picture(b))
        return true;
    if (a->code != b->code || (a->bg == INK_PICTURE) != (b->bg == INK_PICTURE) ||
        !cell_same_background(a, b))
        return false;
    if ((a->attrs ^ b->attrs) & ATTR_KEEP_CLEAR)
        return false;
    return (takes_any_ink(a) && takes_any_ink(b)) ||
           (cell_same_paint(a, b) && wmemcmp(a->marks, b->marks, CELL_MARKS) == 0);
}

/* Curses goes on numbering pairs past what a short holds, where they no longer work. */
static short number_pair(struct paint paint)
{
    int pair = paint.fg < 0 && paint.bg < 0 ? 0 : alloc_pair(paint.fg, paint.bg);

    out_of_pairs |= pair >= SHRT_MAX;
    return (short)(pair < 0 || out_of_pairs ? 0 : pair);
}

/* Returns what the change of paint costs. A blank takes any colour of ink, which saves most. */
static size_t choose_paint(struct last_paint *last, const struct style *style,
                           const struct cell *cell)
{
    struct paint paint = paint_of(style, cell);

    if (last->set && paint.bg == last->paint.bg &&
        ((paint.fg == last->paint.fg && paint.attrs == last->paint.attrs) ||
         (is_blank(cell) && !last->paint.attrs && !(paint.attrs & ATTR_REVERSE))))
        return 0;
    last->paint = paint;
    last->set = true;
    last->pair = number_pair(paint);
    last->attrs = (paint.attrs & ATTR_BOLD ? A_BOLD : 0) | (paint.attrs & ATTR_DIM ? A_DIM : 0) |
                  (paint.attrs & ATTR_REVERSE ? A_REVERSE : 0) |
                  (paint.attrs & ATTR_UNDERLINE ? A_UNDERLINE : 0);
    return COST_OF_PAINT +
           COST_OF_RGB * (size_t)((paint.fg >= PALETTE_COLOURS) + (paint.bg >= PALETTE_COLOURS));
}

/* Hands curses a cell of `shown`, and returns what it costs. */
static size_t put(struct last_paint *last, const struct style *style, int x, int y)
{
    const struct cell *cell = canvas_at(&shown, x, y);
    wchar_t text[CELL_MARKS + 2] = {cell->code};
    cchar_t glyph;

    if (!cell->code)
        return 0;

    size_t cost = choose_paint(last, style, cell) + (cell->code > '~' ? COST_OF_SYMBOL : 1);

    wmemcpy(text + 1, cell->marks, CELL_MARKS);
    setcchar(&glyph, text, last->attrs, last->pair, NULL);
    mvadd_wch(y, x, &glyph);
    return cost;
}

static size_t prepare_row(const struct canvas *canvas, int y, struct last_paint *last)
{
    size_t cost = 0;
    int cursor = -1;

    for (int x = 0; x < canvas->width; x++) {
        struct cell cell = *canvas_at(canvas, x, y);
        struct cell *old = canvas_at(&shown, x, y);

        if (looks_the_same(&cell, old))
            continue;
        if (takes_any_ink(&cell)) { /* what it rubs out has probably moved on by a cell */
            cell.fg = old->fg;
            cell.fg_colour = old->fg_colour;
        }
        *old = cell;

        /* Curses writes over a short gap rather than jump it, so its blanks get the same paint. */
        if (cursor < 0 || x - cursor > LONGEST_GAP) {
            cursor = x;
            cost += COST_OF_MOVE;
        }
        while (cursor <= x)
            cost += put(last, &canvas->style, cursor++, y);
    }

    /* Curses scrolls rows that it finds have moved, and pictures would go with them. */
    const struct picture *picture = &canvas->pictures[PICTURE_MAIN];
    if (cost > 0 && y >= picture->row && y < picture->row + picture->view.height)
        wredrawln(stdscr, y, 1);
    return cost;
}

/* Makes every cell differ from any that can be drawn. */
static void forget_shown(const struct canvas *canvas)
{
    canvas_reset(&shown, canvas->width, canvas->height, &canvas->style);
    for (int i = 0; i < shown.width * shown.height; i++)
        shown.cells[i].code = '\n';
    next_row = 0;
}

static size_t place_caret(struct caret caret)
{
    bool moved =
        caret.shown != shown_caret.shown || caret.x != shown_caret.x || caret.y != shown_caret.y;

    leaveok(stdscr, !caret.placed);
    curs_set(caret.shown);
    move(caret.y, caret.x);
    shown_caret = caret;
    return moved ? COST_OF_MOVE : 0;
}

static size_t prepare_frame(const struct canvas *canvas, size_t budget, bool *whole)
{
    struct last_paint last = {0};
    size_t cost = 0;
    int rows = 0;

    if (!shown.cells || shown.style.colours != canvas->style.colours ||
        shown.style.light != canvas->style.light ||
        memcmp(shown.style.team_shifts, canvas->style.team_shifts,
               sizeof shown.style.team_shifts) != 0) {
        forget_shown(canvas);
        budget = SIZE_MAX; /* there is nothing to see until all is there */
    }
    /* A row is taken to cost as much as the one before it, so that the last seldom overshoots. */
    for (size_t row_cost = 0; rows < canvas->height && cost + row_cost < budget; rows++) {
        row_cost = prepare_row(canvas, (next_row + rows) % canvas->height, &last);
        cost += row_cost;
    }
    *whole = rows == canvas->height;
    next_row = *whole ? 0 : (next_row + rows) % canvas->height;
    cost += place_caret(canvas->caret);
    return cost ? cost + COST_OF_FRAME : 0;
}

size_t output_prepare(const struct canvas *canvas, size_t budget, bool *whole)
{
    size_t cost = prepare_frame(canvas, budget, whole);

    if (!out_of_pairs)
        return cost;
    /* All pairs are given up, so the whole screen is painted again with new ones. */
    reset_color_pairs();
    out_of_pairs = false;
    canvas_free(&shown);
    return prepare_frame(canvas, budget, whole);
}

void output_flush(void)
{
    refresh();
}

void output_bell(void)
{
    beep();
}
