#include "sim/settle.h"

#include "sim/arith.h"
#include "sim/planes.h"

#include <string.h>

#define CREEP_SALT 0x9E3779B9u
enum { SOIL_CREEP_CHANCE = 48 };

static uint64_t from_right(const uint64_t *word, int n)
{
    return word[0] >> n | word[1] << (64 - n);
}

static uint64_t from_left(const uint64_t *word, int n)
{
    return word[0] << n | word[-1] >> (64 - n);
}

static void list_word(struct settling *settling, int word)
{
    if (word_y(word) < 0 || settling->listed[word])
        return;
    settling->listed[word] = true;
    settling->list[settling->list_length++] = (uint16_t)word;
}

static bool looks_right(const struct settling *settling, int x, int y)
{
    return chance(settling->seed, x, y, settling->steps) & 1;
}

static bool loses_slide(const struct settling *settling, const struct ground *ground, int x, int y,
                        int side)
{
    enum material rival = ground_at(ground, x + 2 * side, y);

    return rival != EMPTY && rival < ROCK && looks_right(settling, x + 2 * side, y) == (side < 0) &&
           looks_right(settling, x + side, y + 1) == (side > 0);
}

static bool decide(const struct settling *settling, const struct ground *ground, int word,
                   struct moves *moves)
{
    const uint64_t *row = &settling->filled[word], *below = row + ROW_STRIDE;
    uint64_t loose = *row & ~ground->planes[2][word];
    uint64_t standing = loose & *below;
    uint64_t open_left = standing & ~from_left(row, 1), open_right = standing & ~from_right(row, 1);
    uint64_t slide_left = open_left & ~from_left(below, 1);
    uint64_t slide_right = open_right & ~from_right(below, 1);
    uint64_t creep_left = open_left & ~slide_left & ~from_left(row, 2) & ~from_left(below, 2);
    uint64_t creep_right = open_right & ~slide_right & ~from_right(row, 2) & ~from_right(below, 2);
    uint64_t creeping = ~ground->planes[1][word];
    int x = word_x(word), y = word_y(word);

    for (uint64_t soil = (creep_left | creep_right) & ~ground->planes[0][word]; soil;
         soil &= soil - 1)
        if (bits(chance(settling->seed ^ CREEP_SALT, x + first_cell(soil), y, 0), 8, 16) <
            256 * SOIL_CREEP_CHANCE)
            creeping |= soil & -soil;
    creep_left &= creeping;
    creep_right &= creeping;

    uint64_t sideways = slide_left | slide_right | creep_left | creep_right, right = 0;
    for (uint64_t cells = sideways; cells; cells &= cells - 1)
        right |= (uint64_t)looks_right(settling, x + first_cell(cells), y) << first_cell(cells);
    slide_left &= ~right;
    slide_right &= right;
    for (uint64_t cells = (slide_left & from_left(row, 2) & from_left(below, 2)) |
                          (slide_right & from_right(row, 2) & from_right(below, 2));
         cells; cells &= cells - 1) {
        uint64_t cell = cells & -cells;
        if (loses_slide(settling, ground, x + first_cell(cells), y, cell & right ? 1 : -1)) {
            slide_left &= ~cell;
            slide_right &= ~cell;
        }
    }
    moves->word = word;
    moves->fall = loose & ~*below;
    moves->creep = (creep_left & ~right) | (creep_right & right);
    moves->left = slide_left | (moves->creep & ~right);
    moves->right = slide_right | (moves->creep & right);
    return (moves->fall | sideways) != 0;
}

static void land(struct settling *settling, struct ground *ground, int word, uint64_t low,
                 uint64_t high)
{
    if (!(low | high) || word_x(word) >= GRID_WIDTH || word_y(word) >= GRID_HEIGHT)
        return;
    ground->planes[0][word] |= low;
    ground->planes[1][word] |= high;
    settling->filled[word] |= low | high;
    list_word(settling, word);
}

static void move(struct settling *settling, struct ground *ground, int word, int to,
                 uint64_t straight, uint64_t left, uint64_t right)
{
    uint64_t gone = straight | left | right;
    uint64_t low = ground->planes[0][word], high = ground->planes[1][word];

    if (!gone)
        return;
    settling->moved += count_cells(gone);
    ground->planes[0][word] &= ~gone;
    ground->planes[1][word] &= ~gone;
    settling->filled[word] &= ~gone;
    land(settling, ground, to, (low & straight) | (low & left) >> 1 | (low & right) << 1,
         (high & straight) | (high & left) >> 1 | (high & right) << 1);
    land(settling, ground, to - 1, (low & left) << 63, (high & left) << 63);
    land(settling, ground, to + 1, (low & right) >> 63, (high & right) >> 63);
    list_word(settling, word - ROW_STRIDE);
    if (gone << 62) {
        list_word(settling, word - 1);
        list_word(settling, word - 1 - ROW_STRIDE);
    }
    if (gone >> 62) {
        list_word(settling, word + 1);
        list_word(settling, word + 1 - ROW_STRIDE);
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
    memset(settling->listed, 0, sizeof settling->listed);
    for (int word = 0; word < PLANE_WORDS; word++)
        settling->filled[word] = ground_filled_cells(ground, word);
}

bool settle_step(struct settling *settling, struct ground *ground)
{
    for (int i = 0; i < COUNT_OF(ground->awake.words); i++) {
        for (uint64_t rows = ground->awake.words[i] & ~settling->woken.words[i]; rows;
             rows &= rows - 1)
            for (int x = 0; x < GRID_WIDTH; x += 64)
                list_word(settling, plane_word(x, 64 * i + first_cell(rows)));
        settling->woken.words[i] |= ground->awake.words[i];
    }

    int count = 0;
    for (int i = 0; i < settling->list_length; i++) {
        settling->listed[settling->list[i]] = false;
        count += decide(settling, ground, settling->list[i], &settling->moves[count]);
    }
    settling->list_length = 0;
    ground->awake = (struct rows){0};
    for (const struct moves *m = settling->moves; m < settling->moves + count; m++) {
        list_word(settling, m->word);
        ground_wake(ground, word_y(m->word) - 1, word_y(m->word) + 2);
        move(settling, ground, m->word, m->word + ROW_STRIDE, m->fall, m->left & ~m->creep,
             m->right & ~m->creep);
    }
    for (const struct moves *m = settling->moves; m < settling->moves + count; m++) {
        const uint64_t *row = &settling->filled[m->word];

        move(settling, ground, m->word, m->word, 0, m->left & m->creep & ~from_left(row, 1),
             m->right & m->creep & ~from_right(row, 1));
    }
    settling->steps++;
    if (count > 0 && settling->steps == SETTLE_MAX_STEPS) {
        settling->forced = true;
        ground->awake = (struct rows){0};
    }
    return count > 0 && !settling->forced;
}

void settle_finish(struct settling *settling, struct ground *ground)
{
    while (settle_step(settling, ground))
        continue;
}
