/* Any text as a settings file: reading it does no harm, and a value set in it is read back. */
#include "base/memory.h"
#include "base/text.h"
#include "format/inifile.h"
#include "format/settings.h"
#include "input/bindings.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void visit(void *context, const struct ini_entry *entry)
{
    struct settings settings;
    struct binding binding;
    struct error error;
    enum setting setting;

    if (!entry->name)
        return;
    if (setting_find(entry->name, &setting, &error))
        setting_parse(&settings, setting, entry->value, &error);
    binding_parse(&binding, entry->value, &error);
    if (inifile_same(entry->name, "a") && (!*entry->section || inifile_same(entry->section, "s")))
        *(bool *)context = strcmp(entry->value, "set") == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool ready;
    char *text = memcpy(xcalloc(size + 1, 1), data, size);
    bool found = false;

    if (!ready)
        text_init();
    ready = true;

    char *changed = inifile_set(text, "s", &(struct ini_entry){0, "s", "a", "set"});
    inifile_read(changed, visit, &found);
    if (!found)
        abort();
    free(changed);
    free(text);
    return 0;
}
