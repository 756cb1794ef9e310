#include "view/scene/tanks.h"

#include "base/arith.h"
#include "canvas/material_look.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "sim/trig.h"
#include "view/animation/shown_tank.h"

#include <stdlib.h>

enum {
    HALF_WIDTH = TANK_HALF_WIDTH / CELL_UNITS,
    HEIGHT = TANK_HEIGHT / CELL_UNITS,
    LEANING = 35, /* tilts that show from afar */
    LEANING_FAR = 90,
};

/* At this scale and below, a tank is large enough to draw in dots. */
static const double close_scale = 1.7;
/* At this scale and below, there is room for the large outlines. */
static const double roomy_scale = 3;

/* Above this scale, more than a speck would hide the scene. */
static const double speck_scale = 9;

/* One tank, as one viewport sees it. */
struct sprite {
    const struct viewport *viewport;
    const struct shown_tank *shown;
    const struct outline *outline; /* NULL for a tank with no class */
    int slot, tilt, aim_tilt;
    enum ink ink;
    int column, row; /* of its glyphs */
    struct dot pivot;
    double size; /* half its width, in dots */
};

uint32_t tanks_large_glyph(const struct outline *outline, int row, int column)
{
    static const wchar_t *const plain[OUTLINE_ROWS] = {L"  ▄█▄  ", L"▝█████▘"};

    return outline && outline->large[0][0] ? outline->large[row][column]
                                           : (uint32_t)plain[row][column];
}

/* A tank with no large outline of its own has a plain one, until it is close enough for dots. */
static bool is_large(const struct sprite *sprite)
{
    const struct style *style = &sprite->viewport->canvas->style;

    bool has_outline = sprite->outline && sprite->outline->large[0][0];
    bool huge = has_outline && sprite->outline->huge;

    return (sprite->viewport->scale <= roomy_scale || huge) &&
           (has_outline || (sprite->viewport->scale > close_scale && sprite->slot < MAX_PLAYERS)) &&
           sprite->shown->tank.alive && (huge || !sprite->shown->tank.buried) && style->utf8 &&
           style->glyphs != GLYPHS_ASCII;
}

static bool is_dotted(const struct sprite *sprite)
{
    return sprite->viewport->scale <= close_scale && !is_large(sprite) &&
           sprite->slot < MAX_PLAYERS;
}

/*
 * The row of dots on which a tank is seen to stand. One that rests on the rims of a hole, or on
 * ground too thin to show, is drawn a little lower, on the ground that does show under its middle.
 */
static int seen_floor(const struct animation *animation, const struct viewport *viewport, int slot)
{
    const struct shown_tank *shown = &animation->tanks[slot];
    const struct ground *ground = &animation->match.ground;
    struct dot foot = viewport_dot(viewport, shown->at);
    int left = floor_div(foot.x, DOTS_ACROSS) * DOTS_ACROSS;

    if (viewport->scale <= close_scale ||
        !tank_has_footing(&animation->match, shown_tank_point(animation, slot)))
        return foot.y;
    for (int y = foot.y; y <= foot.y + 2 * DOTS_DOWN; y++) {
        for (int x = left; x < left + DOTS_ACROSS; x++) {
            struct place place = viewport_place(viewport, (struct dot){x, y});

            if (ground_filled(ground, (int)floor(place.x), (int)floor(place.y)))
                return y;
        }
    }
    return foot.y;
}

static struct sprite sprite_of(const struct animation *animation, const struct viewport *viewport,
                               int slot)
{
    const struct shown_tank *shown = &animation->tanks[slot];
    struct dot foot = viewport_dot(viewport, shown->at);
    struct sprite sprite = {.viewport = viewport,
                            .shown = shown,
                            .slot = slot,
                            .tilt = shown_tank_tilt(animation, slot),
                            .aim_tilt = shown_tank_aim_tilt(animation, slot),
                            .outline = tank_outline(&animation->match, slot),
                            .ink = shown_tank_ink(animation, slot),
                            .size = fmax(HALF_WIDTH / viewport->scale, 2.5)};

    sprite.column = clamp(viewport_column(viewport, foot), viewport->rect.x - 2,
                          viewport->rect.x + viewport->rect.width + 1);
    sprite.row = viewport_row(
        viewport, (struct dot){foot.x, seen_floor(animation, viewport, slot) - DOTS_DOWN / 2});
    if (is_large(&sprite)) {
        sprite.pivot = viewport_middle_dot(viewport, sprite.column, sprite.row - 1);
        sprite.size = OUTLINE_COLUMNS;
    } else if (is_dotted(&sprite)) {
        sprite.pivot = dot_toward(foot, ANGLE_UP - sprite.tilt, (HEIGHT - 1.5) / viewport->scale);
    } else {
        sprite.pivot = viewport_middle_dot(viewport, sprite.column, sprite.row);
        sprite.pivot.y -= DOTS_DOWN / 2 + 1;
    }
    return sprite;
}

struct dot tanks_pivot(const struct animation *animation, const struct viewport *viewport, int slot)
{
    return sprite_of(animation, viewport, slot).pivot;
}

/* Whether a point, in cells along the hull and up from the tracks, is part of the tank. */
static bool in_silhouette(double along, double up, bool wreck)
{
    double out = fabs(along);

    if (up < 0 || out > HALF_WIDTH + 0.4)
        return false;
    if (wreck)
        return up < 3.2 + 1.4 * sin(along * 1.3) - out * 0.2;
    if (up < 4.2)
        return out < HALF_WIDTH - 1.2 + fmin(up, 4.6 - up) * 1.1;
    return hypot(along / 3.4, (up - 4.2) / 3.6) < 1;
}

static void draw_close(const struct sprite *sprite)
{
    const struct viewport *viewport = sprite->viewport;
    const struct shown_tank *shown = sprite->shown;
    struct dot foot = viewport_dot(viewport, shown->at);
    double lean = radians(sprite->tilt);
    int reach = (int)((HEIGHT + 2) / viewport->scale);

    for (int y = foot.y - reach; y <= foot.y + reach; y++) {
        for (int x = foot.x - reach; x <= foot.x + reach; x++) {
            struct place place = viewport_place(viewport, (struct dot){x, y});
            double dx = place.x - shown->at.x - 0.5, dy = place.y - shown->at.y;

            if (in_silhouette(dx * cos(lean) + dy * sin(lean), dx * sin(lean) - dy * cos(lean),
                              !shown->tank.alive) &&
                (!shown->tank.buried || (x + y) % 2 == 0))
                viewport_plot(viewport, (struct dot){x, y}, sprite->ink, IN_FRONT);
        }
    }
}

/* With neither colour nor blocks, only a reversed hull stands out from the ground's letters. */
static struct pen hull_pen(const struct sprite *sprite)
{
    const struct style *style = &sprite->viewport->canvas->style;
    bool lettered = style->colours == 0 && (!style->utf8 || style->glyphs == GLYPHS_ASCII);

    return (struct pen){(uint8_t)sprite->ink, PEN_KEEP,
                        ATTR_BOLD | ATTR_KEEP_CLEAR | (lettered ? ATTR_REVERSE : 0)};
}

static void draw_large(const struct sprite *sprite)
{
    for (int y = 0; y < OUTLINE_ROWS; y++) {
        for (int x = 0; x < OUTLINE_COLUMNS; x++) {
            wchar_t code = (wchar_t)tanks_large_glyph(sprite->outline, y, x);

            if (code != ' ')
                viewport_glyph(sprite->viewport, sprite->column - OUTLINE_COLUMNS / 2 + x,
                               sprite->row - (OUTLINE_ROWS - 1) + y, hull_pen(sprite),
                               sprite->shown->tank.buried ? L'▒' : code);
        }
    }
}

static void draw_far(const struct sprite *sprite)
{
    /* From the right side highest to the right side lowest. */
    static const wchar_t *const narrow[] = {L"▂▆▖", L"▃▆▖", L"▗▆▖", L"▗▆▃", L"▗▆▂"};
    static const wchar_t *const wide[] = {L"▂▆▄", L"▃▆▄", L"▃▆▃", L"▄▆▃", L"▄▆▂"};
    static const wchar_t *const plain[] = {L"/H]", L"/H]", L"[H]", L"[H\\", L"[H\\"};
    const struct viewport *viewport = sprite->viewport;
    const struct style *style = &viewport->canvas->style;
    const struct tank *tank = &sprite->shown->tank;
    bool ascii =
        style->repertoire == REPERTOIRE_CONSOLE || !style->utf8 || style->glyphs == GLYPHS_ASCII;
    wchar_t own[OUTLINE_SMALL] = {0};
    int steep = abs(sprite->tilt);
    int lean = 2 + sign(sprite->tilt) * ((steep >= LEANING) + (steep >= LEANING_FAR));
    const wchar_t *glyphs = (ascii ? plain : viewport->scale > 4 ? narrow : wide)[lean];

    for (int i = 0; sprite->outline && i < OUTLINE_SMALL; i++)
        own[i] = ascii ? sprite->outline->ascii[i] : (wchar_t)sprite->outline->small[i];
    if (*own)
        glyphs = own;
    if (!tank->alive)
        glyphs = ascii ? L"_x_" : L"▂▃▁";
    else if (tank->buried && sprite->slot < MAX_PLAYERS)
        glyphs = ascii ? L"(H)" : L"░▓░";
    for (int i = 0; i < OUTLINE_SMALL; i++)
        if (glyphs[i] != ' ')
            viewport_glyph(viewport, sprite->column - 1 + i, sprite->row, hull_pen(sprite),
                           glyphs[i]);
    if (ascii && tank->alive && sprite->slot < MAX_PLAYERS)
        viewport_label(viewport, sprite->column, sprite->row, hull_pen(sprite),
                       player_style_shape(sprite->slot));
}

static bool shows_barrel(const struct sprite *sprite)
{
    return !sprite->outline || !(sprite->outline->huge || sprite->outline->unarmed);
}

/* In dots. */
static double barrel_length(const struct sprite *sprite)
{
    return fmax(sprite->size * 1.25, 4);
}

static void draw_barrel(const struct animation *animation, const struct sprite *sprite)
{
    int angle = shown_tank_barrel_angle(animation, sprite->slot);
    double length = barrel_length(sprite);
    double recoil =
        sprite->viewport->canvas->style.still ? 0 : shown_tank_recoil(animation, sprite->slot);

    if (recoil > 0.5)
        viewport_line(sprite->viewport, dot_toward(sprite->pivot, angle, length),
                      dot_toward(sprite->pivot, angle, length + 2), INK_FLAME, IN_FRONT);
    length *= 1 - 0.65 * recoil;
    viewport_line(sprite->viewport, sprite->pivot, dot_toward(sprite->pivot, angle, length),
                  sprite->ink, IN_FRONT);
}

static void draw_arc(const struct viewport *viewport, struct dot middle, double radius, int from,
                     int to, int step, enum ink ink)
{
    for (int angle = from; angle <= to; angle += step)
        viewport_plot(viewport, dot_toward(middle, angle, radius), ink, BEHIND);
}

static double protractor_radius(const struct sprite *sprite)
{
    return fmax(sprite->size * (is_large(sprite) ? 1.8 : 2.6), 10);
}

static void draw_protractor(const struct animation *animation, const struct sprite *sprite)
{
    enum { TICK = 150 };
    double radius = protractor_radius(sprite);
    int angle = shown_tank_barrel_angle(animation, sprite->slot);

    draw_arc(sprite->viewport, sprite->pivot, radius, -sprite->aim_tilt,
             ANGLE_MAX - sprite->aim_tilt, TICK, INK_DIM);
    viewport_line(sprite->viewport, dot_toward(sprite->pivot, angle, radius - 2),
                  dot_toward(sprite->pivot, angle, radius + 1), sprite->ink, IN_FRONT);
}

static void draw_trip(const struct animation *animation, const struct viewport *viewport)
{
    struct dot start =
        viewport_dot(viewport, place_of(animation->match.tanks[animation->match.active].at));
    enum ink ink = shown_tank_trip_ink(animation);

    for (int i = 0; i < animation->trip_shown; i++) {
        struct dot dot = viewport_dot(viewport, place_of(animation->trip.way[i]));

        viewport_plot(viewport, (struct dot){dot.x, dot.y - 1}, ink, IN_FRONT);
    }
    viewport_line(viewport, (struct dot){start.x, start.y - 1}, (struct dot){start.x, start.y - 4},
                  ink, IN_FRONT);
}

static void draw_parachute(const struct sprite *sprite)
{
    double radius = sprite->size * 1.6;
    struct dot middle = {sprite->pivot.x, sprite->pivot.y - (int)(radius * 1.2)};

    viewport_line(sprite->viewport, sprite->pivot, dot_toward(middle, 0, radius), INK_DIM, BEHIND);
    viewport_line(sprite->viewport, sprite->pivot, dot_toward(middle, ANGLE_MAX, radius), INK_DIM,
                  BEHIND);
    for (int inset = 0; inset < radius * 0.6; inset++)
        draw_arc(sprite->viewport, middle, radius - inset, 0, ANGLE_MAX, 40, INK_STRONG);
}

static void draw_smoke(const struct sprite *sprite, int wind, int frames)
{
    enum { PUFFS = 3, RISE = 9 };

    for (int puff = 0; puff < PUFFS; puff++) {
        int up = (frames + puff * RISE / PUFFS) % RISE;
        struct dot dot = {sprite->pivot.x - 2 + up * wind / 5 + puff % 2, sprite->pivot.y - up};

        viewport_line(sprite->viewport, dot, (struct dot){dot.x + up / 4, dot.y - 1}, INK_SMOKE,
                      BEHIND);
    }
}

static void draw_flames(const struct sprite *sprite, int frames)
{
    for (int x = -(int)sprite->size; x <= sprite->size; x++) {
        int height = 1 + (int)(noise(x, frames, 7) * sprite->size * 1.6);
        struct dot root = {sprite->pivot.x + x, sprite->pivot.y};

        viewport_line(sprite->viewport, root, (struct dot){root.x, root.y - height},
                      floor_div(root.x, DOTS_ACROSS) % 2 == frames % 2 ? INK_FLAME : INK_FIRE,
                      BEHIND);
    }
}

/* A tank that is under a liquid takes on its colour, has it behind however shallow it is, and
 * bubbles rise from it. */
static void draw_submerged(const struct sprite *sprite, enum material liquid, int frames)
{
    enum { TINT_PERCENT = 55 };
    const struct viewport *viewport = sprite->viewport;
    const struct style *style = &viewport->canvas->style;
    int reach = (int)ceil(sprite->size / DOTS_ACROSS);
    int top = viewport_row(viewport, sprite->pivot);
    int rgb = colour_mix(colour_rgb(ink_colour(style, sprite->ink)), material_look(liquid)->body,
                         TINT_PERCENT);

    for (int row = top; row <= sprite->row && style->colours >= PALETTE_COLOURS; row++) {
        for (int column = sprite->column - reach; column <= sprite->column + reach; column++) {
            struct cell *cell = rect_has(viewport->rect, column, row)
                                    ? canvas_at(viewport->canvas, column, row)
                                    : NULL;

            if (cell && row == sprite->row) {
                cell->bg = ink_behind(liquid);
                cell->bg_colour = 0;
            }
            if (cell && cell->fg == sprite->ink)
                cell->fg_colour =
                    style->colours == TRUE_COLOURS ? colour_exact(rgb) : colour_nearest(rgb);
        }
    }
    for (int side = -1; side <= 1 && sprite->slot < MAX_PLAYERS; side += 2)
        viewport_glyph(viewport, sprite->column + side * reach,
                       sprite->row - (frames / 4 + (side > 0)) % 2,
                       (struct pen){INK_STRONG, PEN_KEEP, 0}, 'o');
}

static void draw_tank(const struct animation *animation, const struct sprite *sprite, int frames)
{
    const struct match *match = &animation->match;
    const struct shown_tank *shown = sprite->shown;
    bool aiming = shown_tank_aiming(animation, sprite->slot);
    struct dot middle = {sprite->pivot.x, sprite->pivot.y + (int)(sprite->size * 0.7)};

    if (sprite->viewport->scale > speck_scale) {
        viewport_glyph(sprite->viewport, sprite->column, sprite->row, pen(sprite->ink), L'▄');
        return;
    }
    if (aiming)
        draw_protractor(animation, sprite);
    if (shown_tank_fights(animation, sprite->slot) && sprite->slot < MAX_PLAYERS) {
        if (shown_tank_smoking(animation, sprite->slot))
            draw_smoke(sprite, match->wind, frames);
        bool shielded = match_shielded(match, sprite->slot) || shown->tank.sheltered;

        if (shielded || (aiming && animation->aim.use))
            draw_arc(sprite->viewport, middle, sprite->size * 1.4 + 2.5, -200, ANGLE_MAX + 200,
                     shielded ? 30 : 220, blast_ink(HUE_ICE, 0));
        if (shown_tank_parachuting(animation, sprite->slot))
            draw_parachute(sprite);
        if (shows_barrel(sprite))
            draw_barrel(animation, sprite);
    }
    if (is_large(sprite))
        draw_large(sprite);
    else if (is_dotted(sprite))
        draw_close(sprite);
    else
        draw_far(sprite);
    if (shown_tank_burning(animation, sprite->slot))
        draw_flames(sprite, frames);
    if (shown_tank_under(animation, sprite->slot) != EMPTY)
        draw_submerged(sprite, shown_tank_under(animation, sprite->slot), frames);
}

void tanks_draw(const struct animation *animation, const struct viewport *viewport, int frames)
{
    int order[MAX_TANKS], count = shown_tank_back_to_front(animation, order);

    if (animation->trip_shown > 0)
        draw_trip(animation, viewport);
    for (int i = 0; i < count; i++) {
        struct sprite sprite = sprite_of(animation, viewport, order[i]);

        draw_tank(animation, &sprite, frames);
    }
}

bool tanks_label_anchor(const struct animation *animation, const struct viewport *viewport,
                        int slot, struct label_anchor *anchor)
{
    struct sprite sprite = sprite_of(animation, viewport, slot);
    struct rect rect = viewport->rect;
    double clearance = shown_tank_aiming(animation, slot) ? protractor_radius(&sprite) + 2
                       : shows_barrel(&sprite)            ? barrel_length(&sprite) + 1
                       : is_large(&sprite)                ? DOTS_DOWN
                                                          : 0;

    anchor->above = dot_toward(sprite.pivot, ANGLE_UP, clearance);
    anchor->row_below = sprite.row + 1;
    return rect_has((struct rect){rect.x, rect.y - 1, rect.width, rect.height + 3}, sprite.column,
                    sprite.row);
}
