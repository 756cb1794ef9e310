/* Draws the lobby: the invitation, the seats, the map and the chat. */
#include "screens/room/lobby_state.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "format/translations.h"
#include "room/room_summary.h"
#include "view/player_style.h"

enum { MARGIN = 2, LABEL_WIDTH = 17, NAME_WIDTH = 33 };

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

void lobby_draw(struct screen *screen, struct canvas *canvas, int64_t now)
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
