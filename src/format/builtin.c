#include "format/builtin.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text_fold.h"
#include "format/json_layout.h"

#include <string.h>

static const struct builtin *find(const char *folder, const char *name, enum name_origin origin)
{
    const struct builtin *found = NULL;
    int newest = 0;

    for (const struct builtin *file = builtin_files; file->name; file++) {
        int edition = strcmp(file->folder, folder) == 0 ? edition_match(file->id, name, origin) : 0;

        if (edition > newest) {
            newest = edition;
            found = file;
        }
    }
    return found;
}

const struct builtin *builtin_find(const char *folder, const char *name)
{
    return find(folder, name, NAME_STORED);
}

const struct builtin *builtin_find_typed(const char *folder, const char *name)
{
    return find(folder, name, NAME_TYPED);
}

const struct builtin *builtin_at(const char *folder, int index)
{
    for (const struct builtin *file = builtin_files; file->name; file++)
        if (strcmp(file->folder, folder) == 0 && builtin_find_typed(folder, file->name) == file &&
            index-- == 0)
            return file;
    return NULL;
}

bool builtin_is_original(const char *folder, const char *name)
{
    static const struct {
        const char *folder, *name;
    } originals[] = {
        {"ai", "easy"},       {"ai", "hard"},       {"ai", "hussar"},      {"ai", "master"},
        {"ai", "miser"},      {"ai", "mole"},       {"ai", "mortar"},      {"ai", "normal"},
        {"rules", "arsenal"}, {"rules", "classic"}, {"rules", "standard"},
    };

    for (int i = 0; i < COUNT_OF(originals); i++)
        if (strcmp(originals[i].folder, folder) == 0 && text_same(originals[i].name, name))
            return true;
    return false;
}

static bool is_part_of(const struct builtin *part, const struct builtin *file)
{
    return strcmp(part->folder, file->id) == 0;
}

char *builtin_text(const struct builtin *file)
{
    const struct builtin *part = builtin_files;

    while (part->name && !is_part_of(part, file))
        part++;
    if (!part->name)
        return xstrdup(file->text);

    json_t *whole = builtin_parse(file);
    char *text = json_layout(whole);
    json_decref(whole);
    return text;
}

json_t *builtin_parse(const struct builtin *file)
{
    json_t *whole = file ? json_loadb(file->text, file->size, 0, NULL) : NULL;

    for (const struct builtin *part = builtin_files; whole && part->name; part++) {
        if (!is_part_of(part, file))
            continue;

        json_t *json = json_loadb(part->text, part->size, 0, NULL);
        json_object_update_recursive(whole, json);
        json_decref(json);
    }
    return whole;
}
