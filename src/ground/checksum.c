/*
 * The ground's checksum is FNV-1a over the number of every cell's material, in reading order.
 *
 * Feeding a number xors it into the hash's low EARLY_BITS bits, which adds an amount that depends
 * on those bits alone; and multiplying leaves the low bits depending on nothing else. So any n
 * cells take the hash h to h * FNV_PRIME^n + k, where the addend k depends only on the cells and on
 * the low bits of h. A table holds the addends for spans of one material, so a word is fed a span
 * at a time. A memo also holds the addends of every word and every row, so only those that have
 * changed are fed again, once for each value that the low bits may have when the hash gets there.
 *
 * That holds for the early materials. A later one would double every table, and is rare, so its
 * spans are fed a cell at a time, and the memo is not used for a word that holds one.
 */
#include "ground/checksum.h"

#include "base/hash.h"
#include "ground/planes.h"

enum { LOWS = CHECKSUM_LOWS, BATCH = 4 /* words that are compared at once */ };
_Static_assert(GRID_HEIGHT % BATCH == 0, "a strip is a whole number of batches");

static void tabulate_spans(struct checksum_table *table)
{
    uint32_t hashes[EARLY_MATERIALS][LOWS], factor = 1;

    for (int number = 0; number < EARLY_MATERIALS; number++)
        for (uint32_t low = 0; low < LOWS; low++)
            hashes[number][low] = low;
    for (int length = 0; length <= 64; length++, factor *= FNV_PRIME) {
        table->factors[length] = factor;
        for (int number = 0; number < EARLY_MATERIALS; number++) {
            for (uint32_t low = 0; low < LOWS; low++) {
                table->addends[length][number][low] = hashes[number][low] - low * factor;
                hashes[number][low] = fnv_byte(hashes[number][low], (uint8_t)number);
            }
        }
    }
}

static uint32_t row_factor(const struct checksum_table *table)
{
    uint32_t factor = 1;

    for (int word = 0; word < ROW_WORDS; word++)
        factor *= table->factors[64];
    return factor;
}

/* Feeds the same cells, given as their factor and addends, to each of `count` hashes. */
static inline void feed(uint32_t hashes[], int count, uint32_t factor, const uint32_t addends[LOWS])
{
    UNROLLED
    for (int i = 0; i < count; i++)
        hashes[i] = hashes[i] * factor + addends[hashes[i] % LOWS];
}

/* The last cell of each span of one material in a word, given `count` planes of its numbers. */
static inline uint64_t span_ends(const uint64_t *planes, int count)
{
    uint64_t ends = LAST_CELL;

    UNROLLED
    for (int plane = 0; plane < count; plane++)
        ends |= planes[plane] ^ planes[plane] >> 1;
    return ends;
}

/* The number of the material at one place in a word, given `count` planes of its numbers. */
static inline unsigned number_at(const uint64_t *planes, int count, int place)
{
    unsigned number = 0;

    UNROLLED
    for (int plane = 0; plane < count; plane++)
        number |= (unsigned)(planes[plane] >> place & 1) << plane;
    return number;
}

/* Feeds one word, given as the planes of its materials' numbers, to each of `count` hashes. */
static inline __attribute__((always_inline)) void feed_word(uint32_t hashes[], int count,
                                                            const struct checksum_table *table,
                                                            const uint64_t planes[NUMBER_BITS])
{
    uint64_t ends = span_ends(planes, EARLY_BITS);

    for (int previous = -1; ends; previous = first_cell(ends), ends &= ends - 1) {
        int length = first_cell(ends) - previous;

        feed(hashes, count, table->factors[length],
             table->addends[length][number_at(planes, EARLY_BITS, first_cell(ends))]);
    }
}

/* A bit for each strip in which row y holds a material that is not an early one. */
static unsigned late_strips(const struct ground *ground, int y)
{
    unsigned strips = 0;

    UNROLLED
    for (enum material material = (enum material)EARLY_MATERIALS; material < MATERIALS; material++)
        if (material_is_liquid(material))
            strips |= ground->liquids[liquid_layer_of(material)].strips[y];
    for (int strip = 0; ground->may_have_timber && strip < ROW_WORDS; strip++)
        strips |= (unsigned)(beam_cells(ground, plane_word(64 * strip, y)) != 0) << strip;
    return strips;
}

/* Feeds one word that holds a material which is not an early one. */
static uint32_t feed_late_word(uint32_t hash, const struct checksum_table *table,
                               const struct ground *ground, int word)
{
    uint64_t planes[NUMBER_BITS];

    number_planes(ground, word, MATERIALS, planes);

    uint64_t ends = span_ends(planes, NUMBER_BITS);
    for (int previous = -1; ends; previous = first_cell(ends), ends &= ends - 1) {
        int length = first_cell(ends) - previous;
        unsigned number = number_at(planes, NUMBER_BITS, first_cell(ends));

        if (number < EARLY_MATERIALS)
            feed(&hash, 1, table->factors[length], table->addends[length][number]);
        else
            while (length-- > 0)
                hash = fnv_byte(hash, (uint8_t)number);
    }
    return hash;
}

/*
 * Does what number_planes() does, but is right only for the early materials. Unless the ground is
 * `wet`, it reads no plane of a liquid: water is the first liquid by number.
 */
static inline __attribute__((always_inline)) void
early_planes(const struct ground *ground, bool wet, int word, uint64_t planes[NUMBER_BITS])
{
    if (wet)
        number_planes(ground, word, (enum material)EARLY_MATERIALS, planes);
    else
        number_planes(ground, word, WATER, planes);
}

uint32_t ground_checksum(const struct ground *ground)
{
    struct checksum_table table;
    uint32_t hash = FNV_OFFSET;
    bool wet = ground_has_liquid(ground);

    tabulate_spans(&table);

    /* An empty cell adds nothing, so a row of sky is one multiplication. */
    uint32_t sky = row_factor(&table);
    for (int y = 0; y < ground_skyline(ground); y++)
        hash *= sky;
    for (int y = ground_skyline(ground); y < GRID_HEIGHT; y++) {
        unsigned late = late_strips(ground, y);

        for (int x = 0; x < GRID_WIDTH; x += 64, late >>= 1) {
            uint64_t planes[NUMBER_BITS];

            early_planes(ground, wet, plane_word(x, y), planes);
            if (late & 1)
                hash = feed_late_word(hash, &table, ground, plane_word(x, y));
            else
                feed_word(&hash, 1, &table, planes);
        }
    }
    return hash;
}

static inline void start_from_each_low(uint32_t hashes[LOWS])
{
    UNROLLED
    for (uint32_t low = 0; low < LOWS; low++)
        hashes[low] = low;
}

/* Sets the addends of some cells, given their factor and what they made of each low value. */
static inline void keep_addends(uint32_t addends[LOWS], const uint32_t hashes[LOWS],
                                uint32_t factor)
{
    UNROLLED
    for (uint32_t low = 0; low < LOWS; low++)
        addends[low] = hashes[low] - low * factor;
}

/* Whether a ground differs from the memo in the batch of words that begins at `first`. */
static inline __attribute__((always_inline)) bool
batch_differs(const struct checksum_memo *memo, const struct ground *ground, bool wet, int first)
{
    uint64_t changed = 0;

    for (int i = 0; i < BATCH; i++) {
        uint64_t planes[NUMBER_BITS];

        early_planes(ground, wet, first + i, planes);
        UNROLLED
        for (int plane = 0; plane < EARLY_BITS; plane++)
            changed |= planes[plane] ^ memo->planes[plane][first + i];
    }
    return changed != 0;
}

static void update_word(struct checksum_memo *memo, const struct ground *ground, bool wet, int x,
                        int y)
{
    uint64_t planes[NUMBER_BITS];
    uint32_t hashes[LOWS];

    early_planes(ground, wet, plane_word(x, y), planes);
    for (int plane = 0; plane < EARLY_BITS; plane++)
        memo->planes[plane][plane_word(x, y)] = planes[plane];
    start_from_each_low(hashes);
    feed_word(hashes, LOWS, &memo->table, planes);
    keep_addends(memo->word_addends[y][x / 64], hashes, memo->table.factors[64]);
}

static void update_row(struct checksum_memo *memo, int y, uint32_t factor)
{
    uint32_t hashes[LOWS];

    start_from_each_low(hashes);
    for (int strip = 0; strip < ROW_WORDS; strip++)
        feed(hashes, LOWS, memo->table.factors[64], memo->word_addends[y][strip]);
    keep_addends(memo->row_addends[y], hashes, factor);
}

uint32_t checksum_update(struct checksum_memo *memo, const struct ground *ground)
{
    struct rows changed = {0};
    uint32_t hash = FNV_OFFSET;
    bool wet = ground_has_liquid(ground), is_new = memo->table.factors[0] == 0;

    memo->height = max(memo->height, ground->height);
    if (is_new)
        tabulate_spans(&memo->table);
    for (int x = 0; x < GRID_WIDTH; x += 64) {
        for (int top = (GRID_HEIGHT - memo->height) / BATCH * BATCH; top < GRID_HEIGHT;
             top += BATCH) {
            bool differs = is_new || (wet ? batch_differs(memo, ground, true, plane_word(x, top))
                                          : batch_differs(memo, ground, false, plane_word(x, top)));

            for (int y = top; differs && y < top + BATCH; y++) {
                update_word(memo, ground, wet, x, y);
                rows_add(&changed, y);
            }
        }
    }

    uint32_t factor = row_factor(&memo->table);
    FOR_EACH_ROW (y, &changed)
        update_row(memo, y, factor);
    for (int y = 0; y < ground_skyline(ground); y++)
        hash *= factor;
    for (int y = ground_skyline(ground); y < GRID_HEIGHT; y++) {
        unsigned late = late_strips(ground, y);

        if (!late)
            feed(&hash, 1, factor, memo->row_addends[y]);
        for (int strip = 0; late && strip < ROW_WORDS; strip++) {
            if (late >> strip & 1)
                hash = feed_late_word(hash, &memo->table, ground, plane_word(64 * strip, y));
            else
                feed(&hash, 1, memo->table.factors[64], memo->word_addends[y][strip]);
        }
    }
    return hash;
}
