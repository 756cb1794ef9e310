#include "ground/ground.h"

#include "base/arith.h"
#include "ground/planes.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* Leaves alone each strip in which neither has any liquid, so that its pages are never touched. */
static void copy_liquid(struct liquid_layer *to, const struct liquid_layer *from)
{
    unsigned strips = 0;

    for (int y = 0; y < GRID_HEIGHT; y++)
        strips |= to->strips[y] | from->strips[y];
    for (; strips; strips &= strips - 1) {
        int top = plane_word(64 * first_cell(strips), 0);

        memcpy(&to->plane[top], &from->plane[top], GRID_HEIGHT * sizeof *to->plane);
    }
    memcpy(to->strips, from->strips, sizeof to->strips);
    to->volume = from->volume;
}

void ground_copy(struct ground *to, const struct ground *from)
{
    enum { TAIL = offsetof(struct ground, awake) };

    memcpy(to->planes, from->planes, sizeof to->planes);
    for (int layer = 0; layer < LIQUIDS; layer++)
        if (to->liquids[layer].volume > 0 || from->liquids[layer].volume > 0)
            copy_liquid(&to->liquids[layer], &from->liquids[layer]);
    memcpy((char *)to + TAIL, (const char *)from + TAIL, sizeof *to - TAIL);
}

void ground_clear(struct ground *ground)
{
    enum { TAIL = offsetof(struct ground, awake) };
    static const struct liquid_layer dry;

    memset(ground->planes, 0, sizeof ground->planes);
    for (int layer = 0; layer < LIQUIDS; layer++)
        if (ground->liquids[layer].volume > 0)
            copy_liquid(&ground->liquids[layer], &dry);
    memset((char *)ground + TAIL, 0, sizeof *ground - TAIL);
}

int ground_top(const struct ground *ground, int x)
{
    int y = ground_skyline(ground);

    while (y < GRID_HEIGHT && !ground_filled(ground, x, y))
        y++;
    return y;
}

void ground_tops(const struct ground *ground, int tops[GRID_WIDTH])
{
    for (int x = 0; x < GRID_WIDTH; x += 64) {
        uint64_t open = ALL_CELLS;

        for (int y = ground_skyline(ground); open; y++) {
            uint64_t met = y < GRID_HEIGHT ? ground_filled_cells(ground, plane_word(x, y)) : open;

            for (uint64_t cells = met & open; cells; cells &= cells - 1)
                tops[x + first_cell(cells)] = y;
            open &= ~met;
        }
    }
}

/* Puts a solid, or EMPTY, into the same cells of `count` words of a strip, from `word` down. */
static void set_solid_words(struct ground *ground, int word, int count, uint64_t cells,
                            enum material solid)
{
    enum { BATCH = 4 }; /* words that the compiler can take as vectors */

    note_solid(ground, solid);
    for (int plane = 0; plane < SOLID_PLANES; plane++) {
        uint64_t *at = &ground->planes[plane][word], *end = at + count;
        uint64_t set = material_row(solid)->code >> plane & 1 ? cells : 0;

        for (; end - at >= BATCH; at += BATCH)
            for (int i = 0; i < BATCH; i++)
                at[i] = (at[i] & ~cells) | set;
        for (; at < end; at++)
            *at = (*at & ~cells) | set;
    }
}

void ground_set_box(struct ground *ground, int left, int right, int first, int last,
                    enum material material)
{
    left = max(left, 0);
    right = min(right, GRID_WIDTH - 1);
    first = max(first, 0);
    last = min(last, GRID_HEIGHT - 1);
    if (left > right || first > last)
        return;
    for (int x = left - left % 64; x <= right; x += 64) {
        uint64_t cells = span_cells(x, left, right);

        if (material_is_liquid(material))
            for (int y = first; y <= last; y++)
                set_cells(ground, plane_word(x, y), cells, material);
        else
            set_solid_words(ground, plane_word(x, first), last - first + 1, cells, material);
    }
    if (material != EMPTY)
        ground->height = max(ground->height, GRID_HEIGHT - first);
    ground->unanchored = true;
}

void ground_set_band(struct ground *ground, const int tops[GRID_WIDTH], const int ends[GRID_WIDTH],
                     enum material solid)
{
    for (int left = 0; left < GRID_WIDTH; left += 64) {
        uint64_t edges[GRID_HEIGHT + 1] = {0}; /* by row: the columns that start or stop there */
        uint64_t cells = 0;
        int highest = GRID_HEIGHT, lowest = 0;

        for (int x = left; x < left + 64; x++) {
            int top = max(tops[x], 0), end = min(ends[x], GRID_HEIGHT);

            if (top >= end)
                continue;
            edges[top] |= UINT64_C(1) << x % 64;
            edges[end] |= UINT64_C(1) << x % 64;
            highest = min(highest, top);
            lowest = max(lowest, end);
            ground->unanchored = true;
        }
        for (int y = highest; y < lowest; y++)
            set_solid_cells(ground, plane_word(left, y), cells ^= edges[y], solid);
        ground->height = max(ground->height, GRID_HEIGHT - highest);
    }
}

void ground_wake(struct ground *ground, int first, int last)
{
    for (int y = max(first, 0); y <= min(last, GRID_HEIGHT - 1); y++)
        rows_add(&ground->awake, y);
}

/* Turns eight bits into eight bytes of 0 or 1, the lowest bit into the lowest byte. */
static uint64_t spread_bits(uint64_t byte)
{
    uint64_t alone = byte * 0x0101010101010101u & 0x8040201008040201u;

    return (alone + 0x7F7F7F7F7F7F7F7Fu) >> 7 & 0x0101010101010101u;
}

void ground_read_row(const struct ground *ground, int y, uint8_t ids[GRID_WIDTH])
{
    for (int left = 0; left < GRID_WIDTH; left += 64) {
        int word = plane_word(left, y);
        uint64_t planes[NUMBER_BITS];

        number_planes(ground, word, MATERIALS, planes);
        for (int x = 0; x < 64; x += 8) {
            uint64_t eight = 0;

            for (int plane = 0; plane < NUMBER_BITS; plane++)
                eight |= spread_bits(planes[plane] >> x & 0xFF) << plane;
            for (int i = 0; i < 8; i++)
                ids[left + x + i] = (uint8_t)(eight >> 8 * i);
        }
    }
}

bool ground_diff_solid_strip(const struct ground *a, const struct ground *b, int x,
                             uint64_t differs[restrict GRID_HEIGHT])
{
    int top = plane_word(x, 0);
    bool same = true;

    for (int plane = 0; same && plane < SOLID_PLANES; plane++)
        same = memcmp(&a->planes[plane][top], &b->planes[plane][top],
                      GRID_HEIGHT * sizeof *differs) == 0;
    for (int y = 0; !same && y < GRID_HEIGHT; y++) {
        differs[y] = 0;
        UNROLLED
        for (int plane = 0; plane < SOLID_PLANES; plane++)
            differs[y] |= a->planes[plane][top + y] ^ b->planes[plane][top + y];
    }
    return !same;
}

bool ground_diff_row(const struct ground *a, const struct ground *b, int y,
                     uint64_t differs[restrict ROW_WORDS])
{
    uint64_t any = 0;

    for (int i = 0; i < ROW_WORDS; i++) {
        int word = plane_word(i * 64, y);

        differs[i] = 0;
        UNROLLED
        for (int plane = 0; plane < SOLID_PLANES; plane++)
            differs[i] |= a->planes[plane][word] ^ b->planes[plane][word];
        any |= differs[i];
    }
    for (int layer = 0; layer < LIQUIDS; layer++) {
        const struct liquid_layer *here = &a->liquids[layer], *there = &b->liquids[layer];

        for (int i = 0; (here->strips[y] | there->strips[y]) >> i; i++) {
            differs[i] |= here->plane[plane_word(i * 64, y)] ^ there->plane[plane_word(i * 64, y)];
            any |= differs[i];
        }
    }
    return any != 0;
}

/* Turns one material into another in columns left..right of a row, and counts the cells. */
static int convert_span(struct ground *ground, int y, int left, int right, enum material from,
                        enum material to)
{
    int count = 0;

    for (int x = left - left % 64; x <= right && left <= right; x += 64) {
        int word = plane_word(x, y);
        uint64_t cells = span_cells(x, left, right) & cells_of(ground, word, from);

        if (!cells)
            continue;
        if (material_is_liquid(from)) {
            cells &= ~ground_filled_cells(ground, word);
            replace_liquid(ground, word, cells_of(ground, word, from) & ~cells, from);
        } else if (material_is_liquid(to)) {
            set_cells(ground, word, cells, EMPTY);
            cells &= free_cells(ground, word);
        }
        set_cells(ground, word, cells, to);
        count += count_cells(cells);
    }
    return count;
}

static int convert_disc(struct ground *ground, int x, int y, int radius, enum material from,
                        enum material to)
{
    int count = 0;
    int half = 0; /* of the disc's width in this row */

    if (material_row(from)->beam && !ground->may_have_timber)
        return 0;
    for (int row = max(y - radius, 0); row <= min(y + radius, GRID_HEIGHT - 1); row++) {
        int room = radius * radius - (row - y) * (row - y);

        while (half * half < room)
            half++;
        while (half * half > room)
            half--;
        count +=
            convert_span(ground, row, max(x - half, 0), min(x + half, GRID_WIDTH - 1), from, to);
    }
    if (count > 0 && from == EMPTY)
        ground->height = max(ground->height, GRID_HEIGHT - max(y - radius, 0));
    if (count > 0 && (material_is_rigid(from) || material_row(from)->bears_crust ||
                      material_is_rigid(to) || ground->may_have_timber))
        ground->unanchored = true;
    return count;
}

int ground_carve(struct ground *ground, int x, int y, int radius)
{
    int count = 0;

    for (enum material material = 0; material < MATERIALS; material++) {
        int share = material_row(material)->blast_share;

        if (share > 0)
            count += convert_disc(ground, x, y, radius * share / WHOLE_SHARE, material, EMPTY);
    }
    ground_wake(ground, y - radius - WAKE_MARGIN, y + radius + WAKE_MARGIN);
    return count;
}

int ground_pile(struct ground *ground, int x, int y, int radius, enum material material)
{
    return ground_convert(ground, x, y, radius, EMPTY, material);
}

int ground_convert(struct ground *ground, int x, int y, int radius, enum material from,
                   enum material to)
{
    ground_wake(ground, y - radius - WAKE_MARGIN, y + radius + WAKE_MARGIN);
    return from == to ? 0 : convert_disc(ground, x, y, radius, from, to);
}

/* Whether a bar holds the cell at (dx, dy) from its own; `scale` is its direction's length. */
static bool bar_holds(const struct bar *bar, int scale, int dx, int dy)
{
    int along = dx * bar->dx + dy * bar->dy, across = 2 * (dy * bar->dx - dx * bar->dy);

    return along >= bar->from * scale && along < bar->to * scale &&
           across >= -bar->thickness * scale && across < bar->thickness * scale;
}

int ground_build(struct ground *ground, struct bar bar, enum material solid)
{
    int scale = isqrt((int64_t)bar.dx * bar.dx + (int64_t)bar.dy * bar.dy);
    int reach = max(abs(bar.from), abs(bar.to)) + bar.thickness, count = 0;

    for (int y = max(bar.y - reach, 0); y <= min(bar.y + reach, GRID_HEIGHT - 1); y++) {
        int left = max(bar.x - reach, 0), right = min(bar.x + reach, GRID_WIDTH - 1);

        while (left <= right && !bar_holds(&bar, scale, left - bar.x, y - bar.y))
            left++;
        while (left <= right && !bar_holds(&bar, scale, right - bar.x, y - bar.y))
            right--;
        if (left > right)
            continue;
        count += convert_span(ground, y, left, right, EMPTY, solid);
        ground->height = max(ground->height, GRID_HEIGHT - y);
        ground_wake(ground, y - WAKE_MARGIN, y + WAKE_MARGIN);
    }
    ground->unanchored |= count > 0;
    return count;
}

int ground_mass(const struct ground *ground)
{
    int mass = 0;

    for (int x = 0; x < GRID_WIDTH; x += 64) {
        for (int y = ground_skyline(ground); y < GRID_HEIGHT; y++) {
            uint64_t cells = ground_filled_cells(ground, plane_word(x, y));

            if (cells == ALL_CELLS)
                mass += 64;
            else if (cells)
                mass += count_cells(cells);
        }
    }
    return mass;
}
