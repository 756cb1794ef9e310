/* What keys and the mouse do in a battle. */
#include "screens/battle/battle.h"

#include "app/dialog.h"
#include "base/arith.h"
#include "base/text.h"
#include "os/clock.h"
#include "sim/trig.h"
#include "view/tanks.h"

enum {
    PIN_NOTCH = 5,
    STEADY_MS = 300,
    SKIP_GUARD_MS = 250, /* a key that bounces does not skip the shot that it fired */
};

static const struct match *match_of(const struct battle *battle)
{
    return &battle->source->game->match;
}

static struct command *command_of(struct battle *battle)
{
    return aiming_command(&battle->aiming, match_of(battle));
}

static void fire_at_pin(struct battle *battle, int64_t now)
{
    if (battle->source->game->header.charge_only)
        battle_say(battle, "In this match only a charge fires.");
    else if (!battle->source->paused)
        battle_fire(battle, command_of(battle)->power, now);
}

static bool shot_typed(void *context, const char *text, struct error *error)
{
    struct battle *battle = context;
    bool has_power;

    if (!battle_aiming(battle))
        return true;
    if (!aiming_parse(command_of(battle), &has_power, text, error))
        return false;
    coach_note(&battle->coach, has_power ? COACH_PIN : COACH_ANGLE);
    if (has_power && !battle->source->game->header.charge_only)
        fire_at_pin(battle, clock_ms());
    return true;
}

static void open_shot_prompt(struct battle *battle)
{
    const char *label = battle->source->game->header.charge_only
                            ? "Angle and power, to set the barrel and the pin"
                            : "Angle and power to fire, or just an angle to aim";

    dialog_prompt(battle->screen.app,
                  &(struct prompt){.label = label, .entered = shot_typed, .context = battle});
}

static void shop_item_chosen(void *context, int shop_item)
{
    struct battle *battle = context;
    char reply[NARRATION_SIZE];

    if (!battle_aiming(battle))
        return;
    aiming_choose(&battle->aiming, match_of(battle), shop_item, reply);
    battle_say(battle, reply);
}

void battle_open_inventory(struct battle *battle)
{
    const struct match *match = match_of(battle);
    const struct rules *rules = match->setup.rules;
    struct choice choices[MAX_SHOP_ITEMS];
    char notes[MAX_SHOP_ITEMS][NARRATION_SIZE], why[NARRATION_SIZE];
    int count = 0, first = 0;

    for (int shop_item = 0; shop_item < rules_shop_item_count(rules); shop_item++) {
        int stock = match_stock(match, match->active, shop_item),
            item = shop_item - rules->weapon_count;
        bool passive = item >= 0 && rules->items[item].use != ITEM_BY_CHOICE;

        if (stock == 0)
            continue;
        narration_refusal(why, match, match->active, shop_item);
        text_format(notes[count], NARRATION_SIZE, stock == ENDLESS ? "∞ " : "×%d", stock);
        text_append(notes[count], NARRATION_SIZE, "  %s",
                    *why ? why : rules_shop_item(rules, shop_item)->blurb);
        first = shop_item == command_of(battle)->weapon ? count : first;
        choices[count] = (struct choice){rules_shop_item(rules, shop_item)->title, notes[count],
                                         shop_item, passive || *why};
        count++;
    }
    dialog_choose(battle->screen.app, "Weapons and items", NULL, choices, count, first,
                  shop_item_chosen, battle);
}

static void point_barrel(struct battle *battle, int column, int row)
{
    const struct viewport *viewport = &battle->field.display.viewport;
    const struct animation *animation = battle->field.animation;
    struct dot from = tanks_pivot(animation, viewport, animation->match.active);
    struct dot to = viewport_middle_dot(viewport, column, row);
    double angle = atan2(max(from.y - to.y, 0), to.x - from.x) / radians(1);

    command_of(battle)->angle =
        clamp((int)lround(angle) + tanks_tilt(animation, animation->match.active), 0, ANGLE_MAX);
    coach_note(&battle->coach, COACH_ANGLE);
}

/* On the field a click or a drag aims, and a press that is held steady charges as well. */
static void use_mouse(struct battle *battle, const struct key *key)
{
    const struct hud_layout *layout = &battle->field.layout;
    struct charge *charge = battle->screen.app->charge;
    bool on_gauge = rect_has(layout->gauge, key->x, key->y) && !battle->mouse_down;
    int power = on_gauge ? hud_power_at(layout, key->x) : -1;

    if (key->motion == KEY_RELEASED) {
        battle->mouse_down = 0;
        charge_key(charge, key);
    } else if (power >= 0) {
        command_of(battle)->power = (power + PIN_NOTCH / 2) / PIN_NOTCH * PIN_NOTCH;
        coach_note(&battle->coach, COACH_PIN);
    } else if (on_gauge) {
        charge_key(charge, key);
    } else if (rect_has(layout->field, key->x, key->y)) {
        point_barrel(battle, key->x, key->y);
        if (key->motion == KEY_PRESSED) {
            battle->mouse_down = key->time;
            charge_key(charge, key);
        } else if (key->time - battle->mouse_down < STEADY_MS) {
            charge_cancel(charge);
        }
    }
}

static void choose_by_digit(struct battle *battle, const struct key *key)
{
    int weapon = ((int)key->code - '0' + 9) % 10;

    if (key_types(key) && key->code >= '0' && key->code <= '9' &&
        weapon < match_of(battle)->setup.rules->weapon_count)
        shop_item_chosen(battle, weapon);
}

static void aim(struct battle *battle, const struct key *key, enum action action)
{
    struct command before = *command_of(battle);
    char reply[NARRATION_SIZE];

    if (key->code == K_WHEEL_UP || key->code == K_WHEEL_DOWN)
        action = key->code == K_WHEEL_UP ? ACTION_PIN_UP : ACTION_PIN_DOWN;
    if (key->code == K_MOUSE) {
        use_mouse(battle, key);
    } else if (key->code == K_MOUSE_RIGHT) {
        point_barrel(battle, key->x, key->y);
    } else if (action == ACTION_CHARGE) {
        charge_key(battle->screen.app->charge, key);
    } else if (action == ACTION_FIRE) {
        fire_at_pin(battle, key->time);
    } else if (action == ACTION_INVENTORY) {
        battle_open_inventory(battle);
    } else if (action == ACTION_TYPE_SHOT) {
        open_shot_prompt(battle);
    } else if (action == ACTION_NONE) {
        choose_by_digit(battle, key);
    } else if (aiming_act(&battle->aiming, match_of(battle), action, key->time, reply)) {
        battle_say(battle, reply);
        if (command_of(battle)->angle != before.angle)
            coach_note(&battle->coach, COACH_ANGLE);
        if (command_of(battle)->power != before.power)
            coach_note(&battle->coach, COACH_PIN);
    } else {
        battle_act(battle, action);
    }
}

static bool chat_typed(void *context, const char *text, struct error *error)
{
    struct match_source *source = ((struct battle *)context)->source;

    (void)error;
    if (*text && source->ops->say)
        source->ops->say(source, text);
    return true;
}

void battle_open_chat(struct battle *battle)
{
    dialog_prompt(battle->screen.app,
                  &(struct prompt){.label = "Say", .entered = chat_typed, .context = battle});
}

/* The actions that are the same whoever's turn it is. */
void battle_act(struct battle *battle, enum action action)
{
    struct match_source *source = battle->source;
    struct app *app = battle->screen.app;

    if (action == ACTION_MENU && charge_active(app->charge))
        charge_cancel(app->charge);
    else if (action == ACTION_MENU)
        battle_open_menu(battle);
    else if (action == ACTION_FAST_FORWARD)
        battle->fast = !battle->fast;
    else if (action == ACTION_EXPLAIN)
        battle->explaining = !battle->explaining;
    else if (action == ACTION_SKIP_ROUND && battle_bystanding(battle))
        battle->skipping_round = true;
    else if (action == ACTION_CHAT)
        battle_open_chat(battle);
    else if (action == ACTION_HOLD_CLOCK && source->ops->pause)
        source->ops->pause(source, !source->paused);
    else if (action == ACTION_HOLD_CLOCK)
        battle_say(battle, "Only the host can pause the room.");
    else if (action == ACTION_UNDO_SHOT && source->ops->undo)
        source->ops->undo(source);
    else if (action == ACTION_RELOAD && source->ops->reload)
        source->ops->reload(source);
    else
        field_key(&battle->field, app, action);
}

void battle_key(struct screen *screen, const struct key *key, enum action action)
{
    struct battle *battle = (struct battle *)screen;
    bool skips = action == ACTION_FIRE || action == ACTION_CHARGE || key->code == K_MOUSE;

    /* Keys can come faster than ticks, and the table's game may have changed under the last. */
    if (battle->epoch != battle->source->epoch)
        return;
    battle->banner_until = 0;
    if (battle_aiming(battle))
        aim(battle, key, action);
    else if (!skips)
        battle_act(battle, action);
    else if (key->motion == KEY_PRESSED && key->time - battle->fired_at > SKIP_GUARD_MS)
        animation_skip(battle->field.animation);
}
