#include "screens/battle/aiming.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "screens/battle/mode_battle.h"
#include "screens/battle/moving.h"
#include "sim/mode.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "sim/tanks/wreck.h"
#include "sim/trig.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ANGLE_STEP = 5,
    PIN_STEP = 5,
    PIN_LEAP = 50,
    HOLD_GAP_MS = 110, /* nobody taps this fast, and no keyboard repeats much slower */
    FASTER_MS = 300,
    FASTEST_MS = 900,
};

#define say(reply, ...) text_format(reply, NARRATION_SIZE, __VA_ARGS__)

struct command *aiming_command(struct aiming *aiming, const struct match *match)
{
    return &aiming->commands[match->active];
}

static bool usable(const struct match *match, int shop_item)
{
    int number;

    return match_refusal(match, match->active, shop_item, &number) == REFUSAL_NONE;
}

static void take_weapon(struct aiming *aiming, const struct match *match, int weapon)
{
    aiming_command(aiming, match)->weapon = weapon;
    memcpy(aiming->weapons[match->active], match->setup.rules->weapons[weapon].shop_item.key,
           KEY_SIZE);
}

void aiming_face_opponents(struct aiming *aiming, const struct match *match, int x)
{
    struct command *command = aiming_command(aiming, match);

    command->angle = tank_face_opponents(match, match->active, x, command->angle);
}

/* Whether the active tank's barrel, at an angle, points at ground that is near enough to fall on
 * it. */
static bool points_at_near_ground(const struct match *match, int angle)
{
    enum { NEAR = 130 }; /* cells */
    struct muzzle muzzle = tank_muzzle(match, match->tanks[match->active].at, angle);

    for (int cells = 0; cells < NEAR; cells++)
        if (ground_filled(&match->ground,
                          muzzle.at.x / CELL_UNITS + cells * cosine(muzzle.angle) / TRIG_ONE,
                          muzzle.at.y / CELL_UNITS - cells * sine(muzzle.angle) / TRIG_ONE))
            return true;
    return false;
}

/* The angle, raised until the barrel clears the ground near it with some room; unless none does. */
static int raised_clear(const struct match *match, int angle)
{
    enum { RISE = 50, STEEPEST = 800, ROOM = 100 }; /* tenths of a degree */
    int way = 2 * angle < ANGLE_MAX ? 1 : -1;

    for (int raised = angle; min(raised, ANGLE_MAX - raised) <= STEEPEST; raised += way * RISE)
        if (!points_at_near_ground(match, raised) &&
            !points_at_near_ground(match, clamp(raised - way * ROOM, 0, ANGLE_MAX)))
            return raised;
    return angle;
}

/* Whether the active tank has been put in a new place since its player last aimed. */
static bool is_newly_placed(const struct aiming *aiming, const struct match *match)
{
    const struct mode_battle *hooks = mode_battle(match->setup.mode);

    return (hooks->has_placed && hooks->has_placed(match)) ||
           (aiming->rounds[match->active] != match->round &&
            match->tanks[match->active].last_weapon < 0);
}

void aiming_open(struct aiming *aiming, const struct match *match)
{
    const struct player *player = &match->players[match->active];
    struct command *command = aiming_command(aiming, match);
    int winding = match_winding(match, match->active);
    int weapon = player->weapon;

    if (aiming->begun >> match->active & 1)
        weapon = rules_find_weapon(match->setup.rules, aiming->weapons[match->active]);
    else
        *command = (struct command){.angle = player->angle, .power = player->power};
    aiming->begun |= 1u << match->active;
    command->drive = command->jump_count = 0;
    command->use = 0;
    command->skill = false;
    if (winding >= 0)
        weapon = winding;
    else if (weapon < 0 || !usable(match, weapon))
        weapon = wreck_or_plain_weapon(match, match->active);
    if (match->setup.mode->free_stock)
        command->weapon = weapon; /* the one on trial comes back as soon as it can */
    else
        take_weapon(aiming, match, weapon);

    if (is_newly_placed(aiming, match)) {
        aiming_face_opponents(aiming, match, match->tanks[match->active].at.x);
        command->angle = raised_clear(match, command->angle);
    }
    aiming->rounds[match->active] = match->round;
    if (aiming->typed_ahead) {
        command->angle = aiming->typed.angle;
        command->power = aiming->typed.power < 0 ? command->power : aiming->typed.power;
        aiming->typed_ahead = false;
    }
}

/* How many steps a key is worth: more, the longer it has been held. */
static int pace(struct aiming *aiming, enum action action, int64_t time)
{
    if (action != aiming->held || time - aiming->held_last > HOLD_GAP_MS)
        aiming->held_since = time;
    aiming->held = action;
    aiming->held_last = time;
    time -= aiming->held_since;
    return time >= FASTEST_MS ? 4 : time >= FASTER_MS ? 2 : 1;
}

static void refuse(const struct match *match, int shop_item, char reply[NARRATION_SIZE])
{
    char why[NARRATION_SIZE];

    narration_refusal(why, match, match->active, shop_item);
    say(reply, "%s: %s.", D_(rules_shop_item(match->setup.rules, shop_item)->title), why);
}

void aiming_choose(struct aiming *aiming, const struct match *match, int shop_item,
                   char reply[NARRATION_SIZE])
{
    const struct rules *rules = match->setup.rules;
    const struct shop_item *chosen = rules_shop_item(rules, shop_item);
    struct command *command = aiming_command(aiming, match);
    int item = shop_item - rules->weapon_count;

    if (!usable(match, shop_item) && shop_item != match_winding(match, match->active)) {
        refuse(match, shop_item, reply);
    } else if (item < 0) {
        chosen = &tank_weapon(match, match->active, shop_item)->shop_item;
        take_weapon(aiming, match, shop_item);
        say(reply, "%s%s%s", D_(chosen->title), *chosen->blurb ? ": " : ".", D_(chosen->blurb));
    } else {
        command->use ^= 1u << item;
        say(reply, command->use >> item & 1 ? _("%s: used as you fire.") : _("%s: put back."),
            D_(chosen->title));
    }
}

static void cycle_weapons(struct aiming *aiming, const struct match *match, int direction,
                          char reply[NARRATION_SIZE])
{
    int count = match->setup.rules->weapon_count, weapon = aiming_command(aiming, match)->weapon;
    int barred = -1;

    for (int i = 1; i < count; i++) {
        int next = (weapon + count + i * direction) % count;

        if (usable(match, next)) {
            aiming_choose(aiming, match, next, reply);
            return;
        }
        if (barred < 0 && match_stock(match, match->active, next) != 0)
            barred = next;
    }
    if (barred >= 0)
        refuse(match, barred, reply);
    else
        say(reply, _("You have no other weapon."));
}

/*
 * The shop item that a key means: an item of this use that can be used, else one to explain, or -1.
 */
static int item_for(const struct match *match, enum item_use use)
{
    const struct rules *rules = match->setup.rules;
    int item = match_usable_item(match, match->active, use);

    for (int i = 0; item < 0 && i < rules->item_count; i++)
        if (rules->items[i].use == use)
            item = i;
    return item < 0 ? -1 : rules->weapon_count + item;
}

/* With no free drive, says why the tank cannot drive on fuel either. */
static bool can_drive(const struct match *match, char reply[NARRATION_SIZE])
{
    int fuel = item_for(match, ITEM_FUEL);

    if (wreck_fires(match, match->active)) {
        say(reply, _("A wreck cannot move."));
        return false;
    }
    if (match->setup.rules->traits[TRAIT_DRIVE] > 0 ||
        tank_trait(match, match->active, TRAIT_DRIVE) > 0)
        return true;
    if (fuel < 0)
        say(reply, _("Tanks do not drive under these rules."));
    else if (!usable(match, fuel))
        refuse(match, fuel, reply);
    return !*reply;
}

bool aiming_do(struct aiming *aiming, const struct match *match, enum action action, int64_t time,
               char reply[NARRATION_SIZE])
{
    struct command *command = aiming_command(aiming, match);
    int steps = pace(aiming, action, time);

    *reply = '\0';
    switch (action) {
    case ACTION_AIM_LEFT:
    case ACTION_AIM_RIGHT:
        command->angle += (action == ACTION_AIM_LEFT ? steps : -steps) * ANGLE_STEP;
        break;
    case ACTION_FINE_LEFT:
    case ACTION_FINE_RIGHT:
        command->angle += action == ACTION_FINE_LEFT ? 1 : -1;
        break;
    case ACTION_MIRROR:
        command->angle = ANGLE_MAX - command->angle;
        break;
    case ACTION_PIN_UP:
    case ACTION_PIN_DOWN:
        command->power += (action == ACTION_PIN_UP ? steps : -steps) * PIN_STEP;
        break;
    case ACTION_PIN_FAR_UP:
    case ACTION_PIN_FAR_DOWN:
        command->power += action == ACTION_PIN_FAR_UP ? PIN_LEAP : -PIN_LEAP;
        break;
    case ACTION_NEXT_WEAPON:
    case ACTION_PREVIOUS_WEAPON:
        cycle_weapons(aiming, match, action == ACTION_NEXT_WEAPON ? 1 : -1, reply);
        break;
    case ACTION_DRIVE_LEFT:
    case ACTION_DRIVE_RIGHT:
        if (can_drive(match, reply))
            moving_drive(command, match, action == ACTION_DRIVE_LEFT ? -1 : 1, reply);
        break;
    case ACTION_JUMP_LEFT:
    case ACTION_JUMP_RIGHT:
        moving_jump(command, match, action == ACTION_JUMP_LEFT ? -1 : 1, reply);
        break;
    case ACTION_SKILL:
        moving_toggle_skill(command, match, reply);
        break;
    case ACTION_UNDO_DRIVE:
        moving_take_back(command, match, reply);
        break;
    case ACTION_SHIELD:
        if (item_for(match, ITEM_BY_CHOICE) < 0)
            say(reply, _("There are no shields under these rules."));
        else
            aiming_choose(aiming, match, item_for(match, ITEM_BY_CHOICE), reply);
        break;
    default:
        return false;
    }
    command->angle = clamp(command->angle, 0, ANGLE_MAX);
    command->power = clamp(command->power, 0, POWER_MAX);
    return true;
}

bool aiming_parse(struct command *command, bool *has_power, const char *text, struct error *error)
{
    char *end;
    double degrees = strtod(text, &end);
    long long power = command->power;

    if (end == text || !(degrees >= 0 && degrees * 10 <= ANGLE_MAX))
        return error_set(error, _("the angle is 0 to 180, as in: 52.5 640"));
    end += strspn(end, "°, ");
    *has_power = *end != '\0';
    if (*has_power && !text_to_number(end, 0, POWER_MAX, &power))
        return error_set(error, _("the power is 0 to %d, as in: 52.5 640"), POWER_MAX);
    command->angle = (int)lround(degrees * 10);
    command->power = (int)power;
    return true;
}
