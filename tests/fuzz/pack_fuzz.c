/* Any bytes as a pack. The names in one that is accepted are no paths, and its files can be copied.
 */
#include "base/text.h"
#include "format/pack/pack_file.h"
#include "format/parse.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require_plain(const char *name)
{
    if (!*name || strlen(name) >= KEY_SIZE || strpbrk(name, "/.:\033\n"))
        abort();
}

static void use(const struct pack_label *label, const json_t *pack)
{
    const char *name;
    json_t *file;

    require_plain(label->name);
    pack_file_summary(pack);
    for (int i = 0; i < PACK_FOLDERS; i++) {
        json_object_foreach (json_object_get(pack, pack_folders[i]), name, file) {
            json_t *copy = pack_file_copy(pack, pack_folders[i], name);

            require_plain(name);
            if (!json_is_object(copy))
                abort();
            json_decref(copy);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool ready;
    struct problems problems = {0};
    struct pack_label label;
    struct error error;

    if (!ready)
        text_init();
    ready = true;

    json_t *pack = parse_text("fuzz", (const char *)data, size, &error);
    if (pack && pack_file_read(&label, pack, &problems)) {
        use(&label, pack);
        pack_file_check(pack, &problems);
    } else if (pack && problems.count == 0) {
        abort();
    }
    problems_finish(&problems, &error);
    json_decref(pack);
    return 0;
}
