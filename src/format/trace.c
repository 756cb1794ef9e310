#include "format/trace.h"

#include "base/hash.h"
#include "base/memory.h"
#include "sim/field/flag.h"
#include "sim/mode.h"

#include <inttypes.h>
#include <stdlib.h>

static json_t *hash_json(uint32_t hash)
{
    return json_sprintf("%08" PRIX32, hash);
}

static json_t *slot_json(int slot)
{
    return slot == NOBODY ? json_null() : json_integer(slot);
}

static json_t *numbers_json(const int numbers[], int count)
{
    json_t *array = json_array();

    for (int i = 0; i < count; i++)
        json_array_append_new(array, json_integer(numbers[i]));
    return array;
}

static json_t *settling_json(int steps, bool forced)
{
    return json_pack("{si sb}", "steps", steps, "forced", forced);
}

static json_t *with_ground(json_t *line, const char *checksum, const char *mass,
                           const struct ground *ground)
{
    json_object_set_new(line, checksum, hash_json(ground_checksum(ground)));
    json_object_set_new(line, mass, json_integer(ground_mass(ground)));
    return line;
}

json_t *trace_map(const struct setup *setup)
{
    struct ground *ground = xcalloc(1, sizeof *ground);
    json_t *line = json_pack("{ss}", "t", "map");

    if (setup->map)
        *ground = setup->map->ground;
    else
        landscape_paint(setup->landscape, &setup->rules->structures, ground, setup->map_seed);
    with_ground(line, "rawChecksum", "rawMass", ground);
    ground->neck = setup->rules->ground.neck;

    struct coming_to_rest rest = landscape_settle(ground, setup->map_seed);
    json_object_set_new(line, "settle", settling_json(rest.steps, rest.forced));
    if (setup->map) /* a map that could only creep is played as it was drawn */
        setup_make_ground(setup, setup->map_seed, ground);
    with_ground(line, "checksum", "mass", ground);
    free(ground);
    return line;
}

json_t *trace_buy(const struct match *match, int slot, bool bought)
{
    return json_pack("{ss sb si}", "t", "buy", "ok", bought, "gold", match->players[slot].gold);
}

static json_t *players_json(const struct match *match)
{
    const struct rules *rules = match->setup.rules;
    json_t *players = json_array();

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        const struct player *player = &match->players[slot];
        const struct tank *tank = &match->tanks[slot];

        json_array_append_new(
            players,
            json_pack("{si si si sb sb sb si si si si so so}", "x", tank->at.x, "y", tank->at.y,
                      "hp", tank->hp, "alive", tank->alive, "buried", tank->buried, "shieldUp",
                      match_shielded(match, slot), "gold", player->gold, "score", player->score,
                      "kills", player->kills, "damageDone", player->damage_done, "ammo",
                      numbers_json(player->ammo, rules->weapon_count), "items",
                      numbers_json(player->items, rules->item_count)));
    }
    return players;
}

json_t *trace_round(const struct match *match)
{
    return json_pack("{ss si so so}", "t", "round", "round", match->round, "spawns",
                     numbers_json(match->spawns, match->setup.player_count), "players",
                     players_json(match));
}

static const char *leg_kind(enum motion motion)
{
    switch (motion) {
    case MOTION_BURROW:
        return "burrow";
    case MOTION_ROLL:
        return "roll";
    case MOTION_BOUNCE:
        return "bounce";
    case MOTION_WALK:
        return "walk";
    case MOTION_LIE:
        return "lie";
    case MOTION_FLY:
        break;
    }
    return "split";
}

static json_t *legs_json(const struct turn *turn)
{
    json_t *legs = json_array();

    for (int i = 0; i < turn->leg_count; i++) {
        const struct leg *leg = &turn->legs[i];
        uint32_t hash = FNV_OFFSET;

        for (int j = leg->first; j < leg->first + leg->count; j++)
            hash =
                fnv_word(fnv_word(hash, (uint32_t)turn->points[j].x), (uint32_t)turn->points[j].y);
        json_array_append_new(legs,
                              json_pack("{ss si so}", "kind", i ? leg_kind(leg->motion) : "main",
                                        "n", leg->count, "h", hash_json(hash)));
    }
    return legs;
}

static json_t *detonations_json(const struct turn *turn)
{
    json_t *detonations = json_array();

    for (int i = 0; i < turn->detonation_count; i++) {
        struct point at = turn->detonations[i].at;

        json_array_append_new(detonations, json_pack("{si si}", "x", at.x, "y", at.y));
    }
    return detonations;
}

/* An event's `what`, as files name it. NULL if there is none. */
static json_t *subject_json(const struct event *event, const struct setup *setup)
{
    const struct rules *rules = setup->rules;
    int what = event->what;

    switch (mode_event_spec(setup->mode, event)->subject) {
    case ABOUT_SHOP_ITEM:
        return what < 0 ? NULL : json_string(rules_shop_item(rules, what)->key);
    case ABOUT_STATUS:
        return json_string(rules->statuses[what].key);
    case ABOUT_SKILL:
        return json_string(rules->skills[what].key);
    case ABOUT_OBJECT:
        return json_string(rules->objects[what].kit.key);
    case ABOUT_FLAG:
        return json_integer(what + 1);
    case ABOUT_LIQUID:
        return json_string(material_name((enum material)what));
    case ABOUT_MODE:
        return json_string(setup->mode->event_key(rules, event));
    case ABOUT_NOTHING:
        break;
    }
    return NULL;
}

static json_t *event_json(const struct event *event, const struct setup *setup)
{
    const struct event_spec *spec = mode_event_spec(setup->mode, event);
    json_t *json = json_pack("{ss}", "t", spec->name);
    json_t *subject = spec->what_key ? subject_json(event, setup) : NULL;

    if (event->slot != NOBODY)
        json_object_set_new(json, "slot", json_integer(event->slot));
    if (subject)
        json_object_set_new(json, spec->what_key, subject);
    if (spec->measure_key)
        json_object_set_new(json, spec->measure_key, json_integer(event->measure));
    if (spec->amount_key)
        json_object_set_new(json, spec->amount_key, json_integer(event->amount));
    if (spec->flags & BLAMED)
        json_object_set_new(json, "by", slot_json(event->by));
    return json;
}

static json_t *outcome_json(const struct match *match, enum ending ending)
{
    if (ending == ENDING_NONE)
        return json_null();
    return json_pack("{ss so}", "reason", ending_name(ending), "winner",
                     slot_json(match->result.winner));
}

json_t *trace_events(const struct event events[], int count, const struct setup *setup)
{
    json_t *array = json_array();

    for (int i = 0; i < count; i++)
        json_array_append_new(array, event_json(&events[i], setup));
    return array;
}

json_t *trace_shot(const struct match *match, const struct turn *turn, uint32_t checksum)
{
    json_t *events = trace_events(turn->events, turn->event_count, &match->setup);
    json_t *line =
        json_pack("{ss si si si so so so si si so so so}", "t", "shot", "turn", match->turn, "slot",
                  turn->slot, "wind", turn->wind, "legs", legs_json(turn), "dets",
                  detonations_json(turn), "events", events, "removed", turn->removed, "filled",
                  turn->filled, "settle", settling_json(turn->settled.steps, turn->settled.forced),
                  "outcome", outcome_json(match, turn->ending), "players", players_json(match));
    json_object_set_new(line, "checksum", hash_json(checksum));
    json_object_set_new(line, "mass", json_integer(ground_mass(&match->ground)));
    return line;
}

void trace_add_paths(json_t *shot, const struct match *match, const struct turn *turn)
{
    for (int i = 0; i < turn->leg_count; i++) {
        const struct leg *leg = &turn->legs[i];
        json_t *path = json_pack("[[ii]]", leg->from.x, leg->from.y);

        for (int j = leg->first; j < leg->first + leg->count; j++)
            json_array_append_new(path, json_pack("[ii]", turn->points[j].x, turn->points[j].y));
        json_object_update_new(json_array_get(json_object_get(shot, "legs"), (size_t)i),
                               json_pack("{ss so si si so}", "what",
                                         match->setup.rules->projectiles[leg->projectile].key,
                                         "owner", slot_json(leg->owner), "wave", leg->wave, "tick",
                                         leg->start, "path", path));
    }
}

/* An object with a place, in multiples of `unit`, and the members of `more`, which it takes. */
static json_t *placed_json(struct point at, int unit, json_t *more)
{
    json_t *json = json_pack("{si si}", "x", at.x / unit, "y", at.y / unit);

    json_object_update_new(json, more);
    return json;
}

static json_t *flag_json(const struct match *match, int index, int unit)
{
    const struct flag *flag = &match->flags[index];

    return placed_json(flag->at, unit,
                       json_pack("{si si si ss so si sb}", "point", index + 1, "radius",
                                 flag->radius * CELL_UNITS / unit, "value", flag->value, "asset",
                                 asset_names[flag->asset], "side", slot_json(flag->owner),
                                 "capture", flag->capture, "blocked", flag->blocked));
}

json_t *trace_field(const struct match *match, int unit)
{
    const struct rules *rules = match->setup.rules;
    json_t *objects = json_array(), *mines = json_array(), *flags = json_array();

    for (const struct tank *tank = match->tanks + MAX_PLAYERS; tank < match->tanks + MAX_TANKS;
         tank++)
        if (tank->alive)
            json_array_append_new(
                objects,
                placed_json(tank->at, unit,
                            json_pack("{ss si so}", "what", rules->objects[tank->type].kit.key,
                                      "hp", tank->hp, "owner", slot_json(tank->owner))));
    for (const struct mine *mine = match->mines; mine < match->mines + match->mine_count; mine++)
        json_array_append_new(mines, placed_json(mine->at, unit,
                                                 json_pack("{ss so}", "what",
                                                           rules->projectiles[mine->projectile].key,
                                                           "owner", slot_json(mine->owner))));
    for (int i = 0; i < match->flag_count; i++)
        json_array_append_new(flags, flag_json(match, i, unit));
    return json_pack("{so so so}", "objects", objects, "mines", mines, "flags", flags);
}
