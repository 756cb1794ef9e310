/* How a room comes to be, and the files that it keeps. */
#include "room/referee/server.h"

#include "base/text.h"
#include "library/store.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/socket.h"
#include "room/client/session.h"
#include "room/negotiation.h"
#include "room/secret.h"
#include "room/transport/link.h"
#include "room/visitor.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { REQUEST_TIME_MS = 120000 };

/* A request as it is worked through. */
struct petition {
    struct wire wire;
    int fd;
    int64_t deadline;
    struct message open;
    struct header header;
    struct referee_plan plan;
    enum fault fault;
    struct error error;
};

static bool record(struct game *game, const char *code, const char *file, struct error *error)
{
    char id[ID_SIZE];

    if (*file)
        return store_record(game, file, error);
    session_replay_id(id, code, &game->header);

    enum keeping keeping = store_keep(game, id, error);
    return keeping == KEEPING_THEIRS ? store_record(game, NULL, error) : keeping == KEEPING_OURS;
}

static void match_begun(void *context, const struct room_state *state, struct game *game)
{
    struct server *server = context;

    if (!record(game, state->code, server->file, &server->trouble))
        error_prefix(&server->trouble, "the referee is not saving the match");
    else
        *server->trouble.text = '\0';
    *server->file = '\0';
}

static void match_changed(void *context, const struct room_state *state, const struct game *game)
{
    struct server *server = context;
    char *replay = store_path(game) ? realpath(store_path(game), NULL) : NULL;
    struct error error;

    if (game->match.phase == PHASE_OVER)
        room_state_remove(&game->header);
    else if (!room_state_save(state, &game->header, replay ? replay : "", &error) && replay)
        error_set(&server->trouble, "the seats are not being saved: %s", error.text);
    free(replay);
}

static bool read_message(struct petition *petition, enum message_kind kind, struct message *message)
{
    if (!link_await(&petition->wire, petition->fd, WIRE_LONG_LINE, petition->deadline, message,
                    &petition->error))
        return false;
    if (message->kind == kind)
        return true;
    message_free(message);
    return error_set(&petition->error, "that message is out of order");
}

static bool check_terms(struct petition *petition)
{
    const struct message *open = &petition->open;
    struct error *error = &petition->error;

    petition->fault = FAULT_PROTOCOL;
    if (!negotiation_protocol(open, error))
        return false;
    petition->fault = FAULT_RULES;

    struct rules *rules = header_from_json(&petition->header, open->header, error)
                              ? negotiation_rules(&petition->header, error)
                              : NULL;
    bool ok = rules && negotiation_fingerprint(rules, open->fingerprint, error);
    free(rules);
    if (!ok)
        return negotiation_advise(error, PACKAGE_VERSION, open->version);
    petition->fault = FAULT_CANNOT_OPEN;
    return true;
}

/* A new match is tried too, so that what cannot be played is refused before anyone is invited. */
static bool read_game(struct petition *petition)
{
    struct game *game = game_new(&petition->header, &petition->error);
    bool ok = game;

    if (ok)
        game_spare_memory(game);
    for (int i = 0; ok && i < petition->open.count; i++) {
        struct message message;
        struct record next;

        if (!read_message(petition, MESSAGE_RECORD, &message)) {
            ok = false;
            break;
        }
        ok = record_from_json(&next, message.record, game->rules, &petition->error) &&
             game_apply(game, &next, &petition->error);
        message_free(&message);
    }
    if (ok && game->match.phase == PHASE_OVER)
        ok = error_set(&petition->error, "that match is over");
    if (ok && petition->open.resume)
        petition->plan.game = game;
    else
        game_free(game);
    return ok;
}

static bool is_open(const char *code)
{
    char owner[LABEL_SIZE];
    struct error ignored;

    directory_user_name(owner, geteuid());

    int fd = directory_connect(code, owner, &ignored);
    if (fd >= 0)
        close(fd);
    return fd >= 0;
}

/* Goes on in the file that was named or, failing that, in the referee's own if it lacks nothing. */
static bool take_up_match(struct petition *petition, const char *file)
{
    struct referee_plan *plan = &petition->plan;
    char own[PATH_SIZE];
    struct error notice;

    if (room_state_load(&plan->state, &petition->header, own) && is_open(plan->state.code))
        return error_set(&petition->error, "that match is being played in room %s",
                         plan->state.code);

    struct game *kept =
        file || *own ? store_resume(file ? file : own, &notice, &petition->error) : NULL;
    if (kept && (file || kept->record_count >= plan->game->record_count)) {
        game_free(plan->game);
        plan->game = kept;
        game_spare_memory(kept);
        return kept->match.phase != PHASE_OVER || error_set(&petition->error, "that match is over");
    }
    game_free(kept);
    return !file;
}

/* The referee leaves its directory, and writes this file only once the match begins. */
static bool promise_file(struct server *server, const char *file, struct error *error)
{
    char here[PATH_SIZE] = "";
    struct append_file trial;

    if (*file != '/' && !getcwd(here, sizeof here))
        return file_error(error, file);
    text_format(server->file, sizeof server->file, "%s%s%s", here, *here ? "/" : "", file);
    if (!append_file_create(&trial, server->file, "", 0, error))
        return error_prefix(error, "%s", file);
    unlink(server->file);
    append_file_close(&trial);
    return true;
}

static bool admit(struct server *server, bool resuming, struct error *error)
{
    const struct visitor *visitor = visitor_current();

    if (!visitor)
        return true;
    library_limit((size_t)visitor->disk << 10);
    return visitor_take_place(&server->place, "rooms", visitor->rooms, error) &&
           (resuming || library_make_room(error));
}

/* The host's seat is theirs from the first, so that no friend can be quicker. */
static void make_room_state(struct petition *petition, struct message *opened)
{
    struct room_state *state = &petition->plan.state;
    const struct message *open = &petition->open;

    room_state_set_clocks(state, open);
    if (open->unlisted && !*state->secret)
        secret_new_phrase(state->secret);
    for (int slot = 0; *open->name && !open->resume && slot < petition->header.seat_count; slot++) {
        if (!*petition->header.seats[slot].ai) {
            secret_new_token(state->claims[slot].token);
            memcpy(opened->token, state->claims[slot].token, sizeof opened->token);
            state->host = slot;
            break;
        }
    }
    memcpy(opened->code, state->code, sizeof opened->code);
    memcpy(opened->secret, state->secret, sizeof opened->secret);
    directory_user_name(opened->owner, geteuid());
}

static bool grant(struct server *server, struct petition *petition, const char *file,
                  struct message *opened)
{
    struct referee_plan *plan = &petition->plan;
    struct error *error = &petition->error;

    if (!read_message(petition, MESSAGE_OPEN, &petition->open) || !check_terms(petition) ||
        !admit(server, petition->open.resume, error) || !read_game(petition))
        return false;
    if (plan->game ? !take_up_match(petition, file) : file && !promise_file(server, file, error))
        return false;
    if (!directory_open(&server->doorway, plan->state.code, error))
        return false;
    memcpy(plan->state.code, server->doorway.code, sizeof plan->state.code);
    if (plan->game && !store_path(plan->game) && !record(plan->game, plan->state.code, "", error))
        return false;
    make_room_state(petition, opened);

    plan->header = plan->game ? &plan->game->header : &petition->header;
    if (plan->game)
        match_changed(server, &plan->state, plan->game);
    server->referee = referee_new(plan, clock_ms(), error);
    plan->game = NULL;
    return server->referee;
}

bool server_open(struct server *server, int fd, const char *file)
{
    struct message answer = {.kind = MESSAGE_OPENED};
    struct petition petition = {
        .fd = socket_adopt(fd),
        .deadline = clock_ms() + REQUEST_TIME_MS,
        .plan.state = {.aim_time = DEFAULT_AIM_TIME,
                       .shop_time = DEFAULT_SHOP_TIME,
                       .host = NOBODY},
        .plan.clerk = {match_begun, match_changed, server},
        .plan.owner = geteuid(),
        .plan.pid = getpid(),
        .fault = FAULT_MALFORMED,
    };

    *server = (struct server){.doorway = {-1, -1, ""}, .place.fd = -1};

    bool ok = grant(server, &petition, file, &answer);
    if (!ok) {
        answer = message_error(petition.fault, true, "%s", petition.error.text);
        game_free(petition.plan.game);
        directory_close(&server->doorway);
        append_file_close(&server->place);
    }
    wire_send(&petition.wire, &answer);
    link_write(&petition.wire.out, fd);
    wire_clear(&petition.wire);
    message_free(&petition.open);
    header_free(&petition.header);
    return ok;
}
