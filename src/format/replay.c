#include "format/replay.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/builtin.h"
#include "format/fields.h"
#include "format/rules/parts.h"
#include "sim/modes/modes.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Format 1 names this one item by a field of its own; a mod's others are listed in "use". */
static const char shield_key[] = "shield";

static const char *const record_kinds[] = {
    [RECORD_BUY] = "buy",   [RECORD_LEAVE] = "leave", [RECORD_ROUND] = "round",
    [RECORD_SHOT] = "shot", [RECORD_SEAT] = "seat",   NULL,
};

enum { HASH_DIGITS = 8, NOTE_MAX_NUMBER = INT_MAX / MAX_PLAYERS };

void header_init(struct header *header)
{
    *header =
        (struct header){.mode = &last_standing_mode, .rules = "standard", .rounds = DEFAULT_ROUNDS};
}

void header_copy(struct header *copy, const struct header *header)
{
    *copy = *header;
    json_incref(copy->mod);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        json_incref(copy->seats[slot].tree);
        json_incref(copy->seats[slot].start);
    }
}

void header_free(struct header *header)
{
    json_decref(header->mod);
    header->mod = NULL;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        seat_free(&header->seats[slot]);
}

void seat_free(struct seat *seat)
{
    json_decref(seat->tree);
    json_decref(seat->start);
    seat->tree = seat->start = NULL;
}

/* Those who stand alone get the numbers that no team has. */
void header_teams(const struct header *header, int teams[MAX_PLAYERS])
{
    unsigned taken = 0;
    int spare = 0;

    for (int slot = 0; slot < header->seat_count; slot++)
        taken |= 1u << header->seats[slot].team >> 1;
    for (int slot = 0; slot < header->seat_count; slot++) {
        while (taken >> spare & 1)
            spare++;
        teams[slot] = header->seats[slot].team ? header->seats[slot].team - 1 : spare++;
    }
}

static void read_stock(struct strict_object *object, const struct rules *rules, struct start *start)
{
    struct strict_object stock = strict_member(object, "stock");
    const char *key;
    json_t *count;

    stock.vague = true;
    json_object_foreach ((json_t *)stock.json, key, count) {
        int shop_item = rules_find_shop_item(rules, key);

        if (shop_item <= 0) {
            field_problem(stock.problems, key, "%s",
                          shop_item ? "the rules have no such weapon or item"
                                    : "the first weapon is always endless");
            continue;
        }
        stock.asked_count = 0;
        start->stocked |= UINT64_C(1) << shop_item;
        start->stock[shop_item] =
            strict_number_or(&stock, key, 0, MAX_STOCK, "endless", ENDLESS, 0);
    }
    strict_close(&stock);
}

bool header_start(const struct header *header, int slot, const struct rules *rules,
                  struct start *start, struct error *error)
{
    struct problems problems = {0};

    problems_enter_key(&problems, "players");
    problems_enter_index(&problems, (size_t)slot);

    struct strict_object object =
        strict_open(&problems, header->seats[slot].start, problems_enter_key(&problems, "start"));
    *start = (struct start){.has_gold = strict_get(&object, "gold")};
    start->gold = strict_number(&object, "gold", 0, MAX_GOLD, 0);
    start->hp = strict_number(&object, "hp", 1, MAX_HP, 0);
    read_stock(&object, rules, start);
    strict_close(&object);
    return problems_finish(&problems, error);
}

void header_name_everyone(struct header *header)
{
    for (int slot = 0; slot < header->seat_count; slot++)
        if (!*header->seats[slot].name)
            text_format(header->seats[slot].name, NAME_SIZE, "Player %d", slot + 1);
}

void header_set_date(struct header *header, time_t when)
{
    struct tm utc;

    if (!gmtime_r(&when, &utc) || !strftime(header->date, DATE_SIZE, "%Y-%m-%dT%H:%M:%SZ", &utc))
        header->date[0] = '\0';
}

static bool is_absent(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);

    return !value || json_is_null(value);
}

/* Format 1 sets no limit on a name, so one that is too long is cut rather than refused. */
static void read_label(struct problems *problems, const json_t *object, const char *key, char *out,
                       size_t size)
{
    const json_t *value = json_object_get(object, key);

    if (is_absent(object, key))
        return;
    if (!json_is_string(value)) {
        field_problem(problems, key, "expected a string");
        return;
    }

    size_t length = json_string_length(value);
    char *text = memcpy(xcalloc(length + 1, 1), json_string_value(value), length);
    for (size_t i = 0; i < length; i++)
        if (!text[i])
            text[i] = '?';
    text_clean(out, size, text);
    free(text);
}

static bool read_hash(struct problems *problems, const json_t *object, const char *key,
                      uint32_t *hash)
{
    const char *text = json_string_value(json_object_get(object, key));

    if (is_absent(object, key))
        return false;
    if (!text || strspn(text, "0123456789ABCDEFabcdef") != HASH_DIGITS || text[HASH_DIGITS]) {
        field_problem(problems, key, "expected %d hexadecimal digits", HASH_DIGITS);
        return false;
    }
    *hash = (uint32_t)strtoul(text, NULL, 16);
    return true;
}

static void put_hash(json_t *object, const char *key, uint32_t hash)
{
    json_object_set_new(object, key, json_sprintf("%08" PRIX32, hash));
}

/* Each of these leaves out a member that has its default. */
static void put_text(json_t *object, const char *key, const char *text)
{
    if (*text)
        json_object_set_new(object, key, json_string(text));
}

static void put_number(json_t *object, const char *key, int number)
{
    if (number)
        json_object_set_new(object, key, json_integer(number));
}

static void put_flag(json_t *object, const char *key, bool flag)
{
    if (flag)
        json_object_set_new(object, key, json_true());
}

static void read_seat(struct problems *problems, const json_t *json, int format, struct seat *seat)
{
    if (!json_is_object(json)) {
        problems_add(problems, "expected an object");
        return;
    }
    read_label(problems, json, "name", seat->name, sizeof seat->name);
    read_label(problems, json, "ai", seat->ai, sizeof seat->ai);
    seat->tree = json_incref(field_of_type(problems, json, "brain", JSON_OBJECT));
    seat->team = (int)field_number(problems, json, "team", 0, MAX_PLAYERS, 0);
    if (format >= 2)
        seat->start = json_incref(field_of_type(problems, json, "start", JSON_OBJECT));
}

static void read_seats(struct problems *problems, const json_t *json, int format,
                       struct header *header)
{
    const json_t *players = field_of_type(problems, json, "players", JSON_ARRAY);
    size_t count = json_array_size(players);

    if (!field_required(problems, json, "players") || !players)
        return;
    if (count < MIN_PLAYERS || count > MAX_PLAYERS) {
        field_problem(problems, "players", "expected %d to %d players, not %zu", MIN_PLAYERS,
                      MAX_PLAYERS, count);
        return;
    }

    size_t outer = problems_enter_key(problems, "players");
    header->seat_count = (int)count;
    for (size_t slot = 0; slot < count; slot++) {
        size_t inner = problems_enter_index(problems, slot);

        read_seat(problems, json_array_get(players, slot), format, &header->seats[slot]);
        problems_leave(problems, inner);
    }
    problems_leave(problems, outer);
}

static void read_mode(struct problems *problems, const json_t *json, struct header *header)
{
    char name[KEY_SIZE];

    if (!field_text(problems, json, "mode", name, sizeof name))
        return;
    if (mode_find(name))
        header->mode = mode_find(name);
    else
        field_problem(problems, "mode", "this Neodeol has no mode \"%s\"", name);
}

/* Returns 0 unless it is a format that can be read. */
static int read_format(const json_t *json, struct error *error)
{
    json_int_t format = json_integer_value(json_object_get(json, "neodeol"));

    if (format >= 1 && format <= REPLAY_FORMAT)
        return (int)format;
    if (format < 1)
        error_set(error, "not a Neodeol replay: its header must have \"neodeol\":1");
    else
        error_set(error,
                  "replay format %" JSON_INTEGER_FORMAT
                  " needs a newer Neodeol; this one reads up to format %d",
                  format, REPLAY_FORMAT);
    return 0;
}

bool header_from_json(struct header *header, const json_t *json, struct error *error)
{
    struct problems problems = {0};
    int format = read_format(json, error);

    header_init(header);
    if (!format)
        return false;

    if (field_required(&problems, json, "rules"))
        field_text(&problems, json, "rules", header->rules, sizeof header->rules);
    header->mod = json_incref(field_of_type(&problems, json, "mod", JSON_OBJECT));
    if (!field_text(&problems, json, "map", header->map, sizeof header->map))
        text_format(header->map, sizeof header->map, "%s", landscape_at(0)->id);
    if (field_required(&problems, json, "mapSeed"))
        header->map_seed = (uint32_t)field_number(&problems, json, "mapSeed", 0, UINT32_MAX, 0);
    header->rounds = (int)field_number(&problems, json, "rounds", 1, MAX_ROUNDS, DEFAULT_ROUNDS);
    header->no_shop = field_flag(&problems, json, "noShop", false);
    header->charge_only = field_flag(&problems, json, "chargeOnly", false);
    read_label(&problems, json, "date", header->date, sizeof header->date);
    read_label(&problems, json, "operation", header->operation, sizeof header->operation);
    read_label(&problems, json, "title", header->title, sizeof header->title);
    read_seats(&problems, json, format, header);
    if (format >= 2)
        read_mode(&problems, json, header);

    if (problems_finish(&problems, error))
        return true;
    header_free(header);
    return false;
}

static json_t *seat_to_json(const struct seat *seat)
{
    json_t *json = json_pack("{s:s}", "name", seat->name);

    put_text(json, "ai", seat->ai);
    put_number(json, "team", seat->team);
    if (seat->tree)
        json_object_set(json, "brain", seat->tree);
    if (seat->start)
        json_object_set(json, "start", seat->start);
    return json;
}

/* Release 1.0 ignores members that it does not know, and stands in for opponents that it lacks. */
static bool fits_format_1(const struct header *header)
{
    for (int slot = 0; slot < header->seat_count; slot++) {
        const struct seat *seat = &header->seats[slot];

        if (seat->start || json_integer_value(json_object_get(seat->tree, "format")) > 1 ||
            (!seat->tree && builtin_find("ai", seat->ai) && !builtin_is_original("ai", seat->ai)))
            return false;
    }
    if (header->mode != &last_standing_mode || edition_is_numbered(header->map))
        return false;
    return header->mod ? json_integer_value(json_object_get(header->mod, "format")) <= 1
                       : builtin_is_original("rules", header->rules);
}

json_t *header_to_json(const struct header *header, const struct rules *rules)
{
    json_t *players = json_array();

    for (int slot = 0; slot < header->seat_count; slot++)
        json_array_append_new(players, seat_to_json(&header->seats[slot]));

    json_t *json = json_pack("{s:i, s:s, s:s, s:I, s:i, s:o}", "neodeol",
                             fits_format_1(header) ? 1 : REPLAY_FORMAT, "rules", header->rules,
                             "map", header->map, "mapSeed", (json_int_t)header->map_seed, "rounds",
                             header->rounds, "players", players);
    if (header->mode != &last_standing_mode)
        put_text(json, "mode", header->mode->name);
    put_flag(json, "noShop", header->no_shop);
    put_flag(json, "chargeOnly", header->charge_only);
    put_text(json, "date", header->date);
    put_text(json, "operation", header->operation);
    put_text(json, "title", header->title);
    if (rules)
        put_hash(json, "fingerprint", rules->fingerprint);
    if (header->mod)
        json_object_set(json, "mod", header->mod);
    return json;
}

bool header_check_fingerprint(const json_t *json, const struct rules *rules, struct error *error)
{
    struct problems problems = {0};
    uint32_t recorded = rules->fingerprint;

    read_hash(&problems, json, "fingerprint", &recorded);
    if (!problems_finish(&problems, error))
        return false;
    if (recorded != rules->fingerprint)
        return error_set(error,
                         "recorded under other rules: its fingerprint is %08" PRIX32
                         ", and that of \"%s\" here is %08" PRIX32,
                         recorded, rules->name, rules->fingerprint);
    return true;
}

/* Any whole number is valid in a command: the rules replace or limit one that is out of range. */
static int read_amount(struct problems *problems, const json_t *json, const char *key)
{
    const json_t *value = json_object_get(json, key);
    json_int_t number = json_integer_value(value);

    if (value && !json_is_integer(value))
        field_problem(problems, key, "expected a whole number");
    return number < -INT16_MAX ? -INT16_MAX : number > INT16_MAX ? INT16_MAX : (int)number;
}

/* So is any key: the rules replace an unknown weapon, and do not sell an unknown ware. */
static const char *read_key(struct problems *problems, const json_t *json, const char *key)
{
    const char *text = json_string_value(json_object_get(json, key));

    if (field_required(problems, json, key) && !text)
        field_problem(problems, key, "expected a string");
    return text ? text : "";
}

static unsigned item_bit(const struct rules *rules, const char *key)
{
    int item = rules_find_item(rules, key);

    return item < 0 ? 0 : 1u << item;
}

static void read_shot(struct problems *problems, const json_t *json, const struct rules *rules,
                      struct record *record)
{
    struct command *command = &record->command;
    const json_t *use = field_of_type(problems, json, "use", JSON_ARRAY), *item;
    size_t i;

    field_required(problems, json, "angle");
    field_required(problems, json, "power");
    command->angle = read_amount(problems, json, "angle");
    command->power = read_amount(problems, json, "power");
    command->weapon = rules_find_weapon(rules, read_key(problems, json, "weapon"));
    command->drive = read_amount(problems, json, "drive");
    if (field_flag(problems, json, shield_key, false))
        command->use = item_bit(rules, shield_key);
    json_array_foreach (use, i, item) {
        if (!json_is_string(item)) {
            field_problem(problems, "use", "expected the keys of items");
            break;
        }
        command->use |= item_bit(rules, json_string_value(item));
    }
    record->has_checksum = read_hash(problems, json, "checksum", &record->checksum);
    record->has_state = read_hash(problems, json, "state", &record->state);
}

bool record_from_json(struct record *record, const json_t *json, const struct rules *rules,
                      struct error *error)
{
    struct problems problems = {0};

    if (!json_is_object(json))
        return error_set(error, "expected a JSON object");
    if (json_object_get(json, "neodeol"))
        return error_set(error, "a second header: a replay holds one match");

    field_required(&problems, json, "t");
    int kind = field_choice(&problems, json, "t", record_kinds, RECORD_ROUND);
    *record = (struct record){.kind = (enum record_kind)kind};
    if (kind == RECORD_SHOT)
        read_shot(&problems, json, rules, record);
    else if (kind != RECORD_ROUND && field_required(&problems, json, "slot"))
        record->slot = (int)field_number(&problems, json, "slot", 0, MAX_PLAYERS - 1, 0);
    if (kind == RECORD_BUY)
        record->shop_item = rules_find_shop_item(rules, read_key(&problems, json, "what"));
    if (kind == RECORD_SEAT)
        read_label(&problems, json, "ai", record->ai, sizeof record->ai);
    return problems_finish(&problems, error);
}

static void put_shot(json_t *json, const struct record *record, const struct rules *rules)
{
    const struct command *command = &record->command;
    bool known = command->weapon >= 0 && command->weapon < rules->weapon_count;
    unsigned shield = item_bit(rules, shield_key);
    json_t *use = json_array();

    json_object_update_new(
        json,
        json_pack("{s:i, s:i, s:s, s:i, s:b}", "angle", command->angle, "power", command->power,
                  "weapon", known ? rules->weapons[command->weapon].shop_item.key : "", "drive",
                  command->drive, shield_key, (command->use & shield) != 0));
    for (int item = 0; item < rules->item_count; item++)
        if ((command->use & ~shield) >> item & 1)
            json_array_append_new(use, json_string(rules->items[item].shop_item.key));
    if (json_array_size(use) > 0)
        json_object_set(json, "use", use);
    json_decref(use);
    if (record->has_checksum)
        put_hash(json, "checksum", record->checksum);
    if (record->has_state)
        put_hash(json, "state", record->state);
}

json_t *record_to_json(const struct record *record, const struct rules *rules)
{
    json_t *json = json_pack("{s:s}", "t", record_kinds[record->kind]);

    if (record->kind == RECORD_SHOT)
        put_shot(json, record, rules);
    else if (record->kind != RECORD_ROUND)
        json_object_set_new(json, "slot", json_integer(record->slot));
    if (record->kind == RECORD_BUY) {
        bool known = record->shop_item >= 0 && record->shop_item < rules_shop_item_count(rules);

        json_object_set_new(
            json, "what", json_string(known ? rules_shop_item(rules, record->shop_item)->key : ""));
    }
    if (record->kind == RECORD_SEAT)
        put_text(json, "ai", record->ai);
    return json;
}

void note_to_json(json_t *shot, const struct note *note, int seat_count)
{
    json_t *json = json_pack("{s:i}", "slot", note->slot);

    if (note->damage > 0)
        put_text(json, "weapon", note->weapon);
    put_number(json, "damage", note->damage);
    put_number(json, "collapse", note->collapse);
    put_number(json, "kills", note->kills);
    if (note->ends_round) {
        json_t *scores = json_array();

        for (int slot = 0; slot < seat_count; slot++)
            json_array_append_new(scores, json_integer(note->scores[slot]));
        json_object_set_new(json, "scores", scores);
    }
    json_object_set_new(shot, "note", json);
}

bool note_from_json(struct note *note, const json_t *shot, int seat_count)
{
    const json_t *json = json_object_get(shot, "note");
    struct problems problems = {0};
    struct error ignored;

    *note = (struct note){.turn = note->turn};
    field_required(&problems, json, "slot");
    note->slot = (int)field_number(&problems, json, "slot", 0, seat_count - 1, 0);
    field_text(&problems, json, "weapon", note->weapon, sizeof note->weapon);
    note->damage = (int)field_number(&problems, json, "damage", 0, NOTE_MAX_NUMBER, 0);
    note->collapse = (int)field_number(&problems, json, "collapse", 0, note->damage, 0);
    note->kills = (int)field_number(&problems, json, "kills", 0, seat_count, 0);

    const json_t *scores = field_of_type(&problems, json, "scores", JSON_ARRAY);
    note->ends_round = scores != NULL;
    for (int slot = 0; scores && slot < seat_count; slot++) {
        const json_t *value = json_array_get(scores, (size_t)slot);
        json_int_t score = json_integer_value(value);

        if (json_is_integer(value) && score >= -NOTE_MAX_NUMBER && score <= NOTE_MAX_NUMBER)
            note->scores[slot] = (int)score;
        else
            field_problem(&problems, "scores", "expected a score for each player");
    }
    return problems_finish(&problems, &ignored);
}
