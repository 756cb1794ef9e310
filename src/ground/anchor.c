/* Anchoring: a flood fill from bedrock through rock, a row of words at a time. */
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

    uint64_t beside =
        held[word] << 1 | held[word] >> 1 | held[word - 1] >> 63 | held[word + 1] << 63;
    uint64_t touched = (beside | held[word - ROW_STRIDE] | held[word + ROW_STRIDE]) & fixed[word];

    if (!(touched & ~held[word]))
        return false;
    held[word] |= fill_runs(touched, fixed[word]);
    return true;
}

/* Sweeps up and down in turn, each time only as far as rock is still unheld, until none is added.
 */
static void hold_rock(uint64_t *held, const uint64_t *fixed, int first, int last)
{
    for (bool grew = true, upward = true; grew; upward = !upward) {
        while (first <= last && held[first] == fixed[first])
            first++;
        while (first <= last && held[last] == fixed[last])
            last--;
        grew = false;
        for (int i = 0; i <= last - first; i++)
            grew |= hold_word(held, fixed, upward ? last - i : first + i);
    }
}

int ground_anchor(struct ground *ground)
{
    if (!ground->unanchored)
        return 0;
    ground->unanchored = false;

    const uint64_t *fixed = ground->planes[2]; /* rock and bedrock */
    uint64_t held[PLANE_WORDS];
    int first = plane_word(0, ground_skyline(ground));
    int last = plane_word(GRID_WIDTH - 1, GRID_HEIGHT - 1);

    for (int word = 0; word < PLANE_WORDS; word++)
        held[word] = fixed[word] & ground->planes[0][word];
    hold_rock(held, fixed, first, last);

    int turned = 0, highest = GRID_HEIGHT, lowest = 0;
    for (int word = first; word <= last; word++) {
        uint64_t adrift = fixed[word] & ~held[word];

        if (adrift) {
            set_cells(ground, word, adrift, SCREE);
            turned += count_cells(adrift);
            highest = min(highest, word_y(word));
            lowest = word_y(word);
        }
    }
    if (turned > 0)
        ground_wake(ground, highest - 1, lowest + 1);
    return turned;
}
