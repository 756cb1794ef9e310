/* A replay's first line. */
#include "format/replay.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/replay/values.h"
#include "os/calendar.h"
#include "sim/mode.h"

#include <inttypes.h>
#include <string.h>

void header_init(struct header *header)
{
    *header = (struct header){.mode = mode_usual(), .rules = "standard", .rounds = DEFAULT_ROUNDS};
}

void header_copy(struct header *copy, const struct header *header)
{
    *copy = *header;
    json_incref(copy->mod);
    json_incref(copy->map_file);
    json_incref(copy->stand_in.tree);
    for (int slot = 0; slot < MAX_SEATS; slot++) {
        json_incref(copy->seats[slot].tree);
        json_incref(copy->seats[slot].start);
    }
}

void header_free(struct header *header)
{
    json_decref(header->mod);
    json_decref(header->map_file);
    header->mod = header->map_file = NULL;
    seat_free(&header->stand_in);
    for (int slot = 0; slot < MAX_SEATS; slot++)
        seat_free(&header->seats[slot]);
}

void seat_free(struct seat *seat)
{
    json_decref(seat->tree);
    json_decref(seat->start);
    seat->tree = seat->start = NULL;
}

/* A seat without a team gets the lowest number that no team has. */
void header_teams(const struct header *header, int teams[MAX_SEATS])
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

void header_name_everyone(struct header *header)
{
    for (int slot = 0; slot < header->seat_count; slot++)
        if (!*header->seats[slot].name)
            text_format(header->seats[slot].name, NAME_SIZE, "Player %d", slot + 1);
}

void header_set_date(struct header *header, time_t when)
{
    calendar_format_utc(header->date, when);
}

static void read_opponent(struct members *object, struct seat *seat)
{
    member_read_label(object, "ai", seat->ai, sizeof seat->ai);
    seat->tree = json_incref(member_object(object, "brain"));
}

static void read_stand_in(struct members *file, struct header *header)
{
    struct members object = members_of(file->problems, member_object(file, "standIn"));
    size_t mark = problems_enter_key(file->problems, "standIn");

    read_opponent(&object, &header->stand_in);
    problems_leave(file->problems, mark);
}

static void read_seat(struct problems *problems, const json_t *json, int format, struct seat *seat)
{
    if (!json_is_object(json)) {
        problems_add(problems, _("expected an object"));
        return;
    }

    struct members object = members_of(problems, json);
    member_read_label(&object, "name", seat->name, sizeof seat->name);
    read_opponent(&object, seat);
    seat->team = member_number(&object, "team", 0, MAX_SEATS, 0);
    if (format >= 2)
        seat->start = json_incref(member_object(&object, "start"));
    if (format >= 4)
        seat->bot = member_flag(&object, "bot", false);
}

static void read_seats(struct members *object, int format, struct header *header)
{
    const json_t *players = member_array(object, "players", SIZE_MAX);
    size_t count = json_array_size(players);

    if (!member_require(object, "players") || !players)
        return;
    if (header->mode->seats && count != (size_t)header->mode->seats) {
        problems_add_at(object->problems, "players",
                        Q_("expected %1$d player in this mode, not %2$zu",
                           "expected %1$d players in this mode, not %2$zu", header->mode->seats),
                        header->mode->seats, count);
        return;
    }

    int least = header->mode->solitary ? 1 : MIN_PLAYERS;
    if (!header->mode->seats && (count < (size_t)least || count > MAX_SEATS)) {
        problems_add_at(object->problems, "players", _("expected %1$d to %2$d players, not %3$zu"),
                        least, MAX_SEATS, count);
        return;
    }

    size_t outer = problems_enter_key(object->problems, "players");
    header->seat_count = (int)count;
    for (size_t slot = 0; slot < count; slot++) {
        size_t inner = problems_enter_index(object->problems, slot);

        read_seat(object->problems, json_array_get(players, slot), format, &header->seats[slot]);
        problems_leave(object->problems, inner);
    }
    problems_leave(object->problems, outer);
}

static void read_mode(struct members *object, struct header *header)
{
    char name[KEY_SIZE];

    if (!member_text(object, "mode", name, sizeof name))
        return;
    if (mode_find(name))
        header->mode = mode_find(name);
    else
        problems_add_at(object->problems, "mode", _("this Neodeol has no mode \"%s\""), name);
}

/* The format that a header declares. Returns 0, with an error, if this version cannot read it. */
static int read_format(const json_t *json, struct error *error)
{
    json_int_t format = json_integer_value(json_object_get(json, "neodeol"));

    if (format >= 1 && format <= REPLAY_FORMAT)
        return (int)format;
    if (format < 1)
        error_set(error, _("not a Neodeol replay: its header must have \"neodeol\":1"));
    else
        error_set(error,
                  _("replay format %1$lld needs a newer Neodeol; this one reads up to format %2$d"),
                  (long long)format, REPLAY_FORMAT);
    return 0;
}

/*
 * Reads the member "date". A date with a zone or a fraction of a second is too long to keep as it
 * is written, and is converted to UTC.
 */
static void read_date(struct members *object, struct header *header)
{
    char date[2 * DATE_SIZE] = "";
    time_t when;

    member_read_label(object, "date", date, sizeof date);
    if (strlen(date) >= DATE_SIZE && calendar_parse(date, &when))
        header_set_date(header, when);
    else
        text_clean(header->date, sizeof header->date, date);
}

bool header_from_json(struct header *header, const json_t *json, struct error *error)
{
    struct problems problems = {0};
    struct members object = members_of(&problems, json);
    int format = read_format(json, error);

    header_init(header);
    if (!format)
        return false;

    if (member_require(&object, "rules"))
        member_text(&object, "rules", header->rules, sizeof header->rules);
    header->mod = json_incref(member_object(&object, "mod"));
    if (!member_text(&object, "map", header->map, sizeof header->map))
        text_format(header->map, sizeof header->map, "peaks");
    if (member_require(&object, "mapSeed"))
        header->map_seed = member_uint32(&object, "mapSeed");
    header->rounds = member_number(&object, "rounds", 1, MAX_ROUNDS, DEFAULT_ROUNDS);
    header->no_shop = member_flag(&object, "noShop", false);
    header->charge_only = member_flag(&object, "chargeOnly", false);
    header->aim_time = member_number(&object, "aimTime", 0, MAX_TURN_SECONDS, 0);
    read_date(&object, header);
    member_read_label(&object, "operation", header->operation, sizeof header->operation);
    member_read_label(&object, "title", header->title, sizeof header->title);
    if (format >= 2)
        read_mode(&object, header);
    read_seats(&object, format, header);
    if (header->mode->tiers)
        header->tier = member_number(&object, "tier", 1, header->mode->tiers, 1);
    if (header->mode->tiers && format >= 4)
        header->twist = member_number(&object, "twist", 1, UINT8_MAX, 0);
    if (format >= 4)
        read_stand_in(&object, header);
    if (format >= 3)
        header->map_file = json_incref(member_object(&object, "mapFile"));
    if (problems_finish(&problems, error))
        return true;
    header_free(header);
    return false;
}

static json_t *seat_to_json(const struct seat *seat)
{
    json_t *json = json_pack("{s:s}", "name", seat->name);

    member_put_text(json, "ai", seat->ai);
    member_put_flag(json, "bot", seat->bot);
    member_put_number(json, "team", seat->team);
    if (seat->tree)
        json_object_set(json, "brain", seat->tree);
    if (seat->start)
        json_object_set(json, "start", seat->start);
    return json;
}

json_t *header_to_json(const struct header *header, const struct rules *rules)
{
    json_t *players = json_array();

    for (int slot = 0; slot < header->seat_count; slot++)
        json_array_append_new(players, seat_to_json(&header->seats[slot]));

    json_t *json =
        json_pack("{s:i, s:s, s:s, s:I, s:i, s:o}", "neodeol", REPLAY_FORMAT, "rules",
                  header->rules, "map", header->map, "mapSeed", (json_int_t)header->map_seed,
                  "rounds", header->rounds, "players", players);
    if (header->mode != mode_usual())
        member_put_text(json, "mode", header->mode->name);
    member_put_number(json, "tier", header->tier);
    member_put_number(json, "twist", header->twist);
    member_put_flag(json, "noShop", header->no_shop);
    member_put_flag(json, "chargeOnly", header->charge_only);
    member_put_number(json, "aimTime", header->aim_time);
    member_put_text(json, "date", header->date);
    member_put_text(json, "operation", header->operation);
    member_put_text(json, "title", header->title);
    if (rules)
        member_put_hash(json, "fingerprint", rules->fingerprint);
    if (*header->stand_in.ai)
        json_object_set_new(
            json, "standIn",
            json_pack("{s:s, s:O*}", "ai", header->stand_in.ai, "brain", header->stand_in.tree));
    if (header->mod)
        json_object_set(json, "mod", header->mod);
    if (header->map_file)
        json_object_set(json, "mapFile", header->map_file);
    return json;
}

bool header_check_fingerprint(const json_t *json, const struct rules *rules, struct error *error)
{
    struct problems problems = {0};
    struct members object = members_of(&problems, json);
    uint32_t recorded = rules->fingerprint;

    member_read_hash(&object, "fingerprint", &recorded);
    if (!problems_finish(&problems, error))
        return false;
    if (recorded != rules->fingerprint)
        return error_set(error,
                         _("recorded under other rules: its fingerprint is %1$08lX, and that of "
                           "\"%2$s\" here is %3$08lX"),
                         (unsigned long)recorded, rules->name, (unsigned long)rules->fingerprint);
    return true;
}
