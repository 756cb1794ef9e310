#include "workshop/sparring.h"

#include "format/builtin.h"
#include "game/content.h"
#include "library/stats.h"
#include "sim/results/ranking.h"

void sparring_header(struct header *header, const struct seat *first, const struct seat *second)
{
    struct header lent;

    header_init(&lent);
    lent.seat_count = MIN_PLAYERS;
    lent.seats[0] = *first;
    lent.seats[1] = *second;
    lent.rounds = 1;
    lent.map_seed = 1;
    header_copy(header, &lent);
    if (!builtin_is_original("ai", second->ai))
        content_builtin_rules(header, CONTENT_USUAL_RULES);
}

static bool begin_match(struct sparring *sparring, struct error *error)
{
    struct header header = sparring->header;

    header.map_seed += (uint32_t)sparring->played / 2;
    header.seats[0] = sparring->header.seats[sparring->played % 2];
    header.seats[1] = sparring->header.seats[1 - sparring->played % 2];
    sparring->game = game_new(&header, error);
    if (sparring->game)
        game_spare_memory(sparring->game);
    return sparring->game != NULL;
}

bool sparring_begin(struct sparring *sparring, const struct header *header, struct error *error)
{
    *sparring = (struct sparring){.computers = computers_new()};
    computers_use_same_error(sparring->computers);
    header_copy(&sparring->header, header);
    return begin_match(sparring, error);
}

bool sparring_tick(struct sparring *sparring)
{
    struct game *game = sparring->game;
    struct record record;
    struct error error;

    if (!game)
        return false;
    if (computers_tick(sparring->computers, game, &record))
        game_apply(game, &record, &error);
    if (game->match.phase != PHASE_OVER)
        return true;
    sparring->won += ranking_won(&game->match, sparring->played % 2);
    sparring->lost += ranking_won(&game->match, 1 - sparring->played % 2);
    sparring->turns += game->match.turn;

    uint32_t digest = stats_digest(game);
    sparring->repeats += digest == sparring->digest;
    sparring->digest = digest;
    game_free(game);
    sparring->game = NULL;
    return ++sparring->played < SPARRING_MATCHES && begin_match(sparring, &error);
}

void sparring_free(struct sparring *sparring)
{
    computers_free(sparring->computers);
    game_free(sparring->game);
    header_free(&sparring->header);
}
