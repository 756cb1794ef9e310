#include "support/sim/site_battle.h"

#include "base/text.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/battle/volley.h"
#include "modes/expedition/sim/choices.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

json_t *site_battle_mod(const char *plan, const char *more)
{
    char text[4096];

    text_format(text, sizeof text, "{'format': 3%s}", more);

    json_t *extra = flat_match_json(text);
    text_format(text, sizeof text,
                "{'extends': 'expedition@2', 'round': {'max_wind': 0}, 'expedition': {'hope': 5}, "
                "'upgrades': {'raw': {'add': {'hp': -5, 'damage': 0}}}, "
                "'enemies': {'dummy': {'class': 'lobber'}}, 'sites': {'level': {'plots': [{'yard': "
                "1, 'holds': ['ward', 'player', 'ward', 'flag', 'enemy', 'enemy']}]}}, 'regions': "
                "{'pines': null, 'barrens': {'relief': {'hollow': [0, 0], 'tilt': 0, 'beds': "
                "['soil']}, 'goals': [], 'route': [['battle'], ['battle'], ['boss']], 'battles': "
                "[{'site': 'level', %s}]}}}",
                plan);

    json_t *mod = flat_match_json(text);
    json_object_update_recursive(mod, extra);
    json_decref(extra);
    return mod;
}

struct game *site_battle_set_out(json_t *mod, uint32_t seed)
{
    struct header header;
    struct error error;

    expedition_header(&header, "Ana");
    text_format(header.rules, sizeof header.rules, "expedition@2");
    header.map_seed = seed;
    header.tier = 1;
    header.mod = mod;
    seat_set_class(&header.seats[0], "salvager");

    struct game *game = game_new(&header, &error);
    ck_assert_msg(game, "%s", error.text);
    header_free(&header);
    return game;
}

struct game *site_battle_begin(const char *plan, const char *more)
{
    struct game *game = site_battle_set_out(site_battle_mod(plan, more), 1);

    site_battle_apply(game, (struct record){.kind = &choose_record});
    site_battle_apply(game, (struct record){.kind = &round_record});
    return game;
}

void site_battle_apply(struct game *game, struct record record)
{
    struct error error;

    ck_assert_msg(game_apply(game, &record, &error), "%s", error.text);
}

void site_battle_hold(struct game *game)
{
    ck_assert_int_eq(game->match.active, PLAYER);
    site_battle_apply(game, (struct record){.kind = &shot_record, .command.hold = true});
}

void site_battle_volley(struct game *game)
{
    ck_assert_int_ne(game->match.active, PLAYER);
    site_battle_apply(
        game, (struct record){.kind = &shot_record, .command = volley_command(&game->match)});
}

void site_battle_wait(struct game *game)
{
    site_battle_hold(game);
    if (game->match.phase == PHASE_ROUND)
        site_battle_volley(game);
}
