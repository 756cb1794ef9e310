#include "hall.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "sim/arith.h"
#include "test.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DAWN = 1000000 };

struct header hall_header(int seats)
{
    struct header header;

    header_init(&header);
    header.map_seed = 1;
    header.rounds = 1;
    header.no_shop = true;
    header.seat_count = seats;
    return header;
}

struct referee_plan hall_plan(const struct header *header)
{
    return (struct referee_plan){
        .header = header,
        .charter = {"K7QM2", "", DEFAULT_AIM_TIME, DEFAULT_SHOP_TIME, NOBODY, {{"", ""}}},
        .owner = HALL_OWNER,
    };
}

struct hall *hall_open(const struct referee_plan *plan)
{
    struct hall *hall = xcalloc(1, sizeof *hall);
    struct error error = {""};

    hall->now = DAWN;
    hall->referee = referee_new(plan, hall->now, &error);
    ck_assert_msg(hall->referee, "%s", error.text);
    hall_settle(hall);
    return hall;
}

struct hall *hall_duel(struct guest **ana, struct guest **bo)
{
    struct header header = hall_header(2);
    struct referee_plan plan = hall_plan(&header);
    struct hall *hall = hall_open(&plan);

    *ana = hall_join(hall, .name = "Ana");
    *bo = hall_join(hall, .name = "Bo");
    ck_assert_int_eq(hall_game(hall)->match.phase, PHASE_ROUND);
    ck_assert_int_eq(hall_game(hall)->match.active, 0);
    return hall;
}

void hall_close(struct hall *hall)
{
    for (int i = 0; i < hall->count; i++) {
        client_free(&hall->guests[i]->client);
        queue_clear(&hall->guests[i]->heard);
        free(hall->guests[i]);
    }
    referee_free(hall->referee);
    free(hall);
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

static void hang_up(struct hall *hall, struct guest *guest)
{
    referee_disconnect(hall->referee, guest->peer, hall->now);
    guest->peer = NULL;
    client_disconnected(&guest->client);
}

static void run_client(struct hall *hall, struct guest *guest)
{
    struct table *table = &guest->client.table;
    int64_t due;

    do
        due = client_step(&guest->client, hall->now);
    while (due <= hall->now);
    hall->due = clock_sooner(hall->due, due);
    if (table->game && !guest->slow)
        table->ops->shown(table, table->game->record_count);
}

/* Returns whether anything moved. */
static bool exchange(struct hall *hall, struct guest *guest)
{
    struct queue *down = referee_output(hall->referee, guest->peer, hall->now);
    struct queue *up = &guest->client.wire.out;
    bool moved = !guest->deaf && queue_size(down) > 0;

    if (!guest->deaf)
        deliver(guest, down);
    if (!guest->deaf && !guest->raw)
        run_client(hall, guest);
    if (referee_dismissed(guest->peer) || guest->client.table.ended) {
        hang_up(hall, guest);
        return true;
    }
    if (guest->deaf || queue_size(up) == 0)
        return moved;
    referee_receive(hall->referee, guest->peer, queue_front(up), queue_size(up), hall->now);
    queue_clear(up);
    return true;
}

void hall_settle(struct hall *hall)
{
    for (bool moved = true; moved || hall->due <= hall->now;) {
        moved = false;
        hall->due = referee_tick(hall->referee, hall->now);
        for (int i = 0; i < hall->count; i++)
            moved |= hall->guests[i]->peer && exchange(hall, hall->guests[i]);
        if (referee_finished(hall->referee))
            hall->due = CLOCK_NEVER;
    }
}

/* Time jumps from one deadline to the next, so whatever fails to ask for a call is missed. */
void hall_pass(struct hall *hall, int milliseconds)
{
    int64_t end = hall->now + milliseconds;

    for (hall_settle(hall); hall->due <= end; hall_settle(hall))
        hall->now = hall->due;
    hall->now = end;
}

static struct guest *add_guest(struct hall *hall, const struct message *hello)
{
    struct guest *guest = xcalloc(1, sizeof *guest);

    ck_assert_int_lt(hall->count, COUNT_OF(hall->guests));
    client_init(&guest->client, hello);
    return hall->guests[hall->count++] = guest;
}

void hall_return(struct hall *hall, struct guest *guest)
{
    guest->peer = referee_connect(hall->referee, HALL_OWNER, hall->now);
    ck_assert_ptr_nonnull(guest->peer);
    client_connected(&guest->client);
    hall_settle(hall);
}

struct guest *hall_enter(struct hall *hall, const struct message *hello)
{
    struct guest *guest = add_guest(hall, hello);

    hall_return(hall, guest);
    return guest;
}

struct guest *hall_knock(struct hall *hall, uid_t user)
{
    struct guest *guest = add_guest(hall, &(struct message){0});

    guest->raw = true;
    guest->peer = referee_connect(hall->referee, user, hall->now);
    hall_settle(hall);
    return guest;
}

void hall_drop(struct hall *hall, struct guest *guest)
{
    hang_up(hall, guest);
    hall_settle(hall);
}

void hall_line(struct hall *hall, struct guest *guest, const char *format, ...)
{
    char line[2 * WIRE_SHORT_LINE];
    va_list args;

    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    text_append(line, sizeof line, "\n");
    ck_assert_ptr_nonnull(guest->peer);
    referee_receive(hall->referee, guest->peer, line, strlen(line), hall->now);
    hall_settle(hall);
}

void hall_submit(struct hall *hall, struct guest *guest, struct record record)
{
    guest->client.ops.submit(&guest->client.table, &record);
    hall_settle(hall);
}

void hall_shoot(struct hall *hall, struct guest *guest, int angle, int power)
{
    hall_submit(hall, guest,
                (struct record){.kind = RECORD_SHOT, .command = {.angle = angle, .power = power}});
}

const struct game *hall_game(const struct hall *hall)
{
    const struct game *game = referee_game(hall->referee);

    ck_assert_msg(game, "the match has not begun");
    return game;
}

const struct record *hall_last_shot(const struct hall *hall)
{
    const struct game *game = hall_game(hall);

    ck_assert_int_gt(game->match.turn, 0);
    return &game->records[game_turn_record(game, game->match.turn)];
}

int hall_countdown(const struct hall *hall, const struct guest *guest)
{
    return clock_timeout(hall->now, guest->client.table.deadline);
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

void assert_in_step(const struct hall *hall, const struct guest *guest)
{
    const struct game *ours = hall_game(hall), *theirs = guest->client.table.game;

    ck_assert_msg(!guest->client.table.ended, "%s", guest->client.table.error.text);
    ck_assert_ptr_nonnull(theirs);
    ck_assert_uint_eq(theirs->record_count, ours->record_count);
    ck_assert_uint_eq(match_state_hash(&theirs->match), match_state_hash(&ours->match));
    ck_assert_uint_eq(ground_checksum(&theirs->match.ground), ground_checksum(&ours->match.ground));
}
