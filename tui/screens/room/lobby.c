#include "screens/room/lobby.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "format/translations.h"
#include "game/content.h"
#include "game/match_setup.h"
#include "game/own_files.h"
#include "os/clock.h"
#include "room/client/room_match.h"
#include "room/replay_id.h"
#include "room/room_summary.h"
#include "screens/battle/battle.h"
#include "screens/menus/mode_menus.h"
#include "screens/menus/people.h"
#include "screens/room/lobby_map.h"
#include "view/player_style.h"

#include <string.h>

enum { MARGIN = 2, LABEL_WIDTH = 17, NAME_WIDTH = 33, MAX_LINES = 32 };

enum row { ROW_SEAT, ROW_AIM, ROW_SHOP, ROW_START };

struct lobby {
    struct screen screen;
    struct session *session; /* NULL once the battle has it */
    struct menu menu;
    struct name_list opponents; /* offered by the dialog that is open */
    struct invitation ways[INVITE_WAYS];
    struct notice notices[MAX_LINES];
    int notice_count;
    struct lobby_map map;
    int secrets_tried;
    bool asked; /* for the secret, this time round */
};

static struct client *client_of(const struct lobby *lobby)
{
    return &lobby->session->client;
}

/* The rows that everyone sees: the seats and the clocks. The owner has ROW_START after them. */
static int shared_rows(const struct room *room)
{
    return room->seat_count + (room->no_shop ? 1 : 2);
}

static enum row row_at(const struct room *room, int index)
{
    if (index <= room->seat_count)
        return index < room->seat_count ? ROW_SEAT : ROW_AIM;
    return index < shared_rows(room) ? ROW_SHOP : ROW_START;
}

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

static bool awaits_anyone(const struct client *client)
{
    return client->room.rated && !client->room.resumed && client->slot != NOBODY;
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

static bool shows_lobby(const struct client *client)
{
    return client->room.seat_count > 0 && client->room.phase == ROOM_LOBBY && !client->room.days;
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

static void draw_seat(const struct client *client, struct canvas *canvas, struct rect row, int slot)
{
    static const char *const notes[] = {[PRESENCE_OPEN] = N_("open"),
                                        [PRESENCE_HERE] = "",
                                        [PRESENCE_AWAY] = N_("away"),
                                        [PRESENCE_STAND_IN] = N_("away"),
                                        [PRESENCE_COMPUTER] = N_("computer")};
    const struct room_seat *seat = &client->room.seats[slot];
    bool taken = seat->presence == PRESENCE_HERE || seat->presence == PRESENCE_COMPUTER;
    int x = canvas_printf(canvas, row.x, row.y, pen(player_style_ink(slot)), "%s ",
                          player_style_shape(slot));
    char note[TITLE_SIZE];

    canvas_fit(
        canvas, x, row.y, NAME_WIDTH - 3, taken ? pen_bold(player_style_ink(slot)) : pen(INK_DIM),
        *seat->name ? translations_name(seat->name, *seat->ai).text : _("waiting for a friend"));
    x = row.x + NAME_WIDTH;
    if (seat->team)
        x = canvas_printf(canvas, x, row.y, pen(INK_STRONG), _("team %c  "), 'A' + seat->team - 1);
    text_format(note, sizeof note, "%s",
                slot == client->slot ? _("you") : _(notes[seat->presence]));
    if (slot == client->room.owner)
        text_append(note, sizeof note, "%s%s", *note ? ", " : "", _("host"));
    canvas_text(canvas, x, row.y, pen(INK_DIM), note);
}

static void draw_row(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct client *client = client_of(context);
    enum row which = row_at(&client->room, index);
    int seconds = which == ROW_AIM ? client->room.aim_time : client->room.shop_time;

    if (which == ROW_SEAT) {
        draw_seat(client, canvas, row, index);
    } else if (which == ROW_START) {
        canvas_text(canvas, row.x, row.y, pen_bold(INK_GOOD), _("Start now"));
        canvas_text(canvas, row.x + NAME_WIDTH, row.y, pen(INK_DIM),
                    client->room.resumed ? _("or wait until all are back")
                                         : _("or wait until it is full"));
    } else {
        canvas_text(canvas, row.x, row.y, pen(INK_TEXT),
                    which == ROW_AIM ? _("Time to aim") : _("Time to shop"));
        if (seconds)
            canvas_printf(canvas, row.x + NAME_WIDTH, row.y, pen(INK_STRONG), _("%d s"), seconds);
        else
            canvas_text(canvas, row.x + NAME_WIDTH, row.y, pen(INK_STRONG), _("no limit"));
    }
}

/*
 * Draws one way to join, and returns the row after it. Nothing is framed, so that commands copy
 * cleanly.
 */
static int draw_way(struct canvas *canvas, int y, const char *label, const char *text)
{
    int x = MARGIN + MENU_INDENT, width = max(LABEL_WIDTH, text_width(label) + 1);

    canvas_text(canvas, x, y, pen(INK_DIM), label);
    if (x + width + text_width(text) <= canvas->width)
        x += width;
    else
        x = 0, y++;
    return y +
           prose_draw(canvas, (struct rect){x, y, canvas->width - x, 3}, pen(INK_STRONG), text, 0);
}

static int draw_invitation(const struct lobby *lobby, struct canvas *canvas, int y)
{
    const char *secret = client_of(lobby)->hello.secret;

    canvas_text(canvas, MARGIN, y++, pen_bold(INK_ACCENT), _("Invite a friend"));
    for (int way = 0; way < INVITE_WAYS; way++)
        if (lobby->ways[way].when)
            y = draw_way(canvas, y, lobby->ways[way].when, lobby->ways[way].command);
    return *secret ? draw_way(canvas, y, _("the secret"), secret) : y;
}

static int draw_waiting(struct canvas *canvas, int y)
{
    canvas_text(canvas, MARGIN, y, pen_bold(INK_ACCENT), _("Waiting for an opponent"));
    return y + 2 +
           prose_draw(canvas, (struct rect){MARGIN, y + 2, min(canvas->width - 2 * MARGIN, 76), 6},
                      pen(INK_TEXT),
                      _("The next person who asks to play anyone gets the other seat, and the "
                        "duel begins at once. You can practise until then. It is rated: there is "
                        "no pause, and whoever stays away for two minutes loses."),
                      0);
}

static int draw_awaited(const struct client *client, struct canvas *canvas, int y)
{
    canvas_printf(canvas, MARGIN, y, pen_bold(INK_ACCENT), _("Waiting for %s"),
                  client->room.seats[!client->slot].name);
    return y + 2 +
           prose_draw(canvas, (struct rect){MARGIN, y + 2, min(canvas->width - 2 * MARGIN, 76), 6},
                      pen(INK_TEXT),
                      _("The duel begins when you are both here, and is dropped if that takes a "
                        "day. Then there is no pause, and whoever stays away for two minutes "
                        "loses."),
                      0);
}

static int draw_seats(struct lobby *lobby, struct canvas *canvas, int y)
{
    const struct room *room = &client_of(lobby)->room;
    struct rect area = {
        MARGIN, y + 1, min(canvas->width - 2 * MARGIN, 76),
        min(shared_rows(room) + client_is_owner(client_of(lobby)), canvas->height - y - 2)};
    int x = canvas_text(canvas, MARGIN, y, pen_bold(INK_ACCENT), _("Seats"));

    if (room->watchers)
        canvas_printf(canvas, x, y, pen(INK_DIM), _("  and %d watching"), room->watchers);
    if (lobby->menu.count > 0)
        menu_draw(&lobby->menu, canvas, area, draw_row, lobby);
    for (int i = 0; lobby->menu.count == 0 && i < area.height; i++)
        draw_row(lobby, canvas, (struct rect){area.x + MENU_INDENT, area.y + i, area.width, 1}, i);
    return area.y + area.height;
}

/* The line of a notice: who sent it, if anybody, and its text. */
struct notice_line {
    char text[sizeof(struct notice) + 2];
};

static struct notice_line line_of(const struct notice *notice)
{
    struct notice_line line;

    text_format(line.text, sizeof line.text, "%s%s%s", notice->from, *notice->from ? ": " : "",
                notice->text);
    return line;
}

/* Draws as many of the latest notices as fit in `area`, each wrapped. */
static void draw_notices(const struct lobby *lobby, struct canvas *canvas, struct rect area)
{
    int first = lobby->notice_count, rows = 0;

    while (first > 0 && (rows += prose_height(line_of(&lobby->notices[first - 1]).text,
                                              area.width)) <= area.height)
        first--;
    for (int i = max(min(first, lobby->notice_count - 1), 0);
         i < lobby->notice_count && area.height > 0; i++) {
        const struct notice *notice = &lobby->notices[i];
        struct notice_line line = line_of(notice);

        rows = prose_height(line.text, area.width);
        prose_draw(canvas, area, pen(*notice->from ? INK_TEXT : INK_DIM), line.text, 0);
        if (text_width(notice->from) < area.width)
            canvas_text(canvas, area.x, area.y, pen_bold(INK_STRONG), notice->from);
        area.y += rows;
        area.height -= rows;
    }
}

static void draw_hints(const struct lobby *lobby, struct canvas *canvas)
{
    const struct client *client = client_of(lobby);
    enum row row = row_at(&client->room, lobby->menu.cursor);
    int count = 0;
    struct hint hints[7];

    if (client_is_owner(client) && row == ROW_START)
        hints[count++] = (struct hint){ACTION_CHOOSE, ACTION_NONE, N_("start")};
    else if (client_is_owner(client))
        hints[count++] =
            (struct hint){ACTION_LEFT, ACTION_RIGHT, row == ROW_SEAT ? N_("team") : N_("change")};
    if (client_is_owner(client) && row == ROW_SEAT &&
        client->room.seats[lobby->menu.cursor].presence != PRESENCE_HERE)
        hints[count++] = (struct hint){ACTION_CHOOSE, ACTION_NONE, N_("who sits here")};
    if (awaits_anyone(client))
        hints[count++] = (struct hint){ACTION_CHOOSE, ACTION_NONE, N_("practise")};
    hints[count++] = (struct hint){ACTION_CHAT, ACTION_NONE, N_("chat")};
    if (client->ops.say_to_team)
        hints[count++] = (struct hint){ACTION_TEAM_CHAT, ACTION_NONE, N_("team chat")};
    if (!awaits_anyone(client))
        hints[count++] = (struct hint){ACTION_PEOPLE, ACTION_NONE, N_("people")};
    hints[count++] = (struct hint){ACTION_BACK, ACTION_NONE, N_("leave")};
    hints[count++] = (struct hint){ACTION_HELP, ACTION_NONE, N_("help")};
    hints_draw(lobby->screen.app, canvas,
               (struct rect){MARGIN, canvas->height - 1, canvas->width - 2 * MARGIN, 1}, hints,
               count);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct lobby *lobby = (struct lobby *)screen;
    const struct client *client = client_of(lobby);
    const struct room *room = &client->room;
    char summary[ROOM_SUMMARY_SIZE];

    (void)now;
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, pen_on(INK_TEXT, INK_BAR), ' ');

    int x = canvas_printf(canvas, MARGIN, 0, pen_bold(INK_STRONG), _("Room %s  "),
                          lobby->session->seat_token.code);
    if (!shows_lobby(client)) {
        canvas_centre(canvas, (struct rect){0, canvas->height / 2, canvas->width, 1}, pen(INK_DIM),
                      room->seat_count ? _("Catching up with the match...") : _("Connecting..."));
        return;
    }
    room_summary_match(summary, room);
    bool watching = client->slot == NOBODY && !*client->source.banner;
    int right = canvas_right(canvas, canvas->width - MARGIN, 0, pen_bold(INK_ACCENT),
                             watching ? _("watching") : client->source.banner);
    canvas_fit(canvas, x, 0, right - x - 1, pen(INK_TEXT), summary);
    int y = awaits_anyone(client) ? draw_waiting(canvas, 2)
            : room->challenge && client->slot != NOBODY
                ? draw_awaited(client, canvas, 2)
                : draw_seats(lobby, canvas, draw_invitation(lobby, canvas, 2) + 1);
    struct rect spare = {canvas->width / 3, y + 1, canvas->width - canvas->width / 3 - MARGIN,
                         canvas->height - y - 2};
    int map_width = lobby_map_draw(&lobby->map, room, canvas, spare);

    draw_notices(
        lobby, canvas,
        (struct rect){MARGIN, y + 1, canvas->width - 2 * MARGIN - map_width - 1, spare.height});
    draw_hints(lobby, canvas);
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
    static const struct screen_ops ops = {key, tick, draw, close_lobby};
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
