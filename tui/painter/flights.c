#include "painter/flights.h"

#include "view/scene/shells.h"

#include <limits.h>

enum { TAIL_CELLS = 60, TAIL_TICKS = 40, TAIL_STEP = 3 /* cells */ };

struct dotting {
    struct sketch *sketch;
    struct brush brush;
};

static void add_dot(void *context, struct place at)
{
    const struct dotting *dotting = context;

    sketch_disc(dotting->sketch, dotting->brush, at, 1);
}

void flights_sketch_trails(struct sketch *sketch, int own)
{
    const struct animation *animation = sketch->animation;
    const struct trails *trails = &animation->trails;

    for (int shot = max(trails->shots - TRAILS_KEPT, 0); shot < trails->shots; shot++) {
        const struct shot_path *path = &trails->ring[shot % TRAILS_KEPT];
        int fading = trails_fading(trails, shot, own);
        bool flying = shot == trails->shots - 1 && animation->state == ANIMATION_FLIGHT;
        struct dotting dotting = {sketch,
                                  {sketch_ink(sketch, player_style_ink(path->slot)),
                                   fading ? 0.36 - 0.07 * fading : 0.7, COVER_SOLIDS}};

        if (fading < TRAIL_FADED)
            trails_walk(path, flying ? animation->turn.wave : INT_MAX, animation->tick, 8, add_dot,
                        &dotting);
    }
}

/* One piece of a tail, which is `age` from 0 at its shell to 1 at its end. */
static void sketch_tail_piece(struct sketch *sketch, enum trail trail, uint32_t colour,
                              struct place from, struct place to, double age, int piece)
{
    struct place aside = {to.x + (noise(piece, 0, 5) - 0.5) * 12 * age,
                          to.y + (noise(piece, 1, 5) - 0.4) * 12 * age};
    struct brush fading = {colour, (1 - age) * (1 - age), COVER_NONE};

    switch (trail) {
    case TRAIL_NONE:
        break;
    case TRAIL_DOTS:
        fading.opacity *= 1 - 2 * age;
        sketch_line(sketch, fading, from, to, 1.8 - 2 * age);
        break;
    case TRAIL_LINE:
        sketch_line(sketch, fading, from, to, 1.5 - age);
        break;
    case TRAIL_DASHES:
        if (piece % 3 == 0)
            sketch_line(sketch, fading, from, to, 1.1);
        break;
    case TRAIL_SPARKS:
        sketch_disc(sketch, brush_of(rgb_blend(0xFFF0A0, 0xE8481C, age * 1.3)), aside, 1.5 - age);
        break;
    case TRAIL_SMOKE:
        sketch_puff(
            sketch,
            (struct brush){rgb_blend(0xFFB040, 0xB8B0BC, age * 5), 1 - age / 2, COVER_SOLIDS},
            (struct puff){place_between(to, aside, 0.4), 2.5 + 5 * age, 0x5A5064, age * 1.6 - 0.7,
                          piece, false});
        break;
    }
}

static void sketch_tail(struct sketch *sketch, const struct leg *leg, const struct look *look)
{
    enum { PIECES_A_TICK = 4 };
    const struct animation *animation = sketch->animation;
    uint32_t colour = sketch_ink(sketch, blast_ink(look->hue, leg->owner));
    int newest = (int)(shells_ticks_flown(animation, leg) * PIECES_A_TICK);
    struct place last = shells_along(&animation->turn, leg, shells_ticks_flown(animation, leg));
    double length = 0;

    for (int piece = newest; piece > max(newest - TAIL_TICKS * PIECES_A_TICK, 0); piece--) {
        struct place at = shells_along(&animation->turn, leg, (double)piece / PIECES_A_TICK);
        double step = hypot(at.x - last.x, at.y - last.y);

        if (step < TAIL_STEP)
            continue;
        length += step;
        if (length > TAIL_CELLS)
            return;
        sketch_tail_piece(sketch, look->trail, colour, last, at, length / TAIL_CELLS, piece);
        last = at;
    }
}

/* A shell is a capsule with a glint, longer for each of its parts, in a glow of its own colour. */
static void sketch_shell(struct sketch *sketch, const struct look *look, int owner, struct place at,
                         double heading)
{
    uint32_t colour = sketch_ink(sketch, blast_ink(look->hue, owner));
    double radius = look->trail == TRAIL_NONE ? 1.8 : look->impact == IMPACT_MUSHROOM ? 3.8 : 2.6;
    struct place tail = place_toward(at, heading, -1.5 - 2.5 * min(look->part_count, 3));

    sketch_halo(sketch, (struct brush){colour, 0.5, COVER_NONE}, at, radius * 4.5);
    sketch_line(sketch, (struct brush){RGB_SHADOW, 0.7, COVER_NONE}, tail, at, radius + 0.8);
    sketch_line(sketch, brush_of(colour), tail, at, radius);
    sketch_disc(sketch, brush_of(rgb_blend(colour, RGB_WHITE, 0.75)),
                (struct place){at.x - radius * 0.2, at.y - radius * 0.25}, radius * 0.5);
}

void flights_sketch_shells(struct sketch *sketch, enum depth depth)
{
    const struct animation *animation = sketch->animation;
    const struct match *match = &animation->match;
    const struct turn *turn = &animation->turn;
    struct place at;

    for (const struct mine *mine = match->mines; mine < match->mines + match->mine_count; mine++) {
        const struct look *look = &match->setup.rules->projectiles[mine->projectile].look;

        if ((look->layer < 0) == (depth == BEHIND))
            sketch_shell(sketch, look, mine->owner, place_of(mine->at), 0);
    }
    for (const struct leg *leg = turn->legs; leg < turn->legs + turn->leg_count; leg++) {
        if (!shells_place(animation, leg, &at))
            continue;

        const struct look *look = &match->setup.rules->projectiles[leg->projectile].look;
        struct place before = shells_along(turn, leg, shells_ticks_flown(animation, leg) - 1);

        if ((look->layer < 0) != (depth == BEHIND))
            continue;
        if (!sketch->style.still)
            sketch_tail(sketch, leg, look);
        sketch_shell(sketch, look, leg->owner, at, atan2(before.y - at.y, at.x - before.x));
        if (at.y < 0) { /* an arrow at the top points to it */
            struct place arrow[] = {{at.x, 3}, {at.x + 4, 10}, {at.x - 4, 10}};

            sketch_polygon(sketch, brush_of(sketch_ink(sketch, blast_ink(HUE_OWNER, leg->owner))),
                           arrow, COUNT_OF(arrow), 0.5);
        }
    }
}
