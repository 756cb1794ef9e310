#include "screens/room/lobby.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "game/content.h"
#include "game/match_setup.h"
#include "game/own_files.h"
#include "os/clock.h"
#include "room/client/room_match.h"
#include "room/replay_id.h"
#include "screens/battle/battle.h"
#include "screens/menus/mode_menus.h"
#include "screens/menus/people.h"
#include "screens/room/lobby_state.h"

#include <string.h>

static void end_session(struct app *app, struct session *session, bool only)
{
    const struct match_source *source = &session->client.source;
    struct join_options joining = {.name = app->settings.name,
                                   .watch = session->client.slot == NOBODY};
    struct error outcome;

    if (*source->next_room)
        lobby_open(app, session_join(&session->target, source->next_room, &joining), only);
    else if (!session_outcome(session, &outcome) && only)
        app_fail(app, &outcome);
    else if (session->has_joined && (only || !source->challenge))
        app_print_at_exit(app, "%s", outcome.text);
    if (!only && source->ended && !*source->next_room)
        app_notify(app, "%s", outcome.text);
    session_free(session);
}

static void end_only_session(void *app, struct session *session)
{
    end_session(app, session, true);
}

static void end_one_session(void *app, struct session *session)
{
    end_session(app, session, false);
}

static bool secret_typed(void *context, const char *text, struct error *error)
{
    struct lobby *lobby = context;

    if (!*text_fold(text).text)
        return error_set(error, _("the host sees it in the lobby"));
    lobby->secrets_tried++;
    lobby->asked = false;
    client_offer_secret(client_of(lobby), text);
    return true;
}

static void ask_secret(struct lobby *lobby)
{
    lobby->asked = true;
    dialog_prompt(lobby->screen.app,
                  &(struct prompt){.label = lobby->secrets_tried
                                                ? _("That is not the room's secret. Try again")
                                                : _("This room is unlisted. Its secret"),
                                   .secret = true,
                                   .entered = secret_typed,
                                   .context = lobby});
}

static void occupant_chosen(void *context, int index)
{
    struct lobby *lobby = context;
    struct message arrange = {.kind = MESSAGE_ARRANGE, .seat = lobby->menu.cursor};
    struct seat seat = {0};
    struct error error;

    if (index >= 0 &&
        content_opponent(&seat, lobby->opponents.names[index], &error) != LOOKUP_FOUND) {
        app_notify(lobby->screen.app, "%s", error.text);
        return;
    }
    text_format(arrange.ai, sizeof arrange.ai, "%s", seat.ai);
    arrange.brain = seat.tree;
    client_send(client_of(lobby), &arrange);
    seat_free(&seat);
}

static void choose_occupant(struct lobby *lobby)
{
    struct choice choices[MAX_LISTED + 1] = {{_("Open"), _("for a friend"), -1, false}};
    struct name_list *list = &lobby->opponents;

    own_files_list(list, "ai");
    for (int i = 0; i < list->count; i++)
        choices[i + 1] = (struct choice){list->names[i], _("computer"), i, false};
    dialog_choose(lobby->screen.app, _("Who sits here?"), NULL, choices, list->count + 1, 0,
                  occupant_chosen, lobby);
}

static void change_row(struct lobby *lobby, enum menu_result result)
{
    struct client *client = client_of(lobby);
    const struct room *room = &client->room;
    int slot = lobby->menu.cursor;
    enum row row = row_at(room, slot);
    int step = result == MENU_LESS ? -1 : 1, teams = room->seat_count + 1;

    if (row == ROW_START && result == MENU_CHOSEN)
        client_send(client, &(struct message){.kind = MESSAGE_START});
    else if (row == ROW_AIM)
        client->ops.clocks(&client->source, match_setup_step_time(room->aim_time, step),
                           room->shop_time);
    else if (row == ROW_SHOP)
        client->ops.clocks(&client->source, room->aim_time,
                           match_setup_step_time(room->shop_time, step));
    else if (row == ROW_SEAT && result == MENU_CHOSEN &&
             room->seats[slot].presence != PRESENCE_HERE)
        choose_occupant(lobby);
    else if (row == ROW_SEAT)
        client_send(client,
                    &(struct message){.kind = MESSAGE_TEAM,
                                      .seat = slot,
                                      .team = (room->seats[slot].team + step + teams) % teams});
}

static void leave(void *context)
{
    app_pop(context);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct lobby *lobby = (struct lobby *)screen;
    const struct client *client = client_of(lobby);
    enum menu_result result = menu_key(&lobby->menu, key, action);

    if ((action == ACTION_CHAT || action == ACTION_TEAM_CHAT) && client->stage == CLIENT_JOINED)
        people_chat(screen->app, &client_of(lobby)->source, action == ACTION_TEAM_CHAT);
    else if (action == ACTION_PEOPLE)
        people_open(screen->app, &client_of(lobby)->source);
    else if (action == ACTION_CHOOSE && awaits_anyone(client))
        mode_menus_entry(PLACE_LOBBY, 0)->open(screen->app);
    else if (result == MENU_BACK && client->slot != NOBODY && !client->room.resumed &&
             !client->room.rated)
        dialog_confirm(screen->app, _("Leave the room, and give up your seat?"), _("Leave"), leave,
                       lobby);
    else if (result == MENU_BACK)
        app_pop(screen);
    else if (result != MENU_NOTHING && client_is_owner(client))
        change_row(lobby, result);
}

static void take_notices(struct lobby *lobby)
{
    struct notice notice;

    while (match_source_take_notice(&client_of(lobby)->source, &notice)) {
        if (lobby->notice_count == MAX_LINES)
            memmove(lobby->notices, lobby->notices + 1,
                    (size_t)--lobby->notice_count * sizeof notice);
        lobby->notices[lobby->notice_count++] = notice;
    }
}

/* The match may begin before the lobby was ever seen, and spectators can still be invited. */
static void begin_battle(struct lobby *lobby)
{
    struct client *client = client_of(lobby);
    char line[sizeof(struct notice)];

    if (client_is_owner(client)) {
        text_format(line, sizeof line,
                    *client->hello.secret ? _("This is room %1$s, and its secret is %2$s.")
                                          : _("This is room %1$s."),
                    lobby->session->seat_token.code, client->hello.secret);
        match_source_notice(&client->source, "", line);
    }
    if ((client->room.rated || client->room.challenge) && !client->room.days)
        app_bell(lobby->screen.app);
    lobby->session = NULL;
    app_pop(&lobby->screen);
    battle_open(lobby->screen.app, &client->source);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct lobby *lobby = (struct lobby *)screen;
    struct client *client = client_of(lobby);
    struct match_source *source = &client->source;
    bool was_owner = lobby->menu.count > 0;
    int64_t due = source->ops->tick(source, now);

    screen->fd = source->fd;
    screen->wants_write = source->wants_write;
    if (source->game && !source->ended) {
        begin_battle(lobby);
        return now;
    }
    screen->waiting = client->stage == CLIENT_JOINED;
    if (shows_lobby(client)) /* or else they are left for the battle to show */
        take_notices(lobby);
    lobby->menu.count = client_is_owner(client) ? shared_rows(&client->room) + 1 : 0;
    if (!was_owner || lobby->menu.cursor >= lobby->menu.count)
        lobby->menu.cursor = max(lobby->menu.count - 1, 0);
    if (source->ended || (lobby->asked && app_has_focus(screen)))
        app_pop(screen);
    else if (client->stage == CLIENT_NEEDS_SECRET && !lobby->asked)
        ask_secret(lobby);
    return due;
}

static void close_lobby(struct screen *screen)
{
    struct lobby *lobby = (struct lobby *)screen;

    lobby_map_free(&lobby->map);
    if (lobby->session)
        client_of(lobby)->ops.close(&client_of(lobby)->source);
}

void lobby_open(struct app *app, struct session *session, bool only)
{
    static const struct screen_ops ops = {key, tick, lobby_draw, close_lobby};
    struct lobby *lobby = app_push(app, &ops, sizeof *lobby);

    lobby->screen.keymaps = KEYMAP_MENU | KEYMAP_ROOM;
    lobby->screen.copyable = true;
    lobby->screen.help = N_(
        "Send a friend one of the commands to paste. The match begins when every seat is taken, or "
        "when the host starts it without the open ones. Until then the host can seat the computer, "
        "make teams and set the clocks.");
    lobby->session = session;
    session_on_close(session, only ? end_only_session : end_one_session, app);
    ssh_target_invite(lobby->ways, &session->target, session->seat_token.code);
}

void lobby_join(struct app *app, const char *code)
{
    lobby_open(app,
               session_join(&(struct ssh_target){0}, code,
                            &(struct join_options){.name = app->settings.name}),
               false);
}

bool lobby_return(struct app *app, const char *path)
{
    char code[CODE_SIZE];

    if (!room_replay_code(code, path))
        return false;

    struct session *session =
        room_match_return(path, &(struct join_options){.name = app->settings.name});
    if (session)
        lobby_open(app, session, false);
    else
        app_notify(app, _("That match belongs to room %s, where no seat is waiting for you."),
                   code);
    return true;
}
