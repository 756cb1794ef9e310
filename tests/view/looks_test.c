/* Glyphs, colours and scripts: the game can be read on whatever it is shown on. */
#include "base/arith.h"
#include "base/text.h"
#include "support/term/duel.h"
#include "support/test.h"

#include <ctype.h>
#include <stdlib.h>
#include <unistd.h>

enum { WIDTH = 80, HEIGHT = 24 };

static int count_cells(struct pty *pty, uint32_t first, uint32_t last)
{
    int count = 0;

    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        uint32_t code = pty_cell(pty, i % WIDTH, i / WIDTH).code;

        count += code >= first && code <= last;
    }
    return count;
}

static int count_braille(struct pty *pty)
{
    return count_cells(pty, 0x2800, 0x28FF);
}

START_TEST(without_utf8_it_is_pure_ascii_and_says_how_to_get_braille)
{
    setenv("LC_ALL", "C", 1);

    struct pty *pty = pty_run(DUEL, "너덜", "Zoë");
    pty_wait(pty, "LC_ALL=C.UTF-8");
    pty_press(pty, "F2 Enter");
    duel_expect_shots(pty, 1);
    pty_press(pty, "?");
    pty_wait(pty, "mirror the angle");
    pty_press(pty, "Tab Enter");
    pty_wait(pty, "no UTF-8 locale");
    for (const char *at = pty_output(pty); *at; at++)
        if (*at & 0x80)
            ck_abort_msg("not ASCII: %.8s", at);
    pty_quit(pty);
}
END_TEST

START_TEST(one_key_cycles_the_glyphs_and_the_choice_is_kept)
{
    struct pty *pty = duel_start(NULL);

    ck_assert_int_gt(count_braille(pty), 200);
    pty_press(pty, "F2 F2");
    pty_wait(pty, "Drawing in ASCII");
    ck_assert_int_eq(count_cells(pty, 0x80, UINT32_MAX), 0);
    pty_press(pty, "g");
    pty_wait(pty, "Drawing in braille");
    pty_press(pty, "g");
    pty_wait(pty, "Drawing in blocks");
    pty_quit(pty);

    unlink(DUEL_FILE);
    pty = duel_start(NULL);
    ck_assert_int_eq(count_braille(pty), 0);
    ck_assert_int_gt(count_cells(pty, 0x2580, 0x259F), 200);
    pty_quit(pty);
}
END_TEST

/* From 0 to 255, by xterm's palette. */
static int brightness(int colour)
{
    static const int first[] = {0,   61, 121, 182, 26,  84,  143, 229,
                                127, 76, 150, 226, 110, 105, 179, 255};
    static const int levels[] = {0, 95, 135, 175, 215, 255};

    if (colour < 16)
        return first[colour];
    if (colour >= 232)
        return 8 + 10 * (colour - 232);
    colour -= 16;
    return (30 * levels[colour / 36] + 59 * levels[colour / 6 % 6] + 11 * levels[colour % 6]) / 100;
}

static const struct palette {
    const char *term, *variable, *value;
    int colours;
    bool light;
} palettes[] = {
    {"xterm-256color", "LANG", "C.UTF-8", 256, false},
    {"xterm-256color", "LANG", "C.UTF-8", 256, true},
    {"xterm-256color", "NO_COLOR", "1", 0, false},
    {"xterm", "LANG", "C.UTF-8", 8, false},
    {"xterm", "COLORFGBG", "0;15", 8, true},
    {"rxvt-16color", "LANG", "C.UTF-8", 16, false},
    {"rxvt-16color", "COLORFGBG", "0;default;15", 16, true},
};

static void expect_legible(struct pty *pty, const struct palette *palette)
{
    enum { LEAST_CONTRAST = 50 };
    int paper = palette->light ? 255 : 0, on_paper = 0;

    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        struct pty_cell cell = pty_cell(pty, i % WIDTH, i / WIDTH);
        int fg = cell.fg < 0 ? 255 - paper : brightness(cell.fg);
        int bg = cell.bg < 0 ? paper : brightness(cell.bg);
        bool is_text = cell.code < 0x80 && isalnum((int)cell.code);

        on_paper += abs(bg - paper) < LEAST_CONTRAST;
        if (max(cell.fg, cell.bg) >= palette->colours || (is_text && abs(fg - bg) < LEAST_CONTRAST))
            ck_abort_msg("'%lc' at %d,%d is %d on %d", cell.code, i % WIDTH, i / WIDTH, cell.fg,
                         cell.bg);
    }
    ck_assert_int_gt(on_paper, WIDTH * HEIGHT / 3);
}

START_TEST(every_palette_keeps_to_its_colours_and_can_be_read)
{
    static const char *const shapes[] = {"● A", "■ B", "▲ C", "◆ D", "★ E", "✚ F"};
    const struct palette *palette = &palettes[_i];
    struct pty_options options = {.term = palette->term,
                                  .light = palette->light && palette->colours > 16};

    setenv(palette->variable, palette->value, 1);
    duel_settings(palette->colours == 16 ? "colours = 16\n" : "");

    struct pty *pty = pty_run_with(&options, DUEL, "A", "B", "C", "D", "E", "F");
    pty_wait(pty, "ANGLE");
    pty_sync(pty);
    for (int i = 0; i < COUNT_OF(shapes); i++)
        assert_contains(pty_text(pty), shapes[i]);
    expect_legible(pty, palette);
    pty_press(pty, "? Tab Enter");
    pty_wait(pty, "› Name");
    expect_legible(pty, palette);
    pty_quit(pty);
}
END_TEST

#define DECOMPOSED "e\u0301e\u0301e\u0301"

static const char *const names[] = {
    "너덜너덜",
    "砲兵",
    "😀🎉",
    DECOMPOSED,
    "q\u0301q\u0301q\u0301", /* which has no composed form */
    "가나다라마바사아자차카타파하가나다라마바사아자차카타파하",
    "x😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀",
};

START_TEST(names_in_any_script_keep_the_columns)
{
    static const char *const landmarks[] = {"WIND", "Round 1/5", "■ Bo"};
    struct pty *plain =
        pty_run("play", "--rules", "standard", "--seed", "1", "--no-shop", "Ana", "Bo");
    struct pty *pty = pty_run(DUEL, names[_i], "Bo");
    const char *shown = strcmp(names[_i], DECOMPOSED) == 0 ? "\u00E9\u00E9\u00E9" : names[_i];
    char start[32];

    pty_wait(plain, "ANGLE");
    pty_wait(pty, "ANGLE");
    text_format(start, sizeof start, "%.*s", (int)text_fit(shown, 4), shown);
    assert_contains(pty_text(pty), start);
    for (int i = 0; i < COUNT_OF(landmarks); i++) {
        int x, y, plain_x, plain_y;

        ck_assert(pty_find(plain, landmarks[i], &plain_x, &plain_y));
        ck_assert(pty_find(pty, landmarks[i], &x, &y));
        ck_assert_msg(x == plain_x && y == plain_y, "%s has moved", landmarks[i]);
    }
    ck_assert_int_eq(count_cells(pty, 0xFFFD, 0xFFFD), 0);
    pty_quit(plain);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, without_utf8_it_is_pure_ascii_and_says_how_to_get_braille);
    tcase_add_test(tests, one_key_cycles_the_glyphs_and_the_choice_is_kept);
    tcase_add_loop_test(tests, every_palette_keeps_to_its_colours_and_can_be_read, 0,
                        COUNT_OF(palettes));
    tcase_add_loop_test(tests, names_in_any_script_keep_the_columns, 0, COUNT_OF(names));
}
