#include "view/scene/shells.h"

#include "base/arith.h"

enum { FRAME_MS = 110, TAIL_DOTS = 9, TAIL_TICKS = 40 };

struct place shells_along(const struct turn *turn, const struct leg *leg, double ticks)
{
    int next = clamp((int)ticks, 0, leg->count - 1);
    struct point from = next == 0 ? leg->from : turn->points[leg->first + next - 1];

    return place_between(place_of(from), place_of(turn->points[leg->first + next]),
                         fmin(fmax(ticks - next, 0), 1));
}

double shells_ticks_flown(const struct animation *animation, const struct leg *leg)
{
    return animation->tick + 1 - leg->start;
}

bool shells_place(const struct animation *animation, const struct leg *leg, struct place *place)
{
    double ticks = shells_ticks_flown(animation, leg);

    if (animation->state != ANIMATION_FLIGHT || leg->wave != animation->turn.wave || ticks < 0 ||
        ticks >= leg->count)
        return false;
    *place = shells_along(&animation->turn, leg, ticks);
    return true;
}

static wchar_t glyph_or_ascii(const struct style *style, wchar_t glyph, wchar_t ascii)
{
    return style->glyphs != GLYPHS_ASCII && glyph_available(style, glyph) ? glyph : ascii;
}

wchar_t look_glyph(const struct look *look, const struct style *style, double now)
{
    int frame = style->still ? 0 : (int)((long long)(now / FRAME_MS) % max(look->frames, 1));

    return glyph_or_ascii(style, look->frames ? (wchar_t)look->glyphs[frame] : 0,
                          look->ascii ? look->ascii : '*');
}

static void plot_tail(const struct viewport *viewport, const struct look *look, enum ink ink,
                      struct dot dot, int back)
{
    int scatter = (int)(noise(dot.x, dot.y, 1) * 3) - 1;

    if (look->trail == TRAIL_LINE || (look->trail == TRAIL_DASHES && back % 4 < 2))
        viewport_plot(viewport, dot, ink, BEHIND);
    else if (look->trail == TRAIL_SPARKS)
        viewport_plot(viewport, (struct dot){dot.x + scatter, dot.y - scatter * (back / 3)},
                      back < TAIL_DOTS / 2 ? INK_FLAME : INK_FIRE, BEHIND);
    else if (look->trail == TRAIL_SMOKE)
        viewport_line(viewport, (struct dot){dot.x, dot.y - back / 4},
                      (struct dot){dot.x + scatter, dot.y + 1}, back < 3 ? INK_FIRE : INK_SMOKE,
                      BEHIND);
}

static void draw_tail(const struct animation *animation, const struct viewport *viewport,
                      const struct leg *leg, const struct look *look)
{
    double ticks = shells_ticks_flown(animation, leg);
    struct dot last = viewport_dot(viewport, shells_along(&animation->turn, leg, ticks));

    for (int i = 1, back = 0; i < TAIL_TICKS * 8 && i < ticks * 8 && back < TAIL_DOTS; i++) {
        struct dot dot =
            viewport_dot(viewport, shells_along(&animation->turn, leg, ticks - i / 8.0));

        if (dot.x != last.x || dot.y != last.y)
            plot_tail(viewport, look, blast_ink(look->hue, leg->owner), dot, back++);
        last = dot;
    }
}

static void draw_body(const struct animation *animation, const struct viewport *viewport,
                      const struct look *look, int owner, struct place at, int facing)
{
    const struct style *style = &viewport->canvas->style;
    struct dot dot = viewport_dot(viewport, at);
    int column = viewport_column(viewport, dot), row = viewport_row(viewport, dot);

    for (const struct look_part *part = look->parts; part < look->parts + look->part_count; part++)
        viewport_glyph(viewport, column - facing * part->behind, row - part->above,
                       pen(blast_ink(part->hue, owner)),
                       glyph_or_ascii(style, (wchar_t)part->glyph, part->ascii));
    viewport_glyph(viewport, column, row, pen_bold(blast_ink(look->hue, owner)),
                   look_glyph(look, style, animation_busy(animation) ? animation->now : 0));
}

/* Counts 3, 2, 1 above a shell at `at`, as each third of its `fuse`, which is in ticks, burns. */
static void draw_fuse(const struct animation *animation, const struct viewport *viewport,
                      const struct leg *leg, int fuse, struct place at)
{
    enum { COUNTS = 3 };
    struct dot dot = viewport_dot(viewport, at);
    int burnt = (int)shells_ticks_flown(animation, leg) * COUNTS / fuse;

    viewport_glyph(viewport, viewport_column(viewport, dot), viewport_row(viewport, dot) - 1,
                   pen_bold(INK_FLAME), (wchar_t)(L'0' + COUNTS - burnt));
}

static void draw_layer(const struct animation *animation, const struct viewport *viewport,
                       int layer)
{
    const struct match *match = &animation->match;
    const struct turn *turn = &animation->turn;
    struct place at;

    for (const struct mine *mine = match->mines; mine < match->mines + match->mine_count; mine++) {
        const struct look *look = &match->setup.rules->projectiles[mine->projectile].look;

        if (look->layer == layer)
            draw_body(animation, viewport, look, mine->owner, place_of(mine->at), 1);
    }
    for (const struct leg *leg = turn->legs; leg < turn->legs + turn->leg_count; leg++) {
        const struct look *look;

        if (!shells_place(animation, leg, &at))
            continue;
        look = &match->setup.rules->projectiles[leg->projectile].look;
        if (look->layer != layer)
            continue;
        if (match->setup.rules->projectiles[leg->projectile].fuse)
            draw_fuse(animation, viewport, leg,
                      match->setup.rules->projectiles[leg->projectile].fuse, at);
        if (!viewport->canvas->style.still)
            draw_tail(animation, viewport, leg, look);
        draw_body(animation, viewport, look, leg->owner, at,
                  shells_along(turn, leg, shells_ticks_flown(animation, leg) - 1).x > at.x ? -1
                                                                                           : 1);
    }
}

void shells_draw(const struct animation *animation, const struct viewport *viewport,
                 enum depth depth)
{
    const struct rules *rules = animation->match.setup.rules;
    int lowest = 0, highest = 0;

    for (int i = 0; i < rules->projectile_count; i++) {
        lowest = min(lowest, rules->projectiles[i].look.layer);
        highest = max(highest, rules->projectiles[i].look.layer);
    }
    for (int layer = lowest; layer <= highest; layer++)
        if ((layer < 0) == (depth == BEHIND))
            draw_layer(animation, viewport, layer);
}

void shells_mark_outside(const struct animation *animation, const struct viewport *viewport)
{
    const struct turn *turn = &animation->turn;
    struct rect rect = viewport->rect;
    struct place at;

    for (const struct leg *leg = turn->legs; leg < turn->legs + turn->leg_count; leg++) {
        if (!shells_place(animation, leg, &at) ||
            viewport_shows(viewport, viewport_dot(viewport, at)))
            continue;

        struct dot dot = viewport_dot(viewport, at);
        int column = viewport_column(viewport, dot), row = viewport_row(viewport, dot);
        int last = rect.x + rect.width - 1;
        wchar_t arrow = column < rect.x ? L'←' : column > last ? L'→' : row < rect.y ? L'↑' : L'↓';

        viewport_glyph(viewport, clamp(column, rect.x, last),
                       clamp(row, rect.y, rect.y + rect.height - 1),
                       pen_bold(player_style_ink(leg->owner)), arrow);
    }
}
