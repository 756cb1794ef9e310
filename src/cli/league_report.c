#include "cli/league_report.h"

#include "base/edition.h"
#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "cli/output.h"

#include <math.h>

/* Ratings are shown in whole points, and those that look equal share a place. */
static int place_of(const struct league *league, int index)
{
    int place = 1;

    for (int other = 0; other < league->count; other++)
        place += lround(league->players[other].rating) > lround(league->players[index].rating);
    return place;
}

static void add_row(struct text_table *table, const struct league *league, int index)
{
    const struct league_player *player = &league->players[index];

    text_table_add(table, "%d\t%s\t%.0f\t%.0f-%.0f\t%lld\t%lld\t%lld\t%lld",
                   place_of(league, index), league->seats[index].name, player->rating,
                   player->rating - player->margin, player->rating + player->margin,
                   (long long)player->wins, (long long)player->draws, (long long)player->losses,
                   (long long)player->faults);
    text_table_end_row(table);
}

void league_print_text(const struct league *league, const struct header *header, int matches)
{
    struct text_table table = {0};

    text_print(
        stdout,
        _("a league of %1$d, with %2$d matches for each pair: rules %3$s, from seed %4$lu\n\n"),
        league->count, matches, edition_name(header->rules).text, (unsigned long)header->map_seed);
    /* xgettext:no-c-format */
    text_table_add(&table, "%s", _("#\tplayer\trating\t95% interval\twon\tdrawn\tlost\tfaults"));
    text_table_end_row(&table);
    for (int place = 1; place <= league->count; place++)
        for (int index = 0; index < league->count; index++)
            if (place_of(league, index) == place)
                add_row(&table, league, index);
    text_table_print(&table, stdout, 0, "rlrrrrrr");
}

static json_t *player_to_json(const struct league *league, int index)
{
    const struct league_player *player = &league->players[index];
    const struct seat *seat = &league->seats[index];
    json_t *against = json_array();

    for (int other = 0; other < league->count; other++)
        json_array_append_new(against, json_integer(league->wins[index][other]));
    return json_pack("{ss ss sb si sf s[ff] sI sI sI sI so}", "name", seat->name, "ai", seat->ai,
                     "bot", seat->bot, "place", place_of(league, index), "rating", player->rating,
                     "ratingInterval", player->rating - player->margin,
                     player->rating + player->margin, "wins", (json_int_t)player->wins, "draws",
                     (json_int_t)player->draws, "losses", (json_int_t)player->losses, "faults",
                     (json_int_t)player->faults, "winsAgainst", against);
}

void league_print_json(const struct league *league, const struct header *header, int matches)
{
    json_t *players = json_array();

    for (int index = 0; index < league->count; index++)
        json_array_append_new(players, player_to_json(league, index));
    output_json(json_pack("{sI ss ss? si si so}", "seed", (json_int_t)header->map_seed, "rules",
                          header->rules, "map", *header->map ? header->map : NULL, "roundsPerMatch",
                          header->rounds, "matchesPerPair", matches, "players", players));
}
