#include "modes/puzzle/results.h"

#include "library/mode_library.h"
#include "modes/puzzle/daily.h"
#include "modes/puzzle/puzzle.h"

static void add_attempt(const struct game *game, struct tally *tally, char *standing, size_t size)
{
    (void)standing;
    (void)size;
    tally->played++;
    if (!puzzle_is_solved(game))
        return;

    int score = daily_puzzle_day(game->header.map) ? tally->played : game->match.turn;
    if (tally->won++ == 0 || score < tally->best)
        tally->best = score;
}

static bool enter(const struct game *game, const char *id, struct scorebook_news *news,
                  struct error *error)
{
    char key[PUZZLE_KEY_SIZE];

    puzzle_tally_key(key, &game->header);
    return scorebook_enter_in_tally(game, id, key, add_attempt, news, error);
}

const struct mode_library puzzle_library = {.enter = enter, .counts_attempts = true};
