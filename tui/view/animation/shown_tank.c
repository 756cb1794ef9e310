#include "view/animation/shown_tank.h"

#include "base/arith.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "sim/tanks/wreck.h"
#include "sim/trig.h"
#include "view/scene/shells.h"

enum { RECOIL_MS = 260, SMOKING_PERCENT = 35 };

bool shown_tank_fights(const struct animation *animation, int slot)
{
    return animation->tanks[slot].tank.alive || wreck_fires(&animation->match, slot);
}

bool shown_tank_present(const struct animation *animation, int slot)
{
    const struct shown_tank *shown = &animation->tanks[slot];

    return animation->match.round > 0 && shown->at.y < GRID_HEIGHT &&
           (slot < animation->match.setup.player_count || shown->tank.alive);
}

bool shown_tank_burning(const struct animation *animation, int slot)
{
    const struct rules *rules = animation->match.setup.rules;
    const struct tank *tank = &animation->tanks[slot].tank;

    for (int i = 0; i < rules->status_count && tank->alive; i++)
        if (tank->statuses[i] && rules->statuses[i].effect == STATUS_BURN)
            return true;
    return false;
}

bool shown_tank_smoking(const struct animation *animation, int slot)
{
    const struct tank *tank = &animation->tanks[slot].tank;

    return shown_tank_present(animation, slot) && tank->alive &&
           (tank->hp * 100 <= tank->full_hp * SMOKING_PERCENT ||
            shown_tank_burning(animation, slot));
}

bool shown_tank_aiming(const struct animation *animation, int slot)
{
    return slot == animation->match.active && animation->match.phase == PHASE_ROUND &&
           !animation_fired(animation);
}

bool shown_tank_parachuting(const struct animation *animation, int slot)
{
    const struct shown_tank *shown = &animation->tanks[slot];

    return shown->floating && shown->speed > 0 && animation_landed(animation);
}

struct point shown_tank_point(const struct animation *animation, int slot)
{
    struct place at = animation->tanks[slot].at;

    return (struct point){(int)at.x * CELL_UNITS, (int)at.y * CELL_UNITS};
}

enum material shown_tank_under(const struct animation *animation, int slot)
{
    enum material liquid = tank_liquid(&animation->match, shown_tank_point(animation, slot));

    return animation->tanks[slot].tank.alive && !hazard_of(liquid)->burns ? liquid : EMPTY;
}

int shown_tank_circumstances(const struct animation *animation, int slot,
                             struct circumstance list[MAX_CIRCUMSTANCES])
{
    return circumstances_list(list, &animation->match, slot, shown_tank_point(animation, slot));
}

int shown_tank_tilt(const struct animation *animation, int slot)
{
    return tank_tilt(&animation->match.ground, shown_tank_point(animation, slot));
}

int shown_tank_aim_tilt(const struct animation *animation, int slot)
{
    return animation->match.setup.rules->moving.level_aim ? 0 : shown_tank_tilt(animation, slot);
}

int shown_tank_barrel_angle(const struct animation *animation, int slot)
{
    bool active = slot == animation->match.active && animation->match.phase == PHASE_ROUND;
    int angle = active ? animation->aim.angle : tank_resting_angle(&animation->match, slot);

    return clamp(angle - shown_tank_aim_tilt(animation, slot), 0, ANGLE_MAX);
}

double shown_tank_recoil(const struct animation *animation, int slot)
{
    if (slot != animation->match.active || !animation_fired(animation))
        return 0;
    return fmax(1 - (animation->now - animation->fired_at) / RECOIL_MS, 0);
}

enum ink shown_tank_trip_ink(const struct animation *animation)
{
    const struct trip *trip = &animation->trip;

    return trip->harm > 0 || trip->burnt_by != EMPTY || trip->out_of_map ? INK_BAD : INK_STRONG;
}

enum ink shown_tank_ink(const struct animation *animation, int slot)
{
    if (slot >= MAX_PLAYERS)
        return blast_ink(tank_outline(&animation->match, slot)->hue,
                         animation->tanks[slot].tank.owner);
    if (!shown_tank_fights(animation, slot))
        return INK_FAINT;

    /* What the first player guards, such as a house, is duller than their tank. */
    const struct outline *outline = tank_outline(&animation->match, slot);
    return outline && outline->unarmed && match_allied(&animation->match, 0, slot)
               ? (enum ink)(INK_TRAIL + slot)
               : player_style_ink(slot);
}

int shown_tank_back_to_front(const struct animation *animation, int order[MAX_TANKS])
{
    int players = animation->match.setup.player_count, count = 0;

    for (int object = MAX_PLAYERS; object < MAX_TANKS; object++)
        if (shown_tank_present(animation, object))
            order[count++] = object;
    for (int i = 0; i < 2 * players; i++) {
        int slot = (max(animation->match.active, 0) + 1 + i) % players;

        if (shown_tank_present(animation, slot) &&
            animation->tanks[slot].tank.alive == (i >= players))
            order[count++] = slot;
    }
    return count;
}
