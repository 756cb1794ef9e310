#include "base/translate.h"

#include "base/languages.h"
#include "base/memory.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ADDED_BYTES = 4 << 20 }; /* beyond this, data files' texts go untranslated */

struct addition {
    const struct language *language;
    const char *text, *translation;
    struct addition *replaced;
};

static const struct language *current = languages;
static void *additions; /* a tree that only grows, as screens keep pointers into it */
static size_t added_bytes;

static int compare_text_to_entry(const void *text, const void *start)
{
    return strcmp(text, current->entries + *(const unsigned *)start);
}

static int compare_entries(const void *a, const void *b)
{
    return compare_text_to_entry(current->entries + *(const unsigned *)a, b);
}

static int compare_additions(const void *left, const void *right)
{
    const struct addition *a = left, *b = right;

    return a->language != b->language ? (int)(a->language - b->language) : strcmp(a->text, b->text);
}

static const char *look_up(const char *text)
{
    const unsigned *start = current->count == 0 ? NULL
                                                : bsearch(text, current->starts, current->count,
                                                          sizeof *start, compare_text_to_entry);

    return start ? language_translation(current, (size_t)(start - current->starts)) : NULL;
}

const char *translate(const char *text)
{
    const char *found = look_up(text), *context_end = strchr(text, '\004');

    return found ? found : context_end ? context_end + 1 : text;
}

const char *translate_plural(const char *one, const char *several, unsigned long count)
{
    const char *found = look_up(one);

    if (!found)
        return count == 1 ? one : several;
    for (unsigned long form = current->plural_form(count); form > 0; form--)
        found += strlen(found) + 1;
    return found;
}

const char *translate_data(const char *text)
{
    const char *found = look_up(text);
    struct addition *const *added =
        found ? NULL
              : tfind(&(struct addition){.language = current, .text = text}, &additions,
                      compare_additions);

    return found ? found : added ? (*added)->translation : text;
}

/* A locale such as ko_KR.UTF-8 is served by the catalogue ko_KR, or else by ko. */
static const struct language *find_language(const char *locale)
{
    const size_t lengths[] = {strcspn(locale, ":.@"), strcspn(locale, ":.@_")};

    for (int i = 0; i < 2; i++)
        for (const struct language *language = languages; language->code; language++)
            if (strlen(language->code) == lengths[i] &&
                strncmp(language->code, locale, lengths[i]) == 0)
                return language;
    return NULL;
}

static const struct language *language_of_environment(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};

    for (const char *list = getenv("LANGUAGE"); list && *list; list += strspn(list, ":")) {
        if (find_language(list))
            return find_language(list);
        list += strcspn(list, ":");
    }
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *locale = getenv(variables[i]);

        if (locale && *locale)
            return find_language(locale);
    }
    return NULL;
}

void translate_choose(const char *code)
{
    static const struct language *sorted;
    const struct language *chosen = *code ? find_language(code) : language_of_environment();

    current = chosen ? chosen : languages;
    if (current != sorted && current->count > 0) {
        qsort(current->starts, current->count, sizeof *current->starts, compare_entries);
        sorted = current;
    }
}

const char *translate_language(void)
{
    return current->code;
}

void translate_add(const char *code, const char *text, const char *translation)
{
    struct addition wanted = {find_language(code), text, translation, NULL};

    if (!wanted.language || added_bytes > MAX_ADDED_BYTES)
        return;

    struct addition **known = tfind(&wanted, &additions, compare_additions);
    if (known && strcmp((*known)->translation, translation) == 0)
        return;

    struct addition *added = xcalloc(1, sizeof *added);
    *added = (struct addition){wanted.language, xstrdup(text), xstrdup(translation),
                               known ? *known : NULL};
    added_bytes += sizeof *added + strlen(text) + strlen(translation);
    if (known)
        *known = added;
    else
        tsearch(added, &additions, compare_additions);
}
