#include "format/map/pieces.h"

#include "base/arith.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Lists in the queue of `before` the piece that has the cell `start`, and marks its cells seen. */
static struct drawing_piece gather(struct drawing *before, bool seen[], int start)
{
    static const struct spot steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    struct drawing_piece piece = {
        .cells = before->queue, .count = 1, .left = GRID_WIDTH, .top = GRID_HEIGHT};
    int kind = before->cells[start / GRID_WIDTH][start % GRID_WIDTH];

    before->queue[0] = start;
    seen[start] = true;
    for (int next = 0; next < piece.count; next++) {
        struct spot at = {piece.cells[next] % GRID_WIDTH, piece.cells[next] / GRID_WIDTH};

        piece.left = min(piece.left, at.x);
        piece.right = max(piece.right, at.x);
        piece.top = min(piece.top, at.y);
        piece.bottom = max(piece.bottom, at.y);
        for (int i = 0; i < COUNT_OF(steps); i++) {
            int x = at.x + steps[i].x, y = at.y + steps[i].y;

            if (!ground_contains(x, y) || (before->cells[y][x] == kind && seen[y * GRID_WIDTH + x]))
                continue;
            if (before->cells[y][x] == kind) {
                seen[y * GRID_WIDTH + x] = true;
                before->queue[piece.count++] = y * GRID_WIDTH + x;
            } else {
                piece.rim++;
                piece.open_rim += before->cells[y][x] == EMPTY;
            }
        }
    }
    return piece;
}

void pieces_judge(struct drawing *drawing, int kind,
                  int (*judge)(void *context, const struct drawing_piece *piece), void *context)
{
    struct drawing *before = xcalloc(1, sizeof *before);
    bool *seen = xcalloc(sizeof drawing->cells, sizeof *seen);

    memcpy(before->cells, drawing->cells, sizeof before->cells);
    for (int cell = 0; cell < GRID_WIDTH * GRID_HEIGHT; cell++) {
        if (seen[cell] || before->cells[cell / GRID_WIDTH][cell % GRID_WIDTH] != kind)
            continue;
        struct drawing_piece piece = gather(before, seen, cell);
        int verdict = judge(context, &piece);

        for (int i = 0; i < piece.count && verdict != kind; i++)
            drawing->cells[piece.cells[i] / GRID_WIDTH][piece.cells[i] % GRID_WIDTH] =
                (uint8_t)verdict;
    }
    free(seen);
    free(before);
}

void pieces_replace(struct drawing *drawing, int from, int to)
{
    drawing_box(drawing, (struct spot){0, 0}, GRID_WIDTH, GRID_HEIGHT, (struct pigment){to, from});
}

void pieces_spread(struct drawing *drawing, int near, int reach, int from, int to)
{
    int last_rows[GRID_WIDTH]; /* for each column, the lowest row so far that has `near` in reach */

    for (int x = 0; x < GRID_WIDTH; x++)
        last_rows[x] = -GRID_HEIGHT;
    for (int y = 0; y < GRID_HEIGHT + reach; y++) {
        for (int x = 0, last = -GRID_WIDTH; y < GRID_HEIGHT && x < GRID_WIDTH + reach; x++) {
            last = x < GRID_WIDTH && drawing->cells[y][x] == near ? x : last;
            if (x >= reach && x - last <= 2 * reach)
                last_rows[x - reach] = y;
        }
        for (int x = 0; y >= reach && x < GRID_WIDTH; x++)
            if (y - last_rows[x] <= 2 * reach && drawing->cells[y - reach][x] == from)
                drawing->cells[y - reach][x] = (uint8_t)to;
    }
}
