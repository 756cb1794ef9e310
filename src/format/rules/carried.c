#include "format/rules/carried.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/translate.h"
#include "sim/weapon.h"

#include <inttypes.h>
#include <string.h>

enum { HASH_CHARACTERS = 9 }; /* a # and eight digits */

static void visit_names(json_t *json, bool is_top, carried_visitor *visit, void *context,
                        struct problems *problems)
{
    const char *key;
    size_t index;
    json_t *value;

    json_object_foreach (json, key, value) {
        bool is_name = json_is_string(value) && (!strcmp(key, "map") || !strcmp(key, "ai"));
        bool is_foreign = is_top && (!strcmp(key, "extends") || !strcmp(key, "carried") ||
                                     !strcmp(key, "translations"));

        if (is_foreign || !(is_name || json_is_object(value) || json_is_array(value)))
            continue;

        size_t mark = problems_enter_key(problems, key);
        if (is_name)
            visit(context, strcmp(key, "map") == 0 ? "maps" : "ai", value, problems);
        visit_names(value, false, visit, context, problems);
        problems_leave(problems, mark);
    }
    json_array_foreach (json, index, value) {
        size_t mark = problems_enter_index(problems, index);

        visit_names(value, false, visit, context, problems);
        problems_leave(problems, mark);
    }
}

void carried_visit_names(json_t *file, carried_visitor *visit, void *context,
                         struct problems *problems)
{
    visit_names(file, true, visit, context, problems);
}

static int hash_bytes(const char *bytes, size_t size, void *hash)
{
    *(uint32_t *)hash = fnv_bytes(*(uint32_t *)hash, bytes, size);
    return 0;
}

void carried_add(json_t *file, json_t *name, json_t *whole)
{
    const char *path = json_string_value(name), *slash = strrchr(path, '/');
    uint32_t hash = FNV_OFFSET;
    char key[KEY_SIZE];

    json_dump_callback(whole, hash_bytes, &hash, JSON_COMPACT | JSON_SORT_KEYS);
    text_trim(key, sizeof key - HASH_CHARACTERS, slash ? slash + 1 : path);
    key[strcspn(key, ".#")] = '\0';
    text_append(key, sizeof key, "#%08" PRIX32, hash);
    json_string_set(name, key);
    if (!json_is_object(json_object_get(file, "carried")))
        json_object_set_new(file, "carried", json_object());
    json_object_set(json_object_get(file, "carried"), key, whole);
}

bool carried_is_key(const char *name)
{
    size_t length = strlen(name);

    return length >= HASH_CHARACTERS && name[length - HASH_CHARACTERS] == '#' &&
           strspn(name + length - HASH_CHARACTERS + 1, "0123456789ABCDEF") == HASH_CHARACTERS - 1;
}

static void check_name(void *carried, const char *folder, json_t *name, struct problems *problems)
{
    const char *key = json_string_value(name);

    (void)folder;
    if (carried_is_key(key) && !json_is_object(json_object_get(carried, key)))
        problems_add(problems, _("this file does not carry \"%s\""), key);
}

void carried_check(const json_t *file, struct problems *problems)
{
    carried_visit_names((json_t *)file, check_name, json_object_get(file, "carried"), problems);
}

json_t *carried_find(const json_t *mod, const char *key)
{
    json_t *found = json_object_get(json_object_get(mod, "carried"), key);

    if (!found && json_is_object(mod))
        return carried_find(json_object_get(mod, "extends"), key);
    for (size_t i = 0; !found && i < json_array_size(mod); i++)
        found = carried_find(json_array_get(mod, i), key);
    return found;
}
