#include "painter/gauges.h"

#include "painter/machines.h"
#include "sim/trig.h"
#include "view/animation/shown_tank.h"

#include <string.h>

enum { BAR_WIDTH = 30, BAR_ABOVE = 29 /* the pivot */, BADGE_RADIUS = 5 };

static const char numerals[] = "0123456789-+";

/* The line that writes each of `numerals`, as pairs of a column from 0 to 4 and a row to 8. */
static const char *const numeral_lines[] = {
    "103041473818070110",         "112028",   "0110304143060848",
    "01103041433424344547381807", "38300646", "400003334447381807",
    "3010010718384744330304",     "004018",   "14030110304143341405071838474534",
    "1838474130100104154544",     "1444",     "0444242226",
};

static void sketch_numeral(struct sketch *sketch, struct brush brush, struct place corner,
                           double step, const char *line, double radius)
{
    for (; line[2]; line += 2)
        sketch_line(
            sketch, brush,
            (struct place){corner.x + (line[0] - '0') * step, corner.y + (line[1] - '0') * step},
            (struct place){corner.x + (line[2] - '0') * step, corner.y + (line[3] - '0') * step},
            radius);
}

static void sketch_numerals(struct sketch *sketch, struct brush brush, struct place at,
                            double height, const char *text, double radius)
{
    int count = (int)strspn(text, numerals);
    double step = height / 8, advance = 7 * step;

    for (int i = 0; i < count; i++)
        sketch_numeral(
            sketch, brush,
            (struct place){at.x + (i - (count - 1) / 2.0) * advance - 2 * step, at.y - height / 2},
            step, numeral_lines[strchr(numerals, text[i]) - numerals], radius);
}

void gauges_sketch_number(struct sketch *sketch, struct brush brush, struct place at, double height,
                          const char *text)
{
    sketch_numerals(sketch, brush, at, height, text, height / 10);
}

/* The shapes of player_style_shape(), each as a star with `points` and an inner radius. */
static const struct badge {
    int points; /* 0 for a disc */
    bool hollow;
    double turn;  /* in points, from one that is straight up */
    double inner; /* the radius between the points, as a share of theirs */
} badges[] = {
    {0, false, 0, 0},    {4, false, 0.5, 0.71}, {3, false, 0, 0.5},   {4, false, 0, 0.62},
    {5, false, 0, 0.45}, {4, false, 0, 0.3},    {4, true, 0.5, 0.71}, {3, true, 0, 0.5},
    {4, true, 0, 0.62},  {5, true, 0, 0.5},     {3, false, 0.5, 0.5}, {3, false, 0, 0.25},
};

_Static_assert(COUNT_OF(badges) >= MAX_PLAYERS, "badges < MAX_PLAYERS");

static void sketch_badge_shape(struct sketch *sketch, uint32_t colour, struct place at,
                               const struct badge *badge, double radius, double border)
{
    struct place corners[STROKE_CORNERS];

    for (int i = 0; i < 2 * badge->points; i++)
        corners[i] = place_toward(at, M_PI / 2 + (i + 2 * badge->turn) * M_PI / badge->points,
                                  radius * (i % 2 ? badge->inner : 1));
    if (badge->points)
        sketch_polygon(sketch, brush_of(colour), corners, 2 * badge->points, border);
    else
        sketch_disc(sketch, brush_of(colour), at, radius * 0.8 + border);
}

/* The places of the bars, or of the numbers, that a sketch has so far, and the room of each. */
struct stack {
    double width, height;
    int count;
    struct place taken[MAX_CAPTIONS + MAX_PLAYERS];
};

/* Takes the room round a place or, if that is taken, the first room above it that is free. */
static struct place stack_on(struct stack *stack, struct place at)
{
    at.x = fmin(fmax(at.x, stack->width / 2), GRID_WIDTH - stack->width / 2);
    for (int i = 0; i < stack->count; i++) {
        if (fabs(stack->taken[i].x - at.x) < stack->width &&
            fabs(stack->taken[i].y - at.y) < stack->height) {
            at.y = stack->taken[i].y - stack->height - 1;
            i = -1;
        }
    }
    return stack->taken[stack->count++] = at;
}

static void sketch_bar(struct sketch *sketch, int slot, struct place middle)
{
    const struct tank *tank = &sketch->animation->tanks[slot].tank;
    const struct effects *effects = &sketch->animation->effects;
    uint32_t colour = sketch_ink(sketch, player_style_ink(slot));
    struct place left = {round(middle.x) - BAR_WIDTH / 2.0 + 6, fmax(round(middle.y), 8) + 0.5};
    struct place right = {left.x + BAR_WIDTH, left.y}, badge = {left.x - 10, left.y};
    double full = fmax(tank->full_hp, 1), hp = fmax(tank->hp, 0), lost = 0;

    for (int i = 0; i < min(effects->caption_count, MAX_CAPTIONS); i++)
        if (effects->captions[i].slot == slot)
            lost += effects->captions[i].harm *
                    unit(2.5 - 4 * caption_progress(&effects->captions[i], sketch->animation->now));
    sketch_line(sketch, (struct brush){RGB_SHADOW, 0.85, COVER_NONE}, left, right, 3);
    if (lost > 0)
        sketch_line(sketch, brush_of(sketch_ink(sketch, INK_BAD)), left,
                    place_between(left, right, unit((hp + lost) / full)), 1.5);
    if (hp > 0)
        sketch_line(sketch, brush_of(colour), left, place_between(left, right, unit(hp / full)),
                    1.5);
    sketch_badge_shape(sketch, RGB_SHADOW, badge, &badges[slot], BADGE_RADIUS, 1.5);
    sketch_badge_shape(sketch, colour, badge, &badges[slot], BADGE_RADIUS, 0.3);
    if (badges[slot].hollow)
        sketch_badge_shape(sketch, RGB_SHADOW, badge, &badges[slot], BADGE_RADIUS / 2.0, 0);
}

/* A caption's number leaps up and hangs there. It stands on any older number that is in its way. */
static void sketch_numbers(struct sketch *sketch)
{
    enum { HEIGHT = 15, LEAP_MS = 370 };
    const struct effects *effects = &sketch->animation->effects;
    struct stack stack = {.width = 50, .height = 22};

    for (int i = max(effects->caption_count - MAX_CAPTIONS, 0); i < effects->caption_count; i++) {
        const struct caption *caption = &effects->captions[i % MAX_CAPTIONS];
        double time = caption_progress(caption, sketch->animation->now);
        double age = sketch->animation->now - caption->born;
        struct place at = {caption->at.x, fmin(caption->at.y, GRID_HEIGHT) - BAR_ABOVE - 40};

        if (time >= 1 || (*caption->text != '-' && *caption->text != '+'))
            continue;
        at = stack_on(&stack, at);
        at.y = fmax(at.y + (sketch->style.still ? 0 : 12 * (1 - blast_ease_out(age / LEAP_MS))),
                    HEIGHT);

        double height = HEIGHT * unit((1 - time) * 14);
        sketch_numerals(sketch, brush_of(RGB_SHADOW), at, height, caption->text, height / 4.6);
        gauges_sketch_number(sketch,
                             brush_of(rgb_blend(sketch_ink(sketch, caption->ink), 0xFFE8C0, 0.25)),
                             at, height, caption->text);
    }
}

void gauges_sketch(struct sketch *sketch)
{
    const struct animation *animation = sketch->animation;
    struct stack stack = {.width = BAR_WIDTH + 20, .height = 11};

    for (int slot = 0; slot < animation->match.setup.player_count; slot++) {
        if (shown_tank_present(animation, slot) && animation->tanks[slot].tank.alive) {
            struct place pivot = machines_pivot(animation, slot);
            int above = shown_tank_parachuting(animation, slot) ? BAR_ABOVE + 19 : BAR_ABOVE;

            sketch_bar(sketch, slot, stack_on(&stack, (struct place){pivot.x, pivot.y - above}));
        }
    }
    sketch_numbers(sketch);
}

void gauges_sketch_aim(struct sketch *sketch)
{
    enum { RADIUS = 46, TICK = 150, TRIP_SPACING = 4 };
    const struct animation *animation = sketch->animation;
    int slot = animation->match.active;

    for (int i = 0; i < animation->trip_shown; i += TRIP_SPACING) {
        struct place at = place_of(animation->trip.way[i]);

        sketch_disc(sketch, brush_of(sketch_ink(sketch, shown_tank_trip_ink(animation))),
                    (struct place){at.x, at.y - 2}, 1.1);
    }
    if (!shown_tank_aiming(animation, slot) || !shown_tank_present(animation, slot))
        return;

    struct place pivot = machines_pivot(animation, slot);
    double aim = radians(shown_tank_barrel_angle(animation, slot));

    for (int angle = 0; angle <= ANGLE_MAX; angle += TICK) {
        double tick = radians(angle - shown_tank_aim_tilt(animation, slot));

        sketch_line(sketch, (struct brush){sketch_ink(sketch, INK_TEXT), 0.6, COVER_NONE},
                    place_toward(pivot, tick, RADIUS - (angle % (3 * TICK) ? 1 : 4)),
                    place_toward(pivot, tick, RADIUS + 1), 0.6);
    }
    sketch_line(sketch, brush_of(sketch_ink(sketch, player_style_ink(slot))),
                place_toward(pivot, aim, RADIUS - 8), place_toward(pivot, aim, RADIUS + 5), 1.2);
}
