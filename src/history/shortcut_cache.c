#include "history/shortcut_cache.h"

#include "history/cache_folder.h"

#include <stdlib.h>

/* Returns the text to free(). The title is left out, since a user may change it. */
static char *subject_of(const struct header *header)
{
    json_t *json = header_to_json(header, NULL);

    json_object_del(json, "title");
    json_object_set_new(json, "match_bytes", json_integer(sizeof(struct match)));

    char *subject = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(json);
    return subject;
}

void shortcut_cache_load(struct shortcuts *shortcuts, const struct header *header)
{
    char *subject = subject_of(header);
    size_t size;
    unsigned char *bytes = cache_folder_read(subject, SHORTCUTS_BUDGET, &size);

    if (bytes)
        shortcuts_read(shortcuts, bytes, size);
    free(bytes);
    free(subject);
}

void shortcut_cache_save(struct shortcuts *shortcuts, const struct header *header)
{
    if (!shortcuts_have_news(shortcuts) || cache_folder_room() == 0)
        return;

    char *subject = subject_of(header);
    size_t size;
    unsigned char *bytes = shortcuts_write(shortcuts, cache_folder_room(), &size);

    cache_folder_write(subject, bytes, size);
    free(bytes);
    free(subject);
}
