/* Oil and fire as docs/ground.md words them, a cell at a time. */
#include "base/arith.h"
#include "support/sim/plain.h"

#include <string.h>

static const int ways[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* The cell of the layer, solid or liquid, that would hold a material. */
static uint8_t *cell_for(struct plain *plain, int x, int y, enum material material)
{
    return material_is_liquid(material) ? &plain->liquids[y][x] : &plain->cells[y][x];
}

static bool holds(struct plain *plain, int x, int y, enum material material)
{
    return ground_contains(x, y) && *cell_for(plain, x, y, material) == material;
}

static bool touches(struct plain *plain, int x, int y, enum material material)
{
    for (int way = 0; way < COUNT_OF(ways); way++)
        if (holds(plain, x + ways[way][0], y + ways[way][1], material))
            return true;
    return false;
}

static int piece[GRID_HEIGHT * GRID_WIDTH]; /* the cells that turn_piece() last turned */

/* Turns the whole piece that holds (x, y) into another material. Returns its size. */
static int turn_piece(struct plain *plain, int x, int y, enum material from, enum material to)
{
    int length = 1;

    piece[0] = y * GRID_WIDTH + x;
    *cell_for(plain, x, y, from) = (uint8_t)to;
    for (int i = 0; i < length; i++) {
        for (int way = 0; way < COUNT_OF(ways); way++) {
            x = piece[i] % GRID_WIDTH + ways[way][0];
            y = piece[i] / GRID_WIDTH + ways[way][1];
            if (holds(plain, x, y, from)) {
                *cell_for(plain, x, y, from) = (uint8_t)to;
                piece[length++] = y * GRID_WIDTH + x;
            }
        }
    }
    return length;
}

/* Runs a statement for each cell (x, y) that holds a material, in reading order. */
#define FOR_EACH_CELL(x, y, plain, material)                                                       \
    for (int y = 0; (y) < GRID_HEIGHT; (y)++) /* NOLINT: a name, not an expression */              \
        for (int x = memchr(cell_for(plain, 0, y, material), material, GRID_WIDTH) /* NOLINT */    \
                         ? 0                                                                       \
                         : GRID_WIDTH;                                                             \
             (x) < GRID_WIDTH; (x)++)                                                              \
            if (holds(plain, x, y, material))

static int douse(struct plain *plain)
{
    int doused = 0;

    FOR_EACH_CELL (x, y, plain, BURNING_OIL)
        doused += holds(plain, x, y - 1, WATER) ? turn_piece(plain, x, y, BURNING_OIL, OIL) : 0;
    FOR_EACH_CELL (x, y, plain, BURNING_TIMBER)
        doused += touches(plain, x, y, WATER) ? turn_piece(plain, x, y, BURNING_TIMBER, TIMBER) : 0;
    return doused;
}

static int sink_row(uint8_t *row, uint8_t *below, uint8_t heavy, uint8_t light)
{
    int sunk = 0;

    for (int x = 0; x < GRID_WIDTH; x++) {
        if (row[x] == heavy && below[x] == light) {
            row[x] = light;
            below[x] = heavy;
            sunk++;
        }
    }
    for (int left = 0, end = 0; left < GRID_WIDTH; left = ++end) {
        while (end < GRID_WIDTH && (row[end] == heavy || row[end] == light))
            end++;
        for (int from = left, to = left; from < end; from++) {
            while (to < end && below[to] != light)
                to++;
            if (row[from] == heavy && to < end) {
                row[from] = light;
                below[to] = heavy;
                sunk++;
            }
        }
    }
    return sunk;
}

static int sink(struct plain *plain, uint8_t heavy, uint8_t light)
{
    int sunk = 0;

    for (int y = GRID_HEIGHT - 2; y >= 0; y--)
        if (memchr(plain->liquids[y + 1], light, GRID_WIDTH))
            sunk += sink_row(plain->liquids[y], plain->liquids[y + 1], heavy, light);
    return sunk;
}

static bool touches_hot_liquid(struct plain *plain, int x, int y)
{
    return touches(plain, x, y, LAVA) || touches(plain, x, y, BURNING_OIL);
}

static int catch_fire(struct plain *plain)
{
    int lit = 0;

    FOR_EACH_CELL (x, y, plain, OIL)
        if (touches_hot_liquid(plain, x, y) || touches(plain, x, y, BURNING_TIMBER))
            lit += turn_piece(plain, x, y, OIL, BURNING_OIL);
    FOR_EACH_CELL (x, y, plain, TIMBER) {
        if (touches_hot_liquid(plain, x, y) && !touches(plain, x, y, WATER)) {
            plain->cells[y][x] = BURNING_TIMBER;
            lit++;
        }
    }
    return lit;
}

int plain_tend_fuel(struct plain *plain)
{
    int changed = douse(plain);

    changed += sink(plain, WATER, OIL);
    changed += sink(plain, WATER, BURNING_OIL);
    changed += sink(plain, LAVA, OIL);
    changed += sink(plain, LAVA, BURNING_OIL);
    return changed + catch_fire(plain);
}

int plain_smother(struct plain *plain)
{
    enum { SEEN = MATERIALS };
    int smothered = 0;

    FOR_EACH_CELL (x, y, plain, BURNING_TIMBER) {
        int size = turn_piece(plain, x, y, BURNING_TIMBER, (enum material)SEEN);
        bool fed = false;

        for (int i = 0; i < size * COUNT_OF(ways); i++) {
            int to_x = piece[i / 4] % GRID_WIDTH + ways[i % 4][0];
            int to_y = piece[i / 4] / GRID_WIDTH + ways[i % 4][1];

            fed |= !ground_contains(to_x, to_y) || plain->cells[to_y][to_x] == EMPTY;
        }
        for (int i = 0; !fed && i < size; i++, smothered++)
            plain->cells[piece[i] / GRID_WIDTH][piece[i] % GRID_WIDTH] = TIMBER;
    }
    for (int i = 0; i < GRID_HEIGHT * GRID_WIDTH; i++)
        if (plain->cells[i / GRID_WIDTH][i % GRID_WIDTH] == SEEN)
            plain->cells[i / GRID_WIDTH][i % GRID_WIDTH] = BURNING_TIMBER;
    return smothered;
}

void plain_burn(struct plain *plain, int creep, int oil_depth)
{
    int length = 0;

    FOR_EACH_CELL (x, y, plain, BURNING_TIMBER) {
        plain->cells[y][x] = EMPTY;
        piece[length++] = y * GRID_WIDTH + x;
    }
    for (int step = 0, i = 0; step < creep; step++) {
        for (int end = length; i < end; i++) {
            for (int way = 0; way < COUNT_OF(ways); way++) {
                int x = piece[i] % GRID_WIDTH + ways[way][0];
                int y = piece[i] / GRID_WIDTH + ways[way][1];

                if (holds(plain, x, y, TIMBER)) {
                    plain->cells[y][x] = BURNING_TIMBER;
                    piece[length++] = y * GRID_WIDTH + x;
                }
            }
        }
    }
    for (int x = 0; x < GRID_WIDTH; x++) {
        for (int y = 0, depth = 0; y < GRID_HEIGHT; y++) {
            depth = plain->liquids[y][x] == BURNING_OIL ? depth + 1 : 0;
            if (depth > 0 && depth <= oil_depth)
                plain->liquids[y][x] = EMPTY;
        }
    }
}
