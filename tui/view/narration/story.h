/* A story is what the message row says: a few sentences, with what matters most first. */
#ifndef VIEW_NARRATION_STORY_H
#define VIEW_NARRATION_STORY_H

#include "view/narration/narration.h"

enum { STORY_SENTENCES = 8 };

enum weight {
    WEIGHT_NONE,   /* it is not worth telling */
    WEIGHT_DETAIL, /* a skill, or the loss of an object */
    WEIGHT_SHOT,   /* what was fired, and where it fell */
    WEIGHT_NEWS,
    WEIGHT_HARM, /* from here up, a sentence may take a second row */
    WEIGHT_KILL,
    WEIGHT_OWN_HARM, /* to a player who lives on among machines */
    WEIGHT_RESULT,
};

/* All zeroes is an empty story. */
struct story {
    int count;
    struct sentence {
        enum weight weight;
        char text[NARRATION_SIZE];
    } sentences[STORY_SENTENCES];
};

/* Adds a sentence after those that weigh as much, unless it is empty. A full story loses its last.
 */
void story_add(struct story *story, enum weight weight, const char *text);

static inline bool story_tells_of_harm(const struct story *story)
{
    return story->count > 0 && story->sentences[0].weight >= WEIGHT_HARM;
}

/* An event as it is shown. A tank with no seat may be blown up many times over, so its harm stops
 * at its HP. */
struct event story_shown_event(const struct match *match, const struct event *event);

/*
 * Replaces a story with that of a turn so far. Each tank's harm is one figure, and the worst that
 * the ground did is told with what led to it. `before` is the ground as the turn found it.
 */
void story_of_turn(struct story *story, const struct player_names *names, const struct match *match,
                   const struct recap *recap, const struct turn *turn, const struct ground *before);

#endif
