#include "view/weak_spots.h"

#include "base/arith.h"
#include "base/memory.h"
#include "canvas/colour.h"
#include "canvas/material_look.h"
#include "ground/liquid.h"
#include "ground/settle.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROCK_CUT = 16, /* cells that a plain shell takes out of rock */
    THIN_DAM = 44, /* cells that it takes out of loose ground, with what then slides */
    LEAST_HELD = 500,
    SHELL_RADIUS = 28,
    MAX_TRIES = 48, /* cuts that are tried on one piece of rock */
    TRY_EVERY = 37, /* a cut is tried at one in this many of a piece's cells */
    HELD = LAND,    /* in a drawing: it hangs by a neck */
    DONE = ANY_MATERIAL,
    TINT = 0xFFD060,
};

static void add_spot(struct weak_spots *spots, const struct drawing *drawing, int count,
                     struct weak_spot spot)
{
    if (spot.cells < LEAST_HELD || spots->count == MAX_WEAK_SPOTS)
        return;
    spots->spots[spots->count++] = spot;
    for (int i = 0; i < count; i++) {
        int x = drawing->queue[i] % GRID_WIDTH, y = drawing->queue[i] / GRID_WIDTH;

        if (spot.held == ROCK || (y <= spot.at.y && !spots->holders[y][x]))
            spots->holders[y][x] = (uint8_t)spots->count;
    }
}

/*
 * Moves a spot to the middle of the rock round it, the shorter way across, and returns that width.
 */
static int centre_in_rock(const struct ground *ground, struct spot *spot)
{
    static const struct spot ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int spans[COUNT_OF(ways)] = {0};

    for (int i = 0; i < COUNT_OF(ways); i++)
        while (ground_at(ground, spot->x + ways[i].x * spans[i], spot->y + ways[i].y * spans[i]) ==
               ROCK)
            spans[i]++;
    if (spans[0] + spans[1] < spans[2] + spans[3])
        spot->x += (spans[1] - spans[0]) / 2;
    else
        spot->y += (spans[3] - spans[2]) / 2;
    return min(spans[0] + spans[1], spans[2] + spans[3]);
}

/* Cuts a copy at a spot, and moves the piece's cells that come off to the front of the queue. */
static int cut_off(const struct weak_spots *spots, struct drawing *drawing, int count,
                   const struct ground *ground, struct spot at)
{
    struct ground *cut = xcalloc(1, sizeof *cut);
    int freed = 0;

    *cut = *ground;
    ground_carve(cut, at.x, at.y, SHELL_RADIUS);
    ground_anchor(cut);
    for (int i = 0; i < count; i++) {
        int cell = drawing->queue[i], x = cell % GRID_WIDTH, y = cell / GRID_WIDTH;

        if (ground_at(cut, x, y) == SCREE && !spots->holders[y][x]) {
            drawing->queue[i] = drawing->queue[freed];
            drawing->queue[freed++] = cell;
        }
    }
    free(cut);
    return freed;
}

static bool is_near(const struct weak_spot *spots, int count, struct spot at, int across, int down)
{
    for (int i = 0; i < count; i++)
        if (abs(spots[i].at.x - at.x) < across && abs(spots[i].at.y - at.y) < down)
            return true;
    return false;
}

static int by_cells(const void *a, const void *b)
{
    return ((const struct weak_spot *)b)->cells - ((const struct weak_spot *)a)->cells;
}

/* Tries a cut at the thin places of a piece, and marks those that bring the most down. */
static void add_necks(struct weak_spots *spots, struct drawing *drawing,
                      const struct ground *ground, struct spot start)
{
    struct weak_spot tries[MAX_TRIES];
    int count = drawing_fill(drawing, start, DONE), tried = 0;

    for (int i = 0; i < count && count >= LEAST_HELD && tried < MAX_TRIES; i += TRY_EVERY) {
        struct spot at = {drawing->queue[i] % GRID_WIDTH, drawing->queue[i] / GRID_WIDTH};
        int width = centre_in_rock(ground, &at);

        if (width > ground->neck && width <= 2 * ROCK_CUT + ground->neck &&
            !is_near(tries, tried, at, SHELL_RADIUS, SHELL_RADIUS))
            tries[tried++] = (struct weak_spot){at, ROCK, 0};
    }
    for (int i = 0; i < tried; i++)
        tries[i].cells = cut_off(spots, drawing, count, ground, tries[i].at);
    qsort(tries, (size_t)tried, sizeof *tries, by_cells);
    for (int i = 0; i < tried && tries[i].cells >= LEAST_HELD; i++) {
        /* A dam is a neck too, and needs only one mark. */
        if (is_near(spots->spots, spots->count, tries[i].at, THIN_DAM, 2 * THIN_DAM))
            continue;
        tries[i].cells = cut_off(spots, drawing, count, ground, tries[i].at);
        add_spot(spots, drawing, tries[i].cells, tries[i]);
    }
}

/*
 * Trying a blast at every cell would be too slow. A shell thins rock by about ROCK_CUT cells, so
 * only rock that would fall if the ground's `neck` were that much greater can come down by one
 * shell. One anchoring of a copy finds those pieces. add_necks() then tries real cuts at the thin
 * places of each, and keeps the cuts that free the most.
 */
static void find_necks(struct weak_spots *spots, struct drawing *drawing,
                       const struct ground *ground)
{
    struct ground *cut = xcalloc(1, sizeof *cut);

    *cut = *ground;
    cut->neck = min(ground->neck + ROCK_CUT, NECK_MOST);
    cut->unanchored = true;
    ground_anchor(cut);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (drawing->cells[y][x] == ROCK && ground_at(cut, x, y) != ROCK)
                drawing->cells[y][x] = HELD;
    free(cut);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (drawing->cells[y][x] == HELD)
                add_necks(spots, drawing, ground, (struct spot){x, y});
}

/*
 * The cells of ground from a liquid's cell to the open air on one side; 0 if that is no thin wall.
 */
static int wall_beside(const struct ground *ground, int x, int y, int way)
{
    int cells = 0;

    while (cells <= THIN_DAM && ground_filled(ground, x + way * (cells + 1), y))
        if (ground_at(ground, x + way * ++cells, y) == BEDROCK)
            return 0;
    return cells <= THIN_DAM && liquid_at(ground, x + way * (cells + 1), y) == EMPTY ? cells : 0;
}

/* On each side of a body of liquid, the dam is marked at the lowest place where it is thin. */
static void add_dams(struct weak_spots *spots, struct drawing *drawing, const struct ground *ground,
                     struct spot start)
{
    enum material liquid = drawing->cells[start.y][start.x];
    int count = drawing_fill(drawing, start, DONE);

    for (int way = -1; way <= 1; way += 2) {
        struct weak_spot dam = {{0, -1}, liquid, 0};

        for (int i = 0; i < count; i++) {
            int x = drawing->queue[i] % GRID_WIDTH, y = drawing->queue[i] / GRID_WIDTH;
            int wall = y > dam.at.y ? wall_beside(ground, x, y, way) : 0;

            if (wall > 0)
                dam.at = (struct spot){x + way * (wall + 1) / 2, y};
        }
        for (int i = 0; i < count; i++)
            dam.cells += drawing->queue[i] / GRID_WIDTH <= dam.at.y;
        add_spot(spots, drawing, count, dam);
    }
}

void weak_spots_find(struct weak_spots *spots, const struct ground *ground)
{
    struct drawing *drawing = xcalloc(1, sizeof *drawing);

    memset(spots, 0, sizeof *spots);
    drawing_from_ground(drawing, ground);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (drawn_form(drawing->cells[y][x]) == FORM_LIQUID)
                add_dams(spots, drawing, ground, (struct spot){x, y});
    find_necks(spots, drawing, ground);
    free(drawing);
}

void weak_spots_of_blast(struct weak_spots *spots, const struct ground *ground, struct spot at,
                         int radius, int *solid, int *liquid)
{
    struct ground *after = xcalloc(1, sizeof *after);
    struct settling *settling = xcalloc(1, sizeof *settling);

    *after = *ground;
    ground_carve(after, at.x, at.y, radius);
    ground_anchor(after);
    settle_begin(settling, after, 0);
    settle_finish(settling, after);
    *solid = *liquid = 0;
    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint8_t before_row[GRID_WIDTH], after_row[GRID_WIDTH];

        ground_read_row(ground, y, before_row);
        ground_read_row(after, y, after_row);
        for (int x = 0; x < GRID_WIDTH; x++) {
            spots->holders[y][x] = before_row[x] != EMPTY && before_row[x] != after_row[x];
            *(material_is_liquid(before_row[x]) ? liquid : solid) += spots->holders[y][x];
        }
    }
    free(settling);
    free(after);
}

wchar_t weak_spots_glyph(enum material held)
{
    return held == ROCK ? 'X' : 'D';
}

static int holder_at(const struct weak_spots *spots, const struct viewport *viewport, int column,
                     int row)
{
    struct dot middle = viewport_middle_dot(viewport, column, row);

    for (int y = -DOTS_DOWN / 2; y < DOTS_DOWN / 2; y++) {
        struct place place = viewport_place(viewport, (struct dot){middle.x, middle.y + y});

        if (ground_contains((int)floor(place.x), (int)floor(place.y)) &&
            spots->holders[(int)place.y][(int)place.x])
            return spots->holders[(int)place.y][(int)place.x] - 1;
    }
    return -1;
}

static void tint(struct cell *cell, const struct style *style, bool strong)
{
    const struct material_look *look = material_look(ink_material(cell->fg));

    if (cell->fg < INK_GROUND)
        return;
    cell->fg = look->hue && !look->glow ? INK_HUE + look->hue - 1 : INK_ACCENT;
    cell->fg_colour = 0;
    if (cell->code == ' ')
        cell->code = '~';
    if (strong && style->colours == TRUE_COLOURS)
        cell->bg_colour = colour_exact(colour_mix(cell->bg_colour, TINT, 30));
    else
        cell->attrs |= strong ? ATTR_REVERSE : style->colours == 0 ? ATTR_BOLD : 0;
}

void weak_spots_draw(const struct weak_spots *spots, const struct viewport *viewport, int chosen)
{
    struct rect rect = viewport->rect;

    for (int row = rect.y; row < rect.y + rect.height; row++) {
        for (int column = rect.x; column < rect.x + rect.width; column++) {
            int holder = holder_at(spots, viewport, column, row);

            if (holder >= 0)
                tint(canvas_at(viewport->canvas, column, row), &viewport->canvas->style,
                     holder == chosen);
        }
    }
    for (const struct weak_spot *spot = spots->spots; spot < spots->spots + spots->count; spot++) {
        struct dot dot = viewport_dot(viewport, (struct place){spot->at.x, spot->at.y});

        viewport_glyph(viewport, viewport_column(viewport, dot), viewport_row(viewport, dot),
                       (struct pen){INK_BAD, INK_SKY, ATTR_BOLD | ATTR_REVERSE},
                       weak_spots_glyph(spot->held));
    }
}
