#include "room/follow.h"

#include "os/clock.h"

#include <stdlib.h>
#include <string.h>

/* After a gap of more shots than this, the screen jumps to the present instead of showing them. */
enum { MAX_SHOTS_BEHIND = 2 };

static struct game *followed(const struct client *client)
{
    return client->incoming ? client->incoming : client->table.game;
}

static void send_order(struct client *client, const struct order *order)
{
    struct message message = {.kind = MESSAGE_DO, .id = order->id, .turn = order->turn};

    message.record = record_to_json(&order->record, client->table.game->rules);
    client_send(client, &message);
    json_decref(message.record);
}

static void drop_order(struct client *client, int index)
{
    memmove(&client->orders[index], &client->orders[index + 1],
            (size_t)(--client->order_count - index) * sizeof *client->orders);
}

void follow_order(struct client *client, const struct record *record)
{
    if (client->order_count == CLIENT_MAX_ORDERS) {
        table_notice(&client->table, "", "too many commands are waiting for the referee");
        return;
    }

    struct order *order = &client->orders[client->order_count++];
    *order = (struct order){*record, ++client->last_id, client->table.game->match.turn};
    if (client->following == FOLLOW_LIVE)
        send_order(client, order);
}

void follow_repeat_orders(struct client *client)
{
    client->held = false;
    for (int i = 0; client->following == FOLLOW_LIVE && i < client->order_count; i++)
        send_order(client, &client->orders[i]);
}

void follow_refused(struct client *client, int id)
{
    for (int i = client->order_count - 1; i >= 0; i--)
        if (client->orders[i].id == id)
            drop_order(client, i);
}

/* A shot or a new round leaves no order standing; in the shop, each record settles one. */
static void settle_orders(struct client *client, const struct record *record)
{
    if (record->kind == RECORD_SHOT || record->kind == RECORD_ROUND)
        client->order_count = 0;
    for (int i = 0; i < client->order_count; i++) {
        const struct record *ordered = &client->orders[i].record;

        if (ordered->kind == record->kind && ordered->slot == record->slot &&
            (record->kind != RECORD_BUY || ordered->ware == record->ware)) {
            drop_order(client, i);
            return;
        }
    }
}

static int shots_since(const struct game *game, size_t first)
{
    int shots = 0;

    for (size_t i = first; i < game->record_count; i++)
        shots += game->records[i].kind == RECORD_SHOT;
    return shots;
}

static void go_live(struct client *client)
{
    struct table *table = &client->table;

    if (client->incoming) {
        game_free(table->game);
        table->game = client->incoming;
        client->incoming = NULL;
        client->table_match = client->match;
        table->aiming = false;
        table->epoch++;
    } else if (shots_since(table->game, client->had) > MAX_SHOTS_BEHIND) {
        table->epoch++;
    }
    client->following = FOLLOW_LIVE;
    follow_repeat_orders(client);
}

void follow_stop(struct client *client)
{
    game_free(client->incoming);
    client->incoming = NULL;
    client->following = FOLLOW_NOTHING;
}

static struct game *game_of(const json_t *json, struct error *error)
{
    struct header header;

    if (!header_from_json(&header, json, error))
        return NULL;

    struct game *game = game_new(&header, error);
    header_free(&header);
    return game;
}

void follow_match(struct client *client, const struct message *message)
{
    const struct game *held = client->table.game;
    struct error error;

    follow_stop(client);
    if (message->match != client->match) {
        client->order_count = 0;
        client->had = client->failed_at = 0;
    } else if (held && client->table_match == client->match) {
        client->had = held->record_count;
    }
    client->match = message->match;
    client->goal = (size_t)message->count;
    client->hashed = client->shown = 0;

    if (message->from == 0) {
        client->shot_count = 0;
        client->incoming = game_of(message->header, &error);
    } else {
        error_set(&error, "it goes on from a record that was never sent");
    }
    if (!client->incoming && (message->from == 0 || !held || client->table_match != client->match ||
                              held->record_count != (size_t)message->from)) {
        error_prefix(&error, "the room's match");
        client_end(client, FAULT_MALFORMED, &error);
        return;
    }
    client->following = FOLLOW_CATCHING_UP;
    if (followed(client)->record_count >= client->goal)
        go_live(client);
}

static void send_hash(struct client *client, size_t count, uint32_t checksum, uint32_t state)
{
    wire_send(&client->wire, &(struct message){.kind = MESSAGE_HASH,
                                               .match = client->match,
                                               .count = (int)count,
                                               .checksum = checksum,
                                               .state = state,
                                               .rebuild = count == client->failed_at});
}

void follow_report(struct client *client)
{
    if (client->following != FOLLOW_LIVE || client->hashed == client->shot_count)
        return;

    const struct record *shot = &client->table.game->records[client->shot_count - 1];
    client->hashed = client->shot_count;
    send_hash(client, client->hashed, shot->checksum, shot->state);
}

static void add_line(struct queue *text, json_t *json)
{
    char *line = json_dumps(json, JSON_COMPACT);

    queue_add(text, line, strlen(line));
    queue_add(text, "\n", 1);
    free(line);
    json_decref(json);
}

/* The report is a replay with the referee's checks in it, so `neodeol verify` fails as we did. */
static void give_up(struct client *client, const struct record *record, struct error *error)
{
    const struct game *game = followed(client);

    add_line(&client->report, header_to_json(&game->header, game->rules));
    for (size_t i = 0; i < game->record_count; i++)
        add_line(&client->report, record_to_json(&game->records[i], game->rules));
    add_line(&client->report, record_to_json(record, game->rules));
    error_prefix(error, "out of step with the referee, even after rebuilding the match");
    client_end(client, FAULT_DESYNC, error);
}

/* The referee answers by sending the whole match again. */
static void fall_out_of_step(struct client *client, const struct record *record,
                             struct error *error)
{
    const struct game *game = followed(client);

    if (client->failed_at) {
        give_up(client, record, error);
        return;
    }
    client->failed_at = game->record_count + 1;
    send_hash(client, client->failed_at, ground_checksum(&game->match.ground),
              match_state_hash(&game->match));
    if (!client->incoming) {
        client->had = game->record_count;
        client->table_match = 0;
    }
    follow_stop(client);
}

bool follow_record(struct client *client, const struct message *message)
{
    struct game *game = followed(client);
    struct record record;
    struct error error;

    if (client->following == FOLLOW_NOTHING)
        return false;
    if (!record_from_json(&record, message->record, game->rules, &error)) {
        error_prefix(&error, "the room's match");
        client_end(client, FAULT_MALFORMED, &error);
        return false;
    }
    if (!game_apply(game, &record, &error)) {
        fall_out_of_step(client, &record, &error);
        return true;
    }
    if (game->record_count >= client->failed_at)
        client->failed_at = 0;
    if (game->record_count > client->had)
        settle_orders(client, &record);
    if (record.kind == RECORD_SHOT) {
        client->shot_count = game->record_count;
        client->table.aiming = false;
    }
    if (client->following == FOLLOW_CATCHING_UP && game->record_count >= client->goal)
        go_live(client);
    return record.kind == RECORD_SHOT;
}
