#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(struct error *error, const char *format, ...)
{
    char raw[sizeof error->text];
    va_list args;

    va_start(args, format);
    text_vformat(raw, sizeof raw, format, args);
    va_end(args);
    text_clean(error->text, sizeof error->text, raw);
    return false;
}

bool error_prefix(struct error *error, const char *format, ...)
{
    char place[sizeof error->text / 2]; /* half, so that a long place leaves room for the cause */
    va_list args;

    va_start(args, format);
    text_vformat(place, sizeof place, format, args);
    va_end(args);
    return error_set(error, "%s: %s", place, error->text);
}
