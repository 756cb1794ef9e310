#include "cli/cli.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/map/map_file.h"
#include "format/opponent.h"
#include "format/problems.h"
#include "game/content.h"
#include "game/map_warnings.h"
#include "os/dirs.h"
#include "os/file.h"
#include "workshop/catalogue.h"
#include "workshop/map_check.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

/* Prints the `warnings` about the file that is called `shown`, and frees them. */
static void print_warnings(const char *shown, struct problems *warnings)
{
    struct error ignored;

    fflush(stdout);
    for (size_t i = 0; i < warnings->count; i++)
        text_print(stderr, _("%1$s: warning: %2$s\n"), shown, warnings->list[i].text);
    problems_finish(warnings, &ignored);
}

static struct rules *check_rules(json_t *json, const char *path, const char *shown,
                                 struct problems *problems)
{
    struct problems warnings = {0};
    struct rules *rules = content_load_rules(json, path, problems, &warnings);

    if (rules)
        text_print(stdout,
                   _("%1$s: ok: rule set %2$s, %3$d weapons, %4$d items, fingerprint %5$08lX\n"),
                   shown, rules->name, rules->weapon_count, rules->item_count,
                   (unsigned long)rules->fingerprint);
    print_warnings(shown, &warnings);
    return rules;
}

static void check_opponent(const json_t *json, const char *shown, const struct rules *rules,
                           struct problems *problems)
{
    struct tree *tree = opponent_load(json, problems);
    struct error doubt;

    if (!tree)
        return;
    text_print(stdout, _("%1$s: ok: opponent%2$s%3$s\n"), shown, *opponent_title(tree) ? " " : "",
               D_(opponent_title(tree)));
    if (rules && opponent_warning(tree, rules, &doubt))
        text_print(stderr, _("%1$s: warning: %2$s\n"), shown, doubt.text);
    opponent_free(tree);
}

static void check_map(const json_t *json, const char *path, const char *shown,
                      struct problems *problems)
{
    struct problems warnings = {0};
    json_t *whole = json_deep_copy(json);

    map_warn_of_picture(content_take_in_picture(whole, path, problems).doubt, &warnings);
    struct map *map = problems->count ? NULL : map_file_load(whole, problems);

    if (map)
        map_check(map, whole, &warnings, problems);
    if (map && problems->count == 0)
        text_print(stdout, _("%1$s: ok: %2$s%3$s%4$s, %5$zu KiB packed\n"), shown,
                   map->goal.shots ? _("puzzle") : _("map"), *map->title ? " " : "", D_(map->title),
                   (json_dumpb(whole, NULL, 0, JSON_COMPACT) + 1023) / 1024);
    print_warnings(shown, &warnings);
    json_decref(whole);
    free(map);
}

/* An opponent is checked against the last rule set named before it, which `*rules` keeps. */
static bool check_file(const char *typed, struct rules **rules)
{
    struct problems problems = {0};
    struct error error;
    char path[PATH_SIZE], shown[PATH_SIZE];

    text_format(path, sizeof path, "%s", typed);
    file_find(path);

    json_t *json = catalogue_read(path, &error);

    if (!json) {
        cli_fail(&error);
        return false;
    }
    text_clean(shown, sizeof shown, path);
    if (catalogue_kind(json) == FILE_MAP) {
        check_map(json, path, shown, &problems);
    } else if (catalogue_kind(json) == FILE_OPPONENT) {
        check_opponent(json, shown, *rules, &problems);
    } else {
        free(*rules);
        *rules = check_rules(json, path, shown, &problems);
    }
    json_decref(json);
    fflush(stdout);
    for (size_t i = 0; i < problems.count; i++)
        fprintf(stderr, "%s: %s\n", shown, problems.list[i].text);
    if (problems.count == MAX_PROBLEMS)
        text_print(stderr, _("%1$s: stopped after %2$d mistakes\n"), shown, MAX_PROBLEMS);
    return problems_finish(&problems, &error);
}

static int run(const struct args *args)
{
    struct rules *rules = NULL;
    int status = EXIT_SUCCESS;

    for (int i = 0; i < args->operand_count; i++)
        if (!check_file(args->operands[i], &rules))
            status = EXIT_FAILURE;
    free(rules);
    return status;
}

const struct subcommand check_subcommand = {
    .name = "check",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = N_("list every mistake in the file of a rule set, an opponent or a map"),
    .run = run,
};
