#include "ai/proving.h"

#include "sim/arith.h"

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
    IDLE_TURNS = 8,    /* for which whatever lingers is watched */
    SETTLE_STEPS = 64, /* enough for a hollow to fall in */
    SAME_POWER = 8,
    WORK_RANGE = 1000,
    WORTH_SAMPLES = 17,
    MIDDLE = PROVING_OFFSETS / 2,
};

/* Where the dummy stands, in cells beyond the shot. */
static const int offsets[PROVING_OFFSETS] = {-160, -80, -44, -24, -12, -5, 0,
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

struct proving {
    struct lab *lab;
    const struct match *range;
    struct match *copy;
};

static void lay_out_range(struct match *range, const struct rules *rules)
{
    memset(range, 0, sizeof *range);
    range->setup = (struct setup){
        .rules = rules, .rounds = MAX_ROUNDS, .player_count = 2, .teams = {GUNNER, DUMMY}};
    range->phase = PHASE_ROUND;
    range->round = MAX_ROUNDS;
    for (int x = 0; x < GRID_WIDTH; x++) {
        ground_set_column(&range->ground, x, SURFACE_ROW, BEDROCK_ROW - 1, SOIL);
        ground_set(&range->ground, x, BEDROCK_ROW, BEDROCK);
    }
    ground_anchor(&range->ground);
    for (int slot = GUNNER; slot <= DUMMY; slot++) {
        int column = slot == GUNNER ? GUNNER_COLUMN : DUMMY_COLUMN;

        range->players[slot] = (struct player){
            .at = {column * CELL_UNITS, SURFACE_ROW * CELL_UNITS},
            .hp = rules->full_hp,
            .alive = true,
            .burier = NOBODY,
            .ammo = {[PLAIN_WEAPON] = ENDLESS},
        };
    }
}

static void set_up(const struct proving *proving, int weapon, int offset)
{
    lab_copy(proving->lab, proving->copy, proving->range);
    if (weapon != PLAIN_WEAPON)
        proving->copy->players[GUNNER].ammo[weapon] = 1;
    proving->copy->players[DUMMY].at.x += offset * CELL_UNITS;
}

/* Plays a whole turn in still air, and returns the HP that the gunner's doing cost the dummy. */
static int play(const struct proving *proving, const struct command *command, int steps)
{
    struct turn *turn = &proving->lab->turn;
    struct match *copy = proving->copy;
    struct outcome outcome;
    int harm = 0;

    if (copy->phase != PHASE_ROUND)
        return 0;
    rehearsal_play(proving->lab, copy, command, steps, &outcome);
    turn_advance(turn, copy);
    copy->wind = 0;
    for (const struct event *event = turn->events; event < turn->events + turn->event_count;
         event++)
        harm += event->slot == DUMMY && event->by != DUMMY ? event->lost : 0;
    return harm;
}

static bool lingers(const struct proving *proving)
{
    for (int status = 0; status < MAX_STATUSES; status++)
        if (proving->copy->players[DUMMY].statuses[status])
            return true;
    return proving->copy->mine_count > 0;
}

/* Both tanks pass their turns by firing off the map. Returns what the dummy lost meanwhile. */
static int idle(const struct proving *proving, int steps)
{
    int harm = 0;

    for (int i = 0; i < IDLE_TURNS && lingers(proving); i++) {
        int away = proving->copy->active == DUMMY ? IDLE_ELEVATION : ANGLE_MAX - IDLE_ELEVATION;

        harm += play(proving, &(struct command){.angle = away, .power = POWER_MAX}, steps);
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
                 (unsigned)(leg->motion == MOTION_ROLL) << KIND_ROLLING;
    }
    return kinds | (unsigned)(aloft > 2) << KIND_SCATTERING;
}

/* A roller lies still on the flat, so look again at a shot into a crater's rim. */
static unsigned kinds_on_a_slope(const struct proving *proving, const struct command *command)
{
    struct landing landing;

    set_up(proving, command->weapon, offsets[VERY_FAR]);
    ground_carve(&proving->copy->ground, DUMMY_COLUMN + offsets[NEAR], SURFACE_ROW, offsets[FAR]);
    lab_fly(proving->lab, proving->copy, command, &landing);
    return kinds_of_shot(&proving->lab->turn) & 1u << KIND_ROLLING;
}

static void fire_at_offset(const struct proving *proving, const struct command *command, int index,
                           int steps, struct dossier *dossier)
{
    struct landing landing;

    set_up(proving, command->weapon, offsets[index]);
    lab_fly(proving->lab, proving->copy, command, &landing);
    dossier->blast.harm[index] = min(landing.harm[DUMMY], proving->copy->players[DUMMY].hp);
    dossier->now.harm[index] = play(proving, command, steps);
    dossier->kinds |= kinds_of_shot(&proving->lab->turn);
    dossier->later.harm[index] = idle(proving, steps);
}

static int total_at(const struct dossier *dossier, int index)
{
    return dossier->now.harm[index] + dossier->later.harm[index];
}

static int best_offset(const struct dossier *dossier)
{
    int best = MIDDLE;

    for (int i = 0; i < PROVING_OFFSETS; i++)
        if (total_at(dossier, i) > total_at(dossier, best))
            best = i;
    return best;
}

static void classify(struct dossier *dossier, const struct dossier *plain, int full_hp)
{
    int best = best_offset(dossier), peak = total_at(dossier, best);

    /* A weapon is aimed off only if that is clearly better. */
    if (3 * total_at(dossier, MIDDLE) < 2 * peak) {
        dossier->lead = offsets[best] * CELL_UNITS;
        dossier->follows_plain = false;
    }
    dossier->kinds |= 1u << KIND_ANY | 1u << (dossier == plain ? KIND_PLAIN : KIND_SPECIAL);
    if (2 * total_at(dossier, VERY_FAR) >= full_hp)
        dossier->kinds |= 1u << KIND_DEVASTATING;
    if (total_at(dossier, FAR) > total_at(plain, FAR))
        dossier->kinds |= 1u << KIND_WIDE;
    if (peak > total_at(plain, MIDDLE) && total_at(dossier, NEAR) == 0)
        dossier->kinds |= 1u << KIND_PINPOINT;
    if (dossier->later.harm[best] > 0)
        dossier->kinds |= 1u << KIND_LINGERING;
}

static void find_range(const struct proving *proving, struct dossiers *dossiers, int weapon)
{
    struct dossier *dossier = &dossiers->weapons[weapon];
    struct command command = {.angle = ELEVATION, .weapon = weapon};

    set_up(proving, weapon, offsets[PROVING_OFFSETS - 1]);
    lab_solve(proving->lab, proving->copy, &command, proving->range->players[DUMMY].at);
    dossier->power = command.power;
    dossier->turns = 1 + proving->range->setup.rules->weapons[weapon].ware.windup;
    dossier->follows_plain =
        abs(command.power - dossiers->weapons[PLAIN_WEAPON].power) <= SAME_POWER;
    dossier->kinds = kinds_on_a_slope(proving, &command);
}

/* One shot a step. Settling is dear, so it is left for weapons that seem harmless without it. */
static bool prove_weapon(const struct proving *proving, struct dossiers *dossiers, int weapon,
                         int step)
{
    struct dossier *dossier = &dossiers->weapons[weapon];
    struct command command = {.angle = ELEVATION, .power = dossier->power, .weapon = weapon};
    int shot = step - 1, index = shot % PROVING_OFFSETS;
    bool settles = shot >= PROVING_OFFSETS;

    if (step == 0) {
        find_range(proving, dossiers, weapon);
        return false;
    }
    fire_at_offset(proving, &command, index, settles ? SETTLE_STEPS : 0, dossier);
    if (index + 1 < PROVING_OFFSETS || (!settles && total_at(dossier, best_offset(dossier)) == 0))
        return false;
    classify(dossier, &dossiers->weapons[PLAIN_WEAPON], proving->range->setup.rules->full_hp);
    return true;
}

static void trade_shot(const struct proving *proving, int victim, unsigned use)
{
    const struct match *copy = proving->copy;
    struct point from = copy->players[copy->active].at, mark = lab_mark(copy, victim);
    struct command command = {.angle = lab_angle(copy, from, mark, ELEVATION), .use = use};

    lab_solve(proving->lab, copy, &command, mark);
    play(proving, &command, 0);
}

/* How far ahead a wounded gunner is after each tank has shot at the other. `item` may be -1. */
static int exchange(const struct proving *proving, int item)
{
    struct player *gunner = &proving->copy->players[GUNNER];

    set_up(proving, PLAIN_WEAPON, 0);
    gunner->hp -= gunner->hp / 3;
    if (item >= 0)
        gunner->items[item] = 1;
    trade_shot(proving, DUMMY, item >= 0 ? 1u << item : 0);
    trade_shot(proving, GUNNER, 0);
    return gunner->hp - proving->copy->players[DUMMY].hp;
}

bool proving_advance(struct dossiers *dossiers, struct lab *lab, const struct rules *rules,
                     struct match *range, struct match *copy)
{
    const struct proving proving = {lab, range, copy};

    if (dossiers->fingerprint != rules->fingerprint)
        *dossiers = (struct dossiers){.fingerprint = rules->fingerprint};

    int ware = dossiers->ware, item = ware - rules->weapon_count;
    if (item >= rules->item_count)
        return false;
    if (ware == 0 && dossiers->step == 0) {
        lay_out_range(range, rules);
        lab->work += WORK_RANGE;
    }
    range->setup.rules = rules;
    if (item < 0 && !prove_weapon(&proving, dossiers, ware, dossiers->step++))
        return true;
    if (item >= 0 && rules->items[item].use == ITEM_BY_CHOICE)
        dossiers->item_gains[item] = exchange(&proving, item) - exchange(&proving, -1);
    dossiers->ware++;
    dossiers->step = 0;
    return true;
}

int profile_at(const struct profile *profile, int offset)
{
    for (int i = 0; i + 1 < PROVING_OFFSETS; i++) {
        int from = offsets[i] * CELL_UNITS, to = offsets[i + 1] * CELL_UNITS;

        if (offset >= from && offset <= to)
            return (profile->harm[i] * (to - offset) + profile->harm[i + 1] * (offset - from)) /
                   (to - from);
    }
    return 0;
}

int dossier_worth(const struct dossier *dossier, int scatter)
{
    int total = 0;

    for (int i = 0; i < WORTH_SAMPLES; i++) {
        int offset = dossier->lead - scatter + 2 * scatter * i / (WORTH_SAMPLES - 1);

        total += profile_at(&dossier->now, offset) + profile_at(&dossier->later, offset);
    }
    return total * 100 / WORTH_SAMPLES / dossier->turns;
}
