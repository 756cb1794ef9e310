/* The screens at 80 by 24, in the made-up language of lengthen.awk. */
#include "base/arith.h"
#include "base/text.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/term/duel.h"
#include "support/test.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 80, HEIGHT = 24, MAX_WORDS = 16, MAX_SCREENS = 24 };

/*
 * A step is the keys that lead to a screen. After * the screen has
 * text that scrolls, and after + a list whose chosen row is repeated whole. `data` has words that
 * are keys of files, which are never translated; with none, any may be. `lines` is how much of a
 * recorded expedition is in run.ndr.
 */
static const struct tour {
    const char *arguments[MAX_WORDS], *steps[MAX_SCREENS], *data;
    int lines;
} tours[] = {
    {{NULL},
     {"Down Down Enter", "+Esc Up Enter", "Enter", "Esc Down Down Enter", "Down", "Down Down Down",
      "Down Down", "End", "Esc Down Enter", "Down Enter", "Esc Esc Down Enter", "Tab", "Tab Right",
      "*Down Down Enter", "Esc Esc Down Enter"},
     "Neodeol normal hard easy",
     0},
    {{NULL}, {"Esc", "Esc End Enter", "Down", "Down", "Down"}, "", 0},
    {{NULL},
     {"End Enter End Enter", "PageDown", "PageDown", "PageDown", "PageDown", "End", "Enter"},
     NULL,
     0},
    {{"play", "--rules", "standard", "--seed", "1", "--no-shop", "Ann", "Ben"},
     {"", "Esc", "Esc b", "Esc p", "Esc x", "Esc :", "*Esc ?", "*PageDown", "*PageDown",
      "*PageDown", "*End", "Tab"},
     "",
     0},
    {{"play", "--seed", "1", "--rules", "frontier", "Ann", "Ben"},
     {"", "Down", "Down", "Down", "Enter", "Enter", "Down", "Down", "Down Down Down Down"},
     "",
     0},
    {{"play", "--seed", "1", "--mode", "conquest", "--classes", "scout,scout", "Ann", "Ben"},
     {"", "y"},
     "",
     0},
    {{"expedition", "--seed", "3", "--class", "scout"},
     {"", "Right", "Enter", "Right", "Right", "Right", "Down", "Right", "Tab", "Esc f", "Right",
      "Right", "Right"},
     "",
     0},
    {{"resume", "run.ndr"}, {""}, "", 10},
    {{"resume", "run.ndr"}, {"+"}, "", 19},
    {{"resume", "run.ndr"}, {""}, "", 38},
    {{"puzzle", "ledge"}, {""}, "", 0},
    {{"host", "--name", "Ann"}, {"", "Up", "Up"}, "neodeol join", 0},
    {{"edit", "--new", "map", "m.json"},
     {"", "Tab Tab Tab Tab", "Tab", "Esc", "Down Enter"},
     "json",
     0},
    {{"edit", "--new", "opponent", "o.json"}, {"", "Down Down", "+a", "+Esc w", "Esc n"}, NULL, 0},
    {{"replay"}, {"Space", "t"}, "normal", 0},
};

struct area {
    int left, top, right, bottom;
};

/* The innermost panel, since it may cover any part of what is behind it. */
static struct area area_in_front(struct pty *pty)
{
    for (int top = HEIGHT / 2; top >= 0; top--)
        for (int left = WIDTH / 2; left >= 0; left--)
            for (int odd = 0; odd < 4 && pty_cell(pty, left, top).code == L'╭'; odd++) {
                int right = WIDTH - 1 - left - odd % 2, bottom = HEIGHT - 1 - top - odd / 2;

                if (pty_cell(pty, right, bottom).code == L'╯')
                    return (struct area){left, top, right, bottom};
            }
    return (struct area){0, 0, WIDTH - 1, HEIGHT - 1};
}

/* Anything but a key's name, a player's, or part of a command or a path. */
static bool is_english(const char *word, const char *data)
{
    static const char others[] =
        "Enter Space Tab Shift Ctrl Semicolon PgUp Home Backspace Del Ana Ann Ben";

    return data && strlen(word) >= 3 && strpbrk(word, "aeiou") && !strstr(others, word) &&
           !strstr(data, word);
}

static const char *fault_of(struct pty *pty, const struct tour *tour, const char *step)
{
    struct area area = area_in_front(pty);
    static char word[WIDTH + 1];
    int open = 0;

    for (int y = area.top; y <= area.bottom; y++) {
        bool literal = false;
        size_t length = 0;

        for (int x = area.left; x <= area.right + 1; x++) {
            uint32_t code = x <= area.right ? pty_cell(pty, x, y).code : ' ';

            open += (code == L'«') - (code == L'»');
            literal |= code == '/' || code == '@';
            if (code == L'…' && *step != '+')
                return "a text is shortened";
            if (code < 0x80 && isalpha((int)code)) {
                word[length++] = (char)code;
                continue;
            }
            word[length] = '\0';
            length = 0;
            if (!literal && is_english(word, tour->data))
                return word;
        }
    }
    return open != 0 && !strspn(step, "*+") ? "a text is cut off or covered" : NULL;
}

static void write_run(int lines)
{
    char *text = test_read(test_source("tests/data/mode-expedition.ndr"), NULL), *end = text;

    for (int line = 0; line < max(lines, 1); line++)
        end = strchr(end, '\n') + 1;
    *end = '\0';
    test_write("run.ndr", text);
    file_swap("run.ndr", "\"ai\":\"8\",", "");
    file_swap("run.ndr", "Isolde", "Ann");
    free(text);
}

static void take_tour(const struct tour *tour)
{
    int faults = 0;

    setenv("LANGUAGE", "xx", 1);
    duel_settings("name = Ann\n");
    sample_store("1", 12);
    write_run(tour->lines);

    struct pty *pty = pty_start(&(struct pty_options){0}, tour->arguments);
    pty_wait(pty, "»");
    for (const char *const *step = tour->steps; *step; step++) {
        pty_press(pty, *step + strspn(*step, "*+"));
        pty_sync(pty);

        const char *fault = fault_of(pty, tour, *step);
        if (fault)
            fprintf(stderr, "After \"%s\": %s\n%s", *step, fault, pty_text(pty));
        faults += fault != NULL;
    }
    pty_quit(pty);
    ck_assert_int_eq(faults, 0);
}

START_TEST(a_longer_language_fits_and_no_text_is_unmarked)
{
    char binary[4096];

    text_format(binary, sizeof binary, "%.*s/tests/neodeol-long",
                (int)(strrchr(test_binary(), '/') - test_binary()), test_binary());
    setenv("NEODEOL_BINARY", binary, 1);
    take_tour(&tours[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_loop_test(tests, a_longer_language_fits_and_no_text_is_unmarked, 0, COUNT_OF(tours));
}
