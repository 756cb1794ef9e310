/* Sixty-four cells at a time: what the code that works on the ground's planes shares. */
#ifndef GROUND_PLANES_H
#define GROUND_PLANES_H

#include "base/arith.h"
#include "ground/ground.h"

#define ALL_CELLS UINT64_MAX
#define LAST_CELL (UINT64_C(1) << 63)
#define ALL_STRIPS ((1u << ROW_WORDS) - 1) /* a set of strips has a bit for each */

/* Goes before a loop over the materials, liquids or planes, so that their rows are folded in. */
#define UNROLLED _Pragma("GCC unroll 16")

/* The row of the word at an index that plane_word() gave. */
static inline int word_y(int word)
{
    return (int)((unsigned)word % NEXT_STRIP) - SPARE_ROWS;
}

/* The column of the first cell of the word at an index that plane_word() gave. */
static inline int word_x(int word)
{
    return (int)((unsigned)word / NEXT_STRIP) * 64 - 64;
}

/* The place of the lowest bit that is set in `cells`, which must not be zero. */
static inline int first_cell(uint64_t cells)
{
    return __builtin_ctzll(cells);
}

/* The place of the highest bit that is set in `cells`, which must not be zero. */
static inline int last_cell(uint64_t cells)
{
    return 63 ^ __builtin_clzll(cells);
}

/* A set of strips, with each strip that lies beside one of them. */
static inline unsigned strips_around(unsigned strips)
{
    return (strips << 1 | strips | strips >> 1) & ALL_STRIPS;
}

/* Those of `cells` that an unbroken span of them joins to one of `seeds`, which are among them. */
static inline uint64_t fill_spans(uint64_t seeds, uint64_t cells)
{
    /* Rightward, the carry of an addition does it. Leftward takes doubling strides. */
    seeds |= ((cells + seeds) ^ cells) & cells;
    if (seeds == cells)
        return seeds;
    for (int stride = 1; stride < 64; stride *= 2) {
        seeds |= seeds >> stride & cells;
        cells &= cells >> stride;
    }
    return seeds;
}

static inline int count_cells(uint64_t cells)
{
    cells -= cells >> 1 & 0x5555555555555555u;
    cells = (cells & 0x3333333333333333u) + (cells >> 2 & 0x3333333333333333u);
    cells = (cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0Fu;
    return (int)(cells * 0x0101010101010101u >> 56);
}

/* The cells of one word that are made of a material, which may be a liquid. */
static inline uint64_t cells_of(const struct ground *ground, int word, enum material material)
{
    int code = material_row(material)->code;
    uint64_t cells = ALL_CELLS;

    if (material_is_liquid(material))
        return ground->liquids[liquid_layer_of(material)].plane[word];
    UNROLLED
    for (int plane = 0; plane < SOLID_PLANES; plane++)
        cells &= code >> plane & 1 ? ground->planes[plane][word] : ~ground->planes[plane][word];
    return cells;
}

/* The cells of one word that lie beside, above or below a cell of a plane. */
static inline uint64_t next_to(const uint64_t *plane, int word)
{
    return plane[word] << 1 | plane[word] >> 1 | plane[word - NEXT_STRIP] >> 63 |
           plane[word + NEXT_STRIP] << 63 | plane[word - NEXT_ROW] | plane[word + NEXT_ROW];
}

/* The cells of one word that hold a rigid solid whose row has `beam`. */
static inline uint64_t beam_cells(const struct ground *ground, int word)
{
    uint64_t cells = 0;

    UNROLLED
    for (enum material material = 0; material < MATERIALS; material++)
        if (material_row(material)->beam)
            cells |= cells_of(ground, word, material);
    return cells;
}

/* The cells of one word that have a solid on each side, above and below. */
static inline uint64_t enclosed_cells(const struct ground *ground, int word)
{
    uint64_t own = ground_filled_cells(ground, word);

    return (own << 1 | ground_filled_cells(ground, word - NEXT_STRIP) >> 63) &
           (own >> 1 | ground_filled_cells(ground, word + NEXT_STRIP) << 63) &
           ground_filled_cells(ground, word - NEXT_ROW) &
           ground_filled_cells(ground, word + NEXT_ROW);
}

/* The cells of one word that hold any liquid. */
static inline uint64_t wet_cells(const struct ground *ground, int word)
{
    uint64_t cells = 0;

    UNROLLED
    for (int layer = 0; layer < LIQUIDS; layer++)
        cells |= ground->liquids[layer].plane[word];
    return cells;
}

/* The cells of one word that hold neither a solid nor a liquid. */
static inline uint64_t free_cells(const struct ground *ground, int word)
{
    return ~(ground_filled_cells(ground, word) | wet_cells(ground, word));
}

/*
 * Sets planes[n] to bit n of the number of each cell's material. A solid hides a liquid. It is
 * right only for cells whose material is numbered below `materials`.
 */
static inline __attribute__((always_inline)) void number_planes(const struct ground *ground,
                                                                int word, enum material materials,
                                                                uint64_t planes[NUMBER_BITS])
{
    uint64_t open = ~ground_filled_cells(ground, word);

    UNROLLED
    for (int plane = 0; plane < NUMBER_BITS; plane++) {
        /* It starts as a bit of the solids' codes, and is put right where a number differs. */
        planes[plane] = plane < SOLID_PLANES ? ground->planes[plane][word] : 0;
        UNROLLED
        for (enum material material = 0; material < materials; material++) {
            if (material_is_liquid(material) && material >> plane & 1)
                planes[plane] |= cells_of(ground, word, material) & open;
            if (material_is_solid(material) &&
                ((int)material ^ material_row(material)->code) >> plane & 1)
                planes[plane] ^= cells_of(ground, word, material);
        }
    }
}

/* The cells of the word whose first column is x that lie in columns left..right. */
static inline uint64_t span_cells(int x, int left, int right)
{
    return ALL_CELLS << max(left - x, 0) & ALL_CELLS >> max(x + 63 - right, 0);
}

/*
 * Fills or empties some cells of one word of a layer, whichever changes each. The caller must
 * correct the volume. Returns a bit for each strip that holds one of the cells or lies beside one.
 */
static inline unsigned flip_liquid(struct liquid_layer *layer, int strip, int y, uint64_t cells)
{
    uint64_t held = layer->plane[plane_word(64 * strip, y)] ^= cells;

    layer->strips[y] = (uint16_t)((layer->strips[y] & ~(1u << strip)) | (unsigned)!!held << strip);
    return (unsigned)((cells & 1) | (unsigned)!!cells << 1 | cells >> 63 << 2) << strip >> 1;
}

/* Makes `cells` all that holds a liquid in one word, and corrects the liquid's volume. */
static inline void replace_liquid(struct ground *ground, int word, uint64_t cells,
                                  enum material liquid)
{
    struct liquid_layer *layer = &ground->liquids[liquid_layer_of(liquid)];

    layer->volume += count_cells(cells) - count_cells(layer->plane[word]);
    flip_liquid(layer, word_x(word) / 64, word_y(word), cells ^ layer->plane[word]);
}

/* Notes that a solid is being put into the ground. */
static inline void note_solid(struct ground *ground, enum material solid)
{
    if (material_row(solid)->beam) {
        ground->may_have_timber = true;
        ground->timber_may_burn |= material_row(solid)->alight;
    }
}

/* Puts a solid, or EMPTY, into some cells of one word. */
static inline void set_solid_cells(struct ground *ground, int word, uint64_t cells,
                                   enum material solid)
{
    int code = material_row(solid)->code;

    note_solid(ground, solid);
    UNROLLED
    for (int plane = 0; plane < SOLID_PLANES; plane++) {
        uint64_t others = ground->planes[plane][word] & ~cells;

        ground->planes[plane][word] = code >> plane & 1 ? others | cells : others;
    }
}

/* Puts a material into some cells of one word. A liquid goes only into cells that are free. */
static inline void set_cells(struct ground *ground, int word, uint64_t cells,
                             enum material material)
{
    if (material_is_liquid(material))
        replace_liquid(ground, word,
                       cells_of(ground, word, material) | (cells & free_cells(ground, word)),
                       material);
    else
        set_solid_cells(ground, word, cells, material);
}

static inline void rows_add(struct rows *rows, int y)
{
    rows->words[(unsigned)y / 64] |= UINT64_C(1) << (unsigned)y % 64;
}

/* Adds row y to a set, or takes it out. */
static inline void rows_put(struct rows *rows, int y, bool member)
{
    uint64_t *word = &rows->words[(unsigned)y / 64], bit = UINT64_C(1) << (unsigned)y % 64;

    *word = (*word & ~bit) | (bit & -(uint64_t)member);
}

/* Adds row y + n for each bit n of `mask`. Those rows must exist, but row y itself need not. */
static inline void rows_add_mask(struct rows *rows, int y, uint64_t mask)
{
    if (y < 0) {
        mask >>= -y;
        y = 0;
    }
    rows->words[y >> 6] |= mask << (y & 63);
    if (mask >> 1 >> (~y & 63))
        rows->words[(y >> 6) + 1] |= mask >> 1 >> (~y & 63);
}

/* The highest row of a set, or GRID_HEIGHT if it is empty. */
static inline int rows_first(const struct rows *rows)
{
    for (int i = 0; i < ROW_SET_WORDS; i++)
        if (rows->words[i])
            return 64 * i + first_cell(rows->words[i]);
    return GRID_HEIGHT;
}

static inline bool rows_any(const struct rows *rows)
{
    uint64_t any = 0;

    UNROLLED
    for (int i = 0; i < ROW_SET_WORDS; i++)
        any |= rows->words[i];
    return any != 0;
}

enum { ROWS_ABOVE = 1, ROWS_SAME = 2, ROWS_BELOW = 4 };

/* For each row of `from`, adds to `rows` the row above, the same or the row below, as flagged. */
static inline void rows_join(struct rows *restrict rows, const struct rows *restrict from,
                             unsigned flags)
{
    UNROLLED
    for (int i = 0; i < ROW_SET_WORDS; i++) {
        if (flags & ROWS_ABOVE)
            rows->words[i] |=
                from->words[i] >> 1 | (i + 1 < ROW_SET_WORDS ? from->words[i + 1] << 63 : 0);
        if (flags & ROWS_SAME)
            rows->words[i] |= from->words[i];
        if (flags & ROWS_BELOW)
            rows->words[i] |= from->words[i] << 1 | (i > 0 ? from->words[i - 1] >> 63 : 0);
    }
    if (flags & ROWS_BELOW)
        rows->words[GRID_HEIGHT / 64] &= ~(ALL_CELLS << GRID_HEIGHT % 64);
}

/* Runs a statement for each `word` of the grid that is not above a ground's skyline. */
#define FOR_EACH_LOW_WORD(word, ground)                                                            \
    for (int word##_x = 0; word##_x < GRID_WIDTH; word##_x += 64)                                  \
        for (int word = plane_word(word##_x, ground_skyline(ground)) /* NOLINT: a name */;         \
             (word) < plane_word(word##_x, GRID_HEIGHT); (word)++)

/* Runs a statement for each row y of a set, from the top. It may remove y, but not `break`. */
#define FOR_EACH_ROW(y, set)                                                                       \
    for (int y##_top = 0, y = 0 /* NOLINT: a name, not an expression */; y##_top < GRID_HEIGHT;    \
         y##_top += 64)                                                                            \
        for (uint64_t y##_rest = (set)->words[y##_top / 64];                                       \
             y##_rest && ((y) = y##_top + first_cell(y##_rest), true); y##_rest &= y##_rest - 1)

#endif
