/* What is sent for a picture, decoded as a terminal would, is that picture. */
#include "base/arith.h"
#include "base/memory.h"
#include "canvas/picture.h"
#include "screens/field/field.h"
#include "support/sample.h"
#include "support/term/images.h"
#include "support/term/vterm.h"
#include "support/test.h"
#include "term/mosaic.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 192, HEIGHT = 108, OPAQUE = 0xFF };

static const struct style style = {.colours = TRUE_COLOURS, .utf8 = true, .pixels = true};
static struct canvas canvas;
static struct mosaic mosaic;
static struct vterm_display *terminal;
static const struct images *images;
static uint32_t pixels[WIDTH * HEIGHT];

static void open_terminal(int width, int height)
{
    terminal = vterm_display_new(width, height);
    images = vterm_display_images(terminal);
    canvas_reset(&canvas, width, height, &style);
}

/* Sends the canvas's pictures, and returns how many bytes that took. `whole` may be NULL. */
static size_t send(size_t budget, bool *whole)
{
    char *bytes;
    size_t size;
    FILE *out = open_memstream(&bytes, &size);
    bool all = mosaic_update(&mosaic, &canvas, budget, out);

    fclose(out);
    ck_assert_uint_eq(vterm_display_write(terminal, bytes, size), size);
    free(bytes);
    if (whole)
        *whole = all;
    return size;
}

static void close_terminal(void)
{
    canvas_reset(&canvas, canvas.width, canvas.height, &style);
    send(0, NULL);
    ck_assert_uint_eq(images->count, 0);
    vterm_display_free(terminal);
    canvas_free(&canvas);
}

/* Fills a rectangle of `pixels` at random, from `colours` colours. */
static void scribble(uint32_t *seed, struct rect rect, int colours)
{
    uint32_t first = (uint32_t)test_random(seed, TRUE_COLOURS);

    rect = rect_common(rect, (struct rect){0, 0, WIDTH, HEIGHT});
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            pixels[y * WIDTH + x] =
                (uint32_t)OPAQUE << 24 | (first + 0x9E3779u * (uint32_t)test_random(seed, colours));
}

static void lay(double block_width, int column, int row)
{
    struct rect view = {column, row, canvas.width, canvas.height};

    canvas_reset(&canvas, canvas.width, canvas.height, &style);
    picture_lay(&canvas, PICTURE_MAIN,
                (struct picture){pixels, WIDTH, HEIGHT, block_width, view, false, 0, 0});
}

static bool shows_main(int step)
{
    return images_show(images, &canvas, PICTURE_MAIN, step);
}

static const double block_widths[] = {12, 2, 4.8, 9.505};

START_TEST(changes_pans_and_panels_show_truly_in_bounded_memory)
{
    uint32_t seed = (uint32_t)_i + 1;
    int column = 0, row = 0;

    open_terminal(40, 12);
    scribble(&seed, (struct rect){0, 0, WIDTH, HEIGHT}, 1000);
    for (int frame = 0; frame < test_count(150); frame++) {
        int size = frame % 10 ? 6 : 60;

        for (int i = 0; i < 3; i++)
            scribble(&seed,
                     (struct rect){test_random(&seed, WIDTH), test_random(&seed, HEIGHT),
                                   1 + test_random(&seed, size), 1 + test_random(&seed, size)},
                     frame % 3 ? 4 : 1000);
        if (frame % 25 == 24) {
            column = test_random(&seed, 12) - 4;
            row = test_random(&seed, 6) - 3;
        }
        lay(block_widths[_i], column, row);
        for (int i = 0; i < frame % 3; i++)
            canvas_fill(&canvas, (struct rect){test_random(&seed, 20), test_random(&seed, 8), 9, 3},
                        pen_on(INK_TEXT, INK_PANEL), ' ');
        send(SIZE_MAX, NULL);
        ck_assert_msg(shows_main(frame % 10 == 9 ? 1 : 7), "frame %d differs", frame);
        ck_assert_uint_eq(send(SIZE_MAX, NULL), 0);
    }
    ck_assert_uint_le(images->most_memory, PANE_IMAGES * sizeof pixels * 11 / 10);
    close_terminal();
}
END_TEST

START_TEST(a_speck_costs_little_and_a_pan_sends_no_pixels_again)
{
    uint32_t seed = 1;

    open_terminal(16, 4);
    scribble(&seed, (struct rect){0, 0, WIDTH, HEIGHT}, 1000);
    lay(12, 0, 0);
    send(SIZE_MAX, NULL);
    scribble(&seed, (struct rect){30, 30, 1, 1}, 1);
    ck_assert(!shows_main(1));
    ck_assert_uint_lt(send(SIZE_MAX, NULL), 1600); /* one brick of noise */

    int sent = images->sent;
    lay(12, 3, 1);
    send(SIZE_MAX, NULL);
    ck_assert_int_eq(images->sent, sent);
    ck_assert(shows_main(1));
    close_terminal();
}
END_TEST

START_TEST(a_moving_picture_is_a_close_draft_and_comes_to_rest_exactly)
{
    uint32_t seed = 1;

    open_terminal(16, 4);
    for (int frame = 0; frame < 3; frame++) {
        scribble(&seed, (struct rect){0, 0, WIDTH, HEIGHT}, 1000);
        lay(12, 0, 0);
        canvas.pictures[PICTURE_MAIN].moving = true;
        send(SIZE_MAX, NULL);
        ck_assert(shows_main(1));
        ck_assert_uint_eq(send(SIZE_MAX, NULL), 0);
    }
    lay(12, 0, 0);
    ck_assert(!shows_main(1));
    send(SIZE_MAX, NULL);
    ck_assert(shows_main(1));
    close_terminal();
}
END_TEST

START_TEST(a_frame_keeps_to_its_budget_and_the_next_goes_on)
{
    uint32_t seed = 1;
    bool whole = false;
    int frames = 0;

    open_terminal(16, 4);
    scribble(&seed, (struct rect){0, 0, WIDTH, HEIGHT}, 1000);
    lay(12, 0, 0);
    while (!whole) {
        send(1000, &whole);
        ck_assert_int_eq(images->sent, ++frames);
    }
    ck_assert_int_gt(frames, 1);
    ck_assert(shows_main(1));
    close_terminal();
}
END_TEST

START_TEST(text_lets_a_picture_through_and_a_panel_hides_it)
{
    open_terminal(16, 4);
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = 0xFF102030;
    lay(12, 0, 0);
    canvas_text(&canvas, 1, 0, pen(INK_STRONG), "a");
    canvas_text(&canvas, 2, 0, pen_on(INK_TEXT, INK_PANEL), "b");
    send(SIZE_MAX, NULL);
    ck_assert_int_eq(images_colour(images, 1.5, 0.5), 0x102030);
    ck_assert_int_eq(images_colour(images, 2.5, 0.5), -1);

    int sent = images->sent;
    canvas_fill(&canvas, canvas_rect(&canvas), pen_on(INK_TEXT, INK_PANEL), ' ');
    send(SIZE_MAX, NULL);
    ck_assert_int_eq(images_colour(images, 1.5, 0.5), -1);
    lay(12, 0, 0);
    send(SIZE_MAX, NULL);
    ck_assert(shows_main(1) && images->sent == sent);
    close_terminal();
}
END_TEST

static const struct {
    int width, height;
    enum zoom zoom;
    bool scoped;
} views[] = {{80, 24, ZOOM_NONE, true}, {203, 55, ZOOM_NONE, false}, {80, 24, ZOOM_NEAREST, false}};

START_TEST(a_turn_shows_as_the_painter_paints_it)
{
    enum { KILLING_TURN = 4, FRAME_MS = 160 };
    struct game *game = sample_load();
    struct painter *painter = painter_new();
    struct field field;
    bool scoped = false;

    open_terminal(views[_i].width, views[_i].height);
    field_init(&field, game);
    field.display.zoom = views[_i].zoom;
    while (field.animation->match.turn < KILLING_TURN - 1)
        field_seek(&field, field.next + 1);
    field.animation->tanks[field.animation->match.active].tank.buried = true; /* opens the scope */
    ck_assert(field_play(&field, true));
    for (int64_t now = 0; display_moving(field.animation); now += FRAME_MS) {
        const struct picture *inset = &canvas.pictures[PICTURE_INSET];

        field_tick(&field, now);
        canvas_reset(&canvas, canvas.width, canvas.height, &style);
        field_draw(&field, &canvas, canvas_rect(&canvas));
        send(SIZE_MAX, NULL);

        const struct painting *painting =
            painter_paint(painter, field.animation, (struct painter_options){.aiming = true});
        for (int level = 0; level < PICTURE_LEVELS; level++)
            if (canvas.pictures[level].pixels)
                canvas.pictures[level].pixels = painting->pixels;
        if (canvas.pictures[PICTURE_MAIN].pixels)
            ck_assert_msg(shows_main(53), "the field differs at %d ms", (int)now);
        if (inset->pixels)
            ck_assert(images_show(images, &canvas, PICTURE_INSET, 1));
        scoped |= inset->pixels != NULL;
    }
    ck_assert(shows_main(3));
    ck_assert_int_eq(scoped, views[_i].scoped);
    close_terminal();
    field_free(&field);
    painter_free(painter);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, changes_pans_and_panels_show_truly_in_bounded_memory, 0,
                        COUNT_OF(block_widths));
    tcase_add_test(tests, a_speck_costs_little_and_a_pan_sends_no_pixels_again);
    tcase_add_test(tests, a_moving_picture_is_a_close_draft_and_comes_to_rest_exactly);
    tcase_add_test(tests, a_frame_keeps_to_its_budget_and_the_next_goes_on);
    tcase_add_test(tests, text_lets_a_picture_through_and_a_panel_hides_it);
    tcase_add_loop_test(tests, a_turn_shows_as_the_painter_paints_it, 0, COUNT_OF(views));
}
