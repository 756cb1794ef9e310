#include "room/client/sync.h"

#include "base/translate.h"
#include "os/clock.h"

#include <stdlib.h>
#include <string.h>

/* After a gap of more shots than this, the screen jumps to the present instead of showing them. */
enum { MAX_SHOTS_BEHIND = 2 };

static struct game *current_game(const struct client *client)
{
    return client->incoming ? client->incoming : client->source.game;
}

static void send_command(struct client *client, const struct pending_command *command)
{
    struct message message = {.kind = MESSAGE_DO, .id = command->id, .turn = command->turn};

    message.record = record_to_json(&command->record, client->source.game->rules);
    client_send(client, &message);
    json_decref(message.record);
}

static void drop_command(struct client *client, int index)
{
    memmove(&client->pending[index], &client->pending[index + 1],
            (size_t)(--client->pending_count - index) * sizeof *client->pending);
}

void sync_submit(struct client *client, const struct record *record)
{
    if (client->pending_count == CLIENT_MAX_PENDING) {
        match_source_notice(&client->source, "",
                            _("too many commands are waiting for the referee"));
        return;
    }

    struct pending_command *command = &client->pending[client->pending_count++];
    *command =
        (struct pending_command){*record, ++client->last_id, client->source.game->match.turn};
    if (client->sync == SYNC_LIVE)
        send_command(client, command);
}

void sync_resend(struct client *client)
{
    client->held = false;
    for (int i = 0; client->sync == SYNC_LIVE && i < client->pending_count; i++)
        send_command(client, &client->pending[i]);
}

void sync_refused(struct client *client, int id)
{
    for (int i = client->pending_count - 1; i >= 0; i--)
        if (client->pending[i].id == id)
            drop_command(client, i);
}

/* A shot or a new round makes every pending command stale; in the shop, a record answers one. */
static void drop_answered(struct client *client, const struct record *record)
{
    if (record->kind->passes_turn)
        client->pending_count = 0;
    for (int i = 0; i < client->pending_count; i++) {
        const struct record *pending = &client->pending[i].record;

        if (pending->kind == record->kind && pending->slot == record->slot &&
            pending->what == record->what) {
            drop_command(client, i);
            return;
        }
    }
}

static int shots_since(const struct game *game, size_t first)
{
    int shots = 0;

    for (size_t i = first; i < game->record_count; i++)
        shots += game->records[i].kind == &shot_record;
    return shots;
}

static void go_live(struct client *client)
{
    struct match_source *source = &client->source;

    if (client->incoming) {
        game_free(source->game);
        source->game = client->incoming;
        client->incoming = NULL;
        client->source_match = client->match;
        source->aiming = false;
        source->epoch++;
    } else if (shots_since(source->game, client->had) > MAX_SHOTS_BEHIND) {
        source->epoch++;
    }
    game_save_cache(source->game);
    client->sync = SYNC_LIVE;
    sync_resend(client);
}

void sync_stop(struct client *client)
{
    game_free(client->incoming);
    client->incoming = NULL;
    client->arrived.kind = NULL;
    client->sync = SYNC_NOTHING;
}

static struct game *game_of(const json_t *json, struct error *error)
{
    struct header header;

    if (!header_from_json(&header, json, error))
        return NULL;

    struct game *game = game_new(&header, error);
    header_free(&header);
    if (game)
        game_use_cache(game);
    return game;
}

void sync_match(struct client *client, const struct message *message)
{
    const struct game *held = client->source.game;
    struct error error;

    sync_stop(client);
    if (message->match != client->match) {
        client->pending_count = 0;
        client->had = client->failed_at = 0;
    } else if (held && client->source_match == client->match) {
        client->had = held->record_count;
    }
    client->match = message->match;
    client->goal = (size_t)message->count;
    client->hashed = client->shown = 0;

    if (message->from == 0) {
        client->shot_count = 0;
        client->incoming = game_of(message->header, &error);
    } else {
        error_set(&error, _("it goes on from a record that was never sent"));
    }
    if (!client->incoming &&
        (message->from == 0 || !held || client->source_match != client->match ||
         held->record_count != (size_t)message->from)) {
        error_prefix(&error, _("the room's match"));
        client_end(client, FAULT_MALFORMED, &error);
        return;
    }
    client->sync = SYNC_CATCHING_UP;
    if (current_game(client)->record_count >= client->goal)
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

void sync_report(struct client *client)
{
    if (client->sync != SYNC_LIVE || client->hashed == client->shot_count)
        return;

    const struct record *shot = &client->source.game->records[client->shot_count - 1];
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
static void end_with_report(struct client *client, const struct record *record, struct error *error)
{
    const struct game *game = current_game(client);

    add_line(&client->report, header_to_json(&game->header, game->rules));
    for (size_t i = 0; i < game->record_count; i++)
        add_line(&client->report, record_to_json(&game->records[i], game->rules));
    add_line(&client->report, record_to_json(record, game->rules));
    error_prefix(error, _("out of step with the referee, even after rebuilding the match"));
    client_end(client, FAULT_DESYNC, error);
}

/* The referee answers by sending the whole match again. */
static void request_rebuild(struct client *client, const struct record *record, struct error *error)
{
    const struct game *game = current_game(client);

    if (client->failed_at) {
        end_with_report(client, record, error);
        return;
    }
    client->failed_at = game->record_count + 1;
    send_hash(client, client->failed_at, ground_checksum(&game->match.ground),
              match_state_hash(&game->match));
    if (!client->incoming) {
        client->had = game->record_count;
        client->source_match = 0;
    }
    sync_stop(client);
}

static void apply(struct client *client, const struct record *record)
{
    struct game *game = current_game(client);
    struct error error;

    if (!game_apply(game, record, &error)) {
        request_rebuild(client, record, &error);
        return;
    }
    if (game->record_count >= client->failed_at)
        client->failed_at = 0;
    if (game->record_count > client->had)
        drop_answered(client, record);
    if (record->kind == &shot_record) {
        client->shot_count = game->record_count;
        client->source.aiming = false;
    }
    if (client->sync == SYNC_CATCHING_UP && game->record_count >= client->goal)
        go_live(client);
}

bool sync_work(struct client *client)
{
    struct record record = client->arrived;

    if (!record.kind)
        return true;
    if (client->sync == SYNC_LIVE && !game_prepare(client->source.game, &record))
        return false;
    client->arrived.kind = NULL;
    apply(client, &record);
    return true;
}

bool sync_record(struct client *client, const struct message *message)
{
    struct game *game = current_game(client);
    struct record record;
    struct error error;

    if (client->sync == SYNC_NOTHING)
        return false;
    if (!record_from_json(&record, message->record, game->header.mode, game->rules, &error)) {
        error_prefix(&error, _("the room's match"));
        client_end(client, FAULT_MALFORMED, &error);
        return false;
    }
    client->arrived = record;
    return record.kind == &shot_record;
}
