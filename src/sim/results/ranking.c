#include "sim/results/ranking.h"

#include "sim/mode.h"

/* `worths` says by slot how well the slot's side stands. */
static bool listed_before(const int64_t worths[], const int teams[], const int scores[], int a,
                          int b)
{
    if (worths[a] != worths[b])
        return worths[a] > worths[b];
    if (teams[a] != teams[b])
        return teams[a] < teams[b];
    return scores[a] != scores[b] ? scores[a] > scores[b] : a < b;
}

struct ranking ranking_of(int count, const int teams[], const int scores[], unsigned resigned)
{
    const int64_t playing_on = INT64_C(1) << 32; /* is worth more than any lead */
    struct ranking ranking = {0};
    int64_t worths[MAX_PLAYERS];
    unsigned leading_teams = 0;

    for (int slot = 0; slot < count; slot++) {
        unsigned side = 0;

        for (int other = 0; other < count; other++) {
            ranking.side_scores[slot] += teams[other] == teams[slot] ? scores[other] : 0;
            side |= (unsigned)(teams[other] == teams[slot]) << other;
        }
        worths[slot] = ranking.side_scores[slot] + (side & ~resigned ? playing_on : 0);
    }

    for (int slot = 0; slot < count; slot++) {
        unsigned teams_ahead = 0;
        int position = 0;

        ranking.places[slot] = 1;
        for (int other = 0; other < count; other++) {
            position += listed_before(worths, teams, scores, other, slot);
            if (worths[other] > worths[slot]) {
                ranking.places[slot] += !(teams_ahead >> teams[other] & 1);
                teams_ahead |= 1u << teams[other];
            }
        }
        ranking.order[position] = slot;
        if (!teams_ahead && !(resigned >> slot & 1)) {
            ranking.leaders |= 1u << slot;
            leading_teams |= 1u << teams[slot];
        }
    }
    ranking.winners = leading_teams & (leading_teams - 1) ? 0 : ranking.leaders;
    return ranking;
}

struct ranking ranking_in_mode(const struct mode *mode, int count, const int teams[],
                               const int scores[], unsigned resigned)
{
    struct ranking ranking = ranking_of(count, teams, scores, resigned);

    if (mode->winning_score > 0 && ranking.side_scores[ranking.order[0]] < mode->winning_score)
        ranking.leaders = ranking.winners = 0;
    return ranking;
}

struct ranking ranking_of_match(const struct match *match)
{
    int scores[MAX_PLAYERS] = {0};

    for (int slot = 0; slot < match->setup.player_count; slot++)
        scores[slot] = match->players[slot].score;
    return ranking_in_mode(match->setup.mode, match->setup.player_count, match->setup.teams, scores,
                           match->resigned);
}

bool ranking_won(const struct match *match, int slot)
{
    return ranking_of_match(match).winners >> slot & 1;
}
