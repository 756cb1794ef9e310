#include "landscape/spawn.h"

#include "base/arith.h"
#include "base/hash.h"
#include "ground/liquid.h"
#include "landscape/spaces.h"

#include <stdlib.h>

enum {
    SPAWN_SALT = 0x5A17,
    FIRST_COLUMN = 20,
    LAST_COLUMN = 939,
    TOO_LOW = 528, /* a column with its top in this row or below does not qualify */
    SPACING = 36,
    LEVEL_REACH = 6,
    LEVEL_LIMIT = 12,
};

enum layout { LAYOUT_CLUSTER, LAYOUT_SPREAD, LAYOUT_ANYWHERE, LAYOUTS };

/*
 * How good a column is to stand on, best first. The worst is taken only when a match has destroyed
 * almost all the ground.
 */
enum footing { FOOTING_LEVEL, FOOTING_SLOPING, FOOTING_NONE };

/* Where the layout wants a point: anywhere within `slack` columns of `centre`. */
struct wish {
    int centre, slack;
};

static struct wish wish_for(uint32_t seed, int count, int index)
{
    switch (chance(seed, count, SPAWN_SALT, 0) % LAYOUTS) {
    case LAYOUT_CLUSTER:
        return (struct wish){80 + (int)(chance(seed, 0, SPAWN_SALT, 1) % 800), 48 + 24 * count};
    case LAYOUT_SPREAD:
        return (struct wish){32 + 896 * index / max(count - 1, 1), 64};
    default:
        return (struct wish){0, GRID_WIDTH};
    }
}

static enum footing footing_at(const int tops[GRID_WIDTH], int x)
{
    if (tops[x] >= TOO_LOW)
        return FOOTING_NONE;

    int rise = abs(tops[x - LEVEL_REACH] - tops[x]) + abs(tops[x + LEVEL_REACH] - tops[x]);
    return rise <= LEVEL_LIMIT ? FOOTING_LEVEL : FOOTING_SLOPING;
}

static bool is_crowded(int x, const int columns[], int chosen)
{
    for (int i = 0; i < chosen; i++)
        if (abs(x - columns[i]) < SPACING)
            return true;
    return false;
}

static int choose_column(const int tops[GRID_WIDTH], uint32_t seed, int count, const int columns[],
                         int index)
{
    struct wish wish = wish_for(seed, count, index);
    int64_t least = INT64_MAX;
    int best = FIRST_COLUMN;

    for (int x = FIRST_COLUMN; x <= LAST_COLUMN; x++) {
        int miss = max(0, abs(x - wish.centre) - wish.slack);
        int cost = 65536 * miss + bits(chance(seed, x, index, SPAWN_SALT), 0, 16);
        int64_t rank = (int64_t)footing_at(tops, x) << 32 | cost;

        if (rank < least && !is_crowded(x, columns, index)) {
            least = rank;
            best = x;
        }
    }
    return best;
}

void spawn_points(const struct ground *ground, uint32_t map_seed, int count, int columns[])
{
    int tops[GRID_WIDTH];

    ground_tops(ground, tops);
    for (int x = 0; x < GRID_WIDTH; x++)
        tops[x] = min(tops[x], GRID_HEIGHT - 1);
    for (int i = 0; i < count; i++)
        columns[i] = choose_column(tops, map_seed, count, columns, i);
    shuffle(columns, count, map_seed, SPAWN_SALT, 2);
}

enum { CLEARANCE = 44, SAFE_DROP = 20, UNSAFE_COST = 400, WET_COST = 20000 };

/* The rows by which a column stands above the lowest ground near it, up to a limit. */
static int height_over_valley(const int tops[GRID_WIDTH], int x)
{
    enum { REACH = 80, MOST = 60 };
    int height = 0;

    for (int other = max(x - REACH, 0); other <= min(x + REACH, GRID_WIDTH - 1); other++)
        height = max(height, tops[other] - tops[x]);
    return min(height, MOST);
}

/* How bad a place a column is to start in. */
static int danger_at(const struct ground *ground, const int tops[GRID_WIDTH], int x)
{
    int danger = footing_at(tops, x) == FOOTING_LEVEL ? 0 : UNSAFE_COST, nearest = CLEARANCE;

    if (tops[x] >= TOO_LOW || liquid_at(ground, x, tops[x] - 1) != EMPTY)
        return WET_COST;
    for (int other = max(x - CLEARANCE, 0); other <= min(x + CLEARANCE, GRID_WIDTH - 1); other++) {
        int away = abs(other - x);

        if (tops[other] - tops[x] > SAFE_DROP + away / 2 || other == 0 || other == GRID_WIDTH - 1 ||
            liquid_at(ground, other, tops[other] - 1) != EMPTY)
            nearest = min(nearest, away);
    }
    return danger + 3 * height_over_valley(tops, x) +
           2 * UNSAFE_COST * (CLEARANCE - nearest) / LEVEL_LIMIT +
           4 * abs(tops[x - LEVEL_REACH] - tops[x + LEVEL_REACH]);
}

/*
 * A column costs its danger, and half its distance from where the seed would like that tank. The
 * cheapest set of columns that are `gap` apart is found by dynamic programming, from the left.
 * costs[i][x] is the least cost of tanks 0 to i with tank i at x, and best[i][x] is the column up
 * to x at which that is least. The answer is then read back from the right.
 */
static int choose_apart(const int dangers[GRID_WIDTH], int gap, uint32_t map_seed, int count,
                        int columns[])
{
    int costs[MOST_SPAWNS][GRID_WIDTH], best[MOST_SPAWNS][GRID_WIDTH]; /* up to each column */

    for (int i = 0; i < count; i++) {
        int band = GRID_WIDTH / count, first = FIRST_COLUMN + i * gap;
        int wish =
            i * band + band / 4 + (int)(chance(map_seed, i, SPAWN_SALT, 3) % (uint32_t)(band / 2));

        for (int x = first; x <= LAST_COLUMN; x++) {
            costs[i][x] =
                dangers[x] + abs(x - wish) / 2 + (i ? costs[i - 1][best[i - 1][x - gap]] : 0);
            best[i][x] = x == first || costs[i][x] < costs[i][best[i][x - 1]] ? x : best[i][x - 1];
        }
    }
    for (int i = count - 1, last = LAST_COLUMN; i >= 0; last = columns[i--] - gap)
        columns[i] = best[i][last];
    return costs[count - 1][columns[count - 1]];
}

static int usual_gap(int count)
{
    return GRID_WIDTH * 2 / 3 / count;
}

void spawn_points_apart(const struct ground *ground, uint32_t map_seed, int count, int columns[])
{
    int tops[GRID_WIDTH], dangers[GRID_WIDTH];

    ground_tops(ground, tops);
    for (int x = FIRST_COLUMN; x <= LAST_COLUMN; x++)
        dangers[x] = danger_at(ground, tops, x);
    choose_apart(dangers, usual_gap(count), map_seed, count, columns);
}

enum { FORBIDDEN_COST = 1000000, LEAST_GAP = 20, MOST_RISE = 2 * LEVEL_REACH };

static bool is_dry_floor(const struct ground *ground, int x, int floor)
{
    return floor >= SPAWN_HEADROOM && floor < GRID_HEIGHT &&
           liquid_at(ground, x, floor - 1) == EMPTY;
}

/* The space with the most air over dry floors, or -1 if there is no dry floor. */
static int roomiest_space(const struct spaces *spaces, const struct ground *ground)
{
    int air[GRID_WIDTH * MOST_GAPS] = {0}, best = -1;

    for (int x = FIRST_COLUMN; x <= LAST_COLUMN; x++) {
        for (const struct gap *gap = spaces->gaps[x]; gap < spaces->gaps[x] + spaces->counts[x];
             gap++) {
            if (!is_dry_floor(ground, x, gap->floor))
                continue;
            air[gap->space] += gap->floor - gap->top;
            if (best < 0 || air[gap->space] > air[best])
                best = gap->space;
        }
    }
    return best;
}

/* The floor of a space's tallest gap in a column, or 0 if the space does not reach that column. */
static int floor_in(const struct spaces *spaces, int space, int x)
{
    int floor = 0, tallest = 0;

    for (const struct gap *gap = spaces->gaps[x]; gap < spaces->gaps[x] + spaces->counts[x];
         gap++) {
        if (gap->space == space && gap->floor < GRID_HEIGHT && gap->floor - gap->top > tallest) {
            tallest = gap->floor - gap->top;
            floor = gap->floor;
        }
    }
    return floor;
}

static bool holds_a_tank(const struct ground *ground, const int floors[GRID_WIDTH], int x)
{
    for (int other = x - LEVEL_REACH; other <= x + LEVEL_REACH; other++)
        if (!is_dry_floor(ground, other, floors[other]) ||
            abs(floors[other] - floors[x]) > MOST_RISE)
            return false;
    return true;
}

bool spawn_points_safe(const struct ground *ground, uint32_t map_seed, int count, int columns[],
                       int rows[])
{
    struct spaces spaces;
    int floors[GRID_WIDTH], dangers[GRID_WIDTH];

    spaces_find_open(&spaces, ground, SPAWN_HEADROOM);

    int space = roomiest_space(&spaces, ground);
    for (int x = 0; x < GRID_WIDTH; x++) {
        int floor = floor_in(&spaces, space, x);

        floors[x] = floor > 0 ? floor : GRID_HEIGHT;
    }
    for (int x = FIRST_COLUMN; x <= LAST_COLUMN; x++)
        dangers[x] =
            holds_a_tank(ground, floors, x) ? danger_at(ground, floors, x) : FORBIDDEN_COST;
    for (int gap = usual_gap(count); gap >= LEAST_GAP; gap = gap * 3 / 4) {
        if (choose_apart(dangers, gap, map_seed, count, columns) >= FORBIDDEN_COST)
            continue;
        for (int i = 0; i < count; i++)
            rows[i] = floors[columns[i]];
        return true;
    }
    return false;
}
