/* Short-lived pictures on the battlefield: explosions, and the numbers that float over it. */
#ifndef VIEW_ANIMATION_EFFECTS_H
#define VIEW_ANIMATION_EFFECTS_H

#include "sim/turn.h"
#include "view/animation/blast.h"

enum { MAX_BLASTS = 48, MAX_CAPTIONS = 16, CAPTION_MS = 2200 };

struct caption {
    struct place at;
    double born, ends; /* a tank's harm ends at INFINITY, until effects_close_harm() */
    int slot, harm;    /* all of a turn's harm to one tank adds up in one caption */
    enum cause cause;  /* of that harm; CAUSE_BLAST if it has several */
    enum ink ink;
    int rows_above;
    char text[128];
};

/* How much of a caption's last CAPTION_MS has passed. From 1 up it is gone. */
static inline double caption_progress(const struct caption *caption, double now)
{
    return fmax(1 - (caption->ends - now) / CAPTION_MS, 0);
}

/* A plain value, all zeroes when empty. When it is full, the oldest gives way. */
struct effects {
    struct blast blasts[MAX_BLASTS];
    struct caption captions[MAX_CAPTIONS];
    int blast_count, caption_count; /* ever added; the arrays are rings */
};

void effects_detonation(struct effects *effects, const struct rules *rules, const struct turn *turn,
                        const struct detonation *detonation, double now);
/* `at` is where the event's tank or object stands. */
void effects_event(struct effects *effects, const struct event *event, struct place at, double now);
/* Keeps the figure of a tank's harm, if that is still growing, with the tank. */
void effects_follow_tank(struct effects *effects, int slot, struct place at);
/* Lets the figures of harm fade, as no more will be added to them. */
void effects_close_harm(struct effects *effects, double now);
void effects_caption(struct effects *effects, struct place at, enum ink ink, const char *text,
                     double now);

/* Words in quotation marks, above any caption. */
void effects_speech(struct effects *effects, struct place at, enum ink ink, const char *words,
                    double now);

/* When the last of the effects will have gone. */
double effects_end(const struct effects *effects);
/* The newest mushroom cloud that still stands, or NULL. */
const struct blast *effects_mushroom(const struct effects *effects, double now);

void effects_draw_blasts(const struct effects *effects, const struct viewport *viewport,
                         double now);
void effects_draw_captions(const struct effects *effects, const struct viewport *viewport,
                           double now);

/* Notes where the shells of the wave that now sets off will enter a liquid. */
void effects_splashes(struct effects *effects, const struct turn *turn, const struct ground *ground,
                      double now, double tick_ms);

#endif
