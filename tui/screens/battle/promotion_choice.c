#include "screens/battle/promotion_choice.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "os/clock.h"
#include "sim/tanks/promotion.h"

enum { TITLE_WIDTH = 19, BLURB_ROWS = 2 };

struct promotion_choice {
    struct screen screen;
    struct battle *battle;
    struct offer offer;
    struct menu menu;
    int slot, turn;
};

static bool is_current(const struct promotion_choice *choice)
{
    return battle_aiming(choice->battle) && choice->battle->aimed_turn == choice->turn;
}

static const struct kit *upgrade_at(const struct promotion_choice *choice, int index)
{
    return &choice->battle->source->game->rules->upgrades[choice->offer.upgrades[index]];
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct promotion_choice *choice = (struct promotion_choice *)screen;
    struct match_source *source = choice->battle->source;
    enum menu_result result = menu_key(&choice->menu, key, action);

    if (result != MENU_CHOSEN && result != MENU_BACK)
        return;
    if (result == MENU_CHOSEN && is_current(choice))
        source->ops->submit(source,
                            &(struct record){.kind = &promote_record,
                                             .slot = choice->slot,
                                             .what = choice->offer.upgrades[choice->menu.cursor]});
    app_pop(screen);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct promotion_choice *choice = (struct promotion_choice *)screen;

    (void)now;
    if (!is_current(choice))
        app_pop(screen);
    return CLOCK_NEVER;
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct kit *upgrade = upgrade_at(context, index);

    canvas_fit(canvas, row.x, row.y, TITLE_WIDTH - 1, pen(INK_STRONG), D_(upgrade->title));
    canvas_fit(canvas, row.x + TITLE_WIDTH, row.y, row.width - TITLE_WIDTH, pen(INK_DIM),
               D_(upgrade->blurb));
}

static bool cuts_a_blurb(const struct promotion_choice *choice, int width)
{
    for (int i = 0; i < choice->offer.count; i++)
        if (text_width(D_(upgrade_at(choice, i)->blurb)) > width - MENU_INDENT - TITLE_WIDTH)
            return true;
    return false;
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("take it")},
                                        {ACTION_BACK, ACTION_NONE, N_("decide later")}};
    struct promotion_choice *choice = (struct promotion_choice *)screen;
    int count = choice->offer.count;
    char title[NARRATION_SIZE];

    (void)now;
    text_format(title, sizeof title, _("A promotion for %s"),
                choice->battle->field.animation->names.names[choice->slot]);

    bool cut = cuts_a_blurb(choice, canvas->width - 2);
    struct rect room =
        tray_draw(screen, canvas, count + (cut ? BLURB_ROWS : 0), title, hints, COUNT_OF(hints));

    menu_draw(&choice->menu, canvas, (struct rect){room.x, room.y, room.width, count}, draw_entry,
              choice);
    if (cut)
        prose_draw(canvas, (struct rect){room.x, room.y + count, room.width, BLURB_ROWS},
                   pen(INK_TEXT), D_(upgrade_at(choice, choice->menu.cursor)->blurb), 0);
}

void promotion_choice_open(struct battle *battle)
{
    static const struct screen_ops ops = {.key = key, .tick = tick, .draw = draw};
    const struct match *match = &battle->source->game->match;
    struct promotion_choice *choice = app_push(battle->screen.app, &ops, sizeof *choice);

    choice->screen.keymaps = KEYMAP_MENU;
    choice->screen.overlay = true;
    choice->screen.help = N_(
        "Damage, kills and crates earn promotions. What you take lasts for the rest of the match.");
    choice->battle = battle;
    choice->slot = match->active;
    choice->turn = battle->aimed_turn;
    choice->offer = *promotion_due(match, match->active);
    choice->menu.count = choice->offer.count;
}
