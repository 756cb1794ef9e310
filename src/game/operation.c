#include "game/operation.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/quick_match.h"
#include "game/roster.h"
#include "os/entropy.h"
#include "sim/results/ranking.h"

#include <string.h>

const struct operation operations[OPERATIONS] = {
    {"novice", N_("Novice"), N_("one easy opponent"), "easy", 1},
    {"standard", N_("Standard"), N_("two normal opponents"), "normal", 2},
    {"challenge", N_("Challenge"), N_("three hard opponents"), "hard", 3},
    {"daily", N_("Daily battle"), N_("no longer played"), NULL, 0},
};

static const struct operation *find(const char *key)
{
    for (int i = 0; i < OPERATIONS; i++)
        if (strcmp(operations[i].key, key) == 0)
            return &operations[i];
    return NULL;
}

static bool is_quick(const struct header *header)
{
    return strcmp(header->operation, quick_match_key) == 0;
}

void operation_renew(struct header *header)
{
    const struct operation *operation = find(header->operation);
    char player[NAME_SIZE];

    if (is_quick(header)) {
        text_format(player, sizeof player, "%s", header->seats[0].name);
        header_free(header);
        quick_match_header(header, player);
        return;
    }
    *header->date = *header->title = '\0';
    header->map_seed = entropy_seed();
    if (operation)
        *header->map = '\0';
    if (operation && !operation->opponent)
        *header->operation = '\0';
}

void operation_header(struct header *header, const struct operation *operation, const char *player)
{
    struct error error;

    header_init(header);
    text_format(header->operation, sizeof header->operation, "%s", operation->key);
    text_format(header->seats[0].name, NAME_SIZE, "%s", player);
    for (header->seat_count = 1; header->seat_count <= operation->opponents; header->seat_count++)
        content_opponent(&header->seats[header->seat_count], operation->opponent, &error);
    roster_number_twins(header);
    operation_renew(header);
}

static bool seats_changed(const struct game *game)
{
    for (size_t i = 0; i < game->record_count; i++)
        if (game->records[i].kind == &seat_record)
            return true;
    return false;
}

bool operation_has_tally(const struct header *header)
{
    return find(header->operation) || is_quick(header);
}

bool operation_counts(const struct game *game)
{
    return operation_has_tally(&game->header) && !seats_changed(game);
}

void operation_count(const struct game *game, struct tally *tally, char *news, size_t size)
{
    const struct operation *operation = find(game->header.operation);
    int score = game->match.players[0].score;
    bool best = score > tally->best;

    tally->played++;
    tally->won += ranking_won(&game->match, 0);
    tally->best = max(tally->best, score);
    if (operation)
        text_format(news, size,
                    best ? _("%1$s: won %2$d of %3$d. A new best score: %4$d.")
                         : _("%1$s: won %2$d of %3$d. Best score: %4$d."),
                    _(operation->title), tally->won, tally->played, tally->best);
    else
        quick_match_rank(game, tally, news, size);
}
