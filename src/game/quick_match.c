#include "game/quick_match.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/translations.h"
#include "game/content.h"
#include "os/entropy.h"
#include "sim/ranking.h"

const char quick_match_key[] = "quick";

static void seat_rival(struct seat *seat, int rank)
{
    char name[KEY_SIZE];

    text_format(name, sizeof name, "%d", clamp(rank, 1, RIVAL_RANKS));
    seat_free(seat);
    *seat = (struct seat){0};
    content_builtin_opponent(seat, name);
}

void quick_match_seat_rival(struct header *header)
{
    struct tally tally;
    struct error ignored; /* it is reported when the result is counted */

    tally_read(&tally, quick_match_key, &ignored);
    seat_rival(&header->seats[1], tally.rank);
}

void quick_match_header(struct header *header, const char *player)
{
    header_init(header);
    header->map_seed = entropy_seed();
    header->seat_count = MIN_PLAYERS;
    content_builtin_rules(header, CONTENT_USUAL_RULES);
    content_usual_rounds(header);
    text_format(header->operation, sizeof header->operation, "%s", quick_match_key);
    text_format(header->seats[0].name, NAME_SIZE, "%s", player);
    quick_match_seat_rival(header);
}

void quick_match_rank(const struct game *game, struct tally *tally, char *news, size_t size)
{
    int rank = clamp(tally->rank, 1, RIVAL_RANKS);
    struct seat next = {0};

    tally->rank =
        clamp(rank + ranking_won(&game->match, 0) - ranking_won(&game->match, 1), 1, RIVAL_RANKS);
    seat_rival(&next, tally->rank);
    text_format(news, size,
                tally->rank > rank ? _("You move up! Next is %1$s, of rank %2$d.")
                                   : _("Next is %1$s, of rank %2$d."),
                translations_seat(&next).text, tally->rank);
}
