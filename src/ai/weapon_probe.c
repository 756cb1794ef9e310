#include "ai/weapon_probe.h"

#include "base/arith.h"
#include "sim/mode.h"
#include "sim/trig.h"

#include <stdlib.h>
#include <string.h>

enum { GUNNER, DUMMY };

enum {
    SURFACE_ROW = 400,
    BEDROCK_ROW = 480,
    GUNNER_COLUMN = 200,
    DUMMY_COLUMN = 600,
    ELEVATION = 600,
    IDLE_ELEVATION = 450,
    IDLE_TURNS = 8,    /* the turns for which lingering harm is watched */
    SETTLE_STEPS = 64, /* enough for a hollow to fall in */
    SAME_POWER = 8,
    WORK_FIELD = 1000,
    WORK_FOR_ALL =
        500 * WORK_PER_MS, /* a weapon that is not reached by then is taken to be plain */
    WORTH_SAMPLES = 17,
    MIDDLE = WEAPON_PROBE_OFFSETS / 2,
};

/* Where the dummy stands, in cells beyond the shot. */
static const int offsets[WEAPON_PROBE_OFFSETS] = {-160, -80, -44, -24, -12, -5, 0,
                                                  5,    12,  24,  44,  80,  160};
enum { NEAR = MIDDLE + 3, FAR = MIDDLE + 4, VERY_FAR = MIDDLE + 5 };

const char *const weapon_kinds[WEAPON_KINDS + 1] = {
    [KIND_ANY] = "any",
    [KIND_NONE] = "none",
    [KIND_PLAIN] = "plain",
    [KIND_SPECIAL] = "special",
    [KIND_WIDE] = "wide",
    [KIND_PINPOINT] = "pinpoint",
    [KIND_DEVASTATING] = "devastating",
    [KIND_SCATTERING] = "scattering",
    [KIND_BURROWING] = "burrowing",
    [KIND_ROLLING] = "rolling",
    [KIND_PILING] = "piling",
    [KIND_LINGERING] = "lingering",
};

struct weapon_probe {
    struct trial *trial;
    const struct match *field;
    struct match *copy;
};

static void lay_out_field(struct match *field, const struct rules *rules)
{
    memset(field, 0, sizeof *field);
    field->setup = (struct setup){.mode = mode_usual(),
                                  .rules = rules,
                                  .rounds = MAX_ROUNDS,
                                  .player_count = 2,
                                  .teams = {GUNNER, DUMMY}};
    field->phase = PHASE_ROUND;
    field->round = MAX_ROUNDS;
    field->flood_row = GRID_HEIGHT;
    for (int x = 0; x < GRID_WIDTH; x++) {
        ground_set_column(&field->ground, x, SURFACE_ROW, BEDROCK_ROW - 1, SOIL);
        ground_set(&field->ground, x, BEDROCK_ROW, BEDROCK);
    }
    ground_anchor(&field->ground);
    for (int slot = GUNNER; slot <= DUMMY; slot++) {
        int column = slot == GUNNER ? GUNNER_COLUMN : DUMMY_COLUMN;

        field->players[slot] = (struct player){.ammo = {[PLAIN_WEAPON] = ENDLESS}};
        field->tanks[slot] = match_new_tank(field, slot);
        field->tanks[slot].at = (struct point){column * CELL_UNITS, SURFACE_ROW * CELL_UNITS};
    }
}

static void set_up(const struct weapon_probe *probe, int weapon, int offset)
{
    trial_copy(probe->trial, probe->copy, probe->field);
    if (weapon != PLAIN_WEAPON)
        probe->copy->players[GUNNER].ammo[weapon] = 1;
    probe->copy->tanks[DUMMY].at.x += offset * CELL_UNITS;
}

/* Plays a whole turn in still air, and returns the HP that the gunner's doing cost the dummy. */
static int play(const struct weapon_probe *probe, const struct command *command, int steps)
{
    struct turn *turn = &probe->trial->turn;
    struct match *copy = probe->copy;
    struct outcome outcome;
    int harm = 0;

    if (copy->phase != PHASE_ROUND)
        return 0;
    trial_turn_play(probe->trial, copy, command, steps, &outcome);
    turn_advance(turn, copy);
    copy->wind = 0;
    for (const struct event *event = turn->events; event < turn->events + turn->event_count;
         event++)
        harm += event->slot == DUMMY && event->by != DUMMY ? event->lost : 0;
    return harm;
}

static bool lingers(const struct weapon_probe *probe)
{
    for (int status = 0; status < MAX_STATUSES; status++)
        if (probe->copy->tanks[DUMMY].statuses[status])
            return true;
    return probe->copy->mine_count > 0;
}

/* Both tanks pass their turns by firing off the map. Returns what the dummy lost meanwhile. */
static int idle(const struct weapon_probe *probe, int steps)
{
    int harm = 0;

    for (int i = 0; i < IDLE_TURNS && lingers(probe); i++) {
        int away = probe->copy->active == DUMMY ? IDLE_ELEVATION : ANGLE_MAX - IDLE_ELEVATION;

        harm += play(probe, &(struct command){.angle = away, .power = POWER_MAX}, steps);
    }
    return harm;
}

static unsigned kinds_of_shot(const struct turn *turn)
{
    unsigned kinds = (unsigned)(turn->filled > turn->removed) << KIND_PILING;
    int aloft = 0;

    for (const struct leg *leg = turn->legs; leg < turn->legs + turn->leg_count; leg++) {
        aloft += leg->wave == 0 && (leg->motion == MOTION_FLY || leg->motion == MOTION_BOUNCE);
        kinds |= (unsigned)(leg->motion == MOTION_BURROW) << KIND_BURROWING |
                 (unsigned)(leg->motion == MOTION_ROLL || leg->motion == MOTION_WALK)
                     << KIND_ROLLING;
    }
    return kinds | (unsigned)(aloft > 2) << KIND_SCATTERING;
}

/* A roller lies still on the flat, so look again at a shot into a crater's rim. */
static unsigned kinds_on_a_slope(const struct weapon_probe *probe, const struct command *command)
{
    struct landing landing;

    set_up(probe, command->weapon, offsets[VERY_FAR]);
    ground_carve(&probe->copy->ground, DUMMY_COLUMN + offsets[NEAR], SURFACE_ROW, offsets[FAR]);
    trial_fly(probe->trial, probe->copy, command, &landing);
    return kinds_of_shot(&probe->trial->turn) & 1u << KIND_ROLLING;
}

static void fire_at_offset(const struct weapon_probe *probe, const struct command *command,
                           int index, int steps, struct weapon_profile *profile)
{
    struct landing landing;

    set_up(probe, command->weapon, offsets[index]);
    trial_fly(probe->trial, probe->copy, command, &landing);
    profile->blast.harm[index] = min(landing.harm[DUMMY], probe->copy->tanks[DUMMY].hp);
    profile->now.harm[index] = play(probe, command, steps);
    profile->kinds |= kinds_of_shot(&probe->trial->turn);
    profile->later.harm[index] = idle(probe, steps);
}

static int total_at(const struct weapon_profile *profile, int index)
{
    return profile->now.harm[index] + profile->later.harm[index];
}

static int best_offset(const struct weapon_profile *profile)
{
    int best = MIDDLE;

    for (int i = 0; i < WEAPON_PROBE_OFFSETS; i++)
        if (total_at(profile, i) > total_at(profile, best))
            best = i;
    return best;
}

static void classify(struct weapon_profile *profile, const struct weapon_profile *plain,
                     int full_hp)
{
    int best = best_offset(profile), peak = total_at(profile, best);

    /* A weapon is aimed off only if that is clearly better. */
    if (3 * total_at(profile, MIDDLE) < 2 * peak) {
        profile->lead = offsets[best] * CELL_UNITS;
        profile->follows_plain = false;
    }
    profile->kinds |= 1u << KIND_ANY | 1u << (profile == plain ? KIND_PLAIN : KIND_SPECIAL);
    if (2 * total_at(profile, VERY_FAR) >= full_hp)
        profile->kinds |= 1u << KIND_DEVASTATING;
    if (total_at(profile, FAR) > total_at(plain, FAR))
        profile->kinds |= 1u << KIND_WIDE;
    if (peak > total_at(plain, MIDDLE) && total_at(profile, NEAR) == 0)
        profile->kinds |= 1u << KIND_PINPOINT;
    if (profile->later.harm[best] > 0)
        profile->kinds |= 1u << KIND_LINGERING;
}

static void find_range(const struct weapon_probe *probe, struct weapon_profiles *profiles,
                       int weapon)
{
    struct weapon_profile *profile = &profiles->weapons[weapon];
    struct command command = {.angle = ELEVATION, .weapon = weapon};

    set_up(probe, weapon, offsets[WEAPON_PROBE_OFFSETS - 1]);
    trial_solve(probe->trial, probe->copy, &command, probe->field->tanks[DUMMY].at);
    profile->power = command.power;
    profile->turns = 1 + probe->field->setup.rules->weapons[weapon].shop_item.windup;
    profile->follows_plain =
        abs(command.power - profiles->weapons[PLAIN_WEAPON].power) <= SAME_POWER;
    profile->kinds = kinds_on_a_slope(probe, &command);
}

/* One shot a step. Settling is dear, so it is left for weapons that seem harmless without it. */
static bool probe_weapon(const struct weapon_probe *probe, struct weapon_profiles *profiles,
                         int weapon, int step)
{
    struct weapon_profile *profile = &profiles->weapons[weapon];
    struct command command = {.angle = ELEVATION, .power = profile->power, .weapon = weapon};
    int shot = step - 1, index = shot % WEAPON_PROBE_OFFSETS;
    bool settles = shot >= WEAPON_PROBE_OFFSETS;

    if (step == 0) {
        find_range(probe, profiles, weapon);
        return false;
    }
    fire_at_offset(probe, &command, index, settles ? SETTLE_STEPS : 0, profile);
    if (index + 1 < WEAPON_PROBE_OFFSETS ||
        (!settles && total_at(profile, best_offset(profile)) == 0))
        return false;
    classify(profile, &profiles->weapons[PLAIN_WEAPON],
             probe->field->setup.rules->traits[TRAIT_HP]);
    return true;
}

static void assume_plain(struct weapon_profiles *profiles, int weapon)
{
    profiles->weapons[weapon] = profiles->weapons[PLAIN_WEAPON];
    profiles->weapons[weapon].kinds =
        1u << KIND_ANY | 1u << (weapon == PLAIN_WEAPON ? KIND_PLAIN : KIND_SPECIAL);
}

static void trade_shot(const struct weapon_probe *probe, int victim, unsigned use)
{
    const struct match *copy = probe->copy;
    struct point from = copy->tanks[copy->active].at, mark = trial_mark(copy, victim);
    struct command command = {.angle = trial_angle(copy, from, mark, ELEVATION), .use = use};

    trial_solve(probe->trial, copy, &command, mark);
    play(probe, &command, 0);
}

/* How far ahead a wounded gunner is after each tank has shot at the other. `item` may be -1. */
static int exchange(const struct weapon_probe *probe, int item)
{
    struct tank *gunner = &probe->copy->tanks[GUNNER];

    set_up(probe, PLAIN_WEAPON, 0);
    gunner->hp -= gunner->hp / 3;
    if (item >= 0)
        probe->copy->players[GUNNER].items[item] = 1;
    trade_shot(probe, DUMMY, item >= 0 ? 1u << item : 0);
    trade_shot(probe, GUNNER, 0);
    return gunner->hp - probe->copy->tanks[DUMMY].hp;
}

bool weapon_probe_advance(struct weapon_profiles *profiles, struct trial *trial,
                          const struct rules *rules, struct match *field, struct match *copy)
{
    const struct weapon_probe probe = {trial, field, copy};

    if (profiles->fingerprint != rules->fingerprint)
        *profiles = (struct weapon_profiles){.fingerprint = rules->fingerprint};

    int shop_item = profiles->shop_item, item = shop_item - rules->weapon_count;
    if (item >= rules->item_count)
        return false;
    if (shop_item == 0 && profiles->step == 0) {
        lay_out_field(field, rules);
        trial->work += WORK_FIELD;
    }
    field->setup.rules = rules;

    int64_t before = trial->work;
    bool done = true;
    if (profiles->work >= WORK_FOR_ALL && item < 0)
        assume_plain(profiles, shop_item);
    else if (item < 0)
        done = probe_weapon(&probe, profiles, shop_item, profiles->step++);
    else if (profiles->work < WORK_FOR_ALL && rules->items[item].use == ITEM_BY_CHOICE)
        profiles->item_gains[item] = exchange(&probe, item) - exchange(&probe, -1);
    profiles->work += (int)(trial->work - before);
    if (!done)
        return true;
    profiles->shop_item++;
    profiles->step = 0;
    return true;
}

int harm_curve_at(const struct harm_curve *curve, int offset)
{
    for (int i = 0; i + 1 < WEAPON_PROBE_OFFSETS; i++) {
        int from = offsets[i] * CELL_UNITS, to = offsets[i + 1] * CELL_UNITS;

        if (offset >= from && offset <= to)
            return (curve->harm[i] * (to - offset) + curve->harm[i + 1] * (offset - from)) /
                   (to - from);
    }
    return 0;
}

int weapon_profile_worth(const struct weapon_profile *profile, int scatter)
{
    int total = 0;

    for (int i = 0; i < WORTH_SAMPLES; i++) {
        int offset = profile->lead - scatter + 2 * scatter * i / (WORTH_SAMPLES - 1);

        total += harm_curve_at(&profile->now, offset) + harm_curve_at(&profile->later, offset);
    }
    return total * 100 / WORTH_SAMPLES / profile->turns;
}
