#include "game/bot/answer.h"

#include "base/translate.h"
#include "format/parse.h"
#include "format/replay/warnings.h"
#include "sim/trig.h"

#include <string.h>

enum { MARK_MARGIN = GRID_WIDTH }; /* cells outside the grid at which a bot may still aim */

static void check_weapon(struct members *shot, const struct match *match, int slot,
                         const struct command *command)
{
    int number;

    if (command->weapon < 0)
        problems_add_at(shot->problems, "weapon", _("these rules have no such weapon"));
    else if (command->weapon > 0 && match_winding(match, slot) < 0 &&
             match_refusal(match, slot, command->weapon, &number) != REFUSAL_NONE)
        problems_add_at(shot->problems, "weapon", _("\"%s\" cannot be fired now"),
                        match->setup.rules->weapons[command->weapon].shop_item.key);
}

/* A command that is not `fired` as it is may leave out its angle and its power. */
static void read_command(struct members *shot, const struct match *match, int slot, bool fired,
                         struct command *command)
{
    if (fired) {
        member_require(shot, "angle");
        member_require(shot, "power");
    }
    command_from_json(command, shot, match->setup.rules);
    if (command->angle < 0 || command->angle > ANGLE_MAX)
        member_number(shot, "angle", 0, ANGLE_MAX, 0);
    if (command->power < 0 || command->power > POWER_MAX)
        member_number(shot, "power", 0, POWER_MAX, 0);
    check_weapon(shot, match, slot, command);
    command->forfeits = 0;
}

static void read_wanted_shot(struct members *shot, const struct match *match, int slot,
                             enum answer_kind kind, struct wanted_shot *wanted)
{
    *wanted = (struct wanted_shot){.has_angle = member_get(shot, "angle")};
    read_command(shot, match, slot, kind == ANSWER_TRY, &wanted->command);
    if (kind == ANSWER_AIM) {
        wanted->mark.x =
            CELL_UNITS * member_needed_number(shot, "x", -MARK_MARGIN, GRID_WIDTH + MARK_MARGIN);
        wanted->mark.y =
            CELL_UNITS * member_needed_number(shot, "y", -MARK_MARGIN, GRID_HEIGHT + MARK_MARGIN);
    }
}

static void read_shots(struct members *object, const struct match *match, int slot,
                       struct answer *answer)
{
    const json_t *shots = member_array(object, "shots", ANSWER_MAX_SHOTS);

    if (answer->kind != ANSWER_SUPPORTS)
        member_require(object, "shots");
    answer->flight_only = member_flag(object, "flight", false);
    answer->steps = member_number(object, "steps", 0, SETTLE_MAX_STEPS, ANSWER_USUAL_STEPS);
    answer->shot_count = (int)json_array_size(shots);

    size_t outer = problems_enter_key(object->problems, "shots");
    for (int i = 0; i < answer->shot_count; i++) {
        size_t inner = problems_enter_index(object->problems, (size_t)i);
        struct members shot = members_of(object->problems, json_array_get(shots, (size_t)i));

        if (json_is_object(json_array_get(shots, (size_t)i)))
            read_wanted_shot(&shot, match, slot, answer->kind, &answer->shots[i]);
        else
            problems_add(object->problems, _("expected an object"));
        problems_leave(object->problems, inner);
    }
    problems_leave(object->problems, outer);
}

const char *answer_request_name(enum answer_kind kind)
{
    static const char *const names[ANSWER_KINDS] = {[ANSWER_GRID] = "grid",
                                                    [ANSWER_TRY] = "try",
                                                    [ANSWER_AIM] = "aim",
                                                    [ANSWER_SUPPORTS] = "supports"};

    return names[kind];
}

static enum answer_kind kind_of(const json_t *json)
{
    const char *name = json_string_value(json_object_get(json, "t"));

    if (!name)
        return json_object_size(json) == 0 ? ANSWER_PASS : ANSWER_RECORD;
    for (enum answer_kind kind = 0; kind < ANSWER_KINDS; kind++)
        if (answer_request_name(kind) && strcmp(name, answer_request_name(kind)) == 0)
            return kind;
    return ANSWER_RECORD;
}

static bool read_record(struct record *record, json_t *json, const struct match *match, int slot,
                        struct error *error)
{
    const struct rules *rules = match->setup.rules;
    struct problems problems = {0};
    struct members shot = members_of(&problems, json);

    if (!json_object_get(json, "slot"))
        json_object_set_new(json, "slot", json_integer(slot));
    if (!json_object_get(json, "weapon"))
        json_object_set_new(json, "weapon", json_string(rules->weapons[0].shop_item.key));
    if (!record_from_json(record, json, match->setup.mode, rules, error))
        return false;
    if (record->kind == &shot_record) {
        *record = (struct record){.kind = &shot_record, .slot = slot};
        read_command(&shot, match, slot, true, &record->command);
    }
    return problems_finish(&problems, error) && !record_warning(json, rules, error);
}

static bool read_json(struct answer *answer, json_t *json, const struct match *match, int slot,
                      struct error *error)
{
    struct problems problems = {0};
    struct members object = members_of(&problems, json);

    if (!json_is_object(json))
        return error_set(error, _("expected a JSON object"));
    answer->kind = kind_of(json);
    if (answer->kind == ANSWER_RECORD)
        return read_record(&answer->record, json, match, slot, error);
    if (answer_request_name(answer->kind) && answer->kind != ANSWER_GRID)
        read_shots(&object, match, slot, answer);
    return problems_finish(&problems, error);
}

bool answer_read(struct answer *answer, const char *line, size_t size, const struct match *match,
                 int slot, struct error *error)
{
    json_error_t cause;
    json_t *json = json_loadb(line, size, JSON_REJECT_DUPLICATES, &cause);

    answer->kind = ANSWER_RECORD;
    bool ok = json ? read_json(answer, json, match, slot, error)
                   : error_set(error, _("it is not JSON: %s; notes belong on standard error"),
                               parse_explain(line, size, &cause));

    json_decref(json);
    return ok;
}
