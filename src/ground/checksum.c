/*
 * The ground's checksum: FNV-1a over the number of every cell's material, a run of equal cells at
 * a time.
 *
 * Feeding a number xors it into the hash's low NUMBER_BITS bits, which adds an amount that depends
 * on those bits alone; and multiplying leaves the low bits depending on nothing else. So a run of n
 * equal cells takes the hash h to h * FNV_PRIME^n + k, where k depends only on n, the material and
 * the low bits of h. A table holds k for every run that fits in a word.
 */
#include "base/hash.h"
#include "ground/planes.h"

enum { LONGEST_RUN = 64, LOW_VALUES = 1 << NUMBER_BITS };

struct run_table {
    uint32_t factor[LONGEST_RUN + 1];
    uint32_t addend[LONGEST_RUN + 1][MATERIALS][LOW_VALUES];
};

static void tabulate_runs(struct run_table *table)
{
    uint32_t hashes[MATERIALS][LOW_VALUES];
    uint32_t factor = 1;

    for (int id = 0; id < MATERIALS; id++)
        for (uint32_t low = 0; low < LOW_VALUES; low++)
            hashes[id][low] = low;
    for (int length = 0; length <= LONGEST_RUN; length++, factor *= FNV_PRIME) {
        table->factor[length] = factor;
        for (int id = 0; id < MATERIALS; id++) {
            for (uint32_t low = 0; low < LOW_VALUES; low++) {
                table->addend[length][id][low] = hashes[id][low] - low * factor;
                hashes[id][low] = fnv_byte(hashes[id][low], (uint8_t)id);
            }
        }
    }
}

static uint32_t feed_word(uint32_t hash, const struct run_table *table, const struct ground *ground,
                          int word)
{
    uint64_t planes[NUMBER_BITS], ends = 0;
    int previous = -1;

    number_planes(ground, word, planes);
    UNROLLED
    for (int plane = 0; plane < NUMBER_BITS; plane++)
        ends |= planes[plane] ^ planes[plane] >> 1;
    for (ends |= LAST_CELL; ends; ends &= ends - 1) {
        int end = first_cell(ends);
        int length = end - previous;
        uint64_t id = 0;

        UNROLLED
        for (int plane = 0; plane < NUMBER_BITS; plane++)
            id |= (planes[plane] >> end & 1) << plane;
        hash = hash * table->factor[length] + table->addend[length][id][hash % LOW_VALUES];
        previous = end;
    }
    return hash;
}

uint32_t ground_checksum(const struct ground *ground)
{
    struct run_table table;
    uint32_t hash = FNV_OFFSET;

    tabulate_runs(&table);

    /* An empty cell adds nothing, so a row of sky is one multiplication. */
    uint32_t sky = 1;
    for (int word = 0; word < ROW_WORDS; word++)
        sky *= table.factor[LONGEST_RUN];
    for (int y = 0; y < ground_skyline(ground); y++)
        hash *= sky;

    for (int y = ground_skyline(ground); y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x += 64)
            hash = feed_word(hash, &table, ground, plane_word(x, y));
    return hash;
}
