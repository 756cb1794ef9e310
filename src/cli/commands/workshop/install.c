/* The subcommands `install` and `uninstall`. */
#include "base/text.h"
#include "base/translate.h"
#include "cli/commands/commands.h"
#include "game/own_files.h"
#include "game/packs.h"
#include "os/file.h"
#include "workshop/pack_listing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool check_pack(struct pack *pack, const char *path, struct error *error)
{
    struct problems problems = {0};

    if (!packs_open(pack, path)) {
        *error = pack->error;
        return false;
    }
    pack_file_check(pack->json, &problems);
    return problems_finish(&problems, error) || error_prefix(error, "%s", path);
}

/* Fails if the menus could not list a `pack`, once it has replaced `old`, which may be NULL. */
static bool check_room(const struct pack *pack, const struct pack *old, struct error *error)
{
    if (!old && packs_at(MAX_PACKS - 1))
        return error_set(error, _("%d packs are installed, which is the limit; uninstall one"),
                         MAX_PACKS);
    for (int i = 0; i < PACK_FOLDERS; i++) {
        size_t added = json_object_size(json_object_get(pack->json, pack_folders[i]));
        size_t removed = old ? json_object_size(json_object_get(old->json, pack_folders[i])) : 0;
        struct name_list list;

        own_files_list(&list, pack_folders[i]);
        if ((size_t)list.count + added > MAX_LISTED + removed)
            return error_set(error,
                             _("the menus list at most %1$d files of the kind \"%2$s\"; uninstall "
                               "a pack"),
                             MAX_LISTED, pack_folders[i]);
    }
    return true;
}

/* Copies the file of a `pack` into the user's data directory, in place of `old` if that is given.
 */
static bool store(const struct pack *pack, const struct pack *old, struct error *error)
{
    char path[PATH_SIZE];
    char *text = json_dumps(pack->json, JSON_COMPACT);

    if (old)
        text_format(path, sizeof path, "%s", old->path);

    bool stored = text && (old || packs_path(path, pack->label.name, error)) &&
                  file_make_parents(path, error) && file_replace(path, text, strlen(text), error);
    free(text);
    return stored;
}

static bool refuse_to_replace(const struct pack *pack, const struct pack *old, struct error *error)
{
    if (*old->label.version && *pack->label.version &&
        strcmp(old->label.version, pack->label.version) != 0)
        return error_set(error,
                         _("version %1$s of %2$s is installed; --force replaces it with version "
                           "%3$s"),
                         old->label.version, old->label.name, pack->label.version);
    return error_set(error, _("a different pack called %s is installed; --force replaces it"),
                     old->label.name);
}

/* Fails if the path of a new `pack` has a file already: a pack that was renamed by hand. */
static bool check_path(const struct pack *pack, struct error *error)
{
    char path[PATH_SIZE];

    return packs_path(path, pack->label.name, error) &&
           (access(path, F_OK) != 0 ||
            error_set(error, _("%s holds another pack; rename it or uninstall that"), path));
}

static bool install(const struct pack *pack, bool force, struct error *error)
{
    const struct pack *old = packs_named(pack->label.name);

    if (old && json_equal(old->json, pack->json) && !force) {
        text_print(stdout, _("%s is installed already.\n"), D_(pack->label.title));
        return true;
    }
    if (old && !force)
        return refuse_to_replace(pack, old, error);
    if ((!old && !check_path(pack, error)) || !check_room(pack, old, error) ||
        !store(pack, old, error))
        return false;
    text_print(stdout, old ? _("Updated %s. Try these:\n") : _("Installed %s. Try these:\n"),
               D_(pack->label.title));
    packs_forget();
    pack_listing_suggest(packs_named(pack->label.name), stdout);
    return true;
}

static int run_install(const struct args *args)
{
    struct pack pack;
    struct error error;
    bool installed = check_pack(&pack, args->operands[0], &error) &&
                     install(&pack, args_value(args, "force"), &error);

    json_decref(pack.json);
    return installed ? EXIT_SUCCESS : cli_fail(&error);
}

static int run_uninstall(const struct args *args)
{
    const struct pack *pack = packs_named(args->operands[0]);
    struct error error;

    if (!pack)
        cli_usage(args, _("no pack called '%s' is installed; neodeol show lists them"),
                  args->operands[0]);
    if (unlink(pack->path) != 0 && !file_error(&error, pack->path))
        return cli_fail(&error);
    text_print(stdout, _("Removed %s. Your replays and results stay.\n"), pack->label.name);
    return EXIT_SUCCESS;
}

const struct subcommand install_subcommand = {
    .name = "install",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("add a pack to the menus"),
    .options =
        (const struct option_spec[]){
            {"force", NULL, N_("replace the installed pack of the same name"), 0},
            {0},
        },
    .run = run_install,
};

const struct subcommand uninstall_subcommand = {
    .name = "uninstall",
    .operands = "PACK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("remove a pack"),
    .run = run_uninstall,
};
