#include "screens/title/host_panel.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "host/results/listings.h"
#include "host/visitor.h"
#include "os/file.h"
#include "room/challenges/agenda.h"
#include "room/room_summary.h"
#include "room/transport/directory.h"
#include "screens/room/lobby.h"
#include "screens/title/challenge_list.h"
#include "screens/title/host_menus.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MESSAGE_BYTES = 64 << 10, MESSAGE_ROWS = 4, MOST_MATCHES = 3, MOST_ROOMS = 4 };

/* The rows that come last. Before them are the visitor's matches, the ways to one, and open rooms.
 */
static const struct {
    const char *label, *blurb;
    void (*choose)(struct app *app);
} entries[] = {
    {N_("Scores"), N_("The ladder, the best runs, and the dailies."), host_menus_scores},
    {N_("Recent matches"), N_("Watch what has been played here."), host_menus_recent},
    {N_("Watch an expedition"), N_("Follow a run as it is played."), host_menus_watch_run},
};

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

static struct host_row *add_row(struct host_panel *panel, const char *label, const char *blurb,
                                void (*choose)(struct app *app))
{
    struct host_row *row = &panel->rows[panel->menu.count++];

    *row = (struct host_row){.blurb = blurb, .choose = choose};
    text_format(row->label, sizeof row->label, "%s", label);
    return row;
}

static void add_match(struct host_panel *panel, const struct agenda_entry *entry)
{
    struct host_row *row = add_row(panel, "",
                                   entry->kind == AGENDA_ENDED ? N_("See how the match ended.")
                                                               : N_("Take your seat in this room."),
                                   NULL);
    bool is_room = entry->kind == AGENDA_ROOM;

    row->pressing = true;
    memcpy(row->code, entry->code, sizeof row->code);
    text_format(row->label, sizeof row->label,
                is_room                       ? _("Your turn in %s")
                : entry->kind == AGENDA_ENDED ? _("Your match with %s has ended")
                : entry->kind == AGENDA_LIVE  ? _("Your live match with %s")
                                              : _("Your turn against %s"),
                is_room ? entry->code : entry->name);
    if (is_room || entry->kind == AGENDA_OWN_TURN)
        text_format(row->note, sizeof row->note, is_room ? "%s" : _("%s left"),
                    is_room ? entry->name : agenda_describe(entry).left);
}

static void list_agenda(struct host_panel *panel)
{
    struct agenda agenda = {0};
    int waiting = 0;

    agenda_read(&agenda);
    for (size_t i = 0; i < agenda.count; i++)
        if (agenda_is_waiting(&agenda.entries[i]) && waiting++ < MOST_MATCHES)
            add_match(panel, &agenda.entries[i]);

    struct host_row *row = add_row(
        panel, _("Challenges"), N_("Duels with days for each turn, or live."), challenge_list_open);
    int own = agenda_count(&agenda, AGENDA_CHALLENGED), open = agenda_count(&agenda, AGENDA_OPEN);

    if (own > 0)
        text_format(row->note, sizeof row->note,
                    Q_("%d player challenges you", "%d players challenge you", own), own);
    else if (waiting > MOST_MATCHES)
        text_format(row->note, sizeof row->note,
                    Q_("%d more match waits", "%d more matches wait", waiting - MOST_MATCHES),
                    waiting - MOST_MATCHES);
    else if (open > 0)
        text_format(row->note, sizeof row->note,
                    Q_("%d is open to anyone", "%d are open to anyone", open), open);
    agenda_free(&agenda);
}

static void list_rooms(struct host_panel *panel, bool ask)
{
    struct host_row *anyone =
        visitor_is_guest()
            ? NULL
            : add_row(panel, _("Play anyone"), N_("A rated duel with the next person who asks."),
                      host_menus_play_anyone);
    size_t count = 0;
    struct room *rooms = ask ? directory_list(&count) : NULL;
    char players[ROOM_SUMMARY_SIZE];
    int listed = 0;

    for (const struct room *room = rooms; room && room < rooms + count; room++) {
        if (anyone && room->rated && room->phase == ROOM_LOBBY && !room->resumed)
            text_format(anyone->note, sizeof anyone->note, _("%s is waiting"), room->seats[0].name);
        if (room_summary_open_seats(room) == 0 || room->locked || listed++ >= MOST_ROOMS)
            continue;

        struct host_row *row = add_row(panel, "", N_("Take your seat in this room."), NULL);
        room_summary_players(players, room);
        memcpy(row->code, room->code, sizeof row->code);
        text_format(row->label, sizeof row->label, _("Room %s is waiting"), room->code);
        text_format(row->note, sizeof row->note, "%s", players);
    }
    free(rooms);
}

/* The cursor stays on its row or, if that has gone, returns to the top. */
void host_panel_refresh(struct host_panel *panel, bool rooms_too)
{
    const struct host_row chosen = panel->rows[panel->menu.cursor];

    read_message(panel);
    list_people(panel);
    panel->menu.count = panel->menu.cursor = 0;
    if (visitor_is_guest())
        add_row(panel, _("You are a guest: make a key"),
                N_("With a key you get a name, a rating and saved games."),
                host_menus_advise_guest);
    else
        list_agenda(panel);
    list_rooms(panel, rooms_too);
    for (int i = 0; i < COUNT_OF(entries); i++)
        add_row(panel, _(entries[i].label), entries[i].blurb, entries[i].choose);
    if (!visitor_is_guest())
        add_row(panel, _("Your name and keys"), N_("Your name, your keys and your record."),
                host_menus_account);
    for (int i = 0; i < panel->menu.count; i++)
        if (panel->rows[i].choose == chosen.choose && strcmp(panel->rows[i].code, chosen.code) == 0)
            panel->menu.cursor = i;
}

void host_panel_choose(struct host_panel *panel, struct app *app)
{
    const struct host_row *row = &panel->rows[panel->menu.cursor];

    if (row->choose)
        row->choose(app);
    else
        lobby_join(app, row->code);
}

const char *host_panel_blurb(const struct host_panel *panel)
{
    return _(panel->rows[panel->menu.cursor].blurb);
}

static void draw_entry(void *context, struct canvas *canvas, struct rect place, int index)
{
    const struct host_row *row = &((const struct host_panel *)context)->rows[index];
    int x = canvas_fit(canvas, place.x, place.y, place.width,
                       row->pressing ? pen_bold(INK_GOOD) : pen(INK_STRONG), row->label) +
            2;

    canvas_fit(canvas, x, place.y, place.x + place.width - x, pen(INK_ACCENT), row->note);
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
