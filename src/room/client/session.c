#include "room/client/session.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/visitor.h"
#include "library/store.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/socket.h"
#include "room/challenges/agenda.h"
#include "room/client/reopen.h"
#include "room/replay_id.h"
#include "room/secret.h"
#include "room/transport/directory.h"
#include "room/transport/link.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_RETRY_MS = 100,
    LONGEST_RETRY_MS = 5000,
    SLICE_MS = 100,   /* of catching up, between looks at the keyboard */
    BOT_PACE_MS = 50, /* between a bot's records, which keeps it within the referee's limit */
    LEAVE_MS = 1000,
    MAX_UNSENT = 1 << 20,
};

static void keep_replay(struct session *session)
{
    struct match_source *source = &session->client.source;
    char id[ID_SIZE];
    struct error error;

    if (!source->game || session->recording || !session->client.source_match)
        return;
    room_replay_id(id, session->seat_token.code, &source->game->header);

    enum keeping keeping = store_keep(source->game, id, &error);
    session->recording = keeping == KEEPING_OURS;
    if (keeping == KEEPING_FAILED) {
        error_prefix(&error, _("the replay is not being saved"));
        match_source_notice(source, "", error.text);
    }
}

static void keep_token(struct session *session, const char *token)
{
    struct error error;

    memcpy(session->kept_token, token, sizeof session->kept_token);
    if (!seat_token_keep(&session->seat_token, token, &error)) {
        error_prefix(&error, _("your seat cannot be remembered after you leave"));
        match_source_notice(&session->client.source, "", error.text);
    }
}

static void save_token_and_replay(struct session *session)
{
    struct client *client = &session->client;

    if (client->stage != CLIENT_JOINED)
        return;
    session->has_joined = true;
    session->down_since = CLOCK_NEVER;
    if (client->slot != NOBODY && strcmp(session->kept_token, client->hello.token) != 0)
        keep_token(session, client->hello.token);
    if (session->kept_epoch != client->source.epoch) {
        session->kept_epoch = client->source.epoch;
        session->recording = store_path(client->source.game);
        keep_replay(session);
    }
}

/* Only now is it known whose room this is, and so which tokens it may be shown. */
static void send_hello(struct session *session)
{
    struct message *hello = &session->client.hello;

    if (!hello->watch && !*hello->token)
        seat_token_find(&session->seat_token, session->named, hello->token, hello->spare);
    session->link = LINK_UP;
    client_connected(&session->client);
}

static void disconnect(struct session *session)
{
    child_end(&session->child);
    client_disconnected(&session->client);
    session->link = LINK_DOWN;
    session->received = session->hung_up = false;
    session->remarks = (struct remarks){0};
}

/* The longer the link has been down, the longer the wait before the next try. */
static void lose_link(struct session *session, const struct error *why, int64_t now)
{
    disconnect(session);
    session->down_since = clock_sooner(session->down_since, now);

    int64_t down = now - session->down_since;
    session->connect_at = now + clock_sooner(FIRST_RETRY_MS + down / 2, LONGEST_RETRY_MS);
    if (!session->has_joined || down >= ROOM_EMPTY_TIME || strstr(why->text, "Permission denied"))
        client_end(&session->client, FAULT_NONE, why);
}

static void ask_to_enter(struct session *session)
{
    struct message enter = {.kind = MESSAGE_ENTER};

    memcpy(enter.code, session->seat_token.code, sizeof enter.code);
    memcpy(enter.language, session->client.hello.language, sizeof enter.language);
    memcpy(enter.account, session->seat_token.account, sizeof enter.account);
    wire_send(&session->client.wire, &enter);
    session->link = LINK_ENTERING;
}

static void connect_link(struct session *session, int64_t now)
{
    struct error error;

    if (*session->target.host) {
        if (ssh_target_connect(&session->target, session->interactive, &session->child, &error))
            ask_to_enter(session);
        else
            lose_link(session, &error, now);
        session->interactive = false;
        return;
    }
    session->child.fd =
        directory_connect(session->seat_token.code, session->seat_token.account, &error);

    bool busy = session->child.fd < 0 && errno == EAGAIN;
    if (session->child.fd < 0 && !busy && !session->client.hello.watch &&
        reopen_room(session->seat_token.code))
        session->child.fd =
            directory_connect(session->seat_token.code, session->seat_token.account, &error);
    if (session->child.fd >= 0) {
        link_name_visitor(&session->client.wire, false);
        send_hello(session);
    } else if (busy) {
        lose_link(session, &error, now);
    } else {
        client_end(&session->client, FAULT_NO_ROOM, &error);
    }
}

static void read_relay_answer(struct session *session)
{
    struct client *client = &session->client;
    struct message message;
    struct error error;
    enum wire_result result;

    while (session->link == LINK_ENTERING && !client->source.ended &&
           (result = host_request_take(&client->wire, &session->received, &message, &error)) !=
               WIRE_NOTHING) {
        if (result != WIRE_MESSAGE) {
            client_end(client, FAULT_MALFORMED, &error);
            return;
        }
        if (message.kind == MESSAGE_ERROR) {
            error_set(&error, "%s: %s", session->target.host, message.text);
            client_end(client, (enum fault)message.fault, &error);
        } else if (message.kind == MESSAGE_ENTERED) {
            memcpy(session->seat_token.account, message.account, sizeof message.account);
            send_hello(session);
        }
        message_free(&message);
    }
}

/* Reads only once the client has used up what it has, so that its memory stays bounded. */
static int64_t exchange(struct session *session, int64_t now)
{
    struct client *client = &session->client;
    int64_t next = session->link == LINK_UP ? client_step(client, now) : CLOCK_NEVER;
    struct error error;

    save_token_and_replay(session);
    if (next > now) {
        session->hung_up = !link_read(&client->wire.in, session->child.fd);
        read_relay_answer(session);
        next = session->link == LINK_UP ? client_step(client, now) : CLOCK_NEVER;
        save_token_and_replay(session);
    }
    if (!link_write(&client->wire.out, session->child.fd))
        queue_clear(&client->wire.out);
    if (next <= now || client->source.ended)
        return next;
    if (session->hung_up)
        link_explain(&session->child, &session->remarks, session->target.host, &error);
    else if (now >= client_expects(client) || queue_size(&client->wire.out) > MAX_UNSENT)
        error_set(&error, _("the room does not answer"));
    else
        return clock_sooner(next, client_expects(client));
    lose_link(session, &error, now);
    return session->connect_at;
}

static void pass_on_remarks(struct session *session)
{
    struct error line;

    while (link_remark(&session->child, &session->remarks, &line)) {
        if (session->on_stderr)
            fprintf(stderr, "%s\n", line.text);
        else
            match_source_notice(&session->client.source, "ssh", line.text);
    }
}

/* Lets a bot think, if the room waits for its seat. Returns when it next needs a call. */
static int64_t tick_bot(struct session *session, int64_t now)
{
    struct client *client = &session->client;
    struct match_source *source = &client->source;
    struct record record;
    struct error fault;

    if (!session->computers || !source->game || source->ended)
        return CLOCK_NEVER;
    computers_follow(session->computers, source->game);
    if (!client_is_awaited(client) || now < session->bot_due)
        return now < session->bot_due ? session->bot_due : CLOCK_NEVER;
    session->bot_options.commands[client->slot] = session->bot_command;
    computers_seat_bots(session->computers, &session->bot_options);
    if (computers_tick_slot(session->computers, source->game, client->slot, &record)) {
        source->ops->submit(source, &record);
        session->bot_due = now + BOT_PACE_MS;
    }
    if (computers_take_fault(session->computers, source->game, &fault) != NOBODY)
        match_source_tell_fault(source, &fault);
    return now;
}

/* Counts the visitor's other matches by days that wait for them, and gives the first one's room. */
static int find_waiting_matches(const struct session *session, char first[KEY_SIZE])
{
    struct agenda agenda = {0};
    int count = 0;

    agenda_read(&agenda);
    for (size_t i = 0; i < agenda.count; i++) {
        const struct agenda_entry *entry = &agenda.entries[i];

        if (agenda_is_waiting(entry) && entry->terms.days &&
            strcmp(entry->code, session->seat_token.code) != 0 && count++ == 0)
            text_format(first, KEY_SIZE, "%s", entry->code);
    }
    agenda_free(&agenda);
    return count;
}

static void op_next_match(struct match_source *source)
{
    find_waiting_matches((struct session *)source, source->next_room);
}

/* Only a game that runs at the gate can see its visitor's other matches. */
static void offer_next_match(struct session *session)
{
    struct match_source *source = &session->client.source;
    char first[KEY_SIZE];

    if (!source->days || !source->mine || !visitor_is_hosted() ||
        game_due_slots(source->game) == session->looked_with)
        return;
    session->looked_with = game_due_slots(source->game);
    session->client.ops.next_match = op_next_match;
    source->matches_waiting = find_waiting_matches(session, first);
}

static int64_t tick(struct match_source *source, int64_t now)
{
    struct session *session = (struct session *)source;

    if (!source->ended && session->link == LINK_DOWN && now >= session->connect_at)
        connect_link(session, now);

    int64_t next = session->connect_at, until = clock_ms() + SLICE_MS;
    unsigned epoch = source->epoch;
    while (!source->ended && session->link != LINK_DOWN) {
        next = exchange(session, now);
        if (next > now || source->epoch != epoch || clock_ms() >= until)
            break;
    }
    if (session->link == LINK_ENTERING) {
        pass_on_remarks(session);
        next = clock_sooner(next, now + LINK_REMARK_MS);
    }
    if (session->computers && source->epoch != epoch)
        computers_interrupt(session->computers);
    offer_next_match(session);
    next = clock_sooner(next, tick_bot(session, now));
    source->fd = source->ended ? -1 : session->child.fd;
    source->wants_write = queue_size(&session->client.wire.out) > 0;
    return source->ended ? CLOCK_NEVER : next;
}

static void close_source(struct match_source *source)
{
    struct session *session = (struct session *)source;

    if (session->closed)
        session->closed(session->context, session);
    else
        session_free(session);
}

void session_on_close(struct session *session,
                      void (*closed)(void *context, struct session *session), void *context)
{
    session->closed = closed;
    session->context = context;
}

struct session *session_join(const struct ssh_target *target, const char *code,
                             const struct join_options *joining)
{
    struct session *session = xcalloc(1, sizeof *session);
    const char *bot_command = joining->bot ? joining->bot->commands[0] : NULL;
    struct message hello = {.watch = joining->watch, .bot = bot_command};

    text_trim(hello.name, sizeof hello.name, joining->name);
    client_init(&session->client, &hello);
    session->client.ops.tick = tick;
    session->client.ops.close = close_source;
    session->target = *target;
    session->seat_token.target = &session->target;
    text_format(session->seat_token.code, sizeof session->seat_token.code, "%s", code);
    memcpy(session->seat_token.name, hello.name, sizeof hello.name);
    session->looked_with = ~0u;
    session->named = joining->named;
    session->interactive = joining->interactive;
    session->child = (struct child){0, -1, -1};
    session->down_since = CLOCK_NEVER;
    if (bot_command) {
        session->bot_command = bot_command;
        session->bot_options = *joining->bot;
        session->bot_options.commands[0] = NULL;
        session->client.source.bot_options = &session->bot_options;
        session->computers = computers_new();
    }
    return session;
}

struct session *session_enter_opened(struct host_request *request,
                                     const struct join_options *joining)
{
    const struct message *opened = &request->opened;
    char code[CODE_SIZE];
    struct error error;
    bool readable = secret_read_code(code, opened->code, &error);
    struct session *session = session_join(&request->target, code, joining);
    struct message *hello = &session->client.hello;

    memcpy(session->seat_token.account, opened->account, sizeof opened->account);
    memcpy(hello->token, opened->token, sizeof hello->token);
    memcpy(hello->secret, opened->secret, sizeof hello->secret);
    session->interactive = false;
    if (!readable) {
        client_end(&session->client, FAULT_MALFORMED, &error);
    } else if (*request->target.host && !request->failed) {
        session->child = request->child;
        request->child = (struct child){0, -1, -1};
        ask_to_enter(session);
    }
    return session;
}

bool session_wait(struct session *session)
{
    struct client *client = &session->client;

    for (;;) {
        session->on_stderr = true;

        int64_t next = tick(&client->source, clock_ms());
        session->on_stderr = false;
        if (client->source.ended || client->stage == CLIENT_NEEDS_SECRET ||
            client->room.seat_count > 0)
            return !client->source.ended || session->has_joined;
        socket_wait(client->source.fd, client->source.wants_write, next);
    }
}

static void write_report(const struct session *session, struct error *text)
{
    const struct queue *report = &session->client.report;
    char name[LABEL_SIZE], path[PATH_SIZE];
    struct error error;

    text_format(name, sizeof name, "desync-%s.ndr", session->seat_token.code);
    if (dirs_path(path, DIR_STATE, name, &error) &&
        file_replace(path, queue_front(report), queue_size(report), &error))
        error_set(text, _("%1$.250s; to reproduce it: neodeol verify %2$s"), text->text, path);
    else
        error_set(text, _("%1$.250s; no report could be written: %2$s"), text->text, error.text);
}

/* Adds the command that would reopen the match, or lead back to its room. */
static void advise(const struct session *session, bool reopen, struct error *text)
{
    const struct client *client = &session->client;
    char command[COMMAND_LINE_SIZE], id[ID_SIZE];

    reopen = reopen && !(visitor_is_hosted() && client->slot != NOBODY);
    if (reopen && client->source.game && client->slot == NOBODY) {
        ssh_target_command(command, &session->target, "watch", session->seat_token.code);
        error_set(text, _("%1$.200s; once a player has reopened it: %2$s"), text->text, command);
    } else if (reopen) {
        memcpy(id, session->returns_to, sizeof id);
        if (client->source.game)
            room_replay_id(id, session->seat_token.code, &client->source.game->header);
        ssh_target_command(command, &session->target, "host", "");
        error_set(text, _("%1$.200s; to reopen it: %2$s --resume %3$s"), text->text, command, id);
    } else {
        ssh_target_command(command, &session->target, client->slot == NOBODY ? "watch" : "join",
                           session->seat_token.code);
        error_set(text, _("%1$.200s; to come back: %2$s"), text->text, command);
    }
}

static void point_to_replay(const struct session *session, struct error *text)
{
    char command[COMMAND_LINE_SIZE], id[ID_SIZE];

    room_replay_id(id, session->seat_token.code, &session->client.source.game->header);
    ssh_target_command(command, &(struct ssh_target){0}, "replay", id);
    error_set(text, _("%1$.200s; to see the match again: %2$s"), text->text, command);
}

bool session_outcome(struct session *session, struct error *text)
{
    const struct client *client = &session->client;
    const struct game *game = client->source.game;
    bool unfinished = game ? game->match.phase != PHASE_OVER : *session->returns_to;

    if (!client->source.ended) {
        error_set(text, _("you have left room %s"), session->seat_token.code);
        if (unfinished || client->room.resumed)
            advise(session, false, text);
        else if (game)
            point_to_replay(session, text);
        return true;
    }
    *text = client->source.error;
    if (client->fault == FAULT_NO_ROOM && (session->has_joined || *session->returns_to))
        error_set(text, _("room %s has gone"), session->seat_token.code);
    if (queue_size(&client->report) > 0)
        write_report(session, text);
    else if (unfinished && (client->fault == FAULT_NO_ROOM || client->fault == FAULT_ADJOURNED))
        advise(session, true, text);
    else if (unfinished && (client->fault == FAULT_NONE || client->fault == FAULT_IDLE))
        advise(session, false, text);
    else if (game && !unfinished)
        point_to_replay(session, text);
    return client->fault == FAULT_ADJOURNED || client->fault == FAULT_CLOSED ||
           client->fault == FAULT_REPLACED;
}

/* The referee disconnects once it has read this, and ssh must not be ended before then. */
static void send_leave(struct session *session)
{
    struct client *client = &session->client;
    int64_t deadline = clock_ms() + LEAVE_MS;

    client_send(client, &(struct message){.kind = MESSAGE_LEAVE});
    while (link_write(&client->wire.out, session->child.fd) &&
           (session->child.pid || queue_size(&client->wire.out) > 0) && clock_ms() < deadline &&
           socket_wait(session->child.fd, queue_size(&client->wire.out) > 0, deadline) &&
           link_read(&client->wire.in, session->child.fd))
        queue_clear(&client->wire.in);
}

void session_free(struct session *session)
{
    struct client *client = &session->client;
    bool present = client->stage == CLIENT_JOINED && !client->source.ended;

    if (present)
        send_leave(session);
    keep_replay(session);
    seat_token_release(&session->seat_token,
                       client->fault == FAULT_CLOSED || client->fault == FAULT_REMOVED ||
                           (present && client->room.phase == ROOM_LOBBY && !client->room.resumed));
    if (client->fault == FAULT_NO_ROOM && *session->returns_to)
        seat_token_note_closed(session->seat_token.code);
    child_end(&session->child);
    if (session->computers)
        computers_free(session->computers);
    client_free(client);
    free(session);
}
