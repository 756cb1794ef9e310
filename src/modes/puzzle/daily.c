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
#include "game/content.h"
#include "ground/planes.h"
#include "landscape/structures/layout.h"
#include "modes/puzzle/puzzle_game.h"
#include "os/calendar.h"
#include "os/workers.h"

#include <stdlib.h>
#include <string.h>

static const char name_prefix[] = "daily-", rules_id[] = "frontier@2";
static const char *const landscapes[] = {"opencast@1", "millrace@1", "oilfield@1"};
static const char *const weapons[] = {"borer", "digger", "roller", "solvent", "torch", "shockwave"};

enum {
    DAILY_SALT = 0xDA17,
    MOST_CANDIDATES = 40,
    MOST_WORKERS = 4,
    MOST_CASTS = 3, /* of one candidate */
    SHOTS = 2,
    TANKS = MAX_SEATS, /* the player's is the first */
    STURDY_HP = 999,
    FRIEND_HP = 10,
    LEAST_HP = 20,   /* of a target */
    HP_PERCENT = 75, /* a target's HP, of what the solution takes from it */
    GRAIN = 20,
    SURVEY_WORK = WORK_PER_SECOND / 3,
    LEAST_AIMS = 12, /* that must do the work of each shot of the solution */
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
    int aims;    /* that make this landing */
    int company; /* the aims of its weapon, its own among them, that would destroy its victims */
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

/* The HP that a blow's victim is given. */
static int victim_hp(const struct blow *blow, int tank)
{
    return blow->harm[tank] * HP_PERCENT / PERCENT;
}

static int company_of(const struct blow *blow, const struct blow blows[], int count)
{
    int company = 0;

    for (const struct blow *other = blows; other < blows + count; other++) {
        bool will_do = other->command.weapon == blow->command.weapon;

        for (int tank = 1; tank < TANKS; tank++)
            will_do &= !(blow->victims >> tank & 1) || other->harm[tank] >= victim_hp(blow, tank);
        company += will_do ? other->aims : 0;
    }
    return company;
}

static void weigh(struct blow blows[], const struct finding findings[], int count)
{
    int least_hp[TANKS]; /* that each tank needs to outlast any hit */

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
    for (struct blow *blow = blows; blow < blows + count; blow++) {
        for (int tank = 1; tank < TANKS && !blow->hit && blow->harm[0] == 0; tank++)
            blow->victims |= (unsigned)(victim_hp(blow, tank) >= least_hp[tank]) << tank;
        blow->company = company_of(blow, blows, count);
    }
}

/* How good a solution two blows make, or 0 if they make none. */
static int merit_of(const struct blow *first, const struct blow *second)
{
    enum { FOR_A_TARGET = 40, FOR_THE_WEAPON = 15, MOST_FOR_AIMS = 40 };
    int aims = min(first->company, second->company);

    if (!first->victims || !second->victims || first->victims & second->victims ||
        second->command.weapon != 0 || aims < LEAST_AIMS)
        return 0;
    return FOR_A_TARGET * count_cells(first->victims | second->victims) +
           FOR_THE_WEAPON * (first->command.weapon != 0) + min(aims, MOST_FOR_AIMS) +
           min(min(first->aims, second->aims), MOST_FOR_AIMS) / 2;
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

/*
 * Gives a candidate its solution, its targets and its friend, from the best two blows. The blow
 * that is harder to aim is then struck out, so that the next call chooses others. Returns false if
 * no two will do.
 */
static bool cast(struct candidate *candidate, struct blow blows[], int count)
{
    struct blow *first = NULL, *second = NULL;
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

        candidate->hp[tank] = fatal->victims >> tank & 1 ? victim_hp(fatal, tank) : 0;
        spared |= (unsigned)(first->harm[tank] + second->harm[tank] == 0) << tank;
    }
    candidate->friend = choose_friend(blows, count, first->victims | second->victims, spared);
    if (candidate->friend)
        candidate->hp[candidate->friend] = FRIEND_HP;
    candidate->solution = (struct script){SHOTS, {first->command, second->command}};
    (first->aims < second->aims ? first : second)->victims = 0;
    return true;
}

/* What making a puzzle needs, beside its candidates. Large: keep it off the stack. */
struct workbench {
    uint32_t day;
    const struct structures *structures;
    struct layout layout;
    struct position start;
    struct lab lab;
    json_t *file; /* of the first candidate that has been proved */
};

/* Surveys the start of the bench. Returns the blows, to free(). */
static struct blow *survey_blows(struct workbench *bench, int *count)
{
    struct options options;

    options_list(&options, &bench->start.match, false);

    struct survey *survey = survey_begin(&(struct survey_brief){.from = &bench->start,
                                                                .options = &options,
                                                                .rest = &(struct script){0},
                                                                .grain = GRAIN,
                                                                .budget = SURVEY_WORK},
                                         &bench->lab);
    survey_finish(survey);

    const struct finding *findings = survey_findings(survey, count);
    struct blow *blows = xcalloc((size_t)*count + 1, sizeof *blows);

    weigh(blows, findings, *count);
    survey_free(survey);
    return blows;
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
    const struct verdict *verdict = solver_finish(solver);
    bool ok = !verdict->waiting_solves && !verdict->hits_solve;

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

/* The file of a candidate that has been cast, or NULL if the solver does not prove it. */
static json_t *file_if_proved(struct workbench *bench, struct candidate *candidate)
{
    struct game *game = set_up(bench, candidate);
    json_t *file =
        game && prove(bench, &candidate->solution) ? json_incref(game->header.map_file) : NULL;

    if (file)
        json_object_set_new(json_object_get(file, "puzzle"), "solution",
                            puzzle_script_to_json(&candidate->solution, game->rules));
    game_free(game);
    return file;
}

/* The file of the puzzle that a candidate leads to, or NULL if it leads to none. */
static json_t *work_out(struct workbench *bench, struct candidate *candidate)
{
    struct game *game = set_up(bench, candidate);
    int count = 0;
    struct blow *blows = game ? survey_blows(bench, &count) : NULL;
    json_t *file = NULL;

    game_free(game);
    for (int i = 0; i < MOST_CASTS && !file && cast(candidate, blows, count); i++)
        file = file_if_proved(bench, candidate);
    free(blows);
    return file;
}

/* A job writes the file of the candidate `number`, or nothing if that leads to no puzzle. */
static void try_candidate(void *context, int number, FILE *out)
{
    struct workbench *bench = context;
    struct candidate candidate;
    json_t *file = lay_out(&candidate, &bench->layout, bench->structures, bench->day, number)
                       ? work_out(bench, &candidate)
                       : NULL;

    if (file)
        json_dumpf(file, out, JSON_COMPACT);
    json_decref(file);
}

static bool take_file(void *context, int number, const char *text, size_t size, struct error *error)
{
    struct workbench *bench = context;

    (void)number;
    (void)error;
    bench->file = json_loadb(text, size, 0, NULL);
    return !bench->file;
}

json_t *daily_puzzle_make(uint32_t day, struct error *error)
{
    struct workbench *bench = xcalloc(1, sizeof *bench);
    const struct jobs jobs = {MOST_CANDIDATES, bench, try_candidate, take_file};

    bench->day = day;
    bench->structures = &content_builtin_set(rules_id)->structures;
    if (workers_run(&jobs, min(workers_available(), MOST_WORKERS), error))
        error_set(error, _("no puzzle could be made for that day"));

    json_t *file = bench->file;
    free(bench);
    return file;
}
