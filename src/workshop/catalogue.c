#include "workshop/catalogue.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/json_layout.h"
#include "format/map/art.h"
#include "format/map/map_file.h"
#include "format/opponent.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "game/packs.h"
#include "game/roster.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum file_kind catalogue_kind(const json_t *json)
{
    if (map_file_recognise(json))
        return FILE_MAP;
    return opponent_recognise(json) ? FILE_OPPONENT : FILE_RULES;
}

enum file_kind catalogue_kind_in(const char *folder)
{
    return strcmp(folder, "maps") == 0 ? FILE_MAP
           : strcmp(folder, "ai") == 0 ? FILE_OPPONENT
                                       : FILE_RULES;
}

size_t catalogue_limit(enum file_kind kind)
{
    return kind == FILE_MAP        ? MAP_MAX_BYTES
           : kind == FILE_OPPONENT ? MAX_OPPONENT_BYTES
                                   : MAX_RULE_BYTES;
}

/* Maps and opponents both have a title, and may both have the other members listed here. */
static bool is_only_titled(const json_t *json)
{
    static const char *const shared[] = {"title", "format", "blurb", "translations"};
    size_t count = 0;

    for (int i = 0; i < COUNT_OF(shared); i++)
        count += json_object_get(json, shared[i]) != NULL;
    return json_object_get(json, "title") && count == json_object_size(json);
}

json_t *catalogue_read(const char *path, struct error *error)
{
    json_t *json = content_read_map(path, error);
    size_t limit = catalogue_limit(catalogue_kind(json));
    struct stat status;

    if (is_only_titled(json)) {
        json_decref(json);
        error_set(error,
                  _("%s: it could be a map or an opponent: a map needs \"ground\" or \"shapes\", "
                    "and an opponent \"turn\""),
                  path);
        return NULL;
    }
    if (!json || limit == MAP_MAX_BYTES || stat(path, &status) != 0 ||
        (size_t)status.st_size <= limit)
        return json;
    json_decref(json);
    error_set(error, _("%1$s: larger than the limit of %2$zu KiB"), path, limit / 1024);
    return NULL;
}

static const struct builtin *find_file(const char *name)
{
    static const char *const folders[] = {"rules", "maps", "puzzles", "ai", "structures"};
    const struct builtin *file = NULL;

    if (roster_opponent_name(name))
        return builtin_find_typed("ai", roster_opponent_name(name));
    for (int i = 0; i < COUNT_OF(folders) && !file; i++)
        file = builtin_find_typed(folders[i], name);
    return file;
}

/* Adds to a mod the projectiles that a part of a rule file names, and those that they name. */
static void add_projectiles(json_t *added, json_t *part, const json_t *projectiles)
{
    const char *key, *named = json_string_value(json_object_get(part, "projectile"));
    json_t *value, *projectile = named ? json_object_get(projectiles, named) : NULL;
    size_t index;

    if (projectile && !json_object_get(added, named)) {
        json_object_set(added, named, projectile);
        add_projectiles(added, projectile, projectiles);
    }
    json_object_foreach (part, key, value)
        add_projectiles(added, value, projectiles);
    json_array_foreach (part, index, value)
        add_projectiles(added, value, projectiles);
}

static json_t *mod_of_entry(const struct builtin *file, const json_t *rules, const char *table,
                            const char *name)
{
    const char *key;
    json_t *entry;

    json_object_foreach (json_object_get(rules, table), key, entry) {
        if (!text_same(key, name) || !json_is_object(entry))
            continue;
        json_t *mod = json_pack("{s:i, s:s, s:{s:O}}", "format", RULE_FILE_FORMAT, "extends",
                                file->id, table, key, entry);
        json_t *added = json_object(), *own = json_pack("[{s:s}, O]", "projectile", key, entry);

        add_projectiles(added, strcmp(table, "weapons") == 0 ? own : entry,
                        json_object_get(rules, "projectiles"));
        if (json_object_size(added) > 0)
            json_object_set(mod, "projectiles", added);
        json_decref(added);
        json_decref(own);
        return mod;
    }
    return NULL;
}

static json_t *find_entry(const char *name)
{
    static const char *const tables[] = {"classes", "weapons", "items"};
    json_t *mod = NULL;

    for (int i = 0; builtin_at("rules", i) && !mod; i++) {
        json_t *rules = builtin_parse(builtin_at("rules", i));

        rule_file_upgrade(rules);
        for (int table = 0; table < COUNT_OF(tables) && !mod; table++)
            mod = mod_of_entry(builtin_at("rules", i), rules, tables[table], name);
        json_decref(rules);
    }
    return mod;
}

static json_t *find_packed(const char *name)
{
    json_t *file = NULL;

    if (roster_opponent_name(name))
        return packs_copy("ai", roster_opponent_name(name));
    for (int i = 0; i < PACK_FOLDERS && !file; i++)
        file = packs_copy(pack_folders[i], name);
    return file;
}

char *catalogue_text(const char *name)
{
    const struct landscape *landscape = landscape_find(name, NAME_TYPED);

    if (find_file(name))
        return builtin_text(find_file(name));
    json_t *json = landscape ? json_pack("{s:i, s:s, s:s, s:{s:s, s:i}}", "format", MAP_FILE_FORMAT,
                                         "title", landscape->name, "blurb", landscape->blurb,
                                         "ground", "landscape", landscape->id, "seed", 1)
                             : find_entry(name);
    if (!json)
        json = find_packed(name);

    char *text = json ? json_layout(json) : NULL;

    json_decref(json);
    return text;
}

/* The level ground is painted, so that it is one piece with whatever land is painted next. */
static json_t *new_map(void)
{
    struct drawing *drawings = xcalloc(2, sizeof *drawings);

    drawing_box(&drawings[1], (struct spot){0, GRID_HEIGHT * 3 / 4}, GRID_WIDTH, GRID_HEIGHT / 4,
                (struct pigment){LAND, ANY_MATERIAL});
    json_t *painted = art_write_changes(&drawings[0], &drawings[1]);

    free(drawings);
    return json_pack("{s:i, s:o}", "format", MAP_FILE_FORMAT, "painted", painted);
}

json_t *catalogue_new(enum file_kind kind)
{
    if (kind == FILE_MAP)
        return new_map();
    return json_pack("{s:{s:i, s:i}, s:{s:[{s:s}, {s:s}]}, s:{s:[{s:s}, {s:s}, {s:s}, {s:s}]}}",
                     "error", "angle", 10, "power", 25, "shop", "selector", "do", "buy_weapon",
                     "do", "leave", "turn", "sequence", "do", "target", "do", "arm", "do", "aim",
                     "do", "fire");
}

json_t *catalogue_copy(const char *name, struct error *error)
{
    char *text = catalogue_text(name);
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;

    free(text);
    if (json && catalogue_kind(json) != FILE_RULES)
        return json;
    json_decref(json);
    error_set(error, _("no built-in map or opponent is called '%s'; neodeol show lists them"),
              name);
    return NULL;
}
