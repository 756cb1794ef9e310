/*
 * What settling costs, tuned and plain, in processor time. Each match is first played and recorded,
 * and then its turns are played again against the clock.
 */
#include "support/figures.h"
#include "support/sample.h"
#include "support/sim/plain.h"
#include "support/sim/survey.h"
#include "support/test.h"

#include "format/map/structure_file.h"
#include "format/rules/rule_file.h"
#include "ground/checksum.h"
#include "os/clock.h"
#include "support/sim/old_stepper.h"

#include <stdio.h>
#include <stdlib.h>

enum { DUELS = 8, WILD_TURNS = 40, SEEDS = 60, COPIES = 10000, MOST_PATHS = 3 };

struct timings {
    struct figures turns, weapons[MAX_WEAPONS], steps;
    double settling_ms, plain_settling_ms, plain_ms;
    double old_ms, path_ms[MOST_PATHS];
    int64_t moved;
    int capped;
};

static struct match match;
static struct turn turn;
static struct plain plain;

static double cpu_ms(void)
{
    return (double)clock_cpu_ns() / 1e6;
}

static void expect_checksum(uint32_t checksum, const struct record *shot)
{
    if (checksum != shot->checksum) {
        fputs("ground_bench: a turn did not come out as it was recorded\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static void run_until(enum turn_stage stage)
{
    while (turn.stage < stage)
        turn_advance(&turn, &match);
}

/* Anchoring, settling and the checksum. Flights and craters are given to it for nothing. */
static void time_plain_turn(struct timings *timings, const struct record *shot)
{
    turn_begin(&turn, &match, &shot->command);
    run_until(TURN_SETTLING);
    match.ground.awake = turn.settling.stepper.woken;
    plain_begin(&plain, &match.ground, turn.settling.seed);

    double began = cpu_ms();
    plain_anchor(&plain);

    double anchored = cpu_ms();
    while (plain_step(&plain))
        continue;
    timings->plain_settling_ms += cpu_ms() - anchored;
    expect_checksum(plain_checksum(&plain), shot);
    timings->plain_ms += cpu_ms() - began;
}

/* All that a replay does for a turn, the checksum too. */
static void time_tuned_turn(struct timings *timings, const struct record *shot)
{
    double began = cpu_ms();

    turn_begin(&turn, &match, &shot->command);
    run_until(TURN_SETTLING);

    double landed = cpu_ms();
    run_until(TURN_AFTERMATH);
    timings->settling_ms += cpu_ms() - landed;
    run_until(TURN_DONE);
    expect_checksum(ground_checksum(&match.ground), shot);

    double took = cpu_ms() - began;
    figures_add(&timings->turns, took);
    figures_add(&timings->weapons[turn.command.weapon], took);
    if (turn.detonation_count > 0)
        figures_add(&timings->steps, turn.settling.steps);
    timings->moved += turn.settling.moved;
    timings->capped += turn.settling.forced;
}

/* Settling alone, by release 1.0's stepper and then by each path of today's. */
static void time_paths(struct timings *timings, const struct record *shot)
{
    static struct ground ground;
    static struct settling settling;

    turn_begin(&turn, &match, &shot->command);
    run_until(TURN_SETTLING);
    match.ground.awake = turn.settling.stepper.woken;
    old_stepper_load(&match.ground);

    double began = cpu_ms();
    timings->moved += old_stepper_settle(&match.ground.awake, turn.settling.seed);
    timings->old_ms += cpu_ms() - began;
    for (int i = 0; vector_path_at(i); i++) {
        ground = match.ground;
        began = cpu_ms();
        settle_begin_on(&settling, &ground, turn.settling.seed, vector_path_at(i));
        settle_finish(&settling, &ground);
        timings->path_ms[i] += cpu_ms() - began;
        expect_checksum(ground_checksum(&ground), shot);
    }
}

static void time_game(struct timings *timings, struct game *game,
                      void (*time_turn)(struct timings *timings, const struct record *shot))
{
    for (int number = 1; number <= game->match.turn; number++) {
        size_t index = game_turn_record(game, number);

        game_match_before(game, index, &match);
        time_turn(timings, &game->records[index]);
    }
}

static void time_duels(struct timings *timings, const char *rules, const char *map, int count,
                       bool plainly)
{
    for (int i = 0; i < count; i++) {
        struct game *game = survey_duel(rules, map, (uint32_t)i + 1, "ai:normal");

        time_game(timings, game, time_tuned_turn);
        if (plainly)
            time_game(timings, game, time_plain_turn);
        game_free(game);
    }
}

static void timings_free(struct timings *timings)
{
    figures_free(&timings->turns);
    figures_free(&timings->steps);
    for (int weapon = 0; weapon < MAX_WEAPONS; weapon++)
        figures_free(&timings->weapons[weapon]);
}

static bool has_liquid(const char *map)
{
    landscape_make_plain(landscape_find(map, NAME_TYPED), &match.ground, 1);
    return ground_has_liquid(&match.ground);
}

static void compare_steppers(const char *rules, const char *map, int duels, const char *target)
{
    struct timings timings = {0};

    time_duels(&timings, rules, map, duels, true);

    double tuned = figures_mean(&timings.turns) * (double)timings.turns.count;

    printf("%s on %s, %zu turns\n", rules, map, timings.turns.count);
    printf("  whole matches:  plain %6.0f ms, tuned %5.1f ms, ratio %.0f%s\n", timings.plain_ms,
           tuned, timings.plain_ms / tuned, target);
    printf("  settling alone: plain %6.0f ms, tuned %5.1f ms, ratio %.0f\n",
           timings.plain_settling_ms, timings.settling_ms,
           timings.plain_settling_ms / timings.settling_ms);
    timings_free(&timings);
}

static void compare_paths(void)
{
    struct timings timings = {0};

    for (uint32_t seed = 1; seed <= DUELS; seed++) {
        struct game *game = survey_duel("standard", "dunes", seed, "ai:normal");

        time_game(&timings, game, time_paths);
        game_free(game);
    }
    printf("\nA moved cell on dunes (targets: 2.5 with AVX-512, 1.5 with AVX2, 1 with neither)\n"
           "  release 1.0 %5.1f ns\n",
           timings.old_ms * 1e6 / (double)timings.moved);
    for (int i = 0; vector_path_at(i); i++)
        printf("  %-11s %5.1f ns, %.2f times as fast\n", vector_path_at(i)->name,
               timings.path_ms[i] * 1e6 / (double)timings.moved,
               timings.old_ms / timings.path_ms[i]);
}

static void bench_duels(const char *map)
{
    struct timings timings = {0};

    time_duels(&timings, has_liquid(map) ? "frontier" : "standard", map, DUELS, false);
    printf("%-8s %6zu %12.0f\n", map, timings.turns.count, figures_percentile(&timings.steps, 50));
    timings_free(&timings);
}

/* Standard, with no end to any weapon. */
static void write_lavish_rules(void)
{
    struct rules *rules = rule_file_builtin("standard");
    json_t *weapons = json_object();
    json_t *file = json_pack("{ss so}", "extends", "standard", "weapons", weapons);

    for (int i = 0; i < rules->weapon_count; i++)
        json_object_set_new(weapons, rules->weapons[i].shop_item.key,
                            json_pack("{ss}", "start", "endless"));
    json_dump_file(file, "lavish.json", 0);
    json_decref(file);
    free(rules);
}

/* Computer players seldom fire some weapons, so these matches fire them all at random. */
static void bench_weapons(const char *map)
{
    struct timings timings = {0};
    struct game *game = NULL;

    for (uint32_t seed = 1; seed <= DUELS; seed++) {
        game_free(game);
        game = wild_game("lavish.json", map, seed, WILD_TURNS);
        time_game(&timings, game, time_tuned_turn);
    }
    for (int weapon = 0; weapon < game->rules->weapon_count; weapon++)
        printf("%-8s %-8s %6zu %7.2f %7.1f\n", map, game->rules->weapons[weapon].shop_item.key,
               timings.weapons[weapon].count, figures_mean(&timings.weapons[weapon]),
               figures_percentile(&timings.weapons[weapon], 100));
    printf("%-8s %d of %zu turns reached the step cap\n", map, timings.capped, timings.turns.count);
    game_free(game);
    timings_free(&timings);
}

static void bench_maps(const char *map)
{
    struct figures times = {0}, surfaces = {0}, masses = {0};

    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        double began = cpu_ms();

        landscape_make_plain(landscape_find(map, NAME_STORED), &match.ground, seed);
        figures_add(&times, cpu_ms() - began);
        figures_add(&surfaces, survey_loose_surface(&match.ground));
        figures_add(&masses, survey_loose_mass(&match.ground));
    }
    printf("%-8s %7.2f %7.2f %13.0f%% %10.0f%%\n", map, figures_mean(&times),
           figures_percentile(&times, 100), figures_percentile(&surfaces, 50),
           figures_percentile(&masses, 50));
    figures_free(&times);
    figures_free(&surfaces);
    figures_free(&masses);
}

/* One shell at a dam, on each map where that floods a spawn; and then a settling of nothing. */
static void bench_breaches(const char *map)
{
    struct rules *rules = rule_file_builtin("frontier");
    struct figures after_ground = {0}, resting = {0};
    struct command command;

    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        survey_begin_duel(&match, rules, map, seed);
        if (!survey_find_breach(&match, &command))
            continue;
        figures_add(&after_ground, survey_run_on(&match, &command));

        double began = cpu_ms();
        settle_begin(&turn.settling, &match.ground, seed);
        settle_finish(&turn.settling, &match.ground);
        figures_add(&resting, (cpu_ms() - began) * 1000);
    }
    printf("%-8s %8zu %7.0f %6.0f %12.1f\n", map, after_ground.count,
           figures_percentile(&after_ground, 50), figures_percentile(&after_ground, 100),
           figures_percentile(&resting, 50));
    figures_free(&after_ground);
    figures_free(&resting);
    free(rules);
}

/* Makes a caldera an oil field: its lava becomes oil, and trestles of timber stand all over it. */
static void lay_oil_field(struct ground *ground)
{
    ground_convert(ground, GRID_WIDTH / 2, GRID_HEIGHT / 2, GRID_WIDTH, LAVA, OIL);
    ground->awake = (struct rows){0};
    for (int x = 40; x < GRID_WIDTH - 60; x += 80) {
        int deck = ground_top(ground, x) - 70;

        for (int leg = x; leg <= x + 40; leg += 40)
            ground_set_box(ground, leg, leg + 4, deck, ground_top(ground, leg) + 2, TIMBER);
        ground_set_box(ground, x, x + 44, deck - 4, deck, TIMBER);
        ground_set_box(ground, x, x + 44, deck - 24, deck - 5, ROCK);
    }
}

/* The same random shots, all of which ignite, on a caldera and on the oil field made from it. */
static void bench_fire(const char *name, bool oil_field)
{
    enum { MATCHES = 30, TURNS = 16 };
    static struct checksum_memo memo;
    json_t *mod = json_pack("{ss s{si} s{s{s[{ss si} {ss si}]}}}", "extends", "frontier@1", "fire",
                            "harm", 1, "projectiles", "shell", "on_end", "do", "carve", "radius",
                            24, "do", "ignite", "radius", 36);
    struct rules *rules = rule_file_load(mod, &(struct problems){0});
    struct figures times = {0};
    int burning = 0;

    for (uint32_t seed = 1, state = 1; seed <= MATCHES; seed++) {
        survey_begin_duel(&match, rules, "caldera@1", seed);
        if (oil_field)
            lay_oil_field(&match.ground);
        checksum_update(&memo, &match.ground);
        for (int i = 0; i < TURNS && match.phase == PHASE_ROUND; i++) {
            int angle = 400 + test_random(&state, 400), power = 500 + test_random(&state, 500);
            bool leftward = match.tanks[match.active].at.x > GRID_WIDTH / 2 * CELL_UNITS;
            double began = cpu_ms();

            turn_play(&turn, &match,
                      &(struct command){.angle = leftward ? 1800 - angle : angle, .power = power});
            checksum_update(&memo, &match.ground);
            figures_add(&times, cpu_ms() - began);
            burning += turn.has_burnt;
        }
    }
    printf("%-10s %5zu %9d %7.2f %7.1f %7.1f\n", name, times.count, burning, figures_mean(&times),
           figures_percentile(&times, 99), figures_percentile(&times, 100));
    figures_free(&times);
    free(rules);
    json_decref(mod);
}

static void bench_copies(void)
{
    static struct match copies[2];
    struct match *volatile to = copies; /* so that every copy is really made */
    double began = cpu_ms();

    for (int i = 0; i < COPIES; i++)
        match_copy(&to[i % 2], &match);
    printf("\ncopying a match of %zu bytes: %.1f us (target 15)\n", sizeof match,
           (cpu_ms() - began) * 1000 / COPIES);
}

static void for_each_landscape(const char *heading, void (*bench)(const char *map))
{
    printf("\n%s\n", heading);
    for (int i = 0; landscape_at(i); i++)
        bench(landscape_at(i)->name);
}

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    compare_steppers("classic", "peaks", DUELS, " (target 70)");
    compare_steppers("standard", "dunes", 1, "");
    compare_paths();
    for_each_landscape("Duels of normal, under frontier where there is liquid\n"
                       "map       turns median steps",
                       bench_duels);
    printf("\nFire (target: no slower at 99%% than the caldera)\n"
           "map        turns with fire mean ms  99%% ms   worst\n");
    bench_fire("caldera", false);
    bench_fire("oil field", true);
    test_enter_home();
    write_lavish_rules();
    for_each_landscape("Random shots (target: a nuke in 100 ms)\n"
                       "map      weapon    turns mean ms   worst",
                       bench_weapons);
    test_leave_home();
    for_each_landscape("Making a map (target 5 ms)\n"
                       "map      mean ms   worst  loose surface  loose mass",
                       bench_maps);
    printf("\nSteps for which liquid runs on after the ground rests (target 1500)\n"
           "map      breaches  median  worst  at rest, us\n");
    bench_breaches("lakes");
    bench_breaches("caldera");
    bench_copies();
    return EXIT_SUCCESS;
}
