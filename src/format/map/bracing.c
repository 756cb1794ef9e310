/*
 * Bedrock cannot be dug, so it is the last resort. Rock that would only crumble where it lies
 * becomes scree, and the loose beds round rock that would fall
 * become rock, which thickens most necks. Then each thick piece that still hangs by a neck gets one
 * cell of bedrock in its heart. What is thin throughout stands only within BRACED_NECK steps of
 * bedrock, and gets a cell of it at about twice that spacing.
 */
#include "format/map/bracing.h"

#include "base/arith.h"
#include "base/memory.h"
#include "format/map/pieces.h"
#include "landscape/strata.h"

#include <stdlib.h>
#include <string.h>

enum {
    ADRIFT = LAND, /* the temporary kind of rock that would fall */
    THICKENINGS = 3,
    HEART_ROUNDS = 12,
    HEART_DEPTH = BRACED_NECK / 2 + 1, /* the least depth, in cells, of a cell that is in no neck */
    REACH_SIDE = 2 * BRACED_NECK + 1,
};

struct bracing {
    struct drawing drawing;
    struct ground ground;
    uint8_t depths[GRID_HEIGHT][GRID_WIDTH]; /* cells to the nearest that is not rock or bedrock */
    bool pinned;                             /* whether a heart got bedrock in this round */
};

static bool is_rocky(const struct drawing *drawing, int x, int y)
{
    int kind = ground_contains(x, y) ? drawing->cells[y][x] : EMPTY;

    return drawn_form(kind) == FORM_RIGID || kind == ADRIFT;
}

/* Marks as ADRIFT the rock that would fall, and no other. Returns whether there is any. */
static bool mark_adrift(struct bracing *self)
{
    pieces_replace(&self->drawing, ADRIFT, ROCK);
    drawing_to_ground(&self->drawing, &self->ground);
    self->ground.neck = BRACED_NECK;
    self->ground.unanchored = true;
    if (ground_anchor(&self->ground) == 0)
        return false;
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (self->drawing.cells[y][x] == ROCK && ground_at(&self->ground, x, y) != ROCK)
                self->drawing.cells[y][x] = ADRIFT;
    return true;
}

static void thicken(struct drawing *drawing)
{
    static const enum material loose[] = {SAND, SOIL, SCREE};

    for (int i = 0; i < COUNT_OF(loose); i++)
        pieces_spread(drawing, ADRIFT, BRACED_NECK + 2, (int)loose[i], ROCK);
}

static int depth_at(const struct bracing *self, int x, int y)
{
    return ground_contains(x, y) ? self->depths[y][x] : 0;
}

/* One sweep from the top left and one from the bottom right give each cell's distance. */
static void measure_depths(struct bracing *self)
{
    memset(self->depths, UINT8_MAX, sizeof self->depths);
    for (int way = 1; way >= -1; way -= 2) {
        for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT; i++) {
            int cell = way > 0 ? i : GRID_WIDTH * GRID_HEIGHT - 1 - i;
            int x = cell % GRID_WIDTH, y = cell / GRID_WIDTH, least = depth_at(self, x - way, y);

            for (int side = -1; side <= 1; side++)
                least = min(least, depth_at(self, x + side, y - way));
            self->depths[y][x] =
                (uint8_t)(is_rocky(&self->drawing, x, y) ? min(self->depths[y][x], least + 1) : 0);
        }
    }
}

static int pin_heart(void *context, const struct drawing_piece *piece)
{
    struct bracing *self = context;
    struct spot heart = {0, 0};
    int deepest = 0;

    for (int i = 0; i < piece->count; i++) {
        struct spot at = {piece->cells[i] % GRID_WIDTH, piece->cells[i] / GRID_WIDTH};

        if (self->depths[at.y][at.x] > deepest) {
            deepest = self->depths[at.y][at.x];
            heart = at;
        }
    }
    if (deepest >= HEART_DEPTH) {
        self->drawing.cells[heart.y][heart.x] = BEDROCK;
        self->pinned = true;
    }
    return ADRIFT;
}

static bool is_open(const struct drawing *drawing, int x, int y)
{
    return !ground_contains(x, y) || drawing->cells[y][x] == EMPTY;
}

/* A piece that would lie still as scree becomes scree. `context` is the drawing. */
static int crumble_in_place(void *context, const struct drawing_piece *piece)
{
    for (int i = 0; i < piece->count; i++) {
        int x = piece->cells[i] % GRID_WIDTH, y = piece->cells[i] / GRID_WIDTH;

        for (int side = x - 1; side <= x + 1; side++)
            if (is_open(context, side, y + 1) && (side == x || is_open(context, side, y)))
                return ADRIFT;
    }
    return SCREE;
}

/* The cells within BRACED_NECK steps through rock of a starting cell, nearest first. */
struct reach {
    struct spot spots[REACH_SIDE * REACH_SIDE];
    int steps[REACH_SIDE * REACH_SIDE], count;
};

static void find_reach(struct reach *reach, const struct drawing *drawing, struct spot from)
{
    static const struct spot ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    bool seen[REACH_SIDE][REACH_SIDE] = {{false}};

    *reach = (struct reach){.spots = {from}, .count = 1};
    seen[BRACED_NECK][BRACED_NECK] = true;
    for (int next = 0; next < reach->count && reach->steps[next] < BRACED_NECK; next++) {
        for (int i = 0; i < COUNT_OF(ways); i++) {
            struct spot at = {reach->spots[next].x + ways[i].x, reach->spots[next].y + ways[i].y};
            bool *mark = &seen[at.y - from.y + BRACED_NECK][at.x - from.x + BRACED_NECK];

            if (!*mark && is_rocky(drawing, at.x, at.y)) {
                *mark = true;
                reach->steps[reach->count] = reach->steps[next] + 1;
                reach->spots[reach->count++] = at;
            }
        }
    }
}

/*
 * Holds the cell `adrift` by one cell of bedrock, placed as far from it and as deep in the rock as
 * will still reach it.
 */
static void pin_near(struct bracing *self, struct spot adrift)
{
    struct spot pin = adrift;
    struct reach reach;
    int best = 0;

    find_reach(&reach, &self->drawing, adrift);
    for (int i = 0; i < reach.count; i++) {
        struct spot at = reach.spots[i];
        int worth = reach.steps[i] + 2 * self->depths[at.y][at.x];

        if (self->drawing.cells[at.y][at.x] == ADRIFT && worth > best) {
            best = worth;
            pin = at;
        }
    }
    self->drawing.cells[pin.y][pin.x] = BEDROCK;
    find_reach(&reach, &self->drawing, pin);
    for (int i = 0; i < reach.count; i++)
        if (self->drawing.cells[reach.spots[i].y][reach.spots[i].x] == ADRIFT)
            self->drawing.cells[reach.spots[i].y][reach.spots[i].x] = ROCK;
}

static void brace(struct bracing *self)
{
    for (int i = 0; i < THICKENINGS; i++) {
        pieces_judge(&self->drawing, ADRIFT, crumble_in_place, &self->drawing);
        thicken(&self->drawing);
        if (!mark_adrift(self))
            return;
    }
    measure_depths(self);
    self->pinned = true;
    for (int i = 0; i < HEART_ROUNDS && self->pinned; i++) {
        self->pinned = false;
        pieces_judge(&self->drawing, ADRIFT, pin_heart, self);
        mark_adrift(self);
    }
    pieces_judge(&self->drawing, ADRIFT, crumble_in_place, &self->drawing);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (self->drawing.cells[y][x] == ADRIFT)
                pin_near(self, (struct spot){x, y});
}

void bracing_add(struct drawing *drawing)
{
    struct bracing *self = xcalloc(1, sizeof *self);

    memcpy(self->drawing.cells, drawing->cells, sizeof drawing->cells);
    strata_lay(&self->drawing);
    if (mark_adrift(self)) {
        brace(self);
        memcpy(drawing->cells, self->drawing.cells, sizeof drawing->cells);
    }
    free(self);
}
