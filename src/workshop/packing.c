#include "workshop/packing.h"

#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/pack/pack_file.h"
#include "format/parse.h"
#include "game/own_files.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/output_file.h"
#include "workshop/file_check.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_MAX_BYTES = 64 << 10 };

static const char label_file[] = "pack.json";

struct packing {
    json_t *pack;
    json_t *pictures; /* the names of the PNG files that maps are drawn from, as keys */
    struct problems *mistakes, *warnings;
};

static void report(struct problems *list, const char *path, const char *text)
{
    struct error error;

    error_set(&error, "%s: %s", path, text);
    problems_adopt(list, &error);
}

/* Moves the problems that were `found` in the file at `path` to a `list`. */
static void report_all(struct problems *list, const char *path, struct problems *found)
{
    for (size_t i = 0; i < found->count; i++)
        report(list, path, found->list[i].text);
    problems_clear(found);
}

static void add_file(struct packing *packing, const char *folder, const char *path)
{
    struct file_check check = {0};
    struct error error;
    json_t *files = json_object_get(packing->pack, folder), *file = catalogue_read(path, &error);
    const char *picture =
        json_string_value(json_object_get(json_object_get(file, "ground"), "picture"));
    enum file_kind kind = catalogue_kind(file);
    char stem[PATH_SIZE], name[PATH_SIZE];

    if (!file) {
        problems_adopt(packing->mistakes, &error);
        return;
    }
    if (picture)
        json_object_set_new(packing->pictures, text_fold(file_base_name(picture)).text,
                            json_true());
    file_stem(stem, sizeof stem, path);
    text_trim(name, sizeof name, stem);
    if (json_object_get(files, name))
        report(packing->mistakes, path, _("another file has this name too"));
    if (kind == FILE_MAP && catalogue_kind_in(folder) != FILE_MAP)
        problems_add(&check.mistakes, _("a map belongs in the folder maps"));
    else
        file_check(&check, file, catalogue_kind_in(folder), path);
    free(check.rules);
    json_object_set_new(files, name, file);
    report_all(packing->mistakes, path, &check.mistakes);
    report_all(packing->warnings, path, &check.warnings);
}

/* Adds the file at `path`, unless it is a picture that a map has taken in. Warns of a stray one. */
static void add_other(struct packing *packing, const char *folder, const char *path)
{
    bool is_picture = output_file_has_ending(path, ".png");

    if (is_picture && json_object_get(packing->pictures, text_fold(file_base_name(path)).text))
        return;
    if (strcmp(folder, "maps") == 0 &&
        (is_picture || (output_file_has_ending(path, ".txt") && own_file_is_text_art(path))))
        add_file(packing, folder, path);
    else
        report(packing->warnings, path, _("this is left out of the pack"));
}

/* Adds the files in the `directory` of that name under `top` to a `folder` of the pack. */
static void add_directory(struct packing *packing, const char *top, const char *directory,
                          const char *folder)
{
    char found[PATH_SIZE];
    struct folder_list files;
    struct error error;

    text_format(found, sizeof found, "%s/%s", top, directory);
    if (!file_find(found))
        return;
    if (!folder_list_read(&files, found) && !file_error(&error, found))
        problems_adopt(packing->mistakes, &error);

    /* The JSON files come first, since they say which pictures are no maps of their own. */
    for (int i = 0; i < files.count; i++)
        if (output_file_has_ending(files.paths[i], ".json"))
            add_file(packing, folder, files.paths[i]);
    for (int i = 0; i < files.count; i++)
        if (!output_file_has_ending(files.paths[i], ".json"))
            add_other(packing, folder, files.paths[i]);
    folder_list_free(&files);
}

/*
 * Has each puzzle whose rules are in the pack name them, so that they are there only once. Within a
 * pack a name means the pack's own rule set, so a built-in set that one hides is given by its ID.
 */
static void share_rules(json_t *pack)
{
    const char *map_name, *name;
    json_t *sets = json_object_get(pack, "rules"), *map, *rules;

    json_object_foreach (json_object_get(pack, "maps"), map_name, map) {
        json_t *goal = json_object_get(map, "puzzle");
        const char *builtin = json_string_value(json_object_get(goal, "rules"));

        if (builtin && json_object_get(sets, builtin) && builtin_find("rules", builtin))
            json_object_set_new(goal, "rules", json_string(builtin_find("rules", builtin)->id));
        json_object_foreach (sets, name, rules)
            if (json_equal(json_object_get(goal, "rules"), rules))
                json_object_set_new(goal, "rules", json_string(name));
    }
}

/* Puts first the maps that the label's member "puzzles" lists, in that order. */
static void order_maps(json_t *pack, struct members *label)
{
    const json_t *list = member_array(label, "puzzles", PACK_MAX_FILES);
    json_t *maps = json_object_get(pack, "maps"), *ordered = json_object(), *map;
    const char *key;

    for (size_t i = 0; i < json_array_size(list); i++) {
        size_t mark = problems_enter_key(label->problems, "puzzles");
        char name[TITLE_SIZE];
        bool found = false;

        problems_enter_index(label->problems, i);
        if (element_text(label->problems, json_array_get(list, i), name, sizeof name)) {
            json_object_foreach (maps, key, map)
                if (text_same(key, name) && json_object_get(map, "puzzle"))
                    found = json_object_set(ordered, key, map) == 0;
            if (!found)
                problems_add(label->problems, _("the folder maps has no puzzle \"%s\""), name);
        }
        problems_leave(label->problems, mark);
    }
    json_object_update_missing(ordered, maps);
    json_object_set_new(pack, "maps", ordered);
}

/* The folder's pack.json, with the folder's own name unless it has another; or NULL on failure. */
static json_t *read_label(const char *folder, const char *path, struct error *error)
{
    char found[PATH_SIZE], name[PATH_SIZE];
    char *real = realpath(folder, NULL);

    if (!real) {
        file_error(error, folder);
        return NULL;
    }
    text_trim(name, sizeof name, file_base_name(real));
    free(real);
    text_format(found, sizeof found, "%s", path);

    json_t *label = file_find(found) ? parse_file(found, LABEL_MAX_BYTES, error) : json_object();
    const char *given = json_string_value(json_object_get(label, "name"));

    if (given)
        text_trim(name, sizeof name, given);
    if (given || !json_object_get(label, "name"))
        json_object_set_new(label, "name", json_string(name));
    return label;
}

/* Returns a new pack that has the members of a `label` before the `files`. */
static json_t *add_label(json_t *files, json_t *label, struct problems *problems)
{
    struct members object = members_open(problems, label, 0);
    struct pack_label read;
    json_t *pack = json_pack("{s:i}", "pack", PACK_FORMAT);

    pack_file_read_label(&read, &object);
    order_maps(files, &object);
    members_close(&object);
    json_object_del(label, "puzzles");
    json_object_update(pack, label);
    json_object_update(pack, files);
    return pack;
}

json_t *packing_gather(const char *folder, struct problems *mistakes, struct problems *warnings)
{
    struct problems problems = {0};
    struct pack_label read;
    struct error error;
    char path[PATH_SIZE];

    text_format(path, sizeof path, "%s/%s", folder, label_file);

    json_t *label = read_label(folder, path, &error);
    if (!label) {
        problems_adopt(mistakes, &error);
        return NULL;
    }

    struct packing packing = {json_object(), json_object(), mistakes, warnings};
    for (int i = 0; i < PACK_FOLDERS; i++) {
        json_object_set_new(packing.pack, pack_folders[i], json_object());
        add_directory(&packing, folder, pack_folders[i], pack_folders[i]);
    }
    add_directory(&packing, folder, "puzzles", "maps");
    share_rules(packing.pack);

    json_t *pack = add_label(packing.pack, label, &problems);
    report_all(mistakes, path, &problems);
    if (mistakes->count == 0)
        pack_file_read(&read, pack, &problems);
    report_all(mistakes, folder, &problems);
    json_decref(packing.pack);
    json_decref(packing.pictures);
    json_decref(label);
    if (mistakes->count == 0)
        return pack;
    json_decref(pack);
    return NULL;
}
