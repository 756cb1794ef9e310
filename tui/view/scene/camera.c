#include "view/scene/camera.h"

#include "base/arith.h"
#include "view/animation/shown_tank.h"
#include "view/scene/shells.h"

enum {
    HOLD_MS = 1400,
    ROWS_OVER_TANK = 4, /* for its protractor and its name */
    ROWS_UNDER_TANK = 2,
    SURVEY_SPACING = 16,
};

static const struct extent nothing = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static void include(struct extent *extent, struct place at, double above, double around)
{
    extent->low =
        (struct place){fmin(extent->low.x, at.x - around), fmin(extent->low.y, at.y - above)};
    extent->high =
        (struct place){fmax(extent->high.x, at.x + around), fmax(extent->high.y, at.y + around)};
}

static bool is_empty(struct extent extent)
{
    return extent.low.y > extent.high.y;
}

static double height_of(struct extent extent)
{
    return extent.high.y - extent.low.y;
}

static struct extent shells(const struct animation *animation, double margin)
{
    struct extent extent = nothing;
    struct place at;

    for (int i = 0; i < animation->turn.leg_count; i++)
        if (shells_place(animation, &animation->turn.legs[i], &at))
            include(&extent, at, margin, margin);
    return extent;
}

double camera_hold_end(const struct animation *animation)
{
    return animation->landed_at + HOLD_MS;
}

/* What has gone off in this turn, for as long as it is kept in view. */
static struct extent impacts(const struct animation *animation)
{
    const struct turn *turn = &animation->turn;
    struct extent extent = nothing;

    if (isinf(animation->landed_at) ||
        (!animation_fired(animation) && animation->now >= camera_hold_end(animation)))
        return extent;
    for (const struct detonation *d = turn->detonations;
         d < turn->detonations + turn->detonation_count; d++)
        if (animation->state != ANIMATION_FLIGHT || d->wave < turn->wave ||
            d->tick <= animation->tick)
            include(&extent, place_of(d->at), d->radius * 1.15, d->radius * 1.15);
    return extent;
}

static struct extent tanks(const struct animation *animation, int only, double row)
{
    struct extent extent = nothing;

    for (int slot = 0; slot < animation->match.setup.player_count; slot++)
        if ((only == NOBODY || only == slot) && shown_tank_present(animation, slot) &&
            shown_tank_fights(animation, slot))
            include(&extent, animation->tanks[slot].at, ROWS_OVER_TANK * row,
                    ROWS_UNDER_TANK * row);
    return extent;
}

/*
 * The top of a view that has the land's surface well placed, with sky to shoot through. Under a
 * roof that would put the tanks on the last rows, so it also keeps some ground below them.
 */
static double natural_top(const struct animation *animation, double height, double row)
{
    const struct ground *ground = &animation->match.ground;
    int sum = 0, count = 0;

    for (int x = SURVEY_SPACING / 2; x < GRID_WIDTH; x += SURVEY_SPACING, count++)
        sum += ground_top(ground, x);
    return fmax((double)sum / count - height * 0.6,
                tanks(animation, NOBODY, row).high.y + row * 1.5 - height);
}

/* What must be in view: the action if there is any, else the tanks, or at least the active one. */
static struct extent essentials(const struct animation *animation, double height, double row)
{
    struct extent extent = shells(animation, row), everyone = tanks(animation, NOBODY, row);

    if (animation->state == ANIMATION_FLIGHT) {
        /*
         * A shell overhead has its marker. Only in a window of few rows is it followed upward too.
         */
        bool followed = height_of(everyone) > height &&
                        extent.high.y > ground_skyline(&animation->match.ground);

        extent.low.y = followed ? extent.high.y - 2 * row : INFINITY;
        return extent;
    }
    if (animation_fired(animation)) {
        extent = impacts(animation);
        if (!is_empty(extent))
            extent.low.y = extent.high.y = (extent.low.y + extent.high.y) / 2;
        return (struct extent){{0, extent.low.y - row}, {0, extent.high.y + 2 * row}};
    }
    return height_of(everyone) <= height ? everyone
                                         : tanks(animation, animation->match.active, row);
}

struct viewport camera_wide(struct camera *camera, const struct animation *animation,
                            struct canvas *canvas, struct rect rect)
{
    double scale = (double)GRID_WIDTH / (rect.width * DOTS_ACROSS);
    double row = scale * DOTS_DOWN, height = row * rect.height;
    struct extent needed = essentials(animation, height, row);
    double top;

    if (camera->height != height ||
        (!animation_fired(animation) && (animation->match.round_turn == 0 || camera->displaced)))
        *camera = (struct camera){natural_top(animation, height, row), height, false};
    top = fmin(fmax(camera->top, needed.high.y - height), needed.low.y);
    if (animation->state == ANIMATION_FLIGHT &&
        top != camera->top) /* ahead, so that it moves seldom */
        top += copysign(height / 3, top - camera->top);
    camera->displaced |= animation_fired(animation) && top != camera->top;
    camera->top = fmin(top, GRID_HEIGHT - height);

    /* In whole rows from the bottom, so that a move is a scroll and not a new picture. */
    top = GRID_HEIGHT - height - round((GRID_HEIGHT - height - camera->top) / row) * row;
    return (struct viewport){canvas, rect, {0, top}, .scale = scale};
}

struct viewport camera_whole(struct canvas *canvas, struct rect rect)
{
    double scale = viewport_whole_scale(rect);
    struct place middle = {GRID_WIDTH / 2.0, GRID_HEIGHT - rect.height * DOTS_DOWN * scale / 2};

    return viewport_on(canvas, rect, middle, scale);
}

static struct viewport frame(struct canvas *canvas, struct rect rect, struct extent extent,
                             double scale)
{
    double needed = fmax((extent.high.x - extent.low.x) / (rect.width * DOTS_ACROSS),
                         height_of(extent) / (rect.height * DOTS_DOWN));

    /* By steps, since every change of scale is a new picture. */
    scale *= pow(1.25, ceil(log(fmax(needed / scale, 1)) / log(1.25)));
    return viewport_on(canvas, rect, place_between(extent.low, extent.high, 0.5), scale);
}

struct viewport camera_close(const struct animation *animation, struct canvas *canvas,
                             struct rect rect, double scale, enum subject *subject)
{
    const struct blast *cloud = effects_mushroom(&animation->effects, animation->now);
    struct extent flying = shells(animation, scale * DOTS_DOWN), landed = impacts(animation);
    struct viewport viewport;

    *subject = SUBJECT_IMPACT;
    if (cloud && !canvas->style.still && cloud->born >= animation->fired_at) {
        landed = blast_extent(cloud);
        landed.high.y = cloud->at.y + cloud->radius * 0.7;
        return frame(canvas, rect, landed, scale);
    }
    if (!is_empty(flying)) {
        *subject = SUBJECT_SHELL;
        if (!is_empty(landed) && animation->now < camera_hold_end(animation)) {
            include(&flying, landed.low, 0, 0);
            include(&flying, landed.high, 0, 0);
        }
        return frame(canvas, rect, flying, scale);
    }
    if (!is_empty(landed))
        return frame(canvas, rect, landed, scale);

    /* The tracks lie between two rows, where no cell has to hold both tank and ground. */
    *subject = SUBJECT_TANK;
    viewport =
        viewport_on(canvas, rect, animation->tanks[max(animation->match.active, 0)].at, scale);
    viewport.corner.y += (rect.height / 2.0 - round(rect.height * 0.68)) * DOTS_DOWN * scale;
    return viewport;
}
