#include "painter/machines.h"

#include "canvas/material_look.h"
#include "painter/fires.h"
#include "sim/tanks/traits.h"
#include "view/animation/shown_tank.h"
#include "view/player_style.h"
#include "view/scene/tanks.h"

#include <stdlib.h>

enum { TRACK = 0x1E1A28, STEEL = 0x9A98AC, CHARRED = 0x4A4450 };

/* One tank or object, as it stands. */
struct machine {
    int tank;
    const struct shown_tank *shown;
    uint32_t glyphs[OUTLINE_ROWS][OUTLINE_COLUMNS];
    uint16_t mask[MASK_ROWS]; /* the quarters of the glyphs */
    uint32_t colour;
    double lean; /* in radians, clockwise */
    double size; /* 1 for an ordinary tank */
    bool tracked, huge, unarmed;
};

/* The sizes of an ordinary tank, in cells. */
static const double column_width = 2.1, row_height = 3.3, wheel_radius = 2.7, barrel_length = 16;

/* The quarters that a glyph fills, as quadrant_glyph() numbers them. Any symbol fills all four. */
static unsigned quarters_of(uint32_t glyph)
{
    unsigned quarters = 0;

    while (quarters < 15 && (uint32_t)quadrant_glyph(quarters) != glyph)
        quarters++;
    return quarters;
}

static bool is_symbol(uint32_t glyph)
{
    return (uint32_t)quadrant_glyph(quarters_of(glyph)) != glyph;
}

/* The quarters of a glyph of an outline. A symbol's plate also fills a space on each side of it. */
static unsigned plate_at(const struct outline *outline, int row, int column)
{
    uint32_t glyph = tanks_large_glyph(outline, row, column);

    for (int beside = max(column - 1, 0); beside <= min(column + 1, OUTLINE_COLUMNS - 1); beside++)
        if (glyph == ' ' && is_symbol(tanks_large_glyph(outline, row, beside)))
            return quarters_of(L'█');
    return quarters_of(glyph);
}

static struct machine machine_of(const struct animation *animation, int tank)
{
    const struct outline *outline = tank_outline(&animation->match, tank);
    struct machine machine = {.tank = tank,
                              .shown = &animation->tanks[tank],
                              .lean = radians(shown_tank_tilt(animation, tank)),
                              .tracked = tank < MAX_PLAYERS,
                              .huge = outline && outline->huge,
                              .unarmed = outline && outline->unarmed};

    machine.size = machine.huge ? 1.9 : 1;
    for (int i = 0; i < OUTLINE_ROWS * OUTLINE_COLUMNS; i++) {
        int row = i / OUTLINE_COLUMNS, column = i % OUTLINE_COLUMNS;
        unsigned quarters = plate_at(outline, row, column);

        machine.glyphs[row][column] = tanks_large_glyph(outline, row, column);
        machine.mask[2 * row] |= (uint16_t)((quarters & 3) << 2 * column);
        machine.mask[2 * row + 1] |= (uint16_t)((quarters >> 2) << 2 * column);
    }
    return machine;
}

/* The place that is `along` cells right of a machine's foot and `up` cells above, as it leans. */
static struct place place_on(const struct machine *machine, double along, double up)
{
    struct place foot = {machine->shown->at.x + 0.5, machine->shown->at.y};

    return place_toward(place_toward(foot, -machine->lean, along * machine->size),
                        M_PI / 2 - machine->lean, up * machine->size);
}

/* The height of the top of a machine's mask above its foot, at the ordinary size. */
static double mask_top(const struct machine *machine)
{
    return MASK_ROWS * row_height + (machine->tracked ? 1.2 : 0);
}

static struct place pivot_of(const struct machine *machine)
{
    return place_on(machine, 0, mask_top(machine) - 1.6 * row_height);
}

struct place machines_pivot(const struct animation *animation, int tank)
{
    struct machine machine = machine_of(animation, tank);

    return pivot_of(&machine);
}

/* A track round the columns first..last of the mask, with as many wheels as fit in it. */
static void sketch_track(struct sketch *sketch, const struct machine *machine, int first, int last)
{
    double left = (first + 0.5 - MASK_COLUMNS / 2.0) * column_width,
           span = (last - first) * column_width;
    int gaps = (int)(span / (1.6 * wheel_radius));

    sketch_line(sketch, brush_of(TRACK), place_on(machine, left, wheel_radius),
                place_on(machine, left + span, wheel_radius), (wheel_radius + 0.4) * machine->size);
    for (int wheel = 0; wheel <= gaps; wheel++) {
        struct place hub =
            place_on(machine, left + (gaps ? span * wheel / gaps : span / 2), wheel_radius);

        sketch_ring(sketch, brush_of(machine->shown->tank.alive ? STEEL : CHARRED), hub,
                    1.2 * machine->size, 1.1 * machine->size);
    }
}

/* The mask's bottom row is the running gear. Under a flat hull it is one track. */
static void sketch_tracks(struct sketch *sketch, const struct machine *machine)
{
    unsigned gear = machine->mask[MASK_ROWS - 1];

    for (int first = 0, last = 0; first < MASK_COLUMNS; first = ++last) {
        if (!(gear >> first & 1))
            continue;
        while (gear >> (last + 1) & 1)
            last++;
        sketch_track(sketch, machine, first, last);
    }
}

/* A symbol in an outline, as against a block, is a lamp on the hull. That of '+' is a cross. */
static void sketch_lamps(struct sketch *sketch, const struct machine *machine)
{
    for (int i = 0; i < OUTLINE_ROWS * OUTLINE_COLUMNS; i++) {
        int row = i / OUTLINE_COLUMNS, column = i % OUTLINE_COLUMNS;
        uint32_t glyph = machine->glyphs[row][column];
        struct place at = place_on(machine, (2 * column + 1 - MASK_COLUMNS / 2.0) * column_width,
                                   mask_top(machine) - (2 * row + 0.6) * row_height);

        if (!is_symbol(glyph))
            continue;
        if (glyph == '+') {
            for (int arm = 0; arm < 4; arm++)
                sketch_line(sketch, brush_of(0xC8281C), at,
                            place_toward(at, arm * M_PI / 2 - machine->lean, 2.2 * machine->size),
                            0.9);
            continue;
        }
        sketch_disc(sketch, brush_of(TRACK), at, 2.3 * machine->size);
        sketch_disc(sketch, brush_of(0xFFE9A0), at, 1.4 * machine->size);
    }
}

static void sketch_body(struct sketch *sketch, const struct machine *machine, struct brush brush)
{
    struct place corner = place_on(machine, -MASK_COLUMNS * column_width / 2, mask_top(machine));
    struct place right = place_toward((struct place){0, 0}, -machine->lean, machine->size);
    struct stroke hull = {
        .kind = STROKE_HULL,
        .shade = rgb_blend(brush.colour, RGB_SHADOW, 0.68),
        .points = {{(float)corner.x, (float)corner.y},
                   {(float)(right.x * column_width), (float)(right.y * column_width)},
                   {(float)(-right.y * row_height), (float)(right.x * row_height)}}};

    for (int row = 0; row < MASK_ROWS; row++)
        hull.mask[row] = machine->mask[row];
    if (!machine->shown->tank.alive) { /* its turret is gone, and its deck is torn */
        hull.mask[0] = 0;
        hull.mask[1] &= 0x0F10;
    }
    sketch_add(sketch, brush, hull);
    if (machine->tracked)
        sketch_tracks(sketch, machine);
    for (int column = 1; column < MASK_COLUMNS && machine->huge; column++) /* rivets */
        if ((hull.mask[2] >> (column - 1) & 3) == 3)
            sketch_disc(sketch, brush_of(hull.shade),
                        place_on(machine, (column - MASK_COLUMNS / 2.0) * column_width,
                                 mask_top(machine) - 2.4 * row_height),
                        0.7);
    if (machine->shown->tank.alive)
        sketch_lamps(sketch, machine);
}

static void sketch_muzzle_flash(struct sketch *sketch, struct place muzzle, double angle,
                                double recoil)
{
    struct place flame[] = {muzzle, place_toward(muzzle, angle + 0.7, 6 * recoil),
                            place_toward(muzzle, angle, 19 * recoil),
                            place_toward(muzzle, angle - 0.7, 6 * recoil)};

    sketch_puff(sketch, (struct brush){0xCFC4C4, 0.8, COVER_SOLIDS},
                (struct puff){place_toward(muzzle, angle, 11 - 8 * recoil), 10 - 6 * recoil,
                              0x6E6478, 0.8 - recoil, 3, false});
    if (recoil < 0.5)
        return;
    sketch_light(sketch, brush_of(RGB_FIRELIGHT), muzzle, 44);
    sketch_polygon(sketch, brush_of(0xFFB840), flame, COUNT_OF(flame), 0.8);
    sketch_line(sketch, brush_of(0xFFF8D8), muzzle, place_toward(muzzle, angle, 7 * recoil), 1.5);
}

static void sketch_barrel(struct sketch *sketch, const struct machine *machine)
{
    double angle = radians(shown_tank_barrel_angle(sketch->animation, machine->tank));
    double recoil = sketch->style.still ? 0 : shown_tank_recoil(sketch->animation, machine->tank);
    struct place pivot = pivot_of(machine);
    struct place muzzle = place_toward(pivot, angle, barrel_length - 6 * recoil);
    struct place brake = place_toward(muzzle, angle, -1.6);

    sketch_line(sketch, brush_of(RGB_SHADOW), pivot, muzzle, 1.9);
    sketch_line(sketch, brush_of(RGB_SHADOW), brake, muzzle, 2.4);
    sketch_line(sketch, brush_of(rgb_blend(machine->colour, STEEL, 0.3)), pivot, muzzle, 1.1);
    sketch_line(sketch, brush_of(rgb_blend(machine->colour, RGB_WHITE, 0.4)), brake, muzzle, 1.5);
    if (recoil > 0)
        sketch_muzzle_flash(sketch, place_toward(pivot, angle, barrel_length), angle, recoil);
}

/* The short gun of an object that fires by itself. It points toward the middle of the field. */
static void sketch_mount(struct sketch *sketch, const struct machine *machine)
{
    struct place pivot = pivot_of(machine);
    struct place muzzle = place_toward(pivot, M_PI * (pivot.x < GRID_WIDTH / 2.0 ? 0.2 : 0.8), 9);

    sketch_line(sketch, brush_of(RGB_SHADOW), pivot, muzzle, 1.6);
    sketch_line(sketch, brush_of(rgb_blend(machine->colour, STEEL, 0.3)), pivot, muzzle, 0.8);
}

static void sketch_flames(struct sketch *sketch, const struct machine *machine)
{
    sketch_light(sketch, (struct brush){RGB_FIRELIGHT, 0.7, COVER_NONE}, pivot_of(machine), 40);
    for (int tongue = -2; tongue <= 2; tongue++)
        fires_sketch_flame(sketch, place_on(machine, tongue * 5, 8), 19 - 4 * abs(tongue));
}

static void sketch_shield(struct sketch *sketch, const struct machine *machine, bool raised)
{
    uint32_t ice = sketch_ink(sketch, blast_ink(HUE_ICE, NOBODY));
    struct place middle = place_on(machine, 0, 6);
    double radius = 22 * machine->size;

    if (raised) {
        sketch_disc(sketch, (struct brush){ice, 0.1, COVER_SOLIDS}, middle, radius);
        sketch_ring(sketch, (struct brush){ice, 0.16, COVER_SOLIDS}, middle, radius - 2, 4);
    }
    sketch_ring(sketch, (struct brush){ice, raised ? 0.85 : 0.3, COVER_SOLIDS}, middle, radius, 1);
}

static void sketch_parachute(struct sketch *sketch, const struct machine *machine)
{
    enum { GORES = 5, RADIUS = 19 };
    struct place pivot = pivot_of(machine), middle = {pivot.x, pivot.y - 24};

    for (int gore = 0; gore < GORES; gore++) {
        struct place corners[8];

        for (int i = 0; i < COUNT_OF(corners); i++) {
            double rise = (i < 4 ? i : 7 - i) * M_PI / 6, across = gore + (i >= 4) - GORES / 2.0;

            corners[i] = (struct place){middle.x + across * 2 * RADIUS / GORES * cos(rise),
                                        middle.y - RADIUS * 0.8 * sin(rise)};
        }
        for (int side = 0; side < 2; side++)
            sketch_line(sketch, (struct brush){STEEL, 0.7, COVER_SOLIDS}, pivot, corners[7 * side],
                        0.25);
        sketch_polygon(sketch,
                       (struct brush){gore % 2 ? 0xEADFC8 : machine->colour, 1, COVER_SOLIDS},
                       corners, COUNT_OF(corners), 0.3);
    }
}

static void sketch_bubbles(struct sketch *sketch, const struct machine *machine,
                           enum material liquid)
{
    enum { BUBBLES = 4, RISE = 24, RISE_MS = 1600 };
    struct brush brush = {(uint32_t)material_look(liquid)->bright, 0.9, COVER_AIR};

    for (int i = 0; i < BUBBLES; i++) {
        double up = fmod(sketch->clock / RISE_MS + (double)i / BUBBLES, 1);

        sketch_ring(sketch, brush, place_on(machine, i % 2 ? 6 : -6, 9 + up * RISE), 1.2 + 1.3 * up,
                    0.8);
    }
}

static void sketch_machine(struct sketch *sketch, int tank)
{
    const struct animation *animation = sketch->animation;
    struct machine machine = machine_of(animation, tank);
    const struct tank *own = &machine.shown->tank;
    bool driven = shown_tank_fights(animation, tank) && tank < MAX_PLAYERS;
    bool shielded = driven && (match_shielded(&animation->match, tank) || own->sheltered);
    enum material liquid = shown_tank_under(animation, tank);

    machine.colour = own->alive ? sketch_ink(sketch, shown_tank_ink(animation, tank)) : CHARRED;
    if (liquid != EMPTY)
        machine.colour = rgb_blend(machine.colour, (uint32_t)material_look(liquid)->body, 0.6);
    sketch_halo(sketch, (struct brush){RGB_SHADOW, 0.55, COVER_FLUIDS}, place_on(&machine, 3, 3),
                19 * machine.size);
    if (driven && shown_tank_smoking(animation, tank))
        fires_sketch_smoke(sketch, place_on(&machine, -5, 9), tank);
    if (shown_tank_burning(animation, tank))
        sketch_flames(sketch, &machine);
    if (driven && shown_tank_parachuting(animation, tank))
        sketch_parachute(sketch, &machine);
    if (driven && !machine.huge && !machine.unarmed)
        sketch_barrel(sketch, &machine);
    if (tank >= MAX_PLAYERS && animation->match.setup.rules->objects[own->type].kit.mount_count > 0)
        sketch_mount(sketch, &machine);
    sketch_body(sketch, &machine,
                (struct brush){machine.colour, own->buried ? 0.55 : 1, COVER_NONE});
    if (driven && liquid != EMPTY)
        sketch_bubbles(sketch, &machine, liquid);
    if (shielded || (driven && shown_tank_aiming(animation, tank) && animation->aim.use))
        sketch_shield(sketch, &machine, shielded);
}

void machines_sketch(struct sketch *sketch)
{
    int order[MAX_TANKS], count = shown_tank_back_to_front(sketch->animation, order);

    for (int i = 0; i < count; i++)
        sketch_machine(sketch, order[i]);
}
