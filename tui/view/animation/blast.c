#include "view/animation/blast.h"

#include "base/arith.h"

/*
 * Each kind of impact is a function from a point and a time to a heat. The point is in radii from
 * the centre and the time runs from 0 to 1. Heat picks the ink; a point with none is not drawn.
 */
enum heat { COLD, SMOKE, EMBER, TINT, FIRE, FLAME, FLASH };

struct probe {
    double x, y, distance, time;
    double grain; /* a chance in 0..1 that stays with the dot: clouds thin without flicker */
    double thin;  /* the width of a dot */
    double heading;
};

double blast_ease_out(double time)
{
    double left = 1 - fmin(time, 1);

    return 1 - left * left * left;
}

/* Turns 1 (white hot) to 0 (smoke) into a heat. */
static enum heat glow(double temperature)
{
    return temperature > 0.85   ? FLASH
           : temperature > 0.6  ? FLAME
           : temperature > 0.35 ? FIRE
           : temperature > 0.15 ? EMBER
                                : SMOKE;
}

static enum heat burst(const struct probe *p)
{
    double edge = (0.35 + 0.65 * blast_ease_out(p->time * 2.5)) * (0.85 + 0.3 * p->grain);
    double out = vector_length(p->x, p->y + p->time * p->time * 0.5) / edge;

    if (out > 1 || p->grain < (p->time - 0.3) * (1.9 - out * 0.4))
        return COLD;
    return glow(1.25 - p->time * 1.3 - out * 0.5);
}

static enum heat shock(const struct probe *p)
{
    if (fabs(p->distance - 0.4 - 1.3 * blast_ease_out(p->time)) < p->thin * 0.6 &&
        p->grain > p->time)
        return TINT;
    return burst(p);
}

/* How far the point lies from the nearest of `count` rays, and which that is. */
static double off_ray(const struct probe *p, int count, double bend, int *ray)
{
    double turns = (atan2(p->y, p->x) + bend) * count / (2 * M_PI);

    *ray = ((int)lround(turns) + count) % count;
    return fabs(turns - round(turns)) * 2 * M_PI / count * p->distance;
}

static enum heat pop(const struct probe *p)
{
    int ray;
    bool on_ray = off_ray(p, 8, 0, &ray) < p->thin * 0.7;

    if (p->distance < 0.7 - p->time * 1.5)
        return FLASH;
    return on_ray && fabs(p->distance - 1.6 * blast_ease_out(p->time)) < 0.3 ? TINT : COLD;
}

static enum heat quake(const struct probe *p)
{
    int ray;
    bool on_crack = off_ray(p, 7, sin(p->distance * 7) * 0.14, &ray) < p->thin * 0.7;

    if (p->distance < 0.6 - p->time)
        return glow(1 - p->time);
    if (!on_crack || p->distance > (1.1 + 0.6 * noise(ray, 0, 0)) * blast_ease_out(p->time * 2))
        return COLD;
    return p->time < 0.4 ? FLAME : p->time < 0.75 ? TINT : EMBER;
}

static enum heat lance(const struct probe *p)
{
    double along = p->x * cos(p->heading) + p->y * sin(p->heading);
    double aside = fabs(p->y * cos(p->heading) - p->x * sin(p->heading));

    if (p->distance < 0.5 - p->time)
        return FLASH;
    if (along < 4 * p->time - 2.4 || along > 2.2 * blast_ease_out(p->time * 3) ||
        aside > p->thin * 0.7 + 0.08 * (2.2 - along) * (1 - p->time))
        return COLD;
    return p->time < 0.5 ? FLASH : TINT;
}

static enum heat dust(const struct probe *p)
{
    double out =
        vector_length(p->x / 1.4, p->y + p->time * 0.4) / (0.4 + 0.8 * blast_ease_out(p->time));

    return p->grain < (1 - out * out) * (1 - p->time) * 0.9 ? TINT : COLD;
}

static enum heat cooling_disc(const struct probe *p)
{
    if (p->distance > blast_ease_out(p->time * 4) || p->grain < p->time * 2 - 1 + p->distance * 0.2)
        return COLD;
    return p->time + p->distance * 0.3 < 0.25 ? FLASH : TINT;
}

static enum heat mushroom(const struct probe *p)
{
    double grown = blast_ease_out(p->time * 1.7), fading = fmax(p->time - 0.62, 0) / 0.38;
    double height = 1.35 * grown, billow = 0.035 * sin(p->x * 21) + 0.05 * p->grain;
    double above = -p->y - height, temperature = 1.08 - p->time * 1.15;
    double cap =
        vector_length(p->x / (0.3 + 0.55 * grown), above / (above > 0 ? 0.42 : 0.2)) + billow * 2;
    double foot = 0.6 * grown; /* the stem stands in the crater */
    double waist = 0.1 + 0.2 * pow(-above / fmax(height + foot, 0.1), 4) + billow * 0.5;
    double skirt = vector_length(p->x / (0.3 + 0.6 * grown), (p->y - foot) / 0.16);
    double collar = vector_length(p->x / (0.42 * grown + 0.01), (p->y + height * 0.55) / 0.05);

    if (p->time < 0.07 && p->distance < 1.1 * blast_ease_out(p->time * 25) - p->time * 6)
        return p->distance < 0.8 - p->time * 8 ? FLASH : FLAME;
    if (p->time < 0.16 && fabs(p->distance - p->time * 11) < p->thin * 0.6)
        return FLASH;
    if (p->grain < fading)
        return COLD;
    if (cap < 1)
        return glow(temperature - cap * 0.3 - above * 0.5);
    if (p->y < foot && above < 0 && fabs(p->x) < waist)
        return glow(temperature - 0.12 - fabs(p->x));
    return (collar < 1 && p->time > 0.15) || p->grain > 0.3 + skirt * 0.7 ? SMOKE : COLD;
}

static const struct kind {
    enum heat (*heat)(const struct probe *probe);
    int milliseconds, frames; /* each frame redraws the whole cloud, so there are few */
    double reach;             /* in radii */
} kinds[] = {
    [IMPACT_BURST] = {burst, 800, 10, 1.6},
    [IMPACT_SHOCK] = {shock, 1000, 12, 1.8},
    [IMPACT_POP] = {pop, 450, 6, 2},
    [IMPACT_QUAKE] = {quake, 1000, 10, 1.8},
    [IMPACT_LANCE] = {lance, 650, 8, 2.4},
    [IMPACT_DUST] = {dust, 1200, 10, 1.7},
    [IMPACT_GLOW] = {cooling_disc, 1400, 12, 1},
    [IMPACT_MUSHROOM] = {mushroom, 6000, 54, 1.8},
};

enum ink blast_ink(enum hue hue, int owner)
{
    if (hue == HUE_OWNER && owner == NOBODY)
        hue = HUE_STONE;
    return (enum ink)(hue == HUE_OWNER ? INK_PLAYER + owner : INK_HUE + (int)hue - 1);
}

double blast_end(const struct blast *blast)
{
    return blast->born + kinds[blast->impact].milliseconds;
}

struct extent blast_extent(const struct blast *blast)
{
    double reach = kinds[blast->impact].reach * blast->radius;

    return (struct extent){{blast->at.x - reach, blast->at.y - reach},
                           {blast->at.x + reach, blast->at.y + reach}};
}

static void draw_cell(const struct blast *blast, const struct viewport *viewport, int column,
                      int row, struct probe *probe)
{
    const enum ink inks[] = {[SMOKE] = INK_SMOKE, [EMBER] = INK_EMBER, [TINT] = blast->ink,
                             [FIRE] = INK_FIRE,   [FLAME] = INK_FLAME, [FLASH] = INK_FLASH};
    enum heat hottest = COLD;
    unsigned dots = 0;

    for (int i = 0; i < DOTS_ACROSS * DOTS_DOWN; i++) {
        struct dot dot = {(column - viewport->rect.x) * DOTS_ACROSS + i % DOTS_ACROSS,
                          (row - viewport->rect.y) * DOTS_DOWN + i / DOTS_ACROSS};
        struct place place = viewport_place(viewport, dot);

        probe->x = (place.x - blast->at.x) / blast->radius;
        probe->y = (place.y - blast->at.y) / blast->radius;
        probe->distance = sqrt(probe->x * probe->x + probe->y * probe->y);
        probe->grain = noise(dot.x, dot.y, 0);

        enum heat heat = kinds[blast->impact].heat(probe);
        if (heat != COLD)
            dots |= dot_bit(i % DOTS_ACROSS, i / DOTS_ACROSS);
        hottest = heat > hottest ? heat : hottest;
    }
    viewport_dots(viewport, column, row, dots, inks[hottest], hottest > EMBER ? IN_FRONT : BEHIND);
}

void blast_draw(const struct blast *blast, const struct viewport *viewport, double now)
{
    const struct kind *kind = &kinds[blast->impact];
    struct extent extent = blast_extent(blast);
    struct dot low = viewport_dot(viewport, extent.low), high = viewport_dot(viewport, extent.high);
    struct rect rect = viewport->rect;
    double frame = floor((now - blast->born) / kind->milliseconds * kind->frames);
    struct probe probe = {.time = (frame + 0.5) / kind->frames,
                          .thin = viewport->scale / blast->radius,
                          .heading = blast->heading};

    if (frame < 0 || frame >= kind->frames)
        return;
    for (int row = max(viewport_row(viewport, low), rect.y);
         row <= min(viewport_row(viewport, high), rect.y + rect.height - 1); row++)
        for (int column = max(viewport_column(viewport, low), rect.x);
             column <= min(viewport_column(viewport, high), rect.x + rect.width - 1); column++)
            draw_cell(blast, viewport, column, row, &probe);
}
