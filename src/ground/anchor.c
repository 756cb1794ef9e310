/* Anchoring: a flood fill from bedrock through rock, a word at a time. */
#include "base/arith.h"
#include "ground/planes.h"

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

    uint64_t beside = held[word] << 1 | held[word] >> 1 | held[word - NEXT_STRIP] >> 63 |
                      held[word + NEXT_STRIP] << 63;
    uint64_t touched = (beside | held[word - NEXT_ROW] | held[word + NEXT_ROW]) & fixed[word];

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
    for (int strip = 0; strip < ROW_WORDS; strip++)
        unheld[strip] = (struct word_run){64 * strip, ground_skyline(ground), GRID_HEIGHT - 1};
    hold_rock(held, fixed, unheld);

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
