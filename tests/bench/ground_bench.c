/*
 * What settling costs, tuned and plain, in processor time. Each match is first played and recorded,
 * and then its turns are played again against the clock.
 */
#include "support/figures.h"
#include "support/sample.h"
#include "support/sim/plain.h"
#include "support/sim/survey.h"
#include "support/test.h"

#include "format/rules/rule_file.h"
#include "os/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { DUELS = 8, WILD_TURNS = 40, SEEDS = 60, COPIES = 10000 };

struct tally {
    struct figures turns, weapons[MAX_WEAPONS], steps;
    double settling_ms, plain_settling_ms, plain_ms;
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
static void time_plain_turn(struct tally *tally, const struct record *shot)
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
    tally->plain_settling_ms += cpu_ms() - anchored;
    expect_checksum(plain_checksum(&plain), shot);
    tally->plain_ms += cpu_ms() - began;
}

/* All that a replay does for a turn, the checksum too. */
static void time_tuned_turn(struct tally *tally, const struct record *shot)
{
    double began = cpu_ms();

    turn_begin(&turn, &match, &shot->command);
    run_until(TURN_SETTLING);

    double landed = cpu_ms();
    run_until(TURN_AFTERMATH);
    tally->settling_ms += cpu_ms() - landed;
    run_until(TURN_DONE);
    expect_checksum(ground_checksum(&match.ground), shot);

    double took = cpu_ms() - began;
    figures_add(&tally->turns, took);
    figures_add(&tally->weapons[turn.command.weapon], took);
    if (turn.detonation_count > 0)
        figures_add(&tally->steps, turn.settling.steps);
    tally->moved += turn.settling.moved;
    tally->capped += turn.settling.forced;
}

static void time_game(struct tally *tally, struct game *game,
                      void (*time_turn)(struct tally *tally, const struct record *shot))
{
    for (int number = 1; number <= game->match.turn; number++) {
        size_t index = game_turn_record(game, number);

        game_match_before(game, index, &match);
        time_turn(tally, &game->records[index]);
    }
}

static void time_duels(struct tally *tally, const char *rules, const char *map, int count,
                       bool plainly)
{
    for (int i = 0; i < count; i++) {
        struct game *game = survey_duel(rules, map, (uint32_t)i + 1, "ai:normal");

        time_game(tally, game, time_tuned_turn);
        if (plainly)
            time_game(tally, game, time_plain_turn);
        game_free(game);
    }
}

static void tally_free(struct tally *tally)
{
    figures_free(&tally->turns);
    figures_free(&tally->steps);
    for (int weapon = 0; weapon < MAX_WEAPONS; weapon++)
        figures_free(&tally->weapons[weapon]);
}

static void compare_steppers(const char *rules, const char *map, int duels, const char *target)
{
    struct tally tally = {0};

    time_duels(&tally, rules, map, duels, true);

    double tuned = figures_mean(&tally.turns) * (double)tally.turns.count;

    printf("%s on %s, %zu turns\n", rules, map, tally.turns.count);
    printf("  whole matches:  plain %6.0f ms, tuned %5.1f ms, ratio %.0f%s\n", tally.plain_ms,
           tuned, tally.plain_ms / tuned, target);
    printf("  settling alone: plain %6.0f ms, tuned %5.1f ms, ratio %.0f\n",
           tally.plain_settling_ms, tally.settling_ms, tally.plain_settling_ms / tally.settling_ms);
    tally_free(&tally);
}

static void bench_duels(const char *map)
{
    struct tally tally = {0};

    time_duels(&tally, "standard", map, DUELS, false);
    printf("%-8s %6zu %12.0f %9.1f %7.2f %7.1f %7.1f\n", map, tally.turns.count,
           figures_percentile(&tally.steps, 50), tally.settling_ms * 1e6 / (double)tally.moved,
           figures_mean(&tally.turns), figures_percentile(&tally.turns, 99),
           figures_percentile(&tally.turns, 100));
    tally_free(&tally);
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
    struct tally tally = {0};
    struct game *game = NULL;

    for (uint32_t seed = 1; seed <= DUELS; seed++) {
        game_free(game);
        game = wild_game("lavish.json", map, seed, WILD_TURNS);
        time_game(&tally, game, time_tuned_turn);
    }
    for (int weapon = 0; weapon < game->rules->weapon_count; weapon++)
        printf("%-8s %-8s %6zu %7.2f %7.1f\n", map, game->rules->weapons[weapon].shop_item.key,
               tally.weapons[weapon].count, figures_mean(&tally.weapons[weapon]),
               figures_percentile(&tally.weapons[weapon], 100));
    printf("%-8s %d of %zu turns reached the step cap\n", map, tally.capped, tally.turns.count);
    game_free(game);
    tally_free(&tally);
}

static void bench_maps(const char *map)
{
    struct figures times = {0}, surfaces = {0}, masses = {0};

    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        double began = cpu_ms();

        landscape_make(landscape_find(map, NAME_STORED), &match.ground, seed, 0);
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

static void bench_copies(void)
{
    static struct match copies[2];
    struct match *volatile to = copies; /* so that every copy is really made */
    double began = cpu_ms();

    for (int i = 0; i < COPIES; i++)
        to[i % 2] = match;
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
    compare_steppers("classic", "peaks", DUELS, " (target 50)");
    compare_steppers("standard", "dunes", 1, "");
    for_each_landscape("Duels of normal (targets: 60 ns a cell on dunes; 25 ms at 99%)\n"
                       "map       turns median steps ns a cell mean ms  99% ms   worst",
                       bench_duels);
    test_enter_home();
    write_lavish_rules();
    for_each_landscape("Random shots (target: a nuke in 100 ms)\n"
                       "map      weapon    turns mean ms   worst",
                       bench_weapons);
    test_leave_home();
    for_each_landscape("Making a map (target 5 ms)\n"
                       "map      mean ms   worst  loose surface  loose mass",
                       bench_maps);
    bench_copies();
    return EXIT_SUCCESS;
}
