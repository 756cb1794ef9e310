#include "view/display.h"

#include "base/text.h"
#include "sim/arith.h"
#include "view/shells.h"
#include "view/tanks.h"

#include <limits.h>
#include <stdlib.h>

enum { MAGNIFICATION = 4, SCOPE_CORNERS = 6, SMALLEST_SCOPE_ROWS = 7 };

static void draw_scene(const struct display *display, const struct stage *stage,
                       const struct lens *lens)
{
    bool still = lens->canvas->style.still;

    if (!still && !display->plain)
        sky_draw_haze(stage, lens);
    trails_draw(&stage->trails, lens, stage->act == ACT_FLIGHT ? stage->turn.wave : INT_MAX,
                stage->tick, stage->match.active);
    shells_draw(stage, lens, BEHIND);
    if (!still)
        effects_draw_blasts(&stage->effects, lens, stage->now);
    tanks_draw(stage, lens, display->breeze.beats);
    shells_draw(stage, lens, IN_FRONT);
    lens_develop(lens);
}

static double wide_scale(struct rect rect)
{
    return (double)GRID_WIDTH / (rect.width * DOTS_ACROSS);
}

static double zoom_scale(enum zoom zoom, struct rect rect)
{
    return zoom == ZOOM_NEAREST ? 1 : fmax(wide_scale(rect) / 2.5, 1);
}

void display_zoom(struct display *display)
{
    bool nearest = display->zoom != ZOOM_NONE && zoom_scale(display->zoom, display->lens.rect) == 1;

    display->zoom = nearest ? ZOOM_NONE : (enum zoom)(display->zoom + 1);
}

/* The bottom corners, the top ones, then the middles. */
static struct rect scope_rect(struct rect field, int corner)
{
    int height = clamp(field.height * 3 / 10, SMALLEST_SCOPE_ROWS + 1, 16);
    int width = min(height * 3, field.width / 3);
    int spare = field.width - width;

    return (struct rect){field.x + (corner >= 4 ? spare / 2 : corner % 2 * spare),
                         field.y + (corner < 2 || corner == 4 ? field.height - height : 0), width,
                         height};
}

/* How much a rectangle would hide: nothing of deep strata, a little of sky, much of the surface. */
static int cost_of_hiding(const struct stage *stage, const struct lens *lens, struct rect rect)
{
    enum { TANK_COST = 100000, SURFACE_COST = 12, SIDE = 4, ABOVE = 4 };
    int cost = 0;

    for (int slot = 0; slot < stage->match.setup.player_count; slot++) {
        struct dot dot = lens_dot(lens, stage->figures[slot].at);
        struct rect wider = {rect.x - SIDE, rect.y - 1, rect.width + 2 * SIDE,
                             rect.height + 1 + ABOVE};
        struct rect tight = {rect.x - 2, rect.y, rect.width + 4, rect.height + 2};

        if (!tanks_present(stage, slot) || !stage->figures[slot].player.alive)
            continue;
        cost += TANK_COST / 100 * rect_has(wider, lens_column(lens, dot), lens_row(lens, dot));
        cost += TANK_COST * rect_has(tight, lens_column(lens, dot), lens_row(lens, dot));
    }
    for (int row = rect.y; row < rect.y + rect.height; row++) {
        for (int column = rect.x; column < rect.x + rect.width; column++) {
            const struct cell *cell = canvas_at(lens->canvas, column, row);

            cost += cell->bg == INK_EARTH ? 0 : cell->fg >= INK_GROUND ? SURFACE_COST : 1;
        }
    }
    return cost < TANK_COST ? cost : INT_MAX;
}

/* Needs the land drawn. Returns false if every place would hide a tank. */
static bool place_scope(struct display *display, const struct stage *stage, struct rect *rect)
{
    enum { RELUCTANCE = 150 };
    const struct lens *lens = &display->lens;
    int least = cost_of_hiding(stage, lens, scope_rect(lens->rect, display->scope_corner));

    /* It moves in the middle of a shot only if it must. */
    if (least == INT_MAX || !stage_busy(stage)) {
        int best = display->scope_corner;

        least -= stage->match.round_turn == 0 || least == INT_MAX ? 0 : RELUCTANCE;
        for (int corner = 0; corner < SCOPE_CORNERS; corner++) {
            int cost = cost_of_hiding(stage, lens, scope_rect(lens->rect, corner));

            if (cost < least) {
                least = cost;
                best = corner;
            }
        }
        display->scope_corner = best;
    }
    *rect = scope_rect(lens->rect, display->scope_corner);
    return least != INT_MAX;
}

static void describe(char *text, size_t size, const struct stage *stage, enum subject subject)
{
    int active = stage->match.active, tilt;

    if (subject != SUBJECT_TANK) {
        text_format(text, size, "%s",
                    subject == SUBJECT_IMPACT
                        ? "impact"
                        : stage->match.setup.rules->weapons[stage->turn.command.weapon].ware.title);
        return;
    }
    tilt = tanks_tilt(stage, active);
    text_format(text, size, "%s tilt %s%d.%d°", cast_shape(active),
                tilt < 0   ? "←"
                : tilt > 0 ? "→"
                           : "",
                abs(tilt) / 10, abs(tilt) % 10);
}

static void draw_scope(struct display *display, const struct stage *stage, struct rect rect)
{
    struct canvas *canvas = display->lens.canvas;
    struct rect inside = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2};
    enum subject subject;
    struct lens lens = camera_close(stage, canvas, inside,
                                    wide_scale(display->lens.rect) / MAGNIFICATION, &subject);
    char title[TITLE_SIZE + 2];

    canvas_fill(canvas, rect, pen_on(INK_TEXT, INK_SKY), ' ');
    land_draw(&display->scope_land, &lens, &stage->match.ground, &stage->weather);
    draw_scene(display, stage, &lens);
    canvas_frame(canvas, rect, pen(INK_FAINT), NULL);
    describe(title, sizeof title, stage, subject);
    canvas_put(canvas, rect.x + 1, rect.y, pen(INK_DIM), ' ');
    canvas_put(canvas, canvas_fit(canvas, rect.x + 2, rect.y, rect.width - 4, pen(INK_DIM), title),
               rect.y, pen(INK_DIM), ' ');
}

static struct lens choose_lens(struct display *display, const struct stage *stage,
                               struct canvas *canvas, struct rect rect)
{
    enum subject subject;

    if (display->zoom != ZOOM_NONE && stage->match.round > 0)
        return camera_close(stage, canvas, rect, zoom_scale(display->zoom, rect), &subject);
    if (display->whole_map)
        return camera_whole(canvas, rect);
    return camera_wide(&display->camera, stage, canvas, rect);
}

void display_draw(struct display *display, const struct stage *stage, struct canvas *canvas,
                  struct rect rect)
{
    const struct lens *lens = &display->lens;
    bool wide = display->zoom == ZOOM_NONE, in_round = stage->match.phase == PHASE_ROUND;
    struct rect scope;

    if (rect.width <= 0 || rect.height <= 0)
        return;
    display->lens = choose_lens(display, stage, canvas, rect);
    canvas_fill(canvas, rect, pen_on(INK_TEXT, INK_SKY), ' ');
    land_draw(&display->land, lens, &stage->match.ground, &stage->weather);

    bool scoped = wide && !display->scope_folded && rect.height >= 2 * SMALLEST_SCOPE_ROWS &&
                  rect.width >= 60 && (in_round || effects_mushroom(&stage->effects, stage->now)) &&
                  place_scope(display, stage, &scope);

    if (wide && !canvas->style.still)
        sky_draw_dust(lens, &display->breeze);
    draw_scene(display, stage, lens);
    if (wide && !display->whole_map)
        sky_draw_ridges(lens, stage->match.setup.map_seed);
    if (display->nameless)
        return;
    tanks_label(stage, lens);
    if (in_round && !stage_fired(stage))
        trails_label(&stage->trails, lens, stage->match.active, scoped ? scope : (struct rect){0});
    if (scoped)
        draw_scope(display, stage, scope);
    effects_draw_captions(&stage->effects, lens, stage->now);
    shells_mark_strays(stage, lens);
}

void display_draw_through(struct display *display, const struct stage *stage,
                          const struct lens *lens)
{
    canvas_fill(lens->canvas, lens->rect, pen_on(INK_TEXT, INK_SKY), ' ');
    land_draw(&display->land, lens, &stage->match.ground, &stage->weather);
    draw_scene(display, stage, lens);
    effects_draw_captions(&stage->effects, lens, stage->now);
}

void display_free(struct display *display)
{
    land_free(&display->land);
    land_free(&display->scope_land);
}

bool display_moving(const struct stage *stage)
{
    return stage_busy(stage) ||
           stage->now < fmax(effects_end(&stage->effects), camera_hold_end(stage));
}
