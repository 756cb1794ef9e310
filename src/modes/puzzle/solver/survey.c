#include "modes/puzzle/solver/survey.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/memory.h"
#include "ground/planes.h"
#include "modes/puzzle/solver/numbering.h"
#include "os/workers.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>
#include <string.h>

enum { IDLE = 0 }; /* the key, and the number, of the landing of all shots that change nothing */

struct landing {
    int arm;
    int first_finding; /* or -1 until it has been played */
    struct reach {
        int aim;   /* the one that is played */
        int count; /* of the aims that make the landing; may be 0 */
    } from[MAX_STATIONS];
};

enum survey_stage { SURVEY_FLYING, SURVEY_PLAYING, SURVEY_DONE };

struct survey {
    struct survey_brief brief;
    struct options options;
    struct lab *lab;
    enum survey_stage stage;
    int first_job, next_job, job_count; /* of the stage; `first_job` began the latest call */
    int64_t work;
    bool cut_short, out_of_work; /* the budget has ended some stage, and the present one */

    struct numbering keys; /* numbers the landings */
    struct landing *landings;
    int *order; /* in which the landings are played */
    struct finding *findings;
    size_t landing_capacity, finding_capacity;
    int finding_count;
    int first_landings[AIMS]; /* of each aim of the first arm from the first station */
};

/* What the two kinds of job send back. */
struct flights {
    struct toil toil;
    uint32_t keys[AIMS];
};

struct plays {
    struct toil toil;
    int count;
    struct finding findings[MAX_STATIONS]; /* only `count` of them are sent */
};

/* Whether a square round a point holds no liquid, and no solid but bedrock. */
static bool is_all_bedrock(const struct ground *ground, struct point at, int radius)
{
    int column = at.x / CELL_UNITS, row = at.y / CELL_UNITS;
    int left = max(column - radius, 0), right = min(column + radius, GRID_WIDTH - 1);

    for (int x = left; x <= right; x = (x | 63) + 1) {
        uint64_t columns = span_cells(x - x % 64, x, right);

        for (int y = max(row - radius, 0); y <= min(row + radius, GRID_HEIGHT - 1); y++) {
            int word = plane_word(x, y);

            if (~free_cells(ground, word) & ~cells_of(ground, word, BEDROCK) & columns)
                return false;
        }
    }
    return true;
}

static bool changes_nothing(const struct match *match, const struct detonation *detonation)
{
    const struct rules *rules = match->setup.rules;

    for (int i = 0; i < detonation->hook.count; i++) {
        enum verb verb = rules->actions[detonation->hook.first + i].verb;

        if (verb != DO_BLAST && verb != DO_CARVE && verb != DO_CONVERT && verb != DO_IGNITE &&
            verb != DO_PUSH && verb != DO_STATUS && verb != DO_FIRE && verb != DO_END)
            return false;
    }
    for (int tank = 0; tank < MAX_TANKS; tank++)
        if (match->tanks[tank].alive &&
            tank_distance(match->tanks[tank].at, detonation->at) < detonation->reach)
            return false;
    return rules->projectiles[detonation->projectile].motion != MOTION_LIE &&
           is_all_bedrock(&match->ground, detonation->at, detonation->radius);
}

/* The landing of the shot that the lab has flown. Its first and last detonations stand for all. */
static uint32_t landing_key(const struct survey *survey, int arm)
{
    const struct turn *turn = &survey->lab->turn;
    int grain = survey->brief.grain * CELL_UNITS, count = turn->detonation_count;
    bool idle = true;

    for (int i = 0; i < count && idle; i++)
        idle = changes_nothing(&survey->brief.from->match, &turn->detonations[i]);
    if (idle)
        return IDLE;

    struct point first = turn->detonations[0].at, last = turn->detonations[count - 1].at;
    uint32_t key = chance((uint32_t)arm, first.x / grain, first.y / grain, 0);
    if (count > 1)
        key = chance(key, last.x / (4 * grain), last.y / (4 * grain), 0);
    return key == IDLE ? 1 : key;
}

static void fly_job(void *context, int index, FILE *out)
{
    const struct survey *survey = context;
    const struct match *match = &survey->brief.from->match;
    int job = survey->first_job + index;
    int station = job / survey->options.arm_count, arm = job % survey->options.arm_count;
    struct toil before = survey->lab->toil;
    struct flights flights;
    struct trip trip;

    survey->lab->toil = (struct toil){0};
    trip_plan(match, match->active, &survey->options.stations[station].move, &trip);
    for (int aim = 0; aim < AIMS; aim++) {
        struct command command = options_command(&survey->options, station, arm, aim);
        bool hits = lab_fly(survey->lab, match, &command, &trip);

        flights.keys[aim] = hits || !survey->brief.hits_only ? landing_key(survey, arm) : IDLE;
    }
    flights.toil = survey->lab->toil;
    survey->lab->toil = before;
    fwrite(&flights, sizeof flights, 1, out);
}

static struct landing *landing_of(struct survey *survey, uint32_t key, int arm)
{
    int known = survey->keys.count, number = numbering_of(&survey->keys, key);

    if (number == known) {
        survey->landings = xreserve(survey->landings, &survey->landing_capacity, (size_t)known + 1,
                                    sizeof *survey->landings);
        survey->landings[number] = (struct landing){.arm = arm, .first_finding = -1};
    }
    return &survey->landings[number];
}

/* How far an aim is from 45 degrees to either side, where a shot is most forgiving. */
static int awkwardness(int aim)
{
    return abs(abs(aim / POWERS * ANGLE_STEP - ANGLE_MAX / 2) - ANGLE_MAX / 4);
}

/* Counts a job that has been done. Returns false once the work has passed `budget`. */
static bool count_job(struct survey *survey, struct toil toil, int64_t budget)
{
    toil_add(&survey->lab->toil, toil);
    survey->work += toil.work;
    survey->out_of_work = ++survey->next_job < survey->job_count && survey->work >= budget;
    return !survey->out_of_work;
}

static bool take_flights(void *context, int index, const char *result, size_t size,
                         struct error *error)
{
    struct survey *survey = context;
    int job = survey->first_job + index;
    int station = job / survey->options.arm_count, arm = job % survey->options.arm_count;
    struct flights flights;

    (void)error;
    memcpy(&flights, result, size);
    for (int aim = 0; aim < AIMS; aim++) {
        struct landing *landing = landing_of(survey, flights.keys[aim], arm);
        struct reach *reach = &landing->from[station];

        if (reach->count++ == 0 || awkwardness(aim) < awkwardness(reach->aim))
            reach->aim = aim;
        if (job == 0)
            survey->first_landings[aim] = (int)(landing - survey->landings);
    }
    return count_job(survey, flights.toil, survey->brief.budget / 3);
}

static void play_job(void *context, int index, FILE *out)
{
    const struct survey *survey = context;
    const struct options *options = &survey->options;
    int number = survey->order[survey->first_job + index];
    const struct landing *landing = &survey->landings[number];
    struct toil before = survey->lab->toil;
    struct point places[MAX_STATIONS];
    struct plays plays = {0};
    const struct upshot *shared = NULL; /* by the stations that have no bit in `apart` */
    unsigned apart = 0;

    survey->lab->toil = (struct toil){0};
    for (int station = 0; station < options->station_count; station++) {
        places[station] = options->stations[station].at;
        apart |= (unsigned)options->stations[station].eventful << station;
    }
    for (int station = 0; station < options->station_count; station++) {
        struct reach reach = landing->from[station];
        struct bystanders bystanders = {options->station_count, places, 0};

        if (reach.count == 0 && number != IDLE)
            continue;

        struct finding *finding = &plays.findings[plays.count++];
        finding->station = station;
        finding->aims = reach.count;
        finding->command = number == IDLE
                               ? options->stations[station].move
                               : options_command(options, station, landing->arm, reach.aim);
        if (shared && !(apart >> station & 1)) {
            finding->upshot = *shared;
            continue;
        }
        upshot_of(&finding->upshot, survey->lab, survey->brief.from, &finding->command,
                  survey->brief.rest, &bystanders);
        apart |= bystanders.disturbed;
        if (!(apart >> station & 1))
            shared = &finding->upshot;
    }
    plays.toil = survey->lab->toil;
    survey->lab->toil = before;
    fwrite(&plays, offsetof(struct plays, findings) + (size_t)plays.count * sizeof *plays.findings,
           1, out);
}

static bool take_plays(void *context, int index, const char *result, size_t size,
                       struct error *error)
{
    struct survey *survey = context;
    struct plays plays;

    (void)error;
    memcpy(&plays, result, size);
    survey->landings[survey->order[survey->first_job + index]].first_finding =
        survey->finding_count;
    survey->findings =
        xreserve(survey->findings, &survey->finding_capacity,
                 (size_t)survey->finding_count + MAX_STATIONS, sizeof *survey->findings);
    for (int i = 0; i < plays.count; i++)
        survey->findings[survey->finding_count++] = plays.findings[i];
    return count_job(survey, plays.toil, survey->brief.budget);
}

/* Waiting is played first, and the rest in a shuffled order, so any part of them is a fair sample.
 */
static void begin_playing(struct survey *survey)
{
    survey->stage = SURVEY_PLAYING;
    survey->next_job = 0;
    survey->job_count = survey->keys.count;
    survey->order = xcalloc((size_t)survey->job_count, sizeof *survey->order);
    for (int i = 0; i < survey->job_count; i++)
        survey->order[i] = i;
    shuffle(survey->order + 1, survey->job_count - 1, 0, 0, 0);
}

struct survey *survey_begin(const struct survey_brief *brief, struct lab *lab)
{
    struct survey *survey = xcalloc(1, sizeof *survey);

    survey->brief = *brief;
    survey->options = *brief->options;
    survey->lab = lab;
    survey->job_count = survey->options.station_count * survey->options.arm_count;
    landing_of(survey, IDLE, 0);
    return survey;
}

void survey_free(struct survey *survey)
{
    if (!survey)
        return;
    numbering_free(&survey->keys);
    free(survey->landings);
    free(survey->order);
    free(survey->findings);
    free(survey);
}

bool survey_advance(struct survey *survey, struct crew crew, struct error *error)
{
    bool flying = survey->stage == SURVEY_FLYING;
    const struct jobs jobs = {min(survey->job_count - survey->next_job, crew.most_jobs), survey,
                              flying ? fly_job : play_job, flying ? take_flights : take_plays};

    survey->first_job = survey->next_job;
    survey->out_of_work = false;
    if (!workers_run(&jobs, crew.workers, error) && !survey->out_of_work)
        return false;
    survey->cut_short |= survey->out_of_work;
    if (survey->next_job < survey->job_count && !survey->out_of_work)
        return true;
    if (flying)
        begin_playing(survey);
    else
        survey->stage = SURVEY_DONE;
    return true;
}

void survey_finish(struct survey *survey)
{
    struct error ignored; /* with no workers, only a lack of memory could fail a job */

    while (!survey_is_done(survey))
        survey_advance(survey, LONE_CREW, &ignored);
}

bool survey_is_done(const struct survey *survey)
{
    return survey->stage == SURVEY_DONE;
}

double survey_progress(const struct survey *survey)
{
    if (survey->stage != SURVEY_PLAYING)
        return survey->stage == SURVEY_DONE;
    return (double)survey->next_job / survey->job_count;
}

bool survey_is_whole(const struct survey *survey)
{
    return !survey->cut_short;
}

const struct finding *survey_findings(const struct survey *survey, int *count)
{
    *count = survey->finding_count;
    return survey->findings;
}

const struct finding *survey_finding_at(const struct survey *survey, int aim)
{
    int first = survey->landings[survey->first_landings[aim]].first_finding;

    return first < 0 ? NULL : &survey->findings[first];
}
