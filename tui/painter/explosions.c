#include "painter/explosions.h"

#include "canvas/material_look.h"

/* A cloud changes this often, and no oftener, since each change repaints all of it. */
enum { CLOUD_STEP_MS = 40, SLOW_CLOUD_STEP_MS = 80, SLOW_AFTER_MS = 400, MUSHROOM_STEP_MS = 120 };

/* One blast at one moment. */
struct burst {
    struct sketch *sketch;
    struct place at;
    double radius, heading;
    double time; /* from 0 to 1 over its life */
    double age;  /* in milliseconds */
    uint32_t tint;
    int seed;
};

/* A chance in 0..1 that stays with one piece of a burst. */
static double luck(const struct burst *burst, int piece, int purpose)
{
    return noise(burst->seed, piece, purpose);
}

/* The colour of fire at a `temperature` from 0, which is soot, to 1, which is white hot. */
static uint32_t fire_colour(double temperature)
{
    static const uint32_t stops[] = {0x2A2230, 0x5E5262, 0x8E5C58, 0xC8381C,
                                     0xF87820, 0xFFC040, 0xFFF0A8, 0xFFFFFF};

    return rgb_along(stops, COUNT_OF(stops), round(temperature * 21) / 21);
}

static void add_fire_puff(const struct burst *burst, struct puff puff, double temperature)
{
    temperature = fmax(temperature, 0.2);
    puff.shade = fire_colour(temperature - (temperature > 0.5 ? 0.3 : 0.18));
    puff.seed += burst->seed;
    sketch_puff(burst->sketch, brush_of(fire_colour(temperature)), puff);
}

/* The light that a blast throws round it, which does not fade, since each change repaints all of
 * it. */
static void add_light(const struct burst *burst, uint32_t colour, double milliseconds)
{
    if (burst->age < milliseconds)
        sketch_light(burst->sketch, (struct brush){colour, 0.8, COVER_NONE}, burst->at,
                     fmin(burst->radius * 3, burst->radius + 70));
}

static void add_flash(const struct burst *burst, double radius)
{
    if (radius <= 0)
        return;
    sketch_halo(burst->sketch, brush_of(0xFFE8A0), burst->at, radius * 1.9);
    sketch_disc(burst->sketch, (struct brush){0xFFF0A8, 0.6, COVER_NONE}, burst->at, radius * 1.06);
    sketch_disc(burst->sketch, (struct brush){0xFFFAD8, 0.85, COVER_NONE}, burst->at,
                radius * 0.96);
    sketch_disc(burst->sketch, brush_of(RGB_WHITE), burst->at, radius * 0.84);
}

/* Streaks that are thrown up as far as `reach` radii, and fall. They cool from `colour`. */
static void add_sparks(const struct burst *burst, int count, double reach, uint32_t colour,
                       uint32_t cooled)
{
    for (int spark = 0; spark < count; spark++) {
        double time = burst->time / (0.55 + 0.45 * luck(burst, spark, 1));
        double angle = M_PI * (0.06 + 0.88 * luck(burst, spark, 2));
        double range = burst->radius * reach * (0.45 + 0.55 * luck(burst, spark, 3));
        struct place ends[2];

        for (int end = 0; end < 2; end++) {
            double then = fmax(time - end * 0.06, 0);

            ends[end] = place_toward(burst->at, angle, range * (1 - (1 - then) * (1 - then)));
            ends[end].y += burst->radius * reach * 0.55 * then * then;
        }
        if (time < 1)
            sketch_line(burst->sketch,
                        (struct brush){rgb_blend(colour, cooled, time * 1.2), 1, COVER_SOLIDS},
                        ends[0], ends[1], (0.7 + 0.7 * luck(burst, spark, 4)) * (1 - time * 0.6));
    }
}

static void add_ring(const struct burst *burst, uint32_t colour, double radius, double fading)
{
    sketch_ring(burst->sketch, (struct brush){colour, 0.22 * (1 - fading), COVER_SOLIDS}, burst->at,
                radius - 4, 7);
    sketch_ring(burst->sketch, (struct brush){colour, 1 - fading, COVER_NONE}, burst->at, radius,
                2.4 - 1.6 * fading);
}

/* Billows swell from the middle, cool from the outside in, rise, and blow away as smoke. */
static void fireball(const struct burst *burst)
{
    enum { BILLOWS = 18 };
    double time = burst->time, swell = 0.4 + 0.6 * blast_ease_out(time * 2.5);

    add_light(burst, RGB_FIRELIGHT, 320);
    for (int i = 0; i < BILLOWS; i++) {
        double out = sqrt(1 - (double)i / BILLOWS), own = luck(burst, i, 5);
        struct place at =
            place_toward(burst->at, i * 2.4 + burst->seed,
                         burst->radius * swell * out * (0.5 + 0.4 * luck(burst, i, 7)));

        at.y -= burst->radius * time * time * (0.5 + 0.6 * own);
        add_fire_puff(
            burst,
            (struct puff){.at = at,
                          .radius = burst->radius * swell * (0.5 - 0.24 * out + 0.18 * own) + 1.5,
                          .wear = (time - 0.45 - own * 0.1) / (0.55 - own * 0.1),
                          .seed = i},
            1.22 - time * 1.35 - out * 0.36);
    }
    add_sparks(burst, 10 + (int)fmin(burst->radius / 2, 24), 2.4, 0xFFF0A8, 0xC8381C);
    add_flash(burst, burst->radius * (0.72 - time * 6));
}

static void shock(const struct burst *burst)
{
    fireball(burst);
    add_ring(burst, burst->tint, burst->radius * (0.4 + 1.4 * blast_ease_out(burst->time * 1.6)),
             burst->time * 1.6);
}

static void pop(const struct burst *burst)
{
    enum { RAYS = 9 };
    double reach = burst->radius * 1.7 * blast_ease_out(burst->time);
    struct brush brush = brush_of(rgb_blend(RGB_WHITE, burst->tint, burst->time * 3));

    add_light(burst, RGB_FIRELIGHT, 160);
    add_fire_puff(burst,
                  (struct puff){.at = burst->at,
                                .radius = burst->radius * (0.8 + 0.3 * burst->time),
                                .wear = burst->time * 1.5 - 0.4},
                  1 - burst->time);
    for (int ray = 0; ray < RAYS; ray++) {
        double angle = (ray + luck(burst, ray, 1) * 0.6) * 2 * M_PI / RAYS;
        double own = reach * (0.7 + 0.3 * luck(burst, ray, 2));

        sketch_line(burst->sketch, brush, place_toward(burst->at, angle, own),
                    place_toward(burst->at, angle, own * (0.5 + 0.5 * burst->time)),
                    1.2 - burst->time);
    }
    add_flash(burst, burst->radius * (0.6 - burst->time * 2));
}

static void dust(const struct burst *burst)
{
    enum { BILLOWS = 9 };
    double swell = 0.4 + 0.6 * blast_ease_out(burst->time);

    for (int i = 0; i < BILLOWS; i++) {
        double own = luck(burst, i, 6);
        struct place at = {burst->at.x + (i * 5 % BILLOWS - 4) * 0.24 * burst->radius * swell,
                           burst->at.y - burst->radius * (own * 0.6 * swell + burst->time * 0.3)};

        sketch_puff(burst->sketch,
                    (struct brush){rgb_blend(burst->tint, 0xE8DCD0, 0.35), 0.6, COVER_NONE},
                    (struct puff){at, burst->radius * swell * (0.35 + 0.25 * own),
                                  rgb_blend(burst->tint, 0x40344C, 0.55), burst->time * 1.25 - 0.25,
                                  burst->seed + i, false});
    }
    add_sparks(burst, 18, 1.7, rgb_blend(burst->tint, RGB_WHITE, 0.4), burst->tint);
}

static void quake(const struct burst *burst)
{
    enum { CRACKS = 8, JOINTS = 6 };
    struct brush brush = {fire_colour(1 - burst->time * 0.7), 3 - 3 * burst->time, COVER_FLUIDS};

    for (int crack = 0; crack < CRACKS; crack++) {
        double length = burst->radius * (1.1 + 0.6 * luck(burst, crack, 1)) / JOINTS;
        struct place from = burst->at;

        for (int joint = 0; joint < JOINTS * blast_ease_out(burst->time * 2); joint++) {
            struct place to = place_toward(
                from, crack * 2 * M_PI / CRACKS + (luck(burst, crack, 10 + joint) - 0.5) * 1.6,
                length);

            sketch_line(burst->sketch, brush, from, to, 1.5 - 0.2 * joint);
            from = to;
        }
    }

    struct burst core = *burst;
    core.radius *= 0.6;
    fireball(&core);
}

static void lance(const struct burst *burst)
{
    double time = burst->time, angle = -burst->heading;
    struct place tail = place_toward(burst->at, angle, burst->radius * fmax(4 * time - 2, -1));
    struct place jet[] = {
        tail, place_toward(tail, angle + 0.3, burst->radius * 0.7 * (1 - time)),
        place_toward(burst->at, angle, burst->radius * 2.2 * blast_ease_out(time * 3)),
        place_toward(tail, angle - 0.3, burst->radius * 0.7 * (1 - time))};

    add_light(burst, rgb_blend(burst->tint, RGB_SHADOW, 0.4), 260);
    sketch_polygon(burst->sketch, (struct brush){burst->tint, 1 - time, COVER_NONE}, jet, 4, 2.5);
    sketch_polygon(burst->sketch, (struct brush){RGB_WHITE, 2 - 2 * time, COVER_NONE}, jet, 4, 0);
    add_sparks(burst, 12, 1.8, RGB_WHITE, burst->tint);
    add_flash(burst, burst->radius * (0.5 - time * 1.5));
}

static void cooling_disc(const struct burst *burst)
{
    double radius = burst->radius * blast_ease_out(burst->time * 4), left = 1 - burst->time;

    add_light(burst, rgb_blend(burst->tint, RGB_SHADOW, 0.5), 480);
    sketch_disc(burst->sketch, (struct brush){burst->tint, left * 0.6, COVER_NONE}, burst->at,
                radius);
    sketch_halo(burst->sketch, (struct brush){RGB_WHITE, left * 2 - 0.9, COVER_NONE}, burst->at,
                radius * 1.2);
    add_ring(burst, burst->tint, radius, burst->time);
}

/* A band of billows round the axis of a mushroom cloud, which roll outward over its top. */
struct wreath {
    int count;
    double height, width, thickness; /* in radii of the blast */
    double temperature;
};

static void add_wreath(const struct burst *burst, struct wreath wreath, double wear)
{
    for (int i = 0; i < wreath.count; i++) {
        int piece = i + wreath.count * 20;
        double out = (1 - (double)(i & ~1) / wreath.count) * (i % 2 ? 1 : -1);
        double own = luck(burst, piece, 1), roll = own * 2 * M_PI + burst->time * 7;
        struct place at = {burst->at.x + burst->radius * wreath.width * out,
                           burst->at.y - burst->radius *
                                             (wreath.height - wreath.thickness * 0.5 * out * out)};

        add_fire_puff(burst,
                      (struct puff){.at = place_toward(at, out > 0 ? -roll : roll,
                                                       burst->radius * wreath.thickness * 0.25),
                                    .radius = burst->radius * wreath.thickness * (0.85 + 0.4 * own),
                                    .wear = wear * (1 + 0.4 * own),
                                    .seed = piece,
                                    .from_below = true},
                      wreath.temperature - 0.13 * fabs(out));
    }
}

static void mushroom(const struct burst *burst)
{
    enum { STEM = 13 };
    double time = burst->time, grown = blast_ease_out(time * 1.7), wear = (time - 0.62) / 0.38;
    double top = 1.3 * grown, foot = -0.55 * grown, heat = 1.05 - time * 1.05;

    add_light(burst, RGB_FIRELIGHT, 2600);
    add_wreath(burst, (struct wreath){10, foot + 0.08, 0.2 + 0.55 * grown, 0.17, heat - 0.35},
               wear);
    for (int i = 0; i < STEM; i++) {
        double climb = i + time * 14, up = climb / STEM - floor(climb / STEM);
        struct place at = {burst->at.x + burst->radius * 0.1 * (luck(burst, i, 2) - 0.5),
                           burst->at.y - burst->radius * (foot + (top - foot) * up)};

        add_fire_puff(burst,
                      (struct puff){at, burst->radius * (0.15 + 0.35 * (up - 0.6) * (up - 0.6)), 0,
                                    wear * 1.3, i, true},
                      heat - 0.16 + 0.12 * up);
    }
    if (time > 0.12)
        add_wreath(burst, (struct wreath){12, top * 0.48, 0.42 * grown, 0.07, heat - 0.3},
                   wear * 1.5);
    add_wreath(burst, (struct wreath){6, top + 0.24, 0.15 + 0.22 * grown, 0.27, heat - 0.22}, wear);
    add_wreath(burst, (struct wreath){9, top + 0.08, 0.25 + 0.42 * grown, 0.25, heat - 0.1}, wear);
    add_wreath(burst, (struct wreath){8, top - 0.09, 0.2 + 0.3 * grown, 0.16, heat + 0.08}, wear);
    if (time < 0.16)
        add_ring(burst, RGB_WHITE, burst->radius * time * 12, time / 0.16);
    add_flash(burst, burst->radius * (1.1 * blast_ease_out(time * 40 + 0.3) - time * time * 300));
}

static void sketch_blast(struct sketch *sketch, const struct blast *blast)
{
    static void (*const impacts[])(const struct burst *) = {
        [IMPACT_BURST] = fireball,    [IMPACT_SHOCK] = shock,       [IMPACT_POP] = pop,
        [IMPACT_QUAKE] = quake,       [IMPACT_LANCE] = lance,       [IMPACT_DUST] = dust,
        [IMPACT_GLOW] = cooling_disc, [IMPACT_MUSHROOM] = mushroom,
    };
    double age = sketch->animation->now - blast->born, life = blast_end(blast) - blast->born;
    int step = age < SLOW_AFTER_MS                ? CLOUD_STEP_MS
               : blast->impact == IMPACT_MUSHROOM ? MUSHROOM_STEP_MS
                                                  : SLOW_CLOUD_STEP_MS;

    if (age < 0 || age >= life)
        return;
    age = floor(age / step) * step;
    impacts[blast->impact](&(struct burst){sketch, blast->at, blast->radius, blast->heading,
                                           age / life, age, sketch_ink(sketch, blast->ink),
                                           (int)(blast->at.x * 7 + blast->at.y) & 0xFF});
}

/* Dust hangs where ground has just moved, in the colour of that ground. */
static void sketch_slide_dust(struct sketch *sketch)
{
    enum { SPACING = 3 /* patches */, DUST_MS = 450, STEPS = 2 };
    const struct animation *animation = sketch->animation;

    for (int patch = 1; patch < PATCHES_ACROSS; patch += SPACING) {
        const struct slide *slide = &animation->slides[patch];
        double age = floor((animation->now - slide->when) / DUST_MS * STEPS) / STEPS;
        int x = patch * PATCH_CELLS;

        if (age >= 1)
            continue;

        enum material material = ground_at(&animation->match.ground, x, slide->y + PATCH_CELLS);
        uint32_t colour = (uint32_t)material_look(material == EMPTY ? SCREE : material)->dots;
        sketch_halo(sketch, (struct brush){colour, 0.25 * (1 - age), COVER_SOLIDS},
                    (struct place){x, (slide->y & ~3) - 2 - 7 * age}, 12 + 9 * noise(patch, 0, 8));
    }
}

void explosions_sketch(struct sketch *sketch)
{
    const struct effects *effects = &sketch->animation->effects;

    sketch_slide_dust(sketch);
    for (int i = max(effects->blast_count - MAX_BLASTS, 0); i < effects->blast_count; i++)
        sketch_blast(sketch, &effects->blasts[i % MAX_BLASTS]);
}
