#include "base/arith.h"
#include "base/memory.h"
#include "base/translate.h"
#include "cli/arena_report.h"
#include "cli/expedition_options.h"
#include "cli/match_options.h"
#include "cli/runs_report.h"
#include "game/roster.h"
#include "os/workers.h"
#include "sim/mode.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_MATCHES = 100, MAX_MATCHES = 1000000, DEFAULT_SEED = 1, BAR_COLUMNS = 40 };

/* What a worker sends for each match, after any explanation. */
struct result {
    bool played;
    struct error error;
    struct arena_totals totals;
    struct run_totals runs;
};

struct run {
    struct arena arena;
    int matches;
    FILE *explanations; /* or NULL */
    bool shows_progress;
    struct result result;
    struct arena_totals totals;
    struct run_totals runs;
};

static void draw_progress(const struct run *run, int done)
{
    char bar[BAR_COLUMNS + 1] = "";

    if (!run->shows_progress)
        return;
    memset(bar, '#', (size_t)(BAR_COLUMNS * done / run->matches));
    fprintf(stderr, "\r[%-*s] %d/%d", BAR_COLUMNS, bar, done, run->matches);
}

static void erase_progress(const struct run *run)
{
    if (run->shows_progress)
        fprintf(stderr, "\r%*s\r", BAR_COLUMNS + (int)sizeof "[] 1000000/1000000", "");
}

static void play(void *context, int index, FILE *out)
{
    struct run *run = context;
    struct result *result = &run->result;

    result->played = run->arena.header.mode->solo
                         ? runs_play(&run->arena, index, &result->runs, &result->error)
                         : arena_play(&run->arena, index, &result->totals,
                                      run->explanations ? out : NULL, &result->error);
    fwrite(result, sizeof *result, 1, out);
}

static bool take(void *context, int index, const char *bytes, size_t size, struct error *error)
{
    struct run *run = context;
    size_t explained = size - sizeof run->result;

    memcpy(&run->result, bytes + explained, sizeof run->result);
    if (!run->result.played) {
        *error = run->result.error;
        return false;
    }
    arena_totals_merge(&run->totals, &run->result.totals);
    runs_merge(&run->runs, &run->result.runs);
    if (run->explanations) {
        erase_progress(run);
        fwrite(bytes, 1, explained, run->explanations);
        fputc('\n', run->explanations);
        fflush(run->explanations);
    }
    draw_progress(run, index + 1);
    return true;
}

static bool read_runner(const struct args *args, struct header *header, struct error *error)
{
    static const char *const barred[] = {"map", "mode", "rounds", "teams", "no-shop", "explain"};

    for (int i = 0; i < COUNT_OF(barred); i++)
        if (args_value(args, barred[i]))
            cli_usage(args, _("--%s does not go with --expedition"), barred[i]);
    if (args->operand_count != 1)
        cli_usage(args, _("--expedition takes one player, such as ai:5"));
    if (!expedition_options_read(args, NULL, header, error))
        return false;
    *header->operation = '\0';

    enum lookup lookup = roster_seat(&header->seats[0], args->operands[0], error);
    if (lookup == LOOKUP_UNKNOWN)
        cli_usage(args, "%s", error->text);
    if (args_value(args, "classes") && !roster_classes(header, args_value(args, "classes"), error))
        cli_usage(args, _("--classes: %s"), error->text);
    return lookup == LOOKUP_FOUND;
}

static bool read_players(const struct args *args, struct header *header, struct error *error)
{
    if (args_value(args, "tier") && !args_value(args, "expedition"))
        cli_usage(args, _("--tier needs --expedition"));
    if (args_value(args, "expedition") ? !read_runner(args, header, error)
                                       : !match_options_read(args, 0, 0, header, error))
        return false;
    for (int slot = 0; slot < header->seat_count; slot++)
        if (!*header->seats[slot].ai)
            cli_usage(args, _("'%s' is no computer player, such as ai:hard"),
                      header->seats[slot].name);
    if (!args_value(args, "seed"))
        header->map_seed = DEFAULT_SEED;
    return true;
}

static bool hold_matches(struct run *run, int workers, bool json, struct error *error)
{
    const struct header *header = &run->arena.header;
    const struct jobs jobs = {run->matches, run, play, take};
    struct game *sample = game_new(header, error); /* for its rules, which name the weapons */

    if (!sample)
        return false;
    draw_progress(run, 0);

    bool ok = workers_run(&jobs, workers, error);
    erase_progress(run);
    if (ok && header->mode->solo)
        (json ? runs_print_json : runs_print_text)(header, sample->rules, &run->runs);
    else if (ok)
        (json ? arena_print_json : arena_print_text)(header, sample->rules, &run->totals);
    game_free(sample);
    return ok;
}

static int run_arena(const struct args *args)
{
    int matches = (int)args_number(args, "matches", 1, MAX_MATCHES, DEFAULT_MATCHES);
    int workers = (int)args_number(args, "jobs", 1, MAX_WORKERS, 1);
    const char *record_dir = args_value(args, "record");
    bool json = args_value(args, "json");
    struct header header;
    struct error error;

    if (record_dir && !*record_dir)
        cli_usage(args, _("--record needs the name of a directory"));
    if (!read_players(args, &header, &error))
        return cli_fail(&error);

    struct run *run = xcalloc(1, sizeof *run);
    run->arena = (struct arena){header, record_dir};
    run->matches = matches;
    run->shows_progress = isatty(STDERR_FILENO);
    if (args_value(args, "explain"))
        run->explanations = json ? stderr : stdout;

    bool ok = hold_matches(run, workers, json, &error);
    header_free(&header);
    free(run);
    return ok ? EXIT_SUCCESS : cli_fail(&error);
}

static const struct option_spec options[] = {
    {"matches", "N", N_("how many to play (default: 100)"), 0},
    {"seed", "N", N_("the first map's seed (default: 1)"), 0},
    MATCH_OPTION_MAP,
    MATCH_OPTION_MODE,
    {"rules", "NAME", N_("standard (default), frontier, classic, arsenal, or a file"), 0},
    {"rounds", "N", N_("rounds in a match, 1 to 99 (default: 5, or 3 for frontier)"), 0},
    {"teams", "LIST", N_("each player's team, in order: 1,1,2,2"), 0},
    {"classes", "LIST", N_("each player's class, in order: scout,sapper"), 0},
    {"expedition", NULL, N_("have one player play whole runs instead"), 0},
    {"tier", "N", N_("the tier of those runs (default: 1)"), 0},
    {"no-shop", NULL, N_("play without the shop"), 0},
    {"jobs", "N", N_("matches to play at once (default: 1)"), 0},
    {"record", "DIR", N_("keep each match's replay there"), 0},
    {"explain", NULL, N_("print the nodes that led to each command"), 0},
    {"json", NULL, N_("print the results as JSON"), 0},
    {0},
};

const struct subcommand arena_subcommand = {
    .name = "arena",
    .operands = "ai:PLAYER ai:PLAYER...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = N_("pit computer players against each other, and report how they did"),
    .options = options,
    .run = run_arena,
};
