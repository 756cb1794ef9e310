/*
 * The enemies aim two attacks at the player for each one at a ward. An enemy takes the lowest
 * elevation that reaches, so its shot passes close over whatever is in between, and a small drop or
 * a beam is enough to spoil it.
 */
#include "modes/expedition/sim/battle/gunnery.h"

#include "base/arith.h"
#include "base/hash.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/battle/threats.h"
#include "sim/shots/shot.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/trip.h"
#include "sim/trig.h"

#include <limits.h>
#include <stdlib.h>

enum { VICTIM_SALT = 0xE670, ELEVATION_SALT, SHARE_SALT };

enum { DEGREE = ANGLE_MAX / 180, ELEVATION_STEP = 5 * DEGREE };

/* In cells. */
enum {
    ON_TARGET = 14,     /* a shot that comes down this near to its mark has reached it */
    SAFE_DISTANCE = 56, /* from its gunner, within which no shot that is meant to harm comes down */
    TIMBER_REACH = 120, /* from a victim, within which timber is looked for */
    TIMBER_STEP = 3,
    LEAST_FLIGHT = 30, /* a shorter move of the player's counts as staying */
    USUAL_FLIGHT = 72,
    FARTHEST_FLIGHT = 110,
    HEADROOM = 24, /* over a victim's tracks, in which ground is no roof */
};

/* One enemy, while it aims one attack. */
struct gunner {
    const struct match *match;
    int slot;
    struct point at;
    const struct attack *attack;
    struct flight_space space;
    struct flight_space open_air; /* in which nothing stops a shot */
};

/* An aim, and the units by which its shot comes down from its mark. */
struct line {
    int angle, power, miss;
};

static struct missile launch(const struct gunner *gunner, int angle, int power)
{
    struct missile missile = shot_charge(gunner->match, gunner->slot, gunner->at, angle, power);

    missile.projectile = gunner->attack->projectile;
    motion_begin(&missile, gunner->space.rules);
    return missile;
}

/* Whether a shot through open air would pass over a mark, and not fall short of it. */
static bool clears(const struct gunner *gunner, int angle, int power, struct point mark)
{
    struct missile missile = launch(gunner, angle, power);
    int way = angle < ANGLE_UP ? 1 : -1;

    while (missile.at.y <= mark.y || missile.velocity.y < 0) {
        struct point from = missile.at;

        if (motion_tick(&missile, &gunner->open_air) != PROGRESS_MOVED)
            return false;
        if ((missile.at.x - mark.x) * way >= 0)
            return (int64_t)(mark.y - from.y) * abs(missile.at.x - from.x) >=
                   (int64_t)(missile.at.y - from.y) * abs(mark.x - from.x);
    }
    return false;
}

static struct point landing_of(const struct gunner *gunner, int angle, int power)
{
    struct missile missile = launch(gunner, angle, power);

    while (motion_tick(&missile, &gunner->space) == PROGRESS_MOVED)
        continue;
    return missile.at;
}

static int power_through(const struct gunner *gunner, int angle, struct point mark)
{
    int low = 0, high = POWER_MAX;

    while (low < high) {
        int middle = (low + high) / 2;

        if (clears(gunner, angle, middle, mark))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static bool is_hostile(const struct attack *attack)
{
    return attack->victim != VICTIM_ALLY && attack->victim != VICTIM_SELF;
}

/*
 * The lowest line that reaches a mark, or else the nearest that gets at least halfway. Its `miss`
 * is INT_MAX if there is none.
 */
static struct line find_line(const struct gunner *gunner, struct point mark)
{
    const struct attack *attack = gunner->attack;
    const struct match *match = gunner->match;
    int low = attack->elevation.least * DEGREE, high = attack->elevation.most * DEGREE;
    uint32_t roll = chance(match->setup.map_seed, match->turn, ELEVATION_SALT, gunner->slot);
    struct line best = {.miss = INT_MAX};

    for (int elevation = min(low + (int)(roll % ELEVATION_STEP), high);
         elevation <= high && best.miss > ON_TARGET * CELL_UNITS; elevation += ELEVATION_STEP) {
        int angle = mark.x >= gunner->at.x ? elevation : ANGLE_MAX - elevation;
        int power = power_through(gunner, angle, mark);
        struct point landing = landing_of(gunner, angle, power);

        if (point_distance(landing, mark) < best.miss &&
            point_distance(landing, mark) <=
                max(point_distance(landing, gunner->at), ON_TARGET * CELL_UNITS) &&
            (!is_hostile(attack) ||
             tank_distance(gunner->at, landing) >= SAFE_DISTANCE * CELL_UNITS))
            best = (struct line){angle, power, point_distance(landing, mark)};
    }
    return best;
}

static bool find_timber(const struct gunner *gunner, struct point victim, struct point *mark)
{
    int x = victim.x / CELL_UNITS, y = victim.y / CELL_UNITS, least = TIMBER_REACH * CELL_UNITS;

    for (int row = y - 1; row > y - TIMBER_REACH; row -= TIMBER_STEP) {
        for (int column = x - TIMBER_REACH; column < x + TIMBER_REACH; column += TIMBER_STEP) {
            struct point at = {column * CELL_UNITS, row * CELL_UNITS};

            if (ground_at(&gunner->match->ground, column, row) == TIMBER &&
                point_distance(at, victim) < least) {
                least = point_distance(at, victim);
                *mark = at;
            }
        }
    }
    return least < TIMBER_REACH * CELL_UNITS;
}

static bool find_roof(const struct gunner *gunner, struct point victim, struct point *mark)
{
    int y = victim.y / CELL_UNITS - HEADROOM;

    while (y >= 0 && !ground_filled(&gunner->match->ground, victim.x / CELL_UNITS, y))
        y--;
    *mark = (struct point){victim.x, y * CELL_UNITS};
    return y >= 0;
}

/* The victim's hull, or the ground that lies the attack's `beyond` from it. */
static struct point mark_by_hull(const struct gunner *gunner, struct point victim)
{
    const struct attack *attack = gunner->attack;
    int from = is_hostile(attack) ? gunner->at.x : gunner->match->tanks[PLAYER].at.x;
    struct spot spot = {victim.x / CELL_UNITS + (victim.x >= from ? 1 : -1) * attack->beyond,
                        tank_middle(victim).y / CELL_UNITS};

    if (attack->beyond == 0)
        return tank_middle(victim);
    spot.x = clamp(spot.x, 0, GRID_WIDTH - 1);
    return (struct point){spot.x * CELL_UNITS, spot_row(&gunner->match->ground, spot) * CELL_UNITS};
}

static int threats_to(const struct match *match, int victim)
{
    const struct battle_state *battle = battle_of(match);
    int count = 0;

    for (int i = 0; i < battle->threat_count; i++)
        count += battle->threats[i].victim == victim;
    return count;
}

/* How good a column is to flee to: the cells to the nearest ward, or below 0 off the map. */
static int room_at(const struct match *match, int column)
{
    int least = column < 0 || column >= GRID_WIDTH ? -1 : GRID_WIDTH;

    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        if (battle_is_ward(match, slot) && match->tanks[slot].alive)
            least = min(least, abs(match->tanks[slot].at.x / CELL_UNITS - column));
    return least;
}

/*
 * Where a victim is taken to stand. The enemies expect the player to do as in the last turn. One
 * who stayed is shot at where they are, and then on the side away from the wards, and then on the
 * other. One who moved is shot at as far away as they then went, first on one side and then on the
 * other, and only then where they are. So neither staying nor running is safe as a habit.
 */
static struct point stand_of(const struct match *match, int victim)
{
    enum { PLACES = 3 };
    struct point at = match->tanks[victim].at;
    int x = at.x / CELL_UNITS, moved = battle_of(match)->player_moved;
    int place = (threats_to(match, PLAYER) + (moved >= LEAST_FLIGHT)) % PLACES;
    int flight =
        min(moved >= LEAST_FLIGHT ? max(moved, USUAL_FLIGHT) : USUAL_FLIGHT, FARTHEST_FLIGHT);

    if (victim != PLAYER || place == 0 || !trip_can_move(match, PLAYER))
        return at;

    int way = (room_at(match, x + flight) > room_at(match, x - flight)) == (place == 1) ? 1 : -1;
    struct spot spot = {clamp(x + way * flight, 0, GRID_WIDTH - 1), tank_middle(at).y / CELL_UNITS};
    return (struct point){spot.x * CELL_UNITS, spot_row(&match->ground, spot) * CELL_UNITS};
}

static struct line aim_at(const struct gunner *gunner, int victim)
{
    struct point at = stand_of(gunner->match, victim), mark;
    enum focus focus = gunner->attack->focus;

    if (focus == FOCUS_TIMBER ? find_timber(gunner, at, &mark)
                              : focus == FOCUS_ROOF && find_roof(gunner, at, &mark)) {
        struct line line = find_line(gunner, mark);

        if (line.miss <= ON_TARGET * CELL_UNITS)
            return line;
    }
    return find_line(gunner, mark_by_hull(gunner, at));
}

bool gunnery_may_choose(const struct match *match, int slot, const struct attack *attack,
                        int victim)
{
    if (!match->tanks[victim].alive)
        return false;
    if (attack->victim == VICTIM_SELF)
        return victim == slot;
    if (attack->victim == VICTIM_PLAYER)
        return victim == PLAYER;
    return match_allied(match, slot, victim) == (attack->victim == VICTIM_ALLY);
}

/* The second attack of every three is for the wards. A lone enemy leaves it to chance. */
static bool is_wards_turn(const struct match *match)
{
    int shown = battle_of(match)->threat_count, at_player = threats_to(match, PLAYER);

    if (battle_enemy_count(match) == 1 && shown == 0)
        return chance(match->setup.map_seed, match->turn, SHARE_SALT, 0) % 3 == 0;
    return at_player > 2 * (shown - at_player);
}

/* How late a victim is tried. Of the wards, the one that is least threatened comes first. */
static int reluctance(const struct gunner *gunner, int victim)
{
    enum {
        WHIM = 256,
        PER_THREAT = WHIM,
        OUT_OF_TURN = MAX_THREATS * PER_THREAT,
        SECOND_BEST = 2 * OUT_OF_TURN
    };
    const struct match *match = gunner->match;
    const struct battle_state *battle = battle_of(match);
    int sum = (int)(chance(match->setup.map_seed, match->turn,
                           VICTIM_SALT + gunner->slot * MAX_PLAYERS, victim) %
                    WHIM);

    sum += threats_to(match, victim) * PER_THREAT;
    if ((victim == PLAYER) == is_wards_turn(match))
        sum += OUT_OF_TURN;
    if (victim == (gunner->attack->victim == VICTIM_WARD ? PLAYER : gunner->slot))
        sum += SECOND_BEST;
    if (gunner->attack->victim == VICTIM_SAME && victim != battle->units[gunner->slot].victim)
        sum += SECOND_BEST;
    return sum;
}

/* Lists the victims that are near enough, in the order in which they are tried. Returns how many.
 */
static int list_victims(const struct gunner *gunner, int victims[MAX_PLAYERS])
{
    const struct match *match = gunner->match;
    int count = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        if (!gunnery_may_choose(match, gunner->slot, gunner->attack, slot) ||
            point_distance(gunner->at, match->tanks[slot].at) > gunner->attack->within * CELL_UNITS)
            continue;

        int place = count++;
        for (; place > 0 && reluctance(gunner, victims[place - 1]) > reluctance(gunner, slot);
             place--)
            victims[place] = victims[place - 1];
        victims[place] = slot;
    }
    return count;
}

/* Shows one attack. If its shot reaches no victim, it is aimed to dig a way to one. */
static bool show_attack(struct match *match, int slot, int attack)
{
    struct gunner gunner = {match, slot, match->tanks[slot].at,
                            .attack = &battle_rules(match->setup.rules)->attacks[attack]};
    int victims[MAX_PLAYERS], count = list_victims(&gunner, victims), victim = NOBODY;
    struct line best = {.miss = INT_MAX};

    if (count > 0 && gunner.attack->projectile < 0) {
        threats_mark(match, attack, slot, victims[0], stand_of(match, victims[0]));
        return true;
    }
    flight_space_init(&gunner.space, match, 0, match->tanks[match->active].at);
    gunner.open_air = gunner.space;
    gunner.open_air.ceiling = INT_MAX;
    for (int i = 0; i < count && best.miss > ON_TARGET * CELL_UNITS; i++) {
        struct line line = aim_at(&gunner, victims[i]);

        if (line.miss < best.miss) {
            best = line;
            victim = victims[i];
        }
    }
    battle_to_change(match)->units[slot].stymied |= count > 0 && best.miss > ON_TARGET * CELL_UNITS;
    if (victim == NOBODY)
        return false;
    threats_add(match, (struct threat){attack, slot, victim, 0, best.angle, best.power});
    battle_to_change(match)->units[slot].victim = victim;
    match->players[slot].angle = best.angle;
    match->tanks[slot].last_weapon = 0; /* so that its barrel is seen at that angle */
    return true;
}

void gunnery_aim(struct match *match, int slot)
{
    const struct enemy *enemy = battle_unit(match, slot);
    struct unit *unit = &battle_to_change(match)->units[slot];
    int shown = 0;

    unit->stymied = false;
    for (int tried = 0; tried < enemy->attack_count && shown < enemy->salvo; tried++) {
        shown += show_attack(match, slot, enemy->attacks[unit->attacks]);
        unit->attacks = (unit->attacks + 1) % enemy->attack_count;
    }
}
