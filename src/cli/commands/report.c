#include "screens/replay/report.h"
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "cli/output.h"
#include "cli/replay_operand.h"
#include "library/listing.h"
#include "modes/conquest/stats.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/state.h"
#include "os/file.h"
#include "sim/mode.h"
#include "sim/ranking.h"
#include "sim/tanks/traits.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static json_t *causes_to_json(const struct rules *rules, const int by_cause[CAUSES])
{
    json_t *json = json_object();

    for (int cause = 0; cause < cause_count(rules); cause++)
        json_object_set_new(json, cause_name((enum cause)cause), json_integer(by_cause[cause]));
    return json;
}

static json_t *player_to_json(const struct report *report, int slot)
{
    const struct game *game = report->game;
    const struct player_stats *player = &report->stats.players[slot];
    int place = report->ranking.places[slot];
    json_t *json =
        output_player(&game->header, slot, game->match.players[slot].score,
                      report->over && place == 1 &&
                          (!game->header.mode->solo || expedition_of(&game->match)->won));
    json_t *weapons = json_object();

    for (int weapon = 0; weapon < game->rules->weapon_count; weapon++) {
        const struct weapon_stats *use = &player->weapons[weapon];

        if (use->shots > 0)
            json_object_set_new(weapons, game->rules->weapons[weapon].shop_item.key,
                                json_pack("{s:i, s:i, s:i, s:i}", "shots", use->shots, "hits",
                                          use->hits, "damage", use->damage, "laterDamage",
                                          use->later_damage));
    }
    json_object_update_new(
        json, json_pack("{s:i, s:i, s:i, s:i, s:i, s:i, s:f, s:o, s:o, s:i, s:o}", "place", place,
                        "roundsWon", player->rounds_won, "kills", player->kills, "deaths",
                        player->deaths, "shots", player->shots, "hits", player->hits, "accuracy",
                        (double)player->hits / max(player->shots, 1), "dealt",
                        causes_to_json(game->rules, player->dealt), "taken",
                        causes_to_json(game->rules, player->taken), "ownSide", player->own_goals,
                        "weapons", weapons));
    if (tank_class(&game->match, slot))
        json_object_set_new(json, "class", json_string(tank_class(&game->match, slot)->kit.key));
    return json;
}

static json_t *sides_to_json(const struct game *game)
{
    int *tickets = xcalloc((size_t)game->match.turn + 1, sizeof *tickets);
    json_t *sides = json_array();
    struct conquest_stats stats;

    conquest_stats_gather(&stats, game);
    for (int side = 0; side < SIDES; side++) {
        json_t *history = json_array(), *lost = json_object();

        conquest_stats_tickets(game, side, tickets);
        for (int turn = 0; turn < game->match.turn; turn++)
            json_array_append_new(history, json_integer(tickets[turn]));
        for (enum ticket_cause cause = TICKETS_FLAGS; cause < TICKET_CAUSES; cause++)
            json_object_set_new(lost, ticket_cause_name(cause),
                                json_integer(stats.lost[side][cause]));
        json_array_append_new(sides, json_pack("{s:i, s:o, s:o}", "slot",
                                               conquest_first_slot(&game->match, side), "tickets",
                                               history, "ticketsLost", lost));
    }
    free(tickets);
    return sides;
}

/* Adds `id` and `result`, as `replays` would list them. Standard input has no ID. */
static void add_listing(json_t *json, const struct report *report)
{
    const struct game *game = report->game;
    struct library_entry entry = {
        .header = game->header, .rounds = report->stats.rounds, .finished = report->over};
    char result[LISTING_SIZE];

    for (int slot = 0; slot < game->header.seat_count; slot++)
        entry.scores[slot] = game->match.players[slot].score;
    text_format(entry.id, sizeof entry.id, "%s",
                strcmp(report->path, "-") == 0 ? "" : file_base_name(report->path));

    char *suffix = strrchr(entry.id, '.');
    if (suffix && strcmp(suffix, ".ndr") == 0)
        *suffix = '\0';
    listing_result(result, &entry);
    json_object_set_new(json, "id", output_optional(entry.id));
    json_object_set_new(json, "result", json_string(result));
}

static json_t *report_to_json(const struct report *report)
{
    const struct game *game = report->game;
    json_t *json = output_match(&game->header, game->match.turn, report->over);
    json_t *players = json_array(), *best = json_array(), *heights = json_array();

    add_listing(json, report);
    for (int slot = 0; slot < game->header.seat_count; slot++)
        json_array_append_new(players, player_to_json(report, slot));
    for (int i = 0; i < report->best_count; i++)
        json_array_append_new(best, output_shot(&game->header, &report->best[i], report->path));
    for (int x = 0; x < GRID_WIDTH; x++)
        json_array_append_new(heights, json_integer(ground_top(&game->match.ground, x)));
    if (game->header.mode->solo)
        json_object_update_new(json, json_pack("{s:s, s:i, s:i}", "mode", game->header.mode->name,
                                               "tier", game->header.tier, "battlesWon",
                                               expedition_battles_won(&game->match)));
    if (game->header.mode->has_front)
        json_object_update_new(json, json_pack("{s:s, s:o}", "mode", game->header.mode->name,
                                               "sides", sides_to_json(game)));
    json_object_update_new(
        json,
        json_pack("{s:o, s:o, s:o, s:s, s:{s:o, s:i, s:o}}", "path", output_string(report->path),
                  "players", players, "best", best, "command", report->again, "ground", "checksum",
                  json_sprintf("%08" PRIX32, ground_checksum(&game->match.ground)), "mass",
                  ground_mass(&game->match.ground), "top", heights));
    return json;
}

static int run(const struct args *args)
{
    char path[PATH_SIZE];
    struct error error;

    replay_operand_path(path, args->operands[0]);
    struct game *game = replay_operand_load(path, &error);
    if (!game)
        return cli_fail(&error);

    struct report report;
    report_gather(&report, game, path);
    if (args_value(args, "json"))
        output_json(report_to_json(&report));
    else
        report_print(&report, stdout);
    game_free(game);
    return EXIT_SUCCESS;
}

const struct subcommand report_subcommand = {
    .name = "report",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("print an account of a match"),
    .options = (const struct option_spec[]){{"json", NULL, N_("print it as JSON"), 0}, {0}},
    .run = run,
};
