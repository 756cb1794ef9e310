#include "room/client.h"

#include "base/text.h"
#include "os/clock.h"
#include "room/follow.h"
#include "room/terms.h"
#include "sim/arith.h"

#include <stdlib.h>
#include <string.h>

/* One step does no more than this, so that keys and frames get their turn. */
enum { STEP_SHOTS = 8, STEP_LINES = 512 };

static struct client *client_of(struct table *table)
{
    return (struct client *)table;
}

void client_send(struct client *client, const struct message *message)
{
    if (client->stage != CLIENT_INSIDE) {
        table_notice(&client->table, "", "the room cannot hear you just now");
        return;
    }
    wire_send(&client->wire, message);
    client->table.wants_write = true;
}

static void op_submit(struct table *table, const struct record *record)
{
    client_of(table)->aim.kind = MESSAGE_UNKNOWN;
    follow_order(client_of(table), record);
}

/* The referee waits only for shots to be shown. */
static void op_shown(struct table *table, size_t records)
{
    struct client *client = client_of(table);

    if (client->following == FOLLOW_LIVE && records >= client->shot_count &&
        client->shown < client->shot_count) {
        client->shown = records;
        client_send(client, &(struct message){.kind = MESSAGE_SHOWN, .count = (int)records});
    }
}

static void op_aim(struct table *table, const struct aim *aim)
{
    struct client *client = client_of(table);
    const struct command *command = &aim->command;

    /* This wakes the loop, so that the next step can say when the aim is due. */
    table->wants_write |= client->aim.kind != MESSAGE_AIM;
    client->aim = (struct message){
        .kind = MESSAGE_AIM,
        .turn = table->game->match.turn,
        .angle = clamp(command->angle, 0, ANGLE_MAX),
        .power = clamp(command->power, 0, POWER_MAX),
        .weapon = clamp(command->weapon, 0, MAX_WEAPONS - 1),
        .drive = clamp(command->drive, -GRID_WIDTH, GRID_WIDTH),
        .use = command->use,
        .charge = clamp(aim->charge, -1, POWER_MAX),
    };
}

static void op_say(struct table *table, const char *text)
{
    struct message message = {.kind = MESSAGE_SAY};

    text_clean(message.text, CHAT_SIZE, text);
    client_send(client_of(table), &message);
}

static void op_pause(struct table *table, bool paused)
{
    client_send(client_of(table), &(struct message){.kind = MESSAGE_PAUSE, .paused = paused});
}

static void op_clocks(struct table *table, int aim_time, int shop_time)
{
    client_send(client_of(table),
                &(struct message){.kind = MESSAGE_CLOCKS,
                                  .aim_time = clamp(aim_time, 0, MAX_CLOCK_TIME),
                                  .shop_time = clamp(shop_time, 0, MAX_CLOCK_TIME)});
}

static void op_adjourn(struct table *table)
{
    client_send(client_of(table), &(struct message){.kind = MESSAGE_ADJOURN});
}

static void op_rematch(struct table *table)
{
    client_send(client_of(table), &(struct message){.kind = MESSAGE_REMATCH});
}

bool client_is_host(const struct client *client)
{
    return client->slot != NOBODY && client->slot == client->room.host;
}

static const char *banner(const struct client *client)
{
    if (client->stage != CLIENT_INSIDE)
        return "reconnecting";
    return client->table.game && client->following != FOLLOW_LIVE ? "catching up" : "";
}

/* Brings all that the screen reads into line with what the client knows. */
static void lay_table(struct client *client)
{
    struct table *table = &client->table;
    bool seated = client->slot != NOBODY, host = client_is_host(client);

    table->mine = seated && client->table_match ? 1u << client->slot : 0;
    table->away = 0;
    for (int slot = 0; slot < client->room.seat_count; slot++) {
        int presence = client->room.seats[slot].presence;

        table->away |= (unsigned)(presence != PRESENCE_HERE && presence != PRESENCE_COMPUTER)
                       << slot;
    }
    table->aim_time = client->room.aim_time;
    table->shop_time = client->room.shop_time;
    table->wants_write = queue_size(&client->wire.out) > 0;
    text_format(table->banner, sizeof table->banner, "%s", banner(client));
    client->ops.adjourn = seated ? op_adjourn : NULL;
    client->ops.rematch = seated ? op_rematch : NULL;
    client->ops.pause = host ? op_pause : NULL;
    client->ops.clocks = host ? op_clocks : NULL;
}

void client_init(struct client *client, const struct message *hello)
{
    struct message offer = terms_offer(MESSAGE_HELLO);

    memset(client, 0, sizeof *client);
    client->ops =
        (struct table_ops){.submit = op_submit, .shown = op_shown, .aim = op_aim, .say = op_say};
    table_init(&client->table, &client->ops, NULL);
    client->table.shared = true;
    client->hello = *hello;
    client->hello.kind = offer.kind;
    client->hello.protocol = offer.protocol;
    client->hello.oldest = offer.oldest;
    memcpy(client->hello.version, offer.version, sizeof offer.version);
    client->slot = client->room.host = NOBODY;
    client->waiting_since = CLOCK_NEVER;
}

void client_free(struct client *client)
{
    follow_stop(client);
    game_free(client->table.game);
    wire_clear(&client->wire);
    queue_clear(&client->report);
}

void client_end(struct client *client, enum fault fault, const struct error *why)
{
    if (client->table.ended)
        return;
    client->table.ended = true;
    client->table.error = *why;
    client->fault = fault;
}

void client_connected(struct client *client)
{
    client->stage = CLIENT_GREETING;
    wire_send(&client->wire, &client->hello);
    lay_table(client);
}

void client_disconnected(struct client *client)
{
    follow_stop(client);
    wire_clear(&client->wire);
    client->stage = CLIENT_OFFLINE;
    client->waiting_since = client->table.deadline = CLOCK_NEVER;
    client->table.aiming = false;
    lay_table(client);
}

void client_offer_secret(struct client *client, const char *secret)
{
    text_clean(client->hello.secret, sizeof client->hello.secret, secret);
    if (client->stage == CLIENT_LOCKED)
        client_connected(client);
}

/* The fingerprint that goes back is of the rules as this program loads them. */
static void on_terms(struct client *client, const struct message *terms)
{
    struct message ready = {.kind = MESSAGE_READY, .match = client->table_match};
    struct rules *rules = NULL;
    struct header header;
    struct error error;
    bool spoken = terms->protocol >= PROTOCOL_OLDEST && terms->protocol <= PROTOCOL_NEWEST;

    if (!spoken) {
        error_set(&error, "the room speaks protocol %d", terms->protocol);
    } else if (header_from_json(&header, terms->header, &error)) {
        rules = terms_rules(&header, &error);
        header_free(&header);
    }
    if (!rules) {
        terms_advise(&error, terms->version, PACKAGE_VERSION);
        client_end(client, spoken ? FAULT_RULES : FAULT_PROTOCOL, &error);
        return;
    }
    ready.fingerprint = rules->fingerprint;
    ready.count = client->table_match ? (int)client->table.game->record_count : 0;
    wire_send(&client->wire, &ready);
    free(rules);
}

/* A second welcome tells of a new seat, when the empty ones are taken away. */
static void on_welcome(struct client *client, const struct message *welcome)
{
    client->stage = CLIENT_INSIDE;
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

    error_set(&error, "%s", message->text);
    if (message->fatal) {
        client_end(client, (enum fault)message->fault, &error);
    } else if (message->fault == FAULT_SECRET && client->stage == CLIENT_GREETING) {
        client->stage = CLIENT_LOCKED;
    } else if (message->fault == FAULT_PAUSED && client->order_count > 0) {
        client->held = true;
        table_notice(&client->table, "", "your shot will be fired when the pause ends");
    } else {
        follow_refused(client, message->id);
        table_notice(&client->table, "", error.text);
    }
}

static void on_aim(struct client *client, const struct message *message)
{
    struct table *table = &client->table;

    if (client->following != FOLLOW_LIVE || message->turn != table->game->match.turn ||
        message->weapon >= table->game->rules->weapon_count)
        return;
    table->aiming = true;
    table->aim = (struct aim){
        .command = {message->angle, message->power, message->weapon, message->drive, message->use},
        .charge = message->charge,
    };
}

/* Returns whether it took a simulation. What it does not know, a later version may have added. */
static bool act(struct client *client, const struct message *message, int64_t now)
{
    if (message->kind == MESSAGE_ERROR)
        on_error(client, message);
    if (message->kind == MESSAGE_TERMS && client->stage == CLIENT_GREETING)
        on_terms(client, message);
    if (message->kind == MESSAGE_WELCOME)
        on_welcome(client, message);
    if (client->stage != CLIENT_INSIDE)
        return false;

    switch (message->kind) {
    case MESSAGE_ROOM:
        client->room = message->room;
        return false;
    case MESSAGE_CLOCK:
        client->table.paused = message->paused;
        client->table.deadline =
            message->left && !message->paused ? now + message->left : CLOCK_NEVER;
        if (client->held && !message->paused)
            follow_repeat_orders(client);
        return false;
    case MESSAGE_SAY:
        table_notice(&client->table, message->name, message->text);
        return false;
    case MESSAGE_AIM:
        on_aim(client, message);
        return false;
    case MESSAGE_MATCH:
        follow_match(client, message);
        return true;
    case MESSAGE_RECORD:
        return follow_record(client, message);
    default:
        return false;
    }
}

/* Returns whether there may be more. It stops at a new game, so that the caller sees each one. */
static bool read_some(struct client *client, int64_t now)
{
    unsigned epoch = client->table.epoch;

    for (int lines = 0, shots = 0; lines < STEP_LINES && shots < STEP_SHOTS; lines++) {
        struct message message;
        struct error error;

        if (client->table.ended || client->table.epoch != epoch)
            return !client->table.ended;

        enum wire_result result = wire_take(&client->wire, WIRE_LONG_LINE, &message, &error);
        if (result == WIRE_NOTHING)
            return false;
        client->waiting_since = CLOCK_NEVER;
        if (result == WIRE_MESSAGE) {
            shots += act(client, &message, now);
            message_free(&message);
        } else if (result != WIRE_BLANK) {
            error_prefix(&error, "the room makes no sense");
            client_end(client, FAULT_MALFORMED, &error);
        }
    }
    return true;
}

static int64_t send_aim(struct client *client, int64_t now)
{
    if (client->aim.kind != MESSAGE_AIM || client->following != FOLLOW_LIVE)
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
    bool owed = client->stage == CLIENT_GREETING ||
                (client->stage == CLIENT_INSIDE &&
                 ((client->order_count > 0 && !client->held) || now >= client->table.deadline));

    follow_report(client);
    client->waiting_since = owed ? clock_sooner(client->waiting_since, now) : CLOCK_NEVER;
    lay_table(client);
    if (more)
        return now;
    return clock_sooner(aim_due,
                        now < client->table.deadline ? client->table.deadline : CLOCK_NEVER);
}

int64_t client_expects(const struct client *client)
{
    return client->waiting_since == CLOCK_NEVER ? CLOCK_NEVER
                                                : client->waiting_since + CLIENT_PATIENCE;
}
