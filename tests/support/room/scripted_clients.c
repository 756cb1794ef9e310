#include "support/room/scripted_clients.h"

#include "base/memory.h"
#include "library/store.h"
#include "os/clock.h"
#include "room/replay_id.h"
#include "sim/trig.h"
#include "support/test.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

/* In milliseconds. Thinking takes from the least to twice that. */
enum { LEAST_DECISION_TIME = 3000, ANIMATION = 2000, MEAN_UPTIME = 60000, DRAIN_TIME = 30000 };
enum { DROP_ON_COMMAND = 20 }; /* one command in this many is cut off as it is given */

struct scripted_client {
    struct session *session;
    int64_t act_at, drop_at, shown_at;
    size_t seen; /* records */
    bool timing; /* the last command has yet to reach it */
};

struct scripted_clients {
    struct scripted_client players[SCRIPTED_CLIENTS_SIZE];
    uint32_t state;
    struct record given; /* the last command. The next waits until all have it */
    size_t given_index;
    int64_t given_ns;
    struct scripted_totals totals;
};

static struct client *client_of(const struct scripted_client *player)
{
    return &player->session->client;
}

static void require(bool ok, const struct error *error)
{
    if (!ok) {
        fprintf(stderr, "%s\n", error->text);
        exit(EXIT_FAILURE);
    }
}

struct scripted_clients *scripted_clients_new(uint32_t seed)
{
    static const char *const names[SCRIPTED_CLIENTS_SIZE] = {"Ana", "Bo", "Cy", "Di"};
    struct scripted_clients *clients = xcalloc(1, sizeof *clients);
    struct header header;
    struct host_request request;

    header_init(&header);
    header.map_seed = clients->state = seed;
    header.seat_count = SCRIPTED_CLIENTS_SIZE;
    host_request_open(&request, &(struct ssh_target){0}, &(struct room_spec){.header = &header},
                      false);
    require(host_request_wait(&request), &request.error);
    for (int i = 0; i < SCRIPTED_CLIENTS_SIZE; i++) {
        struct scripted_client *player = &clients->players[i];

        player->session = session_join(&request.target, request.opened.code,
                                       &(struct join_options){.name = names[i], .named = true});
        player->act_at = player->shown_at = CLOCK_NEVER;
        require(session_wait(player->session), &client_of(player)->source.error);
    }
    host_request_end(&request);
    return clients;
}

pid_t scripted_clients_referee(const struct scripted_clients *clients)
{
    return client_of(clients->players)->room.pid;
}

static void drop(struct scripted_clients *clients, struct scripted_client *player, int64_t now)
{
    if (player->drop_at && shutdown(player->session->child.fd, SHUT_RDWR) == 0)
        clients->totals.drops++;
    player->timing = false;
    player->drop_at = now + test_random(&clients->state, 2 * MEAN_UPTIME);
}

static bool all_have_the_last(const struct scripted_clients *clients)
{
    for (const struct scripted_client *player = clients->players;
         player < clients->players + SCRIPTED_CLIENTS_SIZE; player++)
        if (client_of(player)->sync != SYNC_LIVE || client_of(player)->pending_count > 0 ||
            player->seen != clients->players->seen)
            return false;
    return true;
}

static bool has_the_move(const struct client *client)
{
    const struct game *game = client->source.game;

    if (game->match.phase == PHASE_SHOP)
        return !(game->match.left_shop >> client->slot & 1);
    return game->match.phase == PHASE_ROUND && game->match.active == client->slot;
}

static struct record make_up_command(struct scripted_clients *clients, const struct client *client)
{
    const struct match *match = &client->source.game->match;
    int weapon = test_random(&clients->state, match->setup.rules->weapon_count);

    if (match->phase == PHASE_SHOP)
        return (struct record){.kind = &leave_record, .slot = client->slot};
    return (struct record){
        .kind = &shot_record,
        .command = {.angle = 300 + test_random(&clients->state, 1200),
                    .power = 400 + test_random(&clients->state, 600),
                    .weapon = match_stock(match, client->slot, weapon) ? weapon : 0}};
}

static void give_command(struct scripted_clients *clients, struct scripted_client *player,
                         int64_t now)
{
    struct client *client = client_of(player);
    bool cut = test_random(&clients->state, DROP_ON_COMMAND) == 0;

    clients->given = make_up_command(clients, client);
    clients->given_index = player->seen;
    clients->given_ns = clock_ns();
    clients->totals.commands++;
    clients->totals.shots += clients->given.kind == &shot_record;
    for (int i = 0; i < SCRIPTED_CLIENTS_SIZE; i++)
        clients->players[i].timing = !cut && &clients->players[i] != player;
    client->ops.submit(&client->source, &clients->given);
    player->act_at = CLOCK_NEVER;
    if (!cut || test_random(&clients->state, 2))
        client->ops.tick(&client->source, now);
    if (cut)
        drop(clients, player, now);
}

/* While a player thinks, their barrel moves. Returns when next to call. */
static int64_t think(struct scripted_clients *clients, struct scripted_client *player, int64_t now)
{
    struct client *client = client_of(player);

    if (!all_have_the_last(clients) || !has_the_move(client) || player->shown_at != CLOCK_NEVER)
        return CLOCK_NEVER;
    if (player->act_at == CLOCK_NEVER)
        player->act_at =
            now + LEAST_DECISION_TIME + test_random(&clients->state, LEAST_DECISION_TIME);
    if (now >= player->act_at) {
        give_command(clients, player, now);
        return now;
    }
    if (client->source.game->match.phase == PHASE_ROUND && client->aim.kind != MESSAGE_AIM)
        client->ops.aim(&client->source, &(struct aim){{.angle = (int)(now % ANGLE_MAX)}, -1});
    return clock_sooner(player->act_at, now + CLIENT_AIM_INTERVAL);
}

static void note_records(struct scripted_clients *clients, struct scripted_client *player,
                         int64_t came_ns, int64_t now)
{
    const struct game *game = client_of(player)->source.game;
    struct scripted_totals *totals = &clients->totals;

    for (; game && player->seen < game->record_count; player->seen++) {
        const struct record *record = &game->records[player->seen];

        if (player->timing && totals->relay_count < SCRIPTED_CLIENTS_MAX_RELAYS)
            totals->relays[totals->relay_count++] = (double)(came_ns - clients->given_ns) / 1e6;
        player->timing = false;
        if (record->kind != &shot_record)
            continue;
        player->shown_at = now + ANIMATION;
        totals->lost += player->seen != clients->given_index ||
                        record->command.angle != clients->given.command.angle ||
                        record->command.power != clients->given.command.power;
    }
}

/* Does what the game would with a terminal. Returns when next to call. */
static int64_t run_client(struct scripted_clients *clients, struct scripted_client *player,
                          int64_t now)
{
    struct match_source *source = &client_of(player)->source;
    struct notice notice;

    if (now >= player->shown_at) {
        source->ops->shown(source, player->seen);
        player->shown_at = CLOCK_NEVER;
    }

    int64_t due = source->ops->tick(source, now);
    require(!source->ended, &source->error);
    while (match_source_take_notice(source, &notice))
        clients->totals.desyncs += strstr(notice.text, "out of step") != NULL;
    return due;
}

static void wait_for_input(const struct scripted_clients *clients, int64_t due)
{
    struct pollfd watched[SCRIPTED_CLIENTS_SIZE];

    for (int i = 0; i < SCRIPTED_CLIENTS_SIZE; i++) {
        const struct match_source *source = &client_of(&clients->players[i])->source;

        watched[i] = (struct pollfd){source->fd, POLLIN | (source->wants_write ? POLLOUT : 0), 0};
    }
    poll(watched, SCRIPTED_CLIENTS_SIZE, clock_timeout(clock_ms(), due));
}

/* The four share a process, so the processor time of their simulations is not the relay's. */
void scripted_clients_play(struct scripted_clients *clients, int64_t until)
{
    for (int64_t now; (now = clock_ms()) < until + DRAIN_TIME;) {
        int64_t due = now < until ? until : until + DRAIN_TIME;
        int64_t cpu_ns = clock_cpu_ns();
        bool showing = false;

        for (struct scripted_client *player = clients->players;
             player < clients->players + SCRIPTED_CLIENTS_SIZE; player++) {
            due = clock_sooner(due, run_client(clients, player, now));
            note_records(clients, player, clock_ns() - (clock_cpu_ns() - cpu_ns), now);
            due = clock_sooner(due, player->shown_at);
            showing |= player->shown_at != CLOCK_NEVER;
        }
        if (now >= until && !showing && all_have_the_last(clients))
            return;
        for (int i = 0; now < until && i < SCRIPTED_CLIENTS_SIZE; i++) {
            struct scripted_client *player = &clients->players[i];

            if (now >= player->drop_at && all_have_the_last(clients)) {
                drop(clients, player, now);
                due = now;
                break;
            }
            due = clock_sooner(due, think(clients, player, now));
            due = clock_sooner(due, player->drop_at > now ? player->drop_at : CLOCK_NEVER);
        }
        wait_for_input(clients, due);
    }
}

struct scripted_totals scripted_clients_end(struct scripted_clients *clients)
{
    struct scripted_totals totals = clients->totals;
    struct session *first = clients->players->session;
    char id[ID_SIZE], path[PATH_SIZE];
    struct error notice, error;

    room_replay_id(id, first->seat_token.code, &first->client.source.game->header);

    struct game *truth = library_path(path, id, &error) ? store_load(path, &notice, &error) : NULL;
    require(truth, &error);
    totals.lost += abs(totals.shots - truth->match.turn);
    first->client.ops.adjourn(&first->client.source);
    for (int i = 0; i < SCRIPTED_CLIENTS_SIZE; i++) {
        const struct match *match = &client_of(&clients->players[i])->source.game->match;

        totals.desyncs += match_state_hash(match) != match_state_hash(&truth->match) ||
                          ground_checksum(&match->ground) != ground_checksum(&truth->match.ground);
        session_free(clients->players[i].session);
    }
    game_free(truth);
    free(clients);
    return totals;
}
