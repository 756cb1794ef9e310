#include "room/errand.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/socket.h"
#include "room/link.h"
#include "room/terms.h"

#include <stdlib.h>

enum { MAX_ROOMS = 10000 };

static void begin(struct errand *errand, const struct route *route)
{
    *errand = (struct errand){.route = *route, .child = {0, -1, -1}};
}

static void fail(struct errand *errand)
{
    errand->done = errand->failed = true;
}

void errand_list(struct errand *errand, const struct route *route, bool asking)
{
    begin(errand, route);
    wire_send(&errand->wire, &(struct message){.kind = MESSAGE_LIST});
    if (!route_dial(route, asking, &errand->child, &errand->error))
        fail(errand);
}

static bool send_opening(struct errand *errand, const struct opening *opening)
{
    const struct game *game = opening->game;
    struct rules *rules = terms_rules(opening->header, &errand->error);
    struct message open = terms_offer(MESSAGE_OPEN);

    if (!rules)
        return false;
    open.header = header_to_json(opening->header, NULL);
    open.fingerprint = rules->fingerprint;
    open.resume = game;
    open.count = game ? (int)game->record_count : 0;
    open.aim_time = opening->aim_time;
    open.shop_time = opening->shop_time;
    open.unlisted = opening->unlisted;
    text_format(open.name, sizeof open.name, "%s", opening->name ? opening->name : "");
    wire_send(&errand->wire, &open);
    for (size_t i = 0; game && i < game->record_count; i++)
        wire_send_record(&errand->wire, &game->records[i], rules);
    json_decref(open.header);
    free(rules);
    return true;
}

/* A path never travels in a message, so only a referee that is started here can be given one. */
static bool start_referee(struct errand *errand, const char *file)
{
    const char *argv[] = {child_self(), "referee", file ? "--file" : NULL, file, NULL};

    return child_start(&errand->child, argv, CHILD_DETACHED, &errand->error);
}

void errand_open(struct errand *errand, const struct route *route, const struct opening *opening,
                 bool asking)
{
    begin(errand, route);
    if (!send_opening(errand, opening) ||
        !(*route->host ? route_dial(route, asking, &errand->child, &errand->error)
                       : start_referee(errand, opening->file)))
        fail(errand);
}

enum wire_result errand_take(struct wire *wire, bool *heard, struct message *message,
                             struct error *error)
{
    enum wire_result result;

    do
        result = wire_take(wire, WIRE_LONG_LINE, message, error);
    while (result == WIRE_BLANK || (result == WIRE_MALFORMED && !*heard));
    *heard |= result == WIRE_MESSAGE;
    return result;
}

static void hear(struct errand *errand, const struct message *message)
{
    if (message->kind == MESSAGE_ROOM && errand->room_count < MAX_ROOMS) {
        errand->rooms = xreserve(errand->rooms, &errand->room_capacity, errand->room_count + 1,
                                 sizeof *errand->rooms);
        errand->rooms[errand->room_count++] = message->room;
    } else if (message->kind == MESSAGE_LISTED || message->kind == MESSAGE_OPENED) {
        errand->opened = *message;
        errand->opened.source = NULL;
        errand->done = true;
    } else if (message->kind == MESSAGE_ERROR) {
        error_set(&errand->error, "%s", message->text);
        fail(errand);
    }
}

bool errand_step(struct errand *errand)
{
    if (errand->done)
        return true;
    if (!link_write(&errand->wire.out, errand->child.fd))
        queue_clear(&errand->wire.out);

    bool open = link_read(&errand->wire.in, errand->child.fd);
    while (!errand->done) {
        struct message message;
        enum wire_result result =
            errand_take(&errand->wire, &errand->heard, &message, &errand->error);

        if (result == WIRE_NOTHING)
            break;
        if (result != WIRE_MESSAGE) {
            fail(errand);
            break;
        }
        hear(errand, &message);
        message_free(&message);
    }
    if (errand->failed && *errand->route.host)
        error_prefix(&errand->error, "%s", errand->route.host);
    if (!open && !errand->done) {
        link_explain(&errand->child, errand->route.host, &errand->error);
        fail(errand);
    }
    return errand->done;
}

bool errand_wait(struct errand *errand)
{
    while (!errand_step(errand))
        socket_wait(errand->child.fd, queue_size(&errand->wire.out) > 0, CLOCK_NEVER);
    return !errand->failed;
}

void errand_end(struct errand *errand)
{
    child_end(&errand->child);
    wire_clear(&errand->wire);
    free(errand->rooms);
    errand->rooms = NULL;
    errand->room_count = errand->room_capacity = 0;
}
