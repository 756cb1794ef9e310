#include "view/scene/light.h"

#include "base/arith.h"
#include "canvas/colour.h"
#include "canvas/material_look.h"

#include <limits.h>

/*
 * Light has few levels and lasts few frames, since each change repaints every cell that it reaches.
 */
enum { FIRELIGHT = 0xFFA040, LIGHT_MS = 260, GLOW_REACH = 26 /* cells */ };

static void light_cell(struct cell *cell, const struct style *style, int rgb, int percent)
{
    bool ground = cell->fg >= INK_GROUND && cell->code != ' ',
         smoke = cell->fg == INK_SMOKE || cell->fg == INK_HAZE;

    if (material_look(ink_material(cell->bg))->glow ||
        material_row(ink_material(cell->fg))->alight || (!ground && !smoke) ||
        style->colours < PALETTE_COLOURS || style->light)
        return;
    int dots =
        colour_mix(colour_rgb(cell->fg_colour ? cell->fg_colour : ink_colour(style, cell->fg)), rgb,
                   2 * percent);

    cell->fg_colour = style->colours == TRUE_COLOURS ? colour_exact(dots) : colour_nearest(dots);
    if (style->colours == TRUE_COLOURS && cell->bg == INK_EARTH)
        cell->bg_colour = colour_exact(colour_mix(cell->bg_colour, rgb, percent));
}

/* Fire may be too thin to give a cell its background, so its dots count as well. */
static bool shows(const struct cell *cell, enum material material)
{
    return ink_material(cell->bg) == material ||
           (material_row(material)->alight && ink_material(cell->fg) == material);
}

/* Whether a column shows a material within `rows` rows of `row`. */
static bool column_shows(const struct viewport *viewport, enum material material, int column,
                         int row, int rows)
{
    for (int y = row - rows; y <= row + rows; y++)
        if (rect_has(viewport->rect, column, y) &&
            shows(canvas_at(viewport->canvas, column, y), material))
            return true;
    return false;
}

static bool row_shows(const struct viewport *viewport, enum material material, int row)
{
    struct rect rect = viewport->rect;

    for (int column = rect.x; row < rect.y + rect.height && column < rect.x + rect.width; column++)
        if (shows(canvas_at(viewport->canvas, column, row), material))
            return true;
    return false;
}

/* Lights the cells of a row that are within `rows` rows, and twice as many columns, of a material.
 */
static void light_row(const struct viewport *viewport, enum material material, int row, int rows)
{
    struct rect rect = viewport->rect;
    int reach = 2 * rows, lit_until = INT_MIN;

    for (int column = rect.x - reach; column < rect.x + rect.width; column++) {
        if (column_shows(viewport, material, column + reach, row, rows))
            lit_until = column + 2 * reach;
        if (column >= rect.x && column <= lit_until &&
            canvas_at(viewport->canvas, column, row)->code != ' ')
            light_cell(canvas_at(viewport->canvas, column, row), &viewport->canvas->style,
                       material_look(material)->glow, 22);
    }
}

static void light_from_material(const struct viewport *viewport, enum material material)
{
    struct rect rect = viewport->rect;
    int rows = clamp((int)lround(GLOW_REACH / (viewport->scale * DOTS_DOWN)), 1, 2);
    int lit_until = INT_MIN;

    for (int row = rect.y - rows; row < rect.y + rect.height; row++) {
        if (row_shows(viewport, material, row + rows))
            lit_until = row + 2 * rows;
        if (row >= rect.y && row <= lit_until)
            light_row(viewport, material, row, rows);
    }
}

void light_from_ground(const struct viewport *viewport, const struct ground *ground)
{
    if (ground->timber_may_burn)
        light_from_material(viewport, BURNING_TIMBER);
    for (int layer = 0; layer < LIQUIDS; layer++)
        if (material_look(liquid_of_layer(layer))->glow && ground->liquids[layer].volume > 0)
            light_from_material(viewport, liquid_of_layer(layer));
}

static bool gives_light(const struct blast *blast, double now)
{
    return blast->impact != IMPACT_DUST && blast->impact != IMPACT_QUAKE && now >= blast->born &&
           now < blast->born + LIGHT_MS;
}

void light_from_blasts(const struct effects *effects, const struct viewport *viewport, double now)
{
    for (int i = 0; i < min(effects->blast_count, MAX_BLASTS); i++) {
        const struct blast *blast = &effects->blasts[i];
        struct dot middle = viewport_dot(viewport, blast->at);
        int reach = (int)(fmin(blast->radius * 2.4, blast->radius + 50) / viewport->scale);

        for (int y = -reach; y <= reach && gives_light(blast, now); y += DOTS_DOWN) {
            for (int x = -reach; x <= reach; x += DOTS_ACROSS) {
                struct dot dot = {middle.x + x, middle.y + y};

                if (x * x + y * y <= reach * reach && viewport_shows(viewport, dot))
                    light_cell(canvas_at(viewport->canvas, viewport_column(viewport, dot),
                                         viewport_row(viewport, dot)),
                               &viewport->canvas->style, FIRELIGHT, 30);
            }
        }
    }
}
