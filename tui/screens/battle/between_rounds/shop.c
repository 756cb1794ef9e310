#include "screens/battle/between_rounds/shop.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "library/store.h"
#include "os/clock.h"
#include "panels/item_demo.h"
#include "panels/map_preview.h"
#include "screens/battle/battle_actions.h"
#include "screens/battle/battle_menu.h"
#include "screens/battle/between_rounds/visit.h"
#include "screens/battle/mode_battle.h"
#include "sim/mode.h"

enum {
    BASKET_SIZE = 200,
    LIST_WIDTH = 33,
    BLURB_GAP = 2,
    DONE = -1,
};

struct shop {
    struct visit visit;
    int shop_items[MAX_SHOP_ITEMS + 1]; /* what each entry sells, and then DONE */
    struct menu menu;
    int basket[BASKET_SIZE], basket_count;
    char remark[NARRATION_SIZE];

    int showing;
    struct match coming; /* as the round will begin */
};

static const struct match *match_of(const struct shop *shop)
{
    return &shop->visit.battle->field.animation->match;
}

static const struct shop_item *shop_item_of(const struct shop *shop, int shop_item)
{
    return rules_shop_item(match_of(shop)->setup.rules, shop_item);
}

/* The title of a shop that does not lead straight to a round, or NULL. */
static const char *own_title(const struct shop *shop)
{
    return battle_hooks(shop->visit.battle)->shop_title;
}

static int gold_left(const struct shop *shop)
{
    int gold = match_of(shop)->players[shop->visit.slot].gold;

    for (int i = 0; i < shop->basket_count; i++)
        gold -= shop_item_of(shop, shop->basket[i])->price;
    return gold;
}

static int in_basket(const struct shop *shop, int shop_item)
{
    int count = 0;

    for (int i = 0; i < shop->basket_count; i++)
        count += shop->basket[i] == shop_item;
    return count;
}

static bool needs_no_more(const struct shop *shop, int shop_item)
{
    const struct rules *rules = match_of(shop)->setup.rules;
    int stock = match_stock(match_of(shop), shop->visit.slot, shop_item),
        item = shop_item - rules->weapon_count;

    return stock == ENDLESS || (item >= 0 && rules->items[item].use == ITEM_FORECAST &&
                                stock + in_basket(shop, shop_item) > 0);
}

/* Whether it would be one more kind of weapon than the rules let a player carry. */
static bool lacks_room(const struct shop *shop, int shop_item)
{
    const struct rules *rules = match_of(shop)->setup.rules;
    int kinds = 0;

    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        kinds += weapon == shop_item ||
                 match_stock(match_of(shop), shop->visit.slot, weapon) != 0 ||
                 in_basket(shop, weapon) > 0;
    return shop_item < rules->weapon_count && rules->shop.carried > 0 &&
           kinds > rules->shop.carried;
}

#define remark(shop, ...) text_format((shop)->remark, NARRATION_SIZE, __VA_ARGS__)

static void buy(struct shop *shop, int shop_item)
{
    const struct shop_item *wanted = shop_item_of(shop, shop_item);

    if (needs_no_more(shop, shop_item)) {
        remark(shop, _("You have that already, and it is never used up."));
    } else if (wanted->price > gold_left(shop)) {
        remark(shop, _("%1$s costs %2$d more gold than you have."), D_(wanted->title),
               wanted->price - gold_left(shop));
    } else if (lacks_room(shop, shop_item)) {
        remark(shop, _("A tank carries at most %d kinds of weapon."),
               match_of(shop)->setup.rules->shop.carried);
    } else if (shop->basket_count == BASKET_SIZE) {
        remark(shop, _("One visit takes at most %d purchases."), BASKET_SIZE);
    } else {
        shop->basket[shop->basket_count++] = shop_item;
        remark(shop, _("Bought: %s."), D_(wanted->title));
    }
}

/* Takes back the last purchase of a shop item or, for DONE, of any. */
static void put_back(struct shop *shop, int shop_item)
{
    int i = shop->basket_count - 1;

    while (i >= 0 && shop_item != DONE && shop->basket[i] != shop_item)
        i--;
    if (i < 0) {
        remark(shop, _("There is nothing to put back."));
        return;
    }
    remark(shop, _("Put back: %s."), D_(shop_item_of(shop, shop->basket[i])->title));
    for (shop->basket_count--; i < shop->basket_count; i++)
        shop->basket[i] = shop->basket[i + 1];
}

static struct record purchase(const struct shop *shop, int index)
{
    return (struct record){
        .kind = &buy_record, .slot = shop->visit.slot, .what = shop->basket[index]};
}

/* At this keyboard, the basket is on the disk as soon as it is shown. */
static void save_basket(const struct shop *shop, int count)
{
    struct match_source *source = shop->visit.battle->source;
    struct record records[BASKET_SIZE];

    for (int i = 0; i < count; i++)
        records[i] = purchase(shop, i);
    if (!source->shared)
        store_pending(source->game, records, count);
}

static void pay(struct shop *shop)
{
    struct match_source *source = shop->visit.battle->source;

    save_basket(shop, 0);
    for (int i = 0; i < shop->basket_count; i++) {
        struct record record = purchase(shop, i);

        source->ops->submit(source, &record);
    }
    shop->basket_count = 0;
}

static void check_out(struct shop *shop)
{
    pay(shop);
    visit_leave(&shop->visit);
}

/* Whoever leaves in the middle of a visit keeps what they bought, and can shop on later. */
static void close_shop(struct screen *screen)
{
    struct shop *shop = (struct shop *)screen;

    if (shop->basket_count > 0 && visit_is_awaited(&shop->visit))
        pay(shop);
    else if (shop->basket_count > 0)
        save_basket(shop, 0);
    visit_close(screen);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct shop *shop = (struct shop *)screen;
    enum menu_result result = menu_key(&shop->menu, key, action);
    int shop_item = shop->shop_items[shop->menu.cursor], before = shop->basket_count;

    shop->visit.last_key = key->time;
    *shop->remark = '\0';
    if (action == ACTION_DONE || (result == MENU_CHOSEN && shop_item == DONE)) {
        check_out(shop);
        return;
    }
    if (action == ACTION_UNDO_BUY)
        put_back(shop, DONE);
    else if (result == MENU_BACK)
        battle_open_menu(shop->visit.battle);
    else if (shop_item != DONE && (result == MENU_CHOSEN || result == MENU_MORE))
        buy(shop, shop_item);
    else if (shop_item != DONE && result == MENU_LESS)
        put_back(shop, shop_item);
    else if (action_specs[action].keymap == KEYMAP_ROOM)
        battle_do(shop->visit.battle, action);
    if (shop->basket_count != before)
        save_basket(shop, shop->basket_count);
}

static void begin_demo(struct shop *shop, int shop_item)
{
    item_demo_begin(shop->visit.demo, match_of(shop)->players[shop->visit.slot].tank_class,
                    shop->showing = shop_item);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct shop *shop = (struct shop *)screen;
    struct visit *visit = &shop->visit;
    int shop_item = shop->shop_items[shop->menu.cursor];
    bool begins = shop_item != DONE && shop_item != shop->showing;

    if (!visit_is_awaited(visit)) {
        app_pop(screen);
        return now;
    }
    if (now >= visit_last_call(visit)) {
        check_out(shop);
        return now;
    }
    if (begins && now < visit_rests_at(visit))
        return visit_rests_at(visit);
    if (begins)
        begin_demo(shop, shop_item);
    return clock_sooner(visit_run_demo(visit, begins, now), visit_last_call(visit));
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct shop *shop = context;
    int shop_item = shop->shop_items[index], end = row.x + LIST_WIDTH - MENU_INDENT - 1, stock,
        bought;
    bool affordable;
    char text[32];

    if (shop_item == DONE) {
        canvas_text(canvas, row.x, row.y, pen_bold(INK_GOOD),
                    own_title(shop) ? _("Done") : _("Done: to battle"));
        return;
    }
    stock = match_stock(match_of(shop), shop->visit.slot, shop_item);
    bought = in_basket(shop, shop_item);
    affordable = shop_item_of(shop, shop_item)->price <= gold_left(shop);
    canvas_fit(canvas, row.x, row.y, end - row.x - 13, pen(affordable ? INK_STRONG : INK_DIM),
               D_(shop_item_of(shop, shop_item)->title));
    text_format(text, sizeof text, "%d", shop_item_of(shop, shop_item)->price);
    canvas_right(canvas, end - 7, row.y, pen(affordable ? INK_ACCENT : INK_DIM), text);
    text_format(text, sizeof text, stock == ENDLESS ? "∞" : stock ? "%d" : "·", stock);
    canvas_right(canvas, end - 3, row.y, pen(stock ? INK_TEXT : INK_FAINT), text);
    if (bought)
        canvas_printf(canvas, end - 3, row.y, pen_bold(INK_GOOD), "+%d", bought);
    if (row.width > 2 * LIST_WIDTH)
        canvas_fit(canvas, end + BLURB_GAP, row.y, row.x + row.width - end - BLURB_GAP - 1,
                   pen(INK_DIM), D_(shop_item_of(shop, shop_item)->blurb));
}

static void describe_conditions(const struct shop_item *shop_item, char line[NARRATION_SIZE])
{
    if (shop_item->from_round > 1)
        text_append(line, NARRATION_SIZE, _(" From round %d."), shop_item->from_round);
    if (!shop_item->while_buried)
        text_append(line, NARRATION_SIZE, _(" Not while buried."));
    if (shop_item->windup)
        text_append(line, NARRATION_SIZE, _(" Wind-up: %d."), shop_item->windup);
    if (shop_item->cooldown)
        text_append(line, NARRATION_SIZE, _(" Cooldown: %d."), shop_item->cooldown);
}

static void draw_shop_item(struct shop *shop, struct canvas *canvas, struct rect area)
{
    enum { TEXT_ROWS = 6 };
    int chosen = shop->shop_items[shop->menu.cursor];
    const struct shop_item *shop_item = shop_item_of(shop, chosen == DONE ? shop->showing : chosen);
    struct rect text = visit_draw_demo(&shop->visit, canvas, area, TEXT_ROWS, D_(shop_item->title));
    char line[NARRATION_SIZE] = "";

    prose_write(canvas, &text, pen(INK_STRONG), D_(shop_item->blurb));
    if (shop_item == shop_item_of(shop, shop->showing))
        item_demo_describe(shop->visit.demo, line);
    describe_conditions(shop_item, line);
    prose_draw(canvas, text, pen(INK_DIM), line + (*line == ' '), 0);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct shop *shop = (struct shop *)screen;
    const struct hint hints[] = {
        {ACTION_DONE, ACTION_NONE, own_title(shop) ? N_("done") : N_("to battle")},
        {ACTION_CHOOSE, ACTION_NONE, N_("buy")},
        {ACTION_UNDO_BUY, ACTION_NONE, N_("undo")},
        {ACTION_UP, ACTION_DOWN, N_("browse")},
        {ACTION_BACK, ACTION_NONE, N_("menu")},
        {ACTION_HELP, ACTION_NONE, N_("help")}};
    char title[NARRATION_SIZE];

    if (own_title(shop))
        text_format(title, sizeof title, "%s", _(own_title(shop)));
    else
        text_format(title, sizeof title, _("Shop, before round %1$d of %2$d"),
                    match_of(shop)->round + 1, match_of(shop)->setup.rounds);

    struct rect area = visit_draw_heading(&shop->visit, canvas, title, now);
    struct rect list = {area.x, area.y + 1, visit_list_width(area, LIST_WIDTH), area.height - 3};
    struct rect hint_row = {area.x + 1, area.y + area.height - 1, area.width - 1, 1};

    /* Ground that stays from round to round has been seen, so it gives way to a narrow list. */
    if (!own_title(shop) && (match_of(shop)->setup.rules->new_map || list.width > LIST_WIDTH))
        list.height -= map_preview_draw_coming(canvas, list, shop->menu.count, &shop->coming);
    canvas_printf(canvas, area.x + 1, area.y, pen_bold(INK_ACCENT), _("%d gold"), gold_left(shop));
    canvas_right(
        canvas,
        min(canvas_right(canvas, area.x + LIST_WIDTH - 3, area.y, pen(INK_DIM), _("own")) - 1,
            area.x + LIST_WIDTH - 7),
        area.y, pen(INK_DIM), _("price"));
    menu_draw(&shop->menu, canvas, list, draw_entry, shop);
    draw_shop_item(shop, canvas,
                   (struct rect){area.x + list.width + 1, area.y, area.width - list.width - 1,
                                 area.height - 2});
    canvas_fit(canvas, hint_row.x, hint_row.y - 1, hint_row.width, pen(INK_TEXT), shop->remark);
    hints_draw(screen->app, canvas, hint_row, hints, COUNT_OF(hints));
}

void shop_open(struct battle *battle, int slot)
{
    static const struct screen_ops ops = {key, tick, draw, close_shop};
    struct shop *shop = visit_open(battle, slot, &ops, sizeof *shop);
    const struct match *match = &battle->source->game->match;

    shop->visit.screen.help =
        N_("Gold comes from damage, kills and survival. What you do not spend or "
           "fire is kept for later rounds. Until you are done, anything can be put "
           "back. The picture shows each thing at work, under this match's rules.");
    for (int shop_item = 0; shop_item < rules_shop_item_count(match->setup.rules); shop_item++)
        if (shop_item_of(shop, shop_item)->price > 0 &&
            match_sale(match, slot, shop_item) != SALE_NOT_OFFERED)
            shop->shop_items[shop->menu.count++] = shop_item;
    shop->shop_items[shop->menu.count++] = DONE;
    shop->coming = *match;
    if (!own_title(shop))
        match_begin_round(&shop->coming);
    begin_demo(shop, max(shop->shop_items[0], 0));
}
