#include "view/shells.h"

#include "sim/arith.h"

enum { FRAME_MS = 110, TAIL_DOTS = 9, TAIL_TICKS = 40 };

/* Where a leg's projectile is, so many ticks after it set out. */
static struct place along(const struct turn *turn, const struct leg *leg, double ticks)
{
    int next = clamp((int)ticks, 0, leg->count - 1);
    struct point from = next == 0 ? leg->from : turn->points[leg->first + next - 1];

    return place_between(place_of(from), place_of(turn->points[leg->first + next]),
                         fmin(fmax(ticks - next, 0), 1));
}

static double ticks_flown(const struct stage *stage, const struct leg *leg)
{
    return stage->tick + 1 - leg->start;
}

bool shells_place(const struct stage *stage, const struct leg *leg, struct place *place)
{
    double ticks = ticks_flown(stage, leg);

    if (stage->act != ACT_FLIGHT || leg->wave != stage->turn.wave || ticks < 0 ||
        ticks >= leg->count)
        return false;
    *place = along(&stage->turn, leg, ticks);
    return true;
}

wchar_t look_glyph(const struct look *look, const struct style *style, double now)
{
    if (!style->utf8 || style->glyphs == GLYPHS_ASCII || look->frames == 0)
        return look->ascii ? look->ascii : '*';
    return (wchar_t)look->glyphs[style->still ? 0 : (long long)(now / FRAME_MS) % look->frames];
}

static void plot_tail(const struct lens *lens, const struct look *look, enum ink ink,
                      struct dot dot, int back)
{
    int scatter = (int)(noise(dot.x, dot.y, 1) * 3) - 1;

    if (look->trail == TRAIL_LINE || (look->trail == TRAIL_DASHES && back % 4 < 2))
        lens_plot(lens, dot, ink, BEHIND);
    else if (look->trail == TRAIL_SPARKS)
        lens_plot(lens, (struct dot){dot.x + scatter, dot.y - scatter * (back / 3)},
                  back < TAIL_DOTS / 2 ? INK_FLAME : INK_FIRE, BEHIND);
    else if (look->trail == TRAIL_SMOKE)
        lens_line(lens, (struct dot){dot.x, dot.y - back / 4},
                  (struct dot){dot.x + scatter, dot.y + 1}, back < 3 ? INK_FIRE : INK_SMOKE,
                  BEHIND);
}

static void draw_tail(const struct stage *stage, const struct lens *lens, const struct leg *leg,
                      const struct look *look)
{
    double ticks = ticks_flown(stage, leg);
    struct dot last = lens_dot(lens, along(&stage->turn, leg, ticks));

    for (int i = 1, back = 0; i < TAIL_TICKS * 8 && i < ticks * 8 && back < TAIL_DOTS; i++) {
        struct dot dot = lens_dot(lens, along(&stage->turn, leg, ticks - i / 8.0));

        if (dot.x != last.x || dot.y != last.y)
            plot_tail(lens, look, blast_ink(look->hue, leg->owner), dot, back++);
        last = dot;
    }
}

static void draw_body(const struct stage *stage, const struct lens *lens, const struct look *look,
                      int owner, struct place at, int facing)
{
    const struct style *style = &lens->canvas->style;
    struct dot dot = lens_dot(lens, at);
    int column = lens_column(lens, dot), row = lens_row(lens, dot);
    bool ascii = !style->utf8 || style->glyphs == GLYPHS_ASCII;

    for (const struct look_part *part = look->parts; part < look->parts + look->part_count; part++)
        lens_glyph(lens, column - facing * part->behind, row - part->above,
                   pen(blast_ink(part->hue, owner)), ascii ? part->ascii : (wchar_t)part->glyph);
    lens_glyph(lens, column, row, pen_bold(blast_ink(look->hue, owner)),
               look_glyph(look, style, stage_busy(stage) ? stage->now : 0));
}

static void draw_layer(const struct stage *stage, const struct lens *lens, int layer)
{
    const struct match *match = &stage->match;
    const struct turn *turn = &stage->turn;
    struct place at;

    for (const struct mine *mine = match->mines; mine < match->mines + match->mine_count; mine++) {
        const struct look *look = &match->setup.rules->projectiles[mine->projectile].look;

        if (look->layer == layer)
            draw_body(stage, lens, look, mine->owner, place_of(mine->at), 1);
    }
    for (const struct leg *leg = turn->legs; leg < turn->legs + turn->leg_count; leg++) {
        const struct look *look;

        if (!shells_place(stage, leg, &at))
            continue;
        look = &match->setup.rules->projectiles[leg->projectile].look;
        if (look->layer != layer)
            continue;
        if (!lens->canvas->style.still)
            draw_tail(stage, lens, leg, look);
        draw_body(stage, lens, look, leg->owner, at,
                  along(turn, leg, ticks_flown(stage, leg) - 1).x > at.x ? -1 : 1);
    }
}

void shells_draw(const struct stage *stage, const struct lens *lens, enum depth depth)
{
    const struct rules *rules = stage->match.setup.rules;
    int lowest = 0, highest = 0;

    for (int i = 0; i < rules->projectile_count; i++) {
        lowest = min(lowest, rules->projectiles[i].look.layer);
        highest = max(highest, rules->projectiles[i].look.layer);
    }
    for (int layer = lowest; layer <= highest; layer++)
        if ((layer < 0) == (depth == BEHIND))
            draw_layer(stage, lens, layer);
}

void shells_mark_strays(const struct stage *stage, const struct lens *lens)
{
    const struct turn *turn = &stage->turn;
    struct rect rect = lens->rect;
    struct place at;

    for (const struct leg *leg = turn->legs; leg < turn->legs + turn->leg_count; leg++) {
        if (!shells_place(stage, leg, &at) || lens_shows(lens, lens_dot(lens, at)))
            continue;

        struct dot dot = lens_dot(lens, at);
        int column = lens_column(lens, dot), row = lens_row(lens, dot);
        int last = rect.x + rect.width - 1;
        wchar_t arrow = column < rect.x ? L'←' : column > last ? L'→' : row < rect.y ? L'↑' : L'↓';

        lens_glyph(lens, clamp(column, rect.x, last), clamp(row, rect.y, rect.y + rect.height - 1),
                   pen_bold(cast_ink(leg->owner)), arrow);
    }
}
