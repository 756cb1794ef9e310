/* A referee and its clients in one process, joined by queues and living by a clock of our own. */
#ifndef TESTS_HALL_H
#define TESTS_HALL_H

#include "room/client.h"
#include "room/referee.h"

enum { HALL_OWNER = 1000 };

/* A test may set the flags at any time. */
struct guest {
    struct client client;
    struct peer *peer;  /* NULL while it is not connected */
    struct queue heard; /* every byte that it has been sent */
    bool raw;           /* it has no client: the test speaks for it */
    bool deaf;          /* it neither reads nor writes */
    bool slow;          /* its screen never finishes showing a shot */
    /* Changes a line on its way to this guest. */
    void (*tamper)(char *line);
};

struct hall {
    struct referee *referee;
    int64_t now, due;
    struct guest *guests[2 * REFEREE_MAX_PEERS];
    int count;
};

/* So many open seats, in one round with no shop. */
struct header hall_header(int seats);
/* The charter has the usual clocks. */
struct referee_plan hall_plan(const struct header *header);
struct hall *hall_open(const struct referee_plan *plan);
/* A match under way between Ana, who is the host and shoots first, and Bo. */
struct hall *hall_duel(struct guest **ana, struct guest **bo);
void hall_close(struct hall *hall);

/* Each of these returns once nothing more happens without time passing. */
void hall_settle(struct hall *hall);
void hall_pass(struct hall *hall, int milliseconds);
struct guest *hall_enter(struct hall *hall, const struct message *hello);
#define hall_join(hall, ...) hall_enter(hall, &(struct message){__VA_ARGS__})
struct guest *hall_knock(struct hall *hall, uid_t user); /* a raw guest */
void hall_drop(struct hall *hall, struct guest *guest);
void hall_return(struct hall *hall, struct guest *guest);
void hall_line(struct hall *hall, struct guest *guest, const char *format, ...) PRINTF_LIKE(3, 4);
#define hall_send(hall, guest, ...)                                                                \
    (client_send(&(guest)->client, &(struct message){__VA_ARGS__}), hall_settle(hall))
void hall_submit(struct hall *hall, struct guest *guest, struct record record);
/* Fires a plain shell. */
void hall_shoot(struct hall *hall, struct guest *guest, int angle, int power);

const struct game *hall_game(const struct hall *hall);
const struct record *hall_last_shot(const struct hall *hall);
/* The milliseconds on a guest's countdown, or -1 if it has none. */
int hall_countdown(const struct hall *hall, const struct guest *guest);

/* What a guest has been sent since the last call for it. It lasts until the next call. */
const char *guest_news(struct guest *guest);
void assert_told(struct guest *guest, enum fault fault);
void assert_in_step(const struct hall *hall, const struct guest *guest);

#endif
