/* What must hold of every row of the materials' table, and of the ground that stores it. */
#include "base/arith.h"
#include "base/hash.h"
#include "ground/checksum.h"
#include "ground/liquid.h"
#include "ground/settle.h"
#include "support/test.h"

#include <string.h>

static struct ground ground;

START_TEST(released_materials_keep_their_numbers)
{
    static const char *const names[] = {"empty", "sand",    "soil",  "scree",
                                        "rock",  "bedrock", "water", "lava"};

    for (int number = 0; number < COUNT_OF(names); number++) {
        ck_assert_str_eq(material_name((enum material)number), names[number]);
        ck_assert_int_eq(material_row((enum material)number)->letter, ".socrbwl"[number]);
    }
}
END_TEST

START_TEST(files_can_tell_a_material_from_every_other)
{
    const struct material_row *row = material_row((enum material)_i);

    for (enum material other = 0; other < (enum material)_i; other++)
        ck_assert(strcmp(row->name, material_name(other)) != 0 &&
                  row->letter != material_row(other)->letter &&
                  row->colour != material_row(other)->colour);
}
END_TEST

START_TEST(a_row_gives_what_its_form_needs)
{
    const struct material_row *row = material_row((enum material)_i);

    ck_assert_int_eq(material_of_code(row->code), _i);
    if (row->form == FORM_RIGID)
        ck_assert(row->permanent || !material_is_rigid(row->crumbles_to));
    if (row->form == FORM_LIQUID)
        ck_assert(row->flow_period > 0 && FLOW_CYCLE % row->flow_period == 0 &&
                  row->level_period > 0 && FLOW_CYCLE % row->level_period == 0);
    if (row->quenched_by != EMPTY)
        ck_assert(material_is_liquid(row->quenched_by) && material_is_solid(row->hardens_to));
}
END_TEST

/* The stepper keeps one gate for each place. */
START_TEST(only_one_material_creeps_by_chance)
{
    int count = 0;

    for (enum material material = 0; material < MATERIALS; material++)
        count += material_row(material)->creep_chance % WHOLE_SHARE != 0;
    ck_assert_int_le(count, 1);
}
END_TEST

START_TEST(the_ground_gives_back_and_hashes_each_material_by_its_number)
{
    enum material material = (enum material)_i;
    enum { LEFT = 60, RIGHT = 200, ROW = 300 };
    uint32_t hash = FNV_OFFSET;
    uint8_t ids[GRID_WIDTH];

    ground = (struct ground){0};
    ground_set_box(&ground, LEFT, RIGHT, ROW, ROW, material);
    ck_assert_int_eq(ground_at(&ground, LEFT, ROW), material_is_solid(material) ? _i : EMPTY);
    ck_assert_int_eq(liquid_at(&ground, LEFT, ROW), material_is_liquid(material) ? _i : EMPTY);
    ground_read_row(&ground, ROW, ids);
    ck_assert(ids[LEFT - 1] == EMPTY && ids[LEFT] == material && ids[RIGHT] == material);
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++)
            hash = fnv_byte(hash, y == ROW && x >= LEFT && x <= RIGHT ? material : EMPTY);
    ck_assert_uint_eq(ground_checksum(&ground), hash);
}
END_TEST

START_TEST(a_memo_follows_a_ground_from_any_material_to_any_other)
{
    static struct checksum_memo memo;
    uint32_t state = 1;

    for (int i = 0; i < 200; i++) {
        int x = test_random(&state, GRID_WIDTH), y = test_random(&state, GRID_HEIGHT);

        if (i % 50 == 0)
            ground = (struct ground){0};
        ground_set_box(&ground, x - test_random(&state, 200), x + 20, y - test_random(&state, 90),
                       y + 20, (enum material)test_random(&state, MATERIALS));
        ck_assert_uint_eq(checksum_update(&memo, &ground), ground_checksum(&ground));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_memo_follows_a_ground_from_any_material_to_any_other);
    tcase_add_test(tests, released_materials_keep_their_numbers);
    tcase_add_loop_test(tests, files_can_tell_a_material_from_every_other, 0, MATERIALS);
    tcase_add_loop_test(tests, a_row_gives_what_its_form_needs, 0, MATERIALS);
    tcase_add_test(tests, only_one_material_creeps_by_chance);
    tcase_add_loop_test(tests, the_ground_gives_back_and_hashes_each_material_by_its_number, 0,
                        MATERIALS);
}
