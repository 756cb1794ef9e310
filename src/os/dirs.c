#include "os/dirs.h"

#include "base/translate.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *variable, *under_home;
} places[] = {
    [DIR_CONFIG] = {"XDG_CONFIG_HOME", "/.config"},
    [DIR_DATA] = {"XDG_DATA_HOME", "/.local/share"},
    [DIR_STATE] = {"XDG_STATE_HOME", "/.local/state"},
    [DIR_CACHE] = {"XDG_CACHE_HOME", "/.cache"},
};

bool dirs_path(char path[PATH_SIZE], enum user_dir dir, const char *relative, struct error *error)
{
    const char *base = getenv(places[dir].variable), *middle = "";

    if (!base || *base != '/') {
        base = getenv("HOME");
        middle = places[dir].under_home;
    }
    if (!base || !*base)
        return error_set(error, _("neither HOME nor %s is set"), places[dir].variable);
    if (snprintf(path, PATH_SIZE, "%s%s/neodeol/%s", base, middle, relative) >= PATH_SIZE)
        return error_set(error, _("%s: the path is too long"), relative);
    return true;
}
