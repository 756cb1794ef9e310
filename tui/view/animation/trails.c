#include "view/animation/trails.h"

#include "base/arith.h"
#include "base/text.h"
#include "view/label.h"

#include <limits.h>

/* In dots. */
enum { FRESH_SPACING = 3, FADED_SPACING = 5 };

enum { HALF_LABEL = 7 }; /* in columns */

void trails_clear(struct trails *trails)
{
    trails->shots = 0;
}

void trails_begin(struct trails *trails, const struct turn *turn)
{
    struct shot_path *path = &trails->ring[trails->shots++ % TRAILS_KEPT];

    path->slot = turn->slot;
    path->angle = turn->command.angle;
    path->power = turn->command.power;
    path->count = 0;
}

void trails_drop_newest(struct trails *trails)
{
    trails->ring[--trails->shots % TRAILS_KEPT] = (struct shot_path){.slot = NOBODY};
}

void trails_add_wave(struct trails *trails, const struct turn *turn)
{
    struct shot_path *path = &trails->ring[(trails->shots - 1) % TRAILS_KEPT];

    for (const struct leg *leg = turn->legs; leg < turn->legs + turn->leg_count; leg++) {
        for (int i = -1; leg->wave == turn->wave && i < leg->count && path->count < TRAIL_MARKS;
             i++) {
            struct place at = place_of(i < 0 ? leg->from : turn->points[leg->first + i]);

            path->marks[path->count++] = (struct mark){(float)at.x, (float)at.y, (int16_t)leg->wave,
                                                       (int16_t)(leg->start + i), i >= 0};
        }
    }
}

static struct place mark_place(const struct mark *mark)
{
    return (struct place){mark->x, mark->y};
}

void trails_walk(const struct shot_path *path, int wave, double tick, double gap,
                 void (*visit)(void *context, struct place at), void *context)
{
    double ahead = gap;

    for (const struct mark *mark = path->marks; mark < path->marks + path->count; mark++) {
        if (!mark->joined) /* or the dots of a leg would shift as the one before it grows */
            ahead = gap;
        if (!mark->joined || (mark->wave == wave && mark->tick > tick))
            continue;

        struct place from = mark_place(mark - 1), to = mark_place(mark);
        double length = vector_length(to.x - from.x, to.y - from.y);

        while (ahead <= length) {
            visit(context, place_between(from, to, ahead / length));
            ahead += gap;
        }
        ahead -= length;
    }
}

/* The number of the last shot that `slot` fired before shot number `shots`, or -1. */
static int last_shot_by(const struct trails *trails, int slot, int shots)
{
    for (int shot = shots - 1; shot >= max(trails->shots - TRAILS_KEPT, 0); shot--)
        if (trails->ring[shot % TRAILS_KEPT].slot == slot)
            return shot;
    return -1;
}

int trails_fading(const struct trails *trails, int shot, int own)
{
    if (shot == last_shot_by(trails, own, trails->shots))
        return 0;
    return trails->only_own ? TRAIL_FADED : trails->shots - 1 - shot;
}

struct plotting {
    const struct viewport *viewport;
    enum ink ink;
};

static void plot(void *context, struct place at)
{
    const struct plotting *plotting = context;

    viewport_plot(plotting->viewport, viewport_dot(plotting->viewport, at), plotting->ink, BEHIND);
}

void trails_draw(const struct trails *trails, const struct viewport *viewport, int wave,
                 double tick, int own)
{
    bool close_up = lround(viewport->rect.width * DOTS_ACROSS * viewport->scale) < GRID_WIDTH;

    for (int shot = max(trails->shots - TRAILS_KEPT, 0); shot < trails->shots; shot++) {
        const struct shot_path *path = &trails->ring[shot % TRAILS_KEPT];
        int fading = trails_fading(trails, shot, own);
        struct plotting plotting = {viewport, (fading ? INK_OLD_TRAIL : INK_TRAIL) + path->slot};

        if (fading < (close_up ? 1 : TRAIL_FADED))
            trails_walk(path, shot == trails->shots - 1 ? wave : INT_MAX, tick,
                        (fading ? FADED_SPACING + fading : FRESH_SPACING) * viewport->scale, plot,
                        &plotting);
    }
}

void trails_label(const struct trails *trails, const struct viewport *viewport, int slot)
{
    int shot = last_shot_by(trails, slot, trails->shots);
    struct dot top = {0, INT_MAX};
    char text[24];

    if (shot < 0)
        return;

    const struct shot_path *path = &trails->ring[shot % TRAILS_KEPT];
    for (int i = 0; i < path->count && (i == 0 || path->marks[i].joined); i++) { /* the first leg */
        struct dot dot = viewport_dot(viewport, mark_place(&path->marks[i]));

        if (viewport_shows(viewport, dot) && dot.y < top.y)
            top = dot;
    }
    text_format(text, sizeof text, "%d.%d° %d", path->angle / 10, path->angle % 10, path->power);
    if (top.y != INT_MAX)
        label_write(viewport, (struct dot){top.x, top.y - DOTS_DOWN}, pen(INK_TRAIL + slot), text);
}
