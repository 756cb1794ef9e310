/* The screen only watches: however a match is shown, it is the match that was played. */
#include "support/sample.h"
#include "support/test.h"

#include "base/arith.h"
#include "screens/field/field.h"
#include "view/scene/tanks.h"

#include <stdlib.h>
#include <string.h>

enum { TURNS = 24, FRAME_MS = 40 };

static const struct style style = {.colours = 256, .utf8 = true};
static const struct rect sizes[] = {{0, 0, 80, 24}, {0, 0, 120, 35}, {0, 0, 200, 55}, {0, 0, 9, 3}};

static struct game *game;
static struct field field;
static struct canvas canvas;

static void begin(const char *rules, int landscape, int turns)
{
    game = wild_game(rules, landscape_at(landscape)->name, 5 + (uint32_t)landscape, turns);
    field_init(&field, game);
}

static void end(void)
{
    canvas_free(&canvas);
    field_free(&field);
    game_free(game);
}

static void draw(struct field *shown, struct rect size)
{
    canvas_reset(&canvas, size.width, size.height, &style);
    field_draw(shown, &canvas, size);
}

static bool next_shot(void)
{
    while (field.next < game->record_count)
        if (field_play(&field, field.next % 2))
            return true;
    return false;
}

START_TEST(at_any_pace_and_size_the_animation_ends_where_the_game_did)
{
    uint32_t state = (uint32_t)_i;

    begin("arsenal", _i, TURNS);
    while (next_shot()) {
        while (animation_busy(field.animation)) {
            int whim = test_random(&state, 30);

            if (whim == 0)
                animation_skip(field.animation);
            else if (whim == 1)
                animation_step(field.animation);
            else
                animation_advance(field.animation, test_random(&state, 600));
            field.display.zoom = (enum zoom)test_random(&state, ZOOMS);
            draw(&field, sizes[test_random(&state, COUNT_OF(sizes))]);
        }

        const struct record *shot = &game->records[field.next - 1];
        ck_assert_uint_eq(ground_checksum(&field.animation->match.ground), shot->checksum);
        ck_assert_uint_eq(match_state_hash(&field.animation->match), shot->state);
        for (int slot = 0; slot < game->header.seat_count; slot++)
            ck_assert_int_eq(field.animation->tanks[slot].tank.hp,
                             field.animation->match.tanks[slot].hp);
    }
    ck_assert_int_eq(field.animation->match.turn, TURNS);
    end();
}
END_TEST

START_TEST(a_launched_shell_waits_to_land_and_gives_way_to_another_shot)
{
    struct record shot = {.kind = &shot_record, .command = {.angle = 60, .power = 500}};
    struct error error;

    begin("standard", 0, 1);
    field_seek(&field, game->record_count);
    field_launch(&field, &shot.command);
    animation_advance(field.animation, 60000);
    animation_skip(field.animation);
    ck_assert_int_eq(field.animation->state, ANIMATION_FLIGHT);

    shot.command.power += 100 * _i;
    ck_assert(game_apply(game, &shot, &error));
    field_confirm(&field);
    ck_assert_int_eq(next_shot(), _i);
    animation_advance(field.animation, 0);
    animation_skip(field.animation);
    ck_assert(!animation_busy(field.animation));
    ck_assert_uint_eq(ground_checksum(&field.animation->match.ground),
                      ground_checksum(&game->match.ground));
    ck_assert_uint_eq(match_state_hash(&field.animation->match), match_state_hash(&game->match));
    end();
}
END_TEST

START_TEST(no_collapse_is_shown_for_more_than_four_seconds)
{
    int longest = 0;

    test_write("nukes.json", ENDLESS_NUKES);
    begin("nukes.json", 1, TURNS);
    while (next_shot()) {
        int collapsing = 0;

        for (; animation_busy(field.animation); animation_advance(field.animation, FRAME_MS))
            collapsing += FRAME_MS * (field.animation->state == ANIMATION_COLLAPSE);
        ck_assert_int_le(collapsing, 4000 + FRAME_MS);
        longest = max(longest, game_recap(game, field.animation->match.turn)->steps);
    }
    ck_assert_int_gt(longest, 3000);
    end();
}
END_TEST

START_TEST(a_seek_finds_the_ground_as_aged_as_watching_left_it)
{
    static const struct ground_age untouched;
    struct field sought;

    begin("standard", 1, 10);
    while (next_shot())
        while (animation_busy(field.animation))
            animation_advance(field.animation, FRAME_MS);
    field_init(&sought, game);
    field_seek(&sought, field.next);
    ck_assert_mem_ne(&field.animation->ground_age, &untouched, sizeof untouched);
    ck_assert_mem_eq(&field.animation->ground_age, &sought.animation->ground_age, sizeof untouched);
    field_free(&sought);
    end();
}
END_TEST

static const struct cell *cell_of_tank(int slot)
{
    const struct viewport *viewport = &field.display.viewport;
    struct dot dot = tanks_pivot(field.animation, viewport, slot);
    int column = viewport_column(viewport, dot), row = viewport_row(viewport, dot);

    return rect_has(viewport->rect, column, row) ? canvas_at(&canvas, column, row) : NULL;
}

START_TEST(the_scope_hides_no_tank)
{
    begin("standard", _i, 2 * TURNS);
    for (; next_shot(); animation_skip(field.animation)) {
        for (int slot = 0; slot < game->header.seat_count; slot++) {
            animation_clear_effects(field.animation);
            field.display.scope_folded = true;
            draw(&field, sizes[slot % 2]);
            if (!cell_of_tank(slot) || !field.animation->match.tanks[slot].alive)
                continue;

            struct cell bare = *cell_of_tank(slot);
            field.display.scope_folded = false;
            draw(&field, sizes[slot % 2]);
            ck_assert_int_eq(cell_of_tank(slot)->code, bare.code);
            ck_assert_int_eq(cell_of_tank(slot)->fg, bare.fg);
        }
    }
    end();
}
END_TEST

START_TEST(the_scope_holds_on_an_impact_and_then_lets_the_picture_rest)
{
    enum subject subject;

    begin("classic", 0, TURNS);
    while (next_shot()) {
        while (animation_busy(field.animation))
            animation_advance(field.animation, FRAME_MS);
        if (field.animation->turn.detonation_count == 0)
            continue;
        draw(&field, sizes[0]);
        animation_advance(field.animation,
                          fmax(field.animation->landed_at + 1399 - field.animation->now, 0));
        camera_close(field.animation, &canvas, sizes[0], 1, &subject);
        ck_assert(subject == SUBJECT_IMPACT ||
                  field.animation->now > field.animation->landed_at + 1400);
        animation_advance(field.animation, 7000);
        camera_close(field.animation, &canvas, sizes[0], 1, &subject);
        ck_assert(subject == SUBJECT_TANK && !display_moving(field.animation));
    }
    end();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, at_any_pace_and_size_the_animation_ends_where_the_game_did, 0, 4);
    tcase_add_loop_test(tests, a_launched_shell_waits_to_land_and_gives_way_to_another_shot, 0, 2);
    tcase_add_test(tests, no_collapse_is_shown_for_more_than_four_seconds);
    tcase_add_test(tests, a_seek_finds_the_ground_as_aged_as_watching_left_it);
    tcase_add_loop_test(tests, the_scope_hides_no_tank, 0, 4);
    tcase_add_test(tests, the_scope_holds_on_an_impact_and_then_lets_the_picture_rest);
}
