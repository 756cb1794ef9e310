#include "landscape/drawing.h"

#include "base/arith.h"
#include "ground/planes.h"

void drawing_from_ground(struct drawing *drawing, const struct ground *ground)
{
    for (int y = 0; y < GRID_HEIGHT; y++)
        ground_read_row(ground, y, drawing->cells[y]);
}

void drawing_to_ground(const struct drawing *drawing, struct ground *ground)
{
    ground_clear(ground);
    for (int y = 0; y < GRID_HEIGHT; y++) {
        const uint8_t *row = drawing->cells[y];

        for (int left = 0, right = 0; left < GRID_WIDTH; left = ++right) {
            while (right + 1 < GRID_WIDTH && row[right + 1] == row[left])
                right++;
            if (row[left] != EMPTY)
                ground_set_box(ground, left, right, y, y, (enum material)row[left]);
        }
    }
}

/* The two cells of the art between whose middles a cell of the grid lies, and how near each is. */
struct neighbours {
    int cells[2], weights[2];
};

static struct neighbours neighbours_of(int cell, int grid_size, int art_size)
{
    int place = (2 * cell + 1) * art_size - grid_size, first = floor_div(place, 2 * grid_size);
    int past = place - first * 2 * grid_size;

    return (struct neighbours){{max(first, 0), min(first + 1, art_size - 1)},
                               {2 * grid_size - past, past}};
}

void drawing_stretch(struct drawing *drawing, const struct drawing *art, int width, int height)
{
    for (int y = 0; y < GRID_HEIGHT; y++) {
        struct neighbours rows = neighbours_of(y, GRID_HEIGHT, height);

        for (int x = 0; x < GRID_WIDTH; x++) {
            struct neighbours columns = neighbours_of(x, GRID_WIDTH, width);
            int votes[DRAWN_KINDS] = {0}, solid = 0, best = EMPTY;

            for (int i = 0; i < 4; i++) {
                int kind = art->cells[rows.cells[i / 2]][columns.cells[i % 2]];
                int weight = rows.weights[i / 2] * columns.weights[i % 2];

                votes[kind] += weight;
                solid += kind == EMPTY ? 0 : weight;
                if (kind != EMPTY && (best == EMPTY || votes[kind] > votes[best]))
                    best = kind;
            }
            drawing->cells[y][x] = (uint8_t)(solid > votes[EMPTY] ? best : EMPTY);
        }
    }
}

static void lay(struct drawing *drawing, int x, int y, struct pigment pigment)
{
    if (pigment.over == ANY_MATERIAL || drawing->cells[y][x] == pigment.over)
        drawing->cells[y][x] = (uint8_t)pigment.material;
}

void drawing_box(struct drawing *drawing, struct spot corner, int width, int height,
                 struct pigment pigment)
{
    for (int y = max(corner.y, 0); y < min(corner.y + height, GRID_HEIGHT); y++)
        for (int x = max(corner.x, 0); x < min(corner.x + width, GRID_WIDTH); x++, drawing->work++)
            lay(drawing, x, y, pigment);
}

static bool is_near_line(int x, int y, struct spot from, struct spot to, int64_t radius)
{
    int64_t dx = to.x - from.x, dy = to.y - from.y, px = x - from.x, py = y - from.y;
    int64_t length = dx * dx + dy * dy, along = px * dx + py * dy, across = px * dy - py * dx;

    if (along <= 0)
        return px * px + py * py <= radius * radius;
    if (along >= length)
        return (px - dx) * (px - dx) + (py - dy) * (py - dy) <= radius * radius;
    return across * across <= radius * radius * length;
}

void drawing_line(struct drawing *drawing, struct spot from, struct spot to, int radius,
                  struct pigment pigment)
{
    int left = max(min(from.x, to.x) - radius, 0), top = max(min(from.y, to.y) - radius, 0);
    int right = min(max(from.x, to.x) + radius, GRID_WIDTH - 1);
    int bottom = min(max(from.y, to.y) + radius, GRID_HEIGHT - 1);

    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++, drawing->work++)
            if (is_near_line(x, y, from, to, radius))
                lay(drawing, x, y, pigment);
}

void drawing_polygon(struct drawing *drawing, const struct spot corners[], int count,
                     struct pigment pigment)
{
    for (int y = 0; y < GRID_HEIGHT; y++) {
        bool crossings[GRID_WIDTH + 1] = {false}, inside = false, crossed = false;

        for (int i = 0; i < count; i++) {
            struct spot a = corners[i], b = corners[(i + 1) % count];
            struct spot high = a.y < b.y ? a : b, low = a.y < b.y ? b : a;

            if (y < high.y || y >= low.y)
                continue;
            int x = high.x + floor_div((y - high.y) * (low.x - high.x), low.y - high.y);

            crossings[clamp(x, 0, GRID_WIDTH)] ^= true;
            crossed = true;
        }
        for (int x = 0; crossed && x < GRID_WIDTH; x++, drawing->work++)
            if ((inside ^= crossings[x]))
                lay(drawing, x, y, pigment);
    }
}

int drawing_fill(struct drawing *drawing, struct spot spot, int material)
{
    static const struct spot steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int old = drawing->cells[spot.y][spot.x], top = old == EMPTY ? spot.y : 0, count = 0;

    if (old == material)
        return 0;
    drawing->cells[spot.y][spot.x] = (uint8_t)material;
    drawing->queue[count++] = spot.y * GRID_WIDTH + spot.x;
    for (int next = 0; next < count; next++) {
        struct spot from = {drawing->queue[next] % GRID_WIDTH, drawing->queue[next] / GRID_WIDTH};

        UNROLLED
        for (int i = 0; i < COUNT_OF(steps); i++) {
            int x = from.x + steps[i].x, y = from.y + steps[i].y;

            if (ground_contains(x, y) && y >= top && drawing->cells[y][x] == old) {
                drawing->cells[y][x] = (uint8_t)material;
                drawing->queue[count++] = y * GRID_WIDTH + x;
            }
        }
    }
    drawing->work += (int64_t)count * COUNT_OF(steps);
    return count;
}
