/*
 * Anchoring: a flood fill from bedrock through rock, a word at a time. To find thin necks, it fills
 * only what is left after the rock has been worn down all round, and then grows that back.
 */
#include "base/arith.h"
#include "ground/liquid.h"
#include "ground/planes.h"

#include <string.h>

/* The cells of `rock` that an unbroken run of it joins to one of `seeds`, which lie in it. */
static uint64_t fill_runs(uint64_t seeds, uint64_t rock)
{
    /* Rightward, the carry of an addition does it. Leftward takes doubling strides. */
    seeds |= ((rock + seeds) ^ rock) & rock;
    if (seeds == rock)
        return seeds;
    for (int stride = 1; stride < 64; stride *= 2) {
        seeds |= seeds >> stride & rock;
        rock &= rock >> stride;
    }
    return seeds;
}

/* Spreads `held` into a word from its four neighbours, and says whether it grew. */
static bool hold_word(uint64_t *held, const uint64_t *fixed, int word)
{
    if (held[word] == fixed[word])
        return false;

    uint64_t touched = next_to(held, word) & fixed[word];

    if (!(touched & ~held[word]))
        return false;
    held[word] |= fill_runs(touched, fixed[word]);
    return true;
}

/* Narrows a run to the words from its first to its last in which rock is still unheld. */
static void trim_run(struct word_run *run, const uint64_t *held, const uint64_t *fixed)
{
    int top = plane_word(run->x, 0);

    while (run->first <= run->last && held[top + run->first] == fixed[top + run->first])
        run->first++;
    while (run->first <= run->last && held[top + run->last] == fixed[top + run->last])
        run->last--;
}

/* Sweeps up and rightward, then down and leftward, and so on until no rock is added. */
static void hold_rock(uint64_t *held, const uint64_t *fixed, struct word_run unheld[ROW_WORDS])
{
    for (bool grew = true, upward = true; grew; upward = !upward) {
        grew = false;
        for (int strip = 0; strip < ROW_WORDS; strip++) {
            struct word_run *run = &unheld[upward ? strip : ROW_WORDS - 1 - strip];

            trim_run(run, held, fixed);
            for (int i = 0; i <= run->last - run->first; i++)
                grew |= hold_word(held, fixed,
                                  plane_word(run->x, upward ? run->last - i : run->first + i));
        }
    }
}

/* The cells of a word that lie in the plane, as do those on their left and right. */
static uint64_t between_others(const uint64_t *word)
{
    return *word & (*word << 1 | word[-NEXT_STRIP] >> 63) & (*word >> 1 | word[NEXT_STRIP] << 63);
}

/* Keeps the cells whose four neighbours lie in the plane, or with `corners` all eight. */
static void wear(uint64_t *restrict to, const uint64_t *restrict from, int top, bool corners)
{
    for (int x = 0; x < GRID_WIDTH; x += 64) {
        int word = plane_word(x, top);
        uint64_t above = 0, own = between_others(from + word);

        for (; word < plane_word(x, GRID_HEIGHT); word += NEXT_ROW) {
            uint64_t below = between_others(from + word + NEXT_ROW);

            to[word] =
                own & (corners ? above & below : from[word - NEXT_ROW] & from[word + NEXT_ROW]);
            above = own;
            own = below;
        }
    }
}

/* The rock that is left when so many cells are worn off all round, and all the bedrock. */
static void find_core(uint64_t *core, const struct ground *ground, const uint64_t *bedrock,
                      int depth)
{
    uint64_t other[PLANE_WORDS] = {0};
    uint64_t *const planes[] = {core, other};

    memset(core, 0, sizeof other);
    for (int i = 0; i < depth; i++)
        wear(planes[(depth - 1 - i) % 2], i ? planes[(depth - i) % 2] : ground->planes[2],
             ground_skyline(ground), i % 2);
    for (int word = 0; word < PLANE_WORDS; word++)
        core[word] |= bedrock[word];
}

/* Adds the rock that lies within so many steps, through rock, of what is held. */
static void grow_back(uint64_t *held, const uint64_t *fixed, int top, int steps)
{
    uint16_t words[PLANE_WORDS] = {0};
    uint64_t grown[PLANE_WORDS];
    int count = 0;

    for (int word = plane_word(0, top); word < plane_word(GRID_WIDTH, 0); word++) {
        words[count] = (uint16_t)word;
        count += held[word] != fixed[word];
    }
    for (int step = 0; step < steps; step++) {
        int left = 0;

        for (int i = 0; i < count; i++)
            grown[i] = next_to(held, words[i]) & fixed[words[i]];
        for (int i = 0; i < count; i++) {
            held[words[i]] |= grown[i];
            words[left] = words[i];
            left += held[words[i]] != fixed[words[i]];
        }
        count = left;
    }
}

static void list_strips(struct word_run runs[ROW_WORDS], const struct ground *ground)
{
    for (int strip = 0; strip < ROW_WORDS; strip++)
        runs[strip] = (struct word_run){64 * strip, ground_skyline(ground), GRID_HEIGHT - 1};
}

/* Grows `held` from the bedrock to all that it holds firmly. The rest lies within `unheld`. */
static void hold_firm_rock(uint64_t *held, const struct ground *ground,
                           struct word_run unheld[ROW_WORDS])
{
    uint64_t core[PLANE_WORDS];
    int depth = ground->neck / 2;

    list_strips(unheld, ground);
    if (depth == 0) {
        hold_rock(held, ground->planes[2], unheld);
        return;
    }
    find_core(core, ground, held, depth);
    hold_rock(held, core, unheld);
    grow_back(held, ground->planes[2], ground_skyline(ground), 2 * depth);
    list_strips(unheld, ground);
}

/* Rock that lies on lava is held as bedrock is. A crust that sank would form again without end. */
static void hold_crust(uint64_t *held, const struct ground *ground)
{
    for (int word = plane_word(0, 0); word < plane_word(GRID_WIDTH, 0); word++)
        held[word] |= ground->planes[2][word] & cells_of(ground, word + NEXT_ROW, LAVA);
}

int ground_anchor(struct ground *ground)
{
    if (!ground->unanchored)
        return 0;
    ground->unanchored = false;

    const uint64_t *fixed = ground->planes[2]; /* rock and bedrock */
    uint64_t held[PLANE_WORDS];
    struct word_run unheld[ROW_WORDS];

    for (int word = 0; word < PLANE_WORDS; word++)
        held[word] = fixed[word] & ground->planes[0][word];
    if (liquid_volume(ground, LAVA) > 0)
        hold_crust(held, ground);
    hold_firm_rock(held, ground, unheld);

    int turned = 0, highest = GRID_HEIGHT, lowest = 0;
    for (const struct word_run *run = unheld; run < unheld + ROW_WORDS; run++) {
        for (int y = run->first; y <= run->last; y++) {
            int word = plane_word(run->x, y);
            uint64_t adrift = fixed[word] & ~held[word];

            if (adrift) {
                set_cells(ground, word, adrift, SCREE);
                turned += count_cells(adrift);
                highest = min(highest, y);
                lowest = max(lowest, y);
            }
        }
    }
    if (turned > 0)
        ground_wake(ground, highest - 1, lowest + 1);
    return turned;
}
