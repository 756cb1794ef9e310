#include "game/quick_match.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/translations.h"
#include "game/content.h"
#include "os/entropy.h"
#include "sim/results/ranking.h"

#include <string.h>

enum { FIRST_RIVAL_HP = 50 };

const char quick_match_key[] = "quick";
static const char first_map[] = "pithead@1", first_class[] = "howitzer";

/* In the first match nobody is dug in, promoted or sent a crate, and the rival cannot leave its
 * pit. */
static const char first_changes[] =
    "{\"format\": 3, \"name\": \"" CONTENT_USUAL_RULES
    "\", \"opening_status\": null, \"drops\": [],"
    " \"experience\": {\"levels\": []}, \"classes\": {\"scout\": {\"traits\": {\"jumps\": 0}}}}";

/* The first rival stays put, and lobs between the rim of its pit and the hopper over it. */
static const char first_rival[] =
    "{\"format\": 3, \"extends\": \"1\", \"first_error\": {\"angle\": 20, \"power\": 260},"
    " \"error\": {\"angle\": 20, \"power\": 165}, \"turn\": {\"sequence\": [{\"do\": \"arm\"},"
    " {\"do\": \"aim\", \"low\": 68, \"high\": 68, \"angles\": 1}, {\"do\": \"fire\"}]}}";

static void seat_rival(struct seat *seat, int rank)
{
    char name[KEY_SIZE];

    text_format(name, sizeof name, "%d", clamp(rank, 1, RIVAL_RANKS));
    seat_free(seat);
    *seat = (struct seat){0};
    content_builtin_opponent(seat, name);
}

/* The first match is one round with nothing to choose, which one collapse decides. */
static void set_up_first(struct header *header)
{
    const struct builtin *map = builtin_find("maps", first_map);

    content_set_map(header, map->id, builtin_parse(map));
    header->mod = json_loads(first_changes, 0, NULL);
    json_object_set_new(header->mod, "extends", json_string(header->rules));
    text_format(header->rules, sizeof header->rules, "%s", CONTENT_USUAL_RULES);
    header->rounds = 1;
    header->no_shop = true;
    seat_set_class(&header->seats[0], first_class);
    header->seats[1].tree = json_loads(first_rival, 0, NULL);
    header->seats[1].start = json_pack("{s:i}", "hp", FIRST_RIVAL_HP);
}

void quick_match_header(struct header *header, const char *player)
{
    struct tally tally;
    struct error ignored; /* it is reported when the result is counted */
    bool known = tally_read(&tally, quick_match_key, &ignored);

    header_init(header);
    header->map_seed = entropy_seed();
    header->seat_count = MIN_PLAYERS;
    content_builtin_rules(header, CONTENT_USUAL_RULES);
    content_usual_rounds(header);
    text_format(header->operation, sizeof header->operation, "%s", quick_match_key);
    text_format(header->seats[0].name, NAME_SIZE, "%s", player);
    seat_rival(&header->seats[1], tally.rank);
    if (known && tally.played == 0)
        set_up_first(header);
}

bool quick_match_is_first(const struct header *header)
{
    return strcmp(header->operation, quick_match_key) == 0 && strcmp(header->map, first_map) == 0 &&
           header->seat_count == MIN_PLAYERS;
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
