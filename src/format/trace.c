#include "format/trace.h"

#include "base/hash.h"
#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

/* Which members of struct event each kind of event shows, and under what keys. */
static const struct event_keys {
    const char *name;
    const char *amount, *measure;
    bool by;
} event_keys[] = {
    [EVENT_MOVE] = {"move", "cells", NULL, false},
    [EVENT_SHIELD] = {"shield", NULL, NULL, false},
    [EVENT_FIRE] = {"fire", "power", "angle", false},
    [EVENT_CONV] = {"conv", "cells", NULL, false},
    [EVENT_BLOCKED] = {"blocked", NULL, NULL, false},
    [EVENT_DAMAGE] = {"damage", "dmg", "distPx", true},
    [EVENT_PARACHUTE] = {"parachute", NULL, "fallPx", false},
    [EVENT_FALLDAMAGE] = {"falldamage", "dmg", "fallPx", true},
    [EVENT_OUTOFMAP] = {"outofmap", NULL, NULL, false},
    [EVENT_BURIED] = {"buried", "dmg", "pct", true},
    [EVENT_UNBURIED] = {"unburied", NULL, NULL, false},
    [EVENT_DEAD] = {"dead", NULL, NULL, true},
    [EVENT_SETTLECAP] = {"settlecap", NULL, NULL, false},
    [EVENT_STATUS] = {"status", NULL, NULL, true},
    [EVENT_STATUSHARM] = {"statusharm", "dmg", NULL, true},
    [EVENT_WINDUP] = {"windup", "turns", NULL, false},
    [EVENT_JUMP] = {"jump", "jumps", NULL, false},
    [EVENT_THROWN] = {"thrown", NULL, "distPx", true},
    [EVENT_CRUSHED] = {"crushed", "dmg", "fallPx", true},
    [EVENT_SUBMERGED] = {"submerged", NULL, NULL, true},
    [EVENT_DROWNING] = {"drowning", "dmg", NULL, true},
    [EVENT_LAVA] = {"lava", "dmg", NULL, true},
    [EVENT_HEALED] = {"healed", "hp", NULL, true},
    [EVENT_TELEPORTED] = {"teleported", NULL, NULL, false},
    [EVENT_SKILL] = {"skill", "phase", NULL, false},
    [EVENT_PICKUP] = {"pickup", "count", "gold", false},
    [EVENT_PROMOTABLE] = {"promotable", NULL, NULL, false},
    [EVENT_FLOOD] = {"flood", "turns", NULL, false},
    [EVENT_PLACED] = {"placed", NULL, NULL, true},
    [EVENT_OBJECTHARM] = {"objectharm", "dmg", NULL, true},
    [EVENT_OBJECTDEAD] = {"objectdead", NULL, NULL, true},
    [EVENT_CAPTURED] = {"captured", NULL, NULL, false},
    [EVENT_NEUTRALISED] = {"neutralised", NULL, NULL, false},
    [EVENT_TICKETS] = {"tickets", "lost", "left", false},
    [EVENT_SUPPLIED] = {"supplied", NULL, NULL, false},
    [EVENT_STRIKE] = {"strike", NULL, NULL, false},
};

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

static json_t *settling_json(const struct settling *settling)
{
    return json_pack("{si sb}", "steps", settling->steps, "forced", settling->forced);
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
    struct settling *settling = xcalloc(1, sizeof *settling);
    json_t *line = json_pack("{ss}", "t", "map");

    if (setup->map)
        *ground = setup->map->ground;
    else
        setup->landscape->paint(ground, setup->map_seed);
    with_ground(line, "rawChecksum", "rawMass", ground);
    ground->neck = setup->rules->ground.neck;
    landscape_settle(ground, setup->map_seed, settling);
    json_object_set_new(line, "settle", settling_json(settling));
    if (setup->map) /* one that could only creep is played as it was drawn */
        setup_make_ground(setup, setup->map_seed, ground);
    with_ground(line, "checksum", "mass", ground);
    free(settling);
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

static json_t *legs_json(const struct turn *turn)
{
    static const char *const kinds[] = {[MOTION_FLY] = "split",
                                        [MOTION_BURROW] = "burrow",
                                        [MOTION_ROLL] = "roll",
                                        [MOTION_BOUNCE] = "bounce"};
    json_t *legs = json_array();

    for (int i = 0; i < turn->leg_count; i++) {
        const struct leg *leg = &turn->legs[i];
        uint32_t hash = FNV_OFFSET;

        for (int j = leg->first; j < leg->first + leg->count; j++)
            hash =
                fnv_word(fnv_word(hash, (uint32_t)turn->points[j].x), (uint32_t)turn->points[j].y);
        json_array_append_new(legs, json_pack("{ss si so}", "kind", i ? kinds[leg->motion] : "main",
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

static json_t *event_json(const struct event *event, const struct rules *rules)
{
    const struct event_keys *keys = &event_keys[event->kind];
    json_t *json = json_pack("{ss}", "t", keys->name);

    if (event->slot != NOBODY)
        json_object_set_new(json, "slot", json_integer(event->slot));
    if (event->kind == EVENT_FIRE || event->kind == EVENT_WINDUP)
        json_object_set_new(json, event->kind == EVENT_FIRE ? "weapon" : "what",
                            json_string(rules_shop_item(rules, event->what)->key));
    if (event->kind == EVENT_STATUS || event->kind == EVENT_STATUSHARM)
        json_object_set_new(json, "status", json_string(rules->statuses[event->what].key));
    if (event->kind == EVENT_SKILL)
        json_object_set_new(json, "what", json_string(rules->skills[event->what].key));
    if (event->kind == EVENT_PICKUP && event->what >= 0)
        json_object_set_new(json, "what", json_string(rules_shop_item(rules, event->what)->key));
    if (event->kind >= EVENT_PLACED)
        json_object_set_new(json, "what", json_string(rules->objects[event->what].kit.key));
    if (keys->measure)
        json_object_set_new(json, keys->measure, json_integer(event->measure));
    if (keys->amount)
        json_object_set_new(json, keys->amount, json_integer(event->amount));
    if (keys->by)
        json_object_set_new(json, "by", slot_json(event->by));
    return json;
}

static json_t *outcome_json(const struct match *match, enum ending ending)
{
    static const char *const reasons[] = {
        [ENDING_LAST] = "last", [ENDING_WIPE] = "wipe", [ENDING_TURNCAP] = "turncap"};

    if (ending == ENDING_NONE)
        return json_null();
    return json_pack("{ss so}", "reason", reasons[ending], "winner",
                     slot_json(match->result.winner));
}

json_t *trace_shot(const struct match *match, const struct turn *turn)
{
    json_t *events = json_array();

    for (int i = 0; i < turn->event_count; i++)
        json_array_append_new(events, event_json(&turn->events[i], match->setup.rules));

    json_t *line =
        json_pack("{ss si si si so so so si si so so so}", "t", "shot", "turn", match->turn, "slot",
                  turn->slot, "wind", turn->wind, "legs", legs_json(turn), "dets",
                  detonations_json(turn), "events", events, "removed", turn->removed, "filled",
                  turn->filled, "settle", settling_json(&turn->settling), "outcome",
                  outcome_json(match, turn->ending), "players", players_json(match));
    return with_ground(line, "checksum", "mass", &match->ground);
}
