#include "troupe.h"

#include "base/memory.h"
#include "game/store.h"
#include "os/clock.h"
#include "sim/arith.h"
#include "test.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

/* In milliseconds. Thinking takes from the least to twice that. */
enum { LEAST_THOUGHT = 3000, ANIMATION = 2000, MEAN_UPTIME = 60000, LAST_CALL = 30000 };
enum { DROP_ON_COMMAND = 20 }; /* one command in so many is cut off as it is given */

struct actor {
    struct session *session;
    int64_t act_at, drop_at, shown_at;
    size_t seen; /* records */
    bool timing; /* the troupe's last command has yet to reach it */
};

struct troupe {
    struct actor actors[TROUPE_SIZE];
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

struct troupe *troupe_new(uint32_t seed)
{
    static const char *const names[TROUPE_SIZE] = {"Ana", "Bo", "Cy", "Di"};
    struct troupe *troupe = xcalloc(1, sizeof *troupe);
    struct header header;
    struct errand errand;

    header_init(&header);
    header.map_seed = troupe->state = seed;
    header.seat_count = TROUPE_SIZE;
    errand_open(&errand, &(struct route){0}, &(struct opening){.header = &header}, false);
    require(errand_wait(&errand), &errand.error);
    for (int i = 0; i < TROUPE_SIZE; i++) {
        struct actor *actor = &troupe->actors[i];

        actor->session = session_join(&errand.route, errand.opened.code,
                                      &(struct caller){.name = names[i], .named = true});
        actor->act_at = actor->shown_at = CLOCK_NEVER;
        require(session_wait(actor->session), &client_of(actor)->table.error);
    }
    errand_end(&errand);
    return troupe;
}

pid_t troupe_referee(const struct troupe *troupe)
{
    return client_of(troupe->actors)->room.pid;
}

static void drop(struct troupe *troupe, struct actor *actor, int64_t now)
{
    if (actor->drop_at && shutdown(actor->session->child.fd, SHUT_RDWR) == 0)
        troupe->takings.drops++;
    actor->timing = false;
    actor->drop_at = now + test_random(&troupe->state, 2 * MEAN_UPTIME);
}

static bool all_have_the_last(const struct troupe *troupe)
{
    for (const struct actor *actor = troupe->actors; actor < troupe->actors + TROUPE_SIZE; actor++)
        if (client_of(actor)->following != FOLLOW_LIVE || client_of(actor)->order_count > 0 ||
            actor->seen != troupe->actors->seen)
            return false;
    return true;
}

static bool has_the_move(const struct client *client)
{
    const struct game *game = client->table.game;

    if (game->match.phase == PHASE_SHOP)
        return !(game->left_shop >> client->slot & 1);
    return game->match.phase == PHASE_ROUND && game->match.active == client->slot;
}

static struct record make_up_command(struct troupe *troupe, const struct client *client)
{
    const struct match *match = &client->table.game->match;
    int weapon = test_random(&troupe->state, match->setup.rules->weapon_count);

    if (match->phase == PHASE_SHOP)
        return (struct record){.kind = RECORD_LEAVE, .slot = client->slot};
    return (struct record){
        .kind = RECORD_SHOT,
        .command = {.angle = 300 + test_random(&troupe->state, 1200),
                    .power = 400 + test_random(&troupe->state, 600),
                    .weapon = match_stock(match, client->slot, weapon) ? weapon : 0}};
}

static void give_command(struct troupe *troupe, struct actor *actor, int64_t now)
{
    struct client *client = client_of(actor);
    bool cut = test_random(&troupe->state, DROP_ON_COMMAND) == 0;

    troupe->given = make_up_command(troupe, client);
    troupe->given_index = actor->seen;
    troupe->given_ns = clock_ns();
    troupe->takings.commands++;
    troupe->takings.shots += troupe->given.kind == RECORD_SHOT;
    for (int i = 0; i < TROUPE_SIZE; i++)
        troupe->actors[i].timing = !cut && &troupe->actors[i] != actor;
    client->ops.submit(&client->table, &troupe->given);
    actor->act_at = CLOCK_NEVER;
    if (!cut || test_random(&troupe->state, 2))
        client->ops.tick(&client->table, now);
    if (cut)
        drop(troupe, actor, now);
}

/* While a player thinks, their barrel moves. Returns when next to call. */
static int64_t think(struct troupe *troupe, struct actor *actor, int64_t now)
{
    struct client *client = client_of(actor);

    if (!all_have_the_last(troupe) || !has_the_move(client) || actor->shown_at != CLOCK_NEVER)
        return CLOCK_NEVER;
    if (actor->act_at == CLOCK_NEVER)
        actor->act_at = now + LEAST_THOUGHT + test_random(&troupe->state, LEAST_THOUGHT);
    if (now >= actor->act_at) {
        give_command(troupe, actor, now);
        return now;
    }
    if (client->table.game->match.phase == PHASE_ROUND && client->aim.kind != MESSAGE_AIM)
        client->ops.aim(&client->table, &(struct aim){{.angle = (int)(now % ANGLE_MAX)}, -1});
    return clock_sooner(actor->act_at, now + CLIENT_AIM_INTERVAL);
}

static void note_records(struct troupe *troupe, struct actor *actor, int64_t came_ns, int64_t now)
{
    const struct game *game = client_of(actor)->table.game;
    struct takings *takings = &troupe->takings;

    for (; game && actor->seen < game->record_count; actor->seen++) {
        const struct record *record = &game->records[actor->seen];

        if (actor->timing && takings->relay_count < TROUPE_MAX_RELAYS)
            takings->relays[takings->relay_count++] = (double)(came_ns - troupe->given_ns) / 1e6;
        actor->timing = false;
        if (record->kind != RECORD_SHOT)
            continue;
        actor->shown_at = now + ANIMATION;
        takings->lost += actor->seen != troupe->given_index ||
                         record->command.angle != troupe->given.command.angle ||
                         record->command.power != troupe->given.command.power;
    }
}

/* Does what the game would with a terminal. Returns when next to call. */
static int64_t listen_in(struct troupe *troupe, struct actor *actor, int64_t now)
{
    struct table *table = &client_of(actor)->table;
    struct notice notice;

    if (now >= actor->shown_at) {
        table->ops->shown(table, actor->seen);
        actor->shown_at = CLOCK_NEVER;
    }

    int64_t due = table->ops->tick(table, now);
    require(!table->ended, &table->error);
    while (table_take_notice(table, &notice))
        troupe->takings.desyncs += strstr(notice.text, "out of step") != NULL;
    return due;
}

static void wait_for_news(const struct troupe *troupe, int64_t due)
{
    struct pollfd watched[TROUPE_SIZE];

    for (int i = 0; i < TROUPE_SIZE; i++) {
        const struct table *table = &client_of(&troupe->actors[i])->table;

        watched[i] = (struct pollfd){table->fd, POLLIN | (table->wants_write ? POLLOUT : 0), 0};
    }
    poll(watched, TROUPE_SIZE, clock_timeout(clock_ms(), due));
}

/* The four share a process, so the processor time of their simulations is not the relay's. */
void troupe_play(struct troupe *troupe, int64_t until)
{
    for (int64_t now; (now = clock_ms()) < until + LAST_CALL;) {
        int64_t due = now < until ? until : until + LAST_CALL;
        int64_t cpu_ns = clock_cpu_ns();
        bool showing = false;

        for (struct actor *actor = troupe->actors; actor < troupe->actors + TROUPE_SIZE; actor++) {
            due = clock_sooner(due, listen_in(troupe, actor, now));
            note_records(troupe, actor, clock_ns() - (clock_cpu_ns() - cpu_ns), now);
            due = clock_sooner(due, actor->shown_at);
            showing |= actor->shown_at != CLOCK_NEVER;
        }
        if (now >= until && !showing && all_have_the_last(troupe))
            return;
        for (int i = 0; now < until && i < TROUPE_SIZE; i++) {
            struct actor *actor = &troupe->actors[i];

            if (now >= actor->drop_at && all_have_the_last(troupe)) {
                drop(troupe, actor, now);
                due = now;
                break;
            }
            due = clock_sooner(due, think(troupe, actor, now));
            due = clock_sooner(due, actor->drop_at > now ? actor->drop_at : CLOCK_NEVER);
        }
        wait_for_news(troupe, due);
    }
}

struct takings troupe_end(struct troupe *troupe)
{
    struct takings takings = troupe->takings;
    struct session *first = troupe->actors->session;
    char id[ID_SIZE], path[PATH_SIZE];
    struct error notice, error;

    session_replay_id(id, first->ticket.code, &first->client.table.game->header);

    struct game *truth = library_path(path, id, &error) ? store_load(path, &notice, &error) : NULL;
    require(truth, &error);
    takings.lost += abs(takings.shots - truth->match.turn);
    first->client.ops.adjourn(&first->client.table);
    for (int i = 0; i < TROUPE_SIZE; i++) {
        const struct match *match = &client_of(&troupe->actors[i])->table.game->match;

        takings.desyncs += match_state_hash(match) != match_state_hash(&truth->match) ||
                           ground_checksum(&match->ground) != ground_checksum(&truth->match.ground);
        session_free(troupe->actors[i].session);
    }
    game_free(truth);
    free(troupe);
    return takings;
}
