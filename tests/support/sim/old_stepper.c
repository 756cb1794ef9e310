#include "support/sim/old_stepper.h"

#include "base/arith.h"
#include "base/hash.h"
#include "ground/planes.h"
#include "ground/settle.h"

#include <string.h>

#define CREEP_SALT 0x9E3779B9u
#define LAST_CELL (UINT64_C(1) << 63)
#define RARE __attribute__((noinline))

enum {
    SOIL_CREEP_CHANCE = 48,
    ROW_STRIDE = ROW_WORDS + 1,
    WORDS = (GRID_HEIGHT + 2 * SPARE_ROWS) * ROW_STRIDE,
};

struct moves {
    uint64_t fall, slide_left, slide_right, creep_left, creep_right;
};

struct old_stepper {
    uint64_t planes[3][WORDS], filled[WORDS]; /* a row after another */
    uint32_t seed;
    int steps, list_length;
    int64_t moved;
    struct rows woken;
    bool stirred[GRID_HEIGHT], listed[WORDS];
    uint16_t list[WORDS], drops[WORDS], creeps[WORDS];
    struct moves moves[WORDS];
};

static struct old_stepper stepper;

static inline int word_at(int x, int y)
{
    return (y + SPARE_ROWS) * ROW_STRIDE + (int)((unsigned)x / 64);
}

static inline int y_of(int word)
{
    return (int)((unsigned)word / ROW_STRIDE) - SPARE_ROWS;
}

static inline int x_of(int word)
{
    return (int)((unsigned)word % ROW_STRIDE) * 64;
}

/* A word of a row, with the words on each side of it. */
struct span {
    uint64_t before, own, after;
};

static inline struct span span_at(const uint64_t *word)
{
    return (struct span){word[-1], word[0], word[1]};
}

/* For each cell (x, y) of a word, the bit of (x + dx, y). */
static inline uint64_t aside(struct span span, int dx)
{
    return dx > 0 ? span.own >> dx | span.after << (64 - dx)
                  : span.own << -dx | span.before >> (64 + dx);
}

static inline void list_word(struct old_stepper *old, int word)
{
    old->list[old->list_length] = (uint16_t)word;
    old->list_length += !old->listed[word];
    old->listed[word] = true;
}

static void wake_row(struct old_stepper *old, int y)
{
    if (y < 0 || y >= GRID_HEIGHT || rows_has(&old->woken, y))
        return;
    rows_add(&old->woken, y);
    for (int x = 0; x < GRID_WIDTH; x += 64)
        list_word(old, word_at(x, y));
}

/* Those of some cells of soil that may not creep under this seed. */
RARE static uint64_t stuck_soil(uint32_t seed, int word, uint64_t soil)
{
    uint64_t stuck = 0;

    for (; soil; soil &= soil - 1) {
        uint32_t gate = chance(seed ^ CREEP_SALT, x_of(word) + first_cell(soil), y_of(word), 0);

        stuck |= (uint64_t)(bits(gate, 8, 16) >= 256 * SOIL_CREEP_CHANCE) << first_cell(soil);
    }
    return stuck;
}

/* Finds the moves that are possible in a word, and says whether there are any. */
static inline bool find_moves(const struct old_stepper *old, int word, struct moves *moves)
{
    struct span row = span_at(&old->filled[word]), below = span_at(&old->filled[word + ROW_STRIDE]);
    struct span either = {row.before | below.before, row.own | below.own, row.after | below.after};
    uint64_t loose = row.own & ~old->planes[2][word], standing = loose & below.own;
    uint64_t creeping = standing & ~(old->planes[0][word] & old->planes[1][word]); /* not scree */
    uint64_t fall = loose & ~standing;
    uint64_t slide_left = standing & ~aside(either, -1), slide_right = standing & ~aside(either, 1);
    uint64_t creep_left = creeping & ~(aside(row, -1) | slide_left | aside(either, -2));
    uint64_t creep_right = creeping & ~(aside(row, 1) | slide_right | aside(either, 2));
    uint64_t creep = creep_left | creep_right, soil = creep & old->planes[1][word];
    uint64_t others = fall | slide_left | slide_right;

    *moves = (struct moves){fall, slide_left, slide_right, creep_left, creep_right};
    if (soil) {
        creep &= ~stuck_soil(old->seed, word, soil);
        moves->creep_left &= creep;
        moves->creep_right &= creep;
    }
    return (others | creep) != 0;
}

/* Cuts the list down to the words that hold a mobile cell, and notes their moves. */
static int survey(struct old_stepper *old)
{
    size_t kept = 0;

    for (int i = 0, length = old->list_length; i < length; i++) {
        uint16_t word = old->list[i];
        bool mobile = find_moves(old, word, &old->moves[kept]);

        old->listed[word] = mobile;
        old->list[kept] = word;
        kept += mobile;
    }
    return old->list_length = (int)kept;
}

static inline bool is_odd(const struct old_stepper *old, int x, int y)
{
    return chance(old->seed, x, y, old->steps) & 1;
}

/* Which of `cells` look right. One hash is taken even for none, as nearly always there is one. */
static inline uint64_t looking_right(const struct old_stepper *old, int word, uint64_t cells)
{
    uint64_t right = 0;

    do {
        int cell = first_cell(cells | LAST_CELL);

        right |= (uint64_t)is_odd(old, x_of(word) + cell, y_of(word)) << cell;
        cells &= cells - 1;
    } while (cells);
    return right;
}

/* Those of the cells sliding to side d that lose their target to a slide from the other side. */
RARE static uint64_t outslid(const struct old_stepper *old, int word, uint64_t sliding, int d)
{
    const uint64_t *row = &old->filled[word];
    uint64_t faced = sliding & aside(span_at(row), 2 * d) & aside(span_at(row + ROW_STRIDE), 2 * d);
    uint64_t losers = 0;

    for (; faced; faced &= faced - 1) {
        int x = x_of(word) + first_cell(faced), y = y_of(word);

        if (!(old->planes[2][word_at(x + 2 * d, y)] >> (x + 2 * d) % 64 & 1) &&
            is_odd(old, x + 2 * d, y) == (d < 0) && is_odd(old, x + d, y + 1) == (d > 0))
            losers |= faced & -faced;
    }
    return losers;
}

RARE static void stir_row(struct old_stepper *old, int y)
{
    old->stirred[y] = true;
    for (int row = y - 1; row <= y + 2; row++)
        wake_row(old, row);
}

struct counts {
    size_t drops, creeps;
};

/* Leaves each cell the move on the side that it looks at, and settles contests between slides. */
static struct counts choose(struct old_stepper *old, int mobile)
{
    struct counts counts = {0, 0};

    for (int i = 0; i < mobile; i++) {
        int word = old->list[i];
        struct moves *moves = &old->moves[i];
        uint64_t right = looking_right(old, word,
                                       moves->slide_left | moves->slide_right | moves->creep_left |
                                           moves->creep_right);

        moves->slide_left &= ~right;
        moves->slide_right &= right;
        moves->creep_left &= ~right;
        moves->creep_right &= right;
        old->drops[counts.drops] = old->creeps[counts.creeps] = (uint16_t)i;
        counts.drops += (moves->fall | moves->slide_left | moves->slide_right) != 0;
        counts.creeps += (moves->creep_left | moves->creep_right) != 0;
        if ((moves->slide_left & (moves->slide_right << 2 | 3)) | moves->slide_right >> 62) {
            moves->slide_left &= ~outslid(old, word, moves->slide_left, -1);
            moves->slide_right &= ~outslid(old, word, moves->slide_right, 1);
        }
        if (!old->stirred[y_of(word)])
            stir_row(old, y_of(word));
    }
    return counts;
}

/* Loose cells that are on their way to a word, as its two low planes. */
struct load {
    uint64_t low, high;
};

static inline void land(struct old_stepper *old, int word, struct load load)
{
    old->planes[0][word] |= load.low;
    old->planes[1][word] |= load.high;
    old->filled[word] |= load.low | load.high;
}

/* Carries cells over to the word on side d of `to`, and lists what can see the cells that left. */
RARE static void cross_border(struct old_stepper *old, int word, int to, int d, struct load load)
{
    if (x_of(to + d) < GRID_WIDTH && y_of(to) < GRID_HEIGHT)
        land(old, to + d, load);
    list_word(old, to + d);
    list_word(old, word + d);
    list_word(old, word + d - ROW_STRIDE);
}

/* Moves cells to the word `to`, and lists the words whose cells may now take their places. */
static inline __attribute__((always_inline)) void
move(struct old_stepper *old, int word, int to, uint64_t straight, uint64_t left, uint64_t right)
{
    uint64_t gone = straight | left | right;
    uint64_t low = old->planes[0][word], high = old->planes[1][word];

    old->moved += count_cells(gone);
    old->planes[0][word] = low & ~gone;
    old->planes[1][word] = high & ~gone;
    old->filled[word] &= ~gone;
    list_word(old, word - ROW_STRIDE);
    if (to < word_at(0, GRID_HEIGHT))
        land(old, to,
             (struct load){(low & straight) | (low & left) >> 1 | (low & right) << 1,
                           (high & straight) | (high & left) >> 1 | (high & right) << 1});
    if (gone << 62)
        cross_border(old, word, to, -1, (struct load){(low & left) << 63, (high & left) << 63});
    if (gone >> 62)
        cross_border(old, word, to, 1, (struct load){(low & right) >> 63, (high & right) >> 63});
}

static void drop(struct old_stepper *old, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct moves *moves = &old->moves[old->drops[i]];
        int word = old->list[old->drops[i]];

        move(old, word, word + ROW_STRIDE, moves->fall, moves->slide_left, moves->slide_right);
        list_word(old, word + ROW_STRIDE);
    }
}

/* A creep loses to whatever has just landed on its target. Two never share one. */
static void creep(struct old_stepper *old, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct moves *moves = &old->moves[old->creeps[i]];
        int word = old->list[old->creeps[i]];
        struct span row = span_at(&old->filled[word]);

        move(old, word, word, 0, moves->creep_left & ~aside(row, -1),
             moves->creep_right & ~aside(row, 1));
    }
}

void old_stepper_load(const struct ground *ground)
{
    memset(&stepper, 0, sizeof stepper);
    for (int plane = 0; plane < 3; plane++)
        for (int y = 0; y < GRID_HEIGHT; y++)
            for (int x = 0; x < GRID_WIDTH; x += 64)
                stepper.planes[plane][word_at(x, y)] = ground->planes[plane][plane_word(x, y)];
}

int64_t old_stepper_settle(const struct rows *awake, uint32_t seed)
{
    struct old_stepper *old = &stepper;
    int mobile;

    old->seed = seed;
    for (int word = 0; word < WORDS; word++)
        old->filled[word] = old->planes[0][word] | old->planes[1][word] | old->planes[2][word];
    for (int y = 0; y < GRID_HEIGHT; y++)
        if (rows_has(awake, y))
            wake_row(old, y);
    do {
        mobile = survey(old);

        struct counts counts = choose(old, mobile);
        drop(old, counts.drops);
        creep(old, counts.creeps);
    } while (++old->steps < SETTLE_MAX_STEPS && mobile > 0);
    return old->moved;
}
