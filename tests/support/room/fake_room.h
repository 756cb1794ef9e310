/* A referee and its clients in one process, joined by queues and with a simulated clock. */
#ifndef SUPPORT_ROOM_FAKE_ROOM_H
#define SUPPORT_ROOM_FAKE_ROOM_H

#include "room/client/client.h"
#include "room/referee/referee.h"

enum { FAKE_ROOM_ACCOUNT = 1000 };

/* A test may set the flags at any time. */
struct fake_client {
    struct client client;
    struct peer *peer;     /* NULL while it is not connected */
    struct queue received; /* every byte that it has been sent */
    bool raw;              /* it has no client: the test speaks for it */
    bool stalled;          /* it neither reads nor writes */
    bool slow;             /* its screen never finishes showing a shot */
    /* Changes a line on its way to this client. */
    void (*tamper)(char *line);
};

struct fake_room {
    struct referee *referee;
    int64_t now, due;
    struct fake_client *members[2 * REFEREE_MAX_PEERS];
    int count;
};

/* A header with `seats` open seats, for one round with no shop. */
struct header fake_room_header(int seats);
/* The configuration of a room with the usual clocks. */
struct referee_config fake_room_config(const struct header *header);
struct fake_room *fake_room_open(const struct referee_config *config);
/* A match under way between Ana, who is the room's owner and shoots first, and Bo. */
struct fake_room *fake_room_duel(struct fake_client **ana, struct fake_client **bo);
void fake_room_close(struct fake_room *fake);

/*
 * Moves bytes until nothing more happens without time passing. So do all the functions below that
 * act on a room, before they return.
 */
void fake_room_settle(struct fake_room *fake);
void fake_room_pass(struct fake_room *fake, int milliseconds);
struct fake_client *fake_room_enter(struct fake_room *fake, const struct message *hello);
#define fake_room_join(fake, ...) fake_room_enter(fake, &(struct message){__VA_ARGS__})
struct fake_client *fake_room_connect_raw(struct fake_room *fake, uid_t user); /* a raw client */
void fake_room_drop(struct fake_room *fake, struct fake_client *member);
void fake_room_return(struct fake_room *fake, struct fake_client *member);
void fake_room_line(struct fake_room *fake, struct fake_client *member, const char *format, ...)
    PRINTF_LIKE(3, 4);
#define fake_room_send(fake, member, ...)                                                          \
    (client_send(&(member)->client, &(struct message){__VA_ARGS__}), fake_room_settle(fake))
void fake_room_submit(struct fake_room *fake, struct fake_client *member, struct record record);
/* Fires a plain shell. */
void fake_room_shoot(struct fake_room *fake, struct fake_client *member, int angle, int power);

const struct game *fake_room_game(const struct fake_room *fake);
const struct record *fake_room_last_shot(const struct fake_room *fake);
/* The milliseconds on a client's countdown, or -1 if it has none. */
int fake_room_countdown(const struct fake_room *fake, const struct fake_client *member);

/* What a client has been sent since the last call for it. It lasts until the next call. */
const char *fake_client_received(struct fake_client *member);
void assert_told(struct fake_client *member, enum fault fault);
void assert_in_step(const struct fake_room *fake, const struct fake_client *member);

#endif
