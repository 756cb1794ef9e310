/* The subcommand `solve`. */
#include "modes/puzzle/puzzle.h"

#include "base/text.h"
#include "base/translate.h"
#include "cli/mode_command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "modes/puzzle/tui.h"
#include "modes/puzzle/verdict_text.h"
#include "os/workers.h"

#include <stdlib.h>

/* Each step starts its workers anew, so it needs enough jobs to be worth that. */
enum { JOBS_FOR_EACH_WORKER = 128 };

static const struct option_spec options[] = {
    {"effort", "N", N_("search for about N seconds of one core (default: 3 for one shot, else 20)"),
     0},
    {"jobs", "N", N_("processes to search in (default: one for each core)"), 0},
    {"json", NULL, N_("print JSON"), 0},
    {0},
};

static json_t *solution_to_json(const struct solution *solution, int index,
                                const struct rules *rules)
{
    json_t *causes = json_array();

    for (int i = 0; i < solution->chain.count; i++)
        json_array_append_new(causes, output_string(link_key(solution->chain.links[i], rules)));
    return json_pack("{s:s#, s:o, s:f, s:b, s:o}", "label", &(char){verdict_symbol(index)}, 1,
                     "causes", causes, "share", solution->share, "direct",
                     chain_is_direct(&solution->chain), "shots",
                     puzzle_script_to_json(&solution->script, rules));
}

static json_t *chart_to_json(const struct chart *chart, bool has_leeway)
{
    const struct leeway *leeway = &chart->leeway;
    json_t *rows = json_array();
    char row[ANGLES];

    for (int power = 0; power < POWERS; power++) {
        for (int angle = 0; angle < ANGLES; angle++)
            row[angle] = verdict_symbol(chart->marks[angle * POWERS + power]);
        json_array_append_new(rows, json_stringn(row, ANGLES));
    }
    return json_pack("{s:i, s:i, s:i, s:o, s:o}", "turn", chart->turn + 1, "angleStep", ANGLE_STEP,
                     "powerStep", POWER_STEP, "rows", rows, "leeway",
                     has_leeway ? json_pack("{s:[i, i], s:[i, i]}", "angle", leeway->angle.least,
                                            leeway->angle.most, "power", leeway->power.least,
                                            leeway->power.most)
                                : json_null());
}

static json_t *verdict_to_json(const struct verdict *verdict, const struct game *game)
{
    json_t *solutions = json_array(), *charts = json_array();
    bool solvable = verdict->solution_count > 0;

    for (int i = 0; i < verdict->solution_count; i++)
        json_array_append_new(solutions, solution_to_json(&verdict->solutions[i], i, game->rules));
    for (int i = 0; i < verdict->chart_count; i++)
        json_array_append_new(charts, chart_to_json(&verdict->charts[i], solvable));
    return json_pack(
        "{s:o, s:b, s:f, s:b, s:b, s:i, s:o, s:o, s:o, s:{s:i, s:I, s:I, s:i, s:i, s:b}}", "name",
        output_string(game->header.map), "solvable", solvable, "share", verdict->share, "waiting",
        verdict->waiting_solves, "directHit", verdict->hits_solve, "turns", game->map->goal.shots,
        "fewestTurns", solvable ? json_integer(verdict_fewest_turns(verdict)) : json_null(),
        "solutions", solutions, "charts", charts, "effort", "limit", verdict->effort, "shotsFlown",
        (json_int_t)verdict->toil.shots, "turnsPlayed", (json_int_t)verdict->toil.turns,
        "positionsSearched", verdict->coverage.surveyed, "positionsFound", verdict->coverage.found,
        "complete", verdict->coverage.whole);
}

static void print_line(void *context, enum verdict_tone tone, const char *line)
{
    (void)context;
    (void)tone;
    puts(line);
}

static bool solve(const struct game *game, int effort, int workers, bool as_json,
                  struct error *error)
{
    struct solver *solver = puzzle_solver(game, effort);
    bool ok = true;

    while (ok && !solver_verdict(solver)) {
        progress_draw((int)(PERCENT * solver_progress(solver)), PERCENT);
        ok = solver_advance(solver, (struct crew){workers, JOBS_FOR_EACH_WORKER * workers}, error);
    }
    progress_erase();
    if (ok && as_json)
        output_json(verdict_to_json(solver_verdict(solver), game));
    else if (ok)
        verdict_tell(solver_verdict(solver), &game->match, print_line, NULL);
    solver_free(solver);
    return ok;
}

static int run(const struct args *args)
{
    int effort = (int)args_number(args, "effort", 1, MAX_EFFORT, 0);
    int workers = (int)args_number(args, "jobs", 1, MAX_WORKERS, workers_available());
    struct header header;
    struct error error;

    header_init(&header);

    enum lookup lookup = puzzle_find(&header, args->operands[0], &error);
    if (lookup == LOOKUP_UNKNOWN)
        cli_usage(args, "%s", error.text);

    struct game *game = lookup == LOOKUP_FOUND ? puzzle_game(&header, "", &error) : NULL;
    if (lookup == LOOKUP_FOUND && !game)
        error_prefix(&error, "%s", args->operands[0]);

    bool ok = game && solve(game, effort, workers, args_value(args, "json"), &error);
    game_free(game);
    header_free(&header);
    return ok ? EXIT_SUCCESS : cli_fail(&error);
}

static const struct subcommand subcommand = {
    .name = "solve",
    .operands = "NAME|FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("search a puzzle for its solutions and its short cuts"),
    .options = options,
    .run = run,
};

const struct mode_command solve_command = {.subcommand = &subcommand, .listed_after = "check"};
