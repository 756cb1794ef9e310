#include "screens/title/host_panel.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "host/results/listings.h"
#include "host/visitor.h"
#include "os/file.h"
#include "room/room_summary.h"
#include "room/transport/directory.h"
#include "screens/room/lobby.h"
#include "screens/title/host_menus.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MESSAGE_BYTES = 64 << 10, MESSAGE_ROWS = 4 };

/* The matches in which it is the visitor's turn, and then the open rooms, follow the first. */
static const struct {
    const char *label, *blurb;
    void (*choose)(struct app *app);
} entries[] = {
    {N_("Play anyone"), N_("A rated duel with the next person who asks."), host_menus_play_anyone},
    {N_("Scores"), N_("The ladder, the best runs, and today's daily run."), host_menus_scores},
    {N_("Recent matches"), N_("Watch what has been played here."), host_menus_recent},
    {N_("Watch an expedition"), N_("Follow a run as it is played."), host_menus_watch_run},
    {N_("Your name and keys"), N_("Change your name, or link a second key."), host_menus_account},
};

/* The turn or the room that a row is of; or else NULL, and `*index` is then in `entries`. */
static const struct waiting_turn *room_at(const struct host_panel *panel, int *index)
{
    int place = *index - 1, count = panel->turn_count + panel->room_count;

    if (place >= 0 && place < count)
        return place < panel->turn_count ? &panel->turns[place]
                                         : &panel->rooms[place - panel->turn_count];
    *index -= place < 0 ? 0 : count;
    return NULL;
}

static void read_message(struct host_panel *panel)
{
    const char *path = visitor_current()->motd;
    char line[HOST_PANEL_TEXT], *rest;
    struct error ignored;
    size_t size;
    char *text = *path ? file_read(path, MAX_MESSAGE_BYTES, &size, &ignored) : NULL;

    *panel->message = '\0';
    for (char *tab = text; tab && (tab = strchr(tab, '\t'));)
        *tab = ' ';
    for (char *next = text ? strtok_r(text, "\r\n", &rest) : NULL; next;
         next = strtok_r(NULL, "\r\n", &rest)) {
        text_clean(line, sizeof line, next + (strncmp(next, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0));
        text_append(panel->message, sizeof panel->message, "%s%s", *panel->message ? "\n" : "",
                    line);
    }
    free(text);
}

static void list_people(struct host_panel *panel)
{
    json_t *who = listings_who(), *row;
    char names[HOST_PANEL_TEXT] = "";
    size_t i;

    json_array_foreach (who, i, row)
        text_append(names, sizeof names, "%s%s", i ? ", " : "",
                    json_string_value(json_object_get(row, "name")));
    text_format(panel->who, sizeof panel->who, _("On now (%1$d): %2$s"), (int)json_array_size(who),
                names);
    json_decref(who);
}

static void list_rooms(struct host_panel *panel)
{
    size_t count;
    struct room *rooms = directory_list(&count);
    char players[ROOM_SUMMARY_SIZE];

    panel->room_count = 0;
    *panel->waiting = '\0';
    for (const struct room *room = rooms; room && room < rooms + count; room++) {
        if (room->rated && room->phase == ROOM_LOBBY && !room->resumed)
            text_format(panel->waiting, sizeof panel->waiting, "%s", room->seats[0].name);
        if (room_summary_open_seats(room) == 0 || room->locked ||
            panel->room_count == HOST_PANEL_ROOMS)
            continue;
        room_summary_players(players, room);
        text_format(panel->rooms[panel->room_count].code, CODE_SIZE, "%s", room->code);
        text_format(panel->rooms[panel->room_count++].players, sizeof panel->rooms->players, "%s",
                    players);
    }
    free(rooms);
}

void host_panel_refresh(struct host_panel *panel, bool rooms_too)
{
    int before = panel->turn_count + panel->room_count;

    read_message(panel);
    list_people(panel);
    panel->turn_count = turns_list(panel->turns);
    if (rooms_too)
        list_rooms(panel);
    panel->menu.count = COUNT_OF(entries) + panel->turn_count + panel->room_count;
    if (panel->menu.cursor > before)
        panel->menu.cursor += panel->turn_count + panel->room_count - before;
    panel->menu.cursor = min(panel->menu.cursor, panel->menu.count - 1);
}

void host_panel_choose(struct host_panel *panel, struct app *app)
{
    int index = panel->menu.cursor;
    const struct waiting_turn *room = room_at(panel, &index);

    if (room)
        lobby_open(app,
                   session_join(&(struct ssh_target){0}, room->code,
                                &(struct join_options){.name = app->settings.name}),
                   false);
    else
        entries[index].choose(app);
}

const char *host_panel_blurb(const struct host_panel *panel)
{
    int index = panel->menu.cursor;

    return room_at(panel, &index) ? _("Take your seat in this room.") : _(entries[index].blurb);
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct host_panel *panel = context;
    bool turn = index > 0 && index <= panel->turn_count;
    const struct waiting_turn *room = room_at(panel, &index);
    char label[HOST_PANEL_TEXT], note[HOST_PANEL_TEXT] = "";

    text_format(label, sizeof label,
                !room  ? "%s"
                : turn ? _("Your turn in %s")
                       : _("Room %s is waiting"),
                room ? room->code : _(entries[index].label));
    if (room || (index == 0 && *panel->waiting))
        text_format(note, sizeof note, room ? "%s" : _("%s is waiting"),
                    room ? room->players : panel->waiting);

    int x = canvas_fit(canvas, row.x, row.y, row.width, turn ? pen_bold(INK_GOOD) : pen(INK_STRONG),
                       label) +
            2;
    canvas_fit(canvas, x, row.y, row.x + row.width - x, pen(INK_ACCENT), note);
}

void host_panel_draw(struct host_panel *panel, struct canvas *canvas, struct rect area)
{
    int width = area.width - 4,
        message = *panel->message ? min(prose_height(panel->message, width), MESSAGE_ROWS) : 0;
    int height = min(message + panel->menu.count + 4, area.height);
    struct rect box = {area.x, area.y + area.height - height, area.width, height};
    struct rect list = {box.x + 1, box.y + message + 3, box.width - 2, height - message - 4};

    canvas_fill(canvas, box, pen_on(INK_TEXT, INK_PANEL), ' ');
    canvas_frame(canvas, box, pen(INK_FAINT), _("This host"));
    prose_draw(canvas, (struct rect){box.x + 2, box.y + 1, width, message}, pen(INK_TEXT),
               panel->message, 0);
    if (prose_height(panel->message, width) > MESSAGE_ROWS)
        canvas_text(canvas, box.x + 2 + width, box.y + message, pen(INK_DIM), "…");
    canvas_fit(canvas, box.x + 2, box.y + 1 + message, width, pen(INK_DIM), panel->who);
    menu_draw(&panel->menu, canvas, list, draw_entry, panel);
}
