/* What the map editor's tools draw. */
#include "base/memory.h"
#include "format/map/structure_file.h"
#include "landscape/strata.h"
#include "support/test.h"
#include "workshop/map_stroke.h"

#include <stdlib.h>

enum {
    FLOOR = 400,
    NECK = 10,
    CORNER_CELLS = 16, /* the most that crumble from the two sharp corners at the map's edges */
};

static struct drawing *level_land(void)
{
    struct drawing *drawing = xcalloc(1, sizeof *drawing);

    drawing_box(drawing, (struct spot){0, FLOOR}, GRID_WIDTH, GRID_HEIGHT - FLOOR,
                (struct pigment){LAND, ANY_MATERIAL});
    return drawing;
}

static struct structures *builtin_structures(void)
{
    struct structures *structures = xcalloc(1, sizeof *structures);

    structures_read_builtin(structures);
    return structures;
}

/* Lays a drawing's strata, frees it, and counts the cells that move before the first shot. */
static int cells_that_fall(struct drawing *drawing)
{
    struct map *map = xcalloc(1, sizeof *map);
    struct ground *rested = xcalloc(1, sizeof *rested);

    strata_lay(drawing);
    drawing_to_ground(drawing, &map->ground);
    map_make(map, rested, NECK);

    int moved = map_fall(map, rested).moved;
    free(rested);
    free(map);
    free(drawing);
    return moved;
}

static struct spot random_spot(uint32_t *state)
{
    int x = test_random(state, GRID_WIDTH);

    return (struct spot){x, test_random(state, GRID_HEIGHT)};
}

START_TEST(mirrored_strokes_keep_a_map_symmetrical)
{
    struct structures *structures = builtin_structures();
    struct drawing *drawing = level_land();
    uint32_t state = 1;
    int uneven = 0, changed = 0;

    for (int i = 0; i < 30; i++) {
        struct map_stroke stroke = {.kind = (enum map_stroke_kind)(i % (MAP_STROKE_STAMP + 1)),
                                    .material = i % (LAND + 1),
                                    .radius = 2 + i,
                                    .structure = &structures->all[i % structures->count],
                                    .mirrored = true};

        stroke.from = random_spot(&state);
        stroke.to = random_spot(&state);
        map_stroke_draw(drawing, &stroke);
    }
    for (int y = 0; y < GRID_HEIGHT; y++) {
        for (int x = 0; x < GRID_WIDTH; x++) {
            uneven += drawing->cells[y][x] != drawing->cells[y][GRID_WIDTH - 1 - x];
            changed += drawing->cells[y][x] != (y < FLOOR ? EMPTY : LAND);
        }
    }
    ck_assert_int_eq(uneven, 0);
    ck_assert_int_gt(changed, 0);
    free(drawing);
    free(structures);
}
END_TEST

START_TEST(hills_meet_their_ends_and_stand)
{
    static const struct spot skyline[] = {{0, 200}, {260, 380}, {420, 150}, {500, 470}, {959, 300}};
    struct drawing *drawing = level_land();

    for (int i = 1; i < 5; i++) {
        struct spot end = skyline[i];

        map_stroke_draw(drawing,
                        &(struct map_stroke){MAP_STROKE_HILLS, skyline[i - 1], end, .radius = 14});
        ck_assert_int_eq(drawing->cells[end.y][end.x], LAND);
        ck_assert_int_eq(drawing->cells[end.y - 1][end.x], EMPTY);
    }
    ck_assert_int_le(cells_that_fall(drawing), CORNER_CELLS);
}
END_TEST

START_TEST(each_structure_of_a_knoll_stands_where_it_is_stamped)
{
    struct structures *structures = builtin_structures();

    for (int i = 0; i < structures->count; i++) {
        struct map_stroke stamp = {MAP_STROKE_STAMP,
                                   {480, FLOOR - i % 3 * 40},
                                   .structure = &structures->all[i],
                                   .size = i % STAMP_SIZES,
                                   .flipped = i % 2};

        if (stamp.structure->berth != BERTH_KNOLL)
            continue;

        struct drawing *drawing = level_land();
        map_stroke_draw(drawing, &stamp);

        int moved = cells_that_fall(drawing);
        ck_assert_msg(moved <= CORNER_CELLS, "%d cells of %s fall", moved, stamp.structure->key);
    }
    free(structures);
}
END_TEST

START_TEST(a_fill_in_land_takes_only_the_bed_that_it_is_in)
{
    struct drawing *drawing = level_land();

    map_stroke_draw(drawing,
                    &(struct map_stroke){MAP_STROKE_FILL, {480, FLOOR + 1}, .material = SAND});
    ck_assert_int_eq(drawing->cells[FLOOR + 1][500], SAND);
    ck_assert_int_eq(drawing->cells[FLOOR + 100][480], LAND);
    free(drawing);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, mirrored_strokes_keep_a_map_symmetrical);
    tcase_add_test(tests, hills_meet_their_ends_and_stand);
    tcase_add_test(tests, each_structure_of_a_knoll_stands_where_it_is_stamped);
    tcase_add_test(tests, a_fill_in_land_takes_only_the_bed_that_it_is_in);
}
