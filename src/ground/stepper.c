/*
 * The rules scan every awake row at every step. This scans a row once, when it first wakes, and
 * from then on keeps a list of the words that hold a mobile cell or lie by a change. No other word
 * of a woken row can hold one, and every listed word is in an awake row, so the result is the same.
 *
 * A step is four passes: survey, choose, drop and creep. What a cell does next is a coin's toss,
 * so a branch on it would be mispredicted half of the time. Instead each pass writes its result
 * regardless, and advances its count by a comparison. docs/settling.md has the reasoning in full.
 */
#include "ground/stepper.h"

#include "base/arith.h"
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
    return (struct span){word[-NEXT_STRIP], word[0], word[NEXT_STRIP]};
}

/* For each cell (x, y) of a word, the bit of (x + dx, y). */
static inline uint64_t aside(struct span span, int dx)
{
    return dx > 0 ? span.own >> dx | span.after << (64 - dx)
                  : span.own << -dx | span.before >> (64 + dx);
}

static inline void list_word(struct stepper *stepper, int word)
{
    stepper->list[stepper->list_length] = (uint16_t)word;
    stepper->list_length += !stepper->listed[word];
    stepper->listed[word] = true;
}

static void wake_row(struct stepper *stepper, int y)
{
    if (y < 0 || y >= GRID_HEIGHT || rows_has(&stepper->woken, y))
        return;
    rows_add(&stepper->woken, y);
    for (int x = 0; x < GRID_WIDTH; x += 64)
        list_word(stepper, plane_word(x, y));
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
static inline bool find_moves(const struct stepper *stepper, const struct ground *ground, int word,
                              struct moves *moves)
{
    struct span row = span_at(&stepper->filled[word]),
                below = span_at(&stepper->filled[word + NEXT_ROW]);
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
        creep &= ~stuck_soil(stepper->seed, word, soil);
        moves->creep_left &= creep;
        moves->creep_right &= creep;
    }
    return (others | creep) != 0;
}

/* Cuts the list down to the words that hold a mobile cell, and notes their moves. */
static int survey(struct stepper *stepper, const struct ground *ground)
{
    size_t kept = 0;

    for (int i = 0, length = stepper->list_length; i < length; i++) {
        uint16_t word = stepper->list[i];
        bool mobile = find_moves(stepper, ground, word, &stepper->moves[kept]);

        stepper->listed[word] = mobile;
        stepper->list[kept] = word;
        kept += mobile;
    }
    return stepper->list_length = (int)kept;
}

static inline bool is_odd(const struct stepper *stepper, int x, int y)
{
    return chance(stepper->seed, x, y, stepper->step) & 1;
}

/* Which of `cells` look right. One hash is taken even for none, as nearly always there is one. */
static inline uint64_t looking_right(const struct stepper *stepper, int word, uint64_t cells)
{
    uint64_t right = 0;

    do {
        int cell = first_cell(cells | LAST_CELL);

        right |= (uint64_t)is_odd(stepper, word_x(word) + cell, word_y(word)) << cell;
        cells &= cells - 1;
    } while (cells);
    return right;
}

/* Those of the cells sliding to side d that lose their target to a slide from the other side. */
RARE static uint64_t outslid(const struct stepper *stepper, const struct ground *ground, int word,
                             uint64_t sliding, int d)
{
    const uint64_t *row = &stepper->filled[word];
    uint64_t faced = sliding & aside(span_at(row), 2 * d) & aside(span_at(row + NEXT_ROW), 2 * d);
    uint64_t losers = 0;

    for (; faced; faced &= faced - 1) {
        int x = word_x(word) + first_cell(faced), y = word_y(word);

        if (ground_at(ground, x + 2 * d, y) < ROCK && is_odd(stepper, x + 2 * d, y) == (d < 0) &&
            is_odd(stepper, x + d, y + 1) == (d > 0))
            losers |= faced & -faced;
    }
    return losers;
}

RARE static void stir_row(struct stepper *stepper, int y)
{
    stepper->stirred[y] = true;
    for (int row = y - 1; row <= y + 2; row++)
        wake_row(stepper, row);
}

struct counts {
    size_t drops, creeps;
};

/* Leaves each cell the move on the side that it looks at, and settles contests between slides. */
static struct counts choose(struct stepper *stepper, const struct ground *ground, int mobile)
{
    struct counts counts = {0, 0};

    for (int i = 0; i < mobile; i++) {
        int word = stepper->list[i];
        struct moves *moves = &stepper->moves[i];
        uint64_t right = looking_right(stepper, word,
                                       moves->slide_left | moves->slide_right | moves->creep_left |
                                           moves->creep_right);

        moves->slide_left &= ~right;
        moves->slide_right &= right;
        moves->creep_left &= ~right;
        moves->creep_right &= right;
        stepper->drops[counts.drops] = stepper->creeps[counts.creeps] = (uint16_t)i;
        counts.drops += (moves->fall | moves->slide_left | moves->slide_right) != 0;
        counts.creeps += (moves->creep_left | moves->creep_right) != 0;
        if ((moves->slide_left & (moves->slide_right << 2 | 3)) | moves->slide_right >> 62) {
            moves->slide_left &= ~outslid(stepper, ground, word, moves->slide_left, -1);
            moves->slide_right &= ~outslid(stepper, ground, word, moves->slide_right, 1);
        }
        if (!stepper->stirred[word_y(word)])
            stir_row(stepper, word_y(word));
    }
    return counts;
}

/* Loose cells that are on their way to a word, as its two low planes. */
struct load {
    uint64_t low, high;
};

static inline void land(struct stepper *stepper, struct ground *ground, int word, struct load load)
{
    ground->planes[0][word] |= load.low;
    ground->planes[1][word] |= load.high;
    stepper->filled[word] |= load.low | load.high;
}

/* Carries cells over to the word on side d of `to`, and lists what can see the cells that left. */
RARE static void cross_border(struct stepper *stepper, struct ground *ground, int word, int to,
                              int d, struct load load)
{
    if (ground_contains(word_x(to + d * NEXT_STRIP), word_y(to)))
        land(stepper, ground, to + d * NEXT_STRIP, load);
    if (!ground_contains(word_x(to + d * NEXT_STRIP), 0))
        return;
    list_word(stepper, to + d * NEXT_STRIP);
    list_word(stepper, word + d * NEXT_STRIP);
    list_word(stepper, word + d * NEXT_STRIP - NEXT_ROW);
}

/* Moves cells to the word `to`, and lists the words whose cells may now take their places. */
static inline __attribute__((always_inline)) void move(struct stepper *stepper,
                                                       struct ground *ground, int word, int to,
                                                       uint64_t straight, uint64_t left,
                                                       uint64_t right)
{
    uint64_t gone = straight | left | right;
    uint64_t low = ground->planes[0][word], high = ground->planes[1][word];

    stepper->moved += count_cells(gone);
    ground->planes[0][word] = low & ~gone;
    ground->planes[1][word] = high & ~gone;
    stepper->filled[word] &= ~gone;
    list_word(stepper, word - NEXT_ROW);
    if (word_y(to) < GRID_HEIGHT)
        land(stepper, ground, to,
             (struct load){(low & straight) | (low & left) >> 1 | (low & right) << 1,
                           (high & straight) | (high & left) >> 1 | (high & right) << 1});
    if (gone << 62)
        cross_border(stepper, ground, word, to, -1,
                     (struct load){(low & left) << 63, (high & left) << 63});
    if (gone >> 62)
        cross_border(stepper, ground, word, to, 1,
                     (struct load){(low & right) >> 63, (high & right) >> 63});
}

static void drop(struct stepper *stepper, struct ground *ground, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct moves *moves = &stepper->moves[stepper->drops[i]];
        int word = stepper->list[stepper->drops[i]];

        move(stepper, ground, word, word + NEXT_ROW, moves->fall, moves->slide_left,
             moves->slide_right);
        list_word(stepper, word + NEXT_ROW);
    }
}

/* A creep loses to whatever has just landed on its target. Two never share one. */
static void creep(struct stepper *stepper, struct ground *ground, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct moves *moves = &stepper->moves[stepper->creeps[i]];
        int word = stepper->list[stepper->creeps[i]];
        struct span row = span_at(&stepper->filled[word]);

        move(stepper, ground, word, word, 0, moves->creep_left & ~aside(row, -1),
             moves->creep_right & ~aside(row, 1));
    }
}

static void take_awake_rows(struct stepper *stepper, struct ground *ground)
{
    for (int i = 0; i < COUNT_OF(ground->awake.words); i++)
        for (uint64_t *rows = &ground->awake.words[i]; *rows; *rows &= *rows - 1)
            wake_row(stepper, 64 * i + first_cell(*rows));
}

void stepper_begin(struct stepper *stepper, struct ground *ground, uint32_t seed)
{
    stepper->seed = seed;
    stepper->woken = (struct rows){0};
    stepper->list_length = stepper->mobile = 0;
    memset(stepper->stirred, 0, sizeof stepper->stirred);
    memset(stepper->listed, 0, sizeof stepper->listed);
    for (int word = 0; word < PLANE_WORDS; word++)
        stepper->filled[word] = ground_filled_cells(ground, word);
    take_awake_rows(stepper, ground);
}

int stepper_step(struct stepper *stepper, struct ground *ground, int step)
{
    stepper->step = step;
    stepper->moved = 0;
    stepper->mobile = survey(stepper, ground);

    struct counts counts = choose(stepper, ground, stepper->mobile);
    drop(stepper, ground, counts.drops);
    creep(stepper, ground, counts.creeps);
    return stepper->moved;
}

int stepper_run_count(const struct stepper *stepper)
{
    return stepper->mobile;
}

struct word_run stepper_run(const struct stepper *stepper, int index)
{
    int word = stepper->list[index];

    return (struct word_run){word_x(word), word_y(word), word_y(word)};
}

void stepper_note_change(struct stepper *stepper, struct ground *ground, int word)
{
    stepper->filled[word] = ground_filled_cells(ground, word);
    take_awake_rows(stepper, ground);
    for (int y = max(word_y(word) - 1, 0); y <= word_y(word); y++)
        for (int d = -1; d <= 1 && rows_has(&stepper->woken, y); d++)
            if (ground_contains(word_x(word) + 64 * d, y))
                list_word(stepper, plane_word(word_x(word) + 64 * d, y));
}
