/* The settings file, and the bindings that it changes. */
#include "app/prefs.h"
#include "base/arith.h"
#include "base/text.h"
#include "canvas/ink.h"
#include "os/file.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wctype.h>

#define FILE_NAME ".config/neodeol/settings.ini"

static struct settings settings;
static struct bindings bindings;
static struct mistakes mistakes;
static struct error error;

static void load(const char *text)
{
    ck_assert(file_replace(FILE_NAME, text, strlen(text), &error));
    prefs_load(&settings, &bindings, &mistakes);
}

static const char *keys_of(enum action action)
{
    static char text[BOUND_TEXT_SIZE];

    binding_format(text, &bindings.of[action], false);
    return text;
}

static void expect_file(const char *wanted)
{
    char *text = test_read(FILE_NAME, NULL);

    ck_assert_str_eq(text, wanted);
    free(text);
}

static const char *const spellings[] = {
    "[settings]\nname = Ana Lee\nglyphs = blocks\ncolours = 16\nspeed = 200\n"
    "reduced-motion = yes\n[keys]\ncharge = x F5\n",
    "\xEF\xBB\xBF[settings]\r\n\r\nname = Ana Lee\r\nglyphs = blocks\r\ncolours = 16\r\n"
    "speed = 200\r\nreduced-motion = yes\r\n[keys]\r\ncharge = x F5",
    "# mine\n  NAME:\"Ana Lee\"  \n\t Glyphs=Blocks ; for this font\n  colors = 16 # enough\n"
    "  [ Settings ]\n  speed = 200%\n  reduced_motion = TRUE\n[KEYS] ; mine\n  Charge = x, f5\n",
    "name = Ana Lee\rglyphs = blocks\rcolours = 16\rspeed = 200\rreduced motion = on\r[keys]\r"
    "charge = x F5\r",
};

START_TEST(a_file_reads_the_same_however_it_was_saved)
{
    load(spellings[_i]);
    ck_assert_msg(mistakes.count == 0, "%s", mistakes.first[0].text);
    ck_assert_str_eq(settings.name, "Ana Lee");
    ck_assert_int_eq(settings.glyphs, 1 + GLYPHS_BLOCKS);
    ck_assert_int_eq(settings.colours, COLOURS_16);
    ck_assert_int_eq(settings.speed, 200);
    ck_assert(settings.reduced_motion);
    ck_assert_str_eq(keys_of(ACTION_CHARGE), "x F5");
    ck_assert_str_eq(keys_of(ACTION_LOOK), "@");
}
END_TEST

START_TEST(each_mistake_has_its_line_and_the_rest_applies)
{
    static const char *const wanted[] = {
        "settings.ini:1: speed cannot be 'fast'; expected a percentage from 25 to 800",
        "settings.ini:2: expected 'name = value' or '[section]'",
        "settings.ini:3: 'glyph' is not a setting",
        "settings.ini:4: 'fire' belongs under [keys]",
        "settings.ini:5: the line is too long",
        "settings.ini:7: colours cannot be '?[2J'; expected auto, true, 256, 16, 8 or none",
        "settings.ini:8: format 2 is unknown",
        "settings.ini:9: expected 'name = value' or '[section]'",
        "settings.ini:11: 'Spcae' is not a key",
        "settings.ini:13: line 12 has already given F to fire",
        "settings.ini:14: 'dance' is not an action",
        "settings.ini:16: 'bell' is under [sound]",
    };
    char text[2048];

    text_format(text, sizeof text,
                "speed = fast\nnonsense\nglyph = ascii\nfire = x\nname = %0500d\nmouse = no\n"
                "colours = \033[2J\nformat = 2\n[keys\n[keys]\ncharge = Spcae\nfire = F\n"
                "mirror = F\ndance = d\n[sound]\nbell = no\n; %0500d\n",
                0, 0);
    load(text);
    ck_assert_int_eq(mistakes.count, COUNT_OF(wanted));
    for (int i = 0; i < COUNT_OF(wanted); i++)
        assert_contains(mistakes.first[i].text, wanted[i]);
    ck_assert(!settings.mouse);
    ck_assert_int_eq(settings.speed, 100);
    ck_assert_str_eq(keys_of(ACTION_FIRE), "F");
    ck_assert_str_eq(keys_of(ACTION_CHARGE), "Space");
}
END_TEST

START_TEST(a_file_that_cannot_be_read_is_named_and_left_alone)
{
    static const char utf16[] = "\xFF\xFEn\0a\0m\0e\0";
    size_t size;

    ck_assert(file_replace(FILE_NAME, utf16, sizeof utf16, &error));
    prefs_load(&settings, &bindings, &mistakes);
    assert_contains(mistakes.first[0].text, "save it as UTF-8");
    ck_assert(!prefs_save_setting(&settings, SETTING_SPEED, &error));
    free(test_read(FILE_NAME, &size));
    ck_assert_uint_eq(size, sizeof utf16);
}
END_TEST

START_TEST(saving_changes_one_value_and_nothing_else)
{
    load("; top\r\n[settings]\r\n  Speed=50   ; I like it slow\r\nbell = ; later\r\noops\r\n\r\n"
         "# my keys\r\n[keys]\r\nfire = F # big");
    settings.speed = 150;
    settings.bell = settings.mouse = false;
    ck_assert(prefs_save_setting(&settings, SETTING_SPEED, &error));
    ck_assert(prefs_save_setting(&settings, SETTING_BELL, &error));
    ck_assert(prefs_save_setting(&settings, SETTING_MOUSE, &error));

    struct bindings before = bindings;
    ck_assert(binding_parse(&bindings.of[ACTION_FIRE], "x # ;", &error));
    ck_assert(binding_parse(&bindings.of[ACTION_MIRROR], "none", &error));
    ck_assert(prefs_save_bindings(&before, &bindings, &error));
    expect_file("; top\r\n[settings]\r\n  Speed=150%   ; I like it slow\r\nbell = no ; later\r\n"
                "mouse = no\r\noops\r\n\r\n# my keys\r\n[keys]\r\nfire = x Hash Semicolon # big\r\n"
                "mirror = none\r\n");
}
END_TEST

START_TEST(saving_goes_through_a_link)
{
    struct stat info;

    load("");
    test_write("dotfile", "; mine\n");
    ck_assert(unlink(FILE_NAME) == 0 && symlink("../../dotfile", FILE_NAME) == 0);
    ck_assert(prefs_save_setting(&settings, SETTING_BELL, &error));
    ck_assert(lstat(FILE_NAME, &info) == 0 && S_ISLNK(info.st_mode));
    expect_file("; mine\n\n[settings]\nbell = yes\n");
}
END_TEST

START_TEST(whatever_is_saved_is_read_back)
{
    static const char keys[] = "\"#;=:,[]-+\\'xX";
    struct settings saved;
    uint32_t state = 7;

    prefs_load(&settings, &bindings, &mistakes);
    ck_assert(setting_parse(&settings, SETTING_NAME, "너덜 #1 %s \"x\"", &error));
    for (enum setting setting = 0; setting < SETTINGS; setting++) {
        setting_step(&settings, setting, -1);
        ck_assert(prefs_save_setting(&settings, setting, &error));
    }
    for (int round = 0; round < 40; round++) {
        struct bindings before = bindings;
        struct binding binding = {.count = 2};
        int first = test_random(&state, sizeof keys - 2);

        binding.keys[0].code = (uint32_t)keys[first];
        binding.keys[1] = (struct key){.code = (uint32_t)keys[first + 1],
                                       .mods = test_random(&state, 2) ? MOD_ALT : 0};
        bindings_set(&bindings, 1 + test_random(&state, ACTIONS - 1), &binding);
        ck_assert(prefs_save_bindings(&before, &bindings, &error));
    }

    struct bindings read_back;
    prefs_load(&saved, &read_back, &mistakes);
    ck_assert_msg(mistakes.count == 0, "%s", mistakes.first[0].text);
    ck_assert_mem_eq(&saved, &settings, sizeof saved);
    for (enum action action = ACTION_NONE + 1; action < ACTIONS; action++) {
        char text[BOUND_TEXT_SIZE];

        binding_format(text, &read_back.of[action], false);
        ck_assert_str_eq(text, keys_of(action));
    }
}
END_TEST

START_TEST(no_default_keys_clash)
{
    bindings_init(&bindings);
    for (enum action action = ACTION_NONE + 1; action < ACTIONS; action++) {
        struct binding binding;

        ck_assert_msg(binding_parse(&binding, action_specs[action].keys, &error), "%s", error.text);
        for (int i = 0; i < binding.count; i++)
            for (enum action other = ACTION_NONE + 1; other < ACTIONS; other++)
                if (bindings_clash(&bindings, action, other, &binding.keys[i]))
                    ck_abort_msg("%s and %s", action_specs[action].name, action_specs[other].name);
    }
}
END_TEST

/* Input methods hold letters back. The two that need Ctrl are in the help screen's menu. */
START_TEST(every_action_has_a_key_that_is_no_letter_and_needs_no_ctrl)
{
    bindings_init(&bindings);
    for (enum action action = ACTION_NONE + 1; action < ACTIONS; action++) {
        bool plain = action == ACTION_SUSPEND || action == ACTION_QUIT;

        for (int i = 0; i < bindings.of[action].count; i++) {
            const struct key *key = &bindings.of[action].keys[i];

            plain |= !iswalpha(key->code) && !(key->mods & (MOD_CTRL | MOD_ALT));
        }
        ck_assert_msg(plain, "%s has none", action_specs[action].name);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_file_reads_the_same_however_it_was_saved, 0, COUNT_OF(spellings));
    tcase_add_test(tests, each_mistake_has_its_line_and_the_rest_applies);
    tcase_add_test(tests, a_file_that_cannot_be_read_is_named_and_left_alone);
    tcase_add_test(tests, saving_changes_one_value_and_nothing_else);
    tcase_add_test(tests, saving_goes_through_a_link);
    tcase_add_test(tests, whatever_is_saved_is_read_back);
    tcase_add_test(tests, no_default_keys_clash);
    tcase_add_test(tests, every_action_has_a_key_that_is_no_letter_and_needs_no_ctrl);
}
