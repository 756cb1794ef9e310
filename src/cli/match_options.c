#include "cli/match_options.h"

#include "base/edition.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/opponent.h"
#include "game/content.h"
#include "game/mode_game.h"
#include "game/roster.h"
#include "os/entropy.h"

#include <stdlib.h>

const struct option_spec match_options[] = {
    {"seed", "N", N_("the map's seed, 0 to 4294967295 (default: a new one)"), 0},
    MATCH_OPTION_MODE,
    MATCH_OPTION_RULES,
    MATCH_OPTION_MAP,
    MATCH_OPTION_ROUNDS,
    {"teams", "LIST", N_("each player's team, in order: 1,1,2,2"), 0},
    {"classes", "LIST", N_("each player's class, in order: scout,sapper"), 0},
    {"no-shop", NULL, N_("play without the shop"), 0},
    {"charge-only", NULL, N_("fire only by charging, never at the pin"), 0},
    {0},
};

void match_options_print_players(void)
{
    cli_help_row("ai:1 ... ai:8", _("the rivals, from the weakest up"));
    cli_help_row("ai:NAME", _("another opponent that 'neodeol show' lists, or a file"));
    cli_help_row("bot:COMMAND", _("have this program play: see neodeol-bot(7)"));
}

/* A name that is unknown is a usage error. A file that is broken is not. */
static bool found(const struct args *args, enum lookup lookup, const struct error *error)
{
    if (lookup == LOOKUP_UNKNOWN)
        cli_usage(args, "%s", error->text);
    return lookup == LOOKUP_FOUND;
}

bool match_options_map(const struct args *args, struct header *header, struct error *error)
{
    const char *name = args_value(args, "map");

    if (name && !found(args, content_map(header, name, error), error))
        return false;
    for (int i = 0; name && i < header->map_warning_count; i++) {
        struct error warning;

        error_set(&warning, _("%1$s: warning: %2$s"), name, header->map_warnings[i].text);
        cli_fail(&warning);
    }
    return true;
}

static bool read_seats(const struct args *args, int first, int open_seats, struct header *header,
                       struct error *error)
{
    const char *teams = args_value(args, "teams");
    int count = open_seats + args->operand_count - first;

    if (count < MIN_PLAYERS || count > MAX_SEATS)
        cli_usage(args, _("a match takes %1$d to %2$d players, not %3$d"), MIN_PLAYERS, MAX_SEATS,
                  count);
    header->seat_count = count;
    for (int slot = open_seats; slot < count; slot++) {
        const char *player = args->operands[first + slot - open_seats];

        if (!found(args, roster_seat(&header->seats[slot], player, error), error))
            return false;
    }
    roster_number_twins(header);
    if (teams && !roster_teams(header, teams, error))
        cli_usage(args, _("--teams: %s"), error->text);
    return true;
}

static _Noreturn void refuse_mode(const struct args *args, const char *name)
{
    char names[MAX_MODES * KEY_SIZE] = "";

    for (int i = 0; mode_table[i]; i++)
        if (mode_table[i]->competitive)
            text_append(names, sizeof names, "%s%s", *names ? ", " : "", mode_table[i]->name);
    cli_usage(args, _("unknown mode '%1$s': the modes are %2$s"), name, names);
}

static bool read_mode(const struct args *args, struct header *header)
{
    const char *name = args_value(args, "mode");
    const struct mode *mode = name ? mode_find(name) : header->mode;

    if (!mode || !mode->competitive)
        refuse_mode(args, name);
    if (mode->rounds && args_value(args, "rounds"))
        cli_usage(args, _("--rounds does not go with --mode %s"), mode->name);
    roster_set_mode(header, mode);
    return true;
}

/* Sets the header's rules to all that --rules names or, without that option, to `usual`. */
static bool read_named_rules(const struct args *args, const char *usual, struct header *header,
                             struct error *error)
{
    const char *names[MAX_GIVEN_OPTIONS + 1];
    struct problems warnings = {0};
    struct error warning;

    args_values(args, "rules", names);
    if (!names[0])
        content_builtin_rules(header, usual);

    bool read =
        !names[0] || found(args, content_rules_together(header, names, &warnings, error), error);
    for (size_t i = 0; i < warnings.count; i++) {
        error_set(&warning, _("%1$s: warning: %2$s"), header->rules, warnings.list[i].text);
        cli_fail(&warning);
    }
    problems_finish(&warnings, &warning);
    return read;
}

static bool read_rules(const struct args *args, struct header *header, struct error *error)
{
    const char *classes = args_value(args, "classes");

    if (!read_named_rules(args, CONTENT_USUAL_RULES, header, error))
        return false;
    if (!args_value(args, "rounds"))
        content_usual_rounds(header);
    if (classes && !roster_classes(header, classes, error))
        cli_usage(args, _("--classes: %s"), error->text);
    return true;
}

static void warn_of_opponents(const struct header *header)
{
    struct error warning;
    const struct rules *rules = content_borrow_rules(header, &warning);

    for (const struct seat *seat = header->seats;
         rules && seat < header->seats + header->seat_count; seat++) {
        struct problems problems = {0};
        struct tree *tree = seat->tree ? opponent_load(seat->tree, &problems) : NULL;

        if (problems_finish(&problems, &warning) && tree &&
            opponent_warning(tree, rules, &warning)) {
            error_prefix(&warning, _("warning: ai:%s"), seat->ai);
            cli_fail(&warning);
        }
        opponent_free(tree);
    }
    content_return_rules(rules);
}

bool match_options_read(const struct args *args, int first, int open_seats, struct header *header,
                        struct error *error)
{
    header_init(header);
    header->map_seed = (uint32_t)args_number(args, "seed", 0, UINT32_MAX, entropy_seed());
    header->rounds = (int)args_number(args, "rounds", 1, MAX_ROUNDS, DEFAULT_ROUNDS);
    header->no_shop = args_value(args, "no-shop");
    header->charge_only = args_value(args, "charge-only");
    if (match_options_map(args, header, error) &&
        read_seats(args, first, open_seats, header, error) && read_mode(args, header) &&
        read_rules(args, header, error)) {
        warn_of_opponents(header);
        return true;
    }
    header_free(header);
    return false;
}

bool match_options_read_alone(const struct args *args, const struct mode *mode,
                              struct header *header, struct error *error)
{
    header_init(header);
    header->mode = mode;
    header->seat_count = 1;
    header->map_seed = (uint32_t)args_number(args, "seed", 0, UINT32_MAX, entropy_seed());
    if (!read_named_rules(args, mode->usual_rules, header, error))
        return false;
    if (!mode->tiers)
        return true;

    const struct rules *rules = content_borrow_rules(header, error);
    if (!rules)
        return false;

    int top = mode->game->top_tier(rules), twists = mode->game->twist_count(rules);
    content_return_rules(rules);
    header->tier = (int)args_number(args, "tier", 1, top, 1);
    header->twist = (int)args_number(args, "twist", 0, twists, 0);
    return true;
}
