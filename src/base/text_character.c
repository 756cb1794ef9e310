#include "base/text_character.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

wchar_t text_next(const char **text)
{
    if (**text && !(**text & 0x80))
        return *(*text)++;

    utf8proc_int32_t code;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*text,
                                             (utf8proc_ssize_t)strnlen(*text, 4), &code);

    *text += size < 0 ? 1 : size;
    return size < 0 ? '?' : size == 0 ? 0 : code;
}

/* Whether a text begins with a character of one ASCII byte, as most do. */
static bool begins_simply(const char *text)
{
    return text[0] && !((text[0] | text[1]) & 0x80);
}

/* The end of a text's first character, or of its first `most` code points if it has more. */
static const char *character_end(const char *text, size_t most)
{
    if (begins_simply(text))
        return text + 1;

    utf8proc_int32_t state = 0, previous = text_next(&text);
    while (*text && --most > 0) {
        const char *after = text;
        utf8proc_int32_t code = text_next(&after);

        if (utf8proc_grapheme_break_stateful(previous, code, &state))
            break;
        previous = code;
        text = after;
    }
    return text;
}

const char *text_skip_character(const char *text)
{
    return character_end(text, SIZE_MAX);
}

void text_next_in_form(char out[CHARACTER_SIZE], const char **text, enum text_form form)
{
    enum { MOST_CODES = 16 }; /* sorting a character's marks takes the square of their number */
    static const utf8proc_option_t options[] = {
        [FORM_COMPOSED] = UTF8PROC_COMPOSE | UTF8PROC_STABLE,
        [FORM_PLAIN] = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT,
        [FORM_FOLDED] = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE,
    };
    const char *start = *text;
    utf8proc_uint8_t *normal = NULL;

    *text = character_end(start, MOST_CODES);
    if (begins_simply(start)) {
        bool lower = form == FORM_FOLDED && *start >= 'A' && *start <= 'Z';

        out[0] = (char)(lower ? *start - 'A' + 'a' : *start);
        out[1] = '\0';
        return;
    }

    utf8proc_ssize_t size =
        utf8proc_map((const utf8proc_uint8_t *)start, *text - start, &normal, options[form]);
    if (size >= 0 && size < CHARACTER_SIZE)
        memcpy(out, normal, (size_t)size + 1);
    else
        snprintf(out, CHARACTER_SIZE, "%.*s", (int)(*text - start), start);
    free(normal);
}

bool text_is_blank(wchar_t code)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ||
           (code && wcschr(L"\t\n\v\f\r\u200B\u2060\uFEFF", code));
}

const char *text_trimmed_start(const char *start, const char *end)
{
    for (const char *next = start; start < end && text_is_blank(text_next(&next));)
        start = next;
    return start;
}

const char *text_trimmed_end(const char *start, const char *end)
{
    const char *last = start;

    while (start < end)
        if (!text_is_blank(text_next(&start)))
            last = start;
    return last;
}
