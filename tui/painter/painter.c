#include "painter/painter.h"

#include "base/memory.h"
#include "painter/backdrop.h"
#include "painter/explosions.h"
#include "painter/fires.h"
#include "painter/flights.h"
#include "painter/gauges.h"
#include "painter/machines.h"
#include "painter/markers.h"
#include "painter/terrain.h"
#include "view/player_style.h"

#include <stdlib.h>
#include <string.h>

struct painter {
    struct painting painting;
    bool has_backdrop;
    enum sky sky;
    uint32_t seed;
    struct terrain terrain;
    struct sketch sketch;
    uint64_t signatures[TILES]; /* of the strokes that were last painted on each tile */
    uint32_t backdrop[FIELD_PIXELS];
    uint32_t scenery[FIELD_PIXELS]; /* the ground before the backdrop */
    uint32_t frame[FIELD_PIXELS];
};

struct painter *painter_new(void)
{
    struct painter *painter = xcalloc(1, sizeof *painter);

    painter->painting.pixels = painter->frame;
    return painter;
}

void painter_free(struct painter *painter)
{
    if (painter)
        free(painter->sketch.strokes);
    free(painter);
}

/* Brings the backdrop and the ground up to date, and sets `stale` for the tiles that it repaints.
 */
static void paint_scenery(struct painter *painter, const struct animation *animation,
                          bool stale[TILES])
{
    enum sky sky = match_sky(&animation->match);
    uint32_t seed = animation->match.setup.map_seed;

    if (!painter->has_backdrop || sky != painter->sky || seed != painter->seed) {
        painter->has_backdrop = true;
        painter->sky = sky;
        painter->seed = seed;
        backdrop_paint(painter->backdrop, sky, seed);
        terrain_begin(&painter->terrain, sky, seed);
    }
    terrain_follow(&painter->terrain, &animation->match.ground, &animation->ground_age, stale);
    for (int tile = 0; tile < TILES; tile++)
        if (stale[tile])
            terrain_paint(&painter->terrain, tile_rect(tile), painter->backdrop, painter->scenery);
}

/* The animation's clock, which stops at the moment when the field comes to rest. */
static double moving_clock(const struct animation *animation)
{
    if (animation_busy(animation))
        return animation->now;
    return fmin(animation->now, fmax(animation->state_began, effects_end(&animation->effects)));
}

static void sketch_scene(struct painter *painter, const struct animation *animation,
                         struct painter_options options)
{
    struct sketch *sketch = &painter->sketch;

    sketch->count = 0;
    sketch->animation = animation;
    sketch->style = (struct style){.colours = TRUE_COLOURS, .still = options.still};
    sketch->clock = options.still ? 0 : moving_clock(animation);
    player_style_use_teams(&sketch->style, &animation->match);

    flights_sketch_trails(sketch, options.aiming ? animation->match.active : NOBODY);
    markers_sketch(sketch);
    flights_sketch_shells(sketch, BEHIND);
    if (options.aiming)
        gauges_sketch_aim(sketch);
    fires_sketch(sketch, &painter->terrain);
    machines_sketch(sketch);
    if (!options.still)
        explosions_sketch(sketch);
    flights_sketch_shells(sketch, IN_FRONT);
    if (options.gauges)
        gauges_sketch(sketch);
}

/* Copies a finished tile into the frame, and notes the rectangle in which that changed it. */
static void show_tile(struct painter *painter, const struct sheet *sheet)
{
    struct rect rect = sheet->rect;
    int left = TILE_WIDTH, right = -1, top = TILE_HEIGHT, bottom = -1;

    for (int y = 0; y < TILE_HEIGHT; y++) {
        uint32_t *row = &painter->frame[(rect.y + y) * GRID_WIDTH + rect.x];

        for (int x = 0; x < TILE_WIDTH; x++) {
            uint32_t pixel = 0xFF000000 | sheet->pixels[y][x];

            if (row[x] == pixel)
                continue;
            row[x] = pixel;
            left = min(left, x);
            right = max(right, x);
            top = min(top, y);
            bottom = y;
        }
    }
    if (bottom >= 0)
        painter->painting.changes[painter->painting.change_count++] =
            (struct rect){rect.x + left, rect.y + top, right - left + 1, bottom - top + 1};
}

static void paint_tile(struct painter *painter, int tile)
{
    struct sheet sheet;
    struct rect rect = sheet.rect = tile_rect(tile);

    for (int y = 0; y < TILE_HEIGHT; y++) {
        memcpy(sheet.pixels[y], &painter->scenery[(rect.y + y) * GRID_WIDTH + rect.x],
               sizeof sheet.pixels[y]);
        sheet.materials[y] = terrain_row(&painter->terrain, rect.y + y) + rect.x;
    }
    for (size_t i = 0; i < painter->sketch.count; i++)
        stroke_paint(&painter->sketch.strokes[i], &sheet);
    show_tile(painter, &sheet);
}

const struct painting *painter_paint(struct painter *painter, const struct animation *animation,
                                     struct painter_options options)
{
    bool stale[TILES] = {0};
    uint64_t signatures[TILES];

    paint_scenery(painter, animation, stale);
    sketch_scene(painter, animation, options);
    sketch_sign_tiles(&painter->sketch, signatures);
    painter->painting.change_count = 0;
    for (int tile = 0; tile < TILES; tile++)
        if (stale[tile] || signatures[tile] != painter->signatures[tile])
            paint_tile(painter, tile);
    memcpy(painter->signatures, signatures, sizeof signatures);
    return &painter->painting;
}
