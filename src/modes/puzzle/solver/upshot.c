#include "modes/puzzle/solver/upshot.h"

#include "base/arith.h"
#include "base/hash.h"
#include "ground/liquid.h"
#include "modes/puzzle/solver/options.h"
#include "sim/tanks/tank.h"

/* How finely positions are told apart. */
enum {
    HP_GRAIN = 8,
    TANK_GRAIN = 24 * CELL_UNITS,
    CRATER_GRAIN = 40 * CELL_UNITS,
    SITE_GRAIN = 120 * CELL_UNITS,
};

enum { WORK_MOVES = 100 }; /* of listing the stations of one turn */

enum { PEACE_CELLS = 16, PEACE_STEP = 4 }; /* how far round a tank, and how closely, to look */

/* Whether two grounds differ around a tank at `at`. */
static bool differs_near(const struct ground *a, const struct ground *b, struct point at)
{
    int column = at.x / CELL_UNITS, row = at.y / CELL_UNITS;

    for (int y = row - PEACE_CELLS - 1; y <= row + PEACE_STEP; y += PEACE_STEP)
        for (int x = column - PEACE_CELLS; x <= column + PEACE_CELLS; x += PEACE_STEP)
            if (ground_at(a, x, y) != ground_at(b, x, y) ||
                liquid_at(a, x, y) != liquid_at(b, x, y))
                return true;
    return false;
}

static void note_disturbed(struct bystanders *bystanders, const struct lab *lab,
                           const struct position *from)
{
    for (int i = 0; bystanders && i < bystanders->count; i++) {
        struct point at = bystanders->at[i];
        bool disturbed = differs_near(&from->match.ground, &lab->now.match.ground, at);

        for (int j = 0; j < lab->turn.detonation_count; j++)
            disturbed |= tank_distance(at, lab->turn.detonations[j].at) <
                         lab->turn.detonations[j].reach + PEACE_CELLS * CELL_UNITS;
        bystanders->disturbed |= (unsigned)disturbed << i;
    }
}

/*
 * Whether a crater is in something slender. A square around a crater in a hillside goes into the
 * ground once, and one around a crater in a post or a beam at least twice.
 */
static bool is_cut(const struct ground *ground, const struct detonation *crater)
{
    static const struct point ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int half = crater->radius + 2, entries = 0;
    int x = crater->at.x / CELL_UNITS - half, y = crater->at.y / CELL_UNITS - half;

    for (int side = 0; side < COUNT_OF(ways); side++) {
        for (int step = 0; step < 2 * half; step++) {
            bool was_filled = ground_filled(ground, x, y);

            x += ways[side].x;
            y += ways[side].y;
            entries += !was_filled && ground_filled(ground, x, y);
        }
    }
    return entries >= 2;
}

/* Whether a chain has gained a link that is more than the firing of a weapon. */
static bool has_grown(const struct chain *before, const struct chain *after)
{
    for (int i = before->count; i < after->count; i++)
        if (after->links[i].kind != LINK_WEAPON)
            return true;
    return false;
}

/* How much the turn that the lab has just played did. */
static enum stir stir_of(const struct lab *lab, const struct position *from)
{
    const struct turn *turn = &lab->turn;
    bool eventful =
        turn->filled > 0 || lab->now.match.mine_count > from->match.mine_count ||
        liquid_total_volume(&lab->now.match.ground) > liquid_total_volume(&from->match.ground) ||
        has_grown(&from->chain, &lab->now.chain);

    for (int i = 0; i < turn->event_count; i++) {
        enum event_kind kind = turn->events[i].kind;

        if (kind == EVENT_PICKUP)
            return STIR_CHAIN;
        eventful |= kind == EVENT_DAMAGE || kind == EVENT_OBJECTDEAD || kind == EVENT_THROWN ||
                    kind == EVENT_CONV || kind == EVENT_TELEPORTED || kind == EVENT_PLACED;
    }
    if (turn->command.hold)
        return STIR_NONE;
    if (eventful)
        return STIR_CHAIN;
    if (turn->removed == 0 || turn->detonation_count == 0)
        return STIR_NONE;
    return is_cut(&lab->now.match.ground, &turn->detonations[turn->detonation_count - 1])
               ? STIR_CUT
               : STIR_DENT;
}

static uint32_t hash_place(uint32_t hash, struct point at, int grain)
{
    return chance(hash, at.x / grain, at.y / grain, 0);
}

/* Fills in what is told by the end of the try, given where the command's shot came down. */
static void sum_up(struct upshot *upshot, const struct position *end, struct point landing)
{
    const struct match *match = &end->match;
    uint32_t tanks = 0, harmed = 0;

    upshot->solved = position_is_solved(end);
    upshot->ruinous = !position_is_open(end) && match->result.ending == ENDING_WIPE;
    upshot->chain = chain_concluded(&end->chain, match);
    for (int slot = 0; slot < MAX_TANKS; slot++) {
        const struct tank *tank = &match->tanks[slot];

        if (slot == match->active || !tank->alive)
            continue;
        tanks = hash_place(chance(tanks, slot, tank->hp / HP_GRAIN, 0), tank->at, TANK_GRAIN);
        if (slot < MAX_PLAYERS && match_opposed(match, match->active, slot)) {
            upshot->targets_left++;
            upshot->hp_left += tank->hp;
            harmed = chance(harmed, slot, tank->hp < tank->full_hp, 0);
        }
    }
    upshot->kind = chance(chain_key(&upshot->chain), (int)harmed, (int)upshot->stir, 0);
    upshot->site = hash_place(upshot->kind, landing, SITE_GRAIN);
    upshot->effect = hash_place(upshot->kind ^ tanks, landing, CRATER_GRAIN);
}

/* Whether a shot, fired again in each turn that is left, solves the puzzle from `lab->spare`. */
static bool solves_by_repeating(struct lab *lab, struct command shot)
{
    shot.drive = shot.jump_count = 0;
    lab_copy(lab, &lab->now, &lab->spare);
    while (position_is_open(&lab->now))
        lab_play(lab, &shot);
    return position_is_solved(&lab->now);
}

/*
 * How many cells from the flag the player of `lab->now` ends, if in each of `turns` it moves as
 * near as it safely can. Only the tank is moved, so this is a guess.
 */
static int approach_flag(struct lab *lab, int turns)
{
    struct match *match = &lab->now.match;
    struct point *at = &match->tanks[match->active].at, flag = match->flags[0].at;
    struct options options;

    for (bool moved = true; moved && turns > 0; turns--) {
        options_list(&options, match, true);
        lab->toil.work += WORK_MOVES;
        moved = false;
        for (int i = 1; i < options.station_count; i++) {
            struct point end = options.stations[i].at;

            if (tank_distance(end, flag) < tank_distance(*at, flag) &&
                tank_liquid(match, end) == EMPTY) {
                *at = end;
                moved = true;
            }
        }
    }
    return tank_distance(*at, flag) / CELL_UNITS;
}

void upshot_of(struct upshot *upshot, struct lab *lab, const struct position *from,
               const struct command *command, const struct script *rest,
               struct bystanders *bystanders)
{
    const struct turn *turn = &lab->turn;

    lab_copy(lab, &lab->now, from);
    lab_play(lab, command);
    *upshot = (struct upshot){.open = position_is_open(&lab->now), .stir = stir_of(lab, from)};
    note_disturbed(bystanders, lab, from);

    struct point landing = turn->detonation_count ? turn->detonations[0].at : (struct point){0, 0};
    bool may_repeat = upshot->open && !rest && upshot->stir == STIR_CUT;

    if (may_repeat)
        lab_copy(lab, &lab->spare, &lab->now);
    if (rest)
        lab_play_script(lab, rest, 0);
    lab_wait(lab);
    note_disturbed(bystanders, lab, from);
    sum_up(upshot, &lab->now, landing);
    if (from->match.flag_count > 0 && upshot->open && !rest)
        upshot->cells_left =
            approach_flag(lab, from->match.setup.map->goal.shots - from->match.round_turn - 1);
    if (may_repeat && !upshot->solved && solves_by_repeating(lab, *command))
        upshot->stir = STIR_REPEAT;
}
