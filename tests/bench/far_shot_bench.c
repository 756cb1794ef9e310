/*
 * How often the best plain shell is one that lands far from the enemy.
 *
 * usage: far_shot_bench [RULES [DUELS [FIRST_SEED [LANDSCAPE...]]]]
 *
 * Two rivals play DUELS matches on each landscape, or on each of the rule set's own. At every
 * STRIDE-th turn the bench tries a fan of shells from where the tank stands, and plays out one for
 * each patch of the map that they land in. A shell is near if it lands within NEAR cells of the
 * enemy, and far if it lands more than FAR cells away. Its worth is the HP that the enemy loses,
 * and half of a turn's drowning if it leaves the enemy under a liquid.
 */
#include "support/sim/survey.h"

#include "base/arith.h"
#include "format/builtin.h"
#include "format/rules/rule_file.h"
#include "sim/turn.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    NEAR = 25,
    FAR = 50,
    FARTHEST = 260, /* columns from the enemy beyond which no shell is played out */
    PATCH = 14,     /* cells on a side */
    STRIDE = 3,
    FIRST_TURN = 3, /* in the two before it, tanks are dug in */
    USUAL_DUELS = 3,
};

/* The most HP that one shell of each kind takes, or the sums of that over several turns. */
struct worths {
    int near, far;
};

struct tally {
    int turns, far_is_best;
    struct worths sums;
};

static struct match before, after;
static struct turn turn;

static int worth_of(const struct command *command)
{
    int enemy = !before.active, worth = 0;

    after = before;
    turn_play(&turn, &after, command);
    for (int i = 0; i < turn.event_count; i++) {
        const struct event *event = &turn.events[i];

        if (event->slot != enemy || event->by != before.active)
            continue;
        worth += event->lost;
        if (event->kind == EVENT_SUBMERGED)
            worth += before.setup.rules->liquids.drown_harm / 2;
    }
    return worth;
}

/* Finds the cell in which a shell goes off. Returns false if there is none. */
static bool find_landing(const struct command *command, struct spot *cell)
{
    int harm[MAX_PLAYERS];

    turn_try(&turn, &before, command, harm);
    *cell =
        (struct spot){turn.detonations[0].at.x / CELL_UNITS, turn.detonations[0].at.y / CELL_UNITS};
    return turn.detonation_count > 0 && ground_contains(cell->x, cell->y);
}

static struct worths find_best_shells(void)
{
    bool played[GRID_HEIGHT / PATCH + 1][GRID_WIDTH / PATCH + 1] = {{false}};
    struct point enemy = before.tanks[!before.active].at;
    struct worths best = {0, 0};
    struct command command = {0};
    struct spot cell;

    for (command.angle = 50; command.angle < 1750; command.angle += 20) {
        for (command.power = 200; command.power <= 1300; command.power += 12) {
            if (!find_landing(&command, &cell) || played[cell.y / PATCH][cell.x / PATCH])
                continue;
            int across = cell.x - enemy.x / CELL_UNITS, down = cell.y - enemy.y / CELL_UNITS;
            int square = across * across + down * down;
            int *kind = square <= NEAR * NEAR ? &best.near : square > FAR * FAR ? &best.far : NULL;

            if (kind && abs(across) <= FARTHEST) {
                played[cell.y / PATCH][cell.x / PATCH] = true;
                *kind = max(*kind, worth_of(&command));
            }
        }
    }
    return best;
}

static void count_duel(struct tally *tally, struct game *game)
{
    for (int number = FIRST_TURN; number < game->match.turn; number += STRIDE) {
        game_match_before(game, game_turn_record(game, number), &before);

        struct worths best = find_best_shells();

        tally->turns++;
        tally->far_is_best += best.far > best.near;
        tally->sums.near += best.near;
        tally->sums.far += best.far;
    }
}

static void measure(const char *rules, const char *landscape, int duels, int first_seed)
{
    struct tally tally = {0};

    for (int seed = first_seed; seed < first_seed + duels; seed++) {
        struct game *game = survey_duel(rules, landscape, (uint32_t)seed, "ai:7");

        count_duel(&tally, game);
        game_free(game);
    }
    printf("%-14s %5d %7.1f %7.1f %10.0f%%\n", landscape, tally.turns,
           (double)tally.sums.near / tally.turns, (double)tally.sums.far / tally.turns,
           100.0 * tally.far_is_best / tally.turns);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    const struct builtin *file = builtin_find_typed("rules", argc > 1 ? argv[1] : "frontier");
    int duels = argc > 2 ? (int)strtol(argv[2], NULL, 10) : USUAL_DUELS;
    int first_seed = argc > 3 ? (int)strtol(argv[3], NULL, 10) : 1;
    bool known = file && duels > 0;

    for (int i = 4; i < argc; i++)
        known &= landscape_find(argv[i], NAME_TYPED) != NULL;
    if (!known) {
        fputs("usage: far_shot_bench [RULES [DUELS [FIRST_SEED [LANDSCAPE...]]]]\n", stderr);
        return EXIT_FAILURE;
    }
    struct rules *rules = rule_file_builtin(file->id);

    printf("%-14s %5s %7s %7s %11s\n", "landscape", "turns", "near HP", "far HP", "far is best");
    for (int i = 0; i < (argc > 4 ? argc - 4 : rules->landscape_count); i++)
        measure(file->id,
                argc > 4 ? landscape_find(argv[4 + i], NAME_TYPED)->id : rules->landscapes[i],
                duels, first_seed);
    free(rules);
    return EXIT_SUCCESS;
}
