#include "room/client/host_request.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/content.h"
#include "os/clock.h"
#include "os/socket.h"
#include "room/negotiation.h"
#include "room/replay_id.h"
#include "room/transport/link.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ROOMS = 10000 };

static void begin(struct host_request *request, const struct ssh_target *target)
{
    *request = (struct host_request){.target = *target, .child = {0, -1, -1}};
}

static void fail(struct host_request *request)
{
    request->done = request->failed = true;
}

void host_request_list(struct host_request *request, const struct ssh_target *target,
                       bool interactive)
{
    begin(request, target);
    wire_send(&request->wire, &(struct message){.kind = MESSAGE_LIST});
    if (!ssh_target_connect(target, interactive, &request->child, &request->error))
        fail(request);
}

static bool send_spec(struct host_request *request, const struct room_spec *spec)
{
    const struct game *game = spec->game;
    const struct rules *rules = negotiation_rules(spec->header, &request->error);
    struct message open = negotiation_offer(MESSAGE_OPEN);

    if (!rules)
        return false;
    open.header = header_to_json(spec->header, NULL);
    open.fingerprint = rules->fingerprint;
    open.resume = game;
    open.count = game ? (int)game->record_count : 0;
    open.aim_time = spec->aim_time;
    open.shop_time = spec->shop_time;
    open.unlisted = spec->unlisted;
    open.public = spec->public;
    open.stand_in = spec->stand_in;
    text_format(open.name, sizeof open.name, "%s", spec->name ? spec->name : "");
    if (game && spec->file && !room_replay_code(open.code, spec->file))
        *open.code = '\0';
    wire_send(&request->wire, &open);
    for (size_t i = 0; game && i < game->record_count; i++)
        wire_send_record(&request->wire, &game->records[i], rules);
    json_decref(open.header);
    content_return_rules(rules);
    return true;
}

/*
 * No message holds a path or asks for a rating, so only a referee that is started here gets those.
 */
static bool start_referee(struct host_request *request, const struct room_spec *spec)
{
    const char *argv[] = {child_self(), "referee",
                          spec->file    ? "--file"
                          : spec->rated ? "--rated"
                                        : NULL,
                          spec->file, NULL};

    return child_start(&request->child, argv, CHILD_DETACHED, &request->error);
}

void host_request_open(struct host_request *request, const struct ssh_target *target,
                       const struct room_spec *spec, bool interactive)
{
    begin(request, target);
    if (!send_spec(request, spec) ||
        !(*target->host ? ssh_target_connect(target, interactive, &request->child, &request->error)
                        : start_referee(request, spec)))
        fail(request);
}

void host_request_pairing(struct host_request *request, const char *code)
{
    begin(request, &(struct ssh_target){0});
    if (!child_start(&request->child,
                     (const char *const[]){child_self(), "referee", "--pairing", code, NULL},
                     CHILD_DETACHED, &request->error))
        fail(request);
}

enum wire_result host_request_take(struct wire *wire, bool *received, struct message *message,
                                   struct error *error)
{
    enum wire_result result;

    do {
        if (!*received)
            wire_skip_noise(wire);
        result = wire_take(wire, WIRE_LONG_LINE, message, error);
    } while (result == WIRE_BLANK || (result == WIRE_MALFORMED && !*received));
    *received |= result == WIRE_MESSAGE;
    return result;
}

static void take_answer(struct host_request *request, const struct message *message)
{
    if (message->kind == MESSAGE_ROOM && request->room_count < MAX_ROOMS) {
        request->rooms = xreserve(request->rooms, &request->room_capacity, request->room_count + 1,
                                  sizeof *request->rooms);
        request->rooms[request->room_count++] = message->room;
    } else if (message->kind == MESSAGE_LISTED || message->kind == MESSAGE_OPENED) {
        request->opened = *message;
        request->opened.source = NULL;
        request->done = true;
    } else if (message->kind == MESSAGE_ERROR) {
        error_set(&request->error, "%s", message->text);
        memcpy(request->opened.code, message->code, CODE_SIZE);
        fail(request);
    }
}

bool host_request_step(struct host_request *request)
{
    if (request->done)
        return true;
    if (!link_write(&request->wire.out, request->child.fd))
        queue_clear(&request->wire.out);

    bool open = link_read(&request->wire.in, request->child.fd);
    while (!request->done) {
        struct message message;
        enum wire_result result =
            host_request_take(&request->wire, &request->received, &message, &request->error);

        if (result == WIRE_NOTHING)
            break;
        if (result != WIRE_MESSAGE) {
            fail(request);
            break;
        }
        take_answer(request, &message);
        message_free(&message);
    }
    if (request->failed && *request->target.host)
        error_prefix(&request->error, "%s", request->target.host);
    if (!open && !request->done) {
        link_explain(&request->child, &request->remarks, request->target.host, &request->error);
        fail(request);
    }
    return request->done;
}

bool host_request_wait(struct host_request *request)
{
    struct error line;

    while (!host_request_step(request)) {
        while (link_remark(&request->child, &request->remarks, &line))
            fprintf(stderr, "%s\n", line.text);
        socket_wait(request->child.fd, queue_size(&request->wire.out) > 0,
                    clock_ms() + LINK_REMARK_MS);
    }
    return !request->failed;
}

void host_request_end(struct host_request *request)
{
    child_end(&request->child);
    wire_clear(&request->wire);
    free(request->rooms);
    request->rooms = NULL;
    request->room_count = request->room_capacity = 0;
}
