#include "screens/menus/people.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"

enum { WIDTH = 50, MOST_ROWS = 12 };

struct people {
    struct screen screen;
    struct match_source *source;
    struct menu menu; /* the people, and then the lock */
    struct person chosen;
};

static void deed_chosen(void *context, int removing)
{
    struct people *people = context;
    struct match_source *source = people->source;

    if (!removing)
        source->ops->mute(source, people->chosen.name, !people->chosen.muted);
    else if (source->ops->remove)
        source->ops->remove(source, people->chosen.name);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct people *people = (struct people *)screen;
    struct match_source *source = people->source;
    enum menu_result result = menu_key(&people->menu, key, action);

    if (result == MENU_BACK) {
        app_pop(screen);
    } else if (result == MENU_CHOSEN && people->menu.cursor < source->person_count) {
        people->chosen = source->people[people->menu.cursor];

        const struct choice deeds[] = {
            {people->chosen.muted ? _("Unmute") : _("Mute"), _("for you alone"), false, false},
            {_("Remove"), _("and do not let back in"), true, false}};
        dialog_choose(screen->app, people->chosen.name, NULL, deeds, source->ops->remove ? 2 : 1, 0,
                      deed_chosen, people);
    } else if (result == MENU_CHOSEN && source->ops->lock) {
        source->ops->lock(source, !source->locked);
    }
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct match_source *source = ((struct people *)context)->source;

    if (index == source->person_count) {
        canvas_fit(canvas, row.x, row.y, row.width, pen(INK_ACCENT),
                   source->locked ? _("Unlock the room") : _("Lock the room against newcomers"));
        return;
    }

    int end = canvas_right(canvas, row.x + row.width - 1, row.y, pen(INK_DIM),
                           source->people[index].muted ? _("muted") : "");
    canvas_fit(canvas, row.x, row.y, end - row.x - 1, pen(INK_STRONG), source->people[index].name);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("choose")},
                                        {ACTION_BACK, ACTION_NONE, N_("back")}};
    struct people *people = (struct people *)screen;

    (void)now;
    people->menu.count = people->source->person_count + (people->source->ops->lock != NULL);
    people->menu.cursor = clamp(people->menu.cursor, 0, max(people->menu.count - 1, 0));

    int rows = clamp(people->menu.count, 1, MOST_ROWS);
    struct rect room = canvas_panel(canvas, WIDTH, rows + 2, _("People in the room"));

    if (people->menu.count == 0)
        canvas_fit(canvas, room.x, room.y, room.width, pen(INK_DIM),
                   _("Nobody else is playing, or has spoken."));
    menu_draw(&people->menu, canvas, (struct rect){room.x, room.y, room.width, rows}, draw_entry,
              people);
    hints_draw(screen->app, canvas, last_row(room), hints, COUNT_OF(hints));
}

void people_open(struct app *app, struct match_source *source)
{
    static const struct screen_ops ops = {.key = key, .draw = draw};
    struct people *people = app_push(app, &ops, sizeof *people);

    people->screen.keymaps = KEYMAP_MENU;
    people->screen.overlay = true;
    people->source = source;
    people->menu.count = source->person_count + (source->ops->lock != NULL);
}

static bool chat_typed(void *context, const char *text, struct error *error)
{
    struct match_source *source = context;

    (void)error;
    if (*text)
        source->ops->say(source, text);
    return true;
}

static bool team_chat_typed(void *context, const char *text, struct error *error)
{
    struct match_source *source = context;

    if (!source->ops->say_to_team)
        return error_set(error, "%s", _("No other person is on your team."));
    if (*text)
        source->ops->say_to_team(source, text);
    return true;
}

void people_chat(struct app *app, struct match_source *source, bool with_team)
{
    if (with_team && !source->ops->say_to_team)
        app_notify(app, _("No other person is on your team."));
    else if (source->ops->say)
        dialog_prompt(app, &(struct prompt){.label = with_team ? _("Say to your team")
                                                     : source->days && source->mine ? _("Your note")
                                                                                    : _("Say"),
                                            .at_foot = true,
                                            .entered = with_team ? team_chat_typed : chat_typed,
                                            .context = source});
}
