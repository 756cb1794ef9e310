#include "base/text.h"
#include "base/translate.h"
#include "cli/commands/commands.h"
#include "format/json_layout.h"
#include "format/pack/pack_file.h"
#include "os/output_file.h"
#include "workshop/packing.h"

#include <stdlib.h>
#include <string.h>

static bool write_pack(const json_t *pack, const char *path, enum if_exists if_exists,
                       struct error *error)
{
    struct output_file file;
    char *text = json_layout(pack);
    bool written = false;

    if (strlen(text) > PACK_MAX_BYTES) {
        error_set(error, _("%1$s: larger than the limit of %2$zu KiB"), path,
                  (size_t)PACK_MAX_BYTES / 1024);
    } else if (output_file_open(&file, path, PACK_ENDING, if_exists, error)) {
        fputs(text, file.stream);
        written = output_file_commit(&file, error);
    }
    free(text);
    return written;
}

static int run(const struct args *args)
{
    struct problems mistakes = {0}, warnings = {0};
    struct error error;
    char path[PATH_SIZE];
    json_t *pack = packing_gather(args->operands[0], &mistakes, &warnings);

    for (size_t i = 0; i < warnings.count; i++)
        text_print(stderr, _("warning: %s\n"), warnings.list[i].text);
    for (size_t i = 0; i < mistakes.count; i++)
        fprintf(stderr, "%s\n", mistakes.list[i].text);
    problems_finish(&warnings, &error);
    if (!problems_finish(&mistakes, &error))
        return EXIT_FAILURE;
    if (args_value(args, "output"))
        text_format(path, sizeof path, "%s", args_value(args, "output"));
    else
        text_format(path, sizeof path, "%s" PACK_ENDING,
                    json_string_value(json_object_get(pack, "name")));

    bool written =
        write_pack(pack, path,
                   args_value(args, "force") ? IF_EXISTS_REPLACE : IF_EXISTS_SUGGEST_FORCE, &error);
    if (written && strcmp(path, "-") != 0) {
        error_set(&error, "%s: %s", path, pack_file_summary(pack).text);
        puts(error.text);
    }
    json_decref(pack);
    return written ? EXIT_SUCCESS : cli_fail(&error);
}

const struct subcommand pack_subcommand = {
    .name = "pack",
    .operands = "FOLDER",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("make one file of a folder's rules, maps, puzzles and opponents"),
    .options =
        (const struct option_spec[]){
            {"output", "FILE", N_("the pack to write (default: its name, with .pack)"), 'o'},
            {"force", NULL, N_("replace the file to be written, if there is one"), 0},
            {0},
        },
    .run = run,
};
