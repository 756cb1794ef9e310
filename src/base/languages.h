/* The catalogues that are compiled in. data/po/embed writes them from the PO files. */
#ifndef BASE_LANGUAGES_H
#define BASE_LANGUAGES_H

#include <stddef.h>

struct translation {
    const char *text;
    const char *forms; /* one string after another, for a text that has plurals */
};

struct language {
    const char *code, *name;
    unsigned long (*plural_form)(unsigned long count);
    struct translation *translations;
    size_t count;
};

/*
 * Every language. English, which has no translations, is first; a row with no code ends the list.
 */
extern const struct language languages[];

#endif
