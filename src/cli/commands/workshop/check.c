#include "cli/cli.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/pack/pack_file.h"
#include "format/parse.h"
#include "os/file.h"
#include "workshop/file_check.h"

#include <limits.h>
#include <stdlib.h>

/* Prints what a `check` found in the file called `shown`, and empties its lists. */
static bool print_findings(struct file_check *check, const char *shown)
{
    bool is_right = check->mistakes.count == 0;

    if (is_right)
        text_print(stdout, _("%1$s: ok: %2$s\n"), shown, check->summary.text);
    fflush(stdout);
    for (size_t i = 0; i < check->warnings.count; i++)
        text_print(stderr, _("%1$s: warning: %2$s\n"), shown, check->warnings.list[i].text);
    for (size_t i = 0; i < check->mistakes.count; i++)
        fprintf(stderr, "%s: %s\n", shown, check->mistakes.list[i].text);
    if (check->mistakes.count == MAX_PROBLEMS)
        text_print(stderr, _("%1$s: stopped after %2$d mistakes\n"), shown, MAX_PROBLEMS);
    problems_clear(&check->warnings);
    problems_clear(&check->mistakes);
    return is_right;
}

/* Checks each file in one `folder` of a pack that loads, as if it stood alone. */
static bool check_packed(const json_t *pack, const char *folder, const char *shown)
{
    struct file_check check = {0};
    char inner[PATH_SIZE];
    const char *name;
    json_t *file;
    bool right = true;

    json_object_foreach (json_object_get(pack, folder), name, file) {
        json_t *whole = pack_file_copy(pack, folder, name);

        text_format(inner, sizeof inner, "%s: %s/%s", shown, folder, name);
        file_check(&check, whole, catalogue_kind_in(folder), NULL);
        right &= print_findings(&check, inner);
        json_decref(whole);
    }
    free(check.rules);
    return right;
}

static bool check_pack(const json_t *pack, const char *shown)
{
    struct file_check check = {0};
    struct pack_label label;
    bool right = true;

    if (pack_file_read(&label, pack, &check.mistakes)) {
        check.summary = pack_file_summary(pack);
        pack_file_check(pack, &check.mistakes);
    }
    for (int i = 0; i < PACK_FOLDERS && check.mistakes.count == 0; i++)
        right &= check_packed(pack, pack_folders[i], shown);
    return right && print_findings(&check, shown);
}

static bool check_file(struct file_check *check, const char *typed)
{
    struct error error;
    char path[PATH_SIZE], shown[PATH_SIZE];

    text_format(path, sizeof path, "%s", typed);
    file_find(path);
    text_clean(shown, sizeof shown, path);

    bool is_pack = pack_file_detect(path);
    json_t *json =
        is_pack ? parse_file(path, PACK_MAX_BYTES, &error) : catalogue_read(path, &error);
    if (!json) {
        cli_fail(&error);
        return false;
    }
    if (!is_pack)
        file_check(check, json, catalogue_kind(json), path);

    bool right = is_pack ? check_pack(json, shown) : print_findings(check, shown);
    json_decref(json);
    return right;
}

static int run(const struct args *args)
{
    struct file_check check = {0};
    int status = EXIT_SUCCESS;

    for (int i = 0; i < args->operand_count; i++)
        if (!check_file(&check, args->operands[i]))
            status = EXIT_FAILURE;
    free(check.rules);
    return status;
}

const struct subcommand check_subcommand = {
    .name = "check",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = N_("list every mistake in a rule set, an opponent, a map or a pack"),
    .run = run,
};
