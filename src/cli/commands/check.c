#include "cli/cli.h"

#include "base/text.h"
#include "format/fields.h"
#include "format/opponent.h"
#include "game/content.h"
#include "os/dirs.h"
#include "os/file.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

static struct rules *check_rules(json_t *json, const char *path, const char *shown,
                                 struct problems *problems)
{
    struct rules *rules = content_load_rules(json, path, problems);

    if (rules)
        printf("%s: ok: rule set %s, %d weapons, %d items, fingerprint %08" PRIX32 "\n", shown,
               rules->name, rules->weapon_count, rules->item_count, rules->fingerprint);
    return rules;
}

static void check_opponent(const json_t *json, const char *shown, const struct rules *rules,
                           struct problems *problems)
{
    struct tree *tree = opponent_load(json, problems);
    struct error doubt;

    if (!tree)
        return;
    printf("%s: ok: opponent%s%s\n", shown, *opponent_title(tree) ? " " : "", opponent_title(tree));
    if (rules && opponent_doubt(tree, rules, &doubt))
        fprintf(stderr, "%s: warning: %s\n", shown, doubt.text);
    opponent_free(tree);
}

/* An opponent is checked against the last rule set before it, which `rules` keeps. */
static bool check_file(const char *path, struct rules **rules)
{
    struct problems problems = {0};
    struct error error;
    char shown[PATH_SIZE];
    size_t size;
    char *text = file_read(path, MAX_RULE_BYTES, &size, &error);
    json_t *json = text ? fields_parse(path, text, size, &error) : NULL;

    free(text);
    if (!json) {
        cli_fail(&error);
        return false;
    }
    text_clean(shown, sizeof shown, path);
    if (opponent_recognise(json)) {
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
        fprintf(stderr, "%s: stopped after %d mistakes\n", shown, MAX_PROBLEMS);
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
    .summary = "list every mistake in a rule set's or an opponent's file",
    .run = run,
};
