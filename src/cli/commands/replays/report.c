#include "screens/replay/report.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "cli/output.h"
#include "cli/replay_operand.h"
#include "library/listing.h"
#include "library/mode_library.h"
#include "sim/results/ranking.h"
#include "sim/tanks/traits.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static json_t *causes_to_json(const struct rules *rules, const int by_cause[CAUSES])
{
    json_t *json = json_object();

    for (enum cause cause = 0; cause < CAUSES; cause++)
        if (cause_is_listed(rules, cause))
            json_object_set_new(json, cause_name(cause), json_integer(by_cause[cause]));
    return json;
}

static json_t *player_to_json(const struct report *report, int slot)
{
    const struct game *game = report->game;
    const struct player_stats *player = &report->stats.players[slot];
    int place = report->ranking.places[slot];
    json_t *json = output_player(&game->header, slot, game->match.players[slot].score,
                                 report->over && report->ranking.leaders >> slot & 1);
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

/* Adds `id` and `result`, as `replays` would list them. Standard input has no ID. */
static void add_listing(json_t *json, const struct report *report)
{
    const struct game *game = report->game;
    struct library_entry entry = {
        .header = game->header, .rounds = report->stats.rounds, .finished = report->over};
    char result[LISTING_SIZE];

    for (int slot = 0; slot < game->header.seat_count; slot++)
        entry.scores[slot] = game->match.players[slot].score;
    if (strcmp(report->path, "-") != 0)
        library_id(entry.id, report->path);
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
    if (game->header.mode != mode_usual())
        json_object_set_new(json, "mode", json_string(game->header.mode->name));
    if (mode_library(game->header.mode)->report)
        game->header.mode->library->report(json, game);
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
