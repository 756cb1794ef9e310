#include "screens/room/rooms.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "host/visitor.h"
#include "library/listing.h"
#include "library/store.h"
#include "library/summary_cache.h"
#include "os/clock.h"
#include "room/room_summary.h"
#include "screens/menus/setup.h"
#include "screens/room/lobby.h"

#include <stdlib.h>
#include <string.h>

enum { REFRESH_MS = 3000, MAX_SAVED = 12, LABEL_WIDTH = 24 };

/* A row for each room follows. */
enum { ROW_HOST, ROW_CODE, ROW_REOPEN, ROW_MACHINE, FIXED_ROWS };

/* Who may come in. Only a public host offers AUDIENCE_PUBLIC. */
enum { AUDIENCE_LISTED, AUDIENCE_UNLISTED, AUDIENCE_PUBLIC };

struct rooms_screen {
    struct screen screen;
    struct menu menu;
    struct ssh_target target;
    struct host_request request;
    enum { NOTHING, LISTING, OPENING } doing;
    int64_t refresh_at;
    struct room *rooms;
    size_t room_count;
    bool listed;
    struct error trouble; /* with the last list */
    struct error remark;  /* the last thing that ssh has said while it is awaited */

    /* What a dialog is asking about. */
    struct header header;
    struct ssh_target wanted;
    char code[CODE_SIZE];
    struct library library;
};

static void end_request(struct rooms_screen *rooms)
{
    if (rooms->doing != NOTHING)
        host_request_end(&rooms->request);
    rooms->doing = NOTHING;
    *rooms->remark.text = '\0';
    rooms->screen.fd = -1;
}

static void enter(void *context, int watch)
{
    struct rooms_screen *rooms = context;
    struct app *app = rooms->screen.app;

    rooms->refresh_at = 0;
    lobby_open(app,
               session_join(&rooms->wanted, rooms->code,
                            &(struct join_options){.name = app->settings.name, .watch = watch}),
               false);
}

static void ask_how(struct rooms_screen *rooms, bool seat_free)
{
    bool seated = seat_token_recall(rooms->code, &(struct ssh_target){0});
    const struct choice choices[] = {
        {_("Play"), seat_free && !seated ? _("take a seat") : _("return to your seat"), false,
         false},
        {_("Watch"), NULL, true, false}};
    char title[TITLE_SIZE];

    text_format(title, sizeof title, _("Room %s"), rooms->code);
    dialog_choose(rooms->screen.app, title, NULL, choices, COUNT_OF(choices), !seat_free && !seated,
                  enter, rooms);
}

/* Takes the one word that matters out of a pasted command, and the program's path if it has one. */
static void read_pasted(char word[COMMAND_LINE_SIZE], struct ssh_target *target, const char *text)
{
    static const char option[] = "--remote-program";
    char copy[COMMAND_LINE_SIZE], *end_request;

    *target = (struct ssh_target){0};
    *word = '\0';
    text_format(copy, sizeof copy, "%s", text);
    for (char *next = strtok_r(copy, " '", &end_request); next;
         next = strtok_r(NULL, " '", &end_request)) {
        if (strcmp(next, option) != 0)
            text_format(word, COMMAND_LINE_SIZE, "%s", next);
        else if ((next = strtok_r(NULL, " '", &end_request)))
            text_format(target->program, sizeof target->program, "%s", next);
        else
            break;
    }
}

static bool code_typed(void *context, const char *text, struct error *error)
{
    struct rooms_screen *rooms = context;
    char word[COMMAND_LINE_SIZE];

    read_pasted(word, &rooms->wanted, text);
    if (!ssh_target_read_room(&rooms->wanted, rooms->code, word, error))
        return false;
    if (!*rooms->wanted.host || rooms->screen.app->confined)
        rooms->wanted = rooms->target;
    ask_how(rooms, true);
    return true;
}

static bool machine_typed(void *context, const char *text, struct error *error)
{
    struct rooms_screen *rooms = context;
    char word[COMMAND_LINE_SIZE];
    struct ssh_target target;

    read_pasted(word, &target, text);
    if (!ssh_target_read_host(&target, word, error))
        return false;
    end_request(rooms);
    rooms->target = target;
    rooms->room_count = 0;
    rooms->listed = false;
    rooms->refresh_at = 0;
    return true;
}

static void open_room(struct rooms_screen *rooms, struct room_spec spec)
{
    spec.name = rooms->screen.app->settings.name;
    spec.aim_time = spec.header->aim_time > 0 ? spec.header->aim_time : -1;
    spec.shop_time = -1;
    end_request(rooms);
    host_request_open(&rooms->request, &rooms->target, &spec, false);
    rooms->doing = OPENING;
}

static void audience_chosen(void *context, int audience)
{
    struct rooms_screen *rooms = context;

    open_room(rooms, (struct room_spec){.header = &rooms->header,
                                        .unlisted = audience == AUDIENCE_UNLISTED,
                                        .public = audience == AUDIENCE_PUBLIC});
}

static void match_set_up(void *context, const struct header *header)
{
    const struct choice choices[] = {
        {_("Listed"),
         visitor_current() ? _("any visitor of this host") : _("anyone on the machine"),
         AUDIENCE_LISTED, false},
        {_("Unlisted"), _("only with its secret"), AUDIENCE_UNLISTED, false},
        {_("Public"), _("anyone, and the replay is published"), AUDIENCE_PUBLIC, false}};
    struct rooms_screen *rooms = context;
    int people = 0;

    header_free(&rooms->header);
    header_copy(&rooms->header, header);
    for (int slot = 0; slot < header->seat_count; slot++) {
        if (!*header->seats[slot].ai) {
            *rooms->header.seats[slot].name = '\0';
            people++;
        }
    }
    /* A room that its owner alone fills would start before anyone could be invited. */
    for (; people < 2 && rooms->header.seat_count < MAX_SEATS; people++)
        rooms->header.seats[rooms->header.seat_count++] = (struct seat){0};
    dialog_choose(rooms->screen.app, _("Who may come in?"), NULL, choices,
                  COUNT_OF(choices) - !visitor_is_member(), 0, audience_chosen, rooms);
}

static void saved_chosen(void *context, int index)
{
    struct rooms_screen *rooms = context;
    const char *path = rooms->library.entries[index].path;
    struct error notice, error;
    struct game *game = store_load(path, &notice, &error);

    if (game)
        open_room(rooms, (struct room_spec){.header = &game->header, .game = game, .file = path});
    else
        app_notify(rooms->screen.app, "%s", library_brief(error.text));
    game_free(game);
}

static void choose_saved(struct rooms_screen *rooms)
{
    struct choice choices[MAX_SAVED];
    char labels[MAX_SAVED][LISTING_SIZE], notes[MAX_SAVED][LISTING_SIZE];
    struct error error;
    int count = 0;

    library_free(&rooms->library);
    library_find(&rooms->library, &error);
    library_recall(&rooms->library);
    for (size_t i = 0; i < rooms->library.count && count < MAX_SAVED; i++) {
        struct library_entry *entry = &rooms->library.entries[i];

        library_read(entry);
        if (entry->problem || entry->finished || library_in_play(entry))
            continue;
        listing_players(labels[count], &entry->header);
        listing_result(notes[count], entry);
        choices[count] = (struct choice){labels[count], notes[count], (int)i, false};
        count++;
    }
    summary_cache_save(&rooms->library);
    if (count > 0)
        dialog_choose(rooms->screen.app, _("Reopen a match"), NULL, choices, count, 0, saved_chosen,
                      rooms);
    else
        app_notify(rooms->screen.app, _("No unfinished match is waiting."));
}

static void choose(struct rooms_screen *rooms, int row)
{
    struct app *app = rooms->screen.app;

    if (row == ROW_HOST) {
        setup_open(app, _("Host a room: each person is a seat"), match_set_up, rooms);
    } else if (row == ROW_CODE) {
        dialog_prompt(app, &(struct prompt){.label = app->confined ? _("The room's code")
                                                                   : _("CODE, or user@host:CODE"),
                                            .entered = code_typed,
                                            .context = rooms});
    } else if (row == ROW_REOPEN) {
        choose_saved(rooms);
    } else if (row == ROW_MACHINE && app->confined) {
        rooms->refresh_at = 0;
    } else if (row == ROW_MACHINE) {
        dialog_prompt(app, &(struct prompt){.label = _("user@host, or nothing for this machine"),
                                            .text = rooms->target.host,
                                            .entered = machine_typed,
                                            .context = rooms});
    } else {
        const struct room *room = &rooms->rooms[row - FIXED_ROWS];

        rooms->wanted = rooms->target;
        text_format(rooms->code, sizeof rooms->code, "%s", room->code);
        ask_how(rooms, room_summary_open_seats(room) > 0);
    }
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct rooms_screen *rooms = (struct rooms_screen *)screen;
    enum menu_result result = menu_key(&rooms->menu, key, action);

    if (result == MENU_BACK && rooms->doing == OPENING)
        end_request(rooms);
    else if (result == MENU_BACK)
        app_pop(screen);
    else if (result == MENU_CHOSEN && rooms->doing != OPENING)
        choose(rooms, rooms->menu.cursor);
}

/*
 * The cursor stays with its room. Another machine is not asked again by itself: that takes a login.
 */
static void take_list(struct rooms_screen *rooms, int64_t now)
{
    struct host_request *request = &rooms->request;
    int index = rooms->menu.cursor - FIXED_ROWS;

    for (size_t i = 0; index >= 0 && i < request->room_count; i++)
        if (strcmp(request->rooms[i].code, rooms->rooms[index].code) == 0)
            rooms->menu.cursor = FIXED_ROWS + (int)i;
    free(rooms->rooms);
    rooms->rooms = request->rooms;
    rooms->room_count = request->room_count;
    request->rooms = NULL;
    rooms->listed = true;
    error_set(&rooms->trouble, "%s", request->failed ? request->error.text : "");
    rooms->refresh_at = *rooms->target.host ? CLOCK_NEVER : now + REFRESH_MS;
}

static void take_room(struct rooms_screen *rooms)
{
    struct app *app = rooms->screen.app;

    rooms->refresh_at = 0;
    if (!host_request_has_room(&rooms->request))
        app_notify(app, "%s", library_brief(rooms->request.error.text));
    else
        lobby_open(app,
                   session_enter_opened(&rooms->request,
                                        &(struct join_options){.name = app->settings.name}),
                   false);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct rooms_screen *rooms = (struct rooms_screen *)screen;
    bool watched = app_has_focus(screen) && !screen->app->idle;

    if (rooms->doing == NOTHING && watched && now >= rooms->refresh_at) {
        host_request_list(&rooms->request, &rooms->target, false);
        rooms->doing = LISTING;
    }
    if (rooms->doing != NOTHING && host_request_step(&rooms->request)) {
        if (rooms->doing == LISTING)
            take_list(rooms, now);
        else
            take_room(rooms);
        end_request(rooms);
    }
    rooms->menu.count = FIXED_ROWS + (int)rooms->room_count;
    rooms->menu.cursor = min(rooms->menu.cursor, rooms->menu.count - 1);
    if (rooms->doing == NOTHING)
        return watched ? rooms->refresh_at : CLOCK_NEVER;
    screen->fd = rooms->request.child.fd;
    screen->wants_write = queue_size(&rooms->request.wire.out) > 0;
    while (link_remark(&rooms->request.child, &rooms->request.remarks, &rooms->remark))
        continue;
    return now + LINK_REMARK_MS;
}

static void draw_room(const struct room *room, struct canvas *canvas, struct rect row)
{
    char state[ROOM_SUMMARY_SIZE], players[ROOM_SUMMARY_SIZE];

    room_summary_state(state, room);
    room_summary_players(players, room);
    canvas_fit(canvas, row.x, row.y, CODE_LENGTH + 1, pen_bold(INK_ACCENT), room->code);
    canvas_fit(canvas, row.x + CODE_LENGTH + 2, row.y, LABEL_WIDTH - CODE_LENGTH - 3,
               pen(room_summary_open_seats(room) ? INK_GOOD : INK_TEXT), state);
    canvas_fit(canvas, row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH, pen(INK_TEXT), players);
}

static void draw_row(void *context, struct canvas *canvas, struct rect row, int index)
{
    static const char *const texts[FIXED_ROWS][2] = {
        [ROW_HOST] = {N_("Host a room"), N_("and get an invitation to send")},
        [ROW_CODE] = {N_("Enter a code"), N_("or paste an invitation")},
        [ROW_REOPEN] = {N_("Reopen a match"), N_("that was adjourned or cut short")},
        [ROW_MACHINE] = {N_("Rooms on"), N_("this machine")},
    };
    const struct rooms_screen *rooms = context;

    if (index >= FIXED_ROWS) {
        draw_room(&rooms->rooms[index - FIXED_ROWS], canvas, row);
        return;
    }
    canvas_text(canvas, row.x, row.y, pen(INK_STRONG), _(texts[index][0]));
    canvas_fit(canvas, row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH, pen(INK_DIM),
               index == ROW_MACHINE && *rooms->target.host ? rooms->target.host
                                                           : _(texts[index][1]));
}

static void draw_status(const struct rooms_screen *rooms, struct canvas *canvas, struct rect area)
{
    int index = rooms->menu.cursor - FIXED_ROWS;
    char text[2 * sizeof(struct error)] = "";
    bool failed = rooms->listed && *rooms->trouble.text && rooms->doing != OPENING;

    if (*rooms->remark.text)
        text_format(text, sizeof text, "ssh: %s", rooms->remark.text);
    else if (rooms->doing == OPENING)
        text_format(text, sizeof text, _("Opening the room..."));
    else if (!rooms->listed)
        text_format(text, sizeof text, _("Looking..."));
    else if (failed)
        text_format(text, sizeof text,
                    *rooms->target.host ? _("%s. If ssh has questions to ask, join from the shell.")
                                        : "%s",
                    rooms->trouble.text);
    else if (index >= 0)
        room_summary_match(text, &rooms->rooms[index]);
    else if (rooms->room_count == 0)
        text_format(text, sizeof text, _("No room is open there just now."));
    prose_draw(canvas, area, pen(failed ? INK_BAD : INK_DIM), text, 0);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("choose")},
                                        {ACTION_UP, ACTION_DOWN, N_("move")},
                                        {ACTION_BACK, ACTION_NONE, N_("back")},
                                        {ACTION_HELP, ACTION_NONE, N_("help")}};
    struct rooms_screen *rooms = (struct rooms_screen *)screen;
    struct rect area =
        canvas_panel(canvas, min(canvas->width - 4, 100), min(canvas->height - 2, 30), _("Rooms"));

    (void)now;
    menu_draw(&rooms->menu, canvas, (struct rect){area.x, area.y + 1, area.width, area.height - 6},
              draw_row, rooms);
    draw_status(
        rooms, canvas,
        (struct rect){area.x + MENU_INDENT, area.y + area.height - 4, area.width - MENU_INDENT, 3});
    hints_draw(screen->app, canvas, last_row(area), hints, COUNT_OF(hints));
}

static void close_rooms(struct screen *screen)
{
    struct rooms_screen *rooms = (struct rooms_screen *)screen;

    end_request(rooms);
    free(rooms->rooms);
    header_free(&rooms->header);
    library_free(&rooms->library);
}

void rooms_open(struct app *app)
{
    static const struct screen_ops ops = {key, tick, draw, close_rooms};
    struct rooms_screen *rooms = app_push(app, &ops, sizeof *rooms);

    rooms->screen.keymaps = KEYMAP_MENU;
    rooms->screen.help =
        N_("A room is a match that friends join from their own terminals, on this "
           "machine or over SSH. It goes on if you drop out, and keeps your seat.");
    rooms->menu.count = FIXED_ROWS;
}
