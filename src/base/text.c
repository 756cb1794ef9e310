#include "base/text.h"

#include "base/korean_particles.h"
#include "base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <langinfo.h>
#include <locale.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool use_utf8_locale(const char *name)
{
    return setlocale(LC_CTYPE, name) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/*
 * Whether the locale's name says UTF-8. The terminal speaks that even if this machine lacks the
 * locale.
 */
static bool locale_names_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};

    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *name = getenv(variables[i]), *dot = name ? strchr(name, '.') : NULL;

        if (name && *name)
            return strncasecmp(dot ? dot + 1 : name, "UTF-8", 5) == 0 ||
                   strncasecmp(dot ? dot + 1 : name, "UTF8", 4) == 0;
    }
    return false;
}

bool text_init(void)
{
    return use_utf8_locale("") ||
           ((use_utf8_locale("C.UTF-8") || use_utf8_locale("en_US.UTF-8")) && locale_names_utf8());
}

wchar_t text_to_ascii(wchar_t code)
{
    iconv_t converter = iconv_open("ASCII//TRANSLIT", "WCHAR_T");
    char ascii[16] = "?", *in = (char *)&code, *out = ascii;
    size_t in_size = sizeof code, out_size = sizeof ascii;

    if ((intptr_t)converter != -1) {
        iconv(converter, &in, &in_size, &out, &out_size);
        iconv_close(converter);
    }
    return isgraph((unsigned char)*ascii) ? *ascii : '?';
}

static bool is_control(wchar_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x061C || code == 0x200E ||
           code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

int text_code_width(wchar_t code)
{
    if (code <= '~')
        return 1;

    int width = is_control(code) ? -1 : wcwidth(code);

    return width < 0 ? 1 : width; /* it will be shown as '?' */
}

static int span_width(const char *text, const char *end)
{
    int width = 0;

    while (text < end)
        width += text_code_width(text_next(&text));
    return width;
}

int text_width(const char *text)
{
    return span_width(text, text + strlen(text));
}

size_t text_fit(const char *text, int columns)
{
    const char *at = text;

    while (*at) {
        const char *next = text_skip_character(at);

        columns -= span_width(at, next);
        if (columns < 0)
            break;
        at = next;
    }
    return (size_t)(at - text);
}

bool text_clean(char *out, size_t size, const char *text)
{
    size_t used = 0;

    while (*text) {
        const char *end = text_skip_character(text);

        if (used + (size_t)(end - text) >= size)
            break;
        while (text < end) {
            const char *start = text;
            wchar_t code = text_next(&text);

            if (code == '?' || is_control(code))
                out[used++] = '?';
            else
                while (start < text)
                    out[used++] = *start++;
        }
    }
    out[used] = '\0';
    return !*text;
}

bool text_trim(char *out, size_t size, const char *text)
{
    const char *end = text_trimmed_end(text, text + strlen(text));
    size_t used = 0;

    *out = '\0';
    for (text = text_trimmed_start(text, end); text < end; used += strlen(out + used)) {
        char character[CHARACTER_SIZE];

        text_next_in_form(character, &text, FORM_COMPOSED);
        if (!text_clean(out + used, size - used, character))
            return false;
    }
    return true;
}

/* A cut may have torn the last code point, and so the character that it belongs to. */
static void drop_torn_end(char *out, size_t size)
{
    size_t end = size - 1;

    while (end > 0 && (out[end - 1] & 0xC0) == 0x80)
        end--;
    if (end > 0 && (out[end - 1] & 0xC0) == 0xC0)
        out[end - 1] = '\0';
}

void text_vformat(char *out, size_t size, const char *format, va_list args)
{
    if (vsnprintf(out, size, format, args) >= (int)size)
        drop_torn_end(out, size);
    korean_particles_agree(out, format);
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    text_vformat(out, size, format, args);
    va_end(args);
}

void text_append(char *out, size_t size, const char *format, ...)
{
    size_t used = strlen(out);
    va_list args;

    va_start(args, format);
    text_vformat(out + used, size - used, format, args);
    va_end(args);
}

void text_print(FILE *out, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, args) + 1;
    va_end(args);

    char *text = xcalloc(size + 1, 1);
    va_start(args, format);
    text_vformat(text, size + 1, format, args);
    va_end(args);
    fputs(text, out);
    free(text);
}

void text_shorten(char *out, size_t size, const char *text, int columns)
{
    bool fits = text_width(text) <= columns;

    text_format(out, size, "%.*s%s", (int)text_fit(text, columns - !fits), text, fits ? "" : "…");
}

bool text_to_number(const char *text, long long min, long long max, long long *number)
{
    const char *end = text_trimmed_end(text, text + strlen(text));
    char *rest;

    text = text_trimmed_start(text, end);
    errno = 0;
    long long value = strtoll(text, &rest, 10);
    if (errno || text == end || rest != end || value < min || value > max)
        return false;
    *number = value;
    return true;
}
