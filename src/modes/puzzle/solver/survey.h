/*
 * A survey tries every option of one turn. Flying a shot takes a microsecond or two, and playing
 * its turn a thousand times as long. So all shots are flown first, and those that come down in the
 * same small square make one landing, which is played once: for every station that can reach it,
 * too, unless it disturbs a tank that stands there. Shots that can change nothing count as waiting.
 */
#ifndef MODES_PUZZLE_SOLVER_SURVEY_H
#define MODES_PUZZLE_SOLVER_SURVEY_H

#include "base/error.h"
#include "modes/puzzle/solver/options.h"
#include "modes/puzzle/solver/upshot.h"

#include <limits.h>

/* How one call shares out its work. The results do not depend on it. */
struct crew {
    int workers;   /* processes */
    int most_jobs; /* a job flies all aims of one arm from one station, or plays one landing */
};

#define LONE_CREW ((struct crew){1, INT_MAX})

struct survey_brief {
    const struct position *from; /* must not change while the survey goes on */
    const struct options *options;
    const struct script *rest; /* the turns to play after each shot; may be NULL */
    int grain;                 /* the side of a landing's square, in cells */
    bool hits_only;            /* a shot that harms no target counts as waiting */
    int64_t budget;            /* work after which the remaining shots are left out */
};

/* The shots from one station that make one landing, and what comes of them. */
struct finding {
    struct command command; /* one of them, or a wait */
    int station;
    int aims; /* how many they are */
    struct upshot upshot;
};

struct survey;

struct survey *survey_begin(const struct survey_brief *brief, struct lab *lab);
void survey_free(struct survey *survey);

/* Does some jobs, and adds their toil to the lab's. Fails if a worker does. */
bool survey_advance(struct survey *survey, struct crew crew, struct error *error);
/* Does all the jobs that are left, in this process. */
void survey_finish(struct survey *survey);
bool survey_is_done(const struct survey *survey);
/* How far a survey has got, from 0 to 1. */
double survey_progress(const struct survey *survey);
/* Whether a survey that is done played every landing within its budget. */
bool survey_is_whole(const struct survey *survey);

/* The findings so far. They last as long as the survey. */
const struct finding *survey_findings(const struct survey *survey, int *count);
/* The finding of an aim of the first arm from the first station, or NULL if it was left out. */
const struct finding *survey_finding_at(const struct survey *survey, int aim);

#endif
