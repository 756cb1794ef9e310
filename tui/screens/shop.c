/* One player's visit to the shop. Purchases stay in a basket, and go to the table at the end. */
#include "screens/battle.h"

#include "base/text.h"
#include "os/clock.h"
#include "screens/menu.h"
#include "sim/arith.h"
#include "view/showcase.h"

enum {
    BASKET_SIZE = 200,
    LIST_WIDTH = 33,
    LAST_CALL_MS = 1000, /* the basket is sent this long before a room's shop closes */
    BROWSE_MS = 150,     /* the show starts once the cursor has stopped */
    FRAME_MS = 40,
    DONE = -1,
};

struct shop {
    struct screen screen;
    struct battle *battle;
    int slot;
    int wares[MAX_WARES + 1]; /* what each entry sells, and then DONE */
    struct menu menu;
    int basket[BASKET_SIZE], basket_count;
    char remark[STORY_SIZE];

    struct showcase *showcase;
    int showing;
    int64_t last_key, last_frame;
};

static const struct match *match_of(const struct shop *shop)
{
    return &shop->battle->field.stage->match;
}

static const struct ware *ware_of(const struct shop *shop, int ware)
{
    return rules_ware(match_of(shop)->setup.rules, ware);
}

static int gold_left(const struct shop *shop)
{
    int gold = match_of(shop)->players[shop->slot].gold;

    for (int i = 0; i < shop->basket_count; i++)
        gold -= ware_of(shop, shop->basket[i])->price;
    return gold;
}

static int in_basket(const struct shop *shop, int ware)
{
    int count = 0;

    for (int i = 0; i < shop->basket_count; i++)
        count += shop->basket[i] == ware;
    return count;
}

static bool needs_no_more(const struct shop *shop, int ware)
{
    const struct rules *rules = match_of(shop)->setup.rules;
    int stock = match_stock(match_of(shop), shop->slot, ware), item = ware - rules->weapon_count;

    return stock == ENDLESS || (item >= 0 && rules->items[item].use == ITEM_FORECAST &&
                                stock + in_basket(shop, ware) > 0);
}

#define remark(shop, ...) text_format((shop)->remark, STORY_SIZE, __VA_ARGS__)

static void buy(struct shop *shop, int ware)
{
    const struct ware *wanted = ware_of(shop, ware);

    if (needs_no_more(shop, ware)) {
        remark(shop, "You have that already, and it is never used up.");
    } else if (wanted->price > gold_left(shop)) {
        remark(shop, "%s costs %d more gold than you have.", wanted->title,
               wanted->price - gold_left(shop));
    } else if (shop->basket_count == BASKET_SIZE) {
        remark(shop, "One visit takes at most %d purchases.", BASKET_SIZE);
    } else {
        shop->basket[shop->basket_count++] = ware;
        remark(shop, "Bought: %s.", wanted->title);
    }
}

/* Takes back the last purchase of a ware or, for DONE, of any. */
static void put_back(struct shop *shop, int ware)
{
    int i = shop->basket_count - 1;

    while (i >= 0 && ware != DONE && shop->basket[i] != ware)
        i--;
    if (i < 0) {
        remark(shop, "There is nothing to put back.");
        return;
    }
    remark(shop, "Put back: %s.", ware_of(shop, shop->basket[i])->title);
    for (shop->basket_count--; i < shop->basket_count; i++)
        shop->basket[i] = shop->basket[i + 1];
}

static void check_out(struct shop *shop)
{
    struct table *table = shop->battle->table;

    for (int i = 0; i < shop->basket_count; i++)
        table->ops->submit(
            table,
            &(struct record){.kind = RECORD_BUY, .slot = shop->slot, .ware = shop->basket[i]});
    table->ops->submit(table, &(struct record){.kind = RECORD_LEAVE, .slot = shop->slot});
    shop->battle->shopped |= 1u << shop->slot;
    app_pop(&shop->screen);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct shop *shop = (struct shop *)screen;
    enum menu_result result = menu_key(&shop->menu, key, action);
    int ware = shop->wares[shop->menu.cursor];

    shop->last_key = key->time;
    *shop->remark = '\0';
    if (action == ACTION_DONE || (result == MENU_CHOSEN && ware == DONE))
        check_out(shop);
    else if (action == ACTION_UNDO_BUY)
        put_back(shop, DONE);
    else if (result == MENU_BACK)
        battle_open_menu(shop->battle);
    else if (ware != DONE && (result == MENU_CHOSEN || result == MENU_MORE))
        buy(shop, ware);
    else if (ware != DONE && result == MENU_LESS)
        put_back(shop, ware);
    else if (action == ACTION_CHAT || action == ACTION_HOLD_CLOCK)
        battle_act(shop->battle, action);
}

static int64_t run_showcase(struct shop *shop, int64_t now)
{
    int ware = shop->wares[shop->menu.cursor];
    int64_t passed = now - shop->last_frame;

    shop->last_frame = now;
    if (ware != DONE && ware != shop->showing) {
        if (now < shop->last_key + BROWSE_MS)
            return shop->last_key + BROWSE_MS;
        showcase_begin(shop->showcase, shop->showing = ware);
        passed = 0;
    }
    if (!shop->screen.app->ambience || !app_has_focus(&shop->screen))
        showcase_finish(shop->showcase);
    return showcase_advance(shop->showcase, (double)passed) ? now + FRAME_MS : CLOCK_NEVER;
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct shop *shop = (struct shop *)screen;
    const struct table *table = shop->battle->table;
    bool timed = table->deadline != CLOCK_NEVER && !table->paused;

    if (shop->battle->interlude != screen || shop->battle->shopped >> shop->slot & 1)
        return CLOCK_NEVER;
    if (table->game->match.phase != PHASE_SHOP || table->game->left_shop >> shop->slot & 1 ||
        !(table->mine >> shop->slot & 1)) {
        app_pop(screen);
        return now;
    }
    if (timed && now >= table->deadline - LAST_CALL_MS) {
        check_out(shop);
        return now;
    }
    return clock_sooner(run_showcase(shop, now),
                        timed ? table->deadline - LAST_CALL_MS : CLOCK_NEVER);
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct shop *shop = context;
    int ware = shop->wares[index], end = row.x + row.width - 1, stock, bought;
    bool affordable;
    char text[32];

    if (ware == DONE) {
        canvas_text(canvas, row.x, row.y, pen_bold(INK_GOOD), "Done: to battle");
        return;
    }
    stock = match_stock(match_of(shop), shop->slot, ware);
    bought = in_basket(shop, ware);
    affordable = ware_of(shop, ware)->price <= gold_left(shop);
    canvas_fit(canvas, row.x, row.y, row.width - 14, pen(affordable ? INK_STRONG : INK_DIM),
               ware_of(shop, ware)->title);
    text_format(text, sizeof text, "%d", ware_of(shop, ware)->price);
    canvas_right(canvas, end - 7, row.y, pen(affordable ? INK_ACCENT : INK_DIM), text);
    text_format(text, sizeof text, stock == ENDLESS ? "∞" : stock ? "%d" : "·", stock);
    canvas_right(canvas, end - 3, row.y, pen(stock ? INK_TEXT : INK_FAINT), text);
    if (bought)
        canvas_printf(canvas, end - 3, row.y, pen_bold(INK_GOOD), "+%d", bought);
}

static void describe_conditions(const struct ware *ware, char line[STORY_SIZE])
{
    if (ware->from_round > 1)
        text_append(line, STORY_SIZE, " From round %d.", ware->from_round);
    if (!ware->while_buried)
        text_append(line, STORY_SIZE, " Not while buried.");
    if (ware->windup)
        text_append(line, STORY_SIZE, " Wind-up: %d.", ware->windup);
    if (ware->cooldown)
        text_append(line, STORY_SIZE, " Cooldown: %d.", ware->cooldown);
}

static void draw_ware(struct shop *shop, struct canvas *canvas, struct rect area)
{
    enum { TEXT_ROWS = 5 };
    struct rect frame = {area.x, area.y, area.width,
                         min(area.height - TEXT_ROWS, area.width / 3 + 2)};
    struct rect text = {area.x + 1, area.y + frame.height, area.width - 2, TEXT_ROWS};
    int chosen = shop->wares[shop->menu.cursor], rows;
    const struct ware *ware = ware_of(shop, chosen == DONE ? shop->showing : chosen);
    char line[STORY_SIZE] = "";

    showcase_draw(shop->showcase, canvas,
                  (struct rect){frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2});
    canvas_frame(canvas, frame, pen(INK_FAINT), ware->title);
    rows = canvas_wrap(canvas, text, pen(INK_STRONG), ware->blurb);
    if (ware == ware_of(shop, shop->showing))
        showcase_describe(shop->showcase, line);
    describe_conditions(ware, line);
    text.y += rows;
    text.height -= rows;
    canvas_wrap(canvas, text, pen(INK_DIM), line + (*line == ' '));
}

static void draw_heading(const struct shop *shop, struct canvas *canvas, struct rect row,
                         int64_t now)
{
    const struct table *table = shop->battle->table;
    struct pen chip = {cast_ink(shop->slot), INK_SKY, ATTR_BOLD | ATTR_REVERSE};
    char text[64];
    int x, end;

    canvas_fill(canvas, row, chip, ' ');
    text_format(text, sizeof text, "Shop, before round %d of %d", match_of(shop)->round + 1,
                match_of(shop)->setup.rounds);
    if (*table->banner || table->paused)
        text_append(text, sizeof text, ": %s", *table->banner ? table->banner : "paused");
    else if (table->deadline != CLOCK_NEVER)
        text_append(text, sizeof text, ": %d s",
                    (clock_timeout(now, table->deadline) + 999) / 1000);
    end = canvas_right(canvas, row.x + row.width - 1, row.y, chip, text);
    x = canvas_printf(canvas, row.x + 1, row.y, chip, "%s ", cast_shape(shop->slot));
    canvas_fit(canvas, x, row.y, end - x - 2, chip, table->game->header.seats[shop->slot].name);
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
    draw_ware(shop, canvas,
              (struct rect){x + LIST_WIDTH + 1, area.y + 2, width - LIST_WIDTH - 3, height - 4});
    canvas_fit(canvas, x + 1, bottom - 1, width - 3, pen(INK_TEXT), shop->remark);
    hints_draw(screen->app, canvas, (struct rect){x + 1, bottom, width - 3, 1}, hints,
               COUNT_OF(hints));
}

static void close_shop(struct screen *screen)
{
    struct shop *shop = (struct shop *)screen;

    showcase_free(shop->showcase);
    if (shop->battle->interlude == screen)
        shop->battle->interlude = NULL;
}

void shop_open(struct battle *battle, int slot)
{
    static const struct screen_ops ops = {key, tick, draw, close_shop};
    struct shop *shop = app_push(battle->screen.app, &ops, sizeof *shop);
    const struct rules *rules = battle->table->game->rules;

    shop->screen.keymaps = KEYMAP_MENU | KEYMAP_SHOP | (battle->table->shared ? KEYMAP_ROOM : 0);
    shop->screen.help = "Gold comes from damage, kills and survival. What you do not spend or "
                        "fire is kept for later rounds. Until you are done, anything can be put "
                        "back. The picture shows each thing at work, under this match's rules.";
    shop->battle = battle;
    shop->slot = slot;
    for (int ware = 0; ware < rules_ware_count(rules); ware++)
        if (rules_ware(rules, ware)->price > 0)
            shop->wares[shop->menu.count++] = ware;
    shop->wares[shop->menu.count++] = DONE;
    shop->showcase = showcase_new(rules);
    showcase_begin(shop->showcase, shop->showing = max(shop->wares[0], 0));
    shop->last_frame = clock_ms();
    battle->interlude = &shop->screen;
}
