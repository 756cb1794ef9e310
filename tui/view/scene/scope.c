#include "view/scene/scope.h"

#include "base/arith.h"
#include "sim/tanks/tank.h"
#include "view/animation/shown_tank.h"
#include "view/scene/camera.h"

enum {
    CORNERS = 6,
    SMALLEST_ROWS = 7,
    NEAR_MISS = 70, /* cells from a tank */
    SLIDE_MS = 600,
};

/* At this scale and below, the field shows enough without the scope. */
static const double clear_scale = 3;

static bool has_landed_near_a_tank(const struct animation *animation)
{
    const struct turn *turn = &animation->turn;

    if (isinf(animation->landed_at) || animation->now >= camera_hold_end(animation))
        return false;
    for (int i = 0; i < turn->detonation_count; i++)
        for (int slot = 0; slot < animation->match.setup.player_count; slot++)
            if (shown_tank_present(animation, slot) &&
                tank_distance(animation->tanks[slot].tank.at, turn->detonations[i].at) <
                    NEAR_MISS * CELL_UNITS)
                return true;
    return false;
}

/* A hit or a near miss, a cloud too tall for the field, or a buried tank. A field in pixels shows a
 * hit well enough by itself. */
static bool has_something_to_show(const struct animation *animation, const struct viewport *field)
{
    const struct match *match = &animation->match;

    if (effects_mushroom(&animation->effects, animation->now))
        return true;
    if (match->phase != PHASE_ROUND || field->scale <= clear_scale)
        return false;
    if (animation_fired(animation))
        return !field->canvas->style.pixels && has_landed_near_a_tank(animation);
    return animation->tanks[match->active].tank.buried;
}

/* The bottom corners, the top ones, then the middles. The top is under the headlines. */
static struct rect rect_at(const struct viewport *viewport, int corner)
{
    struct rect field = viewport->rect;
    int height = clamp(field.height * 3 / 10, SMALLEST_ROWS, 16),
        width = min(height * 3, field.width / 3);
    int spare = field.width - width;

    return (struct rect){
        field.x + (corner >= 4 ? spare / 2 : corner % 2 * spare),
        field.y + (corner < 2 || corner == 4 ? field.height - height : viewport->headline_rows),
        width, height};
}

static bool comes_near(const struct viewport *field, struct rect rect, struct place place,
                       double cells)
{
    struct dot dot = viewport_dot(field, place);
    int columns = (int)ceil(cells / field->scale / DOTS_ACROSS),
        rows = (int)ceil(cells / field->scale / DOTS_DOWN);

    return rect_has((struct rect){rect.x - columns, rect.y - rows, rect.width + 2 * columns,
                                  rect.height + 2 * rows},
                    viewport_column(field, dot), viewport_row(field, dot));
}

static bool hides_the_fight(const struct animation *animation, const struct viewport *field,
                            struct rect rect)
{
    const struct turn *turn = &animation->turn;

    for (int tank = 0; tank < MAX_TANKS; tank++)
        if (shown_tank_present(animation, tank) &&
            comes_near(field, rect, animation->tanks[tank].at, tank < MAX_PLAYERS ? 66 : 12))
            return true;
    for (int i = 0; i < animation->match.flag_count; i++)
        if (comes_near(field, rect, place_of(animation->match.flags[i].at), 48))
            return true;
    for (int i = 0; i < turn->detonation_count && animation_fired(animation); i++)
        if (comes_near(field, rect, place_of(turn->detonations[i].at), turn->detonations[i].radius))
            return true;
    for (int i = 0; i < PATCHES_ACROSS; i++)
        if (animation->now - animation->slides[i].when < SLIDE_MS &&
            comes_near(field, rect, (struct place){i * PATCH_CELLS, animation->slides[i].y}, 1))
            return true;
    return false;
}

/* Whether `rect` would cover both ground and open air, and so the surface between them. */
static bool hides_the_surface(const struct viewport *field, struct rect rect)
{
    int filled = 0;

    for (int row = rect.y; row < rect.y + rect.height; row++)
        for (int column = rect.x; column < rect.x + rect.width; column++)
            filled += canvas_at(field->canvas, column, row)->fg >= INK_GROUND;
    return filled > 0 && filled < rect.width * rect.height;
}

bool scope_place(const struct animation *animation, const struct viewport *field, int *corner,
                 struct rect *rect)
{
    if (field->rect.height < 2 * SMALLEST_ROWS || field->rect.width < 60 ||
        !has_something_to_show(animation, field))
        return false;
    for (int i = 0; i < CORNERS; i++) {
        int tried = (*corner + i) % CORNERS;

        *rect = rect_at(field, tried);
        if (!hides_the_surface(field, *rect) && !hides_the_fight(animation, field, *rect)) {
            *corner = tried;
            return true;
        }
    }
    return false;
}
