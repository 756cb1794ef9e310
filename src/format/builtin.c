#include "format/builtin.h"

#include "base/arith.h"

#include <string.h>
#include <strings.h>

static const struct builtin *find(const char *folder, const char *name, enum name_origin origin)
{
    const struct builtin *found = NULL;
    int newest = 0;

    for (const struct builtin *file = builtin_files; file->name; file++) {
        int edition = edition_match(file->id, name, origin);

        if (edition > newest && strcmp(file->folder, folder) == 0) {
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
        if (builtin_find_typed(folder, file->name) == file && index-- == 0)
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
        if (strcmp(originals[i].folder, folder) == 0 && strcasecmp(originals[i].name, name) == 0)
            return true;
    return false;
}

json_t *builtin_parse(const struct builtin *file)
{
    return file ? json_loadb(file->text, file->size, 0, NULL) : NULL;
}
