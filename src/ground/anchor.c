/*
 * Anchoring: finding the rigid ground, here called rock, that nothing holds up, and crumbling it.
 *
 * The anchors are the permanent cells, and rock that lies on a liquid that bears a crust. A flood
 * fill spreads from them through rock, sideways and vertically, a word of 64 cells at a time. It
 * sweeps the grid in alternate directions until a sweep adds nothing. Rock that it never reaches
 * crumbles.
 *
 * Where the ground has a `neck`, a thin join does not hold. The rock is first worn down all round
 * by half of the neck, which cuts every join that thin, and the fill runs through the core that is
 * left. What it holds then grows back through the whole rock by twice the depth of the wear, which
 * restores the skin and the corners of firm rock but does not reach far beyond a neck.
 *
 * Timber is rock that this wear spares, wherever it is sound: at least three cells thick. Sound
 * timber is added to the core, with the rock around it, which joins it to the core of a ledge. It
 * is also an anchor where it lies on loose ground, provided that the loose ground itself lies on
 * something held, or a box of sand would hold itself up. So the fill is repeated for as long as
 * what it holds gives more timber a footing.
 */
#include "base/arith.h"
#include "ground/path.h"
#include "ground/planes.h"

#include <string.h>

/* Spreads `held` into a word from its four neighbours, and says whether it grew. */
static bool hold_word(uint64_t *held, const uint64_t *fixed, int word)
{
    if (held[word] == fixed[word])
        return false;

    /* Most rock is in full words, which one held cell above or below holds whole. */
    if (fixed[word] == ALL_CELLS && (held[word - NEXT_ROW] | held[word + NEXT_ROW])) {
        held[word] = ALL_CELLS;
        return true;
    }

    uint64_t touched = next_to(held, word) & fixed[word];

    if (!(touched & ~held[word]))
        return false;
    held[word] |= fill_spans(touched, fixed[word]);
    return true;
}

/* Narrows a span to the words from its first to its last in which rock is still unheld. */
static void trim_span(struct word_span *span, const uint64_t *held, const uint64_t *fixed)
{
    int top = plane_word(span->x, 0);

    while (span->first <= span->last && held[top + span->first] == fixed[top + span->first])
        span->first++;
    while (span->first <= span->last && held[top + span->last] == fixed[top + span->last])
        span->last--;
}

/* Sweeps up and rightward, then down and leftward, and so on until no rock is added. */
static void hold_rock(uint64_t *held, const uint64_t *fixed, struct word_span unheld[ROW_WORDS])
{
    for (bool grew = true, upward = true; grew; upward = !upward) {
        grew = false;
        for (int strip = 0; strip < ROW_WORDS; strip++) {
            struct word_span *span = &unheld[upward ? strip : ROW_WORDS - 1 - strip];

            trim_span(span, held, fixed);
            for (int i = 0; i <= span->last - span->first; i++)
                grew |= hold_word(held, fixed,
                                  plane_word(span->x, upward ? span->last - i : span->first + i));
        }
    }
}

/* Fills `core` with the anchors, and the rock that is left with `depth` cells worn off it. */
static void find_core(uint64_t *core, const struct ground *ground, const uint64_t *anchors,
                      int depth, const struct vector_path *path)
{
    uint64_t other[PLANE_WORDS] = {0};
    uint64_t *const planes[] = {core, other};

    memset(core, 0, sizeof other);
    for (int i = 0; i < depth; i++)
        path->wear(planes[(depth - 1 - i) % 2],
                   i ? planes[(depth - i) % 2] : ground->planes[RIGID_PLANE],
                   ground_skyline(ground), i % 2);
    for (int word = 0; word < PLANE_WORDS; word++)
        core[word] |= anchors[word];
}

static void list_strips(struct word_span spans[ROW_WORDS], const struct ground *ground)
{
    for (int strip = 0; strip < ROW_WORDS; strip++)
        spans[strip] = (struct word_span){64 * strip, ground_skyline(ground), GRID_HEIGHT - 1};
}

/* Grows `held` from the anchors to all that they hold. All other rock lies within `unheld`. */
static void hold_firm_rock(uint64_t *held, const struct ground *ground,
                           struct word_span unheld[ROW_WORDS], const struct vector_path *path)
{
    uint64_t core[PLANE_WORDS];
    int depth = ground->neck / 2;

    list_strips(unheld, ground);
    if (depth == 0) {
        hold_rock(held, ground->planes[RIGID_PLANE], unheld);
        return;
    }
    find_core(core, ground, held, depth, path);
    hold_rock(held, core, unheld);
    path->grow_back(held, ground->planes[RIGID_PLANE], ground_skyline(ground), 2 * depth);
    list_strips(unheld, ground);
}

/* Timber that is at least three cells thick, and the words of the grid that hold any timber. */
struct sound_timber {
    uint64_t cells[PLANE_WORDS];
    int count;
    uint16_t words[PLANE_WORDS];
};

/* Finds the timber that has a solid on all four sides, and the timber next to that. */
static void find_sound_timber(struct sound_timber *sound, const struct ground *ground)
{
    uint64_t inner[PLANE_WORDS] = {0};
    int count = 0;

    memset(sound->cells, 0, sizeof sound->cells);
    FOR_EACH_LOW_WORD (word, ground) {
        sound->words[count] = (uint16_t)word;
        count += beam_cells(ground, word) != 0;
    }
    sound->count = count;
    for (const uint16_t *word = sound->words; word < sound->words + count; word++)
        inner[*word] = beam_cells(ground, *word) & enclosed_cells(ground, *word);
    for (const uint16_t *word = sound->words; word < sound->words + count; word++)
        sound->cells[*word] = beam_cells(ground, *word) & (inner[*word] | next_to(inner, *word));
}

/* Adds to `core` the `sound` timber, and the rock within `steps` steps of it. */
static void add_timber_to_core(uint64_t *core, const struct sound_timber *sound,
                               const struct ground *ground, int steps,
                               const struct vector_path *path)
{
    uint64_t joined[PLANE_WORDS], passable[PLANE_WORDS];

    memcpy(joined, sound->cells, sizeof joined);
    memcpy(passable, ground->planes[RIGID_PLANE], sizeof passable);
    for (const uint16_t *word = sound->words; word < sound->words + sound->count; word++)
        passable[*word] &= sound->cells[*word] | ~beam_cells(ground, *word);
    path->grow_back(joined, passable, ground_skyline(ground), steps);
    for (int word = 0; word < PLANE_WORDS; word++)
        core[word] |= joined[word];
}

/*
 * Adds to `anchored` the `sound` timber that lies on a stack of loose cells that lies on a
 * `held` one. Returns whether that is anything new.
 */
static bool find_footings(uint64_t *anchored, const uint64_t *held,
                          const struct sound_timber *sound, const struct ground *ground)
{
    uint64_t found = 0;

    for (const uint16_t *word = sound->words; word < sound->words + sound->count; word++) {
        uint64_t stacks = sound->cells[*word] & ~anchored[*word];

        for (int below = *word + NEXT_ROW; stacks; below += NEXT_ROW) {
            stacks &= ground_filled_cells(ground, below) & ~ground->planes[RIGID_PLANE][below];
            anchored[*word] |= stacks & held[below + NEXT_ROW];
            found |= stacks & held[below + NEXT_ROW];
        }
    }
    return found != 0;
}

/* Does what hold_firm_rock() does, for ground that may have timber. */
static void hold_rock_and_timber(uint64_t *held, const struct ground *ground,
                                 struct word_span unheld[ROW_WORDS], const struct vector_path *path)
{
    const uint64_t *rigid = ground->planes[RIGID_PLANE];
    uint64_t core[PLANE_WORDS], held_core[PLANE_WORDS];
    struct sound_timber sound;
    int depth = ground->neck / 2;

    find_sound_timber(&sound, ground);
    if (depth > 0) {
        find_core(core, ground, held, depth, path);
        add_timber_to_core(core, &sound, ground, 2 * depth, path);
    }
    memcpy(held_core, held, sizeof held_core);
    list_strips(unheld, ground);
    do {
        hold_rock(held_core, depth > 0 ? core : rigid, unheld);
        memcpy(held, held_core, sizeof held_core);
        path->grow_back(held, rigid, ground_skyline(ground), 2 * depth);
    } while (find_footings(held_core, held, &sound, ground));
    list_strips(unheld, ground);
}

/* The anchors in one word. A crust is one because, if it sank, it would form again without end. */
static uint64_t anchors_in(const struct ground *ground, int word)
{
    uint64_t cells = 0;

    UNROLLED
    for (enum material material = 0; material < MATERIALS; material++) {
        if (material_row(material)->permanent)
            cells |= cells_of(ground, word, material);
        if (material_row(material)->bears_crust)
            cells |= cells_of(ground, word + NEXT_ROW, material);
    }
    return cells & ground->planes[RIGID_PLANE][word];
}

/* Turns some rigid cells of one word into what each crumbles to. */
static void crumble(struct ground *ground, int word, uint64_t cells)
{
    for (enum material material = 0; material < MATERIALS; material++)
        if (material_is_rigid(material))
            set_cells(ground, word, cells & cells_of(ground, word, material),
                      material_row(material)->crumbles_to);
}

int ground_anchor_on(struct ground *ground, const struct vector_path *path)
{
    if (!ground->unanchored)
        return 0;
    ground->unanchored = false;

    const uint64_t *fixed = ground->planes[RIGID_PLANE];
    uint64_t held[PLANE_WORDS] = {0};
    struct word_span unheld[ROW_WORDS];

    for (int word = plane_word(0, 0); word < plane_word(GRID_WIDTH, 0); word++)
        held[word] = anchors_in(ground, word);
    if (ground->may_have_timber)
        hold_rock_and_timber(held, ground, unheld, path);
    else
        hold_firm_rock(held, ground, unheld, path);

    int turned = 0, highest = GRID_HEIGHT, lowest = 0;
    for (const struct word_span *span = unheld; span < unheld + ROW_WORDS; span++) {
        for (int y = span->first; y <= span->last; y++) {
            int word = plane_word(span->x, y);
            uint64_t adrift = fixed[word] & ~held[word];

            if (adrift) {
                crumble(ground, word, adrift);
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

int ground_anchor(struct ground *ground)
{
    return ground_anchor_on(ground, vector_path_at(0));
}
