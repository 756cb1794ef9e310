/*
 * The canonical form of a rule file is the list of its plain values, each with its path, sorted by
 * key. So layout, looks and objects that say nothing make no difference. The keys of each table
 * follow in their own order, because that order numbers the entries. Distances count as the
 * simulation measures them, so a file has the same fingerprint in every format.
 */
#include "format/rules/parts.h"

#include "base/hash.h"
#include "base/memory.h"
#include "format/mode_format.h"
#include "format/rules/metres.h"

#include <stdlib.h>
#include <string.h>

/* The number of `tables`, from the first, that are hashed even where a file lacks them. */
enum { ORIGINAL_TABLES = 4 };

static const char *const tables[] = {"weapons",  "items",   "statuses", "projectiles", "skills",
                                     "upgrades", "classes", "objects",  "structures",  NULL};
static const char *const unhashed[] = {"format", "extends", "name",         "title", "blurb",
                                       "look",   "outline", "translations", NULL};

static bool listed(const char *const list[], const char *key)
{
    while (*list && strcmp(*list, key) != 0)
        list++;
    return *list;
}

bool rule_affects_play(const char *key)
{
    return !listed(unhashed, key);
}

bool rule_names_table(const char *key)
{
    for (int i = 0; mode_table[i]; i++)
        if (mode_format(mode_table[i])->tables && listed(mode_table[i]->format->tables, key))
            return true;
    return listed(tables, key);
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static uint32_t hash_value(uint32_t hash, uint32_t path, const json_t *json, bool is_table);

static uint32_t hash_object(uint32_t hash, uint32_t path, const json_t *object, bool is_table)
{
    const char **keys = xcalloc(json_object_size(object) + 1, sizeof *keys), *key;
    size_t count = 0;
    json_t *value;

    json_object_foreach ((json_t *)object, key, value)
        if (is_table || rule_affects_play(key))
            keys[count++] = key;
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < count; i++)
        hash = hash_value(hash, fnv_ended_text(path, keys[i]), json_object_get(object, keys[i]),
                          !is_table && rule_names_table(keys[i]));
    free(keys);
    return hash;
}

static uint32_t hash_value(uint32_t hash, uint32_t path, const json_t *json, bool is_table)
{
    if (json_is_object(json))
        return hash_object(hash, path, json, is_table);
    hash = fnv_word(hash, path);
    if (json_is_string(json))
        return fnv_ended_text(fnv_byte(hash, 's'), json_string_value(json));
    if (json_is_integer(json))
        return fnv_word(fnv_byte(hash, 'i'), (uint32_t)json_integer_value(json));
    if (!json_is_array(json))
        return fnv_byte(hash, json_is_null(json) ? 'n' : json_is_true(json) ? 't' : 'f');
    hash = fnv_byte(hash, 'a');
    for (size_t i = 0; i < json_array_size(json); i++)
        hash = hash_value(hash, fnv_word(path, (uint32_t)i), json_array_get(json, i), false);
    return hash;
}

/*
 * Hashes the keys of the tables in `names`, which may be NULL. The first `always` tables count even
 * where the file lacks them.
 */
static uint32_t hash_keys(uint32_t hash, const json_t *whole, const char *const names[], int always)
{
    const char *key;
    json_t *entry;

    for (int i = 0; names && names[i]; i++) {
        if (i >= always && !json_object_get(whole, names[i]))
            continue;
        json_object_foreach (json_object_get(whole, names[i]), key, entry)
            hash = fnv_ended_text(hash, key);
        hash = fnv_ended_text(hash, "");
    }
    return hash;
}

uint32_t rule_fingerprint(uint32_t hash, const json_t *file, const json_t *whole)
{
    json_t *in_steps = json_deep_copy(file);

    metres_to_steps(in_steps);
    hash = hash_object(hash, FNV_OFFSET, in_steps, false);
    json_decref(in_steps);
    hash = hash_keys(hash, whole, tables, ORIGINAL_TABLES);
    for (int i = 0; mode_table[i]; i++)
        hash = hash_keys(hash, whole, mode_format(mode_table[i])->tables, 0);
    return hash;
}
