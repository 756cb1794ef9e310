#include "screens/title/challenge_list.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "host/visitor.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "room/challenges/agenda.h"
#include "room/challenges/challenges.h"
#include "screens/room/lobby.h"
#include "screens/title/challenge_form.h"

#include <string.h>

enum { MARGIN = 1, WIDEST = 96, REFRESH_MS = 2000 };
/* Where the columns of a row end or begin, after that of the name. */
enum { RATING_END = 21, STATE_AT = 23, TERMS_AT = 39 };
enum { ACCEPT, DECLINE, WITHDRAW };

/* The menu has a row for each entry of the agenda, and a last one that makes a challenge. */
struct challenge_list {
    struct screen screen;
    struct menu menu;
    struct agenda agenda;
    struct agenda_entry in_question; /* of the dialog that is open */
    int64_t refresh_at;
};

static const struct {
    enum ink ink;
    const char *verb;
} looks[AGENDA_KINDS] = {
    [AGENDA_LIVE] = {INK_GOOD, N_("play")},
    [AGENDA_OWN_TURN] = {INK_GOOD, N_("play")},
    [AGENDA_ROOM] = {INK_GOOD, N_("play")},
    [AGENDA_ENDED] = {INK_GOOD, N_("see the end")},
    [AGENDA_CHALLENGED] = {INK_ACCENT, N_("accept or decline")},
    [AGENDA_OPEN] = {INK_ACCENT, N_("accept")},
    [AGENDA_THEIR_TURN] = {INK_DIM, N_("look")},
    [AGENDA_SENT] = {INK_DIM, N_("withdraw")},
    [AGENDA_DECLINED] = {INK_DIM, NULL},
};

static const struct agenda_entry *entry_at(const struct challenge_list *list, int row)
{
    return (size_t)row < list->agenda.count ? &list->agenda.entries[row] : NULL;
}

static bool is_live_offer(const struct agenda_entry *entry)
{
    return entry->kind == AGENDA_SENT && !entry->terms.days;
}

/* The index in `agenda` of the same match or the same challenge as `entry`, or -1. */
static int row_of(const struct agenda *agenda, const struct agenda_entry *entry)
{
    for (size_t i = 0; agenda->entries && i < agenda->count; i++) {
        const struct agenda_entry *other = &agenda->entries[i];

        if (strcmp(other->code, entry->code) == 0 && strcmp(other->visitor, entry->visitor) == 0 &&
            (*entry->code || other->kind == entry->kind))
            return (int)i;
    }
    return -1;
}

/* Whoever waits here for an answer to a live challenge is taken to its room as soon as it comes. */
static void refresh(struct challenge_list *list)
{
    struct agenda before = list->agenda;
    const struct agenda_entry *chosen = entry_at(list, list->menu.cursor);
    bool waited = list->screen.waiting;

    list->agenda = (struct agenda){0};
    agenda_read(&list->agenda);
    list->menu.count = (int)list->agenda.count + 1;
    list->menu.cursor = chosen ? max(row_of(&list->agenda, chosen), 0) : (int)list->agenda.count;
    list->screen.waiting = false;
    for (int row = 0; entry_at(list, row); row++) {
        const struct agenda_entry *entry = entry_at(list, row);

        list->screen.waiting |= is_live_offer(entry);
        if (waited && entry->kind == AGENDA_LIVE && row_of(&before, entry) < 0) {
            waited = false;
            app_bell(list->screen.app);
            lobby_join(list->screen.app, entry->code);
        }
    }
    agenda_free(&before);
}

static void answered(void *context, int answer)
{
    struct challenge_list *list = context;
    const char *other = list->in_question.visitor;
    char own[LABEL_SIZE], code[CODE_SIZE];
    struct error error;

    memcpy(own, visitor_current()->id, sizeof own);
    list->screen.waiting = false;
    if (!(answer == ACCEPT    ? challenges_accept(other, own, code, &error)
          : answer == DECLINE ? challenges_decline(other, own, &error)
                              : challenges_withdraw(own, other, &error)))
        app_notify(list->screen.app, "%s", error.text);
    else if (answer == ACCEPT)
        lobby_join(list->screen.app, code);
}

static void ask(struct challenge_list *list, const struct agenda_entry *entry)
{
    struct agenda_words words = agenda_describe(entry);
    const struct choice choices[] = {
        [ACCEPT] = {_("Accept"), _("and choose your class"), ACCEPT, false},
        [DECLINE] = {_("Decline"), NULL, DECLINE, false},
        [WITHDRAW] = {_("Withdraw the challenge"), NULL, WITHDRAW, false},
    };

    list->in_question = *entry;
    dialog_choose(list->screen.app, words.name, words.terms,
                  &choices[entry->kind == AGENDA_SENT ? WITHDRAW : ACCEPT],
                  entry->kind == AGENDA_CHALLENGED ? 2 : 1, 0, answered, list);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct challenge_list *list = (struct challenge_list *)screen;
    enum menu_result result = menu_key(&list->menu, key, action);
    const struct agenda_entry *entry = entry_at(list, list->menu.cursor);

    if (result == MENU_BACK)
        app_pop(screen);
    if (result != MENU_CHOSEN)
        return;
    if (!entry)
        challenge_form_open(screen->app, "");
    else if (*entry->code)
        lobby_join(screen->app, entry->code);
    else if (looks[entry->kind].verb)
        ask(list, entry);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct challenge_list *list = (struct challenge_list *)screen;

    if (!app_has_focus(screen)) {
        list->refresh_at = 0;
        return CLOCK_NEVER;
    }
    if (now >= list->refresh_at) {
        refresh(list);
        list->refresh_at = now + REFRESH_MS;
    }
    return list->refresh_at;
}

static void draw_row(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct agenda_entry *entry = entry_at(context, index);

    if (!entry) {
        canvas_text(canvas, row.x, row.y, pen_bold(INK_STRONG), _("Make a challenge"));
        return;
    }

    struct agenda_words words = agenda_describe(entry);
    bool waiting = agenda_is_waiting(entry);
    bool pressing =
        entry->kind == AGENDA_OWN_TURN && entry->deadline - calendar_now() < DAY_SECONDS / 2;
    enum ink ink = looks[entry->kind].ink;
    char rating[KEY_SIZE];

    text_format(rating, sizeof rating, "%d", entry->rating);
    canvas_fit(canvas, row.x, row.y, entry->rating ? RATING_END - 5 : RATING_END, pen(INK_STRONG),
               words.name);
    if (entry->rating)
        canvas_right(canvas, row.x + RATING_END, row.y, pen(INK_DIM), rating);
    canvas_fit(canvas, row.x + STATE_AT, row.y, TERMS_AT - STATE_AT - 1,
               waiting ? pen_bold(ink) : pen(ink), words.state);

    int end = canvas_right(canvas, row.x + row.width, row.y,
                           pen(pressing  ? INK_BAD
                               : waiting ? INK_TEXT
                                         : INK_DIM),
                           words.left);
    canvas_fit(canvas, row.x + TERMS_AT, row.y, end - row.x - TERMS_AT - 1, pen(INK_TEXT),
               words.terms);
}

static void draw_headings(struct canvas *canvas, struct rect row)
{
    canvas_text(canvas, row.x, row.y, pen(INK_DIM), _("Opponent"));
    canvas_text(canvas, row.x + TERMS_AT, row.y, pen(INK_DIM), _("Terms"));
    canvas_right(canvas, row.x + row.width, row.y, pen(INK_DIM), _("Time left"));
}

static const char about[] =
    N_("Challenge one player, or anyone. You need never be on at the same time: each of you "
       "moves whenever you come, and has days for each turn. You see the other's last shot "
       "played, fire your own, and may leave a note.");

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct challenge_list *list = (struct challenge_list *)screen;
    const struct agenda_entry *entry = entry_at(list, list->menu.cursor);
    const struct hint hints[] = {
        {ACTION_CHOOSE, ACTION_NONE, entry ? looks[entry->kind].verb : N_("choose")},
        {ACTION_BACK, ACTION_NONE, N_("back")},
        {ACTION_HELP, ACTION_NONE, N_("help")}};
    int width = min(canvas->width - 2 * MARGIN, WIDEST), inert = !hints[0].text;
    struct rect area = {MARGIN, 3, width, min(list->menu.count, canvas->height - 5)};
    struct rect below = {MARGIN + MENU_INDENT, area.y + area.height + 1, width - 2 * MENU_INDENT,
                         canvas->height - area.y - area.height - 2};

    (void)now;
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, pen_on(INK_TEXT, INK_BAR), ' ');
    canvas_text(canvas, MARGIN + 1, 0, pen_bold(INK_STRONG), _("Challenges"));
    if (list->agenda.count > 0)
        draw_headings(canvas,
                      (struct rect){area.x + MENU_INDENT, area.y - 1, width - MENU_INDENT, 1});
    menu_draw(&list->menu, canvas, area, draw_row, list);
    if (screen->waiting)
        prose_draw(canvas, below, pen(INK_ACCENT),
                   _("Stay here, and your live match opens as soon as it is accepted."), 0);
    else if (below.height > prose_height(_(about), below.width))
        prose_draw(canvas, below, pen(INK_DIM), _(about), 0);
    if (app_has_focus(screen))
        hints_draw(screen->app, canvas, (struct rect){MARGIN + 1, canvas->height - 1, width, 1},
                   hints + inert, COUNT_OF(hints) - inert);
}

static void close_list(struct screen *screen)
{
    agenda_free(&((struct challenge_list *)screen)->agenda);
}

void challenge_list_open(struct app *app)
{
    static const struct screen_ops ops = {key, tick, draw, close_list};
    struct challenge_list *list = app_push(app, &ops, sizeof *list);

    list->screen.keymaps = KEYMAP_MENU;
    list->screen.help = about;
    refresh(list);
    list->menu.cursor = 0;
}
