/* Liquids as docs/ground.md words them: every cell of every row is looked at in every step. */
#include "base/arith.h"
#include "base/hash.h"
#include "support/sim/plain.h"

#include <string.h>

enum { SHIFT = 6, QUENCH_RADIUS = 6, MOST_SPANS = 4096, NO_DROP = 2 * GRID_WIDTH };

static bool is_free(const struct plain *plain, int x, int y)
{
    return ground_contains(x, y) && !plain->cells[y][x] && !plain->liquids[y][x];
}

static bool holds(const struct plain *plain, int x, int y, enum material liquid)
{
    return ground_contains(x, y) && plain->liquids[y][x] == liquid;
}

static bool fill(struct plain *plain, int x, int y, enum material liquid)
{
    if (!is_free(plain, x, y))
        return false;
    plain->liquids[y][x] = (uint8_t)liquid;
    return true;
}

static int displace(struct plain *plain, enum material liquid)
{
    int moved = 0;

    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (plain->liquids[y][x] != liquid || !plain->cells[y][x])
                continue;
            plain->liquids[y][x] = EMPTY;
            moved++;
            if (liquid == BURNING_OIL || fill(plain, x, y - 1, liquid) ||
                fill(plain, x - 1, y - 1, liquid) || fill(plain, x + 1, y - 1, liquid) ||
                fill(plain, x - 1, y, liquid) || fill(plain, x + 1, y, liquid))
                continue;
            for (int up = y; up >= 0 && !fill(plain, x, up, liquid);)
                up--;
        }
    }
    return moved;
}

static bool is_walled(const struct plain *plain, int y)
{
    return y >= GRID_HEIGHT - plain->flood_height;
}

static bool is_over_nothing(const struct plain *plain, int x, int y)
{
    return y == GRID_HEIGHT - 1 ? !is_walled(plain, y) : is_free(plain, x, y + 1);
}

static int drop_distance(const struct plain *plain, int end, int y, int way)
{
    int x = end + way;

    while (is_free(plain, x, y) && !is_over_nothing(plain, x, y))
        x += way;
    return (ground_contains(x, y) ? is_free(plain, x, y) : !is_walled(plain, y)) ? (x - end) * way
                                                                                 : NO_DROP;
}

static bool turns_right(const struct plain *plain, int x, int y)
{
    return plain->even_split && chance(plain->seed ^ 0x71E5, x, y, plain->steps - 1) % 2;
}

/* Returns how far it moved, rightward. */
static int shift(struct plain *plain, int left, int right, int y, enum material liquid)
{
    int to_left = drop_distance(plain, left, y, -1), to_right = drop_distance(plain, right, y, 1);
    bool tossed = to_left == to_right && turns_right(plain, left, y);
    int way = to_right < to_left || tossed ? 1 : -1, end = way > 0 ? right : left, by = 0;
    int most = min(SHIFT, min(to_left, to_right) + (right - left) / 2);

    if (min(to_left, to_right) == NO_DROP)
        return 0;
    for (int x = end + way;
         by < most && (ground_contains(x, y) ? is_free(plain, x, y) : !is_walled(plain, y));
         x += way)
        by++;
    memset(&plain->liquids[y][left], EMPTY, (size_t)right - (size_t)left + 1);
    for (int x = left; x <= right; x++)
        fill(plain, x + by * way, y, liquid);
    return by * way;
}

static bool stands(const struct plain *plain, int x, int y, enum material liquid)
{
    return holds(plain, x, y, liquid) && !is_over_nothing(plain, x, y);
}

static int flow_row(struct plain *plain, int y, enum material liquid)
{
    int moved = 0;

    for (int x = 0; x < GRID_WIDTH; x++) {
        if (plain->liquids[y][x] == liquid && is_over_nothing(plain, x, y)) {
            plain->liquids[y][x] = EMPTY;
            fill(plain, x, y + 1, liquid);
            moved++;
        }
    }
    for (int left = 0; left < GRID_WIDTH; left++) {
        int right = left;

        if (!stands(plain, left, y, liquid))
            continue;
        while (stands(plain, right + 1, y, liquid))
            right++;

        int by = shift(plain, left, right, y, liquid);
        moved += min(right - left + 1, max(by, -by));
        left = right + max(by, 0);
    }
    return moved;
}

/* One body, as a flood fill finds it. */
struct body {
    int top, highest;    /* its top row, and its cells there */
    int low_row, lowest; /* the lowest row below that with free cells on it, and how many */
    int to_fill, to_take;
};

static int body_at[GRID_HEIGHT][GRID_WIDTH]; /* from 1 */

static struct body measure_body(const struct plain *plain, int first, int number,
                                enum material liquid)
{
    static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    static int queue[GRID_HEIGHT * GRID_WIDTH];
    struct body body = {.top = first / GRID_WIDTH};
    int length = 1;

    queue[0] = first;
    body_at[body.top][first % GRID_WIDTH] = number;
    for (int i = 0; i < length; i++) {
        int x = queue[i] % GRID_WIDTH, y = queue[i] / GRID_WIDTH;

        body.highest += y == body.top;
        if (y - 1 > body.top && y - 1 >= body.low_row && is_free(plain, x, y - 1)) {
            body.lowest = y - 1 == body.low_row ? body.lowest + 1 : 1;
            body.low_row = y - 1;
        }
        for (int way = 0; way < COUNT_OF(ways); way++) {
            int to_x = x + ways[way][0], to_y = y + ways[way][1];

            if (holds(plain, to_x, to_y, liquid) && !body_at[to_y][to_x]) {
                body_at[to_y][to_x] = number;
                queue[length++] = to_y * GRID_WIDTH + to_x;
            }
        }
    }
    body.to_fill = body.to_take = min(body.highest, body.lowest);
    return body;
}

static int level(struct plain *plain, enum material liquid)
{
    static struct body bodies[MOST_SPANS + 1];
    int count = 0, spans = 0, moved = 0;

    memset(body_at, 0, sizeof body_at);
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            if (plain->liquids[y][x] != liquid)
                continue;
            if (!holds(plain, x - 1, y, liquid) && ++spans > MOST_SPANS)
                return 0;
            if (!body_at[y][x]) {
                count++;
                bodies[count] = measure_body(plain, y * GRID_WIDTH + x, count, liquid);
            }
        }
    }

    int way = turns_right(plain, 0, 0) ? -1 : 1;
    for (int i = 1; i <= count; i++)
        for (int x = way > 0 ? 0 : GRID_WIDTH - 1, y = bodies[i].low_row; bodies[i].to_fill > 0;
             x += way)
            bodies[i].to_fill -= body_at[y + 1][x] == i && fill(plain, x, y, liquid);
    for (int i = 1; i <= count; i++) {
        for (int x = 0, y = bodies[i].top; bodies[i].to_take > 0; x++) {
            if (body_at[y][x] == i) {
                plain->liquids[y][x] = EMPTY;
                bodies[i].to_take--;
                moved++;
            }
        }
    }
    return moved;
}

static int harden(struct plain *plain, int x, int y)
{
    int turned = 0;

    for (int dy = -QUENCH_RADIUS; dy <= QUENCH_RADIUS; dy++) {
        for (int dx = -QUENCH_RADIUS; dx <= QUENCH_RADIUS; dx++) {
            if (dx * dx + dy * dy <= QUENCH_RADIUS * QUENCH_RADIUS &&
                holds(plain, x + dx, y + dy, LAVA)) {
                plain->liquids[y + dy][x + dx] = EMPTY;
                plain->cells[y + dy][x + dx] = ROCK;
                turned++;
            }
        }
    }
    plain_wake(plain, y - QUENCH_RADIUS - 2, y + QUENCH_RADIUS + 2);
    return turned;
}

bool plain_has(const struct plain *plain, enum material liquid)
{
    return memchr(plain->liquids, (int)liquid, sizeof plain->liquids);
}

int plain_flow(struct plain *plain, int step)
{
    static const enum material liquids[] = {WATER, LAVA, OIL, BURNING_OIL};
    int moved = 0;

    for (int i = 0; i < COUNT_OF(liquids); i++)
        if (plain_has(plain, liquids[i]))
            moved += displace(plain, liquids[i]);
    for (int i = 0; i < COUNT_OF(liquids); i++) {
        enum material liquid = liquids[i];
        int period = liquid == LAVA ? 2 : 1;

        for (int y = GRID_HEIGHT - 1; step % period == 0 && y >= 0; y--)
            if (memchr(plain->liquids[y], (int)liquid, GRID_WIDTH))
                moved += flow_row(plain, y, liquid);
        if (step % (4 * period) == 0 && plain_has(plain, liquid))
            moved += level(plain, liquid);
    }
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            if (plain->liquids[y][x] == LAVA &&
                (holds(plain, x - 1, y, WATER) || holds(plain, x + 1, y, WATER) ||
                 holds(plain, x, y - 1, WATER) || holds(plain, x, y + 1, WATER)))
                moved += harden(plain, x, y);
    return moved + plain_tend_fuel(plain);
}
