/* The painter's frames: what they show of the grid, and how little each repaints. */
#include "support/test.h"

#include "base/memory.h"
#include "ground/liquid.h"
#include "painter/painter.h"
#include "screens/field/field.h"
#include "support/sample.h"
#include "view/scene/scenery.h"

#include <stdlib.h>
#include <string.h>

enum { TURNS = 4, FRAME_BYTES = FIELD_PIXELS * sizeof(uint32_t) };

static const struct painter_options everything = {.gauges = true, .aiming = true};

static const char *const matches[][2] = {
    {"frontier", "lakes"}, {"arsenal", "caldera"}, {"standard", "dunes"}};

/* Shows the next moment of a game, a random time on. Returns false once the game has ended. */
static bool go_on(struct field *field, uint32_t *state)
{
    while (!animation_busy(field->animation)) {
        if (field->next == field->game->record_count)
            return false;
        field_play(field, true);
    }
    animation_advance(field->animation, 20 + test_random(state, 500));
    return true;
}

/* Copies into `copy` the rectangles that a painting says have changed, and no other pixel. */
static void copy_changes(uint32_t *copy, const struct painting *painting)
{
    for (int i = 0; i < painting->change_count; i++) {
        struct rect rect = painting->changes[i];

        for (int y = rect.y; y < rect.y + rect.height; y++)
            memcpy(&copy[y * GRID_WIDTH + rect.x], &painting->pixels[y * GRID_WIDTH + rect.x],
                   (size_t)rect.width * sizeof *copy);
    }
}

START_TEST(the_changes_add_up_to_the_frame_that_a_new_painter_paints)
{
    struct game *game = wild_game(matches[_i][0], matches[_i][1], 7, TURNS);
    struct painter *painter = painter_new();
    uint32_t *copy = xcalloc(1, FRAME_BYTES), state = 1;
    struct field field;
    int frames = 0;

    field_init(&field, game);
    do {
        copy_changes(copy, painter_paint(painter, field.animation, everything));
        if (frames++ % 3 == 0) {
            struct painter *fresh = painter_new();
            const uint32_t *whole = painter_paint(fresh, field.animation, everything)->pixels;

            ck_assert_msg(memcmp(copy, whole, FRAME_BYTES) == 0, "frame %d differs", frames);
            painter_free(fresh);
        }
    } while (go_on(&field, &state));
    ck_assert_int_gt(frames, 4 * TURNS);
    free(copy);
    painter_free(painter);
    field_free(&field);
    game_free(game);
}
END_TEST

START_TEST(a_field_at_rest_does_not_change_though_a_tank_smokes_by_a_fire)
{
    struct game *game = wild_game("frontier", "lakes", 7, 1);
    struct painter *painter = painter_new();
    struct field field;

    field_init(&field, game);
    field_seek(&field, game->record_count);

    struct animation *animation = field.animation;
    animation->match.tanks[0].hp = 1;
    ground_set_box(&animation->match.ground, 400, 500, 40, 50, BURNING_TIMBER);
    animation_refresh(animation);
    ck_assert_int_eq(painter_paint(painter, animation, everything)->change_count, TILES);
    for (int i = 0; i < 5; i++) {
        animation_advance(animation, 700);
        ck_assert_int_eq(painter_paint(painter, animation, everything)->change_count, 0);
    }

    animation->aim.angle = (animation->aim.angle + 300) % 1800;
    int turned = painter_paint(painter, animation, everything)->change_count;
    ck_assert(turned > 0 && turned <= 9);
    painter_free(painter);
    field_free(&field);
    game_free(game);
}
END_TEST

/* Whether `lit` is `plain`, or `plain` under a warm light, which adds more red than blue. */
static bool is_lit(uint32_t lit, uint32_t plain)
{
    int red = (int)(lit >> 16 & 0xFF) - (int)(plain >> 16 & 0xFF);
    int blue = (int)(lit & 0xFF) - (int)(plain & 0xFF);

    return blue >= 0 && (red >= blue || (lit >> 16 & 0xFF) == 0xFF);
}

/* The grounds of a match in motion are painted with nothing on them, and beside an empty grid. */
START_TEST(ground_is_painted_where_the_grid_has_it_and_nowhere_else)
{
    struct game *game = wild_game(matches[_i][0], matches[_i][1], 3, TURNS);
    struct painter *painter = painter_new(), *other = painter_new();
    struct field field, bare;
    uint32_t state = 2,
             wall = 0xFF000000 | (uint32_t)scenery_cave(&(struct style){.colours = TRUE_COLOURS});

    field_init(&field, game);
    field_init(&bare, game);
    bare.animation->match.ground = (struct ground){0};

    const uint32_t *backdrop = painter_paint(other, bare.animation, everything)->pixels;
    while (go_on(&field, &state)) {
        const struct ground *ground = &field.animation->match.ground;
        bool glows = liquid_volume(ground, LAVA) > 0;
        int invented = 0, missing = 0;
        struct blocks caves = {0};

        if (!scenery_is_underground(match_sky(&bare.animation->match)))
            caves_find(&caves, ground);
        bare.animation->match.ground = *ground;
        bare.animation->ground_age = field.animation->ground_age;

        const uint32_t *pixels = painter_paint(painter, bare.animation, everything)->pixels;
        for (int y = 0, i = 0; y < GRID_HEIGHT; y++) {
            uint8_t row[GRID_WIDTH];

            ground_read_row(ground, y, row);
            for (int x = 0; x < GRID_WIDTH; x++, i++) {
                uint32_t behind =
                    blocks_have(&caves, x / BLOCK_SIDE, y / BLOCK_SIDE) ? wall : backdrop[i];

                if (row[x] == EMPTY)
                    invented += glows ? !is_lit(pixels[i], behind) : pixels[i] != behind;
                else
                    missing += pixels[i] == behind;
            }
        }
        ck_assert_int_eq(invented, 0);
        ck_assert_int_lt(missing, 20); /* a cell may happen to have the colour behind it */
    }
    painter_free(painter);
    painter_free(other);
    field_free(&field);
    field_free(&bare);
    game_free(game);
}
END_TEST

START_TEST(each_class_has_a_shape_of_its_own)
{
    struct game *game = wild_game("frontier", "lakes", 7, 1);
    struct painter *painter = painter_new();
    struct field field;

    field_init(&field, game);
    field_seek(&field, game->record_count);
    ck_assert_int_gt(game->rules->class_count, 1);
    for (int one = 0; one < game->rules->class_count; one++) {
        for (int another = 0; another < one; another++) {
            field.animation->match.players[0].tank_class = one;
            painter_paint(painter, field.animation, everything);
            field.animation->match.players[0].tank_class = another;
            ck_assert_int_gt(painter_paint(painter, field.animation, everything)->change_count, 0);
        }
    }
    painter_free(painter);
    field_free(&field);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_changes_add_up_to_the_frame_that_a_new_painter_paints, 0,
                        COUNT_OF(matches));
    tcase_add_test(tests, a_field_at_rest_does_not_change_though_a_tank_smokes_by_a_fire);
    tcase_add_loop_test(tests, ground_is_painted_where_the_grid_has_it_and_nowhere_else, 0,
                        COUNT_OF(matches));
    tcase_add_test(tests, each_class_has_a_shape_of_its_own);
}
