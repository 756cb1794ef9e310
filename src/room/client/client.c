#include "room/client/client.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/news.h"
#include "game/content.h"
#include "os/clock.h"
#include "room/client/sync.h"
#include "room/negotiation.h"
#include "room/secret.h"
#include "sim/trig.h"

#include <stdlib.h>
#include <string.h>

/* The most that one client_step() does, so that keys and frames get their turn. */
enum { STEP_SHOTS = 8, STEP_LINES = 512 };

static struct client *client_of(struct match_source *source)
{
    return (struct client *)source;
}

static void op_submit(struct match_source *source, const struct record *record)
{
    client_of(source)->aim.kind = MESSAGE_UNKNOWN;
    sync_submit(client_of(source), record);
}

/* The referee waits only for shots to be shown. */
static void op_shown(struct match_source *source, size_t records)
{
    struct client *client = client_of(source);

    if (client->sync == SYNC_LIVE && records >= client->shot_count &&
        client->shown < client->shot_count) {
        client->shown = records;
        client_send(client, &(struct message){.kind = MESSAGE_SHOWN, .count = (int)records});
    }
}

static void op_aim(struct match_source *source, const struct aim *aim)
{
    struct client *client = client_of(source);
    const struct command *command = &aim->command;

    /* This wakes the loop, so that the next step can say when the aim is due. */
    source->wants_write |= client->aim.kind != MESSAGE_AIM;
    client->aim = (struct message){
        .kind = MESSAGE_AIM,
        .turn = source->game->match.turn,
        .angle = clamp(command->angle, 0, ANGLE_MAX),
        .power = clamp(command->power, 0, POWER_MAX),
        .weapon = clamp(command->weapon, 0, MAX_WEAPONS - 1),
        .drive = clamp(command->drive, -GRID_WIDTH, GRID_WIDTH),
        .use = command->use,
        .jump_count = command->jump_count,
        .skill = command->skill,
        .charge = clamp(aim->charge, -1, POWER_MAX),
    };
    memcpy(client->aim.jumps, command->jumps, sizeof command->jumps);
}

static void send_chat(struct match_source *source, enum message_kind kind, const char *text)
{
    struct message message = {.kind = kind};

    text_clean(message.text, CHAT_SIZE, text);
    client_send(client_of(source), &message);
}

static void op_say(struct match_source *source, const char *text)
{
    send_chat(source, MESSAGE_SAY, text);
}

static void op_say_to_team(struct match_source *source, const char *text)
{
    send_chat(source, MESSAGE_CONFER, text);
}

static void op_pause(struct match_source *source, bool paused)
{
    client_send(client_of(source), &(struct message){.kind = MESSAGE_PAUSE, .paused = paused});
}

static void op_clocks(struct match_source *source, int aim_time, int shop_time)
{
    client_send(client_of(source),
                &(struct message){.kind = MESSAGE_CLOCKS,
                                  .aim_time = clamp(aim_time, 0, MAX_CLOCK_TIME),
                                  .shop_time = clamp(shop_time, 0, MAX_CLOCK_TIME)});
}

static void op_adjourn(struct match_source *source)
{
    client_send(client_of(source), &(struct message){.kind = MESSAGE_ADJOURN});
}

static void op_rematch(struct match_source *source)
{
    client_send(client_of(source), &(struct message){.kind = MESSAGE_REMATCH});
}

/* Finds a person by name, or lists them. In a full list, the last who is not muted makes room. */
static struct person *person_called(struct match_source *source, const char *name)
{
    struct person *spare = &source->people[source->person_count % MATCH_SOURCE_PEOPLE];

    for (struct person *person = source->people; person < source->people + source->person_count;
         person++) {
        if (strcmp(person->name, name) == 0)
            return person;
        if (source->person_count == MATCH_SOURCE_PEOPLE && !person->muted)
            spare = person;
    }
    source->person_count = min(source->person_count + 1, MATCH_SOURCE_PEOPLE);
    *spare = (struct person){0};
    text_format(spare->name, sizeof spare->name, "%s", name);
    return spare;
}

static void op_mute(struct match_source *source, const char *name, bool muted)
{
    person_called(source, name)->muted = muted;
}

static void op_remove(struct match_source *source, const char *name)
{
    struct message message = {.kind = MESSAGE_REMOVE};

    text_format(message.name, sizeof message.name, "%s", name);
    client_send(client_of(source), &message);
}

static void op_lock(struct match_source *source, bool locked)
{
    client_send(client_of(source), &(struct message){.kind = MESSAGE_LOCK, .locked = locked});
}

static const char *banner(const struct client *client)
{
    if (client->stage != CLIENT_JOINED)
        return _("reconnecting");
    return client->source.game && client->sync != SYNC_LIVE ? _("catching up") : "";
}

/* Whether another person plays on this client's team. */
static bool has_partner(const struct client *client)
{
    const struct room_seat *seats = client->room.seats;
    int own = client->slot;

    for (int slot = 0; own != NOBODY && seats[own].team && slot < client->room.seat_count; slot++)
        if (slot != own && seats[slot].team == seats[own].team && !*seats[slot].ai &&
            seats[slot].presence != PRESENCE_OPEN)
            return true;
    return false;
}

/* Updates what the screen reads from what the client knows. */
static void update_source(struct client *client)
{
    struct match_source *source = &client->source;
    bool seated = client->slot != NOBODY, owner = client_is_owner(client);

    source->mine = seated && client->source_match && !client->hello.bot ? 1u << client->slot : 0;
    source->away = 0;
    for (int slot = 0; slot < client->room.seat_count; slot++) {
        int presence = client->room.seats[slot].presence;

        source->away |= (unsigned)(presence != PRESENCE_HERE && presence != PRESENCE_COMPUTER &&
                                   !client->room.days)
                        << slot;
        source->ratings[slot] = client->room.seats[slot].rating;
        source->rating_changes[slot] = client->room.seats[slot].change;
    }
    source->challenge = client->room.challenge;
    source->days = client->room.days;
    source->aim_time = client->room.aim_time;
    source->shop_time = client->room.shop_time;
    source->wants_write = queue_size(&client->wire.out) > 0;
    text_format(source->banner, sizeof source->banner, "%s", banner(client));
    source->locked = client->room.locked;
    source->rated = client->room.rated;
    source->public = client->room.public;
    source->watchers = client->room.watchers;
    client->ops.say_to_team = has_partner(client) ? op_say_to_team : NULL;
    client->ops.remove = owner ? op_remove : NULL;
    client->ops.lock = owner ? op_lock : NULL;
    client->ops.adjourn = seated && !source->rated && !source->challenge ? op_adjourn : NULL;
    client->ops.rematch = seated ? op_rematch : NULL;
    client->ops.pause = owner ? op_pause : NULL;
    client->ops.clocks = owner ? op_clocks : NULL;
}

void client_init(struct client *client, const struct message *hello)
{
    struct message offer = negotiation_offer(MESSAGE_HELLO);

    memset(client, 0, sizeof *client);
    client->ops = (struct match_source_ops){
        .submit = op_submit, .shown = op_shown, .aim = op_aim, .say = op_say, .mute = op_mute};
    match_source_init(&client->source, &client->ops, NULL);
    client->source.shared = true;
    client->hello = *hello;
    client->hello.kind = offer.kind;
    memcpy(client->hello.language, offer.language, sizeof offer.language);
    client->hello.protocol = offer.protocol;
    client->hello.oldest = offer.oldest;
    memcpy(client->hello.version, offer.version, sizeof offer.version);
    client->slot = client->room.owner = NOBODY;
    client->waiting_since = CLOCK_NEVER;
}

void client_free(struct client *client)
{
    sync_stop(client);
    game_free(client->source.game);
    wire_clear(&client->wire);
    queue_clear(&client->report);
}

void client_connected(struct client *client)
{
    client->stage = CLIENT_HANDSHAKE;
    wire_send(&client->wire, &client->hello);
    update_source(client);
}

void client_disconnected(struct client *client)
{
    sync_stop(client);
    wire_clear(&client->wire);
    client->stage = CLIENT_OFFLINE;
    client->waiting_since = client->source.deadline = CLOCK_NEVER;
    client->source.aiming = false;
    update_source(client);
}

bool client_is_awaited(const struct client *client)
{
    const struct game *game = client->source.game;

    return client->sync == SYNC_LIVE && client->slot != NOBODY && client->pending_count == 0 &&
           !client->arrived.kind && !client->source.paused && client->shown >= client->shot_count &&
           game_due_slots(game) >> client->slot & 1 && !game->trees[client->slot];
}

void client_offer_secret(struct client *client, const char *secret)
{
    text_clean(client->hello.secret, sizeof client->hello.secret, secret);
    if (client->stage == CLIENT_NEEDS_SECRET)
        client_connected(client);
}

/* The fingerprint that goes back is of the rules as this program loads them. */
static void on_terms(struct client *client, const struct message *terms)
{
    struct message ready = {.kind = MESSAGE_READY, .match = client->source_match};
    const struct rules *rules = NULL;
    struct header header;
    struct error error;
    bool supported = terms->protocol >= PROTOCOL_OLDEST && terms->protocol <= PROTOCOL_NEWEST;

    if (!supported) {
        error_set(&error, _("the room speaks protocol %d"), terms->protocol);
    } else if (header_from_json(&header, terms->header, &error)) {
        rules = negotiation_rules(&header, &error);
        header_free(&header);
    }
    if (!rules) {
        negotiation_advise(&error, terms->version, PACKAGE_VERSION);
        client_end(client, supported ? FAULT_RULES : FAULT_PROTOCOL, &error);
        return;
    }
    ready.fingerprint = rules->fingerprint;
    ready.count = client->source_match ? (int)client->source.game->record_count : 0;
    wire_send(&client->wire, &ready);
    content_return_rules(rules);
}

/* A second welcome tells of a new seat, when the empty ones are taken away. */
static void on_welcome(struct client *client, const struct message *welcome)
{
    client->stage = CLIENT_JOINED;
    client->slot = welcome->seat;
    *client->hello.spare = '\0';
    if (*welcome->token)
        memcpy(client->hello.token, welcome->token, sizeof welcome->token);
    if (*welcome->secret)
        memcpy(client->hello.secret, welcome->secret, sizeof welcome->secret);
}

static void on_error(struct client *client, const struct message *message)
{
    struct error error;

    error_set(&error, "%s", _(message->text));
    if (message->fatal) {
        client_end(client, (enum fault)message->fault, &error);
    } else if (message->fault == FAULT_SECRET && client->stage == CLIENT_HANDSHAKE) {
        client->stage = CLIENT_NEEDS_SECRET;
    } else if (message->fault == FAULT_PAUSED && client->pending_count > 0) {
        client->held = true;
        match_source_notice(&client->source, "", _("your shot will be fired when the pause ends"));
    } else {
        sync_refused(client, message->id);
        match_source_notice(&client->source, "", error.text);
    }
}

static void on_room(struct client *client, const struct room *room)
{
    client->room = *room;
    for (int slot = 0; slot < room->seat_count; slot++)
        if (slot != client->slot && *room->seats[slot].name && !*room->seats[slot].ai)
            person_called(&client->source, room->seats[slot].name);
}

static void on_say(struct client *client, const struct message *message)
{
    bool own =
        client->slot != NOBODY && strcmp(message->name, client->room.seats[client->slot].name) == 0;
    enum news news = news_find(message->news);
    char text[CHAT_SIZE], code[CODE_SIZE];
    struct error ignored;

    if (*message->name && !own && person_called(&client->source, message->name)->muted)
        return;
    text_format(text, sizeof text, news ? _(news_sentence(news)) : "%s",
                news ? message->who : message->text);

    const char *mark = strstr(message->name, SPECTATOR_MARK);
    char from[2 * NAME_SIZE];
    text_format(from, sizeof from,
                mark               ? _("%2$.*1$s (watching)")
                : message->in_team ? _("%2$.*1$s (to the team)")
                                   : "%2$.*1$s",
                mark ? (int)(mark - message->name) : NAME_SIZE, message->name);
    match_source_notice(&client->source, from, text);
    if (message->note && !own) {
        client->source.note = client->source.notices[client->source.notice_count - 1];
        client->source.note_turn = message->turn;
    }
    if (news == NEWS_REMATCH_ROOM && secret_read_code(code, message->who, &ignored))
        text_format(client->source.next_room, sizeof client->source.next_room, "%s", code);
    if (news == NEWS_LEFT && (client->room.rated || client->room.challenge) && !client->room.days &&
        client->room.phase == ROOM_PLAYING)
        match_source_notice(&client->source, "",
                            _("whoever stays away for two minutes loses the duel"));
}

static void on_aim(struct client *client, const struct message *message)
{
    struct match_source *source = &client->source;

    if (client->sync != SYNC_LIVE || message->turn != source->game->match.turn ||
        message->weapon >= source->game->rules->weapon_count)
        return;
    source->aiming = true;
    source->aim = (struct aim){
        .command = {.angle = message->angle,
                    .power = message->power,
                    .weapon = message->weapon,
                    .drive = message->drive,
                    .use = message->use,
                    .jump_count = message->jump_count,
                    .skill = message->skill},
        .charge = message->charge,
    };
    memcpy(source->aim.command.jumps, message->jumps, sizeof message->jumps);
}

/*
 * Acts on a message, and returns whether that took a simulation. An unknown message is ignored, as
 * a later version may have added it.
 */
static bool act(struct client *client, const struct message *message, int64_t now)
{
    if (message->kind == MESSAGE_ERROR)
        on_error(client, message);
    if (message->kind == MESSAGE_TERMS && client->stage == CLIENT_HANDSHAKE)
        on_terms(client, message);
    if (message->kind == MESSAGE_WELCOME)
        on_welcome(client, message);
    if (client->stage != CLIENT_JOINED)
        return false;

    switch (message->kind) {
    case MESSAGE_ROOM:
        on_room(client, &message->room);
        return false;
    case MESSAGE_CLOCK:
        client->source.paused = message->paused;
        client->source.deadline =
            message->left && !message->paused ? now + message->left : CLOCK_NEVER;
        if (client->held && !message->paused)
            sync_resend(client);
        return false;
    case MESSAGE_SAY:
        on_say(client, message);
        return false;
    case MESSAGE_AIM:
        on_aim(client, message);
        return false;
    case MESSAGE_MATCH:
        sync_match(client, message);
        return true;
    case MESSAGE_RECORD:
        return sync_record(client, message);
    default:
        return false;
    }
}

/*
 * Acts on some messages, and returns whether there may be more. It stops at a new game, so that the
 * caller sees each one.
 */
static bool read_some(struct client *client, int64_t now)
{
    unsigned epoch = client->source.epoch;

    for (int lines = 0, shots = 0; lines < STEP_LINES && shots < STEP_SHOTS; lines++) {
        struct message message;
        struct error error;

        if (!sync_work(client))
            return true;
        if (client->source.ended || client->source.epoch != epoch)
            return !client->source.ended;

        enum wire_result result = wire_take(&client->wire, WIRE_LONG_LINE, &message, &error);
        if (result == WIRE_NOTHING)
            return false;
        client->waiting_since = CLOCK_NEVER;
        if (result == WIRE_MESSAGE) {
            shots += act(client, &message, now);
            message_free(&message);
        } else if (result != WIRE_BLANK) {
            error_prefix(&error, _("the room makes no sense"));
            client_end(client, FAULT_MALFORMED, &error);
        }
    }
    sync_work(client);
    return true;
}

static int64_t send_aim(struct client *client, int64_t now)
{
    if (client->aim.kind != MESSAGE_AIM || client->sync != SYNC_LIVE)
        return CLOCK_NEVER;
    if (now < client->aim_sent + CLIENT_AIM_INTERVAL)
        return client->aim_sent + CLIENT_AIM_INTERVAL;
    wire_send(&client->wire, &client->aim);
    client->aim.kind = MESSAGE_UNKNOWN;
    client->aim_sent = now;
    return CLOCK_NEVER;
}

int64_t client_step(struct client *client, int64_t now)
{
    bool more = read_some(client, now);
    int64_t aim_due = send_aim(client, now);
    bool answer_due =
        client->stage == CLIENT_HANDSHAKE ||
        (client->stage == CLIENT_JOINED &&
         ((client->pending_count > 0 && !client->held) || now >= client->source.deadline));

    sync_report(client);
    client->waiting_since = answer_due ? clock_sooner(client->waiting_since, now) : CLOCK_NEVER;
    update_source(client);
    if (more)
        return now;
    return clock_sooner(aim_due,
                        now < client->source.deadline ? client->source.deadline : CLOCK_NEVER);
}

int64_t client_expects(const struct client *client)
{
    return client->waiting_since == CLOCK_NEVER ? CLOCK_NEVER
                                                : client->waiting_since + CLIENT_ANSWER_TIME;
}
