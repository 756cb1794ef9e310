#include "support/room/scripted_clients.h"

#include "base/memory.h"
#include "library/store.h"
#include "os/clock.h"
#include "sim/trig.h"
#include "support/test.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

/* In milliseconds. Thinking takes from the least to twice that. */
enum { LEAST_DECISION_TIME = 3000, ANIMATION = 2000, MEAN_UPTIME = 60000, LAST_CALL = 30000 };
enum { DROP_ON_COMMAND = 20 }; /* one command in so many is cut off as it is given */

struct actor {
    struct session *session;
    int64_t act_at, drop_at, shown_at;
    size_t seen; /* records */
    bool timing; /* the troupe's last command has yet to reach it */
};

struct scripted_clients {
    struct actor actors[SCRIPTED_CLIENTS_SIZE];
    uint32_t state;
    struct record given; /* the last command. The next waits until all have it */
    size_t given_index;
    int64_t given_ns;
    struct takings takings;
};

static struct client *client_of(const struct actor *actor)
{
    return &actor->session->client;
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
    host_request_open(&request, &(struct ssh_target){0}, &(struct opening){.header = &header},
                      false);
    require(host_request_wait(&request), &request.error);
    for (int i = 0; i < SCRIPTED_CLIENTS_SIZE; i++) {
        struct actor *actor = &clients->actors[i];

        actor->session = session_join(&request.target, request.opened.code,
                                      &(struct caller){.name = names[i], .named = true});
        actor->act_at = actor->shown_at = CLOCK_NEVER;
        require(session_wait(actor->session), &client_of(actor)->source.error);
    }
    host_request_end(&request);
    return clients;
}

pid_t scripted_clients_referee(const struct scripted_clients *clients)
{
    return client_of(clients->actors)->room.pid;
}

static void drop(struct scripted_clients *clients, struct actor *actor, int64_t now)
{
    if (actor->drop_at && shutdown(actor->session->child.fd, SHUT_RDWR) == 0)
        clients->takings.drops++;
    actor->timing = false;
    actor->drop_at = now + test_random(&clients->state, 2 * MEAN_UPTIME);
}

static bool all_have_the_last(const struct scripted_clients *clients)
{
    for (const struct actor *actor = clients->actors;
         actor < clients->actors + SCRIPTED_CLIENTS_SIZE; actor++)
        if (client_of(actor)->following != SYNC_LIVE || client_of(actor)->order_count > 0 ||
            actor->seen != clients->actors->seen)
            return false;
    return true;
}

static bool has_the_move(const struct client *client)
{
    const struct game *game = client->source.game;

    if (game->match.phase == PHASE_SHOP)
        return !(game->left_shop >> client->slot & 1);
    return game->match.phase == PHASE_ROUND && game->match.active == client->slot;
}

static struct record make_up_command(struct scripted_clients *clients, const struct client *client)
{
    const struct match *match = &client->source.game->match;
    int weapon = test_random(&clients->state, match->setup.rules->weapon_count);

    if (match->phase == PHASE_SHOP)
        return (struct record){.kind = RECORD_LEAVE, .slot = client->slot};
    return (struct record){
        .kind = RECORD_SHOT,
        .command = {.angle = 300 + test_random(&clients->state, 1200),
                    .power = 400 + test_random(&clients->state, 600),
                    .weapon = match_stock(match, client->slot, weapon) ? weapon : 0}};
}

static void give_command(struct scripted_clients *clients, struct actor *actor, int64_t now)
{
    struct client *client = client_of(actor);
    bool cut = test_random(&clients->state, DROP_ON_COMMAND) == 0;

    clients->given = make_up_command(clients, client);
    clients->given_index = actor->seen;
    clients->given_ns = clock_ns();
    clients->takings.commands++;
    clients->takings.shots += clients->given.kind == RECORD_SHOT;
    for (int i = 0; i < SCRIPTED_CLIENTS_SIZE; i++)
        clients->actors[i].timing = !cut && &clients->actors[i] != actor;
    client->ops.submit(&client->source, &clients->given);
    actor->act_at = CLOCK_NEVER;
    if (!cut || test_random(&clients->state, 2))
        client->ops.tick(&client->source, now);
    if (cut)
        drop(clients, actor, now);
}

/* While a player thinks, their barrel moves. Returns when next to call. */
static int64_t think(struct scripted_clients *clients, struct actor *actor, int64_t now)
{
    struct client *client = client_of(actor);

    if (!all_have_the_last(clients) || !has_the_move(client) || actor->shown_at != CLOCK_NEVER)
        return CLOCK_NEVER;
    if (actor->act_at == CLOCK_NEVER)
        actor->act_at =
            now + LEAST_DECISION_TIME + test_random(&clients->state, LEAST_DECISION_TIME);
    if (now >= actor->act_at) {
        give_command(clients, actor, now);
        return now;
    }
    if (client->source.game->match.phase == PHASE_ROUND && client->aim.kind != MESSAGE_AIM)
        client->ops.aim(&client->source, &(struct aim){{.angle = (int)(now % ANGLE_MAX)}, -1});
    return clock_sooner(actor->act_at, now + CLIENT_AIM_INTERVAL);
}

static void note_records(struct scripted_clients *clients, struct actor *actor, int64_t came_ns,
                         int64_t now)
{
    const struct game *game = client_of(actor)->source.game;
    struct takings *takings = &clients->takings;

    for (; game && actor->seen < game->record_count; actor->seen++) {
        const struct record *record = &game->records[actor->seen];

        if (actor->timing && takings->relay_count < SCRIPTED_CLIENTS_MAX_RELAYS)
            takings->relays[takings->relay_count++] = (double)(came_ns - clients->given_ns) / 1e6;
        actor->timing = false;
        if (record->kind != RECORD_SHOT)
            continue;
        actor->shown_at = now + ANIMATION;
        takings->lost += actor->seen != clients->given_index ||
                         record->command.angle != clients->given.command.angle ||
                         record->command.power != clients->given.command.power;
    }
}

/* Does what the game would with a terminal. Returns when next to call. */
static int64_t listen_in(struct scripted_clients *clients, struct actor *actor, int64_t now)
{
    struct match_source *source = &client_of(actor)->source;
    struct notice notice;

    if (now >= actor->shown_at) {
        source->ops->shown(source, actor->seen);
        actor->shown_at = CLOCK_NEVER;
    }

    int64_t due = source->ops->tick(source, now);
    require(!source->ended, &source->error);
    while (match_source_take_notice(source, &notice))
        clients->takings.desyncs += strstr(notice.text, "out of step") != NULL;
    return due;
}

static void wait_for_news(const struct scripted_clients *clients, int64_t due)
{
    struct pollfd watched[SCRIPTED_CLIENTS_SIZE];

    for (int i = 0; i < SCRIPTED_CLIENTS_SIZE; i++) {
        const struct match_source *source = &client_of(&clients->actors[i])->source;

        watched[i] = (struct pollfd){source->fd, POLLIN | (source->wants_write ? POLLOUT : 0), 0};
    }
    poll(watched, SCRIPTED_CLIENTS_SIZE, clock_timeout(clock_ms(), due));
}

/* The four share a process, so the processor time of their simulations is not the relay's. */
void scripted_clients_play(struct scripted_clients *clients, int64_t until)
{
    for (int64_t now; (now = clock_ms()) < until + LAST_CALL;) {
        int64_t due = now < until ? until : until + LAST_CALL;
        int64_t cpu_ns = clock_cpu_ns();
        bool showing = false;

        for (struct actor *actor = clients->actors; actor < clients->actors + SCRIPTED_CLIENTS_SIZE;
             actor++) {
            due = clock_sooner(due, listen_in(clients, actor, now));
            note_records(clients, actor, clock_ns() - (clock_cpu_ns() - cpu_ns), now);
            due = clock_sooner(due, actor->shown_at);
            showing |= actor->shown_at != CLOCK_NEVER;
        }
        if (now >= until && !showing && all_have_the_last(clients))
            return;
        for (int i = 0; now < until && i < SCRIPTED_CLIENTS_SIZE; i++) {
            struct actor *actor = &clients->actors[i];

            if (now >= actor->drop_at && all_have_the_last(clients)) {
                drop(clients, actor, now);
                due = now;
                break;
            }
            due = clock_sooner(due, think(clients, actor, now));
            due = clock_sooner(due, actor->drop_at > now ? actor->drop_at : CLOCK_NEVER);
        }
        wait_for_news(clients, due);
    }
}

struct takings scripted_clients_end(struct scripted_clients *clients)
{
    struct takings takings = clients->takings;
    struct session *first = clients->actors->session;
    char id[ID_SIZE], path[PATH_SIZE];
    struct error notice, error;

    session_replay_id(id, first->seat_token.code, &first->client.source.game->header);

    struct game *truth = library_path(path, id, &error) ? store_load(path, &notice, &error) : NULL;
    require(truth, &error);
    takings.lost += abs(takings.shots - truth->match.turn);
    first->client.ops.adjourn(&first->client.source);
    for (int i = 0; i < SCRIPTED_CLIENTS_SIZE; i++) {
        const struct match *match = &client_of(&clients->actors[i])->source.game->match;

        takings.desyncs += match_state_hash(match) != match_state_hash(&truth->match) ||
                           ground_checksum(&match->ground) != ground_checksum(&truth->match.ground);
        session_free(clients->actors[i].session);
    }
    game_free(truth);
    free(clients);
    return takings;
}
