#include "screens/title/challenge_form.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "host/visitor.h"
#include "room/challenges/challenges.h"
#include "screens/room/lobby.h"

#include <string.h>

enum { WIDTH = 60, LABEL_WIDTH = 14, BLURB_ROWS = 3, MOST_SUGGESTED = 12 };
enum { ROW_OPPONENT, ROW_CLOCK, ROW_RATED, ROW_SEND, ROWS };
enum { ANYONE = -1, TYPE_NAME = -2 }; /* choices of an opponent, beside the index of a name */

struct challenge_form {
    struct screen screen;
    struct menu menu;
    char opponent[NAME_SIZE]; /* empty for anyone */
    char names[MOST_SUGGESTED][NAME_SIZE];
    struct challenge_terms terms;
    struct error refusal; /* of the last try at sending it, until a key is pressed */
};

static bool name_typed(void *context, const char *text, struct error *error)
{
    struct challenge_form *form = context;
    char id[LABEL_SIZE], name[NAME_SIZE];

    if (!challenges_find_visitor(id, name, text, error))
        return false;
    memcpy(form->opponent, name, sizeof name);
    form->menu.cursor = ROW_CLOCK;
    return true;
}

static void opponent_chosen(void *context, int index)
{
    struct challenge_form *form = context;

    if (index == TYPE_NAME)
        dialog_prompt(form->screen.app, &(struct prompt){.label = _("Your opponent's name"),
                                                         .entered = name_typed,
                                                         .context = form});
    else
        text_format(form->opponent, NAME_SIZE, "%s", index == ANYONE ? "" : form->names[index]);
}

static void choose_opponent(struct challenge_form *form)
{
    struct choice choices[2 + MOST_SUGGESTED] = {
        {_("Anyone"), _("the first to accept"), ANYONE, false},
        {_("Type a name"), NULL, TYPE_NAME, false},
    };
    char ratings[MOST_SUGGESTED][KEY_SIZE];
    json_t *players = challenges_suggest(visitor_current()->id, MOST_SUGGESTED), *player;
    size_t i;

    json_array_foreach (players, i, player) {
        const char *name = "";
        int rating = 0;

        json_unpack(player, "{s:s, s:i}", "name", &name, "rating", &rating);
        text_format(form->names[i], NAME_SIZE, "%s", name);
        text_format(ratings[i], KEY_SIZE, "%d", rating);
        choices[2 + i] = (struct choice){form->names[i], ratings[i], (int)i, false};
    }
    dialog_choose(form->screen.app, _("Whom do you challenge?"), NULL, choices, 2 + (int)i, 0,
                  opponent_chosen, form);
    json_decref(players);
}

static int step_days(int days, int step)
{
    static const int stops[] = {0, 1, 2, 3, 5, 7, MAX_TURN_DAYS};
    int at = 0;

    while (stops[at] < days)
        at++;
    return stops[(at + step + COUNT_OF(stops)) % COUNT_OF(stops)];
}

static void send_challenge(struct challenge_form *form)
{
    struct app *app = form->screen.app;
    char id[LABEL_SIZE] = "", name[NAME_SIZE], code[CODE_SIZE];

    if ((*form->opponent && !challenges_find_visitor(id, name, form->opponent, &form->refusal)) ||
        !challenges_offer(visitor_current()->id, id, form->terms, code, &form->refusal))
        return;
    app_pop(&form->screen);
    if (*code)
        lobby_join(app, code);
    else if (*id)
        app_notify(app, _("You have challenged %s."), name);
    else
        app_notify(app, _("Your challenge is open to anyone."));
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct challenge_form *form = (struct challenge_form *)screen;
    enum menu_result result = menu_key(&form->menu, key, action);

    *form->refusal.text = '\0';
    if (result == MENU_NOTHING)
        return;
    if (result == MENU_BACK)
        app_pop(screen);
    else if (form->menu.cursor == ROW_OPPONENT)
        choose_opponent(form);
    else if (form->menu.cursor == ROW_CLOCK)
        form->terms.days = step_days(form->terms.days, result == MENU_LESS ? -1 : 1);
    else if (form->menu.cursor == ROW_RATED)
        form->terms.rated = !form->terms.rated;
    else if (result == MENU_CHOSEN)
        send_challenge(form);
}

static void draw_row(void *context, struct canvas *canvas, struct rect row, int index)
{
    static const char *const labels[] = {
        [ROW_OPPONENT] = N_("Opponent"), [ROW_CLOCK] = N_("Clock"), [ROW_RATED] = N_("Stakes")};
    const struct challenge_form *form = context;
    int days = form->terms.days;
    char value[NAME_SIZE];

    if (index == ROW_SEND) {
        canvas_text(canvas, row.x, row.y, pen_bold(INK_GOOD), _("Send the challenge"));
        return;
    }
    if (index == ROW_OPPONENT)
        text_format(value, sizeof value, "%s", *form->opponent ? form->opponent : _("Anyone"));
    else if (index == ROW_RATED)
        text_format(value, sizeof value, "%s", form->terms.rated ? _("rated") : _("unrated"));
    else if (days)
        text_format(value, sizeof value, Q_("%d day a turn", "%d days a turn", days), days);
    else
        text_format(value, sizeof value, "%s", _("live"));
    canvas_text(canvas, row.x, row.y, pen(INK_TEXT), _(labels[index]));
    canvas_fit(canvas, row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH, pen(INK_STRONG), value);
}

static const char *blurb(const struct challenge_form *form)
{
    if (form->menu.cursor == ROW_OPPONENT)
        return _("One player, or whoever accepts first. You fire the first shot.");
    if (form->menu.cursor == ROW_RATED)
        return form->terms.rated
                   ? _("It counts for the ladder, and anyone can see its result and replay.")
                   : _("It changes no rating, and its result and replay stay between you.");
    return form->terms.days ? _("One round, in which each of you moves whenever you come. Whoever "
                                "lets a turn's time run out loses.")
                            : _("A whole match at one sitting, which begins when you are both in "
                                "its room. The challenge stands for an hour.");
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("choose")},
                                        {ACTION_LEFT, ACTION_RIGHT, N_("change")},
                                        {ACTION_BACK, ACTION_NONE, N_("back")}};
    struct challenge_form *form = (struct challenge_form *)screen;
    struct rect room = canvas_panel(canvas, WIDTH, ROWS + BLURB_ROWS + 2, _("A new challenge"));
    bool refused = *form->refusal.text;

    (void)now;
    menu_draw(&form->menu, canvas, (struct rect){room.x, room.y, room.width, ROWS}, draw_row, form);
    prose_draw(canvas, (struct rect){room.x, room.y + ROWS + 1, room.width, BLURB_ROWS},
               pen(refused ? INK_BAD : INK_DIM), refused ? form->refusal.text : blurb(form), 0);
    hints_draw(screen->app, canvas, last_row(room), hints, COUNT_OF(hints));
}

void challenge_form_open(struct app *app, const char *name)
{
    static const struct screen_ops ops = {key, NULL, draw, NULL};
    struct challenge_form *form = app_push(app, &ops, sizeof *form);

    form->screen.keymaps = KEYMAP_MENU;
    form->screen.overlay = true;
    form->menu = (struct menu){.count = ROWS, .cursor = *name ? ROW_SEND : ROW_OPPONENT};
    form->terms = (struct challenge_terms){true, USUAL_TURN_DAYS};
    text_format(form->opponent, sizeof form->opponent, "%s", name);
}
