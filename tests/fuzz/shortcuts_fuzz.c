/*
 * Any bytes as a table of shortcuts, and as one patch. A table that is read is written back as it
 * came, and a patch that is called safe stays within a match and out of its setup.
 */
#include "base/memory.h"
#include "history/patch.h"
#include "history/shortcuts.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_table(const uint8_t *data, size_t size)
{
    static struct shortcuts *shortcuts;
    size_t written;

    if (!shortcuts)
        shortcuts = shortcuts_new();

    bool read = shortcuts_read(shortcuts, data, size);
    unsigned char *bytes = shortcuts_write(shortcuts, SHORTCUTS_BUDGET, &written);

    if (read ? size <= SHORTCUTS_BUDGET && (written != size || memcmp(bytes, data, size) != 0)
             : written != 0)
        abort();
    free(bytes);
    free(shortcuts_write(shortcuts, size / 2, &written));
    if (written > size / 2)
        abort();
    shortcuts_clear(shortcuts);
}

static void try_patch(const uint8_t *data, size_t size)
{
    static struct match match;
    static const unsigned char zeroes[sizeof match.setup];
    struct patch patch = {memcpy(xcalloc(size, 1), data, size), size};

    if (patch_is_safe(patch.bytes, patch.size))
        patch_apply(&patch, &match);
    if (memcmp((const unsigned char *)&match.setup, zeroes, sizeof zeroes) != 0)
        abort();
    free(patch.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_table(data, size);
    try_patch(data, size);
    return 0;
}
