/* neodeol(6) cannot fall behind the program. */
#include "support/test.h"

#include "base/text.h"
#include "format/builtin.h"
#include "format/settings.h"
#include "input/action.h"
#include "landscape/landscape.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_SIZE = 64 };

static char *read_manual(void)
{
    return test_read(test_source("man/neodeol.6"), NULL);
}

/* As a whole word, so that --turn is not taken for --turns. */
static bool mentions(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++)
        if (!isalnum((unsigned char)at[strlen(word)]) && at[strlen(word)] != '-')
            return true;
    return false;
}

#define assert_mentions(text, ...)                                                                 \
    do {                                                                                           \
        char wanted[4 * WORD_SIZE];                                                                \
        text_format(wanted, sizeof wanted, __VA_ARGS__);                                           \
        ck_assert_msg(mentions(text, wanted), "neodeol.6 lacks '%s' in:\n%.60s", wanted, text);    \
    } while (0)

static size_t section_length(const char *section)
{
    const char *end = section + 1;

    while (*end && strncmp(end, "\n.Ss", 4) != 0 && strncmp(end, "\n.Sh", 4) != 0)
        end++;
    return (size_t)(end - section);
}

static char *section_of(const char *manual, const char *subcommand)
{
    char heading[WORD_SIZE];

    text_format(heading, sizeof heading, "\n.Ss %s", subcommand);
    for (const char *at = manual; (at = strstr(at, heading)); at++)
        if (isspace((unsigned char)at[strlen(heading)]))
            return strndup(at, section_length(at));
    ck_abort_msg("neodeol.6 has no section for %s", subcommand);
    return NULL;
}

static int check_options(const char *manual, const char *subcommand)
{
    struct process help = test_run(subcommand, "--help");
    char *section = section_of(manual, subcommand), option[WORD_SIZE];
    int count = 0;

    ck_assert_int_eq(help.status, 0);
    for (const char *line = help.out; (line = strstr(line, "\n  -")); line++, count++) {
        ck_assert_int_eq(sscanf(strstr(line, "--"), "--%63s", option), 1);
        if (strcmp(option, "help") != 0)
            assert_mentions(section, " -%s", option);
    }
    free(section);
    test_process_free(&help);
    return count;
}

START_TEST(every_subcommand_has_a_section_with_all_its_options)
{
    struct process help = test_run("--help");
    char *manual = read_manual(), subcommand[WORD_SIZE];
    int options = 0;

    for (const char *line = help.out; (line = strstr(line, "\n  ")); line++)
        if (sscanf(line, " %63[a-z]", subcommand) == 1)
            options += check_options(manual, subcommand);
    ck_assert_int_gt(options, 60);
    ck_assert(strstr(help.out, "Playing:\n  play ") && !strstr(help.out, "referee"));
    check_options(manual, "relay");
    check_options(manual, "referee");
    free(manual);
    test_process_free(&help);
}
END_TEST

static void assert_fits_80_columns(struct process help)
{
    for (const char *line = help.out; *line; line += strcspn(line, "\n") + 1)
        ck_assert_msg(strcspn(line, "\n") <= 80, "too wide: %.80s", line);
    test_process_free(&help);
}

START_TEST(all_help_fits_80_columns)
{
    struct process help = test_run("--help");
    char subcommand[WORD_SIZE];

    for (const char *line = help.out; (line = strstr(line, "\n  ")); line++)
        if (sscanf(line, " %63[a-z]", subcommand) == 1)
            assert_fits_80_columns(test_run(subcommand, "--help"));
    assert_fits_80_columns(help);
}
END_TEST

START_TEST(every_command_of_admin_is_in_the_hosts_manual)
{
    struct process help = test_run("admin", "--help");
    char *manual = test_read(test_source("man/neodeol-host.7"), NULL), command[WORD_SIZE];
    const char *section = strstr(manual, ".Ss Looking after it");
    int count = 0;

    for (const char *line = help.out; (line = strstr(line, "\n  ")); line++)
        if (islower((unsigned char)line[3]) && sscanf(line, " %63[a-z]", command) == 1) {
            char first[2 * WORD_SIZE], later[2 * WORD_SIZE];

            text_format(first, sizeof first, ".It Cm %s", command);
            text_format(later, sizeof later, " , %s", command);
            ck_assert_msg(mentions(section, first) || mentions(section, later),
                          "neodeol-host.7 lacks admin %s", command);
            count++;
        }
    ck_assert_int_gt(count, 10);
    free(manual);
    test_process_free(&help);
}
END_TEST

START_TEST(every_action_is_listed_with_its_keys)
{
    char *manual = read_manual();

    for (enum action action = ACTION_NONE + 1; action < ACTIONS; action++) {
        char keys[WORD_SIZE] = "";

        for (const char *at = action_specs[action].keys; *at; at++) {
            const char *escape = *at == '\\'   ? "\\e"
                                 : *at == '"'  ? "\\(dq"
                                 : *at == '\'' ? "\\(aq"
                                 : *at == '|'  ? "\\(ba"
                                               : NULL;

            text_append(keys, sizeof keys, "%s", escape ? escape : (char[]){*at, '\0'});
        }
        assert_mentions(manual, ".It Ic %s Ta Li \"\\&%s\"", action_specs[action].name, keys);
    }
    free(manual);
}
END_TEST

START_TEST(every_setting_landscape_rule_set_and_opponent_is_there)
{
    char *manual = read_manual();

    for (enum setting setting = 0; setting < SETTINGS; setting++)
        assert_mentions(manual, ".It Ic %s", setting_name(setting));
    for (int i = 0; landscape_at(i); i++)
        assert_mentions(manual, "Cm %s", landscape_at(i)->name);
    for (int i = 0; builtin_at("rules", i); i++)
        assert_mentions(manual, "Cm %s", builtin_at("rules", i)->name);
    for (int i = 0; builtin_at("ai", i); i++)
        assert_mentions(manual, "Cm ai:%s", builtin_at("ai", i)->name);
    free(manual);
}
END_TEST

START_TEST(the_version_is_one_line)
{
    struct process process = test_run("--version");

    ck_assert_int_eq(process.status, 0);
    ck_assert_str_eq(process.out, "neodeol " PACKAGE_VERSION "\n");
    test_process_free(&process);
}
END_TEST

static const char *const misuses[][10] = {
    {"fly"},
    {"--fly"},
    {"play", "Ana"},
    {"play", "A", "B", "C", "D", "E", "F", "G"},
    {"play", "Ana", "ai:nobody"},
    {"play", "--rounds", "100", "Ana", "Bo"},
    {"play", "--seed", "-1", "Ana", "Bo"},
    {"play", "--rules", "chess", "Ana", "Bo"},
    {"play", "--teams", "1,1", "Ana", "Bo"},
    {"play", "Ana", "Bo", "--seed"},
    {"trace"},
    {"admin", "fly"},
};

START_TEST(a_usage_error_is_one_line_and_status_2)
{
    struct process process = test_run_with(NULL, misuses[_i]);

    ck_assert_int_eq(process.status, 2);
    ck_assert_str_eq(process.out, "");
    ck_assert_ptr_eq(strchr(process.err, '\n'), process.err + strlen(process.err) - 1);
    test_process_free(&process);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_subcommand_has_a_section_with_all_its_options);
    tcase_add_test(tests, all_help_fits_80_columns);
    tcase_add_test(tests, every_command_of_admin_is_in_the_hosts_manual);
    tcase_add_test(tests, every_action_is_listed_with_its_keys);
    tcase_add_test(tests, every_setting_landscape_rule_set_and_opponent_is_there);
    tcase_add_test(tests, the_version_is_one_line);
    tcase_add_loop_test(tests, a_usage_error_is_one_line_and_status_2, 0,
                        sizeof misuses / sizeof *misuses);
}
