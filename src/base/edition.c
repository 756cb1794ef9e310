#include "base/edition.h"

#include "base/text.h"
#include "base/text_fold.h"

#include <string.h>

enum { MAX_EDITION_DIGITS = 4 };

size_t edition_name_length(const char *id)
{
    return strcspn(id, "@");
}

bool edition_is_numbered(const char *id)
{
    return id[edition_name_length(id)];
}

/* The edition in an ID: 1 for a bare name, and 0 if what follows the @ is no number. */
static int edition_of(const char *id)
{
    const char *digits = id + edition_name_length(id);
    int edition = 0;

    if (!*digits++)
        return 1;
    if (strlen(digits) > MAX_EDITION_DIGITS || digits[strspn(digits, "0123456789")])
        return 0;
    while (*digits)
        edition = 10 * edition + *digits++ - '0';
    return edition;
}

int edition_match(const char *id, const char *name, enum name_origin origin)
{
    if (text_surely_differ(id, name))
        return 0;

    struct folded known = text_fold(id), wanted = text_fold(name);
    size_t length = edition_name_length(known.text);
    int edition = edition_of(known.text);

    if (edition_name_length(wanted.text) != length || memcmp(known.text, wanted.text, length) != 0)
        return 0;
    if (origin == NAME_TYPED && !edition_is_numbered(wanted.text))
        return edition;
    return edition_of(wanted.text) == edition ? edition : 0;
}

struct edition_name edition_name(const char *id)
{
    struct edition_name name;

    text_format(name.text, sizeof name.text, "%.*s", (int)edition_name_length(id), id);
    return name;
}
