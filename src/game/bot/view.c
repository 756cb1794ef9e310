#include "game/bot/view.h"

#include "base/arith.h"
#include "format/mode_format.h"
#include "format/trace.h"
#include "sim/field/flood.h"
#include "sim/results/ranking.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

enum { MAX_TURNS_TOLD = 2 * MAX_PLAYERS };

static json_t *statuses_json(const struct match *match, const struct tank *tank)
{
    const struct rules *rules = match->setup.rules;
    json_t *statuses = json_object();

    for (int i = 0; i < rules->status_count; i++)
        if (tank->statuses[i])
            json_object_set_new(statuses, rules->statuses[i].key, json_integer(tank->statuses[i]));
    return statuses;
}

static json_t *upgrades_json(const struct rules *rules, const struct player *player)
{
    json_t *upgrades = json_array();

    for (int i = 0; i < player->upgrade_count; i++)
        json_array_append_new(upgrades, json_string(rules->upgrades[player->upgrades[i]].key));
    return upgrades;
}

static json_t *skill_json(const struct match *match, int slot)
{
    int skill = tank_skill(match, slot);

    return skill < 0 ? json_null()
                     : json_pack("{ss sb}", "what", match->setup.rules->skills[skill].key, "ready",
                                 match->tanks[slot].skill_phase == SKILL_READY);
}

static json_t *tank_json(const struct game *game, int viewer, int slot)
{
    const struct match *match = &game->match;
    const struct player *player = &match->players[slot];
    const struct tank *tank = &match->tanks[slot];
    const struct tank_class *kind = tank_class(match, slot);

    return json_pack(
        "{si ss si sb sb si si si si si sb sb so ss? so so si si si si si}", "slot", slot, "name",
        slot < game->header.seat_count ? game->header.seats[slot].name : "", "team",
        match->setup.teams[slot], "enemy", match_opposed(match, viewer, slot), "alive", tank->alive,
        "x", tank->at.x / CELL_UNITS, "y", tank->at.y / CELL_UNITS, "tilt",
        match->phase == PHASE_ROUND && tank->alive ? tank_aim_tilt(match, tank->at) : 0, "hp",
        tank->hp, "fullHp", tank->full_hp, "buried", tank->buried, "sheltered", tank->sheltered,
        "statuses", statuses_json(match, tank), "class", kind ? kind->kit.key : NULL, "upgrades",
        upgrades_json(game->rules, player), "skill", skill_json(match, slot), "freeDrive",
        tank_trait(match, slot, TRAIT_DRIVE), "maxJumps", tank_trait(match, slot, TRAIT_JUMPS),
        "experience", player->experience, "gold", player->gold, "score", player->score);
}

static json_t *tanks_json(const struct game *game, int viewer)
{
    json_t *tanks = json_array();

    for (int slot = 0; slot < game->match.setup.player_count; slot++)
        json_array_append_new(tanks, tank_json(game, viewer, slot));
    return tanks;
}

/* The weapons, or else the items, with what a player has of each. */
static json_t *stock_json(const struct match *match, int slot, bool weapons)
{
    const struct rules *rules = match->setup.rules;
    int end = weapons ? rules->weapon_count : rules_shop_item_count(rules);
    json_t *stock = json_array();

    for (int i = weapons ? 0 : rules->weapon_count; i < end; i++) {
        const struct shop_item *shop_item = rules_shop_item(rules, i);
        int number;
        bool usable = (weapons || rules->items[i - rules->weapon_count].use == ITEM_BY_CHOICE) &&
                      match_refusal(match, slot, i, &number) == REFUSAL_NONE;

        json_array_append_new(stock, json_pack("{ss si si sb}", "what", shop_item->key, "count",
                                               match_stock(match, slot, i), "price",
                                               shop_item->price, "usable", usable));
    }
    return stock;
}

static json_t *skyline_json(const struct ground *ground)
{
    json_t *skyline = json_array();
    int tops[GRID_WIDTH];

    ground_tops(ground, tops);
    for (int x = 0; x < GRID_WIDTH; x++)
        json_array_append_new(skyline, json_integer(tops[x]));
    return skyline;
}

static json_t *flood_json(const struct match *match)
{
    int turns = match->phase == PHASE_ROUND ? flood_turns_left(match) : -1;

    return turns < 0
               ? json_null()
               : json_pack("{ss si si si}", "what", material_name(match->flood.liquid), "turns",
                           turns, "y", match->flood_row, "nextY", flood_next_row(match));
}

static json_t *turn_json(const struct game *game, const struct recap *recap)
{
    const struct record shot = {.kind = &shot_record, .command = recap->command};

    return json_pack("{si si si si so si si so}", "turn", recap->turn, "round", recap->round,
                     "slot", recap->slot, "wind", recap->wind, "shot",
                     record_to_json(&shot, game->rules), "x", recap->end.x / CELL_UNITS, "y",
                     recap->end.y / CELL_UNITS, "events",
                     trace_events(recap->events, recap->event_count, &game->match.setup));
}

static json_t *turns_json(const struct game *game, int seen)
{
    json_t *turns = json_array();
    int played = game->match.turn;

    for (int turn = max(seen, played - MAX_TURNS_TOLD) + 1; turn <= played; turn++)
        json_array_append_new(turns, turn_json(game, game_recap(game, turn)));
    return turns;
}

json_t *view_of_game(const struct game *game, int slot, int turns_seen)
{
    const struct match *match = &game->match;
    const struct mode *mode = match->setup.mode;
    const struct physics *physics = &game->rules->physics;
    bool forecast = match->phase == PHASE_ROUND && match_has_forecast(match, slot);
    json_t *view = json_pack(
        "{si ss ss s{si si si} si si si si so so so so so so so}", "slot", slot, "mode", mode->name,
        "rules", game->header.rules, "physics", "gravity", physics->gravity, "muzzleSpeed",
        physics->muzzle_speed, "windPull", physics->wind_pull, "round", match->round, "rounds",
        match->setup.rounds, "turn", match->turn + 1, "wind", match->wind, "nextWind",
        forecast ? json_integer(match_next_wind(match)) : json_null(), "tanks",
        tanks_json(game, slot), "weapons", stock_json(match, slot, true), "items",
        stock_json(match, slot, false), "flood", flood_json(match), "turns",
        turns_json(game, turns_seen), "skyline", skyline_json(&match->ground));

    json_object_update_new(view, trace_field(match, CELL_UNITS));
    if (mode_format(mode)->put_view)
        mode->format->put_view(view, match, slot);
    return view;
}

json_t *view_of_grid(const struct ground *ground)
{
    json_t *rows = json_array();

    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint8_t materials[GRID_WIDTH];
        char letters[GRID_WIDTH];

        ground_read_row(ground, y, materials);
        for (int x = 0; x < GRID_WIDTH; x++)
            letters[x] = material_row((enum material)materials[x])->letter;
        json_array_append_new(rows, json_stringn_nocheck(letters, sizeof letters));
    }
    return rows;
}

json_t *view_of_end(const struct game *game, int slot)
{
    return json_pack("{ss si sb so}", "t", "end", "slot", slot, "won",
                     ranking_won(&game->match, slot), "tanks", tanks_json(game, slot));
}
