#include "landscape/terrain.h"

#include "base/arith.h"
#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

enum { DRAW_SALT = 0xD1CE, WAVE_SALT = 0x3A7E };

uint32_t draw_seed(struct draws *draws)
{
    return chance(draws->seed, draws->drawn++, DRAW_SALT, 0);
}

int draw_number(struct draws *draws, int low, int high)
{
    return low + (int)(draw_seed(draws) % (uint32_t)(high - low + 1));
}

int terrain_ramp(int from, int to, int along, int length)
{
    return from + (int)((int64_t)(to - from) * clamp(along, 0, length) / length);
}

int terrain_ease(int from, int to, int along, int length)
{
    int64_t t = clamp(along, 0, length), whole = length;

    return from + (int)((to - from) * t * t * (3 * whole - 2 * t) / (whole * whole * whole));
}

int terrain_dome(int height, int offset, int radius)
{
    if (abs(offset) >= radius)
        return 0;

    int64_t rise = isqrt((int64_t)(radius * radius - offset * offset) * FINE * FINE);
    return (int)(height * rise / radius / FINE);
}

/* Crests and troughs alternate, so that no stretch of a wave comes out flat by chance. */
static int wave_turn(uint32_t seed, int index, int height)
{
    int size = height * (FINE / 8 + bits(chance(seed, index, WAVE_SALT, 0), 0, 8) * 7 / 8);

    return (index + bits(seed, 31, 1)) % 2 ? size : -size;
}

int terrain_wave(uint32_t seed, int at, int length, int height)
{
    int place = at + bits(seed, 0, 16) % length;
    int index = floor_div(place, length);

    return terrain_ease(wave_turn(seed, index, height), wave_turn(seed, index + 1, height),
                        place - index * length, length);
}

int terrain_rough(uint32_t seed, int at, int length, int height)
{
    return terrain_wave(seed, at, length, height) +
           terrain_wave(chance(seed, 1, WAVE_SALT, 1), at, length * 3 / 7, height) / 3 +
           terrain_wave(chance(seed, 2, WAVE_SALT, 1), at, length / 6, height) / 9;
}

void terrain_smooth(int line[GRID_WIDTH], int reach)
{
    int before[GRID_WIDTH];
    int sum = 0;

    memcpy(before, line, sizeof before);
    for (int x = -reach; x <= reach; x++)
        sum += before[max(x, 0)];
    for (int x = 0; x < GRID_WIDTH; x++) {
        line[x] = sum / (2 * reach + 1);
        sum += before[min(x + reach + 1, GRID_WIDTH - 1)] - before[max(x - reach, 0)];
    }
}

void terrain_repose(int surface[GRID_WIDTH], const int floor[GRID_WIDTH], const int *grades)
{
    for (int side = -1; side <= 1; side += 2) {
        /* A cell looks two columns aside. Beyond the edge there is nothing to lean on. */
        int next = GRID_HEIGHT * FINE, next_but_one = next;

        for (int x = side < 0 ? GRID_WIDTH - 1 : 0; x >= 0 && x < GRID_WIDTH; x += side) {
            int grade = grades ? grades[x] : SAND_GRADE;

            surface[x] =
                min(max(surface[x], max(next - grade, next_but_one - 2 * grade)), floor[x]);
            next_but_one = next;
            next = surface[x];
        }
    }
}

void terrain_fill(struct ground *ground, int x, int from, int to, enum material material)
{
    ground_set_column(ground, x, from / FINE, to / FINE - 1, material);
}

void terrain_layer(struct ground *ground, int x, int from, int to, const enum material beds[],
                   const int shares[], int count)
{
    int whole = 0, above = 0;

    for (int i = 0; i < count; i++)
        whole += shares[i];
    for (int i = 0; i < count; above += shares[i++])
        terrain_fill(ground, x, terrain_ramp(from, to, above, whole),
                     terrain_ramp(from, to, above + shares[i], whole), beds[i]);
}
