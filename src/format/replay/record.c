/* The lines after the header, and the notes beside shots. */
#include "format/replay.h"

#include "base/arith.h"
#include "base/translate.h"
#include "format/replay/members.h"
#include "format/rules/rule_file.h"

#include <limits.h>

/* Format 1 names this one item by a field of its own; a mod's others are listed in "use". */
static const char shield_key[] = "shield";

static const char *const record_kinds[] = {
    [RECORD_BUY] = "buy",
    [RECORD_LEAVE] = "leave",
    [RECORD_ROUND] = "round",
    [RECORD_SHOT] = "shot",
    [RECORD_SEAT] = "seat",
    [RECORD_CLASS] = "class",
    [RECORD_PROMOTE] = "promote",
    [RECORD_DEPLOY] = "deploy",
    [RECORD_ORDER] = "order",
    [RECORD_CHOOSE] = "choose",
    NULL,
};

static const char *const order_kinds[] = {"none", "attack", "defend", NULL};

enum { NOTE_MAX_NUMBER = INT_MAX / MAX_PLAYERS };

/* Any key is valid in a command: the rules replace an unknown weapon, and do not sell an unknown
 * shop item. */
static const char *read_key(struct problems *problems, const json_t *json, const char *key)
{
    const char *text = json_string_value(json_object_get(json, key));

    if (field_required(problems, json, key) && !text)
        field_problem(problems, key, _("expected a string"));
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
    command->angle = member_read_amount(problems, json, "angle");
    command->power = member_read_amount(problems, json, "power");
    command->weapon = rules_find_weapon(rules, read_key(problems, json, "weapon"));
    command->drive = member_read_amount(problems, json, "drive");
    if (field_flag(problems, json, shield_key, false))
        command->use = item_bit(rules, shield_key);
    json_array_foreach (use, i, item) {
        if (!json_is_string(item)) {
            field_problem(problems, "use", _("expected the keys of items"));
            break;
        }
        command->use |= item_bit(rules, json_string_value(item));
    }
    /* Release 1.0 ignores members that it does not know, so under its rules these mean nothing. */
    if (rules->format >= RULE_FILE_FORMAT_2) {
        command->jump_count = member_read_jumps(problems, json, command->jumps);
        command->skill = field_flag(problems, json, "skill", false);
        command->hold = json_is_true(json_object_get(json, "hold"));
        if (json_object_get(json, "forfeit"))
            command->forfeits = 1u << field_number(problems, json, "forfeit", 0, 1, 0);
    }
    record->has_checksum = member_read_hash(problems, json, "checksum", &record->checksum);
    record->has_state = member_read_hash(problems, json, "state", &record->state);
}

bool record_from_json(struct record *record, const json_t *json, const struct rules *rules,
                      struct error *error)
{
    struct problems problems = {0};

    if (!json_is_object(json))
        return error_set(error, _("expected a JSON object"));
    if (json_object_get(json, "neodeol"))
        return error_set(error, _("a second header: a replay holds one match"));

    field_required(&problems, json, "t");
    int kind = field_choice(&problems, json, "t", record_kinds, RECORD_ROUND);
    *record = (struct record){.kind = (enum record_kind)kind};
    if (kind == RECORD_SHOT)
        read_shot(&problems, json, rules, record);
    else if (kind != RECORD_ROUND && field_required(&problems, json, "slot"))
        record->slot = (int)field_number(&problems, json, "slot", 0, MAX_PLAYERS - 1, 0);
    if (kind == RECORD_BUY)
        record->shop_item = rules_find_shop_item(rules, read_key(&problems, json, "what"));
    if (kind == RECORD_CHOOSE)
        record->choice = (int)field_number(&problems, json, "option", 0, MAX_CHOICES, 0) - 1;
    if (kind == RECORD_DEPLOY)
        record->site = (int)field_number(&problems, json, "point", 1, MAX_POINTS, 0) - 1;
    if (kind == RECORD_ORDER) {
        record->order.kind =
            (enum order_kind)field_choice(&problems, json, "what", order_kinds, ORDER_NONE);
        record->order.flag = (int)field_number(&problems, json, "point", 1, MAX_POINTS, 0) - 1;
    }
    if (kind == RECORD_CLASS || kind == RECORD_DEPLOY)
        record->choice = rules->class_count == 0 && kind == RECORD_DEPLOY
                             ? -1
                             : rules_find_class(rules, read_key(&problems, json, "what"));
    if (kind == RECORD_PROMOTE)
        record->choice = rules_find_upgrade(rules, read_key(&problems, json, "what"));
    if (kind == RECORD_SEAT)
        member_read_label(&problems, json, "ai", record->ai, sizeof record->ai);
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
    json_object_set_new(json, "jumps", member_jumps(command->jumps, command->jump_count));
    member_put_flag(json, "skill", command->skill);
    member_put_flag(json, "hold", command->hold);
    if (command->forfeits)
        json_object_set_new(json, "forfeit", json_integer(command->forfeits >> 1));
    if (record->has_checksum)
        member_put_hash(json, "checksum", record->checksum);
    if (record->has_state)
        member_put_hash(json, "state", record->state);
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
    if (record->kind == RECORD_CHOOSE)
        member_put_number(json, "option", record->choice + 1);
    if (record->kind == RECORD_ORDER)
        member_put_text(json, "what", order_kinds[record->order.kind]);
    if (record->kind == RECORD_DEPLOY || record->kind == RECORD_ORDER)
        member_put_number(json, "point",
                          1 + (record->kind == RECORD_DEPLOY ? record->site : record->order.flag));
    if ((record->kind == RECORD_CLASS || record->kind == RECORD_DEPLOY) && record->choice >= 0)
        member_put_text(json, "what", rules->classes[record->choice].kit.key);
    if (record->kind == RECORD_PROMOTE && record->choice >= 0)
        member_put_text(json, "what", rules->upgrades[record->choice].key);
    if (record->kind == RECORD_SEAT)
        member_put_text(json, "ai", record->ai);
    return json;
}

void note_to_json(json_t *shot, const struct note *note, int seat_count)
{
    bool seated = note->slot < seat_count;
    json_t *json = json_pack("{s:i}", "slot", seated ? note->slot : 0);

    if (seated && note->damage > 0) {
        member_put_text(json, "weapon", note->weapon);
        member_put_number(json, "damage", note->damage);
        member_put_number(json, "collapse", note->collapse);
    }
    member_put_number(json, "kills", seated ? note->kills : 0);
    if (note->ends_round) {
        json_t *scores = json_array();

        for (int slot = 0; slot < seat_count; slot++)
            json_array_append_new(scores, json_integer(note->scores[slot]));
        json_object_set_new(json, "scores", scores);
    }
    member_put_flag(json, "decided", note->ends_early);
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
    note->kills = (int)field_number(&problems, json, "kills", 0, MAX_PLAYERS, 0);

    const json_t *scores = field_of_type(&problems, json, "scores", JSON_ARRAY);
    note->ends_round = scores != NULL;
    note->ends_early = json_is_true(json_object_get(json, "decided"));
    for (int slot = 0; scores && slot < seat_count; slot++) {
        const json_t *value = json_array_get(scores, (size_t)slot);
        json_int_t score = json_integer_value(value);

        if (json_is_integer(value) && score >= -NOTE_MAX_NUMBER && score <= NOTE_MAX_NUMBER)
            note->scores[slot] = (int)score;
        else
            field_problem(&problems, "scores", _("expected a score for each player"));
    }
    return problems_finish(&problems, &ignored);
}
