/* The catalogues that are compiled in. data/po/embed writes them from the PO files. */
#ifndef BASE_LANGUAGES_H
#define BASE_LANGUAGES_H

#include <stddef.h>
#include <string.h>

/*
 * An entry is an English text and then its translation, which has a string for each plural form.
 * Entries are found by offsets, since pointers would all have to be relocated at every start.
 */
struct language {
    const char *code, *name;
    unsigned long (*plural_form)(unsigned long count);
    const char *entries;
    unsigned *starts; /* of each entry, in bytes; translate_choose() sorts them by the English */
    size_t count;
};

static inline const char *language_english(const struct language *language, size_t index)
{
    return language->entries + language->starts[index];
}

static inline const char *language_translation(const struct language *language, size_t index)
{
    return strchr(language_english(language, index), '\0') + 1;
}

/*
 * Every language. English, which has no translations, is first; a row with no code ends the list.
 */
extern const struct language languages[];

#endif
