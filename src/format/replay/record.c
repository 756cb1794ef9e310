/* The lines after the header, and the notes beside shots. */
#include "format/replay.h"

#include "base/arith.h"
#include "base/translate.h"
#include "format/replay/values.h"

#include <limits.h>

/* The item with this key has a member of its own in a shot. All others are listed in "use". */
static const char shield_key[] = "shield";

enum { NOTE_MAX_NUMBER = INT_MAX / MAX_PLAYERS, MAX_RECORD_KINDS = 32 };

/*
 * Reads a required member that holds a key. Any key is valid: the rules replace an unknown weapon,
 * and do not sell an unknown shop item.
 */
static const char *read_key(struct members *object, const char *key)
{
    const char *text = json_string_value(member_get(object, key));

    if (member_require(object, key) && !text)
        problems_add_at(object->problems, key, _("expected a string"));
    return text ? text : "";
}

static unsigned item_bit(const struct rules *rules, const char *key)
{
    int item = rules_find_item(rules, key);

    return item < 0 ? 0 : 1u << item;
}

/*
 * Reads the members of a shot that release 1.0 did not know. It ignored them, so a replay under
 * rules of format 1 may hold anything there: a wrong value is no error, and nobody forfeits.
 */
static void read_later_members(struct members *shot, const struct rules *rules,
                               struct command *command)
{
    struct problems forgiven = {0};
    struct members object = members_of(rules->format == 1 ? &forgiven : shot->problems, shot->json);

    command->jump_count = member_read_jumps(&object, command->jumps);
    command->skill = member_flag(&object, "skill", false);
    command->hold = json_is_true(member_get(&object, "hold"));
    if (rules->format > 1 && member_get(&object, "forfeit"))
        command->forfeits = 1u << member_number(&object, "forfeit", 0, 1, 0);
    problems_clear(&forgiven);
}

void command_from_json(struct command *command, struct members *shot, const struct rules *rules)
{
    const json_t *use = member_array(shot, "use", SIZE_MAX), *item;
    size_t i;

    *command = (struct command){0};
    command->angle = member_read_amount(shot, "angle");
    command->power = member_read_amount(shot, "power");
    if (member_get(shot, "weapon"))
        command->weapon = rules_find_weapon(rules, read_key(shot, "weapon"));
    command->drive = member_read_amount(shot, "drive");
    if (member_flag(shot, shield_key, false))
        command->use = item_bit(rules, shield_key);
    json_array_foreach (use, i, item) {
        if (!json_is_string(item)) {
            problems_add_at(shot->problems, "use", _("expected the keys of items"));
            break;
        }
        command->use |= item_bit(rules, json_string_value(item));
    }
    read_later_members(shot, rules, command);
}

static void read_shot(struct members *object, const struct rules *rules, struct record *record)
{
    member_require(object, "angle");
    member_require(object, "power");
    member_require(object, "weapon");
    command_from_json(&record->command, object, rules);
    record->has_checksum = member_read_hash(object, "checksum", &record->checksum);
    record->has_state = member_read_hash(object, "state", &record->state);
}

static const struct record_kind *read_kind(struct members *object, const struct mode *mode)
{
    const char *names[MAX_RECORD_KINDS + 1] = {0};

    for (int i = 0; i < MAX_RECORD_KINDS && record_kind_at(mode, i); i++)
        names[i] = record_kind_at(mode, i)->name;
    member_require(object, "t");

    int index = member_choice(object, "t", names, -1);
    return index < 0 ? &round_record : record_kind_at(mode, index);
}

static int read_operand(struct members *object, const struct rules *rules,
                        const struct record_operand *operand)
{
    if (!operand->member)
        return 0;
    if (operand->words)
        return member_choice(object, operand->member, operand->words, 0);
    if (!operand->keys)
        return member_number(object, operand->member, 0, operand->count, 0) - 1;
    if (operand->optional && !member_get(object, operand->member))
        return -1;
    return operand->keys->find(rules, read_key(object, operand->member));
}

bool record_from_json(struct record *record, const json_t *json, const struct mode *mode,
                      const struct rules *rules, struct error *error)
{
    struct problems problems = {0};
    struct members object = members_of(&problems, json);

    if (!json_is_object(json))
        return error_set(error, _("expected a JSON object"));
    if (json_object_get(json, "neodeol"))
        return error_set(error, _("a second header: a replay holds one match"));

    const struct record_kind *kind = read_kind(&object, mode);
    *record = (struct record){.kind = kind};
    if (!kind->slotless && member_require(&object, "slot"))
        record->slot = member_number(&object, "slot", 0, MAX_PLAYERS - 1, 0);
    record->what = read_operand(&object, rules, &kind->what);
    record->where = read_operand(&object, rules, &kind->where);
    if (kind == &shot_record)
        read_shot(&object, rules, record);
    if (kind == &seat_record)
        member_read_label(&object, "ai", record->ai, sizeof record->ai);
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

static void put_operand(json_t *json, const struct rules *rules,
                        const struct record_operand *operand, int value)
{
    if (!operand->member || (value < 0 && operand->optional))
        return;
    if (operand->words)
        member_put_text(json, operand->member, operand->words[value]);
    else if (!operand->keys)
        member_put_number(json, operand->member, value + 1);
    else
        json_object_set_new(json, operand->member,
                            json_string(value < 0 ? "" : operand->keys->key(rules, value)));
}

json_t *record_to_json(const struct record *record, const struct rules *rules)
{
    const struct record_kind *kind = record->kind;
    json_t *json = json_pack("{s:s}", "t", kind->name);

    if (!kind->slotless)
        json_object_set_new(json, "slot", json_integer(record->slot));
    put_operand(json, rules, &kind->what, record->what);
    put_operand(json, rules, &kind->where, record->where);
    if (kind == &shot_record)
        put_shot(json, record, rules);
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
    struct members object = members_of(&problems, json);
    struct error ignored;

    *note = (struct note){.turn = note->turn};
    note->slot = member_needed_number(&object, "slot", 0, seat_count - 1);
    member_text(&object, "weapon", note->weapon, sizeof note->weapon);
    note->damage = member_number(&object, "damage", 0, NOTE_MAX_NUMBER, 0);
    note->collapse = member_number(&object, "collapse", 0, note->damage, 0);
    note->kills = member_number(&object, "kills", 0, MAX_PLAYERS, 0);

    const json_t *scores = member_array(&object, "scores", SIZE_MAX);
    note->ends_round = scores != NULL;
    note->ends_early = json_is_true(json_object_get(json, "decided"));
    for (int slot = 0; scores && slot < seat_count; slot++) {
        const json_t *value = json_array_get(scores, (size_t)slot);
        json_int_t score = json_integer_value(value);

        if (json_is_integer(value) && score >= -NOTE_MAX_NUMBER && score <= NOTE_MAX_NUMBER)
            note->scores[slot] = (int)score;
        else
            problems_add_at(&problems, "scores", _("expected a score for each player"));
    }
    return problems_finish(&problems, &ignored) && json;
}
