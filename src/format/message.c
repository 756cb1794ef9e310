#include "format/message.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/members.h"
#include "format/parse.h"
#include "format/replay/values.h"
#include "sim/trig.h"

#include <limits.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

enum type { NUMBER, WORD, FLAG, TEXT, CHOICE, OBJECT };

/* One member of a JSON object, and where in a struct it is kept. Tables end with no key. */
struct message_member {
    const char *key;
    enum type type;
    size_t offset, size;
    int min, max;
    const char *const *choices;
};

#define IN(owner, field) offsetof(struct owner, field), sizeof(((struct owner *)0)->field)
#define AT(field) IN(message, field), 0, 0, NULL
#define WITHIN(owner, field, min, max) NUMBER, IN(owner, field), min, max, NULL
#define COUNTER(owner, field) WITHIN(owner, field, 0, INT_MAX)
#define JSON_AT(field) offsetof(struct message, field), 0, 0, 0, NULL

static const struct message_member message_members[] = {
    {"protocol", COUNTER(message, protocol)},
    {"oldest", COUNTER(message, oldest)},
    {"version", TEXT, AT(version)},
    {"language", TEXT, AT(language)},
    {"error", COUNTER(message, fault)},
    {"fatal", FLAG, AT(fatal)},
    {"text", TEXT, AT(text)},
    {"code", TEXT, AT(code)},
    {"owner", TEXT, AT(account)},
    {"visitor", TEXT, AT(visitor)},
    {"name", TEXT, AT(name)},
    {"token", TEXT, AT(token)},
    {"spare", TEXT, AT(spare)},
    {"secret", TEXT, AT(secret)},
    {"ai", TEXT, AT(ai)},
    {"skill", FLAG, AT(skill)},
    {"bot", FLAG, AT(bot)},
    {"watch", FLAG, AT(watch)},
    {"unlisted", FLAG, AT(unlisted)},
    {"public", FLAG, AT(public)},
    {"paused", FLAG, AT(paused)},
    {"resume", FLAG, AT(resume)},
    {"rebuild", FLAG, AT(rebuild)},
    {"locked", FLAG, AT(locked)},
    {"inTeam", FLAG, AT(in_team)},
    {"note", FLAG, AT(note)},
    {"news", TEXT, AT(news)},
    {"who", TEXT, AT(who)},
    {"standIn", WITHIN(message, stand_in, NO_STAND_IN, MAX_STAND_IN)},
    {"idle", COUNTER(message, idle)},
    {"seat", WITHIN(message, seat, NOBODY, MAX_SEATS - 1)},
    {"team", WITHIN(message, team, 0, MAX_SEATS)},
    {"aimTime", WITHIN(message, aim_time, -1, MAX_CLOCK_TIME)},
    {"shopTime", WITHIN(message, shop_time, -1, MAX_CLOCK_TIME)},
    {"left", COUNTER(message, left)},
    {"id", COUNTER(message, id)},
    {"turn", COUNTER(message, turn)},
    {"count", COUNTER(message, count)},
    {"from", COUNTER(message, from)},
    {"angle", WITHIN(message, angle, 0, ANGLE_MAX)},
    {"power", WITHIN(message, power, 0, POWER_MAX)},
    {"weapon", WITHIN(message, weapon, 0, MAX_WEAPONS - 1)},
    {"drive", WITHIN(message, drive, -GRID_WIDTH, GRID_WIDTH)},
    {"charge", WITHIN(message, charge, -1, POWER_MAX)},
    {"use", WORD, AT(use)},
    {"fingerprint", WORD, AT(fingerprint)},
    {"match", WORD, AT(match)},
    {"checksum", WORD, AT(checksum)},
    {"state", WORD, AT(state)},
    {"header", OBJECT, JSON_AT(header)},
    {"brain", OBJECT, JSON_AT(brain)},
    {"record", OBJECT, JSON_AT(record)},
    {0},
};

static const char *const phases[] = {"lobby", "playing", "over", NULL};
static const char *const presences[] = {"open", "here", "away", "stand-in", "computer", NULL};

static const struct message_member room_members[] = {
    {"code", TEXT, IN(room, code), 0, 0, NULL},
    {"owner", TEXT, IN(room, account), 0, 0, NULL},
    {"pid", COUNTER(room, pid)},
    {"phase", CHOICE, IN(room, phase), 0, 0, phases},
    {"resumed", FLAG, IN(room, resumed), 0, 0, NULL},
    {"unlisted", FLAG, IN(room, unlisted), 0, 0, NULL},
    {"rated", FLAG, IN(room, rated), 0, 0, NULL},
    {"public", FLAG, IN(room, public), 0, 0, NULL},
    {"locked", FLAG, IN(room, locked), 0, 0, NULL},
    {"challenge", FLAG, IN(room, challenge), 0, 0, NULL},
    {"days", COUNTER(room, days)},
    {"rules", TEXT, IN(room, rules), 0, 0, NULL},
    {"map", TEXT, IN(room, map), 0, 0, NULL},
    {"mode", TEXT, IN(room, mode), 0, 0, NULL},
    {"rounds", WITHIN(room, rounds, 0, MAX_ROUNDS)},
    {"round", WITHIN(room, round, 0, MAX_ROUNDS)},
    {"noShop", FLAG, IN(room, no_shop), 0, 0, NULL},
    {"chargeOnly", FLAG, IN(room, charge_only), 0, 0, NULL},
    {"aimTime", WITHIN(room, aim_time, 0, MAX_CLOCK_TIME)},
    {"shopTime", WITHIN(room, shop_time, 0, MAX_CLOCK_TIME)},
    {"host", WITHIN(room, owner, NOBODY, MAX_SEATS - 1)},
    {"watchers", COUNTER(room, watchers)},
    {0},
};

static const struct message_member seat_members[] = {
    {"name", TEXT, IN(room_seat, name), 0, 0, NULL},
    {"ai", TEXT, IN(room_seat, ai), 0, 0, NULL},
    {"team", WITHIN(room_seat, team, 0, MAX_SEATS)},
    {"presence", CHOICE, IN(room_seat, presence), 0, 0, presences},
    {"rating", WITHIN(room_seat, rating, INT_MIN, INT_MAX)},
    {"change", WITHIN(room_seat, change, INT_MIN, INT_MAX)},
    {0},
};

/* The members that each kind must have, and those that it may, with spaces between. */
static const struct {
    const char *name, *required, *optional;
} kinds[MESSAGE_KINDS] = {
    [MESSAGE_UNKNOWN] = {"", "", ""},
    [MESSAGE_ERROR] = {"error", "error text", "fatal id code"},
    [MESSAGE_LIST] = {"list", "", ""},
    [MESSAGE_LISTED] = {"listed", "", ""},
    [MESSAGE_OPEN] = {"open", "protocol oldest version header fingerprint aimTime shopTime",
                      "resume count unlisted public name code standIn language"},
    [MESSAGE_OPENED] = {"opened", "code owner", "token secret spare"},
    [MESSAGE_ENTER] = {"enter", "code", "owner language"},
    [MESSAGE_ENTERED] = {"entered", "owner", ""},
    [MESSAGE_ASK] = {"ask", "", ""},
    [MESSAGE_VIA] = {"via", "visitor", "idle"},
    [MESSAGE_SHUT] = {"shut", "", ""},
    [MESSAGE_HELLO] = {"hello", "protocol oldest version",
                       "name watch bot token spare secret language"},
    [MESSAGE_TERMS] = {"terms", "protocol version header", ""},
    [MESSAGE_READY] = {"ready", "fingerprint", "match count"},
    [MESSAGE_WELCOME] = {"welcome", "seat", "token secret"},
    [MESSAGE_ROOM] = {"room", "", ""},
    [MESSAGE_CLOCK] = {"clock", "", "left paused"},
    [MESSAGE_MATCH] = {"match", "match from count", "header"},
    [MESSAGE_RECORD] = {"record", "record", ""},
    [MESSAGE_AIM] = {"aim", "turn angle power charge", "weapon drive use skill"},
    [MESSAGE_SAY] = {"say", "text", "name news who note turn inTeam"},
    [MESSAGE_CONFER] = {"confer", "text", ""},
    [MESSAGE_DO] = {"do", "turn record", "id"},
    [MESSAGE_HASH] = {"hash", "match count checksum state", "rebuild"},
    [MESSAGE_SHOWN] = {"shown", "count", ""},
    [MESSAGE_START] = {"start", "", ""},
    [MESSAGE_ARRANGE] = {"arrange", "seat", "ai brain"},
    [MESSAGE_TEAM] = {"team", "seat team", ""},
    [MESSAGE_CLOCKS] = {"clocks", "aimTime shopTime", ""},
    [MESSAGE_PAUSE] = {"pause", "paused", ""},
    [MESSAGE_ADJOURN] = {"adjourn", "", ""},
    [MESSAGE_REMATCH] = {"rematch", "", ""},
    [MESSAGE_LEAVE] = {"leave", "", ""},
    [MESSAGE_REMOVE] = {"remove", "name", ""},
    [MESSAGE_LOCK] = {"lock", "locked", ""},
};

static bool lists(const char *words, const char *key)
{
    size_t length = strlen(key);

    for (const char *at = words; (at = strstr(at, key)); at += length)
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

static void read_member(struct members *object, const struct message_member *member, void *owner)
{
    void *place = (char *)owner + member->offset;
    const char *key = member->key;

    switch (member->type) {
    case NUMBER:
        *(int *)place = member_number(object, key, member->min, member->max, 0);
        break;
    case WORD:
        *(uint32_t *)place = member_uint32(object, key);
        break;
    case FLAG:
        *(bool *)place = member_flag(object, key, false);
        break;
    case TEXT:
        member_text(object, key, place, member->size);
        break;
    case CHOICE:
        *(int *)place = member_choice(object, key, member->choices, 0);
        break;
    case OBJECT:
        *(json_t **)place = member_object(object, key);
        break;
    }
}

static void read_listed(struct members *object, const struct message_member *members, void *owner)
{
    for (; members->key; members++)
        read_member(object, members, owner);
}

static void read_room(struct members *object, struct room *room)
{
    const json_t *seats = member_array(object, "seats", SIZE_MAX);

    read_listed(object, room_members, room);
    if (json_array_size(seats) > MAX_SEATS) {
        problems_add_at(object->problems, "seats", _("more than %d"), MAX_SEATS);
        return;
    }
    room->seat_count = (int)json_array_size(seats);
    for (int i = 0; i < room->seat_count; i++) {
        struct members seat = members_of(object->problems, json_array_get(seats, (size_t)i));

        read_listed(&seat, seat_members, &room->seats[i]);
    }
}

static void read_body(struct members *object, struct message *message)
{
    for (const struct message_member *member = message_members; member->key; member++) {
        if (lists(kinds[message->kind].required, member->key)
                ? member_require(object, member->key)
                : lists(kinds[message->kind].optional, member->key))
            read_member(object, member, message);
    }
    if (message->kind == MESSAGE_ROOM)
        read_room(object, &message->room);
    if (message->kind == MESSAGE_AIM)
        message->jump_count = member_read_jumps(object, message->jumps);
}

bool message_read(struct message *message, const char *line, size_t size, struct error *error)
{
    struct problems problems = {0};
    json_t *json = parse_text("message", line, size, error);
    struct members object = members_of(&problems, json);
    const char *name = json_string_value(json_object_get(json, "t"));

    *message = (struct message){.source = json};
    if (!json)
        return false;
    if (!name)
        problems_add_at(&problems, "t", _("expected the kind of message"));
    for (int kind = 0; name && kind < MESSAGE_KINDS; kind++)
        if (strcmp(name, kinds[kind].name) == 0)
            message->kind = (enum message_kind)kind;
    read_body(&object, message);
    if (problems_finish(&problems, error))
        return true;
    message_free(message);
    return error_prefix(error, "message");
}

void message_free(struct message *message)
{
    json_decref(message->source);
    message->source = NULL;
}

/* The value of `member` in the struct `owner`. It is NULL if it is zero and not `required`. */
static json_t *member_to_json(const struct message_member *member, const void *owner, bool required)
{
    const void *place = (const char *)owner + member->offset;
    char clean[sizeof(struct error)];

    switch (member->type) {
    case NUMBER:
        return required || *(const int *)place ? json_integer(*(const int *)place) : NULL;
    case WORD:
        return required || *(const uint32_t *)place ? json_integer(*(const uint32_t *)place) : NULL;
    case FLAG:
        return required || *(const bool *)place ? json_boolean(*(const bool *)place) : NULL;
    case TEXT:
        text_clean(clean, member->size, place);
        return required || *clean ? json_string(clean) : NULL;
    case CHOICE:
        return json_string(member->choices[*(const int *)place]);
    default:
        return json_incref(*(json_t *const *)place);
    }
}

static json_t *listed_to_json(const struct message_member *members, const void *owner)
{
    json_t *object = json_object();

    for (; members->key; members++)
        json_object_set_new(object, members->key, member_to_json(members, owner, true));
    return object;
}

json_t *message_room_to_json(const struct room *room)
{
    json_t *object = listed_to_json(room_members, room), *seats = json_array();

    for (int i = 0; i < room->seat_count; i++)
        json_array_append_new(seats, listed_to_json(seat_members, &room->seats[i]));
    json_object_set_new(object, "seats", seats);
    return object;
}

char *message_write(const struct message *message)
{
    json_t *object = json_pack("{ss}", "t", kinds[message->kind].name);

    for (const struct message_member *member = message_members; member->key; member++) {
        bool required = lists(kinds[message->kind].required, member->key);

        if (required || lists(kinds[message->kind].optional, member->key)) {
            json_t *value = member_to_json(member, message, required);

            if (value)
                json_object_set_new(object, member->key, value);
        }
    }
    if (message->kind == MESSAGE_AIM && message->jump_count > 0)
        json_object_set_new(object, "jumps", member_jumps(message->jumps, message->jump_count));
    if (message->kind == MESSAGE_ROOM) {
        json_t *room = message_room_to_json(&message->room);

        json_object_update(object, room);
        json_decref(room);
    }

    char *line = json_dumps(object, JSON_COMPACT);
    json_decref(object);
    return line;
}

struct message message_error(enum fault fault, bool fatal, const char *format, ...)
{
    struct message message = {.kind = MESSAGE_ERROR, .fault = (int)fault, .fatal = fatal};
    va_list args;

    va_start(args, format);
    text_vformat(message.text, sizeof message.text, format, args);
    va_end(args);
    return message;
}
