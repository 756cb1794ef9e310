#include "modes/puzzle/solver/solver.h"

#include "base/arith.h"
#include "base/memory.h"

#include <stdlib.h>

/* The effort, and the grain in cells, for a puzzle of one shot and for a longer one. */
enum { SHORT_EFFORT = 3, SHORT_GRAIN = 6, LONG_EFFORT = 20, LONG_GRAIN = 12 };

enum {
    HITS_WORK = WORK_PER_SECOND / 4, /* for the search of direct hits */
    CHARTS_PART = 4,                 /* the charts get the effort divided by this */
    MAX_ALIASES = 64,
};

enum solver_stage { SOLVER_HITTING, SOLVER_SEARCHING, SOLVER_CHARTING, SOLVER_DONE };

/* A chain of causes that was found, and the one that is left of it once its script is polished. */
struct alias {
    uint32_t found, polished;
};

struct solver {
    enum solver_stage stage;
    bool only_trivial;
    int grain;
    struct script recorded;
    struct verdict verdict;
    int alias_count;
    struct alias aliases[MAX_ALIASES];
    struct search *search;

    struct survey *survey; /* of the chart that is being made */
    struct script charted; /* the script whose shots are charted */
    struct script rest;    /* its turns after the shot that is being charted */
    struct position start, before_shot;
    struct lab lab;
};

int verdict_fewest_turns(const struct verdict *verdict)
{
    int fewest = MAX_GOAL_SHOTS;

    for (int i = 0; i < verdict->solution_count; i++)
        fewest = min(fewest, verdict->solutions[i].script.count);
    return fewest;
}

static int find_solution(const struct verdict *verdict, uint32_t key)
{
    for (int i = 0; i < verdict->solution_count; i++)
        if (chain_key(&verdict->solutions[i].chain) == key)
            return i;
    return MARK_OTHER_SOLUTION;
}

/* Polishes the script of a way, and counts the way under the chain of causes that is then left. */
static void add_way(struct solver *solver, struct way way)
{
    struct verdict *verdict = &solver->verdict;
    struct lab *lab = &solver->lab;

    if (!polish_script(lab, &solver->start, &way.script))
        return;

    struct solution solution = {chain_concluded(&lab->now.chain, &lab->now.match), way.share,
                                way.script};
    uint32_t key = chain_key(&solution.chain);
    int index = find_solution(verdict, key);

    verdict->hits_solve |= chain_is_direct(&solution.chain);
    if (solver->alias_count < MAX_ALIASES)
        solver->aliases[solver->alias_count++] = (struct alias){way.key, key};
    if (index >= 0) {
        solution.share += verdict->solutions[index].share;
        if (solution.chain.shots >= verdict->solutions[index].chain.shots)
            verdict->solutions[index].share = solution.share;
        else
            verdict->solutions[index] = solution;
    } else if (verdict->solution_count < MAX_SOLUTIONS) {
        verdict->solutions[verdict->solution_count++] = solution;
    }
}

static void sort_solutions(struct verdict *verdict)
{
    for (int i = 1; i < verdict->solution_count; i++) {
        struct solution solution = verdict->solutions[i];
        int place = i;

        for (; place > 0 && verdict->solutions[place - 1].share < solution.share; place--)
            verdict->solutions[place] = verdict->solutions[place - 1];
        verdict->solutions[place] = solution;
    }
}

/* Takes the ways of the search that has ended. Those of direct hits alone are given no share. */
static void take_ways(struct solver *solver)
{
    int count;
    struct way *ways = search_ways(solver->search, &count);

    for (int i = 0; i < count; i++) {
        if (solver->stage == SOLVER_HITTING)
            ways[i].share = 0;
        solver->verdict.share += ways[i].share;
        if (i < 2 * MAX_SOLUTIONS)
            add_way(solver, ways[i]);
    }
    if (solver->verdict.share > 1)
        solver->verdict.share = 1;
    solver->verdict.coverage = search_coverage(solver->search);
    sort_solutions(&solver->verdict);
    search_free(solver->search);
    solver->search = NULL;
    free(ways);
}

static int count_shots(const struct script *script)
{
    int shots = 0;

    for (int i = 0; i < script->count; i++)
        shots += !script->turns[i].hold;
    return shots;
}

/* Begins the chart of the first shot from the turn `index` on, or ends the solver's work. */
static void begin_chart(struct solver *solver, int index)
{
    struct verdict *verdict = &solver->verdict;
    struct lab *lab = &solver->lab;
    struct script before = solver->charted;
    struct options options;

    while (index < before.count && before.turns[index].hold)
        index++;
    if (solver->only_trivial || index == before.count || verdict->chart_count == MAX_CHARTS) {
        verdict->toil = lab->toil;
        solver->stage = SOLVER_DONE;
        return;
    }
    verdict->charts[verdict->chart_count].turn = index;
    solver->rest.count = 0;
    for (int i = index + 1; i < before.count; i++)
        solver->rest.turns[solver->rest.count++] = before.turns[i];
    before.count = index;
    lab_copy(lab, &lab->now, &solver->start);
    lab_play_script(lab, &before, 0);
    lab_copy(lab, &solver->before_shot, &lab->now);
    options_of_command(&options, &solver->before_shot.match, &solver->charted.turns[index]);

    int64_t budget = (int64_t)verdict->effort * WORK_PER_SECOND / CHARTS_PART;
    solver->survey = survey_begin(
        &(struct survey_brief){.from = &solver->before_shot,
                               .options = &options,
                               .rest = &solver->rest,
                               .grain = LONG_GRAIN,
                               .budget = budget / min(count_shots(&solver->charted), MAX_CHARTS)},
        lab);
    solver->stage = SOLVER_CHARTING;
}

/* `idle` is the upshot of the same script without the shot. */
static int mark_of(const struct solver *solver, const struct upshot *upshot,
                   const struct upshot *idle)
{
    uint32_t key = chain_key(&upshot->chain);

    if (upshot->solved) {
        for (int i = 0; i < solver->alias_count && find_solution(&solver->verdict, key) < 0; i++)
            if (solver->aliases[i].found == key)
                key = solver->aliases[i].polished;
        return find_solution(&solver->verdict, key);
    }
    if (upshot->ruinous && !idle->ruinous)
        return MARK_RUIN;
    if (upshot->hp_left < idle->hp_left)
        return MARK_HARM;
    return upshot->stir == STIR_NONE ? MARK_NOTHING : MARK_GROUND;
}

/* How many aims near one, itself among them, belong to the first solution. */
static int company(const struct chart *chart, int aim)
{
    enum { AROUND = 2 };
    int angle = aim / POWERS, power = aim % POWERS, count = 0;

    for (int a = max(angle - AROUND, 0); a <= min(angle + AROUND, ANGLES - 1); a++)
        for (int p = max(power - AROUND, 0); p <= min(power + AROUND, POWERS - 1); p++)
            count += chart->marks[a * POWERS + p] == 0 ? 1 + (a == angle) : 0;
    return count;
}

/* Moves a charted shot of the first solution to the most forgiving part of its chart. */
static void centre_shot(struct solver *solver, struct chart *chart)
{
    struct script *script = &solver->charted, moved = *script;
    int best = -1, most = 0;

    for (int aim = 0; aim < AIMS; aim++) {
        if (chart->marks[aim] == 0 && company(chart, aim) > most) {
            most = company(chart, aim);
            best = aim;
        }
    }
    if (best >= 0) {
        options_aim(&moved.turns[chart->turn], best);
        if (lab_solves(&solver->lab, &solver->start, &moved) &&
            solver->lab.now.match.round_turn == script->count)
            *script = moved;
    }
    chart->leeway = polish_aim(&solver->lab, &solver->start, script, chart->turn);
    solver->verdict.solutions[0].script = *script;
}

static void take_chart(struct solver *solver)
{
    struct chart *chart = &solver->verdict.charts[solver->verdict.chart_count++];
    int count;
    const struct finding *idle = survey_findings(solver->survey, &count);

    for (int aim = 0; aim < AIMS; aim++) {
        const struct finding *finding = survey_finding_at(solver->survey, aim);

        chart->marks[aim] =
            (int8_t)(finding ? mark_of(solver, &finding->upshot, &idle->upshot) : MARK_UNTRIED);
    }
    survey_free(solver->survey);
    solver->survey = NULL;
    if (solver->verdict.solution_count > 0)
        centre_shot(solver, chart);
    begin_chart(solver, chart->turn + 1);
}

static void end_search(struct solver *solver)
{
    struct verdict *verdict = &solver->verdict;

    take_ways(solver);
    if (solver->stage == SOLVER_HITTING && !solver->only_trivial) {
        solver->stage = SOLVER_SEARCHING;
        solver->search = search_begin(
            &(struct search_brief){.start = &solver->start,
                                   .lead = &solver->recorded,
                                   .grain = solver->grain,
                                   .budget = (int64_t)verdict->effort * WORK_PER_SECOND},
            &solver->lab);
        return;
    }
    solver->charted =
        verdict->solution_count ? verdict->solutions[0].script : (struct script){.count = 1};
    begin_chart(solver, 0);
}

struct solver *solver_begin(const struct solver_brief *brief)
{
    struct solver *solver = xcalloc(1, sizeof *solver);
    bool is_short = brief->match->setup.map->goal.shots == 1;

    match_copy(&solver->start.match, brief->match);
    solver->only_trivial = brief->only_trivial;
    solver->grain = is_short ? SHORT_GRAIN : LONG_GRAIN;
    solver->verdict.effort = brief->effort ? brief->effort : is_short ? SHORT_EFFORT : LONG_EFFORT;
    add_way(solver, (struct way){0});
    solver->verdict.waiting_solves = solver->verdict.solution_count > 0;
    if (brief->recorded && !brief->only_trivial) {
        solver->recorded = *brief->recorded;
        add_way(solver, (struct way){.script = solver->recorded});
    }
    solver->search = search_begin(
        &(struct search_brief){
            .start = &solver->start, .hits_only = true, .grain = SHORT_GRAIN, .budget = HITS_WORK},
        &solver->lab);
    return solver;
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    search_free(solver->search);
    survey_free(solver->survey);
    free(solver);
}

bool solver_advance(struct solver *solver, struct crew crew, struct error *error)
{
    if (solver->search) {
        if (!search_advance(solver->search, crew, error))
            return false;
        if (search_is_done(solver->search))
            end_search(solver);
    } else if (solver->survey) {
        if (!survey_advance(solver->survey, crew, error))
            return false;
        if (survey_is_done(solver->survey))
            take_chart(solver);
    }
    return true;
}

const struct verdict *solver_finish(struct solver *solver)
{
    struct error ignored; /* with no workers, only a lack of memory could fail a job */

    while (solver->stage != SOLVER_DONE)
        solver_advance(solver, LONE_CREW, &ignored);
    return &solver->verdict;
}

double solver_progress(const struct solver *solver)
{
    const double searching = 1 - 1.0 / CHARTS_PART;

    if (solver->stage == SOLVER_SEARCHING)
        return searching * search_progress(solver->search);
    if (solver->stage == SOLVER_CHARTING)
        return searching + (1 - searching) *
                               (solver->verdict.chart_count + survey_progress(solver->survey)) /
                               min(count_shots(&solver->charted), MAX_CHARTS);
    return solver->stage == SOLVER_DONE;
}

const struct verdict *solver_verdict(const struct solver *solver)
{
    return solver->stage == SOLVER_DONE ? &solver->verdict : NULL;
}
