#include "view/display.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/picture.h"
#include "sim/tanks/traits.h"
#include "view/animation/shown_tank.h"
#include "view/mode_view.h"
#include "view/scene/flags.h"
#include "view/scene/light.h"
#include "view/scene/marks.h"
#include "view/scene/ruler.h"
#include "view/scene/scope.h"
#include "view/scene/shells.h"
#include "view/scene/tank_labels.h"
#include "view/scene/tanks.h"

#include <limits.h>
#include <stdlib.h>

enum { MAGNIFICATION = 4 };

static void draw_scene(const struct display *display, const struct animation *animation,
                       const struct viewport *viewport)
{
    bool still = viewport->canvas->style.still;

    if (!still && !display->plain)
        sky_draw_haze(animation, viewport);
    trails_draw(&animation->trails, viewport,
                animation->state == ANIMATION_FLIGHT ? animation->turn.wave : INT_MAX,
                animation->tick, animation->match.active);
    field_marks_draw_lines(&display->marks, viewport);
    flags_draw(&animation->match, viewport);
    shells_draw(animation, viewport, BEHIND);
    if (!still)
        effects_draw_blasts(&animation->effects, viewport, animation->now);
    tanks_draw(animation, viewport, display->ambience.frames);
    shells_draw(animation, viewport, IN_FRONT);
    light_from_ground(viewport, &animation->match.ground);
    if (!still && !display->plain)
        light_from_blasts(&animation->effects, viewport, animation->now);
    viewport_convert_glyphs(viewport);
}

/*
 * The picture of the display's pixels for a viewport, which is moved by less than a cell so that
 * its cells lie on the picture's lattice. Without pixels, the viewport is left as it is.
 */
static struct picture align_picture(const struct display *display, struct viewport *viewport)
{
    double width = viewport->scale * DOTS_ACROSS, height = viewport->scale * DOTS_DOWN;
    struct picture picture = {.pixels = display->pixels,
                              .width = GRID_WIDTH,
                              .height = GRID_HEIGHT,
                              .block_width = width,
                              .view = viewport->rect,
                              .moving = display->moving,
                              .column = viewport->rect.x,
                              .row = viewport->rect.y};

    if (!picture.pixels)
        return picture;

    int rows_up = (int)lround((GRID_HEIGHT - viewport->corner.y) / height);
    picture.view.x = (int)lround(viewport->corner.x / width);
    picture.view.y = picture_lattice(&picture).height - rows_up;
    viewport->corner = (struct place){picture.view.x * width, GRID_HEIGHT - rows_up * height};
    return picture;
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

static void describe(char *text, size_t size, const struct animation *animation,
                     enum subject subject)
{
    const struct rules *rules = animation->match.setup.rules;
    int active = animation->match.active, tilt;

    if (subject != SUBJECT_TANK) {
        text_format(text, size, "%s",
                    subject == SUBJECT_IMPACT
                        ? _("impact")
                        : D_(tank_weapon(&animation->match, active, animation->turn.command.weapon)
                                 ->shop_item.title));
        return;
    }
    if (rules->moving.level_aim) {
        const struct tank_class *own = tank_class(&animation->match, active);

        text_format(text, size, "%s %s", player_style_shape(active), own ? D_(own->kit.title) : "");
        return;
    }
    tilt = shown_tank_tilt(animation, active);
    text_format(text, size, _("%1$s tilt %2$s%3$d.%4$d°"), player_style_shape(active),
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
    struct picture picture = align_picture(display, &viewport);
    char title[TITLE_SIZE + 2];

    canvas_fill(canvas, rect, pen_on(INK_TEXT, INK_SKY), ' ');
    sky_paint_plain(&viewport, match_sky(&animation->match));
    land_draw(&display->scope_land, &viewport, &animation->match.ground, &animation->ground_age);
    draw_scene(display, animation, &viewport);
    field_marks_tint(&display->marks, &viewport);
    if (picture.pixels)
        picture_lay(canvas, PICTURE_INSET, picture);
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
    bool panorama = wide && !display->whole_map;
    enum sky sky = match_sky(&animation->match);
    struct rect scope;

    if (rect.width <= 0 || rect.height <= 0)
        return;
    display->viewport = choose_viewport(display, animation, canvas, rect);
    display->viewport.headline_rows = display->headline_rows;
    field_marks_list(animation, &display->marks);

    struct picture picture = align_picture(display, &display->viewport);

    if (panorama)
        sky_paint(&display->ridges, viewport, sky, animation->match.setup.map_seed);
    else
        sky_paint_plain(viewport, sky);
    land_draw(&display->land, viewport, &animation->match.ground, &animation->ground_age);

    bool scoped = wide && !display->scope_folded && !mode_view_side_at_play(&animation->match) &&
                  scope_place(animation, viewport, &display->scope_corner, &scope);

    if (!display->nameless && !picture.pixels)
        ruler_draw(viewport);
    if (wide && !canvas->style.still && !picture.pixels)
        sky_draw_dust(viewport, &display->ambience);
    draw_scene(display, animation, viewport);
    if (panorama)
        sky_smooth_ridge(&display->ridges, viewport, sky);
    field_marks_tint(&display->marks, viewport);
    if (picture.pixels) /* the glyphs stay where the viewport reaches beyond the grid */
        picture_lay(canvas, PICTURE_MAIN, picture);
    if (display->nameless)
        return;
    if (picture.pixels)
        ruler_draw(viewport);
    display->viewport.covered = scoped ? scope : (struct rect){0};
    field_marks_draw_signs(&display->marks, viewport);
    tank_labels_draw(animation, viewport);
    field_marks_draw_labels(&display->marks, viewport);
    if (in_round && !animation_fired(animation))
        trails_label(&animation->trails, viewport, animation->match.active);
    if (scoped)
        draw_scope(display, animation, scope);
    effects_draw_captions(&animation->effects, viewport, animation->now);
    shells_mark_outside(animation, viewport);
}

void display_draw_through(struct display *display, const struct animation *animation,
                          const struct viewport *viewport)
{
    field_marks_list(animation, &display->marks);
    sky_paint_plain(viewport, match_sky(&animation->match));
    land_draw(&display->land, viewport, &animation->match.ground, &animation->ground_age);
    draw_scene(display, animation, viewport);
    effects_draw_captions(&animation->effects, viewport, animation->now);
}

void display_free(struct display *display)
{
    sky_free_ridges(&display->ridges);
    land_free(&display->land);
    land_free(&display->scope_land);
}

bool display_moving(const struct animation *animation)
{
    return animation_busy(animation) ||
           animation->now < fmax(effects_end(&animation->effects), camera_hold_end(animation));
}
