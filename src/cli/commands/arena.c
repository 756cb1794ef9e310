#include "base/arith.h"
#include "base/memory.h"
#include "base/translate.h"
#include "cli/arena_report.h"
#include "cli/match_options.h"
#include "game/roster.h"
#include "os/workers.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_MATCHES = 100, MAX_MATCHES = 1000000, DEFAULT_SEED = 1, BAR_COLUMNS = 40 };

/* What a worker sends for each match, after any explanation and before the mode's totals. */
struct result {
    bool played;
    struct error error;
    struct arena_totals totals;
};

struct tournament {
    struct arena arena;
    int matches;
    FILE *explanations; /* or NULL */
    bool shows_progress;
    struct result result;
    struct arena_totals totals;
    size_t mode_size; /* of the mode's own totals */
    void *mode_totals;
};

static void draw_progress(const struct tournament *tournament, int done)
{
    char bar[BAR_COLUMNS + 1] = "";

    if (!tournament->shows_progress)
        return;
    memset(bar, '#', (size_t)(BAR_COLUMNS * done / tournament->matches));
    fprintf(stderr, "\r[%-*s] %d/%d", BAR_COLUMNS, bar, done, tournament->matches);
}

static void erase_progress(const struct tournament *tournament)
{
    if (tournament->shows_progress)
        fprintf(stderr, "\r%*s\r", BAR_COLUMNS + (int)sizeof "[] 1000000/1000000", "");
}

static void play(void *context, int index, FILE *out)
{
    struct tournament *tournament = context;
    struct result *result = &tournament->result;
    void *mode_totals = xcalloc(1, tournament->mode_size);

    result->played = arena_play(&tournament->arena, index, &result->totals, mode_totals,
                                tournament->explanations ? out : NULL, &result->error);
    fwrite(result, sizeof *result, 1, out);
    fwrite(mode_totals, tournament->mode_size, 1, out);
    free(mode_totals);
}

static bool take(void *context, int index, const char *bytes, size_t size, struct error *error)
{
    struct tournament *tournament = context;
    size_t explained = size - tournament->mode_size - sizeof tournament->result;

    memcpy(&tournament->result, bytes + explained, sizeof tournament->result);
    if (!tournament->result.played) {
        *error = tournament->result.error;
        return false;
    }
    arena_totals_merge(&tournament->totals, &tournament->result.totals);
    arena_mode_totals_merge(tournament->mode_totals, bytes + size - tournament->mode_size,
                            tournament->mode_size);
    if (tournament->explanations) {
        erase_progress(tournament);
        fwrite(bytes, 1, explained, tournament->explanations);
        fputc('\n', tournament->explanations);
        fflush(tournament->explanations);
    }
    draw_progress(tournament, index + 1);
    return true;
}

/* A flag that has the name of a mode for one player chooses that mode. Returns it, or NULL. */
static const struct mode *flagged_mode(const struct args *args)
{
    for (const struct option_spec *option = args->subcommand->options; option->name; option++)
        if (args_value(args, option->name) && mode_find(option->name))
            return mode_find(option->name);
    return NULL;
}

static bool read_lone_player(const struct args *args, const struct mode *mode,
                             struct header *header, struct error *error)
{
    static const char *const barred[] = {"map", "mode", "rounds", "teams", "no-shop", "explain"};

    for (int i = 0; i < COUNT_OF(barred); i++)
        if (args_value(args, barred[i]))
            cli_usage(args, _("--%1$s does not go with --%2$s"), barred[i], mode->name);
    if (args->operand_count != 1)
        cli_usage(args, _("--%s takes one player, such as ai:5"), mode->name);
    if (!match_options_read_alone(args, mode, header, error))
        return false;

    enum lookup lookup = roster_seat(&header->seats[0], args->operands[0], error);
    if (lookup == LOOKUP_UNKNOWN)
        cli_usage(args, "%s", error->text);
    if (args_value(args, "classes") && !roster_classes(header, args_value(args, "classes"), error))
        cli_usage(args, _("--classes: %s"), error->text);
    return lookup == LOOKUP_FOUND;
}

static bool read_players(const struct args *args, struct header *header, struct error *error)
{
    const struct mode *mode = flagged_mode(args);

    if (args_value(args, "tier") && !mode)
        cli_usage(args, _("--tier needs --expedition"));
    if (mode ? !read_lone_player(args, mode, header, error)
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

static bool hold_matches(struct tournament *tournament, int workers, bool json, struct error *error)
{
    const struct header *header = &tournament->arena.header;
    const struct jobs jobs = {tournament->matches, tournament, play, take};
    struct game *sample = game_new(header, error); /* for its rules, which name the weapons */

    if (!sample)
        return false;
    draw_progress(tournament, 0);

    bool ok = workers_run(&jobs, workers, error);
    erase_progress(tournament);
    if (ok)
        (json ? arena_print_json : arena_print_text)(
            &(struct mode_findings){header, sample->rules, tournament->matches,
                                    tournament->mode_totals},
            &tournament->totals);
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

    struct tournament *tournament = xcalloc(1, sizeof *tournament);
    tournament->arena = (struct arena){header, record_dir};
    tournament->matches = matches;
    tournament->mode_size = mode_arena(header.mode)->totals_size;
    tournament->mode_totals = xcalloc(1, tournament->mode_size);
    tournament->shows_progress = isatty(STDERR_FILENO);
    if (args_value(args, "explain"))
        tournament->explanations = json ? stderr : stdout;

    bool ok = hold_matches(tournament, workers, json, &error);
    header_free(&header);
    free(tournament->mode_totals);
    free(tournament);
    return ok ? EXIT_SUCCESS : cli_fail(&error);
}

static const struct option_spec options[] = {
    {"matches", "N", N_("how many to play (default: 100)"), 0},
    {"seed", "N", N_("the first map's seed (default: 1)"), 0},
    MATCH_OPTION_MAP,
    MATCH_OPTION_MODE,
    {"rules", "NAME", N_("frontier (default), standard, classic, arsenal, or a mod"), 0},
    {"rounds", "N", N_("rounds in a match, 1 to 99 (default: 3, or 5 for standard)"), 0},
    {"teams", "LIST", N_("each player's team, in order: 1,1,2,2"), 0},
    {"classes", "LIST", N_("each player's class, in order: scout,sapper"), 0},
    {"expedition", NULL, N_("have one player play whole runs instead"), 0},
    {"tier", "N", N_("the tier, with --expedition (default: 1)"), 0},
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
