/* The choice of an answer to an encounter, or of a prize. */
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/narration_run.h"
#include "modes/expedition/run_screens.h"
#include "modes/expedition/sim/choices.h"
#include "panels/map_preview.h"

enum {
    WIDEST = 76,
    STORY_ROWS = 4,
    ENTRY_ROWS = 3,
    PICTURE_ROWS = 20,
};

struct entry {
    const char *title;
    char text[NARRATION_SIZE];
    int choice;
};

struct stop_choice {
    struct visit visit;
    const char *title;
    char story[NARRATION_SIZE];
    struct entry entries[MAX_CHOICES + 1];
    int count, cursor;
    struct rect list; /* where the choices were last drawn */
};

static const struct match *match_of(const struct stop_choice *choice)
{
    return &choice->visit.battle->source->game->match;
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct stop_choice *choice = (struct stop_choice *)screen;
    bool clicked = key->code == K_MOUSE && key->motion == KEY_PRESSED &&
                   rect_has(choice->list, key->x, key->y);
    int before = choice->cursor;

    if (run_visit_key(&choice->visit, action))
        return;
    if (clicked)
        choice->cursor = (key->y - choice->list.y) / ENTRY_ROWS;
    if (action == ACTION_UP || action == ACTION_DOWN)
        choice->cursor =
            (choice->cursor + choice->count + (action == ACTION_UP ? -1 : 1)) % choice->count;
    if (action != ACTION_CHOOSE && !(clicked && choice->cursor == before))
        return;
    if (choice_is_offered(match_of(choice), choice->entries[choice->cursor].choice))
        run_visit_choose(&choice->visit, choice->entries[choice->cursor].choice);
    else
        app_notify(screen->app, _("You cannot afford that."));
}

static void draw_entry(const struct stop_choice *choice, struct canvas *canvas, int index)
{
    const struct entry *entry = &choice->entries[index];
    struct rect place = {choice->list.x, choice->list.y + index * ENTRY_ROWS, choice->list.width,
                         1};
    bool offered = choice_is_offered(match_of(choice), entry->choice);

    if (index == choice->cursor) {
        canvas_fill(canvas, place, pen_on(INK_TEXT, INK_CHOSEN), ' ');
        canvas_put(canvas, place.x, place.y, pen_bold(INK_ACCENT), L'›');
        canvas->caret = (struct caret){true, false, place.x, place.y};
    }
    canvas_fit(canvas, place.x + MENU_INDENT, place.y, place.width - MENU_INDENT,
               offered ? pen_bold(INK_STRONG) : pen(INK_FAINT), entry->title);
    canvas_wrap(canvas,
                (struct rect){place.x + 2 * MENU_INDENT, place.y + 1, place.width - 2 * MENU_INDENT,
                              ENTRY_ROWS - 1},
                pen(offered ? INK_ACCENT : INK_FAINT), entry->text);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("take it")},
                                        {ACTION_UP, ACTION_DOWN, N_("choose")},
                                        {ACTION_CARRIED, ACTION_NONE, N_("carried")},
                                        {ACTION_BACK, ACTION_NONE, N_("menu")},
                                        {ACTION_HELP, ACTION_NONE, N_("help")}};
    struct stop_choice *choice = (struct stop_choice *)screen;
    struct rect area = run_visit_draw(&choice->visit, canvas, stop_current(match_of(choice)).region,
                                      hints, COUNT_OF(hints), now);
    struct rect frame = {area.x + (area.width - WIDEST) / 2, area.y, WIDEST, 0};
    int rows = canvas_wrap(canvas, (struct rect){frame.x + 2, frame.y + 1, WIDEST - 4, STORY_ROWS},
                           pen(INK_TEXT), choice->story);

    choice->list =
        (struct rect){frame.x + 2, frame.y + rows + 2, WIDEST - 4, choice->count * ENTRY_ROWS};
    for (int i = 0; i < choice->count; i++)
        draw_entry(choice, canvas, i);
    frame.height = rows + choice->list.height + 2;
    canvas_frame(canvas, frame, pen(INK_FAINT), choice->title);

    struct rect picture = {frame.x, frame.y + frame.height, WIDEST,
                           min(area.height - frame.height, PICTURE_ROWS)};
    if (picture.height >= PICTURE_ROWS / 2 && match_of(choice)->round > 0)
        map_preview_draw(canvas, picture, match_of(choice), _("The last battlefield"));
}

static void list_answers(struct stop_choice *choice, const struct encounter *encounter)
{
    const struct rules *rules = match_of(choice)->setup.rules;

    choice->title = D_(encounter->title);
    text_format(choice->story, sizeof choice->story, "%s", D_(encounter->story));
    for (int i = 0; i < encounter->option_count; i++) {
        struct encounter_option option = choice_answer(match_of(choice), encounter, i);
        struct entry *entry = &choice->entries[choice->count++];
        char effects[NARRATION_SIZE];

        *entry = (struct entry){.title = D_(encounter->options[i].title), .choice = i};
        narration_answer(effects, rules, &option);
        if (*effects)
            text_format(entry->text, sizeof entry->text, _("Outcome: %s."), effects);
        if (option.upgrade >= 0)
            text_append(entry->text, sizeof entry->text, " %s: %s",
                        D_(rules->upgrades[option.upgrade].title),
                        D_(rules->upgrades[option.upgrade].blurb));
    }
    choice->entries[choice->count++] = (struct entry){.title = _("Move on"), .choice = NO_CHOICE};
}

static void list_prizes(struct stop_choice *choice, const struct stop *stop)
{
    struct offer offer = choice_prizes(match_of(choice));
    char reward[NARRATION_SIZE];

    choice->title = _("Choose an upgrade");
    narration_reward(reward, match_of(choice), stop);
    text_format(choice->story, sizeof choice->story,
                stop->plan ? _("The battle is won. Reward: %s.")
                           : _("It is yours for the rest of the run."),
                reward);
    for (int i = 0; i < offer.count; i++) {
        const struct kit *upgrade = &match_of(choice)->setup.rules->upgrades[offer.upgrades[i]];
        struct entry *entry = &choice->entries[choice->count++];

        *entry = (struct entry){.title = D_(upgrade->title), .choice = i};
        text_format(entry->text, sizeof entry->text, "%s", D_(upgrade->blurb));
    }
    choice->entries[choice->count++] = (struct entry){.title = _("Take none"), .choice = NO_CHOICE};
}

void stop_choice_open(struct battle *battle)
{
    static const struct screen_ops ops = {key, NULL, draw, visit_close};
    struct stop_choice *choice = run_visit_open(battle, &ops, sizeof *choice);
    struct stop stop = stop_current(match_of(choice));

    choice->visit.screen.weighty = true;
    choice->visit.screen.help =
        N_("Upgrades last for the run, and work together. Everything that a "
           "choice does is written under it.");
    if (expedition_of(match_of(choice))->stage == STAGE_ENCOUNTER)
        list_answers(choice, stop.encounter);
    else
        list_prizes(choice, &stop);
}
