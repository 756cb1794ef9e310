#include "view/display.h"

#include "base/arith.h"
#include "base/text.h"
#include "sim/tanks/traits.h"
#include "view/flags.h"
#include "view/shells.h"
#include "view/tanks.h"

#include <limits.h>
#include <stdlib.h>

enum { MAGNIFICATION = 4, SCOPE_CORNERS = 6, SMALLEST_SCOPE_ROWS = 7 };

static void draw_scene(const struct display *display, const struct animation *animation,
                       const struct viewport *viewport)
{
    bool still = viewport->canvas->style.still;

    if (!still && !display->plain)
        sky_draw_haze(animation, viewport);
    trails_draw(&animation->trails, viewport,
                animation->state == ANIMATION_FLIGHT ? animation->turn.wave : INT_MAX,
                animation->tick, animation->match.active);
    if (!animation_fired(animation))
        sky_draw_flood_line(&animation->match, viewport);
    flags_draw(&animation->match, viewport);
    shells_draw(animation, viewport, BEHIND);
    if (!still)
        effects_draw_blasts(&animation->effects, viewport, animation->now);
    tanks_draw(animation, viewport, display->ambience.frames);
    shells_draw(animation, viewport, IN_FRONT);
    viewport_convert_glyphs(viewport);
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
    bool nearest =
        display->zoom != ZOOM_NONE && zoom_scale(display->zoom, display->viewport.rect) == 1;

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
static int cost_of_hiding(const struct animation *animation, const struct viewport *viewport,
                          struct rect rect)
{
    enum { TANK_COST = 100000, SURFACE_COST = 12, SIDE = 4, ABOVE = 4 };
    int cost = 0;

    for (int slot = 0; slot < animation->match.setup.player_count; slot++) {
        struct dot dot = viewport_dot(viewport, animation->tanks[slot].at);
        struct rect wider = {rect.x - SIDE, rect.y - 1, rect.width + 2 * SIDE,
                             rect.height + 1 + ABOVE};
        struct rect tight = {rect.x - 2, rect.y, rect.width + 4, rect.height + 2};

        if (!tanks_present(animation, slot) || !animation->tanks[slot].tank.alive)
            continue;
        cost += TANK_COST / 100 *
                rect_has(wider, viewport_column(viewport, dot), viewport_row(viewport, dot));
        cost += TANK_COST *
                rect_has(tight, viewport_column(viewport, dot), viewport_row(viewport, dot));
    }
    for (int row = rect.y; row < rect.y + rect.height; row++) {
        for (int column = rect.x; column < rect.x + rect.width; column++) {
            const struct cell *cell = canvas_at(viewport->canvas, column, row);

            cost += cell->bg == INK_EARTH ? 0 : cell->fg >= INK_GROUND ? SURFACE_COST : 1;
        }
    }
    return cost < TANK_COST ? cost : INT_MAX;
}

/* Needs the land drawn. Returns false if every place would hide a tank. */
static bool place_scope(struct display *display, const struct animation *animation,
                        struct rect *rect)
{
    enum { COST_OF_MOVING = 150 };
    const struct viewport *viewport = &display->viewport;
    int least =
        cost_of_hiding(animation, viewport, scope_rect(viewport->rect, display->scope_corner));

    /* It moves in the middle of a shot only if it must. */
    if (least == INT_MAX || !animation_busy(animation)) {
        int best = display->scope_corner;

        least -= animation->match.round_turn == 0 || least == INT_MAX ? 0 : COST_OF_MOVING;
        for (int corner = 0; corner < SCOPE_CORNERS; corner++) {
            int cost = cost_of_hiding(animation, viewport, scope_rect(viewport->rect, corner));

            if (cost < least) {
                least = cost;
                best = corner;
            }
        }
        display->scope_corner = best;
    }
    *rect = scope_rect(viewport->rect, display->scope_corner);
    return least != INT_MAX;
}

static void describe(char *text, size_t size, const struct animation *animation,
                     enum subject subject)
{
    const struct rules *rules = animation->match.setup.rules;
    int active = animation->match.active, tilt;

    if (subject != SUBJECT_TANK) {
        text_format(text, size, "%s",
                    subject == SUBJECT_IMPACT
                        ? "impact"
                        : tank_weapon(&animation->match, active, animation->turn.command.weapon)
                              ->shop_item.title);
        return;
    }
    if (rules->moving.level_aim) {
        const struct tank_class *own = tank_class(&animation->match, active);

        text_format(text, size, "%s %s", player_style_shape(active), own ? own->kit.title : "");
        return;
    }
    tilt = tanks_tilt(animation, active);
    text_format(text, size, "%s tilt %s%d.%d°", player_style_shape(active),
                tilt < 0   ? "←"
                : tilt > 0 ? "→"
                           : "",
                abs(tilt) / 10, abs(tilt) % 10);
}

static void draw_scope(struct display *display, const struct animation *animation, struct rect rect)
{
    struct canvas *canvas = display->viewport.canvas;
    struct rect inside = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2};
    enum subject subject;
    struct viewport viewport = camera_close(
        animation, canvas, inside, wide_scale(display->viewport.rect) / MAGNIFICATION, &subject);
    char title[TITLE_SIZE + 2];

    canvas_fill(canvas, rect, pen_on(INK_TEXT, INK_SKY), ' ');
    land_draw(&display->scope_land, &viewport, &animation->match.ground, &animation->ground_age);
    draw_scene(display, animation, &viewport);
    canvas_frame(canvas, rect, pen(INK_FAINT), NULL);
    describe(title, sizeof title, animation, subject);
    canvas_put(canvas, rect.x + 1, rect.y, pen(INK_DIM), ' ');
    canvas_put(canvas, canvas_fit(canvas, rect.x + 2, rect.y, rect.width - 4, pen(INK_DIM), title),
               rect.y, pen(INK_DIM), ' ');
}

static struct viewport choose_viewport(struct display *display, const struct animation *animation,
                                       struct canvas *canvas, struct rect rect)
{
    enum subject subject;

    if (display->zoom != ZOOM_NONE && animation->match.round > 0)
        return camera_close(animation, canvas, rect, zoom_scale(display->zoom, rect), &subject);
    if (display->whole_map)
        return camera_whole(canvas, rect);
    return camera_wide(&display->camera, animation, canvas, rect);
}

void display_draw(struct display *display, const struct animation *animation, struct canvas *canvas,
                  struct rect rect)
{
    const struct viewport *viewport = &display->viewport;
    bool wide = display->zoom == ZOOM_NONE, in_round = animation->match.phase == PHASE_ROUND;
    struct rect scope;

    if (rect.width <= 0 || rect.height <= 0)
        return;
    display->viewport = choose_viewport(display, animation, canvas, rect);
    canvas_fill(canvas, rect, pen_on(INK_TEXT, INK_SKY), ' ');
    land_draw(&display->land, viewport, &animation->match.ground, &animation->ground_age);

    bool scoped = wide && !display->scope_folded && rect.height >= 2 * SMALLEST_SCOPE_ROWS &&
                  rect.width >= 60 &&
                  (in_round || effects_mushroom(&animation->effects, animation->now)) &&
                  place_scope(display, animation, &scope);

    if (wide && !canvas->style.still)
        sky_draw_dust(viewport, &display->ambience);
    draw_scene(display, animation, viewport);
    if (wide && !display->whole_map)
        sky_draw_ridges(viewport, animation->match.setup.map_seed);
    if (display->nameless)
        return;
    tanks_label(animation, viewport);
    if (in_round && !animation_fired(animation))
        trails_label(&animation->trails, viewport, animation->match.active,
                     scoped ? scope : (struct rect){0});
    if (scoped)
        draw_scope(display, animation, scope);
    effects_draw_captions(&animation->effects, viewport, animation->now);
    shells_mark_outside(animation, viewport);
}

void display_draw_through(struct display *display, const struct animation *animation,
                          const struct viewport *viewport)
{
    canvas_fill(viewport->canvas, viewport->rect, pen_on(INK_TEXT, INK_SKY), ' ');
    land_draw(&display->land, viewport, &animation->match.ground, &animation->ground_age);
    draw_scene(display, animation, viewport);
    effects_draw_captions(&animation->effects, viewport, animation->now);
}

void display_free(struct display *display)
{
    land_free(&display->land);
    land_free(&display->scope_land);
}

bool display_moving(const struct animation *animation)
{
    return animation_busy(animation) ||
           animation->now < fmax(effects_end(&animation->effects), camera_hold_end(animation));
}
