/* From a terminal's bytes to keys, with a clock of our own. */
#include "base/arith.h"
#include "base/text.h"
#include "os/clock.h"
#include "support/test.h"
#include "term/keyboard.h"

static struct keyboard *keyboard;

static void describe(char *out, size_t size, const struct input *input)
{
    static const char *const answers[] = {NULL,       "status", "kitty", "named",
                                          "graphics", "dark",   "light"};
    static const char *const others[] = {"mouse", "right", "wheel-up", "wheel-down", "unfocused"};
    static const char *const motions[] = {"", ":repeat", ":release"};
    const struct key *key = &input->key;
    char name[KEY_NAME_SIZE];

    if (input->kind != INPUT_KEY)
        text_format(name, sizeof name, "%s", answers[input->kind]);
    else if (key_on_keyboard(key))
        key_name(name, key, false);
    else
        text_format(name, sizeof name, "%s@%d,%d", others[key->code - K_MOUSE], key->x, key->y);
    text_append(out, size, "%s%s%s%s", *out ? " " : "", name, motions[key->motion],
                key->pasted ? ":pasted" : "");
}

/* What comes out by `now`, when these bytes go in then. */
static const char *feed(const char *bytes, int64_t now)
{
    static char heard[1024];
    struct input input;

    *heard = '\0';
    if (*bytes)
        keyboard_feed(keyboard, bytes, strlen(bytes), now);
    while (keyboard_next(keyboard, now, &input))
        describe(heard, sizeof heard, &input);
    return heard;
}

static const struct {
    const char *type, *bytes, *keys;
} samples[] = {
    {"xterm-256color", "a Z한\r\n\t\177\b", "a Space Z 한 Enter Enter Tab Backspace Backspace"},
    {"xterm-256color", "\003\014\032\033x", "Ctrl-C Ctrl-L Ctrl-Z Alt-x"},
    {"xterm-256color", "\033[A\033OB\033[1;2D\033[1;5C", "Up Down Shift-Left Ctrl-Right"},
    {"xterm-256color", "\033[H\033OF\033[3~\033[5~\033[Z", "Home End Delete PageUp Shift-Tab"},
    {"xterm-256color", "\033OP\033OQ\033[15~\033[24~", "F1 F2 F5 F12"},
    {"tmux-256color", "\033[1~\033[4~\033[6~", "Home End PageDown"},
    {"linux", "\033[[A\033[[B\033[1~", "F1 F2 Home"},
    {"vt100", "\033[D\033OC\033[11~", "Left Right F1"},
    {"xterm-256color", "\033 \033\033[A", "Esc Space Esc Up"},
    {"xterm-256color", "\033[<0;5;7M\033[<32;300;7M\033[<0;6;7m",
     "mouse@4,6 mouse@299,6:repeat mouse@5,6:release"},
    {"xterm-256color", "\033[<64;1;1M\033[<65;1;1M\033[<2;1;1M\033[<2;1;1m\033[<66;1;1M",
     "wheel-up@0,0 wheel-down@0,0 right@0,0"},
    {"screen", "\033[M %'\033[M#%'", "mouse@4,6 mouse@4,6:release"},
    {"xterm-256color", "\033[I\033[O", "unfocused@0,0"},
    {"xterm-256color", "\033[200~a \r\033[201~ ", "a:pasted Space:pasted Enter:pasted Space"},
    {"xterm-256color", "\033[0n\033[?0u\033[?62;4c\033P>|name\033\\", "status kitty named"},
    {"xterm-256color", "\033P>|tmux 3.3a\033\\\033_Gi=31;EINVAL:no\033\\a", "a"},
    {"xterm-256color", "\033_Gi=31;OK\033\\\033_x", "graphics Alt-_ x"},
    {"xterm-256color", "\033]11;rgb:fdfd/f6f6/e3e3\a\033]11;rgb:00/2b/36\033\\", "light dark"},
    /* The kitty protocol: motions, lock keys, Shift, bare modifiers, the keypad, Cyrillic. */
    {"xterm-256color", "\033[32;;32u\033[32;1:2;32u\033[32;1:3u",
     "Space Space:repeat Space:release"},
    {"xterm-256color", "\033[32;129:3u\033[1;193:2D\033[104;65;72u", "Space:release Left:repeat h"},
    {"xterm-256color", "\033[57441;2u\033[47:63;2;63u\033[47;2u\033[104;2u", "? ? H"},
    {"xterm-256color", "\033[27u\033[13u\033[9;2u\033[57414u\033[57400;129u",
     "Esc Enter Shift-Tab Enter 1"},
    {"xterm-256color", "\033[99;5u\033[1089::99;5u\033[97;9u\033[Q\033[13~", "Ctrl-C Ctrl-C F2 F3"},
    /* What crashes libtermkey, or is just wrong. */
    {"xterm-256color", "\033[ Da\033[2$Ab\033[99999999999999999999Ac", "a b c"},
    {"xterm-256color", "\377\200a\344b\033[1;\003", "a b Ctrl-C"},
};

START_TEST(bytes_make_the_same_keys_however_they_are_split)
{
    char heard[1024] = "";

    keyboard = keyboard_new(samples[_i].type);
    ck_assert_str_eq(feed(samples[_i].bytes, 0), samples[_i].keys);
    for (const char *at = samples[_i].bytes; *at; at++) {
        const char *keys = feed((char[]){*at, '\0'}, 0);

        text_append(heard, sizeof heard, "%s%s", *heard && *keys ? " " : "", keys);
    }
    ck_assert_str_eq(heard, samples[_i].keys);
    keyboard_free(keyboard);
}
END_TEST

START_TEST(a_lone_escape_acts_after_50_ms)
{
    keyboard = keyboard_new("xterm");
    ck_assert_str_eq(feed("\033", 1000), "");
    ck_assert_int_eq(keyboard_deadline(keyboard), 1050);
    ck_assert_str_eq(feed("", 1049), "");
    ck_assert_str_eq(feed("", 1050), "Esc");
    ck_assert_int_eq(keyboard_deadline(keyboard), CLOCK_NEVER);
    keyboard_free(keyboard);
}
END_TEST

START_TEST(the_rest_of_a_sequence_may_take_a_second)
{
    keyboard = keyboard_new("xterm");
    ck_assert_str_eq(feed("\033[", 1000), "");
    ck_assert_str_eq(feed("1;", 1500), "");
    ck_assert_str_eq(feed("", 1998), "");
    ck_assert_str_eq(feed("2D", 1999), "Shift-Left");
    ck_assert_str_eq(feed("\033[1;", 3000), "");
    ck_assert_str_eq(feed("", 4000), "");
    ck_assert_str_eq(feed("D", 4001), "D");
    keyboard_free(keyboard);
}
END_TEST

START_TEST(a_paste_that_never_ends_gives_the_keyboard_back)
{
    keyboard = keyboard_new("xterm");
    ck_assert_str_eq(feed("\033[200~a", 1000), "a:pasted");
    ck_assert_str_eq(feed("b", 2000), "b:pasted");
    ck_assert_str_eq(feed("c", 5000), "c");
    keyboard_free(keyboard);
}
END_TEST

START_TEST(noise_does_no_lasting_harm)
{
    static const char likely[] = "\033\033\033[[[O]P<?;;::0123456789 $~uMmAD\\\a";
    uint32_t state = 1;
    int64_t now = 0;

    keyboard = keyboard_new("xterm-256color");
    for (int round = 0; round < 20000; round++) {
        char bytes[32] = "";

        for (int i = test_random(&state, sizeof bytes - 1); i >= 0; i--)
            bytes[i] =
                (char)(test_random(&state, 8) ? likely[test_random(&state, sizeof likely - 1)]
                                              : test_random(&state, 255) + 1);
        feed(bytes, now += test_random(&state, 60));
    }
    feed("", now + 5000);
    ck_assert_str_eq(feed("\033[Ax", now + 5001), "Up x");
    keyboard_free(keyboard);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bytes_make_the_same_keys_however_they_are_split, 0,
                        COUNT_OF(samples));
    tcase_add_test(tests, a_lone_escape_acts_after_50_ms);
    tcase_add_test(tests, the_rest_of_a_sequence_may_take_a_second);
    tcase_add_test(tests, a_paste_that_never_ends_gives_the_keyboard_back);
    tcase_add_test(tests, noise_does_no_lasting_harm);
}
