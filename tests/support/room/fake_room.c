#include "support/room/fake_room.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "support/test.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { START_TIME = 1000000 };

struct header fake_room_header(int seats)
{
    struct header header;

    header_init(&header);
    header.map_seed = 1;
    header.rounds = 1;
    header.no_shop = true;
    header.seat_count = seats;
    return header;
}

struct referee_config fake_room_config(const struct header *header)
{
    return (struct referee_config){
        .header = header,
        .state = {.code = "K7QM2",
                  .aim_time = DEFAULT_AIM_TIME,
                  .shop_time = DEFAULT_SHOP_TIME,
                  .owner = NOBODY},
        .account = FAKE_ROOM_ACCOUNT,
    };
}

struct fake_room *fake_room_open(const struct referee_config *config)
{
    struct fake_room *fake = xcalloc(1, sizeof *fake);
    struct error error = {""};

    fake->now = START_TIME;
    fake->referee = referee_new(config, fake->now, &error);
    ck_assert_msg(fake->referee, "%s", error.text);
    fake_room_settle(fake);
    return fake;
}

struct fake_room *fake_room_duel(struct fake_client **ana, struct fake_client **bo)
{
    struct header header = fake_room_header(2);
    struct referee_config config = fake_room_config(&header);
    struct fake_room *fake = fake_room_open(&config);

    *ana = fake_room_join(fake, .name = "Ana");
    *bo = fake_room_join(fake, .name = "Bo");
    ck_assert_int_eq(fake_room_game(fake)->match.phase, PHASE_ROUND);
    ck_assert_int_eq(fake_room_game(fake)->match.active, 0);
    return fake;
}

void fake_room_close(struct fake_room *fake)
{
    for (int i = 0; i < fake->count; i++) {
        client_free(&fake->members[i]->client);
        queue_clear(&fake->members[i]->received);
        free(fake->members[i]);
    }
    referee_free(fake->referee);
    free(fake);
}

static void deliver(struct fake_client *member, struct queue *out)
{
    while (queue_size(out) > 0) {
        const char *newline = memchr(queue_front(out), '\n', queue_size(out));
        size_t size = (size_t)(newline - queue_front(out)) + 1;
        char *line = memcpy(xcalloc(size + 1, 1), queue_front(out), size);

        if (member->tamper)
            member->tamper(line);
        queue_add(&member->received, line, size);
        if (!member->raw)
            queue_add(&member->client.wire.in, line, size);
        queue_drop(out, size);
        free(line);
    }
}

static void disconnect(struct fake_room *fake, struct fake_client *member)
{
    referee_disconnect(fake->referee, member->peer, fake->now);
    member->peer = NULL;
    client_disconnected(&member->client);
}

static void run_client(struct fake_room *fake, struct fake_client *member)
{
    struct match_source *source = &member->client.source;
    int64_t due;

    do
        due = client_step(&member->client, fake->now);
    while (due <= fake->now);
    fake->due = clock_sooner(fake->due, due);
    if (source->game && !member->slow)
        source->ops->shown(source, source->game->record_count);
}

/* Returns whether anything moved. */
static bool exchange(struct fake_room *fake, struct fake_client *member)
{
    struct queue *down = referee_output(fake->referee, member->peer, fake->now);
    struct queue *up = &member->client.wire.out;
    bool moved = !member->stalled && queue_size(down) > 0;

    if (!member->stalled)
        deliver(member, down);
    if (!member->stalled && !member->raw)
        run_client(fake, member);
    if (referee_dismissed(member->peer) || member->client.source.ended) {
        disconnect(fake, member);
        return true;
    }
    if (member->stalled || queue_size(up) == 0)
        return moved;
    referee_receive(fake->referee, member->peer, queue_front(up), queue_size(up), fake->now);
    queue_clear(up);
    return true;
}

void fake_room_settle(struct fake_room *fake)
{
    for (bool moved = true; moved || fake->due <= fake->now;) {
        moved = false;
        fake->due = referee_tick(fake->referee, fake->now);
        for (int i = 0; i < fake->count; i++)
            moved |= fake->members[i]->peer && exchange(fake, fake->members[i]);
        if (referee_finished(fake->referee))
            fake->due = CLOCK_NEVER;
    }
}

/* Time jumps from one deadline to the next, so whatever fails to ask for a call is missed. */
void fake_room_pass(struct fake_room *fake, int milliseconds)
{
    int64_t end = fake->now + milliseconds;

    for (fake_room_settle(fake); fake->due <= end; fake_room_settle(fake))
        fake->now = fake->due;
    fake->now = end;
}

static struct fake_client *add_member(struct fake_room *fake, const struct message *hello)
{
    struct fake_client *member = xcalloc(1, sizeof *member);

    ck_assert_int_lt(fake->count, COUNT_OF(fake->members));
    client_init(&member->client, hello);
    return fake->members[fake->count++] = member;
}

void fake_room_return(struct fake_room *fake, struct fake_client *member)
{
    member->peer = referee_connect(fake->referee, FAKE_ROOM_ACCOUNT, fake->now);
    ck_assert_ptr_nonnull(member->peer);
    client_connected(&member->client);
    fake_room_settle(fake);
}

struct fake_client *fake_room_enter(struct fake_room *fake, const struct message *hello)
{
    struct fake_client *member = add_member(fake, hello);

    fake_room_return(fake, member);
    return member;
}

struct fake_client *fake_room_connect_raw(struct fake_room *fake, uid_t user)
{
    struct fake_client *member = add_member(fake, &(struct message){0});

    member->raw = true;
    member->peer = referee_connect(fake->referee, user, fake->now);
    fake_room_settle(fake);
    return member;
}

void fake_room_drop(struct fake_room *fake, struct fake_client *member)
{
    disconnect(fake, member);
    fake_room_settle(fake);
}

void fake_room_line(struct fake_room *fake, struct fake_client *member, const char *format, ...)
{
    char line[2 * WIRE_SHORT_LINE];
    va_list args;

    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    text_append(line, sizeof line, "\n");
    ck_assert_ptr_nonnull(member->peer);
    referee_receive(fake->referee, member->peer, line, strlen(line), fake->now);
    fake_room_settle(fake);
}

void fake_room_submit(struct fake_room *fake, struct fake_client *member, struct record record)
{
    member->client.ops.submit(&member->client.source, &record);
    fake_room_settle(fake);
}

void fake_room_shoot(struct fake_room *fake, struct fake_client *member, int angle, int power)
{
    fake_room_submit(
        fake, member,
        (struct record){.kind = &shot_record, .command = {.angle = angle, .power = power}});
}

const struct game *fake_room_game(const struct fake_room *fake)
{
    const struct game *game = referee_game(fake->referee);

    ck_assert_msg(game, "the match has not begun");
    return game;
}

const struct record *fake_room_last_shot(const struct fake_room *fake)
{
    const struct game *game = fake_room_game(fake);

    ck_assert_int_gt(game->match.turn, 0);
    return &game->records[game_turn_record(game, game->match.turn)];
}

int fake_room_countdown(const struct fake_room *fake, const struct fake_client *member)
{
    return clock_timeout(fake->now, member->client.source.deadline);
}

const char *fake_client_received(struct fake_client *member)
{
    static struct queue news;

    queue_clear(&news);
    news = member->received;
    member->received = (struct queue){0};
    queue_add(&news, "", 1);
    return queue_front(&news);
}

void assert_told(struct fake_client *member, enum fault fault)
{
    const char *news = fake_client_received(member);
    char code[32];

    text_format(code, sizeof code, "\"error\":%d,", fault);
    assert_contains(news, code);
}

void assert_in_step(const struct fake_room *fake, const struct fake_client *member)
{
    const struct game *ours = fake_room_game(fake), *theirs = member->client.source.game;

    ck_assert_msg(!member->client.source.ended, "%s", member->client.source.error.text);
    ck_assert_ptr_nonnull(theirs);
    ck_assert_uint_eq(theirs->record_count, ours->record_count);
    ck_assert_uint_eq(match_state_hash(&theirs->match), match_state_hash(&ours->match));
    ck_assert_uint_eq(ground_checksum(&theirs->match.ground), ground_checksum(&ours->match.ground));
}
