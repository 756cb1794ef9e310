#include "screens/battle/shop.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "os/clock.h"
#include "panels/item_demo.h"
#include "screens/battle/battle_actions.h"
#include "screens/battle/battle_menu.h"

enum {
    BASKET_SIZE = 200,
    LIST_WIDTH = 33,
    LAST_CALL_MS = 1000, /* the basket is sent this long before a room's shop closes */
    BROWSE_MS = 150,     /* the demonstration starts once the cursor has stopped */
    FRAME_MS = 40,
    DONE = -1,
};

struct shop {
    struct screen screen;
    struct battle *battle;
    int slot;
    int shop_items[MAX_SHOP_ITEMS + 1]; /* what each entry sells, and then DONE */
    struct menu menu;
    int basket[BASKET_SIZE], basket_count;
    char remark[NARRATION_SIZE];

    struct item_demo *demo;
    int showing;
    int64_t last_key, last_frame;
};

static const struct match *match_of(const struct shop *shop)
{
    return &shop->battle->field.animation->match;
}

static const struct shop_item *shop_item_of(const struct shop *shop, int shop_item)
{
    return rules_shop_item(match_of(shop)->setup.rules, shop_item);
}

static int gold_left(const struct shop *shop)
{
    int gold = match_of(shop)->players[shop->slot].gold;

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
    int stock = match_stock(match_of(shop), shop->slot, shop_item),
        item = shop_item - rules->weapon_count;

    return stock == ENDLESS || (item >= 0 && rules->items[item].use == ITEM_FORECAST &&
                                stock + in_basket(shop, shop_item) > 0);
}

#define remark(shop, ...) text_format((shop)->remark, NARRATION_SIZE, __VA_ARGS__)

static void buy(struct shop *shop, int shop_item)
{
    const struct shop_item *wanted = shop_item_of(shop, shop_item);

    if (needs_no_more(shop, shop_item)) {
        remark(shop, "You have that already, and it is never used up.");
    } else if (wanted->price > gold_left(shop)) {
        remark(shop, "%s costs %d more gold than you have.", wanted->title,
               wanted->price - gold_left(shop));
    } else if (shop->basket_count == BASKET_SIZE) {
        remark(shop, "One visit takes at most %d purchases.", BASKET_SIZE);
    } else {
        shop->basket[shop->basket_count++] = shop_item;
        remark(shop, "Bought: %s.", wanted->title);
    }
}

/* Takes back the last purchase of a shop item or, for DONE, of any. */
static void put_back(struct shop *shop, int shop_item)
{
    int i = shop->basket_count - 1;

    while (i >= 0 && shop_item != DONE && shop->basket[i] != shop_item)
        i--;
    if (i < 0) {
        remark(shop, "There is nothing to put back.");
        return;
    }
    remark(shop, "Put back: %s.", shop_item_of(shop, shop->basket[i])->title);
    for (shop->basket_count--; i < shop->basket_count; i++)
        shop->basket[i] = shop->basket[i + 1];
}

static void check_out(struct shop *shop)
{
    struct match_source *source = shop->battle->source;

    for (int i = 0; i < shop->basket_count; i++)
        source->ops->submit(
            source,
            &(struct record){.kind = RECORD_BUY, .slot = shop->slot, .shop_item = shop->basket[i]});
    source->ops->submit(source, &(struct record){.kind = RECORD_LEAVE, .slot = shop->slot});
    shop->battle->shopped |= 1u << shop->slot;
    app_pop(&shop->screen);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct shop *shop = (struct shop *)screen;
    enum menu_result result = menu_key(&shop->menu, key, action);
    int shop_item = shop->shop_items[shop->menu.cursor];

    shop->last_key = key->time;
    *shop->remark = '\0';
    if (action == ACTION_DONE || (result == MENU_CHOSEN && shop_item == DONE))
        check_out(shop);
    else if (action == ACTION_UNDO_BUY)
        put_back(shop, DONE);
    else if (result == MENU_BACK)
        battle_open_menu(shop->battle);
    else if (shop_item != DONE && (result == MENU_CHOSEN || result == MENU_MORE))
        buy(shop, shop_item);
    else if (shop_item != DONE && result == MENU_LESS)
        put_back(shop, shop_item);
    else if (action == ACTION_CHAT || action == ACTION_HOLD_CLOCK)
        battle_do(shop->battle, action);
}

static int64_t run_demo(struct shop *shop, int64_t now)
{
    int shop_item = shop->shop_items[shop->menu.cursor];
    int64_t passed = now - shop->last_frame;

    shop->last_frame = now;
    if (shop_item != DONE && shop_item != shop->showing) {
        if (now < shop->last_key + BROWSE_MS)
            return shop->last_key + BROWSE_MS;
        item_demo_begin(shop->demo, shop->showing = shop_item);
        passed = 0;
    }
    if (!shop->screen.app->ambience || !app_has_focus(&shop->screen))
        item_demo_finish(shop->demo);
    return item_demo_advance(shop->demo, (double)passed) ? now + FRAME_MS : CLOCK_NEVER;
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct shop *shop = (struct shop *)screen;
    const struct match_source *source = shop->battle->source;
    bool timed = source->deadline != CLOCK_NEVER && !source->paused;

    if (shop->battle->between_rounds != screen || shop->battle->shopped >> shop->slot & 1)
        return CLOCK_NEVER;
    if (source->game->match.phase != PHASE_SHOP || source->game->left_shop >> shop->slot & 1 ||
        !(source->mine >> shop->slot & 1)) {
        app_pop(screen);
        return now;
    }
    if (timed && now >= source->deadline - LAST_CALL_MS) {
        check_out(shop);
        return now;
    }
    return clock_sooner(run_demo(shop, now), timed ? source->deadline - LAST_CALL_MS : CLOCK_NEVER);
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct shop *shop = context;
    int shop_item = shop->shop_items[index], end = row.x + row.width - 1, stock, bought;
    bool affordable;
    char text[32];

    if (shop_item == DONE) {
        canvas_text(canvas, row.x, row.y, pen_bold(INK_GOOD), "Done: to battle");
        return;
    }
    stock = match_stock(match_of(shop), shop->slot, shop_item);
    bought = in_basket(shop, shop_item);
    affordable = shop_item_of(shop, shop_item)->price <= gold_left(shop);
    canvas_fit(canvas, row.x, row.y, row.width - 14, pen(affordable ? INK_STRONG : INK_DIM),
               shop_item_of(shop, shop_item)->title);
    text_format(text, sizeof text, "%d", shop_item_of(shop, shop_item)->price);
    canvas_right(canvas, end - 7, row.y, pen(affordable ? INK_ACCENT : INK_DIM), text);
    text_format(text, sizeof text, stock == ENDLESS ? "∞" : stock ? "%d" : "·", stock);
    canvas_right(canvas, end - 3, row.y, pen(stock ? INK_TEXT : INK_FAINT), text);
    if (bought)
        canvas_printf(canvas, end - 3, row.y, pen_bold(INK_GOOD), "+%d", bought);
}

static void describe_conditions(const struct shop_item *shop_item, char line[NARRATION_SIZE])
{
    if (shop_item->from_round > 1)
        text_append(line, NARRATION_SIZE, " From round %d.", shop_item->from_round);
    if (!shop_item->while_buried)
        text_append(line, NARRATION_SIZE, " Not while buried.");
    if (shop_item->windup)
        text_append(line, NARRATION_SIZE, " Wind-up: %d.", shop_item->windup);
    if (shop_item->cooldown)
        text_append(line, NARRATION_SIZE, " Cooldown: %d.", shop_item->cooldown);
}

static void draw_shop_item(struct shop *shop, struct canvas *canvas, struct rect area)
{
    enum { TEXT_ROWS = 5 };
    struct rect frame = {area.x, area.y, area.width,
                         min(area.height - TEXT_ROWS, area.width / 3 + 2)};
    struct rect text = {area.x + 1, area.y + frame.height, area.width - 2, TEXT_ROWS};
    int chosen = shop->shop_items[shop->menu.cursor], rows;
    const struct shop_item *shop_item = shop_item_of(shop, chosen == DONE ? shop->showing : chosen);
    char line[NARRATION_SIZE] = "";

    item_demo_draw(shop->demo, canvas,
                   (struct rect){frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2});
    canvas_frame(canvas, frame, pen(INK_FAINT), shop_item->title);
    rows = canvas_wrap(canvas, text, pen(INK_STRONG), shop_item->blurb);
    if (shop_item == shop_item_of(shop, shop->showing))
        item_demo_describe(shop->demo, line);
    describe_conditions(shop_item, line);
    text.y += rows;
    text.height -= rows;
    canvas_wrap(canvas, text, pen(INK_DIM), line + (*line == ' '));
}

static void draw_heading(const struct shop *shop, struct canvas *canvas, struct rect row,
                         int64_t now)
{
    const struct match_source *source = shop->battle->source;
    struct pen chip = {player_style_ink(shop->slot), INK_SKY, ATTR_BOLD | ATTR_REVERSE};
    char text[64];
    int x, end;

    canvas_fill(canvas, row, chip, ' ');
    text_format(text, sizeof text, "Shop, before round %d of %d", match_of(shop)->round + 1,
                match_of(shop)->setup.rounds);
    if (*source->banner || source->paused)
        text_append(text, sizeof text, ": %s", *source->banner ? source->banner : "paused");
    else if (source->deadline != CLOCK_NEVER)
        text_append(text, sizeof text, ": %d s",
                    (clock_timeout(now, source->deadline) + 999) / 1000);
    end = canvas_right(canvas, row.x + row.width - 1, row.y, chip, text);
    x = canvas_printf(canvas, row.x + 1, row.y, chip, "%s ", player_style_shape(shop->slot));
    canvas_fit(canvas, x, row.y, end - x - 2, chip, source->game->header.seats[shop->slot].name);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {
        {ACTION_DONE, ACTION_NONE, "to battle"}, {ACTION_CHOOSE, ACTION_NONE, "buy"},
        {ACTION_UNDO_BUY, ACTION_NONE, "undo"},  {ACTION_UP, ACTION_DOWN, "browse"},
        {ACTION_BACK, ACTION_NONE, "menu"},      {ACTION_HELP, ACTION_NONE, "help"}};
    struct shop *shop = (struct shop *)screen;
    int width = min(canvas->width, 132), height = min(canvas->height, 40);
    struct rect area = {(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
    int x = area.x + 1, bottom = area.y + height - 1;

    draw_heading(shop, canvas, (struct rect){area.x, area.y, width, 1}, now);
    canvas_printf(canvas, x + 1, area.y + 2, pen_bold(INK_ACCENT), "%d gold", gold_left(shop));
    canvas_right(canvas, x + LIST_WIDTH - 3, area.y + 2, pen(INK_DIM), "price own");
    menu_draw(&shop->menu, canvas, (struct rect){x, area.y + 3, LIST_WIDTH, height - 5}, draw_entry,
              shop);
    draw_shop_item(
        shop, canvas,
        (struct rect){x + LIST_WIDTH + 1, area.y + 2, width - LIST_WIDTH - 3, height - 4});
    canvas_fit(canvas, x + 1, bottom - 1, width - 3, pen(INK_TEXT), shop->remark);
    hints_draw(screen->app, canvas, (struct rect){x + 1, bottom, width - 3, 1}, hints,
               COUNT_OF(hints));
}

static void close_shop(struct screen *screen)
{
    struct shop *shop = (struct shop *)screen;

    item_demo_free(shop->demo);
    if (shop->battle->between_rounds == screen)
        shop->battle->between_rounds = NULL;
}

void shop_open(struct battle *battle, int slot)
{
    static const struct screen_ops ops = {key, tick, draw, close_shop};
    struct shop *shop = app_push(battle->screen.app, &ops, sizeof *shop);
    const struct rules *rules = battle->source->game->rules;

    shop->screen.keymaps = KEYMAP_MENU | KEYMAP_SHOP | (battle->source->shared ? KEYMAP_ROOM : 0);
    shop->screen.help = "Gold comes from damage, kills and survival. What you do not spend or "
                        "fire is kept for later rounds. Until you are done, anything can be put "
                        "back. The picture shows each thing at work, under this match's rules.";
    shop->battle = battle;
    shop->slot = slot;
    for (int shop_item = 0; shop_item < rules_shop_item_count(rules); shop_item++)
        if (rules_shop_item(rules, shop_item)->price > 0)
            shop->shop_items[shop->menu.count++] = shop_item;
    shop->shop_items[shop->menu.count++] = DONE;
    shop->demo = item_demo_new(rules);
    item_demo_begin(shop->demo, shop->showing = max(shop->shop_items[0], 0));
    shop->last_frame = clock_ms();
    battle->between_rounds = &shop->screen;
}
