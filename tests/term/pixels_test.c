/* The field in pixels, as a player meets it: the offer, the picture, a slow link and every way out.
 */
#include "base/arith.h"
#include "canvas/picture.h"
#include "screens/field/field.h"
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/term/images.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define OFFER "can show the field in pixels: press F2"

static const struct pty_options kitty = {.kitty = true, .graphics = true};

static struct pty *start_in_pixels(const struct pty_options *options)
{
    duel_settings("glyphs = pixels\nspeed = 800\n");
    return duel_start(options);
}

static bool has_images(struct pty *pty, const void *wanted)
{
    return (pty_images(pty)->count > 0) == *(const bool *)wanted;
}

static void wait_images(struct pty *pty, bool wanted)
{
    pty_wait_until(pty, has_images, &wanted, wanted ? "an image" : "the images to go");
}

/* The picture must show wherever the terminal's text has no background, and nowhere else. */
static bool shows_picture(struct pty *pty, const void *expected)
{
    const struct canvas *canvas = expected;

    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            struct pty_cell cell = pty_cell(pty, x, y);

            *canvas_at(canvas, x, y) = (struct cell){
                .fg = INK_PICTURE, .bg = cell.bg == -1 && !cell.reverse ? INK_PICTURE : INK_PANEL};
        }
    }
    return images_colour(pty_images(pty), 0, canvas->height / 2.0) != -1 &&
           images_show(pty_images(pty), canvas, PICTURE_MAIN, 11);
}

/* Waits until a terminal of the given size shows the painter's frame of the duel as it now stands.
 */
static void wait_painting(struct pty *pty, int width, int height)
{
    struct game *game = must_load(DUEL_FILE);
    struct canvas canvas = {0};
    struct field field;

    field_init(&field, game);
    field_seek(&field, game->record_count);
    canvas_reset(&canvas, width, height, &(struct style){.colours = 256, .pixels = true});
    field_draw(&field, &canvas, canvas_rect(&canvas));
    pty_wait_until(pty, shows_picture, &canvas, "the painter's frame");
    canvas_free(&canvas);
    field_free(&field);
    game_free(game);
}

static bool shows_full_braille(struct pty *pty)
{
    return pty_shows(pty, "⣿⣿⣿⣿");
}

START_TEST(a_battle_is_the_painters_frame_under_text_and_at_rest_sends_nothing)
{
    struct pty *pty = start_in_pixels(&kitty);
    int x, y;

    wait_painting(pty, 80, 24);
    ck_assert(pty_shows(pty, "Ana") && !shows_full_braille(pty) && !pty_shows(pty, OFFER));
    ck_assert_int_ne(images_colour(pty_images(pty), 40, 15), -1);

    pty_press(pty, "Esc");
    pty_wait(pty, "Leave");
    ck_assert(pty_find(pty, "Leave", &x, &y));
    ck_assert_int_eq(images_colour(pty_images(pty), x, y), -1);
    pty_press(pty, "Esc");
    pty_wait_gone(pty, "Leave");
    wait_painting(pty, 80, 24);

    size_t written = pty_traffic(pty).written;
    pty_pass(600);
    ck_assert_uint_eq(pty_traffic(pty).written, written);
    pty_quit(pty);
}
END_TEST

static bool is_charged(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty_shows(pty, "cancels") && duel_gauge(pty) >= 250;
}

START_TEST(the_mouse_aims_and_fires_over_the_picture)
{
    struct pty *pty = start_in_pixels(&kitty);

    wait_images(pty, true);
    pty_type(pty, ":90\r");
    pty_wait(pty, "ANGLE 90.0");
    pty_click(pty, 78, 8);
    pty_wait_gone(pty, "ANGLE 90.0");
    pty_type(pty, "\033[<0;79;9M");
    pty_wait_until(pty, is_charged, NULL, "a charge");
    pty_type(pty, "\033[<0;79;9m");
    duel_wait_shots(pty, 1);
    ck_assert_int_lt(duel_last("angle"), 900);
    pty_quit(pty);
}
END_TEST

START_TEST(the_title_and_a_replay_are_in_pixels_too)
{
    duel_settings("glyphs = pixels\nspeed = 800\n");
    sample_write("three.ndr", SAMPLE_LINES);

    struct pty *pty = _i ? pty_run_with(&kitty, "replay", "three.ndr") : pty_run_with(&kitty, NULL);
    wait_images(pty, true);
    pty_wait_gone(pty, "⣿⣿⣿⣿");
    pty_press(pty, "Ctrl-C");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_pstr_eq(pty_left_behind(pty), NULL);
    pty_free(pty);
}
END_TEST

START_TEST(pixels_are_offered_once_and_f2_goes_through_them)
{
    const struct pty_options options = {.name = "Konsole 23.08", .graphics = true};
    struct pty *pty = duel_start(&options);

    pty_wait(pty, OFFER);
    ck_assert(shows_full_braille(pty) && pty_images(pty)->sent == 0);
    pty_press(pty, "F2");
    pty_wait(pty, "Drawing in pixels");
    wait_images(pty, true);

    char *settings = test_read(SETTINGS_FILE, NULL);
    assert_contains(settings, "glyphs = pixels");
    free(settings);
    pty_press(pty, "F2");
    pty_wait(pty, "Drawing in blocks");
    wait_images(pty, false);
    pty_press(pty, "F2 F2");
    pty_wait(pty, "Drawing in braille");
    pty_quit(pty);

    pty = pty_run_with(&options, NULL);
    pty_wait(pty, "Quick match");
    for (int answers = 0; answers < 3; answers++)
        pty_sync(pty);
    ck_assert(strstr(pty_output(pty), "\033_G") && !strstr(pty_output(pty), "pixels"));
    pty_quit(pty);
}
END_TEST

static const struct {
    struct pty_options options;
    bool asked;
} plain_terminals[] = {
    {{0}, false},
    {{.mute = true}, false},
    {{.name = "tmux 3.3a", .term = "tmux-256color"}, false},
    {{.name = "XTerm(379)"}, true},
    {{.kitty = true}, true},
};

START_TEST(without_an_answer_the_setting_quietly_gives_braille)
{
    struct pty *pty = start_in_pixels(&plain_terminals[_i].options);

    pty_wait(pty, "⣿⣿⣿⣿");
    pty_press(pty, "F2");
    pty_wait(pty, "Drawing in blocks");
    pty_press(pty, "F2 F2");
    pty_wait(pty, "Drawing in braille");
    pty_press(pty, "F2");
    pty_wait(pty, "Drawing in blocks");
    pty_press(pty, "Ctrl-C");
    ck_assert_int_eq(pty_wait_exit(pty), 0);

    const char *query = strstr(pty_output(pty), "\033_");
    ck_assert_int_eq(query != NULL, plain_terminals[_i].asked);
    ck_assert(!(query && strstr(query + 1, "\033_")) && !strstr(pty_output(pty), "pixels"));
    pty_free(pty);
}
END_TEST

START_TEST(a_slow_link_falls_back_to_braille_and_says_why)
{
    enum { RATE = 16000 };
    struct pty *pty =
        start_in_pixels(&(struct pty_options){.kitty = true, .graphics = true, .rate = RATE});

    wait_images(pty, true);
    pty_wait(pty, "The link is too slow for pixels");
    pty_wait(pty, "⣿⣿⣿⣿");
    wait_images(pty, false);
    pty_press(pty, "F2");
    wait_images(pty, true);
    pty_quit(pty);
}
END_TEST

START_TEST(resizing_and_suspending_remove_the_pictures_and_bring_them_back)
{
    struct pty *pty = start_in_pixels(&kitty);

    wait_painting(pty, 80, 24);
    pty_resize(pty, 60, 20);
    pty_wait(pty, "Needs 80x24");
    wait_images(pty, false);
    pty_resize(pty, 131, 40);
    wait_painting(pty, 131, 40);
    pty_press(pty, "Ctrl-Z");
    pty_wait_stopped(pty);
    ck_assert_pstr_eq(pty_left_behind(pty), NULL);
    kill(pty_pid(pty), SIGCONT);
    wait_painting(pty, 131, 40);
    pty_quit(pty);
}
END_TEST

static const int endings[] = {SIGTERM, SIGSEGV, SIGABRT};

START_TEST(a_signal_or_a_crash_removes_the_pictures)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});

    struct pty *pty = start_in_pixels(&kitty);
    wait_painting(pty, 80, 24);
    kill(pty_pid(pty), endings[_i]);
    pty_wait_exit(pty);
    ck_assert_pstr_eq(pty_left_behind(pty), NULL);
    pty_free(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_battle_is_the_painters_frame_under_text_and_at_rest_sends_nothing);
    tcase_add_test(tests, the_mouse_aims_and_fires_over_the_picture);
    tcase_add_loop_test(tests, the_title_and_a_replay_are_in_pixels_too, 0, 2);
    tcase_add_test(tests, pixels_are_offered_once_and_f2_goes_through_them);
    tcase_add_loop_test(tests, without_an_answer_the_setting_quietly_gives_braille, 0,
                        COUNT_OF(plain_terminals));
    tcase_add_test(tests, a_slow_link_falls_back_to_braille_and_says_why);
    tcase_add_test(tests, resizing_and_suspending_remove_the_pictures_and_bring_them_back);
    tcase_add_loop_test(tests, a_signal_or_a_crash_removes_the_pictures, 0, COUNT_OF(endings));
}
