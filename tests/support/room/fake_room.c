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

enum { DAWN = 1000000 };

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

struct referee_plan fake_room_plan(const struct header *header)
{
    return (struct referee_plan){
        .header = header,
        .state = {"K7QM2", "", DEFAULT_AIM_TIME, DEFAULT_SHOP_TIME, NOBODY, {{"", ""}}},
        .owner = FAKE_ROOM_OWNER,
    };
}

struct fake_room *fake_room_open(const struct referee_plan *plan)
{
    struct fake_room *fake = xcalloc(1, sizeof *fake);
    struct error error = {""};

    fake->now = DAWN;
    fake->referee = referee_new(plan, fake->now, &error);
    ck_assert_msg(fake->referee, "%s", error.text);
    fake_room_settle(fake);
    return fake;
}

struct fake_room *fake_room_duel(struct guest **ana, struct guest **bo)
{
    struct header header = fake_room_header(2);
    struct referee_plan plan = fake_room_plan(&header);
    struct fake_room *fake = fake_room_open(&plan);

    *ana = fake_room_join(fake, .name = "Ana");
    *bo = fake_room_join(fake, .name = "Bo");
    ck_assert_int_eq(fake_room_game(fake)->match.phase, PHASE_ROUND);
    ck_assert_int_eq(fake_room_game(fake)->match.active, 0);
    return fake;
}

void fake_room_close(struct fake_room *fake)
{
    for (int i = 0; i < fake->count; i++) {
        client_free(&fake->guests[i]->client);
        queue_clear(&fake->guests[i]->heard);
        free(fake->guests[i]);
    }
    referee_free(fake->referee);
    free(fake);
}

static void deliver(struct guest *guest, struct queue *out)
{
    while (queue_size(out) > 0) {
        const char *newline = memchr(queue_front(out), '\n', queue_size(out));
        size_t size = (size_t)(newline - queue_front(out)) + 1;
        char *line = memcpy(xcalloc(size + 1, 1), queue_front(out), size);

        if (guest->tamper)
            guest->tamper(line);
        queue_add(&guest->heard, line, size);
        if (!guest->raw)
            queue_add(&guest->client.wire.in, line, size);
        queue_drop(out, size);
        free(line);
    }
}

static void hang_up(struct fake_room *fake, struct guest *guest)
{
    referee_disconnect(fake->referee, guest->peer, fake->now);
    guest->peer = NULL;
    client_disconnected(&guest->client);
}

static void run_client(struct fake_room *fake, struct guest *guest)
{
    struct match_source *source = &guest->client.source;
    int64_t due;

    do
        due = client_step(&guest->client, fake->now);
    while (due <= fake->now);
    fake->due = clock_sooner(fake->due, due);
    if (source->game && !guest->slow)
        source->ops->shown(source, source->game->record_count);
}

/* Returns whether anything moved. */
static bool exchange(struct fake_room *fake, struct guest *guest)
{
    struct queue *down = referee_output(fake->referee, guest->peer, fake->now);
    struct queue *up = &guest->client.wire.out;
    bool moved = !guest->deaf && queue_size(down) > 0;

    if (!guest->deaf)
        deliver(guest, down);
    if (!guest->deaf && !guest->raw)
        run_client(fake, guest);
    if (referee_dismissed(guest->peer) || guest->client.source.ended) {
        hang_up(fake, guest);
        return true;
    }
    if (guest->deaf || queue_size(up) == 0)
        return moved;
    referee_receive(fake->referee, guest->peer, queue_front(up), queue_size(up), fake->now);
    queue_clear(up);
    return true;
}

void fake_room_settle(struct fake_room *fake)
{
    for (bool moved = true; moved || fake->due <= fake->now;) {
        moved = false;
        fake->due = referee_tick(fake->referee, fake->now);
        for (int i = 0; i < fake->count; i++)
            moved |= fake->guests[i]->peer && exchange(fake, fake->guests[i]);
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

static struct guest *add_guest(struct fake_room *fake, const struct message *hello)
{
    struct guest *guest = xcalloc(1, sizeof *guest);

    ck_assert_int_lt(fake->count, COUNT_OF(fake->guests));
    client_init(&guest->client, hello);
    return fake->guests[fake->count++] = guest;
}

void fake_room_return(struct fake_room *fake, struct guest *guest)
{
    guest->peer = referee_connect(fake->referee, FAKE_ROOM_OWNER, fake->now);
    ck_assert_ptr_nonnull(guest->peer);
    client_connected(&guest->client);
    fake_room_settle(fake);
}

struct guest *fake_room_enter(struct fake_room *fake, const struct message *hello)
{
    struct guest *guest = add_guest(fake, hello);

    fake_room_return(fake, guest);
    return guest;
}

struct guest *fake_room_knock(struct fake_room *fake, uid_t user)
{
    struct guest *guest = add_guest(fake, &(struct message){0});

    guest->raw = true;
    guest->peer = referee_connect(fake->referee, user, fake->now);
    fake_room_settle(fake);
    return guest;
}

void fake_room_drop(struct fake_room *fake, struct guest *guest)
{
    hang_up(fake, guest);
    fake_room_settle(fake);
}

void fake_room_line(struct fake_room *fake, struct guest *guest, const char *format, ...)
{
    char line[2 * WIRE_SHORT_LINE];
    va_list args;

    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    text_append(line, sizeof line, "\n");
    ck_assert_ptr_nonnull(guest->peer);
    referee_receive(fake->referee, guest->peer, line, strlen(line), fake->now);
    fake_room_settle(fake);
}

void fake_room_submit(struct fake_room *fake, struct guest *guest, struct record record)
{
    guest->client.ops.submit(&guest->client.source, &record);
    fake_room_settle(fake);
}

void fake_room_shoot(struct fake_room *fake, struct guest *guest, int angle, int power)
{
    fake_room_submit(
        fake, guest,
        (struct record){.kind = RECORD_SHOT, .command = {.angle = angle, .power = power}});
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

int fake_room_countdown(const struct fake_room *fake, const struct guest *guest)
{
    return clock_timeout(fake->now, guest->client.source.deadline);
}

const char *guest_news(struct guest *guest)
{
    static struct queue news;

    queue_clear(&news);
    news = guest->heard;
    guest->heard = (struct queue){0};
    queue_add(&news, "", 1);
    return queue_front(&news);
}

void assert_told(struct guest *guest, enum fault fault)
{
    const char *news = guest_news(guest);
    char code[32];

    text_format(code, sizeof code, "\"error\":%d,", fault);
    assert_contains(news, code);
}

void assert_in_step(const struct fake_room *fake, const struct guest *guest)
{
    const struct game *ours = fake_room_game(fake), *theirs = guest->client.source.game;

    ck_assert_msg(!guest->client.source.ended, "%s", guest->client.source.error.text);
    ck_assert_ptr_nonnull(theirs);
    ck_assert_uint_eq(theirs->record_count, ours->record_count);
    ck_assert_uint_eq(match_state_hash(&theirs->match), match_state_hash(&ours->match));
    ck_assert_uint_eq(ground_checksum(&theirs->match.ground), ground_checksum(&ours->match.ground));
}
