#include "library/unfinished.h"

#include "base/memory.h"
#include "library/summary_cache.h"

void unfinished_begin(struct unfinished *search, bool (*wanted)(const char *path))
{
    struct error ignored;

    *search = (struct unfinished){.wanted = wanted};
    library_find(&search->library, &ignored);
    library_recall(&search->library);
}

/* The very latest file is not passed over for being damaged: the user should hear of that. */
static bool is_passed_over(const struct unfinished *search, const struct library_entry *entry)
{
    if (search->mode && (entry->problem || entry->header.mode != search->mode))
        return true;
    return entry->problem ? entry != search->library.entries : entry->finished;
}

bool unfinished_step(struct unfinished *search)
{
    while (!search->found && search->next < search->library.count) {
        struct library_entry *entry = &search->library.entries[search->next++];

        if ((entry->read && is_passed_over(search, entry)) ||
            (search->wanted && !search->wanted(entry->path)))
            continue;
        library_read(entry);
        if (!is_passed_over(search, entry) && !library_in_play(entry))
            search->found = entry->path;
        return true;
    }
    return false;
}

void unfinished_end(struct unfinished *search)
{
    summary_cache_save(&search->library);
    library_free(&search->library);
    *search = (struct unfinished){0};
}

static char *find(bool (*wanted)(const char *path), const struct mode *mode)
{
    struct unfinished search;

    unfinished_begin(&search, wanted);
    search.mode = mode;
    while (unfinished_step(&search))
        continue;

    char *path = search.found ? xstrdup(search.found) : NULL;
    unfinished_end(&search);
    return path;
}

char *unfinished_find(bool (*wanted)(const char *path))
{
    return find(wanted, NULL);
}

char *unfinished_find_of(const struct mode *mode)
{
    return find(NULL, mode);
}
