#include "landscape/spaces.h"

#include "base/arith.h"

static struct gap *gap_at(struct spaces *spaces, int index)
{
    return &spaces->gaps[index / MOST_GAPS][index % MOST_GAPS];
}

/* While spaces are being joined, a gap's `space` is the index of another gap of it, or its own. */
static int root_of(struct spaces *spaces, int index)
{
    while (gap_at(spaces, index)->space != index) {
        struct gap *gap = gap_at(spaces, index);

        index = gap->space = gap_at(spaces, gap->space)->space;
    }
    return index;
}

static void join(struct spaces *spaces, int a, int b)
{
    gap_at(spaces, root_of(spaces, a))->space = root_of(spaces, b);
}

static bool is_barrier(const struct ground *ground, int x, int y, bool permanent_only)
{
    return permanent_only ? material_row(ground_at(ground, x, y))->permanent
                          : ground_filled(ground, x, y);
}

static void list_gaps(struct spaces *spaces, const struct ground *ground, int x, int least_rows,
                      bool permanent_only)
{
    int count = 0, top = 0;

    for (int y = ground_skyline(ground); y <= GRID_HEIGHT && count < MOST_GAPS; y++) {
        if (y < GRID_HEIGHT && !is_barrier(ground, x, y, permanent_only))
            continue;
        if (y - top >= least_rows) {
            spaces->gaps[x][count] = (struct gap){(int16_t)top, (int16_t)y, x * MOST_GAPS + count};
            count++;
        }
        top = y + 1;
    }
    spaces->counts[x] = count;
}

static void find(struct spaces *spaces, const struct ground *ground, int least_rows,
                 bool permanent_only)
{
    int sky = -1;

    for (int x = 0; x < GRID_WIDTH; x++) {
        list_gaps(spaces, ground, x, least_rows, permanent_only);
        for (int i = 0; i < spaces->counts[x]; i++) {
            const struct gap *gap = &spaces->gaps[x][i];

            if (gap->top == 0 && sky < 0)
                sky = x * MOST_GAPS;
            if (gap->top == 0)
                join(spaces, x * MOST_GAPS, sky);
            for (int j = 0; x > 0 && j < spaces->counts[x - 1]; j++) {
                const struct gap *left = &spaces->gaps[x - 1][j];

                if (min(gap->floor, left->floor) - max(gap->top, left->top) >= least_rows)
                    join(spaces, x * MOST_GAPS + i, (x - 1) * MOST_GAPS + j);
            }
        }
    }
    for (int x = 0; x < GRID_WIDTH; x++)
        for (int i = 0; i < spaces->counts[x]; i++)
            spaces->gaps[x][i].space = root_of(spaces, x * MOST_GAPS + i);
}

void spaces_find_open(struct spaces *spaces, const struct ground *ground, int least_rows)
{
    find(spaces, ground, least_rows, false);
}

void spaces_find_diggable(struct spaces *spaces, const struct ground *ground)
{
    find(spaces, ground, 1, true);
}

int spaces_at(const struct spaces *spaces, int x, int y)
{
    for (int i = 0; ground_contains(x, y) && i < spaces->counts[x]; i++)
        if (spaces->gaps[x][i].top <= y && y < spaces->gaps[x][i].floor)
            return spaces->gaps[x][i].space;
    return -1;
}
