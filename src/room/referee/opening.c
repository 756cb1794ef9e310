/* Opening a room from a request, and writing its files. */
#include "room/referee/server.h"

#include "base/text.h"
#include "base/translate.h"
#include "game/content.h"
#include "host/identity/guests.h"
#include "host/identity/members.h"
#include "host/identity/name.h"
#include "host/log.h"
#include "host/visitor.h"
#include "library/store.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/output_file.h"
#include "os/socket.h"
#include "room/negotiation.h"
#include "room/referee/seats.h"
#include "room/replay_id.h"
#include "room/secret.h"
#include "room/transport/link.h"
#include "sim/mode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { REQUEST_TIME_MS = 120000 };

/* A request, and what has been made of it so far. */
struct open_request {
    struct wire wire;
    int fd;
    int64_t deadline;
    struct message open;
    struct header header;
    struct referee_config config;
    enum fault fault;
    char elsewhere[CODE_SIZE]; /* the room that has this match already */
    struct error error;
};

static bool record(struct game *game, const char *code, const char *file, struct error *error)
{
    char id[ID_SIZE];

    if (*file)
        return store_record(game, file, error);
    room_replay_id(id, code, &game->header);

    enum keeping keeping = store_keep(game, id, error);
    return keeping == KEEPING_THEIRS ? store_record(game, NULL, error) : keeping == KEEPING_OURS;
}

static void match_begun(void *context, const struct room_state *state, struct game *game)
{
    struct server *server = context;

    if (!record(game, state->code, server->file, &server->trouble))
        error_prefix(&server->trouble, _("the referee is not saving the match"));
    else
        *server->trouble.text = '\0';
    *server->file = '\0';
}

static void match_changed(void *context, const struct room_state *state, const struct game *game)
{
    struct server *server = context;
    char *replay = store_path(game) ? realpath(store_path(game), NULL) : NULL;
    struct error error;

    pairing_room_changed(&server->pairing_room, state);
    hosting_changed(&server->hosting, state, game, replay ? replay : "");
    if (game->match.phase == PHASE_OVER)
        room_state_remove(&game->header);
    else if (!state->paired &&
             !room_state_save(state, &game->header, replay ? replay : "", &error) && replay)
        error_set(&server->trouble, _("the seats are not being saved: %s"), error.text);
    free(replay);
}

static bool read_message(struct open_request *request, enum message_kind kind,
                         struct message *message)
{
    if (!link_await(&request->wire, request->fd, WIRE_LONG_LINE, request->deadline, message,
                    &request->error))
        return false;
    if (message->kind == kind)
        return true;
    message_free(message);
    return error_set(&request->error, _("that message is out of order"));
}

static bool negotiate(struct open_request *request)
{
    const struct message *open = &request->open;
    struct error *error = &request->error;

    negotiation_speak(open->language);
    request->fault = FAULT_PROTOCOL;
    if (!negotiation_protocol(open, error))
        return false;
    request->fault = FAULT_RULES;

    const struct rules *rules = header_from_json(&request->header, open->header, error)
                                    ? negotiation_rules(&request->header, error)
                                    : NULL;
    bool ok = rules && negotiation_fingerprint(rules, open->fingerprint, error);
    content_return_rules(rules);
    if (!ok)
        return negotiation_advise(error, PACKAGE_VERSION, open->version);
    request->fault = FAULT_CANNOT_OPEN;
    return true;
}

/* A new match is tried too, so that what cannot be played is refused before anyone is invited. */
static bool read_game(struct open_request *request)
{
    struct game *game = game_new(&request->header, &request->error);
    bool ok = game && (game->header.seat_count >= MIN_PLAYERS ||
                       error_set(&request->error, _("an expedition cannot be played in a room")));

    if (ok) {
        game_use_cache(game);
        game_spare_memory(game);
    }
    for (int i = 0; ok && i < request->open.count; i++) {
        struct message message;
        struct record next;

        if (!read_message(request, MESSAGE_RECORD, &message)) {
            ok = false;
            break;
        }
        ok = record_from_json(&next, message.record, game->header.mode, game->rules,
                              &request->error) &&
             game_apply(game, &next, &request->error);
        message_free(&message);
    }
    if (ok && game->match.phase == PHASE_OVER)
        ok = error_set(&request->error, _("that match is over"));
    if (ok && request->open.resume) {
        game_save_cache(game);
        request->config.game = game;
    } else {
        game_free(game);
    }
    return ok;
}

/* Refuses a second room for one match, and says which the first is. */
static bool point_to_room(struct open_request *request)
{
    memcpy(request->elsewhere, request->config.state.code, sizeof request->elsewhere);
    return error_set(&request->error, _("that match is being played in room %s"),
                     request->elsewhere);
}

/*
 * A gate keeps the seats of all its visitors, so not everyone with a copy of the replay may reopen
 * the room.
 */
static bool may_reopen(const struct room_state *state)
{
    const struct visitor *visitor = visitor_current();
    bool claimed = false, theirs = !visitor || strcmp(state->opener, visitor->id) == 0;

    for (int slot = 0; visitor && slot < MAX_SEATS; slot++) {
        claimed |= *state->claims[slot].visitor != '\0';
        theirs |= strcmp(room_state_visitor(state, slot), visitor->id) == 0;
    }
    return theirs || !claimed;
}

/* Goes on in the file that was named or, failing that, in the referee's own if it lacks nothing. */
static bool resume_match(struct open_request *request, const char *file)
{
    struct referee_config *config = &request->config;
    char own[PATH_SIZE];
    struct error notice;

    if (!room_state_load(&config->state, &request->header, own) &&
        !secret_read_code(config->state.code, request->open.code, &notice))
        *config->state.code = '\0';
    if (*config->state.code && (directory_is_open(config->state.code) ||
                                (visitor_is_hosted() && pairing_exists(config->state.code))))
        return point_to_room(request);
    if (!may_reopen(&config->state))
        return error_set(&request->error,
                         _("only its players can reopen that match; you can then watch room %s"),
                         config->state.code);

    if (config->state.rated) /* only as the host itself recorded it */
        file = own;
    if (file) { /* the records that were sent are of no more use, and two games are large */
        game_free(config->game);
        config->game = NULL;
    }

    struct game *kept =
        file || *own ? store_resume(file ? file : own, &notice, &request->error) : NULL;
    if (kept && (file || kept->record_count >= config->game->record_count)) {
        game_free(config->game);
        config->game = kept;
        game_spare_memory(kept);
        return kept->match.phase != PHASE_OVER ||
               error_set(&request->error, _("that match is over"));
    }
    game_free(kept);
    return !file;
}

/* The referee changes its working directory, and writes this file only once the match begins. */
static bool reserve_file(struct server *server, const char *file, struct error *error)
{
    char here[PATH_SIZE] = "";
    struct append_file trial;

    if (!output_file_check_ending(file, ".ndr", error))
        return false;
    if (*file != '/' && !getcwd(here, sizeof here))
        return file_error(error, file);
    text_format(server->file, sizeof server->file, "%s%s%s", here, *here ? "/" : "", file);
    if (!append_file_create(&trial, server->file, "", 0, error))
        return error_prefix(error, "%s", file);
    unlink(server->file);
    append_file_close(&trial);
    return true;
}

static bool check_visitor_limits(struct server *server, bool resuming, struct error *error)
{
    const struct visitor *visitor = visitor_current();

    if (!visitor)
        return true;
    library_limit((size_t)visitor->disk << 10);
    if (!room_quotas_take(&server->quotas, false, error))
        return false;
    if (resuming || library_make_room(error))
        return true;
    log_visitor("refusal", "reason", "the visitor's limit of disk");
    return false;
}

/* The owner's seat is reserved now, so that no friend can take it first. */
static void fill_room_state(struct open_request *request, struct message *opened)
{
    struct room_state *state = &request->config.state;
    const struct message *open = &request->open;

    room_state_set_clocks(state, open);
    if (visitor_current() && !*state->opener)
        memcpy(state->opener, visitor_current()->id, sizeof state->opener);
    if (open->unlisted && !*state->secret)
        secret_new_phrase(state->secret);
    for (int slot = 0; *open->name && !open->resume && slot < request->header.seat_count; slot++) {
        if (!*request->header.seats[slot].ai) {
            secret_new_token(state->claims[slot].token);
            memcpy(opened->token, state->claims[slot].token, sizeof opened->token);
            state->owner = slot;
            break;
        }
    }
    state->public = (open->resume ? state->public : open->public) && !*state->secret;
    if (state->rated && !open->resume) {
        state->yet_to_fire = BOTH_DUELLISTS;
        secret_new_token(state->claims[1].token);
        memcpy(opened->spare, state->claims[1].token, sizeof opened->spare);
    }
}

static void take_usual_aim_time(struct room_state *state, const struct header *header)
{
    struct error ignored; /* referee_new() reports it */
    const struct rules *rules = content_borrow_rules(header, &ignored);

    if (rules && rules->aim_time)
        state->aim_time = rules->aim_time;
    content_return_rules(rules);
}

/*
 * A header comes from the opener, who may have written any names into it. On a public host no
 * computer player, and no seat that is kept for a visitor, bears the name of another visitor.
 */
static void vet_seats(struct header *header, const struct room_state *state)
{
    for (int slot = 0; visitor_is_hosted() && slot < header->seat_count; slot++) {
        const struct seat *seat = &header->seats[slot];
        const char *visitor = room_state_visitor(state, slot);
        char name[NAME_SIZE] = COMPUTER_NAME;

        if (!(*visitor || (*seat->ai && !name_is_reserved(seat->name))) ||
            !members_is_anothers_name(visitor, seat->name))
            continue;
        if (*visitor)
            members_vet_name(visitor, name);
        seats_set_name(header, slot, name);
    }
}

static bool take_socket(struct server *server, struct open_request *request)
{
    char *code = request->config.state.code;

    if (!directory_open(&server->socket, code, &request->error))
        return false;
    if (*code && strcmp(code, server->socket.code) != 0 && directory_is_open(code))
        return point_to_room(request); /* another player was quicker */
    memcpy(code, server->socket.code, CODE_SIZE);
    return true;
}

static bool start_referee(struct server *server, struct open_request *request,
                          struct message *opened)
{
    struct referee_config *config = &request->config;

    memcpy(opened->code, config->state.code, sizeof opened->code);
    memcpy(opened->secret, config->state.secret, sizeof opened->secret);
    directory_user_name(opened->account, geteuid());
    config->header = config->game ? &config->game->header : &request->header;
    if (config->game)
        match_changed(server, &config->state, config->game);
    server->referee = referee_new(config, clock_ms(), &request->error);
    config->game = NULL;
    return server->referee;
}

static bool open_room(struct server *server, struct open_request *request, const char *file,
                      struct message *opened)
{
    struct referee_config *config = &request->config;
    struct error *error = &request->error;

    if (!read_message(request, MESSAGE_OPEN, &request->open) || !negotiate(request) ||
        !check_visitor_limits(server, request->open.resume, error) || !read_game(request))
        return false;
    if (request->open.public && !visitor_is_hosted())
        return error_set(error, _("only a public host can publish a match"));
    if (request->open.public && !guests_keep_out(error))
        return false;
    if (config->game ? !resume_match(request, file) : file && !reserve_file(server, file, error))
        return false;
    vet_seats(config->game ? &config->game->header : &request->header, &config->state);
    if (!take_socket(server, request))
        return false;
    if (config->game && !store_path(config->game) &&
        !record(config->game, config->state.code, "", error))
        return false;
    if (!config->game)
        take_usual_aim_time(&config->state, &request->header);
    fill_room_state(request, opened);
    return start_referee(server, request, opened);
}

static bool open_pairing(struct server *server, struct open_request *request, const char *code,
                         struct message *opened)
{
    struct referee_config *config = &request->config;
    bool is_open = false;

    request->fault = FAULT_CANNOT_OPEN;
    if (!pairing_room_open(&server->pairing_room, code, config, &is_open, &request->error))
        return is_open && point_to_room(request);
    if (!take_socket(server, request))
        return false;
    if (strcmp(server->socket.code, server->pairing_room.pairing.code) != 0)
        return error_set(&request->error, _("that match cannot be opened just now"));
    if (config->state.days)
        config->state.aim_time = config->state.shop_time = 0;
    else
        take_usual_aim_time(&config->state, &config->game->header);
    return start_referee(server, request, opened);
}

/* open_room(), whose `subject` is a file, or open_pairing(), whose `subject` is a code. */
typedef bool room_opener(struct server *server, struct open_request *request, const char *subject,
                         struct message *opened);

static bool open_and_answer(struct server *server, int fd, room_opener *opener, const char *subject,
                            bool rated)
{
    struct message answer = {.kind = MESSAGE_OPENED};
    struct open_request request = {
        .fd = socket_adopt(fd),
        .deadline = clock_ms() + REQUEST_TIME_MS,
        .config.state = {.aim_time = DEFAULT_AIM_TIME,
                         .shop_time = DEFAULT_SHOP_TIME,
                         .owner = NOBODY,
                         .rated = rated},
        .config.hooks = {match_begun, match_changed, visitor_is_hosted() ? members_vet_name : NULL,
                         visitor_is_hosted() ? members_is_anothers_name : NULL, server},
        .config.account = geteuid(),
        .config.gated = visitor_current(),
        .config.pid = getpid(),
        .fault = FAULT_MALFORMED,
    };

    *server = (struct server){.socket = {-1, -1, ""}};
    room_quotas_init(&server->quotas);
    hosting_init(&server->hosting);

    bool ok = opener(server, &request, subject, &answer);
    negotiation_speak("");
    if (!ok) {
        answer = message_error(request.fault, true, "%s", request.error.text);
        memcpy(answer.code, request.elsewhere, sizeof answer.code);
        game_free(request.config.game);
        directory_close(&server->socket);
        room_quotas_release(&server->quotas);
    }
    wire_send(&request.wire, &answer);
    link_write(&request.wire.out, fd);
    wire_clear(&request.wire);
    message_free(&request.open);
    header_free(&request.header);
    return ok;
}

bool server_open(struct server *server, int fd, const char *file, bool rated)
{
    return open_and_answer(server, fd, open_room, file, rated);
}

bool server_open_pairing(struct server *server, int fd, const char *code)
{
    return open_and_answer(server, fd, open_pairing, code, false);
}
