#include "screens/battle/battle_keys.h"

#include "app/dialog.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/clock.h"
#include "screens/battle/battle_actions.h"
#include "screens/battle/battle_menu.h"
#include "screens/battle/mode_battle.h"
#include "sim/trig.h"
#include "view/animation/shown_tank.h"
#include "view/scene/tanks.h"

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
        battle_say(battle, _("In this match only a charge fires."));
    else if (!battle->source->paused)
        battle_fire(battle, command_of(battle)->power, now);
}

/* A shot that is typed out of turn is never fired, since the wind and the ground may yet change. */
static bool keep_for_turn(struct battle *battle, const char *text, struct error *error)
{
    struct aiming *aiming = &battle->aiming;
    struct command typed = {.power = -1};
    bool has_power;

    if (!aiming_parse(&typed, &has_power, text, error))
        return false;
    aiming->typed = typed;
    aiming->typed_ahead = true;
    app_notify(battle->screen.app, _("Your next turn will begin with that aim."));
    return true;
}

static bool shot_typed(void *context, const char *text, struct error *error)
{
    struct battle *battle = context;
    bool has_power;

    if (!battle_aiming(battle))
        return keep_for_turn(battle, text, error);
    if (!aiming_parse(command_of(battle), &has_power, text, error))
        return false;
    tutorial_note(&battle->tutorial, has_power ? TUTORIAL_PIN : TUTORIAL_ANGLE);
    if (has_power && !battle->source->game->header.charge_only)
        fire_at_pin(battle, clock_ms());
    if (battle->fired)
        app_pop_above(&battle->screen); /* a question that was asked of this turn */
    return true;
}

static void open_shot_prompt(struct battle *battle)
{
    const char *label = battle->source->game->header.charge_only || !battle_aiming(battle)
                            ? _("Angle and power, to set the barrel and the pin")
                            : _("Angle and power to fire, or just an angle to aim");

    dialog_prompt(battle->screen.app,
                  &(struct prompt){
                      .label = label, .at_foot = true, .entered = shot_typed, .context = battle});
}

static void point_barrel(struct battle *battle, int column, int row)
{
    const struct viewport *viewport = &battle->field.display.viewport;
    const struct animation *animation = battle->field.animation;
    struct dot from = tanks_pivot(animation, viewport, animation->match.active);
    struct dot to = viewport_middle_dot(viewport, column, row);
    double angle = atan2(max(from.y - to.y, 0), to.x - from.x) / radians(1);

    command_of(battle)->angle = clamp(
        (int)lround(angle) + shown_tank_aim_tilt(animation, animation->match.active), 0, ANGLE_MAX);
    tutorial_note(&battle->tutorial, TUTORIAL_ANGLE);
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
        tutorial_note(&battle->tutorial, TUTORIAL_PIN);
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
    const struct match *match = match_of(battle);

    if (!key_types(key) || key->code < '0' || key->code > '9')
        return;
    for (int weapon = 0; weapon < match->setup.rules->weapon_count; weapon++) {
        if ((int)key->code == hud_weapon_digit(match, weapon)) {
            battle_choose(battle, weapon);
            return;
        }
    }
    battle_say(battle, _("You have no weapon with that number."));
}

static void do_any_time(struct battle *battle, enum action action)
{
    struct charge *charge = battle->screen.app->charge;

    if (action != ACTION_MENU)
        battle_do(battle, action);
    else if (charge_active(charge))
        charge_cancel(charge);
    else
        battle_open_menu(battle);
}

static void aim(struct battle *battle, const struct key *key, enum action action)
{
    struct command before = *command_of(battle);
    char reply[NARRATION_SIZE];

    if (battle_hooks(battle)->take_action && battle_hooks(battle)->take_action(battle, action))
        return;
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
    } else if (action == ACTION_HOLD_FIRE) {
        battle_hold_fire(battle, key->time);
    } else if (action == ACTION_INVENTORY) {
        battle_open_inventory(battle);
    } else if (action == ACTION_TYPE_SHOT) {
        open_shot_prompt(battle);
    } else if (action == ACTION_NONE) {
        choose_by_digit(battle, key);
    } else if (aiming_do(&battle->aiming, match_of(battle), action, key->time, reply)) {
        battle_say(battle, reply);
        if (!command_moves_alike(command_of(battle), &before) || command_of(battle)->skill)
            battle->tutorial.tip = TIP_NONE;
        if (command_of(battle)->angle != before.angle)
            tutorial_note(&battle->tutorial, TUTORIAL_ANGLE);
        if (command_of(battle)->power != before.power)
            tutorial_note(&battle->tutorial, TUTORIAL_PIN);
    } else {
        do_any_time(battle, action);
    }
}

void battle_key(struct screen *screen, const struct key *key, enum action action)
{
    struct battle *battle = (struct battle *)screen;
    bool skips = action == ACTION_FIRE || action == ACTION_CHARGE || key->code == K_MOUSE;

    /* Keys can come faster than ticks, and the source's game may have changed under the last. */
    if (battle->epoch != battle->source->epoch)
        return;
    battle->banner_until = 0;
    if (battle_aiming(battle))
        aim(battle, key, action);
    else if (action == ACTION_TYPE_SHOT && battle->source->mine &&
             match_of(battle)->phase != PHASE_OVER)
        open_shot_prompt(battle);
    else if (!skips)
        do_any_time(battle, action);
    else if (key->motion == KEY_PRESSED && key->time - battle->fired_at > SKIP_GUARD_MS)
        animation_skip(battle->field.animation);
}
