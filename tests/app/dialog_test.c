/* Menus, dialogs and help, over a screen that only opens them and shows what they answered. */
#include "app/dialog.h"
#include "base/arith.h"
#include "base/text.h"
#include "screens/menus/help.h"
#include "support/term/pty.h"
#include "support/test.h"

static char answer[256] = "nothing";

static void note_choice(void *context, int value)
{
    (void)context;
    text_format(answer, sizeof answer, "chose %d", value);
}

static void note_yes(void *context)
{
    (void)context;
    text_format(answer, sizeof answer, "agreed");
}

static bool note_text(void *context, const char *text, struct error *error)
{
    (void)context;
    if (!*text)
        return error_set(error, "say something");
    text_format(answer, sizeof answer, "typed <%s>", text);
    return true;
}

static void open_page(struct app *app)
{
    char text[1024] = "";

    for (int i = 1; i <= 50; i++)
        text_append(text, sizeof text, "line %d.\n", i);
    dialog_page(app, "Page", text);
}

static void opener_key(struct screen *screen, const struct key *key, enum action action)
{
    static const struct choice fruit[] = {
        {"Apple", "red", 10, false}, {"Medlar", NULL, 20, true}, {"Quince", NULL, 30, false}};

    (void)action;
    if (key->code == '1')
        dialog_choose(screen->app, "Fruit", "Pick one.", fruit, COUNT_OF(fruit), 0, note_choice,
                      NULL);
    if (key->code == '2')
        dialog_confirm(screen->app, "Really?", "Do it", note_yes, NULL);
    if (key->code == '3' || key->code == '4')
        dialog_prompt(screen->app,
                      &(struct prompt){"Word", .secret = key->code == '4', .entered = note_text});
    if (key->code == '5')
        open_page(screen->app);
}

static void opener_draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    (void)screen, (void)now;
    canvas_printf(canvas, 0, 0, pen(INK_TEXT), "Answer: %s", answer);
}

static int run_opener(void)
{
    static const struct screen_ops ops = {opener_key, NULL, opener_draw, NULL};
    struct error error;
    struct app *app = app_new(true, help_toggle, &error);
    struct screen *opener = app_push(app, &ops, sizeof *opener);

    opener->keymaps = KEYMAP_BATTLE | KEYMAP_FIELD;
    opener->help = "A opener for trying dialogs.";
    return app_run(app);
}

static struct pty *start_opener(void)
{
    struct pty *pty = pty_run_with(&(struct pty_options){.program = run_opener}, NULL);

    pty_wait(pty, "Answer: nothing");
    return pty;
}

START_TEST(a_menu_works_by_arrows_vi_keys_and_mouse)
{
    struct pty *pty = start_opener();

    pty_press(pty, "1 Down Enter j Enter");
    pty_wait(pty, "chose 30");
    pty_press(pty, "1");
    pty_click_on(pty, "Apple");
    pty_wait(pty, "chose 10");
    pty_press(pty, "1 Up");
    pty_wait(pty, "› Quince");
    pty_type(pty, "\033[<64;1;1M");
    pty_wait(pty, "› Medlar");
    pty_type(pty, "\033");
    pty_wait_gone(pty, "Medlar");
    assert_contains(pty_text(pty), "chose 10");
    pty_quit(pty);
}
END_TEST

START_TEST(only_yes_confirms)
{
    struct pty *pty = start_opener();

    pty_press(pty, "2 n 2 Esc 2 Down Enter");
    pty_sync(pty);
    assert_contains(pty_text(pty), "nothing");
    pty_press(pty, "2 y");
    pty_wait(pty, "agreed");
    pty_quit(pty);
}
END_TEST

START_TEST(a_prompt_edits_by_characters_and_takes_a_paste_as_text)
{
    struct pty *pty = start_opener();

    pty_press(pty, "3 Enter");
    pty_wait(pty, "say something");
    pty_type(pty, "q?한e\u0301");
    pty_press(pty, "Backspace Left g End");
    pty_type(pty, "\033[200~ %s\r\003\033[201~!\r");
    pty_wait(pty, "typed <q?g한 %s!>");
    pty_type(pty, "4one two\027six");
    pty_wait(pty, "*******");
    ck_assert(!pty_shows(pty, "one"));
    pty_press(pty, "Enter");
    pty_wait(pty, "typed <one six>");
    pty_quit(pty);
}
END_TEST

START_TEST(a_page_scrolls)
{
    struct pty *pty = start_opener();

    pty_press(pty, "5");
    pty_wait(pty, "line 1.");
    ck_assert(!pty_shows(pty, "line 50."));
    pty_press(pty, "End");
    pty_wait(pty, "line 50.");
    pty_press(pty, "Enter");
    pty_wait_gone(pty, "line 50.");
    pty_quit(pty);
}
END_TEST

START_TEST(help_explains_the_screen_and_leads_to_the_settings)
{
    struct pty *pty = start_opener();

    pty_press(pty, "?");
    pty_wait(pty, "A opener for trying dialogs.");
    pty_wait(pty, "mirror the angle");
    pty_press(pty, "Tab Enter");
    pty_wait(pty, "Reduced motion");
    pty_click_on(pty, "Esc back");
    pty_wait_gone(pty, "Reduced motion");
    pty_press(pty, "?");
    pty_wait(pty, "mirror the angle");
    pty_press(pty, "?");
    pty_wait_gone(pty, "mirror the angle");
    pty_press(pty, "F1 Tab Up Enter");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    ck_assert_pstr_eq(pty_left_behind(pty), NULL);
    pty_free(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_menu_works_by_arrows_vi_keys_and_mouse);
    tcase_add_test(tests, only_yes_confirms);
    tcase_add_test(tests, a_prompt_edits_by_characters_and_takes_a_paste_as_text);
    tcase_add_test(tests, a_page_scrolls);
    tcase_add_test(tests, help_explains_the_screen_and_leads_to_the_settings);
}
