/*
 * The ratings are those of the Bradley-Terry model, in which a player of strength a beats one of
 * strength b with the chance 1 / (1 + exp(b - a)). Newton's method finds the strengths that make
 * the results most likely, so the order of the duels does not matter. Each player is also given one
 * draw, shared among its opponents, without which one that never lost would have no finite rating.
 *
 * The curvature of the likelihood is a matrix whose inverse holds both Newton's step and the
 * variances. Only differences of strength count, so that matrix is singular. Adding 1 / count to
 * every entry mends this, and adds the same to every entry of the inverse.
 */
#include "arena/league.h"

#include <math.h>

enum { MEAN_RATING = 1500, NEWTON_STEPS = 50 };
#define POINTS_PER_STRENGTH (400 / log(10))

typedef double matrix[MAX_LEAGUE_PLAYERS][MAX_LEAGUE_PLAYERS];

int league_pairing_count(const struct league *league)
{
    return league->count * (league->count - 1) / 2;
}

struct league_pairing league_pairing(const struct league *league, int index)
{
    int first = 0;

    for (; index >= league->count - 1 - first; first++)
        index -= league->count - 1 - first;
    return (struct league_pairing){{first, first + 1 + index}};
}

void league_add(struct league *league, struct league_pairing pairing,
                const struct arena_totals *totals)
{
    double distinct = 1 - arena_share(totals->repeats, totals->matches);

    for (int side = 0; side < 2; side++) {
        int own = pairing.players[side], other = pairing.players[!side];
        int64_t wins = totals->players[side].wins, losses = totals->players[!side].wins;
        int64_t draws = totals->matches - wins - losses;
        struct league_player *player = &league->players[own];

        player->wins += wins;
        player->draws += draws;
        player->losses += losses;
        player->faults += totals->players[side].faults;
        league->wins[own][other] += wins;
        league->points[own][other] += distinct * ((double)wins + (double)draws / 2);
    }
}

/* Gauss-Jordan elimination in place. A positive definite matrix needs no change of pivot. */
static void invert(matrix entries, int size)
{
    for (int pivot = 0; pivot < size; pivot++) {
        double scale = 1 / entries[pivot][pivot];

        entries[pivot][pivot] = 1;
        for (int column = 0; column < size; column++)
            entries[pivot][column] *= scale;
        for (int row = 0; row < size; row++) {
            double factor = entries[row][pivot];

            if (row == pivot)
                continue;
            entries[row][pivot] = 0;
            for (int column = 0; column < size; column++)
                entries[row][column] -= factor * entries[pivot][column];
        }
    }
}

/* Takes one of Newton's steps, and leaves the inverse of the curvature in `inverse`. */
static void improve(const struct league *league, double strengths[], matrix inverse)
{
    int count = league->count;
    double surplus[MAX_LEAGUE_PLAYERS] = {0}, given_draws = 1.0 / (count - 1);

    for (int a = 0; a < count; a++) {
        inverse[a][a] = 1.0 / count;
        for (int b = 0; b < count; b++) {
            if (b == a)
                continue;

            double duels = league->points[a][b] + league->points[b][a] + given_draws;
            double chance = 1 / (1 + exp(strengths[b] - strengths[a]));
            double curvature = duels * chance * (1 - chance);

            surplus[a] += league->points[a][b] + given_draws / 2 - duels * chance;
            inverse[a][a] += curvature;
            inverse[a][b] = 1.0 / count - curvature;
        }
    }
    invert(inverse, count);
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            strengths[a] += inverse[a][b] * surplus[b];
}

void league_rate(struct league *league)
{
    double strengths[MAX_LEAGUE_PLAYERS] = {0};
    matrix inverse;

    for (int step = 0; step < NEWTON_STEPS; step++)
        improve(league, strengths, inverse);
    for (int i = 0; i < league->count; i++) {
        league->players[i].rating = MEAN_RATING + POINTS_PER_STRENGTH * strengths[i];
        league->players[i].margin =
            ARENA_Z_95 * POINTS_PER_STRENGTH * sqrt(inverse[i][i] - 1.0 / league->count);
    }
}
