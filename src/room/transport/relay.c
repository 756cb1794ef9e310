#include "room/transport/relay.h"

#include "base/translate.h"
#include "game/game.h"
#include "host/visitor.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/socket.h"
#include "room/negotiation.h"
#include "room/secret.h"
#include "room/transport/directory.h"
#include "room/transport/link.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_REQUESTS = 64, MAX_OPENING = 16 << 20, OPEN_TIME_MS = 180000 };

/* When to give up on a client that sends nothing from now on. */
static int64_t idle_deadline(void)
{
    const struct visitor *visitor = visitor_current();

    return visitor && visitor->idle ? clock_ms() + visitor->idle * INT64_C(1000) : CLOCK_NEVER;
}

static bool answer(const struct message *message)
{
    struct wire wire = {0};

    wire_send(&wire, message);

    bool ok = file_write_all(STDOUT_FILENO, queue_front(&wire.out), queue_size(&wire.out));
    wire_clear(&wire);
    return ok;
}

static bool refuse(enum fault fault, const char *why)
{
    struct message refusal = message_error(fault, true, "%s", why);

    answer(&refusal);
    return false;
}

static bool list_rooms(void)
{
    size_t count;
    struct room *rooms = directory_list(&count);

    for (size_t i = 0; i < count; i++)
        answer(&(struct message){.kind = MESSAGE_ROOM, .room = rooms[i]});
    free(rooms);
    return answer(&(struct message){.kind = MESSAGE_LISTED});
}

/* Reads a request to open a room, with the records that follow it. */
static bool read_open_request(struct wire *client, const struct message *open, struct wire *request,
                              struct error *error)
{
    wire_send(request, open);
    for (int i = 0; i < open->count; i++) {
        struct message record;

        if (i == MAX_RECORDS || queue_size(&request->out) > MAX_OPENING)
            return error_set(error, _("the match is past the limits of a replay"));
        if (!link_await(client, STDIN_FILENO, WIRE_SHORT_LINE, idle_deadline(), &record, error))
            return false;
        wire_send(request, &record);
        message_free(&record);
    }
    return true;
}

static bool open_room(struct wire *client, const struct message *open)
{
    const char *argv[] = {child_self(), "referee", NULL};
    struct child referee = {0, -1, -1};
    struct wire request = {0};
    struct message outcome;
    struct error error;
    bool ok = read_open_request(client, open, &request, &error) &&
              child_start(&referee, argv, CHILD_DETACHED, &error) &&
              link_await(&request, referee.fd, WIRE_SHORT_LINE, clock_ms() + OPEN_TIME_MS, &outcome,
                         &error);

    child_end(&referee);
    wire_clear(&request);
    if (!ok)
        return refuse(FAULT_CANNOT_OPEN, error.text);
    ok = answer(&outcome) && outcome.kind == MESSAGE_OPENED;
    message_free(&outcome);
    return ok;
}

/* stdout may be shared and so is left blocking; once poll() allows it, a pipe takes this much. */
static bool write_stdout(struct queue *down)
{
    size_t size = queue_size(down) < PIPE_BUF ? queue_size(down) : PIPE_BUF;
    ssize_t wrote = write(STDOUT_FILENO, queue_front(down), size);

    if (wrote > 0)
        queue_drop(down, (size_t)wrote);
    return wrote >= 0 || errno == EINTR || errno == EAGAIN;
}

/*
 * Each side is read only when the other has taken all that it sent, so nothing piles up here. The
 * room judges whether a client is idle; the relay gives up only on one that has stopped reading.
 */
static bool copy_both_ways(int room, struct queue *up)
{
    struct queue down = {0};
    bool open = true, stuck = false;

    while (open && !stuck) {
        int64_t deadline = queue_size(&down) ? idle_deadline() : CLOCK_NEVER;
        short wanted = (queue_size(&down) ? 0 : POLLIN) | (queue_size(up) ? POLLOUT : 0);
        struct pollfd watched[] = {
            {queue_size(up) ? -1 : STDIN_FILENO, POLLIN, 0},
            {queue_size(&down) ? STDOUT_FILENO : -1, POLLOUT, 0},
            {wanted ? room : -1, wanted, 0},
        };

        stuck = poll(watched, 3, clock_timeout(clock_ms(), deadline)) == 0;
        if (watched[0].revents)
            open = link_read(up, STDIN_FILENO);
        if (!link_write(up, room))
            queue_clear(up);
        if (watched[1].revents)
            open = write_stdout(&down) && open;
        else if (watched[2].revents && !queue_size(&down))
            open = link_read(&down, room) && open;
    }
    queue_clear(&down);
    return !stuck;
}

static bool enter_room(struct wire *client, const struct message *enter,
                       bool (*reopen)(const char *code))
{
    struct message entered = {.kind = MESSAGE_ENTERED};
    struct wire room = {0};
    char code[CODE_SIZE];
    struct error error;

    memcpy(entered.account, enter->account, sizeof entered.account);

    if (!secret_read_code(code, enter->code, &error))
        return refuse(FAULT_NO_ROOM, error.text);

    int fd = directory_connect(code, entered.account, &error);
    if (fd < 0 && reopen(code))
        fd = directory_connect(code, entered.account, &error);
    if (fd < 0)
        return refuse(FAULT_NO_ROOM, error.text);
    link_name_visitor(&room, true);
    queue_add(&room.out, queue_front(&client->in), queue_size(&client->in));

    bool ok = answer(&entered) && copy_both_ways(fd, &room.out);
    wire_clear(&room);
    close(fd);
    return ok;
}

bool relay_serve(bool (*reopen)(const char *code))
{
    struct wire client = {0};
    bool ok = true, entered = false;

    signal(SIGPIPE, SIG_IGN);
    for (int served = 0; ok && !entered; served++) {
        int64_t deadline = idle_deadline();
        struct message request;
        struct error error;

        if (!queue_size(&client.in) && socket_wait(STDIN_FILENO, false, deadline) &&
            !link_read(&client.in, STDIN_FILENO))
            break;
        if (!link_await(&client, STDIN_FILENO, WIRE_LONG_LINE, deadline, &request, &error)) {
            ok = refuse(clock_ms() >= deadline ? FAULT_IDLE : FAULT_MALFORMED, error.text);
            break;
        }
        negotiation_speak(request.language);
        entered = request.kind == MESSAGE_ENTER;
        if (served == MAX_REQUESTS)
            ok = refuse(FAULT_FLOOD, _("too many requests"));
        else if (request.kind == MESSAGE_LIST)
            ok = list_rooms();
        else if (request.kind == MESSAGE_OPEN)
            ok = open_room(&client, &request);
        else if (entered)
            ok = enter_room(&client, &request, reopen);
        else
            ok = refuse(FAULT_UNKNOWN, _("a relay takes list, open or enter"));
        message_free(&request);
    }
    wire_clear(&client);
    return ok;
}
