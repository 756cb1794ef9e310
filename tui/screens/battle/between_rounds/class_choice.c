#include "screens/battle/between_rounds/class_choice.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "os/clock.h"
#include "panels/map_preview.h"
#include "screens/battle/battle_actions.h"
#include "screens/battle/battle_menu.h"
#include "screens/battle/between_rounds/visit.h"
#include "sim/mode.h"
#include "sim/tanks/promotion.h"

enum { LIST_WIDTH = 33, TEXT_ROWS = 7, TRAIT_ROWS = 6, BLURB_COLUMN = 20 };

struct class_choice {
    struct visit visit;
    int classes[MAX_CLASSES]; /* of each entry */
    struct menu menu;
    int showing;
    struct match coming; /* as the first round will begin, unless the mode sets its own field */
};

static const struct rules *rules_of(const struct class_choice *choice)
{
    return choice->visit.battle->field.game->rules;
}

static void choose(struct class_choice *choice)
{
    struct visit *visit = &choice->visit;
    struct match_source *source = visit->battle->source;

    source->ops->submit(source, &(struct record){.kind = &class_record,
                                                 .slot = visit->slot,
                                                 .what = choice->classes[choice->menu.cursor]});
    visit->battle->classed |= 1u << visit->slot;
    if (source->game->header.no_shop)
        visit_leave(visit);
    else
        app_pop(&visit->screen);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct class_choice *choice = (struct class_choice *)screen;
    enum menu_result result = menu_key(&choice->menu, key, action);

    choice->visit.last_key = key->time;
    if (result == MENU_CHOSEN || action == ACTION_DONE)
        choose(choice);
    else if (result == MENU_BACK)
        battle_open_menu(choice->visit.battle);
    else if (action_specs[action].keymap == KEYMAP_ROOM)
        battle_do(choice->visit.battle, action);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct class_choice *choice = (struct class_choice *)screen;
    struct visit *visit = &choice->visit;
    int wanted = choice->classes[choice->menu.cursor];
    bool begins = wanted != choice->showing;

    if (!visit_is_awaited(visit)) {
        app_pop(screen);
        return now;
    }
    if (now >= visit_last_call(visit)) {
        choose(choice);
        return now;
    }
    if (begins && now < visit_rests_at(visit))
        return visit_rests_at(visit);
    if (begins)
        item_demo_begin_class(visit->demo, choice->showing = wanted);
    return clock_sooner(visit_run_demo(visit, begins, now), visit_last_call(visit));
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct class_choice *choice = context;
    const struct tank_class *entry = &rules_of(choice)->classes[choice->classes[index]];
    bool ascii = !canvas->style.utf8 || canvas->style.glyphs == GLYPHS_ASCII;

    for (int i = 0; index == choice->menu.cursor && i < OUTLINE_SMALL && entry->outline.small[i];
         i++)
        canvas_put(canvas, row.x + i, row.y, pen(player_style_ink(choice->visit.slot)),
                   ascii ? entry->outline.ascii[i] : (wchar_t)entry->outline.small[i]);
    canvas_fit(canvas, row.x + OUTLINE_SMALL + 2, row.y, row.width - OUTLINE_SMALL - 2,
               pen(INK_STRONG), D_(entry->kit.title));
    if (row.width > 2 * LIST_WIDTH)
        canvas_fit(canvas, row.x + BLURB_COLUMN, row.y, row.width - BLURB_COLUMN - 1, pen(INK_DIM),
                   D_(entry->kit.blurb));
}

/* What the tank has of a trait before its class adds to it. */
static int classless_trait(const struct class_choice *choice, enum trait trait)
{
    const struct rules *rules = rules_of(choice);
    const struct player *player =
        &choice->visit.battle->source->game->match.players[choice->visit.slot];
    int sum = rules->traits[trait];

    for (int i = 0; i < player->upgrade_count; i++)
        sum += rules->upgrades[player->upgrades[i]].traits[trait];
    return sum;
}

/* Each bar is full for the class that has most. */
static void draw_traits(const struct class_choice *choice, struct canvas *canvas, struct rect area)
{
    enum { FIGURE = 5 };
    static const struct {
        const char *label;
        enum trait trait;
    } rows[TRAIT_ROWS] = {{N_("Hull"), TRAIT_HP},     {N_("Weight"), TRAIT_WEIGHT},
                          {N_("Drive"), TRAIT_DRIVE}, {N_("Climb"), TRAIT_CLIMB},
                          {N_("Jumps"), TRAIT_JUMPS}, {N_("Leap"), TRAIT_LEAP}};
    const struct rules *rules = rules_of(choice);
    int label = 8;

    for (int i = 0; i < COUNT_OF(rows); i++)
        label = max(label, text_width(_(rows[i].label)) + 1);
    for (int i = 0; i < min(COUNT_OF(rows), area.height); i++) {
        int base = classless_trait(choice, rows[i].trait), most = 0;
        int value =
            base + rules->classes[choice->classes[choice->menu.cursor]].kit.traits[rows[i].trait];

        for (int entry = 0; entry < choice->menu.count; entry++)
            most =
                max(most, base + rules->classes[choice->classes[entry]].kit.traits[rows[i].trait]);
        canvas_text(canvas, area.x, area.y + i, pen(INK_DIM), _(rows[i].label));
        hud_bar(canvas, area.x + label, area.y + i, area.width - label - FIGURE, value, most,
                INK_ACCENT);
        canvas_printf(canvas, area.x + area.width - FIGURE, area.y + i, pen(INK_TEXT), "%4d",
                      value);
    }
}

static void draw_class(struct class_choice *choice, struct canvas *canvas, struct rect area)
{
    const struct rules *rules = rules_of(choice);
    const struct kit *kit = &rules->classes[choice->classes[choice->menu.cursor]].kit;
    char skill[NARRATION_SIZE] = "";

    if (kit->skill >= 0)
        text_format(skill, sizeof skill, _("Its skill is %1$s. %2$s"),
                    D_(rules->skills[kit->skill].title), D_(rules->skills[kit->skill].blurb));

    int rows = prose_height(D_(kit->blurb), area.width - 2) + 1;
    struct rect text =
        visit_draw_demo(&choice->visit, canvas, area,
                        max(TEXT_ROWS, rows + prose_height(skill, area.width - 2)), D_(kit->title));
    prose_draw(canvas, text, pen(INK_STRONG), D_(kit->blurb), 0);
    prose_draw(canvas, text, pen(INK_TEXT), skill, -rows);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("choose")},
                                        {ACTION_UP, ACTION_DOWN, N_("browse")},
                                        {ACTION_BACK, ACTION_NONE, N_("menu")},
                                        {ACTION_HELP, ACTION_NONE, N_("help")}};
    struct class_choice *choice = (struct class_choice *)screen;
    struct rect area = visit_draw_heading(&choice->visit, canvas, _("Choose a class"), now);
    int listed = min(choice->menu.count, area.height / 2);
    struct rect side = {area.x, area.y, visit_list_width(area, LIST_WIDTH), area.height - 1};

    if (choice->coming.round > 0)
        side.height -=
            map_preview_draw_coming(canvas, side, listed + 1 + TRAIT_ROWS, &choice->coming);
    menu_draw(&choice->menu, canvas, (struct rect){side.x, side.y, side.width, listed}, draw_entry,
              choice);
    draw_traits(choice, canvas,
                (struct rect){side.x + MENU_INDENT, side.y + listed + 1,
                              min(side.width, 2 * LIST_WIDTH) - MENU_INDENT,
                              side.height - listed - 1});
    draw_class(choice, canvas,
               (struct rect){area.x + side.width + 1, area.y, area.width - side.width - 1,
                             area.height - 1});
    area.x++;
    area.width--;
    hints_draw(screen->app, canvas, last_row(area), hints, COUNT_OF(hints));
}

void class_choice_open(struct battle *battle, int slot)
{
    static const struct screen_ops ops = {key, tick, draw, visit_close};
    struct class_choice *choice = visit_open(battle, slot, &ops, sizeof *choice);
    const struct match *match = &battle->source->game->match;

    choice->visit.screen.help =
        N_("Your class lasts for the match. A heavy tank is thrown less far by a blast. "
           "Drive and leap are in metres, and the map is 960 m wide.");
    choice->showing = match->players[slot].tank_class;
    for (int i = 0; i < match->setup.rules->class_count; i++) {
        if (i == choice->showing)
            choice->menu.cursor = choice->menu.count;
        if (class_is_offered(match, slot, i))
            choice->classes[choice->menu.count++] = i;
    }
    choice->coming = *match;
    if (!match->setup.mode->set_field)
        match_begin_round(&choice->coming);
    item_demo_begin_class(choice->visit.demo, choice->showing);
}
