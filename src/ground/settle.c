/*
 * The rules scan every awake row at every step. This scans a row once, when it first wakes, and
 * from then on keeps a list of the words that hold a mobile cell or lie by a change. No other word
 * of a woken row can hold one, and every listed word is in an awake row, so the result is the same.
 *
 * A step is four passes: survey, choose, drop and creep. What a cell does next is a coin's toss,
 * so a branch on it would be mispredicted half of the time. Instead each pass writes its result
 * regardless, and advances its count by a comparison. docs/settling.md has the reasoning in full.
 */
#include "ground/settle.h"

#include "base/hash.h"
#include "ground/planes.h"

#include <string.h>

#define CREEP_SALT 0x9E3779B9u
#define LAST_CELL (UINT64_C(1) << 63)
#define RARE __attribute__((noinline))

enum { SOIL_CREEP_CHANCE = 48 };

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

static inline void list_word(struct settling *settling, int word)
{
    settling->list[settling->list_length] = (uint16_t)word;
    settling->list_length += !settling->listed[word];
    settling->listed[word] = true;
}

static void wake_row(struct settling *settling, int y)
{
    if (y < 0 || y >= GRID_HEIGHT || rows_has(&settling->woken, y))
        return;
    rows_add(&settling->woken, y);
    for (int x = 0; x < GRID_WIDTH; x += 64)
        list_word(settling, plane_word(x, y));
}

/* Those of some cells of soil that may not creep under this seed. */
RARE static uint64_t stuck_soil(uint32_t seed, int word, uint64_t soil)
{
    uint64_t stuck = 0;

    for (; soil; soil &= soil - 1) {
        uint32_t gate = chance(seed ^ CREEP_SALT, word_x(word) + first_cell(soil), word_y(word), 0);

        stuck |= (uint64_t)(bits(gate, 8, 16) >= 256 * SOIL_CREEP_CHANCE) << first_cell(soil);
    }
    return stuck;
}

/* Finds the moves that are possible in a word, and says whether there are any. */
static inline bool find_moves(const struct settling *settling, const struct ground *ground,
                              int word, struct moves *moves)
{
    struct span row = span_at(&settling->filled[word]),
                below = span_at(&settling->filled[word + ROW_STRIDE]);
    struct span either = {row.before | below.before, row.own | below.own, row.after | below.after};
    uint64_t loose = row.own & ~ground->planes[2][word], standing = loose & below.own;
    uint64_t creeping =
        standing & ~(ground->planes[0][word] & ground->planes[1][word]); /* not scree */
    uint64_t fall = loose & ~standing;
    uint64_t slide_left = standing & ~aside(either, -1), slide_right = standing & ~aside(either, 1);
    uint64_t creep_left = creeping & ~(aside(row, -1) | slide_left | aside(either, -2));
    uint64_t creep_right = creeping & ~(aside(row, 1) | slide_right | aside(either, 2));
    uint64_t creep = creep_left | creep_right, soil = creep & ground->planes[1][word];
    uint64_t others = fall | slide_left | slide_right;

    *moves = (struct moves){fall, slide_left, slide_right, creep_left, creep_right};
    if (soil) {
        creep &= ~stuck_soil(settling->seed, word, soil);
        moves->creep_left &= creep;
        moves->creep_right &= creep;
    }
    return (others | creep) != 0;
}

/* Cuts the list down to the words that hold a mobile cell, and notes their moves. */
static int survey(struct settling *settling, const struct ground *ground)
{
    size_t kept = 0;

    for (int i = 0, length = settling->list_length; i < length; i++) {
        uint16_t word = settling->list[i];
        bool mobile = find_moves(settling, ground, word, &settling->moves[kept]);

        settling->listed[word] = mobile;
        settling->list[kept] = word;
        kept += mobile;
    }
    return settling->list_length = (int)kept;
}

static inline bool is_odd(const struct settling *settling, int x, int y)
{
    return chance(settling->seed, x, y, settling->steps) & 1;
}

/* Which of `cells` look right. One hash is taken even for none, as nearly always there is one. */
static inline uint64_t looking_right(const struct settling *settling, int word, uint64_t cells)
{
    uint64_t right = 0;

    do {
        int cell = first_cell(cells | LAST_CELL);

        right |= (uint64_t)is_odd(settling, word_x(word) + cell, word_y(word)) << cell;
        cells &= cells - 1;
    } while (cells);
    return right;
}

/* Those of the cells sliding to side d that lose their target to a slide from the other side. */
RARE static uint64_t outslid(const struct settling *settling, const struct ground *ground, int word,
                             uint64_t sliding, int d)
{
    const uint64_t *row = &settling->filled[word];
    uint64_t faced = sliding & aside(span_at(row), 2 * d) & aside(span_at(row + ROW_STRIDE), 2 * d);
    uint64_t losers = 0;

    for (; faced; faced &= faced - 1) {
        int x = word_x(word) + first_cell(faced), y = word_y(word);

        if (ground_at(ground, x + 2 * d, y) < ROCK && is_odd(settling, x + 2 * d, y) == (d < 0) &&
            is_odd(settling, x + d, y + 1) == (d > 0))
            losers |= faced & -faced;
    }
    return losers;
}

RARE static void stir_row(struct settling *settling, int y)
{
    settling->stirred[y] = true;
    for (int row = y - 1; row <= y + 2; row++)
        wake_row(settling, row);
}

struct counts {
    size_t drops, creeps;
};

/* Leaves each cell the move on the side that it looks at, and settles contests between slides. */
static struct counts choose(struct settling *settling, const struct ground *ground, int mobile)
{
    struct counts counts = {0, 0};

    for (int i = 0; i < mobile; i++) {
        int word = settling->list[i];
        struct moves *moves = &settling->moves[i];
        uint64_t right = looking_right(settling, word,
                                       moves->slide_left | moves->slide_right | moves->creep_left |
                                           moves->creep_right);

        moves->slide_left &= ~right;
        moves->slide_right &= right;
        moves->creep_left &= ~right;
        moves->creep_right &= right;
        settling->drops[counts.drops] = settling->creeps[counts.creeps] = (uint16_t)i;
        counts.drops += (moves->fall | moves->slide_left | moves->slide_right) != 0;
        counts.creeps += (moves->creep_left | moves->creep_right) != 0;
        if ((moves->slide_left & (moves->slide_right << 2 | 3)) | moves->slide_right >> 62) {
            moves->slide_left &= ~outslid(settling, ground, word, moves->slide_left, -1);
            moves->slide_right &= ~outslid(settling, ground, word, moves->slide_right, 1);
        }
        if (!settling->stirred[word_y(word)])
            stir_row(settling, word_y(word));
    }
    return counts;
}

/* Loose cells that are on their way to a word, as its two low planes. */
struct load {
    uint64_t low, high;
};

static inline void land(struct settling *settling, struct ground *ground, int word,
                        struct load load)
{
    ground->planes[0][word] |= load.low;
    ground->planes[1][word] |= load.high;
    settling->filled[word] |= load.low | load.high;
}

/* Carries cells over to the word on side d of `to`, and lists what can see the cells that left. */
RARE static void cross_border(struct settling *settling, struct ground *ground, int word, int to,
                              int d, struct load load)
{
    if (word_x(to + d) < GRID_WIDTH && word_y(to) < GRID_HEIGHT)
        land(settling, ground, to + d, load);
    list_word(settling, to + d);
    list_word(settling, word + d);
    list_word(settling, word + d - ROW_STRIDE);
}

/* Moves cells to the word `to`, and lists the words whose cells may now take their places. */
static inline __attribute__((always_inline)) void move(struct settling *settling,
                                                       struct ground *ground, int word, int to,
                                                       uint64_t straight, uint64_t left,
                                                       uint64_t right)
{
    uint64_t gone = straight | left | right;
    uint64_t low = ground->planes[0][word], high = ground->planes[1][word];

    settling->moved += count_cells(gone);
    ground->planes[0][word] = low & ~gone;
    ground->planes[1][word] = high & ~gone;
    settling->filled[word] &= ~gone;
    list_word(settling, word - ROW_STRIDE);
    if (to < plane_word(0, GRID_HEIGHT))
        land(settling, ground, to,
             (struct load){(low & straight) | (low & left) >> 1 | (low & right) << 1,
                           (high & straight) | (high & left) >> 1 | (high & right) << 1});
    if (gone << 62)
        cross_border(settling, ground, word, to, -1,
                     (struct load){(low & left) << 63, (high & left) << 63});
    if (gone >> 62)
        cross_border(settling, ground, word, to, 1,
                     (struct load){(low & right) >> 63, (high & right) >> 63});
}

static void drop(struct settling *settling, struct ground *ground, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct moves *moves = &settling->moves[settling->drops[i]];
        int word = settling->list[settling->drops[i]];

        move(settling, ground, word, word + ROW_STRIDE, moves->fall, moves->slide_left,
             moves->slide_right);
        list_word(settling, word + ROW_STRIDE);
    }
}

/* A creep loses to whatever has just landed on its target. Two never share one. */
static void creep(struct settling *settling, struct ground *ground, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct moves *moves = &settling->moves[settling->creeps[i]];
        int word = settling->list[settling->creeps[i]];
        struct span row = span_at(&settling->filled[word]);

        move(settling, ground, word, word, 0, moves->creep_left & ~aside(row, -1),
             moves->creep_right & ~aside(row, 1));
    }
}

void settle_begin(struct settling *settling, struct ground *ground, uint32_t seed)
{
    settling->seed = seed;
    settling->steps = 0;
    settling->forced = false;
    settling->moved = 0;
    settling->woken = (struct rows){0};
    settling->list_length = 0;
    memset(settling->stirred, 0, sizeof settling->stirred);
    memset(settling->listed, 0, sizeof settling->listed);
    for (int word = 0; word < PLANE_WORDS; word++)
        settling->filled[word] = ground_filled_cells(ground, word);
    for (int y = 0; y < GRID_HEIGHT; y++)
        if (rows_has(&ground->awake, y))
            wake_row(settling, y);
    ground->awake = (struct rows){0};
}

bool settle_step(struct settling *settling, struct ground *ground)
{
    int mobile = survey(settling, ground);
    struct counts counts = choose(settling, ground, mobile);

    drop(settling, ground, counts.drops);
    creep(settling, ground, counts.creeps);
    settling->steps++;
    settling->forced = mobile > 0 && settling->steps == SETTLE_MAX_STEPS;
    return mobile > 0 && !settling->forced;
}

void settle_finish(struct settling *settling, struct ground *ground)
{
    while (settle_step(settling, ground))
        continue;
}
