#include "ai/weak_points.h"

#include "base/arith.h"
#include "ground/liquid.h"

#include <stdlib.h>

enum {
    FACE_ROWS = 22, /* that the ground drops within FACE_COLUMNS */
    FACE_COLUMNS = 4,
    DAM_COLUMNS = 28,
    DAM_REACH = 300, /* columns from the tank */
    CLIFF_REACH = 110,
    OBJECT_REACH = 70,
    APART = 20,
    MOST_POINTS = 8,
};

struct list {
    struct point *points;
    int ranks[MOST_POINTS]; /* lower is likelier */
    int count, most;
};

static void add_point(struct list *list, int x, int y, int rank)
{
    int place = list->count;

    for (int i = 0; i < list->count; i++)
        if (abs(list->points[i].x / CELL_UNITS - x) < APART)
            return;
    for (; place > 0 && list->ranks[place - 1] > rank; place--) {
        if (place < list->most) {
            list->points[place] = list->points[place - 1];
            list->ranks[place] = list->ranks[place - 1];
        }
    }
    if (place == list->most)
        return;
    list->points[place] = (struct point){x * CELL_UNITS, y * CELL_UNITS};
    list->ranks[place] = rank;
    list->count = min(list->count + 1, list->most);
}

/* Going outward from the tank, each place where the ground rises sheer above it. */
static void add_faces(struct list *list, const struct ground *ground, const int tops[GRID_WIDTH],
                      struct point tank, int way)
{
    for (int away = 0; away < DAM_REACH; away += 2) {
        int x = tank.x / CELL_UNITS + way * away, behind = x + way * FACE_COLUMNS;

        if (!ground_contains(behind, 0))
            return;

        int y = (2 * tops[x] + tops[behind]) / 3;
        if (tops[x] - tops[behind] < FACE_ROWS || tops[behind] >= tank.y / CELL_UNITS)
            continue;
        if (liquid_at(ground, x + way * DAM_COLUMNS, y) != EMPTY &&
            liquid_at(ground, x, y) == EMPTY)
            add_point(list, behind, y, away / 4);
        else if (away < CLIFF_REACH)
            add_point(list, behind, y, away);
    }
}

int weak_points_near(const struct match *match, struct point tank, struct point points[], int most)
{
    struct list list = {.points = points, .most = min(most, MOST_POINTS)};
    int tops[GRID_WIDTH];

    ground_tops(&match->ground, tops);
    add_faces(&list, &match->ground, tops, tank, -1);
    add_faces(&list, &match->ground, tops, tank, 1);
    for (int i = MAX_PLAYERS; i < MAX_TANKS; i++) {
        struct point at = match->tanks[i].at;
        int away = abs(at.x - tank.x) / CELL_UNITS;

        if (match->tanks[i].alive && away < OBJECT_REACH)
            add_point(&list, at.x / CELL_UNITS, at.y / CELL_UNITS - 1, away);
    }
    return list.count;
}
