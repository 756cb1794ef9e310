/*
 * A day's puzzle is found, and not designed. The date picks a landscape of structures and a weapon,
 * and a sturdy tank is stood at each place where one could start. One survey tells what every shot
 * does to each of them. The two shots that bring the most down on them are the solution: the tanks
 * that they harm become the targets, with a little less HP than they lose, and one that another
 * good shot would harm becomes a friend. The solver then has to prove the result. If it cannot, the
 * date picks another landscape.
 */
#include "modes/puzzle/daily.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/rules/rule_file.h"
#include "ground/planes.h"
#include "landscape/structures/layout.h"
#include "modes/puzzle/puzzle_game.h"
#include "os/calendar.h"
#include "os/workers.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char name_prefix[] = "daily-", rules_id[] = "frontier@2";
static const char *const landscapes[] = {"opencast@1", "millrace@1", "oilfield@1"};
static const char *const weapons[] = {"borer", "digger", "roller", "solvent", "torch", "shockwave"};

enum {
    DAILY_SALT = 0xDA17,
    MOST_CANDIDATES = 40,
    SHOTS = 2,
    TANKS = MAX_SEATS, /* the player's is the first */
    STURDY_HP = 999,
    FRIEND_HP = 10,
    LEAST_HP = 20,   /* of a target */
    HP_PERCENT = 70, /* a target's HP, of what the solution takes from it */
    GRAIN = 20,
    SURVEY_WORK = WORK_PER_SECOND / 2,
    LEAST_AIMS = 3, /* that must make a landing of the solution */
    LEAST_POWER_LEEWAY = 20,
};

/* What a date picks for one try at making its puzzle. */
struct candidate {
    const char *landscape, *weapon;
    uint32_t seed;
    struct spot places[TANKS];
    int hp[TANKS]; /* 0 for a tank that is left out */
    int friend;    /* an index in `places`, or 0 for none */
    struct script solution;
};

/* What one landing does to each of the sturdy tanks. */
struct blow {
    struct command command;
    int aims;
    int harm[TANKS];
    unsigned hit;     /* a bit for each tank that the shot's own blast reaches */
    unsigned victims; /* a bit for each tank that the ground harms more than any hit does */
};

void daily_puzzle_name(char name[KEY_SIZE], uint32_t day)
{
    text_format(name, KEY_SIZE, "%s%04d-%02d-%02d", name_prefix, (int)(day / 10000),
                (int)(day / 100 % 100), (int)(day % 100));
}

uint32_t daily_puzzle_day(const char *name)
{
    char noon[CALENDAR_SIZE], written[KEY_SIZE];
    time_t when;

    if (strncmp(name, name_prefix, strlen(name_prefix)) != 0)
        return 0;
    text_format(noon, sizeof noon, "%sT12:00:00Z", name + strlen(name_prefix));
    if (!calendar_parse(noon, &when))
        return 0;
    daily_puzzle_name(written, calendar_utc_day(when));
    return strcmp(written, name) == 0 ? calendar_utc_day(when) : 0;
}

static json_t *spawns_of(const struct candidate *candidate)
{
    json_t *spawns = json_array();

    for (int i = 0; i < TANKS; i++)
        if (candidate->hp[i] > 0)
            json_array_append_new(spawns,
                                  json_pack("{s:i, s:i, s:i, s:b}", "x", candidate->places[i].x,
                                            "y", candidate->places[i].y, "hp", candidate->hp[i],
                                            "ally", i > 0 && i == candidate->friend));
    return spawns;
}

/* The game of a candidate as it stands, on the structures of `layout`. Returns NULL if there is
 * none. */
static struct game *game_of(const struct candidate *candidate, const struct layout *layout)
{
    struct map_object objects[MAX_LAYOUT_OBJECTS];
    json_t *placed = json_array();
    struct header header;
    struct error ignored;

    for (int i = 0, count = layout_objects(layout, objects); i < count; i++)
        json_array_append_new(placed, json_pack("{s:s, s:i, s:i}", "type", objects[i].type, "x",
                                                objects[i].at.x, "y", objects[i].at.y));
    header_init(&header);
    content_set_map(
        &header, "candidate",
        json_pack(
            "{s:s, s:s, s:{s:s, s:I}, s:o, s:o, s:{s:s, s:i, s:{s:i}}}", "title",
            N_("The daily puzzle"), "blurb",
            N_("No hit is enough. Find what would come down on each target, and what holds it up."),
            "ground", "landscape", candidate->landscape, "seed", (json_int_t)candidate->seed,
            "spawns", spawns_of(candidate), "objects", placed, "puzzle", "rules", rules_id, "shots",
            SHOTS, "stock", candidate->weapon, 1));

    struct game *game = puzzle_game(&header, "", &ignored);
    header_free(&header);
    return game;
}

/* Picks the landscape, the weapon and the places of a candidate. Returns false if there are too
 * few. */
static bool lay_out(struct candidate *candidate, struct layout *layout,
                    const struct structures *structures, uint32_t day, int number)
{
    struct draws draws = {chance(day, number, DAILY_SALT, 0), 0};
    struct spot places[TANKS];

    *candidate = (struct candidate){0};
    candidate->landscape = landscapes[draw_number(&draws, 0, COUNT_OF(landscapes) - 1)];
    candidate->weapon = weapons[draw_number(&draws, 0, COUNT_OF(weapons) - 1)];
    candidate->seed = draw_seed(&draws);
    layout_plan(layout, landscape_find(candidate->landscape, NAME_STORED), structures,
                candidate->seed);
    if (!layout_starts(layout, TANKS, places))
        return false;

    bool from_right = draw_number(&draws, 0, 1);
    for (int i = 0; i < TANKS; i++) {
        candidate->places[i] = places[from_right ? TANKS - 1 - i : i];
        candidate->hp[i] = i > 0 ? STURDY_HP : 100;
    }
    return true;
}

static int harm_to(const struct chain *chain, int slot)
{
    int harm = 0;

    for (int kind = 0; kind < HARM_KINDS; kind++)
        harm += chain->harm[slot][kind];
    return harm;
}

/* Turns findings into blows. `least_hp` gets the HP that each tank needs to outlast any hit. */
static void weigh(struct blow blows[], const struct finding findings[], int count,
                  int least_hp[TANKS])
{
    for (int tank = 0; tank < TANKS; tank++)
        least_hp[tank] = LEAST_HP;
    for (int i = 0; i < count; i++) {
        const struct chain *chain = &findings[i].upshot.chain;

        blows[i] = (struct blow){.command = findings[i].command, .aims = findings[i].aims};
        for (int tank = 0; tank < TANKS; tank++) {
            blows[i].harm[tank] = harm_to(chain, tank);
            blows[i].hit |= (unsigned)(chain->harm[tank][HARM_HIT] > 0) << tank;
            if (chain_chief_harm(chain, tank) == HARM_HIT)
                least_hp[tank] = max(least_hp[tank], blows[i].harm[tank] + 2);
        }
    }
    for (int i = 0; i < count; i++)
        for (int tank = 1; tank < TANKS && !blows[i].hit && blows[i].harm[0] == 0; tank++)
            blows[i].victims |=
                (unsigned)(blows[i].harm[tank] * HP_PERCENT / PERCENT >= least_hp[tank]) << tank;
}

/* How good a solution two blows make, or 0 if they make none. */
static int merit_of(const struct blow *first, const struct blow *second)
{
    enum { FOR_A_TARGET = 40, FOR_THE_WEAPON = 15, MOST_FOR_AIMS = 20 };
    int aims = min(first->aims, second->aims);

    if (!first->victims || !second->victims || first->victims & second->victims ||
        second->command.weapon != 0 || aims < LEAST_AIMS)
        return 0;
    return FOR_A_TARGET * count_cells(first->victims | second->victims) +
           FOR_THE_WEAPON * (first->command.weapon != 0) + min(aims, MOST_FOR_AIMS);
}

/* The tank that is no target, and that the most shots at a target's ground would harm; or 0. */
static int choose_friend(const struct blow blows[], int count, unsigned targets, unsigned spared)
{
    int friend = 0, most = 0;

    for (int tank = 1; tank < TANKS; tank++) {
        int aims = 0;

        for (int i = 0; i < count && spared >> tank & 1; i++)
            aims +=
                blows[i].victims & targets && blows[i].harm[tank] >= FRIEND_HP ? blows[i].aims : 0;
        if (aims > most) {
            most = aims;
            friend = tank;
        }
    }
    return friend;
}

/* Gives a candidate its solution, its targets and its friend. Returns false if no two blows will
 * do. */
static bool cast(struct candidate *candidate, const struct blow blows[], int count)
{
    const struct blow *first = NULL, *second = NULL;
    unsigned spared = 0;
    int best = 0;

    for (int i = 0; i < count * count; i++) {
        if (merit_of(&blows[i / count], &blows[i % count]) > best) {
            first = &blows[i / count];
            second = &blows[i % count];
            best = merit_of(first, second);
        }
    }
    if (!first || !second)
        return false;
    for (int tank = 1; tank < TANKS; tank++) {
        const struct blow *fatal = first->victims >> tank & 1 ? first : second;

        candidate->hp[tank] =
            fatal->victims >> tank & 1 ? fatal->harm[tank] * HP_PERCENT / PERCENT : 0;
        spared |= (unsigned)(first->harm[tank] + second->harm[tank] == 0) << tank;
    }
    candidate->friend = choose_friend(blows, count, first->victims | second->victims, spared);
    if (candidate->friend)
        candidate->hp[candidate->friend] = FRIEND_HP;
    candidate->solution = (struct script){SHOTS, {first->command, second->command}};
    return true;
}

/* What making a puzzle needs, beside its candidates. Large: keep it off the stack. */
struct workbench {
    struct crew crew;
    struct layout layout;
    struct position start;
    struct lab lab;
    bool failed; /* a worker has, and `error` says how */
    struct error *error;
};

static bool survey_and_cast(struct workbench *bench, struct candidate *candidate)
{
    struct options options;
    int count, least_hp[TANKS];

    options_list(&options, &bench->start.match, false);

    struct survey *survey = survey_begin(&(struct survey_brief){.from = &bench->start,
                                                                .options = &options,
                                                                .rest = &(struct script){0},
                                                                .grain = GRAIN,
                                                                .budget = SURVEY_WORK},
                                         &bench->lab);
    while (!bench->failed && !survey_is_done(survey))
        bench->failed = !survey_advance(survey, bench->crew, bench->error);

    const struct finding *findings = survey_findings(survey, &count);
    struct blow *blows = xcalloc((size_t)count + 1, sizeof *blows);

    weigh(blows, findings, count, least_hp);

    bool ok = !bench->failed && cast(candidate, blows, count);
    free(blows);
    survey_free(survey);
    return ok;
}

/* Whether the solution needs both its shots, forgives an aim by eye, and has no trivial rival. */
static bool prove(struct workbench *bench, struct script *solution)
{
    if (!polish_script(&bench->lab, &bench->start, solution) || bench->lab.now.chain.shots < SHOTS)
        return false;
    for (int i = 0; i < SHOTS; i++) {
        struct span powers =
            polish_power(&bench->lab, &bench->start, solution, i, LEAST_POWER_LEEWAY);

        if (powers.most - powers.least < LEAST_POWER_LEEWAY)
            return false;
    }

    struct solver *solver =
        solver_begin(&(struct solver_brief){.match = &bench->start.match, .only_trivial = true});
    bench->failed = !solver_finish(solver, bench->crew, bench->error);

    bool ok = !bench->failed && !solver_verdict(solver)->waiting_solves &&
              !solver_verdict(solver)->hits_solve;
    solver_free(solver);
    return ok;
}

/* Makes a game of a candidate, and starts the bench from it. Returns NULL if there is none. */
static struct game *set_up(struct workbench *bench, const struct candidate *candidate)
{
    struct game *game = game_of(candidate, &bench->layout);

    if (game)
        match_copy(&bench->start.match, &game->match);
    return game;
}

/* The file of the puzzle that a candidate leads to, or NULL if it leads to none. */
static json_t *work_out(struct workbench *bench, struct candidate *candidate)
{
    struct game *game = set_up(bench, candidate);
    bool is_cast = game && survey_and_cast(bench, candidate);

    game_free(game);
    game = is_cast ? set_up(bench, candidate) : NULL;

    json_t *file =
        game && prove(bench, &candidate->solution) ? json_incref(game->header.map_file) : NULL;
    if (file)
        json_object_set_new(json_object_get(file, "puzzle"), "solution",
                            puzzle_script_to_json(&candidate->solution, game->rules));
    game_free(game);
    return file;
}

json_t *daily_puzzle_make(uint32_t day, struct error *error)
{
    struct workbench *bench = xcalloc(1, sizeof *bench);
    struct rules *rules = rule_file_builtin(rules_id);
    struct candidate candidate;
    json_t *file = NULL;

    bench->crew = (struct crew){workers_available(), INT_MAX};
    bench->error = error;
    for (int number = 0; number < MOST_CANDIDATES && !file && !bench->failed; number++)
        if (lay_out(&candidate, &bench->layout, &rules->structures, day, number))
            file = work_out(bench, &candidate);
    if (!file && !bench->failed)
        error_set(error, _("no puzzle could be made for that day"));
    free(rules);
    free(bench);
    return file;
}
