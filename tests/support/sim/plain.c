#include "support/sim/plain.h"

#include "base/arith.h"
#include "base/hash.h"
#include "ground/liquid.h"
#include "ground/settle.h"

#include <check.h>
#include <string.h>

static const int creep_chances[MATERIALS] = {[SAND] = 256, [SOIL] = 48};
static const int blast_shares[MATERIALS] = {[SAND] = 256, [SOIL] = 208,   [SCREE] = 256,
                                            [ROCK] = 140, [TIMBER] = 256, [BURNING_TIMBER] = 256};

void plain_begin(struct plain *plain, const struct ground *ground, uint32_t seed)
{
    for (int y = 0; y < GRID_HEIGHT; y++) {
        ground_read_row(ground, y, plain->cells[y]);
        plain->awake[y] = rows_has(&ground->awake, y);
        memset(plain->liquids[y], EMPTY, sizeof plain->liquids[y]);
        for (int x = 0; ground_has_liquid(ground) && x < GRID_WIDTH; x++) {
            plain->cells[y][x] = (uint8_t)ground_at(ground, x, y);
            plain->liquids[y][x] = (uint8_t)liquid_at(ground, x, y);
        }
    }
    plain->wet = ground_has_liquid(ground);
    plain->timbered = ground->may_have_timber;
    plain->even_split = ground->even_split;
    plain->neck = ground->neck;
    plain->roll_after = ground->roll_after;
    plain->flood_height = ground->flood_height;
    plain->still = plain->flowed = plain->crumbled_at = 0;
    plain->seed = seed;
    plain->steps = 0;
    plain->forced = false;
    plain->moved = 0;
}

static bool is_empty(const struct plain *plain, int x, int y)
{
    return !ground_contains(x, y) || plain->cells[y][x] == EMPTY;
}

void plain_wake(struct plain *plain, int first, int last)
{
    for (int y = max(first, 0); y <= min(last, GRID_HEIGHT - 1); y++)
        plain->awake[y] = true;
}

/* The move that is possible to one side, for a cell that cannot fall. */
static inline enum plain_move side_move(const struct plain *plain, int x, int y, int d)
{
    if (!is_empty(plain, x + d, y))
        return PLAIN_NONE;
    if (is_empty(plain, x + d, y + 1))
        return PLAIN_SLIDE;
    if (is_empty(plain, x + 2 * d, y) && is_empty(plain, x + 2 * d, y + 1) &&
        bits(chance(plain->seed ^ 0x9E3779B9u, x, y, 0), 8, 16) <
            256 * creep_chances[plain->cells[y][x]])
        return PLAIN_CREEP;
    return PLAIN_NONE;
}

/* Says whether a loose cell is mobile. Its request may still be for no move. */
static bool ask(const struct plain *plain, int x, int y, struct plain_request *request)
{
    enum plain_move move = PLAIN_FALL;
    int d = 0;

    if (!is_empty(plain, x, y + 1)) {
        if (!side_move(plain, x, y, -1) && !side_move(plain, x, y, 1))
            return false;
        d = chance(plain->seed, x, y, plain->steps) % 2 ? 1 : -1;
        move = side_move(plain, x, y, d);
    }
    *request = (struct plain_request){x, y, x + d, move == PLAIN_CREEP ? y : y + 1, move};
    return true;
}

static bool beats(const struct plain *plain, const struct plain_request *a,
                  const struct plain_request *b)
{
    if (a->move != b->move)
        return a->move > b->move;
    return (a->to_x > a->x) == (chance(plain->seed, a->to_x, a->to_y, plain->steps) % 2 == 0);
}

static void claim(struct plain *plain, int index)
{
    const struct plain_request *request = &plain->requests[index];

    if (request->move == PLAIN_NONE || !ground_contains(request->to_x, request->to_y))
        return;

    int *best = &plain->claims[request->to_y][request->to_x];
    if (!*best || beats(plain, request, &plain->requests[*best - 1]))
        *best = index + 1;
}

static void grant(struct plain *plain, int index)
{
    const struct plain_request *request = &plain->requests[index];

    if (request->move == PLAIN_NONE)
        return;
    if (ground_contains(request->to_x, request->to_y)) {
        if (plain->claims[request->to_y][request->to_x] != index + 1)
            return;
        plain->claims[request->to_y][request->to_x] = 0;
        plain->cells[request->to_y][request->to_x] = plain->cells[request->y][request->x];
    }
    plain->cells[request->y][request->x] = EMPTY;
    plain->moved++;
}

/* Returns how many cells were mobile. */
static int step_ground(struct plain *plain)
{
    int mobile = 0;

    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; plain->awake[y] && x < GRID_WIDTH; x++)
            if (material_is_loose(plain->cells[y][x]) && ask(plain, x, y, &plain->requests[mobile]))
                claim(plain, mobile++);
    plain->forced = mobile > 0 && plain->steps + 1 == SETTLE_MAX_STEPS;
    memset(plain->awake, 0, sizeof plain->awake);
    for (int i = 0; i < mobile; i++) {
        grant(plain, i);
        if (!plain->forced)
            plain_wake(plain, plain->requests[i].y - 1, plain->requests[i].y + 2);
    }
    return mobile;
}

/* Moves a loose cell until it is not mobile, or has left the grid. Says whether it moved. */
static bool roll_cell(struct plain *plain, int x, int y)
{
    int top = y;

    for (struct plain_request request; ground_contains(x, y) && ask(plain, x, y, &request); y++) {
        int d = request.to_x - x;

        if (request.move == PLAIN_NONE) {
            d = -d;
            request.move = side_move(plain, x, y, d);
        }

        int to_x = x + (request.move == PLAIN_CREEP ? 2 * d : d);
        if (ground_contains(to_x, y + 1))
            plain->cells[y + 1][to_x] = plain->cells[y][x];
        plain->cells[y][x] = EMPTY;
        plain->moved++;
        x = to_x;
    }
    return y > top;
}

/* Takes a step in which ground rolls, or waits to. Returns how many cells rolled. */
static int roll_ground(struct plain *plain)
{
    bool stirred[GRID_HEIGHT + 1] = {0};
    int rolled = 0;

    if (plain->steps % 4 != 0)
        return 0;
    for (int y = GRID_HEIGHT - 1; y >= 0; y--) {
        int mobile = 0;

        for (int x = 0; (plain->awake[y] || stirred[y + 1]) && x < GRID_WIDTH; x++)
            if (material_is_loose(plain->cells[y][x]))
                mobile += ask(plain, x, y, &plain->requests[mobile]);
        for (int i = 0; i < mobile; i++)
            rolled += roll_cell(plain, plain->requests[i].x, y);
        stirred[y] = mobile > 0;
    }
    memset(plain->awake, 0, sizeof plain->awake);
    for (int y = 0; y < GRID_HEIGHT; y++)
        if (stirred[y])
            plain_wake(plain, y - 1, y + 2);
    return rolled;
}

static bool has_liquid(const struct plain *plain)
{
    return plain_has(plain, WATER) || plain_has(plain, LAVA) || plain_has(plain, OIL) ||
           plain_has(plain, BURNING_OIL);
}

bool plain_step(struct plain *plain)
{
    bool wet = plain->wet && has_liquid(plain);
    bool rolls = plain->roll_after > 0 && plain->steps >= plain->crumbled_at + plain->roll_after;
    int mobile = rolls ? roll_ground(plain) : step_ground(plain), step = plain->steps++;
    int flowed = wet ? plain_flow(plain, step) : 0;

    plain->flowed += flowed;
    plain->still = mobile > 0 || flowed > 0 ? 0 : plain->still + 1;
    if (plain->still < (wet || rolls ? 8 : 1))
        return !plain->forced;
    if ((plain->flowed == 0 && !plain->timbered) || plain_anchor(plain) == 0)
        return false;
    plain->still = 0;
    plain->crumbled_at = plain->steps;
    return true;
}

/* A flood fill outward from bedrock. */
struct flood {
    bool held[GRID_HEIGHT][GRID_WIDTH];
    uint8_t worn_at[GRID_HEIGHT][GRID_WIDTH]; /* the round of wear that took a cell, or 0 */
    int queue[GRID_HEIGHT * GRID_WIDTH];
    int length;
};

static void hold(struct flood *flood, int x, int y)
{
    if (!flood->held[y][x]) {
        flood->held[y][x] = true;
        flood->queue[flood->length++] = y * GRID_WIDTH + x;
    }
}

static bool is_left(const struct flood *flood, const struct plain *plain, int x, int y, int round)
{
    return ground_contains(x, y) && material_is_rigid(plain->cells[y][x]) &&
           (!flood->worn_at[y][x] || flood->worn_at[y][x] == round);
}

/* Odd rounds look at four neighbours, and even ones at eight. */
static void wear(struct flood *flood, const struct plain *plain, int round)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            for (int i = 0; i < 9 && material_is_rigid(plain->cells[y][x]) && !flood->worn_at[y][x];
                 i++)
                if ((i % 2 || round % 2 == 0) &&
                    !is_left(flood, plain, x + i % 3 - 1, y + i / 3 - 1, round))
                    flood->worn_at[y][x] = (uint8_t)round;
}

/* What a fill may enter. */
enum passage { THROUGH_CORE, THROUGH_RIGID, THROUGH_STONE };

static bool is_timber(const struct plain *plain, int x, int y)
{
    return ground_contains(x, y) &&
           (plain->cells[y][x] == TIMBER || plain->cells[y][x] == BURNING_TIMBER);
}

/* Takes `steps` steps outward from all that is held. */
static void spread(struct flood *flood, const struct plain *plain, enum passage passage, int steps)
{
    for (int step = 0, i = 0; step < steps && i < flood->length; step++) {
        for (int end = flood->length; i < end; i++) {
            for (int side = 1; side < 9; side += 2) {
                int x = flood->queue[i] % GRID_WIDTH + side % 3 - 1;
                int y = flood->queue[i] / GRID_WIDTH + side / 3 - 1;

                if (ground_contains(x, y) && material_is_rigid(plain->cells[y][x]) &&
                    !(passage == THROUGH_CORE && plain->neck > 0 && flood->worn_at[y][x]) &&
                    !(passage == THROUGH_STONE && is_timber(plain, x, y)))
                    hold(flood, x, y);
            }
        }
    }
}

/* Holds nothing but the first `length` cells that were held. */
static void let_go(struct flood *flood, int length)
{
    for (; flood->length > length; flood->length--) {
        int cell = flood->queue[flood->length - 1];

        flood->held[cell / GRID_WIDTH][cell % GRID_WIDTH] = false;
    }
}

static bool is_inner_timber(const struct plain *plain, int x, int y)
{
    return is_timber(plain, x, y) && !is_empty(plain, x - 1, y) && !is_empty(plain, x + 1, y) &&
           !is_empty(plain, x, y - 1) && !is_empty(plain, x, y + 1);
}

static bool is_sound_timber(const struct plain *plain, int x, int y)
{
    return is_timber(plain, x, y) &&
           (is_inner_timber(plain, x, y) || is_inner_timber(plain, x - 1, y) ||
            is_inner_timber(plain, x + 1, y) || is_inner_timber(plain, x, y - 1) ||
            is_inner_timber(plain, x, y + 1));
}

/* Undoes the wear of sound timber, and of the rock near it. */
static void spare_timber(struct flood *flood, const struct plain *plain)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (is_sound_timber(plain, x, y))
                hold(flood, x, y);
    spread(flood, plain, THROUGH_STONE, plain->neck / 2 * 2);
    for (int i = 0; i < flood->length; i++)
        flood->worn_at[flood->queue[i] / GRID_WIDTH][flood->queue[i] % GRID_WIDTH] = 0;
    let_go(flood, 0);
}

/* Lists the sound timber that lies on loose ground that lies on a held cell. Returns how much. */
static int list_footings(const struct flood *flood, const struct plain *plain, int *footings)
{
    int count = 0;

    for (int y = 0; plain->timbered && y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            int below = y + 1;

            if (!is_sound_timber(plain, x, y))
                continue;
            while (below < GRID_HEIGHT && material_is_loose(plain->cells[below][x]))
                below++;
            if (below > y + 1 && below < GRID_HEIGHT && flood->held[below][x])
                footings[count++] = y * GRID_WIDTH + x;
        }
    }
    return count;
}

int plain_anchor(struct plain *plain)
{
    static struct flood flood[1];
    static int footings[GRID_HEIGHT * GRID_WIDTH];
    int turned = 0, highest = GRID_HEIGHT, lowest = 0;

    memset(flood->held, 0, sizeof flood->held);
    flood->length = 0;
    if (plain->neck > 0)
        memset(flood->worn_at, 0, sizeof flood->worn_at);
    for (int round = 1; round <= plain->neck / 2; round++)
        wear(flood, plain, round);
    if (plain->timbered)
        spare_timber(flood, plain);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (plain->cells[y][x] == BEDROCK ||
                (plain->wet && y + 1 < GRID_HEIGHT && plain->liquids[y + 1][x] == LAVA &&
                 material_is_rigid(plain->cells[y][x])))
                hold(flood, x, y);
    for (int count = 0;;) {
        spread(flood, plain, THROUGH_CORE, GRID_HEIGHT * GRID_WIDTH);

        int core = flood->length, before = count;
        spread(flood, plain, THROUGH_RIGID, plain->neck / 2 * 2);
        if ((count = list_footings(flood, plain, footings)) == before)
            break;
        let_go(flood, core);
        for (int i = 0; i < count; i++)
            hold(flood, footings[i] % GRID_WIDTH, footings[i] / GRID_WIDTH);
    }
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (material_is_rigid(plain->cells[y][x]) && !flood->held[y][x]) {
                plain->cells[y][x] = SCREE;
                turned++;
                highest = min(highest, y);
                lowest = y;
            }
        }
    }
    if (turned > 0)
        plain_wake(plain, highest - 1, lowest + 1);
    return turned;
}

static bool within(int dx, int dy, int radius)
{
    return dx * dx + dy * dy <= radius * radius;
}

int plain_carve(struct plain *plain, int x, int y, int radius)
{
    int removed = 0;

    for (int row = y - radius; row <= y + radius; row++) {
        for (int column = x - radius; column <= x + radius; column++) {
            int share = is_empty(plain, column, row) ? 0 : blast_shares[plain->cells[row][column]];

            if (share && within(column - x, row - y, radius * share / 256)) {
                plain->cells[row][column] = EMPTY;
                removed++;
            }
        }
    }
    plain_wake(plain, y - radius - 2, y + radius + 2);
    return removed;
}

int plain_pile(struct plain *plain, int x, int y, int radius, enum material material)
{
    int filled = 0;

    for (int row = y - radius; row <= y + radius; row++) {
        for (int column = x - radius; column <= x + radius; column++) {
            if (ground_contains(column, row) && is_empty(plain, column, row) &&
                within(column - x, row - y, radius)) {
                plain->cells[row][column] = (uint8_t)material;
                filled++;
            }
        }
    }
    plain_wake(plain, y - radius - 2, y + radius + 2);
    return filled;
}

uint32_t plain_checksum(const struct plain *plain)
{
    uint32_t hash = FNV_OFFSET;

    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            hash = fnv_byte(hash, plain->cells[y][x] | plain->liquids[y][x]);
    return hash;
}

int plain_compare_cells(const struct plain *plain, const struct ground *ground)
{
    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint8_t ids[GRID_WIDTH];

        ground_read_row(ground, y, ids);
        for (int x = 0; x < GRID_WIDTH; x++)
            ids[x] ^= plain->liquids[y][x];
        if (memcmp(ids, plain->cells[y], sizeof ids) != 0)
            return y;
    }
    return -1;
}

void plain_check_settling(struct ground *ground, struct settling *settling, uint32_t seed,
                          int most_steps)
{
    enum { MOST_PATHS = 3 };
    static struct plain plain;
    static struct ground grounds[MOST_PATHS];
    static struct settling settlings[MOST_PATHS];
    int paths = 0;

    plain_begin(&plain, ground, seed);
    for (; vector_path_at(paths); paths++) {
        grounds[paths] = *ground;
        settle_begin_on(&settlings[paths], &grounds[paths], seed, vector_path_at(paths));
    }
    for (bool going = true; going && plain.steps < most_steps;) {
        going = plain_step(&plain);
        for (int i = 0; i < paths; i++) {
            uint64_t differs[ROW_WORDS];
            bool alike = settle_step(&settlings[i], &grounds[i]) == going &&
                         settlings[i].moved == plain.moved && settlings[i].flowed == plain.flowed;
            int row = i == 0 ? plain_compare_cells(&plain, grounds) : -1;

            for (int y = 0; i > 0 && y < GRID_HEIGHT; y++)
                row = ground_diff_row(grounds, &grounds[i], y, differs) ? y : row;
            if (!alike || row >= 0)
                ck_abort_msg("%s, seed %u, step %d, row %d", vector_path_at(i)->name, seed,
                             plain.steps, row);
        }
    }
    *ground = grounds[0];
    *settling = settlings[0];
}
