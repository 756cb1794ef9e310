#include "cli/match_options.h"

#include "base/text.h"
#include "game/content.h"
#include "game/roster.h"
#include "os/entropy.h"

const struct option_spec match_options[] = {
    {"seed", "N", "the map's seed, 0 to 4294967295 (default: a new one)", 0},
    {"rules", "NAME", "standard (default), classic, arsenal, or a rule file", 0},
    {"map", "NAME", "peaks, dunes, canyon or isles (default: by the seed)", 0},
    {"rounds", "N", "how many rounds, 1 to 99 (default: 5)", 0},
    {"teams", "LIST", "each player's team, in order: 1,1,2,2", 0},
    {"no-shop", NULL, "play without the shop", 0},
    {"charge-only", NULL, "fire only by charging, never at the pin", 0},
    {0},
};

/* A name that is unknown is a usage error. A file that is broken is not. */
static bool found(const struct args *args, enum lookup lookup, const struct error *error)
{
    if (lookup == LOOKUP_UNKNOWN)
        cli_usage(args, "%s", error->text);
    return lookup == LOOKUP_FOUND;
}

const struct landscape *match_options_landscape(const struct args *args, const char *name)
{
    const struct landscape *landscape = landscape_find(name, NAME_TYPED);
    char known[128] = "";

    if (landscape)
        return landscape;
    for (int i = 0; landscape_at(i); i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", landscape_at(i)->name);
    cli_usage(args, "unknown landscape '%s': there are %s", name, known);
}

static bool read_seats(const struct args *args, int first, int open_seats, struct header *header,
                       struct error *error)
{
    const char *teams = args_value(args, "teams");
    int count = open_seats + args->operand_count - first;

    if (count < MIN_PLAYERS || count > MAX_PLAYERS)
        cli_usage(args, "a match takes %d to %d players, not %d", MIN_PLAYERS, MAX_PLAYERS, count);
    header->seat_count = count;
    for (int slot = open_seats; slot < count; slot++) {
        const char *player = args->operands[first + slot - open_seats];

        if (!found(args, roster_seat(&header->seats[slot], player, error), error))
            return false;
    }
    roster_number_twins(header);
    if (teams && !roster_teams(header, teams, error))
        cli_usage(args, "--teams: %s", error->text);
    return true;
}

bool match_options_read(const struct args *args, int first, int open_seats, struct header *header,
                        struct error *error)
{
    const char *rules = args_value(args, "rules"), *map = args_value(args, "map");

    header_init(header);
    header->map_seed = (uint32_t)args_number(args, "seed", 0, UINT32_MAX, entropy_seed());
    header->rounds = (int)args_number(args, "rounds", 1, MAX_ROUNDS, DEFAULT_ROUNDS);
    header->no_shop = args_value(args, "no-shop");
    header->charge_only = args_value(args, "charge-only");
    if (map)
        text_format(header->map, sizeof header->map, "%s", match_options_landscape(args, map)->id);
    if (read_seats(args, first, open_seats, header, error) &&
        (!rules || found(args, content_rules(header, rules, error), error)))
        return true;
    header_free(header);
    return false;
}
