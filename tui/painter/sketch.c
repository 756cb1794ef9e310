#include "painter/sketch.h"

#include "base/memory.h"

#include <string.h>

static struct vertex vertex_of(struct place place)
{
    return (struct vertex){(float)place.x, (float)place.y};
}

uint32_t sketch_ink(const struct sketch *sketch, enum ink ink)
{
    return (uint32_t)colour_rgb(ink_colour(&sketch->style, ink));
}

void sketch_add(struct sketch *sketch, struct brush brush, struct stroke stroke)
{
    stroke.colour = brush.colour;
    stroke.opacity = (float)unit(brush.opacity);
    stroke.hidden_by = brush.hidden_by;
    stroke_bound(&stroke);

    struct rect tiles = tiles_under(stroke.box);
    if (stroke.opacity <= 0 || stroke.radius < 0 || tiles.width == 0 || tiles.height == 0)
        return;
    sketch->strokes =
        xreserve(sketch->strokes, &sketch->capacity, sketch->count + 1, sizeof *sketch->strokes);
    sketch->strokes[sketch->count++] = stroke;
}

static struct stroke round_stroke(enum stroke_kind kind, struct place at, double radius)
{
    return (struct stroke){.kind = kind, .radius = (float)radius, .points = {vertex_of(at)}};
}

void sketch_line(struct sketch *sketch, struct brush brush, struct place from, struct place to,
                 double radius)
{
    struct stroke stroke = round_stroke(STROKE_LINE, from, radius);

    stroke.points[1] = vertex_of(to);
    stroke.count = 2;
    sketch_add(sketch, brush, stroke);
}

void sketch_disc(struct sketch *sketch, struct brush brush, struct place at, double radius)
{
    sketch_line(sketch, brush, at, at, radius);
}

void sketch_ring(struct sketch *sketch, struct brush brush, struct place at, double radius,
                 double width)
{
    struct stroke stroke = round_stroke(STROKE_RING, at, radius);

    stroke.width = (float)width;
    sketch_add(sketch, brush, stroke);
}

void sketch_polygon(struct sketch *sketch, struct brush brush, const struct place corners[],
                    int count, double radius)
{
    struct stroke stroke = {.kind = STROKE_POLYGON, .radius = (float)radius, .count = count};

    for (int i = 0; i < count; i++)
        stroke.points[i] = vertex_of(corners[i]);
    sketch_add(sketch, brush, stroke);
}

void sketch_box(struct sketch *sketch, struct brush brush, struct place low, struct place high)
{
    sketch_add(sketch, brush,
               (struct stroke){
                   .kind = STROKE_BOX, .count = 2, .points = {vertex_of(low), vertex_of(high)}});
}

void sketch_halo(struct sketch *sketch, struct brush brush, struct place at, double radius)
{
    sketch_add(sketch, brush, round_stroke(STROKE_HALO, at, radius));
}

void sketch_light(struct sketch *sketch, struct brush brush, struct place at, double radius)
{
    sketch_add(sketch, brush, round_stroke(STROKE_LIGHT, at, radius));
}

void sketch_puff(struct sketch *sketch, struct brush brush, struct puff puff)
{
    struct stroke stroke = round_stroke(STROKE_PUFF, puff.at, puff.radius);

    stroke.points[1] =
        vertex_of(place_toward(puff.at, puff.from_below ? -M_PI / 2 : M_PI * 0.72, 1));
    stroke.shade = puff.shade;
    stroke.wear = (float)unit(puff.wear);
    stroke.seed = puff.seed % 256 * 41;
    if (puff.wear < 1 && puff.radius > 0)
        sketch_add(sketch, brush, stroke);
}

void sketch_dashes(struct sketch *sketch, struct brush brush, struct place from, struct place to,
                   double dash)
{
    double length = hypot(to.x - from.x, to.y - from.y);

    for (int i = 0; i * dash < length; i += 2)
        sketch_line(sketch, brush, place_between(from, to, i * dash / length),
                    place_between(from, to, fmin((i + 1) * dash / length, 1)), 0.7);
}

static uint64_t stir(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32;
}

void sketch_sign_tiles(const struct sketch *sketch, uint64_t signatures[TILES])
{
    memset(signatures, 0, TILES * sizeof *signatures);
    for (size_t i = 0; i < sketch->count; i++) {
        struct rect tiles = tiles_under(sketch->strokes[i].box);
        uint32_t words[sizeof(struct stroke) / sizeof(uint32_t)];
        uint64_t hash = 1;

        memcpy(words, &sketch->strokes[i], sizeof words);
        for (int word = 0; word < COUNT_OF(words); word++)
            hash = stir(hash, words[word]);
        for (int y = tiles.y; y < tiles.y + tiles.height; y++)
            for (int x = tiles.x; x < tiles.x + tiles.width; x++)
                signatures[y * TILES_ACROSS + x] = stir(signatures[y * TILES_ACROSS + x], hash);
    }
}
