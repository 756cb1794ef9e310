#include "view/animation/effects.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/material_look.h"
#include "ground/liquid.h"
#include "view/label.h"

enum { SPEECH_MS = 3400, ROWS_ABOVE = 2, WRECK_RADIUS = 22, SMALLEST_RADIUS = 8 };

static void add_blast(struct effects *effects, struct blast blast)
{
    effects->blasts[effects->blast_count++ % MAX_BLASTS] = blast;
}

/* The way that a projectile was going as it went off, in radians; straight down if it lay still. */
static double heading(const struct turn *turn, const struct detonation *detonation)
{
    const struct leg *leg = &turn->legs[max(detonation->leg, 0)];

    if (detonation->leg < 0 || leg->count < 3)
        return M_PI / 2;

    struct point from = turn->points[leg->first + leg->count - 3];
    return atan2(detonation->at.y - from.y, detonation->at.x - from.x);
}

void effects_detonation(struct effects *effects, const struct rules *rules, const struct turn *turn,
                        const struct detonation *detonation, double now)
{
    const struct look *look = &rules->projectiles[detonation->projectile].look;
    int radius =
        detonation->radius > SMALLEST_RADIUS ? detonation->radius : detonation->reach / CELL_UNITS;

    if (look->impact == IMPACT_NONE)
        return;
    add_blast(effects, (struct blast){.impact = look->impact,
                                      .ink = blast_ink(look->hue, detonation->blame.by),
                                      .at = place_of(detonation->at),
                                      .radius = max(radius, SMALLEST_RADIUS),
                                      .heading = heading(turn, detonation),
                                      .born = now});
}

static struct caption *add_caption(struct effects *effects, struct place at, enum ink ink, int slot,
                                   double now)
{
    struct caption *caption = &effects->captions[effects->caption_count++ % MAX_CAPTIONS];

    *caption = (struct caption){.at = at,
                                .born = now,
                                .ends = now + CAPTION_MS,
                                .slot = slot,
                                .ink = ink,
                                .rows_above = ROWS_ABOVE};
    return caption;
}

void effects_caption(struct effects *effects, struct place at, enum ink ink, const char *text,
                     double now)
{
    struct caption *caption = add_caption(effects, at, ink, NOBODY, now);

    text_format(caption->text, sizeof caption->text, "%s", text);
}

void effects_speech(struct effects *effects, struct place at, enum ink ink, const char *words,
                    double now)
{
    struct caption *caption = add_caption(effects, at, ink, NOBODY, now);

    caption->ends = now + SPEECH_MS;
    caption->rows_above += 3;
    text_format(caption->text, sizeof caption->text, " \"%s\" ", words);
}

/* The word beside a figure of harm. A blast and a status have none. */
static const char *const cause_words[CAUSES] = {
    [CAUSE_FALL] = N_("fall"),      [CAUSE_BURIAL] = N_("buried"), [CAUSE_CRUSHING] = N_("crushed"),
    [CAUSE_WATER] = N_("drowning"), [CAUSE_LAVA] = N_("lava"),     [CAUSE_FIRE] = N_("burning"),
};

/* The caption to which a tank's harm is being added, or NULL. */
static struct caption *open_harm(struct effects *effects, int slot)
{
    for (int i = 0; i < min(effects->caption_count, MAX_CAPTIONS); i++)
        if (effects->captions[i].slot == slot && isinf(effects->captions[i].ends))
            return &effects->captions[i];
    return NULL;
}

static void add_harm(struct effects *effects, const struct event *event, struct place at,
                     double now)
{
    enum cause cause = event_spec(event->kind)->cause;
    struct caption *caption = open_harm(effects, event->slot);

    if (event->amount == 0)
        return;
    for (int i = 0; !caption && i < min(effects->caption_count, MAX_CAPTIONS); i++)
        if (effects->captions[i].slot == event->slot) /* an earlier turn's figure gives way */
            effects->captions[i].ends = fmin(effects->captions[i].ends, now);
    if (!caption)
        caption = add_caption(effects, at, INK_BAD, event->slot, now);
    caption->ends = INFINITY;
    caption->cause = caption->harm == 0 || caption->cause == cause ? cause : CAUSE_BLAST;
    caption->harm += event->amount;
    text_format(caption->text, sizeof caption->text, "-%d", caption->harm);
    if (cause_words[caption->cause])
        text_append(caption->text, sizeof caption->text, " %s", _(cause_words[caption->cause]));
}

void effects_follow_tank(struct effects *effects, int slot, struct place at)
{
    struct caption *caption = open_harm(effects, slot);

    if (caption)
        caption->at = at;
}

void effects_close_harm(struct effects *effects, double now)
{
    for (int i = 0; i < min(effects->caption_count, MAX_CAPTIONS); i++)
        if (isinf(effects->captions[i].ends))
            effects->captions[i].ends = now + CAPTION_MS;
}

void effects_event(struct effects *effects, const struct event *event, struct place at, double now)
{
    char text[16];

    text_format(text, sizeof text, "+%d", event->amount);
    if (event_spec(event->kind)->cause != HARMLESS && event->kind != EVENT_OUTOFMAP)
        add_harm(effects, event, at, now);
    else if (event->kind == EVENT_HEALED)
        effects_caption(effects, at, INK_GOOD, text, now);
    else if (event->kind == EVENT_BLOCKED)
        effects_caption(effects, at, blast_ink(HUE_ICE, event->slot), _("blocked"), now);
    else if (event->kind == EVENT_OBJECTDEAD)
        add_blast(effects, (struct blast){IMPACT_POP, INK_FLAME, at, SMALLEST_RADIUS, 0, now});
    else if (event->kind == EVENT_DEAD)
        add_blast(effects, (struct blast){IMPACT_SHOCK, blast_ink(HUE_OWNER, event->slot), at,
                                          WRECK_RADIUS, 0, now});
}

double effects_end(const struct effects *effects)
{
    double end = -INFINITY;

    for (int i = 0; i < min(effects->blast_count, MAX_BLASTS); i++)
        end = fmax(end, blast_end(&effects->blasts[i]));
    for (int i = 0; i < min(effects->caption_count, MAX_CAPTIONS); i++)
        end = fmax(end, effects->captions[i].ends);
    return end;
}

const struct blast *effects_mushroom(const struct effects *effects, double now)
{
    for (int i = effects->blast_count - 1; i >= max(effects->blast_count - MAX_BLASTS, 0); i--) {
        const struct blast *blast = &effects->blasts[i % MAX_BLASTS];

        if (blast->impact == IMPACT_MUSHROOM && now < blast_end(blast))
            return blast;
    }
    return NULL;
}

void effects_draw_blasts(const struct effects *effects, const struct viewport *viewport, double now)
{
    for (int i = max(effects->blast_count - MAX_BLASTS, 0); i < effects->blast_count; i++)
        blast_draw(&effects->blasts[i % MAX_BLASTS], viewport, now);
}

void effects_draw_captions(const struct effects *effects, const struct viewport *viewport,
                           double now)
{
    for (int i = max(effects->caption_count - MAX_CAPTIONS, 0); i < effects->caption_count; i++) {
        const struct caption *caption = &effects->captions[i % MAX_CAPTIONS];
        struct dot dot = viewport_dot(viewport, caption->at);

        dot.y -= DOTS_DOWN * caption->rows_above;
        if (now < caption->ends)
            label_write(viewport, dot, pen_bold(caption->ink), caption->text);
    }
}

void effects_splashes(struct effects *effects, const struct turn *turn, const struct ground *ground,
                      double now, double tick_ms)
{
    enum { SPLASH_RADIUS = 26, ABOVE = 8 };

    for (const struct leg *leg = turn->legs; leg < turn->legs + turn->leg_count; leg++) {
        enum material was = liquid_at(ground, leg->from.x / CELL_UNITS, leg->from.y / CELL_UNITS);

        for (int i = 0; i < leg->count && leg->wave == turn->wave && was == EMPTY; i++) {
            struct place at = place_of(turn->points[leg->first + i]);

            was = liquid_at(ground, (int)at.x, (int)at.y);
            if (was != EMPTY)
                add_blast(effects, (struct blast){IMPACT_DUST,
                                                  blast_ink(material_look(was)->hue, NOBODY),
                                                  {at.x, at.y - ABOVE},
                                                  SPLASH_RADIUS,
                                                  0,
                                                  now + (leg->start + i + 1) * tick_ms});
        }
    }
}
