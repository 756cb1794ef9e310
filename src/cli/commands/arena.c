#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "cli/arena_report.h"
#include "cli/bot_options.h"
#include "cli/league_report.h"
#include "cli/match_options.h"
#include "cli/progress.h"
#include "game/computers.h"
#include "game/roster.h"
#include "os/dirs.h"
#include "os/workers.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_MATCHES = 100,
    DEFAULT_LEAGUE_MATCHES = 20,
    MAX_MATCHES = 1000000,
    DEFAULT_SEED = 1,
};

/* What a worker sends for each match, after any explanation and before the mode's totals. */
struct result {
    bool played;
    struct error error;
    struct arena_totals totals;
};

struct tournament {
    struct arena arena;
    struct league *league; /* or NULL; its pairings take the two seats of `arena` in turn */
    int matches;           /* in a league, for each pairing */
    FILE *explanations;    /* or NULL */
    struct result result;
    struct arena_totals totals;
    size_t mode_size; /* of the mode's own totals */
    void *mode_totals;
};

static int match_count(const struct tournament *tournament)
{
    return tournament->matches *
           (tournament->league ? league_pairing_count(tournament->league) : 1);
}

/* Seats a league's pairing, whose replays go into a folder of their own. The seats are only lent.
 */
static void seat_pairing(struct arena *arena, const struct league *league, int index,
                         char record_dir[PATH_SIZE])
{
    struct league_pairing pairing = league_pairing(league, index);

    for (int slot = 0; slot < COUNT_OF(pairing.players); slot++) {
        int team = arena->header.seats[slot].team;

        arena->header.seats[slot] = league->seats[pairing.players[slot]];
        arena->header.seats[slot].team = team;
        arena->bots.commands[slot] = league->commands[pairing.players[slot]];
    }
    if (arena->record_dir) {
        text_format(record_dir, PATH_SIZE, "%s/%d-%d", arena->record_dir, pairing.players[0] + 1,
                    pairing.players[1] + 1);
        arena->record_dir = record_dir;
    }
}

static void play(void *context, int index, FILE *out)
{
    struct tournament *tournament = context;
    struct result *result = &tournament->result;
    void *mode_totals = xcalloc(1, tournament->mode_size);
    struct arena arena = tournament->arena;
    char record_dir[PATH_SIZE];

    if (tournament->league)
        seat_pairing(&arena, tournament->league, index / tournament->matches, record_dir);
    result->played = arena_play(&arena, index % tournament->matches, &result->totals, mode_totals,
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
    if (tournament->league && tournament->totals.matches == tournament->matches) {
        league_add(tournament->league,
                   league_pairing(tournament->league, index / tournament->matches),
                   &tournament->totals);
        memset(&tournament->totals, 0, sizeof tournament->totals);
    }
    if (tournament->explanations) {
        progress_erase();
        fwrite(bytes, 1, explained, tournament->explanations);
        fputc('\n', tournament->explanations);
        fflush(tournament->explanations);
    }
    progress_draw(index + 1, match_count(tournament));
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

/* Exits if any option in `barred`, which ends in NULL, was given beside the option `flag`. */
static void bar_options(const struct args *args, const char *flag, const char *const barred[])
{
    for (; *barred; barred++)
        if (args_value(args, *barred))
            cli_usage(args, _("--%1$s does not go with --%2$s"), *barred, flag);
}

static bool read_seat(const struct args *args, struct seat *seat, const char *player,
                      struct error *error)
{
    enum lookup lookup = roster_seat(seat, player, error);

    if (lookup == LOOKUP_UNKNOWN)
        cli_usage(args, "%s", error->text);
    return lookup == LOOKUP_FOUND;
}

static void expect_computer(const struct args *args, const struct seat *seat)
{
    if (!*seat->ai)
        cli_usage(args, _("'%s' is no computer player, such as ai:5 or bot:./mine"), seat->name);
}

static bool read_lone_player(const struct args *args, const struct mode *mode,
                             struct header *header, struct error *error)
{
    bar_options(args, mode->name,
                (const char *const[]){"map", "mode", "rounds", "teams", "no-shop", "explain",
                                      "league", NULL});
    if (args->operand_count != 1)
        cli_usage(args, _("--%s takes one player, such as ai:5"), mode->name);
    if (!match_options_read_alone(args, mode, header, error))
        return false;
    if (!read_seat(args, &header->seats[0], args->operands[0], error))
        return false;
    if (args_value(args, "classes") && !roster_classes(header, args_value(args, "classes"), error))
        cli_usage(args, _("--classes: %s"), error->text);
    return true;
}

static bool read_players(const struct args *args, struct arena *arena, struct error *error)
{
    struct header *header = &arena->header;
    const struct mode *mode = flagged_mode(args);

    if (args_value(args, "tier") && !mode)
        cli_usage(args, _("--tier needs --expedition"));
    if (args_value(args, "twist") && !mode)
        cli_usage(args, _("--twist needs --expedition"));
    if (mode ? !read_lone_player(args, mode, header, error)
             : !match_options_read(args, 0, 0, header, error))
        return false;
    arena->bots = bot_options_seat_operands(args, header);
    for (int slot = 0; slot < header->seat_count; slot++)
        expect_computer(args, &header->seats[slot]);
    if (!args_value(args, "seed"))
        header->map_seed = DEFAULT_SEED;
    return true;
}

static bool read_league(const struct args *args, struct tournament *tournament, struct error *error)
{
    struct league *league = tournament->league = xcalloc(1, sizeof *league);
    struct args first_duel = *args;

    bar_options(args, "league", (const char *const[]){"teams", "classes", NULL});
    if (args->operand_count < MIN_PLAYERS || args->operand_count > MAX_LEAGUE_PLAYERS)
        cli_usage(args, _("a league takes %1$d to %2$d players, not %3$d"), MIN_PLAYERS,
                  MAX_LEAGUE_PLAYERS, args->operand_count);
    league->count = args->operand_count;
    if (tournament->matches > MAX_MATCHES / league_pairing_count(league))
        cli_usage(args, _("a league has at most %d matches in all"), MAX_MATCHES);
    for (int i = 0; i < league->count; i++) {
        league->commands[i] = bot_options_seat(args, &league->seats[i], args->operands[i]);
        if (!league->commands[i] && !read_seat(args, &league->seats[i], args->operands[i], error))
            return false;
        expect_computer(args, &league->seats[i]);
    }
    roster_number_seats(league->seats, league->count);
    first_duel.operand_count = MIN_PLAYERS;
    return read_players(&first_duel, &tournament->arena, error);
}

static bool hold_matches(struct tournament *tournament, int workers, bool json, struct error *error)
{
    const struct header *header = &tournament->arena.header;
    const struct jobs jobs = {match_count(tournament), tournament, play, take};
    struct game *sample = game_new(header, error); /* for its rules, which name the weapons */

    if (!sample)
        return false;
    progress_draw(0, match_count(tournament));
    tournament->arena.computers = computers_new();

    bool ok = workers_run(&jobs, workers, error);
    computers_free(tournament->arena.computers);
    progress_erase();
    if (ok && tournament->league) {
        league_rate(tournament->league);
        (json ? league_print_json : league_print_text)(tournament->league, header,
                                                       tournament->matches);
    } else if (ok) {
        (json ? arena_print_json : arena_print_text)(
            &(struct mode_findings){header, sample->rules, tournament->matches,
                                    tournament->mode_totals},
            &tournament->totals);
    }
    game_free(sample);
    return ok;
}

static void free_tournament(struct tournament *tournament)
{
    for (int i = 0; tournament->league && i < tournament->league->count; i++)
        seat_free(&tournament->league->seats[i]);
    header_free(&tournament->arena.header);
    free(tournament->league);
    free(tournament->mode_totals);
    free(tournament);
}

static int run_arena(const struct args *args)
{
    struct tournament *tournament = xcalloc(1, sizeof *tournament);
    struct arena *arena = &tournament->arena;
    int workers = (int)args_number(args, "jobs", 1, MAX_WORKERS, 1);
    bool json = args_value(args, "json"), league = args_value(args, "league");
    struct error error;

    tournament->matches = (int)args_number(args, "matches", 1, MAX_MATCHES,
                                           league ? DEFAULT_LEAGUE_MATCHES : DEFAULT_MATCHES);
    if (args_value(args, "explain"))
        tournament->explanations = json ? stderr : stdout;
    arena->same_error = args_value(args, "same-error");
    arena->record_dir = args_value(args, "record");
    if (arena->record_dir && !*arena->record_dir)
        cli_usage(args, _("--record needs the name of a directory"));

    bool ok = league ? read_league(args, tournament, &error) : read_players(args, arena, &error);
    if (ok) {
        tournament->mode_size = mode_arena(arena->header.mode)->totals_size;
        tournament->mode_totals = xcalloc(1, tournament->mode_size);
        ok = hold_matches(tournament, workers, json, &error);
    }
    free_tournament(tournament);
    return ok ? EXIT_SUCCESS : cli_fail(&error);
}

static const struct option_spec options[] = {
    {"matches", "N", N_("how many to play (default: 100)"), 0},
    {"seed", "N", N_("the first map's seed (default: 1)"), 0},
    MATCH_OPTION_MAP,
    MATCH_OPTION_MODE,
    MATCH_OPTION_RULES,
    MATCH_OPTION_ROUNDS,
    {"teams", "LIST", N_("each player's team, in order: 1,1,2,2"), 0},
    {"classes", "LIST", N_("each player's class, in order: scout,sapper"), 0},
    {"expedition", NULL, N_("have one player play whole runs instead"), 0},
    {"tier", "N", N_("the tier, with --expedition (default: 1)"), 0},
    {"twist", "N", N_("a twist of the daily run, with --expedition (default: none)"), 0},
    {"no-shop", NULL, N_("play without the shop"), 0},
    {"league", NULL, N_("have each two players fight --matches duels (default: 20)"), 0},
    {"same-error", NULL, N_("give every player, a bot too, the aiming error of rank 4"), 0},
    BOT_OPTION_TIME,
    {"jobs", "N", N_("matches to play at once (default: 1)"), 0},
    {"record", "DIR", N_("keep each match's replay there"), 0},
    {"explain", NULL, N_("print the nodes that led to each command"), 0},
    {"json", NULL, N_("print the results as JSON"), 0},
    {0},
};

const struct subcommand arena_subcommand = {
    .name = "arena",
    .operands = "PLAYER PLAYER...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = N_("pit opponents and bots against each other, and report how they did"),
    .print_operands = match_options_print_players,
    .options = options,
    .run = run_arena,
};
