/*
 * Nearly every rule of fire takes a whole piece of one material, or all of it within some steps of
 * a place. A front does both: it is a plane of the cells that have just been reached, with a list
 * of the words that hold any, so its work is in proportion to what it reaches.
 */
#include "ground/fire.h"

#include <string.h>

/* front_begin() sets all that is needed, and is cheap: `cells` is cleared only once it is used. */
struct front {
    bool cleared;
    int count;
    uint16_t words[PLANE_WORDS];
    uint64_t cells[PLANE_WORDS];
};

static void front_begin(struct front *front)
{
    front->cleared = false;
    front->count = 0;
}

static void front_add(struct front *front, int word, uint64_t cells)
{
    if (!cells)
        return;
    if (!front->cleared)
        memset(front->cells, 0, sizeof front->cells);
    front->cleared = true;
    if (!front->cells[word])
        front->words[front->count++] = (uint16_t)word;
    front->cells[word] |= cells;
}

/* Adds the cells of a material that lie beside, above or below some cells of one word. */
static void front_add_around(struct front *front, const struct ground *ground, int word,
                             uint64_t cells, enum material material)
{
    const struct {
        int word;
        uint64_t cells;
    } sides[] = {{word, cells << 1 | cells >> 1},
                 {word - NEXT_ROW, cells},
                 {word + NEXT_ROW, cells},
                 {word - NEXT_STRIP, cells << 63},
                 {word + NEXT_STRIP, cells >> 63}};

    for (int i = 0; i < COUNT_OF(sides); i++)
        if (sides[i].cells)
            front_add(front, sides[i].word,
                      sides[i].cells & cells_of(ground, sides[i].word, material));
}

/* Takes a word off a front that is not empty. Returns its cells, and gives its index in `word`. */
static uint64_t front_take(struct front *front, int *word)
{
    *word = front->words[--front->count];

    uint64_t cells = front->cells[*word];
    front->cells[*word] = 0;
    return cells;
}

/* Turns some cells of one word from a material into another of its form, or into EMPTY. */
static int turn_cells(struct ground *ground, int word, uint64_t cells, enum material from,
                      enum material to)
{
    if (material_is_liquid(from))
        replace_liquid(ground, word, cells_of(ground, word, from) & ~cells, from);
    if (material_is_liquid(to))
        replace_liquid(ground, word, cells_of(ground, word, to) | cells, to);
    else if (material_is_solid(from))
        set_solid_cells(ground, word, cells, to);
    return count_cells(cells);
}

/* Turns each whole piece of `from` that a front has reached into `to`, and empties the front. */
static int turn_pieces(struct front *front, struct ground *ground, enum material from,
                       enum material to, struct rows *changed)
{
    int turned = 0;

    for (int word; front->count > 0;) {
        uint64_t reached = front_take(front, &word), own = cells_of(ground, word, from);
        uint64_t cells = fill_spans(reached & own, own);

        turned += turn_cells(ground, word, cells, from, to);
        front_add_around(front, ground, word, cells, from);
        rows_add(changed, word_y(word));
    }
    return turned;
}

/* The cells of one word that lie beside, above or below a material. */
static inline uint64_t touching(const struct ground *ground, int word, enum material material)
{
    uint64_t own = cells_of(ground, word, material);

    return own << 1 | own >> 1 | cells_of(ground, word - NEXT_STRIP, material) >> 63 |
           cells_of(ground, word + NEXT_STRIP, material) << 63 |
           cells_of(ground, word - NEXT_ROW, material) |
           cells_of(ground, word + NEXT_ROW, material);
}

/* A bit for each strip in which a cell of row y may touch a liquid. */
static inline unsigned strips_by(const struct ground *ground, int y, enum material liquid)
{
    const uint16_t *strips = ground->liquids[liquid_layer_of(liquid)].strips;

    return strips_around(strips[y]) | strips[max(y - 1, 0)] | strips[min(y + 1, GRID_HEIGHT - 1)];
}

static unsigned strips_of(const struct ground *ground, int y, enum material liquid)
{
    return ground->liquids[liquid_layer_of(liquid)].strips[y];
}

/* Runs a statement for the `word` of each of some strips in row y. */
#define FOR_EACH_WORD(word, y, strips)                                                             \
    for (int word##_rest = (int)(strips), word = 0 /* NOLINT: a name, not an expression */;        \
         word##_rest && ((word) = plane_word(64 * first_cell((unsigned)word##_rest), y), true);    \
         word##_rest &= word##_rest - 1)

static int douse_oil(struct ground *ground, const struct rows *rows, struct rows *changed)
{
    struct front front;

    front_begin(&front);
    FOR_EACH_ROW (y, rows)
        FOR_EACH_WORD (word, y, strips_of(ground, y, BURNING_OIL))
            front_add(&front, word,
                      cells_of(ground, word, BURNING_OIL) &
                          cells_of(ground, word - NEXT_ROW, WATER));
    return turn_pieces(&front, ground, BURNING_OIL, OIL, changed);
}

static int douse_timber(struct ground *ground, const struct rows *rows, struct rows *changed)
{
    struct front front;

    front_begin(&front);
    FOR_EACH_ROW (y, rows)
        FOR_EACH_WORD (word, y, strips_by(ground, y, WATER))
            if (cells_of(ground, word, BURNING_TIMBER))
                front_add(&front, word,
                          cells_of(ground, word, BURNING_TIMBER) & touching(ground, word, WATER));
    return turn_pieces(&front, ground, BURNING_TIMBER, TIMBER, changed);
}

void fire_douse(struct ground *ground, const struct rows *rows, struct rows *changed,
                struct fire_tally *tally)
{
    if (liquid_volume(ground, WATER) == 0)
        return;
    if (liquid_volume(ground, BURNING_OIL) > 0)
        tally->doused += douse_oil(ground, rows, changed);
    if (ground->timber_may_burn)
        tally->doused += douse_timber(ground, rows, changed);
}

static void catch_oil(struct ground *ground, const struct rows *rows, struct rows *changed,
                      struct fire_tally *tally)
{
    struct front front;

    front_begin(&front);
    FOR_EACH_ROW (y, rows) {
        if (!strips_of(ground, y, OIL))
            continue;

        unsigned near = ground->timber_may_burn
                            ? ALL_STRIPS
                            : strips_by(ground, y, LAVA) | strips_by(ground, y, BURNING_OIL);

        FOR_EACH_WORD (word, y, strips_of(ground, y, OIL) & near) {
            uint64_t oil = cells_of(ground, word, OIL);

            /* Much of a pool is in full words that touch nothing but oil. */
            if ((oil & cells_of(ground, word - NEXT_ROW, OIL) &
                 cells_of(ground, word + NEXT_ROW, OIL)) == ALL_CELLS &&
                cells_of(ground, word - NEXT_STRIP, OIL) >> 63 &
                    cells_of(ground, word + NEXT_STRIP, OIL))
                continue;

            uint64_t by_lava = oil & touching(ground, word, LAVA);

            tally->lit_by_lava += count_cells(by_lava);
            front_add(&front, word,
                      by_lava | (oil & (touching(ground, word, BURNING_OIL) |
                                        touching(ground, word, BURNING_TIMBER))));
        }
    }
    tally->lit += turn_pieces(&front, ground, OIL, BURNING_OIL, changed);
}

static void catch_timber(struct ground *ground, const struct rows *rows, struct rows *changed,
                         struct fire_tally *tally)
{
    FOR_EACH_ROW (y, rows) {
        FOR_EACH_WORD (word, y, strips_by(ground, y, LAVA) | strips_by(ground, y, BURNING_OIL)) {
            uint64_t timber = cells_of(ground, word, TIMBER);
            uint64_t dry = timber ? timber & ~touching(ground, word, WATER) : 0;

            if (!dry)
                continue;

            uint64_t by_lava = dry & touching(ground, word, LAVA);
            uint64_t cells = by_lava | (dry & touching(ground, word, BURNING_OIL));
            if (cells) {
                tally->lit_by_lava += count_cells(by_lava);
                tally->lit += turn_cells(ground, word, cells, TIMBER, BURNING_TIMBER);
                rows_add(changed, y);
            }
        }
    }
}

void fire_catch(struct ground *ground, const struct rows *rows, struct rows *changed,
                struct fire_tally *tally)
{
    struct rows lit = {0}, near = *rows;

    if (!fire_may_burn(ground) && liquid_volume(ground, LAVA) == 0)
        return;
    if (liquid_volume(ground, OIL) > 0)
        catch_oil(ground, rows, &lit, tally);
    rows_join(&near, &lit, ROWS_ABOVE | ROWS_SAME | ROWS_BELOW);
    if (ground->may_have_timber &&
        liquid_volume(ground, LAVA) + liquid_volume(ground, BURNING_OIL) > 0)
        catch_timber(ground, &near, &lit, tally);
    rows_join(changed, &lit, ROWS_SAME);
}

int fire_light(struct ground *ground, int x, int y, int radius)
{
    struct fire_tally tally = {0};
    struct rows all = {0}, changed = {0};

    if (!fire_has_fuel(ground))
        return 0;
    tally.lit = ground_convert(ground, x, y, radius, TIMBER, BURNING_TIMBER) +
                ground_convert(ground, x, y, radius, OIL, BURNING_OIL);
    for (int row = ground_skyline(ground); row < GRID_HEIGHT; row++)
        rows_add(&all, row);
    fire_catch(ground, &all, &changed, &tally);
    return tally.lit;
}

int fire_smother(struct ground *ground)
{
    struct front front;
    uint64_t fed[PLANE_WORDS]; /* the burning timber that air reaches */
    int smothered = 0;

    if (!ground->timber_may_burn)
        return 0;
    memset(fed, 0, sizeof fed);
    front_begin(&front);
    FOR_EACH_LOW_WORD (word, ground)
        if (cells_of(ground, word, BURNING_TIMBER))
            front_add(&front, word,
                      cells_of(ground, word, BURNING_TIMBER) & ~enclosed_cells(ground, word));
    ground->timber_may_burn = front.count > 0;
    for (int word; front.count > 0;) {
        uint64_t reached = front_take(&front, &word);
        uint64_t cells = fill_spans(reached, cells_of(ground, word, BURNING_TIMBER)) & ~fed[word];

        fed[word] |= cells;
        front_add_around(&front, ground, word, cells, BURNING_TIMBER);
    }
    FOR_EACH_LOW_WORD (word, ground) {
        uint64_t cells = cells_of(ground, word, BURNING_TIMBER) & ~fed[word];

        if (cells)
            smothered += turn_cells(ground, word, cells, BURNING_TIMBER, TIMBER);
    }
    return smothered;
}

/* Removes the burning timber within `old`, and puts the timber next to it on a front. */
static void remove_timber(struct front *front, struct ground *ground, const uint64_t *old)
{
    FOR_EACH_LOW_WORD (word, ground) {
        uint64_t cells = old[word] & cells_of(ground, word, BURNING_TIMBER);

        if (cells) {
            ground->unanchored = true;
            turn_cells(ground, word, cells, BURNING_TIMBER, EMPTY);
            front_add_around(front, ground, word, cells, TIMBER);
            ground_wake(ground, word_y(word) - WAKE_MARGIN, word_y(word) + WAKE_MARGIN);
        }
    }
}

/* Lights the timber that is on a front, and makes the front the timber next to that. */
static void creep_one_step(struct front *front, struct ground *ground)
{
    uint16_t words[PLANE_WORDS];
    uint64_t lit[PLANE_WORDS];
    int count = 0;

    for (int word; front->count > 0; count++) {
        lit[count] = front_take(front, &word);
        words[count] = (uint16_t)word;
        turn_cells(ground, word, lit[count], TIMBER, BURNING_TIMBER);
    }
    for (int i = 0; i < count; i++)
        front_add_around(front, ground, words[i], lit[i], TIMBER);
}

void fire_burn_timber(struct ground *ground, const uint64_t old[PLANE_WORDS], int creep)
{
    struct front front;

    front_begin(&front);
    remove_timber(&front, ground, old);
    for (int step = 0; step < creep && front.count > 0; step++)
        creep_one_step(&front, ground);
}

void fire_burn_oil(struct ground *ground, int depth)
{
    for (int x = 0; x < GRID_WIDTH && liquid_volume(ground, BURNING_OIL) > 0; x += 64) {
        /* From the bottom up, so that the cells above one are still as they were. */
        for (int y = GRID_HEIGHT - 1; y >= ground_skyline(ground); y--) {
            int word = plane_word(x, y);
            uint64_t burning = cells_of(ground, word, BURNING_OIL), deep = burning;

            /* The spare row above the grid holds no oil, and ends this loop. */
            for (int up = 1; up <= depth && deep; up++)
                deep &= cells_of(ground, word - up * NEXT_ROW, BURNING_OIL);
            if (burning != deep)
                turn_cells(ground, word, burning & ~deep, BURNING_OIL, EMPTY);
        }
    }
}
