/* Colour, labels, the scope and the marks of look mode, on a canvas. */
#include "base/arith.h"
#include "base/memory.h"
#include "canvas/colour.h"
#include "canvas/paint.h"
#include "game/computers.h"
#include "modes/puzzle/puzzle.h"
#include "screens/field/field.h"
#include "support/test.h"
#include "view/label.h"
#include "view/scene/scenery.h"
#include "view/scene/scope.h"
#include "view/scene/tanks.h"

#include <stdlib.h>

static struct game *open_puzzle(const char *name)
{
    struct header header;
    struct error error;

    header_init(&header);
    puzzle_find(&header, name, &error);
    struct game *game = puzzle_game(&header, "Ana", &error);

    header_free(&header);
    return game;
}

static const struct style styles[] = {{.colours = TRUE_COLOURS, .utf8 = true},
                                      {.colours = PALETTE_COLOURS, .utf8 = true}};

START_TEST(every_sky_and_material_has_its_own_colour)
{
    const struct style *style = &styles[_i];

    for (enum sky a = SKY_DUSK; a < SKIES; a++)
        for (enum sky b = SKY_DUSK; b < a; b++)
            ck_assert_int_ne(scenery_backdrop(style, a, BACKDROP_SKY, 1),
                             scenery_backdrop(style, b, BACKDROP_SKY, 1));
    for (enum material a = SAND; a < MATERIALS; a++) {
        for (enum material b = SAND; b < a; b++)
            ck_assert_int_ne(scenery_body(style, a, SHADE_INSIDE, 0),
                             scenery_body(style, b, SHADE_INSIDE, 0));
        ck_assert(colour_contrast(colour_rgb(scenery_body(style, a, SHADE_INSIDE, 1)), 0) <
                  colour_contrast(colour_rgb(scenery_body(style, a, SHADE_INSIDE, 0)), 0));
    }
}
END_TEST

START_TEST(labels_never_run_together)
{
    struct canvas canvas = {0};

    canvas_reset(&canvas, 30, 6, &styles[0]);
    struct viewport viewport = {&canvas, canvas_rect(&canvas), {0, 0}, .scale = 1};

    label_write(&viewport, viewport_middle_dot(&viewport, 10, 3), pen(INK_BAD), "-1 fall");
    label_write(&viewport, viewport_middle_dot(&viewport, 12, 3), pen(INK_BAD), "-20");
    ck_assert_int_eq(canvas_at(&canvas, 13, 3)->code, 'l');
    ck_assert_int_eq(canvas_at(&canvas, 14, 3)->code, ' ');
    ck_assert_int_eq(canvas_at(&canvas, 11, 2)->code + canvas_at(&canvas, 15, 3)->code, '-' + ' ');
    canvas_free(&canvas);
}
END_TEST

START_TEST(allies_share_a_colour)
{
    struct game *game = open_puzzle("friend");
    struct style style = styles[0];

    player_style_use_teams(&style, &game->match);
    ck_assert_int_eq(ink_colour(&style, player_style_ink(0)),
                     ink_colour(&style, player_style_ink(2)));
    ck_assert_int_ne(ink_colour(&style, player_style_ink(0)),
                     ink_colour(&style, player_style_ink(1)));
    game_free(game);
}
END_TEST

static bool covers(const struct viewport *viewport, struct rect rect, struct place place)
{
    struct dot dot = viewport_dot(viewport, place);

    return rect_has(rect, viewport_column(viewport, dot), viewport_row(viewport, dot));
}

/* Returns whether the scope is open. */
static bool check_scope(struct field *field, struct canvas *canvas)
{
    const struct animation *animation = field->animation;
    struct rect scope;

    canvas_reset(canvas, 80, 24, &styles[1]);
    field_draw(field, canvas, canvas_rect(canvas));
    if (!scope_place(animation, &field->display.viewport, &field->display.scope_corner, &scope))
        return false;
    for (int slot = 0; slot < animation->match.setup.player_count; slot++)
        ck_assert(!covers(&field->display.viewport, scope, animation->tanks[slot].at));
    for (int i = 0; i < animation->turn.detonation_count && animation_fired(animation); i++)
        ck_assert(
            !covers(&field->display.viewport, scope, place_of(animation->turn.detonations[i].at)));
    return true;
}

START_TEST(the_scope_opens_seldom_and_keeps_off_the_fight)
{
    struct computers *computers = computers_new();
    struct canvas canvas = {0};
    struct header header;
    struct record record;
    struct field field;
    struct error error;
    int frames = 0, open = 0;

    header_init(&header);
    header.seat_count = header.rounds = 2;
    content_builtin_opponent(&header.seats[0], "normal");
    content_builtin_opponent(&header.seats[1], "normal");
    struct game *game = game_new(&header, &error);

    while (game->match.phase != PHASE_OVER)
        if (computers_tick(computers, game, &record))
            game_apply(game, &record, &error);
    field_init(&field, game);
    field.display.scope_folded = true; /* so that the canvas has the bare field */
    while (field.next < game->record_count) {
        for (field_play(&field, true); animation_busy(field.animation); frames++) {
            animation_advance(field.animation, 150);
            open += check_scope(&field, &canvas);
        }
    }
    ck_assert_int_gt(open, 0);
    ck_assert_int_lt(open, frames / 2);
    field_free(&field);
    canvas_free(&canvas);
    computers_free(computers);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_sky_and_material_has_its_own_colour, 0, COUNT_OF(styles));
    tcase_add_test(tests, labels_never_run_together);
    tcase_add_test(tests, allies_share_a_colour);
    tcase_add_test(tests, the_scope_opens_seldom_and_keeps_off_the_fight);
}
