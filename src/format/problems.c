#include "format/problems.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void problems_add(struct problems *problems, const char *format, ...)
{
    char cause[sizeof problems->list->text / 2];
    va_list args;

    if (problems->count == MAX_PROBLEMS)
        return;
    va_start(args, format);
    text_vformat(cause, sizeof cause, format, args);
    va_end(args);
    problems->list =
        xreserve(problems->list, &problems->capacity, problems->count + 1, sizeof *problems->list);
    error_set(&problems->list[problems->count++], "$%s: %s", problems->path, cause);
}

void problems_add_at(struct problems *problems, const char *key, const char *format, ...)
{
    char cause[256];
    size_t mark = problems_enter_key(problems, key);
    va_list args;

    va_start(args, format);
    text_vformat(cause, sizeof cause, format, args);
    va_end(args);
    problems_add(problems, "%s", cause);
    problems_leave(problems, mark);
}

size_t problems_enter_key(struct problems *problems, const char *key)
{
    size_t mark = strlen(problems->path), length = strlen(key);

    /* Every key of a file passes here, and formatting would be a tenth of reading it. */
    if (mark + 1 + length < sizeof problems->path) {
        problems->path[mark] = '.';
        memcpy(problems->path + mark + 1, key, length + 1);
    } else {
        text_append(problems->path, sizeof problems->path, ".%s", key);
    }
    return mark;
}

size_t problems_enter_index(struct problems *problems, size_t index)
{
    size_t mark = strlen(problems->path);

    text_append(problems->path, sizeof problems->path, "[%zu]", index);
    return mark;
}

void problems_leave(struct problems *problems, size_t mark)
{
    problems->path[mark] = '\0';
}

void problems_clear(struct problems *problems)
{
    free(problems->list);
    *problems = (struct problems){0};
}

bool problems_finish(struct problems *problems, struct error *error)
{
    size_t count = problems->count;

    if (count == 1)
        *error = problems->list[0];
    else if (count > 1)
        error_set(error, _("%1$s (and %2$zu more)"), problems->list[0].text, count - 1);
    problems_clear(problems);
    return count == 0;
}

void problems_adopt(struct problems *problems, const struct error *problem)
{
    size_t count = problems->count;

    problems_add(problems, "%s", problem->text);
    if (problems->count > count)
        problems->list[count] = *problem;
}
