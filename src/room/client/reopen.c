#include "room/client/reopen.h"

#include "base/text.h"
#include "host/pairing.h"
#include "host/results/counting.h"
#include "host/results/turns.h"
#include "host/visitor.h"
#include "library/store.h"
#include "room/client/host_request.h"

/* Waits for a request's answer and ends it. Returns whether there is a room. */
static bool finish(struct host_request *request)
{
    host_request_wait(request);

    bool open = host_request_has_room(request);
    host_request_end(request);
    return open;
}

bool reopen_room(const char *code)
{
    struct pending_result pending;
    struct pairing pairing;
    struct host_request request;
    struct error ignored;

    if (!visitor_is_hosted())
        return false;
    counting_settle_all(DATABASE_BRIEFLY);
    if (pairing_read(&pairing, code) &&
        pairing_slot_of(&pairing, visitor_current()->id) != NOBODY) {
        host_request_pairing(&request, code);
        return finish(&request);
    }
    if (!pending_find_closed(&pending, code) ||
        !pending_has_visitor(&pending, visitor_current()->id)) {
        turns_note(visitor_current()->id, code, NULL);
        return false;
    }

    /* Whoever opened the room may have deleted the referee's own copy since. */
    struct game *game = store_load(pending.replay, &ignored, &ignored);
    if (!game && visitor_replay(pending.replay, pending.id, &ignored))
        game = store_load(pending.replay, &ignored, &ignored);
    if (!game) {
        turns_note(visitor_current()->id, code, NULL);
        return false;
    }
    host_request_open(&request, &(struct ssh_target){0},
                      &(struct room_spec){.header = &game->header,
                                          .game = game,
                                          .file = pending.replay,
                                          .aim_time = -1,
                                          .shop_time = -1},
                      false);
    game_free(game);
    return finish(&request);
}
