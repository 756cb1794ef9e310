#include "format/json_layout.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 100, INDENT = 2 };

static void print(FILE *out, const json_t *json, int indent, int column)
{
    size_t length = json_dumpb(json, NULL, 0, JSON_ENCODE_ANY), index = 0;
    bool is_object = json_is_object(json);
    /* Lines of text are kept one above the other, as art needs. */
    bool is_art = json_array_size(json) > 3 && json_is_string(json_array_get(json, 0));
    size_t count = is_object ? json_object_size(json) : json_array_size(json);

    if (count == 0 || (indent > 0 && !is_art && (size_t)column + length < COLUMNS)) {
        json_dumpf(json, out, JSON_ENCODE_ANY);
        return;
    }
    fputs(is_object ? "{\n" : "[\n", out);
    for (void *member = json_object_iter((json_t *)json); index < count;
         member = json_object_iter_next((json_t *)json, member)) {
        int used = fprintf(out, "%*s", indent + INDENT, "");

        if (is_object) {
            json_t *key = json_string(json_object_iter_key(member));

            json_dumpf(key, out, JSON_ENCODE_ANY);
            used += (int)json_string_length(key) + 2 + fprintf(out, ": ");
            json_decref(key);
        }
        print(out, is_object ? json_object_iter_value(member) : json_array_get(json, index),
              indent + INDENT, used);
        fputs(++index < count ? ",\n" : "\n", out);
    }
    fprintf(out, "%*s%c", indent, "", is_object ? '}' : ']');
}

/* Whether text_clean() would replace the code point that lies from `start` to `end`. */
static bool is_unsafe(const char *start, const char *end)
{
    char given[8] = "", clean[sizeof given];

    memcpy(given, start, (size_t)(end - start));
    text_clean(clean, sizeof clean, given);
    return strcmp(given, clean) != 0;
}

/* Jansson escapes only the first 32 controls, but a terminal obeys others too. */
static void print_safely(FILE *out, const char *text)
{
    while (*text) {
        const char *start = text;
        wchar_t code = text_next(&text);

        if (code > '~' && is_unsafe(start, text))
            fprintf(out, "\\u%04X", (unsigned)code);
        else
            fwrite(start, 1, (size_t)(text - start), out);
    }
}

char *json_layout(const json_t *json)
{
    char *raw, *text;
    size_t size;
    FILE *out = xopen_memstream(&raw, &size);

    print(out, json, 0, 0);
    fputc('\n', out);
    fclose(out);
    out = xopen_memstream(&text, &size);
    print_safely(out, raw);
    fclose(out);
    free(raw);
    return text;
}
