#include "view/scene/sky.h"

#include "base/arith.h"
#include "base/memory.h"
#include "view/scene/scenery.h"

#include <stdlib.h>

enum { MOTES = 6, HAZE_MS = 450, HAZE_CELLS = 26 };

/* In rows from the top of the view. */
static double crest_row(const struct viewport *viewport, enum backdrop ridge, int column,
                        uint32_t seed)
{
    double x =
        viewport_place(viewport, viewport_middle_dot(viewport, viewport->rect.x + column, 0)).x;

    return scenery_crest(ridge, x, seed) * viewport->rect.height;
}

static void find_ridges(struct ridges *ridges, const struct viewport *viewport, uint32_t seed)
{
    if (ridges->columns && ridges->seed == seed && viewport_same_view(&ridges->viewport, viewport))
        return;
    ridges->viewport = *viewport;
    ridges->seed = seed;
    ridges->columns = xreserve(ridges->columns, &ridges->capacity, (size_t)viewport->rect.width,
                               sizeof *ridges->columns);
    for (int column = 0; column < viewport->rect.width; column++)
        ridges->columns[column] = (struct crests){crest_row(viewport, BACKDROP_FAR, column, seed),
                                                  crest_row(viewport, BACKDROP_NEAR, column, seed)};
}

void sky_free_ridges(struct ridges *ridges)
{
    free(ridges->columns);
    *ridges = (struct ridges){0};
}

void sky_paint(struct ridges *ridges, const struct viewport *viewport, enum sky sky, uint32_t seed)
{
    const struct style *style = &viewport->canvas->style;
    struct rect rect = viewport->rect;
    int far_colour = scenery_backdrop(style, sky, BACKDROP_FAR, 0),
        near_colour = scenery_backdrop(style, sky, BACKDROP_NEAR, 0);

    canvas_fill(viewport->canvas, rect, pen_on(INK_TEXT, INK_SKY), ' ');
    for (int row = 0; row < rect.height; row++) {
        int colour = scenery_backdrop(style, sky, BACKDROP_SKY, (row + 0.5) / rect.height);

        for (int column = 0; column < rect.width; column++)
            canvas_at(viewport->canvas, rect.x + column, rect.y + row)->bg_colour = colour;
    }
    find_ridges(ridges, viewport, seed);
    for (int column = 0; column < rect.width; column++) {
        int far = (int)lround(ridges->columns[column].far);
        int near = (int)lround(ridges->columns[column].near);

        for (int row = min(far, near); row < rect.height; row++)
            canvas_at(viewport->canvas, rect.x + column, rect.y + row)->bg_colour =
                row >= near ? near_colour : far_colour;
    }
}

void sky_paint_plain(const struct viewport *viewport, enum sky sky)
{
    struct rect rect = viewport->rect;
    int colour = scenery_backdrop(&viewport->canvas->style, sky, BACKDROP_NEAR, 0);

    canvas_fill(viewport->canvas, rect, pen_on(INK_TEXT, INK_SKY), ' ');
    for (int row = rect.y; row < rect.y + rect.height; row++)
        for (int column = rect.x; column < rect.x + rect.width; column++)
            canvas_at(viewport->canvas, column, row)->bg_colour = colour;
}

void sky_smooth_ridge(const struct ridges *ridges, const struct viewport *viewport, enum sky sky)
{
    const struct style *style = &viewport->canvas->style;
    struct rect rect = viewport->rect;
    int ridge = scenery_backdrop(style, sky, BACKDROP_FAR, 0);

    if (!ridge || !style->utf8 || style->glyphs != GLYPHS_BRAILLE ||
        style->repertoire != REPERTOIRE_FULL)
        return;
    for (int column = 0; column < rect.width; column++) {
        double crest = ridges->columns[column].far;
        int row = (int)crest, eighths = (int)lround((row + 1 - crest) * 8);
        struct cell *cell = canvas_at(viewport->canvas, rect.x + column, rect.y + row);

        if (cell->code == ' ' && cell->bg == INK_SKY && !cell->attrs &&
            cell->bg_colour != scenery_cave(style) && eighths > 0 && eighths < 8 &&
            row + 1 < ridges->columns[column].near)
            *cell = (struct cell){
                .code = L'▁' + eighths - 1,
                .fg = INK_SKY,
                .bg = INK_SKY,
                .fg_colour = ridge,
                .bg_colour = scenery_backdrop(style, sky, BACKDROP_SKY, (row + 0.5) / rect.height)};
    }
}

void sky_draw_dust(const struct viewport *viewport, const struct ambience *ambience)
{
    int width = viewport->rect.width * DOTS_ACROSS, height = viewport->rect.height * DOTS_DOWN;

    for (int mote = 0; mote < MOTES; mote++) {
        double run = noise(mote, 0, 2) * width + ambience->drift * (0.8 + noise(mote, 1, 2));
        int lap = (int)floor(run / width);
        double y = (mote + noise(mote, lap, 3)) / MOTES * height * 0.6 + sin(run / 11) * 1.5;

        viewport_plot(viewport, (struct dot){(int)(run - (double)lap * width), (int)y}, INK_DUST,
                      BEHIND);
    }
}

void sky_draw_haze(const struct animation *animation, const struct viewport *viewport)
{
    for (int x = 0; x < viewport->rect.width * DOTS_ACROSS; x++) {
        struct place place = viewport_place(viewport, (struct dot){x, 0});

        if (place.x < 0 || place.x >= GRID_WIDTH)
            continue;

        const struct slide *slide = &animation->slides[(int)place.x / PATCH_CELLS];
        int base = viewport_dot(viewport, (struct place){place.x, slide->y}).y;
        int height = (int)fmin(HAZE_CELLS / viewport->scale, 10);

        for (int up = 1; animation->now - slide->when < HAZE_MS && up <= height; up++)
            if (noise(x, base - up, 4) < 0.4 * (1 - (double)up / (height + 1)))
                viewport_plot(viewport, (struct dot){x, base - up}, INK_HAZE, BEHIND);
    }
}
