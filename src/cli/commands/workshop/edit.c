#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "cli/commands/commands.h"
#include "game/content.h"
#include "game/own_files.h"
#include "os/dirs.h"
#include "os/file.h"
#include "os/output_file.h"
#include "os/png_file.h"
#include "screens/menus/help.h"
#include "screens/workshop/workshop.h"
#include "workshop/catalogue.h"
#include "workshop/recovery.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct option_spec options[] = {
    {"new", "KIND", N_("start a new file: map or opponent"), 0},
    {"from", "NAME", N_("start it as a copy of a built-in map or puzzle, or of ai:NAME"), 0},
    {0},
};

static json_t *start_new(const struct args *args, const char *path, struct error *error)
{
    const char *kind = args_value(args, "new"), *from = args_value(args, "from");
    enum file_kind wanted = kind && text_same(kind, "map") ? FILE_MAP : FILE_OPPONENT;

    if (kind && wanted == FILE_OPPONENT && !text_same(kind, "opponent"))
        cli_usage(args, _("--new takes map or opponent, not '%s'"), kind);
    if (access(path, F_OK) == 0) {
        error_set(error, _("%1$s: it exists already; to change it, leave out --%2$s"), path,
                  from ? "from" : "new");
        return NULL;
    }
    if (!output_file_check(path, ".json", IF_EXISTS_REFUSE, error))
        return NULL;
    json_t *json = from ? catalogue_copy(from, error) : catalogue_new(wanted);

    if (!json)
        cli_usage(args, "%s", error->text);
    if (kind && catalogue_kind(json) != wanted)
        cli_usage(args, wanted == FILE_MAP ? _("'%s' is no map") : _("'%s' is no opponent"), from);
    return json;
}

/* A PNG or a file of text art is never written to: its map gets a file beside it. */
static json_t *start_from_picture(char path[PATH_SIZE], struct error *error)
{
    char *ending = strrchr(path, '.');
    json_t *name = json_string(file_base_name(path));
    json_t *json = name ? content_read_map(path, error) : NULL;

    if (!name)
        error_set(error, _("%s: its name is not UTF-8"), path);
    json_decref(name);
    if (ending > file_base_name(path))
        *ending = '\0';
    text_append(path, PATH_SIZE, ".json");
    if (!json || access(path, F_OK) != 0)
        return json;
    json_decref(json);
    error_set(error,
              _("%s: a map made from that picture would have this name; edit that, or move it"),
              path);
    return NULL;
}

/* Text art under a name that ends in .json is edited in place, and saved as JSON. */
static bool is_text_art(const char *path)
{
    return own_file_is_text_art(path) && !output_file_has_ending(path, ".json");
}

/* A new file that was never saved starts anew, and its editor offers the changes. */
static json_t *start_from_recovery(const char *path, struct error *error)
{
    struct disk_version base;
    struct append_file file = {.fd = -1};
    json_t *copy = recovery_take(&file, path, &base),
           *json = copy ? catalogue_new(catalogue_kind(copy)) : NULL;

    append_file_close(&file);
    json_decref(copy);
    error_set(error, _("%s; to make it, add --new map or --new opponent"), error->text);
    return json;
}

static json_t *read_file(const struct args *args, char path[PATH_SIZE], struct error *error)
{
    if (args_value(args, "new") || args_value(args, "from"))
        return start_new(args, path, error);
    file_find(path);
    if (png_file_detect(path) || is_text_art(path))
        return start_from_picture(path, error);
    json_t *json = catalogue_read(path, error);

    if (access(path, F_OK) != 0)
        return start_from_recovery(path, error);
    if (!json || catalogue_kind(json) != FILE_RULES)
        return json;
    json_decref(json);
    error_set(error, _("%s: this is neither a map nor an opponent"), path);
    return NULL;
}

static int run(const struct args *args)
{
    char path[PATH_SIZE];
    struct error error;

    text_format(path, sizeof path, "%s", args->operands[0]);
    json_t *json = read_file(args, path, &error);
    struct app *app = json ? app_new(args->utf8, help_toggle, &error) : NULL;

    if (!app) {
        json_decref(json);
        return cli_fail(&error);
    }
    workshop_edit(app, path, json);
    return app_run(app);
}

const struct subcommand edit_subcommand = {
    .name = "edit",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("make or change a map, a puzzle or an opponent"),
    .options = options,
    .run = run,
};
