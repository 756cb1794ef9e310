/* The bodies are found by listing the liquid's runs, row by row, and joining those that overlap. */
#include "ground/level.h"

#include "ground/planes.h"

/* A liquid in more runs than this is spray, and is not levelled until it has gathered. */
enum { MAX_RUNS = 4096 };

struct run {
    int16_t y, left, right;
    int16_t parent; /* an earlier run of its body, or itself if it is the first */

    /* Of a body, in its first run: the cells of its top row, and the lowest free cells on it. */
    int16_t highest, lowest, lowest_row;
};

struct runs {
    int count;
    struct run runs[MAX_RUNS];
};

void level_set_run(struct ground *ground, enum material liquid, int y, int left, int right,
                   bool full)
{
    left = max(left, 0);
    right = min(right, GRID_WIDTH - 1);
    for (int x = left - left % 64; x <= right && left <= right; x += 64) {
        uint64_t held = cells_of(ground, plane_word(x, y), liquid),
                 span = span_cells(x, left, right);

        replace_liquid(ground, plane_word(x, y), full ? held | span : held & ~span, liquid);
    }
}

static struct run *body_of(struct runs *list, int index)
{
    while (list->runs[index].parent != index)
        index = list->runs[index].parent = list->runs[list->runs[index].parent].parent;
    return &list->runs[index];
}

static bool list_row(struct runs *list, const struct liquid_layer *layer, int y)
{
    for (unsigned strips = layer->strips[y]; strips; strips &= strips - 1) {
        int x = 64 * first_cell(strips), word = plane_word(x, y);
        uint64_t cells = layer->plane[word];
        uint64_t starts = cells & ~(cells << 1 | layer->plane[word - NEXT_STRIP] >> 63);
        uint64_t ends = cells & ~(cells >> 1 | layer->plane[word + NEXT_STRIP] << 63);

        /* A run is counted at its end, which may be in a later word than its start. */
        for (uint64_t marks = starts | ends; marks; marks &= marks - 1) {
            int cell = first_cell(marks);

            if (list->count == MAX_RUNS)
                return false;
            if (starts >> cell & 1)
                list->runs[list->count] = (struct run){
                    .y = (int16_t)y, .left = (int16_t)(x + cell), .parent = (int16_t)list->count};
            if (ends >> cell & 1)
                list->runs[list->count++].right = (int16_t)(x + cell);
        }
    }
    return true;
}

/* Joins the runs from `upper` with those from `lower`, which are the last row's. */
static void join_rows(struct runs *list, int upper, int lower)
{
    for (int end = lower; upper < end && lower < list->count;) {
        const struct run *a = &list->runs[upper], *b = &list->runs[lower];

        if (a->left <= b->right && b->left <= a->right) {
            struct run *first = body_of(list, upper), *second = body_of(list, lower);

            first->parent = second->parent = (int16_t)min(first->parent, second->parent);
        }
        if (a->right < b->right)
            upper++;
        else
            lower++;
    }
}

static bool find_bodies(struct runs *list, const struct ground *ground, enum material liquid)
{
    list->count = 0;
    for (int y = ground_skyline(ground), upper = 0; y < GRID_HEIGHT; y++) {
        int lower = list->count;

        if (!list_row(list, &ground->liquids[liquid_layer_of(liquid)], y))
            return false;
        join_rows(list, upper, lower);
        upper = lower;
    }
    return true;
}

/* Counts the free cells on a run, from the left and up to `most`, and with `fills` fills them. */
static int room_on(struct ground *ground, enum material liquid, const struct run *run, int most,
                   bool fills)
{
    int count = 0;

    for (int x = run->left - run->left % 64; x <= run->right; x += 64) {
        int word = plane_word(x, run->y - 1);
        uint64_t cells = span_cells(x, run->left, run->right) & ~cells_of(ground, word, liquid);

        if (!cells)
            continue;

        uint64_t rest = cells &= free_cells(ground, word);
        for (; rest && count < most; rest &= rest - 1)
            count++;
        if (fills)
            set_cells(ground, word, cells & ~rest, liquid);
    }
    return count;
}

static void measure_bodies(struct runs *list, struct ground *ground, enum material liquid)
{
    for (int i = list->count - 1; i >= 0; i--) {
        const struct run *run = &list->runs[i];
        struct run *body = body_of(list, i);

        if (run->y == body->y) {
            body->highest += run->right - run->left + 1;
        } else if (run->y - 1 > body->y && (!body->lowest || run->y - 1 == body->lowest_row)) {
            body->lowest += room_on(ground, liquid, run, GRID_WIDTH, false);
            body->lowest_row = (int16_t)(run->y - 1);
        }
    }
}

int level_liquid(struct ground *ground, enum material liquid, struct rows *changed)
{
    struct runs list = {0};
    int moved = 0;

    if (!find_bodies(&list, ground, liquid))
        return 0;
    measure_bodies(&list, ground, liquid);

    /* All the filling comes first, so that no body fills a cell that another has just left. */
    for (int i = 0; i < list.count; i++) {
        struct run *run = &list.runs[i], *body = body_of(&list, i);

        if (run == body)
            body->highest = body->lowest = (int16_t)min(body->highest, body->lowest);
        if (body->lowest > 0 && run->y - 1 == body->lowest_row) {
            body->lowest -= room_on(ground, liquid, run, body->lowest, true);
            rows_add(changed, body->lowest_row);
            rows_add(changed, body->y);
        }
    }
    for (int i = 0; i < list.count; i++) {
        struct run *run = &list.runs[i], *body = body_of(&list, i);
        int taken = min(body->highest, run->right - run->left + 1);

        if (taken > 0)
            level_set_run(ground, liquid, run->y, run->left, run->left + taken - 1, false);
        body->highest -= taken;
        moved += taken;
    }
    return moved;
}
