#include "room/client/anyone.h"

#include "base/text.h"
#include "base/translate.h"
#include "game/content.h"
#include "host/identity/members.h"
#include "host/pairing.h"
#include "host/pending_result.h"
#include "host/visitor.h"
#include "os/clock.h"
#include "os/entropy.h"
#include "os/file.h"
#include "room/private_store.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/*
 * The queue's file has the code of the room in which somebody may be waiting, who that is, and the
 * other seat's token.
 */
static const char queue_name[] = "waiting";

static struct session *join_waiting(const json_t *queue, const struct join_options *joining)
{
    const char *code, *id, *token;

    if (json_unpack((json_t *)queue, "{ss ss ss}", "code", &code, "visitor", &id, "token",
                    &token) != 0)
        return NULL;

    struct session *session = session_join(&(struct ssh_target){0}, code, joining);
    if (strcmp(id, visitor_current()->id) != 0)
        text_format(session->client.hello.token, TOKEN_SIZE, "%s", token);
    if (session_wait(session) && !session->client.source.ended)
        return session;
    session_free(session);
    return NULL;
}

/* Finds the room of the rated duel that this visitor is in, unless that is a pairing. */
static bool find_own_duel(char code[CODE_SIZE])
{
    size_t count;
    struct pending_result *live = pending_list_live(&count);

    *code = '\0';
    for (const struct pending_result *pending = live; pending < live + count; pending++)
        if (pending->kind == PENDING_RATED && !pending->ended && !pairing_exists(pending->code) &&
            pending_has_visitor(pending, visitor_current()->id))
            memcpy(code, pending->code, CODE_SIZE);
    free(live);
    return *code;
}

static struct session *open_and_wait(const char *folder, const struct join_options *joining,
                                     struct error *error)
{
    struct host_request request;
    struct header header;

    header_init(&header);
    header.seat_count = 2;
    header.map_seed = entropy_seed();
    content_builtin_rules(&header, CONTENT_USUAL_RULES);
    content_usual_rounds(&header);
    host_request_open(&request, &(struct ssh_target){0},
                      &(struct room_spec){.header = &header,
                                          .name = joining->name,
                                          .aim_time = -1,
                                          .shop_time = -1,
                                          .rated = true},
                      false);

    struct session *session =
        host_request_wait(&request) ? session_enter_opened(&request, joining) : NULL;
    *error = request.error;
    if (session &&
        (!session_wait(session) ||
         !private_store_put(folder, queue_name,
                            json_pack("{ss ss ss}", "code", request.opened.code, "visitor",
                                      visitor_current()->id, "token", request.opened.spare),
                            error))) {
        error_set(error, _("no room could be opened just now"));
        session_free(session);
        session = NULL;
    }
    host_request_end(&request);
    header_free(&header);
    return session;
}

/*
 * Keeps the queue locked until the new duel has its pending result, so that neither player can
 * begin another.
 */
static void leave_queue(const char *folder)
{
    enum { PATIENCE_MS = 3000, LOOK_MS = 5 };
    int64_t deadline = clock_ms() + PATIENCE_MS;
    char code[CODE_SIZE];

    private_store_remove(folder, queue_name);
    while (!find_own_duel(code) && clock_ms() < deadline)
        poll(NULL, 0, LOOK_MS);
}

/* Meets the visitor who is waiting, or else becomes that visitor. The queue must be locked. */
static struct session *take_place_in_queue(const char *folder, const struct join_options *joining,
                                           struct error *error)
{
    json_t *queue = private_store_get(folder, queue_name);
    struct session *session = join_waiting(queue, joining);

    if (!session)
        session = open_and_wait(folder, joining, error);
    else if (session->client.slot != 0)
        leave_queue(folder);
    json_decref(queue);
    return session;
}

struct session *anyone_join(const char *name, struct error *error)
{
    const struct join_options joining = {.name = name};
    struct member member = members_look_up();
    char folder[PATH_SIZE], path[PATH_SIZE], code[CODE_SIZE];

    if (!*member.name) {
        error_set(error, _("a rated duel needs a name: choose one first"));
        return NULL;
    }
    if (!visitor_host_path(folder, error, "host/queue") ||
        !visitor_host_path(path, error, "host/queue/lock") || !file_make_parents(path, error))
        return NULL;

    int lock = append_file_await(path);
    struct session *session = find_own_duel(code)
                                  ? session_join(&(struct ssh_target){0}, code, &joining)
                                  : take_place_in_queue(folder, &joining, error);

    if (lock >= 0)
        close(lock);
    return session;
}
