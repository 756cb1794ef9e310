#include "format/builtin.h"

#include <string.h>
#include <strings.h>

const struct builtin *builtin_find(const char *folder, const char *name)
{
    for (const struct builtin *file = builtin_files; file->name; file++)
        if (strcmp(file->folder, folder) == 0 && strcasecmp(file->name, name) == 0)
            return file;
    return NULL;
}

const struct builtin *builtin_at(const char *folder, int index)
{
    for (const struct builtin *file = builtin_files; file->name; file++)
        if (strcmp(file->folder, folder) == 0 && index-- == 0)
            return file;
    return NULL;
}
