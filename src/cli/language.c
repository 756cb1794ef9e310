#include "cli/language.h"

#include "app/prefs.h"
#include "base/translate.h"

#include <unistd.h>

void language_choose(bool utf8)
{
    struct mistakes ignored = {0};
    struct settings settings;
    struct bindings bindings;

    if (!utf8 || !isatty(STDOUT_FILENO) || !isatty(STDERR_FILENO))
        return;
    prefs_load(&settings, &bindings, &ignored);
    translate_choose(settings_language(&settings));
}
